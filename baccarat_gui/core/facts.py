"""Every fact that a pay line may ask about a round: its values, how it is read, and how it is said."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from baccarat_gui.core.outcome import Facts, Outcome, Pair, Side
from baccarat_gui.i18n import translatable

Value = int | str  # a bool is an int


class Fact(NamedTuple):
    name: str
    values: Sequence[Value]
    read: Callable[[Outcome], Value | None]  # None where the fact never holds
    needs: Facts
    said: str | Mapping[Value, str]  # with a place for the values, or a phrase for each

    @property
    def of_first_cards(self) -> bool:
        """One bet cannot ask both these facts and the others."""
        return Facts.PAIRS in self.needs


_DIGITS, _HAND_SIZES, _HANDS, _YES_NO = range(10), range(2, 4), range(3), (True, False)


def _of_score(name: str, values: Sequence[int], read: Callable[[Outcome], int | None], said: str) -> Fact:
    return Fact(name, values, read, Facts.SCORE, said)


def _decided(part: str, *, winner: bool) -> Callable[[Outcome], int | None]:
    def read(outcome: Outcome) -> int | None:
        side = outcome.winner if winner else outcome.winner.other
        return None if side is Side.TIE else int(getattr(outcome.score(side), part))

    return read


FACTS = {
    "winner": Fact(
        translatable("The winner"),
        [side.value for side in Side],
        lambda outcome: outcome.winner.value,
        Facts.WINNER,
        {
            "player": translatable("Player wins"),
            "banker": translatable("Banker wins"),
            "tie": translatable("it is a tie"),
        },
    ),
    "player_total": _of_score(
        translatable("Player's total"),
        _DIGITS,
        lambda outcome: outcome.player.total,
        translatable("Player's total is {values}"),
    ),
    "banker_total": _of_score(
        translatable("Banker's total"),
        _DIGITS,
        lambda outcome: outcome.banker.total,
        translatable("Banker's total is {values}"),
    ),
    "margin": _of_score(
        translatable("The difference in totals"),
        _DIGITS,
        lambda outcome: abs(outcome.player.total - outcome.banker.total),
        translatable("the totals differ by {values}"),
    ),
    "sum": _of_score(
        translatable("The sum of both totals"),
        range(19),
        lambda outcome: outcome.player.total + outcome.banker.total,
        translatable("the sum of the two totals is {values}"),
    ),
    "player_cards": _of_score(
        translatable("Player's number of cards"),
        _HAND_SIZES,
        lambda outcome: outcome.player.cards,
        translatable("Player has {values} cards"),
    ),
    "banker_cards": _of_score(
        translatable("Banker's number of cards"),
        _HAND_SIZES,
        lambda outcome: outcome.banker.cards,
        translatable("Banker has {values} cards"),
    ),
    "cards": _of_score(
        translatable("The number of cards dealt"),
        range(4, 7),
        lambda outcome: outcome.player.cards + outcome.banker.cards,
        translatable("{values} cards are dealt"),
    ),
    "winner_total": _of_score(
        translatable("The winner's total"),
        _DIGITS,
        _decided("total", winner=True),
        translatable("the winner's total is {values}"),
    ),
    "winner_cards": _of_score(
        translatable("The winner's number of cards"),
        _HAND_SIZES,
        _decided("cards", winner=True),
        translatable("the winner has {values} cards"),
    ),
    "loser_total": _of_score(
        translatable("The loser's total"),
        _DIGITS,
        _decided("total", winner=False),
        translatable("the loser's total is {values}"),
    ),
    "loser_cards": _of_score(
        translatable("The loser's number of cards"),
        _HAND_SIZES,
        _decided("cards", winner=False),
        translatable("the loser has {values} cards"),
    ),
    "player_start": _of_score(
        translatable("Player's first two cards"),
        _DIGITS,
        lambda outcome: outcome.player.start,
        translatable("Player's first two cards total {values}"),
    ),
    "banker_start": _of_score(
        translatable("Banker's first two cards"),
        _DIGITS,
        lambda outcome: outcome.banker.start,
        translatable("Banker's first two cards total {values}"),
    ),
    "player_third": _of_score(
        translatable("Player's third card"),
        _DIGITS,
        lambda outcome: outcome.player.third,
        translatable("Player's third card is worth {values}"),
    ),
    "banker_third": _of_score(
        translatable("Banker's third card"),
        _DIGITS,
        lambda outcome: outcome.banker.third,
        translatable("Banker's third card is worth {values}"),
    ),
    "colour": Fact(
        translatable("The cards' colour"),
        ("red", "black", "mixed"),
        lambda outcome: outcome.colour,
        Facts.SCORE | Facts.COLOURS,
        {
            "red": translatable("every card is red"),
            "black": translatable("every card is black"),
            "mixed": translatable("there are both red and black cards"),
        },
    ),
    "player_pair": Fact(
        translatable("A Player pair"),
        _YES_NO,
        lambda outcome: bool(outcome.player.pair),
        Facts.PAIRS,
        {
            True: translatable("Player's first two cards are a pair"),
            False: translatable("Player has no pair"),
        },
    ),
    "banker_pair": Fact(
        translatable("A Banker pair"),
        _YES_NO,
        lambda outcome: bool(outcome.banker.pair),
        Facts.PAIRS,
        {
            True: translatable("Banker's first two cards are a pair"),
            False: translatable("Banker has no pair"),
        },
    ),
    "pairs": Fact(
        translatable("Hands with a pair"),
        _HANDS,
        lambda outcome: bool(outcome.player.pair) + bool(outcome.banker.pair),
        Facts.PAIRS,
        {
            0: translatable("neither hand has a pair"),
            1: translatable("just one hand has a pair"),
            2: translatable("both hands have pairs"),
        },
    ),
    "suited_pairs": Fact(
        translatable("Hands with a suited pair"),
        _HANDS,
        lambda outcome: (outcome.player.pair, outcome.banker.pair).count(Pair.SUITED),
        Facts.PAIRS | Facts.SUITS,
        {
            0: translatable("neither hand has a suited pair"),
            1: translatable("just one hand has a suited pair"),
            2: translatable("both hands have suited pairs"),
        },
    ),
    "pairs_match": Fact(
        translatable("Two pairs of the same rank"),
        _YES_NO,
        lambda outcome: outcome.pairs_match,
        Facts.PAIRS | Facts.RANKS,
        {
            True: translatable("both hands are pairs of the same rank"),
            False: translatable("the hands are not pairs of the same rank"),
        },
    ),
}
