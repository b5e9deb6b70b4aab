"""What a person can ask of the table.

A part of the table only sends an intent. The mode decides what it means, so the same click can add a chip
in an ordinary game and choose a side in a tournament.
"""

from collections.abc import Callable
from dataclasses import dataclass

from baccarat_gui.game.game_flow import GameAction


@dataclass(frozen=True)
class PressSpot:
    """A betting area was clicked, or a chip was dropped on it."""

    bet: str


@dataclass(frozen=True)
class TakeBack:
    """A betting area was right-clicked, to take a chip off it."""

    bet: str


@dataclass(frozen=True)
class ChooseChip:
    """A chip in the rack was selected."""

    place: int  # in the rack, counted from 0


@dataclass(frozen=True)
class ChooseAmount:
    """An amount was typed or picked up, to bet with in place of the selected chip."""

    cents: int


@dataclass(frozen=True)
class MoveStake:
    """A stack was dragged from one betting area to another."""

    source: str
    target: str


@dataclass(frozen=True)
class ChooseSeat:
    """A person's name plate was clicked, to bet for that seat."""

    seat: int


@dataclass(frozen=True)
class StepSeat:
    """The next or the previous person's seat was asked for."""

    by: int  # 1 for the next, and -1 for the previous


@dataclass(frozen=True)
class ChooseCard:
    """One of the face-down cards was picked up, to be squeezed first."""

    place: int  # in the hand that is being squeezed, counted from 0


@dataclass(frozen=True)
class MoveCut:
    """The cutting card was moved along the pack."""

    share: float  # from 0 to 1


@dataclass(frozen=True)
class Proceed:
    """The main button was pressed, whatever it says at the moment."""


@dataclass(frozen=True)
class StopAfterThisHand:
    """A run of repeated hands is to end with the hand that is under way."""


Intent = (
    GameAction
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
    | StopAfterThisHand
)
# A mode is the function that is given every intent.
Mode = Callable[[Intent], None]

# The action of each of the console's small buttons, by its command's name in the registry.
CONSOLE_BUTTON_ACTIONS = {
    "undo": GameAction.UNDO,
    "clear": GameAction.CLEAR,
    "rebet": GameAction.REBET,
    "double": GameAction.DOUBLE,
    "free": GameAction.FREE_HAND,
}
