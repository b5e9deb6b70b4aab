"""JSON values as the cells of a row."""

from typing import Any

from baccarat_gui.importer.limits import MAX_NAME_LENGTH
from baccarat_gui.importer.sheets import as_text

_NAMES_OF_A_RANK = ("rank", "value", "face")
_MOST_ITEMS_IN_A_CELL = 9
_LONGEST_PREFIX = 60  # characters of joined keys, after which nested objects are not opened


def _is_a_card(value: dict[str, Any]) -> bool:
    return "rank" in value or ("suit" in value and any(name in value for name in _NAMES_OF_A_RANK))


def json_cell(value: object) -> str:
    """Return a value as one cell. An object is taken to be a card, and a list to be a hand of cards."""
    if isinstance(value, dict):
        rank = next((value[name] for name in _NAMES_OF_A_RANK if name in value), "?")
        return as_text(rank) + as_text(value.get("suit"))
    if isinstance(value, list):
        items = value[:_MOST_ITEMS_IN_A_CELL]
        return " ".join("?" if isinstance(item, list) else json_cell(item) for item in items)
    return as_text(value)


def cells_by_key(value: object, prefix: str = "") -> dict[str, str]:
    """Return an object's fields as cells. A value that is not an object is taken to be the winner.

    Nested keys are joined, so {"player": {"total": 8}} gives {"player total": "8"}.
    """
    if not isinstance(value, dict):
        return {"winner": as_text(value)[:MAX_NAME_LENGTH]}
    cells: dict[str, str] = {}
    for key, inner in value.items():
        if isinstance(inner, dict) and not _is_a_card(inner) and len(prefix) < _LONGEST_PREFIX:
            cells |= cells_by_key(inner, f"{prefix}{key} ")
        else:
            cells[prefix + key] = json_cell(inner)
    return cells


def cells_of_an_object(keys: list[str], item: object) -> list[str]:
    """Return the row for an item in a list of objects, with a cell for each key."""
    cells = cells_by_key(item)
    return [cells.get(key, "") for key in keys]


def cells_of_a_list(item: object) -> list[str]:
    """Return the row for an item in a list of lists, or in a list of plain values."""
    if isinstance(item, list):
        return list(map(json_cell, item))
    return [json_cell(item) or "null"]
