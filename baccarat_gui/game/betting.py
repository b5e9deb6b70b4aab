"""The chips that a seat has down before the deal, and why a bet is refused."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr

Stakes = Mapping[str, int]
_UNDO_DEPTH = 500


@dataclass(frozen=True, slots=True)
class Wager:
    seat: int
    bet: str
    stake: int
    net: int


class Refused(Exception):
    """An action that the table does not allow. Its text is for the bettor."""

    def __init__(self, reason: str, bet: str | None = None, seat: int | None = None) -> None:
        super().__init__(reason)
        self.bet = bet
        self.seat = seat


def check_placing(
    stakes: Stakes, balance: int, rules: Rules, latest: str | None = None, down: int = 0
) -> None:
    """The checks made with each chip. `latest` is the spot to blame for a fault of the whole.

    `down` is on the felt already, so the bettor sees neither as needed nor as part of the balance.
    """
    for bet, stake in stakes.items():
        if bet not in rules.bets:
            raise Refused(tr("This table has no {bet} bet", bet=bet_name(bet, rules)))
        if stake > (most := rules.limits(bet)[1]):
            raise Refused(
                tr("The maximum bet on {bet} is {most}", bet=bet_name(bet, rules), most=rules.money(most)),
                bet,
            )
    if not rules.both_sides and all(side in stakes for side in HANDS):
        raise Refused(tr("At this table you can bet on Player or Banker, but not both"), latest)
    if (needed := sum(stakes.values())) > balance:
        values = {"needed": rules.money(needed - down), "balance": rules.money(balance - down)}
        if rules.commission_marked:
            raise Refused(
                tr(
                    "You need {needed} for that, but have only {balance} after the commission that you owe",
                    **values,
                ),
                latest,
            )
        raise Refused(tr("You need {needed} for that, but have only {balance}", **values), latest)


def check_dealing(stakes: Stakes, balance: int, rules: Rules) -> None:
    """The checks made when betting closes."""
    check_placing(stakes, balance, rules)
    for bet, stake in stakes.items():
        if stake < (least := rules.limits(bet)[0]):
            raise Refused(
                tr("The minimum bet on {bet} is {least}", bet=bet_name(bet, rules), least=rules.money(least)),
                bet,
            )
        if rules.side_needs_main and bet in rules.side_bet_ids and not any(side in stakes for side in HANDS):
            raise Refused(tr("To make a side bet at this table, you must also bet on Player or Banker"), bet)


class Draft:
    """One seat's chips on the felt. They cost nothing until the deal."""

    def __init__(self) -> None:
        self.stakes: Stakes = {}
        self.withdrawn = False  # from this round, so its last bets are not repeated
        self._earlier: deque[tuple[Stakes, bool]] = deque(maxlen=_UNDO_DEPTH)

    @property
    def total(self) -> int:
        return sum(self.stakes.values())

    @property
    def is_open(self) -> bool:
        """Whether the seat has said nothing about this round."""
        return not (self.stakes or self.withdrawn)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def change(self, stakes: Stakes) -> None:
        stakes = {bet: stake for bet, stake in stakes.items() if stake > 0}
        if stakes != self.stakes:
            self._earlier.append((self.stakes, self.withdrawn))
            self.stakes = stakes

    def withdraw(self) -> None:
        self._earlier.append((self.stakes, self.withdrawn))
        self.stakes, self.withdrawn = {}, True

    def undo(self) -> None:
        if self._earlier:
            self.stakes, self.withdrawn = self._earlier.pop()
