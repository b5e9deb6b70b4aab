"""How large a record may be, and how long real shoes are."""

import math

from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.i18n import tr, translatable

MAX_RECORD_BYTES = 50 * 2**20
MAX_HANDS = 1_000_000
MAX_SHOES = 100_000
MAX_CELLS = 2_500_000  # in the rectangles that a file's sheets or grids span
MAX_TITLE_LENGTH = 60  # characters in the name of a shoe

# A cell or a line may be megabytes long, so only its beginning is searched or kept. These are in characters.
MAX_NAME_LENGTH = 80  # for a column's name, a label or a word
MAX_EXCERPT_LENGTH = 200  # for a heading or a remark
MAX_SEARCHED_LENGTH = 2000  # for a cell or a word that may hold many results
MAX_FIGURE_DIGITS = 9  # for the number beside a result

# A hand takes at least four cards. These are the most hands that eight decks and twelve decks can give.
LONGEST_USUAL_SHOE = 104
LONGEST_SHOE = 156
# A block of this many hands is long enough to be a shoe, or the part of one that somebody watched.
LONG_BLOCK = 12

# When a record seems to have this many shoes and all of them are very short, it has probably been misread.
MANY_SHOES = 5

_CHANCE_THAT_TWO_HANDS_AGREE = 0.42
_NEGLIGIBLE_CHANCE = 1 / 1000


class TooLarge(UnreadableFile):
    """The record is past one of the limits."""


def check_limit(count: int, limit: int, message: str) -> None:
    """Raise TooLarge if the count is over the limit. The untranslated message has {most} for the limit."""
    if count > limit:
        raise TooLarge(tr(message, most=f"{limit:,}"))


def check_hands(count: int) -> None:
    """Raise TooLarge if a file may not hold this many hands."""
    check_limit(count, MAX_HANDS, translatable("The file holds more than the limit of {most} hands"))


def check_shoes(count: int) -> None:
    """Raise TooLarge if a file may not hold this many shoes."""
    check_limit(count, MAX_SHOES, translatable("The file holds more than the limit of {most} shoes"))


def check_cells(count: int) -> None:
    """Raise TooLarge if a file's sheets or grids may not span this many cells."""
    check_limit(count, MAX_CELLS, translatable("The sheets span more than the limit of {most} cells"))


def hands_that_prove_a_copy(other_shoes: int) -> int:
    """Return how many results a shoe must share with one of so many others before chance is ruled out."""
    needed = math.log(_NEGLIGIBLE_CHANCE / max(other_shoes, 1), _CHANCE_THAT_TWO_HANDS_AGREE)
    return max(LONG_BLOCK, math.ceil(needed))
