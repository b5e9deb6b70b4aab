"""`TileList`, a grid of tiles for a list that can grow, such as the tables or past tournaments.

For a fixed handful of tiles, use `Tile` widgets in `WrappingColumns` instead.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from PySide6.QtCore import (
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QScrollArea, QSizePolicy, QStyle, QStyleOptionViewItem

from baccarat_gui.ui.art.painting import SMOOTH_RENDER_HINTS, saved_painter
from baccarat_gui.ui.art.rasters import paint_raster, pixels_per_unit, rasterise
from baccarat_gui.ui.art.tiles import SizedDrawing
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.widgets.pages import TILE_GAP
from baccarat_gui.ui.widgets.painted_list import PaintedList
from baccarat_gui.ui.widgets.tiles import BORDER_MARGIN, FOCUSED_BORDER, HOVERED_BORDER, draw_lit_border
from baccarat_gui.ui.widgets.zoom import zoom_of

T = TypeVar("T")
_ModelIndex = QModelIndex | QPersistentModelIndex
_TILES_KEPT_AS_PIXELS = 30


class TileList(PaintedList[T]):
    """A grid with a tile for each item. One click, Enter or Space presses a tile.

    A subclass overrides `tile_drawing` and `item_text`, and may set `min_tile_width` and `tile_height`.
    Fill the list with `show_items`. It is as tall as all its tiles, so the page scrolls and the list does
    not. Only the tiles in view are painted.
    """

    # These are in units.
    min_tile_width = 300  # There are as many columns as fit at this width.
    tile_height = 74

    def __init__(self, accessible_name: str, on_press: Callable[[T], object]) -> None:
        """Make a list that calls `on_press` with the item of each tile that is pressed.

        `accessible_name` is what a screen reader calls the list.
        """
        super().__init__(accessible_name)
        self._on_tile_pressed = on_press
        # Scrolling and pointing repaint the same tiles again and again.
        self._cached_raster = lru_cache(maxsize=_TILES_KEPT_AS_PIXELS)(rasterise)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setSelectionMode(QListView.SelectionMode.SingleSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._press_tile)
        self.selectionModel().selectionChanged.connect(
            self._press_selected_tile, Qt.ConnectionType.QueuedConnection
        )

    def tile_drawing(self, item: T) -> SizedDrawing:
        """Return the drawing of an item's whole tile, including its background."""
        raise NotImplementedError

    def show_items(self, items: Sequence[T], load_more: Callable[[], Sequence[T]] | None = None) -> None:
        """Replace the list's items. The keyboard's focus stays at the same position in the list."""
        current_row = self.currentIndex().row()
        super().show_items(items, load_more)
        if 0 <= current_row < len(items):
            self.select(current_row)
        self._fit_height_to_tiles()

    # Size and painting. Qt lays out cells, each of which is a tile and the gaps at its right and below it.

    @property
    def _gap_in_pixels(self) -> int:
        return round(TILE_GAP * zoom_of(self))

    def _column_count(self) -> int:
        gap = self._gap_in_pixels
        min_cell_width = self.min_tile_width * zoom_of(self) + gap
        return max(1, int((self.width() + gap) / min_cell_width))

    def _row_count(self) -> int:
        return max(1, math.ceil(len(self.items) / self._column_count()))

    def cell_size(self, row: int) -> QSize:
        gap = self._gap_in_pixels
        # One pixel is left over, because Qt wraps a cell that reaches the very edge of the list.
        width = (self.width() + gap - 1) // self._column_count()
        return QSize(width, self._cell_height)

    @property
    def _cell_height(self) -> int:
        return round(self.tile_height * zoom_of(self)) + self._gap_in_pixels

    def _fit_height_to_tiles(self) -> None:
        self.setFixedHeight(self._row_count() * self._cell_height - self._gap_in_pixels)

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The gaps after the last column and the last row lie outside the list, so that the tiles fill it.
        gap = self._gap_in_pixels
        self.setViewportMargins(0, 0, -gap, -gap)
        self._fit_height_to_tiles()
        super().resizeEvent(event)

    def paint_cell(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        zoom = zoom_of(self)
        gap = self._gap_in_pixels
        area = QRectF(option.rect.adjusted(0, 0, -gap, -gap))
        width = (area.width() - 2 * BORDER_MARGIN) / zoom
        height = (area.height() - 2 * BORDER_MARGIN) / zoom
        painter.setRenderHints(SMOOTH_RENDER_HINTS)
        with saved_painter(painter, area.left() + BORDER_MARGIN, area.top() + BORDER_MARGIN, scale=zoom):
            make_art = self.tile_drawing(self.items[row])
            paint_raster(painter, self._cached_raster(make_art(width, height), pixels_per_unit(painter)))
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_lit_border(painter, area, zoom, FOCUSED_BORDER)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            draw_lit_border(painter, area, zoom, HOVERED_BORDER)

    def hideEvent(self, event: QHideEvent) -> None:
        self._cached_raster.cache_clear()
        super().hideEvent(event)

    # Pressing a tile

    def _press_tile(self, index: QModelIndex) -> None:
        if index.isValid():
            self._on_tile_pressed(self.items[index.row()])

    def selectionCommand(
        self, index: _ModelIndex, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """Stop the mouse and the keys from selecting a tile, so that only a screen reader can."""
        return QItemSelectionModel.SelectionFlag.NoUpdate

    def _press_selected_tile(self) -> None:
        """Press a tile that a screen reader has selected. Qt offers it no other action on an item."""
        selected_indexes = self.selectedIndexes()
        if selected_indexes:
            self.clearSelection()
            self._press_tile(selected_indexes[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "press") or event.key() == Qt.Key.Key_Space:
            self._press_tile(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of a double-click.

        Either the first click has pressed the tile already, or it opened this page, and the second was
        meant for whatever was under the pointer before.
        """

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_over_tile = self.indexAt(event.position().toPoint()).isValid()
        cursor = Qt.CursorShape.PointingHandCursor if is_over_tile else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(cursor)
        super().mouseMoveEvent(event)

    # Keeping the focused tile in view

    def currentChanged(self, current: _ModelIndex, previous: _ModelIndex) -> None:
        super().currentChanged(current, previous)
        self._scroll_page_to_current_tile()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Qt is about to scroll to the middle of the list, as for any widget that Tab reaches, so wait.
        QTimer.singleShot(0, self, self._scroll_page_to_current_tile)

    def _scroll_page_to_current_tile(self) -> None:
        page = self._enclosing_scroll_area()
        if page is None or not self.hasFocus():
            return
        page_contents = page.widget()
        if page_contents is None:
            return
        cell = self.visualRect(self.currentIndex())
        centre = self.mapTo(page_contents, cell.center())
        vertical_margin = cell.height() // 2 + self._gap_in_pixels
        page.ensureVisible(centre.x(), centre.y(), 0, vertical_margin)

    def _enclosing_scroll_area(self) -> QScrollArea | None:
        ancestor = self.parentWidget()
        while ancestor is not None:
            if isinstance(ancestor, QScrollArea):
                return ancestor
            ancestor = ancestor.parentWidget()
        return None
