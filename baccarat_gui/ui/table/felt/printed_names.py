"""The names of a table and of its bets as they are printed, which in Macau's style is in two languages.

A name that a person wrote is printed alone, just as it was written.
"""

from typing import NamedTuple

from PySide6.QtGui import QFont

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.ui.language import chinese_in_use, in_chinese
from baccarat_gui.ui.theme.fonts import SERIF, bilingual_font, can_draw_chinese, font

_BOLD = 700


class PrintedName(NamedTuple):
    """A name in the person's language, and perhaps in a second language too."""

    first: str
    second: str = ""  # Chinese for a person who plays in English, and English for one who plays in Chinese

    @property
    def text(self) -> str:
        """The whole name on one line, with the person's language first."""
        return f"{self.first} {self.second}" if self.second else self.first

    @property
    def heading(self) -> str:
        """The whole name on one line in capitals, with any Chinese first, as on Macau's tables."""
        if self.second and self.first.isascii():
            return f"{self.second} {self.first}".upper()
        return self.text.upper()

    def font(self, size: int, spacing: float = 0) -> QFont:
        """Return the bold serif font in which to print the name."""
        if self.second:
            return bilingual_font(chinese_in_use(), size, _BOLD, spacing)
        return font(SERIF, size, _BOLD, spacing)


def is_bilingual(rules: Rules) -> bool:
    """Return whether a table is printed in two languages. Without a Chinese font, none is."""
    return rules.macau_style and can_draw_chinese()


def printed_title(rules: Rules) -> PrintedName:
    """Return a table's name, such as "Macau 澳門"."""
    return _translated(rules.name, rules) if rules.has_preset_name else PrintedName(rules.name)


def printed_bet_name(bet: str, rules: Rules) -> PrintedName:
    """Return the name of one of a table's bets."""
    definition = rules.bet(bet)
    return PrintedName(definition.name) if definition.own else _translated(definition.name, rules)


def printed_hand_name(side: Side, rules: Rules) -> PrintedName:
    """Return the name of Player's or Banker's cards. A label on the bet does not change it."""
    return _translated(side.value.title(), rules)


def _translated(english: str, rules: Rules) -> PrintedName:
    first = tr(english)
    if not is_bilingual(rules):
        return PrintedName(first)
    second = in_chinese(english) if first == english else english
    # The two are the same if the translations cannot be read.
    return PrintedName(first, second if second != first else "")
