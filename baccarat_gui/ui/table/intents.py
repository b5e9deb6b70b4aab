"""What a person can ask of the table.

A part of the table only sends an intent. The mode decides what it means, so the same click can add a chip
in an ordinary game and choose a side in a tournament.
"""

from collections.abc import Callable

from msgspec import Struct

from baccarat_gui.game.game_flow import GameAction


class PressSpot(Struct, frozen=True):
    """A betting area was clicked, or a chip was dropped on it."""

    bet: str


class TakeBack(Struct, frozen=True):
    """A betting area was right-clicked, to take a chip off it."""

    bet: str


class ChooseChip(Struct, frozen=True):
    """A chip in the rack was selected."""

    place: int  # in the rack, counted from 0


class ChooseAmount(Struct, frozen=True):
    """An amount was typed or picked up, to bet with in place of the selected chip."""

    cents: int


class MoveStake(Struct, frozen=True):
    """A stack was dragged from one betting area to another."""

    source: str
    target: str


class ChooseSeat(Struct, frozen=True):
    """A person's name plate was clicked, to bet for that seat."""

    seat: int


class StepSeat(Struct, frozen=True):
    """The next or the previous person's seat was asked for."""

    by: int  # 1 for the next, and -1 for the previous


class ChooseCard(Struct, frozen=True):
    """One of the face-down cards was picked up, to be squeezed first."""

    place: int  # in the hand that is being squeezed, counted from 0


class MoveCut(Struct, frozen=True):
    """The cutting card was moved along the pack."""

    share: float  # from 0 to 1


class Proceed(Struct, frozen=True):
    """The main button was pressed, whatever it says at the moment."""


class StopAfterThisHand(Struct, frozen=True):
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
