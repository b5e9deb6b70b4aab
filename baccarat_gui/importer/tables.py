"""A sheet's first rows as a table: its header, and each column's name and values."""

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


class Column(NamedTuple):
    position: int
    name: str  # empty if there is no header
    label: str  # its name or, if that is missing or repeated, its number
    values: list[str]  # those in the first rows that say something

    def is_mostly(self, holds: Callable[[str], object]) -> bool:
        return 2 * sum(bool(holds(value)) for value in self.values) >= len(self.values) > 0


@dataclass(frozen=True)
class SampledTable:
    header: list[str]  # empty if there is none
    start: int  # the number of the last row above the body
    body: list[NumberedRow]  # the first rows, each as wide as there are columns
    columns: list[Column]


def is_shoe_heading(cells: Sequence[str]) -> bool:
    """Return whether a row is like "Shoe 2", whether or not a separator has split it."""
    first, *rest = [cell for cell in cells if cell] or [""]
    is_numbered = all(NUMBER.fullmatch(cell.strip("#]):=-*")) for cell in rest)
    return len(rest) < 2 and is_numbered and bool(SHOE_HEADING.match(first))


def _sides_are_names(cells: list[str], below: list[str]) -> bool:
    """Return whether Player and Banker name columns here: beside another name, or above other things."""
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
    last_rows = sample[-_HEADER_WITHIN:]
    uses = Counter(position for _, cells in last_rows for position, cell in enumerate(cells) if cell)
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
    for (number, cells), (_, below) in pairwise([*sample[:_HEADER_WITHIN], (0, [])]):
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
    with_known_names = [row for row in candidates if sum(map(names_a_column, row[1])) > 1]
    return (with_known_names or candidates)[-1] if candidates else None


def _make_table(sheet: Sheet) -> SampledTable:
    sample = [row for row in sheet.sample if row[0] != NEW_SHOE]
    header = (0, sheet.keys) if sheet.keys else _find_header(sample)
    if header:
        start, written_names = header
    else:
        # With no header, the rows above the first that is as wide as a hand's are titles.
        width = _usual_width(sample)
        is_body = (
            n for n, cells in sample if any(map(noted_winner, cells)) or sum(map(bool, cells)) >= width
        )
        start, written_names = next(is_body, 1) - 1, []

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
    """The table is kept as long as its sheet is, because a sheet is read again after each answer."""
    if sheet not in _tables:
        _tables[sheet] = _make_table(sheet)
    return _tables[sheet]
