"""A file, or one part of it, as numbered rows of text."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from typing import TypeVar

from baccarat_gui.i18n import tr
from baccarat_gui.records.decoding import Unreadable

NEW_SHOE = 0  # as a row's number: JSON's way of beginning a shoe. Its cells are a name and a date
_SAMPLE_ROWS, _SAMPLE_COLUMNS, _SAMPLE_SIZE = 600, 300, 300_000
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060"))

Row = tuple[int, list[str]]
Line = tuple[int, str]
T = TypeVar("T", str, list[str])


class Misquoted(Unreadable):
    """It ends a sample quietly, because the text may yet be read by its lines."""


def at_row(number: int) -> str:
    return tr("Row {number}", number=number)


def at_line(number: int) -> str:
    return tr("Line {number}", number=number)


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str
    rows: Callable[[], Iterator[Row]]  # those that are not blank, from the start at each call
    size: int  # about how many rows
    place: Callable[[int], str] = at_row
    text: Callable[[], Iterator[Line]] | None = None  # the lines as they were written
    keys: list[str] | None = None  # the columns' names, where the format gives them
    is_a_page: bool = False  # of a workbook, which a person would miss if it were passed over
    aside: bool = False  # beside another part whose name says that it holds the hands

    @cached_property
    def sample(self) -> list[Row]:
        return [(number, cells[:_SAMPLE_COLUMNS]) for number, cells in first_of(self.rows())]

    @property
    def is_unsplit(self) -> bool:
        return bool(self.text) and all(len(cells) == 1 for _, cells in self.sample)

    def lines(self) -> Iterator[Line]:
        return self.text() if self.text else ((number, " ".join(row)) for number, row in self.rows())

    def head(self) -> "Sheet":
        """Enough to try a layout on."""
        return replace(
            self, rows=partial(iter, self.sample), text=self.text and partial(iter, first_of(self.text()))
        )


def first_of(numbered: Iterator[tuple[int, T]]) -> list[tuple[int, T]]:
    found, size = [], 0
    with suppress(Misquoted):
        for each in islice(numbered, _SAMPLE_ROWS):
            found.append(each)
            if (size := size + len(each[1])) > _SAMPLE_SIZE:
                break
    return found


def plain_forms(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def as_text(value: object) -> str:
    if isinstance(value, str):
        return plain_forms(value).strip()
    return "" if value is None else str(value).removesuffix(".0")
