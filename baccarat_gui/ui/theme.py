"""One palette and two typefaces, for the felt and for every dialog."""

from functools import cache
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from baccarat_gui.core.outcome import Side
from baccarat_gui.fonts import FONT_PACKAGES, upright_fonts
from baccarat_gui.ui.assets import ASSETS

IVORY = "#f5efdc"
GOLD = "#d9b96a"
BRIGHT_GOLD = "#f7e3a1"
MUTED = "#a9b0a8"
INK = "#16181e"
NIGHT = "#0d1011"
PANEL = "#151a1a"
FIELD = "#222929"
LINE = "#3b4544"
PAPER = "#faf7ee"
DRAW_SHADE = "#14573c"
GAIN = "#7fe3a6"
LOSS = "#ff9c94"
DEEP_LOSS = "#d2362e"
SIDE_COLOURS = {Side.PLAYER: "#2f6fd6", Side.BANKER: "#cf3339", Side.TIE: "#1f9d57"}
# The same three where they are text on a dark ground, and where they carry white text.
SIDE_TEXT = {Side.PLAYER: "#8fb9ff", Side.BANKER: "#ff9c94", Side.TIE: "#7fe3a6"}
SIDE_FILL = {**SIDE_COLOURS, Side.TIE: "#15834a"}
SEAT_COLOURS = ("#ffd966", "#7cd4ff", "#ff9fd8", "#b4f078", "#ffad70", "#c9b0ff", "#f2f2f2")
# Under the lamp, and at the edge.
FELTS = {"green": ("#137a52", "#04281b"), "blue": ("#17608f", "#061c30"), "burgundy": ("#7c2139", "#26070f")}
CARD_BACKS = {"crimson": "#8e1824", "navy": "#1b3470", "black": "#1b1c21"}

SERIF, SANS = "Cinzel", "Inter"
WIDGET_STYLE = "Fusion"
# Neither typeface has Chinese. Left to itself, the system may lend a Japanese font, whose forms differ.
_CHINESE_FONTS = {
    "zh_CN": ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"],
    "zh_TW": ["Microsoft JhengHei UI", "PingFang TC", "Noto Sans CJK TC", "Source Han Sans TC"],
}


def colour(name: str, alpha: float = 1.0) -> QColor:
    result = QColor(name)
    result.setAlphaF(alpha)
    return result


def money_colour(cents: int) -> str:
    return GAIN if cents > 0 else LOSS if cents < 0 else IVORY


@cache
def font(family: str, size: int, weight: int = 400, spacing: float = 0) -> QFont:
    """A font for drawing at any scale: unhinted, so that its widths scale with it."""
    result = QFont(family)
    result.setPixelSize(size)
    result.setWeight(QFont.Weight(weight))
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    result.setFeature(QFont.Tag("tnum"), 1)
    if spacing:
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return result


def _load_fonts() -> None:
    for package in FONT_PACKAGES:
        for path in upright_fonts(package):
            if QFontDatabase.addApplicationFontFromData(path.read_bytes()) < 0:
                raise RuntimeError(f"the font {path.name} could not be loaded")


def use_chinese_fonts(language: str | None) -> None:
    """Draw Chinese in the system's font for this language; given none, in whichever the system picks."""
    wanted = [name for name in _CHINESE_FONTS.get(language or "", ()) if QFontDatabase.hasFamily(name)]
    if [name.lower() for name in wanted] == QFont.substitutes(SANS):
        return
    for family in (SERIF, SANS):
        QFont.removeSubstitutions(family)
        QFont.insertSubstitutions(family, wanted)
    # Qt remembers its choices, in the font database and in each QFont, so both are made afresh.
    QFontDatabase.removeAllApplicationFonts()
    _load_fonts()
    base = QApplication.font()
    base.setFamilies([SANS, *wanted])
    QApplication.setFont(base)
    font.cache_clear()


def _palette() -> QPalette:
    palette = QPalette(QColor(FIELD), QColor(PANEL))
    role = QPalette.ColorRole
    for roles, name in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), IVORY),
        ((role.Base, role.ToolTipBase), NIGHT),
        ((role.AlternateBase,), PANEL),
        ((role.Highlight, role.Link, role.Accent), GOLD),
        ((role.HighlightedText,), INK),
        ((role.PlaceholderText,), MUTED),
    ):
        for each in roles:
            palette.setColor(each, QColor(name))
    return palette


def least_points(screen: QSize) -> int:
    """Forms keep pace with the felt and the tiles, whose print grows with a large screen's window."""
    return 12 if screen.width() >= 1800 and screen.height() >= 1000 else 10


def apply_theme(app: QApplication) -> None:
    """To an application in the style `WIDGET_STYLE`."""
    _load_fonts()
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    app.setPalette(_palette())
    base = QFont(SANS)
    base.setPointSizeF(max(app.font().pointSizeF(), least_points(app.primaryScreen().size())))
    app.setFont(base)
    app.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
    app.setStyleSheet(style_sheet("style.qss"))


def style_sheet(file_name: str) -> str:
    """A style sheet from the assets, with its $NAMES filled in from this module."""
    names = {name: value for name, value in globals().items() if name.isupper()}
    points = QApplication.font().pointSizeF()
    sizes = {"TITLE": f"{points * 1.6:.0f}pt", "HEADING": f"{points * 1.2:.0f}pt"}
    sheet = Template((ASSETS / file_name).read_text(encoding="utf-8"))
    return sheet.substitute(names | sizes, ICONS=(ASSETS / "icons").as_posix())
