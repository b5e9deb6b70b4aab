"""The size of the main window, which is kept in the preferences from one run to the next."""

from PySide6.QtWidgets import QWidget

from baccarat_gui.game.preferences import Preferences

# The first time, the window takes most of the screen's width, within these limits in pixels.
_FIRST_SHARE_OF_SCREEN = 0.9
_MIN_FIRST_WIDTH = 1280
_MAX_FIRST_WIDTH = 1600
_TITLE_BAR_HEIGHT = 40  # an estimate, in pixels


def show_at_saved_size(window: QWidget, preferences: Preferences) -> None:
    """Show the window at the size that it had last time, or at a size that suits the screen."""
    screen = window.screen().availableGeometry()
    width = preferences.window_width or _first_width(screen.width())
    height = preferences.window_height or width * 9 // 16
    window.resize(min(width, screen.width()), min(height, screen.height()))
    is_too_tall = height + _TITLE_BAR_HEIGHT > screen.height()
    if preferences.window_maximised or is_too_tall:
        window.showMaximized()
    else:
        window.show()


def _first_width(screen_width: int) -> int:
    width = int(screen_width * _FIRST_SHARE_OF_SCREEN)
    return min(_MAX_FIRST_WIDTH, max(_MIN_FIRST_WIDTH, width))


def size_preferences(window: QWidget) -> dict[str, int | bool]:
    """Return the preferences that describe the window's size, by the names of their fields."""
    changes: dict[str, int | bool] = {"window_maximised": window.isMaximized()}
    # This is the size when the window is not maximised. Qt may not know it if the window always has been.
    normal_size = window.normalGeometry().size()
    if not normal_size.isEmpty():
        changes["window_width"] = normal_size.width()
        changes["window_height"] = normal_size.height()
    return changes
