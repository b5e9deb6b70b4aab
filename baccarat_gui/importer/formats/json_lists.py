"""Finding the lists in JSON that may hold hands.

A list is named by the keys that lead to it. These two lists are both "shoes.hands", so they become one sheet
with two shoes:

    {"shoes": [{"name": "A", "hands": ["B", "P"]}, {"name": "B", "hands": ["T", "B"]}]}
"""

import re
from collections import defaultdict
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.result_words import winner_in
from baccarat_gui.i18n import translatable
from baccarat_gui.importer.column_names import names_a_bet, names_a_plan, names_the_winner, role_of, words_of
from baccarat_gui.importer.formats.json_cells import json_cell
from baccarat_gui.importer.formats.json_text import NotJson, parse_json, too_deep_error
from baccarat_gui.importer.limits import check_limit, check_shoes
from baccarat_gui.importer.parsing.cards import cards_in
from baccarat_gui.importer.parsing.lines import count_results
from baccarat_gui.importer.sheets import PartKind, as_text
from baccarat_gui.importer.words import is_run_of_results

MAX_DEPTH = 32
MAX_LISTS = 1000

_NAME_OF_HANDS = re.compile(
    r"shoes|rounds|hands|results?|outcomes?|winners?|games|history|records|data|sequence|coups", re.IGNORECASE
)
_NAME_OF_OTHER_SHOES = re.compile(r"\b(?:shoes?|current|archived?|finished|past|previous|saved)\b")
_LIST_ITEM = ""  # in a path, where an item of a list has no name
_MANY_KEYS = 50  # An object with more keys is really a list, whose items happen to have names.
_NO_HEADING = ("", "")
# What a long list or text holds is judged by its beginning.
_ITEMS_TO_JUDGE_A_LIST = 9
_ITEMS_TO_JUDGE_WRAPPERS = 20
_CHARACTERS_TO_JUDGE_A_TEXT = 99
_MOST_DIGITS_IN_AN_INDEX = 18


class FoundList(NamedTuple):
    """One list in the JSON, and what the objects round it say about it."""

    items: list[Any]
    heading: list[str]  # the name and the date of the shoe that the list begins, or empty if it begins none
    kind: PartKind


def names_a_list_of_hands(name: str) -> bool:
    """Return whether the last key in a list's name is like "hands", "results" or "shoes"."""
    return bool(_NAME_OF_HANDS.fullmatch(name.rpartition(".")[2]))


def _is_a_hand(record: dict[str, Any]) -> bool:
    """Return whether an object names one winner, as {"winner": "B"} does."""
    return any(
        isinstance(value, str) and names_the_winner(key) and winner_in(value) for key, value in record.items()
    )


def _is_a_hand_of_cards(value: object) -> bool:
    """Return whether a value is a list of two or three cards, such as ["KH", "4S"]."""
    if not isinstance(value, list) or len(value) not in (2, 3):
        return False
    return all(not isinstance(card, list) and len(cards_in(json_cell(card)) or ()) == 1 for card in value)


def _holds_shoes(key: str, value: object) -> bool:
    """Return whether this field makes its object a shoe or a wrapper round shoes, and not a hand."""
    if isinstance(value, dict):
        if _is_a_hand(value):
            return False
        fields = islice(value.items(), _MANY_KEYS)
        return any(_holds_shoes(inner_key, inner_value) for inner_key, inner_value in fields)
    if isinstance(value, list):
        if role_of(key) or names_a_bet(key):
            return False
        first_items = value[:_ITEMS_TO_JUDGE_A_LIST]
        are_results = all(isinstance(item, str) and winner_in(item) for item in first_items)
        are_hands = all(isinstance(item, dict) and _is_a_hand(item) for item in first_items)
        return names_a_list_of_hands(key) or (len(first_items) > 1 and (are_results or are_hands))
    if isinstance(value, str):
        may_be_a_shoe = names_a_list_of_hands(key) or len(value) > len(Side)
        return may_be_a_shoe and is_run_of_results(as_text(value[:_CHARACTERS_TO_JUDGE_A_TEXT]))
    return False


def _is_a_wrapper(item: object) -> bool:
    """Return whether an item of a list holds lists of its own, and is not itself a hand or a row."""
    if isinstance(item, list):
        nested = [inner for inner in item[:_ITEMS_TO_JUDGE_A_LIST] if isinstance(inner, list | dict)]
        is_two_hands = len(nested) == 2 and all(map(_is_a_hand_of_cards, nested))
        return bool(nested) and not is_two_hands
    return isinstance(item, dict) and _holds_shoes("", item)


def _is_mostly_wrappers(items: list[Any]) -> bool:
    first = items[:_ITEMS_TO_JUDGE_WRAPPERS]
    return 2 * sum(map(_is_a_wrapper, first)) >= len(first)


def _unquoted(value: object) -> object:
    """Return the JSON inside a text, which is how a browser's storage keeps it.

    Other values are unchanged.
    """
    if isinstance(value, str) and value.startswith(('{"', '["', "[[", "[{")):
        with suppress(NotJson):
            values, _ = parse_json(value)
            return values[0] if len(values) == 1 else value
    return value


