"""A row of buttons on a page, of which one is checked."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from baccarat_gui.ui.widgets.kit import button, row, set_role

T = TypeVar("T")


class Segments(QWidget, Generic[T]):
    """Qt treats them as radio buttons: Tab reaches the row, and the arrow keys choose within it."""

    def __init__(self, name: str, heading: str, choose: Callable[[T], object]) -> None:
        """The buttons' object names are `name` and a number. A screen reader says `heading` with each."""
        super().__init__()
        self._name = name
        self._heading = heading
        self._choose = choose
        self._values: list[T] = []
        self._group = QButtonGroup(self)
        self._group.idToggled.connect(self._toggled)
        self._row = row(spacing=6)
        self.setLayout(self._row)
        self.buttons: list[QPushButton] = []
        self._add_button()  # which holds the row's place in the tab order

    def show_options(self, texts: Mapping[T, str], chosen: object) -> None:
        """None is checked if `chosen` is not among them. This does not call `choose`.

        The buttons are reused, so the focus stays where it is.
        """
        self._values = list(texts)
        while len(self.buttons) < len(texts):
            self._add_button()
        for index, segment in enumerate(self.buttons):
            segment.setVisible(index < len(texts))
        for segment, text in zip(self.buttons, texts.values(), strict=False):
            segment.setText(text.replace("&", "&&"))
        with QSignalBlocker(self._group):
            # An exclusive group would not let its checked button go.
            self._group.setExclusive(False)
            for segment, value in zip(self.buttons, self._values, strict=False):
                segment.setChecked(value == chosen)
            self._group.setExclusive(True)
        self._let_tab_reach_the_checked_button()

    def _let_tab_reach_the_checked_button(self) -> None:
        stop = self._group.checkedButton() or self.buttons[0]
        for segment in self.buttons:
            segment.setFocusPolicy(Qt.FocusPolicy.TabFocus if segment is stop else Qt.FocusPolicy.NoFocus)

    def _add_button(self) -> None:
        index = len(self.buttons)
        segment = button("", lambda: None)
        segment.setObjectName(f"{self._name}-{index}")
        segment.setAccessibleDescription(self._heading)
        segment.setCheckable(True)
        segment.setAutoExclusive(True)  # so that a screen reader calls it a radio button
        segment.setCursor(Qt.CursorShape.PointingHandCursor)
        segment.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_role(segment, "segment")
        self._group.addButton(segment, index)
        self._row.addWidget(segment, 1)
        # Qt would put a button that is made late at the end of the window's tab order.
        if self.buttons:
            self.buttons[-1].setFocusPolicy(Qt.FocusPolicy.TabFocus)  # or Qt would not order them
            QWidget.setTabOrder(self.buttons[-1], segment)
        self.buttons.append(segment)

    def _toggled(self, index: int, checked: bool) -> None:
        if checked:
            self._let_tab_reach_the_checked_button()
            self._choose(self._values[index])
