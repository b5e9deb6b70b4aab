"""Small dialogs that show a message, ask for confirmation, or ask for a number or a name.

None of them blocks. A function that opens a dialog returns at once, and the answer goes to a callback.
Waiting would need a nested event loop, during which the caller's widgets could be deleted.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QDialog, QDialogButtonBox, QLineEdit, QMessageBox, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import LayoutItem, column, form_layout
from baccarat_gui.ui.widgets.number_fields import typing_problem, whole_number_field


def message_box(parent: QWidget | None, text: str) -> QMessageBox:
    """Return a message box that has no buttons and is not yet open. Its text can be selected and copied."""
    box = QMessageBox(parent)
    box.setWindowTitle(tr("Baccarat"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(text)
    return box


def add_message_box_button(
    box: QMessageBox, text: str, role: QMessageBox.ButtonRole, *, main: bool = False
) -> QAbstractButton:
    """Add a button to a message box, and return it. The `main` button stands out, and Enter presses it."""
    new_button = box.addButton(text, role)
    new_button.setProperty("role", "main" if main else "")
    new_button.style().polish(new_button)
    if main:
        box.setDefaultButton(new_button)
    return new_button


def ok_message_box(parent: QWidget | None, text: str) -> QMessageBox:
    """Return a message box with an OK button, for the caller to open."""
    box = message_box(parent, text)
    add_message_box_button(box, tr("OK"), QMessageBox.ButtonRole.AcceptRole, main=True)
    return box


def show_message(parent: QWidget, text: str) -> None:
    """Open a message box with an OK button."""
    box = ok_message_box(parent, text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def ask_to_confirm(
    parent: QWidget, question: str, confirm_text: str, on_confirmed: Callable[[], object]
) -> None:
    """Ask a question, and call `on_confirmed` if the person agrees.

    `confirm_text` is the text of the button that agrees, such as "Delete". The other button is Cancel.
    """
    box = message_box(parent, question)
    add_message_box_button(box, confirm_text, QMessageBox.ButtonRole.AcceptRole, main=True)
    add_message_box_button(box, tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.accepted.connect(_only_once(on_confirmed))
    box.open()


def ask_for_number(
    parent: QWidget,
    title: str,
    caption: str,
    suggested: int,
    maximum: int,
    on_answered: Callable[[int], object],
    prefix: str = "",
) -> None:
    """Ask for a whole number from 1 to `maximum`, and call `on_answered` with it unless the person cancels.

    `caption` is written beside the field, and `prefix` inside it, before the number.
    """
    dialog = _new_dialog(parent, title)
    field = whole_number_field(1, maximum, suggested, prefix)
    field.selectAll()
    dialog.accepted.connect(_only_once(lambda: on_answered(field.value())))
    _fill_and_open(dialog, form_layout((caption, field)), ok_and_cancel_buttons(dialog, dialog.accept))


def ask_for_name(parent: QWidget, title: str, suggested: str, save_name: Callable[[str], object]) -> None:
    """Ask for a name, and call `save_name` to save it. Spare spaces are removed from the name first.

    To refuse the name, `save_name` raises ValueError. The dialog stays open and shows the reason,
    as it does if the saved game cannot be written.
    """
    dialog = _new_dialog(parent, title)
    field = QLineEdit(suggested)
    field.setMinimumWidth(320)
    field.selectAll()
    problem_label = label(wrap=True)
    problem_label.hide()

    def submit() -> None:
        name = " ".join(field.text().split())
        try_saving(
            partial(save_name, name),
            report=partial(show_or_hide_note, problem_label),
            then=dialog.accept,
            refusals=(ValueError,),
        )

    _fill_and_open(
        dialog, form_layout((tr("Name"), field)), problem_label, ok_and_cancel_buttons(dialog, submit)
    )


def ok_and_cancel_buttons(
    dialog: QDialog, submit: Callable[[], object], ok_text: str = ""
) -> QDialogButtonBox:
    """Return a dialog's OK and Cancel buttons, in the order that the operating system uses.

    OK calls `submit`, which should close the dialog if all is well. While a number in the dialog cannot be
    read, OK explains that instead. Pass `ok_text` to give the button another text, such as "Buy in".
    """

    def submit_if_readable() -> None:
        # The second click of a double-click can arrive after the first has closed the dialog.
        if not dialog.isVisible():
            return
        problem = typing_problem(dialog, focus_field=True)
        if problem:
            show_message(dialog, problem)
        else:
            submit()

    buttons = QDialogButtonBox()
    ok_button = button(ok_text or tr("OK"), submit_if_readable, main=True)
    ok_button.setObjectName("ok")
    buttons.addButton(ok_button, QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.addButton(button(tr("Cancel"), dialog.reject), QDialogButtonBox.ButtonRole.RejectRole)
    ok_button.setDefault(True)
    return buttons


def _only_once(action: Callable[[], object]) -> Callable[[], None]:
    """Return a function that calls `action` the first time, and does nothing after that.

    If the program was busy, the second click of a double-click can reach a dialog that has already closed.
    """
    has_run = False

    def run() -> None:
        nonlocal has_run
        if not has_run:
            has_run = True
            action()

    return run


def _new_dialog(parent: QWidget, title: str) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def _fill_and_open(dialog: QDialog, *items: LayoutItem) -> None:
    """Put the items in a column under the dialog's title, and open the dialog."""
    dialog.setLayout(column(label(dialog.windowTitle(), "title"), *items, margin=18, spacing=16))
    dialog.open()
