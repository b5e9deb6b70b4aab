"""Small widgets and layouts in the game's style. People's text is always plain text in them."""

import html
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QDateTime, QEvent, QObject, QRect, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.widgets.numbers import DecimalNumber, WholeNumber

S = TypeVar("S", bound=QAbstractSpinBox)
STRETCH = None
LayoutItem = QWidget | QLayout | None


def plain_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so make it markup that says exactly `text`."""
    return f"<p style='white-space: pre'>{html.escape(text)}</p>" if text else ""


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setText(text)
    made.setProperty("role", role)
    return made


def unbreakable(text: str) -> str:
    """Keep each sign on the same line as its amount."""
    return re.sub(r"([+−])(?=\D)", "\\1\u2060", text)


def day_words(seconds: int) -> str:
    return QDateTime.fromSecsSinceEpoch(seconds).toString(Qt.DateFormat.ISODate)[:10]


def shrinkable(widget: QLabel) -> QLabel:
    """For a line of any length, which must not force its window wider."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return widget


def keep_room(widget: QWidget) -> None:
    """Hiding it moves nothing else."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def say(note: QLabel, text: str, role: str = "error") -> None:
    """Show a note only while it has something to say."""
    note.setText(text)
    set_role(note, role)
    note.setVisible(bool(text))


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the focused button. Qt would ignore it, or pass it on to a dialog's OK."""
        if is_key(event, "press"):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, press: Callable[[], object], *, main: bool = False) -> QPushButton:
    made = _Button(text.replace("&", "&&"), autoDefault=False)
    made.setProperty("role", "main" if main else "")
    made.clicked.connect(lambda: press())
    return made


def menu_button(text: str, menu: QMenu) -> QPushButton:
    made = _Button(text, autoDefault=False)
    made.setMenu(menu)
    return made


def check(text: str, checked: bool = False) -> QCheckBox:
    made = QCheckBox(text)
    made.setChecked(checked)
    return made


def grid(across: int, down: int) -> QGridLayout:
    layout = QGridLayout()
    layout.setHorizontalSpacing(across)
    layout.setVerticalSpacing(down)
    return layout


def choice(options: Mapping[Any, str], chosen: object = None, name: str = "") -> QComboBox:
    made = QComboBox(maxVisibleItems=20)
    made.setAccessibleName(name)
    _WheelGuard(made)
    refill(made, options)
    choose(made, chosen)
    return made


def refill(box: QComboBox, options: Mapping[Any, str], fallback: object = None) -> None:
    """Change a choice's options quietly, keeping what was chosen if it is still there."""
    if [(box.itemData(index), box.itemText(index)) for index in range(box.count())] == list(options.items()):
        return
    chosen = box.currentData()
    with QSignalBlocker(box):
        box.clear()
        for value, text in options.items():
            box.addItem(text, value)
        choose(box, chosen if chosen in options else fallback)


def choose(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(0, box.findData(value)))


def number(least: int, most: int, value: int = 0, prefix: str = "", name: str = "") -> WholeNumber:
    made = WholeNumber(least, most)
    made.setPrefix(prefix)
    made.setAccessibleName(name)
    made.setValue(value)
    return padded(made)


def decimal(least: float, most: float, value: float, step: float, suffix: str = "") -> DecimalNumber:
    made = DecimalNumber(least, most)
    made.setSingleStep(step)
    made.setSuffix(suffix)
    made.setValue(value)
    return padded(made)


class _WheelGuard(QObject):
    """Scrolling a page must not change the fields that pass under the pointer."""

    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.installEventFilter(self)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        passing = event.type() == QEvent.Type.Wheel and isinstance(field, QWidget) and not field.hasFocus()
        if passing:
            event.ignore()
        return passing


class _SelectOnClick(QObject):
    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        clicked = isinstance(event, QFocusEvent) and event.reason() == Qt.FocusReason.MouseFocusReason
        if (
            clicked
            and event.type() == QEvent.Type.FocusIn
            and isinstance(field, QAbstractSpinBox | QLineEdit)
        ):
            # After the click has placed the cursor.
            QTimer.singleShot(0, field, field.selectAll)
        return False


def select_on_click(field: QAbstractSpinBox | QLineEdit) -> None:
    """What is typed after a click replaces the value, as it does after Tab."""
    field.installEventFilter(_SelectOnClick(field))


def padded(box: S) -> S:
    """A style sheet's padding does not reach the text of a spin box."""
    box.lineEdit().setTextMargins(6, 0, 0, 0)
    _WheelGuard(box)
    select_on_click(box)
    return box


def _filled(layout: QBoxLayout, items: tuple[LayoutItem, ...], margin: int, spacing: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        elif item is not None:
            layout.addLayout(item)


def row(*items: LayoutItem, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    layout = QHBoxLayout()
    _filled(layout, items, margin, spacing)
    return layout


def column(*items: LayoutItem, margin: int = 0, spacing: int = 10) -> QVBoxLayout:
    layout = QVBoxLayout()
    _filled(layout, items, margin, spacing)
    return layout


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout(horizontalSpacing=14, verticalSpacing=8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, field in rows:
        layout.addRow(text, field)
        if isinstance(field, QWidget) and text and not field.accessibleName():
            field.setAccessibleName(text)
    return layout


def strip(*fields: tuple[str, QWidget, int]) -> QGridLayout:
    """Fields in a line, each under its name, with its share of the width. 0 is just what it needs."""
    layout = grid(10, 3)
    layout.setContentsMargins(0, 0, 0, 0)
    for place, (text, field, share) in enumerate(fields):
        layout.addWidget(shrinkable(label(text, "note")), 0, place)
        layout.addWidget(field, 1, place)
        layout.setColumnStretch(place, share)
        if share:
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if text and not field.accessibleName():
            field.setAccessibleName(text)
    return layout


def panel(heading: str, *items: LayoutItem, spacing: int = 8) -> QFrame:
    """A card of fields that belong together."""
    return card(column(label(heading, "heading"), *items, margin=12, spacing=spacing))


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    frame.setLayout(layout)
    return frame


def scrolling(layout: QLayout) -> QScrollArea:
    """A page that still fits the screen when the system's font is large."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(layout))
    return area


def fit_to_screen(window: QWidget, width: int, height: int) -> None:
    """Size a window, given its size at the usual font, and put it over the active one, wholly on screen."""
    grow, over = (
        max(1, window.fontMetrics().height() / 17),
        window.parentWidget() or QApplication.activeWindow(),
    )
    over = over.window() if over else window
    # What is left when the frame and the title bar have had their room.
    room = over.screen().availableGeometry().adjusted(6, 36, -6, -6)
    area = QRect(0, 0, min(int(width * grow), room.width()), min(int(height * grow), room.height()))
    area.moveCenter(over.geometry().center() if over.isVisible() else room.center())
    area.moveLeft(max(room.left(), min(area.left(), room.right() + 1 - area.width())))
    area.moveTop(max(room.top(), min(area.top(), room.bottom() + 1 - area.height())))
    window.setGeometry(area)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
