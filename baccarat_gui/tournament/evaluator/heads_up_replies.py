"""The best reply of a seat that bets last, worked out for many positions at once.

Such a seat knows what the other will have after each result. So its chance rises only at a few stacks,
which are its goals, and only the smallest bets that reach them are worth trying.

The last axis of every array has one item for each position.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.results import SIDES

Chips = NDArray[np.int64]
Chances = NDArray[np.float64]

# Chances are rounded to this many decimals, so that equal ones compare as equal.
DECIMALS = 12


class StackGoals(NamedTuple):
    """The stacks at which a seat's chance rises. The axes are the format's `results`, goals and positions."""

    stacks: Chips
    gains: Chances  # How much the chance after that result rises.


class BetsOnOneSide(NamedTuple):
    """Some bets on one side. The two arrays broadcast together."""

    side: Side
    stakes: Chips
    ties: Chips  # The chips on Tie beside each stake, or 0.

    def stacks_after(self, format: TournamentFormat, stacks: Chips) -> list[Chips]:
        """Return the stacks after each result."""
        return [
            stacks + net(self.ties, result.payout(Side.TIE)) + net(self.stakes, result.payout(self.side))
            for result in format.results
        ]


def net(stakes: Chips, payout: Fraction) -> Chips:
    """Return what each stake gains, rounded as in `TournamentBet.net`."""
    numerator, denominator = payout.as_integer_ratio()
    # Dividing is slow, and most payouts are whole.
    return stakes * numerator if denominator == 1 else stakes * numerator // denominator


def max_stakes(format: TournamentFormat, stacks: Chips) -> Chips:
    """Return `format.max_stake` of each stack."""
    affordable = stacks // format.bet_step * format.bet_step
    return np.minimum(affordable, format.max_bet) if format.max_bet else affordable


def best_reply(format: TournamentFormat, stack: int, goals: StackGoals) -> TournamentBet:
    """Return the best bet in a single position. Of several that are as good, return the smallest."""
    chance_by_bet = {}
    stacks = np.array([stack])
    for bets in _replies(format, stacks, goals):
        chances = _chances(format, stacks, goals, bets).round(DECIMALS)
        for stake, tie, chance in np.broadcast(bets.stakes, bets.ties, chances):
            chance_by_bet[TournamentBet(bets.side, int(stake), tie_beside=int(tie))] = float(chance)
    return max(chance_by_bet, key=lambda bet: merit(bet, chance_by_bet[bet]))


def merit(bet: TournamentBet, chance: float) -> tuple[float, ...]:
    """Return a key to rank bets by. Equal chances go to the smaller bet, and then to the plainer one."""
    return chance, -bet.total, -bet.tie_beside, -SIDES.index(bet.side)


def chances_of_best_replies(format: TournamentFormat, stacks: Chips, goals: StackGoals) -> Chances:
    """Return the chance with the best bet in each position."""
    return _best_chances(format, stacks, goals, _replies(format, stacks, goals))


def chances_of_largest_replies(format: TournamentFormat, stacks: Chips, goals: StackGoals) -> Chances:
    """Return the best chance with a largest main bet. It is quicker to find than the best of all."""
    highest_goals = goals.stacks[:, -1:]
    largest_bets = (
        BetsOnOneSide(side, max_stakes(format, stacks - ties), ties)
        for side, ties in _sides_and_ties(format, stacks, highest_goals, most_on_tie=stacks - format.min_bet)
    )
    return _best_chances(format, stacks, goals, largest_bets)


def bets_worth_trying(
    format: TournamentFormat, stacks: Chips, targets: Chips, most_on_tie: Chips
) -> Iterator[BetsOnOneSide]:
    """Yield the minimum on each side, and the smallest bets that reach `targets`.

    The axes are Tie bets, stakes and positions. A stake that is not allowed becomes the nearest that is.
    """
    for side, ties in _sides_and_ties(format, stacks, targets, most_on_tie):
        stacks_left = stacks - ties
        stakes = np.concatenate(
            [np.zeros_like(ties), _stakes_to_reach(format, stacks_left, side, targets)], axis=1
        )
        yield BetsOnOneSide(side, _allowed(format, stacks_left, stakes), ties)


def _sides_and_ties(
    format: TournamentFormat, stacks: Chips, targets: Chips, most_on_tie: Chips
) -> list[tuple[Side, Chips]]:
    """Return each side with the Tie bets to try beside it. A tie returns the main bet, whatever it is."""
    no_tie = np.zeros((1, 1, len(stacks)), dtype=np.int64)
    ties_beside = no_tie
    if format.tie_beside:
        ties = _allowed(format, most_on_tie, _stakes_to_reach(format, stacks, Side.TIE, targets))
        ties_beside = np.concatenate([no_tie, np.where(ties >= format.min_bet, ties, 0)[:, np.newaxis]])
    return [(side, no_tie if side is Side.TIE else ties_beside) for side in SIDES]


def _stakes_to_reach(format: TournamentFormat, stacks: Chips, side: Side, targets: Chips) -> Chips:
    """Return a row for each target after a win on `side`, with the smallest stakes that reach it.

    `targets` is shaped like the stacks of `StackGoals`. The stakes may be outside the limits.
    """
    steps = []
    for result, targets_after_result in zip(format.results, targets, strict=True):
        numerator, denominator = result.payout(side).as_integer_ratio()
        if numerator > 0:
            # Dividing the negative rounds up.
            steps.append((stacks - targets_after_result) * denominator // (numerator * format.bet_step))
    stakes: Chips = np.concatenate(steps, axis=-2) * -format.bet_step
    return stakes


def _allowed(format: TournamentFormat, chips: Chips, stakes: Chips) -> Chips:
    allowed: Chips = np.minimum(np.maximum(stakes, format.min_bet), max_stakes(format, chips))
    return allowed


def _replies(format: TournamentFormat, stacks: Chips, goals: StackGoals) -> Iterator[BetsOnOneSide]:
    """Yield the few bets among which the best one must be."""
    return bets_worth_trying(format, stacks, goals.stacks, most_on_tie=stacks - format.min_bet)


def _chances(format: TournamentFormat, stacks: Chips, goals: StackGoals, bets: BetsOnOneSide) -> Chances:
    """Return the chance of each bet. The axes are Tie bets, stakes and positions."""
    weights = np.array([float(result.chance) for result in format.results])
    gains = weights[:, np.newaxis, np.newaxis] * goals.gains
    after = np.array(bets.stacks_after(format, stacks))
    is_reached = after[:, np.newaxis] >= goals.stacks[:, :, np.newaxis, np.newaxis]
    chances: Chances = np.einsum("rgtsp,rgp->tsp", is_reached, gains)
    return chances


def _best_chances(
    format: TournamentFormat, stacks: Chips, goals: StackGoals, all_bets: Iterable[BetsOnOneSide]
) -> Chances:
    on_each_side = [_chances(format, stacks, goals, bets).max(axis=(0, 1)) for bets in all_bets]
    best: Chances = np.maximum.reduce(on_each_side)
    return best
