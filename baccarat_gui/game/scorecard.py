"""A scorecard: a shoe at a real table as a person notes it down, with the results and their own bets.

Times are seconds since the Unix epoch, and days are in the local time zone.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NamedTuple

from baccarat_gui.core.hands import Result, WrittenTotals
from baccarat_gui.core.money import net_cents
from baccarat_gui.core.outcome import Outcome, Score, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import pay

MAX_SCORECARD_HANDS = 500
# What a person can note about a Banker win. Some tables pay less for a win with 6, or with a three-card 7.
BANKER_WIN_MARKS = {"six": WrittenTotals(banker=6), "seven": WrittenTotals(banker=7, banker_cards=3)}

# A Banker win with no mark is settled as a two-card 9, which is paid as an ordinary win.
_ORDINARY_WIN_TOTAL = 9
_ORDINARY_WIN_CARD_COUNT = 2
_LONGEST_SHOE_SECONDS = 12 * 60 * 60


class ScorecardBet(NamedTuple):
    """A bet that the person made at the real table."""

    bet: str  # the bet's id
    stake: int  # in cents
    net: int  # the cents won, or negative for a loss
    rules: Rules  # those by which it was settled


class ScorecardHand(NamedTuple):
    """One hand on a scorecard."""

    winner: Side
    played_at: int  # when it was played
    pairs: tuple[bool, bool] = (False, False)  # whether Player, and whether Banker, began with a pair
    written: WrittenTotals = WrittenTotals()  # the mark of a Banker win, if it has one
    bets: tuple[ScorecardBet, ...] = ()

    def with_bets(self, stakes: Mapping[str, int], rules: Rules) -> "ScorecardHand":
        """Return the hand with these bets settled, in place of any that it had.

        A hand that already has bets keeps their rules. A mark is dropped unless Banker won.
        """
        if self.bets:
            rules = self.bets[0].rules
        mark = self.written if self.winner is Side.BANKER else WrittenTotals()
        banker_total = mark.banker or _ORDINARY_WIN_TOTAL
        banker_card_count = mark.banker_cards or _ORDINARY_WIN_CARD_COUNT
        outcome = Outcome(self.winner, banker=Score(banker_total, banker_card_count))
        bets = []
        for bet, stake in stakes.items():
            if stake:
                net = net_cents(stake, pay(bet, outcome, rules))
                bets.append(ScorecardBet(bet, stake, net, rules))
        return self._replace(written=mark, bets=tuple(bets))


def _same_time_on(day: date, timestamp: int) -> int:
    """Return the time on this day at which the clock reads the same as at `timestamp`."""
    time_of_day = datetime.fromtimestamp(timestamp).time()
    return int(datetime.combine(day, time_of_day).timestamp())


@dataclass(frozen=True)
class Scorecard:
    """The hands of one shoe, as a person noted them. A change returns a new scorecard."""

    started_at: int
    title: str = ""
    hands: tuple[ScorecardHand, ...] = ()

    @property
    def day(self) -> date:
        """The day on which the shoe began."""
        return date.fromtimestamp(self.started_at)

    @property
    def results(self) -> list[Result]:
        """The hands' results. If no pair is noted, the person probably ignored pairs, so they are unknown."""
        pairs_were_noted = any(any(hand.pairs) for hand in self.hands)
        results = []
        for hand in self.hands:
            pairs = hand.pairs if pairs_were_noted else None
            results.append(Result.recorded(hand.winner, pairs=pairs, written=hand.written))
        return results

    @property
    def net_by_currency(self) -> Counter[str]:
        """The cents that the person has won or lost, by currency."""
        net_by_currency = Counter[str]()
        for hand in self.hands:
            for bet in hand.bets:
                net_by_currency[bet.rules.currency] += bet.net
        return net_by_currency

    def time_of_a_new_hand(self, now: int) -> int:
        """Return the time to give a hand that is noted at this moment.

        A shoe that is being played may run past midnight. One that is copied out later stays on its own day.
        """
        is_being_played = 0 <= now - self.started_at < _LONGEST_SHOE_SECONDS
        return now if is_being_played else _same_time_on(self.day, now)

    def moved_to_day(self, day: date) -> "Scorecard":
        """Return the scorecard moved to another day, with every hand moved by the same amount."""
        shift = _same_time_on(day, self.started_at) - self.started_at
        moved_hands = tuple(hand._replace(played_at=hand.played_at + shift) for hand in self.hands)
        return replace(self, started_at=self.started_at + shift, hands=moved_hands)

    def with_hands_replaced(self, start: int, end: int, *new_hands: ScorecardHand) -> "Scorecard":
        """Return the scorecard with the hands from index `start` up to, but not including, `end` replaced."""
        return replace(self, hands=(*self.hands[:start], *new_hands, *self.hands[end:]))
