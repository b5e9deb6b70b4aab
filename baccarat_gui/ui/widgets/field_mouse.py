"""Two changes to the way in which Qt's fields respond to the mouse."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QWidget


def ignore_wheel_until_focused(field: QWidget) -> None:
    """Stop the mouse wheel from changing a field that passes under the pointer while a page is scrolled."""
    field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the wheel does not give it the focus
    field.installEventFilter(_WheelFilter(field))


class _WheelFilter(QObject):
    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(field, QWidget) and not field.hasFocus():
            event.ignore()  # so that Qt passes the event on to the page
            return True
        return False


def select_on_click(field: QAbstractSpinBox | QLineEdit) -> None:
    """Select a field's text when a click gives it the focus. Typing then replaces it, as after Tab."""
    field.installEventFilter(_SelectOnClickFilter(field))


class _SelectOnClickFilter(QObject):
    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if _is_focus_by_click(event) and isinstance(field, QAbstractSpinBox | QLineEdit):
            # The click is about to place the cursor, which clears any selection, so select after that.
            QTimer.singleShot(0, field, field.selectAll)
        return False


def _is_focus_by_click(event: QEvent) -> bool:
    return (
        isinstance(event, QFocusEvent)
        and event.type() == QEvent.Type.FocusIn
        and event.reason() == Qt.FocusReason.MouseFocusReason
    )
