"""The base of `Gallery` and `TileList`: a list whose items are painted as pictures.

It is one of Qt's item views, so only the items in view are painted, however long the list is.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from baccarat_gui.ui.art.painting import saved_painter
from baccarat_gui.ui.widgets.labels import plain_tooltip

T = TypeVar("T")
_ModelIndex = QModelIndex | QPersistentModelIndex
_NO_PARENT = QModelIndex()  # Qt's models are trees, and this is the parent of the items of a flat list.


class _ItemModel(QAbstractListModel):
    """Tells Qt how many items a `PaintedList` has, and what their texts are."""

    def __init__(self, view: "PaintedList[Any]") -> None:
        super().__init__(view)
        self._view = view
        self.load_more: Callable[[], Sequence[Any]] | None = None

    def rowCount(self, parent: _ModelIndex = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._view.items)

    def canFetchMore(self, parent: _ModelIndex) -> bool:
        return self.load_more is not None

    def fetchMore(self, parent: _ModelIndex) -> None:
        """Add the next batch of items. Qt calls this when the list is scrolled to its end."""
        if self.load_more is None:
            return
        items = self._view.items
        new_items = self.load_more()
        if not new_items:
            self.load_more = None
            return
        first_new_row = len(items)
        last_new_row = first_new_row + len(new_items) - 1
        self.beginInsertRows(_NO_PARENT, first_new_row, last_new_row)
        items.extend(new_items)
        self.endInsertRows()

    def data(self, index: _ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._text_at(index)
        if role == Qt.ItemDataRole.ToolTipRole:
            sentence_per_line = self._text_at(index).replace(". ", "\n")
            return plain_tooltip(sentence_per_line)
        return None

    def _text_at(self, index: _ModelIndex) -> str:
        return self._view.item_text(self._view.items[index.row()])


class _ItemDelegate(QStyledItemDelegate):
    """Passes Qt's requests to measure and paint an item on to the `PaintedList`."""

    def __init__(self, view: "PaintedList[Any]") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _ModelIndex) -> QSize:
        return self._view.cell_size(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _ModelIndex) -> None:
        with saved_painter(painter):
            self._view.paint_cell(painter, option, index.row())


class PaintedList(QListView, Generic[T]):
    """A list of pictures, which run from left to right and wrap like text.

    A subclass overrides `cell_size`, `paint_cell` and `item_text`. As everywhere in Qt's lists,
    `row` means an item's index in the list, even where several items stand side by side.
    """

    def __init__(self, accessible_name: str) -> None:
        """Make an empty list. `accessible_name` is what a screen reader calls it."""
        super().__init__()
        self.items: list[T] = []
        self._item_model = _ItemModel(self)
        self.setAccessibleName(accessible_name)
        self.setModel(self._item_model)
        self.setItemDelegate(_ItemDelegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("role", "gallery")

    def cell_size(self, row: int) -> QSize:
        """Return the size of an item's cell in pixels, including the gap between it and its neighbours."""
        raise NotImplementedError

    def paint_cell(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        """Paint an item inside `option.rect`. `option.state` says whether it is selected or focused."""
        raise NotImplementedError

    def item_text(self, item: T) -> str:
        """Return the text that stands for an item's picture, for a screen reader and for the tooltip.

        Join its parts with ". ", and the tooltip shows each on a line of its own.
        """
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()  # because the size of a cell depends on the size of the list

    def show_items(self, items: Sequence[T], load_more: Callable[[], Sequence[T]] | None = None) -> None:
        """Replace the list's items.

        To load a long list in batches, pass `load_more`. It is called each time the list is scrolled
        to its end, until it returns no items.
        """
        self._item_model.beginResetModel()
        self.items = list(items)
        self._item_model.load_more = load_more if items else None
        self._item_model.endResetModel()

    def select(self, row: int) -> None:
        """Make an item the current one, as if the arrow keys had moved to it."""
        self.setCurrentIndex(self._item_model.index(row))

    def text(self) -> list[str]:
        """Return the text of every item, as a screen reader would say it."""
        return [self.item_text(item) for item in self.items]
