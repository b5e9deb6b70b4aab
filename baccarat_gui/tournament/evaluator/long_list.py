"""The thousands of bets that the coach compares, so that no bet which the person tries can be much better.

An estimate changes smoothly with the size of a bet, except where the bet just passes an opponent's stack. So
the list has a fine spread of sizes, and the sizes on both sides of every such point.
"""

import numpy as np

from baccarat_gui.tournament.evaluator.rivals import Rivals
from baccarat_gui.tournament.positions import (
    BANKER,
    PLAYER,
    TIE,
    BetArrays,
    TableArray,
    largest_stakes,
    payout_table,
)

# How many sizes are spread between the minimum and the largest. Two bets together get fewer each.
_SIZES_OF_ONE_BET = 400
_SIZES_OF_EACH_OF_TWO_BETS = 30


def long_list(rivals: Rivals) -> BetArrays:
    """Return legal bets for the viewer. `rivals` must describe a single table."""
    positions = rivals.positions
    parts = [
        BetArrays.on_side(side, _stakes(rivals, side, _SIZES_OF_ONE_BET)) for side in (BANKER, PLAYER, TIE)
    ]
    if positions.format.tie_beside:
        for tie_stake in _stakes(rivals, TIE, _SIZES_OF_EACH_OF_TWO_BETS)[0]:
            for side in (BANKER, PLAYER):
                stakes = _stakes(rivals, side, _SIZES_OF_EACH_OF_TWO_BETS, tie_beside=tie_stake)
                parts.append(BetArrays.on_side(side, stakes).with_tie_beside(tie_stake))
    open_bets = BetArrays.joined(parts)
    if not positions.can_hide_a_bet.any():
        return open_bets
    return BetArrays.joined([open_bets, open_bets.made_secret(positions.can_hide_a_bet)])


def _stakes(rivals: Rivals, side: int, size_count: int, tie_beside: float = 0) -> TableArray:
    """Return the different stakes to try on `side`, with the shape (1, stakes). There may be none."""
    positions = rivals.positions
    format = positions.format
    stack = positions.own_stack.item() - tie_beside
    largest = largest_stakes(format, np.array(stack))
    # Squaring puts the sizes closer together near the minimum.
    spread = format.min_bet + (largest - format.min_bet) * np.linspace(0, 1, size_count) ** 2
    steps = [np.round(spread / format.bet_step)]

    for result, payout in enumerate(payout_table(format)[:, side]):
        if payout == 0:
            continue
        prospects = [rivals.expected[result], rivals.reach[result], rivals.lowest[result]]
        # Falling below the minimum bet is a turning point too.
        turning_points = np.append(positions.without_viewer(np.array(prospects)), format.min_bet)
        nearest_steps = np.round((turning_points - stack) / payout / format.bet_step)
        steps += [nearest_steps - 1, nearest_steps, nearest_steps + 1]

    stakes = np.unique(np.concatenate(steps)) * format.bet_step
    allowed: TableArray = stakes[None, (stakes >= format.min_bet) & (stakes <= largest)]
    return allowed
