"""The staking plans. A plan is the part of a betting system that says how much to bet.

Most plans count in units. A unit is the bet size that the person chooses when they test the system.
A plan never changes: its progress is a separate state, which moves only when a bet wins or loses.
Each plan has a twin in `analysis/stakers.py`, which applies the same rule to thousands of trips at once.
"""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.i18n import tr
from baccarat_gui.systems.pick_fields import decimal_problems

State = TypeVar("State")

MAX_STEPS = 100  # of a ladder, or of a Labouchere list
MAX_UNITS = 1_000_000  # in one of those steps
# In units, and far above any table's maximum. A growing bet stops here, so that it cannot overflow.
STAKE_CEILING = 2**29
_MAX_DOUBLINGS = STAKE_CEILING.bit_length() - 1


class StakingAmounts(NamedTuple):
    """The amounts from which a plan works out its next bet, in cents."""

    unit: int
    bankroll: int
    minimum: int  # the table's minimum for the bet


class StakingRule(Struct, Generic[State], frozen=True):
    """What every staking plan can do. `State` is the type in which a plan holds its progress."""

    @property
    @abstractmethod
    def start(self) -> State:
        """The state before the first bet."""

    @abstractmethod
    def wanted_stake(self, state: State, amounts: StakingAmounts) -> int:
        """Return the next bet in cents, before any limit reduces it. 0 is a bet on paper, with no money."""

    @abstractmethod
    def state_after(self, state: State, payout: Fraction) -> State:
        """Return the state after a bet. `payout` is the net result of a bet of 1, and is never 0."""

    def problems(self) -> Iterable[tuple[str, str]]:
        """Give the file key and a message for each value that breaks its limits."""
        return ()


class LadderStep(NamedTuple):
    """A bet size, and the steps that a win and a loss lead to. Steps are numbered from 0."""

    units: int
    on_win: int
    on_loss: int


class SteppedPlan(StakingRule[int], frozen=True):
    """A plan that moves between numbered steps. Its state is the number of the current step."""

    @property
    def start(self) -> int:
        return 0

    @abstractmethod
    def step(self, number: int) -> LadderStep:
        """Return the step with this number."""

    def wanted_stake(self, state: int, amounts: StakingAmounts) -> int:
        return self.step(state).units * amounts.unit

    def state_after(self, state: int, payout: Fraction) -> int:
        step = self.step(state)
        return step.on_win if payout > 0 else step.on_loss

    def steps_within(self, bets: int) -> set[int]:
        """Return the number of every step that the plan can reach in this many bets or fewer."""
        reached = {0}
        newest = {0}
        for _ in range(bets):
            following: set[int] = set()
            for number in newest:
                step = self.step(number)
                following.update((step.on_win, step.on_loss))
            newest = following - reached
            if not newest:
                break
            reached |= newest
        return reached


class Ladder(SteppedPlan, frozen=True):
    """A plan whose steps are all listed."""

    steps: tuple[LadderStep, ...]

    def step(self, number: int) -> LadderStep:
        return self.steps[number]

    @property
    def unreached_steps(self) -> list[int]:
        """The numbers of the steps that no run of wins and losses leads to."""
        reached = self.steps_within(len(self.steps))
        return [number for number in range(len(self.steps)) if number not in reached]

    def problems(self) -> Iterator[tuple[str, str]]:
        if message := self._first_problem():
            yield "steps", message

    def _first_problem(self) -> str | None:
        """Return only the first message, because the later checks rely on the earlier ones."""
        if not 1 <= len(self.steps) <= MAX_STEPS:
            return _length_message()
        if not all(0 <= step.units <= MAX_UNITS for step in self.steps):
            return _units_message(minimum=0)
        numbers = range(len(self.steps))
        for number, step in enumerate(self.steps):
            if step.on_win not in numbers or step.on_loss not in numbers:
                return tr("Step {step} leads to a step that does not exist", step=number + 1)
        if self.unreached_steps:
            return tr("No other step leads to step {step}", step=self.unreached_steps[0] + 1)
        if not any(step.units for step in self.steps):
            return tr("Every bet size is 0, so this system would never bet")
        return None


def _length_message() -> str:
    return tr("Enter 1 to {most} bet sizes", most=MAX_STEPS)


def _units_message(minimum: int) -> str:
    return tr("Each bet size must be {least} to {most} units", least=minimum, most=f"{MAX_UNITS:,}")


class Progression(NamedTuple):
    """A ladder as people describe it: a list of bet sizes, and how to move along the list."""

    units: tuple[int, ...]
    on_wins: bool = False  # whether it moves up the list after a win, or else after a loss
    steps_back: int | None = None  # how far the other result moves it down; None is back to the start
    stays_at_end: bool = False  # whether it repeats the last bet, or else starts again

    @property
    def ladder(self) -> Ladder:
        """The same plan, with the moves from every step written out."""
        last = len(self.units) - 1
        after_last = last if self.stays_at_end else 0
        steps = []
        for number, units in enumerate(self.units):
            up = number + 1 if number < last else after_last
            down = 0 if self.steps_back is None else max(0, number - self.steps_back)
            if self.on_wins:
                steps.append(LadderStep(units, on_win=up, on_loss=down))
            else:
                steps.append(LadderStep(units, on_win=down, on_loss=up))
        return Ladder(tuple(steps))

    @classmethod
    def from_ladder(cls, ladder: Ladder) -> "Progression | None":
        """Return the progression that gives this ladder, or None if the builder offers none that does."""
        units = tuple(step.units for step in ladder.steps)
        for on_wins, steps_back, stays_at_end in product((False, True), (None, 0, 1, 2), (False, True)):
            progression = cls(units, on_wins, steps_back, stays_at_end)
            if progression.ladder == ladder:
                return progression
        return None


