"""A table with a header and one shoe in each row, where only some of the columns hold the results.

In this one, only the last column is read as results:

    Date,My bets,Results
    2026-11-03,BBBBBB,BPPBTB
"""

from collections.abc import Iterator
from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.importer.answers import Answers
from baccarat_gui.importer.column_names import names_a_plan, names_the_winner, role_of
from baccarat_gui.importer.dates import holds_a_date
from baccarat_gui.importer.layouts.table.columns import column_called
from baccarat_gui.importer.layouts.table.result_columns import question_of_the_winner_column
from baccarat_gui.importer.parsing.lines import count_results
from baccarat_gui.importer.sheets import NumberedRow, Sheet
from baccarat_gui.importer.tables import Column, table_of

_ROLES_THAT_NAME_A_SHOE = ("name", "shoe", "table", "date", "started")
_HEADER_WITHIN = 5  # rows


class ShoeTable(NamedTuple):
    """Where a table of shoes has its results, and which of its cells name each shoe."""

    sheet: Sheet
    header: NumberedRow
    results: slice  # of a row's cells
    labels: list[int]  # the positions of the cells that name a shoe

    def rows(self) -> Iterator[tuple[int, str, str]]:
        """Yield each row's number, its label and its results."""
        start, names = self.header
        for row, cells in self.sheet.rows():
            if row > start and cells != names:
                cells = cells + [""] * (len(names) - len(cells))
                label = " ".join(
                    _as_a_name(names[position], cells[position])
                    for position in self.labels
                    if cells[position]
                )
                yield row, label, " ".join(cells[self.results]).strip()


def _as_a_name(column_name: str, cell: str) -> str:
    """Return a cell as part of a shoe's name. A bare "3" in the column "Shoe" becomes "Shoe 3"."""
    return f"{column_name} {cell}" if cell.isdecimal() and role_of(column_name) == "shoe" else cell


def _with_a_column_for_each_hand(sheet: Sheet) -> ShoeTable | None:
    """Find a header such as "Date, My bet, 1, 2, 3", where a column before the numbers may hold sides too."""
    for row, names in sheet.sample[:_HEADER_WITHIN]:
        first = names.index("1") if "1" in names else 0
        has_other_sides = any(names_a_plan(name) or role_of(name) == "table" for name in names[:first])
        if has_other_sides and names[first : first + 3] == ["1", "2", "3"]:
            labels = [
                position for position in range(first) if role_of(names[position]) in _ROLES_THAT_NAME_A_SHOE
            ]
            return ShoeTable(sheet, header=(row, names), results=slice(first, None), labels=labels)
    return None


def _names_the_shoes(column: Column) -> bool:
    return role_of(column.name) in _ROLES_THAT_NAME_A_SHOE or column.is_mostly(holds_a_date)


def _holds_shoes(column: Column) -> bool:
    """Return whether a column's cells mostly have more results than a key or a pair of bets would."""
    return column.shortened().is_mostly(lambda value: count_results(value) > len(Side))


def shoe_table_of(sheet: Sheet, answers: Answers) -> ShoeTable | None:
    """Return the sheet as a table of shoes, or None if it is not one. Ask if several columns hold shoes."""
    if numbered := _with_a_column_for_each_hand(sheet):
        return numbered
    table = table_of(sheet)
    if not table.header or sum(bool(column.name) for column in table.columns) < 2:
        return None
    found = [column for column in table.columns if column.name and _holds_shoes(column)]
    if found and answers.columns.get("winner"):
        chosen = column_called(answers.columns["winner"], "winner", table)
        found = [chosen] if chosen in found else []
    elif any(map(_holds_one_winner, table.columns)):
        return None  # It has a hand to a row, beside the shoe so far.
    named = [column for column in found if names_the_winner(column.name)]
    candidates = named or [column for column in found if not names_a_plan(column.name)] or found
    if len(candidates) > 1:
        raise question_of_the_winner_column(candidates)
    if not candidates:
        return None
    position = candidates[0].position
    naming = [column.position for column in table.columns if _names_the_shoes(column)]
    first_column = [0] if position > 0 else []
    return ShoeTable(
        sheet,
        header=(table.start, table.header),
        results=slice(position, position + 1),
        labels=naming or first_column,
    )


def _holds_one_winner(column: Column) -> bool:
    return names_the_winner(column.name) and column.is_mostly(lambda value: count_results(value) == 1)
