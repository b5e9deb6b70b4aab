"""A real button laid over a part of the picture, for the mouse, the keyboard and screen readers."""

from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainterPath,
    QPaintEvent,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton, QApplication

from baccarat_gui.ui.art.labels import Touch, dark_button, focus_outline, gold_button, option_button
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.scene.stage import Sprite, Stage
from baccarat_gui.ui.widgets.kit import plain_tooltip


class Hotspot(QAbstractButton):
    """An invisible button. The stage draws its picture, and `restyled` says when that must change.

    A hotspot with no `press` only describes a part of the picture to a screen reader.
    """

    restyled = Signal()
    right_clicked = Signal()

    def __init__(
        self, parent: Stage, name: str, shape: QRectF | QPainterPath, press: Callable[[], object] | None
    ) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.shape = shape
        self.on_press = press
        self._stage = parent
        self._available = True
        self._tip = ""
        # Otherwise every frame that is drawn beneath it would call its empty `paintEvent`.
        self.setUpdatesEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if press else Qt.CursorShape.ArrowCursor)
        self.clicked.connect(self._press)
        # A screen reader's Toggle changes the state without a click.
        self.toggled.connect(self._press)
        self.pressed.connect(self.restyled)
        self.released.connect(self.restyled)
        parent.rescaled.connect(self.fit)
        self.fit(parent.to_widget())

    def _press(self) -> None:
        if self.on_press:
            self.on_press()

    @property
    def rect_on_table(self) -> QRectF:
        return self.shape if isinstance(self.shape, QRectF) else self.shape.boundingRect()

    @property
    def touch(self) -> Touch:
        if not self._available:
            return Touch.DISABLED
        return Touch.PRESSED if self.isDown() else Touch.HOVERED if self.underMouse() else Touch.IDLE

    def move_to(self, shape: QRectF | QPainterPath) -> None:
        if not (isinstance(shape, QRectF) and isinstance(self.shape, QRectF) and shape == self.shape):
            self.shape = shape
            self.fit(self._stage.to_widget())

    def fit(self, to_widget: QTransform) -> None:
        area = to_widget.mapRect(self.rect_on_table).toAlignedRect()
        self.setGeometry(area)
        if isinstance(self.shape, QPainterPath):
            outline = to_widget.map(self.shape).translated(-area.left(), -area.top())
            self.setMask(QRegion(outline.toFillPolygon().toPolygon()))

    def describe(self, name: str, detail: str = "", tip: str = "") -> None:
        if name != self.accessibleName():
            self.setAccessibleName(name)
        # Without a description, Qt gives a screen reader the tooltip's markup.
        detail = detail or tip
        if detail != self.accessibleDescription():
            self.setAccessibleDescription(detail)
        if tip != self._tip:
            self._tip = tip
            self.setToolTip(plain_tooltip(tip))

    def show_checked(self, checked: bool) -> None:
        if checked != self.isChecked():
            with QSignalBlocker(self):
                self.setChecked(checked)

    def nextCheckState(self) -> None:
        """The state follows the game, not the click."""

    def set_available(self, available: bool) -> None:
        self._available = available
        # Disabling the focused control would throw the focus to its neighbour.
        self.setEnabled(available or self.hasFocus())

    def enterEvent(self, event: QEnterEvent) -> None:
        self.restyled.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.restyled.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.restyled.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.restyled.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "press"):
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()
        else:
            super().mousePressEvent(event)


class DraggableHotspot(Hotspot):
    """A hotspot that can also be dragged. Its signals give positions in the stage's pixels."""

    dragged = Signal(QPointF)
    dropped = Signal(QPointF)
    _pressed_at = QPointF()
    _dragging = False

    def dragged_by(self, position: QPointF) -> float:
        return (position - self.mapToParent(self._pressed_at)).manhattanLength()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        far = (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if self._dragging or (far and self.isDown()):
            self._dragging = True
            self.setDown(False)
            self.dragged.emit(self.mapToParent(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._dragging:
            self._dragging = False
            self.dropped.emit(self.mapToParent(event.position()))


def dark_sprite(control: Hotspot, icon: str, text: str) -> Sprite:
    rect = control.rect_on_table
    return Sprite(
        dark_button(rect.width(), rect.height(), icon, text, control.touch), *rect.center().toTuple()
    )


def plain_sprite(control: Hotspot) -> Sprite:
    return dark_sprite(control, "", control.accessibleName())


def option_sprite(control: Hotspot) -> Sprite:
    rect, text = control.rect_on_table, control.accessibleName()
    drawing = option_button(rect.width(), rect.height(), text, control.isChecked(), control.touch)
    return Sprite(drawing, *rect.center().toTuple())


def gold_sprite(control: Hotspot, hint: str = "") -> Sprite:
    rect, text = control.rect_on_table, control.accessibleName()
    return Sprite(
        gold_button(rect.width(), rect.height(), text, hint, control.touch), *rect.center().toTuple()
    )


def focus_ring(controls: Iterable[Hotspot], gap: float = 3) -> Iterator[Sprite]:
    """Curved spots show their own focus."""
    for control in controls:
        if control.hasFocus() and isinstance(rect := control.shape, QRectF):
            yield Sprite(
                focus_outline(rect.width() + 2 * gap, rect.height() + 2 * gap), *rect.center().toTuple()
            )
