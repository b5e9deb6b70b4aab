"""A table with a header and a shoe to a row, where one column holds each shoe's results run together."""

from collections.abc import Iterator
from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import SHOE_A_COLUMN, Answers, Choice, Question, quoted
from baccarat_gui.importer.column_names import names_a_plan, names_the_winner, role_of
from baccarat_gui.importer.columns import column_called
from baccarat_gui.importer.dates import holds_a_date
from baccarat_gui.importer.lines import count_results
from baccarat_gui.importer.sheets import Sheet
from baccarat_gui.importer.tables import Column, table_of


class ShoeTable(NamedTuple):
    sheet: Sheet
    results: Column
    labels: list[Column]

    def rows(self) -> Iterator[tuple[int, str, str]]:
        """Yield each row's number, its label and its results."""
        table = table_of(self.sheet)
        for row, cells in self.sheet.rows():
            if row > table.start and cells != table.header:
                cells = cells + [""] * (len(table.columns) - len(cells))
                names = (_as_a_name(column, cells[column.place]) for column in self.labels)
                yield row, " ".join(filter(None, names)), cells[self.results.place]


def _as_a_name(column: Column, cell: str) -> str:
    return f"{column.name} {cell}" if cell.isdecimal() and role_of(column.name) == "shoe" else cell


def _names_the_shoes(column: Column) -> bool:
    return role_of(column.name) in ("name", "shoe", "table", "date", "started") or column.is_mostly(
        holds_a_date
    )


def _holds_shoes(column: Column) -> bool:
    """Each cell has more results than a key or a pair of bets would."""
    first = column._replace(values=column.values[:20])
    return first.is_mostly(lambda value: count_results(value) > len(Side))


def shoe_table_of(sheet: Sheet, answers: Answers) -> ShoeTable | None:
    """Return None if the sheet is not such a table. Its other columns are never read as results."""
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
        labels = [column.label for column in candidates]
        text = tr("More than one column could be the winner: {names}", names=quoted(*labels))
        raise Question(
            text, [*(Choice("winner", label) for label in labels), Choice("layout", SHOE_A_COLUMN)]
        )
    if not candidates:
        return None
    labels_of_shoes = (
        list(filter(_names_the_shoes, table.columns)) or table.columns[: min(candidates[0].place, 1)]
    )
    return ShoeTable(sheet, candidates[0], labels_of_shoes)


def _holds_one_winner(column: Column) -> bool:
    return names_the_winner(column.name) and column.is_mostly(lambda value: count_results(value) == 1)
