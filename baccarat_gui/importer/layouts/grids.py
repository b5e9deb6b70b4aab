"""A grid: a block of rows in which each result has a cell, and the cell's position matters.

Three layouts are grids. One has a shoe in each column. A bead plate fills columns of six from the top, one
hand after another. A big road gives each streak a column. `grid_layouts` reads the shoes from them.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS
from baccarat_gui.files.result_words import winners_in
from baccarat_gui.importer.answers import Codes, Meaning
from baccarat_gui.importer.column_names import role_of
from baccarat_gui.importer.dates import holds_a_date
from baccarat_gui.importer.layouts.big_road import GridPosition, TracedBigRoad
from baccarat_gui.importer.limits import check_cells, check_hands
from baccarat_gui.importer.sheets import NEW_SHOE, NumberedRow, Sheet
from baccarat_gui.importer.words import EMPTY_CELLS, SHOE_HEADING, is_void, meaning_of

GridCell = tuple[Meaning, ...]  # usually one result. "BT" is a Banker win with a tie marked on it

_LINED_UP = re.compile(r"[bptd庄莊闲閒閑和 .\-_]+", re.IGNORECASE)
_TABLE_AND_ITS_NAME = re.compile(r"table\s?#?(?:\d+|[a-z])", re.IGNORECASE)
_DEEPEST_ROAD = 30  # rows
_FEWEST_ROWS = 4  # A blank line after fewer is a slip, and not the end of a grid.


def read_cell(text: str, codes: Codes) -> GridCell:
    """Return the results or the mark in one cell of a grid. An empty or unknown text gives nothing."""
    if not text:
        return ()
    meaning = meaning_of(text, codes)
    return (meaning,) if meaning else tuple(winners_in(text))


def _has_result(cell: GridCell) -> bool:
    return any(isinstance(meaning, Side) for meaning in cell)


def _names_a_shoes_column(name: str) -> bool:
    """Return whether a column's heading is like "Shoe 2", "Table B" or a date."""
    return bool(SHOE_HEADING.match(name) or _TABLE_AND_ITS_NAME.fullmatch(name)) or holds_a_date(name)


def _has_a_hole(cells: Iterable[GridCell]) -> bool:
    """Return whether an empty cell comes before a filled one."""
    return any(after and not before for before, after in pairwise(cells))


