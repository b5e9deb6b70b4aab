"""Functions that make buttons, check boxes and drop-down lists in the game's style."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu, QPushButton

from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.widgets.field_mouse import ignore_wheel_until_focused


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
