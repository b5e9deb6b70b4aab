"""How much a system stakes. A plan's state moves only on a bet that won or lost."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from baccarat_gui.core.money import DOLLAR

S = TypeVar("S")
# Far above any table's maximum. A growing stake stops counting here, so that it cannot overflow.
STAKE_CEILING = 2**29
_DOUBLINGS = STAKE_CEILING.bit_length() - 1


class Purse(NamedTuple):
    """In cents."""

    unit: int
    bankroll: int
    minimum: int


class Staking(Generic[S]):
    @property
    def start(self) -> S:
        raise NotImplementedError

    def wanted(self, state: S, purse: Purse) -> int:
        """The stake before any cut. Nothing is a bet on paper."""
        raise NotImplementedError

    def after(self, state: S, paid: Fraction) -> S:
        """`paid` is the net result of a unit stake, and is never 0."""
        raise NotImplementedError


class Step(NamedTuple):
    """A stake, and the steps (from 0) that a win and a loss lead to."""

    units: int
    on_win: int
    on_loss: int


class SteppedPlan(Staking[int]):
    @property
    def start(self) -> int:
        return 0

    def step(self, number: int) -> Step:
        raise NotImplementedError

    def wanted(self, state: int, purse: Purse) -> int:
        return self.step(state).units * purse.unit

    def after(self, state: int, paid: Fraction) -> int:
        return self.step(state).on_win if paid > 0 else self.step(state).on_loss

    def reached(self, bets: int) -> set[int]:
        """The steps that so many bets can lead to."""
        found, newest = {0}, {0}
        for _ in range(bets):
            if not (newest := {to for number in newest for to in self.step(number)[1:]} - found):
                break
            found |= newest
        return found


@dataclass(frozen=True)
class Ladder(SteppedPlan):
    steps: tuple[Step, ...]

    def step(self, number: int) -> Step:
        return self.steps[number]

    @property
    def unreached(self) -> list[int]:
        return sorted(set(range(len(self.steps))) - self.reached(len(self.steps)))


class Progression(NamedTuple):
    """A ladder as people say it: a list of stakes, and how to move along it."""

    units: tuple[int, ...]
    on_wins: bool = False  # whether a win moves it on, or a loss
    back: int | None = None  # the steps that the other result goes back; None is to the start
    stays_at_end: bool = False

    @property
    def ladder(self) -> Ladder:
        last, steps = len(self.units) - 1, []
        for number, units in enumerate(self.units):
            on = number + 1 if number < last else last * self.stays_at_end
            back = 0 if self.back is None else max(0, number - self.back)
            steps.append(Step(units, on, back) if self.on_wins else Step(units, back, on))
        return Ladder(tuple(steps))

    @classmethod
    def of(cls, ladder: Ladder) -> "Progression | None":
        units, either = tuple(step.units for step in ladder.steps), (False, True)
        tried = (cls(units, *ways) for ways in product(either, (None, 0, 1, 2), either))
        return next((each for each in tried if each.ladder == ladder), None)


@cache
def _fibonacci() -> list[int]:
    units = [1, 1]
    while units[-1] < STAKE_CEILING:
        units.append(min(units[-1] + units[-2], STAKE_CEILING))
    return units


_NAMED_STEPS: dict[str, Callable[[int], Step]] = {
    "flat": Progression((1,)).ladder.step,
    "martingale": lambda number: Step(2**number, 0, min(number + 1, _DOUBLINGS)),
    "paroli": Progression((1, 2, 4), on_wins=True).ladder.step,
    "dalembert": lambda number: Step(number + 1, max(0, number - 1), number + 1),
    "fibonacci": lambda number: Step(
        _fibonacci()[min(number, len(_fibonacci()) - 1)], max(0, number - 2), number + 1
    ),
    "1-3-2-6": Progression((1, 3, 2, 6), on_wins=True).ladder.step,
}


@dataclass(frozen=True)
class NamedPlan(SteppedPlan):
    name: str

    def step(self, number: int) -> Step:
        return _NAMED_STEPS[self.name](number)


@dataclass(frozen=True)
class Labouchere(Staking[tuple[int, ...]]):
    numbers: tuple[int, ...] = (1, 2, 3, 4)

    @property
    def start(self) -> tuple[int, ...]:
        return self.numbers

    @staticmethod
    def _units(state: tuple[int, ...]) -> int:
        return min(state[0] + state[-1], STAKE_CEILING) if len(state) > 1 else state[0]

    def wanted(self, state: tuple[int, ...], purse: Purse) -> int:
        return self._units(state) * purse.unit

    def after(self, state: tuple[int, ...], paid: Fraction) -> tuple[int, ...]:
        return (*state, self._units(state)) if paid < 0 else state[1:-1] or self.numbers


@dataclass(frozen=True)
class Oscar(Staking[tuple[int, int]]):
    """Its state is the stake and how far the series is ahead.

    Both are whole units, as its players keep them, so commission does not prolong a series.
    """

    @property
    def start(self) -> tuple[int, int]:
        return 1, 0

    def wanted(self, state: tuple[int, int], purse: Purse) -> int:
        return state[0] * purse.unit

    def after(self, state: tuple[int, int], paid: Fraction) -> tuple[int, int]:
        units, ahead = state[0], state[1] + state[0] * math.ceil(paid)
        return self.start if ahead >= 1 else (min(units + (paid > 0), 1 - ahead), ahead)


@dataclass(frozen=True)
class Percent(Staking[None]):
    percent: Fraction

    @property
    def start(self) -> None:
        return None

    def wanted(self, state: None, purse: Purse) -> int:
        return max(purse.bankroll * self.percent // (100 * DOLLAR) * DOLLAR, purse.minimum)

    def after(self, state: None, paid: Fraction) -> None:
        return None


Plan = NamedPlan | Ladder | Labouchere | Oscar | Percent
# The plans that a name alone gives.
PLANS: dict[str, Plan] = {
    **{name: NamedPlan(name) for name in _NAMED_STEPS},
    "labouchere": Labouchere(),
    "oscar": Oscar(),
}
