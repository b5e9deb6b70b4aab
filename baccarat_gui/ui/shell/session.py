"""The open saved game and its main window, from the start of the program to its end."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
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
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.shell.loading import garbage_collection_paused
from baccarat_gui.ui.shell.recovery import open_store
from baccarat_gui.ui.shell.window import MainWindow
from baccarat_gui.ui.shell.window_size import show_at_saved_size

_MAX_WAIT_FOR_PAINT_MILLISECONDS = 500
_CANNOT_OPEN_GAME = 1  # an exit status


class Session(QObject):
    """Keeps a main window open on the saved game, and replaces that window when it is out of date.

    A new language needs a new window, because widgets take their words when they are made. A restored backup
    needs one too, because it is a different game.
    """

    window: MainWindow  # This is set by `open`.

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self.store = store
        # The errors that came when there was no window to show them, as while the game was closing.
        self.unshown_errors: list[StorageError] = []
        self._game = game
        self._has_window = False
        self._window_language = store.preferences.language
        self._is_waiting_for_paint = False

    # Opening and closing

    def open(self, *, felt_first: bool = False) -> None:
        """Make a main window and show it.

        With `felt_first`, the window appears sooner. It shows only the bare felt when this method returns,
        and the rest of the table is loaded once the felt is on the screen.
        """
        self._window_language = self.store.preferences.language
        self.window = MainWindow(self.store, self._game)
        self._has_window = True
        if not felt_first:
            self._start_window()
            return
        self._is_waiting_for_paint = True
        self.window.bare_felt.painted.connect(self._start_after_paint, Qt.ConnectionType.QueuedConnection)
        show_at_saved_size(self.window, self.store.preferences)
        # A window that opens minimised, or on another desktop, is not painted.
        QTimer.singleShot(_MAX_WAIT_FOR_PAINT_MILLISECONDS, self, self._start_after_paint)

    def _start_after_paint(self) -> None:
        """Start the window, unless it has been closed. Only the first call does anything."""
        if not self._is_waiting_for_paint:
            return
        self._is_waiting_for_paint = False
        if self.window.isVisible():
            with garbage_collection_paused():
                self._start_window()

    def _start_window(self) -> None:
        self.window.start()
        # These are queued, so that the dialog that asked for the change is not destroyed while it is asking.
        queued = Qt.ConnectionType.QueuedConnection
        self.window.preferences.changed.connect(self._reopen_if_language_changed, queued)
        self.window.context.restore_wanted.connect(self._restore_backup, queued)

    def close(self) -> None:
        """Close the window and the saved game. Closing again does nothing."""
        if self._has_window and self.window.isVisible():
            self.window.close()
        self.store.on_trouble = self.unshown_errors.append
        self.store.close()

    # Replacing the window

    def _close_window(self) -> MainWindow:
        """Close the window so that another can take its place, and return it.

        A hand whose cards the person is squeezing stays unfinished, so the next window deals it again.
        """
        self.window.presenter.step_away()
        self.window.close()
        return self.window

    def _open_in_place_of(self, old_window: MainWindow) -> None:
        """Open a new window with the old one's position and size, and have the old one deleted."""
        use_language(self.store.preferences.language)
        self.open()
        self.window.restoreGeometry(old_window.saveGeometry())
        self.window.setWindowState(old_window.windowState())
        old_window.deleteLater()

    def _reopen_if_language_changed(self) -> None:
        """Replace the window if the preferences have another language than the one that it was made in."""
        if self.store.preferences.language == self._window_language:
            return
        was_in_lobby = self.window.in_lobby
        with _running_without_a_window():
            old_window = self._close_window()
            self._open_in_place_of(old_window)

        # Carry over what only the old window knew.
        self.window.presenter.seat = old_window.presenter.seat
        self.window.presenter.chip = old_window.presenter.chip
        self.window.presenter.refresh()
        for warning in old_window.banner.warnings:
            self.window.banner.warn(warning)
        if was_in_lobby:
            self.window.show_lobby()

    # Restoring a backup

    def _restore_backup(self, backup: Path) -> None:
        """Put a backup in the saved game's place, and open a new window that says how it went."""
        with _running_without_a_window():
            old_window = self._close_window()
            was_restored = try_saving(
                partial(self.store.restore, backup),
                report=partial(self._reopen_after_failed_restore, old_window),
            )
            if not was_restored:
                return
            was_opened = self._open_restored_game()
            if not was_opened:
                QApplication.exit(_CANNOT_OPEN_GAME)
                return
            self._open_in_place_of(old_window)
        message = tr(
            "The backup from {when} has been restored. "
            "The game that it replaced is now in the list of backups.",
            when=f"{backups.made_at(backup):%Y-%m-%d %H:%M}",
        )
        self.window.banner.warn(message)

    def _reopen_after_failed_restore(self, old_window: MainWindow, reason: str) -> None:
        self._open_in_place_of(old_window)
        self.window.banner.warn(tr("The backup was not restored. {reason}", reason=reason))

    def _open_restored_game(self) -> bool:
        """Open the restored file in place of the old store and game.

        Return False if it cannot be opened, as on a failing disk. The program must then end.
        """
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
def _running_without_a_window() -> Iterator[None]:
    """Keep the program running during this block. Qt would otherwise quit when the last window closes."""
    previous_setting = QApplication.quitOnLastWindowClosed()
    QApplication.setQuitOnLastWindowClosed(False)
    try:
        yield
    finally:
        QApplication.setQuitOnLastWindowClosed(previous_setting)
