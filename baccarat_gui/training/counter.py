"""Practice at counting cards for a side bet.

A count adds up points for the cards that have been dealt, and says to bet when the cards that are left favour
the bet. The trainer scores decisions, because winnings would take hundreds of shoes to show any skill.
"""

from collections import Counter
from fractions import Fraction
from random import Random
from typing import NamedTuple

from baccarat_gui.analysis.odds import bet_odds, unseen_counts
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.systems.library import COUNTING
from baccarat_gui.systems.picks import Count, Sight

_FEWEST_HANDS_BETWEEN_QUESTIONS = 5
_MOST_HANDS_BETWEEN_QUESTIONS = 10


def counts_at(rules: Rules) -> list[Count]:
    """Return the library's counts that are for a bet which this table offers."""
    picks = [system.pick for system in COUNTING.values()]
    return [pick for pick in picks if isinstance(pick, Count) and pick.bet in rules.bets]


def sight_of(shoe: Shoe) -> Sight:
    """Return the cards that have been seen from this shoe, in the form that a count reads."""
    return Sight(shoe.decks).shown(shoe.seen)


class Decision(NamedTuple):
    """Whether the person made the counted bet on one hand, and whether it was worth making."""

    hand: int  # its number in the shoe
    bet: bool  # whether the person made the bet
    advised: bool  # whether the count said to make it
    edge: float  # the bettor's exact advantage, as a share of the bet; below 0 if the casino has it

    @property
    def right(self) -> bool:
        was_worth_making = self.edge > 0
        return self.bet == was_worth_making


class CountTrainer:
    """Marks each decision to bet or not, and asks for the running count every few hands."""

    def __init__(self, count: Count, rng: Random) -> None:
        self.count = count
        self._rng = rng
        self.decisions: list[Decision] = []  # in every shoe
        self.this_shoe: list[Decision] = []
        self.answers = Counter[bool]()  # how many running counts were right (True) and wrong (False)
        self._schedule_question()

    def _schedule_question(self) -> None:
        self._hands_until_question = self._rng.randint(
            _FEWEST_HANDS_BETWEEN_QUESTIONS, _MOST_HANDS_BETWEEN_QUESTIONS
        )

    @property
    def is_asking(self) -> bool:
        """Whether the running count is being asked for. A question lapses unmarked at the next deal."""
        return self._hands_until_question == 0

    def begin_shoe(self) -> None:
        self.this_shoe = []
        self._schedule_question()

    def grade(self, shoe: Shoe, rules: Rules, bet: bool) -> None:
        """Record whether the person made the counted bet. `shoe` is as it stood when betting closed."""
        house_edge = bet_odds(rules.bet(self.count.bet), unseen_counts(shoe.decks, shoe.seen)).edge
        advised = bool(self.count.backs(sight_of(shoe)))
        decision = Decision(hand=shoe.hands_dealt + 1, bet=bet, advised=advised, edge=-house_edge)
        self.this_shoe.append(decision)
        self.decisions.append(decision)
        if self.is_asking:
            self._schedule_question()
        self._hands_until_question -= 1

    def answer(self, shoe: Shoe, given: int) -> Fraction:
        """Mark the running count that the person gave, and return the correct one."""
        running_count = self.count.running(sight_of(shoe))
        is_correct = given == running_count
        self.answers[is_correct] += 1
        self._schedule_question()
        return running_count
