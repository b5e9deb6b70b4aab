"""`Gallery`, a scrolling list of pictures from which one can be selected, such as the history's shoes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QTextOption
from PySide6.QtWidgets import QListView, QStyle, QStyleOptionViewItem

from baccarat_gui.ui.art.painting import SMOOTH_RENDER_HINTS, draw_box, saved_painter
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, LINE, MUTED, NIGHT
from baccarat_gui.ui.widgets.painted_list import PaintedList

T = TypeVar("T")

_GAP = 8  # between items, in units
_CORNER_RADIUS = 10
# A unit is one pixel, until the window or the font's line is larger than these sizes, in pixels.
_USUAL_WINDOW_WIDTH = 1500
_USUAL_WINDOW_HEIGHT = 800
_USUAL_LINE_HEIGHT = 19
_ITEMS_LAID_OUT_AT_ONCE = 400


class PointInItem(NamedTuple):
    """An item of a gallery, and a point's distance from two edges of that item's box, in units."""

    row: int  # -1 if the point is not on an item
    from_right: float
    from_top: float


class Gallery(PaintedList[T]):
    """A scrolling list of pictures, each in a rounded box, from which one can be selected.

    A subclass overrides `draw_item` and `item_text`, and may set `item_height` and `min_item_width`.
    Fill the list with `show_items`. Lengths are in units, which grow with the window.
    """

    selected_item_changed = Signal()  # The selection has changed.
    item_height = 100  # the height of each item's box
    min_item_width = 300  # There are as many columns as fit at this width.

    def __init__(self, accessible_name: str) -> None:
        """Make an empty gallery. `accessible_name` is what a screen reader calls it."""
        super().__init__(accessible_name)
        self.empty_text = ""  # a sentence to show while there are no items
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(_ITEMS_LAID_OUT_AT_ONCE)
        self.selectionModel().selectionChanged.connect(self.selected_item_changed)

    def draw_item(self, painter: QPainter, area: QRectF, row: int) -> None:
        """Draw the contents of an item's box. The painter works in units, and `area` starts at (0, 0)."""
        raise NotImplementedError

    def heading_height(self, row: int) -> float:
        """Return the height to leave above an item's box, where `draw_item` can write a heading."""
        return 0

    def show_items(self, items: Sequence[T], load_more: Callable[[], Sequence[T]] | None = None) -> None:
        super().show_items(items, load_more)
        self.setAccessibleDescription("" if items else self.empty_text)

    @property
    def selected(self) -> T | None:
        """The item that is selected, or None if there is none."""
        indexes = self.selectionModel().selectedRows()
        if not indexes:
            return None
        return self.items[indexes[0].row()]

    def locate_point(self, point: QPoint) -> PointInItem:
        """Return the item under a point, such as a mouse click, and where in that item the point is."""
        index = self.indexAt(point)
        cell = self.visualRect(index)
        space_for_heading = self.heading_height(index.row()) if index.isValid() else 0
        return PointInItem(
            row=index.row(),
            from_right=(cell.right() - point.x()) / self.pixels_per_unit - _GAP,
            from_top=(point.y() - cell.top()) / self.pixels_per_unit - space_for_heading,
        )

    @property
    def pixels_per_unit(self) -> float:
        """The number of pixels in a unit. It grows with the window and with the font."""
        window = self.window()
        window_growth = min(window.width() / _USUAL_WINDOW_WIDTH, window.height() / _USUAL_WINDOW_HEIGHT)
        font_growth = self.fontMetrics().height() / _USUAL_LINE_HEIGHT
        return max(1, window_growth, font_growth)

    @property
    def cell_width(self) -> int:
        """The width of a column, in pixels. Room is always left for the scroll bar."""
        available_width = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        column_count = max(1, int(available_width / (self.min_item_width * self.pixels_per_unit)))
        return available_width // column_count

    def cell_size(self, row: int) -> QSize:
        height_in_units = self.item_height + _GAP + self.heading_height(row)
        return QSize(self.cell_width, round(height_in_units * self.pixels_per_unit))

    def paint_cell(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        border_colour = LINE
        border_width = 1.0
        if option.state & QStyle.StateFlag.State_Selected:
            border_colour = GOLD
            border_width = 2
        if option.state & QStyle.StateFlag.State_HasFocus:
            border_colour = BRIGHT_GOLD
            border_width += 0.5
        with saved_painter(painter, option.rect.left(), option.rect.top(), scale=self.pixels_per_unit):
            painter.setRenderHints(SMOOTH_RENDER_HINTS)
            # One unit is left for the outer half of the border.
            painter.translate(1, 1 + self.heading_height(row))
            area = QRectF(0, 0, option.rect.width() / self.pixels_per_unit - _GAP, self.item_height)
            draw_box(painter, area, _CORNER_RADIUS, NIGHT, border_colour, border_width)
            self.draw_item(painter, area, row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Activate the current item with Enter. On a Mac, Qt's lists would ignore that key."""
        if is_key(event, "press") and self.currentIndex().isValid():
            self.activated.emit(self.currentIndex())
            event.ignore()  # so that the page can use the key too, as with Qt's own lists
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.empty_text and not self.items:
            self._paint_empty_text()

    def _paint_empty_text(self) -> None:
        """Fill the list with one box, and write the sentence for an empty list in its middle."""
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = QRectF(self.viewport().rect()).adjusted(1, 1, -1, -1)
            draw_box(painter, area, _CORNER_RADIUS, NIGHT, LINE)
            painter.setPen(QColor(MUTED))
            text_area = area.adjusted(20, 0, -20, 0)
            painter.drawText(text_area, self.empty_text, QTextOption(Qt.AlignmentFlag.AlignCenter))
