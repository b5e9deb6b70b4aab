"""How each of the twelve computer players bets: on what, how much, and when it goes home.

A style is built from the same parts as any betting system. A pick chooses the bet, and a ladder chooses
its size by moving between numbered steps as bets win and lose.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import DerivedRoad
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.policy import BettorView
from baccarat_gui.i18n import translatable
from baccarat_gui.systems.picks import FixedPick, Pick, RoadPick, SeenShoe, StreakPick
from baccarat_gui.systems.staking import Ladder, Progression, StakingAmounts

_ALWAYS_PLAYER = FixedPick(Side.PLAYER.value)
_ALWAYS_BANKER = FixedPick(Side.BANKER.value)
_ALWAYS_TIE = FixedPick(Side.TIE.value)
_SAME_SIZE_EVERY_HAND = Progression((1,)).ladder


def _highest_payout_pick(rules: Rules) -> FixedPick:
    """Return a pick that always chooses the bet with the highest payout at this table."""

    def highest_payout(bet: str) -> Fraction:
        return max(line.pays for line in rules.bets_by_id[bet].lines)

    return FixedPick(max(rules.bets_by_id, key=highest_payout))


def _doubling_ladder(steps: int, *, on_wins: bool = False) -> Ladder:
    """Return a ladder of 1, 2, 4, 8 and so on units. It moves up after a loss, or else after a win."""
    units = tuple(2**step for step in range(steps))
    return Progression(units, on_wins=on_wins).ladder


def _winners_as_letters(results: Sequence[Result]) -> str:
    """Return who won each hand, such as "BBPB". Ties are left out."""
    return "".join(result.winner.letter for result in results if result.winner in HANDS)


def _required_main_stake(bet: str, rules: Rules) -> int:
    """Return the cents to put on Banker so that this bet is allowed. Most tables need none."""
    if rules.side_needs_main and bet in rules.side_bet_ids:
        banker_minimum, _ = rules.limits(Side.BANKER)
        return banker_minimum
    return 0


def _smallest_outlay(bet: str, rules: Rules) -> int:
    """Return the fewest cents with which this bet can be made."""
    minimum, _ = rules.limits(bet)
    return minimum + _required_main_stake(bet, rules)


class BettingStyle(NamedTuple):
    """How one computer player bets.

    Its unit follows the table's limits, and its money is measured in units, so that it suits any table.
    """

    description: str  # describes the style; untranslated
    greeting: str  # what the player says on sitting down; untranslated
    pick: Pick | None  # None chooses the bet with the table's highest payout
    unit: int  # in minimum bets: the size of one unit of the ladder, if the bet's own limits allow it
    bankroll: int  # in units: what the player sits down with
    profit_goal: int  # in units: the profit at which the player leaves
    ladder: Ladder = _SAME_SIZE_EVERY_HAND

    def choose_stakes(self, view: BettorView, ladder_step: int) -> Stakes | None:
        """Return the bets for the next hand, when the player is on this step of its ladder.

        They are empty while the pick waits for its pattern. None means that the player cannot afford to
        play on.
        """
        rules = view.rules
        if not self.can_play_on(view.balance, rules):
            return None
        bet = self._pick_at(rules).choose_bet(SeenShoe(rules.decks, _winners_as_letters(view.results)))
        if bet is None:
            return {}

        stakes: dict[str, int] = {}
        main_stake = _required_main_stake(bet, rules)
        if main_stake:
            stakes[Side.BANKER.value] = main_stake
        available = view.balance - main_stake

        minimum, maximum = rules.limits(bet)
        amounts = StakingAmounts(unit=self._unit_on(bet, rules), bankroll=available, minimum=minimum)
        wanted = self.ladder.wanted_stake(ladder_step, amounts)
        affordable = available - available % minimum  # rounded down to a whole number of minimum bets
        stakes[bet] = min(wanted, maximum, affordable)
        return stakes

    def can_play_on(self, balance: int, rules: Rules) -> bool:
        """Return whether these cents are enough for any bet that the player may choose at this table."""
        return all(balance >= _smallest_outlay(bet, rules) for bet in self._pick_at(rules).bets)

    def _pick_at(self, rules: Rules) -> Pick:
        return _highest_payout_pick(rules) if self.pick is None else self.pick

    def _unit_on(self, bet: str, rules: Rules) -> int:
        """Return the cents in one unit on this bet, within the bet's limits."""
        player_minimum, _ = rules.limits(Side.PLAYER)
        banker_minimum, _ = rules.limits(Side.BANKER)
        usual_unit = self.unit * max(player_minimum, banker_minimum)
        minimum, maximum = rules.limits(bet)
        return min(max(usual_unit, minimum), maximum)

    def step_after(self, step: int, net: int) -> int:
        """Return the step of the ladder after a hand that won `net` cents. Breaking even does not move it."""
        if net == 0:
            return step
        return self.ladder.state_after(step, Fraction(net))

    def buy_in(self, rules: Rules) -> int:
        """Return the cents with which the player sits down at this table."""
        opening_stakes = []
        for bet in self._pick_at(rules).bets:
            opening_stakes += [self._unit_on(bet, rules), _required_main_stake(bet, rules)]
        return self.bankroll * max(opening_stakes)


