"""JSON and JSON Lines: each list in it as a sheet. The same list in each of many shoes is one sheet."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice
from typing import Any, NamedTuple

from baccarat_gui.files.result_words import winner_in
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.importer.column_names import names_a_bet, names_a_plan, names_the_winner, role_of, words_of
from baccarat_gui.importer.formats.json_text import NotJson, check_list_length, parse_json, too_deep_error
from baccarat_gui.importer.limits import check_limit, check_shoes
from baccarat_gui.importer.parsing.cards import cards_in
from baccarat_gui.importer.parsing.lines import count_results
from baccarat_gui.importer.sheets import NEW_SHOE, NumberedRow, PartKind, Sheet, as_text, at_line
from baccarat_gui.importer.words import is_run_of_results

MAX_DEPTH = 32
MAX_LISTS = 1000

_NAME_OF_HANDS = re.compile(
    r"shoes|rounds|hands|results?|outcomes?|winners?|games|history|records|data|sequence|coups", re.IGNORECASE
)
_NAME_OF_OTHER_SHOES = re.compile(r"\b(?:shoes?|current|archived?|finished|past|previous|saved)\b")
_NAMES_OF_A_RANK = ("rank", "value", "face")
_LIST_ITEM = ""  # in a path, where an item of a list has no name
_SAMPLE = 300
_MOST_KEYS = 200
_MANY_KEYS = 50  # An object with more is a list under another form.


class _FoundList(NamedTuple):
    items: list[Any]
    heading: list[str]  # the name and date that stand beside it
    kind: PartKind


def names_a_list_of_hands(name: str) -> bool:
    return bool(_NAME_OF_HANDS.fullmatch(name.rpartition(".")[2]))


def _is_a_card(value: dict[str, Any]) -> bool:
    return "rank" in value or ("suit" in value and any(name in value for name in _NAMES_OF_A_RANK))


def _text_of(value: object) -> str:
    """Return a value as one cell. An object here is a card, and a list is a hand of cards."""
    if isinstance(value, dict):
        rank = next((value[name] for name in _NAMES_OF_A_RANK if name in value), "?")
        return as_text(rank) + as_text(value.get("suit"))
    if isinstance(value, list):
        return " ".join("?" if isinstance(each, list) else _text_of(each) for each in value[:9])
    return as_text(value)


def _fields(value: object, prefix: str = "") -> dict[str, str]:
    """Return an object's fields as text. Nested names are joined: {"player": {"cards"}} is "player cards"."""
    if not isinstance(value, dict):
        return {"winner": as_text(value)[:80]}
    fields: dict[str, str] = {}
    for key, each in value.items():
        if isinstance(each, dict) and not _is_a_card(each) and len(prefix) < 60:
            fields |= _fields(each, f"{prefix}{key} ")
        else:
            fields[prefix + key] = _text_of(each)
    return fields


def _is_a_hand(record: dict[str, Any]) -> bool:
    return any(
        isinstance(value, str) and names_the_winner(key) and winner_in(value) for key, value in record.items()
    )


def _is_a_hand_of_cards(value: object) -> bool:
    if not isinstance(value, list) or len(value) not in (2, 3):
        return False
    return all(not isinstance(card, list) and len(cards_in(_text_of(card)) or ()) == 1 for card in value)


def _holds_shoes(key: str, value: object) -> bool:
    """Return whether this field makes its object a shoe or a wrapper round shoes, and not a hand."""
    if isinstance(value, dict):
        return not _is_a_hand(value) and any(
            _holds_shoes(*each) for each in islice(value.items(), _MANY_KEYS)
        )
    if isinstance(value, list):
        if role_of(key) or names_a_bet(key):
            return False
        first = value[:9]
        are_results = all(isinstance(each, str) and winner_in(each) for each in first)
        are_hands = all(isinstance(each, dict) and _is_a_hand(each) for each in first)
        return names_a_list_of_hands(key) or (len(first) > 1 and (are_results or are_hands))
    if isinstance(value, str):
        return (names_a_list_of_hands(key) or len(value) > 3) and is_run_of_results(as_text(value[:99]))
    return False


