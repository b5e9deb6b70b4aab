"""One run of the game: lock the data folder, open the saved game, show the window, and clean up."""

import signal
import sys
from contextlib import ExitStack

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from baccarat_gui.game.launch_options import LaunchOptions
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.errors import AlreadyOpen, StorageError
from baccarat_gui.storage.folder import LOG_FILE, FolderLock
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.language import SYSTEM_LANGUAGE, use_language
from baccarat_gui.ui.shell.application import make_application
from baccarat_gui.ui.shell.crashes import CrashReporter
from baccarat_gui.ui.shell.exit_signals import ExitSignals
from baccarat_gui.ui.shell.recovery import open_store
from baccarat_gui.ui.shell.session import Session

# The exit statuses for a game that could not be started.
_CANNOT_OPEN_GAME = 1
_BAD_OPTION = 2

_BRIEF_MESSAGE_MILLISECONDS = 4000


def run_game(launch: LaunchOptions) -> int:
    """Run the game until its window is closed, and return the program's exit status."""
    app = make_application()
    # A message that appears before the preferences have been read is in the system's language.
    use_language(SYSTEM_LANGUAGE)
    # Until the game is open there is nothing to save, so Ctrl+C may end the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    with ExitStack() as cleanup:
        try:
            session = _open_session(launch, cleanup)
        except ValueError as error:
            # For example, the cards that were asked for are not all in the shoe.
            print(f"baccarat: {error}", file=sys.stderr)
            return _BAD_OPTION
        except StorageError as error:
            _show_final_error(error, closes_itself=isinstance(error, AlreadyOpen))
            return _CANNOT_OPEN_GAME
        if session is None:
            return _CANNOT_OPEN_GAME

        # When Windows logs off, this is the last thing that happens: `exec` never returns.
        app.aboutToQuit.connect(session.close)
        exit_signals = ExitSignals(on_signal=_close_windows_and_exit)
        # The bare felt is the real table's, so it is skipped if a practice table is to be reopened.
        felt_first = not session.store.preferences.reopen
        # The window is made in the event loop, so that the crash reporter can show an error in making it.
        QTimer.singleShot(0, lambda: session.open(felt_first=felt_first))
        status = app.exec()

    if session.unshown_errors and exit_signals.received is None:
        _show_final_error(session.unshown_errors[0], closes_itself=True)
    exit_signals.raise_received_signal()
    return status


def _open_session(launch: LaunchOptions, cleanup: ExitStack) -> Session | None:
    """Open the saved game, and add to `cleanup` everything that must be closed at the end.

    Return None if the saved game has a problem and the person chose to quit.
    """
    lock = FolderLock(launch.folder)
    cleanup.callback(lock.release)
    crash_reporter = CrashReporter(launch.folder / LOG_FILE)
    crash_reporter.install()

    store = open_store(launch.folder)
    if store is None:
        return None
    cleanup.callback(store.close)
    use_language(store.preferences.language)

    if launch.table or launch.first_cards:
        _start_at_real_table(store)
    shuffler = Shuffler(launch.seed)
    game = store.open_game(shuffler, launch.table, launch.first_cards, launch.computer_player_count)
    session = Session(store, game)
    cleanup.callback(session.close)
    return session


def _start_at_real_table(store: Store) -> None:
    """Do not reopen the practice table that was in use last time, which would hide what was asked for."""
    from baccarat_gui.ui.preference_model import PreferenceModel

    PreferenceModel(store).change(reopen="")


def _close_windows_and_exit() -> None:
    QApplication.closeAllWindows()
    QApplication.exit()


def _show_final_error(error: StorageError, *, closes_itself: bool) -> None:
    """Print an error, show it in a message box that needs no main window, and wait for the box to close."""
    from baccarat_gui.ui.widgets.messages import ok_message_box

    print(f"baccarat: {error}", file=sys.stderr)
    box = ok_message_box(None, str(error))
    if closes_itself:
        QTimer.singleShot(_BRIEF_MESSAGE_MILLISECONDS, box, box.accept)
    box.exec()
