"""Cards as people and programs write them: K-4-9, QD 4♠, "king of clubs" or 13."""

import re
from functools import lru_cache

from baccarat_gui.core.cards import ANY_TEN, Card
from baccarat_gui.importer.words import EMPTY_CELLS

_SUIT = r"spades?|hearts?|diamonds?|clubs?|[shdc♠♥♦♣♤♡♢♧]\ufe0f?"
_RANK = r"ace|king|queen|jack|1[0-3]|[0-9atjqk]"
_RANK_FIRST = re.compile(rf"(?P<rank>{_RANK})(?:\.0+(?!\d))?(?:(?: of )?(?P<suit>{_SUIT}))?")
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT})(?P<rank>{_RANK})")
_RANK_OF_NUMBER = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_SUIT_OF_SIGN = dict(zip("♠♥♦♣♤♡♢♧", "SHDC" * 2, strict=True))
_BETWEEN_CARDS = " ,;、+|/-–[]()'\"\n\t"
_LONGEST_HAND = 80  # characters


@lru_cache(maxsize=1024)
def _card(written_rank: str, written_suit: str | None, tens_are_points: bool) -> Card:
    """Return the card for a rank such as "q", "queen" or "12", and a suit such as "h", "hearts" or "♥"."""
    if written_rank == "10" and tens_are_points:
        rank = ANY_TEN
    else:
        rank = _RANK_OF_NUMBER.get(written_rank, written_rank[0].upper())
    suit = (written_suit or "")[:1]
    return Card(rank, _SUIT_OF_SIGN.get(suit, suit.upper()))


def cards_in(cell: str, *, tens_are_points: bool = False) -> tuple[Card, ...] | None:
    """Return the cards in a cell, or None if it holds something else. An empty cell holds no cards.

    Some records write a card's points in place of its rank. With `tens_are_points`, a 10 may be a ten, a
    jack, a queen or a king.
    """
    return _cards_in(cell.lower(), tens_are_points) if len(cell) <= _LONGEST_HAND else None


@lru_cache(maxsize=4096)
def _cards_in(text: str, tens_are_points: bool) -> tuple[Card, ...] | None:
    if text in EMPTY_CELLS:
        return ()
    pattern = _SUIT_FIRST if _SUIT_FIRST.match(text) else _RANK_FIRST
    if pattern.sub("", text).strip(_BETWEEN_CARDS):
        return None
    return tuple(_card(found["rank"], found["suit"], tens_are_points) for found in pattern.finditer(text))


def is_a_hand_of_cards(cell: str) -> bool:
    """Return whether a cell holds two or three cards. A number such as 25 does not."""
    return not cell.isdecimal() and len(cards_in(cell) or ()) in (2, 3)
