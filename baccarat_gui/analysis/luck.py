"""Works out how much of a bettor's result was the house edge, and how much was luck.

The house edge gives each bet an expected result, which is what it returns on average from a fresh shoe.
Luck is the difference between that and the real result. All money is in cents.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from baccarat_gui.analysis.estimates import Z_95
from baccarat_gui.analysis.odds import covariances, fresh_odds
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_taken

# A long history's chart is thinned out to about this many points at most.
_MAX_POINTS = 3000
_ROUNDS_PER_BATCH = 20_000

# The bets on one hand. Each is the bet's id, its stake, and its net result.
SettledBets = tuple[tuple[str, int, int], ...]


class StakedRound(NamedTuple):
    """The bets on one hand, and the rules that paid them."""

    rules: Rules
    wagers: SettledBets


class RunningResult(NamedTuple):
    """The running result after a number of hands."""

    rounds: int
    net: int
    expected: float
    spread: float  # About 19 results in 20 are within this distance of the expected one.


@dataclass
class BetTotals:
    """The totals for one kind of bet, such as Banker."""

    name: str = ""  # The bet's name on the latest table at which it was placed.
    placed: int = 0  # How many times the bet was placed.
    won: int = 0  # How many of those times it won.
    staked: int = 0
    net: int = 0
    expected: float = 0


@dataclass
class LuckReview:
    """The result of some bets, beside what they give on average. Money is in cents."""

    points: list[RunningResult] = field(default_factory=list)  # The running result, for a chart.
    bets: defaultdict[str, BetTotals] = field(default_factory=lambda: defaultdict(BetTotals))  # By bet id.
    rounds: int = 0
    net: int = 0
    expected: float = 0
    variance: float = 0
    commission: int = 0
    # The most hands won in a row, and lost in a row. A hand that breaks even does not end a streak.
    winning_streak: int = 0
    losing_streak: int = 0

    @property
    def latest_point(self) -> RunningResult:
        """The running result after all the hands so far."""
        return RunningResult(self.rounds, self.net, self.expected, spread=Z_95 * math.sqrt(self.variance))


class _RoundFigures(NamedTuple):
    """The real result, the expected result and the variance of all the bets on one hand together."""

    net: int
    expected: float
    variance: float


def review_luck(rounds: Iterable[StakedRound]) -> LuckReview:
    """Add up some hands, which are given in the order that they were played."""
    totals = LuckReview(points=[RunningResult(rounds=0, net=0, expected=0, spread=0)])
    rounds_per_point = 1
    wins_in_a_row = 0
    losses_in_a_row = 0
    for net, expected, variance in _tally_rounds(totals, rounds):
        totals.rounds += 1
        totals.net += net
        totals.expected += expected
        totals.variance += variance
        if net > 0:
            wins_in_a_row += 1
            losses_in_a_row = 0
            if wins_in_a_row > totals.winning_streak:
                totals.winning_streak = wins_in_a_row
        elif net < 0:
            losses_in_a_row += 1
            wins_in_a_row = 0
            if losses_in_a_row > totals.losing_streak:
                totals.losing_streak = losses_in_a_row
        if totals.rounds % rounds_per_point == 0:
            totals.points.append(totals.latest_point)
            if len(totals.points) > _MAX_POINTS:
                # Drop every other point, and add points half as often from here on.
                totals.points = totals.points[::2]
                rounds_per_point *= 2
    if totals.points[-1].rounds < totals.rounds:
        totals.points.append(totals.latest_point)
    return totals


def _tally_rounds(totals: LuckReview, rounds: Iterable[StakedRound]) -> Iterator[_RoundFigures]:
    """Yield each round's figures, and add its bets to the totals by bet and to the commission.

    A long history repeats the same bets and results many times. So the rounds are taken in batches that
    share their rules, and each different round in a batch is worked out once.
    """
    for rules, rounds_at_table in groupby(rounds, attrgetter("rules")):
        while batch := [staked.wagers for staked in islice(rounds_at_table, _ROUNDS_PER_BATCH)]:
            figures = {}
            bet_ids = set()
            for bets, times in Counter(batch).items():
                figures[bets] = _tally_round(totals, rules, bets, times)
                bet_ids.update([bet_id for bet_id, _, _ in bets])
            for bet_id in bet_ids:
                totals.bets[bet_id].name = rules.bet(bet_id).title
            for bets in batch:
                yield figures[bets]


def _tally_round(totals: LuckReview, rules: Rules, bets: SettledBets, times: int) -> _RoundFigures:
    """Add a round that happened so many times to the totals by bet. Return the figures for one time."""
    odds = fresh_odds(rules)
    round_net = 0
    round_expected = 0.0
    for bet_id, stake, net in bets:
        expected = -odds[bet_id].expected_cost(stake)
        bet_totals = totals.bets[bet_id]
        bet_totals.placed += times
        if net > 0:
            bet_totals.won += times
        bet_totals.staked += times * stake
        bet_totals.net += times * net
        bet_totals.expected += times * expected
        totals.commission += times * commission_taken(bet_id, stake, net, rules)
        round_net += net
        round_expected += expected
    return _RoundFigures(round_net, round_expected, _variance(rules, bets))


def _variance(rules: Rules, bets: SettledBets) -> float:
    """Return the variance of the total of some bets on one hand, which may offset each other."""
    covariance = covariances(rules)
    products = []
    for first_id, first_stake, _ in bets:
        for second_id, second_stake, _ in bets:
            products.append(first_stake * second_stake * covariance[first_id, second_id])
    # When bets cancel out, rounding can leave the sum just below 0.
    return max(sum(products), 0)
