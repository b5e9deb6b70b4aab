"""Tiles for a list that can grow, such as tables or past tournaments. Only those in view are painted."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import (
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QScrollArea, QSizePolicy, QStyle, QStyleOptionViewItem

from baccarat_gui.ui.art.base import SMOOTH, saved
from baccarat_gui.ui.art.tiles import Drawing
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.theme import BRIGHT_GOLD
from baccarat_gui.ui.widgets.gallery import PaintedList
from baccarat_gui.ui.widgets.pages import GAP
from baccarat_gui.ui.widgets.tiles import draw_rim
from baccarat_gui.ui.widgets.zoom import zoom_of

T = TypeVar("T")


class TileList(PaintedList[T]):
    """One click, Enter or Space presses a tile. The list is as tall as its tiles, and its page scrolls.

    A subclass gives each item's `drawing` and `words`, and a tile's size in units.
    """

    narrowest = 300
    tile_height = 74

    def __init__(self, name: str, press: Callable[[T], object]) -> None:
        super().__init__(name)
        self._press = press
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setSelectionMode(QListView.SelectionMode.SingleSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._press_index)
        self.selectionModel().selectionChanged.connect(
            self._press_selected, Qt.ConnectionType.QueuedConnection
        )

    def drawing(self, item: T) -> Drawing:
        raise NotImplementedError

    def height_range(self, width: float) -> tuple[float, float]:
        """The least and greatest height of a tile of this width. It grows if the page has room."""
        return self.tile_height, self.tile_height

    def show_items(self, items: Sequence[T], more: Callable[[], Sequence[T]] | None = None) -> None:
        """The keyboard stays on the same row."""
        row = self.currentIndex().row()
        super().show_items(items, more)
        if 0 <= row < len(items):
            self.select(row)
        self._fit_height()

    @property
    def _gap(self) -> int:
        return round(GAP * zoom_of(self))

    def _column_count(self) -> int:
        return max(1, int((self.width() + self._gap) / (self.narrowest * zoom_of(self) + self._gap)))

    def _row_count(self) -> int:
        return max(1, math.ceil(len(self.items) / self._column_count()))

    def cell_size(self, row: int) -> QSize:
        width = (self.width() + self._gap - 1) // self._column_count()
        height = (self.height() + self._gap) // self._row_count()
        return QSize(width, height)

    def _fit_height(self) -> None:
        zoom = zoom_of(self)
        tile_width = (self.cell_size(0).width() - self._gap) / zoom
        lowest, tallest = (
            self._row_count() * (round(height * zoom) + self._gap) - self._gap
            for height in self.height_range(tile_width)
        )
        self.setMinimumHeight(lowest)
        self.setMaximumHeight(tallest)

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Each cell has a gap at its right and below. The last gaps lie outside the list, so tiles fill it.
        self.setViewportMargins(0, 0, -self._gap, -self._gap)
        self._fit_height()
        super().resizeEvent(event)

    def paint_cell(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        zoom = zoom_of(self)
        area = QRectF(option.rect.adjusted(0, 0, -self._gap, -self._gap))
        painter.setRenderHints(SMOOTH)
        with saved(painter, area.left() + 1, area.top() + 1, scale=zoom):
            drawing = self.drawing(self.items[row])
            drawing((area.width() - 2) / zoom, (area.height() - 2) / zoom).paint(painter)
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_rim(painter, area, zoom, "white")
        elif option.state & QStyle.StateFlag.State_MouseOver:
            draw_rim(painter, area, zoom, BRIGHT_GOLD)

    def _press_index(self, index: QModelIndex) -> None:
        if index.isValid():
            self._press(self.items[index.row()])

    def selectionCommand(
        self, index: QModelIndex | QPersistentModelIndex, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """The mouse and the keys never select a tile."""
        return QItemSelectionModel.SelectionFlag.NoUpdate

    def _press_selected(self) -> None:
        """Selecting an item is the only action that Qt offers to a screen reader, so it presses the tile."""
        if selected := self.selectedIndexes():
            self.clearSelection()
            self._press_index(selected[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "press") or event.key() == Qt.Key.Key_Space:
            self._press_index(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has pressed the tile. If it opened this page instead, it was meant for another."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over_a_tile = self.indexAt(event.position().toPoint()).isValid()
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.PointingHandCursor if over_a_tile else shapes.ArrowCursor)
        super().mouseMoveEvent(event)

    def currentChanged(
        self, current: QModelIndex | QPersistentModelIndex, previous: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().currentChanged(current, previous)
        self._reveal_current_tile()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # After the page has scrolled to the middle of the list, as it does for any widget that Tab reaches.
        QTimer.singleShot(0, self, self._reveal_current_tile)

    def _reveal_current_tile(self) -> None:
        page = self.parentWidget()
        while page is not None and not isinstance(page, QScrollArea):
            page = page.parentWidget()
        contents = page.widget() if page else None
        if page and contents and self.hasFocus():
            tile: QRect = self.visualRect(self.currentIndex())
            centre = self.mapTo(contents, tile.center())
            page.ensureVisible(centre.x(), centre.y(), 0, tile.height() // 2 + self._gap)
