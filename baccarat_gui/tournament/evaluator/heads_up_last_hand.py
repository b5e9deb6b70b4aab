"""Perfect play of the last hand between two seats, worked out for many positions at once.

An array of stacks has one item for each position. An array of stacks after a hand has one more axis in
front, with one row for each of the format's `results`.
"""

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.results import SIDES

Chips = NDArray[np.int64]
Chances = NDArray[np.float64]


def max_stakes(format: TournamentFormat, stacks: Chips) -> Chips:
    """Return `format.max_stake` of each stack."""
    affordable = stacks // format.bet_step * format.bet_step
    return np.minimum(affordable, format.max_bet) if format.max_bet else affordable


def stacks_after(format: TournamentFormat, stacks: Chips, side: Side, stakes: Chips) -> Chips:
    """Return the stacks after each result, with each bet paid as `TournamentBet.net` pays it."""
    payouts = [result.payout(side) for result in format.results]
    return np.array([stacks + stakes * payout.numerator // payout.denominator for payout in payouts])


def share_of_the_place(stacks: Chips, other_stacks: Chips) -> Chances:
    """Return 1 where a stack is the larger, 0 where it is the smaller, and a half where they are level."""
    shares: Chances = 0.5 * (np.sign(stacks - other_stacks) + 1)
    return shares


def overall_chances(format: TournamentFormat, chances_by_result: Chances) -> Chances:
    """Return the chances before a hand, given a row of chances after each of its results."""
    weights = [float(result.chance) for result in format.results]
    chances: Chances = np.einsum("r,r...->...", weights, chances_by_result)
    return chances


def chances_betting_last(format: TournamentFormat, stacks: Chips, others_after: Chips) -> Chances:
    """Return the chance with the best bet, given what the other seat will have after each result."""
    chances = []
    for side in SIDES:
        stakes = _stakes_worth_trying(format, stacks, side, others_after)
        after = stacks_after(format, stacks, side, stakes)
        chances.append(overall_chances(format, share_of_the_place(after, others_after[:, np.newaxis])))
    best: Chances = np.concatenate(chances).max(axis=0)
    return best


def chances_betting_first(format: TournamentFormat, stacks: Chips, other_stacks: Chips) -> Chances:
    """Return the chance with the best bet, if the other seat then makes the best reply."""
    # The stacks alone decide if a seat is below the minimum, because the hand is not played. They also
    # decide if the other seat is ahead, because it stays ahead by copying the bet.
    chances = share_of_the_place(stacks, other_stacks)
    undecided = (stacks >= other_stacks) & (other_stacks >= format.min_bet)
    # Many of the positions are the same, so each is worked out once. A complex number holds two stacks.
    pairs, pair_of_position = np.unique(stacks[undecided] + 1j * other_stacks[undecided], return_inverse=True)
    by_pair = _chances_of_the_leader(format, pairs.real.astype(np.int64), pairs.imag.astype(np.int64))
    chances[undecided] = by_pair[pair_of_position]
    return chances


def _chances_of_the_leader(format: TournamentFormat, stacks: Chips, other_stacks: Chips) -> Chances:
    """Return the chance of a seat that bets first and is not behind.

    If its bet wins, it can be caught only by a larger bet on the same side. So it either bets the minimum,
    or just enough to match or beat the largest such bet.
    """
    largest_replies = max_stakes(format, other_stacks)
    after_each_bet = []
    for side in SIDES:
        most_for_the_other = stacks_after(format, other_stacks, side, largest_replies)
        stakes = _stakes_worth_trying(format, stacks, side, most_for_the_other)
        after_each_bet.append(stacks_after(format, stacks, side, stakes))
    chances_of_the_other = chances_betting_last(format, other_stacks, np.concatenate(after_each_bet, axis=1))
    best: Chances = 1 - chances_of_the_other.min(axis=0)
    return best


def _stakes_worth_trying(format: TournamentFormat, stacks: Chips, side: Side, targets: Chips) -> Chips:
    """Return a row for the minimum, and rows for the smallest stakes whose win equals or passes a target.

    `targets` has a row for each result. A stake that is not allowed is replaced by the nearest that is.
    """
    steps = [np.zeros_like(targets[0])]
    for result, target in zip(format.results, targets, strict=True):
        payout = result.payout(side)
        if payout <= 0:
            continue
        for chips_to_win in (target - stacks, target - stacks + 1):
            # Dividing the negative rounds up.
            steps.append(-(chips_to_win * -payout.denominator // (payout.numerator * format.bet_step)))
    stakes = np.maximum(np.array(steps) * format.bet_step, format.min_bet)
    allowed: Chips = np.minimum(stakes, max_stakes(format, stacks))
    return allowed
