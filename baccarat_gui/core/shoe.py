"""The shoe: several decks that are shuffled together, and dealt until they nearly run out.

A shoe starts with the "burn". The dealer shows the first card, and discards as many more cards, face down,
as it is worth. A plastic "cutting card" is placed near the back. When it comes out, the round in progress
is finished. Most tables then deal one more round, and the shoe is over.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from baccarat_gui.core.cards import DECK, Card
from baccarat_gui.core.hands import MAX_CARDS_IN_A_ROUND, Deal, deal
from baccarat_gui.i18n import tr, tr_plural

_BURNED_FOR_A_TEN = 10
_LONGEST_BURN = 1 + _BURNED_FOR_A_TEN  # with the card that is shown
_AVERAGE_CARDS_IN_A_ROUND = 4.94
# The round that brings out the cutting card takes this many cards from behind it, on average.
_AVERAGE_CARDS_PAST_THE_CUT = 3

# A number of cards that have been drawn from a shoe, or an array of such numbers for many shoes.
_Position = TypeVar("_Position")


def cards_burned(shown_value: int) -> int:
    """Return how many cards are discarded after the shown one. Here a ten or a picture card counts as 10."""
    return _BURNED_FOR_A_TEN if shown_value == 0 else shown_value


def _position_after_burn(shown: Card) -> int:
    return 1 + cards_burned(shown.value)


def cutting_card_is_out(position: int, size: int, cut_card: int) -> bool:
    """Return whether drawing `position` cards has brought out the cutting card.

    `size` is the number of cards in the whole shoe, and `cut_card` the number behind the cutting card.
    """
    return position > size - cut_card


def deciding_position(start: _Position, end: _Position, *, one_more_hand: bool) -> _Position:
    """Return the position that decides whether a round, dealt from `start` to `end`, is its shoe's last.

    The round is the last if the cutting card is out at that position. So with `one_more_hand`, the card
    must have been out before the round began. Without it, the card may come out during the round.
    """
    return start if one_more_hand else end


def deepest_cut(decks: int) -> int:
    """Return the most cards that can be behind the cutting card, which is half the shoe."""
    return decks * len(DECK) // 2


def usual_hand_count(decks: int, cut_card: int, *, one_more_hand: bool) -> int:
    """Estimate how many rounds a shoe gives on average.

    >>> usual_hand_count(8, 14, one_more_hand=True)
    81
    """
    average_burn = sum(map(_position_after_burn, DECK)) / len(DECK)
    cards_dealt = decks * len(DECK) - average_burn - cut_card + _AVERAGE_CARDS_PAST_THE_CUT
    hands = round(cards_dealt / _AVERAGE_CARDS_IN_A_ROUND)
    return hands + 1 if one_more_hand else hands


@dataclass(frozen=True, slots=True)
class Shoe:
    """Every card of a shoe in order, and how far the dealing has come. Dealing returns a new `Shoe`."""

    cards: tuple[Card, ...]
    cut_card: int  # how many cards are behind the cutting card
    position: int  # the index of the next card to deal
    hands_dealt: int = 0
    finished: bool = False
    arranged: bool = False  # its first cards were chosen, and not shuffled
    one_more_hand: bool = True  # another round follows the one in which the cutting card comes out
    salt: str = ""  # the random start of its proof (see `fingerprint.py`), or empty if it has no proof

    @property
    def decks(self) -> int:
        return len(self.cards) // len(DECK)

    @property
    def burned(self) -> int:
        """How many cards were discarded face down at the start."""
        return cards_burned(self.cards[0].value)

    @property
    def cards_left(self) -> int:
        """How many cards have not been drawn, including those behind the cutting card."""
        return len(self.cards) - self.position

    @property
    def last_hand_called(self) -> bool:
        """Whether the cutting card is out. Unless the shoe is finished, the next round is then its last."""
        return cutting_card_is_out(self.position, len(self.cards), self.cut_card)

    @property
    def seen(self) -> tuple[Card, ...]:
        """The cards that a bettor has seen: the one shown at the burn, and those dealt."""
        shown = self.cards[0]
        return (shown, *self.cards[_position_after_burn(shown) : self.position])

    def deal(self) -> tuple[Deal, "Shoe"]:
        """Return the next round, and the shoe as it is afterwards."""
        if self.finished:
            raise ValueError("the shoe is finished")
        dealt = deal(self.cards[self.position : self.position + MAX_CARDS_IN_A_ROUND])
        position = self.position + len(dealt.player) + len(dealt.banker)
        decided_at = deciding_position(self.position, position, one_more_hand=self.one_more_hand)
        finished = cutting_card_is_out(decided_at, len(self.cards), self.cut_card)
        return dealt, replace(self, position=position, hands_dealt=self.hands_dealt + 1, finished=finished)

    def undealt(self) -> "Shoe":
        """Return the shoe as it was straight after the burn."""
        return _with_cards(self, self.cards)

    def before(self, last: Deal) -> "Shoe":
        """Return the shoe as it was before `last`, which must be its latest round."""
        return replace(
            self, position=self.position - len(last.cards), hands_dealt=self.hands_dealt - 1, finished=False
        )


def shuffled_shoe(
    decks: int = 8, *, cut_card: int = 14, seed: int | str | None = None, one_more_hand: bool = True
) -> Shoe:
    """Return a shoe that is ready to deal. Without a seed, the system's own randomness shuffles it.

    `cut_card` is the number of cards behind the cutting card. Without `one_more_hand`, the shoe ends with
    the round in which that card comes out.

    >>> dealt, shoe = shuffled_shoe(seed=1).deal()
    >>> shoe.hands_dealt, shoe.finished
    (1, False)
    """
    two_rounds = 2 * MAX_CARDS_IN_A_ROUND
    if decks < 1 or not two_rounds <= cut_card <= deepest_cut(decks):
        raise ValueError("a shoe needs a deck, and a cutting card with two rounds behind it in its back half")
    cards = list(DECK * decks)
    generator = random.SystemRandom() if seed is None else random.Random(seed)
    generator.shuffle(cards)
    return open_shoe(cards, cut_card, one_more_hand=one_more_hand)


def open_shoe(cards: Sequence[Card], cut_card: int, *, one_more_hand: bool = True) -> Shoe:
    """Return a shoe of these cards in this order, with the burn already done."""
    return Shoe(tuple(cards), cut_card, position=_position_after_burn(cards[0]), one_more_hand=one_more_hand)


def _with_cards(shoe: Shoe, cards: Sequence[Card]) -> Shoe:
    """Return the shoe with its cards in this order, the burn done, and no round dealt."""
    position = _position_after_burn(cards[0])
    return replace(shoe, cards=tuple(cards), position=position, hands_dealt=0, finished=False)


def cut_shoe(shoe: Shoe, at: int) -> Shoe:
    """Move the first `at` cards of an undealt shoe to its back, and do the burn again."""
    return _with_cards(shoe, shoe.cards[at:] + shoe.cards[:at])


def arranged_shoe(shoe: Shoe, first: Sequence[Card]) -> Shoe:
    """Return a shoe of the same cards, reordered so that `first` come straight after the burn."""
    max_arranged = len(shoe.cards) - shoe.cut_card - _LONGEST_BURN
    if len(first) > max_arranged:
        raise ValueError(
            tr_plural(
                "You can arrange at most {count} card in this shoe",
                "You can arrange at most {count} cards in this shoe",
                max_arranged,
            )
        )
    other_cards = list(shoe.cards)
    for card in first:
        if card not in other_cards:
            raise ValueError(tr("This shoe holds only {count} of {card}", count=shoe.decks, card=card))
        other_cards.remove(card)
    start = _position_after_burn(other_cards[0])
    cards = [*other_cards[:start], *first, *other_cards[start:]]
    return replace(_with_cards(shoe, cards), arranged=True)
