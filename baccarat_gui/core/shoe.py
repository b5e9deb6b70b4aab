"""The shoe: shuffle, cut, burn, cutting card and last hand."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from baccarat_gui.core.cards import DECK, Card
from baccarat_gui.core.hands import MOST_CARDS_IN_A_ROUND, Deal, deal
from baccarat_gui.i18n import tr, tr_plural

_LONGEST_BURN = 11


def cards_burned(shown_value: int) -> int:
    """How many cards go face down after the shown one."""
    return shown_value or 10


def cutting_card_is_out(position: int, size: int, cut_card: int) -> bool:
    """Whether drawing `position` cards has brought it out. The next round is then the last."""
    return position > size - cut_card


@dataclass(frozen=True, slots=True)
class Shoe:
    """Every card in its order, and how far the dealing has come."""

    cards: tuple[Card, ...]
    cut_card: int
    position: int
    hands_dealt: int = 0
    finished: bool = False
    arranged: bool = False

    @property
    def decks(self) -> int:
        return len(self.cards) // len(DECK)

    @property
    def burned(self) -> int:
        return cards_burned(self.cards[0].value)

    @property
    def cards_left(self) -> int:
        return len(self.cards) - self.position

    @property
    def last_hand_called(self) -> bool:
        return cutting_card_is_out(self.position, len(self.cards), self.cut_card)

    @property
    def seen(self) -> tuple[Card, ...]:
        """The cards that a bettor has seen: the one shown at the burn, and those dealt."""
        return (self.cards[0], *self.cards[1 + self.burned : self.position])

    def deal(self) -> tuple[Deal, "Shoe"]:
        """The next round, and the shoe after it."""
        if self.finished:
            raise ValueError("the shoe is finished")
        dealt = deal(self.cards[self.position : self.position + MOST_CARDS_IN_A_ROUND])
        return dealt, replace(
            self,
            position=self.position + len(dealt.player) + len(dealt.banker),
            hands_dealt=self.hands_dealt + 1,
            finished=self.last_hand_called,
        )

    def before(self, last: Deal) -> "Shoe":
        """The shoe as it stood before its latest round."""
        return replace(
            self, position=self.position - len(last.cards), hands_dealt=self.hands_dealt - 1, finished=False
        )


def shuffled_shoe(decks: int = 8, *, cut_card: int = 14, seed: int | str | None = None) -> Shoe:
    """A shoe ready to deal, shuffled from the system's entropy unless a seed is given.

    >>> dealt, shoe = shuffled_shoe(seed=1).deal()
    >>> shoe.hands_dealt, shoe.finished
    (1, False)
    """
    if decks < 1 or not 2 * MOST_CARDS_IN_A_ROUND <= cut_card <= decks * len(DECK) // 2:
        raise ValueError("a shoe needs a deck, and a cutting card with two rounds behind it in its back half")
    cards = list(DECK * decks)
    (random.SystemRandom() if seed is None else random.Random(seed)).shuffle(cards)
    return open_shoe(cards, cut_card)


def open_shoe(cards: Sequence[Card], cut_card: int) -> Shoe:
    """Show the first card and burn."""
    return Shoe(tuple(cards), cut_card, 1 + cards_burned(cards[0].value))


def cut_shoe(shoe: Shoe, at: int) -> Shoe:
    """Move the first `at` cards of an undealt shoe to its back."""
    return open_shoe(shoe.cards[at:] + shoe.cards[:at], shoe.cut_card)


def arranged_shoe(shoe: Shoe, first: Sequence[Card]) -> Shoe:
    """The same cards, reordered so that `first` come straight after the burn."""
    room = len(shoe.cards) - shoe.cut_card - _LONGEST_BURN
    if len(first) > room:
        raise ValueError(
            tr_plural(
                "You can arrange at most {count} card in this shoe",
                "You can arrange at most {count} cards in this shoe",
                room,
            )
        )
    rest = list(shoe.cards)
    for card in first:
        if card not in rest:
            raise ValueError(tr("This shoe holds only {count} of {card}", count=shoe.decks, card=card))
        rest.remove(card)
    start = 1 + cards_burned(rest[0].value)
    return replace(open_shoe([*rest[:start], *first, *rest[start:]], shoe.cut_card), arranged=True)
