"""Measuring a workbook before it is opened.

The workbook library loads each sheet as one rectangle, so a tiny file with one far-off cell could take
gigabytes. This module searches the raw bytes for the filled cells, and works out how large the rectangles
are.
"""

import io
import math
import re
import struct
import zipfile

from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.importer.limits import MAX_CELLS, check_cells, check_limit

ZIP_SIGNATURE = b"PK\x03\x04"  # how xlsx and ods files begin
XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"  # how xls files begin
MAX_UNPACKED_MEGABYTES = 100

_MEGABYTE = 2**20
_SHORT_SHARED_TEXT = 80  # bytes, including the XML round the text
_LETTERS_IN_THE_ALPHABET = 26
_UNPACKS_TO_TOO_MUCH = translatable("The workbook unpacks to more than the limit of {most} MB")
# A cell that is only formatted closes at once, so it is not followed by a value or a formula.
_XLSX_FILLED_CELL = re.compile(rb"<(?:\w+:)?c(\s[^<>]*)?(?<!/)>\s*<(?!/)")
_XLSX_ADDRESS = re.compile(rb"\sr=[\"']([A-Za-z]{1,9})(\d{1,12})")
_XLSX_SHARED_TEXT = re.compile(rb"t=\"s\"[^<]*<v>(\d{1,9})<")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell)?([ />][^>]*)")
_ODS_REPEATS = re.compile(rb"-repeated=[\"'](\d{1,12})")
# In xls, each sheet declares a size that includes its formatting. Each filled cell is then a record of its
# own, which begins with its kind, its length, its row and its column.
_XLS_DECLARED_SIZE = re.compile(rb"\x00\x02\x0e\x00(.{12})\x00\x00", re.DOTALL)
_XLS_FILLED_CELL = re.compile(
    rb"(?:\xfd\x00\x0a\x00|\x7e\x02\x0a\x00|\x03\x02\x0e\x00|\x05\x02\x08\x00|\x04\x02..|\x06\x00[\x16-\xff]\x00"
    rb"|\xbd\x00[\x12-\xff]\x00)(..)(.)\x00",
    re.DOTALL,
)


def _xlsx_cells(xml: bytes) -> int:
    """Return how many cells an xlsx worksheet spans, going by addresses such as "AD1000"."""
    filled = 0
    rows = 0
    column_names = {b"A"}
    for cell in _XLSX_FILLED_CELL.finditer(xml):
        filled += 1
        check_cells(filled)
        if address := _XLSX_ADDRESS.search(cell[1] or b""):
            column_names.add(address[1].upper())
            rows = max(rows, int(address[2]))
    last_column_name = max(column_names, key=lambda name: (len(name), name))
    columns = 0
    for letter in last_column_name:  # A is column 1, and AA is column 27.
        columns = _LETTERS_IN_THE_ALPHABET * columns + letter - ord("A") + 1
    return max(columns * rows, filled)


def _ods_cells(xml: bytes) -> int:
    """Return how many cells all the sheets of an ods file span.

    The format gives no addresses, so rows and cells are counted. A run of empty cells costs nothing, unless a
    filled one lies beyond it.
    """
    check_cells(xml.count(b":value-type="))
    total = 0
    row = column = 0  # where the count has got to
    rows = columns = 0  # how far this sheet's filled cells reach
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeated = _ODS_REPEATS.search(attributes)
        repeats = int(repeated[1]) if repeated else 1
        if kind == b"-row":
            row += repeats
            column = 0
        elif kind == b"-cell":
            column += repeats
            if b"value" in attributes:
                rows = row
                columns = max(columns, column)
        else:  # Another sheet begins.
            total += rows * columns
            row = rows = columns = 0
    return total + rows * columns


def _xls_cells(data: bytes) -> int:
    """Return how many cells all the sheets of an xls file span."""
    total = 0
    # After the split, each sheet's declared size is followed by the bytes of its records.
    _, *sheets = _XLS_DECLARED_SIZE.split(data)
    for declared, records in zip(sheets[::2], sheets[1::2], strict=True):
        _, declared_rows, _, declared_columns = struct.unpack("<IIHH", declared)
        rows = columns = 0
        for cell in _XLS_FILLED_CELL.finditer(records):
            row = int.from_bytes(cell[1], "little")
            column = ord(cell[2])
            if row < declared_rows and column < declared_columns:
                rows = max(rows, row + 1)
                columns = max(columns, column + 1)
        total += rows * columns
    return total


def _bytes_of_shared_texts(parts: dict[str, bytes]) -> int:
    """Return the memory that an xlsx file's shared texts will take, or 0 if all of them are short.

    The file stores such a text once, but the library copies it into every cell that uses it.
    """
    lengths = [len(text) for text in parts.get("xl/sharedStrings.xml", b"").split(b"</si>", MAX_CELLS)]
    if max(lengths) <= _SHORT_SHARED_TEXT:
        return 0
    used = (int(found[1]) for xml in parts.values() for found in _XLSX_SHARED_TEXT.finditer(xml))
    return sum(lengths[index] for index in used if index < len(lengths))


def _cells_in_archive(data: bytes) -> int:
    """Return how many cells an xlsx or ods file spans.

    Refuse other archives, and any that unpacks too large.
    """
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        is_ods = "mimetype" in names and b"spreadsheet" in archive.open("mimetype").read(99)
        if not is_ods and "xl/workbook.xml" not in names:
            raise UnreadableFile(tr("This is an archive or a document, not a workbook"))
        unpacked = sum(part.file_size for part in archive.infolist())
        check_limit(math.ceil(unpacked / _MEGABYTE), MAX_UNPACKED_MEGABYTES, _UNPACKS_TO_TOO_MUCH)
        # Reading each part through also proves that it is no larger than it claims.
        parts = {part.filename: archive.open(part).read(part.file_size + 1) for part in archive.infolist()}
    if is_ods:
        return _ods_cells(parts.get("content.xml", b""))
    check_limit(_bytes_of_shared_texts(parts) // _MEGABYTE, MAX_UNPACKED_MEGABYTES, _UNPACKS_TO_TOO_MUCH)
    return sum(_xlsx_cells(xml) for xml in parts.values() if b"sheetData" in xml)


def check_workbook_size(data: bytes) -> None:
    """Refuse a workbook whose filled cells span too much. Formatting alone does not count."""
    cells = _xls_cells(data) if data.startswith(XLS_SIGNATURE) else _cells_in_archive(data)
    check_cells(cells)
