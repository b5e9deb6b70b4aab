"""The computer players. A `Company` is a value: a round gives the company that follows.

They decide from a `View`, so they cannot see the shoe, and nothing here is random.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import DOLLARS
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import ROWS
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Stakes, Wager, check_dealing
from baccarat_gui.game.betting_styles import WAYS, Way
from baccarat_gui.game.policy import View
from baccarat_gui.game.remarks import Occasion
from baccarat_gui.game.reward import Step, step_of
from baccarat_gui.game.seats import MAX_SEATS, Seat, figure_seat

MOST_COMPANIONS = MAX_SEATS - 1
USUAL_COMPANIONS = 4
_ROUNDS_BEFORE_REPEATING, _ROUNDS_BETWEEN_SMALL_TALK = 240, 4
_NOTABLE_RUN = 4
_GREETING_RANK = 1.5  # after the two goodbyes
_SMALL_TALK = (Occasion.TIE_WON, Occasion.RESCUED, Occasion.STREAK, Occasion.LOSING, Occasion.WINNING)


class Visit(NamedTuple):
    """One figure's time at tables of one currency."""

    currency: str
    bought_in: int
    balance: int
    goal: int  # the balance at which it leaves
    bets: int = 0
    won: int = 0
    step: int = 0  # of its ladder
    run: int = 0  # wins running, or losses if negative
    over: bool = False  # it gives up its seat after the next round


@dataclass(frozen=True)
class Companion:
    figure: str
    visits: tuple[Visit, ...] = ()  # those under way
    left_ahead: int = 0
    went_broke: int = 0

    @property
    def seat(self) -> int:
        return figure_seat(self.figure)

    @property
    def way(self) -> Way:
        return WAYS[self.figure]

    def visit(self, currency: str) -> Visit:
        return next(each for each in self.visits if each.currency == currency)

    def ready_for(self, rules: Rules) -> "Companion":
        """It buys in if it has none of this money, or too little for a table that it has just come to."""
        if any(
            each.currency == rules.currency and (each.over or each.balance >= rules.hand_limits[0])
            for each in self.visits
        ):
            return self
        cents = self.way.buy_in(rules)
        goal = cents + cents * self.way.goal // self.way.bankroll
        return self.having(Visit(rules.currency, cents, cents, goal))

    def having(self, visit: Visit) -> "Companion":
        return replace(
            self, visits=(*(each for each in self.visits if each.currency != visit.currency), visit)
        )

    def gone_home(self, currency: str) -> "Companion":
        visit = self.visit(currency)
        ahead = visit.balance >= visit.goal
        others = tuple(each for each in self.visits if each is not visit)
        return Companion(self.figure, others, self.left_ahead + ahead, self.went_broke + (not ahead))


class Remark(NamedTuple):
    seat: int
    line: str  # untranslated
    round: int


