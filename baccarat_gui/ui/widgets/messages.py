"""Telling and asking."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QMessageBox, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.widgets.kit import LayoutItem, button, column, form, label, number, say
from baccarat_gui.ui.widgets.numbers import typing_problem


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


def _only_once(action: Callable[[], object]) -> Callable[[], None]:
    """The second half of a double-click can reach a dialog that has closed, if the program was busy."""
    waiting = [action]

    def run() -> None:
        if waiting:
            waiting.pop()()

    return run


def ask(parent: QWidget, question: str, yes: str, then: Callable[[], object]) -> None:
    """Call `then` if the answer is yes. No event loop is nested, so nothing can vanish under a caller."""
    box = message_box(parent, question)
    add_button(box, yes, QMessageBox.ButtonRole.AcceptRole, main=True)
    add_button(box, tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.accepted.connect(_only_once(then))
    box.open()


def _prompt(parent: QWidget, title: str) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def _open_prompt(dialog: QDialog, *items: LayoutItem) -> None:
    dialog.setLayout(column(label(dialog.windowTitle(), "title"), *items, margin=18, spacing=16))
    dialog.open()


def ask_number(
    parent: QWidget,
    title: str,
    what: str,
    suggested: int,
    most: int,
    then: Callable[[int], object],
    prefix: str = "",
) -> None:
    dialog, field = _prompt(parent, title), number(1, most, suggested, prefix)
    field.selectAll()
    dialog.accepted.connect(_only_once(lambda: then(field.value())))
    _open_prompt(dialog, form((what, field)), ok_and_cancel(dialog, dialog.accept))


def ask_name(parent: QWidget, title: str, suggested: str, then: Callable[[str], object]) -> None:
    """If `then` raises ValueError or cannot write the saved game, the dialog stays open and says why."""
    dialog = _prompt(parent, title)
    field, problem = QLineEdit(suggested), label(wrap=True)
    field.setMinimumWidth(320)
    field.selectAll()
    problem.hide()

    def submit() -> None:
        name = " ".join(field.text().split())
        try_saving(
            partial(then, name), report=partial(say, problem), then=dialog.accept, refusals=(ValueError,)
        )

    _open_prompt(dialog, form((tr("Name"), field)), problem, ok_and_cancel(dialog, submit))


def ok_and_cancel(dialog: QDialog, submit: Callable[[], object], ok: str = "") -> QDialogButtonBox:
    """In the platform's order. OK does not submit while a number in the dialog cannot be read."""

    def submit_if_readable() -> None:
        if not dialog.isVisible():
            return
        if problem := typing_problem(dialog, go_there=True):
            tell(dialog, problem)
        else:
            submit()

    buttons = QDialogButtonBox()
    main = button(ok or tr("OK"), submit_if_readable, main=True)
    main.setObjectName("ok")
    buttons.addButton(main, QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.addButton(button(tr("Cancel"), dialog.reject), QDialogButtonBox.ButtonRole.RejectRole)
    main.setDefault(True)
    return buttons
