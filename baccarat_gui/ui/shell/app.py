"""Starting the program: the data folder, the saved game and the window."""

import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer

from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.errors import AlreadyOpen, StorageError
from baccarat_gui.storage.folder import LOG_FILE, FolderLock
from baccarat_gui.ui.language import SYSTEM, use_language
from baccarat_gui.ui.shell.application import ExitSignals, make_application
from baccarat_gui.ui.shell.crashes import CrashReporter
from baccarat_gui.ui.shell.recovery import open_store
from baccarat_gui.ui.shell.session import Session

_BRIEF_MILLISECONDS = 4000


class Launch(NamedTuple):
    folder: Path
    table: Rules | None = None
    seed: int | None = None
    first_cards: Sequence[Card] = ()
    company: int | None = None


def run(launch: Launch) -> int:
    app = make_application()
    use_language(SYSTEM)
    # Until the game is open there is nothing to put away.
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
            use_language(store.preferences.language)
            if launch.table or launch.first_cards:
                store.save_preferences(replace(store.preferences, reopen=""))
            game = store.open_game(Shuffler(launch.seed), launch.table, launch.first_cards, launch.company)
        except ValueError as error:
            print(f"baccarat: {error}", file=sys.stderr)
            return 2
        except StorageError as error:
            _say_on_leaving(error, briefly=isinstance(error, AlreadyOpen))
            return 1
        session = Session(store, game)
        cleanup.callback(session.close)
        # When Windows logs off, this is the last thing that happens: `exec` never returns.
        app.aboutToQuit.connect(session.close)
        ending = ExitSignals(lambda: (app.closeAllWindows(), app.exit()))
        # Started from the event loop, so that the reporter can show an error in making the window.
        QTimer.singleShot(0, lambda: session.open(felt_first=not store.preferences.reopen))
        status = app.exec()
    if session.unshown_errors and ending.received is None:
        _say_on_leaving(session.unshown_errors[0], briefly=True)
    ending.pass_on()
    return status


def _say_on_leaving(error: StorageError, *, briefly: bool) -> None:
    from baccarat_gui.ui.widgets.messages import notice

    print(f"baccarat: {error}", file=sys.stderr)
    box = notice(None, str(error))
    if briefly:
        QTimer.singleShot(_BRIEF_MILLISECONDS, box, box.accept)
    box.exec()
