"""The worksheets of xlsx, xls and ods files."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import quoted
from baccarat_gui.importer.formats.workbook_size import check_workbook_size
from baccarat_gui.importer.sheets import NumberedRow, PartKind, Sheet, as_text, at_row


@contextmanager
def _failures_as_unreadable(explain: Callable[[BaseException], str]) -> Iterator[None]:
    """Turn a failure of the workbook library into `UnreadableFile`, with the message that `explain` gives.

    The library is written in Rust, and its panics do not derive from Exception.
    """
    try:
        yield
    except (UnreadableFile, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:
        raise UnreadableFile(explain(error)) from error


def _rows(worksheet: Any) -> Iterator[NumberedRow]:
    """Yield a worksheet's rows that are not blank. The library may fail here, as it converts a date."""
    number = 0

    def explain(_: BaseException) -> str:
        return tr(
            "Row {number} of the sheet {name} has a date or a duration that is out of range. "
            "Correct that cell, or save the sheet as CSV",
            number=number + 1,
            name=quoted(worksheet.name),
        )

    with _failures_as_unreadable(explain):
        for number, values in enumerate(worksheet.iter_rows(), 1):
            if values.count("") == len(values):  # This is quicker than converting an empty row.
                continue
            cells = list(map(as_text, values))
            if any(cells):
                yield number, cells


def _on_sheet(name: str, number: int) -> str:
    """Return how a message names a row in a workbook that has several sheets."""
    return f"{quoted(name)} {at_row(number)}"


def workbook_sheets(data: bytes) -> list[Sheet]:
    """Return each worksheet that is not empty."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    def explain(error: BaseException) -> str:
        if isinstance(error, PasswordError) or "EncryptedPackage".encode("utf-16-le") in data:
            return tr("The workbook has a password. Save it without one")
        return tr("The workbook is damaged: {reason}", reason=str(error)[:100])

    with _failures_as_unreadable(explain):
        check_workbook_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        listed = [metadata for metadata in book.sheets_metadata if metadata.typ != SheetTypeEnum.ChartSheet]
        hidden = {metadata.name for metadata in listed if metadata.visible != SheetVisibleEnum.Visible}
        worksheets = [book.get_sheet_by_name(metadata.name) for metadata in listed]
    filled = [worksheet for worksheet in worksheets if worksheet.height]
    return [
        Sheet(
            name=worksheet.name,
            kind=PartKind.HIDDEN_WORKSHEET if worksheet.name in hidden else PartKind.WORKSHEET,
            rows=partial(_rows, worksheet),
            size=worksheet.total_height + 1,
            name_row=partial(_on_sheet, worksheet.name) if len(filled) > 1 else at_row,
        )
        for worksheet in filled
    ]
