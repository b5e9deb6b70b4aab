"""The dialogs and other windows that the main window has opened."""

from collections.abc import Callable, Iterator, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


class OtherWindows(Mapping[str, QWidget]):
    """Holds at most one window for each command, and can be read like a dictionary of them by command id.

    A window that has been closed stays here until its command is used again, when a new one replaces it.
    """

    def __init__(self, main_window: QWidget) -> None:
        self._main_window = main_window
        self._windows: dict[str, QWidget] = {}

    def __getitem__(self, command_id: str) -> QWidget:
        return self._windows[command_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._windows)

    def __len__(self) -> int:
        return len(self._windows)

    def show(self, command_id: str, make_window: Callable[[], QWidget]) -> None:
        """Bring a command's window to the front. If it is not open, call `make_window` for a new one."""
        window = self._windows.get(command_id)
        if window is None or not window.isVisible():
            self.discard(command_id)
            window = make_window()
            self._windows[command_id] = window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()

    def discard(self, command_id: str) -> None:
        """Hide and delete a command's window, if it has one."""
        window = self._windows.pop(command_id, None)
        if window is None:
            return
        window.hide()
        # One of the window's own methods may have led here. Giving it a parent stops Python from destroying
        # it at once, before that method has returned.
        window.setParent(self._main_window, window.windowFlags())
        window.deleteLater()
