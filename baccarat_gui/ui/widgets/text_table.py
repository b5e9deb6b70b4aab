"""`TextTable`, a read-only table of plain text with a row for each item of a list."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from baccarat_gui.core.money import format_money
from baccarat_gui.ui.theme.colours import money_colour
from baccarat_gui.ui.widgets.labels import plain_tooltip

T = TypeVar("T")
_ModelIndex = QModelIndex | QPersistentModelIndex
_NO_PARENT = QModelIndex()  # Qt's models are trees, and this is the parent of the rows of a flat table.

_ALIGN_RIGHT_MARK = ">"
_ALIGN_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ALIGN_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROLES_FROM_CELL = frozenset(
    (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ForegroundRole, Qt.ItemDataRole.ToolTipRole)
)
_MEASURED_ROWS = 100  # The columns are made wide enough for this many rows from the top.
_LONGEST_WITHOUT_TOOLTIP = 24  # in characters; a longer text may be cut short
# These are in pixels.
_ROW_PADDING = 12
_CELL_PADDING = 18
_COLUMN_GAP = 12


class TextCell(NamedTuple):
    """The text of one cell of a `TextTable`, and its colour if that is not the usual one."""

    text: str
    text_colour: str | None = None


def net_cell(cents: int | None, currency: str) -> TextCell:
    """Return a cell for an amount won or lost, with its sign and its colour. None gives an empty cell."""
    if cents is None:
        return TextCell("")
    return TextCell(format_money(cents, currency, signed=True), money_colour(cents))


class _TableModel(QAbstractTableModel):
    """Tells Qt what is in a `TextTable`. A row's cells are made when they are first needed, and then kept."""

    def __init__(
        self, headings: Sequence[str], make_cells: Callable[[Any], Sequence[str | TextCell]]
    ) -> None:
        super().__init__()
        self.headings = headings
        self.items: list[Any] = []
        self._make_cells = make_cells
        self._cells_by_row: dict[int, list[TextCell]] = {}

    def set_items(self, items: Sequence[Any]) -> None:
        self.beginResetModel()
        self.items = list(items)
        self._cells_by_row = {}
        self.endResetModel()

    def row_cells(self, row: int) -> list[TextCell]:
        if row not in self._cells_by_row:
            cells = self._make_cells(self.items[row])
            self._cells_by_row[row] = [
                cell if isinstance(cell, TextCell) else TextCell(cell) for cell in cells
            ]
        return self._cells_by_row[row]

    def rowCount(self, parent: _ModelIndex = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: _ModelIndex = _NO_PARENT) -> int:
        return len(self.headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(section)
        if role == Qt.ItemDataRole.DisplayRole:
            return self.headings[section].removeprefix(_ALIGN_RIGHT_MARK)
        return None

    def data(self, index: _ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(index.column())
        if role not in _ROLES_FROM_CELL:
            return None
        cell = self.row_cells(index.row())[index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return cell.text
        if role == Qt.ItemDataRole.ForegroundRole:
            return QColor(cell.text_colour) if cell.text_colour else None
        needs_tooltip = len(cell.text) > _LONGEST_WITHOUT_TOOLTIP
        return plain_tooltip(cell.text) if needs_tooltip else ""

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        if self.headings[column].startswith(_ALIGN_RIGHT_MARK):
            return _ALIGN_RIGHT
        return _ALIGN_LEFT


class TextTable(QTableView, Generic[T]):
    """A read-only table that shows one item in each row. Fill it with `show_items`."""

    selected_item_changed = Signal()  # The selection has changed.

    def __init__(
        self,
        accessible_name: str,
        headings: Sequence[str],
        make_cells: Callable[[T], Sequence[str | TextCell]],
        stretched_column: int = 0,
    ) -> None:
        """Make an empty table. `accessible_name` is what a screen reader calls it.

        There is a column for each of the `headings`. Start a heading with ">" to align its column to the
        right. `make_cells` turns an item into a text or a `TextCell` for each column.
        `stretched_column` is the index of the column that takes up the spare width.
        """
        super().__init__()
        self.setAccessibleName(accessible_name)
        self._stretched_column = stretched_column
        self._table_model = _TableModel(headings, make_cells)
        self._table_model.setParent(self)
        self.setModel(self._table_model)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + _ROW_PADDING)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.horizontalHeader().setSectionResizeMode(stretched_column, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().selectionChanged.connect(self.selected_item_changed)

    @property
    def items(self) -> list[T]:
        """The items that are shown, from top to bottom."""
        return self._table_model.items

    @property
    def selected(self) -> T | None:
        """The item whose row is selected, or None if there is none."""
        indexes = self.selectionModel().selectedRows()
        if not indexes:
            return None
        return self.items[indexes[0].row()]

    def show_items(self, items: Sequence[T], *, headings: Sequence[str] = ()) -> None:
        """Replace the table's items and, if any are given, its headings."""
        if headings:
            self._table_model.headings = headings
        self._table_model.set_items(items)
        self._fit_columns_to_texts()
        # Qt would otherwise lay the table out on a timer, after painting it, and then paint it again.
        self.executeDelayedItemsLayout()

    def _fit_columns_to_texts(self) -> None:
        # Qt's own measuring asks the model for every role of every cell, which is slow.
        row_count = min(len(self.items), _MEASURED_ROWS)
        rows = [self._table_model.row_cells(row) for row in range(row_count)]
        metrics = self.fontMetrics()
        for column in range(self._table_model.columnCount()):
            if column == self._stretched_column:
                continue
            widest_text = max((metrics.horizontalAdvance(cells[column].text) for cells in rows), default=0)
            heading_width = self.horizontalHeader().sectionSizeHint(column)
            self.setColumnWidth(column, max(widest_text + _CELL_PADDING, heading_width) + _COLUMN_GAP)

    def fit_height_to_rows(self, max_rows: int) -> None:
        """Make the table exactly as tall as its rows, up to `max_rows` of them.

        If there are more, half of the next row is shown, as a sign that the table scrolls.
        """
        visible_rows = min(len(self.items), max_rows + 0.5)
        rows_height = int(visible_rows * self.verticalHeader().defaultSectionSize())
        headings_height = self.horizontalHeader().sizeHint().height()
        self.setFixedHeight(rows_height + headings_height + 2 * self.frameWidth())

    def text(self) -> list[list[str]]:
        """Return the text of every cell that is shown, row by row."""
        column_count = self._table_model.columnCount()
        texts = []
        for row in range(len(self.items)):
            cells = self._table_model.row_cells(row)
            texts.append([cells[column].text for column in range(column_count)])
        return texts
