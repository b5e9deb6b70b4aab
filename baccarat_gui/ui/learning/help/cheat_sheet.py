"""Showing, printing and saving the cheat sheet, which is one page about the table in play.

`cheat_sheet_text.py` writes the page. The cheat sheet's command and its lesson both have the id "card".
"""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from baccarat_gui.core.rules import Rules
from baccarat_gui.files.writing import replacing
from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.learning.help.cheat_sheet_text import (
    CHEAT_SHEET_STYLE,
    cheat_sheet_html,
    cheat_sheet_title,
)
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.theme.fonts import SANS, font
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.file_dialogs import choose_file_to_save
from baccarat_gui.ui.widgets.layouts import STRETCH, column, fit_to_screen, row
from baccarat_gui.ui.widgets.messages import ask_to_confirm, show_message

_USUAL_SHEET_WIDTH = 900  # in pixels, before the sheet is scaled to the paper
_WIDENING_FACTOR = 1.04
_MARGIN_MILLIMETRES = 14


def _fill_document(document: QTextDocument, rules: Rules) -> None:
    document.setDefaultFont(font(SANS, 13))
    document.setDefaultStyleSheet(CHEAT_SHEET_STYLE)
    document.setHtml(cheat_sheet_html(rules))


def _fit_to_one_page(document: QTextDocument, page_size: QSizeF) -> None:
    """Widen a long document until it is no taller, for its width, than the page. It then prints smaller."""
    page_shape = page_size.height() / page_size.width()
    document.setTextWidth(_USUAL_SHEET_WIDTH)
    while document.size().height() / document.size().width() > page_shape:
        document.setTextWidth(document.textWidth() * _WIDENING_FACTOR)


def print_cheat_sheet(device: QPagedPaintDevice, rules: Rules) -> bool:
    """Draw the cheat sheet on one page of a printer or a PDF, and return whether that worked."""
    margins = QMarginsF(_MARGIN_MILLIMETRES, _MARGIN_MILLIMETRES, _MARGIN_MILLIMETRES, _MARGIN_MILLIMETRES)
    device.setPageMargins(margins, QPageLayout.Unit.Millimeter)
    page_size = QSizeF(device.width(), device.height())
    document = QTextDocument()
    _fill_document(document, rules)
    _fit_to_one_page(document, page_size)

    painter = QPainter()
    if not painter.begin(device):
        return False
    scale = page_size.width() / document.size().width()
    painter.scale(scale, scale)
    document.drawContents(painter)
    return painter.end()


def write_cheat_sheet_pdf(path: Path, rules: Rules) -> None:
    """Save the cheat sheet as a PDF. Raises `Unwritable` if the file cannot be written."""
    # The PDF is made in memory first, so that the file is replaced whole or not at all.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    writer.setTitle(cheat_sheet_title(rules))
    print_cheat_sheet(writer, rules)
    pdf_bytes = buffer.data().data()
    with replacing(path) as temporary_path:
        temporary_path.write_bytes(pdf_bytes)


class CheatSheetDialog(QDialog):
    """Shows the cheat sheet, to print or to save as a PDF. Opening it completes that step of Learn."""

    def __init__(self, parent: QWidget, context: PageContext) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(command_title("card"))
        self._rules = context.game.rules

        self.paper = QTextBrowser()
        self.paper.setAccessibleName(command_title("card"))
        self.paper.setStyleSheet("QTextBrowser { background: white; }")
        self.paper.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.paper.document().setDocumentMargin(18)
        _fill_document(self.paper.document(), self._rules)
        self.paper.moveCursor(QTextCursor.MoveOperation.Start)
        footer = row(
            button(tr("Print…"), self._open_print_dialog, main=True),
            button(tr("Save as PDF…"), self._save_as_pdf),
            STRETCH,
            button(tr("Close"), self.accept),
        )
        self.setLayout(column(self.paper, footer, margin=16))
        fit_to_screen(self, 1040, 600)

        LearningProgress(context.store).mark_done_quietly("card")
        self.finished.connect(context.lessons_changed)

    def _save_as_pdf(self) -> None:
        suggested_name = f"{self._rules.title}.pdf"
        choose_file_to_save(
            self, command_title("card"), suggested_name, lambda path: write_cheat_sheet_pdf(path, self._rules)
        )

    def _open_print_dialog(self) -> None:
        # Imported here, so that Qt's printing library is loaded only for somebody who prints.
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

        # With no printer, Qt's print dialog never appears on a Mac or on Windows.
        if not QPrinterInfo.availablePrinterNames():
            question = tr(
                "No printer is set up on this computer. You can save the cheat sheet as a PDF instead."
            )
            ask_to_confirm(self, question, tr("Save as PDF…"), self._save_as_pdf)
            return
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setPageOrientation(QPageLayout.Orientation.Landscape)
        dialog = QPrintDialog(self._printer, self)
        dialog.finished.connect(self._print_if_accepted)
        dialog.finished.connect(dialog.deleteLater)
        # This is the plain `open` of any dialog. QPrintDialog has its own, which takes a receiver and a slot.
        QDialog.open(dialog)

    def _print_if_accepted(self, dialog_result: int) -> None:
        if dialog_result == QDialog.DialogCode.Rejected:
            return
        printed = print_cheat_sheet(self._printer, self._rules)
        if not printed:
            show_message(self, tr("The cheat sheet could not be printed. You can save it as a PDF instead."))
