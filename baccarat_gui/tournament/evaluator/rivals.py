"""The opponents as the evaluator looks at them: their stacks after each result, lined up at the cutoff."""

from typing import NamedTuple

import numpy as np

from baccarat_gui.tournament.positions import (
    BANKER,
    PLAYER,
    Positions,
    TableArray,
    gains,
    largest_stakes,
    payout_table,
)

# A line-up has a slot for the opponent to beat, two for those above it, and four for those below it.
SLOTS = 7
SLOT_TO_BEAT = 2
# An empty slot above the cutoff holds a stack that cannot be caught, and one below it holds no chips. So
# one place is the same problem as three places of which two are taken, and one network can learn both.
_OUT_OF_REACH = 1e13


class Rivals(NamedTuple):
    """Every seat's prospects on this hand. Each array has the shape (results, tables, seats)."""

    positions: Positions
    expected: TableArray  # The stack after the result. It is the present stack if the bet is not known.
    lowest: TableArray  # The least that the stack could then be, whatever the bet is.
    highest: TableArray
    ranking: TableArray  # The opponents' seats, from the largest expected stack to the smallest.

    @classmethod
    def of(cls, positions: Positions) -> "Rivals":
        """Work out the prospects from the stacks and the bets that can be seen."""
        format = positions.format
        stacks = positions.stacks
        expected = stacks + gains(format, positions.stakes)

        is_known = positions.stakes.any(axis=0)
        largest = largest_stakes(format, stacks)
        largest_total = largest + largest_stakes(format, stacks - largest) if format.tie_beside else largest
        payouts = payout_table(format)[:, :, None, None]
        lowest = np.where(is_known, expected, stacks + payouts.min(axis=1) * largest_total)
        highest = np.where(is_known, expected, stacks + payouts.max(axis=1) * largest)

        opponents = positions.without_viewer(np.arange(stacks.shape[1]))
        ranking = opponents[np.argsort(-positions.without_viewer(expected), axis=-1, kind="stable")]
        return cls(positions, expected, lowest, highest, ranking)

    @property
    def reach(self) -> TableArray:
        """The most that each seat can have after the next of its bets that the viewer cannot see."""
        after_next_hand = self.expected + largest_stakes(self.positions.format, self.expected)
        return np.where(self.positions.stakes.any(axis=0), after_next_hand, self.highest)

    def lined_up(self, by_seat: TableArray, if_empty_above: float = 0) -> TableArray:
        """Put a value for each seat into the slots. The shape is (slots, results, tables, 1).

        The last axis is there to broadcast against the viewer's bets.
        """
        result_count, table_count, _ = self.expected.shape
        tables = np.arange(table_count)[:, None]
        results = np.arange(result_count)[:, None, None]
        by_rank = np.broadcast_to(by_seat, self.expected.shape)[results, tables, self.ranking]
        slots = np.zeros((SLOTS, *by_rank.shape[:-1], 1))
        for slot in range(SLOTS):
            rank = self.positions.places - 1 + slot - SLOT_TO_BEAT
            if rank < 0:
                slots[slot] = if_empty_above
            elif rank < by_rank.shape[-1]:
                slots[slot] = by_rank[..., rank, None]
        return slots

    def stacks_lined_up(self, stacks: TableArray) -> TableArray:
        """Put a stack for each seat into the slots."""
        return self.lined_up(stacks, if_empty_above=_OUT_OF_REACH)


def after_the_opposite_result(by_result: TableArray) -> TableArray:
    """Return, for each result, the value after a Player win. For a Player win, it is after a Banker win."""
    opposites = [BANKER if result == PLAYER else PLAYER for result in range(len(by_result))]
    return by_result[opposites]
