"""One row's cells as a result: its winner, cards, totals and pairs."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from baccarat_gui.core.cards import ANY_TEN, Card
from baccarat_gui.core.hands import Deal, Result, Written
from baccarat_gui.core.outcome import HANDS, Outcome, Side
from baccarat_gui.i18n import translatable
from baccarat_gui.records.columns import UNMARKED, Roles, card_columns
from baccarat_gui.records.vocabulary import cards_in, noted_winner

_YES = {"1", "true", "yes", "y", "x", "t", "✓", "是", "有"}
_DIGITS = {str(digit): digit for digit in range(10)}
_ENOUGH_TO_EXPECT_A_PICTURE, _MOST_REMEMBERED = 40, 200_000
_UNREADABLE = translatable("the cards cannot be read; only the winner is kept")
_MISCOUNTED = translatable(
    "the cards break the drawing rules: a hand has two or three; only the winner is kept"
)
_MISDRAWN = translatable("the cards break the drawing rules; the recorded winner is kept")
_OTHER_RESULT = translatable("the cards give another result; the recorded winner is kept")
_OTHER_TOTALS = translatable("the totals give another result; the recorded winner is kept")


class _Hand(NamedTuple):
    cards: tuple[Card, ...]
    kind: int  # hands of one kind give the same outcome against any other


@lru_cache(maxsize=4096)
def _without_cards(winner: Side, pairs: tuple[bool, bool] | None, written: Written) -> Result:
    return Result.recorded(winner, None, pairs, written)


class HandCells:
    """A million rows hold few kinds of round, so each kind is worked out once."""

    def __init__(self, roles: Roles, codes: Mapping[str, Side | None]) -> None:
        places, self._codes = {role: column.place for role, column in roles.items()}, codes
        self._winner = places.get("winner")
        self._marks = {places[f"{side} mark"]: side for side in Side if f"{side} mark" in places}
        self._cards = [[each.place for each in card_columns(roles, side)] for side in HANDS]
        self._pairs = [places.get(f"{side} pair") for side in HANDS]
        self._noted = [places.get(role) for role in ("player total", "banker total", "banker count")]
        written = [each for side in HANDS for column in card_columns(roles, side) for each in column.values]
        # A record with no picture cards in it writes them all as 10.
        self._tens_are_points = len(written) > _ENOUGH_TO_EXPECT_A_PICTURE and not re.search(
            "[jqkJQK]|1[123]", " ".join(written)
        )
        self._hands: dict[tuple[str, ...], _Hand | None] = {}
        self._kinds: dict[object, int] = {}
        self._rounds: dict[tuple[int, int], tuple[Outcome, bool]] = {}
        self._outcomes: dict[Outcome, Outcome] = {}

    def winner(self, cells: Sequence[str]) -> Side | None:
        """As the row names it."""
        if self._winner is None:
            marked = [side for index, side in self._marks.items() if cells[index].lower() not in UNMARKED]
            return marked[0] if len(marked) == 1 else None
        cell = cells[self._winner]
        if self._codes and cell.lower() in self._codes:
            return self._codes[cell.lower()]
        return noted_winner(cell)

    def _hand(self, texts: tuple[str, ...]) -> _Hand | None:
        if texts not in self._hands:
            parts = [cards_in(text[:81], self._tens_are_points) for text in texts]
            cards = tuple(card for part in parts for card in part or ())
            if len(self._hands) > _MOST_REMEMBERED:
                self._hands.clear()
            self._hands[texts] = None if None in parts else _Hand(cards, self._kind_of(cards))
        return self._hands[texts]

    def _kind_of(self, cards: tuple[Card, ...]) -> int:
        if len(cards) < 2:
            return -1
        paired_rank = cards[0].rank if cards[0].rank == cards[1].rank else ""
        return self._kinds.setdefault((Deal(cards, cards).outcome, paired_rank), len(self._kinds))

    def _round(self, player: _Hand, banker: _Hand) -> tuple[Deal, Outcome, bool]:
        dealt = Deal(player.cards, banker.cards)
        if (known := self._rounds.get((player.kind, banker.kind))) is None:
            outcome = self._outcomes.setdefault(dealt.outcome, dealt.outcome)
            known = self._rounds[player.kind, banker.kind] = outcome, dealt.follows_rules
        if not known[1] and (shorter := _without_padding(dealt)):
            return shorter, shorter.outcome, True
        return dealt, *known

    def _deal(self, cells: Sequence[str]) -> tuple[Deal, Outcome, bool] | str:
        """Or what is wrong with the cards, which is nothing if there are none."""
        if not all(self._cards):
            return ""
        player, banker = [self._hand(tuple([cells[index] for index in columns])) for columns in self._cards]
        if player is None or banker is None:
            return _UNREADABLE
        if 1 < len(player.cards) < 4 and 1 < len(banker.cards) < 4:
            return self._round(player, banker)
        return _MISCOUNTED if player.cards or banker.cards else ""

    def result(self, cells: Sequence[str]) -> tuple[Result | None, str]:
        """And a warning, untranslated. With no winner, cards that follow the rules decide, or totals."""
        winner, found = self.winner(cells), self._deal(cells)
        if isinstance(found, str):
            return self._bare(cells, winner, found)
        dealt, outcome, follows_rules = found
        problem = "" if follows_rules else _MISDRAWN
        if winner is outcome.winner or (winner is None and follows_rules):
            return Result(outcome, dealt), problem
        recorded = Result.recorded(winner, dealt, self._pairs_in(cells)) if winner else None
        return recorded, problem or _OTHER_RESULT

    def _bare(self, cells: Sequence[str], winner: Side | None, problem: str) -> tuple[Result | None, str]:
        written = Written(*(None if index is None else _DIGITS.get(cells[index]) for index in self._noted))
        winner = winner or written.winner
        if written.winner not in (None, winner):
            written, problem = Written(), problem or _OTHER_TOTALS
        return _without_cards(winner, self._pairs_in(cells), written) if winner else None, problem

    def _pairs_in(self, cells: Sequence[str]) -> tuple[bool, bool] | None:
        marks = [cells[index].lower() for index in self._pairs if index is not None]
        return (marks[0] in _YES, marks[1] in _YES) if len(marks) == 2 and any(marks) else None


def _without_padding(dealt: Deal) -> Deal | None:
    """In columns of points, a third card of 0 can mean that none was drawn. The rules tell which."""
    player, banker = (
        {hand, hand[:2]} if hand[-1].rank == ANY_TEN else {hand} for hand in (dealt.player, dealt.banker)
    )
    readings = (Deal(one, other) for one in player for other in banker)
    return next((each for each in readings if each != dealt and each.follows_rules), None)
