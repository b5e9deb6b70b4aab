"""The house edge of the Banker bet from a fresh shoe, for the tiles of the casino floor.

`odds.fresh_bet_odds` gives the same figure, but it first builds tables that can settle any bet from any shoe,
and the lobby would wait for them. This needs no tables. It works out the chance of each score case (see
`core/cases.py`), and uses the fact that Banker's payout depends only on the totals and the numbers of cards.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.classes import VALUES, two_card_totals
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.cases import FINISHED_HANDS, dealt_score_cases
from baccarat_gui.core.outcome import Outcome

_Chances = NDArray[np.float64]
_VALUE_COUNT = len(VALUES)  # which is also the number of totals
_ANY_CARD = _VALUE_COUNT  # stands for the third card of a hand that does not draw one


class _DealtCases(NamedTuple):
    """The score cases that the drawing rules allow."""

    # Shape (4, cases): Player's and Banker's two-card totals, and then their third cards.
    cards: NDArray[np.intp]
    outcomes: list[Outcome]  # one for each pair of totals and numbers of cards
    outcome_indices: NDArray[np.intp]  # Shape (cases,).


@lru_cache(maxsize=256)
def fresh_banker_edge(banker_bet: Bet, decks: int) -> float:
    """Return the house's average gain on a table's Banker bet, as a share of the stake."""
    cases = _dealt_cases()
    payouts = np.array([float(banker_bet.pay(outcome)) for outcome in cases.outcomes])
    chances = _chances_of_cards(decks)[tuple(cases.cards)]
    return -float(payouts[cases.outcome_indices] @ chances)


@cache
def _dealt_cases() -> _DealtCases:
    # Shape (cases,): where Player's hand and Banker's hand are in `FINISHED_HANDS`.
    players, bankers = np.divmod(dealt_score_cases(), len(FINISHED_HANDS))
    starts = np.array([hand.two_card_total for hand in FINISHED_HANDS])
    thirds = np.array([_ANY_CARD if hand.third is None else hand.third for hand in FINISHED_HANDS])
    cards = np.array([starts[players], starts[bankers], thirds[players], thirds[bankers]])

    # An ending is a hand's total and its number of cards, packed into one number.
    endings = np.array([hand.card_count * _VALUE_COUNT + hand.total for hand in FINISHED_HANDS])
    both_endings = endings[players] * (endings.max() + 1) + endings[bankers]
    _, examples, outcome_indices = np.unique(both_endings, return_index=True, return_inverse=True)
    outcomes = [Outcome.of(FINISHED_HANDS[players[case]], FINISHED_HANDS[bankers[case]]) for case in examples]
    return _DealtCases(cards, outcomes, outcome_indices)


@cache
def _chances_of_cards(decks: int) -> _Chances:
    """Return the chance of both two-card totals and both third cards, with shape (10, 10, 11, 11).

    Both third cards are drawn here, whatever the rules say. Adding up over one of them gives the chance for
    a hand that stands, which is at the index `_ANY_CARD`.
    """
    shoe_size = decks * len(DECK)
    # Shape (4, 10,000): every way to deal the values of Player's first two cards, and then of Banker's.
    starts = np.indices((_VALUE_COUNT,) * 4).reshape(4, -1)
    totals = two_card_totals()
    # Sorting by the totals puts together the hundred starts that make each pair of them.
    starts = starts[:, np.lexsort((totals[starts[2], starts[3]], totals[starts[0], starts[1]]))]
    start_indices = np.arange(starts.shape[1])

    cards_of_value = decks * np.bincount([card.value for card in DECK])
    cards_left = np.tile(cards_of_value.astype(float), (len(start_indices), 1))  # Shape (starts, values).
    chance_of_start = np.ones(len(start_indices))
    for cards_drawn, values in enumerate(starts):
        chance_of_start *= cards_left[start_indices, values] / (shoe_size - cards_drawn)
        cards_left[start_indices, values] -= 1

    # These two have shape (Player's totals, Banker's totals, starts, values).
    grouped_shape = (_VALUE_COUNT, _VALUE_COUNT, -1, _VALUE_COUNT)
    with_fifth_card = (chance_of_start[:, None] * cards_left / (shoe_size - 4)).reshape(grouped_shape)
    cards_left = cards_left.reshape(grouped_shape)
    # The product sums over the starts. A sixth card with the fifth card's value has one card fewer left.
    with_both = with_fifth_card.swapaxes(2, 3) @ cards_left
    with_both[:, :, VALUES, VALUES] -= with_fifth_card.sum(axis=2)
    chances: _Chances = with_both / (shoe_size - 5)
    for third_card_axis in (2, 3):
        any_card = chances.sum(axis=third_card_axis, keepdims=True)
        chances = np.concatenate([chances, any_card], axis=third_card_axis)
    return chances
