"""Finds the best bet in many positions at once, without trying every stake.

More chips never hurt. So no stake in a range can do better than an imaginary bet that wins as much as the
largest of them and loses as little as the smallest. That bet's chance is the range's ceiling. If the ceiling
is no better than the best real bet so far, the whole range is dropped. Otherwise the range is split, and
its parts are judged in the same way.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.tournament.evaluator.heads_up_last_hand import Chances, Chips, max_stakes, stacks_after
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.results import SIDES

Indices = NDArray[np.int64]
# Gives the chance of each of some bets, from its position's index and its stack after each result.
ChancesOfBets = Callable[[Indices, Chips], Chances]

# Chances are rounded to this many decimals, so that equal ones compare as equal.
_DECIMALS = 12
_PARTS_OF_A_RANGE = 4
# When the stacks are nearly level, almost every range has a high ceiling. So only this many ranges
# for each position are split at a time. tests/benchmarks/endings.py measures what that costs.
MOST_RANGES_KEPT = 8


class FoundBets(NamedTuple):
    """Some bets with their chances. Each array has one item for each bet."""

    positions: Indices
    sides: Indices  # Into `SIDES`.
    stakes: Chips
    chances: Chances


class _Ranges(NamedTuple):
    """Some ranges of stakes. Each array has one item for each range, and both ends are included."""

    positions: Indices
    sides: Indices
    smallest: Chips
    largest: Chips

    def only(self, chosen: Indices | NDArray[np.bool_]) -> "_Ranges":
        return _Ranges(*(column[chosen] for column in self))


def find_best_bets(
    format: TournamentFormat, stacks: Chips, chances_of: ChancesOfBets, *, prefer_small: bool
) -> FoundBets:
    """Return the best bet for each of `stacks`, in their order.

    With `prefer_small`, the search goes on until it has the smallest of the bets that are equally good.
    """
    ranges = _all_stakes(format, stacks)
    tried: list[FoundBets] = []
    while len(ranges.positions):
        at_smallest, at_largest, ceilings = _judge(format, stacks, ranges, chances_of)
        tried.append(FoundBets(ranges.positions, ranges.sides, ranges.smallest, at_smallest))
        tried.append(FoundBets(ranges.positions, ranges.sides, ranges.largest, at_largest))
        best = _best_of_each_position(tried)
        tried = [best]

        chances_to_beat = best.chances[ranges.positions]
        is_promising = ceilings > chances_to_beat
        if prefer_small:
            is_promising |= (ceilings == chances_to_beat) & (ranges.smallest < best.stakes[ranges.positions])
        # The highest ceilings come first, and among those the ranges in which the chance is known to change.
        order = np.lexsort((ranges.smallest, at_smallest == at_largest, -ceilings))
        kept = order[is_promising[order]][: MOST_RANGES_KEPT * len(stacks)]
        ranges = _parts_between_the_ends(ranges.only(kept), format.bet_step)
    return best


def _all_stakes(format: TournamentFormat, stacks: Chips) -> _Ranges:
    """Return a range from the minimum to the largest stake, for each side in each position."""
    positions, sides = np.divmod(np.arange(len(stacks) * len(SIDES)), len(SIDES))
    minimums = np.full_like(positions, format.min_bet)
    return _Ranges(positions, sides, minimums, max_stakes(format, stacks)[positions])


def _judge(format: TournamentFormat, stacks: Chips, ranges: _Ranges, chances_of: ChancesOfBets) -> Chances:
    """Return three rows: the chances with the smallest stakes, those with the largest, and the ceilings."""
    ends = np.array([ranges.smallest, ranges.largest])
    on_each_side = [stacks_after(format, stacks[ranges.positions], side, ends) for side in SIDES]
    after_ends = np.choose(ranges.sides, on_each_side)
    after_smallest, after_largest = after_ends[:, 0], after_ends[:, 1]
    after = [after_smallest, after_largest, np.maximum(after_smallest, after_largest)]
    chances = chances_of(np.tile(ranges.positions, len(after)), np.concatenate(after, axis=1))
    return chances.round(_DECIMALS).reshape(len(after), -1)


def _best_of_each_position(tried: list[FoundBets]) -> FoundBets:
    """Return each position's best bet. Equal chances go to the smaller stake, and then the earlier side."""
    bets = FoundBets(*(np.concatenate(columns) for columns in zip(*tried, strict=True)))
    order = np.lexsort((bets.sides, bets.stakes, -bets.chances, bets.positions))
    _, firsts = np.unique(bets.positions[order], return_index=True)
    best = order[firsts]
    return FoundBets(bets.positions[best], bets.sides[best], bets.stakes[best], bets.chances[best])


def _parts_between_the_ends(ranges: _Ranges, step: int) -> _Ranges:
    """Split the stakes between each range's ends, which have been tried, into nearly equal parts."""
    stakes_between = np.maximum((ranges.largest - ranges.smallest) // step - 1, 0)
    cuts = np.arange(_PARTS_OF_A_RANGE + 1)[:, np.newaxis]
    starts = ranges.smallest + step * (1 + stakes_between * cuts // _PARTS_OF_A_RANGE)
    parts = _Ranges(
        np.tile(ranges.positions, _PARTS_OF_A_RANGE),
        np.tile(ranges.sides, _PARTS_OF_A_RANGE),
        starts[:-1].ravel(),
        starts[1:].ravel() - step,
    )
    return parts.only(parts.smallest <= parts.largest)
