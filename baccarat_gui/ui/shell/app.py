"""Starting the program: the data folder, the saved game and the window."""

import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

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
from baccarat_gui.ui.shell.loading import loading
from baccarat_gui.ui.shell.recovery import open_store
from baccarat_gui.ui.shell.window import MainWindow

_BRIEF_MILLISECONDS, _UNPAINTED_MILLISECONDS = 4000, 500


class Launch(NamedTuple):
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

    def open(self, *, felt_first: bool = False) -> None:
        """With `felt_first` it returns at once, and the table is laid when its felt is on the screen."""
        self._language = self._store.preferences.language
        self.window = MainWindow(self._store, self._game)
        if felt_first:
            self._waiting = True
            self.window.bare_felt.painted.connect(self._start_if_open, Qt.ConnectionType.QueuedConnection)
            self.window.show_as_it_was_left()
            # A window that opens minimised, or on another desktop, is not painted.
            QTimer.singleShot(_UNPAINTED_MILLISECONDS, self, self._start_if_open)
        else:
            self._start()

    def _start_if_open(self) -> None:
        waiting, self._waiting = self._waiting, False
        if waiting and self.window.isVisible():
            with loading():
                self._start()

    def _start(self) -> None:
        self.window.start()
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
        QTimer.singleShot(0, lambda: session.open(felt_first=not store.preferences.reopen))
        status = app.exec()
        troubles: list[StorageError] = []
        store.on_trouble = troubles.append
    if troubles and ending.received is None:
        _say_on_leaving(troubles[0], briefly=True)
    ending.pass_on()
    return status


def _say_on_leaving(error: StorageError, *, briefly: bool) -> None:
    from baccarat_gui.ui.widgets.messages import notice

    print(f"baccarat: {error}", file=sys.stderr)
    box = notice(None, str(error))
    if briefly:
        QTimer.singleShot(_BRIEF_MILLISECONDS, box, box.accept)
    box.exec()
