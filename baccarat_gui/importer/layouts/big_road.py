"""Tracing a drawn big road back to the order of its hands.

The big road is a scoreboard in which each streak of wins runs down a column of its own. A streak that reaches
the bottom, or another mark, turns right and makes a tail. This one is BBPBBBPP:

    B P B P
    B   B P
        B
"""

from itertools import pairwise

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS

GridPosition = tuple[int, int]  # row and column
_FEWEST_STREAKS = 5


class TracedBigRoad:
    """The streaks in a grid of marks. `is_whole` says whether every mark was found to be in a streak.

    Some marks could belong to either of two streaks. Below, the B marked with a star may be the end of the
    first streak's tail, which gives 8 Bankers, a Player and 5 Bankers. It may also be the foot of the third
    column, which gives 7, 1 and 6. With `long_tails`, it goes to the tail.

        B P B
        B   B
        B   B
        B   B
        B   B
        B B B*
    """

    def __init__(self, marks: dict[GridPosition, Side], *, long_tails: bool = True) -> None:
        self._marks = marks
        self._long_tails = long_tails
        self._bottom_row = max(ROWS - 1, *(row for row, _ in marks))
        self._taken: set[GridPosition] = set()
        first_columns = sorted(column for row, column in marks if row == 0)
        self._streaks = [self._streak_from(column) for column in first_columns]
        self.positions = [position for streak in self._streaks for position in streak]  # in the order of play
        self.is_whole = len(self.positions) == len(marks)

    def _streak_from(self, first_column: int) -> list[GridPosition]:
        """Return the positions of the streak that starts at the top of a column, including the ties in it."""
        streak: list[GridPosition] = []
        sides: set[Side] = set()
        row = 0
        column = first_column
        while (row, column) in self._marks and (row, column) not in self._taken:
            sides |= {self._marks[row, column]} - {Side.TIE}
            is_in_a_tail = column > first_column
            if len(sides) > 1 or (is_in_a_tail and self._belongs_to_its_column(row, column)):
                break
            self._taken.add((row, column))
            streak.append((row, column))
            is_blocked = row == self._bottom_row or (row + 1, column) in self._taken
            if row > 0 and (is_in_a_tail or is_blocked):
                column += 1
            else:
                row += 1
        return streak

    def _belongs_to_its_column(self, row: int, column: int) -> bool:
        """Return whether a mark in a tail's path belongs to the streak that runs down the mark's own column.

        With long tails, that streak must run on below the mark. Otherwise it only has to reach the mark.
        """
        lowest_row = row + 1 if self._long_tails else row
        positions = [(column_row, column) for column_row in range(lowest_row + 1)]
        marks_in_column = {self._marks.get(position) for position in positions}
        return len(marks_in_column) == 1 and self._taken.isdisjoint(positions)

    @property
    def is_plausible(self) -> bool:
        """Whether the grid is a big road at all: every mark is in a streak, and the streaks take turns."""
        sides = [{self._marks[position] for position in streak} - {Side.TIE} for streak in self._streaks]
        take_turns = all(not one or one != other for one, other in pairwise(sides))
        return self.is_whole and take_turns and len(sides) >= _FEWEST_STREAKS
