"""The goals of a seat that bets last on the second-last hand, and so must bet first on the last.

Its chance on the last hand is 0 if it is behind, and rises at a few sizes of lead. These are found by
narrowing them down. More chips never hurt, so a span of leads with the same chance at both ends has none.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.tournament.evaluator.heads_up_last_hand import chances_betting_first, most_after
from baccarat_gui.tournament.evaluator.heads_up_replies import Chips, StackGoals
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.results import PossibleResult

# A row for each lead at which the chance rises, which holds the lead and the amount of the rise.
_Rises = NDArray[np.float64]

# Each call to work out chances has a fixed cost, so a few spans are cut into more parts than many are.
_LEADS_TRIED_AT_ONCE = 300
_MOST_PARTS_OF_A_SPAN = 32


class _Case(NamedTuple):
    """A stack of the other seat after a result, with the leads that the seat could then have."""

    other_stack: int
    smallest_lead: int
    spacing: int  # The chips between one possible lead and the next.
    largest_stack: int


class GoalFinder:
    """Finds the goals of a seat with `stack` chips, and remembers what it has worked out."""

    def __init__(self, format: TournamentFormat, stack: int) -> None:
        self._format = format
        self._stack = stack
        self._spacings = [_spacing(format, result) for result in format.results]
        self._largest_stacks = most_after(format, np.array([stack])).ravel().tolist()
        self._rises: dict[_Case, _Rises] = {}

    def goals(self, others_after: Chips) -> StackGoals:
        """Return the goals in each position, given what the other seat will have after each result."""
        pairs = [(row, other) for row, others in enumerate(others_after.tolist()) for other in others]
        # Many of the positions leave the other seat the same stack after a result.
        index_by_pair = {pair: index for index, pair in enumerate(set(pairs))}
        rises = self._rises_in([self._case(*pair) for pair in index_by_pair])
        rises = rises[[index_by_pair[pair] for pair in pairs]].reshape(*others_after.shape, -1, 2)
        leads, gains = rises.transpose(3, 0, 2, 1).copy()
        return StackGoals(others_after[:, np.newaxis] + leads.astype(np.int64), gains)

    def _case(self, result_index: int, other_stack: int) -> _Case:
        spacing = self._spacings[result_index]
        # Chips that are too few to bet do not change the leads that matter.
        whole_steps = other_stack - other_stack % self._format.bet_step
        smallest_lead = (self._stack - other_stack) % spacing
        return _Case(whole_steps, smallest_lead, spacing, self._largest_stacks[result_index])

    def _rises_in(self, cases: list[_Case]) -> NDArray[np.float64]:
        """Return the rises in each case. One with fewer than the others is filled up with rises of 0."""
        new_cases = sorted(set(cases) - self._rises.keys())
        if new_cases:
            self._rises.update(zip(new_cases, _find_rises(self._format, new_cases), strict=True))
        rises = np.zeros((len(cases), max(len(self._rises[case]) for case in cases), 2))
        for rows, case in zip(rises, cases, strict=True):
            rows[: len(self._rises[case])] = self._rises[case]
        return rises


def _spacing(format: TournamentFormat, result: PossibleResult) -> int:
    """Return a number of chips of which every gain and loss after `result` is a multiple."""
    gains = [format.bet_step * payout for payout in result.payouts]
    if any(gain.denominator > 1 for gain in gains):
        return 1
    return math.gcd(*(gain.numerator for gain in gains))


def _find_rises(format: TournamentFormat, cases: list[_Case]) -> list[_Rises]:
    """Return the rises in each case. The possible leads are numbered from 0, so that -1 is to be behind."""
    other_stacks, smallest_leads, spacings, largest_stacks = np.array(cases).T
    smallest_stacks = other_stacks + smallest_leads

    # A column of `cuts` holds the ends of some spans, and `owners` says which case each column is for.
    owners = np.arange(len(cases))
    last_numbers = np.maximum((largest_stacks - smallest_stacks) // spacings, 1)
    cuts = np.array(np.broadcast_arrays(-1, 0, 1, last_numbers))
    stacks = smallest_stacks + cuts * spacings
    chances = chances_betting_first(format, *np.broadcast_arrays(stacks, other_stacks, np.zeros(1)))
    chances = np.maximum.accumulate(chances)
    while True:
        rows, columns = np.nonzero(chances[:-1] < chances[1:])
        owners = owners[columns]
        lows, highs = cuts[rows, columns], cuts[rows + 1, columns]
        at_lows, at_highs = chances[rows, columns], chances[rows + 1, columns]
        long_spans = int(np.count_nonzero(highs - lows > 1))
        if not long_spans:
            break

        parts = min(2 + _LEADS_TRIED_AT_ONCE // long_spans, _MOST_PARTS_OF_A_SPAN)
        cuts = lows + (highs - lows) * np.arange(parts + 1)[:, np.newaxis] // parts
        chances = np.where(cuts == lows, at_lows, at_highs)
        rows, columns = np.nonzero((lows < cuts) & (cuts < highs))
        cut_owners = owners[columns]
        stacks = smallest_stacks[cut_owners] + cuts[rows, columns] * spacings[cut_owners]
        others = other_stacks[cut_owners]
        chances[rows, columns] = chances_betting_first(format, stacks, others, at_lows[columns])
        # With a Tie beside, a chance can come out slightly low. That must not count as a fall and a rise.
        chances = np.minimum(np.maximum.accumulate(chances), at_highs)

    rises = np.column_stack([smallest_leads[owners] + highs * spacings[owners], at_highs - at_lows])
    return [rises[owners == owner] for owner in range(len(cases))]
