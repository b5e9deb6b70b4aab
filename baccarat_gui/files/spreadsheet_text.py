"""CSV that a spreadsheet opens as it was meant."""

import csv
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path

from baccarat_gui.files.writing import replacing


def dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def _defused(cell: object) -> object:
    """Text that a spreadsheet would run as a formula gets the apostrophe that marks it as text."""
    return (
        f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@", "＝")) else cell
    )


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    # The byte-order mark tells Excel that this is UTF-8.
    with replacing(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(_defused, row) for row in rows)