# Each style by its player's court card ("JS" is the jack of spades), in the order in which the players
# first come to the table. The roads are the charts of past results that baccarat tables display.
BETTING_STYLES = {
    "JS": BettingStyle(
        description=translatable("Bets on Player, and doubles the bet after every loss."),
        greeting=translatable("I double when I lose. What could go wrong?"),
        pick=_ALWAYS_PLAYER,
        unit=2,
        bankroll=80,
        profit_goal=40,
        ladder=_doubling_ladder(steps=7),
    ),
    "QH": BettingStyle(
        description=translatable("Bets on the side that won the last hand."),
        greeting=translatable("I always follow the winner."),
        pick=StreakPick(1, follows=True),
        unit=5,
        bankroll=24,
        profit_goal=12,
    ),
    "KS": BettingStyle(
        description=translatable("Bets the same amount on Banker every hand."),
        greeting=translatable("Banker, always. I have done the sums."),
        pick=_ALWAYS_BANKER,
        unit=10,
        bankroll=30,
        profit_goal=10,
    ),
    "JC": BettingStyle(
        description=translatable("Bets on Tie every hand."),
        greeting=translatable("Good evening. Has there been a tie yet?"),
        pick=_ALWAYS_TIE,
        unit=2,
        bankroll=40,
        profit_goal=30,
    ),
    "QD": BettingStyle(
        description=translatable(
            "Bets on the side that would add a red mark to the big eye boy, one of the roads."
        ),
        greeting=translatable("Let me see the roads first."),
        pick=RoadPick(DerivedRoad.BIG_EYE, red=True),
        unit=5,
        bankroll=28,
        profit_goal=10,
    ),
    "KC": BettingStyle(
        description=translatable(
            "Bets against any streak of three, and doubles the bet after up to two losses."
        ),
        greeting=translatable("No streak lasts for ever, I always say."),
        pick=StreakPick(3, follows=False),
        unit=10,
        bankroll=15,
        profit_goal=8,
        ladder=_doubling_ladder(steps=3),
    ),
    "KH": BettingStyle(
        description=translatable("Bets on Banker, and doubles the bet after a win, up to twice in a row."),
        greeting=translatable("I am here for the company."),
        pick=_ALWAYS_BANKER,
        unit=4,
        bankroll=40,
        profit_goal=25,
        ladder=_doubling_ladder(steps=3, on_wins=True),
    ),
    "JD": BettingStyle(
        description=translatable("Chooses the bet with the highest payout on the table."),
        greeting=translatable("Small payouts bore me."),
        pick=None,
        unit=1,
        bankroll=60,
        profit_goal=60,
    ),
    "QS": BettingStyle(
        description=translatable("Waits until one side wins three in a row, then bets on that side."),
        greeting=translatable("I can wait. I am very good at waiting."),
        pick=StreakPick(3, follows=True),
        unit=20,
        bankroll=10,
        profit_goal=5,
    ),
    "JH": BettingStyle(
        description=translatable("Bets on the side that lost the last hand."),
        greeting=translatable("I say that the two sides take turns."),
        pick=StreakPick(1, follows=False),
        unit=3,
        bankroll=20,
        profit_goal=12,
    ),
    "KD": BettingStyle(
        description=translatable("Bets 1, 3, 2, then 6 units on Player, moving on after each win."),
        greeting=translatable("I never could bear to pay commission."),
        pick=_ALWAYS_PLAYER,
        unit=5,
        bankroll=40,
        profit_goal=24,
        ladder=Progression((1, 3, 2, 6), on_wins=True).ladder,
    ),
    "QC": BettingStyle(
        description=translatable(
            "Bets on the side that would add a red mark to the cockroach pig, one of the roads."
        ),
        greeting=translatable("I like to keep my own scorecard."),
        pick=RoadPick(DerivedRoad.COCKROACH, red=True),
        unit=4,
        bankroll=25,
        profit_goal=12,
    ),
}
