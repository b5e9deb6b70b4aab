"""Cards and how they are counted."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from baccarat_gui.i18n import tr

RANKS = "A23456789TJQK"
SUITS = "SHDC"
# People's records often leave out the suit, and some write every ten and picture as 0.
ANY_TEN = "0"
_VALUES = {rank: index + 1 if index < 9 else 0 for index, rank in enumerate(RANKS + ANY_TEN)}


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from `A23456789TJQK` and a suit from `SHDC`.

    >>> Card("K", "H").value, str(Card("T", "S"))
    (0, 'TS')
    """

    rank: str
    suit: str

    def __post_init__(self) -> None:
        if self.rank not in _VALUES or self.suit not in ("", *SUITS):
            raise ValueError(f"no card has rank {self.rank!r} and suit {self.suit!r}")

    @property
    def value(self) -> int:
        return _VALUES[self.rank]

    @property
    def colour(self) -> str:
        """Empty if the suit is not known."""
        return self.suit and ("red" if self.suit in "HD" else "black")

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_TEXT = {rank + suit: Card(rank, suit) for rank in _VALUES for suit in ("", *SUITS)}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards split by spaces or commas, in any case. Ten is `T` or `10`.

    >>> format_cards(parse_cards("4s, 10H AD"))
    '4S TH AD'
    """
    cards = []
    for word in re.findall(r"[^\s,]+", text):
        card = _BY_TEXT.get(word.upper().replace("10", "T"))
        if card is None or not card.suit or card.rank == ANY_TEN:
            raise ValueError(
                tr("{word} is not a card. Write a rank and a suit, such as 4S or 10H.", word=repr(word[:20]))
            )
        cards.append(card)
    return tuple(cards)


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def stored_cards(text: str) -> tuple[Card, ...]:
    """The inverse of `format_cards`, partly known cards included."""
    return tuple(_BY_TEXT[word] for word in text.split())


def total_of_values(*values: int) -> int:
    return sum(values) % 10


def total(cards: Iterable[Card]) -> int:
    """A hand's point count.

    >>> total(parse_cards("7H 8S"))
    5
    """
    return total_of_values(*(card.value for card in cards))
