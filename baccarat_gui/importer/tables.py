"""A sheet's first rows as a table: its header, and each column's name and values.

Titles may stand above the header, and there may be no header at all:

    Macau, March        a title
    Hand,Winner         the header
    1,Banker            the body
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from baccarat_gui.files.result_words import winner_in
from baccarat_gui.importer.column_names import names_a_column
from baccarat_gui.importer.parsing.cards import is_a_hand_of_cards
from baccarat_gui.importer.parsing.lines import count_results
from baccarat_gui.importer.sheets import NEW_SHOE, NumberedRow, Sheet
from baccarat_gui.importer.words import EMPTY_CELLS, SHOE_HEADING, noted_winner

NUMBER = re.compile(r"[-+$]?\d[\d\s.,:/%-]*")
_HEADER_WITHIN = 40  # rows
_FIRST_VALUES = 20  # These are enough for a slow test of what a column holds.


class Column(NamedTuple):
    """One column of a table, with a sample of its values."""

    position: int  # its index among a row's cells
    name: str  # empty if there is no header
    label: str  # its name or, if that is missing or repeated, its number counted from 1
    values: list[str]  # its cells in the first rows, without those that are empty or like "n/a"

    def is_mostly(self, test: Callable[[str], object]) -> bool:
        """Return whether the column has values, and at least half of them pass the test."""
        passed = sum(bool(test(value)) for value in self.values)
        return 2 * passed >= len(self.values) > 0

    def shortened(self) -> "Column":
        """Return the column with only its first few values."""
        return self._replace(values=self.values[:_FIRST_VALUES])


@dataclass(frozen=True)
class SampledTable:
    """The header, the first rows and the columns of a sheet."""

    header: list[str]  # empty if there is none
    start: int  # the number of the last row above the body
    body: list[NumberedRow]  # the first rows, each as wide as there are columns
    columns: list[Column]

    def is_header(self, cells: list[str]) -> bool:
        """Return whether a row repeats the header, as it may at the top of each page or shoe."""
        return bool(self.header) and cells[: len(self.header)] == self.header


def is_shoe_heading(cells: Sequence[str]) -> bool:
    """Return whether a row is like "Shoe 2", whether or not a separator has split it."""
    filled = [cell for cell in cells if cell]
    if not filled:
        return False
    first, *rest = filled
    is_numbered = all(NUMBER.fullmatch(cell.strip("#]):=-*")) for cell in rest)
    return len(rest) < 2 and is_numbered and bool(SHOE_HEADING.match(first))


def _sides_are_names(cells: list[str], below: list[str]) -> bool:
    """Return whether the words Player and Banker in a row are the names of columns, and not results.

    They are if another cell in the row names a column, or if the row below holds other things than results.
    """
    sides = [side for side in map(winner_in, cells) if side]
    others = [(name, cell) for name, cell in zip(cells, below, strict=False) if name and not winner_in(name)]
    if len(set(sides)) < len(sides) or any(count_results(name) for name, _ in others):
        return False
    if any(names_a_column(name) or winner_in(cell) for name, cell in others):
        return True
    results_below = sum(bool(winner_in(cell)) for cell in below)
    return results_below < 2 and len(sides) >= 2 and len(below) >= 2


def _lists_the_sides(cell: str) -> bool:
    """Return whether a cell is like "B/P/T", which names a column of results."""
    sides = [winner_in(part) for part in cell.split("/")]
    return all(sides) and len(set(sides)) == len(sides) > 1


def _usual_width(sample: list[NumberedRow]) -> int:
    """Return how many columns are in regular use, going by the last rows of the sample."""
    last_rows = sample[-_HEADER_WITHIN:]
    uses: Counter[int] = Counter()
    for _, cells in last_rows:
        uses.update(position for position, cell in enumerate(cells) if cell)
    return sum(count > len(last_rows) / 10 for count in uses.values())


def _looks_like_the_rows_below(number: int, cells: list[str], sample: list[NumberedRow]) -> bool:
    """Return whether a row with no known name in it holds cards, or words that come again in its columns."""
    if any(names_a_column(cell) or winner_in(cell) for cell in cells) or is_shoe_heading(cells):
        return False
    below = [other for other_number, other in sample if other_number > number and other != cells]
    comes_again = any(
        cell and cell == other for row in below for cell, other in zip(cells, row, strict=False)
    )
    return len(cells) > 1 and (comes_again or sum(map(is_a_hand_of_cards, cells)) > 1)


def _find_header(sample: list[NumberedRow]) -> NumberedRow | None:
    """Of the wide rows above the first hand, return the lowest with known names, or else the lowest."""
    width = _usual_width(sample)
    candidates: list[NumberedRow] = []
    no_row: NumberedRow = (0, [])  # stands below the last row
    for (number, cells), (_, below) in pairwise([*sample[:_HEADER_WITHIN], no_row]):
        has_numbers = any(map(NUMBER.fullmatch, cells))
        follows_a_candidate = bool(candidates) and candidates[-1][0] == number - 1
        has_results = any(count_results(cell) and not _lists_the_sides(cell) for cell in cells)
        if has_results and (has_numbers or follows_a_candidate or not _sides_are_names(cells, below)):
            break
        if _looks_like_the_rows_below(number, cells, sample):
            break
        is_wide = 2 * sum(map(bool, cells)) > width
        if is_wide and not has_numbers and not is_shoe_heading(cells):
            candidates.append((number, cells))
    for number, cells in reversed(candidates):
        if sum(map(names_a_column, cells)) > 1:
            return number, cells
    return candidates[-1] if candidates else None


def _last_row_of_titles(sample: list[NumberedRow]) -> int:
    """Return the number of the row above the first that has a result, or is as wide as a hand's row."""
    width = _usual_width(sample)
    for number, cells in sample:
        if any(map(noted_winner, cells)) or sum(map(bool, cells)) >= width:
            return number - 1
    return 0


def _make_table(sheet: Sheet) -> SampledTable:
    """Find the header among a sheet's first rows, and gather the rows below it into columns."""
    sample = [(number, cells) for number, cells in sheet.sample if number != NEW_SHOE]
    header = (0, sheet.keys) if sheet.keys else _find_header(sample)
    if header:
        start, written_names = header
    else:
        start = _last_row_of_titles(sample)
        written_names = []

    width = max((len(cells) for _, cells in sample), default=0)
    body = [(number, cells + [""] * (width - len(cells))) for number, cells in sample if number > start]
    names = [" ".join(name.split()) for name in written_names] + [""] * width
    columns = []
    for position, name in enumerate(names[:width]):
        label = name if name and names.count(name) == 1 else str(position + 1)
        values = [cells[position] for _, cells in body if cells[position].lower() not in EMPTY_CELLS]
        columns.append(Column(position, name, label, values))
    return SampledTable(written_names, start, body, columns)


_tables = WeakKeyDictionary[Sheet, SampledTable]()


def table_of(sheet: Sheet) -> SampledTable:
    """Return a sheet's table. It is cached as long as the sheet lives, since each answer reads it again."""
    if sheet not in _tables:
        _tables[sheet] = _make_table(sheet)
    return _tables[sheet]
