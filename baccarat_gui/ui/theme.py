"""The game's colours and its two typefaces, for the felt and for every page and dialog.

A colour is a text such as "#d9b96a". The style sheets in `assets/` use this module's constants by name, as in
`$GOLD`, so search those too before you rename one.
"""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from baccarat_gui.core.outcome import Side
from baccarat_gui.fonts import FONT_PACKAGES, upright_fonts
from baccarat_gui.ui.assets import ASSETS

# Text and accents
IVORY = "#f5efdc"  # ordinary text on a dark background
MUTED = "#a9b0a8"  # grey, for notes and other text of less importance
GOLD = "#d9b96a"  # the accent: headings, borders, links and selected options
BRIGHT_GOLD = "#f7e3a1"  # titles, and whatever must stand out beside gold
INK = "#16181e"  # nearly black, for text on gold or on paper, and for the black suits

# Backgrounds and borders, from darkest to lightest
NIGHT = "#0d1011"  # behind lists, framed boxes, tooltips and the lobby's bar
PANEL = "#151a1a"  # behind windows, menus and disabled controls
FIELD = "#222929"  # behind buttons and the fields of a form
LINE = "#3b4544"  # borders and separators
PAPER = "#faf7ee"  # off-white, for pictures of paper and behind portraits

# Money
GAIN = "#7fe3a6"  # light green, for an amount won
LOSS = "#ff9c94"  # light red, for an amount lost
DEEP_LOSS = "#d2362e"  # strong red, for a loss limit and the trips that were stopped by a loss

# The three results of a hand. By tradition, Player is blue, Banker is red and a Tie is green.
SIDE_COLOURS = {Side.PLAYER: "#2f6fd6", Side.BANKER: "#cf3339", Side.TIE: "#1f9d57"}
# These are lighter, for text on a dark background.
SIDE_TEXT = {Side.PLAYER: "#8fb9ff", Side.BANKER: "#ff9c94", Side.TIE: "#7fe3a6"}
# These go behind white text, for which Tie needs a darker green.
SIDE_FILL = {**SIDE_COLOURS, Side.TIE: "#15834a"}

# Dark green, for a cell of the third-card chart in which the hand draws a card.
DRAW_CELL_GREEN = "#14573c"

# One colour for each seat at the table. Charts also use them to tell their lines apart.
SEAT_COLOURS = (
    "#ffd966",  # yellow
    "#7cd4ff",  # sky blue
    "#ff9fd8",  # pink
    "#b4f078",  # lime
    "#ffad70",  # orange
    "#c9b0ff",  # lilac
    "#f2f2f2",  # white
)


class FeltColours(NamedTuple):
    """The two colours of a table's cloth, which fades from one to the other."""

    lit: str  # under the lamp
    edge: str


# The cloths and the backs of the cards that the person can choose. The keys are stored in the preferences.
FELTS = {
    "green": FeltColours(lit="#137a52", edge="#04281b"),
    "blue": FeltColours(lit="#17608f", edge="#061c30"),
    "burgundy": FeltColours(lit="#7c2139", edge="#26070f"),
}
CARD_BACKS = {"crimson": "#8e1824", "navy": "#1b3470", "black": "#1b1c21"}

# Typefaces
SERIF = "Cinzel"  # for titles and headings
SANS = "Inter"  # for everything else
# Neither typeface has Chinese. Left to itself, the system may use a Japanese font, whose characters differ.
_CHINESE_FONTS = {
    "zh_CN": ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"],
    "zh_TW": ["Microsoft JhengHei UI", "PingFang TC", "Noto Sans CJK TC", "Source Han Sans TC"],
}

# The size of the text in widgets
_MIN_POINTS = 10
_MIN_POINTS_ON_LARGE_SCREEN = 12
_LARGE_SCREEN_WIDTH = 1800  # in pixels
_LARGE_SCREEN_HEIGHT = 1000
_TITLE_SCALE = 1.6  # as a multiple of the size of ordinary text
_HEADING_SCALE = 1.2

# The Qt style that our style sheets build on. It looks the same on every system.
WIDGET_STYLE = "Fusion"


def colour(name: str, alpha: float = 1.0) -> QColor:
    """Return a colour such as `GOLD` as a QColor. `alpha` is its opacity, from 0 to 1."""
    result = QColor(name)
    result.setAlphaF(alpha)
    return result


def money_colour(cents: int) -> str:
    """Return the colour in which to write an amount that was won (positive) or lost (negative)."""
    if cents > 0:
        return GAIN
    if cents < 0:
        return LOSS
    return IVORY


@cache
def font(family: str, size: int, weight: int = 400, spacing: float = 0) -> QFont:
    """Return a font for drawings. It is shared between callers, so do not change it.

    `size`, and the extra `spacing` between letters, are in the painter's units. A `weight` of 400 is normal,
    and 700 is bold.
    """
    result = QFont(family)
    result.setPixelSize(size)
    result.setWeight(QFont.Weight(weight))
    # Without hinting, the width of a text grows in proportion when a drawing is scaled.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # "tnum" turns on tabular numbers, in which every digit has the same width.
    result.setFeature(QFont.Tag("tnum"), 1)
    if spacing:
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return result


def apply_theme(app: QApplication) -> None:
    """Give the application its fonts, colours, icon and style sheet. Its style must be `WIDGET_STYLE`."""
    _load_fonts()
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

    A placeholder is a constant of this module such as `$GOLD`, one of the font sizes `$TITLE` and `$HEADING`,
    or `$ICONS`, which is the folder of the icons.
    """
    values = {name: value for name, value in globals().items() if name.isupper()}
    points = QApplication.font().pointSizeF()
    values["TITLE"] = f"{points * _TITLE_SCALE:.0f}pt"
    values["HEADING"] = f"{points * _HEADING_SCALE:.0f}pt"
    values["ICONS"] = (ASSETS / "icons").as_posix()
    template = Template((ASSETS / file_name).read_text(encoding="utf-8"))
    return template.substitute(values)


def use_chinese_fonts(language: str | None) -> None:
    """Draw Chinese characters in the installed fonts that suit a language, such as "zh_TW".

    For None, or a language that is not Chinese, the system picks the font.
    """
    candidates = _CHINESE_FONTS.get(language or "", [])
    installed = [name for name in candidates if QFontDatabase.hasFamily(name)]
    # Qt gives the names of substitutes in lower case.
    already_in_use = [name.lower() for name in installed] == QFont.substitutes(SANS)
    if already_in_use:
        return
    for family in (SERIF, SANS):
        QFont.removeSubstitutions(family)
        QFont.insertSubstitutions(family, installed)

    # Qt remembers its choices, in the font database and in each QFont, so both are made afresh.
    QFontDatabase.removeAllApplicationFonts()
    _load_fonts()
    widget_font = QApplication.font()
    widget_font.setFamilies([SANS, *installed])
    QApplication.setFont(widget_font)
    font.cache_clear()


def _load_fonts() -> None:
    """Give Qt the files of our two typefaces, which come in Python packages."""
    for package in FONT_PACKAGES:
        for path in upright_fonts(package):
            font_id = QFontDatabase.addApplicationFontFromData(path.read_bytes())
            if font_id < 0:
                raise RuntimeError(f"the font {path.name} could not be loaded")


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
