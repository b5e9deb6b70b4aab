"""Text that may be a table: finding its separator, and reading it as rows or as lines."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from baccarat_gui.i18n import tr
from baccarat_gui.records.columns import (
    SAMPLE_ROWS,
    Columns,
    Row,
    find_columns,
    is_shoe_heading,
    names_known_columns,
)
from baccarat_gui.records.decoding import Unreadable
from baccarat_gui.records.plain_text import read_lines
from baccarat_gui.records.reading import Reading
from baccarat_gui.records.rows import folded, read_rows, sample_of
from baccarat_gui.records.vocabulary import names_the_winner, winner_in

_SURE_SEPARATORS = "\t;|,"
_SEPARATORS = _SURE_SEPARATORS + "、:~^ "
_SAMPLE_CHARACTERS = 300_000
_MOST_COLUMNS = 300
_FILLED_LINE = re.compile(r"\S[^\n]*")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank."""
    number, position = 1, 0
    for line in _FILLED_LINE.finditer(text):
        number += text.count("\n", position, line.start())
        position = line.start()
        yield number, line[0].rstrip()


def _swallows_rows(cells: list[str], separator: str) -> bool:
    """Whether a quotation mark left open has taken the following hands into one cell."""
    lines = (line.split(separator) for cell in cells for line in cell.split("\n")[1:])
    return any(len(pieces) > 1 and any(map(winner_in, pieces)) for pieces in lines)


def _rows(text: str, separator: str) -> Iterator[Row]:
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")
    number = line = 0
    try:
        for cells in rows:
            if rows.line_num > line + 1 and _swallows_rows(cells, separator):
                raise csv.Error
            number, line = number + 1, rows.line_num
            if cells and any(cells := [cell.strip() for cell in cells[:_MOST_COLUMNS]]):
                yield number, cells
    except csv.Error:
        raise Unreadable(
            tr("Row {number}: a quotation mark is out of place, or a cell is too long", number=number + 1)
        ) from None


def _sample(text: str, separator: str) -> list[Row]:
    rows: list[Row] = []
    with suppress(csv.Error):
        rows.extend(
            islice(
                enumerate(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)),
                SAMPLE_ROWS,
            )
        )
    return rows


def _fit(text: str, separator: str) -> tuple[bool, int, int]:
    """How well a separator gives the first rows a result in a cell of its own."""
    widths = [
        len(cells) for _, cells in _sample(text, separator) if len(cells) > 1 and any(map(winner_in, cells))
    ]
    return bool(widths) and separator in _SURE_SEPARATORS, len(widths), -len(set(widths))


def read_text(text: str, reading: Reading) -> None:
    if hint := re.match(r"\"?sep=(.)\"?(?=\n)", text, re.IGNORECASE):
        text = text[hint.end() :]
    start = text[: text.find("\n", _SAMPLE_CHARACTERS) % (len(text) + 1)][: 2 * _SAMPLE_CHARACTERS]
    separator = hint[1] if hint else max(_SEPARATORS, key=partial(_fit, start))
    total = text.count("\n") + 1
    if not _fit(start, separator)[1] and not any(
        len(cells) == 1 and names_the_winner(cells[0]) for _, cells in _sample(start, separator)[:9]
    ):
        return read_lines(numbered_lines(text), total, reading)
    rows = (
        folded(partial(_rows, text, separator))
        if separator in _SURE_SEPARATORS
        else partial(_rows, text, separator)
    )
    if columns := _columns(sample_of(rows), separator, reading.column):
        return read_rows(rows, total, columns, reading)
    return read_lines(numbered_lines(text), total, reading)


def _columns(sample: list[Row], separator: str, chosen: str | None) -> Columns | None:
    if separator in _SURE_SEPARATORS or chosen:
        return find_columns(sample, chosen)
    # Titles and labels have spaces and colons too, so those make a table only evenly, under a real header.
    widths = {len(cells) for _, cells in sample if any(map(winner_in, cells))}
    if len(widths) != 1 or any(is_shoe_heading(cells) for _, cells in sample):
        return None
    columns = find_columns(sample, chosen)
    even = columns and columns.header and {len(columns.header[1])} == widths
    return columns if columns and even and names_known_columns(columns) else None
