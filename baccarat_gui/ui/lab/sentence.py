"""A sentence with fields in it. The translation decides their order."""

import re
from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

from baccarat_gui.ui.widgets.kit import STRETCH, choice, choose, column, holder, label, row

T = TypeVar("T")


class Sentence(QWidget):
    changed = Signal()

    def __init__(self, text: str, fields: Mapping[str, QWidget]) -> None:
        """`text` has a {placeholder} for each field, and a line break where it needs one."""
        super().__init__()
        self.fields, layout = fields, column(spacing=6)
        for line in text.split("\n"):
            parts = enumerate(re.split(r"\{(\w+)\}", line))
            items = [
                fields[part] if place % 2 else label(part.strip()) for place, part in parts if part.strip()
            ]
            typed = [each for each in items if isinstance(each, QLineEdit)]
            made = row(*items, *[STRETCH] * (not typed), spacing=6)
            for each in typed:
                made.setStretchFactor(each, 1)
            layout.addLayout(made)
        self.setLayout(layout)
        for field in fields.values():
            field.setAccessibleDescription(re.sub(r"\{\w+\}", "…", text))
            if isinstance(field, QComboBox):
                field.currentIndexChanged.connect(self.changed)
            elif isinstance(field, QLineEdit | QSpinBox | QDoubleSpinBox):
                field.textChanged.connect(self.changed)


class Clause(NamedTuple, Generic[T]):
    """One way of finishing a part of the sentence."""

    title: str
    sentence: Sentence
    read: Callable[[], T]  # may raise ValueError


class ClauseChooser(QWidget, Generic[T]):
    """A choice of clauses, and the chosen one."""

    changed = Signal()

    def __init__(self, name: str, clauses: Mapping[str, Clause[T]], chosen: str) -> None:
        super().__init__()
        self.clauses = clauses
        self.kind = choice({key: clause.title for key, clause in clauses.items()}, name=name)
        self.kind.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 23)
        choose(self.kind, chosen)
        layout = row(self.kind, holder(column(*(each.sentence for each in clauses.values()))), spacing=12)
        layout.setAlignment(self.kind, Qt.AlignmentFlag.AlignTop)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for clause in clauses.values():
            clause.sentence.changed.connect(self.changed)
        self.kind.currentIndexChanged.connect(self._show)
        self._show()

    @property
    def clause(self) -> Clause[T]:
        return self.clauses[self.kind.currentData()]

    def _show(self) -> None:
        for clause in self.clauses.values():
            clause.sentence.setVisible(clause is self.clause)
        self.changed.emit()
