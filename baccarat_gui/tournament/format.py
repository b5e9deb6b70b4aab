"""The terms of a tournament: its format, the strength of its opponents, and what one bet pays."""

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
from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.i18n import tr

# Every tournament is dealt at a classic table without side bets.
RULES = Rules(side_bets=())
SEATS = 6

# The limits of a custom format.
MAX_HANDS = 60
MAX_CHIPS = 1_000_000
MAX_SECRET_BETS = 5

# The three results of a hand, the likeliest first. They are also the three things to bet on.
SIDES = (Side.BANKER, Side.PLAYER, Side.TIE)
# What one chip on `side` gains when `winner` wins. It is -1 for a loss, and 0 if the chip is returned.
PAYOUTS = {(side, winner): pay(side, Outcome(winner), RULES) for side in Side for winner in Side}


class OpponentStrength(StrEnum):
    """How well the opponents play. The values are stored in saved games."""

    CASUAL = "casual"
    SOLID = "sound"
    EXPERT = "expert"

    @property
    def label(self) -> str:
        labels = {
            OpponentStrength.CASUAL: tr("Casual"),
            OpponentStrength.SOLID: tr("Solid"),
            OpponentStrength.EXPERT: tr("Expert"),
        }
        return labels[self]


class TournamentBet(NamedTuple):
    """One seat's bet on one hand. The other seats cannot see a secret bet when they choose theirs."""

    side: Side
    stake: int
    secret: bool = False

    def net(self, winner: Side) -> int:
        """Return the chips that the bet gains if `winner` wins. A loss is negative."""
        return net_cents(self.stake, PAYOUTS[self.side, winner])

    @property
    def words(self) -> str:
        """The bet as it is shown, such as "1,000 on Banker"."""
        return tr("{stake} on {bet}", stake=f"{self.stake:,}", bet=self.side.label)


def results_joined_by_or(results: Sequence[Side]) -> str:
    """Return the name of one result, or the names of two results joined by "or"."""
    if len(results) == 1:
        return results[0].label
    first, second = results
    return tr("{first} or {second}", first=first.label, second=second.label)


@cache
def fresh_shoe_chances() -> dict[Side, Fraction]:
    """Return the exact chance of each result from a fresh shoe, in the order of `SIDES`."""
    odds = fresh_odds(RULES)
    chance_of_result = {}
    for side in SIDES:
        # A bet's best result comes first, and that is its win.
        _, winning_sequences = odds[side].returns[0]
        chance_of_result[side] = Fraction(winning_sequences, odds[side].sequences)
    return chance_of_result


@dataclass(frozen=True)
class TournamentFormat:
    """The numbers that apply to every stage of a tournament. The defaults are the standard format."""

    hands: int = 18  # The number of hands in a stage.
    starting_chips: int = 10_000  # What each seat has at the start of a stage.
    min_bet: int = 100  # The minimum bet.
    max_bet: int = 0  # The maximum bet, or 0 if there is none.
    secret_bets: int = 1  # How many secret bets each seat has in a stage.
    advancing: int = 2  # How many seats advance from the heat and from the semi-final.
    # Every bet is a multiple of this. With 20, a Banker win less its 5% commission is a whole number.
    bet_step: int = 20

    def problem(self) -> str:
        """Return a sentence that says why this format cannot be played, or "" if it can be."""
        if not 1 <= self.hands <= MAX_HANDS:
            return tr("A stage must have between 1 and {most} hands.", most=MAX_HANDS)
        if not 0 <= self.secret_bets <= MAX_SECRET_BETS:
            return tr("Each player can have up to {most} secret bets.", most=MAX_SECRET_BETS)
        if self.secret_bets > self.hands:
            return tr("There cannot be more secret bets than hands.")
        if self.starting_chips > MAX_CHIPS:
            return tr("Each player can start with up to {most} chips.", most=f"{MAX_CHIPS:,}")
        if self.min_bet < self.bet_step:
            return tr("The minimum bet must be at least {step}.", step=self.bet_step)
        if not 1 <= self.advancing < SEATS:
            return tr("Between 1 and {most} players can advance.", most=SEATS - 1)
        if self.bet_step <= 0 or self.min_bet % self.bet_step != 0 or self.max_bet % self.bet_step != 0:
            return tr("Bets must be multiples of {step}.", step=self.bet_step)
        if self.max_bet and self.max_bet <= self.min_bet:
            return tr("The maximum bet must be more than the minimum bet.")
        if self.starting_chips < 2 * self.min_bet:
            return tr("Each player needs enough chips for at least two minimum bets.")
        return ""

    def max_stake(self, stack: int) -> int:
        """Return the largest stake that is allowed to a seat with `stack` chips."""
        affordable = stack - stack % self.bet_step
        if self.max_bet:
            return min(affordable, self.max_bet)
        return affordable

    def check_stake(self, stake: int, stack: int) -> None:
        """Raise `ActionRefused`, with the reason, unless a seat with `stack` chips may bet `stake`."""
        if stake < self.min_bet:
            raise ActionRefused(tr("The minimum here is {amount}", amount=f"{self.min_bet:,}"))
        largest = self.max_stake(stack)
        if stake > largest:
            raise ActionRefused(tr("The most that you can bet is {amount}", amount=f"{largest:,}"))
        remainder = stake % self.bet_step
        if remainder:
            rounded_down = stake - remainder
            rounded_up = rounded_down + self.bet_step
            raise ActionRefused(
                tr(
                    "Bets must be multiples of {step}. Try {low} or {high}.",
                    step=self.bet_step,
                    low=f"{rounded_down:,}",
                    high=f"{rounded_up:,}",
                )
            )
