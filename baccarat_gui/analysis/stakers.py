"""The twin of each plan in `systems/staking.py`: the same rule, applied to thousands of trips at once.

The arrays have an item for each trip. Bet sizes are in whole dollars here, and bankrolls are in cents.
This code runs for every hand of every trip, so it does arithmetic with masks in place of branching.
"""

from functools import lru_cache
from typing import Protocol

import numpy as np

from baccarat_gui.analysis.classes import Ints
from baccarat_gui.analysis.dealer import look_up
from baccarat_gui.analysis.pickers import PUSH, RESULT_COUNT, WIN, hundredths
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.systems.staking import (
    STAKE_CEILING,
    Labouchere,
    Oscar,
    PercentPlan,
    StakingPlan,
    SteppedPlan,
)

_HUNDREDTHS_OF_A_PERCENT = 100 * 100


class Staker(Protocol):
    """Sizes the next bet of many trips."""

    def wanted_stakes(self, bankrolls: Ints) -> Ints:
        """Return a new array of each trip's next bet, before any limit reduces it."""

    def after_hand(self, results: Ints, payout_rows: Ints) -> None:
        """Move the plan on. Each trip has LOSS, PUSH or WIN, and its hand's row of the `PayoutTable`."""

    def keep_trips(self, trips: Ints) -> None:
        """Drop every trip but those at these indices."""


@lru_cache(maxsize=16)
def _step_tables(plan: SteppedPlan, hands: int) -> tuple[Ints, Ints]:
    """Return the units and the moves of all the steps that a plan can reach in this many hands.

    Each step has three items in both tables, for a loss, a push and a win. A trip's position is the index of
    its step's first item, so adding a result to the position gives the index of the next position.
    """
    units = []
    next_steps = []
    for number in range(max(plan.steps_within(hands)) + 1):
        step = plan.step(number)
        units.append(step.units)
        next_steps += [step.on_loss, number, step.on_win]
    return np.repeat(units, RESULT_COUNT), RESULT_COUNT * np.array(next_steps)


class _SteppedStaker:
    """Plays a ladder or a named plan, by looking up each trip's position in the plan's `_step_tables`."""

    def __init__(self, plan: SteppedPlan, unit: int, trips: int, hands: int) -> None:
        units, self._next_positions = _step_tables(plan, hands)
        self._stakes = units * unit
        self._positions = np.zeros(trips, np.int64)

    def wanted_stakes(self, bankrolls: Ints) -> Ints:
        return look_up(self._stakes, self._positions)

    def after_hand(self, results: Ints, payout_rows: Ints) -> None:
        self._positions += results
        self._positions = look_up(self._next_positions, self._positions)

    def keep_trips(self, trips: Ints) -> None:
        self._positions = self._positions[trips]


class _LabouchereStaker:
    """Holds each trip's list in a column of `_lists`, which has room for a loss on every hand.

    `_first` and `_last` are the ends of each list, as indices into the flattened array. Adding `_width` to
    one moves it down a row.
    """

    def __init__(self, plan: Labouchere, unit: int, trips: int, hands: int) -> None:
        self._starting_column = np.array(plan.numbers)[:, None]
        self._unit = unit
        self._width = trips
        self._lists = np.empty((hands + len(plan.numbers) + 1, trips), np.int32)
        self._first = np.arange(trips)
        self._last = np.arange(trips)
        self._units_bet = np.zeros(trips, np.int64)
        self._restart(np.arange(trips))

    def _restart(self, trips: Ints) -> None:
        """Give these trips the plan's starting list."""
        columns = self._first[trips] % self._width
        length = len(self._starting_column)
        self._lists[:length, columns] = self._starting_column
        self._first[trips] = columns
        self._last[trips] = columns + (length - 1) * self._width

    def wanted_stakes(self, bankrolls: Ints) -> Ints:
        # The last number is added only where it is not also the first.
        has_two_ends = self._first != self._last
        sums = self._lists.take(self._first) + self._lists.take(self._last) * has_two_ends
        self._units_bet = np.minimum(sums, STAKE_CEILING).astype(np.int64)
        stakes: Ints = self._units_bet * self._unit
        return stakes

    def after_hand(self, results: Ints, payout_rows: Ints) -> None:
        # The bet is written past the end of every list, but only a loss moves the end down over it.
        self._lists.ravel()[self._last + self._width] = self._units_bet
        # The end moves down a row after a loss, and up a row after a win.
        self._last += (PUSH - results) * self._width
        # A win also crosses out the first number.
        self._first += (results == WIN) * self._width
        self._restart(np.flatnonzero(self._first > self._last))

    def keep_trips(self, trips: Ints) -> None:
        self._first = self._first[trips]
        self._last = self._last[trips]


class _OscarStaker:
    """Holds each trip's next bet, and the profit of its series, in whole units."""

    def __init__(self, unit: int, trips: int, whole_payouts: Ints) -> None:
        self._unit = unit
        self._whole_payouts = whole_payouts
        self._units = np.ones(trips, np.int64)
        self._profit = np.zeros(trips, np.int64)

    def wanted_stakes(self, bankrolls: Ints) -> Ints:
        return self._units * self._unit

    def after_hand(self, results: Ints, payout_rows: Ints) -> None:
        payouts = look_up(self._whole_payouts, payout_rows)
        # A series that gets ahead starts again with a profit of 0.
        self._profit = np.minimum(self._profit + self._units * payouts, 0)
        # A win adds one unit to the bet, up to what is needed to get one unit ahead.
        self._units = np.minimum(self._units + (payouts > 0), 1 - self._profit)

    def keep_trips(self, trips: Ints) -> None:
        self._units = self._units[trips]
        self._profit = self._profit[trips]


class PercentStaker:
    """Bets a percentage of the bankroll. `Bettors` raises that to the table's minimum."""

    def __init__(self, plan: PercentPlan) -> None:
        self._hundredths = hundredths(plan.percent)

    def wanted_stakes(self, bankrolls: Ints) -> Ints:
        return bankrolls * self._hundredths // (_HUNDREDTHS_OF_A_PERCENT * DOLLAR)

    def after_hand(self, results: Ints, payout_rows: Ints) -> None:
        """Do nothing, because the bankroll is all the state that this plan has."""

    def keep_trips(self, trips: Ints) -> None:
        """Do nothing, because this plan holds nothing for each trip."""


def staker_for(plan: StakingPlan, unit: int, trips: int, hands: int, whole_payouts: Ints) -> Staker:
    """Make a plan's twin. `unit` is in dollars, and `whole_payouts` is that column of the `PayoutTable`."""
    match plan:
        case SteppedPlan():
            return _SteppedStaker(plan, unit, trips, hands)
        case Labouchere():
            return _LabouchereStaker(plan, unit, trips, hands)
        case Oscar():
            return _OscarStaker(unit, trips, whole_payouts)
        case PercentPlan():
            return PercentStaker(plan)
