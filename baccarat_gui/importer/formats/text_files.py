"""A text as a sheet: its lines as they were written, and as cells by the separator that fits best."""

import csv
import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from baccarat_gui.files.result_words import winner_in
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.importer.column_names import names_a_column
from baccarat_gui.importer.limits import check_limit
from baccarat_gui.importer.parsing.lines import count_results
from baccarat_gui.importer.sheets import (
    Misquoted,
    NumberedLine,
    NumberedRow,
    PartKind,
    Sheet,
    plain_forms,
    take_sample,
)

MAX_LINES = 3_000_000
MAX_LINE_LENGTH = 4_000_000

_CHUNK_LENGTH = 300_000  # characters that are split into lines at a time
_TRIAL_LENGTH = 60_000  # characters on which each separator is tried
_HEADER_WITHIN = 9  # rows
_SURE_SEPARATORS = "\t;|,"
_LOOSE_SEPARATORS = "、:~^ "  # These are also common in ordinary text.


def _chunks(text: str) -> Iterator[list[str]]:
    """Yield the lines in batches, which takes little memory and lets the window's thread run in between."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK_LENGTH)
        if end == -1:
            end = len(text)
        last_line_starts = text.rfind("\n", start, end) + 1
        message = translatable("A line is longer than the limit of {most} characters")
        check_limit(end - max(start, last_line_starts), MAX_LINE_LENGTH, message)
        yield plain_forms(text[start:end]).split("\n")
        start = end + 1


def _lines(text: str) -> Iterator[NumberedLine]:
    """Return the lines that are not blank, with their numbers."""
    lines = (line for chunk in _chunks(text) for line in chunk)
    # A spreadsheet saves a blank row as its separators.
    return ((number, line.rstrip()) for number, line in enumerate(lines, 1) if line.strip(" \t,;"))


def _swallows_rows(cells: list[str], separator: str) -> bool:
    """Whether a quotation mark left open has taken the following hands into one cell."""
    lines = (line.split(separator) for cell in cells for line in cell.split("\n")[1:])
    return any(len(pieces) > 1 and any(map(winner_in, pieces)) for pieces in lines)


def _rows(text: str, separator: str) -> Iterator[NumberedRow]:
    """Yield the rows that are not blank, split into cells by the rules of CSV."""
    lines = (line + "\n" for chunk in _chunks(text) for line in chunk)
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t")
    rows_read = 0
    lines_read = 0  # A cell in quotation marks may run over several lines.
    try:
        for cells in rows:
            if any(cells):
                cells = list(map(str.strip, cells))
                if any(cells):
                    yield rows_read + 1, cells
            spans_several_lines = rows.line_num > lines_read + 1
            if spans_several_lines and _swallows_rows(cells, separator):
                raise csv.Error
            rows_read += 1
            lines_read = rows.line_num
    except csv.Error:
        problem = tr(
            "Row {number}: a quotation mark is out of place, or a cell is too long", number=rows_read + 1
        )
        raise Misquoted(problem) from None


def _is_a_header(cells: list[str]) -> bool:
    """Return whether a row has known names of columns, and no numbers or results."""
    is_data = any(cell[:1].isdecimal() for cell in cells) or count_results(" ".join(cells))
    names_needed = 2 if len(cells) == 2 else 1  # Two words may be a title, such as "Shoe log".
    return sum(map(names_a_column, cells)) >= names_needed and not is_data


class _SeparatorFit(NamedTuple):
    """How well a separator splits the first rows. Each field matters more than the next."""

    is_usable: bool = False
    finds_results_or_names: bool = False
    is_sure: bool = False
    rows_with_a_result: int = 0
    evenness: int = 0  # minus the number of different widths among the rows with a result
    rows_split: int = 0


def _fit_of_separator(start: str, separator: str) -> _SeparatorFit:
    """Split the start of a text with one separator, and return how well that works."""
    split = [cells for _, cells in take_sample(_rows(start, separator)) if len(cells) > 1]
    widths = [len(cells) for cells in split if any(map(winner_in, cells))]
    header_widths = {len(cells) for cells in split[:_HEADER_WITHIN] if _is_a_header(cells)}
    is_sure = separator in _SURE_SEPARATORS
    # Titles and labels have spaces and colons too, so those make a table only evenly, under a real header.
    if not is_sure and not (len(set(widths)) == 1 and header_widths >= set(widths)):
        return _SeparatorFit()
    return _SeparatorFit(
        is_usable=True,
        finds_results_or_names=bool(widths or header_widths),
        is_sure=is_sure,
        rows_with_a_result=len(widths),
        evenness=-len(set(widths)),
        rows_split=len(split),
    )


def text_sheet(text: str) -> Sheet:
    """Return a text as a sheet.

    A first line such as "sep=;", which Excel understands, names the separator.
    """
    if excel_hint := re.match(r"\"?sep=(.)\"?(?=\n)", text, re.IGNORECASE):
        text = text[excel_hint.end() :]
    size = text.count("\n") + 1
    check_limit(size, MAX_LINES, translatable("The file has more than the limit of {most} lines"))
    separators = excel_hint[1] if excel_hint else _SURE_SEPARATORS + _LOOSE_SEPARATORS
    separator = max(separators, key=partial(_fit_of_separator, text[:_TRIAL_LENGTH]))
    return Sheet("", PartKind.TEXT, partial(_rows, text, separator), size, text=partial(_lines, text))
