"""The game's two typefaces, and the fonts in which Chinese is drawn."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics
from PySide6.QtWidgets import QApplication

from baccarat_gui.fonts import FONT_PACKAGES, non_italic_fonts

# Typefaces
SERIF = "Cinzel"  # for titles and headings
SANS = "Inter"  # for everything else
# Neither typeface has Chinese. Left to itself, the system may use a Japanese font, whose characters differ.
_CHINESE_FONTS = {
    "zh_CN": ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"],
    "zh_TW": ["Microsoft JhengHei UI", "PingFang TC", "Noto Sans CJK TC", "Source Han Sans TC"],
}
# These suit the serif, so a felt uses one of them if it is installed.
_CHINESE_SERIF_FONTS = {
    "zh_CN": ["Songti SC", "Noto Serif CJK SC", "Source Han Serif SC"],
    "zh_TW": ["Songti TC", "Noto Serif CJK TC", "Source Han Serif TC"],
}
_BANKER_IN_CHINESE = "莊"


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
def bilingual_font(language: str, size: int, weight: int = 700, spacing: float = 0) -> QFont:
    """Return the serif font, with the installed characters that best match it in a form of Chinese."""
    candidates = [*_CHINESE_SERIF_FONTS[language], *_CHINESE_FONTS[language]]
    installed = [name for name in candidates if QFontDatabase.hasFamily(name)]
    result = QFont(font(SERIF, size, weight, spacing))
    result.setFamilies([SERIF, *installed])
    return result


@cache
def can_draw_chinese() -> bool:
    """Return whether a Chinese font is installed. Windows and macOS always have one, but Linux may not."""
    return QFontMetrics(bilingual_font("zh_TW", size=20)).inFontUcs4(ord(_BANKER_IN_CHINESE))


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


def load_fonts() -> None:
    """Give Qt the files of our two typefaces, which come in Python packages."""
    for package in FONT_PACKAGES:
        for path in non_italic_fonts(package):
            font_id = QFontDatabase.addApplicationFontFromData(path.read_bytes())
            if font_id < 0:
                raise RuntimeError(f"the font {path.name} could not be loaded")
