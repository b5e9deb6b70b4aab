"""The look of ordinary Qt widgets: the application's palette, its font and its style sheets."""

from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from baccarat_gui.asset_folder import ASSETS
from baccarat_gui.ui.theme import colours
from baccarat_gui.ui.theme.colours import FIELD, GOLD, INK, IVORY, MUTED, NIGHT, PANEL
from baccarat_gui.ui.theme.fonts import SANS, SERIF, load_fonts

# The size of the text in widgets
_MIN_POINTS = 10
_MIN_POINTS_ON_LARGE_SCREEN = 12
_LARGE_SCREEN_WIDTH = 1800  # in pixels
_LARGE_SCREEN_HEIGHT = 1000
_TITLE_SCALE = 1.6  # as a multiple of the size of ordinary text
_HEADING_SCALE = 1.2

# The Qt style that our style sheets build on. It looks the same on every system.
WIDGET_STYLE = "Fusion"


def apply_theme(app: QApplication) -> None:
    """Give the application its fonts, colours, icon and style sheet. Its style must be `WIDGET_STYLE`."""
    load_fonts()
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    app.setPalette(_make_palette())

    system_points = app.font().pointSizeF()
    min_points = _min_points_for_screen(app.primaryScreen().size())
    widget_font = QFont(SANS)
    widget_font.setPointSizeF(max(system_points, min_points))
    app.setFont(widget_font)

    app.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
    app.setStyleSheet(style_sheet("style.qss"))


def style_sheet(file_name: str) -> str:
    """Return a style sheet from `assets/`, with its placeholders filled in.

    A placeholder is a constant of `colours.py` such as `$GOLD`, the typeface `$SERIF`, one of the font sizes
    `$TITLE` and `$HEADING`, or `$ICONS`, which is the folder of the icons.
    """
    values = {name: value for name, value in vars(colours).items() if name.isupper()}
    values["SERIF"] = SERIF
    points = QApplication.font().pointSizeF()
    values["TITLE"] = f"{points * _TITLE_SCALE:.0f}pt"
    values["HEADING"] = f"{points * _HEADING_SCALE:.0f}pt"
    values["ICONS"] = (ASSETS / "icons").as_posix()
    template = Template((ASSETS / file_name).read_text(encoding="utf-8"))
    return template.substitute(values)


def _make_palette() -> QPalette:
    """Return the colours that Qt uses wherever a style sheet gives none."""
    colours_by_role = {
        QPalette.ColorRole.WindowText: IVORY,
        QPalette.ColorRole.Text: IVORY,
        QPalette.ColorRole.ButtonText: IVORY,
        QPalette.ColorRole.ToolTipText: IVORY,
        QPalette.ColorRole.Base: NIGHT,
        QPalette.ColorRole.ToolTipBase: NIGHT,
        QPalette.ColorRole.AlternateBase: PANEL,
        QPalette.ColorRole.Highlight: GOLD,
        QPalette.ColorRole.Link: GOLD,
        QPalette.ColorRole.Accent: GOLD,
        QPalette.ColorRole.HighlightedText: INK,
        QPalette.ColorRole.PlaceholderText: MUTED,
    }
    # Qt works out the other roles from the colours of a button and of a window.
    palette = QPalette(QColor(FIELD), QColor(PANEL))
    for role, role_colour in colours_by_role.items():
        palette.setColor(role, QColor(role_colour))
    return palette


def _min_points_for_screen(screen_size: QSize) -> int:
    """Return the smallest size for the text in widgets.

    The text on the felt and on tiles grows with the window, so forms need larger text on a large screen.
    """
    if screen_size.width() >= _LARGE_SCREEN_WIDTH and screen_size.height() >= _LARGE_SCREEN_HEIGHT:
        return _MIN_POINTS_ON_LARGE_SCREEN
    return _MIN_POINTS