def _may_hold_hands(key: str, value: object) -> bool:
    if isinstance(value, str):
        return names_a_list_of_hands(key) or count_results(as_text(value[:_CHARACTERS_TO_JUDGE_A_TEXT])) > 1
    return isinstance(value, list | dict)


def _name_and_date(record: dict[str, Any]) -> tuple[str, str]:
    """Return the name and the date that an object gives its shoe. Either may be empty."""
    simple = {key: value for key, value in record.items() if isinstance(value, str | int)}
    by_role = {role_of(key) or key.lower(): as_text(value) for key, value in simple.items()}
    names = (by_role.get(role) for role in ("name", "title", "shoe", "table", "id"))
    name = next(filter(None, names), "")
    date = by_role.get("started") or by_role.get("date", "")
    return name, date


def _kind_of_field(key: str, all_keys: list[str], kind_of_parent: PartKind) -> PartKind:
    """Return what kind of list a field holds, going by its key and by the other keys of its object."""
    if names_a_plan(key) or kind_of_parent is PartKind.LIST_OF_BETS:
        return PartKind.LIST_OF_BETS
    is_beside_a_list_of_hands = any(other != key and names_a_list_of_hands(other) for other in all_keys)
    if is_beside_a_list_of_hands and not _NAME_OF_OTHER_SHOES.search(words_of(key)):
        return PartKind.SIDE_LIST
    return kind_of_parent


def _values_in_order(record: dict[str, Any]) -> list[Any]:
    """Return an object's values.

    Keys that are numbers are sorted, since a program may put "10" before "2".
    """
    if all(key.isdecimal() and len(key) <= _MOST_DIGITS_IN_AN_INDEX for key in record):
        return [record[key] for key in sorted(record, key=int)]
    return list(record.values())


def _hands_from_columns(record: dict[str, Any]) -> list[dict[str, Any]]:
    """Return the rows of a table that is kept by column, or nothing if the object is no such table.

    An example is {"shoe": [1, 1], "winner": ["B", "P"]}.
    """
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
        self.lists: defaultdict[str, list[FoundList]] = defaultdict(list)
        self._count = 0

    def visit(self, value: object, path: tuple[str, ...], heading: list[str], kind: PartKind) -> None:
        """Gather the lists in a value.

        `path` holds the keys that lead to the value. Its lists inherit `heading` and `kind`.
        """
        if len(path) >= MAX_DEPTH - 1:
            raise too_deep_error(MAX_DEPTH)
        if isinstance(value, dict):
            self._visit_object(value, path, heading, kind)
        elif isinstance(value, list) and _is_mostly_wrappers(value):
            for item in value:
                self.visit(item, (*path, _LIST_ITEM), heading or list(_NO_HEADING), kind)
        elif isinstance(value, list):
            self._add_list(path, FoundList(value, heading, kind))
        elif isinstance(value, str):
            self._add_list(path, FoundList([value], heading, kind))

    def _add_list(self, path: tuple[str, ...], found: FoundList) -> None:
        self._count += 1
        check_shoes(self._count)
        name = as_text(".".join(filter(None, path)))
        name = re.sub(r"\d+", "#", name)  # The lists "shoe1" and "shoe2" belong together.
        self.lists[name].append(found)
        message = translatable("The JSON has more than the limit of {most} different lists")
        check_limit(len(self.lists), MAX_LISTS, message)

    def _visit_object(
        self, record: dict[str, Any], path: tuple[str, ...], heading: list[str], kind: PartKind
    ) -> None:
        """Gather the lists in an object, which may be a table, a keyed list, a hand or a wrapper."""
        values = {key: _unquoted(value) for key, value in record.items()}
        inner = {key: value for key, value in values.items() if _may_hold_hands(key, value)}
        # Among shoes, one with a single result is still a shoe.
        is_one_of_a_list = bool(path) and path[-1] == _LIST_ITEM
        if isinstance(record.get("columns"), list) and isinstance(record.get("data"), list):
            # This is a table with its header apart from its rows, as pandas writes one.
            self._add_list(path, FoundList([record["columns"], *record["data"]], heading, kind))
        elif hands := _hands_from_columns(record):
            self._add_list(path, FoundList(hands, heading, kind))
        elif len(record) > _MANY_KEYS or (record and all(map(str.isdecimal, record))):
            self.visit(_values_in_order(record), path, heading, kind)
        elif not inner or (_is_a_hand(record) and not is_one_of_a_list):
            is_a_detail = bool(path) and not is_one_of_a_list and not _is_a_hand(record)
            self._add_list(path, FoundList([record], [], PartKind.DETAILS if is_a_detail else kind))
        else:
            name, date = _name_and_date(record)
            outer_name, outer_date = heading or _NO_HEADING
            for key, value in inner.items():
                list_name = name or (outer_name if names_a_list_of_hands(key) else key)
                list_kind = _kind_of_field(key, list(inner), kind)
                self.visit(value, (*path, key), [as_text(list_name), date or outer_date], list_kind)


def find_lists(document: object) -> dict[str, list[FoundList]]:
    """Return the lists in parsed JSON, grouped by name."""
    finder = _ListFinder()
    finder.visit(document, path=(), heading=[], kind=PartKind.LIST)
    return finder.lists
