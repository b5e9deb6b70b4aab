"""The chips that a seat has down before the deal, and the checks that can refuse a bet."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr

# One seat's bets: the cents on each, by the bet's id. {"banker": 2500} is $25 on Banker.
Stakes = Mapping[str, int]

_UNDO_DEPTH = 500


@dataclass(frozen=True, slots=True)
class Wager:
    """One seat's bet on one hand, after it has been settled."""

    seat: int  # the seat's id
    bet: str  # the bet's id
    stake: int  # in cents
    net: int  # the cents won, negative for a loss, and 0 if the bet was returned


class ActionRefused(Exception):
    """An action that the table does not allow. The message is translated, and is meant for the person."""

    def __init__(self, reason: str, bet: str | None = None, seat: int | None = None) -> None:
        """`bet` and `seat` are the ids of the bet and the seat that are at fault, if they are known."""
        super().__init__(reason)
        self.bet = bet
        self.seat = seat


def check_placing(
    stakes: Stakes, balance: int, rules: Rules, latest_bet: str | None = None, already_down: int = 0
) -> None:
    """Refuse a seat's bets if they cannot lie on the felt. This check is made with each chip.

    Minimums are not checked, because the person may still add chips. `latest_bet` is the bet to blame
    when the bets are at fault only together. `already_down` is the cents that are on the felt already.
    A message leaves those out of both amounts, because the person has already parted with them.
    """
    for bet, stake in stakes.items():
        _check_offered_and_within_maximum(bet, stake, rules)
    if not rules.both_sides and all(side in stakes for side in HANDS):
        raise ActionRefused(tr("At this table you can bet on Player or Banker, but not both"), latest_bet)
    total = sum(stakes.values())
    if total > balance:
        raise ActionRefused(
            _shortage_message(needed=total - already_down, available=balance - already_down, rules=rules),
            latest_bet,
        )


def _check_offered_and_within_maximum(bet: str, stake: int, rules: Rules) -> None:
    if bet not in rules.bets:
        raise ActionRefused(tr("This table has no {bet} bet", bet=bet_name(bet, rules)))
    _, maximum = rules.limits(bet)
    if stake > maximum:
        reason = tr("The maximum bet on {bet} is {most}", bet=bet_name(bet, rules), most=rules.money(maximum))
        raise ActionRefused(reason, bet)


def _shortage_message(needed: int, available: int, rules: Rules) -> str:
    if rules.commission_marked:
        message = tr("You need {needed} for that, but have only {balance} after the commission that you owe")
    else:
        message = tr("You need {needed} for that, but have only {balance}")
    return message.format(needed=rules.money(needed), balance=rules.money(available))


def check_dealing(stakes: Stakes, balance: int, rules: Rules) -> None:
    """Refuse a seat's bets if a hand cannot be dealt to them. This check is made when betting closes."""
    check_placing(stakes, balance, rules)
    has_main_bet = any(side in stakes for side in HANDS)
    for bet, stake in stakes.items():
        minimum, _ = rules.limits(bet)
        if stake < minimum:
            name = bet_name(bet, rules)
            reason = tr("The minimum bet on {bet} is {least}", bet=name, least=rules.money(minimum))
            raise ActionRefused(reason, bet)
        if rules.side_needs_main and bet in rules.side_bet_ids and not has_main_bet:
            raise ActionRefused(
                tr("To make a side bet at this table, you must also bet on Player or Banker"), bet
            )


class _DraftState(NamedTuple):
    """A draft as it was before one change."""

    stakes: Stakes
    withdrawn: bool


class BetDraft:
    """One seat's chips on the felt before the deal, with undo. They cost nothing until the deal."""

    def __init__(self) -> None:
        self.stakes: Stakes = {}
        self.withdrawn = False  # whether the seat skips this hand, so that its last bets are not repeated
        self._undo_stack: deque[_DraftState] = deque(maxlen=_UNDO_DEPTH)

    @property
    def total(self) -> int:
        """The cents on all the bets together."""
        return sum(self.stakes.values())

    @property
    def is_undecided(self) -> bool:
        """Whether the seat has neither chips down nor withdrawn from this hand."""
        return not self.stakes and not self.withdrawn

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    def set_stakes(self, stakes: Stakes) -> None:
        """Replace the bets, without checking them. A bet of zero or less is dropped."""
        positive_stakes = {bet: stake for bet, stake in stakes.items() if stake > 0}
        if positive_stakes != self.stakes:
            self._remember_for_undo()
            self.stakes = positive_stakes

    def withdraw(self) -> None:
        """Take any chips back, and skip this hand."""
        self._remember_for_undo()
        self.stakes = {}
        self.withdrawn = True

    def undo(self) -> None:
        """Take back the latest change, if there is one."""
        if self._undo_stack:
            earlier = self._undo_stack.pop()
            self.stakes = earlier.stakes
            self.withdrawn = earlier.withdrawn

    def _remember_for_undo(self) -> None:
        self._undo_stack.append(_DraftState(self.stakes, self.withdrawn))
