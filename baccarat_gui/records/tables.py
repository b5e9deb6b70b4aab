"""A sheet's first rows as a table: its header, and each column's name and values."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from baccarat_gui.records.lines import read_line
from baccarat_gui.records.sheets import NEW_SHOE, Row, Sheet
from baccarat_gui.records.vocabulary import NOTHING, SHOE_HEADING, names_a_column, winner_in

_HEADER_WITHIN = 40
_NUMBER = re.compile(r"[-+$]?\d[\d\s.,:/%-]*")


class Column(NamedTuple):
    place: int
    name: str  # empty without a header
    label: str  # its name or, if that is missing or repeated, its number
    values: list[str]  # those that say something

    def is_mostly(self, holds: Callable[[str], object]) -> bool:
        return 2 * sum(map(bool, map(holds, self.values))) >= len(self.values) > 0


@dataclass(frozen=True)
class Table:
    header: Row | None
    start: int  # the number of the last row above the body
    body: list[Row]  # each as wide as there are columns
    columns: list[Column]


def is_shoe_heading(cells: Sequence[str]) -> bool:
    """A row such as "Shoe 2", whether or not a separator split it."""
    first, *rest = list(filter(None, cells)) or [""]
    numbered = all(_NUMBER.fullmatch(each.strip("#]):=-*")) for each in rest)
    return len(rest) < 2 and numbered and bool(SHOE_HEADING.match(first))


def _names_sides(cells: list[str], below: list[str]) -> bool:
    """Player and Banker may be names: beside another name, or over anything but results."""
    sides, under = ([*filter(None, map(winner_in, row))] for row in (cells, below))
    others = [(name, cell) for name, cell in zip(cells, below, strict=False) if name and not winner_in(name)]
    if len(set(sides)) < len(sides) or any(read_line(name).results for name, _ in others):
        return False
    beside_a_name = any(names_a_column(name) or winner_in(cell) for name, cell in others)
    return beside_a_name or len(under) < 2 <= min(len(sides), len(below))


def _find_header(sample: list[Row]) -> Row | None:
    """Of the rows above the first hand that are about as wide, the lowest with known names, or the lowest."""
    last = sample[-_HEADER_WITHIN:]
    used = Counter(place for _, cells in last for place, cell in enumerate(cells) if cell)
    width = sum(count > len(last) / 10 for count in used.values())
    above: list[Row] = []
    for (number, cells), (_, below) in pairwise([*sample[:_HEADER_WITHIN], (0, [])]):
        has_numbers = any(map(_NUMBER.fullmatch, cells))
        follows = bool(above) and above[-1][0] == number - 1
        has_results = any(read_line(each).results for each in cells)
        if has_results and (has_numbers or follows or not _names_sides(cells, below)):
            break
        if not (has_numbers or is_shoe_heading(cells)) and 2 * len([*filter(None, cells)]) > width:
            above.append((number, cells))
    return max(above, key=lambda row: (sum(map(names_a_column, row[1])) > 1, row[0]), default=None)


_tables = WeakKeyDictionary[Sheet, Table]()


def table_of(sheet: Sheet) -> Table:
    """Kept as long as its sheet is, which is read again for each answer."""
    if sheet not in _tables:
        _tables[sheet] = _table(sheet)
    return _tables[sheet]


def _table(sheet: Sheet) -> Table:
    sample = [row for row in sheet.sample if row[0] != NEW_SHOE]
    header = (0, sheet.keys) if sheet.keys else _find_header(sample)
    # With no header, what comes before the first result or shoe is a title.
    first = next(
        (number for number, cells in sample if any(map(winner_in, cells)) or is_shoe_heading(cells)), 1
    )
    start, written = header or (first - 1, [])
    width = max((len(cells) for _, cells in sample), default=0)
    body = [(number, cells + [""] * (width - len(cells))) for number, cells in sample if number > start]
    names = [" ".join(name.split()) for name in written] + [""] * width

    def column(place: int) -> Column:
        name = names[place]
        values = [cells[place] for _, cells in body if cells[place].lower() not in NOTHING]
        return Column(place, name, name if name and names.count(name) == 1 else str(place + 1), values)

    return Table(header, start, body, list(map(column, range(width))))
