"""`OptionButtons`, a dialog's row of buttons with one selected. On a page, use `SegmentedButtons`."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QLabel, QPushButton, QSizePolicy, QWidget

from baccarat_gui.ui.theme.art_colours import OPTION_SWATCH_BORDER
from baccarat_gui.ui.widgets.labels import label, set_role
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row


def _swatch(fill_colour: str) -> QLabel:
    """Return a small disc of one colour."""
    disc = label()
    disc.setFixedSize(16, 16)
    disc.setStyleSheet(
        f"background: {fill_colour}; border-radius: 8px; border: 1px solid {OPTION_SWATCH_BORDER};"
    )
    return disc


class _OptionButton(QPushButton):
    """A button that shows a name, with either a sentence under it, a swatch beside it, or neither."""

    def __init__(self, name: str, detail: str, swatch_colour: str) -> None:
        super().__init__(autoDefault=False)
        self.setCheckable(True)
        set_role(self, "option")
        self.name = label(name, "bold")
        self.detail = label(detail, "note", wrap=True)
        self.setAccessibleName(name)
        self.setAccessibleDescription(detail)
        if detail:
            self._contents = column(self.name, self.detail, STRETCH, margin=10, spacing=2)
        elif swatch_colour:
            self._contents = column(row(STRETCH, _swatch(swatch_colour), self.name, STRETCH), margin=8)
        else:
            self._contents = column(row(STRETCH, self.name, STRETCH), margin=8)
        self.setLayout(self._contents)
        for child in self.findChildren(QLabel):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    # Qt sizes a button by its own text, and would ignore the labels inside it.
    def sizeHint(self) -> QSize:
        return self._contents.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._contents.minimumSize()


class OptionButtons(QWidget):
    """A row of buttons, one for each of a few values. Pressing a button selects its value."""

    changed = Signal()  # Another value was selected, by the person or by the program.

    def __init__(
        self,
        options: Mapping[Any, str | tuple[str, str]],
        chosen: object = None,
        swatches: Mapping[Any, str] | None = None,
        *,
        equal_widths: bool = True,
    ) -> None:
        """Make the buttons, and select `chosen` or else the first option.

        `options` maps each value to its name, or to its name and a sentence to go under the name.
        `swatches` maps values to colours, which are shown beside their names. Without `equal_widths`,
        each button is as wide as its text needs.
        """
        super().__init__()
        self._button_group = QButtonGroup(self)
        self.buttons: dict[Any, _OptionButton] = {}
        swatch_colours = swatches or {}
        width_policy = QSizePolicy.Policy.Ignored if equal_widths else QSizePolicy.Policy.Preferred
        for value, wording in options.items():
            if isinstance(wording, str):
                name = wording
                detail = ""
            else:
                name, detail = wording
            option_button = _OptionButton(name, detail, swatch_colours.get(value, ""))
            self._button_group.addButton(option_button)
            option_button.setSizePolicy(width_policy, QSizePolicy.Policy.Preferred)
            self.buttons[value] = option_button
        self.setLayout(row(*self.buttons.values(), spacing=6))
        self.choose(chosen)
        self._button_group.buttonToggled.connect(self._on_button_toggled)

    @property
    def chosen(self) -> Any:
        """The value that is selected. Do not read this while `choose_if_offered` has left none selected."""
        return next(value for value, button in self.buttons.items() if button.isChecked())

    def choose(self, value: object) -> None:
        """Select a value. If it is not among the options, select the first option."""
        first_button = next(iter(self.buttons.values()))
        self.buttons.get(value, first_button).setChecked(True)

    def choose_if_offered(self, value: object) -> None:
        """Select a value. If it is not among the options, select nothing.

        Use this where the buttons are shortcuts for a field that can take any value.
        """
        # An exclusive group would not let its last checked button be unchecked.
        self._button_group.setExclusive(False)
        for button_value, button in self.buttons.items():
            button.setChecked(button_value == value)
        self._button_group.setExclusive(True)

    def _on_button_toggled(self, button: QAbstractButton, checked: bool) -> None:
        # A change toggles two buttons, one off and one on, but is reported once.
        if checked:
            self.changed.emit()
