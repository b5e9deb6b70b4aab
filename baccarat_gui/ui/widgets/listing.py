"""A read-only table of plain text."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from baccarat_gui.core.money import format_money
from baccarat_gui.ui.theme import money_colour
from baccarat_gui.ui.widgets.kit import plain_tooltip

T = TypeVar("T")
_ModelIndex = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_MEASURED_ROWS = 100
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Cell(NamedTuple):
    text: str
    shade: str | None = None


def net_cell(cents: int | None, currency: str) -> Cell:
    return (
        Cell("") if cents is None else Cell(format_money(cents, currency, signed=True), money_colour(cents))
    )


class _Model(QAbstractTableModel):
    def __init__(self, headings: Sequence[str], cells: Callable[[Any], Sequence[str | Cell]]) -> None:
        super().__init__()
        self.headings, self._cells = headings, cells
        self.items: list[Any] = []
        self._made: dict[int, list[Cell]] = {}

    def replace(self, items: Sequence[Any]) -> None:
        self.beginResetModel()
        self.items, self._made = list(items), {}
        self.endResetModel()

    def rowCount(self, parent: _ModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: _ModelIndex = _TOP) -> int:
        return len(self.headings)

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return _RIGHT if self.headings[column].startswith(">") else _LEFT

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(section)
        return self.headings[section].removeprefix(">") if role == Qt.ItemDataRole.DisplayRole else None

    def cells(self, row: int) -> list[Cell]:
        if row not in self._made:
            made = self._cells(self.items[row])
            self._made[row] = [each if isinstance(each, Cell) else Cell(each) for each in made]
        return self._made[row]

    def data(self, index: _ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(index.column())
        if role not in _TEXT_ROLES:
            return None
        text, shade = self.cells(index.row())[index.column()]
        if role == Qt.ItemDataRole.ForegroundRole:
            return QColor(shade) if shade else None
        return text if role == Qt.ItemDataRole.DisplayRole else plain_tooltip(text if len(text) > 24 else "")


_TEXT_ROLES = frozenset(
    (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ForegroundRole, Qt.ItemDataRole.ToolTipRole)
)


class Listing(QTableView, Generic[T]):
    """One item to a row. A heading that starts with > aligns its column to the right."""

    chosen = Signal()

    def __init__(
        self, name: str, headings: Sequence[str], cells: Callable[[T], Sequence[str | Cell]], widest: int = 0
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._model, self._widest = _Model(headings, cells), widest
        self._model.setParent(self)
        self.setModel(self._model)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.horizontalHeader().setSectionResizeMode(widest, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().selectionChanged.connect(self.chosen)

    @property
    def items(self) -> list[T]:
        return self._model.items

    @property
    def selected(self) -> T | None:
        rows = self.selectionModel().selectedRows()
        return self.items[rows[0].row()] if rows else None

    def show_items(self, items: Sequence[T], *, headings: Sequence[str] = ()) -> None:
        self._model.headings = headings or self._model.headings
        self._model.replace(items)
        # Qt's own measuring asks the model for every role of every cell, which is slow.
        rows = [self._model.cells(row) for row in range(min(len(items), _MEASURED_ROWS))]
        measure, header = self.fontMetrics().horizontalAdvance, self.horizontalHeader()
        for column in range(len(self._model.headings)):
            if column != self._widest:
                texts = max((measure(cells[column].text) for cells in rows), default=0)
                self.setColumnWidth(column, max(texts + 18, header.sectionSizeHint(column)) + 12)
        # Left to its timer, the layout would come after the paint, and ask for another.
        self.executeDelayedItemsLayout()

    def fit_rows(self, most: int) -> None:
        """Be as tall as the rows, or show half of the first that is too many."""
        rows = min(len(self.items), most + 0.5) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(int(rows) + self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth())

    def text(self) -> list[list[str]]:
        columns = range(self._model.columnCount())
        return [
            [self._model.data(self._model.index(row, column)) for column in columns]
            for row in range(len(self.items))
        ]
