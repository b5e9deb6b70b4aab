"""A record's hands before they are divided into shoes, each with whatever was written beside and above it."""

import re
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import pairwise

from baccarat_gui.core.hands import Result
from baccarat_gui.importer.dates import NEVER_SAID, When, holds_a_date
from baccarat_gui.importer.limits import check_shoes
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.sheets import Line
from baccarat_gui.importer.words import SHOE_HEADING

COMMENT_MARKS = ("#", "//")

_PLACE_OR_DAY = re.compile(
    r"[\W_]{0,9}(?:(?:table|casino|visit|session|trip|day)\W{1,3}(?:\d+|[a-z])\b|(?:table|casino)\s?:"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|星期|第.{1,3}天)",
    re.IGNORECASE,
)
_TITLE_OF_A_FILE = re.compile("log|history|results|record", re.IGNORECASE)
_NUMBERS_OF_COLUMNS = re.compile(r"\b1\W+2\W+3\b")
_DECORATION = ' #=-*:[],;/\t"'
_MOST_NOTES_KEPT = 1000


class BreakKind(IntEnum):
    """What stands between two hands. A later kind is a stronger sign of a new shoe."""

    NOTE = auto()  # words that may be a heading, or only a remark
    BLANK = auto()
    UNCLEAR = auto()  # the hands' own numbers or dates leave it open
    RESTART = auto()  # the header is repeated, or a label that is written once for each shoe
    NEW_SHOE = auto()  # a heading or an end mark


@dataclass(slots=True)
class Break:
    kind: BreakKind
    title: str = ""  # of the shoe that begins here, if one does
    started_at: int | None = None  # of that shoe, if it has a date of its own
    heading_date: int | None = None  # the latest date in a heading above
    has_blank_line: bool = False
    notes: list[Line] = field(default_factory=list)  # lines that are neither hands nor known headings


@dataclass(slots=True)
class HandRow:
    row: int
    result: Result
    above: Break | None = None
    number: int | None = None  # the record's own number for the hand
    labels: tuple[str, ...] = ()  # its shoe, table, casino and so on
    when: When = NEVER_SAID
    bet: str = ""  # what the row says about a bet on the hand


def names_a_shoe(text: str) -> bool:
    """Return whether a heading is like "Shoe 2". "Shoe log" is the title of a file."""
    if not SHOE_HEADING.match(text) or _TITLE_OF_A_FILE.search(text):
        return False
    return not _NUMBERS_OF_COLUMNS.search(text)


def _without_digits(text: str) -> str:
    return re.sub(r"\d+", "", text)


class BreakFinder:
    """Is told of each row in turn, and works out what stands above each hand."""

    def __init__(self, reading: Reading, row_step: int) -> None:
        self._reading = reading
        self._row_step = row_step  # from one row to the next, which is 2 in a double-spaced file
        self._last_row: int | None = None
        self._coming: Break | None = None
        self._first_title = ""
        self._has_seen_a_hand = False
        self._heading_date: int | None = None
        self._shoes = 0

    def add(self, kind: BreakKind, title: str = "") -> Break:
        if self._coming is None:
            self._coming = Break(kind)
        self._coming.kind = max(self._coming.kind, kind)
        self._coming.has_blank_line |= kind is BreakKind.BLANK
        self._coming.title = title or self._coming.title
        return self._coming

    def pass_row(self, row: int) -> None:
        """Note a row that is not blank. Any rows that were missed before it are."""
        if self._last_row is not None and row > self._last_row + self._row_step:
            self.add(BreakKind.BLANK)
        self._last_row = row

    def begin_shoe(self, title: str, date: str) -> None:
        """Begin a shoe that has its own name and date, as in JSON."""
        coming = self.add(BreakKind.NEW_SHOE)
        coming.title = title
        coming.started_at = self._reading.dates.read(date or title, in_a_date_column=bool(date)).timestamp

    def add_words(self, row: int, text: str) -> None:
        """Note a row of words, which is either a heading or a remark."""
        title = text[:200].strip(_DECORATION)
        if holds_a_date(text):
            self._heading_date = self._reading.dates.read(text).timestamp
        if self._is_a_heading(text):
            is_named = self._coming is not None and names_a_shoe(self._coming.title)
            self.add(BreakKind.NEW_SHOE, "" if is_named and not names_a_shoe(text) else title)
        elif not self._has_seen_a_hand:
            self._first_title = self._first_title or text
            coming = self.add(BreakKind.NOTE)
            coming.title = coming.title or title
        elif not text.startswith(COMMENT_MARKS):
            notes = self.add(BreakKind.NOTE).notes
            if len(notes) < _MOST_NOTES_KEPT:
                notes.append((row, text[:200]))
            else:
                self._reading.leave_out(row, text)

    def _is_a_heading(self, text: str) -> bool:
        if names_a_shoe(text) or _PLACE_OR_DAY.match(text) or holds_a_date(text):
            return True
        if not (self._has_seen_a_hand and self._first_title):
            return False
        both_are_comments = text.startswith(COMMENT_MARKS) and self._first_title[0] == text[0]
        return both_are_comments or _without_digits(text) == _without_digits(self._first_title)

    def take(self) -> Break | None:
        """Return what stands above the hand that has just been found."""
        self._has_seen_a_hand = True
        found = self._coming
        self._coming = None
        if found:
            found.heading_date = self._heading_date
            self._shoes += found.kind is BreakKind.NEW_SHOE
            check_shoes(self._shoes)
        return found

    def finish(self) -> None:
        """List the remarks below the last hand."""
        for row, text in self._coming.notes if self._coming else ():
            self._reading.leave_out(row, text)


def row_step_of(row_numbers: list[int]) -> int:
    """Return how far apart rows usually are. A file may have a blank line after every row."""
    steps = sorted(after - before for before, after in pairwise(row_numbers) if after > before > 0)
    return steps[len(steps) // 4] if steps else 1
