"""Tracing a drawn big road back to the order of its hands."""

from itertools import chain, pairwise

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS

Cell = tuple[int, int]  # row and column
Grid = list[list[Side | None]]
_LEAST_STREAKS = 5


class BigRoad:
    def __init__(self, grid: Grid) -> None:
        self._marks = {
            (row, at): side for row, line in enumerate(grid) for at, side in enumerate(line) if side
        }
        self._taken = set[Cell]()
        self._streaks = [self._streak_from(at) for at, side in enumerate(grid[0]) if side]
        self.winners = [self._marks[cell] for cell in chain(*self._streaks)]
        self.is_whole = len(self.winners) == len(self._marks)

    def _streak_from(self, first: int) -> list[Cell]:
        """It runs down from the top row, and turns right where it cannot go on. A tie stays in its streak."""
        row, column, streak, hands = 0, first, list[Cell](), set[Side]()
        while (cell := (row, column)) in self._marks and cell not in self._taken:
            hands |= {self._marks[cell]} - {Side.TIE}
            if len(hands) > 1 or (column > first and self._is_passed_through(row, column)):
                break
            self._taken.add(cell)
            streak.append(cell)
            turns = row and (column > first or (row + 1, column) in self._taken or row == ROWS - 1)
            row, column = (row, column + 1) if turns else (row + 1, column)
        return streak

    def _is_passed_through(self, row: int, column: int) -> bool:
        """By its column's own streak, which runs on below it, so that it is no part of a tail."""
        cells = [(each, column) for each in range(row + 2)]
        return self._are_alike(cells) and self._taken.isdisjoint(cells)

    def _are_alike(self, cells: list[Cell]) -> bool:
        return len({*map(self._marks.get, cells)}) == 1

    @property
    def is_plausible(self) -> bool:
        """Whether the grid is a big road at all: every mark is in a streak, and the streaks alternate."""
        hands = [{*map(self._marks.get, streak)} - {Side.TIE} for streak in self._streaks]
        alternates = all(not one or one != other for one, other in pairwise(hands))
        return self.is_whole and alternates and len(hands) >= _LEAST_STREAKS

    @property
    def is_unclear(self) -> bool:
        """A tail that runs under a streak of its own colour may have ended sooner."""
        tails = (cell for streak in self._streaks for cell in streak if cell[1] > streak[0][1])
        shared = any(self._are_alike([(each, column) for each in range(row + 1)]) for row, column in tails)
        return shared or not self.is_whole
