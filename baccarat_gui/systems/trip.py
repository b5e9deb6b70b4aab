"""One trip, played plainly through the core, round by round. The fast engine must agree with it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from baccarat_gui.core.bet_wording import bet_name, limits_text
from baccarat_gui.core.cards import Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import DOLLAR, net_cents
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import pay
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.i18n import tr
from baccarat_gui.systems.picks import Sight
from baccarat_gui.systems.staking import Percent, Purse, Staking
from baccarat_gui.systems.system import MAX_BANKROLL, System


@dataclass(frozen=True)
class Terms:
    """What a trip starts with. Money is in cents."""

    rules: Rules
    unit: int
    bankroll: int

    def minimum(self, system: System) -> int:
        """The least with which it can place whichever bet it picks."""
        return max(self.rules.limits(bet)[0] for bet in system.bets)

    def kept_back(self, system: System) -> int:
        """What its stop-loss leaves of the bankroll. That is never staked."""
        return max(0, self.bankroll - system.stop_loss) if system.stop_loss else 0

    def playing_range(self, system: System) -> tuple[int, int]:
        """A system bets while its bankroll is at least the first figure and below the second."""
        high = self.bankroll + system.stop_win if system.stop_win else 2**62
        return self.kept_back(system) + self.minimum(system), high

    def check(self, system: System) -> None:
        rules = self.rules
        for bet in system.bets:
            if bet not in rules.bets:
                raise ValueError(tr("This table has no {bet} bet", bet=bet_name(bet, rules)))
            least, most = limits = rules.limits(bet)
            if not isinstance(system.staking, Percent) and (
                self.unit % DOLLAR or not least <= self.unit <= most
            ):
                values = {"bet": bet_name(bet, rules), "limits": limits_text(limits, rules)}
                raise ValueError(
                    tr("The bet size must be a whole amount within the limits for {bet}, {limits}", **values)
                )
        least = self.minimum(system)
        if not least <= self.bankroll <= MAX_BANKROLL:
            values = {"least": rules.money(least), "most": rules.money(MAX_BANKROLL)}
            raise ValueError(
                tr("The bankroll must be between the table's minimum bet, {least}, and {most}", **values)
            )
        if 0 < system.stop_loss < least:
            values = {"system": system.title, "least": rules.money(least)}
            raise ValueError(
                tr("The loss limit of {system} is less than the table's minimum bet, {least}", **values)
            )


class TripShoe(NamedTuple):
    results: Iterable[Result]
    shown: tuple[Card, ...] = ()  # at the burn. A record has none

    @classmethod
    def dealt(cls, shoe: Shoe) -> "TripShoe":
        shown, results = shoe.seen, []
        while not shoe.finished:
            dealt, shoe = shoe.deal()
            results.append(Result.of(dealt))
        return cls(results, shown)


class TripRound(NamedTuple):
    result: Result
    new_shoe: bool
    bet: str | None  # None while the system waits
    wanted: int  # the stake before any cut
    stake: int  # nothing if it waits, or bets on paper
    net: int
    bankroll: int


def play_trip(system: System, terms: Terms, shoes: Iterable[TripShoe], rounds: int) -> Iterator[TripRound]:
    """Until the rounds or the shoes run out, or the system stops or cannot bet."""
    rules, pick = terms.rules, system.pick
    staking: Staking[Any] = system.staking
    bankroll, (low, high), kept = terms.bankroll, terms.playing_range(system), terms.kept_back(system)
    state, memory = staking.start, 0
    for shoe in shoes:
        sight = Sight(rules.decks).shown(shoe.shown)
        for hand, result in enumerate(shoe.results):
            if not rounds or not low <= bankroll < high:
                return
            rounds -= 1
            wanted = stake = net = 0
            if bet := pick.backs(sight, memory):
                least, most = rules.limits(bet)
                wanted = staking.wanted(state, Purse(terms.unit, bankroll, least))
                stake = min(wanted, most, (bankroll - kept) // DOLLAR * DOLLAR)
                if paid := pay(bet, result.outcome, rules):
                    net = net_cents(stake, paid)
                    state, memory = staking.after(state, paid), pick.memory_after(memory, paid > 0)
            bankroll += net
            yield TripRound(result, not hand, bet, wanted, stake, net, bankroll)
            sight = sight.after(result)
