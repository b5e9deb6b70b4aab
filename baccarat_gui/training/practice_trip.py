"""A practice trip: its plan, what is stored of it, and the game that plays it with money of its own."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Refused, Stakes
from baccarat_gui.game.computer_players import USUAL_COMPANIONS, Company
from baccarat_gui.game.game import Game
from baccarat_gui.game.ledger import Position, PracticeLedger
from baccarat_gui.game.policy import Policy
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import FIRST_SEAT_NAME, MAX_BANKROLL, Seat
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.sources import FromShoe
from baccarat_gui.i18n import tr
from baccarat_gui.training.trip_plan import TripPlan

HANDS_AN_HOUR = 70
MOST_HOURS = 6
SEAT = 1
_BEGINS_AT = 20 * 60  # minutes after midnight
_USUAL_HOURS = 3
# These two are in minimum bets.
_USUAL_BANKROLL = 60
_USUAL_BET_SIZE = 2


def clock_minutes(since_sitting_down: int) -> int:
    """The time on the casino's clock, in minutes after midnight."""
    return _BEGINS_AT + since_sitting_down


def time_text(since_sitting_down: int) -> str:
    hours, minutes = divmod(clock_minutes(since_sitting_down), 60)
    return f"{hours % 24:02}:{minutes:02}"


class Plan(NamedTuple):
    """What a practice trip starts with. Money is in cents."""

    rules: Rules
    bankroll: int
    hours: int
    loss_limit: int
    stake: int  # the chip that is selected on sitting down

    @classmethod
    def usual(cls, rules: Rules) -> "Plan":
        """The plan that is offered at this table to someone who has not made one."""
        least, most = rules.limits(Side.BANKER)
        bankroll = min(_USUAL_BANKROLL * least, MAX_BANKROLL)
        half_the_bankroll = bankroll // 2 // DOLLAR * DOLLAR
        return cls(rules, bankroll, _USUAL_HOURS, half_the_bankroll, min(_USUAL_BET_SIZE * least, most))

    @classmethod
    def to_practise(cls, trip: TripPlan) -> "Plan":
        """The nearest practice trip to a planned one: whole hours, and a chip that can go on Banker."""
        hours = min(math.ceil(trip.hours), MOST_HOURS)
        least, most = trip.rules.limits(Side.BANKER)
        return cls(trip.rules, trip.bankroll, hours, trip.loss_limit, min(max(trip.bet_size, least), most))

    def as_trip_plan(self) -> TripPlan:
        """The same trip, with every bet on Banker."""
        return TripPlan(self.rules, self.bankroll, self.loss_limit, self.stake, self.hours, HANDS_AN_HOUR)

    @property
    def hands(self) -> int:
        return self.hours * HANDS_AN_HOUR

    def problem(self) -> str:
        """Why this practice trip cannot be played. It is empty if it can."""
        if self.bankroll > MAX_BANKROLL:
            return tr("Your bankroll cannot be more than {most}.", most=self.rules.money(MAX_BANKROLL))
        if not 0 < self.hours <= MOST_HOURS:
            return tr("A practice trip lasts from 1 to {most} hours.", most=MOST_HOURS)
        return self.as_trip_plan().problem()


class TripEnding(Enum):
    """Why a practice trip is over."""

    TIME = auto()
    LIMIT = auto()
    LEFT = auto()


@dataclass(frozen=True)
class Night:
    """All that is stored of a practice trip. The cards follow from the seed, and the money from the cards."""

    plan: Plan
    seed: int
    bets: tuple[Stakes, ...] = ()  # for each hand; empty if the hand was sat out
    told: tuple[str, ...] = ()  # the names of the tips that have been read
    left: bool = False


class _Diary(PracticeLedger):
    """Passes each hand that is dealt to `note`."""

    def __init__(self, note: Callable[[Round], None]) -> None:
        super().__init__()
        self._note = note

    def save_rounds(self, rounds: Sequence[Round], *, shown: bool) -> None:
        for played in rounds:
            self._note(played)


class Evening(Policy):
    """A practice trip in play. Each hand goes to `save` before it is shown."""

    allows_rebuy = False

    def __init__(self, night: Night, save: Callable[[Night], object] = lambda _: None) -> None:
        """Play the stored hands again. A stored trip that breaks the table's rules is refused."""
        if problem := night.plan.problem():
            raise Refused(problem)
        self.plan = night.plan
        rules = night.plan.rules
        shuffler = Shuffler(night.seed)
        self.night = replace(night, bets=(), left=False)
        self.rounds: list[Round] = []
        self._save: Callable[[Night], object] = lambda _: None
        seats = [Seat(SEAT, FIRST_SEAT_NAME, 0, self.plan.bankroll)]
        company = Company(USUAL_COMPANIONS).fitted(rules, 1)
        position = Position(rules, FromShoe(shuffler.shoe(rules, 1), shuffler), seats, company=company)
        self.game = Game(position, _Diary(self._note), self)
        for stakes in night.bets:
            if self.game.source.finished:
                self.game.new_shoe()
            self.game.place(SEAT, stakes)
            self.game.deal()
            self.game.finish_round()
        self.game.collected = ""
        self.night = night
        self._save = save

    def _keep(self, night: Night) -> None:
        self._save(night)
        self.night = night

    def _note(self, played: Round) -> None:
        self._keep(replace(self.night, bets=(*self.night.bets, played.stakes(SEAT))))
        self.rounds.append(played)

    def mark_tip_read(self, note: str) -> None:
        """Mark a tip as read. That is stored with the next hand."""
        self.night = replace(self.night, told=(*self.night.told, note))

    def leave(self) -> None:
        self._keep(replace(self.night, left=True))

    @property
    def hands_shown(self) -> int:
        return len(self.rounds) - 1 if self.game.pending else len(self.rounds)

    @property
    def minutes(self) -> int:
        """By the casino's clock, since sitting down."""
        return self.hands_shown * 60 // HANDS_AN_HOUR

    @property
    def net(self) -> int:
        return self.game.seats[SEAT].balance - self.plan.bankroll

    @property
    def left_to_lose(self) -> int:
        return self.plan.loss_limit + self.net

    @property
    def ending(self) -> TripEnding | None:
        if self.left_to_lose < self.plan.rules.hand_limits[0]:
            return TripEnding.LIMIT
        if self.hands_shown >= self.plan.hands:
            return TripEnding.TIME
        return TripEnding.LEFT if self.night.left else None

    def check_placing(self, seat: int, stakes: Stakes) -> None:
        self._require_time()
        if sum(stakes.values()) > self.left_to_lose:
            left = self.plan.rules.money(self.left_to_lose // DOLLAR * DOLLAR)
            raise Refused(tr("You can bet up to {amount} before you reach your loss limit", amount=left))

    def check_dealing(self, hands_dealt: int, stakes: object) -> None:
        self._require_time()

    def _require_time(self) -> None:
        if self.ending:
            raise Refused(tr("Your practice trip is over"))
