"""The game's two typefaces, and the fonts in which Chinese is drawn."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from baccarat_gui.fonts import FONT_PACKAGES, non_italic_fonts
from baccarat_gui.ui.assets import ASSETS

# Typefaces
SERIF = "Cinzel"  # for titles and headings
SANS = "Inter"  # for everything else
# The few Chinese characters that are printed on a felt come with the game, so they need no installed font.
FELT_CHINESE = "Baccarat Felt Chinese"
FELT_CHINESE_FILE = ASSETS / "fonts" / "felt-chinese.otf"
# Neither typeface has Chinese. Left to itself, the system may use a Japanese font, whose characters differ.
_CHINESE_FONTS = {
    "zh_CN": ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"],
    "zh_TW": ["Microsoft JhengHei UI", "PingFang TC", "Noto Sans CJK TC", "Source Han Sans TC"],
}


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


@cache
def bilingual_font(size: int, weight: int = 700, spacing: float = 0) -> QFont:
    """Return the serif font, with matching Chinese characters for our own names of bets and tables.

    Do not use it for a person's text, of which it might have only some of the characters.
    """
    _load_felt_chinese()
    result = QFont(font(SERIF, size, weight, spacing))
    result.setFamilies([SERIF, FELT_CHINESE])
    return result


@cache
def _load_felt_chinese() -> None:
    """Give Qt the felt's Chinese characters. If their file is missing, an installed font stands in."""
    QFontDatabase.addApplicationFont(str(FELT_CHINESE_FILE))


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
    load_fonts()
    widget_font = QApplication.font()
    widget_font.setFamilies([SANS, *installed])
    QApplication.setFont(widget_font)
    font.cache_clear()
    bilingual_font.cache_clear()
    _load_felt_chinese.cache_clear()


def load_fonts() -> None:
    """Give Qt the files of our two typefaces, which come in Python packages."""
    for package in FONT_PACKAGES:
        for path in non_italic_fonts(package):
            font_id = QFontDatabase.addApplicationFontFromData(path.read_bytes())
            if font_id < 0:
                raise RuntimeError(f"the font {path.name} could not be loaded")
