"""Reads the lists in a betting system as people type them, in a system file or in the lab's builder.

Each function raises ValueError, with a message for the person, if it cannot read its text.
"""

import re
import unicodedata
from fractions import Fraction

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.result_words import winner_in
from baccarat_gui.files.typed_values import read_number, require_whole
from baccarat_gui.i18n import tr
from baccarat_gui.systems.pick_fields import PatternAnswers

_PLAIN_SIGNS = str.maketrans({"−": "-", "–": "-", "、": ";", "→": ">"})
_LETTER_FOR_CHINESE = str.maketrans("闲閒閑庄莊和", "PPPBBT")
_NO_BET_WORDS = ("NONE", "WAIT", "SKIP", "-")
_LETTERS_QUOTED = 20  # how much of a bad word a message repeats

_SEPARATOR_OTHER_THAN_A_BARE_COMMA = re.compile(r"\d[\s;]+\d|, ")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
# A hyphen between two digits is a separator. Anywhere else it is a minus sign.
_BETWEEN_NUMBERS = re.compile(r"[\s,;]+|(?<=\d)-(?=\d)")
_LEADING_ZERO = re.compile(r"0\d")
_BETWEEN_LETTERS = re.compile(r"[\s,;_\"'\[\]-]")
_BETWEEN_PATTERNS = re.compile(r"[,;\n]")
_BETWEEN_PATTERN_AND_BET = re.compile(r"-?>|=>?|:")


def _normalise(text: str) -> str:
    """Replace full-width characters and typographic signs with plain ones."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS).strip()


def read_numbers(text: str) -> tuple[Fraction, ...]:
    """Read a list such as "1 2 4 8", "1,2,4,8", "1-3-2-6" or "[0, -1, +2]"."""
    bare = _normalise(text).strip("[](){} .")
    if _SEPARATOR_OTHER_THAN_A_BARE_COMMA.search(bare):
        # Something else separates the numbers, so a comma such as the one in 1,000 does not.
        bare = _THOUSANDS_COMMA.sub("", bare)
    items = [item for item in _BETWEEN_NUMBERS.split(bare) if item]
    # An item such as 000 shows that a number was split at its comma, as in "500,1,000".
    if any(_LEADING_ZERO.match(item) for item in items):
        raise ValueError(tr("Put a space between the numbers, as in 1 2 4 8"))
    return tuple(read_number(item) for item in items)


def read_whole_numbers(text: str) -> tuple[int, ...]:
    """Read a list as `read_numbers` does, and refuse any number that is not whole."""
    return tuple(require_whole(number, f"{float(number):g}") for number in read_numbers(text))


def read_letters(text: str) -> str:
    """Turn a text such as "p, b, b" into "PBB". The pick's field checks that the letters are P and B."""
    letters = _BETWEEN_LETTERS.sub("", _normalise(text))
    return letters.upper().translate(_LETTER_FOR_CHINESE)


def read_patterns(text: str) -> PatternAnswers:
    """Read patterns, each with the bet that follows it, such as "PP = banker, BPP = P"."""
    items = _BETWEEN_PATTERNS.split(_normalise(text).strip("{}"))
    return tuple(_read_pattern(item) for item in items if item.strip())


def _read_pattern(text: str) -> tuple[str, Side | None]:
    has_sign = _BETWEEN_PATTERN_AND_BET.search(text)
    parts = _BETWEEN_PATTERN_AND_BET.split(text) if has_sign else text.split()
    if len(parts) != 2:
        raise ValueError(
            tr("Write each pattern and the bet that follows it, as in {example}", example="PP = B, BPP = P")
        )
    letters, answer = parts
    return read_letters(letters), _read_answer(answer)


def _read_answer(text: str) -> Side | None:
    """Read the side to bet on after a pattern. None means no bet."""
    word = text.strip().strip("\"'")
    if word.upper() in _NO_BET_WORDS:
        return None
    side = winner_in(word)
    if side is None:
        raise ValueError(tr("“{text}” is not player, banker, tie or none", text=word[:_LETTERS_QUOTED]))
    return side
