"""What a table's row says beside its result: its labels, and notes or flags about its shoe."""

import re
from collections.abc import Sequence

from baccarat_gui.importer.column_names import names_a_bet
from baccarat_gui.importer.layouts.table.columns import ColumnRoles
from baccarat_gui.importer.tables import Column, SampledTable
from baccarat_gui.importer.words import EMPTY_CELLS, YES_WORDS, is_end_mark, is_void

_DITTO = {"''", '"', "“", "”", "〃", "ditto", "same", "同上"}
_NOTE_OF_A_FIRST_HAND = re.compile(
    r"\W*(?:(?:new|next) shoe|shoe #?\d+|first hand.*|新靴|第.{1,3}靴)\W*", re.I
)
_NOTE_OF_A_LAST_HAND = re.compile(r"\W*last hand\b.*|最[后後]一[局手]", re.IGNORECASE)
_NAMES_A_SUMMARY = re.compile(
    r"\b(?:(?:sub)?totals?|sum|average|most|longest|summary)\b|[合总總小][计計]", re.IGNORECASE
)


def repeats_the_cell_above(cell: str) -> bool:
    """Return whether a cell of labels or dates is empty, a ditto mark, or a spreadsheet's error."""
    is_an_error = cell.startswith("#") and cell[1:3].isupper() and len(cell) > 3
    return is_an_error or cell.lower() in _DITTO or (cell.lower() in EMPTY_CELLS and cell.lower() != "x")


class ShoeLabelTracker:
    """Follows the columns that divide shoes, and keeps the latest label of each in `current`.

    An empty cell or a ditto mark keeps the label from the row above.
    """

    def __init__(self, dividers: list[Column], rows: int) -> None:
        self._positions = [column.position for column in dividers]
        self._is_written_once = [2 * len(column.values) < rows for column in dividers]
        self._spellings: dict[str, str] = {}
        self._known: dict[tuple[str, ...], tuple[str, ...]] = {}  # Equal labels share one tuple.
        self._last_cells: list[str] = []
        self.current = tuple(self._first_label(column) for column in dividers)

    def _first_label(self, column: Column) -> str:
        """Return a column's first label, which also holds for any rows above it."""
        return next((self._label(value) for value in column.values if not repeats_the_cell_above(value)), "")

    def _label(self, cell: str) -> str:
        """Return a label as it was first spelt, so that "wynn" is "Wynn" and "01" is "1"."""
        key = " ".join(cell.casefold().split()).removesuffix(".0").lstrip("0")
        return self._spellings.setdefault(key, cell.removesuffix(".0"))

    def is_written_once(self, position: int) -> bool:
        """Return whether this column has a label only where a shoe begins."""
        return position in self._positions and self._is_written_once[self._positions.index(position)]

    def follow(self, cells: Sequence[str]) -> bool:
        """Update `current` from a row.

        Return whether it restates a label that is written once for each shoe.
        """
        written = [cells[position] for position in self._positions]
        if written == self._last_cells:
            return False
        labels = list(self.current)
        is_restated = False
        for index, cell in enumerate(written):
            if not repeats_the_cell_above(cell):
                labels[index] = self._label(cell)
                if self._is_written_once[index] and labels[index] == self.current[index]:
                    is_restated = True
        self._last_cells = written
        self.current = self._known.setdefault(tuple(labels), tuple(labels))
        return is_restated


class RowSigns:
    """Reads the notes and flags which say that a row begins a shoe, ends one, or is not a hand."""

    def __init__(self, table: SampledTable, columns: ColumnRoles) -> None:
        self._positions = {role: column.position for role, column in columns.roles.items()}
        used = [*columns.roles.values(), *columns.dividers]
        sparse_columns = [column for column in table.columns if 2 * len(column.values) < len(table.body)]
        self._note_positions = [column.position for column in sparse_columns if column not in used]
        label_columns = [columns.roles[role] for role in ("hand", "date") if role in columns.roles]
        self._label_positions = [column.position for column in label_columns + columns.dividers]
        # A label that many rows have is a real name, even if it has a word such as "total" in it.
        self._usual_labels: set[str] = set()
        for column in columns.dividers:
            self._usual_labels.update(value for value in column.values if column.values.count(value) > 2)

    def _cell(self, role: str, cells: Sequence[str]) -> str:
        return cells[self._positions[role]].lower() if role in self._positions else ""

    def _notes(self, cells: Sequence[str]) -> list[str]:
        return [cells[position] for position in self._note_positions if len(cells[position]) > 1]

    def begins_a_shoe(self, cells: Sequence[str]) -> bool:
        """Return whether a flag, or a note such as "new shoe", says that this hand is a shoe's first."""
        if self._cell("first hand", cells) in YES_WORDS:
            return True
        return any(map(_NOTE_OF_A_FIRST_HAND.fullmatch, self._notes(cells)))

    def ends_a_shoe(self, cells: Sequence[str]) -> bool:
        """Return whether a flag, or a note such as "shuffle", says that this hand is a shoe's last."""
        if self._cell("last hand", cells) in YES_WORDS:
            return True
        return any(is_end_mark(note) or _NOTE_OF_A_LAST_HAND.fullmatch(note) for note in self._notes(cells))

    def is_no_hand(self, cells: Sequence[str]) -> bool:
        """Return whether the row says that it is a bet, a cancelled hand or a summary."""
        if names_a_bet(self._cell("kind", cells)) or is_void(self._cell("status", cells)):
            return True
        if self._cell("cancelled", cells) in YES_WORDS:
            return True
        labels = (cells[position] for position in self._label_positions)
        return any(
            label not in self._usual_labels and not label.isdecimal() and _NAMES_A_SUMMARY.search(label)
            for label in labels
        )
