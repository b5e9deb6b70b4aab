"""The importer's answers as fields: the sheet, layout, columns and so on, and what unknown words mean."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.files.decoding import ENCODINGS
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import (
    ALL_PARTS,
    HAND_A_ROW,
    SETTINGS,
    Answers,
    Choice,
    Mark,
    Meaning,
    quoted,
)
from baccarat_gui.importer.reader import Record
from baccarat_gui.ui.widgets.kit import choice, choose, column, holder, refill, strip

_ALWAYS_SHOWN = ("layout", "order", "dates")
_MOST_WORDS = 8
_FIELDS_IN_A_ROW = 4
_MEANINGS: dict[str, Meaning] = {meaning.value: meaning for meaning in (*Side, *Mark)}


def column_role_names() -> dict[str, str]:
    names = {"winner": tr("Winner"), "shoe": tr("Shoe"), "hand": tr("Hand"), "date": tr("Date")}
    names |= {f"{side} cards": tr("{hand}'s cards", hand=side.label) for side in HANDS}
    return names | {f"{side} total": tr("{hand}'s total", hand=side.label) for side in HANDS}


def _values_of(setting: str) -> dict[str, str]:
    return {value: tr(title) for value, title in SETTINGS[setting].values.items()}


class AnswerBar(QWidget):
    """Shows how the file was read. `answers` holds only what the person has said."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.answers = Answers()
        self.fields = {
            "part": choice({}),
            "layout": choice(_values_of("layout")),
            "order": choice(_values_of("order")),
            "dates": choice({"": tr("Detect automatically"), **_values_of("dates")}),
            "encoding": choice(
                {"": tr("Detect automatically"), **{name: tr(title) for name, title in ENCODINGS.items()}}
            ),
        }
        self.fields["layout"].setPlaceholderText(tr("Choose…"))
        titles = [tr("Sheet or list"), *(tr(SETTINGS[name].title) for name in _ALWAYS_SHOWN), tr("Encoding")]
        self.columns = {role: choice({}) for role in column_role_names()}
        self._column_row = holder(
            strip(*((name, self.columns[role], 1) for role, name in column_role_names().items()))
        )
        # The last row has a field for each word and each setting that has been asked about.
        self.meanings: dict[str, QComboBox] = {}
        self.settings: dict[str, QComboBox] = {}
        self._asked_row = QWidget()
        self._rows = column(
            strip(*((title, field, 1) for title, field in zip(titles, self.fields.values(), strict=True))),
            self._column_row,
            self._asked_row,
            spacing=6,
        )
        self.setLayout(self._rows)
        for about, field in (self.fields | self.columns).items():
            field.activated.connect(partial(self._answer, about, field))

    def _answer(self, about: str, field: QComboBox, _: int) -> None:
        answers = self.answers.with_choice(Choice(about, field.currentData()))
        if about in self.columns:
            answers = answers._replace(layout=HAND_A_ROW)
        elif about in ("part", "layout", "encoding"):
            answers = answers._replace(columns={})
        self.answers = answers
        self.changed.emit()

    def _give_a_meaning(self, word: str, field: QComboBox, _: int) -> None:
        codes = {code: meaning for code, meaning in self.answers.codes.items() if code != word}
        if field.currentData():
            codes[word] = _MEANINGS[field.currentData()]
        self.answers = self.answers._replace(codes=codes)
        self.changed.emit()

    def begin(self) -> None:
        """Forget the answers, for another record."""
        self.answers = Answers()
        self._show_asked([], [])

    def show_reading(
        self, how: Answers, record: Record | None, labels: Sequence[str], words: Sequence[str]
    ) -> None:
        """`how` is what the record was read by, and `words` are those that may need a meaning."""
        parts = [sheet.name for sheet in record.sheets] if record else []
        refill(
            self.fields["part"],
            {ALL_PARTS: tr("All that contain hands"), **{name: name for name in parts if name}},
        )
        self.fields["part"].setEnabled(len(parts) > 1)
        self.fields["encoding"].setEnabled(record is None or bool(record.encoding))
        for name in ("part", "dates", "encoding"):
            choose(self.fields[name], getattr(self.answers, name))
        choose(self.fields["order"], how.order)
        self.fields["layout"].setCurrentIndex(self.fields["layout"].findData(how.layout))

        self._column_row.setVisible(how.layout == HAND_A_ROW)
        for role, field in self.columns.items():
            first_of_several = None if role in how.columns else how.columns.get(role.replace("cards", "0"))
            refill(
                field,
                {"": f"{first_of_several}…" if first_of_several else "–", **{each: each for each in labels}},
            )
            choose(field, how.columns.get(role, ""))

        # Words that need a meaning now come before those that only might.
        answered = [word for word in self.meanings if word in self.answers.codes]
        wanted = list(dict.fromkeys([*answered, *words[:_MOST_WORDS]]))
        asked_words = list(self.meanings) if set(wanted) <= set(self.meanings) else wanted
        asked_settings = [
            name for name in SETTINGS if name not in _ALWAYS_SHOWN and getattr(self.answers, name)
        ]
        if not (wanted or self.answers.codes):
            asked_words = []
        if asked_words != list(self.meanings) or not set(asked_settings) <= set(self.settings):
            self._show_asked(asked_words, asked_settings)
        for name, field in self.settings.items():
            choose(field, getattr(self.answers, name))

    def _show_asked(self, words: list[str], settings: list[str]) -> None:
        meanings = {
            "": "?",
            **{side.value: side.label for side in Side},
            Mark.END_OF_SHOE.value: tr("End of the shoe"),
            Mark.NO_HAND.value: tr("Not a hand"),
        }
        self.meanings = {word: choice(meanings, str(self.answers.codes.get(word, ""))) for word in words}
        self.settings = {name: choice(_values_of(name)) for name in settings}
        fields: list[tuple[str, QWidget, int]] = []
        for word, field in self.meanings.items():
            field.activated.connect(partial(self._give_a_meaning, word, field))
            fields.append((tr("{word} means", word=quoted(word)), field, 1))
        for name, field in self.settings.items():
            field.activated.connect(partial(self._answer, name, field))
            fields.append((tr(SETTINGS[name].title), field, 1))

        old_row = self._asked_row
        self._asked_row = holder(strip(*fields, ("", QWidget(), max(_FIELDS_IN_A_ROW - len(fields), 0))))
        self._rows.replaceWidget(old_row, self._asked_row)
        self._asked_row.setVisible(bool(fields))
        old_row.hide()
        old_row.deleteLater()
        in_order = [*self.columns.values(), *self.meanings.values(), *self.settings.values()]
        for before, after in pairwise(in_order):
            QWidget.setTabOrder(before, after)