@dataclass
class ResultGrid:
    """Rows of results with no gap between them, and the other rows above them."""

    codes: Codes
    rows_above: list[NumberedRow] = field(default_factory=list)
    rows: list[NumberedRow] = field(default_factory=list)

    @cached_property
    def positions(self) -> list[int]:
        """The indexes of the columns that hold results. The other columns number or label the rows."""
        positions = set()
        for _, cells in self.rows:
            for position, text in enumerate(cells):
                if _has_result(read_cell(text, self.codes)):
                    positions.add(position)
        return sorted(positions)

    def texts_of(self, cells: list[str]) -> list[str]:
        """Return the texts that a row has in the columns of results."""
        return [cells[position] if position < len(cells) else "" for position in self.positions]

    @cached_property
    def cells(self) -> list[list[GridCell]]:
        """What each cell means, row by row, for the columns of results only."""
        check_cells(len(self.rows) * len(self.positions))
        return [[read_cell(text, self.codes) for text in self.texts_of(cells)] for _, cells in self.rows]

    @property
    def columns(self) -> list[tuple[GridCell, ...]]:
        return list(zip(*self.cells, strict=True))

    @property
    def heading(self) -> list[str]:
        """The cells of the row just above the grid."""
        return self.rows_above[-1][1] if self.rows_above else []

    @property
    def title(self) -> str:
        """The heading as one text, without any numbers that only count the columns."""
        numbers_the_columns = len(self.heading) > 2
        return " ".join(
            text for text in self.heading if text and not (numbers_the_columns and text.isdecimal())
        )

    @property
    def marks(self) -> dict[GridPosition, Side]:
        """The first result in each cell that has one."""
        marks = {}
        for row, cells in enumerate(self.cells):
            for column, cell in enumerate(cells):
                if cell and isinstance(cell[0], Side):
                    marks[row, column] = cell[0]
        return marks

    @property
    def rows_with_holes(self) -> int:
        return sum(map(_has_a_hole, self.cells))

    @property
    def may_be_a_big_road(self) -> bool:
        """Whether the grid has gaps, as a big road does, and every mark can be traced to a streak."""
        return (
            len(self.rows) <= _DEEPEST_ROAD
            and self.rows_with_holes > 0
            and TracedBigRoad(self.marks).is_whole
        )

    @property
    def is_a_big_road(self) -> bool:
        """Whether the grid is so like a big road that the person need not be asked."""
        return self.may_be_a_big_road and not all(self.cells[-1]) and TracedBigRoad(self.marks).is_plausible

    @property
    def may_be_a_bead_plate(self) -> bool:
        """Whether the grid has six rows, and is filled column by column with no gap."""
        return len(self.rows) == ROWS and not _has_a_hole(cell for column in self.columns for cell in column)

    @property
    def may_be_columns(self) -> bool:
        """Whether each column could be a shoe, because it is filled from the top with no gap."""
        return len(self.positions) > 1 and not any(map(_has_a_hole, self.columns))

    @property
    def has_named_columns(self) -> bool:
        """Whether every column of results has a heading, and the headings are not just numbers."""
        names = self.texts_of(self.heading)
        return len(names) > 1 and all(names) and not all(map(str.isdecimal, names))

    @property
    def has_shoes_as_columns(self) -> bool:
        """Whether the columns are headed "Shoe 1", "Shoe 2", or 1, 2, 3 beside a column of hand numbers."""
        names = self.texts_of(self.heading)
        are_numbered = all(map(str.isdecimal, names)) and "hand" in map(role_of, self.heading)
        return len(names) > 1 and (are_numbered or all(map(_names_a_shoes_column, names)))


def _rows(sheet: Sheet) -> Iterator[NumberedRow]:
    """Return a sheet's rows of cells. A text that has no separator is split at its spaces."""
    if not sheet.is_unsplit:
        return sheet.rows()
    # Letters that are lined up by spaces keep their places.
    return ((row, list(line) if _LINED_UP.fullmatch(line) else line.split()) for row, line in sheet.lines())


def _letters_the_columns(cells: list[str]) -> bool:
    """Return whether a row is the heading A, B, C, D, in which the B and the D are not results."""
    return len(cells) > 1 and "".join(cells).lower() == ascii_lowercase[: len(cells)]


def _has_only_placeholders(cells: list[str], codes: Codes) -> bool:
    """Return whether a row with no result is like "-, void, END", and so is no heading."""
    words = [text.lower() for text in cells if not text.isdecimal()]
    return any(words) and all(
        word in EMPTY_CELLS or is_void(word) or meaning_of(word, codes) for word in words
    )


def grids_of(sheet: Sheet, codes: Codes, *, across_blank_rows: bool = False) -> list[ResultGrid]:
    """Return the grids in a sheet. The last may have no results, and only the rows below all the others.

    A row of words ends a grid. So does a blank row, unless `across_blank_rows` is set.
    """
    grids = [ResultGrid(codes)]
    hands = 0
    for row, cells in _rows(sheet):
        grid = grids[-1]
        is_a_heading = row == NEW_SHOE or _letters_the_columns(cells)
        results = 0 if is_a_heading else sum(_has_result(read_cell(text, codes)) for text in cells)
        is_set_apart = len(grid.rows) >= _FEWEST_ROWS and row > grid.rows[-1][0] + 1 and not across_blank_rows
        is_a_placeholder = not (results or is_a_heading or is_set_apart) and _has_only_placeholders(
            cells, codes
        )
        is_in_the_grid = results > 0 or (bool(grid.rows) and is_a_placeholder)
        if grid.rows and (is_set_apart or not is_in_the_grid):
            grid = ResultGrid(codes)
            grids.append(grid)
        if is_in_the_grid:
            grid.rows.append((row, cells))
        else:
            grid.rows_above.append((row, cells))
        hands += results
        check_hands(hands)
    return grids
