"""xlsx files."""

import io
import re
import zipfile
import zlib
from functools import partial

from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.records.cells import read_cells
from baccarat_gui.records.decoding import Unreadable
from baccarat_gui.records.reading import NoResults, Reading, TooLarge, quoted
from baccarat_gui.records.rows import at_row

MAX_UNPACKED_BYTES = 400 * 2**20
# A sheet is loaded as one rectangle, so a single far-off cell can ask for any amount of memory.
MAX_SHEET_CELLS = 30_000_000
_FAR_COLUMN = re.compile(rb"r=[\"']([A-Za-z]{2,})\d")
_FAR_ROW = re.compile(rb"r=[\"'][A-Za-z]*(\d{5,})[\"']")
_CHUNK = 2**22


def _check_sizes(data: bytes, progress: Progress) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise Unreadable(tr("This is an archive or a document, not an xlsx workbook"))
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise TooLarge(
                tr(
                    "The workbook unpacks to more than the limit of {size} MB",
                    size=MAX_UNPACKED_BYTES // 2**20,
                )
            )
        # Reading each part through also proves that it is no larger than it claims.
        for member in archive.infolist():
            columns, rows, tail = 26, 9999, b""
            with archive.open(member) as part:
                while chunk := part.read(_CHUNK):
                    progress(0)
                    text, tail = tail + chunk, chunk[-64:]
                    if b"sheet" in member.filename.encode():
                        columns = max([columns, *map(_column_number, set(_FAR_COLUMN.findall(text)))])
                        rows = max([rows, *(int(digits[:12]) for digits in set(_FAR_ROW.findall(text)))])
            if columns * rows > MAX_SHEET_CELLS:
                raise TooLarge(
                    tr("A sheet spans more than the limit of {count} cells", count=f"{MAX_SHEET_CELLS:,}")
                )


def _column_number(letters: bytes) -> int:
    return sum(
        (letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters[:6].upper()))
    )


def _on_sheet(name: str, number: int) -> str:
    return f"{quoted(name)} {at_row(number)}"


def read_workbook(data: bytes, reading: Reading) -> None:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_sizes(data, reading.progress)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        empty: list[tuple[str, NoResults]] = []
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name)
            if sheet.height:
                place = partial(_on_sheet, name) if len(book.sheet_names) > 1 else at_row
                try:
                    read_cells(sheet.iter_rows, sheet.total_height + 1, reading, place)
                except NoResults as reason:
                    empty.append((name, reason))
    except Unreadable:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        CalamineError,
        EOFError,
        ValueError,
        RuntimeError,
        OSError,
    ) as error:
        raise Unreadable(tr("The workbook is damaged: {reason}", reason=str(error)[:100])) from error
    if not reading.hands:
        raise empty[0][1] if empty else NoResults(tr("The file is empty"))
    for name, _ in empty:
        reading.warn(quoted(name), tr("left out, because this sheet holds no results"))
