"""The widgets with which the lab's builder shows a betting system as sentences that have controls in them."""

import re
from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QLayout, QLineEdit, QSpinBox, QWidget

from baccarat_gui.ui.widgets.controls import drop_down, select_in_drop_down
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row, widget_with_layout

SystemPart = TypeVar("SystemPart")

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SPACING = 6
_LIST_WIDTH_IN_DIGITS = 23
# The usual space is so narrow that 1 2 4 reads as 124.
_EXTRA_WORD_SPACING = 6


def text_box(text: str, name: str) -> QLineEdit:
    """Make a box in which to type a list. `name` is what a screen reader calls it."""
    box = QLineEdit(text)
    box.setAccessibleName(name)
    box.setCursorPosition(0)
    font = box.font()
    font.setWordSpacing(_EXTRA_WORD_SPACING)
    box.setFont(font)
    return box


class Sentence(QWidget):
    """A text with controls among its words. Each translation can put the controls in its own order."""

    changed = Signal()

    def __init__(self, text: str, fields: Mapping[str, QWidget]) -> None:
        """`text` has a {placeholder} for each of the `fields`, and a line break wherever it needs one."""
        super().__init__()
        self.fields = fields
        layout = column(spacing=_SPACING)
        for line in text.split("\n"):
            layout.addLayout(self._lay_out_line(line))
        self.setLayout(layout)
        for field in fields.values():
            field.setAccessibleDescription(_PLACEHOLDER.sub("…", text))
            if isinstance(field, QComboBox):
                field.currentIndexChanged.connect(self.changed)
            elif isinstance(field, QLineEdit | QSpinBox | QDoubleSpinBox):
                field.textChanged.connect(self.changed)

    def _lay_out_line(self, line: str) -> QLayout:
        """Put a line's words and controls in a row. Its text boxes, if it has any, take the spare width."""
        widgets: list[QWidget] = []
        # Splitting gives words and the names of placeholders in turn.
        for index, piece in enumerate(_PLACEHOLDER.split(line)):
            is_placeholder = index % 2 == 1
            if is_placeholder:
                widgets.append(self.fields[piece])
            elif piece.strip():
                widgets.append(label(piece.strip()))
        text_boxes = [widget for widget in widgets if isinstance(widget, QLineEdit)]
        if not text_boxes:
            return row(*widgets, STRETCH, spacing=_SPACING)
        layout = row(*widgets, spacing=_SPACING)
        for box in text_boxes:
            layout.setStretchFactor(box, 1)
        return layout


class Clause(NamedTuple, Generic[SystemPart]):
    """One way of saying what to bet on, or how much to bet."""

    title: str
    sentence: Sentence
    read: Callable[[], SystemPart]  # returns what the controls say, or raises ValueError with a message


class ClauseChooser(QWidget, Generic[SystemPart]):
    """A drop-down list of clauses' titles, with the sentence of the selected clause beside it."""

    changed = Signal()

    def __init__(self, name: str, clauses: Mapping[str, Clause[SystemPart]], selected: str) -> None:
        """`name` is what a screen reader calls the list, and `selected` is a key of `clauses`."""
        super().__init__()
        self._clauses = clauses
        self.titles = drop_down({key: clause.title for key, clause in clauses.items()}, accessible_name=name)
        # The lists have the same width, so that they line up. Only a longer title makes one wider.
        usual_width = self.fontMetrics().horizontalAdvance("0") * _LIST_WIDTH_IN_DIGITS
        self.titles.ensurePolished()
        self.titles.setFixedWidth(max(usual_width, self.titles.sizeHint().width()))
        select_in_drop_down(self.titles, selected)
        sentences = [clause.sentence for clause in clauses.values()]
        layout = row(self.titles, widget_with_layout(column(*sentences)), spacing=12)
        layout.setAlignment(self.titles, Qt.AlignmentFlag.AlignTop)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for sentence in sentences:
            sentence.changed.connect(self.changed)
        self.titles.currentIndexChanged.connect(self._show_selected_clause)
        self._show_selected_clause()

    @property
    def clause(self) -> Clause[SystemPart]:
        """The clause that is selected."""
        return self._clauses[self.titles.currentData()]

    def _show_selected_clause(self) -> None:
        for clause in self._clauses.values():
            clause.sentence.setVisible(clause is self.clause)
        self.changed.emit()
