"""The few dozen bets that an Expert compares."""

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
    """Return the bets in the open, in secret, or both ways.

    A seat with a secret bet for every hand that is left has no reason to bet in the open. One with nearly
    as many has a choice. Any other saves its secret bets.
    """
    open_hands = positions.hands_left - positions.secrets_left[:, positions.viewer]
    must_hide = positions.can_hide_a_bet & (open_hands <= 0)
    may_hide = positions.can_hide_a_bet & (open_hands <= _OPEN_HANDS_AFTER_A_SECRET)
    if np.array_equal(may_hide, must_hide):
        return bets.made_secret(must_hide)
    return BetArrays.joined([bets.made_secret(must_hide), bets.made_secret(may_hide)])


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
