"""The fields with which a person tells the importer how to read a record.

The first row holds the sheet, the layout, the order, the dates and the encoding. The second says which column
holds what, for a record with one hand in each row. The third has a field for each unknown word, and for each
further setting that the importer has asked about.
"""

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
    HAND_PER_ROW,
    SETTINGS,
    AnswerChoice,
    Answers,
    Meaning,
    RecordMark,
    quoted,
)
from baccarat_gui.importer.reader import OpenedRecord
from baccarat_gui.ui.widgets.controls import drop_down, select_in_drop_down, set_drop_down_options
from baccarat_gui.ui.widgets.layouts import captioned_field_row, column, widget_with_layout

MAX_WORDS_ASKED = 8

_SETTINGS_IN_FIRST_ROW = ("layout", "order", "dates")
# After one of these answers changes, the record may have quite different columns.
_ANSWERS_THAT_RESET_COLUMNS = ("part", "layout", "encoding")
_MEANINGS_BY_VALUE: dict[str, Meaning] = {meaning.value: meaning for meaning in (*Side, *RecordMark)}
_EQUAL_SHARE = 1  # of a row's width
_MIN_SHARES_IN_ASKED_ROW = 4  # so that a lone field is not stretched across the window


def column_role_names() -> dict[str, str]:
    """Return each role that a column can have, such as holding the winner, with its name on the screen."""
    names = {"winner": tr("Winner"), "shoe": tr("Shoe"), "hand": tr("Hand"), "date": tr("Date")}
    for side in HANDS:
        names[f"{side} cards"] = tr("{hand}'s cards", hand=side.label)
    for side in HANDS:
        names[f"{side} total"] = tr("{hand}'s total", hand=side.label)
    return names


