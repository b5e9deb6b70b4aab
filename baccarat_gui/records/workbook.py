"""xlsx, xls and ods files. A sheet is loaded as one rectangle, so its size is checked beforehand."""

import io
import math
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from typing import Any

from baccarat_gui.i18n import tr, translatable
from baccarat_gui.records.decoding import Unreadable
from baccarat_gui.records.reading import check_limit, quoted
from baccarat_gui.records.sheets import Row, Sheet, as_text, at_row

ZIP, COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MAX_UNPACKED_MEGABYTES, MAX_CELLS = 100, 2_500_000
_XLS_SIZE = re.compile(rb"\x00\x02\x0e\x00(.{12})\x00\x00", re.DOTALL)
_XLSX_PLACE = re.compile(rb" r=[\"']([A-Za-z]{0,9})(\d{1,12})")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell)?([ />][^>]*)")
_REPEATED = re.compile(rb"-repeated=[\"'](\d{1,12})")
_TOO_MANY_CELLS = translatable("The sheets span more than the limit of {most} cells")
_TOO_MUCH = translatable("The workbook unpacks to more than the limit of {most} MB")
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)


def _xlsx_cells(xml: bytes) -> int:
    check_limit(count := xml.count(b"<c ") + xml.count(b"<c>"), MAX_CELLS, _TOO_MANY_CELLS)
    rows, names = 0, {b"A"}
    for cell in _XLSX_PLACE.finditer(xml):
        names.add(cell[1].upper())
        rows = max(rows, int(cell[2]))
    letters = max(names, key=lambda each: (len(each), each))
    columns = sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))
    return max(columns * rows, count)


def _ods_cells(xml: bytes) -> int:
    """A run of empty cells costs nothing unless a filled one lies beyond it."""
    check_limit(xml.count(b"<table:"), MAX_CELLS, _TOO_MANY_CELLS)
    total = row = column = rows = columns = 0
    for kind, rest in map(re.Match.groups, _ODS_TAG.finditer(xml)):
        repeats = int(found[1]) if b"-repeated" in rest and (found := _REPEATED.search(rest)) else 1
        if kind == b"-row":
            row, column = row + repeats, 0
        elif kind:
            column += repeats
            rows, columns = (row, max(columns, column)) if b"value" in rest else (rows, columns)
        else:
            total, row, rows, columns = total + rows * columns, 0, 0, 0
    return total + rows * columns


def _shared_bytes(parts: dict[str, bytes]) -> int:
    """A shared text is copied into every cell that uses it."""
    lengths = list(map(len, parts.get("xl/sharedStrings.xml", b"").split(b"</si>", MAX_CELLS)))
    used = (
        int(each[1]) for xml in parts.values() for each in re.finditer(rb"t=\"s\"[^<]*<v>(\d{1,9})<", xml)
    )
    return sum(lengths[each] for each in used if each < len(lengths)) if max(lengths) > 80 else 0


def _cells_in(data: bytes) -> int:
    if data.startswith(COMPOUND):
        sizes = (struct.unpack("<IIHH", each) for each in _XLS_SIZE.findall(data))
        return sum(rows * columns for _, rows, _, columns in sizes if rows <= 2**16 and columns <= 2**8)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        is_ods = "mimetype" in names and b"spreadsheet" in archive.open("mimetype").read(99)
        if not is_ods and "xl/workbook.xml" not in names:
            raise Unreadable(tr("This is an archive or a document, not a workbook"))
        unpacked = sum(each.file_size for each in archive.infolist())
        check_limit(math.ceil(unpacked / 2**20), MAX_UNPACKED_MEGABYTES, _TOO_MUCH)
        # Reading each part through also proves that it is no larger than it claims.
        parts = {each.filename: archive.open(each).read(each.file_size + 1) for each in archive.infolist()}
    if is_ods:
        return _ods_cells(parts.get("content.xml", b""))
    check_limit(_shared_bytes(parts) // 2**20, MAX_UNPACKED_MEGABYTES, _TOO_MUCH)
    return sum(_xlsx_cells(xml) for xml in parts.values() if b"sheetData" in xml)


def _rows(sheet: Any) -> Iterator[Row]:
    for number, values in enumerate(sheet.iter_rows(), 1):
        if values.count("") < len(values) and any(cells := list(map(as_text, values))):
            yield number, cells


def _on_sheet(name: str, number: int) -> str:
    return f"{quoted(name)} {at_row(number)}"


def workbook_sheets(data: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    try:
        check_limit(_cells_in(data), MAX_CELLS, _TOO_MANY_CELLS)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        filled = [sheet for sheet in map(book.get_sheet_by_name, book.sheet_names) if sheet.height]
    except Unreadable:
        raise
    except (CalamineError, *_FAULTS) as error:
        if isinstance(error, PasswordError) or "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable(tr("The workbook has a password. Save it without one")) from None
        raise Unreadable(tr("The workbook is damaged: {reason}", reason=str(error)[:100])) from error
    return [
        Sheet(
            each.name,
            partial(_rows, each),
            each.total_height + 1,
            partial(_on_sheet, each.name) if filled[1:] else at_row,
            is_a_page=True,
        )
        for each in filled
    ]
