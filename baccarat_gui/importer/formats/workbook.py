"""The worksheets of xlsx, xls and ods files."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from baccarat_gui.files.decoding import Unreadable
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import quoted
from baccarat_gui.importer.formats.workbook_size import check_workbook_size
from baccarat_gui.importer.sheets import NumberedRow, PartKind, Sheet, as_text, at_row


@contextmanager
def _failures_as_unreadable(explain: Callable[[BaseException], str]) -> Iterator[None]:
    """Turn a failure of the workbook library into a message. Its panics are not even Exceptions."""
    try:
        yield
    except (Unreadable, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:
        raise Unreadable(explain(error)) from error


def _rows(worksheet: Any) -> Iterator[NumberedRow]:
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
            if values.count("") < len(values) and any(cells := list(map(as_text, values))):
                yield number, cells


def _on_sheet(name: str, number: int) -> str:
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
        listed = [each for each in book.sheets_metadata if each.typ != SheetTypeEnum.ChartSheet]
        hidden = {each.name for each in listed if each.visible != SheetVisibleEnum.Visible}
        worksheets = [book.get_sheet_by_name(each.name) for each in listed]
    filled = [worksheet for worksheet in worksheets if worksheet.height]
    return [
        Sheet(
            worksheet.name,
            PartKind.HIDDEN_WORKSHEET if worksheet.name in hidden else PartKind.WORKSHEET,
            partial(_rows, worksheet),
            worksheet.total_height + 1,
            partial(_on_sheet, worksheet.name) if len(filled) > 1 else at_row,
        )
        for worksheet in filled
    ]
