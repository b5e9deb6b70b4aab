"""What became of each card of a finished shoe: it was burned, dealt in a hand, or never dealt."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from baccarat_gui.core.cards import Card
from baccarat_gui.core.hands import MAX_CARDS_IN_A_ROUND, Deal
from baccarat_gui.core.shoe import Shoe


class CardFate(Enum):
    """What became of a card."""

    BURNED = auto()
    DEALT = auto()
    NEVER_DEALT = auto()


class CardRun(NamedTuple):
    """Some cards that lay next to each other in a shoe, and had the same fate. A hand is one run."""

    fate: CardFate
    start: int  # how many of the shoe's cards lay in front of these
    cards: tuple[Card, ...]
    cutting_card_before: int | None  # the index of the card that had the cutting card in front of it, if any
    hand: int = 0  # the hand's number, from 1, if the cards were dealt
    deal: Deal | None = None


def card_runs(finished: Shoe) -> list[CardRun]:
    """Return all of a shoe's cards in order. No run is longer than the longest hand."""
    shoe = finished.undealt()
    runs = list(_runs_outside_hands(shoe, CardFate.BURNED, 0, shoe.position))
    while shoe.hands_dealt < finished.hands_dealt and not shoe.finished:
        start = shoe.position
        dealt, shoe = shoe.deal()
        run = _run(shoe, CardFate.DEALT, start, shoe.position)
        runs.append(run._replace(hand=shoe.hands_dealt, deal=dealt))
    runs.extend(_runs_outside_hands(shoe, CardFate.NEVER_DEALT, shoe.position, len(shoe.cards)))
    return runs


def _runs_outside_hands(shoe: Shoe, fate: CardFate, start: int, stop: int) -> Iterator[CardRun]:
    for run_start in range(start, stop, MAX_CARDS_IN_A_ROUND):
        yield _run(shoe, fate, run_start, min(run_start + MAX_CARDS_IN_A_ROUND, stop))


def _run(shoe: Shoe, fate: CardFate, start: int, stop: int) -> CardRun:
    first_behind_cutting_card = len(shoe.cards) - shoe.cut_card
    has_cutting_card = start <= first_behind_cutting_card < stop
    cutting_card_before = first_behind_cutting_card - start if has_cutting_card else None
    return CardRun(fate, start, shoe.cards[start:stop], cutting_card_before)
