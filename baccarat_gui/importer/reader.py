"""The way into the importer: a person's file goes in, and a `Reading` of its shoes comes out.

`open_record` turns the bytes into sheets, and `read_opened` turns the sheets into shoes. The import window
opens a file once and reads it again after each answer. `read_file` and `read_record` take both steps at once.
"""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from baccarat_gui.files.decoding import (
    ENCODINGS,
    NotText,
    UnreadableFile,
    check_size,
    decode,
    detect_encoding,
    read_bytes,
)
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.importer.answers import AnswerChoice, Answers, NoResults, RecordQuestion, choices_of, quoted
from baccarat_gui.importer.dates import DAY_FIRST, DateReader
from baccarat_gui.importer.formats.json_files import json_sheets
from baccarat_gui.importer.formats.json_text import NotJson
from baccarat_gui.importer.formats.text_files import text_sheet
from baccarat_gui.importer.formats.workbook import workbook_sheets
from baccarat_gui.importer.formats.workbook_size import XLS_SIGNATURE, ZIP_SIGNATURE
from baccarat_gui.importer.limits import MAX_RECORD_BYTES
from baccarat_gui.importer.oddities import warn_of_oddities
from baccarat_gui.importer.parts import read_parts
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.sheets import Sheet
from baccarat_gui.progress import Progress, ignore_progress

# A bare bracket may also open "[B, P, T]" or "[Shoe 1]", which are plain text.
_START_OF_JSON = re.compile(r"(?:\s++|(?:#|//)[^\n]*+)*+(?:(?P<sure>\{|\[\s*+[\[{\"\]])|\[)")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_ADVICE_BY_SIGNATURE = {
    (b"SQLite format 3",): translatable(
        "This is a database. Export its hands as CSV from the program that made it"
    ),
    (b"\x89PNG", b"\xff\xd8\xff", b"%PDF"): translatable(
        "This is a picture or a PDF. Only text and workbooks can be read"
    ),
}
_NO_ANSWERS = Answers()
_MANY_OBJECTS = 200_000


class OpenedRecord(NamedTuple):
    """A file that has been opened. It can be read again and again, as the person's answers change."""

    sheets: list[Sheet]
    encoding: str = ""  # empty for a workbook
    may_be_garbled: bool = False  # It has text in an encoding other than Unicode.


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """Pause the garbage collector while a record is read.

    It would walk millions of new objects again and again, and stall the window.
    """
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS:
            gc.freeze()  # They hold no cycles, so they are still freed.
        gc.enable()


def _question_of_encoding(problem: UnreadableFile) -> RecordQuestion:
    """Return a question that reports the problem, and offers other encodings in case one is its cause."""
    text = tr("{problem}. The file's encoding may be the cause", problem=problem)
    words = problem.words if isinstance(problem, RecordQuestion) else []
    return RecordQuestion(text, [AnswerChoice("encoding", name) for name in ENCODINGS], words)


def _sheets_of_text(text: str) -> list[Sheet]:
    """Return a sheet for each list if the text is JSON, and otherwise one sheet for the whole text."""
    if "```" in text:  # Text that was pasted from a chat or a forum may have Markdown's fences round it.
        text = _CODE_FENCE.sub("", text)
    start = _START_OF_JSON.match(text)
    if not start:
        return [text_sheet(text)]
    try:
        sheets = json_sheets(text)
    except NotJson:
        if start["sure"]:
            raise
    else:
        if not sheets:
            raise NoResults(tr("This JSON holds no list of results or hands"))
        return sheets
    return [text_sheet(text)]


