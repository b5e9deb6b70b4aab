"""Solves endings by trying every bet. It shares only the results and their payouts with the evaluator.

A bet is a tuple of (side, stake) pairs, with the main bet first.
"""

import math
from fractions import Fraction
from functools import cache

import numpy as np

from baccarat_gui.core import Side


def every_bet(format, stack):
    stakes = range(format.min_bet, min(stack, format.max_bet or stack) + 1, format.bet_step)
    bets = [((side, stake),) for side in Side for stake in stakes]
    if format.tie_beside:
        pairs = [(main, tie) for main in stakes for tie in stakes if main + tie <= stack]
        for side in (Side.PLAYER, Side.BANKER):
            bets += [((side, main), (Side.TIE, tie)) for main, tie in pairs]
    return bets


def plain(bet):
    """Return a `TournamentBet` as a bet of this module."""
    return tuple(bet.stakes.items())


def smallest_best_total(chance_by_bet, tolerance=0):
    """Return the fewest chips that any of the best bets puts down."""
    good_enough = max(chance_by_bet.values()) - tolerance
    best_bets = [bet for bet, chance in chance_by_bet.items() if chance >= good_enough]
    return min(sum(stake for _, stake in bet) for bet in best_bets)


def paid(stack, bet, result):
    return stack + sum(math.floor(stake * result.payout(side)) for side, stake in bet)


def last_hand_chances(format, places, stack, opponents):
    """Return the exact chance of every bet of the last seat. An opponent is a stack and its bet."""
    chances = dict.fromkeys(every_bet(format, stack), Fraction(0))
    for result in format.results:
        others = [paid(*opponent, result) for opponent in opponents]
        for bet in chances:
            mine = paid(stack, bet, result)
            ranked = sorted([mine, *others], reverse=True)
            chances[bet] += result.chance * Fraction(ranked[:places].count(mine), ranked.count(mine))
    return chances


class HeadsUp:
    """Perfect play by two seats for one place, with no secret bets. It remembers what it has worked out."""

    def __init__(self, format):
        self.format = format
        self.weights = [float(result.chance) for result in format.results]
        self.stacks_after = cache(self._stacks_after)
        self.chance_of_first = cache(self._chance_of_first)

    def chances(self, hands_left, stacks, first_bet=None):
        """Return the chance of every bet of the first seat, or of the second if `first_bet` is down."""
        first, second = stacks
        if first_bet is None:
            chances = self._table(hands_left, self.stacks_after(first), self.stacks_after(second)).min(axis=1)
            return dict(zip(every_bet(self.format, first), chances, strict=True))
        first_after = np.array([[paid(first, first_bet, result)] for result in self.format.results])
        chances = 1 - self._table(hands_left, first_after, self.stacks_after(second))[0]
        return dict(zip(every_bet(self.format, second), chances, strict=True))

    def _stacks_after(self, stack):
        """Return a row for each result, with a column for each bet."""
        bets = every_bet(self.format, stack)
        return np.array([[paid(stack, bet, result) for bet in bets] for result in self.format.results])

    def _table(self, hands_left, firsts_after, seconds_after):
        """Return the first seat's chance, with a row for each of its bets and a column for each reply."""
        table = 0
        for weight, firsts, seconds in zip(self.weights, firsts_after, seconds_after, strict=True):
            if hands_left == 1:
                chances = (firsts[:, None] > seconds) + 0.5 * (firsts[:, None] == seconds)
            else:
                # The seats bet in the other order on the next hand.
                chances = [
                    [1 - self.chance_of_first(hands_left - 1, second, first) for second in seconds.tolist()]
                    for first in firsts.tolist()
                ]
            table = table + weight * np.asarray(chances)
        return table

    def _chance_of_first(self, hands_left, first, second):
        if min(first, second) < self.format.min_bet:
            return 0.5 if first == second else float(first > second)
        return self._table(hands_left, self.stacks_after(first), self.stacks_after(second)).min(axis=1).max()
