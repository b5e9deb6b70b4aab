"""How large a record may be, and how long real shoes are."""

import math

from baccarat_gui.files.decoding import Unreadable
from baccarat_gui.i18n import tr, translatable

MAX_RECORD_BYTES = 50 * 2**20
MAX_HANDS = 1_000_000
MAX_SHOES = 100_000
MAX_CELLS = 2_500_000  # in the rectangles that a file's sheets or grids span
LONGEST_TITLE = 60

# A hand takes at least four cards. These are the most hands that eight decks and twelve decks can give.
LONGEST_USUAL_SHOE = 104
LONGEST_SHOE = 156
# A block of this many hands is long enough to be a shoe, or the part of one that somebody watched.
LONG_BLOCK = 12

_CHANCE_THAT_TWO_HANDS_AGREE = 0.42
_NEGLIGIBLE_CHANCE = 1 / 1000


class TooLarge(Unreadable):
    """The record is past one of the limits."""


def check_limit(count: int, most: int, message: str) -> None:
    if count > most:
        raise TooLarge(tr(message, most=f"{most:,}"))


def check_hands(count: int) -> None:
    check_limit(count, MAX_HANDS, translatable("The file holds more than the limit of {most} hands"))


def check_shoes(count: int) -> None:
    check_limit(count, MAX_SHOES, translatable("The file holds more than the limit of {most} shoes"))


def hands_that_prove_a_copy(other_shoes: int) -> int:
    """Return how many results a shoe must share with one of so many others before chance is ruled out."""
    needed = math.log(_NEGLIGIBLE_CHANCE / max(other_shoes, 1), _CHANCE_THAT_TWO_HANDS_AGREE)
    return max(LONG_BLOCK, math.ceil(needed))
