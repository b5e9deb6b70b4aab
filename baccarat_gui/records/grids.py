"""Layouts that are a grid of results: a shoe a column, one shoe wrapped, a bead plate and a big road."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS
from baccarat_gui.i18n import tr
from baccarat_gui.records.big_road import BigRoad, Grid
from baccarat_gui.records.reading import Reading, check_hands, not_a_result, shoe_title
from baccarat_gui.records.sheets import NEW_SHOE, Row, Sheet
from baccarat_gui.records.vocabulary import BARE, LETTERS, NOTHING, SHOE_HEADING, role_of, winner_in

_LINED_UP = re.compile(rf"[{LETTERS}d .\-_]+", re.IGNORECASE)
_BLANK = NOTHING - {"x"}
_DEEPEST_ROAD = 30  # rows
_FEWEST_ROWS = 4  # a blank line after fewer is a slip, and not the end of a shoe


class _Block:
    """Rows of results with no gap between them, and the row above."""

    def __init__(self, above: list[str], rows: list[Row]) -> None:
        self.above, self.rows = above, rows
        # The other columns number or label the rows.
        self.filled = sorted({at for _, cells in rows for at, cell in enumerate(cells) if winner_in(cell)})
        self.grid: Grid = [[*map(winner_in, self.of_filled(cells))] for _, cells in rows]

    def of_filled(self, cells: list[str]) -> list[str]:
        return [cells[at] if at < len(cells) else "" for at in self.filled]

    @property
    def columns(self) -> Iterator[tuple[Side | None, ...]]:
        return zip(*self.grid, strict=True)


def _cells(sheet: Sheet) -> Iterator[Row]:
    if not sheet.is_unsplit:
        return sheet.rows()
    # Letters that are lined up by spaces keep their places.
    return (
        (number, [*line] if _LINED_UP.fullmatch(line) else line.split()) for number, line in sheet.lines()
    )


def _blocks(sheet: Sheet, *, over_blank_rows: bool = False) -> Iterator[_Block]:
    above, rows, hands = list[str](), list[Row](), 0
    for number, cells in _cells(sheet):
        results = 0 if number == NEW_SHOE else len([*filter(winner_in, cells)])
        parted = len(rows) >= _FEWEST_ROWS and number > rows[-1][0] + 1 and not over_blank_rows
        if rows and (parted or not results):
            yield _Block(above, rows)
            above, rows = [], []
        if results:
            rows.append((number, cells))
            check_hands(hands := hands + results)
        else:
            above = cells
    if rows:
        yield _Block(above, rows)


def _has_a_hole(cells: Iterable[Side | None]) -> bool:
    return any(after and not before for before, after in pairwise(cells))


def is_a_big_road(sheet: Sheet) -> bool:
    """Its rows have holes, which a shoe has not."""
    grids = [block.grid for block in _blocks(sheet)]
    return bool(grids) and all(
        len(grid) <= _DEEPEST_ROAD
        and None in grid[-1]
        and any(map(_has_a_hole, grid))
        and BigRoad(grid).is_plausible
        for grid in grids
    )


def has_holes(sheet: Sheet) -> bool:
    rows = (row for block in _blocks(sheet) for row in block.grid)
    return not sheet.is_unsplit and sum(map(_has_a_hole, rows)) > 1


def may_be_a_bead_plate(sheet: Sheet) -> bool:
    return all(len(block.rows) == ROWS and not _has_a_hole(chain(*block.columns)) for block in _blocks(sheet))


def may_be_wrapped(sheet: Sheet) -> bool:
    return all(len(block.rows) > 2 and not _has_a_hole(chain(*block.grid)) for block in _blocks(sheet))


def may_be_columns(sheet: Sheet) -> bool:
    return not any(any(map(_has_a_hole, block.columns)) for block in _blocks(sheet, over_blank_rows=True))


def has_shoes_as_columns(sheet: Sheet) -> bool:
    """Headed "Shoe 1", "Shoe 2"; or headed 1, 2, 3 beside a column of hands."""
    first = next(_blocks(sheet, over_blank_rows=True), _Block([], []))
    names = [first.above[at] for at in first.filled if at < len(first.above)]
    numbered = all(map(str.isdecimal, names)) and "hand" in map(role_of, first.above)
    return len(names) > 1 and (numbered or all(map(SHOE_HEADING.match, names)))


def _read_blocks(sheet: Sheet, reading: Reading, *, over_blank_rows: bool = False) -> Iterator[_Block]:
    """With a warning for each cell among the results that is none."""
    for block in _blocks(sheet, over_blank_rows=over_blank_rows):
        reading.progress(block.rows[0][0] / sheet.size)
        for number, cells in block.rows:
            for cell in block.of_filled(cells):
                if not winner_in(cell) and cell.strip(" ._").lower() not in _BLANK:
                    reading.warn(sheet.place(number), not_a_result(cell))
        yield block


def _add_shoe(title: str, cells: Iterable[Side | None], reading: Reading) -> None:
    reading.next_shoe(title)
    reading.add(*(BARE[side] for side in cells if side))


def _title(block: _Block) -> str:
    return " ".join(each for each in block.above if not each.isdecimal() or len(block.above) < 3)


def read_wrapped(sheet: Sheet, reading: Reading) -> None:
    for block in _read_blocks(sheet, reading):
        _add_shoe(_title(block), chain(*block.grid), reading)


def read_bead_plate(sheet: Sheet, reading: Reading) -> None:
    for block in _read_blocks(sheet, reading):
        _add_shoe(_title(block), chain(*block.columns), reading)


def read_big_road(sheet: Sheet, reading: Reading) -> None:
    for block in _read_blocks(sheet, reading):
        road = BigRoad(block.grid)
        _add_shoe(_title(block), road.winners if road.is_whole else chain(*block.columns), reading)
        if road.is_unclear:
            reading.warn(
                sheet.place(block.rows[0][0]), tr("it is not clear which streak each mark belongs to")
            )


def read_columns(sheet: Sheet, reading: Reading) -> None:
    reading.divided = has_shoes_as_columns(sheet.head())
    for block in _read_blocks(sheet, reading, over_blank_rows=True):
        for name, column in zip(block.of_filled(block.above), block.columns, strict=True):
            _add_shoe(shoe_title(name), column, reading)
