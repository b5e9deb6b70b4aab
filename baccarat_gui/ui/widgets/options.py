"""A choice among a few things, all in view, each on a button with its own words or colour."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QLabel, QPushButton, QSizePolicy, QWidget

from baccarat_gui.ui.widgets.kit import STRETCH, column, label, row, set_role


class _Option(QPushButton):
    def __init__(self, name: str, detail: str, swatch: str) -> None:
        super().__init__(autoDefault=False)
        self.setCheckable(True)
        set_role(self, "option")
        self.name, self.detail = label(name, "bold"), label(detail, "note", wrap=True)
        self.setAccessibleName(name)
        self.setAccessibleDescription(detail)
        if detail:
            self._inside = column(self.name, self.detail, STRETCH, margin=10, spacing=2)
        else:
            self._inside = column(
                row(STRETCH, *([self._dot(swatch)] if swatch else []), self.name, STRETCH), margin=8
            )
        self.setLayout(self._inside)
        for child in self.findChildren(QLabel):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def _dot(self, shade: str) -> QLabel:
        dot = label()
        dot.setFixedSize(16, 16)
        dot.setStyleSheet(f"background: {shade}; border-radius: 8px; border: 1px solid #7d8885;")
        return dot

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.minimumSize()


class Options(QWidget):
    """Each option is a name, or a name and a detail. `swatches` gives some of them a colour.

    Unless they are of `equal` width, each is as wide as its words need.
    """

    changed = Signal()

    def __init__(
        self,
        options: Mapping[Any, str | tuple[str, str]],
        chosen: object = None,
        swatches: Mapping[Any, str] | None = None,
        *,
        equal: bool = True,
    ) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        self.buttons: dict[Any, _Option] = {}
        across = QSizePolicy.Policy.Ignored if equal else QSizePolicy.Policy.Preferred
        for value, words in options.items():
            name, detail = (words, "") if isinstance(words, str) else words
            self.buttons[value] = _Option(name, detail, (swatches or {}).get(value, ""))
            self._group.addButton(self.buttons[value])
            self.buttons[value].setSizePolicy(across, QSizePolicy.Policy.Preferred)
        self.setLayout(row(*self.buttons.values(), spacing=6))
        self.choose(chosen)
        self._group.buttonToggled.connect(lambda _, checked: self.changed.emit() if checked else None)

    @property
    def chosen(self) -> Any:
        return next(value for value, button in self.buttons.items() if button.isChecked())

    def choose(self, value: object) -> None:
        self.buttons.get(value, next(iter(self.buttons.values()))).setChecked(True)

    def choose_if_offered(self, value: object) -> None:
        """Beside a field that takes any value, none need be down."""
        self._group.setExclusive(False)
        for own, button in self.buttons.items():
            button.setChecked(own == value)
        self._group.setExclusive(True)
