"""Importing a record: its cells beside the shoes that they give, before anything is stored."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.progress import Cancelled
from baccarat_gui.records.layouts import HAND_A_ROW
from baccarat_gui.records.reader import open_file, sheets_of
from baccarat_gui.records.reading import Question, Reading
from baccarat_gui.records.sheets import Sheet
from baccarat_gui.ui.commands import bind
from baccarat_gui.ui.history.answer_bar import AnswerBar
from baccarat_gui.ui.history.describing import tally
from baccarat_gui.ui.history.drop_zone import DropZone
from baccarat_gui.ui.history.preview import Preview, preview_of
from baccarat_gui.ui.history.preview_views import Cells, FoundShoes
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
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(tr("Import shoes"))
        self.setAcceptDrops(True)
        self._context, self._archive, self._source = context, context.store.archive, ""
        self._opened: Callable[[], list[Sheet]] = list
        self.reading: Reading | None = None
        self.summary, self.problem = label(role="lead", wrap=True), label(wrap=True)
        self.bar, self.cells, self.shoes = AnswerBar(), Cells(), FoundShoes(tr("Preview"))
        self.shoes.shapes = context.preferences.now.road_shapes
        self.shoes.when_empty = tr("The shoes will be drawn here, once the record can be read.")
        self.warnings = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.warnings.setAccessibleName(tr("Warnings"))
        self.warnings.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 10)
        self.again, self.task = check(""), TaskBar()
        self._import = button(tr("Import"), self._save, main=True)
        kinds = tr("Records") + " (*.txt *.csv *.tsv *.xlsx *.xls *.ods *.json *.jsonl)"
        choose = partial(choose_file, self, tr("Import shoes"), kinds, self.take_file)
        self._sources = holder(row(button(tr("Choose a file…"), choose), button(tr("Paste"), self._paste)))
        bind("paste", self, self._paste)
        self._drop_zone = DropZone(choose, self._paste)
        self.adjust = button(tr("Change how it is read"), lambda: None)
        self.adjust.setCheckable(True)
        self.adjust.toggled.connect(self.bar.setVisible)
        self.bar.hide()
        beside = row(self.cells, self.shoes, spacing=14)
        beside.setStretch(0, 2)
        beside.setStretch(1, 3)
        self._body = holder(column(self.bar, beside, self.warnings))
        footer = row(
            self.adjust, self.again, self.task, self._import, button(tr("Cancel"), self.reject), spacing=12
        )
        footer.setStretch(2, 1)
        top = row(label(tr("Import shoes"), "title"), self.summary, self._sources, spacing=24)
        top.setStretch(1, 1)
        layout = column(top, self.problem, self._drop_zone, self._body, footer, margin=18)
        for part in (self._drop_zone, self._body):
            layout.setStretchFactor(part, 1)
        self.setLayout(layout)
        self.bar.changed.connect(self._read)
        self.shoes.clicked.connect(self._choose_the_reading)
        self.shoes.activated.connect(self._choose_the_reading)
        self.again.toggled.connect(self._offer)
        self._begin("", list)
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
            self._take(tr("Pasted"), partial(sheets_of, data.text().encode(errors="replace")))

    def take_file(self, path: Path) -> None:
        self._take(path.stem, partial(open_file, path))

    def _take(self, source: str, opened: Callable[[], list[Sheet]]) -> None:
        if self._sources.isEnabled():
            self._begin(source, opened)
            self._read()

    def _begin(self, source: str, opened: Callable[[], list[Sheet]]) -> None:
        self._source, self._opened = source, cache(opened)
        self.bar.begin()
        self.again.setChecked(False)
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
            self.bar.answers = chosen.answers
            self._read()

    def _forget(self) -> None:
        self.reading = None
        self.shoes.show_items([])
        for part in (self.warnings, self.problem, self.again):
            part.hide()
        self.summary.clear()
        self._offer()

    def _read(self) -> None:
        self._forget()
        self.task.start(
            self._archive.reading(partial(preview_of, self._opened, self.bar.answers)),
            self._show,
            self._failed,
        )

    def _show(self, preview: Preview) -> None:
        found, how, words = preview.found, self.bar.answers, list[str]()
        if isinstance(found, Reading):
            self.reading, how, words = found, found.how, found.unknown
            values = {
                "shoes": f"{len(found.shoes):,}",
                "hands": f"{found.hands:,}",
                "counts": tally("".join(each.letters for each in preview.shoes)),
            }
            self.summary.setText(tr("Shoes: {shoes}. Hands: {hands}. {counts}", **values))
            self.warnings.setPlainText("\n".join(found.warnings))
            self.warnings.setVisible(bool(found.warnings))
        else:
            about = found.about if isinstance(found, Question) else ""
            say(self.problem, str(found), "warning" if about else "error")
            words = found.choices if isinstance(found, Question) and about == "codes" else []
            how = how._replace(layout=HAND_A_ROW) if about == "columns" else how
        self.shoes.show_found(preview.shoes)
        known = sum(each.known for each in preview.shoes)
        self.again.setText(tr("Also import the {count} already stored", count=f"{known:,}"))
        self.again.setVisible(bool(known))
        self.bar.show_reading(how, [each.name for each in preview.sheets], preview.labels, words)
        self.cells.show_sheet(preview.sheet, preview.labels, how)
        # The fields are for what cannot be settled by choosing among the readings.
        if words or not preview.shoes:
            self.adjust.setChecked(True)
        self._show_preview(True)
        self._offer()
        if not self.bar.isAncestorOf(self.focusWidget()):
            (self._import if self._import.isEnabled() else self.shoes).setFocus()
        announce(self, self.summary.text() or self.problem.text())

    @property
    def _left_out(self) -> set[int]:
        return {
            index for index, each in enumerate(self.shoes.items) if each.known and not self.again.isChecked()
        }

    def _offer(self) -> None:
        self._import.setEnabled(
            self._sources.isEnabled() and bool(self.reading) and len(self.shoes.items) > len(self._left_out)
        )

    def _failed(self, error: Exception) -> None:
        self._set_saving(False)
        say(
            self.problem, tr("Stopped. Nothing was imported.") if isinstance(error, Cancelled) else str(error)
        )

    def _set_saving(self, saving: bool) -> None:
        for part in (self._sources, self.bar, self.again):
            part.setEnabled(not saving)
        self._offer()

    def _save(self) -> None:
        assert self.reading is not None
        left_out, source = self._left_out, self._source
        shoes = [shoe for index, shoe in enumerate(self.reading.shoes) if index not in left_out]
        work = self._archive.writing(lambda archive, progress: archive.save_import(shoes, source, progress))
        self._set_saving(True)
        self.task.start(work, self._saved, self._failed)

    def _saved(self, last: int) -> None:
        self.accept()
        self._begin("", list)
        self._context.history_changed.emit()
        self._context.run("history")
        self._context.shoe_wanted.emit(last)
