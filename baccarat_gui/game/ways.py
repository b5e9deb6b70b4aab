"""How each of the twelve court figures bets: what it backs, how much, and when it goes home."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import Derived, ask_the_road
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.policy import View
from baccarat_gui.i18n import translatable

Pick = Callable[[View], str | None]
Ladder = tuple[tuple[int, int, int], ...]  # units, and the steps that a win and a loss lead to
_FLAT: Ladder = ((1, 0, 0),)


def _always(side: Side) -> Pick:
    return lambda _: side.value


def _streak(length: int, *, follows: bool) -> Pick:
    def pick(view: View) -> str | None:
        decisions = [each.winner for each in reversed(view.results) if each.winner is not Side.TIE]
        if len(list(takewhile(lambda side: side is decisions[0], decisions))) < length:
            return None
        return (decisions[0] if follows else decisions[0].other).value

    return pick


def _for_red_on(road: Derived) -> Pick:
    def pick(view: View) -> str | None:
        # What one hand would mark red, the other would mark blue.
        mark = ask_the_road(view.results, Side.BANKER)[1][road]
        return None if mark is None else (Side.BANKER if mark.red else Side.PLAYER).value

    return pick


def _longest_odds(view: View) -> str:
    bets = view.rules.whole_bets
    return max(bets, key=lambda bet: max(line.pays for line in bets[bet].lines))


def _doubling(steps: int) -> Ladder:
    return tuple((2**step, 0, (step + 1) % steps) for step in range(steps))


@dataclass(frozen=True)
class Way:
    words: str
    greeting: str
    pick: Pick
    unit: int  # this and the next two are in minimum bets
    bankroll: int
    goal: int
    ladder: Ladder = _FLAT

    def stakes(self, view: View, step: int) -> Stakes | None:
        """No stakes while it waits for its pattern; None if it cannot afford the least that would do."""
        rules, left = view.rules, view.balance
        if (bet := self.pick(view)) is None:
            return {} if left >= rules.hand_limits[0] else None
        stakes = {}
        if rules.side_needs_main and bet in rules.side_bet_ids:
            stakes[Side.BANKER.value] = rules.limits(Side.BANKER)[0]
            left -= stakes[Side.BANKER]
        least, most = rules.limits(bet)
        wanted = self.ladder[step][0] * self.unit * rules.hand_limits[0]
        return stakes | {bet: min(max(wanted, least), most, left - left % least)} if left >= least else None

    def step_after(self, step: int, net: int) -> int:
        return self.ladder[step][1 if net > 0 else 2] if net else step

    def buy_in(self, rules: Rules) -> int:
        return self.bankroll * max(rules.limits(side)[0] for side in HANDS)


# In the order in which they first come to the table.
WAYS = {
    "JS": Way(
        translatable("Backs Player, and doubles after every loss."),
        translatable("I double when I lose. What could go wrong?"),
        _always(Side.PLAYER), 2, 160, 80, _doubling(7),
    ),
    "QH": Way(
        translatable("Backs whichever hand won last."),
        translatable("I go where the shoe goes."),
        _streak(1, follows=True), 5, 120, 60,
    ),
    "KS": Way(
        translatable("The same stake on Banker, every hand."),
        translatable("Banker, always. I have done the sums."),
        _always(Side.BANKER), 10, 300, 100,
    ),
    "JC": Way(
        translatable("Chases the Tie on every hand."),
        translatable("Good evening. Has there been a tie yet?"),
        _always(Side.TIE), 2, 80, 60,
    ),
    "QD": Way(
        translatable("Reads the big eye boy, and backs the hand that would mark it red."),
        translatable("Let me see the roads first."),
        _for_red_on(Derived.BIG_EYE), 5, 140, 50,
    ),
    "KC": Way(
        translatable("Waits for a streak of three, then bets against it: 1, 2 and 4 units."),
        translatable("No streak lasts for ever, I always say."),
        _streak(3, follows=False), 10, 150, 80, _doubling(3),
    ),
    "KH": Way(
        translatable("Backs Banker, and lets a win ride twice."),
        translatable("I am here for the company."),
        _always(Side.BANKER), 4, 160, 100, ((1, 1, 0), (2, 2, 0), (4, 0, 0)),
    ),
    "JD": Way(
        translatable("Backs the longest odds on the table."),
        translatable("Even money bores me."),
        _longest_odds, 1, 60, 60,
    ),
    "QS": Way(
        translatable("Sits out until a streak of three, then rides it."),
        translatable("I can wait. I am very good at waiting."),
        _streak(3, follows=True), 20, 200, 100,
    ),
    "JH": Way(
        translatable("Backs whichever hand lost last."),
        translatable("Turn and turn about, that is my rule."),
        _streak(1, follows=False), 3, 60, 36,
    ),
    "KD": Way(
        translatable("Backs Player, raising 1, 3, 2, 6 while it wins."),
        translatable("I never could bear to pay commission."),
        _always(Side.PLAYER), 5, 200, 120, ((1, 1, 0), (3, 2, 0), (2, 3, 0), (6, 0, 0)),
    ),
    "QC": Way(
        translatable("Reads the cockroach pig, and backs the hand that would mark it red."),
        translatable("I have brought my own pencil."),
        _for_red_on(Derived.COCKROACH), 4, 100, 48,
    ),
}  # fmt: skip