def _is_a_wrapper(item: object) -> bool:
    """Return whether an item of a list holds lists of its own, and is not itself a hand or a row."""
    if isinstance(item, list):
        nested = [each for each in item[:9] if isinstance(each, list | dict)]
        is_two_hands = len(nested) == 2 and all(map(_is_a_hand_of_cards, nested))
        return bool(nested) and not is_two_hands
    return isinstance(item, dict) and _holds_shoes("", item)


def _is_mostly_wrappers(items: list[Any]) -> bool:
    first = items[:20]
    return 2 * sum(map(_is_a_wrapper, first)) >= len(first)


def _unquoted(value: object) -> object:
    """A browser's storage keeps JSON as a text inside JSON."""
    if isinstance(value, str) and value.startswith(('{"', '["', "[[", "[{")):
        with suppress(NotJson):
            values, _ = parse_json(value)
            return values[0] if len(values) == 1 else value
    return value


def _may_hold_hands(key: str, value: object) -> bool:
    if isinstance(value, str):
        return names_a_list_of_hands(key) or count_results(as_text(value[:99])) > 1
    return isinstance(value, list | dict)


def _name_and_date(record: dict[str, Any]) -> tuple[str, str]:
    simple = {key: value for key, value in record.items() if isinstance(value, str | int)}
    by_role = {role_of(key) or key.lower(): as_text(value) for key, value in simple.items()}
    names = (by_role.get(role) for role in ("name", "title", "shoe", "table", "id"))
    return next(filter(None, names), ""), by_role.get("started") or by_role.get("date", "")


def _kind_of_field(key: str, beside: list[str], kind_of_parent: PartKind) -> PartKind:
    if names_a_plan(key) or kind_of_parent is PartKind.LIST_OF_BETS:
        return PartKind.LIST_OF_BETS
    is_beside_a_list_of_hands = any(other != key and names_a_list_of_hands(other) for other in beside)
    return (
        PartKind.SIDE_LIST
        if is_beside_a_list_of_hands and not _NAME_OF_OTHER_SHOES.search(words_of(key))
        else kind_of_parent
    )


def _values_in_order(record: dict[str, Any]) -> list[Any]:
    """Keys that are numbers may have been sorted as text, with "10" before "2"."""
    if all(key.isdecimal() and len(key) < 19 for key in record):
        return [record[key] for key in sorted(record, key=int)]
    return list(record.values())


def _hands_from_columns(record: dict[str, Any]) -> list[dict[str, Any]]:
    """Turn a table that is kept by column, as in {"shoe": [1, 1], "winner": ["B", "P"]}, into its rows."""
    if not (1 < len(record) <= _MANY_KEYS and any(map(names_the_winner, record))):
        return []
    columns = [_values_in_order(value) if isinstance(value, dict) else value for value in record.values()]
    if not all(isinstance(column, list) and len(column) == len(columns[0]) > 1 for column in columns):
        return []
    has_another_column = any(role_of(key) or names_a_bet(key) for key in record)
    if not has_another_column or any(isinstance(column[0], dict | list) for column in columns):
        return []
    return [dict(zip(record, row, strict=True)) for row in zip(*columns, strict=True)]


