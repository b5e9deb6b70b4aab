"""How Casual and Solid opponents bet, worked out for many imagined tables at once.

A real opponent's bet is the case of one table. `forecast.py` uses thousands, to estimate a chance.

Every array here is a `TableArray`: its shape broadcasts to (results, candidates, tables). The last axis is
the imagined tables. The other two appear only in a forecast, which tries each result of the first hand with
each candidate bet. Chips are held as floats. A side or a result is held as its index in `SIDES`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.format import PAYOUTS, SIDES, TournamentFormat
from baccarat_gui.tournament.stage_state import CLOSING_HANDS, SMALL_BET_MINIMUMS

TableArray = NDArray[Any]

# Shape (winner, side): what one chip on that side gains when that winner wins.
_GAIN_PER_CHIP = np.array([[float(PAYOUTS[side, winner]) for side in SIDES] for winner in SIDES])
_BANKER = SIDES.index(Side.BANKER)
_PLAYER = SIDES.index(Side.PLAYER)
_TIE = SIDES.index(Side.TIE)
# In floats, 0.95 of a stake can fall just short of a whole number. This keeps it from being rounded down.
_ROUNDING_ALLOWANCE = 0.01

# A Casual opponent bets up to its stack divided by this.
_CASUAL_STACK_DIVISOR = 5

# The rest of the constants tune a Solid opponent.
# How often its early bets are on Player. The others are on Banker.
_EARLY_PLAYER_CHANCE = 0.3
# What it expects a bet that it cannot see to gain on average, as a share of that bettor's stack.
_UNSEEN_GAIN = 0.06
# The lead that it aims for with one hand to spare, as a share of the stack to beat.
_LEAD = 0.08
# A chip by which a win would miss its target matters this many times as much as a chip kept after a loss.
_SHORTFALL_WEIGHT = 9
# What it keeps after a loss counts only up to a margin, which is its stack divided by this.
_CUSHION_DIVISOR = 50
# Its choice of side is blurred by a random amount, whose range is its stack divided by this.
_BLUR_DIVISOR = 25
# How often it picks Player when both sides are equally good.
_EVEN_PLAYER_CHANCE = 0.4


class ImaginedBets(NamedTuple):
    """One seat's bet at each imagined table."""

    sides: TableArray  # Indices into `SIDES`.
    stakes: TableArray  # In chips.

    def gains(self, winner: int | TableArray) -> TableArray:
        """Return the chips that each bet gains, given one winner for all tables or an array of winners."""
        gained: TableArray = np.floor(_GAIN_PER_CHIP[winner, self.sides] * self.stakes + _ROUNDING_ALLOWANCE)
        return gained


class ImaginedTables(NamedTuple):
    """Many copies of one table, which differ in the random choices and results that they have had."""

    format: TournamentFormat
    places: int  # How many seats will advance.
    hands_left: int  # The hand that is being bet on is included.
    stacks: Sequence[TableArray]  # One array for each seat.
    rng: Generator
    size: int  # How many tables there are, which is the length of the last axis.

    def random(self) -> TableArray:
        """Draw a number from 0 to 1 for each table. The shape is (tables,)."""
        return self.rng.random(self.size)


def casual_bets(tables: ImaginedTables, seat: int) -> ImaginedBets:
    """Bet on Player or Banker at random, with any stake from the minimum to a fifth of the stack."""
    format = tables.format
    stack = tables.stacks[seat]
    largest_stake = stack / _CASUAL_STACK_DIVISOR
    possible_stakes = np.maximum(np.floor((largest_stake - format.min_bet) / format.bet_step), 0) + 1
    steps_above_minimum = np.floor(tables.random() * possible_stakes)
    wanted = format.min_bet + steps_above_minimum * format.bet_step
    # Banker and Player are the first two of `SIDES`.
    sides = tables.rng.integers(0, 2, tables.size)
    return ImaginedBets(sides, _allowed_stake(format, stack, wanted))


def solid_bets(tables: ImaginedTables, seat: int, seen: Sequence[ImaginedBets | None]) -> ImaginedBets:
    """Bet small until the closing hands, and then bet enough to be above the cutoff.

    `seen` has an item for each seat: its bet on this hand, or None if that is secret or still to come.
    """
    # Shape (tables,), from 0 to 1. A bolder opponent bets more.
    boldness = tables.random()
    if tables.hands_left > CLOSING_HANDS:
        return _early_bets(tables, seat, boldness)
    return _closing_bets(tables, seat, seen, boldness)


def _early_bets(tables: ImaginedTables, seat: int, boldness: TableArray) -> ImaginedBets:
    """Bet a small multiple of the minimum. Squaring the boldness makes the minimum itself the likeliest."""
    wanted = tables.format.min_bet * np.floor(1 + SMALL_BET_MINIMUMS * boldness**2)
    sides = np.where(tables.random() < _EARLY_PLAYER_CHANCE, _PLAYER, _BANKER)
    return ImaginedBets(sides, _allowed_stake(tables.format, tables.stacks[seat], wanted))


