"""Rows of values that are already split: a worksheet, or JSON arrays."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence

from baccarat_gui.records.columns import Row, find_columns
from baccarat_gui.records.plain_text import Place, read_lines
from baccarat_gui.records.reading import Reading
from baccarat_gui.records.rows import folded, read_rows, sample_of


def as_text(value: object) -> str:
    if isinstance(value, str):
        return unicodedata.normalize("NFKC", value).strip()
    return "" if value is None else str(value).removesuffix(".0")


def read_cells(
    source: Callable[[], Iterable[Sequence[object]]], total: int, reading: Reading, place: Place
) -> None:
    def rows() -> Iterator[Row]:
        for number, values in enumerate(source(), 1):
            if any(values) and any(cells := [as_text(value) for value in values]):
                yield number, cells

    hands = folded(rows)
    if columns := find_columns(sample_of(hands), reading.column):
        read_rows(hands, total, columns, reading, place)
    else:
        read_lines(((number, " ".join(cells).strip()) for number, cells in rows()), total, reading, place)
