"""Invisible buttons that lie over a stage's picture, and the sprites that make them look like buttons."""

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

from baccarat_gui.ui.art.buttons import ControlState, dark_button, gold_button, option_button
from baccarat_gui.ui.art.labels import focus_outline
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.scene.stage import Sprite, Stage
from baccarat_gui.ui.widgets.labels import plain_tooltip


class Hotspot(QAbstractButton):
    """An invisible Qt button that lies over part of a stage's picture.

    Sprites are only pixels: they cannot be clicked, reached with Tab or read by a screen reader. A hotspot
    supplies all three, and paints nothing. So a control on a stage is made in three steps:

    1. Make the hotspot, usually with `Hotspots.place`. `name` is its Qt object name, `shape` is its area in
       the stage's layout units, and `press` is called when it is clicked or pressed from the keyboard.
    2. Call `describe` to give it the words that people see and hear.
    3. In the stage's `sprites`, yield a picture for it, such as `dark_button_sprite(hotspot, icon, text)`.

    The hotspot follows the stage when that is resized. One with no `press` only describes a part of the
    picture to a screen reader.
    """

    # Emitted when it gains or loses the pointer, a press or the focus, so its picture may need to change.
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
        self._tooltip_text = ""
        # Otherwise every frame that is drawn beneath it would call its empty `paintEvent`.
        self.setUpdatesEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if press else Qt.CursorShape.ArrowCursor)
        self.clicked.connect(self._call_on_press)
        # A screen reader's Toggle changes the state without a click.
        self.toggled.connect(self._call_on_press)
        self.pressed.connect(self.restyled)
        self.released.connect(self.restyled)
        parent.rescaled.connect(self._fit_to_stage)
        self._fit_to_stage(parent.to_widget())

    def _call_on_press(self) -> None:
        if self.on_press:
            self.on_press()

    @property
    def rect_on_stage(self) -> QRectF:
        """The rectangle round the hotspot's shape, in the stage's layout units."""
        return self.shape if isinstance(self.shape, QRectF) else self.shape.boundingRect()

    @property
    def control_state(self) -> ControlState:
        """The state in which the hotspot's picture should be drawn."""
        if not self._available:
            return ControlState.DISABLED
        if self.isDown():
            return ControlState.PRESSED
        if self.underMouse():
            return ControlState.HOVERED
        return ControlState.IDLE

    def move_to(self, shape: QRectF | QPainterPath) -> None:
        """Cover another area of the stage, given in layout units."""
        if isinstance(shape, QRectF) and isinstance(self.shape, QRectF) and shape == self.shape:
            return
        self.shape = shape
        self._fit_to_stage(self._stage.to_widget())

    def _fit_to_stage(self, to_widget: QTransform) -> None:
        """Put the widget over its shape. A curved shape also gets a mask, so clicks outside it miss."""
        area = to_widget.mapRect(self.rect_on_stage).toAlignedRect()
        self.setGeometry(area)
        if isinstance(self.shape, QPainterPath):
            outline = to_widget.map(self.shape).translated(-area.left(), -area.top())
            self.setMask(QRegion(outline.toFillPolygon().toPolygon()))

    def describe(self, name: str, detail: str = "", tip: str = "") -> None:
        """Set the name and the detail that a screen reader says, and the tooltip, if they have changed."""
        if name != self.accessibleName():
            self.setAccessibleName(name)
        # Without a description, Qt gives a screen reader the tooltip's markup.
        detail = detail or tip
        if detail != self.accessibleDescription():
            self.setAccessibleDescription(detail)
        if tip != self._tooltip_text:
            self._tooltip_text = tip
            self.setToolTip(plain_tooltip(tip))

    def show_checked(self, checked: bool) -> None:
        """Check or uncheck the hotspot to match the game, without that counting as a press."""
        if checked != self.isChecked():
            with QSignalBlocker(self):
                self.setChecked(checked)

    def nextCheckState(self) -> None:
        """Do not toggle on a click, as Qt would. The game decides the state, through `show_checked`."""

    def set_available(self, available: bool) -> None:
        """Enable or disable the hotspot. The focused one only looks disabled, and can still be pressed."""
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
        """Paint nothing, because the stage draws the picture."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Click on Space or on a key of the "press" command, and pass every other key to the stage."""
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
    """A hotspot that can be dragged as well as clicked, such as a chip. A drag does not count as a click.

    Its signals give the pointer's position on the stage, in widget pixels.
    """

    dragged = Signal(QPointF)  # for every move during a drag
    dropped = Signal(QPointF)
    _pressed_at = QPointF()  # measured from the hotspot's own corner
    _dragging = False

    def distance_from_press(self, position: QPointF) -> float:
        """Return how far a position on the stage is from the press, in pixels across plus pixels down."""
        return (position - self.mapToParent(self._pressed_at)).manhattanLength()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        distance = (event.position() - self._pressed_at).manhattanLength()
        starts_a_drag = self.isDown() and distance >= QApplication.startDragDistance()
        if self._dragging or starts_a_drag:
            self._dragging = True
            # A button that is not down is not clicked when the mouse is released.
            self.setDown(False)
            self.dragged.emit(self.mapToParent(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._dragging:
            self._dragging = False
            self.dropped.emit(self.mapToParent(event.position()))


def dark_button_sprite(control: Hotspot, icon: str, text: str) -> Sprite:
    """Return the picture of a hotspot as an ordinary dark button. The icon or the text may be empty."""
    rect = control.rect_on_stage
    button = dark_button(rect.width(), rect.height(), icon, text, control.control_state)
    return Sprite(button, *rect.center().toTuple())


def text_button_sprite(control: Hotspot) -> Sprite:
    """Return the picture of a hotspot as a dark button that shows the name given to `describe`."""
    return dark_button_sprite(control, icon="", text=control.accessibleName())


def option_button_sprite(control: Hotspot) -> Sprite:
    """Return the picture of a checkable hotspot as one of several options, which is gold while checked."""
    rect = control.rect_on_stage
    text = control.accessibleName()
    button = option_button(rect.width(), rect.height(), text, control.isChecked(), control.control_state)
    return Sprite(button, *rect.center().toTuple())


def gold_button_sprite(control: Hotspot, hint: str = "") -> Sprite:
    """Return the picture of a hotspot as the gold main button, with `hint` in small text below its name."""
    rect = control.rect_on_stage
    button = gold_button(rect.width(), rect.height(), control.accessibleName(), hint, control.control_state)
    return Sprite(button, *rect.center().toTuple())


def focus_ring_sprites(controls: Iterable[Hotspot], gap: float = 3) -> Iterator[Sprite]:
    """Yield an outline, `gap` units outside it, for whichever of the hotspots has the keyboard focus.

    Only a rectangular hotspot gets one. The curved betting spots draw their own.
    """
    for control in controls:
        if control.hasFocus() and isinstance(control.shape, QRectF):
            rect = control.shape
            outline = focus_outline(rect.width() + 2 * gap, rect.height() + 2 * gap)
            yield Sprite(outline, *rect.center().toTuple())
