"""A record's hands before they are divided into shoes, each with whatever was written beside and above it.

A table or a text is read into a flat list of `HandRow`s. Anything between two hands, such as a blank line or
the heading "Shoe 2", becomes a `Break` on the hand below.
"""

import re
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import pairwise

from baccarat_gui.core.hands import Result
from baccarat_gui.importer.column_names import names_a_plan
from baccarat_gui.importer.dates import NO_DATE, WrittenTime, holds_a_date, is_about_making_the_file
from baccarat_gui.importer.limits import MAX_EXCERPT_LENGTH, check_shoes
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.sheets import NumberedLine
from baccarat_gui.importer.words import names_a_shoe

COMMENT_MARKS = ("#", "//")

_PLACE_OR_DAY = re.compile(
    r"[\W_]{0,9}(?:(?:table|casino|visit|session|trip|day)\W{1,3}(?:\d+|[a-z])\b|(?:table|casino)\s?:"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|星期|第.{1,3}天)",
    re.IGNORECASE,
)
_DECORATION = ' #=-*:[],;/\t"'
_MOST_TITLES = 10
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
    """Everything that stands between one hand and the next. The strongest sign there gives its kind."""

    kind: BreakKind
    title: str = ""  # of the shoe that begins here, if one does
    started_at: int | None = None  # of that shoe, if it has a date of its own
    heading_date: int | None = None  # the latest date in a heading above
    has_blank_line: bool = False
    notes: list[NumberedLine] = field(default_factory=list)  # lines that are neither hands nor known headings


@dataclass(slots=True)
class HandRow:
    """One hand, with the number of the row that it was found in. Several hands may share a row."""

    row: int
    result: Result
    above: Break | None = None
    number: int | None = None  # the record's own number for the hand
    labels: tuple[str, ...] = ()  # its shoe, table, casino and so on
    when: WrittenTime = NO_DATE
    bet: str = ""  # what the row says about a bet on the hand


def _without_digits(text: str) -> str:
    return re.sub(r"\d+", "", text)


class BreakFinder:
    """Works out what stands above each hand.

    Call `pass_row` for every row, `add` or `add_words` for a row that is no hand, `take_break` for each hand,
    and `finish` at the end.
    """

    def __init__(self, reading: Reading, row_step: int) -> None:
        self._reading = reading
        self._row_step = row_step  # from one row to the next, which is 2 in a double-spaced file
        self._last_row: int | None = None
        self._pending: Break | None = None  # what has been seen since the last hand
        self._titles: list[str] = []  # the lines above the first hand, without their digits
        self._has_seen_a_hand = False
        self._heading_date: int | None = None
        self._shoe_count = 0
        self._breaks_found: list[Break] = []

    def add(self, kind: BreakKind, title: str = "") -> Break:
        """Note a sign above the next hand, and return the break that gathers all such signs."""
        if self._pending is None:
            self._pending = Break(kind)
        self._pending.kind = max(self._pending.kind, kind)
        if kind is BreakKind.BLANK:
            self._pending.has_blank_line = True
        self._pending.title = title or self._pending.title
        return self._pending

    def pass_row(self, row: int) -> None:
        """Record this row's number. A gap since the last row means a blank line."""
        if self._last_row is not None and row > self._last_row + self._row_step:
            self.add(BreakKind.BLANK)
        self._last_row = row

    def begin_shoe(self, title: str, date: str) -> None:
        """Begin a shoe that has its own name and date, as in JSON."""
        pending = self.add(BreakKind.NEW_SHOE)
        pending.title = title
        pending.started_at = self._reading.dates.read(date or title, in_a_date_column=bool(date)).timestamp

    def add_words(self, row: int, text: str) -> None:
        """Note a row of words, which is either a heading or a remark."""
        excerpt = text[:MAX_EXCERPT_LENGTH]
        title = excerpt.strip(_DECORATION)
        if holds_a_date(text) and not is_about_making_the_file(text):
            self._heading_date = self._reading.dates.read(text).timestamp
        if self._is_a_heading(text):
            is_named = self._pending is not None and names_a_shoe(self._pending.title)
            if is_named and not names_a_shoe(text):
                title = ""  # "Shoe 2" stays the title when a date or a table is written below it.
            self.add(BreakKind.NEW_SHOE, title)
        elif not self._has_seen_a_hand:
            self._titles = [*self._titles[-_MOST_TITLES:], _without_digits(excerpt)]
            pending = self.add(BreakKind.NOTE)
            pending.title = pending.title or title
        elif not text.startswith(COMMENT_MARKS):
            notes = self.add(BreakKind.NOTE).notes
            if len(notes) < _MOST_NOTES_KEPT:
                notes.append((row, excerpt))
            else:
                self._reading.leave_out(row, text)

    def _is_a_heading(self, text: str) -> bool:
        """Return whether words name a shoe, a place or a day, or are like a title above the first hand."""
        if names_a_shoe(text) or _PLACE_OR_DAY.match(text) or holds_a_date(text):
            return True
        if not self._has_seen_a_hand or names_a_plan(text):
            return False
        if text.startswith(COMMENT_MARKS):
            return any(title.startswith(text[0]) for title in self._titles)
        return _without_digits(text[:MAX_EXCERPT_LENGTH]) in self._titles

    def take_break(self) -> Break | None:
        """Return what stands above the hand that has just been found."""
        if not self._has_seen_a_hand:
            self.add(BreakKind.NOTE)
            self._has_seen_a_hand = True
        found = self._pending
        self._pending = None
        if found:
            found.heading_date = self._heading_date
            self._breaks_found.append(found)
            if found.kind is BreakKind.NEW_SHOE:
                self._shoe_count += 1
            check_shoes(self._shoe_count)
        return found

    def finish(self) -> None:
        """Warn of notes below the last hand. A date there may show that every date stands below its shoe."""
        if self._pending is None:
            return
        for row, text in self._pending.notes:
            self._reading.leave_out(row, text)
        has_a_date_below = holds_a_date(self._pending.title) and self._heading_date is not None
        if has_a_date_below and self._breaks_found and self._breaks_found[0].heading_date is None:
            self._give_dates_to_the_shoes_above()

    def _give_dates_to_the_shoes_above(self) -> None:
        """Move each heading's date to the shoe above it, for a record that writes dates below their shoes."""
        date_below = self._heading_date
        for found in reversed(self._breaks_found):
            date_above = found.heading_date
            found.heading_date = date_below
            if found.kind is BreakKind.NEW_SHOE:
                date_below = date_above
            if holds_a_date(found.title):
                found.title = ""


def row_step_of(row_numbers: list[int]) -> int:
    """Return how far apart rows usually are. A file may have a blank line after every row."""
    steps = sorted(after - before for before, after in pairwise(row_numbers) if after > before > 0)
    # The step a quarter of the way up ignores the wider gaps that blank lines between shoes make.
    return steps[len(steps) // 4] if steps else 1
