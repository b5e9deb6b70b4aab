"""A tournament's format, and what one bet pays."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.money import net_cents
from baccarat_gui.core.outcome import Outcome, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import pay
from baccarat_gui.game.betting import Refused
from baccarat_gui.i18n import tr

RULES = Rules(side_bets=())
SEATS = 6
MOST_HANDS, MOST_CHIPS, MOST_SECRETS = 60, 1_000_000, 5
SIDES = (Side.BANKER, Side.PLAYER, Side.TIE)  # the likeliest first
PAYS = {(side, winner): pay(side, Outcome(winner), RULES) for side in Side for winner in Side}


class Strength(StrEnum):
    CASUAL = "casual"
    SOUND = "sound"
    EXPERT = "expert"

    @property
    def label(self) -> str:
        return {self.CASUAL: tr("Casual"), self.SOUND: tr("Solid"), self.EXPERT: tr("Expert")}[self]


class Bet(NamedTuple):
    side: Side
    stake: int
    secret: bool = False

    def net(self, winner: Side) -> int:
        return net_cents(self.stake, PAYS[self.side, winner])

    @property
    def words(self) -> str:
        return tr("{stake} on {bet}", stake=f"{self.stake:,}", bet=self.side.label)


def either(results: Sequence[Side]) -> str:
    """One result, or two joined by "or"."""
    if len(results) == 1:
        return results[0].label
    first, second = results
    return tr("{first} or {second}", first=first.label, second=second.label)


@cache
def chances() -> dict[Side, Fraction]:
    """Of each result, off a fresh shoe."""
    odds = fresh_odds(RULES)
    return {side: Fraction(odds[side].returns[0][1], odds[side].sequences) for side in SIDES}


@dataclass(frozen=True)
class Format:
    hands: int = 18
    chips: int = 10_000
    least: int = 100
    most: int = 0  # none
    secrets: int = 1
    advance: int = 2
    step: int = 20  # so that a Banker win is a whole number of chips

    def problem(self) -> str:
        checks = (
            (
                1 <= self.hands <= MOST_HANDS,
                tr("A stage must have between 1 and {most} hands.", most=MOST_HANDS),
            ),
            (
                0 <= self.secrets <= MOST_SECRETS,
                tr("Each player can have up to {most} secret bets.", most=MOST_SECRETS),
            ),
            (self.secrets <= self.hands, tr("There cannot be more secret bets than hands.")),
            (
                self.chips <= MOST_CHIPS,
                tr("Each player can start with up to {most} chips.", most=f"{MOST_CHIPS:,}"),
            ),
            (self.least >= self.step, tr("The minimum bet must be at least {step}.", step=self.step)),
            (1 <= self.advance < SEATS, tr("Between 1 and {most} players can advance.", most=SEATS - 1)),
            (
                self.step > 0 and not self.least % self.step and not self.most % self.step,
                tr("Bets must be multiples of {step}.", step=self.step),
            ),
            (
                not self.most or self.most > self.least,
                tr("The maximum bet must be more than the minimum bet."),
            ),
            (
                2 * self.least <= self.chips,
                tr("Each player needs enough chips for at least two minimum bets."),
            ),
        )
        return next((text for holds, text in checks if not holds), "")

    def all_in(self, stack: int) -> int:
        """The most that a stack can bet."""
        return min(stack - stack % self.step, self.most or stack)

    def check(self, stake: int, stack: int) -> None:
        if stake < self.least:
            raise Refused(tr("The minimum here is {amount}", amount=f"{self.least:,}"))
        if stake > self.all_in(stack):
            raise Refused(tr("The most that you can bet is {amount}", amount=f"{self.all_in(stack):,}"))
        if over := stake % self.step:
            low, high = f"{stake - over:,}", f"{stake - over + self.step:,}"
            raise Refused(
                tr(
                    "Bets must be multiples of {step}. Try {low} or {high}.",
                    step=self.step,
                    low=low,
                    high=high,
                )
            )
