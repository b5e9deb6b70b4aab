"""The two widgets that paint an `Art` on a page: `ArtView`, and the button `Tile`.

Either can hold a layout, whose widgets lie over the art. Words belong in labels, where Qt wraps them.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QLayout, QSizePolicy, QWidget

from baccarat_gui.ui.art.base import SMOOTH, Art, box
from baccarat_gui.ui.art.tiles import CORNER, Drawing, fitted, ground
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD
from baccarat_gui.ui.widgets.kit import STRETCH, column, label, say
from baccarat_gui.ui.widgets.zoom import zoom_of

PADDING = 22  # between a tile's rim and its contents, in units
_WIDE_TILE = 480  # in units
_RIM_ROOM = 1  # pixels left round the art, so that its rim is not cut off


class _ArtPainter:
    """Paints a widget's drawing, and keeps the pixels until the art or the size changes."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._painted: tuple[Art, float, float] | None = None
        self._pixmap = QPixmap()

    def paint(self, painter: QPainter, drawing: Drawing) -> None:
        zoom = zoom_of(self._widget)
        ratio = self._widget.devicePixelRatioF()
        width = (self._widget.width() - 2 * _RIM_ROOM) / zoom
        height = (self._widget.height() - 2 * _RIM_ROOM) / zoom
        if width <= 0 or height <= 0:
            return
        art = drawing(width, height)
        if self._painted != (art, zoom, ratio):
            self._painted = (art, zoom, ratio)
            self._pixmap = QPixmap(self._widget.size() * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(self._pixmap) as inner:
                inner.setRenderHints(SMOOTH)
                inner.translate(_RIM_ROOM, _RIM_ROOM)
                inner.scale(zoom, zoom)
                art.paint(inner)
        painter.drawPixmap(0, 0, self._pixmap)


class ArtView(QWidget):
    """A picture, or the ground of a group of widgets."""

    def __init__(
        self, drawing: Drawing | None, layout: QLayout | None = None, *, least: tuple[int, int] = (0, 0)
    ) -> None:
        """`least` is the smallest width and height of a picture, in units. A layout sets its own."""
        super().__init__()
        self.drawing = drawing
        self._least = QSize(*least)
        self._painter = _ArtPainter(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if layout is not None:
            self.setLayout(layout)

    def set_drawing(self, drawing: Drawing | None) -> None:
        self.drawing = drawing
        self.update()

    def describe(self, name: str, detail: str = "") -> None:
        """Tell a screen reader what the picture shows. It can then be reached with Tab."""
        self.setAccessibleName(name)
        self.setAccessibleDescription(detail)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().expandedTo(self._least * zoom_of(self))

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(self._least * zoom_of(self))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the page has a new zoom
            self.updateGeometry()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.drawing is not None:
                self._painter.paint(painter, self.drawing)
            if self.hasFocus():
                draw_rim(painter, QRectF(self.rect()), zoom_of(self), "white")


class Tile(QAbstractButton):
    """A large button that paints an `Art`. Its rim lights up when it is pointed at, focused or checked."""

    def __init__(
        self, name: str, drawing: Drawing, press: Callable[[], object], layout: QLayout | None = None
    ) -> None:
        """`name` is its object name. What a screen reader says is given to `describe`."""
        super().__init__()
        self.drawing = drawing
        self._painter = _ArtPainter(self)
        self.setObjectName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.clicked.connect(lambda: press())
        if layout is not None:
            self.setLayout(layout)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def set_drawing(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.update()

    def describe(self, name: str, detail: str = "") -> None:
        self.setAccessibleName(name)
        self.setAccessibleDescription(detail)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "press"):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._painter.paint(painter, self.drawing)
            if self.hasFocus():
                draw_rim(painter, QRectF(self.rect()), zoom_of(self), "white")
            elif self.underMouse() and self.isEnabled():
                draw_rim(painter, QRectF(self.rect()), zoom_of(self), BRIGHT_GOLD)
            elif self.isChecked():
                draw_rim(painter, QRectF(self.rect()), zoom_of(self), GOLD)


class LinkTile(Tile):
    """The usual tile that leads somewhere: a picture, a title, a sentence and a status in gold.

    The picture is above the words or, in a wide tile, beside them.
    """

    def __init__(
        self, name: str, title: str, text: str, picture: Art, press: Callable[[], object], cloth: str = ""
    ) -> None:
        self.title = label(title, "tile-title", wrap=True)
        self._text = label(text, wrap=True)
        self.status = label(role="status", wrap=True)
        view = ArtView(fitted(picture), least=(60, 96))
        words = column(STRETCH, self.title, self._text, self.status, STRETCH, spacing=3)
        self._layout = column(view, words, margin=PADDING - 2, spacing=6)
        self._layout.setStretch(0, 2)
        super().__init__(name, ground(cloth), press, self._layout)
        self.set_status("")

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() / zoom_of(self) > _WIDE_TILE
        directions = QBoxLayout.Direction
        self._layout.setDirection(directions.RightToLeft if wide else directions.TopToBottom)
        self._layout.setStretch(1, 3 if wide else 0)

    def set_status(self, status: str) -> None:
        say(self.status, status, "status")
        self.describe(self.title.text(), f"{self._text.text()} {status}".strip())


def icon(picture: Art, width: int, height: int) -> ArtView:
    """A small picture of a fixed size in units, to stand beside a label."""
    view = ArtView(fitted(picture), least=(width, height))
    view.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return view


def draw_rim(painter: QPainter, area: QRectF, zoom: float, shade: str) -> None:
    """Light the rim of a tile that fills `area`."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    box(painter, area.adjusted(1, 1, -1, -1), CORNER * zoom, None, shade, 2)