def _closing_bets(
    tables: ImaginedTables, seat: int, seen: Sequence[ImaginedBets | None], boldness: TableArray
) -> ImaginedBets:
    """Bet enough for a win to leave the seat above the cutoff, on the side where that costs least.

    The effect is that a leader copies the nearest chaser, and a chaser bets against the leader.
    """
    format = tables.format
    stack = tables.stacks[seat]
    # A stack whose bet cannot be seen is assumed to be multiplied by this.
    unseen_growth = 1 + 2 * _UNSEEN_GAIN * boldness
    banker_target = _target_stack(tables, seat, seen, unseen_growth, winner=_BANKER)
    player_target = _target_stack(tables, seat, seen, unseen_growth, winner=_PLAYER)
    banker_stake, banker_score = _stake_and_score(
        format, stack, _BANKER, target_if_won=banker_target, target_if_lost=player_target
    )
    player_stake, player_score = _stake_and_score(
        format, stack, _PLAYER, target_if_won=player_target, target_if_lost=banker_target
    )

    blur = (tables.random() - _EVEN_PLAYER_CHANCE) * stack / _BLUR_DIVISOR
    prefers_player = player_score > banker_score + blur
    # Banker's index is 0 and Player's is 1, so the mask converts to sides. That is quicker than np.where.
    sides = prefers_player.astype(int)
    stakes = np.where(prefers_player, player_stake, banker_stake)

    if tables.hands_left == 1:
        # A seat that is behind has nothing to save its chips for, so it bets all that it may. It bets on
        # Tie if even doubling that bet would not be enough.
        largest_stake = _allowed_stake(format, stack, stack)
        needed = np.minimum(banker_target, player_target) / unseen_growth
        stakes = np.where(stack < needed, largest_stake, stakes)
        sides = np.where(stack + largest_stake < needed, _TIE, sides)
    return ImaginedBets(sides, stakes)


def _target_stack(
    tables: ImaginedTables,
    seat: int,
    seen: Sequence[ImaginedBets | None],
    unseen_growth: TableArray,
    winner: int,
) -> TableArray:
    """Return the chips that `seat` wants to have if `winner` wins: the stack to beat, plus a lead."""
    other_stacks = []
    for other_seat, bets in enumerate(seen):
        if other_seat == seat:
            continue
        stack = tables.stacks[other_seat]
        if bets is None:
            other_stacks.append(stack * unseen_growth)
        else:
            other_stacks.append(stack + bets.gains(winner))
    # The more hands the others have in which to catch up, the larger the lead must be.
    lead_factor = 1 + _LEAD * (tables.hands_left - 1) ** 0.5
    target: TableArray = 1 + lead_factor * _nth_largest(other_stacks, tables.places)
    return target


def _stake_and_score(
    format: TournamentFormat,
    stack: TableArray,
    side: int,
    *,
    target_if_won: TableArray,
    target_if_lost: TableArray,
) -> tuple[TableArray, TableArray]:
    """Return the stake on `side` that aims at the target, and a score that is higher for a better bet."""
    wanted = (target_if_won - stack) / _GAIN_PER_CHIP[side, side]
    stake = _allowed_stake(format, stack, wanted)
    # This is negative if the seat cannot bet as much as it wants to, and 0 otherwise.
    shortfall = np.minimum(stake - wanted, 0)
    cushion_after_loss = np.minimum(stack - stake - target_if_lost, stack / _CUSHION_DIVISOR)
    return stake, shortfall * _SHORTFALL_WEIGHT + cushion_after_loss


def _allowed_stake(format: TournamentFormat, stack: TableArray, wanted: TableArray) -> TableArray:
    """Round `wanted` up to a whole step and keep it within the limits. A seat that is out stakes 0."""
    affordable = np.minimum(stack, format.max_bet or np.inf)
    largest = np.floor(affordable / format.bet_step) * format.bet_step
    rounded_up = np.ceil(wanted / format.bet_step) * format.bet_step
    stake = np.minimum(np.maximum(rounded_up, format.min_bet), largest)
    # Multiplying by the mask gives 0 wherever the seat cannot afford the minimum.
    allowed: TableArray = stake * (stack >= format.min_bet)
    return allowed


def _nth_largest(stacks: Sequence[TableArray], rank: int) -> TableArray:
    """Return the stack at each table that has this rank among `stacks`, where 1 is the largest.

    This is an insertion sort of the top few. It lets the arrays keep their different shapes.
    """
    largest_first: list[TableArray] = []
    for stack in stacks:
        displaced = stack
        for index, holder in enumerate(largest_first):
            largest_first[index] = np.maximum(holder, displaced)
            displaced = np.minimum(holder, displaced)
        if len(largest_first) < rank:
            largest_first.append(displaced)
    return largest_first[-1]
