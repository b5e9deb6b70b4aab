"""A sheet: a text, a worksheet or a list in JSON, as numbered rows of text.

Every format becomes sheets, so the later steps of reading need not know what kind of file it was.
"""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, partial
from itertools import islice
from typing import TypeVar

from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.i18n import tr

# A row with this number is JSON's way of beginning a shoe. Its cells are the shoe's name and date.
NEW_SHOE = 0

_SAMPLE_ROWS = 600
_SAMPLE_COLUMNS = 300
_SAMPLE_SIZE = 300_000  # in cells, or in characters for lines
# Marks that take no room, and the halves of an emoji that JSON can hold alone.
_INVISIBLE = dict.fromkeys([*map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060"), *range(0xD800, 0xE000)])

NumberedRow = tuple[int, list[str]]  # a row's number, counted from 1, and its cells
NumberedLine = tuple[int, str]  # a line's number and its text
_Content = TypeVar("_Content", str, list[str])  # the text of a line, or the cells of a row


class Misquoted(UnreadableFile):
    """A text cannot be split into cells. That ends a sample quietly, because its lines may yet be read."""


class PartKind(Enum):
    """What a sheet is within its file, which decides whether it is read unless the person chooses it."""

    TEXT = auto()
    WORKSHEET = auto()
    HIDDEN_WORKSHEET = auto()
    LIST = auto()
    LIST_OF_BETS = auto()  # by its name
    DETAILS = auto()  # objects that are in no list and name no winner, such as settings
    SIDE_LIST = auto()  # beside another list whose name says that it holds the hands


def at_row(number: int) -> str:
    """Return how a message names a row of cells."""
    return tr("Row {number}", number=number)


def at_line(number: int) -> str:
    """Return how a message names a line of text."""
    return tr("Line {number}", number=number)


@dataclass(frozen=True, eq=False)
class Sheet:
    """One part of a file, which can be read as rows of cells or as lines of text.

    `rows` and `text` are functions that start afresh at each call, so that a large file is not held in memory
    twice. Blank rows are skipped, and show only as gaps in the numbers.
    """

    name: str
    kind: PartKind
    rows: Callable[[], Iterator[NumberedRow]]  # the rows that are not blank
    size: int  # about how many rows there are
    name_row: Callable[[int], str] = at_row  # how a message names a row
    text: Callable[[], Iterator[NumberedLine]] | None = None  # the lines as they were written
    keys: list[str] | None = None  # the columns' names, where the format gives them

    @cached_property
    def sample(self) -> list[NumberedRow]:
        """The first rows, from which the layout and the columns are worked out."""
        return [(number, cells[:_SAMPLE_COLUMNS]) for number, cells in take_sample(self.rows())]

    @property
    def is_unsplit(self) -> bool:
        """Whether this is a text in which no separator was found."""
        return bool(self.text) and all(len(cells) == 1 for _, cells in self.sample)

    def lines(self) -> Iterator[NumberedLine]:
        """Return the lines as they were written, or else each row's cells with spaces between them."""
        return self.text() if self.text else self._rows_as_lines()

    def _rows_as_lines(self) -> Iterator[NumberedLine]:
        for number, cells in self.rows():
            # A line feed keeps a new shoe's name apart from its date.
            separator = "\n" if number == NEW_SHOE else " "
            yield number, separator.join(cells)

    def head(self) -> "Sheet":
        """Return a sheet of only the first rows, which is enough to tell the layout."""
        text = partial(iter, take_sample(self.text())) if self.text else None
        return replace(self, rows=partial(iter, self.sample), text=text)


def take_sample(numbered: Iterator[tuple[int, _Content]]) -> list[tuple[int, _Content]]:
    """Return as many of the first rows or lines as make a sample."""
    sample = []
    size = 0
    with suppress(Misquoted):
        for number, content in islice(numbered, _SAMPLE_ROWS):
            sample.append((number, content))
            size += len(content)
            if size > _SAMPLE_SIZE:
                break
    return sample


def plain_forms(text: str) -> str:
    """Turn full-width letters and the like into ordinary ones, and drop invisible characters."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def as_text(value: object) -> str:
    """Return a value from a workbook or from JSON as the text of a cell. The number 7.0 becomes "7"."""
    if isinstance(value, str):
        return plain_forms(value).strip()
    return "" if value is None else str(value).removesuffix(".0")
