"""The last hand between two seats, worked out for many positions at once.

An array of stacks has one item for each position. An array of stacks after a hand has one more axis in
front, with one row for each of the format's `results`.
"""

import numpy as np

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.evaluator.heads_up_replies import (
    DECIMALS,
    BetsOnOneSide,
    Chances,
    Chips,
    StackGoals,
    bets_worth_trying,
    chances_of_best_replies,
    chances_of_largest_replies,
    max_stakes,
    net,
)
from baccarat_gui.tournament.format import TournamentFormat


def goals_at_the_end(others_after: Chips) -> StackGoals:
    """Return the goals of the last hand. Drawing level is worth half of the place, and one chip the rest."""
    stacks = others_after[:, np.newaxis] + np.array([[0], [1]])
    return StackGoals(stacks, gains=np.full((*stacks.shape[:2], 1), 0.5))


def most_after(format: TournamentFormat, stacks: Chips) -> Chips:
    """Return the stacks after each result, if the largest stake was on its winner."""
    stakes = max_stakes(format, stacks)
    return np.array([stacks + net(stakes, result.payout(result.winner)) for result in format.results])


def chances_betting_first(
    format: TournamentFormat, stacks: Chips, other_stacks: Chips, at_least: Chances
) -> Chances:
    """Return the chance with the best bet, if the other seat then makes the best reply.

    `at_least` holds chances that are known to be possible. Bets that could not beat them are skipped.
    """
    # The stacks alone decide if a seat is below the minimum, because the hand is not played. They also
    # decide if the other seat is ahead, because it stays ahead by copying the bet.
    chances = _share_of_the_place(stacks, other_stacks)
    is_open = (stacks >= other_stacks) & (other_stacks >= format.min_bet)
    if is_open.any():
        chances[is_open] = _chances_of_the_leader(
            format, stacks[is_open], other_stacks[is_open], at_least[is_open]
        )
    return chances


def _share_of_the_place(stacks: Chips, other_stacks: Chips) -> Chances:
    """Return 1 where a stack is the larger, 0 where it is the smaller, and a half where they are level."""
    shares: Chances = 0.5 * (np.sign(stacks - other_stacks) + 1)
    return shares


def _chances_of_the_leader(
    format: TournamentFormat, stacks: Chips, other_stacks: Chips, at_least: Chances
) -> Chances:
    """Return the chance of a seat that bets first and is not behind."""
    after = _after_the_leaders_bets(format, stacks, other_stacks)
    # A bet is often the same as the one before it.
    is_new = np.ones(after.shape[1:], dtype=bool)
    is_new[1:] = (after[:, 1:] != after[:, :-1]).any(axis=0)
    bets, positions = np.nonzero(is_new)

    # Most of the bets fail against a largest reply, and so need not be tried against the best one.
    for chances_of_replies in (chances_of_largest_replies, chances_of_best_replies):
        goals = goals_at_the_end(np.ascontiguousarray(after[:, bets, positions]))
        chances = (1 - chances_of_replies(format, other_stacks[positions], goals)).round(DECIMALS)
        is_better = chances > at_least[positions]
        bets, positions, chances = bets[is_better], positions[is_better], chances[is_better]

    best = at_least.copy()
    np.maximum.at(best, positions, chances)
    return best


def _after_the_leaders_bets(format: TournamentFormat, stacks: Chips, other_stacks: Chips) -> Chips:
    """Return the leader's stacks after the bets that are worth trying. The axes are results, bets, positions.

    If a bet wins, it can be caught only by a larger bet on the same side. So the leader bets the minimum, or
    just enough to match or beat the largest such bet. Without a Tie beside, one of these is always the best.

    With a Tie beside, the other seat can aim at two results. The leader makes that dear by putting its lead
    on Tie. A bet between these can be slightly better still, which tests/benchmarks/endings.py measures.
    """
    leads = stacks - other_stacks
    targets = goals_at_the_end(most_after(format, other_stacks)).stacks
    all_bets = list(bets_worth_trying(format, stacks, targets, most_on_tie=leads))
    if format.tie_beside:
        # The other seat must bet too, so a Tie by itself can be larger by almost the minimum.
        stakes = np.maximum(max_stakes(format, leads + format.min_bet - 1), format.min_bet)
        all_bets.append(BetsOnOneSide(Side.TIE, stakes[np.newaxis, np.newaxis], np.zeros_like(stakes)))
    shape = (len(format.results), -1, len(stacks))
    return np.concatenate([np.reshape(bets.stacks_after(format, stacks), shape) for bets in all_bets], axis=1)