class AnswerBar(QWidget):
    """Shows how a record was read, and lets the person change that.

    The fields also show what the importer worked out for itself. `answers` holds only what the person said.
    """

    changed = Signal()  # `answers` has changed, so the record should be read again.

    def __init__(self) -> None:
        super().__init__()
        self.answers = Answers()
        self.fields = _make_first_row_fields()  # by the name of the answer that each one gives
        self.columns = {role: drop_down({}) for role in column_role_names()}
        self.meanings: dict[str, QComboBox] = {}  # by the unknown word
        self.settings: dict[str, QComboBox] = {}  # by the name of the setting that was asked about

        titles = {name: tr(SETTINGS[name].title) for name in _SETTINGS_IN_FIRST_ROW}
        titles["part"] = tr("Sheet or list")
        titles["encoding"] = tr("Encoding")
        first_row = [(titles[name], field, _EQUAL_SHARE) for name, field in self.fields.items()]
        role_names = column_role_names()
        columns_row = [(role_names[role], field, _EQUAL_SHARE) for role, field in self.columns.items()]
        self._columns_row = widget_with_layout(captioned_field_row(*columns_row))
        self._asked_row = QWidget()
        self._rows = column(captioned_field_row(*first_row), self._columns_row, self._asked_row, spacing=6)
        self.setLayout(self._rows)

        for name, field in (self.fields | self.columns).items():
            field.activated.connect(partial(self._on_answer_chosen, name, field))

    def clear_answers(self) -> None:
        """Forget the answers, ready for another record."""
        self.answers = Answers()
        self._rebuild_asked_row(words=[], settings=[])

    def show_reading(
        self,
        how_read: Answers,
        record: OpenedRecord | None,
        column_labels: Sequence[str],
        unknown_words: Sequence[str],
    ) -> None:
        """Set the fields to `how_read`, which is the person's answers plus what the importer worked out."""
        self._update_first_row(how_read, record)
        self._update_columns_row(how_read, column_labels)
        self._update_asked_row(unknown_words)

    def _update_first_row(self, how_read: Answers, record: OpenedRecord | None) -> None:
        sheet_names = [sheet.name for sheet in record.sheets] if record else []
        part_options = {ALL_PARTS: tr("All that contain hands")}
        part_options |= {name: name for name in sheet_names if name}
        set_drop_down_options(self.fields["part"], part_options)
        self.fields["part"].setEnabled(len(sheet_names) > 1)
        # A spreadsheet has no encoding to choose. A record that could not be opened may need another.
        self.fields["encoding"].setEnabled(record is None or bool(record.encoding))

        # These three stay on their first option, which leaves the choice to the importer, until answered.
        select_in_drop_down(self.fields["part"], self.answers.part)
        select_in_drop_down(self.fields["dates"], self.answers.dates)
        select_in_drop_down(self.fields["encoding"], self.answers.encoding)
        select_in_drop_down(self.fields["order"], how_read.order)
        # An unknown layout has the index -1, at which the field shows its placeholder.
        layout_field = self.fields["layout"]
        layout_field.setCurrentIndex(layout_field.findData(how_read.layout))

    def _update_columns_row(self, how_read: Answers, column_labels: Sequence[str]) -> None:
        self._columns_row.setVisible(how_read.layout == HAND_PER_ROW)
        for role, field in self.columns.items():
            options = {"": _no_column_text(role, how_read)}
            options |= {column_label: column_label for column_label in column_labels}
            set_drop_down_options(field, options)
            select_in_drop_down(field, how_read.columns.get(role, ""))

    def _update_asked_row(self, unknown_words: Sequence[str]) -> None:
        """Show a field for each word and each further setting. The row is rebuilt only if it has to be."""
        words = self._words_to_show(unknown_words)
        settings = []
        for name in SETTINGS:
            if name not in _SETTINGS_IN_FIRST_ROW and getattr(self.answers, name):
                settings.append(name)

        has_new_setting = any(name not in self.settings for name in settings)
        if words != list(self.meanings) or has_new_setting:
            self._rebuild_asked_row(words, settings)
        for name, field in self.settings.items():
            select_in_drop_down(field, getattr(self.answers, name))

    def _words_to_show(self, unknown_words: Sequence[str]) -> list[str]:
        """Return the words that should have a field: those with a meaning already, then the unknown ones.

        If all of them have a field already, the present fields stay as they are.
        """
        shown_words = list(self.meanings)
        needed_words = [word for word in shown_words if word in self.answers.codes]
        for word in unknown_words[:MAX_WORDS_ASKED]:
            if word not in needed_words:
                needed_words.append(word)

        if not needed_words and not self.answers.codes:
            return []
        if all(word in shown_words for word in needed_words):
            return shown_words
        return needed_words

    def _rebuild_asked_row(self, words: list[str], settings: list[str]) -> None:
        """Replace the third row with one that has a field for each of these words and settings."""
        self.meanings = {word: self._make_meaning_field(word) for word in words}
        self.settings = {name: self._make_setting_field(name) for name in settings}
        titled_fields: list[tuple[str, QWidget, int]] = []
        for word, field in self.meanings.items():
            titled_fields.append((tr("{word} means", word=quoted(word)), field, _EQUAL_SHARE))
        for name, field in self.settings.items():
            titled_fields.append((tr(SETTINGS[name].title), field, _EQUAL_SHARE))
        spare_shares = max(_MIN_SHARES_IN_ASKED_ROW - len(titled_fields), 0)
        filler = ("", QWidget(), spare_shares)

        old_row = self._asked_row
        self._asked_row = widget_with_layout(captioned_field_row(*titled_fields, filler))
        self._rows.replaceWidget(old_row, self._asked_row)
        self._asked_row.setVisible(bool(titled_fields))
        old_row.hide()
        old_row.deleteLater()

        # Qt would put the new fields last in the window's tab order.
        tab_order = [*self.columns.values(), *self.meanings.values(), *self.settings.values()]
        for field, next_field in pairwise(tab_order):
            QWidget.setTabOrder(field, next_field)

    def _make_meaning_field(self, word: str) -> QComboBox:
        options = {"": "?"}
        options |= {side.value: side.label for side in Side}
        options[RecordMark.END_OF_SHOE.value] = tr("End of the shoe")
        options[RecordMark.NO_HAND.value] = tr("Not a hand")
        field = drop_down(options, selected=str(self.answers.codes.get(word, "")))
        field.activated.connect(partial(self._on_meaning_chosen, word, field))
        return field

    def _make_setting_field(self, name: str) -> QComboBox:
        field = drop_down(_setting_options(name))
        field.activated.connect(partial(self._on_answer_chosen, name, field))
        return field

    def _on_answer_chosen(self, name: str, field: QComboBox, _index: int) -> None:
        """Take a field's value as an answer. `name` is one of `Answers`, or else the role of a column."""
        answers = self.answers.with_choice(AnswerChoice(name, field.currentData()))
        if name in self.columns:
            answers = answers._replace(layout=HAND_PER_ROW)  # Columns have roles in no other layout.
        elif name in _ANSWERS_THAT_RESET_COLUMNS:
            answers = answers._replace(columns={})
        self.answers = answers
        self.changed.emit()

    def _on_meaning_chosen(self, word: str, field: QComboBox, _index: int) -> None:
        """Give a word the chosen meaning, or take its meaning away if "?" is chosen."""
        codes = dict(self.answers.codes)
        codes.pop(word, None)
        if field.currentData():
            codes[word] = _MEANINGS_BY_VALUE[field.currentData()]
        self.answers = self.answers._replace(codes=codes)
        self.changed.emit()


def _make_first_row_fields() -> dict[str, QComboBox]:
    automatic = {"": tr("Detect automatically")}
    encodings = {name: tr(title) for name, title in ENCODINGS.items()}
    fields = {
        "part": drop_down({}),
        "layout": drop_down(_setting_options("layout")),
        "order": drop_down(_setting_options("order")),
        "dates": drop_down(automatic | _setting_options("dates")),
        "encoding": drop_down(automatic | encodings),
    }
    fields["layout"].setPlaceholderText(tr("Choose…"))
    return fields


def _setting_options(name: str) -> dict[str, str]:
    """Return each value that one of the importer's settings can have, with its name on the screen."""
    return {value: tr(title) for value, title in SETTINGS[name].values.items()}


def _no_column_text(role: str, how_read: Answers) -> str:
    """Return the text of a column field's first option, which gives the role to no single column.

    It is usually a dash. But a side's cards may have been found in one column for each card, with roles
    such as "player 0" and "player 1". Then the text names the first of those columns.
    """
    if role not in how_read.columns:
        first_card_role = role.replace("cards", "0")
        first_card_column = how_read.columns.get(first_card_role)
        if first_card_column:
            return f"{first_card_column}…"
    return "–"
