"""The five roads of one shoe. A cell is (column, row) on a grid of six rows that grows to the right."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr

ROWS = 6
Cell = tuple[int, int]


class Derived(IntEnum):
    """Each derived road, by how many big-road columns it looks back."""

    BIG_EYE = 1
    SMALL = 2
    COCKROACH = 3

    @property
    def label(self) -> str:
        return (tr("Big eye boy"), tr("Small road"), tr("Cockroach pig"))[self - 1]


BEAD, BIG = "bead", "big"
Road = str | Derived


def road_name(road: Road) -> str:
    return road.label if isinstance(road, Derived) else tr("Bead plate") if road == BEAD else tr("Big road")


class Ring(NamedTuple):
    """A big-road mark. One with no side is a bare slash: ties before any decision."""

    cell: Cell
    side: Side | None
    streak: int
    depth: int
    hands: range  # its decision and its ties
    ties: int
    player_pair: bool
    banker_pair: bool


class Mark(NamedTuple):
    """A derived road's mark, for entry `depth` of big-road column `streak`."""

    cell: Cell
    red: bool
    hand: int
    streak: int
    depth: int


class Roads(NamedTuple):
    big: list[Ring]
    derived: dict[Derived, list[Mark]]
    streaks: list[int]  # the length of each logical column

    def compared(self, road: Derived, mark: Mark) -> list[Ring]:
        """The rings that decided a mark's colour, and the ring that it stands for."""
        columns = (mark.streak - road,) if mark.depth else (mark.streak - 1, mark.streak - 1 - road)
        return [
            ring
            for ring in self.big
            if (ring.streak, ring.depth) == (mark.streak, mark.depth)
            or (ring.streak in columns and (not mark.depth or ring.depth <= mark.depth))
        ]

    def why(self, road: Derived, mark: Mark) -> str:
        if not mark.depth:
            if mark.red:
                text = tr(
                    "This mark is red because a new column began, and the two columns that are compared "
                    "have the same length, {last}."
                )
            else:
                text = tr(
                    "This mark is blue because a new column began, and the two columns that are "
                    "compared have different lengths, {other} and {last}."
                )
            return text.format(last=self.streaks[mark.streak - 1], other=self.streaks[mark.streak - 1 - road])
        length = self.streaks[mark.streak - road]
        if not mark.red:
            text = tr(
                "This mark is blue because the streak reached {depth}, and has just passed the "
                "earlier column, which stopped at {length}."
            )
        elif length > mark.depth:
            text = tr(
                "This mark is red because the streak reached {depth}, and the earlier column got that "
                "far too. Its length is {length}."
            )
        else:
            text = tr(
                "This mark is red because the streak reached {depth}, and had already passed the "
                "earlier column, which stopped at {length}."
            )
        return text.format(depth=mark.depth + 1, length=length)


def bead_cell(hand: int) -> Cell:
    return divmod(hand, ROWS)


class _Placer:
    """Lays streaks out, turning them right at the bottom or at another streak's tail."""

    def __init__(self) -> None:
        self._taken: set[Cell] = set()
        self._start = 0
        self._last: tuple[object, Cell] | None = None
        self._turned = False

    def place(self, kind: object) -> Cell:
        if self._last is None or self._last[0] != kind:
            while (self._start, 0) in self._taken:
                self._start += 1
            cell, self._turned = (self._start, 0), False
        else:
            column, row = self._last[1]
            self._turned = self._turned or row + 1 == ROWS or (column, row + 1) in self._taken
            cell = (column + 1, row) if self._turned else (column, row + 1)
        self._taken.add(cell)
        self._last = (kind, cell)
        return cell


def _is_red(streaks: Sequence[int], streak: int, depth: int, back: int) -> bool | None:
    if depth == 0:
        return streaks[streak - 1] == streaks[streak - 1 - back] if streak > back else None
    return streaks[streak - back] != depth if streak >= back else None


def next_of_streak_is_red(streaks: Sequence[int], road: Derived) -> bool | None:
    """The colour that `road` gains if the streak goes on. A win for the other hand gives the other colour."""
    return _is_red(streaks, len(streaks) - 1, streaks[-1], road) if streaks else None


def build_roads(results: Sequence[Result]) -> Roads:
    """
    >>> [mark.red for mark in build_roads(results_of("BBPPPP")).derived[Derived.BIG_EYE]]
    [True, False, True]
    """
    roads = Roads([], {road: [] for road in Derived}, [])
    big, placers = _Placer(), {road: _Placer() for road in Derived}
    decisions = [hand for hand, result in enumerate(results) if result.winner is not Side.TIE]
    if results and not decisions:
        roads.big.append(_ring(results, (0, 0), None, 0, 0, range(len(results))))
    for hand, end in zip(decisions, [*decisions[1:], len(results)], strict=False):
        side = results[hand].winner
        if roads.big and roads.big[-1].side is side:
            roads.streaks[-1] += 1
        else:
            roads.streaks.append(1)
        streak, depth = len(roads.streaks) - 1, roads.streaks[-1] - 1
        hands = range(hand if roads.big else 0, end)
        roads.big.append(_ring(results, big.place(side), side, streak, depth, hands))
        for road, placer in placers.items():
            if (red := _is_red(roads.streaks, streak, depth, road)) is not None:
                roads.derived[road].append(Mark(placer.place(red), red, hand, streak, depth))
    return roads


def _ring(
    results: Sequence[Result], cell: Cell, side: Side | None, streak: int, depth: int, hands: range
) -> Ring:
    player_pair = banker_pair = False
    for hand in hands:
        outcome = results[hand].outcome
        player_pair, banker_pair = (
            player_pair or bool(outcome.player.pair),
            banker_pair or bool(outcome.banker.pair),
        )
    return Ring(cell, side, streak, depth, hands, len(hands) - (side is not None), player_pair, banker_pair)


def ask_the_road(results: Sequence[Result], side: Side) -> tuple[Ring, dict[Derived, Mark | None]]:
    """The marks that each road would gain if `side` won next."""
    roads = build_roads([*results, Result.recorded(side)])
    gained = {
        road: marks[-1] if marks and marks[-1].hand == len(results) else None
        for road, marks in roads.derived.items()
    }
    return roads.big[-1], gained


def results_of(letters: str) -> list[Result]:
    """From a string of B, P and T."""
    known = {side.letter: Result.recorded(side) for side in Side}
    return [known[letter] for letter in letters]
