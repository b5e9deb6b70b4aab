"""What a person asks of the table. Its parts only say so; the mode decides what that means."""

from collections.abc import Callable
from dataclasses import dataclass

from baccarat_gui.core.outcome import Side
from baccarat_gui.game.flow import Action


@dataclass(frozen=True)
class PressSpot:
    bet: str


@dataclass(frozen=True)
class TakeBack:
    bet: str


@dataclass(frozen=True)
class ChooseChip:
    place: int  # in the rack


@dataclass(frozen=True)
class ChooseAmount:
    cents: int


@dataclass(frozen=True)
class MoveStake:
    source: str
    target: str


@dataclass(frozen=True)
class ChooseSeat:
    seat: int


@dataclass(frozen=True)
class StepSeat:
    by: int


@dataclass(frozen=True)
class ChooseCard:
    place: int  # in the hand that is being squeezed


@dataclass(frozen=True)
class MoveCut:
    share: float


@dataclass(frozen=True)
class Proceed:
    """The main button, whatever it says at the moment."""


@dataclass(frozen=True)
class StopAfterThisRound:
    pass


Intent = (
    Action
    | PressSpot
    | TakeBack
    | ChooseChip
    | ChooseAmount
    | MoveStake
    | ChooseSeat
    | StepSeat
    | ChooseCard
    | MoveCut
    | Proceed
    | StopAfterThisRound
)
Mode = Callable[[Intent], None]

BUTTONS = {
    "undo": Action.UNDO,
    "clear": Action.CLEAR,
    "rebet": Action.REBET,
    "double": Action.DOUBLE,
    "free": Action.FREE_HAND,
}
# By the name of the command in the registry.
SHORTCUTS: dict[str, Intent] = {
    **BUTTONS,
    **{f"chip-{place + 1}": ChooseChip(place) for place in range(6)},
    **{f"add-{side}": PressSpot(side.value) for side in Side},
    **{f"take-{side}": TakeBack(side.value) for side in Side},
    "next-seat": StepSeat(1),
    "previous-seat": StepSeat(-1),
}
