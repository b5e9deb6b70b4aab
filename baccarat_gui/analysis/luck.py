"""How much of a bettor's result was the house edge, and how much was luck."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from baccarat_gui.analysis.estimates import Z_95
from baccarat_gui.analysis.odds import covariances, fresh_odds
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_taken

_MOST_POINTS = 3000
_ROUNDS_PER_BATCH = 20_000  # rounds
SettledBets = tuple[tuple[str, int, int], ...]  # bet, stake and net


class StakedRound(NamedTuple):
    """The bets on one hand, and the rules that paid them."""

    rules: Rules
    wagers: SettledBets


class Point(NamedTuple):
    """The running result after a number of hands."""

    rounds: int
    net: int
    expected: float
    spread: float  # the likely range reaches this far either side of the expected result


@dataclass
class BetTotals:
    """The totals for one kind of bet, such as Banker."""

    name: str = ""  # as the latest table printed it
    placed: int = 0
    won: int = 0
    staked: int = 0
    net: int = 0
    expected: float = 0


@dataclass
class Review:
    """The result of some bets, beside what they give on average. Money is in cents."""

    points: list[Point] = field(default_factory=list)
    bets: defaultdict[str, BetTotals] = field(default_factory=lambda: defaultdict(BetTotals))
    rounds: int = 0
    net: int = 0
    expected: float = 0
    variance: float = 0
    commission: int = 0
    winning_streak: int = 0
    losing_streak: int = 0

    @property
    def now(self) -> Point:
        return Point(self.rounds, self.net, self.expected, Z_95 * math.sqrt(self.variance))


def _tallied(found: Review, rules: Rules, wagers: SettledBets, times: int) -> tuple[int, float, float]:
    """Adds so many rounds like this to the totals by bet. Gives one's net, expected net and variance."""
    odds, together = fresh_odds(rules), covariances(rules)
    whole_net, expected = 0, 0.0
    for bet, stake, net in wagers:
        totals, mean = found.bets[bet], -odds[bet].expected_cost(stake)
        totals.placed += times
        totals.won += times * (net > 0)
        totals.staked += times * stake
        totals.net += times * net
        totals.expected += times * mean
        found.commission += times * commission_taken(bet, stake, net, rules)
        whole_net, expected = whole_net + net, expected + mean
    variance = sum([a * b * together[one, other] for one, a, _ in wagers for other, b, _ in wagers])
    return whole_net, expected, max(variance, 0)


def _each_round(found: Review, rounds: Iterable[StakedRound]) -> Iterator[tuple[int, float, float]]:
    """A long history holds few different rounds, so each is worked out once for a stretch at one table."""
    for rules, at_the_table in groupby(rounds, itemgetter(0)):
        while stretch := list(map(itemgetter(1), islice(at_the_table, _ROUNDS_PER_BATCH))):
            kinds = {each: _tallied(found, rules, each, times) for each, times in Counter(stretch).items()}
            for bet in {wager[0] for wagers in kinds for wager in wagers}:
                found.bets[bet].name = rules.bet(bet).title
            yield from map(kinds.__getitem__, stretch)


def review(rounds: Iterable[StakedRound]) -> Review:
    found, step, streak = Review([Point(0, 0, 0, 0)]), 1, 0
    for net, expected, variance in _each_round(found, rounds):
        found.rounds += 1
        found.net += net
        found.expected += expected
        found.variance += variance
        if net > 0:
            streak = streak + 1 if streak > 0 else 1
            found.winning_streak = max(found.winning_streak, streak)
        elif net < 0:
            streak = streak - 1 if streak < 0 else -1
            found.losing_streak = max(found.losing_streak, -streak)
        if found.rounds % step == 0:
            found.points.append(found.now)
            if len(found.points) > _MOST_POINTS:
                found.points, step = found.points[::2], step * 2
    if found.points[-1].rounds < found.rounds:
        found.points.append(found.now)
    return found
