"""One system's bankrolls across thousands of trips. Stakes are in dollars here, and money in cents."""

import math
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.analysis.classes import WINNERS_ONLY, Ints, results_by_case
from baccarat_gui.analysis.dealer import DealtRound, looked_up
from baccarat_gui.analysis.odds import fresh_bet_odds
from baccarat_gui.analysis.pickers import LOSS, PUSH, WIN, picker_for
from baccarat_gui.analysis.stakers import PercentStaker, staker_for
from baccarat_gui.core import bets as core_bets
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.rules import Rules
from baccarat_gui.systems.picks import Fixed
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import Terms

Flags = NDArray[np.bool_]
# A commission has two decimals, so every pay is a whole number of these parts of a cent per dollar.
_PARTS = 100


class PayoutTable(NamedTuple):
    """By class. For a system that may wait, a block for each bet follows one for no bet."""

    per_dollar: Ints
    parts: int
    result: Ints
    whole_units: Ints
    block: int


@lru_cache(maxsize=32)
def pays_of(bets: tuple[str, ...], rules: Rules, may_wait: bool) -> PayoutTable:
    pays, blocks = [core_bets.PUSH], []
    for bet in map(rules.bet, bets):
        nets, results = results_by_case(bet)
        rest = [] if bet.goes_by_pairs else [len(pays) + nets.index(bet.pay(each)) for each in WINNERS_ONLY]
        blocks.append(np.concatenate([np.append(row.astype(int) + len(pays), [*rest, 0]) for row in results]))
        pays += nets
    which = np.concatenate([0 * blocks[0]] * may_wait + blocks)
    parts = 1 if all((each * DOLLAR).denominator == 1 for each in pays) else _PARTS
    return PayoutTable(
        np.array([int(each * DOLLAR * parts) for each in pays])[which],
        parts,
        np.array([PUSH + (each > 0) - (each < 0) for each in pays])[which],
        np.array([math.ceil(each) for each in pays])[which],
        len(blocks[0]),
    )


@dataclass
class BetTotals:
    """Over every round of many trips."""

    bets: int = 0
    expected_loss: float = 0  # in dollars: each stake times its bet's exact edge
    variance: float = 0  # of the net, in dollars squared: each squared stake times its bet's exact variance
    squared_nets: float = 0  # the variance as it fell out, for long odds only
    wins: int = 0  # this and the next are of detailed trips only
    losses: int = 0

    def __iadd__(self, other: "BetTotals") -> "BetTotals":
        for field in fields(self):
            setattr(self, field.name, getattr(self, field.name) + getattr(other, field.name))
        return self


# The rows of a `Bettors.figures` array. Those from PEAK on are kept for detailed trips only.
BANKROLL, WAGERED, PEAK, DRAWDOWN, LARGEST, CUTS, LOSING, LONGEST_LOSING = range(8)


def _dot(first: np.ndarray, second: np.ndarray) -> float:
    # Not np.dot, which would wake BLAS's threads on every round.
    return float(np.einsum("i,i", first, second))