@_garbage_collection_paused()
def open_record(data: bytes, encoding: str = "") -> OpenedRecord:
    """Turn a file's bytes into sheets. The content decides the format, and the file's name plays no part.

    The encoding of a text is detected, unless one is given.
    """
    check_size(len(data), MAX_RECORD_BYTES)
    for signatures, advice in _ADVICE_BY_SIGNATURE.items():
        if data.startswith(signatures):
            raise UnreadableFile(tr(advice))
    if data.startswith((ZIP_SIGNATURE, XLS_SIGNATURE)):
        return OpenedRecord(workbook_sheets(data))
    try:
        encoding = encoding or detect_encoding(data)
        text = decode(data, encoding)
    except NotText as problem:
        raise _question_of_encoding(problem) from None
    is_unicode = encoding.lower().startswith("utf") or data.isascii()
    return OpenedRecord(_sheets_of_text(text), encoding, may_be_garbled=not is_unicode)


def _read_with_dates_settled(sheets: list[Sheet], answers: Answers, progress: Progress) -> Reading:
    """Read the sheets, and work out whether their dates have the day, the month or the year first.

    The first reading assumes the day, and shows which orders fit every date. The file is then read under each
    of those. If they divide the shoes differently, the person is asked. If only the dates differ, the shoes
    are returned without dates.
    """
    if answers.dates:
        return read_parts(sheets, answers, DateReader(answers.dates), progress)

    dates = DateReader(DAY_FIRST)
    reading = None
    try:
        reading = read_parts(sheets, answers, dates, progress)
    except RecordQuestion:
        # The question may have come only from reading the dates in the wrong order.
        if DAY_FIRST in dates.fitting_orders or not dates.fitting_orders:
            raise
    orders = dates.fitting_orders
    if not orders:
        raise RecordQuestion(
            tr("No one order of day, month and year fits all the dates"), choices_of("dates")
        )
    example = dates.date_that_differs(orders)

    lengths_of_shoes = set()
    orders_to_try = orders if example else orders[:1]  # With no example, all the orders agree.
    for order in orders_to_try:
        if order != DAY_FIRST:
            reading = None  # Two readings of a large file would not fit within the limit on memory.
            reading = read_parts(sheets, answers, DateReader(order), progress)
        assert reading is not None
        lengths_of_shoes.add(tuple(len(shoe.results) for shoe in reading.shoes))
    assert reading is not None
    if len(lengths_of_shoes) > 1:
        text = tr("The date {text} can be read in more than one way", text=quoted(example))
        raise RecordQuestion(text, choices_of("dates", *orders))
    if example:
        _leave_out_the_dates(reading, example)
    return reading


def _leave_out_the_dates(reading: Reading, example: str) -> None:
    """Remove all dates from the reading, and warn that the example can be read in several ways."""
    for shoe in reading.shoes:
        shoe.started_at = None
        shoe.times = []
    reading.dates_left_out = True
    text = tr(
        "The dates are left out until you say whether {text} has its day, its month or its year first",
        text=quoted(example),
    )
    reading.warn(text)


@_garbage_collection_paused()
def read_opened(
    record: OpenedRecord, answers: Answers = _NO_ANSWERS, progress: Progress = ignore_progress
) -> Reading:
    """Return the record's shoes. Raise a question if it is unclear, or `UnreadableFile` if it is unusable."""
    try:
        reading = _read_with_dates_settled(record.sheets, answers, progress)
    except (NoResults, RecordQuestion) as problem:
        has_garbled_words = isinstance(problem, RecordQuestion) and not "".join(problem.words).isascii()
        if record.may_be_garbled and (has_garbled_words or isinstance(problem, NoResults)):
            raise _question_of_encoding(problem) from None
        raise
    warn_of_oddities(reading)
    return reading


def read_record(data: bytes, answers: Answers = _NO_ANSWERS, progress: Progress = ignore_progress) -> Reading:
    """Open and read a record that is already in memory. See `read_opened`."""
    return read_opened(open_record(data, answers.encoding), answers, progress)


def read_file(path: Path, answers: Answers = _NO_ANSWERS, progress: Progress = ignore_progress) -> Reading:
    """Open and read the record in a file. See `read_opened`."""
    # The bytes are not kept while the sheets are read.
    record = open_record(read_bytes(path, MAX_RECORD_BYTES), answers.encoding)
    return read_opened(record, answers, progress)
