"""The core's cases as arrays: which case the cards make, and what a bet pays in each.

A round's class is its score case or, after those, one of the few that a record needs.
"""

from fractions import Fraction
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cards import total_of_values
from baccarat_gui.core.cases import (
    COLOURS,
    PAIR_CASES,
    SCORE_CASE_COUNT,
    cases_by_pay,
    dealt_score_cases,
    score_case,
    score_cases,
)
from baccarat_gui.core.outcome import Facts, Outcome, Side

Ints = NDArray[np.int64]
VALUES = range(10)
# After the score cases: a record that gives only the winner, and a stored shoe that is over.
WINNERS_ONLY = [Outcome(side) for side in Side]
NO_ROUND, NO_PAIR_ROUND = SCORE_CASE_COUNT + len(WINNERS_ONLY), len(PAIR_CASES)


def round_class(outcome: Outcome) -> int:
    if Facts.SCORE in outcome.known:
        return score_case(outcome)
    return SCORE_CASE_COUNT + list(Side).index(outcome.winner)


@lru_cache(maxsize=128)
def results_by_case(bet: Bet) -> tuple[list[Fraction], NDArray[np.uint8]]:
    """The bet's net results, best first, and which of them each case gives.

    There is a row of cases for each colour if the bet goes by colour, and otherwise one row.
    """
    size = len(PAIR_CASES) if bet.goes_by_pairs else SCORE_CASE_COUNT
    split = [cases_by_pay(bet, colour) for colour in (COLOURS if bet.goes_by_colour else COLOURS[-1:])]
    results = np.zeros((len(split), size), np.uint8)
    for row, by_pay in zip(results, split, strict=True):
        for index, cases in enumerate(by_pay.values()):
            packed = np.frombuffer(cases.to_bytes(size // 8 + 1, "little"), np.uint8)
            row += np.unpackbits(packed, count=size, bitorder="little") * np.uint8(index)
    return list(split[0]), results


@cache
def two_card_totals() -> NDArray[np.uint8]:
    return np.array([[total_of_values(a, b) for b in VALUES] for a in VALUES], np.uint8)


@cache
def score_class_table() -> NDArray[np.int16]:
    """Indexed by Player's two-card total, Banker's, and the values of the fifth and sixth cards."""
    table = np.zeros((10, 10, 10, 10), np.int16)
    for case in dealt_score_cases():
        player, banker = score_cases()[case].player, score_cases()[case].banker
        table[
            (player.start, banker.start, *(hand.third for hand in (player, banker) if hand.third is not None))
        ] = case
    return table
