"""Finds the best bet of a seat that bets first, without trying every stake.

More chips never hurt. So no bet in a range can do better than an imaginary bet that leaves, after each
result, the most that any of them does. That bet's chance is the range's ceiling. If the ceiling is no better
than the best real bet so far, the whole range is dropped. Otherwise the range is split, and its parts are
judged in the same way.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator.heads_up_replies import DECIMALS, BetsOnOneSide, Chances, Chips, merit
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.results import SIDES

# Gives the chance of each of some bets, from a row for each result that holds the stack after each bet.
ChancesOfBets = Callable[[Chips], Chances]

_NO_TIE = range(1)
_PARTS_OF_A_RANGE = 4
# When the stacks are nearly level, almost every range has a high ceiling. So only this many ranges
# are split at a time. tests/benchmarks/endings.py measures what that costs.
MOST_RANGES_KEPT = 8
# Ranges with a Tie beside are counted apart, so that their higher ceilings do not crowd out the others.
MOST_RANGES_KEPT_WITH_A_TIE = 48


class _Range(NamedTuple):
    """The bets on one side that have any of `stakes`, with any of `ties` on Tie beside it."""

    side: Side
    stakes: range
    ties: range

    @property
    def size(self) -> int:
        return len(self.stakes) * len(self.ties)

    @property
    def corners(self) -> tuple[TournamentBet, ...]:
        """The smallest bet, the one with the largest stake, and the one with the largest Tie beside it."""
        return (
            TournamentBet(self.side, self.stakes[0], tie_beside=self.ties[0]),
            TournamentBet(self.side, self.stakes[-1], tie_beside=self.ties[0]),
            TournamentBet(self.side, self.stakes[0], tie_beside=self.ties[-1]),
        )


class _JudgedRange(NamedTuple):
    bets: _Range
    chance_by_corner: dict[TournamentBet, float]
    ceiling: float

    @property
    def smallest(self) -> TournamentBet:
        return next(iter(self.chance_by_corner))

    @property
    def urgency(self) -> tuple[float, ...]:
        """High ceilings come first, and among those the ranges in which the chance is known to change."""
        is_known_to_change = len(set(self.chance_by_corner.values())) > 1
        return self.ceiling, is_known_to_change, -self.smallest.total


def search_for_best_bet(format: TournamentFormat, stack: int, chances_of: ChancesOfBets) -> TournamentBet:
    """Return the bet with the best chance. Of several that are as good, return the smallest."""
    tried: dict[TournamentBet, float] = {}
    ranges = _affordable(_all_bets(format, stack), stack)
    while ranges:
        judged = _judge(format, stack, ranges, chances_of)
        for item in judged:
            tried.update(item.chance_by_corner)
        best = max(tried, key=lambda bet: merit(bet, tried[bet]))
        tried = {best: tried[best]}
        ranges = _affordable(_parts_worth_judging(judged, merit_to_beat=merit(best, tried[best])), stack)
    return best


def _judge(
    format: TournamentFormat, stack: int, ranges: list[_Range], chances_of: ChancesOfBets
) -> list[_JudgedRange]:
    corners = [bets.corners for bets in ranges]
    after = _stacks_after(format, stack, list(chain.from_iterable(corners)))
    after = after.reshape(len(format.results), len(ranges), -1)
    after = np.concatenate([after, after.max(axis=2, keepdims=True)], axis=2)
    # Neighbouring ranges share corners, and each is judged once.
    different, indices = np.unique(after.reshape(len(format.results), -1), axis=1, return_inverse=True)
    chances = chances_of(different).round(DECIMALS)[indices].reshape(len(ranges), -1).tolist()
    return [
        _JudgedRange(bets, dict(zip(its_corners, at_corners, strict=True)), ceiling)
        for bets, its_corners, (*at_corners, ceiling) in zip(ranges, corners, chances, strict=True)
    ]


def _parts_worth_judging(judged: list[_JudgedRange], merit_to_beat: tuple[float, ...]) -> Iterator[_Range]:
    """Yield the parts of the ranges that are likeliest to hold a better bet."""
    promising = [
        item
        for item in judged
        if item.bets.size > len(item.chance_by_corner) and merit(item.smallest, item.ceiling) > merit_to_beat
    ]
    promising.sort(key=lambda item: item.urgency, reverse=True)
    without_a_tie = [item.bets for item in promising if item.bets.ties == _NO_TIE]
    with_a_tie = [item.bets for item in promising if item.bets.ties != _NO_TIE]
    for bets in without_a_tie[:MOST_RANGES_KEPT] + with_a_tie[:MOST_RANGES_KEPT_WITH_A_TIE]:
        yield from _parts(bets)


def _stacks_after(format: TournamentFormat, stack: int, bets: list[TournamentBet]) -> Chips:
    """Return a row for each result, which holds the stack after each bet."""
    sides, stakes, ties = np.array([(SIDES.index(bet.side), bet.stake, bet.tie_beside) for bet in bets]).T
    on_each_side = [
        BetsOnOneSide(side, stakes, ties).stacks_after(format, np.array([stack])) for side in SIDES
    ]
    after: Chips = np.choose(sides, np.array(on_each_side))
    return after


def _all_bets(format: TournamentFormat, stack: int) -> Iterator[_Range]:
    stakes = range(format.min_bet, format.max_stake(stack) + 1, format.bet_step)
    for side in SIDES:
        yield _Range(side, stakes, _NO_TIE)
        if format.tie_beside and side is not Side.TIE:
            yield _Range(side, stakes, ties=stakes)


def _affordable(ranges: Iterable[_Range], stack: int) -> list[_Range]:
    """Trim the ranges so that the seat can afford their corners, and drop any that are then empty."""
    trimmed = [
        _Range(side, _up_to(stakes, stack - ties.start), _up_to(ties, stack - stakes.start))
        for side, stakes, ties in ranges
    ]
    return [bets for bets in trimmed if bets.stakes and bets.ties]


def _up_to(stakes: range, most: int) -> range:
    return range(stakes.start, min(stakes.stop, most + 1), stakes.step)


def _parts(bets: _Range) -> list[_Range]:
    """Split a range along its stakes or its Tie bets, whichever are more."""
    if len(bets.ties) > len(bets.stakes):
        return [bets._replace(ties=ties) for ties in _split(bets.ties)]
    return [bets._replace(stakes=stakes) for stakes in _split(bets.stakes)]


def _split(stakes: range) -> list[range]:
    """Return nearly equal parts. Neighbours share an end, which leaves fewer different bets to judge."""
    last = len(stakes) - 1
    if last <= _PARTS_OF_A_RANGE:
        return [range(stake, stake + 1) for stake in stakes]
    cuts = [last * part // _PARTS_OF_A_RANGE for part in range(_PARTS_OF_A_RANGE + 1)]
    return [stakes[start : end + 1] for start, end in pairwise(cuts)]
