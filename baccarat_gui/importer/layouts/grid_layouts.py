"""Reading the shoes from grids: a shoe in each column, a bead plate or a big road.

A grid shows by itself where its shoes begin, so these layouts add their shoes straight to the reading.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import NoResults, RecordMark, choices_of, quoted
from baccarat_gui.importer.column_names import names_a_bet
from baccarat_gui.importer.layouts.big_road import GridPosition, TracedBigRoad
from baccarat_gui.importer.layouts.grids import GridCell, ResultGrid, grids_of, read_cell
from baccarat_gui.importer.limits import check_shoes
from baccarat_gui.importer.reading import BARE_RESULTS, Reading, RecordedShoe, shoe_title
from baccarat_gui.importer.sheets import Sheet
from baccarat_gui.importer.words import DRAW_LETTER, EMPTY_CELLS, END_LETTER

# Some people mark a result with an x, so in a grid it gets a warning and is not taken as an empty cell.
_EMPTY_IN_A_GRID = EMPTY_CELLS - {"x"}


def _list_remarks_above(grid: ResultGrid, reading: Reading) -> None:
    """Warn that the rows of words above a grid were left out, apart from the one that is its heading."""
    remarks = grid.rows_above[:-1] if grid.rows else grid.rows_above
    for row, cells in remarks:
        if not all(read_cell(text, grid.codes) for text in cells if text):
            reading.leave_out(row, " ".join(cells))


def _list_unknown_cells(grid: ResultGrid, reading: Reading) -> None:
    """Warn of each cell that is not a result, and count the words that may need a meaning."""
    for row, cells in grid.rows:
        for text in grid.texts_of(cells):
            word = text.lower()
            if not read_cell(text, grid.codes) and word.strip(" ._") not in _EMPTY_IN_A_GRID:
                reading.leave_out(row, text)
                reading.unsure_words[word] += 1
            elif word in (DRAW_LETTER, END_LETTER) and word not in grid.codes:
                # D usually means a draw, and E the end of a shoe, but some records give them other meanings.
                reading.unsure_words[word] += 1


def _grids_to_read(
    sheet: Sheet, reading: Reading, *, across_blank_rows: bool = False
) -> Iterator[ResultGrid]:
    """Yield each grid that has results, after warning of what is left out in it and above it."""
    grids = grids_of(sheet, reading.answers.codes, across_blank_rows=across_blank_rows)
    for index, grid in enumerate(grids):
        reading.progress(index / len(grids))
        if index > 0:  # The rows above the first grid are the sheet's titles.
            _list_remarks_above(grid, reading)
        _list_unknown_cells(grid, reading)
        if grid.rows:
            yield grid


def _add_shoes(title: str, cells: Iterable[GridCell], reading: Reading) -> None:
    """Add the cells as one shoe, or as several if there are end marks among them."""
    started_at = reading.dates.read(title).timestamp
    shoes = [RecordedShoe(shoe_title(title), started_at=started_at)]
    # One cell can hold several meanings, as "BBP" does.
    for meaning in chain.from_iterable(cells):
        if isinstance(meaning, Side):
            shoes[-1].results.append(BARE_RESULTS[meaning])
        elif meaning is RecordMark.END_OF_SHOE:
            shoes.append(RecordedShoe("", started_at=started_at))
    reading.shoes += [shoe for shoe in shoes if shoe.results]
    check_shoes(len(reading.shoes))


def _put_in_order(reading: Reading) -> None:
    """Reverse the shoes and their hands if the person said that the newest comes first."""
    if reading.answers.order == "newest-first":
        reading.shoes.reverse()
        for shoe in reading.shoes:
            shoe.results.reverse()


def read_columns(sheet: Sheet, reading: Reading) -> None:
    """Add a shoe for each column of results, unless its heading says that it holds bets."""
    for grid in _grids_to_read(sheet, reading, across_blank_rows=True):
        for name, column in zip(grid.texts_of(grid.heading), grid.columns, strict=True):
            if names_a_bet(name):
                reason = tr("its name says that it holds bets or predictions")
                reading.warn(tr("{name} was not read: {reason}", name=quoted(name), reason=reason))
            else:
                _add_shoes(name, column, reading)
    _put_in_order(reading)


def read_bead_plate(sheet: Sheet, reading: Reading) -> None:
    """Add a shoe for each grid, reading down each column from left to right."""
    for grid in _grids_to_read(sheet, reading):
        _add_shoes(grid.title, chain.from_iterable(grid.columns), reading)
    _put_in_order(reading)


def _trace_big_road(grid: ResultGrid, reading: Reading) -> list[GridPosition]:
    """Return the positions of a big road's marks in the order of play. Ask if a tail leaves that open."""
    first_row, _ = grid.rows[0]
    marks = grid.marks
    with_long_tails = TracedBigRoad(marks)
    with_short_tails = TracedBigRoad(marks, long_tails=False)
    whole_roads = [road for road in (with_long_tails, with_short_tails) if road.is_whole]
    if not whole_roads:
        raise NoResults(reading.about_row(first_row, tr("these marks do not form the streaks of a big road")))
    if len(whole_roads) == 1 or with_long_tails.positions == with_short_tails.positions:
        return whole_roads[0].positions
    if not reading.answers.tails:
        text = tr("a tail meets a streak of its own colour, so it is not clear which of them is longer")
        raise reading.question_at(first_row, text, choices_of("tails"))
    return with_long_tails.positions if reading.answers.tails == "long" else with_short_tails.positions


def read_big_road(sheet: Sheet, reading: Reading) -> None:
    """Add a shoe for each grid, following its streaks one after another."""
    for grid in _grids_to_read(sheet, reading):
        positions = _trace_big_road(grid, reading)
        _add_shoes(grid.title, (grid.cells[row][column] for row, column in positions), reading)
    _put_in_order(reading)
