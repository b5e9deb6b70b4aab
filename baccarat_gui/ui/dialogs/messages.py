"""Telling and asking."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from baccarat_gui.i18n import tr


def message_box(parent: QWidget | None, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle(tr("Baccarat"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(text)
    return box


def add_button(box: QMessageBox, text: str, role: QMessageBox.ButtonRole, *, main: bool = False) -> object:
    added = box.addButton(text, role)
    added.setProperty("role", "main" if main else "")
    added.style().polish(added)
    if main:
        box.setDefaultButton(added)
    return added


def notice(parent: QWidget | None, text: str) -> QMessageBox:
    box = message_box(parent, text)
    add_button(box, tr("OK"), QMessageBox.ButtonRole.AcceptRole, main=True)
    return box


def tell(parent: QWidget, text: str) -> None:
    box = notice(parent, text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def ask(parent: QWidget, question: str, yes: str, then: Callable[[], object]) -> None:
    """Call `then` if the answer is yes. No event loop is nested, so nothing can vanish under a caller."""
    box = message_box(parent, question)
    add_button(box, yes, QMessageBox.ButtonRole.AcceptRole, main=True)
    add_button(box, tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.accepted.connect(lambda: then())
    box.open()
