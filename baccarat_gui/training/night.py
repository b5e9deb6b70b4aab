"""A night out: a plan, and the evening that is played to it, with money of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Refused, Stakes
from baccarat_gui.game.company import USUAL_COMPANIONS, Company
from baccarat_gui.game.game import Game
from baccarat_gui.game.ledger import Position, PracticeLedger
from baccarat_gui.game.policy import Policy
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import FIRST_SEAT_NAME, MAX_BANKROLL, Seat
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.sources import FromShoe
from baccarat_gui.i18n import tr

HANDS_AN_HOUR = 70
_BEGINS_AT = 20 * 60  # minutes after midnight
HOURS = (1, 2, 3, 4, 6)
SEAT = 1


def clock_minutes(since_sitting_down: int) -> int:
    return _BEGINS_AT + since_sitting_down


def time_text(since_sitting_down: int) -> str:
    hours, minutes = divmod(clock_minutes(since_sitting_down), 60)
    return f"{hours % 24:02}:{minutes:02}"


class Plan(NamedTuple):
    rules: Rules
    bankroll: int
    hours: int
    loss_limit: int
    stake: int  # the usual one

    @classmethod
    def usual(cls, rules: Rules) -> "Plan":
        least, most = rules.limits(Side.BANKER)
        bankroll = min(60 * least, MAX_BANKROLL)
        return cls(rules, bankroll, 3, bankroll // 2 // DOLLAR * DOLLAR, min(2 * least, most))

    @property
    def hands(self) -> int:
        return self.hours * HANDS_AN_HOUR

    def problem(self) -> str:
        (least, most), money = self.rules.limits(Side.BANKER), self.rules.money
        if not least <= self.stake <= most:
            return tr("The usual bet must be from {least} to {most}", least=money(least), most=money(most))
        if not self.loss_limit <= self.bankroll <= MAX_BANKROLL:
            return tr("The limit for losses cannot be more than the bankroll")
        if self.loss_limit < self.stake:
            return tr("The limit for losses must cover at least one usual bet")
        return "" if 0 < self.hours <= HOURS[-1] else tr("An evening is 1 to {most} hours", most=HOURS[-1])


class Ending(Enum):
    TIME = auto()
    LIMIT = auto()
    LEFT = auto()


@dataclass(frozen=True)
class Night:
    """All that is stored. The cards follow from the seed, and the money from the cards."""

    plan: Plan
    seed: int
    bets: tuple[Stakes, ...] = ()  # for each hand; none, if it was sat out
    told: tuple[str, ...] = ()  # the notes that have been given
    left: bool = False


class _Diary(PracticeLedger):
    def __init__(self, note: Callable[[Round], None]) -> None:
        super().__init__()
        self._note = note

    def save_rounds(self, rounds: Sequence[Round], *, shown: bool) -> None:
        for played in rounds:
            self._note(played)


class Evening(Policy):
    """A night in play. Each hand goes to `save` before it is shown."""

    allows_rebuy = False

    def __init__(self, night: Night, save: Callable[[Night], object] = lambda _: None) -> None:
        """The night so far goes through the table's rules again, so one that breaks them is refused."""
        if problem := night.plan.problem():
            raise Refused(problem)
        self.plan, rules, shuffler = night.plan, night.plan.rules, Shuffler(night.seed)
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
        self.night, self._save = night, save

    def _keep(self, night: Night) -> None:
        self._save(night)
        self.night = night

    def _note(self, played: Round) -> None:
        self._keep(replace(self.night, bets=(*self.night.bets, played.stakes(SEAT))))
        self.rounds.append(played)

    def tell(self, note: str) -> None:
        """It is stored with the next hand."""
        self.night = replace(self.night, told=(*self.night.told, note))

    def leave(self) -> None:
        self._keep(replace(self.night, left=True))

    @property
    def hands_shown(self) -> int:
        return len(self.rounds) - bool(self.game.pending)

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
    def ending(self) -> Ending | None:
        if self.left_to_lose < self.plan.rules.hand_limits[0]:
            return Ending.LIMIT
        if self.hands_shown >= self.plan.hands:
            return Ending.TIME
        return Ending.LEFT if self.night.left else None

    def check_placing(self, seat: int, stakes: Stakes) -> None:
        self._require_time()
        if sum(stakes.values()) > self.left_to_lose:
            left = self.plan.rules.money(self.left_to_lose // DOLLAR * DOLLAR)
            raise Refused(tr("Your limit for losses leaves {amount} to bet", amount=left))

    def check_dealing(self, hands_dealt: int, stakes: object) -> None:
        self._require_time()

    def _require_time(self) -> None:
        if self.ending:
            raise Refused(tr("The evening is over"))
