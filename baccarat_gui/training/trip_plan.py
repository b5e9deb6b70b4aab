"""The answers to the trip planner's questions."""

from typing import NamedTuple

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr


class TripPlan(NamedTuple):
    """A casino visit on which the same bet is made every hand. Money is in cents."""

    rules: Rules
    bankroll: int
    loss_limit: int
    bet_size: int
    hours: float
    hands_an_hour: int
    bet: str = Side.BANKER.value

    @property
    def hands(self) -> int:
        return max(1, round(self.hours * self.hands_an_hour))

    @property
    def risks_whole_bankroll(self) -> bool:
        return self.loss_limit == self.bankroll

    def problem(self) -> str:
        """Why this trip cannot be made. It is empty if it can."""
        least, most = self.rules.limits(self.bet)
        if not least <= self.bet_size <= most:
            return tr(
                "At this table, a bet on {bet} must be from {least} to {most}.",
                bet=bet_name(self.bet, self.rules),
                least=self.rules.money(least),
                most=self.rules.money(most),
            )
        if self.bet_size > self.bankroll:
            return tr("Your bet size cannot be more than your bankroll.")
        if self.loss_limit > self.bankroll:
            return tr("Your loss limit cannot be more than your bankroll.")
        if self.loss_limit < self.bet_size:
            return tr("Your loss limit must be enough for at least one bet.")
        return ""
