"""Reading a person's record of shoes: first its sheets, and then those that hold hands."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from baccarat_gui.i18n import tr, translatable
from baccarat_gui.progress import Progress, unwatched
from baccarat_gui.records.decoding import Unreadable, check_size, decode, read_bytes
from baccarat_gui.records.json_lists import HOLDS_HANDS, NotJson, json_sheets
from baccarat_gui.records.judging import TELLING_HANDS
from baccarat_gui.records.layouts import read_sheet
from baccarat_gui.records.reading import (
    EMPTY,
    MAX_RECORD_BYTES,
    Answers,
    NoResults,
    Question,
    Reading,
    check_hands,
    check_shoes,
    quoted,
)
from baccarat_gui.records.sheets import Sheet
from baccarat_gui.records.text_files import text_sheet
from baccarat_gui.records.workbook import COMPOUND, ZIP, workbook_sheets

_JSON_START = re.compile(r"(?:\s++|(?:#|//)[^\n]*+)*+(\{|\[\s*+[\[{\"\]]|\[)")
_OTHER_FILES = {
    (b"SQLite format 3",): translatable(
        "This is a database. Export its hands as CSV from the program that made it"
    ),
    (b"\x89PNG", b"\xff\xd8\xff", b"%PDF"): translatable(
        "This is a picture or a PDF. Only text and workbooks can be read"
    ),
}
_NO_ANSWERS, _MANY_OBJECTS = Answers(), 200_000


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The collector would walk millions of new objects again and again, and stall the window."""
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS:
            gc.freeze()  # they hold no cycles, so they are still freed
        gc.enable()


@_without_collecting()
def sheets_of(data: bytes) -> list[Sheet]:
    """The content decides the format, not the file's name."""
    check_size(len(data), MAX_RECORD_BYTES)
    for marks, advice in _OTHER_FILES.items():
        if data.startswith(marks):
            raise Unreadable(tr(advice))
    if data.startswith((ZIP, COMPOUND)):
        return workbook_sheets(data)
    text = decode(data)
    text = re.sub(r"(?m)^```\w*$", "", text) if "```" in text else text
    if start := _JSON_START.match(text):
        try:
            if sheets := json_sheets(text):
                return sheets
            raise NoResults(tr("This JSON holds no list of results or hands"))
        except NotJson:
            # A bare bracket may open "[B, P, T]" or "[Shoe 1]" instead.
            if start[1] != "[":
                raise
    return [text_sheet(text)]


def _worth_keeping(found: dict[str, Reading]) -> dict[str, Reading]:
    """Not the same hands over again, nor a list of the three labels beside a longer one."""
    kept: dict[str, str] = {}
    most = max(reading.hands for reading in found.values())
    for name, reading in sorted(found.items(), key=lambda each: -each[1].with_cards):
        letters = "".join(shoe.letters for shoe in reading.shoes)
        if not (len(set(letters)) == len(letters) and most >= TELLING_HANDS):
            kept.setdefault(letters if len(letters) >= TELLING_HANDS else name, name)
    return {name: reading for name, reading in found.items() if name in kept.values()}


def _which_part(problem: str, names: list[str], **values: str) -> Question:
    return Question(tr(problem, names=quoted(*names), **values), "part", names)


def _read_each(
    sheets: list[Sheet], answers: Answers, progress: Progress
) -> tuple[dict[str, Reading], dict[str, Unreadable]]:
    found, failed = dict[str, Reading](), dict[str, Unreadable]()
    for sheet in sheets:
        try:
            found[sheet.name] = read_sheet(sheet, answers, progress)
        except Question as question:
            question.part = sheet.name
            failed = {sheet.name: question, **failed}  # first, because it can be answered
        except NoResults as reason:
            failed[sheet.name] = reason
        check_hands(sum(each.hands for each in found.values()))
        check_shoes(sum(len(each.shoes) for each in found.values()))
    return found, failed


def _wanted(sheets: list[Sheet], part: str) -> list[Sheet]:
    if not part:
        return [each for each in sheets if not each.aside] or sheets
    if named := [each for each in sheets if each.name == part]:
        return named
    if not any(each.name for each in sheets):
        raise Unreadable(tr("This record has no sheets or lists to choose among"))
    problem = translatable("There is no sheet or list called {name}. There are {names}")
    raise _which_part(problem, [each.name for each in sheets], name=quoted(part))


@_without_collecting()
def read_sheets(
    sheets: list[Sheet], answers: Answers = _NO_ANSWERS, progress: Progress = unwatched
) -> Reading:
    found, failed = _read_each(wanted := _wanted(sheets, answers.part), answers, progress)
    if not found:
        raise next(iter(failed.values()), NoResults(tr(EMPTY)))
    found = _worth_keeping(found)
    last_names = {name.rpartition(".")[2] for name in found}
    if not answers.part and (len([*filter(HOLDS_HANDS.fullmatch, last_names)]) > 1 or wanted[0].aside):
        raise _which_part(translatable("It is not clear which list holds the hands: {names}"), list(found))
    reading, *others = found.values()
    for other in others:
        reading.extend(other)
    for name, reason in failed.items():
        if isinstance(reason, Question) or wanted[0].is_a_page:
            reading.warn(quoted(name), tr("left out: {reason}", reason=reason))
    return reading


def read_record(data: bytes, answers: Answers = _NO_ANSWERS, progress: Progress = unwatched) -> Reading:
    return read_sheets(sheets_of(data), answers, progress)


def open_file(path: Path) -> list[Sheet]:
    return sheets_of(read_bytes(path, MAX_RECORD_BYTES))


def read_file(path: Path, answers: Answers = _NO_ANSWERS, progress: Progress = unwatched) -> Reading:
    return read_sheets(open_file(path), answers, progress)
