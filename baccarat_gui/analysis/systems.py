"""Betting systems, as data. Stakes are in units, and a push leaves a system where it was."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from baccarat_gui.i18n import tr, translatable

# Far above any table's maximum. A growing stake stops counting here, so that it cannot overflow.
MOST_UNITS = 2**29
MAX_STEPS = 30
MAX_STREAK = 20
LABOUCHERE_LIST = (1, 2, 3, 4)


class Backing(StrEnum):
    FIXED = "fixed"
    FOLLOW = "follow"
    OPPOSE = "oppose"


class Step(NamedTuple):
    """A rung of a ladder: its stake, and the rungs (from 0) that a win and a loss lead to."""

    units: int
    on_win: int
    on_loss: int


Ladder = tuple[Step, ...]


@dataclass(frozen=True)
class System:
    name: str
    staking: str = "ladder"  # or a key of STANDARD
    ladder: Ladder = (Step(1, 0, 0),)
    backing: Backing = Backing.FIXED
    bet: str = "banker"  # if the backing is fixed
    streak: int = 1  # otherwise: how long a streak it waits for
    stop_win: int = 0  # cents, or 0 for none
    stop_loss: int = 0

    @property
    def title(self) -> str:
        return self.name if self.staking == "ladder" else tr(self.name)

    @property
    def bets(self) -> tuple[str, ...]:
        return (self.bet,) if self.backing is Backing.FIXED else ("player", "banker")

    def steps(self, rounds: int) -> Ladder:
        """Its ladder, with enough rungs for so many rounds. Labouchere and Oscar's Grind have none."""
        return self.ladder if self.staking == "ladder" else _LADDERS[self.staking](rounds)

    def check(self) -> None:
        if not self.name:
            raise ValueError(tr("Give the system a name"))
        for rung, step in enumerate(self.ladder, 1):
            if max(step.on_win, step.on_loss) >= len(self.ladder):
                raise ValueError(tr("Step {step} leads to a step that does not exist", step=rung))

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "System":
        system = cls(**json.loads(text))
        return replace(
            system, ladder=tuple(Step(*step) for step in system.ladder), backing=Backing(system.backing)
        )


def _climbing(units: list[int], back: int) -> Ladder:
    """One rung up after a loss, and `back` rungs down after a win."""
    return tuple(
        Step(stake, max(0, rung - back), min(rung + 1, len(units) - 1)) for rung, stake in enumerate(units)
    )


def _on_wins(*units: int) -> Ladder:
    return tuple(Step(stake, (rung + 1) % len(units), 0) for rung, stake in enumerate(units))


def _fibonacci(rounds: int) -> Ladder:
    units = [1, 1]
    while len(units) <= rounds:
        units.append(min(units[-1] + units[-2], MOST_UNITS))
    return _climbing(units, 2)


_LADDERS: dict[str, Callable[[int], Ladder]] = {
    "flat": lambda _: _on_wins(1),
    "martingale": lambda _: _climbing([2**rung for rung in range(MOST_UNITS.bit_length())], MOST_UNITS),
    "paroli": lambda _: _on_wins(1, 2, 4),
    "dalembert": lambda rounds: _climbing(list(range(1, rounds + 2)), 1),
    "fibonacci": _fibonacci,
    "1-3-2-6": lambda _: _on_wins(1, 3, 2, 6),
}

# Each system's name and description.
STANDARD = {
    "flat": (translatable("Flat"), translatable("Always one unit.")),
    "martingale": (
        translatable("Martingale"),
        translatable("Double after a loss; back to one unit after a win."),
    ),
    "paroli": (
        translatable("Paroli"),
        translatable("Double after a win; back to one unit after a loss or the third win."),
    ),
    "dalembert": (
        translatable("D'Alembert"),
        translatable("One unit more after a loss, one less after a win, never under one."),
    ),
    "fibonacci": (
        translatable("Fibonacci"),
        translatable("Along 1, 1, 2, 3, 5…: one step on after a loss, two back after a win."),
    ),
    "labouchere": (
        translatable("Labouchere"),
        translatable("From the list 1, 2, 3, 4, stake first plus last. A win strikes both; a loss adds it."),
    ),
    "oscar": (
        translatable("Oscar's Grind"),
        translatable("One unit more after a win, but never more than would put the series one unit ahead."),
    ),
    "1-3-2-6": (
        translatable("1-3-2-6"),
        translatable("Up that ladder on wins; back to the start after a loss or the fourth win."),
    ),
}


def standard(staking: str, bet: str = "banker") -> System:
    return System(STANDARD[staking][0], staking, bet=bet)
