"""Each staking plan, across thousands of trips. Stakes are in dollars here, and bankrolls in cents."""

from functools import lru_cache
from typing import Protocol

import numpy as np

from baccarat_gui.analysis.classes import Ints
from baccarat_gui.analysis.dealer import looked_up
from baccarat_gui.analysis.pickers import PUSH, WIN, hundredths
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.systems.staking import STAKE_CEILING, Labouchere, Oscar, Percent, Plan, SteppedPlan


class Staker(Protocol):
    def wanted(self, bankrolls: Ints) -> Ints: ...
    def after(self, results: Ints, classes: Ints) -> None: ...
    def keep(self, trips: Ints) -> None: ...


@lru_cache(maxsize=16)
def _tabulated(plan: SteppedPlan, rounds: int) -> tuple[Ints, Ints]:
    """A step is kept as three times its number, so that adding a result indexes the moves."""
    steps = [plan.step(number) for number in range(max(plan.reached(rounds)) + 1)]
    moves = [(step.on_loss, number, step.on_win) for number, step in enumerate(steps)]
    return np.repeat([step.units for step in steps], 3), 3 * np.ravel(moves)


class _Stepping:
    def __init__(self, plan: SteppedPlan, unit: int, trips: int, rounds: int) -> None:
        units, self._moves = _tabulated(plan, rounds)
        self._stakes, self._steps = units * unit, np.zeros(trips, np.int64)

    def wanted(self, bankrolls: Ints) -> Ints:
        return looked_up(self._stakes, self._steps)

    def after(self, results: Ints, classes: Ints) -> None:
        self._steps += results
        self._steps = looked_up(self._moves, self._steps)

    def keep(self, trips: Ints) -> None:
        self._steps = self._steps[trips]


class _Cancelling:
    """Labouchere. Each trip's list runs down a column of `_lists`, from `_first` to `_last`."""

    def __init__(self, plan: Labouchere, unit: int, trips: int, rounds: int) -> None:
        self._numbers, self._unit, self._width = np.array(plan.numbers)[:, None], unit, trips
        self._lists = np.empty((rounds + len(plan.numbers) + 1, trips), np.int32)
        self._first, self._last = np.arange(trips), np.arange(trips)
        self._restart(np.arange(trips))
        self._units = self._first

    def _restart(self, trips: Ints) -> None:
        columns, length = self._first[trips] % self._width, len(self._numbers)
        self._lists[:length, columns] = self._numbers
        self._first[trips], self._last[trips] = columns, columns + (length - 1) * self._width

    def wanted(self, bankrolls: Ints) -> Ints:
        ends = self._lists.take(self._first) + self._lists.take(self._last) * (self._first != self._last)
        self._units = np.minimum(ends, STAKE_CEILING).astype(np.int64)
        stakes: Ints = self._units * self._unit
        return stakes

    def after(self, results: Ints, classes: Ints) -> None:
        # Written past the end of every list; only a loss moves the end over it.
        self._lists.ravel()[self._last + self._width] = self._units
        self._last += (PUSH - results) * self._width
        self._first += (results == WIN) * self._width
        self._restart(np.flatnonzero(self._first > self._last))

    def keep(self, trips: Ints) -> None:
        self._first, self._last = self._first[trips], self._last[trips]


class _Grinding:
    def __init__(self, unit: int, trips: int, whole_pays: Ints) -> None:
        self._unit, self._whole_pays = unit, whole_pays
        self._units, self._ahead = np.ones(trips, np.int64), np.zeros(trips, np.int64)

    def wanted(self, bankrolls: Ints) -> Ints:
        return self._units * self._unit

    def after(self, results: Ints, classes: Ints) -> None:
        paid = looked_up(self._whole_pays, classes)
        self._ahead = np.minimum(self._ahead + self._units * paid, 1)
        self._ahead *= self._ahead < 1
        self._units = np.minimum(self._units + (paid > 0), 1 - self._ahead)

    def keep(self, trips: Ints) -> None:
        self._units, self._ahead = self._units[trips], self._ahead[trips]


class PercentStaker:
    """A share of the bankroll, which its bettor then raises to the minimum."""

    def __init__(self, plan: Percent) -> None:
        self._share = hundredths(plan.percent)

    def wanted(self, bankrolls: Ints) -> Ints:
        return bankrolls * self._share // (100 * 100 * DOLLAR)

    def after(self, results: Ints, classes: Ints) -> None:
        """The bankroll is all the state that it has."""

    def keep(self, trips: Ints) -> None:
        pass


def staker_for(plan: Plan, unit: int, trips: int, rounds: int, whole_pays: Ints) -> Staker:
    """`whole_pays` are each class's net result, rounded up."""
    match plan:
        case Labouchere():
            return _Cancelling(plan, unit, trips, rounds)
        case Oscar():
            return _Grinding(unit, trips, whole_pays)
        case Percent():
            return PercentStaker(plan)
        case _:
            return _Stepping(plan, unit, trips, rounds)
