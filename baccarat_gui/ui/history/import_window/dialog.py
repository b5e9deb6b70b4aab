"""The import window, which shows a record's cells beside the shoes that they give before anything is stored.

A record is somebody's file or pasted text of results. A reading is one way to understand it. If a record can
be read in several ways, the importer raises a `RecordQuestion`. The person answers it by choosing one of the
pictured readings or by using the fields of the `AnswerBar`, and then the record is read again.
"""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QVBoxLayout, QWidget

from baccarat_gui.files.decoding import read_bytes
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.importer.answers import HAND_PER_ROW, Answers, RecordQuestion, quoted
from baccarat_gui.importer.limits import MAX_RECORD_BYTES
from baccarat_gui.importer.reading import Reading
from baccarat_gui.progress import Cancelled
from baccarat_gui.storage.matching import ShoeMatch
from baccarat_gui.ui.commands import bind_keys
from baccarat_gui.ui.history.import_window.answer_bar import MAX_WORDS_ASKED, AnswerBar
from baccarat_gui.ui.history.import_window.drop_zone import DropZone
from baccarat_gui.ui.history.import_window.found_shoes import FoundShoeList
from baccarat_gui.ui.history.import_window.preview import ImportPreview, ImportSource, make_preview
from baccarat_gui.ui.history.import_window.record_cells import RecordCellsTable
from baccarat_gui.ui.history.wording import SEPARATOR, hand_count_text, shoe_count_text, winner_counts_text
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.widgets.controls import button, checkbox
from baccarat_gui.ui.widgets.file_dialogs import accept_files_or_text, choose_file_to_open
from baccarat_gui.ui.widgets.labels import announce, label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import column, fit_to_screen, row, widget_with_layout
from baccarat_gui.ui.widgets.task_progress import TaskProgressBar

_FILE_PATTERNS = "*.txt *.csv *.tsv *.xlsx *.xls *.ods *.json *.jsonl"
_WARNING_LINES_IN_VIEW = 3


