"""Playing cards, and how baccarat counts them.

An ace is worth 1, the cards from 2 to 9 are worth their number, and tens and picture cards are worth 0.
A hand's total is the last digit of the sum of its cards, so a 7 and an 8 make 5.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from baccarat_gui.i18n import tr

RANKS = "A23456789TJQK"  # T is the ten
SUITS = "SHDC"  # spades, hearts, diamonds and clubs
# People's records often leave out the suit, and some write every ten and picture card as 0.
ANY_TEN = "0"
_SUITS_OR_UNKNOWN = ("", *SUITS)
_RED_SUITS = "HD"
_VALUE_OF_RANK = {rank: value if value < 10 else 0 for value, rank in enumerate(RANKS + ANY_TEN, start=1)}


@dataclass(frozen=True, slots=True)
class Card:
    """A card, with a rank from `A23456789TJQK` and a suit from `SHDC`.

    A card from somebody's record may be only partly known. Its suit is then empty, or its rank is `ANY_TEN`.

    >>> Card("K", "H").value, str(Card("T", "S"))
    (0, 'TS')
    """

    rank: str
    suit: str

    def __post_init__(self) -> None:
        if self.rank not in _VALUE_OF_RANK or self.suit not in _SUITS_OR_UNKNOWN:
            raise ValueError(f"no card has rank {self.rank!r} and suit {self.suit!r}")

    @property
    def value(self) -> int:
        """What the card adds to a total, from 0 to 9."""
        return _VALUE_OF_RANK[self.rank]

    @property
    def colour(self) -> str:
        """Either "red" or "black", or empty if the suit is not known."""
        if not self.suit:
            return ""
        return "red" if self.suit in _RED_SUITS else "black"

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_CARD_OF_TEXT = {rank + suit: Card(rank, suit) for rank in _VALUE_OF_RANK for suit in _SUITS_OR_UNKNOWN}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards that are separated by spaces or commas, in capitals or not. A ten is `T` or `10`.

    A word that does not give both a rank and a suit raises `ValueError`.

    >>> format_cards(parse_cards("4s, 10H AD"))
    '4S TH AD'
    """
    cards = []
    for word in re.findall(r"[^\s,]+", text):
        card = _CARD_OF_TEXT.get(word.upper().replace("10", "T"))
        if card is None or not card.suit or card.rank == ANY_TEN:
            raise ValueError(
                tr("{word} is not a card. Write a rank and a suit, such as 4S or 10H.", word=repr(word[:20]))
            )
        cards.append(card)
    return tuple(cards)


def format_cards(cards: Iterable[Card]) -> str:
    """Write cards with spaces between them, as in "4S TH AD"."""
    return " ".join(map(str, cards))


def stored_cards(text: str) -> tuple[Card, ...]:
    """Read back what `format_cards` wrote. Unlike `parse_cards`, this accepts partly known cards."""
    return tuple(_CARD_OF_TEXT[word] for word in text.split())


def total_of_values(*values: int) -> int:
    """Return the total of cards with these values, which is the last digit of their sum."""
    return sum(values) % 10


def total(cards: Iterable[Card]) -> int:
    """Return a hand's total, from 0 to 9.

    >>> total(parse_cards("7H 8S"))
    5
    """
    return total_of_values(*(card.value for card in cards))
