"""Every fact that a bet may ask about a round, such as who won or what Banker's total was.

A condition of a pay line names one key of `FACTS` and some of its values. Table files use the same keys.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from baccarat_gui.core.outcome import KnownFacts, Outcome, Pair, Side
from baccarat_gui.i18n import translatable

Value = int | str  # a value of a fact; True and False count as ints


class Fact(NamedTuple):
    """One thing that can be asked about a round. Its texts are translated when they are shown."""

    name: str  # what the editor of bets calls it
    values: Sequence[Value]  # every value that it can have
    read: Callable[[Outcome], Value | None]  # None means no value, as for the winner's total in a tie
    needs: KnownFacts  # what must be known about a round to read it
    wording: str | Mapping[Value, str]  # one phrase with a place for {values}, or a phrase for each value

    @property
    def is_about_pairs(self) -> bool:
        """Whether this fact is about pairs. One bet cannot ask about both pairs and other facts."""
        return KnownFacts.PAIRS in self.needs


_ZERO_TO_NINE = range(10)
_CARDS_IN_A_HAND = range(2, 4)
_NUMBERS_OF_HANDS = range(3)  # neither hand, one hand or both
_YES_OR_NO = (True, False)


def _winner_total(outcome: Outcome) -> int | None:
    return None if outcome.winner is Side.TIE else outcome.score(outcome.winner).total


def _winner_cards(outcome: Outcome) -> int | None:
    return None if outcome.winner is Side.TIE else outcome.score(outcome.winner).card_count


def _loser_total(outcome: Outcome) -> int | None:
    return None if outcome.winner is Side.TIE else outcome.score(outcome.winner.other).total


def _loser_cards(outcome: Outcome) -> int | None:
    return None if outcome.winner is Side.TIE else outcome.score(outcome.winner.other).card_count


def _hands_with_a_pair(outcome: Outcome) -> int:
    return sum(1 for score in (outcome.player, outcome.banker) if score.pair != Pair.NONE)


def _hands_with_a_suited_pair(outcome: Outcome) -> int:
    return sum(1 for score in (outcome.player, outcome.banker) if score.pair == Pair.SUITED)


FACTS = {
    "winner": Fact(
        name=translatable("The winner"),
        values=[side.value for side in Side],
        read=lambda outcome: outcome.winner.value,
        needs=KnownFacts.WINNER,
        wording={
            "player": translatable("Player wins"),
            "banker": translatable("Banker wins"),
            "tie": translatable("it is a tie"),
        },
    ),
    "player_total": Fact(
        name=translatable("Player's total"),
        values=_ZERO_TO_NINE,
        read=lambda outcome: outcome.player.total,
        needs=KnownFacts.SCORE,
        wording=translatable("Player's total is {values}"),
    ),
    "banker_total": Fact(
        name=translatable("Banker's total"),
        values=_ZERO_TO_NINE,
        read=lambda outcome: outcome.banker.total,
        needs=KnownFacts.SCORE,
        wording=translatable("Banker's total is {values}"),
    ),
    "margin": Fact(
        name=translatable("The difference in totals"),
        values=_ZERO_TO_NINE,
        read=lambda outcome: abs(outcome.player.total - outcome.banker.total),
        needs=KnownFacts.SCORE,
        wording=translatable("the totals differ by {values}"),
    ),
    "sum": Fact(
        name=translatable("The sum of both totals"),
        values=range(19),
        read=lambda outcome: outcome.player.total + outcome.banker.total,
        needs=KnownFacts.SCORE,
        wording=translatable("the sum of the two totals is {values}"),
    ),
    "player_cards": Fact(
        name=translatable("Player's number of cards"),
        values=_CARDS_IN_A_HAND,
        read=lambda outcome: outcome.player.card_count,
        needs=KnownFacts.SCORE,
        wording=translatable("Player has {values} cards"),
    ),
    "banker_cards": Fact(
        name=translatable("Banker's number of cards"),
        values=_CARDS_IN_A_HAND,
        read=lambda outcome: outcome.banker.card_count,
        needs=KnownFacts.SCORE,
        wording=translatable("Banker has {values} cards"),
    ),
    "cards": Fact(
        name=translatable("The number of cards dealt"),
        values=range(4, 7),
        read=lambda outcome: outcome.player.card_count + outcome.banker.card_count,
        needs=KnownFacts.SCORE,
        wording=translatable("{values} cards are dealt"),
    ),
    "winner_total": Fact(
        name=translatable("The winner's total"),
        values=_ZERO_TO_NINE,
        read=_winner_total,
        needs=KnownFacts.SCORE,
        wording=translatable("the winner's total is {values}"),
    ),
    "winner_cards": Fact(
        name=translatable("The winner's number of cards"),
        values=_CARDS_IN_A_HAND,
        read=_winner_cards,
        needs=KnownFacts.SCORE,
        wording=translatable("the winner has {values} cards"),
    ),
    "loser_total": Fact(
        name=translatable("The loser's total"),
        values=_ZERO_TO_NINE,
        read=_loser_total,
        needs=KnownFacts.SCORE,
        wording=translatable("the loser's total is {values}"),
    ),
    "loser_cards": Fact(
        name=translatable("The loser's number of cards"),
        values=_CARDS_IN_A_HAND,
        read=_loser_cards,
        needs=KnownFacts.SCORE,
        wording=translatable("the loser has {values} cards"),
    ),
    "player_start": Fact(
        name=translatable("Player's first two cards"),
        values=_ZERO_TO_NINE,
        read=lambda outcome: outcome.player.two_card_total,
        needs=KnownFacts.SCORE,
        wording=translatable("Player's first two cards total {values}"),
    ),
    "banker_start": Fact(
        name=translatable("Banker's first two cards"),
        values=_ZERO_TO_NINE,
        read=lambda outcome: outcome.banker.two_card_total,
        needs=KnownFacts.SCORE,
        wording=translatable("Banker's first two cards total {values}"),
    ),
    "player_third": Fact(
        name=translatable("Player's third card"),
        values=_ZERO_TO_NINE,
        read=lambda outcome: outcome.player.third,
        needs=KnownFacts.SCORE,
        wording=translatable("Player's third card is worth {values}"),
    ),
    "banker_third": Fact(
        name=translatable("Banker's third card"),
        values=_ZERO_TO_NINE,
        read=lambda outcome: outcome.banker.third,
        needs=KnownFacts.SCORE,
        wording=translatable("Banker's third card is worth {values}"),
    ),
    "colour": Fact(
        name=translatable("The cards' colour"),
        values=("red", "black", "mixed"),
        read=lambda outcome: outcome.colour,
        needs=KnownFacts.SCORE | KnownFacts.COLOURS,
        wording={
            "red": translatable("every card is red"),
            "black": translatable("every card is black"),
            "mixed": translatable("there are both red and black cards"),
        },
    ),
    "player_pair": Fact(
        name=translatable("A Player pair"),
        values=_YES_OR_NO,
        read=lambda outcome: bool(outcome.player.pair),
        needs=KnownFacts.PAIRS,
        wording={
            True: translatable("Player's first two cards are a pair"),
            False: translatable("Player has no pair"),
        },
    ),
    "banker_pair": Fact(
        name=translatable("A Banker pair"),
        values=_YES_OR_NO,
        read=lambda outcome: bool(outcome.banker.pair),
        needs=KnownFacts.PAIRS,
        wording={
            True: translatable("Banker's first two cards are a pair"),
            False: translatable("Banker has no pair"),
        },
    ),
    "pairs": Fact(
        name=translatable("Hands with a pair"),
        values=_NUMBERS_OF_HANDS,
        read=_hands_with_a_pair,
        needs=KnownFacts.PAIRS,
        wording={
            0: translatable("neither hand has a pair"),
            1: translatable("just one hand has a pair"),
            2: translatable("both hands have pairs"),
        },
    ),
    "suited_pairs": Fact(
        name=translatable("Hands with a suited pair"),
        values=_NUMBERS_OF_HANDS,
        read=_hands_with_a_suited_pair,
        needs=KnownFacts.PAIRS | KnownFacts.SUITS,
        wording={
            0: translatable("neither hand has a suited pair"),
            1: translatable("just one hand has a suited pair"),
            2: translatable("both hands have suited pairs"),
        },
    ),
    "pairs_match": Fact(
        name=translatable("Two pairs of the same rank"),
        values=_YES_OR_NO,
        read=lambda outcome: outcome.pairs_match,
        needs=KnownFacts.PAIRS | KnownFacts.RANKS,
        wording={
            True: translatable("both hands are pairs of the same rank"),
            False: translatable("the hands are not pairs of the same rank"),
        },
    ),
}
