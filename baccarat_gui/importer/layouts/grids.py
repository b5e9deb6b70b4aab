"""Layouts in which a result's place in a grid matters: a shoe a column, a bead plate and a big road."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS
from baccarat_gui.files.result_words import winners_in
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.importer.answers import Codes, Mark, Meaning, NoResults, choices_of, quoted
from baccarat_gui.importer.column_names import names_a_bet, role_of
from baccarat_gui.importer.dates import holds_a_date
from baccarat_gui.importer.layouts.big_road import GridPosition, TracedBigRoad
from baccarat_gui.importer.limits import MAX_CELLS, check_hands, check_limit, check_shoes
from baccarat_gui.importer.reading import BARE_RESULTS, Reading, RecordedShoe, shoe_title
from baccarat_gui.importer.sheets import NEW_SHOE, NumberedRow, Sheet
from baccarat_gui.importer.words import (
    DRAW_LETTER,
    EMPTY_CELLS,
    END_LETTER,
    SHOE_HEADING,
    is_void,
    meaning_of,
)

GridCell = tuple[Meaning, ...]  # usually one result. "BT" is a Banker win with a tie marked on it

_LINED_UP = re.compile(r"[bptd庄莊闲閒閑和 .\-_]+", re.IGNORECASE)
_TABLE_AND_ITS_NAME = re.compile(r"table\s?#?(?:\d+|[a-z])", re.IGNORECASE)
_DEEPEST_ROAD = 30  # rows
_FEWEST_ROWS = 4  # A blank line after fewer is a slip, and not the end of a grid.


def _cell(text: str, codes: Codes) -> GridCell:
    if not text:
        return ()
    meaning = meaning_of(text, codes)
    return (meaning,) if meaning else tuple(winners_in(text))


def _has_result(cell: GridCell) -> bool:
    return any(isinstance(meaning, Side) for meaning in cell)


def _names_a_shoes_column(name: str) -> bool:
    return bool(SHOE_HEADING.match(name) or _TABLE_AND_ITS_NAME.fullmatch(name)) or holds_a_date(name)


def _has_a_hole(cells: Iterable[GridCell]) -> bool:
    return any(after and not before for before, after in pairwise(cells))


@dataclass
class ResultGrid:
    """Rows of results with no gap between them, and the other rows above them."""

    codes: Codes
    rows_above: list[NumberedRow] = field(default_factory=list)
    rows: list[NumberedRow] = field(default_factory=list)

    @cached_property
    def positions(self) -> list[int]:
        """The columns that hold results. The others number or label the rows."""
        rows = (enumerate(cells) for _, cells in self.rows)
        return sorted(
            {position for row in rows for position, text in row if _has_result(_cell(text, self.codes))}
        )

    def texts_of(self, cells: list[str]) -> list[str]:
        return [cells[position] if position < len(cells) else "" for position in self.positions]

    @cached_property
    def cells(self) -> list[list[GridCell]]:
        message = translatable("The sheets span more than the limit of {most} cells")
        check_limit(len(self.rows) * len(self.positions), MAX_CELLS, message)
        return [[_cell(text, self.codes) for text in self.texts_of(cells)] for _, cells in self.rows]

    @property
    def columns(self) -> list[tuple[GridCell, ...]]:
        return list(zip(*self.cells, strict=True))

    @property
    def heading(self) -> list[str]:
        return self.rows_above[-1][1] if self.rows_above else []

    @property
    def title(self) -> str:
        numbers_the_columns = len(self.heading) > 2
        return " ".join(
            text for text in self.heading if text and not (numbers_the_columns and text.isdecimal())
        )

    @property
    def marks(self) -> dict[GridPosition, Side]:
        return {
            (row, column): cell[0]
            for row, cells in enumerate(self.cells)
            for column, cell in enumerate(cells)
            if cell and isinstance(cell[0], Side)
        }

    @property
    def rows_with_holes(self) -> int:
        return sum(map(_has_a_hole, self.cells))

    @property
    def may_be_a_big_road(self) -> bool:
        return (
            len(self.rows) <= _DEEPEST_ROAD
            and self.rows_with_holes > 0
            and TracedBigRoad(self.marks).is_whole
        )

    @property
    def is_a_big_road(self) -> bool:
        return self.may_be_a_big_road and not all(self.cells[-1]) and TracedBigRoad(self.marks).is_plausible

    @property
    def may_be_a_bead_plate(self) -> bool:
        return len(self.rows) == ROWS and not _has_a_hole(cell for column in self.columns for cell in column)

    @property
    def may_be_columns(self) -> bool:
        return len(self.positions) > 1 and not any(map(_has_a_hole, self.columns))

    @property
    def has_named_columns(self) -> bool:
        names = self.texts_of(self.heading)
        return len(names) > 1 and all(names) and not all(map(str.isdecimal, names))

    @property
    def has_shoes_as_columns(self) -> bool:
        """Whether the columns are headed "Shoe 1", "Shoe 2", or 1, 2, 3 beside a column of hand numbers."""
        names = self.texts_of(self.heading)
        are_numbered = all(map(str.isdecimal, names)) and "hand" in map(role_of, self.heading)
        return len(names) > 1 and (are_numbered or all(map(_names_a_shoes_column, names)))


def _rows(sheet: Sheet) -> Iterator[NumberedRow]:
    if not sheet.is_unsplit:
        return sheet.rows()
    # Letters that are lined up by spaces keep their places.
    return ((row, list(line) if _LINED_UP.fullmatch(line) else line.split()) for row, line in sheet.lines())


def _letters_the_columns(cells: list[str]) -> bool:
    """In the heading A, B, C, D, the B and the D are not results."""
    return len(cells) > 1 and "".join(cells).lower() == ascii_lowercase[: len(cells)]


def _has_only_placeholders(cells: list[str], codes: Codes) -> bool:
    """Return whether a row with no result is like "-, void, END", and so is no heading."""
    words = [text.lower() for text in cells if not text.isdecimal()]
    return any(words) and all(
        word in EMPTY_CELLS or is_void(word) or meaning_of(word, codes) for word in words
    )


def grids_of(sheet: Sheet, codes: Codes, *, across_blank_rows: bool = False) -> list[ResultGrid]:
    """Return each grid. The last may have no results, and only the rows below all the others."""
    grids = [ResultGrid(codes)]
    hands = 0
    for row, cells in _rows(sheet):
        grid = grids[-1]
        is_a_heading = row == NEW_SHOE or _letters_the_columns(cells)
        results = 0 if is_a_heading else sum(_has_result(_cell(text, codes)) for text in cells)
        is_set_apart = len(grid.rows) >= _FEWEST_ROWS and row > grid.rows[-1][0] + 1 and not across_blank_rows
        is_a_placeholder = not (results or is_a_heading or is_set_apart) and _has_only_placeholders(
            cells, codes
        )
        is_in_the_grid = results > 0 or (bool(grid.rows) and is_a_placeholder)
        if grid.rows and (is_set_apart or not is_in_the_grid):
            grid = ResultGrid(codes)
            grids.append(grid)
        (grid.rows if is_in_the_grid else grid.rows_above).append((row, cells))
        hands += results
        check_hands(hands)
    return grids


def _list_what_is_left_out(grid: ResultGrid, is_first: bool, reading: Reading) -> None:
    remarks = grid.rows_above[:-1] if grid.rows else grid.rows_above
    for row, cells in [] if is_first else remarks:
        if not all(_cell(text, grid.codes) for text in cells if text):
            reading.leave_out(row, " ".join(cells))
    for row, cells in grid.rows:
        for text in grid.texts_of(cells):
            word = text.lower()
            if not _cell(text, grid.codes) and word.strip(" ._") not in EMPTY_CELLS - {"x"}:
                reading.leave_out(row, text)
                reading.unsure_words[word] += 1
            elif word in (DRAW_LETTER, END_LETTER) and word not in grid.codes:
                reading.unsure_words[word] += 1


def _grids_to_read(
    sheet: Sheet, reading: Reading, *, across_blank_rows: bool = False
) -> Iterator[ResultGrid]:
    grids = grids_of(sheet, reading.how.codes, across_blank_rows=across_blank_rows)
    for index, grid in enumerate(grids):
        reading.progress(index / len(grids))
        _list_what_is_left_out(grid, index == 0, reading)
        if grid.rows:
            yield grid


def _add_shoes(title: str, cells: Iterable[GridCell], reading: Reading) -> None:
    """Add the cells as one shoe, or as several if there are end marks among them."""
    started_at = reading.dates.read(title).timestamp
    shoes = [RecordedShoe(shoe_title(title), started_at=started_at)]
    for meaning in (meaning for cell in cells for meaning in cell):
        if isinstance(meaning, Side):
            shoes[-1].results.append(BARE_RESULTS[meaning])
        elif meaning is Mark.END_OF_SHOE:
            shoes.append(RecordedShoe("", started_at=started_at))
    reading.shoes += [shoe for shoe in shoes if shoe.results]
    check_shoes(len(reading.shoes))


def _put_in_order(reading: Reading) -> None:
    if reading.how.order == "newest-first":
        reading.shoes.reverse()
        for shoe in reading.shoes:
            shoe.results.reverse()


def read_columns(sheet: Sheet, reading: Reading) -> None:
    for grid in _grids_to_read(sheet, reading, across_blank_rows=True):
        for name, column in zip(grid.texts_of(grid.heading), grid.columns, strict=True):
            if names_a_bet(name):
                reason = tr("its name says that it holds bets or predictions")
                reading.warn(tr("{name} was not read: {reason}", name=quoted(name), reason=reason))
            else:
                _add_shoes(name, column, reading)
    _put_in_order(reading)


def read_bead_plate(sheet: Sheet, reading: Reading) -> None:
    for grid in _grids_to_read(sheet, reading):
        _add_shoes(grid.title, (cell for column in grid.columns for cell in column), reading)
    _put_in_order(reading)


def _trace_big_road(grid: ResultGrid, reading: Reading) -> list[GridPosition]:
    first_row = grid.rows[0][0]
    marks = grid.marks
    roads = {"long": TracedBigRoad(marks), "short": TracedBigRoad(marks, long_tails=False)}
    whole = {name: road.positions for name, road in roads.items() if road.is_whole}
    if not whole:
        raise NoResults(reading.about_row(first_row, tr("these marks do not form the streaks of a big road")))
    if len(whole) == 1 or whole["long"] == whole["short"]:
        return next(iter(whole.values()))
    if not reading.how.tails:
        text = tr("a tail meets a streak of its own colour, so it is not clear which of them is longer")
        raise reading.question_at(first_row, text, choices_of("tails"))
    return whole[reading.how.tails]


def read_big_road(sheet: Sheet, reading: Reading) -> None:
    for grid in _grids_to_read(sheet, reading):
        _add_shoes(
            grid.title, (grid.cells[row][column] for row, column in _trace_big_road(grid, reading)), reading
        )
    _put_in_order(reading)
