"""How each of the twelve court figures bets: what it backs, how much, and when it goes home."""

from fractions import Fraction
from typing import NamedTuple

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import Derived
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.policy import View
from baccarat_gui.i18n import translatable
from baccarat_gui.systems.picks import Fixed, Pick, Road, Sight, Streak
from baccarat_gui.systems.staking import Ladder, Progression, Purse

_PLAYER, _BANKER, _TIE = (Fixed(side.value) for side in Side)
_FLAT = Progression((1,)).ladder


def _longest_odds(rules: Rules) -> Fixed:
    bets = rules.whole_bets
    return Fixed(max(bets, key=lambda bet: max(line.pays for line in bets[bet].lines)))


def _doubling(steps: int, *, on_wins: bool = False) -> Ladder:
    return Progression(tuple(2**step for step in range(steps)), on_wins).ladder


class Way(NamedTuple):
    """A betting system, with its money measured in minimum bets so that it suits any table."""

    words: str
    greeting: str
    pick: Pick | None  # None backs the table's longest odds
    unit: int
    bankroll: int
    goal: int
    ladder: Ladder = _FLAT

    def stakes(self, view: View, step: int) -> Stakes | None:
        """No stakes while it waits for its pattern; None if it cannot afford the least that would do."""
        rules, left = view.rules, view.balance
        decisions = "".join(each.winner.letter for each in view.results if each.winner in HANDS)
        if (bet := (self.pick or _longest_odds(rules)).backs(Sight(rules.decks, decisions))) is None:
            return {} if left >= rules.hand_limits[0] else None
        stakes = {}
        if rules.side_needs_main and bet in rules.side_bet_ids:
            stakes[Side.BANKER.value] = rules.limits(Side.BANKER)[0]
            left -= stakes[Side.BANKER]
        least, most = rules.limits(bet)
        wanted = self.ladder.wanted(step, Purse(self.unit * rules.hand_limits[0], left, least))
        return stakes | {bet: min(max(wanted, least), most, left - left % least)} if left >= least else None

    def step_after(self, step: int, net: int) -> int:
        return self.ladder.after(step, Fraction(net)) if net else step

    def buy_in(self, rules: Rules) -> int:
        return self.bankroll * max(rules.limits(side)[0] for side in HANDS)


# In the order in which they first come to the table.
WAYS = {
    "JS": Way(
        translatable("Bets on Player, and doubles the bet after every loss."),
        translatable("I double when I lose. What could go wrong?"),
        _PLAYER, 2, 160, 80, _doubling(7),
    ),
    "QH": Way(
        translatable("Bets on the side that won the last hand."),
        translatable("I always follow the winner."),
        Streak(1, follows=True), 5, 120, 60,
    ),
    "KS": Way(
        translatable("Bets the same amount on Banker every hand."),
        translatable("Banker, always. I have done the sums."),
        _BANKER, 10, 300, 100,
    ),
    "JC": Way(
        translatable("Bets on Tie every hand."),
        translatable("Good evening. Has there been a tie yet?"),
        _TIE, 2, 80, 60,
    ),
    "QD": Way(
        translatable("Bets on the side that would add a red mark to the big eye boy, one of the roads."),
        translatable("Let me see the roads first."),
        Road(Derived.BIG_EYE, red=True), 5, 140, 50,
    ),
    "KC": Way(
        translatable("Bets against any streak of three, and doubles the bet after up to two losses."),
        translatable("No streak lasts for ever, I always say."),
        Streak(3, follows=False), 10, 150, 80, _doubling(3),
    ),
    "KH": Way(
        translatable("Bets on Banker, and doubles the bet after a win, up to twice in a row."),
        translatable("I am here for the company."),
        _BANKER, 4, 160, 100, _doubling(3, on_wins=True),
    ),
    "JD": Way(
        translatable("Chooses the bet with the highest payout on the table."),
        translatable("Small payouts bore me."),
        None, 1, 60, 60,
    ),
    "QS": Way(
        translatable("Waits until one side wins three in a row, then bets on that side."),
        translatable("I can wait. I am very good at waiting."),
        Streak(3, follows=True), 20, 200, 100,
    ),
    "JH": Way(
        translatable("Bets on the side that lost the last hand."),
        translatable("I say that the two sides take turns."),
        Streak(1, follows=False), 3, 60, 36,
    ),
    "KD": Way(
        translatable("Bets 1, 3, 2, then 6 units on Player, moving on after each win."),
        translatable("I never could bear to pay commission."),
        _PLAYER, 5, 200, 120, Progression((1, 3, 2, 6), on_wins=True).ladder,
    ),
    "QC": Way(
        translatable("Bets on the side that would add a red mark to the cockroach pig, one of the roads."),
        translatable("I like to keep my own scorecard."),
        Road(Derived.COCKROACH, red=True), 4, 100, 48,
    ),
}  # fmt: skip
