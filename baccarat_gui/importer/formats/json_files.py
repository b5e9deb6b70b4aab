"""JSON and JSON Lines as sheets. The lists that share a name make one sheet, and each item is a row."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from baccarat_gui.i18n import tr
from baccarat_gui.importer.formats.json_cells import cells_by_key, cells_of_a_list, cells_of_an_object
from baccarat_gui.importer.formats.json_lists import MAX_DEPTH, FoundList, find_lists
from baccarat_gui.importer.formats.json_text import check_list_length, parse_json, too_deep_error
from baccarat_gui.importer.sheets import NEW_SHOE, NumberedRow, PartKind, Sheet, as_text, at_line

_SAMPLE_SIZE = 300  # items
_MOST_KEYS = 200


def _rows(
    lists: list[FoundList], cells_of: Callable[[Any], list[str]], line_numbers: list[int]
) -> Iterator[NumberedRow]:
    """Yield a row for each item, numbered by its line if the lines are known, or else counted from 1."""
    numbers = iter(line_numbers) if line_numbers else count(1)
    for found in lists:
        if found.heading:
            yield NEW_SHOE, found.heading
        for item, number in zip(found.items, numbers, strict=False):
            yield number, cells_of(item)


def _at_item(number: int) -> str:
    return tr("Item {number}", number=number)


def _sample_of(lists: list[FoundList]) -> list[Any]:
    """Return the first items and a spread of later ones, since the hands may follow many other items."""
    items = lists[0].items
    spread = items[:: len(items) // _SAMPLE_SIZE + 1]
    first_of_each_list = [found.items[0] for found in lists[:_SAMPLE_SIZE]]
    return items[:_SAMPLE_SIZE] + spread + first_of_each_list


def _one_of_each_shape(lists: list[FoundList]) -> list[dict[str, Any]]:
    """Return an object for each different set of keys, so that a key which is seldom used is still read."""
    by_keys: dict[tuple[str, ...], dict[str, Any]] = {}
    for found in lists:
        for item in found.items:
            if isinstance(item, dict) and len(by_keys) < _SAMPLE_SIZE:
                by_keys.setdefault(tuple(item), item)
    return list(by_keys.values())


def _keys_of(lists: list[FoundList]) -> list[str] | None:
    """Return the keys that become the columns, or None if most of the items are not objects."""
    sample = _sample_of(lists)
    objects = [item for item in sample if isinstance(item, dict)]
    if 2 * len(objects) < len(sample):
        return None
    cells: dict[str, str] = {}
    for item in objects + _one_of_each_shape(lists):
        cells |= cells_by_key(item)
    return list(cells)[:_MOST_KEYS]


def _make_sheet(name: str, lists: list[FoundList], line_numbers: list[int]) -> Sheet:
    """Return one sheet for all the lists that have this name."""
    size = sum(len(found.items) for found in lists)
    check_list_length(size)
    keys = _keys_of(lists)
    column_names = None
    cells_of: Callable[[object], list[str]] = cells_of_a_list
    if keys is not None:
        column_names = list(map(as_text, keys))
        cells_of = partial(cells_of_an_object, keys)
    kinds = {found.kind for found in lists}
    return Sheet(
        name=name,
        kind=kinds.pop() if len(kinds) == 1 else PartKind.LIST,
        rows=partial(_rows, lists, cells_of, line_numbers),
        size=size,
        name_row=at_line if line_numbers else _at_item,
        keys=column_names,
    )


def json_sheets(text: str) -> list[Sheet]:
    """Return a sheet for each name under which the JSON has lists. Raise NotJson if it is not valid."""
    try:
        values, line_numbers = parse_json(text)
        lists_by_name = find_lists(values[0] if len(values) == 1 else values)
    except RecursionError:
        raise too_deep_error(MAX_DEPTH) from None
    sheets = []
    for name, lists in lists_by_name.items():
        is_json_lines = lists[0].items is values
        sheets.append(_make_sheet(name, lists, line_numbers if is_json_lines else []))
    return sheets
