"""The saved game and its window, from the start to the end."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from baccarat_gui.game.game import Game
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.language import use_language
from baccarat_gui.ui.shell.loading import loading
from baccarat_gui.ui.shell.recovery import open_store
from baccarat_gui.ui.shell.window import MainWindow

_UNPAINTED_MILLISECONDS = 500


class Session(QObject):
    """Keeps a main window open on the saved game.

    A new language needs a new window, because widgets take their words when they are made.
    So does a restored backup.
    """

    window: MainWindow

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self.store = store
        self.unshown_errors: list[
            StorageError
        ] = []  # met while closing, when there is no window to show them
        self._game = game
        self._has_window = False

    def open(self, *, felt_first: bool = False) -> None:
        """With `felt_first` it returns at once, and the table is laid when its felt is on the screen."""
        self._language = self.store.preferences.language
        self.window = MainWindow(self.store, self._game)
        self._has_window = True
        if felt_first:
            self._waiting = True
            self.window.bare_felt.painted.connect(self._start_if_open, Qt.ConnectionType.QueuedConnection)
            self.window.show_as_it_was_left()
            # A window that opens minimised, or on another desktop, is not painted.
            QTimer.singleShot(_UNPAINTED_MILLISECONDS, self, self._start_if_open)
        else:
            self._start()

    def close(self) -> None:
        """Close the window and the saved game. Closing again does nothing."""
        if self._has_window and self.window.isVisible():
            self.window.close()
        self.store.on_trouble = self.unshown_errors.append
        self.store.close()

    def _start_if_open(self) -> None:
        waiting, self._waiting = self._waiting, False
        if waiting and self.window.isVisible():
            with loading():
                self._start()

    def _start(self) -> None:
        self.window.start()
        # Queued, so that the dialog that asked for the change is not destroyed while it is asking.
        queued = Qt.ConnectionType.QueuedConnection
        self.window.preferences.changed.connect(self._follow_language, queued)
        self.window.context.restore_wanted.connect(self._restore, queued)

    def _close_window(self) -> MainWindow:
        """A hand that is being squeezed is left unshown, so the next window deals it again."""
        self.window.presenter.step_away()
        self.window.close()
        return self.window

    def _open_in_place_of(self, old: MainWindow) -> None:
        use_language(self.store.preferences.language)
        self.open()
        self.window.restoreGeometry(old.saveGeometry())
        self.window.setWindowState(old.windowState())
        old.deleteLater()

    def _follow_language(self) -> None:
        if self.store.preferences.language == self._language:
            return
        in_lobby = self.window.in_lobby
        with _staying_alive():
            old = self._close_window()
            self._open_in_place_of(old)
        self.window.presenter.seat, self.window.presenter.chip = old.presenter.seat, old.presenter.chip
        self.window.presenter.refresh()
        for warning in old.banner.warnings:
            self.window.banner.warn(warning)
        if in_lobby:
            self.window.show_page()

    def _restore(self, backup: Path) -> None:
        with _staying_alive():
            old = self._close_window()
            try:
                self.store.restore(backup)
            except StorageError as error:
                self._open_in_place_of(old)
                self.window.banner.warn(tr("The backup was not restored. {reason}", reason=error))
                return
            if not self._open_restored_game():
                QApplication.exit(1)
                return
            self._open_in_place_of(old)
        done = tr(
            "The backup from {when} has been restored. "
            "The game that it replaced is now in the list of backups.",
            when=f"{backups.made_at(backup):%Y-%m-%d %H:%M}",
        )
        self.window.banner.warn(done)

    def _open_restored_game(self) -> bool:
        """False if it cannot be opened, as on a failing disk. The program must then end."""
        shuffler = self._game.source.shuffler or Shuffler()
        try:
            store = open_store(self.store.folder)
            if store is None:
                return False
            self.store = store
            # A copy of what was just restored would only push out an older backup, which may be wanted next.
            store.postpone_backup()
            self._game = store.open_game(shuffler)
        except StorageError as error:
            self.unshown_errors.append(error)
            return False
        return True


@contextmanager
def _staying_alive() -> Iterator[None]:
    """Keep the program running while it has no window."""
    quits = QApplication.quitOnLastWindowClosed()
    QApplication.setQuitOnLastWindowClosed(False)
    try:
        yield
    finally:
        QApplication.setQuitOnLastWindowClosed(quits)
