"""The ideas that can explain a bet, each with the claim that has to hold before it is offered."""

from enum import Enum, auto
from typing import NamedTuple

from baccarat_gui.tournament.evaluator.judge import JudgedBet
from baccarat_gui.tournament.results import PossibleResult


class Idea(Enum):
    """Something that can be true of a bet. Each comment is the claim, in the fields of a `Finding`."""

    # The stage is decided, or nearly so.
    NO_CHANCE = auto()  # No bet has any chance.
    ALREADY_SAFE = auto()  # Minimum bets finish above the cutoff, whatever happens.
    SAFE_WITHOUT_A_TIE = auto()  # The same, as long as no hand is a Tie.

    # The viewer is far behind `seat`, which has `theirs` before this hand. The bets that are down do not
    # change how many wins it takes to reach the cutoff.
    DOUBLING_FALLS_SHORT = auto()  # Winning every hand on Player or Banker does not pass it.
    MANY_ALL_INS_NEEDED = auto()  # It takes `number` all-in wins on Player or Banker to pass it.
    MANY_MAXIMUMS_NEEDED = auto()  # The same, where the maximum is less than all in.
    TIES_FALL_SHORT = auto()  # Winning every hand on Tie does not pass it either.
    TIE_NEEDED = auto()  # Only with a winning Tie bet can it be passed.
    SAVE_FOR_ALL_IN_TIE = auto()  # After small bets that all lose, an all-in Tie passes it.
    SAVE_FOR_MAXIMUM_TIE = auto()  # The same, where the maximum is less than all in.
    START_NOW = auto()  # This bet is the maximum, and one win is not enough.

    # What a win does. After `result`, the viewer has `yours`.
    SAME_SIDE = auto()  # `seat` is on the same side, and stays behind after every result.
    OPPOSITE_SIDE = auto()  # `seat` is on the other side, and falls behind with `theirs`.
    WIN_PASSES = auto()  # The known bet of `seat` leaves it behind with `theirs`.
    WIN_JUST_PASSES = auto()  # The same, and no smaller bet on this side would pass it.
    WIN_DRAWS_LEVEL = auto()  # The known bet of `seat`, at the cutoff, leaves it level.
    WIN_PASSES_PRESENT_STACK = auto()  # That is more than `theirs`, which `seat` has before its unknown bet.
    WIN_COVERS = auto()  # No bet can give `seat` as much.
    WIN_NARROWS_GAP = auto()  # The known bet of `seat`, at the cutoff, leaves it only `number` ahead.
    WIN_NEARS_PRESENT_STACK = auto()  # That is `number` short of what `seat` has before its unknown bet.
    WIN_WIDENS_LEAD = auto()  # The known bet of `seat`, at the cutoff, leaves it `number` behind.
    WIN_CLEARS_PRESENT_STACK = auto()  # That is `number` more than `seat` has before its unknown bet.
    MAXIMUM_PROTECTS_LEAD = auto()  # That is a new lead, and the maximum is a small part of a stack.

    # What a loss does. It leaves the viewer with `yours`.
    LOSS_STAYS_ABOVE = auto()  # That is above the cutoff, whatever the unknown bets are.
    LOSS_STAYS_ABOVE_PRESENT_STACK = auto()  # That is above the cutoff, unless an unknown bet wins.
    LOSS_LEAVES_ANOTHER_TRY = auto()  # One win from there passes the cutoff, with the bets that are down.
    RIVAL_FALLS = auto()  # After `result`, the known bet of `seat` drops it below that, to `theirs`.
    RIVAL_OVERTAKES = (
        auto()
    )  # After `result`, the known bet of `seat` takes the viewer's place with `theirs`.

    # Why to risk little. The bets that are down undo neither a lead nor the time to wait, except on a Tie.
    KEEP_LEAD = auto()  # The viewer is `number` ahead of the first seat below the cutoff.
    LEVEL = auto()  # The viewer is level at the cutoff, with `number` hands left.
    TIME_TO_WAIT = auto()  # The viewer is `number` behind `seat`, and one later win can pass its stack.
    HALF_STACK_COSTS = (
        auto()
    )  # Half the stack, `number`, on Player or Banker is at best the worse `other_bet`.
    MAXIMUM_COSTS = auto()  # The same, where `number` is the maximum.
    LITTLE_TO_CHOOSE = auto()  # The minimum on Player and on Banker are both about as good as this bet.
    EITHER_SIDE = auto()  # The same, where this bet is one of those two.

    # The extras.
    TIE_BESIDE_PASSES = auto()  # Only with it does a Tie put the viewer ahead of `seat`, whose bet is known.
    TIE_BESIDE_HELPS = auto()  # `other_bet`, which is the bet without it, does worse after a Tie.
    SECRET_GAINS = auto()  # A seat is still to bet, and `other_bet`, the same bet in the open, is worse.
    SECRET_GAINS_A_LITTLE = auto()  # The same, by less than a point.
    SECRET_IS_SPARE = auto()  # The viewer has a secret bet for every hand that is left.


class Finding(NamedTuple):
    """An idea that is true of a bet, with the figures that it mentions. `Idea` says what each one means."""

    idea: Idea
    seat: int | None = None  # An index into the `SeatView`.
    theirs: int = 0
    yours: int = 0
    number: int = 0
    result: PossibleResult | None = None
    other_bet: JudgedBet | None = None