class Bettors:
    def __init__(self, system: System, terms: Terms, trips: int, rounds: int, *, detailed: bool) -> None:
        rules, bets = terms.rules, system.bets
        self._bet, self._stops_ahead = rules.bet(bets[0]), bool(system.stop_win)
        self._pays = pays_of(bets, rules, not isinstance(system.pick, Fixed))
        self._picker = picker_for(system.pick, rules.decks, trips)
        self._staker = staker_for(system.staking, terms.unit // DOLLAR, trips, rounds, self._pays.whole_units)
        (self._low, self._high), self._kept = terms.playing_range(system), terms.kept_back(system)
        # These four are by choice.
        self._least, self._most = np.array([(0, 0), *map(rules.limits, bets)]).T // DOLLAR
        odds = [fresh_bet_odds(rules.bet(bet), rules.decks) for bet in bets]
        self._edges, self._variances = np.array([(0, 0), *((each.edge, each.variance) for each in odds)]).T
        self._long_odds = self._variances.max() > 1
        self.figures = np.zeros((LONGEST_LOSING + 1 if detailed else PEAK, trips), np.int64)
        self.figures[BANKROLL] = self.figures[PEAK : PEAK + 1] = terms.bankroll
        self.totals = BetTotals()

    def playing(self) -> Flags:
        bankroll = self.figures[BANKROLL]
        able: Flags = bankroll >= self._low
        return able & (bankroll < self._high) if self._stops_ahead else able

    def play(self, dealt: DealtRound, dealt_to: Flags | None) -> None:
        """`dealt_to` are the trips that have rounds left, unless all have."""
        bankroll, classes, pays = self.figures[BANKROLL], dealt.classes_for(self._bet), self._pays
        choices: Ints | int = 1
        if self._picker:
            self._picker.begin_shoes(dealt)
            choices = self._picker.choices()
            classes = classes + choices * pays.block
        stakes = self._stakes(choices, self.playing() if dealt_to is None else self.playing() & dealt_to)
        nets = looked_up(pays.per_dollar, classes)
        nets *= stakes
        if pays.parts > 1:
            nets //= _PARTS
        bankroll += nets
        results = looked_up(pays.result, classes)
        self._staker.after(results, classes)
        if self._picker:
            self._picker.after(dealt, results)
        self._add_up(choices, stakes, nets)
        if len(self.figures) > PEAK:
            self._keep_details(stakes, results)

    def _stakes(self, choices: Ints | int, betting: Flags) -> Ints:
        bankroll = self.figures[BANKROLL]
        stakes, most = self._staker.wanted(bankroll), self._most.take(choices)
        if isinstance(self._staker, PercentStaker):
            np.maximum(stakes, self._least.take(choices), out=stakes)
        np.minimum(stakes, (bankroll - self._kept if self._kept else bankroll) // DOLLAR, out=stakes)
        stakes *= betting
        if len(self.figures) > PEAK:
            self.figures[CUTS] += (stakes > most) & (most > 0) if self._picker else stakes > most
        # With no choice the maximum is nothing, which is what makes a system wait.
        if self._picker or stakes.max() > most:
            np.minimum(stakes, most, out=stakes)
        return stakes

    def _add_up(self, choices: Ints | int, stakes: Ints, nets: Ints) -> None:
        totals, amounts = self.totals, stakes.astype(np.float64)
        self.figures[WAGERED] += stakes
        totals.bets += int(np.count_nonzero(stakes))
        if isinstance(choices, int):
            totals.variance += self._variances[choices] * _dot(amounts, amounts)
        else:
            totals.expected_loss += _dot(amounts, self._edges.take(choices))
            totals.variance += _dot(amounts * amounts, self._variances.take(choices))
        if self._long_odds:
            amounts = nets / DOLLAR
            totals.squared_nets += _dot(amounts, amounts)

    def _keep_details(self, stakes: Ints, results: Ints) -> None:
        bankroll, _, peak, drawdown, largest, _, losing, longest = self.figures
        np.maximum(largest, stakes, out=largest)
        np.maximum(peak, bankroll, out=peak)
        np.maximum(drawdown, peak - bankroll, out=drawdown)
        staked = stakes > 0
        won, lost = staked & (results == WIN), staked & (results == LOSS)
        self.totals.wins += int(np.count_nonzero(won))
        self.totals.losses += int(np.count_nonzero(lost))
        losing += lost
        losing *= ~won
        np.maximum(longest, losing, out=longest)

    def finish(self, wagered: int) -> BetTotals:
        """`wagered` is over all of its trips."""
        if self._picker is None:
            self.totals.expected_loss = self._edges[1] * wagered
        return self.totals

    def keep(self, trips: Ints) -> None:
        self.figures = self.figures.take(trips, axis=1)
        self._staker.keep(trips)
        if self._picker:
            self._picker.keep(trips)
