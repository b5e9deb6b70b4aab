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
from baccarat_gui.systems.library import COUNTING_SYSTEMS
from baccarat_gui.systems.picks import CountPick, SeenShoe

_FEWEST_HANDS_BETWEEN_QUESTIONS = 5
_MOST_HANDS_BETWEEN_QUESTIONS = 10


def counts_at(rules: Rules) -> list[CountPick]:
    """Return the library's counts that are for a bet which this table offers."""
    picks = [system.pick for system in COUNTING_SYSTEMS.values()]
    return [pick for pick in picks if isinstance(pick, CountPick) and pick.bet in rules.bets]


def seen_shoe_of(shoe: Shoe) -> SeenShoe:
    """Return the cards that have been seen from this shoe, in the form that a count reads."""
    return SeenShoe(shoe.decks).after_cards(shoe.seen)


class CountDecision(NamedTuple):
    """Whether the person made the counted bet on one hand, and whether it was worth making."""

    hand_number: int  # its number in the shoe
    made_bet: bool  # whether the person made the bet
    advised: bool  # whether the count said to make it
    edge: float  # the bettor's exact advantage, as a share of the bet; below 0 if the casino has it

    @property
    def is_correct(self) -> bool:
        was_worth_making = self.edge > 0
        return self.made_bet == was_worth_making


class CountTrainer:
    """Marks each decision to bet or not, and asks for the running count every few hands."""

    def __init__(self, count: CountPick, rng: Random) -> None:
        self.count = count
        self._rng = rng
        self.decisions: list[CountDecision] = []  # in every shoe
        self.decisions_this_shoe: list[CountDecision] = []
        self.answer_tally = Counter[bool]()  # how many running counts were right (True) and wrong (False)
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
        self.decisions_this_shoe = []
        self._schedule_question()

    def grade(self, shoe: Shoe, rules: Rules, made_bet: bool) -> None:
        """Record whether the person made the counted bet. `shoe` is as it stood when betting closed."""
        house_edge = bet_odds(rules.bet(self.count.bet), unseen_counts(shoe.decks, shoe.seen)).edge
        advised = bool(self.count.choose_bet(seen_shoe_of(shoe)))
        decision = CountDecision(
            hand_number=shoe.hands_dealt + 1, made_bet=made_bet, advised=advised, edge=-house_edge
        )
        self.decisions_this_shoe.append(decision)
        self.decisions.append(decision)
        if self.is_asking:
            self._schedule_question()
        self._hands_until_question -= 1

    def mark_answer(self, shoe: Shoe, given: int) -> Fraction:
        """Mark the running count that the person gave, and return the correct one."""
        running_count = self.count.running_count(seen_shoe_of(shoe))
        is_correct = given == running_count
        self.answer_tally[is_correct] += 1
        self._schedule_question()
        return running_count
