"""Starting the program: the data folder, the saved game and the window."""

import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from baccarat_gui import __version__
from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.game import Game
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups
from baccarat_gui.storage.errors import AlreadyOpen, Damaged, StorageError
from baccarat_gui.storage.folder import GAME_FILE, LOG_FILE, FolderLock
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.crashes import CrashReporter
from baccarat_gui.ui.dialogs.messages import add_button, message_box, notice
from baccarat_gui.ui.language import SYSTEM, use_language
from baccarat_gui.ui.theme import apply_theme
from baccarat_gui.ui.window import MainWindow

APP_ID = "baccarat"
_ALREADY_OPEN_MILLISECONDS = 4000


@dataclass(frozen=True)
class Launch:
    folder: Path
    table: Rules | None = None
    seed: int | None = None
    first_cards: Sequence[Card] = ()


class Session(QObject):
    """Keeps a main window open. Widgets take their words when made, so a new language needs a new window."""

    window: MainWindow

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self._store, self._game = store, game

    def open(self) -> None:
        self.window = MainWindow(self._store, self._game).start()
        # Queued, so that the dialog that asked for the change is not destroyed while it is asking.
        self.window.language_changed.connect(self._reopen, Qt.ConnectionType.QueuedConnection)

    def _reopen(self) -> None:
        old = self.window
        preferences, place, state = old.croupier.preferences, old.saveGeometry(), old.windowState()
        old.croupier.stop_repeating()
        old.croupier.finish()
        quits = QApplication.quitOnLastWindowClosed()
        QApplication.setQuitOnLastWindowClosed(False)
        try:
            old.close()
            use_language(preferences.language)
            self.open()
        finally:
            QApplication.setQuitOnLastWindowClosed(quits)
        # The old window's preferences hold even if they could not be saved.
        self.window.croupier.set_preferences(preferences)
        self.window.croupier.select_chip(old.croupier.chip)
        self.window.restoreGeometry(place)
        self.window.setWindowState(state)
        old.deleteLater()


def make_application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Baccarat")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    apply_theme(app)
    return app


def run(launch: Launch) -> int:
    app = make_application()
    use_language(SYSTEM)
    # Every round is already on disk, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with ExitStack() as cleanup:
        try:
            cleanup.callback(FolderLock(launch.folder).release)
            reporter = CrashReporter(launch.folder / LOG_FILE)
            reporter.install()
            store = open_store(launch.folder)
            if store is None:
                return 1
            cleanup.callback(store.close)
            # Before the game is opened, because a new game names its first seat.
            use_language(store.preferences.language)
            game = store.open_game(Shuffler(launch.seed), launch.table, launch.first_cards)
        except ValueError as error:
            print(f"baccarat: {error}", file=sys.stderr)
            return 2
        except StorageError as error:
            _refuse(error)
            return 1
        # Started from the event loop, so that the reporter can show an error in making the window.
        session = Session(store, game)
        QTimer.singleShot(0, session.open)
        return app.exec()


def _refuse(error: StorageError) -> None:
    print(f"baccarat: {error}", file=sys.stderr)
    box = notice(None, str(error))
    if isinstance(error, AlreadyOpen):
        QTimer.singleShot(_ALREADY_OPEN_MILLISECONDS, box, box.accept)
    box.exec()


def open_store(folder: Path) -> Store | None:
    """The saved game; if it is damaged, what the person chooses instead. None means quit."""
    game, tried = folder / GAME_FILE, set[Path]()
    while True:
        try:
            return Store(folder)
        except Damaged as damage:
            print(f"baccarat: {damage}", file=sys.stderr)
        backup = backups.newest_good_backup(game, tried)
        text = tr(
            "The saved game is damaged. It will be kept, under another name, in {folder}", folder=folder
        )
        if backup:
            when = f"{backups.made_at(backup):%Y-%m-%d %H:%M}"
            text += "\n\n" + tr("The newest backup was made on {when}.", when=when)
            tried.add(backup)
        box, role = message_box(None, text), QMessageBox.ButtonRole
        restore = add_button(box, tr("Restore the backup"), role.AcceptRole, main=True) if backup else None
        afresh = add_button(box, tr("Start a new game"), role.ActionRole, main=not backup)
        add_button(box, tr("Quit"), role.RejectRole)
        box.exec()
        if box.clickedButton() is None or box.clickedButton() not in (restore, afresh):
            return None
        backups.set_aside(game, backup if box.clickedButton() is restore else None)