class ImportDialog(QDialog):
    """Takes a file or pasted text, shows how it was read, and imports it when Import is pressed.

    Both reading and saving run on a worker thread, through `task`.
    """

    def __init__(self, parent: QWidget, context: PageContext) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(tr("Import shoes"))
        self.setAcceptDrops(True)
        self._context = context
        self._archive = context.store.archive
        self._source = _empty_source()
        self.reading: Reading | None = None  # There is one only while the record is ready to import.
        self._matches: list[
            ShoeMatch
        ] = []  # how much of each of the reading's shoes is in the history already

        self.summary = label(role="lead", wrap=True)
        self.problem = label(wrap=True)
        self.answer_bar = AnswerBar()
        self.answer_bar.hide()
        self.cells = RecordCellsTable()
        self.shoes = FoundShoeList(road_shapes=context.preferences.current.road_shapes)
        self.warnings = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.warnings.setAccessibleName(tr("Warnings"))
        self.warnings.setFixedHeight(_WARNING_LINES_IN_VIEW * self.fontMetrics().lineSpacing() + 10)
        self.import_duplicates = checkbox("")  # Its text is set when the duplicates have been counted.
        self.task = TaskProgressBar()
        self._import_button = button(tr("Import"), self._save, main=True)
        self._source_buttons = widget_with_layout(
            row(button(tr("Choose a file…"), self._choose_file), button(tr("Paste"), self._paste))
        )
        self._drop_zone = DropZone(self._choose_file, self._paste)
        self.adjust_button = button(tr("Change how it is read"), lambda: None)  # It works by being toggled.
        self.adjust_button.setCheckable(True)
        self._preview_area = self._make_preview_area()
        self.setLayout(self._make_layout())

        bind_keys("paste", self, self._paste)
        self.adjust_button.toggled.connect(self.answer_bar.setVisible)
        self.answer_bar.changed.connect(self._start_reading)
        self.shoes.clicked.connect(self._use_chosen_reading)
        self.shoes.activated.connect(self._use_chosen_reading)
        self.import_duplicates.toggled.connect(self._update_import_button)
        self._reset(_empty_source())
        fit_to_screen(self, width=1080, height=560)

    def _make_preview_area(self) -> QWidget:
        cells_and_shoes = row(self.cells, self.shoes, spacing=14)
        cells_and_shoes.setStretchFactor(self.cells, 2)
        cells_and_shoes.setStretchFactor(self.shoes, 3)
        return widget_with_layout(column(self.answer_bar, cells_and_shoes, self.warnings))

    def _make_layout(self) -> QVBoxLayout:
        header = row(label(tr("Import shoes"), role="title"), self.summary, self._source_buttons, spacing=24)
        header.setStretchFactor(self.summary, 1)
        cancel_button = button(tr("Cancel"), self.reject)
        footer = row(
            self.adjust_button,
            self.import_duplicates,
            self.task,
            self._import_button,
            cancel_button,
            spacing=12,
        )
        footer.setStretchFactor(self.task, 1)
        layout = column(header, self.problem, self._drop_zone, self._preview_area, footer, margin=18)
        layout.setStretchFactor(self._drop_zone, 1)
        layout.setStretchFactor(self._preview_area, 1)
        return layout

    # Taking a record

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files_or_text(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._open_file_or_text(event.mimeData())

    def _paste(self) -> None:
        self._open_file_or_text(QApplication.clipboard().mimeData() or QMimeData())

    def _choose_file(self) -> None:
        file_filter = f"{tr('Shoe results')} ({_FILE_PATTERNS})"
        choose_file_to_open(self, tr("Import shoes"), file_filter, self._open_file)

    def _open_file_or_text(self, data: QMimeData) -> None:
        """Open the file that was dropped or pasted or, if there is no file, the text."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(paths) > 1:
            show_or_hide_note(self.problem, tr("Import one file at a time"))
        elif paths:
            self._open_file(paths[0])
        else:
            text = data.text()
            self._open_source(ImportSource(lambda: text.encode(errors="replace")))

    def _open_file(self, path: Path) -> None:
        self._open_source(ImportSource(partial(read_bytes, path, MAX_RECORD_BYTES), file_name=path.stem))

    def _open_source(self, source: ImportSource) -> None:
        if self._is_saving:
            return
        self._reset(source)
        self._start_reading()

    def _reset(self, source: ImportSource) -> None:
        """Forget the last record and its answers, and show the drop zone until this source has been read."""
        self._source = source
        self.answer_bar.clear_answers()
        self.import_duplicates.setChecked(False)
        self.adjust_button.setChecked(False)
        self._show_drop_zone()
        self._clear_reading()

    def _preview_widgets(self) -> list[QWidget]:
        """Return the widgets that are shown whenever the drop zone is not."""
        return [self._preview_area, self._source_buttons, self.adjust_button, self._import_button]

    def _show_drop_zone(self) -> None:
        # Hiding comes before showing, or the dialog would grow to hold both.
        for widget in self._preview_widgets():
            widget.hide()
        self._drop_zone.show()

    def _hide_drop_zone(self) -> None:
        self._drop_zone.hide()
        for widget in self._preview_widgets():
            widget.show()

    # Reading it

    def _use_chosen_reading(self) -> None:
        """If the chosen picture stands for an answer to a question, read the record with that answer."""
        found_shoe = self.shoes.selected
        if found_shoe and found_shoe.answers:
            self.answer_bar.answers = found_shoe.answers
            self._start_reading()

    def _clear_reading(self) -> None:
        self.reading = None
        self.shoes.show_items([])
        self.warnings.hide()
        self.problem.hide()
        self.import_duplicates.hide()
        self.summary.clear()
        self._update_import_button()

    def _start_reading(self) -> None:
        self._clear_reading()
        job = self._archive.reading_job(partial(make_preview, self._source, self.answer_bar.answers))
        self.task.start(job, self._show_preview, self._show_failure)

    def _show_preview(self, preview: ImportPreview) -> None:
        """Show what came of reading the record: its shoes, a question, or why it cannot be read."""
        outcome = preview.outcome
        if isinstance(outcome, Reading):
            self._show_reading(outcome, preview)
        elif isinstance(outcome, RecordQuestion):
            self._show_question(outcome, preview)
        else:
            show_or_hide_note(self.problem, str(outcome))
            self._show_record(preview, self.answer_bar.answers, unknown_words=[], open_answer_bar=True)
        announce(self, self.summary.text() or self.problem.text())

    def _show_reading(self, reading: Reading, preview: ImportPreview) -> None:
        """Show a record that could be read, and get ready to import it."""
        self.reading = reading
        self._matches = preview.matches
        all_letters = "".join(shoe.letters for shoe in preview.shoes)
        counts = (
            shoe_count_text(len(reading.shoes)),
            hand_count_text(reading.hand_count),
            winner_counts_text(all_letters),
        )
        self.summary.setText(SEPARATOR.join(counts))
        self._show_warnings(reading)
        self._offer_duplicates(reading.hand_count - self._count_new_hands())

        commonest = reading.unsure_words.most_common(MAX_WORDS_ASKED)
        unknown_words = [word for word, _count in commonest if " " not in word]
        self._show_record(preview, reading.answers, unknown_words, open_answer_bar=reading.dates_left_out)

    def _show_warnings(self, reading: Reading) -> None:
        lines = []
        if reading.parts_passed_over:
            lines.append(tr("Sheets and lists not read: {names}", names=quoted(*reading.parts_passed_over)))
        lines += reading.warnings
        self.warnings.setPlainText("\n".join(lines))
        self.warnings.setVisible(bool(lines))

    def _offer_duplicates(self, duplicate_hands: int) -> None:
        self.import_duplicates.setText(
            tr_plural(
                "Also import the {count} hand that is already saved or repeated",
                "Also import the {count} hands that are already saved or repeated",
                duplicate_hands,
            )
        )
        self.import_duplicates.setVisible(duplicate_hands > 0)

    def _show_question(self, question: RecordQuestion, preview: ImportPreview) -> None:
        """Ask the importer's question, beside a picture of each reading that would answer it."""
        # If another encoding gives hands, the unknown words were only garbled.
        is_garbled = question.is_about("encoding") and bool(preview.shoes)
        if is_garbled:
            text = tr("This file is not Unicode, and its results could not be read. Choose its encoding.")
            unknown_words = []
        else:
            text = str(question)
            unknown_words = question.words
        show_or_hide_note(self.problem, text, "warning")

        how_read = self.answer_bar.answers
        if question.is_about("winner"):
            how_read = how_read._replace(layout=HAND_PER_ROW)  # Only this layout shows the columns' fields.
        # The fields are for what cannot be settled by choosing among the pictured readings.
        needs_fields = bool(unknown_words) or not preview.shoes
        self._show_record(
            preview, how_read, unknown_words, open_answer_bar=needs_fields, row_in_question=question.row
        )

    def _show_record(
        self,
        preview: ImportPreview,
        how_read: Answers,
        unknown_words: list[str],
        *,
        open_answer_bar: bool,
        row_in_question: int | None = None,
    ) -> None:
        """Fill in the shoes, the fields and the cells, and show them in place of the drop zone."""
        self.shoes.show_shoes(preview.shoes)
        self.answer_bar.show_reading(how_read, preview.record, preview.column_labels, unknown_words)
        self.cells.show_sheet(preview.sheet, preview.column_labels, how_read)
        if row_in_question is not None:
            self.cells.select_record_row(row_in_question)
        if open_answer_bar:
            self.adjust_button.setChecked(True)
        self._hide_drop_zone()
        self._update_import_button()
        self._focus_next_step(unknown_words)

    def _focus_next_step(self, unknown_words: list[str]) -> None:
        """Move the focus to what the person should do next, unless they are working in the answer bar.

        The focus never goes to a pictured reading, which would then look like the suggested one.
        """
        if self.answer_bar.isAncestorOf(self.focusWidget()):
            return
        if self._import_button.isEnabled():
            self._import_button.setFocus()
        elif unknown_words and unknown_words[0] in self.answer_bar.meanings:
            self.answer_bar.meanings[unknown_words[0]].setFocus()
        else:
            self.cells.setFocus()

    def _show_failure(self, error: Exception) -> None:
        """Say why reading or saving ended early."""
        self._set_saving(saving=False)
        if isinstance(error, Cancelled):
            show_or_hide_note(self.problem, tr("Stopped. Nothing was imported."))
        else:
            show_or_hide_note(self.problem, str(error))

    # Saving it

    def _count_new_hands(self) -> int:
        """Return how many of the reading's hands are neither in the history nor repeated in the record."""
        if self.reading is None:
            return 0
        shoes_and_matches = zip(self.reading.shoes, self._matches, strict=True)
        return sum(match.new_hands(shoe) for shoe, match in shoes_and_matches)

    def _update_import_button(self) -> None:
        """Say on the button how many hands it would add, and enable it only if it can add some."""
        if self.reading and self.import_duplicates.isChecked():
            hand_count = self.reading.hand_count
        else:
            hand_count = self._count_new_hands()

        if hand_count:
            text = tr_plural("Import {count} hand", "Import {count} hands", hand_count)
        elif self.reading:
            text = tr("Nothing new to import")
        else:
            text = tr("Import")
        self._import_button.setText(text)
        self._import_button.setEnabled(hand_count > 0 and not self._is_saving)

    @property
    def _is_saving(self) -> bool:
        return not self._source_buttons.isEnabled()

    def _set_saving(self, *, saving: bool) -> None:
        """Disable, or enable again, everything that could change what is being saved."""
        for widget in (self._source_buttons, self.answer_bar, self.import_duplicates):
            widget.setEnabled(not saving)
        self._update_import_button()

    def _save(self) -> None:
        assert self.reading is not None
        shoes = self.reading.shoes
        source_name = self._source.name
        # Without matches, every hand is stored as a new one.
        matches = [] if self.import_duplicates.isChecked() else self._matches
        job = self._archive.writing_job(
            lambda archive, progress: archive.save_import(shoes, source_name, progress, matches)
        )
        self._set_saving(saving=True)
        self.task.start(job, self._finish_import, self._show_failure)

    def _finish_import(self, last_shoe_id: int) -> None:
        """Close the window, and show the last imported shoe in History."""
        self.accept()
        self._reset(_empty_source())
        self._context.history_changed.emit()
        self._context.run("history")
        self._context.shoe_wanted.emit(last_shoe_id)


def _empty_source() -> ImportSource:
    """Return what the window holds while it has no record."""
    return ImportSource(lambda: b"")