class _ListFinder:
    """Walks through the JSON, and gathers its lists by the path of names that leads to each."""

    def __init__(self) -> None:
        self.lists: defaultdict[str, list[_FoundList]] = defaultdict(list)
        self._count = 0

    def visit(self, value: object, path: tuple[str, ...], heading: list[str], kind: PartKind) -> None:
        if len(path) >= MAX_DEPTH - 1:
            raise too_deep_error(MAX_DEPTH)
        if isinstance(value, dict):
            self._visit_object(value, path, heading, kind)
        elif isinstance(value, list) and _is_mostly_wrappers(value):
            for item in value:
                self.visit(item, (*path, _LIST_ITEM), heading or ["", ""], kind)
        elif isinstance(value, list | str):
            self._add_list(path, _FoundList(value if isinstance(value, list) else [value], heading, kind))

    def _add_list(self, path: tuple[str, ...], found: _FoundList) -> None:
        self._count += 1
        check_shoes(self._count)
        self.lists[re.sub(r"\d+", "#", as_text(".".join(filter(None, path))))].append(found)
        message = translatable("The JSON has more than the limit of {most} different lists")
        check_limit(len(self.lists), MAX_LISTS, message)

    def _visit_object(
        self, record: dict[str, Any], path: tuple[str, ...], heading: list[str], kind: PartKind
    ) -> None:
        values = {key: _unquoted(value) for key, value in record.items()}
        inner = {key: value for key, value in values.items() if _may_hold_hands(key, value)}
        is_one_of_a_list = path[-1:] == (
            _LIST_ITEM,
        )  # Among shoes, one with a single result is still a shoe.
        if isinstance(record.get("columns"), list) and isinstance(record.get("data"), list):
            self._add_list(path, _FoundList([record["columns"], *record["data"]], heading, kind))
        elif hands := _hands_from_columns(record):
            self._add_list(path, _FoundList(hands, heading, kind))
        elif len(record) > _MANY_KEYS or (record and all(map(str.isdecimal, record))):
            self.visit(_values_in_order(record), path, heading, kind)
        elif not inner or (_is_a_hand(record) and not is_one_of_a_list):
            is_a_detail = bool(path) and not is_one_of_a_list and not _is_a_hand(record)
            self._add_list(path, _FoundList([record], [], PartKind.DETAILS if is_a_detail else kind))
        else:
            name, date = _name_and_date(record)
            outer_name, outer_date = heading or ("", "")
            for key, value in inner.items():
                list_name = name or (outer_name if names_a_list_of_hands(key) else key)
                list_kind = _kind_of_field(key, list(inner), kind)
                self.visit(value, (*path, key), [as_text(list_name), date or outer_date], list_kind)


def _rows(
    lists: list[_FoundList], cells_of: Callable[[Any], list[str]], lines: list[int]
) -> Iterator[NumberedRow]:
    numbers = iter(lines) if lines else count(1)
    for items, heading, _ in lists:
        if heading:
            yield NEW_SHOE, heading
        for item, number in zip(items, numbers, strict=False):
            yield number, cells_of(item)


def _cells_of_a_list(item: object) -> list[str]:
    return list(map(_text_of, item)) if isinstance(item, list) else [_text_of(item) or "null"]


def _cells_of_an_object(keys: list[str], item: object) -> list[str]:
    fields = _fields(item)
    return [fields.get(key, "") for key in keys]


def _at_item(number: int) -> str:
    return tr("Item {number}", number=number)


def _one_of_each_shape(lists: list[_FoundList]) -> list[dict[str, Any]]:
    """Return an object for each different set of keys, so that a key which is seldom used is still read."""
    by_keys: dict[tuple[str, ...], dict[str, Any]] = {}
    for item in (item for each in lists for item in each.items):
        if isinstance(item, dict) and len(by_keys) < _SAMPLE:
            by_keys.setdefault(tuple(item), item)
    return list(by_keys.values())


def _make_sheet(name: str, lists: list[_FoundList], lines: list[int]) -> Sheet:
    size = sum(len(each.items) for each in lists)
    check_list_length(size)
    # The sample is spread out as well, because the hands may begin only after many other records.
    items = lists[0].items
    sample = (
        items[:_SAMPLE] + items[:: len(items) // _SAMPLE + 1] + [each.items[0] for each in lists[:_SAMPLE]]
    )
    objects = [each for each in sample if isinstance(each, dict)]
    keys = None
    cells_of: Callable[[object], list[str]] = _cells_of_a_list
    if 2 * len(objects) >= len(sample):
        objects += _one_of_each_shape(lists)
        keys = list(dict.fromkeys(key for each in objects for key in _fields(each)))[:_MOST_KEYS]
        cells_of = partial(_cells_of_an_object, keys)
    kinds = {each.kind for each in lists}
    kind = kinds.pop() if len(kinds) == 1 else PartKind.LIST
    return Sheet(
        name,
        kind,
        partial(_rows, lists, cells_of, lines),
        size,
        at_line if lines else _at_item,
        keys=keys and list(map(as_text, keys)),
    )


def json_sheets(text: str) -> list[Sheet]:
    finder = _ListFinder()
    try:
        values, lines = parse_json(text)
        finder.visit(values[0] if len(values) == 1 else values, (), [], PartKind.LIST)
    except RecursionError:
        raise too_deep_error(MAX_DEPTH) from None
    return [
        _make_sheet(name, lists, lines if lists[0].items is values else [])
        for name, lists in finder.lists.items()
    ]
