"""Writing CSV files that a spreadsheet opens correctly and safely."""

import csv
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path

from baccarat_gui.files.writing import replacing

_STARTS_OF_A_FORMULA = ("=", "+", "-", "@", "＝")


def in_whole_units(cents: int) -> Decimal:
    """Return cents as whole units with exactly two decimal places, in any currency."""
    return Decimal(cents).scaleb(-2)


def _escape_formula(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula, which marks it as text."""
    if isinstance(cell, str) and cell.lstrip().startswith(_STARTS_OF_A_FORMULA):
        return f"'{cell}"
    return cell


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """Write a CSV file, whole or not at all. A failure raises `Unwritable`."""
    # The byte-order mark tells Excel that this is UTF-8.
    with replacing(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(_escape_formula, row) for row in rows)