def _martingale_step(number: int) -> LadderStep:
    return LadderStep(units=2**number, on_win=0, on_loss=min(number + 1, _MAX_DOUBLINGS))


def _dalembert_step(number: int) -> LadderStep:
    return LadderStep(units=number + 1, on_win=max(0, number - 1), on_loss=number + 1)


@cache
def _fibonacci_units() -> list[int]:
    """Return 1, 1, 2, 3, 5 and so on, ending at the ceiling."""
    units = [1, 1]
    while units[-1] < STAKE_CEILING:
        units.append(min(units[-1] + units[-2], STAKE_CEILING))
    return units


def _fibonacci_step(number: int) -> LadderStep:
    sequence = _fibonacci_units()
    units = sequence[min(number, len(sequence) - 1)]
    return LadderStep(units, on_win=max(0, number - 2), on_loss=number + 1)


_STEP_FUNCTIONS: dict[str, Callable[[int], LadderStep]] = {
    "flat": Progression((1,)).ladder.step,
    "martingale": _martingale_step,
    "paroli": Progression((1, 2, 4), on_wins=True).ladder.step,
    "dalembert": _dalembert_step,
    "fibonacci": _fibonacci_step,
    "1-3-2-6": Progression((1, 3, 2, 6), on_wins=True).ladder.step,
}


class NamedPlan(SteppedPlan, frozen=True):
    """A well-known plan whose steps follow from its name. Some have no last step, so they are not ladders."""

    name: str

    def step(self, number: int) -> LadderStep:
        return _STEP_FUNCTIONS[self.name](number)


class Labouchere(StakingRule[tuple[int, ...]], frozen=True):
    """Bet the sum of the first and last numbers in a list. Its state is what is left of the list.

    A win crosses both numbers out, and a loss adds the bet to the end. An empty list starts again.
    """

    numbers: tuple[int, ...] = (1, 2, 3, 4)

    @property
    def start(self) -> tuple[int, ...]:
        return self.numbers

    @staticmethod
    def _units(state: tuple[int, ...]) -> int:
        if len(state) == 1:
            return state[0]
        return min(state[0] + state[-1], STAKE_CEILING)

    def wanted_stake(self, state: tuple[int, ...], amounts: StakingAmounts) -> int:
        return self._units(state) * amounts.unit

    def state_after(self, state: tuple[int, ...], payout: Fraction) -> tuple[int, ...]:
        if payout < 0:
            return (*state, self._units(state))
        remaining = state[1:-1]
        return remaining or self.numbers

    def problems(self) -> Iterator[tuple[str, str]]:
        if not 1 <= len(self.numbers) <= MAX_STEPS:
            yield "list", _length_message()
        if not all(1 <= units <= MAX_UNITS for units in self.numbers):
            yield "list", _units_message(minimum=1)


class OscarSeries(NamedTuple):
    """The progress of Oscar's Grind since it last started again.

    Both numbers are whole units, as the plan's players count them, so commission does not prolong a series.
    """

    units: int  # the next bet
    profit: int  # never above 0, because the series ends at 1


class Oscar(StakingRule[OscarSeries], frozen=True):
    """Oscar's Grind: bet one unit more after a win, but no more than is needed to get one unit ahead."""

    @property
    def start(self) -> OscarSeries:
        return OscarSeries(units=1, profit=0)

    def wanted_stake(self, state: OscarSeries, amounts: StakingAmounts) -> int:
        return state.units * amounts.unit

    def state_after(self, state: OscarSeries, payout: Fraction) -> OscarSeries:
        profit = state.profit + state.units * math.ceil(payout)
        if profit >= 1:
            return self.start
        units = state.units + 1 if payout > 0 else state.units
        units_needed = 1 - profit
        return OscarSeries(min(units, units_needed), profit)


class PercentPlan(StakingRule[None], frozen=True):
    """Bet a percentage of the bankroll, rounded down to a whole amount, but at least the table's minimum."""

    percent: Fraction

    @property
    def start(self) -> None:
        return None

    def wanted_stake(self, state: None, amounts: StakingAmounts) -> int:
        whole_dollars = amounts.bankroll * self.percent // (100 * DOLLAR)
        return max(whole_dollars * DOLLAR, amounts.minimum)

    def state_after(self, state: None, payout: Fraction) -> None:
        return None

    def problems(self) -> Iterator[tuple[str, str]]:
        if not 0 < self.percent <= 100:
            yield "percent", tr("Enter a percentage above 0 and no more than 100")
        for message in decimal_problems([self.percent]):
            yield "percent", message


StakingPlan = NamedPlan | Ladder | Labouchere | Oscar | PercentPlan
# The plans that need nothing but a name, by that name in a system file.
PLANS: dict[str, StakingPlan] = {
    **{name: NamedPlan(name) for name in _STEP_FUNCTIONS},
    "labouchere": Labouchere(),
    "oscar": Oscar(),
}