@dataclass(frozen=True)
class Company:
    wanted: int = 0
    usual: int = USUAL_COMPANIONS  # how many come back when company is switched on
    asked: bool = True  # False until a game from before there was company has answered the offer
    seated: int = 0  # so many of `everyone`, in their order round the table. The rest wait their turn
    everyone: tuple[Companion, ...] = tuple(map(Companion, WAYS))
    currency: str = DOLLARS
    rounds: int = 0
    said: tuple[Remark, ...] = ()

    @property
    def players(self) -> tuple[Companion, ...]:
        return self.everyone[: self.seated]

    @property
    def remark(self) -> Remark | None:
        """What was said of the latest round."""
        return self.said[-1] if self.said and self.said[-1].round == self.rounds else None

    def of(self, count: int) -> "Company":
        return replace(self, wanted=count, usual=count or self.usual, asked=True)

    def fitted(self, rules: Rules, people: int) -> "Company":
        """As many as are wanted and have a chair, each with money for this table."""
        seated = min(self.wanted, MAX_SEATS - people)
        everyone = (*(each.ready_for(rules) for each in self.everyone[:seated]), *self.everyone[seated:])
        return replace(self, seated=seated, everyone=everyone, currency=rules.currency)

    def around(self, *people: Seat) -> tuple[Seat, ...]:
        """Everybody, from left to right, with the people in the middle."""
        # People take colours from the other end, so a newcomer changes nobody's.
        colours = sorted(set(range(MAX_SEATS)) - {seat.colour for seat in people}, reverse=True)
        visits = (each.visit(self.currency) for each in self.players)
        others = [
            Seat(each.seat, "", colour, visit.balance, visit.over, figure=each.figure)
            for each, visit, colour in zip(self.players, visits, colours, strict=False)
        ]
        half = (len(others) + 1) // 2
        return (*others[:half], *people, *others[half:])

    def stakes(self, rules: Rules, results: Sequence[Result]) -> dict[int, Stakes]:
        placed = {}
        for player in self.players:
            visit = player.visit(self.currency)
            if not visit.over and (own := player.way.stakes(View(rules, results, visit.balance), visit.step)):
                check_dealing(own, visit.balance, rules)
                placed[player.seat] = own
        return placed

    def after(
        self, wagers: Sequence[Wager], people: Sequence[Wager], rules: Rules, results: Sequence[Result]
    ) -> "Company":
        """Given its own settled wagers and the people's. `results` end with this round's."""
        everyone, lines = list(self.everyone), []
        for place, player in enumerate(self.players):
            before = player.visit(self.currency)
            if before.over:
                everyone.append(player.gone_home(self.currency))
                everyone[place] = newcomer = everyone.pop(self.seated).ready_for(rules)
                lines.append((_GREETING_RANK, newcomer.seat, (newcomer.way.greeting,)))
                continue
            own = [wager for wager in wagers if wager.seat == player.seat]
            visit = _settled(player.way, before, own, View(rules, results, 0))
            everyone[place] = player.having(visit)
            lines += [
                (list(Occasion).index(occasion), player.seat, occasion.value)
                for occasion in _occasions(before, visit, own, people, results)
                if occasion not in _SMALL_TALK or self._has_been_quiet
            ]
        return replace(self, everyone=tuple(everyone), rounds=self.rounds + 1, said=self._saying(lines))

    @property
    def _has_been_quiet(self) -> bool:
        return not self.said or self.rounds - self.said[-1].round >= _ROUNDS_BETWEEN_SMALL_TALK

    def _saying(self, lines: Sequence[tuple[float, int, Sequence[str]]]) -> tuple[Remark, ...]:
        """One remark at most: the weightiest that has not been heard lately."""
        now = self.rounds + 1
        recent = tuple(each for each in self.said if now - each.round < _ROUNDS_BEFORE_REPEATING)
        heard = {each.line for each in recent}
        for _, seat, choices in sorted(lines, key=lambda line: (line[0], (line[1] + now) % len(WAYS))):
            if fresh := [line for line in choices if line not in heard]:
                return (*recent, Remark(seat, fresh[now % len(fresh)], now))
        return recent


class CompanyRound(NamedTuple):
    """The computer players' part in a round."""

    before: Company
    wagers: tuple[Wager, ...]
    after: Company


def _settled(way: Way, visit: Visit, own: Sequence[Wager], view: View) -> Visit:
    net = sum(wager.net for wager in own)
    run = visit.run if not net else max(visit.run, 0) + 1 if net > 0 else min(visit.run, 0) - 1
    balance, step = visit.balance + net, way.step_after(visit.step, net)
    over = balance >= visit.goal or way.stakes(view._replace(balance=balance), step) is None
    return visit._replace(
        balance=balance, bets=visit.bets + bool(own), won=visit.won + (net > 0), step=step, run=run, over=over
    )


def _occasions(
    before: Visit, visit: Visit, own: Sequence[Wager], people: Sequence[Wager], results: Sequence[Result]
) -> Iterator[Occasion]:
    step, moved = step_of(own), visit.run != before.run
    decisions = [each.winner for each in results if each.winner in HANDS][-ROWS - 1 :]
    happened = {
        Occasion.BROKE: visit.over and visit.balance < visit.goal,
        Occasion.AHEAD: visit.balance >= visit.goal,
        Occasion.LONG_SHOT: step is Step.LONG_SHOT,
        Occasion.YOUR_LONG_SHOT: step_of(people) is Step.LONG_SHOT,
        Occasion.TIE_WON: step and any(each.bet == Side.TIE for each in own),
        Occasion.RESCUED: step and before.step >= _NOTABLE_RUN,
        Occasion.STREAK: decisions[-ROWS:] == [results[-1].winner] * ROWS
        and decisions.count(results[-1].winner) == ROWS,
        Occasion.LOSING: moved and visit.run == -_NOTABLE_RUN,
        Occasion.WINNING: moved and visit.run == _NOTABLE_RUN,
    }
    return (occasion for occasion, did in happened.items() if did)
