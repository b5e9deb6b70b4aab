"""Importing a record: its cells beside the shoes that they give, before anything is stored."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from baccarat_gui.files.decoding import read_bytes
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.importer.answers import HAND_A_ROW, Question, quoted
from baccarat_gui.importer.limits import MAX_RECORD_BYTES
from baccarat_gui.importer.reading import Reading
from baccarat_gui.progress import Cancelled
from baccarat_gui.storage.matching import Match
from baccarat_gui.ui.commands import bind
from baccarat_gui.ui.history.import_window.answer_bar import AnswerBar
from baccarat_gui.ui.history.import_window.drop_zone import DropZone
from baccarat_gui.ui.history.import_window.found_shoes import FoundShoeList, RecordCellsTable
from baccarat_gui.ui.history.import_window.preview import ImportPreview, ImportSource, make_preview
from baccarat_gui.ui.history.wording import SEPARATOR, hand_count_text, shoe_count_text, winner_counts_text
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.widgets.files import accept_files_or_text, choose_file
from baccarat_gui.ui.widgets.kit import (
    announce,
    button,
    check,
    column,
    fit_to_screen,
    holder,
    label,
    row,
    say,
)
from baccarat_gui.ui.widgets.tasks import TaskBar


class ImportDialog(QDialog):
    """Takes a file or pasted text, shows how it was read, and imports it when told to."""

    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(tr("Import shoes"))
        self.setAcceptDrops(True)
        self._context = context
        self._archive = context.store.archive
        self._source = ImportSource(bytes)
        self._matches: list[Match] = []
        self.reading: Reading | None = None
        self.summary, self.problem = label(role="lead", wrap=True), label(wrap=True)
        self.answer_bar, self.cells, self.shoes = (
            AnswerBar(),
            RecordCellsTable(),
            FoundShoeList(tr("Preview")),
        )
        self.shoes.shapes = context.preferences.now.road_shapes
        self.shoes.when_empty = tr("The shoes will appear here once the results can be read.")
        self.warnings = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.warnings.setAccessibleName(tr("Warnings"))
        self.warnings.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 10)
        self.import_duplicates, self.task = check(""), TaskBar()
        self._import = button(tr("Import"), self._save, main=True)
        kinds = tr("Shoe results") + " (*.txt *.csv *.tsv *.xlsx *.xls *.ods *.json *.jsonl)"
        choose = partial(choose_file, self, tr("Import shoes"), kinds, self.take_file)
        self._sources = holder(row(button(tr("Choose a file…"), choose), button(tr("Paste"), self._paste)))
        bind("paste", self, self._paste)
        self._drop_zone = DropZone(choose, self._paste)
        self.adjust = button(tr("Change how it is read"), lambda: None)
        self.adjust.setCheckable(True)
        self.adjust.toggled.connect(self.answer_bar.setVisible)
        self.answer_bar.hide()
        beside = row(self.cells, self.shoes, spacing=14)
        beside.setStretch(0, 2)
        beside.setStretch(1, 3)
        self._body = holder(column(self.answer_bar, beside, self.warnings))
        footer = row(
            self.adjust,
            self.import_duplicates,
            self.task,
            self._import,
            button(tr("Cancel"), self.reject),
            spacing=12,
        )
        footer.setStretch(2, 1)
        top = row(label(tr("Import shoes"), "title"), self.summary, self._sources, spacing=24)
        top.setStretch(1, 1)
        layout = column(top, self.problem, self._drop_zone, self._body, footer, margin=18)
        for part in (self._drop_zone, self._body):
            layout.setStretchFactor(part, 1)
        self.setLayout(layout)
        self.answer_bar.changed.connect(self._read)
        self.shoes.clicked.connect(self._choose_the_reading)
        self.shoes.activated.connect(self._choose_the_reading)
        self.import_duplicates.toggled.connect(self._offer)
        self._begin(ImportSource(bytes))
        fit_to_screen(self, 1080, 560)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files_or_text(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())

    def _paste(self) -> None:
        self.take(QApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(files) > 1:
            say(self.problem, tr("Import one file at a time"))
        elif files:
            self.take_file(files[0])
        else:
            self._take(ImportSource(partial(data.text().encode, errors="replace")))

    def take_file(self, path: Path) -> None:
        self._take(ImportSource(partial(read_bytes, path, MAX_RECORD_BYTES), path.stem))

    def _take(self, source: ImportSource) -> None:
        if self._sources.isEnabled():
            self._begin(source)
            self._read()

    def _begin(self, source: ImportSource) -> None:
        self._source = source
        self.answer_bar.begin()
        self.import_duplicates.setChecked(False)
        self.adjust.setChecked(False)
        self._show_preview(False)
        self._forget()

    def _show_preview(self, shown: bool) -> None:
        parts: list[list[QWidget]] = [
            [self._body, self._sources, self.adjust, self._import],
            [self._drop_zone],
        ]
        coming, going = parts if shown else parts[::-1]
        # In this order, or the dialog grows to hold both.
        for part in going:
            part.hide()
        for part in coming:
            part.show()

    def _choose_the_reading(self) -> None:
        if (chosen := self.shoes.selected) and chosen.answers:
            self.answer_bar.answers = chosen.answers
            self._read()

    def _forget(self) -> None:
        self.reading = None
        self.shoes.show_items([])
        for part in (self.warnings, self.problem, self.import_duplicates):
            part.hide()
        self.summary.clear()
        self._offer()

    def _read(self) -> None:
        self._forget()
        self.task.start(
            self._archive.reading(partial(make_preview, self._source, self.answer_bar.answers)),
            self._show,
            self._failed,
        )

    def _show(self, preview: ImportPreview) -> None:
        found = preview.found
        how = self.answer_bar.answers
        words: list[str] = []
        if isinstance(found, Reading):
            self._show_reading(found, preview)
            how = found.how
            words = [word for word, _ in found.unsure_words.most_common(8) if " " not in word]
            needs_the_fields = found.dates_left_out
        elif isinstance(found, Question):
            # If another encoding gives hands, the unknown words were only garbled.
            is_garbled = found.is_about("encoding") and bool(preview.shoes)
            garbled = tr("This file is not Unicode, and its results could not be read. Choose its encoding.")
            say(self.problem, garbled if is_garbled else str(found), "warning")
            words = [] if is_garbled else found.words
            how = how._replace(layout=HAND_A_ROW) if found.is_about("winner") else how
            # The fields are for what cannot be settled by choosing among the readings.
            needs_the_fields = bool(words) or not preview.shoes
        else:
            say(self.problem, str(found))
            needs_the_fields = True
        self.shoes.show_found(preview.shoes)
        self.answer_bar.show_reading(how, preview.record, preview.labels, words)
        self.cells.show_sheet(preview.sheet, preview.labels, how)
        if isinstance(found, Question):
            self.cells.point_at(found.row)
        if needs_the_fields:
            self.adjust.setChecked(True)
        self._show_preview(True)
        self._offer()
        if not self.answer_bar.isAncestorOf(self.focusWidget()):
            # No reading takes the focus, which would make it look like the suggested one.
            first_field = self.answer_bar.meanings.get(words[0], self.cells) if words else self.cells
            (self._import if self._import.isEnabled() else first_field).setFocus()
        announce(self, self.summary.text() or self.problem.text())

    def _show_reading(self, reading: Reading, preview: ImportPreview) -> None:
        self.reading = reading
        self._matches = preview.matches
        winners = winner_counts_text("".join(shoe.letters for shoe in preview.shoes))
        self.summary.setText(
            SEPARATOR.join((shoe_count_text(len(reading.shoes)), hand_count_text(reading.hands), winners))
        )
        notes = reading.warnings
        if reading.parts_passed_over:
            notes.insert(
                0, tr("Sheets and lists not read: {names}", names=quoted(*reading.parts_passed_over))
            )
        self.warnings.setPlainText("\n".join(notes))
        self.warnings.setVisible(bool(notes))
        not_new = reading.hands - self._new_hands
        self.import_duplicates.setText(
            tr_plural(
                "Also import the {count} hand that is already saved or repeated",
                "Also import the {count} hands that are already saved or repeated",
                not_new,
            )
        )
        self.import_duplicates.setVisible(not_new > 0)

    @property
    def _new_hands(self) -> int:
        shoes = self.reading.shoes if self.reading else []
        return sum(match.new_hands(shoe) for shoe, match in zip(shoes, self._matches, strict=False))

    def _offer(self) -> None:
        """Say on the button how many hands it will add."""
        hands = self.reading.hands if self.reading and self.import_duplicates.isChecked() else self._new_hands
        if self.reading and not hands:
            self._import.setText(tr("Nothing new to import"))
        elif hands:
            self._import.setText(tr_plural("Import {count} hand", "Import {count} hands", hands))
        else:
            self._import.setText(tr("Import"))
        self._import.setEnabled(self._sources.isEnabled() and hands > 0)

    def _failed(self, error: Exception) -> None:
        self._set_saving(False)
        say(
            self.problem, tr("Stopped. Nothing was imported.") if isinstance(error, Cancelled) else str(error)
        )

    def _set_saving(self, saving: bool) -> None:
        for part in (self._sources, self.answer_bar, self.import_duplicates):
            part.setEnabled(not saving)
        self._offer()

    def _save(self) -> None:
        assert self.reading is not None
        shoes = self.reading.shoes
        source = self._source.name
        matches = [] if self.import_duplicates.isChecked() else self._matches
        work = self._archive.writing(
            lambda archive, progress: archive.save_import(shoes, source, progress, matches)
        )
        self._set_saving(True)
        self.task.start(work, self._saved, self._failed)

    def _saved(self, last: int) -> None:
        self.accept()
        self._begin(ImportSource(bytes))
        self._context.history_changed.emit()
        self._context.run("history")
        self._context.shoe_wanted.emit(last)
