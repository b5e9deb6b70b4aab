"""Make felt-chinese.otf, which holds only the Chinese characters that a felt in Macau's style can print.

They are taken from Noto Serif CJK Bold, which is in Debian's package `fonts-noto-cjk`. Run this from the
project's root after changing the translation of a bet's or a preset's name:

    pip install fonttools
    python -m assets.fonts.subset /usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc
"""

import sys
from gettext import GNUTranslations
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTCollection, TTFont

from baccarat_gui.core.catalogue import CATALOGUE, MACAU_NAMES
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import PRESETS

HERE = Path(__file__).resolve().parent
SOURCE_FAMILY = "Noto Serif CJK TC"
FAMILY = "Baccarat Felt Chinese"
POSTSCRIPT_NAME = "BaccaratFeltChinese-Bold"
# The numbers of the entries in a font's table of names.
NEW_NAMES = {1: FAMILY, 2: "Bold", 3: POSTSCRIPT_NAME, 4: f"{FAMILY} Bold", 6: POSTSCRIPT_NAME}
COPYRIGHT_VERSION_AND_LICENCE = (0, 5, 13, 14)


def printed_characters() -> set[str]:
    """Return the characters of every name that can be printed, in both forms of Chinese."""
    names = [
        "Baccarat",
        *(side.label for side in Side),
        *(entry.bet.name for entry in CATALOGUE.values()),
        *MACAU_NAMES.values(),
        *(preset.name for preset in PRESETS.values()),
    ]
    characters = set()
    for path in (HERE.parent / "translations").glob("*.mo"):
        with path.open("rb") as file:
            translations = GNUTranslations(file)
        for name in names:
            characters.update(translations.gettext(name))
    return {character for character in characters if not character.isascii()}


def rename(font: TTFont) -> None:
    """Give the font a name of its own, so that it is never taken for the whole typeface."""
    for number, name in NEW_NAMES.items():
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)
    font["CFF "].cff.fontNames = [POSTSCRIPT_NAME]


def main(collection: str) -> None:
    fonts = TTCollection(collection, recalcTimestamp=False).fonts
    font = next(each for each in fonts if each["name"].getBestFamilyName() == SOURCE_FAMILY)
    options = Options(
        name_IDs=list(COPYRIGHT_VERSION_AND_LICENCE), layout_features=[], hinting=False, desubroutinize=True
    )
    options.drop_tables += ["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    subsetter = Subsetter(options)
    subsetter.populate(text="".join(printed_characters()))
    subsetter.subset(font)
    rename(font)
    # The font claims no language but Latin, so that an installed Chinese font is preferred for other text.
    font["OS/2"].ulCodePageRange1 = 1
    font["OS/2"].ulCodePageRange2 = 0
    font.save(HERE / "felt-chinese.otf")


if __name__ == "__main__":
    main(sys.argv[1])
