"""The importer's answers as fields: the sheet, layout, order and columns, and what unknown words mean."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.i18n import tr
from baccarat_gui.records.layouts import HAND_A_ROW, LAYOUTS
from baccarat_gui.records.reading import Answers, quoted
from baccarat_gui.ui.widgets.kit import choice, column, holder, refill, strip

_MOST_WORDS = 8
_UNSAID, _NO_HAND = "?", "-"


def role_names() -> dict[str, str]:
    names = {"winner": tr("Winner"), "shoe": tr("Shoe"), "hand": tr("Hand"), "date": tr("Date")}
    names |= {f"{side} cards": tr("{hand}'s cards", hand=side.label) for side in HANDS}
    return names | {f"{side} total": tr("{hand}'s total", hand=side.label) for side in HANDS}


class AnswerBar(QWidget):
    """It shows how the file was read, and holds only what the person has changed."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.answers = Answers()
        self.fields = {
            "part": choice({}),
            "layout": choice({name: tr(layout.title) for name, layout in LAYOUTS.items()}),
            "newest_first": choice({False: tr("Oldest first"), True: tr("Newest first")}),
            "day_first": choice(
                {None: tr("As they are found"), True: tr("Day first"), False: tr("Month first")}
            ),
        }
        self.fields["layout"].setPlaceholderText(tr("Choose…"))
        names = tr("Sheet or list"), tr("Layout"), tr("Order"), tr("Dates")
        self.columns = {role: choice({}) for role in role_names()}
        self._column_row = holder(
            strip(*((name, self.columns[role], 1) for role, name in role_names().items()))
        )
        self.meanings: dict[str, QComboBox] = {}
        self._meaning_row = QWidget()
        self._rows = column(
            strip(*((name, field, 1) for name, field in zip(names, self.fields.values(), strict=True))),
            self._column_row,
            self._meaning_row,
            spacing=6,
        )
        self.setLayout(self._rows)
        for name, field in self.fields.items():
            field.activated.connect(partial(self._answer, name, field))
        for role, field in self.columns.items():
            field.activated.connect(partial(self._name_a_column, role, field))

    def _change(self, **changes: Any) -> None:
        self.answers = self.answers._replace(**changes)
        self.changed.emit()

    def _answer(self, name: str, field: QComboBox, _: int) -> None:
        forgotten: dict[str, Any] = {"columns": {}} if name in ("part", "layout") else {}
        self._change(**{name: field.currentData()}, **forgotten)

    def _name_a_column(self, role: str, field: QComboBox, _: int) -> None:
        self._change(layout=HAND_A_ROW, columns={**self.answers.columns, role: field.currentData()})

    def _give_a_meaning(self, word: str, field: QComboBox, _: int) -> None:
        codes, meaning = dict(self.answers.codes), field.currentData()
        codes.pop(word, None)
        self._change(
            codes=codes
            if meaning == _UNSAID
            else codes | {word: None if meaning == _NO_HAND else Side(meaning)}
        )

    def show_reading(
        self, how: Answers, parts: Sequence[str], labels: Sequence[str], words: Sequence[str]
    ) -> None:
        refill(self.fields["part"], {"": tr("All that hold hands"), **{name: name for name in parts if name}})
        self.fields["part"].setEnabled(len(parts) > 1)
        shown = self.answers._replace(layout=how.layout, newest_first=bool(how.newest_first))
        for name, field in self.fields.items():
            choices = [field.itemData(index) for index in range(field.count())]
            field.setCurrentIndex(choices.index(value) if (value := getattr(shown, name)) in choices else -1)
        self._column_row.setVisible(how.layout == HAND_A_ROW)
        for role, field in self.columns.items():
            first = how.columns.get(role.replace("cards", "0")) if role not in how.columns else None
            refill(field, {"": f"{first}…" if first else "–", **{label: label for label in labels}})
            field.setCurrentIndex(max(0, field.findData(how.columns.get(role, ""))))
        if new := [word for word in words if word not in self.meanings][: _MOST_WORDS - len(self.meanings)]:
            self._ask_about([*self.meanings, *new])

    def begin(self) -> None:
        self.answers = Answers()
        self._ask_about([])

    def _ask_about(self, words: list[str]) -> None:
        meanings: Mapping[str, str] = {
            _UNSAID: "?",
            **{side.value: side.label for side in Side},
            _NO_HAND: tr("No hand"),
        }
        said = {word: side.value if side else _NO_HAND for word, side in self.answers.codes.items()}
        self.meanings = {word: choice(meanings, said.get(word, _UNSAID)) for word in words}
        for word, field in self.meanings.items():
            field.activated.connect(partial(self._give_a_meaning, word, field))
        old, fields = (
            self._meaning_row,
            ((tr("{word} means", word=quoted(word)), field, 1) for word, field in self.meanings.items()),
        )
        self._meaning_row = holder(strip(*fields, ("", QWidget(), max(4 - len(words), 0))))
        self._rows.replaceWidget(old, self._meaning_row)
        self._meaning_row.setVisible(bool(words))
        old.hide()
        old.deleteLater()
