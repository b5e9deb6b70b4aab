"""Reading a person's record of shoes: first its bytes as sheets, and then the sheets as shoes."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from baccarat_gui.files.decoding import (
    ENCODINGS,
    NotText,
    Unreadable,
    check_size,
    decode,
    detect_encoding,
    read_bytes,
)
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.importer.answers import Answers, Choice, NoResults, Question, choices_of, quoted
from baccarat_gui.importer.dates import DAY_FIRST, DateReader
from baccarat_gui.importer.formats.json_lists import json_sheets
from baccarat_gui.importer.formats.json_text import NotJson
from baccarat_gui.importer.formats.text_files import text_sheet
from baccarat_gui.importer.formats.workbook import workbook_sheets
from baccarat_gui.importer.formats.workbook_size import XLS_SIGNATURE, ZIP_SIGNATURE
from baccarat_gui.importer.limits import MAX_RECORD_BYTES
from baccarat_gui.importer.oddities import warn_of_oddities
from baccarat_gui.importer.parts import read_parts
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.sheets import Sheet
from baccarat_gui.progress import Progress, unwatched

# A bare bracket may also open "[B, P, T]" or "[Shoe 1]", which are plain text.
_START_OF_JSON = re.compile(r"(?:\s++|(?:#|//)[^\n]*+)*+(?:(?P<sure>\{|\[\s*+[\[{\"\]])|\[)")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_OTHER_FILES = {
    (b"SQLite format 3",): translatable(
        "This is a database. Export its hands as CSV from the program that made it"
    ),
    (b"\x89PNG", b"\xff\xd8\xff", b"%PDF"): translatable(
        "This is a picture or a PDF. Only text and workbooks can be read"
    ),
}
_NO_ANSWERS = Answers()
_MANY_OBJECTS = 200_000


class Record(NamedTuple):
    """A file that has been opened. It can be read again and again, as the person's answers change."""

    sheets: list[Sheet]
    encoding: str = ""  # empty for a workbook
    may_be_garbled: bool = False  # It has text in an encoding other than Unicode.


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The garbage collector would walk millions of new objects again and again, and stall the window."""
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS:
            gc.freeze()  # They hold no cycles, so they are still freed.
        gc.enable()


def _question_of_encoding(problem: Unreadable) -> Question:
    """Add to a problem that the encoding may be its cause."""
    text = tr("{problem}. The file's encoding may be the cause", problem=problem)
    words = problem.words if isinstance(problem, Question) else []
    return Question(text, [Choice("encoding", name) for name in ENCODINGS], words)


def _sheets_of_text(text: str) -> list[Sheet]:
    text = _CODE_FENCE.sub("", text) if "```" in text else text
    if start := _START_OF_JSON.match(text):
        try:
            if sheets := json_sheets(text):
                return sheets
            raise NoResults(tr("This JSON holds no list of results or hands"))
        except NotJson:
            if start["sure"]:
                raise
    return [text_sheet(text)]


@_without_collecting()
def open_record(data: bytes, encoding: str = "") -> Record:
    """The content decides the format, and not the file's name."""
    check_size(len(data), MAX_RECORD_BYTES)
    for marks, advice in _OTHER_FILES.items():
        if data.startswith(marks):
            raise Unreadable(tr(advice))
    if data.startswith((ZIP_SIGNATURE, XLS_SIGNATURE)):
        return Record(workbook_sheets(data))
    try:
        encoding = encoding or detect_encoding(data)
        text = decode(data, encoding)
    except NotText as problem:
        raise _question_of_encoding(problem) from None
    is_unicode = encoding.lower().startswith("utf") or data.isascii()
    return Record(_sheets_of_text(text), encoding, not is_unicode)


def _read_with_dates_settled(sheets: list[Sheet], answers: Answers, progress: Progress) -> Reading:
    """Read the file under each order of day, month and year that fits all of its dates."""
    if answers.dates:
        return read_parts(sheets, answers, DateReader(answers.dates), progress)

    dates = DateReader(DAY_FIRST)
    reading = None
    try:
        reading = read_parts(sheets, answers, dates, progress)
    except Question:
        # The question may have come only from reading the dates in the wrong order.
        if DAY_FIRST in dates.fitting_orders or not dates.fitting_orders:
            raise
    orders = dates.fitting_orders
    if not orders:
        raise Question(tr("No one order of day, month and year fits all the dates"), choices_of("dates"))
    example = dates.date_that_differs(orders)

    lengths_of_shoes = set()
    for order in orders if example else orders[:1]:
        if order != DAY_FIRST:
            reading = None  # Two readings of a large file would not fit within the limit on memory.
            reading = read_parts(sheets, answers, DateReader(order), progress)
        assert reading is not None
        lengths_of_shoes.add(tuple(len(shoe.results) for shoe in reading.shoes))
    assert reading is not None
    if len(lengths_of_shoes) > 1:
        text = tr("The date {text} can be read in more than one way", text=quoted(example))
        raise Question(text, choices_of("dates", *orders))
    if example:
        _leave_out_the_dates(reading, example)
    return reading


def _leave_out_the_dates(reading: Reading, example: str) -> None:
    for shoe in reading.shoes:
        shoe.started_at = None
        shoe.times = []
    reading.dates_left_out = True
    text = tr(
        "The dates are left out until you say whether {text} has its day, its month or its year first",
        text=quoted(example),
    )
    reading.warn(text)


@_without_collecting()
def read_opened(record: Record, answers: Answers = _NO_ANSWERS, progress: Progress = unwatched) -> Reading:
    """Return the record's shoes. Raise a Question if it is unclear, or Unreadable if it cannot be used."""
    try:
        reading = _read_with_dates_settled(record.sheets, answers, progress)
    except (NoResults, Question) as problem:
        has_garbled_words = isinstance(problem, Question) and not "".join(problem.words).isascii()
        if record.may_be_garbled and (has_garbled_words or isinstance(problem, NoResults)):
            raise _question_of_encoding(problem) from None
        raise
    warn_of_oddities(reading)
    return reading


def read_record(data: bytes, answers: Answers = _NO_ANSWERS, progress: Progress = unwatched) -> Reading:
    return read_opened(open_record(data, answers.encoding), answers, progress)


def read_file(path: Path, answers: Answers = _NO_ANSWERS, progress: Progress = unwatched) -> Reading:
    # The bytes are not kept while the sheets are read.
    record = open_record(read_bytes(path, MAX_RECORD_BYTES), answers.encoding)
    return read_opened(record, answers, progress)
