"""A round with its bets settled."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import net_cents
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_marked, facts_needed, pay
from baccarat_gui.game.betting import Stakes, Wager
from baccarat_gui.game.computer_players import CompanyRound
from baccarat_gui.game.sources import Source


@dataclass(frozen=True)
class Round:
    result: Result
    wagers: tuple[Wager, ...]  # people's
    rules: Rules
    after: Source
    company: CompanyRound | None = None

    @property
    def company_wagers(self) -> tuple[Wager, ...]:
        return self.company.wagers if self.company else ()

    @property
    def winning_bets(self) -> frozenset[str]:
        outcome = self.result.outcome
        return frozenset(
            bet
            for bet in self.rules.bets
            if facts_needed(bet, self.rules) in outcome.known and pay(bet, outcome, self.rules) > 0
        )

    @cached_property
    def _stakes(self) -> dict[int, dict[str, int]]:
        by_seat: dict[int, dict[str, int]] = {}
        for wager in self.wagers + self.company_wagers:
            by_seat.setdefault(wager.seat, {})[wager.bet] = wager.stake
        return by_seat

    @property
    def seats(self) -> frozenset[int]:
        """The people who bet."""
        return frozenset(wager.seat for wager in self.wagers)

    def stakes(self, seat: int) -> Stakes:
        return self._stakes.get(seat, {})

    def marked(self, seat: int) -> int:
        own = (wager for wager in self.wagers if wager.seat == seat)
        return sum(commission_marked(wager.bet, wager.stake, wager.net, self.rules) for wager in own)

    def net(self, seat: int) -> int:
        return sum(wager.net for wager in self.wagers if wager.seat == seat)


def settle_wagers(stakes: Mapping[int, Stakes], result: Result, rules: Rules) -> tuple[Wager, ...]:
    return tuple(
        Wager(seat, bet, stake, net_cents(stake, pay(bet, result.outcome, rules)))
        for seat, own in stakes.items()
        for bet, stake in own.items()
    )


def play_round(source: Source, stakes: Mapping[int, Stakes], rules: Rules) -> Round:
    """Resolve the next round for every seat. Pure: nothing is stored or shown."""
    result, after = source.draw()
    return Round(result, settle_wagers(stakes, result, rules), rules, after)
