"""Functions that make buttons, drop-down lists and number fields in the game's style."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QComboBox, QMenu, QPushButton

from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.widgets.field_mouse import ignore_wheel_until_focused, select_on_click
from baccarat_gui.ui.widgets.number_fields import DecimalSpinBox, WholeNumberSpinBox

SpinBoxT = TypeVar("SpinBoxT", bound=QAbstractSpinBox)


class _EnterButton(QPushButton):
    """A button that Enter presses when it has the focus. Qt would ignore the key, or press a dialog's OK."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "press"):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, on_press: Callable[[], object], *, main: bool = False) -> QPushButton:
    """Return a button that calls `on_press`. With `main`, it stands out as the main thing to do.

    This is the small button of dialogs and toolbars. `pages.page_button` makes the larger one for a page.
    """
    # Qt reads a single & as marking a shortcut letter.
    widget = _EnterButton(text.replace("&", "&&"), autoDefault=False)
    widget.setProperty("role", "main" if main else "")
    # The lambda stops Qt from passing its `checked` argument to the callback.
    widget.clicked.connect(lambda: on_press())
    return widget


def menu_button(text: str, menu: QMenu) -> QPushButton:
    """Return a button that opens a menu."""
    widget = _EnterButton(text, autoDefault=False)
    widget.setMenu(menu)
    return widget


def checkbox(text: str, checked: bool = False) -> QCheckBox:
    """Return a check box with a text beside it."""
    widget = QCheckBox(text)
    widget.setChecked(checked)
    return widget


def drop_down(options: Mapping[Any, str], selected: object = None, accessible_name: str = "") -> QComboBox:
    """Return a drop-down list that starts on `selected`, or on its first option.

    `options` maps each value to its text, and the list's `currentData()` is the value that is selected.
    `accessible_name` is what a screen reader calls the list.
    """
    combo_box = QComboBox(maxVisibleItems=20)
    combo_box.setAccessibleName(accessible_name)
    ignore_wheel_until_focused(combo_box)
    set_drop_down_options(combo_box, options)
    select_in_drop_down(combo_box, selected)
    return combo_box


def set_drop_down_options(combo_box: QComboBox, options: Mapping[Any, str], fallback: object = None) -> None:
    """Replace the options of a drop-down list, without emitting any of its signals.

    The selected value stays if it is among the new options. Otherwise `fallback` is selected.
    """
    old_options = [
        (combo_box.itemData(index), combo_box.itemText(index)) for index in range(combo_box.count())
    ]
    if old_options == list(options.items()):
        return
    selected_value = combo_box.currentData()
    with QSignalBlocker(combo_box):
        combo_box.clear()
        for value, text in options.items():
            combo_box.addItem(text, value)
        select_in_drop_down(combo_box, selected_value if selected_value in options else fallback)


def select_in_drop_down(combo_box: QComboBox, value: object) -> None:
    """Select a value in a drop-down list. If the list does not have it, select the first option."""
    index = combo_box.findData(value)  # -1 if it is not found
    combo_box.setCurrentIndex(max(0, index))


def whole_number_field(
    minimum: int, maximum: int, value: int = 0, prefix: str = "", accessible_name: str = ""
) -> WholeNumberSpinBox:
    """Return a field for a whole number from `minimum` to `maximum`.

    `prefix` is shown before the number, like "$". `accessible_name` is what a screen reader calls the field.
    """
    field = WholeNumberSpinBox(minimum, maximum)
    field.setPrefix(prefix)
    field.setAccessibleName(accessible_name)
    field.setValue(value)
    return prepare_spin_box(field)


def decimal_field(
    minimum: float, maximum: float, value: float, step: float, suffix: str = ""
) -> DecimalSpinBox:
    """Return a field for a number from `minimum` to `maximum`, with up to two decimal places.

    The arrow keys change it by `step`. `suffix` is shown after the number, like "%".
    """
    field = DecimalSpinBox(minimum, maximum)
    field.setSingleStep(step)
    field.setSuffix(suffix)
    field.setValue(value)
    return prepare_spin_box(field)


def prepare_spin_box(spin_box: SpinBoxT) -> SpinBoxT:
    """Give a spin box the padding and the mouse behaviour of the game's number fields, and return it."""
    # A style sheet's padding does not reach the text of a spin box.
    spin_box.lineEdit().setTextMargins(6, 0, 0, 0)
    ignore_wheel_until_focused(spin_box)
    select_on_click(spin_box)
    return spin_box
