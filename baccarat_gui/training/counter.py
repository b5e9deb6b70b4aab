"""Counting a side bet. Decisions are scored, since winnings would take hundreds of shoes to tell."""

from collections import Counter
from fractions import Fraction
from random import Random
from typing import NamedTuple

from baccarat_gui.analysis.odds import bet_odds, unseen_counts
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.systems.library import COUNTING
from baccarat_gui.systems.picks import Count, Sight

_HANDS_BETWEEN_ASKING = (5, 10)


def counts_at(rules: Rules) -> list[Count]:
    """The known counts whose bet this table has."""
    picks = (system.pick for system in COUNTING.values())
    return [pick for pick in picks if isinstance(pick, Count) and pick.bet in rules.bets]


def sight_of(shoe: Shoe) -> Sight:
    return Sight(shoe.decks).shown(shoe.seen)


class Decision(NamedTuple):
    """Whether the person made the counted bet on one hand, and whether it was worth making."""

    hand: int
    bet: bool
    advised: bool  # whether the count said to bet
    edge: float  # the bettor's, exactly

    @property
    def right(self) -> bool:
        return self.bet == (self.edge > 0)


class CountTrainer:
    """Marks each decision to bet or not, and asks for the running count every few hands."""

    def __init__(self, count: Count, rng: Random) -> None:
        self.count = count
        self._rng = rng
        self.this_shoe: list[Decision] = []
        self.decisions: list[Decision] = []
        self.answers = Counter[bool]()
        self._ask_later()

    def _ask_later(self) -> None:
        self._hands_until_asking = self._rng.randint(*_HANDS_BETWEEN_ASKING)

    @property
    def is_asking(self) -> bool:
        """It asks until the next deal. A question that is passed over counts for nothing."""
        return self._hands_until_asking == 0

    def begin_shoe(self) -> None:
        self.this_shoe = []
        self._ask_later()

    def grade(self, shoe: Shoe, rules: Rules, bet: bool) -> None:
        """`shoe` is as it stood when betting closed."""
        edge = -bet_odds(rules.bet(self.count.bet), unseen_counts(shoe.decks, shoe.seen)).edge
        decision = Decision(shoe.hands_dealt + 1, bet, bool(self.count.backs(sight_of(shoe))), edge)
        self.this_shoe.append(decision)
        self.decisions.append(decision)
        if self.is_asking:
            self._ask_later()
        self._hands_until_asking -= 1

    def answer(self, shoe: Shoe, given: int) -> Fraction:
        """Mark the person's answer, and return the correct running count."""
        running = self.count.running(sight_of(shoe))
        self.answers[given == running] += 1
        self._ask_later()
        return running
