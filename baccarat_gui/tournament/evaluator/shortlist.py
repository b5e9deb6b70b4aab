"""The few dozen bets that an Expert compares, and how the evaluator chooses between bets that are as good."""

import numpy as np

from baccarat_gui.tournament.evaluator.rivals import SLOT_TO_BEAT, Rivals
from baccarat_gui.tournament.positions import (
    BANKER,
    PLAYER,
    TIE,
    BetArrays,
    Positions,
    TableArray,
    largest_stakes,
    payout_table,
)

# Bet sizes, as shares of the largest that is allowed. A share of 0 is the minimum.
_SHARES = np.array([0, 0.06, 0.13, 0.22, 0.34, 0.5, 0.72, 1])
_TIE_SHARES = np.array([0, 0.1, 0.35, 1])
# With more hands left than this, single chips do not matter, so no bet is sized against an opponent's stack.
_HANDS_FOR_EXACT_SIZES = 3
_HANDS_FOR_TIE_BESIDE = 2
# A secret bet is considered when no more than this many hands would be left without one.
_OPEN_HANDS_AFTER_A_SECRET = 2
# The opponent to beat and its two neighbours.
_NEAREST_SLOTS = slice(SLOT_TO_BEAT - 1, SLOT_TO_BEAT + 2)

# A bet has to gain this much chance to be worth each of these complications.
_COST_OF_A_SECRET = 0.002
_COST_OF_A_TIE_BET = 0.0015
_COST_OF_AN_ODD_SIZE = 0.0005  # A size is odd if it is not a multiple of the minimum.
_COST_OF_THE_LARGEST_SIZE = 0.003  # A smaller size costs less, in proportion to its square root.


def complication_costs(positions: Positions, bets: BetArrays) -> TableArray:
    """Return a small amount to take off each bet's chance, so that the plainest of equal bets is chosen."""
    format = positions.format
    total = bets.stakes.sum(axis=0)
    largest = largest_stakes(format, positions.own_stack)
    is_odd = (total % format.min_bet != 0) & (total != largest)
    costs: TableArray = (
        _COST_OF_A_SECRET * bets.secret
        + _COST_OF_A_TIE_BET * (bets.stakes[TIE] > 0)
        + _COST_OF_AN_ODD_SIZE * is_odd
        + _COST_OF_THE_LARGEST_SIZE * np.sqrt((total - format.min_bet) / largest)
    )
    return costs


def shortlist(rivals: Rivals) -> BetArrays:
    """Return legal bets among which a very good one is likely to be. Some of them may be the same."""
    positions = rivals.positions
    tie_to_pass = _stakes_to_pass(rivals, TIE, rivals.expected)[:, 1, None]
    tie_stakes = np.hstack([_shares_of_the_largest(positions, _TIE_SHARES), tie_to_pass])
    parts = [_main_bets(rivals, tie_beside=0), BetArrays.on_side(TIE, positions.allowed_stake(tie_stakes))]

    if positions.format.tie_beside and positions.hands_left <= _HANDS_FOR_TIE_BESIDE:
        # This leaves room for a main bet. It is 0 for a stack that cannot afford two bets.
        tie_beside = positions.allowed_stake(tie_to_pass, already_bet=positions.format.min_bet)
        parts.append(_main_bets(rivals, tie_beside).with_tie_beside(tie_beside))

    return _with_secret_bets(positions, BetArrays.joined(parts))


def _with_secret_bets(positions: Positions, bets: BetArrays) -> BetArrays:
    """Make the bets secret where that costs nothing, and add secret copies where there is a choice."""
    has_later_bettor = positions.viewer < positions.seats_in[:, 0] - 1
    is_useful = positions.has_secret_bet & has_later_bettor
    open_hands = positions.hands_left - positions.secrets_left[:, positions.viewer]
    is_free = is_useful & (open_hands <= 0)
    is_worth_considering = is_useful & (open_hands <= _OPEN_HANDS_AFTER_A_SECRET)
    if np.array_equal(is_worth_considering, is_free):
        return bets.made_secret(is_free)
    return BetArrays.joined([bets.made_secret(is_free), bets.made_secret(is_worth_considering)])


def _main_bets(rivals: Rivals, tie_beside: TableArray | float) -> BetArrays:
    """Return bets on Banker and on Player, sized for a seat that also has `tie_beside` chips on Tie."""
    positions = rivals.positions
    parts = []
    for side, other_side in ((BANKER, PLAYER), (PLAYER, BANKER)):
        wanted = [_shares_of_the_largest(positions, _SHARES)]
        if positions.hands_left <= _HANDS_FOR_EXACT_SIZES:
            make_up_for_tie = tie_beside / payout_table(positions.format)[side, side]
            wanted.append(_stakes_to_pass(rivals, side, rivals.expected) + make_up_for_tie)
            wanted.append(_stakes_to_pass(rivals, side, rivals.highest)[:, 1:] + make_up_for_tie)
            wanted.append(_stakes_to_stay_ahead(rivals, other_side) - tie_beside)
        stakes = positions.allowed_stake(np.hstack(wanted), already_bet=tie_beside)
        parts.append(BetArrays.on_side(side, stakes))
    return BetArrays.joined(parts)


def _shares_of_the_largest(positions: Positions, shares: TableArray) -> TableArray:
    """Return these shares of the largest stake, each rounded up to a multiple of the minimum."""
    minimum = positions.format.min_bet
    stakes: TableArray = (
        np.ceil(shares * largest_stakes(positions.format, positions.own_stack) / minimum) * minimum
    )
    return stakes


def _nearest_stacks(rivals: Rivals, stacks: TableArray, result: int) -> TableArray:
    """Return the stacks of the three opponents nearest the cutoff after a result, as (tables, 3)."""
    return rivals.stacks_lined_up(stacks)[_NEAREST_SLOTS, result, :, 0].T


def _stakes_to_pass(rivals: Rivals, side: int, stacks: TableArray) -> TableArray:
    """Return the stakes on `side` whose win just passes each of the nearest opponents."""
    positions = rivals.positions
    chips_to_win = _nearest_stacks(rivals, stacks, side) + 1 - positions.own_stack
    stakes: TableArray = chips_to_win / payout_table(positions.format)[side, side]
    return stakes


def _stakes_to_stay_ahead(rivals: Rivals, losing_result: int) -> TableArray:
    """Return the largest stakes whose loss still leaves the seat ahead of each of the nearest opponents."""
    positions = rivals.positions
    step = positions.format.bet_step
    chips_to_spare = positions.own_stack - _nearest_stacks(rivals, rivals.expected, losing_result) - 1
    stakes: TableArray = np.floor(chips_to_spare / step) * step
    return stakes
