"""`SegmentedButtons`, a page's row of buttons with one selected. In a dialog, use `OptionButtons`."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import set_role
from baccarat_gui.ui.widgets.layouts import row

T = TypeVar("T")


class SegmentedButtons(QWidget, Generic[T]):
    """A row of buttons, one for each of a few values. Fill it with `show_options`.

    They behave as radio buttons: Tab reaches the row, and the arrow keys move the selection within it.
    """

    def __init__(self, object_name: str, heading: str, on_selected: Callable[[T], object]) -> None:
        """Make a row that calls `on_selected` with each value that the person selects.

        A screen reader says `heading` with each button. Tests find the buttons by `object_name`
        and an index, as in "level-0".
        """
        super().__init__()
        self._object_name_prefix = object_name
        self._spoken_heading = heading
        self._on_value_selected = on_selected
        self._values: list[T] = []
        self._button_group = QButtonGroup(self)
        self._button_group.idToggled.connect(self._on_button_toggled)
        self._button_row = row(spacing=6)
        self.setLayout(self._button_row)
        self.buttons: list[QPushButton] = []
        # The first button is made at once, to hold the row's place in the tab order.
        self._add_button()

    def show_options(self, texts: Mapping[T, str], chosen: object) -> None:
        """Show a button for each value in `texts`, and select `chosen` without calling the callback.

        No button is selected if `chosen` is not among the values. The buttons are reused, so the focus
        stays where it is.
        """
        self._values = list(texts)
        while len(self.buttons) < len(texts):
            self._add_button()
        for index, segment in enumerate(self.buttons):
            segment.setVisible(index < len(texts))
        for segment, text in zip(self.buttons, texts.values(), strict=False):
            segment.setText(text.replace("&", "&&"))  # Qt reads a single & as marking a shortcut letter.
        self._select_silently(chosen)
        self._let_tab_reach_only_the_selected_button()

    def _select_silently(self, value: object) -> None:
        with QSignalBlocker(self._button_group):
            # An exclusive group would not let its last checked button be unchecked.
            self._button_group.setExclusive(False)
            for segment, segment_value in zip(self.buttons, self._values, strict=False):
                segment.setChecked(segment_value == value)
            self._button_group.setExclusive(True)

    def _let_tab_reach_only_the_selected_button(self) -> None:
        tab_stop = self._button_group.checkedButton() or self.buttons[0]
        for segment in self.buttons:
            segment.setFocusPolicy(Qt.FocusPolicy.TabFocus if segment is tab_stop else Qt.FocusPolicy.NoFocus)

    def _add_button(self) -> None:
        index = len(self.buttons)
        # The button needs no callback of its own, because the group reports each change.
        segment = button("", lambda: None)
        segment.setObjectName(f"{self._object_name_prefix}-{index}")
        segment.setAccessibleDescription(self._spoken_heading)
        segment.setCheckable(True)
        segment.setAutoExclusive(True)  # so that a screen reader calls it a radio button
        segment.setCursor(Qt.CursorShape.PointingHandCursor)
        segment.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_role(segment, "segment")
        self._button_group.addButton(segment, index)
        self._button_row.addWidget(segment, stretch=1)
        # Qt would put a button that is made late at the end of the window's tab order.
        if self.buttons:
            previous = self.buttons[-1]
            previous.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Qt orders only widgets that take the focus.
            QWidget.setTabOrder(previous, segment)
        self.buttons.append(segment)

    def _on_button_toggled(self, index: int, checked: bool) -> None:
        if checked:
            self._let_tab_reach_only_the_selected_button()
            self._on_value_selected(self._values[index])
