"""Starting the program: the data folder, the saved game and the window."""

import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.game import Game
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.errors import AlreadyOpen, StorageError
from baccarat_gui.storage.folder import LOG_FILE, FolderLock
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.language import SYSTEM, use_language
from baccarat_gui.ui.shell.application import EndingSignals, make_application
from baccarat_gui.ui.shell.crashes import CrashReporter
from baccarat_gui.ui.shell.recovery import open_store
from baccarat_gui.ui.shell.window import MainWindow
from baccarat_gui.ui.widgets.messages import notice

_BRIEF_MILLISECONDS = 4000


@dataclass(frozen=True)
class Launch:
    folder: Path
    table: Rules | None = None
    seed: int | None = None
    first_cards: Sequence[Card] = ()
    company: int | None = None


class Session(QObject):
    """Keeps a main window open. Widgets take their words when made, so a new language needs a new window."""

    window: MainWindow

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self._store, self._game = store, game

    def open(self) -> None:
        self._language = self._store.preferences.language
        self.window = MainWindow(self._store, self._game).start()
        # Queued, so that the dialog that asked for the change is not destroyed while it is asking.
        self.window.preferences.changed.connect(self._follow_language, Qt.ConnectionType.QueuedConnection)

    def _follow_language(self) -> None:
        if self._store.preferences.language == self._language:
            return
        old = self.window
        place, state = old.saveGeometry(), old.windowState()
        in_lobby = old.in_lobby
        old.presenter.come_to_rest()
        quits = QApplication.quitOnLastWindowClosed()
        QApplication.setQuitOnLastWindowClosed(False)
        try:
            old.close()
            use_language(self._store.preferences.language)
            self.open()
        finally:
            QApplication.setQuitOnLastWindowClosed(quits)
        self.window.presenter.seat, self.window.presenter.chip = old.presenter.seat, old.presenter.chip
        self.window.presenter.refresh()
        for warning in old.banner.warnings:
            self.window.banner.warn(warning)
        if in_lobby:
            self.window.show_page()
        self.window.restoreGeometry(place)
        self.window.setWindowState(state)
        old.deleteLater()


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
        ending = EndingSignals(lambda: (app.closeAllWindows(), app.exit()))
        # Started from the event loop, so that the reporter can show an error in making the window.
        QTimer.singleShot(0, session.open)
        status = app.exec()
        troubles: list[StorageError] = []
        store.on_trouble = troubles.append
    if troubles and ending.received is None:
        _say_on_leaving(troubles[0], briefly=True)
    ending.pass_on()
    return status


def _say_on_leaving(error: StorageError, *, briefly: bool) -> None:
    print(f"baccarat: {error}", file=sys.stderr)
    box = notice(None, str(error))
    if briefly:
        QTimer.singleShot(_BRIEF_MILLISECONDS, box, box.accept)
    box.exec()
