"""A list whose items are pictures. To a screen reader, each is its words."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QTextOption
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from baccarat_gui.ui.art.base import SMOOTH, box, saved
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, LINE, MUTED, NIGHT
from baccarat_gui.ui.widgets.kit import plain_tooltip

T = TypeVar("T")
_ModelIndex = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_GAP = 8


class _Model(QAbstractListModel):
    def __init__(self, gallery: "PaintedList[Any]") -> None:
        super().__init__(gallery)
        self._gallery = gallery
        self.more: Callable[[], Sequence[Any]] | None = None

    def rowCount(self, parent: _ModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self._gallery.items)

    def canFetchMore(self, parent: _ModelIndex) -> bool:
        return self.more is not None

    def fetchMore(self, parent: _ModelIndex) -> None:
        items = self._gallery.items
        if self.more is None or not (page := self.more()):
            self.more = None
            return
        self.beginInsertRows(_TOP, len(items), len(items) + len(page) - 1)
        items += page
        self.endInsertRows()

    def data(self, index: _ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            words = self._gallery.words(self._gallery.items[index.row()])
            return words if role == Qt.ItemDataRole.DisplayRole else plain_tooltip(words.replace(". ", "\n"))
        return None


class _Delegate(QStyledItemDelegate):
    def __init__(self, gallery: "PaintedList[Any]") -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: _ModelIndex) -> QSize:
        return self._gallery.cell_size(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _ModelIndex) -> None:
        with saved(painter):
            self._gallery.paint_cell(painter, option, index.row())


class PaintedList(QListView, Generic[T]):
    """Items in rows and columns. A subclass gives each one's size, picture and words."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.items: list[T] = []
        self._model = _Model(self)
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("role", "gallery")

    def cell_size(self, row: int) -> QSize:
        raise NotImplementedError

    def paint_cell(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        raise NotImplementedError

    def words(self, item: T) -> str:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def show_items(self, items: Sequence[T], more: Callable[[], Sequence[T]] | None = None) -> None:
        """`more` gives the next page when the list is scrolled to its end."""
        self._model.beginResetModel()
        self.items = list(items)
        self._model.more = more if items else None
        self._model.endResetModel()

    def select(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))

    def text(self) -> list[str]:
        return list(map(self.words, self.items))


class Gallery(PaintedList[T]):
    """A scrolling list of cards to select from. Lengths are in units, which grow with the window."""

    chosen = Signal()
    tall = 100
    narrowest = 300

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.when_empty = ""
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(400)
        self.selectionModel().selectionChanged.connect(self.chosen)

    def cell_size(self, row: int) -> QSize:
        return QSize(self.cell_width, round((self.tall + _GAP + self.above(row)) * self.unit))

    def paint_cell(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        rim, rim_width = LINE, 1.0
        if option.state & QStyle.StateFlag.State_Selected:
            rim, rim_width = GOLD, 2
        if option.state & QStyle.StateFlag.State_HasFocus:
            rim, rim_width = BRIGHT_GOLD, rim_width + 0.5
        with saved(painter, option.rect.left(), option.rect.top(), scale=self.unit):
            painter.setRenderHints(SMOOTH)
            painter.translate(1, 1 + self.above(row))
            area = QRectF(0, 0, option.rect.width() / self.unit - _GAP, self.tall)
            box(painter, area, 10, NIGHT, rim, rim_width)
            self.draw(painter, area, row)

    def draw(self, painter: QPainter, area: QRectF, row: int) -> None:
        raise NotImplementedError

    def above(self, row: int) -> float:
        """Room for a heading, which `draw` puts above its area."""
        return 0

    @property
    def unit(self) -> float:
        return max(
            1,
            min(self.window().width() / 1500, self.window().height() / 800),
            self.fontMetrics().height() / 19,
        )

    @property
    def cell_width(self) -> int:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        return room // max(1, int(room / (self.narrowest * self.unit)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter opens the current item. On a Mac, Qt's lists would ignore it."""
        if is_key(event, "press") and self.currentIndex().isValid():
            self.activated.emit(self.currentIndex())
            event.ignore()  # so that the page can use it too, as with Qt's own lists
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.when_empty and not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                area = QRectF(self.viewport().rect()).adjusted(1, 1, -1, -1)
                box(painter, area, 10, NIGHT, LINE)
                painter.setPen(QColor(MUTED))
                painter.drawText(
                    area.adjusted(20, 0, -20, 0), self.when_empty, QTextOption(Qt.AlignmentFlag.AlignCenter)
                )

    def show_items(self, items: Sequence[T], more: Callable[[], Sequence[T]] | None = None) -> None:
        super().show_items(items, more)
        self.setAccessibleDescription("" if items else self.when_empty)

    @property
    def selected(self) -> T | None:
        rows = self.selectionModel().selectedRows()
        return self.items[rows[0].row()] if rows else None

    def place_in_item(self, point: QPoint) -> tuple[int, float, float]:
        """The row under a point, and how far that is from its picture's right and top edges."""
        index = self.indexAt(point)
        rect = self.visualRect(index)
        above = self.above(index.row()) if index.isValid() else 0
        return (
            index.row(),
            (rect.right() - point.x()) / self.unit - _GAP,
            (point.y() - rect.top()) / self.unit - above,
        )
