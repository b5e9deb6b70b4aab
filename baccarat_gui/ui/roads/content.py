"""What stands in each cell of each board, as a picture and in words."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from baccarat_gui.core.bet_wording import pay_words
from baccarat_gui.core.bets import LONG_SHOT_PAY
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import HANDS, Facts, Outcome, Side
from baccarat_gui.core.roads import BEAD, Cell, Derived, Mark, Ring, ask_the_road, bead_cell, build_roads
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.roads.layout import RoadBoard
from baccarat_gui.ui.roads.marks import bead, big_ring, derived_mark, sign
from baccarat_gui.ui.theme import GOLD, SIDE_COLOURS


def bead_styles() -> tuple[str, ...]:
    """In Chinese, the letters are characters already."""
    return ("letters", "totals", "chinese")[: 2 + sign(Side.BANKER).isascii()]


@lru_cache(maxsize=256)
def _long_shots(rules: Rules | None, outcome: Outcome) -> tuple[str, ...]:
    """The ids of the table's bets that a round pays at long odds, as far as its record can tell."""
    bets = rules.whole_bets.values() if rules else ()
    return tuple(bet.id for bet in bets if bet.needs in outcome.known and bet.pay(outcome) >= LONG_SHOT_PAY)


class TallyLine(NamedTuple):
    name: str
    shade: str
    corner: int  # of the bead, where a pair's dot is
    figure: str


class BoardMark(NamedTuple):
    cell: Cell
    art: Art
    hand: int
    source: Ring | Mark | None = None


def colour_name(mark: Mark | None) -> str:
    return tr("no mark") if mark is None else tr("red") if mark.red else tr("blue")


class RoadsContent:
    def __init__(
        self, results: Sequence[Result], bead_style: str, shapes: bool, rules: Rules | None = None
    ) -> None:
        self.rules = rules
        self.results = results
        self.bead_style = bead_style
        self.shapes = shapes
        self.roads = build_roads(results)
        self.counts = Counter(result.winner for result in results)
        self._described: dict[RoadBoard, tuple[list[BoardMark], str]] = {}

    @cached_property
    def tally(self) -> list[TallyLine]:
        """The wins, then the pairs and naturals. What a record does not hold is a dash."""
        outcomes = [result.outcome for result in self.results]

        def counted(needs: Facts, holds: Callable[[Outcome], object]) -> str:
            known = not outcomes or any(needs in each.known for each in outcomes)
            return f"{sum(bool(holds(each)) for each in outcomes):,}" if known else "–"

        wins = (
            TallyLine(side.label, SIDE_COLOURS[side], 0, f"{self.counts[side]:,}")
            for side in (Side.BANKER, Side.PLAYER, Side.TIE)
        )
        return [
            *wins,
            TallyLine(
                tr("B pair"),
                SIDE_COLOURS[Side.BANKER],
                -1,
                counted(Facts.PAIRS, lambda each: each.banker.pair),
            ),
            TallyLine(
                tr("P pair"),
                SIDE_COLOURS[Side.PLAYER],
                1,
                counted(Facts.PAIRS, lambda each: each.player.pair),
            ),
            TallyLine(
                tr("Natural"),
                GOLD,
                0,
                counted(Facts.SCORE, lambda each: each.player.natural or each.banker.natural),
            ),
        ]

    @cached_property
    def asked(self) -> dict[Side, tuple[Ring, dict[Derived, Mark | None]]]:
        return {side: ask_the_road(self.results, side) for side in HANDS}

    def described(self, board: RoadBoard) -> tuple[list[BoardMark], str]:
        """A board's entries, and its text form."""
        if board not in self._described:
            self._described[board] = self.entries(board), self._in_words(board)
        return self._described[board]

    def entries(self, board: RoadBoard) -> list[BoardMark]:
        if isinstance(board.name, Derived):
            return [self._mark(board, mark) for mark in self.roads.derived[board.name]]
        if board.name == BEAD:
            return [self._bead(board, hand, result) for hand, result in enumerate(self.results)]
        return [self._ring(board, ring) for ring in self.roads.big]

    def ghost(self, board: RoadBoard, side: Side) -> BoardMark | None:
        ring, marks = self.asked[side]
        if isinstance(board.name, Derived):
            mark = marks[board.name]
            return self._mark(board, mark) if mark else None
        return (
            self._bead(board, len(self.results), Result.recorded(side))
            if board.name == BEAD
            else self._ring(board, ring)
        )

    def _bead(self, board: RoadBoard, hand: int, result: Result) -> BoardMark:
        outcome, side = result.outcome, result.winner
        text = sign(side, chinese=self.bead_style == "chinese")
        if self.bead_style == "totals" and (total := result.total(side)) is not None:
            text = str(total)
        return BoardMark(
            bead_cell(hand),
            bead(
                board.cell,
                side,
                text,
                bool(outcome.player.pair),
                bool(outcome.banker.pair),
                bool(_long_shots(self.rules, outcome)),
            ),
            hand,
        )

    def _ring(self, board: RoadBoard, ring: Ring) -> BoardMark:
        art = big_ring(board.cell, ring.side, ring.ties, ring.player_pair, ring.banker_pair, self.shapes)
        decided = (
            hand for hand in ring.hands if hand >= len(self.results) or self.results[hand].winner is ring.side
        )
        return BoardMark(ring.cell, art, next(decided, 0), ring)

    def _mark(self, board: RoadBoard, mark: Mark) -> BoardMark:
        art = derived_mark(board.cell, Derived(int(board.name)), mark.red, self.shapes)
        return BoardMark(mark.cell, art, mark.hand, mark)

    def detail(self, board: RoadBoard, entry: BoardMark) -> str:
        """What a mark tells beyond its hand."""
        if isinstance(entry.source, Mark) and isinstance(board.name, Derived):
            return self.roads.why(board.name, entry.source)
        if isinstance(ring := entry.source, Ring):
            pairs, ties = (ring.player_pair, ring.banker_pair), ring.ties
        else:
            pairs, ties = self.results[entry.hand].pairs or (False, False), 0
        notes = [
            tr("{hand} pair.", hand=side.label) for side, paired in zip(HANDS, pairs, strict=True) if paired
        ]
        if self.rules and board.name == BEAD:
            outcome = self.results[entry.hand].outcome
            for bet in map(self.rules.bet, _long_shots(self.rules, outcome)):
                notes.append(
                    tr("{case}.", case=tr("{bet} pays {pay}", bet=bet.title, pay=pay_words(bet.pay(outcome))))
                )
        if ties:
            notes.append(
                tr_plural("This mark also records {count} tie.", "This mark also records {count} ties.", ties)
            )
        return " ".join(notes)

    def _in_words(self, board: RoadBoard) -> str:
        """A whole board for a screen reader, as runs."""
        if isinstance(board.name, Derived):
            names = [colour_name(mark) for mark in self.roads.derived[board.name]]
        else:
            names = [
                each.winner.label
                for each in self.results
                if board.name == BEAD or each.winner is not Side.TIE
            ]
        text = ", ".join(f"{name} {len(list(run))}" for name, run in groupby(names)) or tr("Empty")
        if board.name == BEAD:
            text = (
                ", ".join(f"{each.name} {each.figure}" for each in self.tally)
                + ". "
                + tr("In order: {runs}", runs=text)
            )
        return text

    def asked_in_words(self, side: Side) -> str:
        return ", ".join(f"{road.label}: {colour_name(mark)}" for road, mark in self.asked[side][1].items())
