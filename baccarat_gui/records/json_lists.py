"""JSON and JSON Lines: each list in it as a sheet. The same list of many shoes is one sheet."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import count, islice
from typing import Any, NamedTuple

from baccarat_gui.i18n import tr, translatable
from baccarat_gui.records.decoding import Unreadable
from baccarat_gui.records.reading import MAX_HANDS, TooLarge, check_limit, check_shoes
from baccarat_gui.records.sheets import NEW_SHOE, Row, Sheet, as_text, at_line
from baccarat_gui.records.vocabulary import (
    is_run,
    names_a_choice,
    names_the_winner,
    results_in,
    role_of,
    winner_in,
)

MAX_DEPTH, MAX_LISTS, MAX_CONTAINERS, MAX_VALUES = 32, 1000, 1_500_000, 4_000_000
MAX_WITH_EMOJI = 25_000_000
_SAMPLE, _MOST_KEYS, _MOST_BROKEN, _MANY_KEYS = 300, 200, 100, 50
HOLDS_HANDS = re.compile(
    r"shoes|rounds|hands|results?|outcomes?|winners?|games|history|records|data|sequence|coups", re.IGNORECASE
)
_SPACE = re.compile(r"(?:[\s,]++|(?:#|//)[^\n]*+)*+")
_TOO_MANY_ITEMS = translatable("A list in the JSON has more than the limit of {most} items")
_TOO_MANY_LISTS = translatable("The JSON has more than the limit of {most} different lists")
_TOO_MANY_CONTAINERS = translatable("The JSON has more than the limit of {most} lists and objects")
_TOO_MANY_VALUES = translatable("The JSON has more than the limit of {most} values")
_TOO_LONG_WITH_EMOJI = translatable("JSON with emoji in it is limited to {most} characters")


class NotJson(Unreadable):
    pass


class _Found(NamedTuple):
    items: list[Any]
    heading: list[str]  # the name and date that stand beside it
    aside: bool


_same: Callable[[str], str] = lru_cache(maxsize=20_000)(str)


def _shared(record: dict[str, Any]) -> dict[str, Any]:
    """A million hands have few different words. Being called at all also lets other threads run."""
    for key, value in record.items():
        if type(value) is str and len(value) < 30:
            record[key] = _same(value)
        elif type(value) is list and len(value) < 7:
            value[:] = [_same(each) if type(each) is str and len(each) < 30 else each for each in value]
    return record


def _check_length(items: int) -> None:
    """A few of them may be other things than hands."""
    check_limit(items - _SAMPLE, MAX_HANDS, _TOO_MANY_ITEMS)


def _values(text: str) -> tuple[list[Any], list[int]]:
    """Every value in the text, and its line. In JSON Lines, a broken line is a value of its own: its text."""
    decoder, values, lines = json.JSONDecoder(strict=False, object_hook=_shared), list[Any](), list[int]()
    position, line, broken = 0, 1, 0
    while (start := _SPACE.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except ValueError as error:
            if (broken := broken + 1) > min(len(values) - broken + 1, _MOST_BROKEN):
                where = line if values else getattr(error, "lineno", line)
                raise NotJson(tr("Line {line}: this is not valid JSON", line=where)) from None
            position = text.find("\n", start) % (len(text) + 1)
            value = text[start:position][:80]
        values.append(value)
        lines.append(line)
        _check_length(len(values))
        line += text.count("\n", start, position)
    return values, lines


def _flat(value: object, prefix: str = "") -> dict[str, str]:
    """An object's fields as text, with nested names joined: {"player": {"cards": …}} is "player cards"."""
    if not isinstance(value, dict):
        return {"winner": as_text(value)[:80]}
    fields: dict[str, str] = {}
    for key, each in value.items():
        if isinstance(each, list):
            fields[prefix + key] = " ".join(map(_card_text, each[:9]))
        elif isinstance(each, dict) and "rank" not in each and len(prefix) < 60:
            fields |= _flat(each, f"{prefix}{key} ")
        else:
            fields[prefix + key] = _card_text(each)
    return fields


def _card_text(card: object) -> str:
    if isinstance(card, dict):
        return as_text(card.get("rank", "?")) + as_text(card.get("suit"))
    return "?" if isinstance(card, list) else as_text(card)


def _is_a_hand(record: dict[str, Any]) -> bool:
    return any(
        names_the_winner(key) and winner_in(each) for key, each in record.items() if isinstance(each, str)
    )


def _holds_shoes(key: str, value: object) -> bool:
    """Whether this field makes its object a shoe, or a wrapper round shoes, and not a hand."""
    if isinstance(value, dict):
        return not _is_a_hand(value) and any(
            _holds_shoes(*each) for each in islice(value.items(), _MANY_KEYS)
        )
    if isinstance(value, list) and not (role_of(key) or names_a_choice(key)):
        words = [each for each in value[:9] if isinstance(each, str) and winner_in(each)]
        return bool(HOLDS_HANDS.fullmatch(key)) or len(words) == len(value[:9]) > 1
    return (
        isinstance(value, str)
        and bool(HOLDS_HANDS.fullmatch(key) or len(value) > 3)
        and is_run(as_text(value[:99]))
    )


def _is_a_wrapper(item: object) -> bool:
    if isinstance(item, list):
        return any(isinstance(each, list | dict) for each in item[:9])
    return _holds_shoes("", item) if isinstance(item, dict) else False


class _Finder:
    def __init__(self) -> None:
        self.lists: defaultdict[str, list[_Found]] = defaultdict(list)
        self.count = 0

    def visit(self, value: object, path: tuple[str, ...], heading: list[str], aside: bool) -> None:
        if len(path) >= MAX_DEPTH - 1:
            raise RecursionError
        if isinstance(value, dict):
            self._visit_object(value, path, heading, aside)
        elif isinstance(value, list) and 2 * sum(map(_is_a_wrapper, value[:20])) >= len(value[:20]):
            for item in value:
                self.visit(item, (*path, ""), heading, aside)
        elif isinstance(value, list | str):
            self._keep(path, _Found(value if isinstance(value, list) else [value], heading, aside))

    def _keep(self, path: tuple[str, ...], found: _Found) -> None:
        self.count += 1
        check_shoes(self.count)
        self.lists[re.sub(r"\d+", "#", ".".join(filter(None, path)))].append(found)
        check_limit(len(self.lists), MAX_LISTS, _TOO_MANY_LISTS)

    def _visit_object(
        self, record: dict[str, Any], path: tuple[str, ...], heading: list[str], aside: bool
    ) -> None:
        if isinstance(record.get("columns"), list) and isinstance(record.get("data"), list):
            return self._keep(path, _Found([record["columns"], *record["data"]], heading, aside))
        if len(record) > _MANY_KEYS or (record and all(map(str.isdecimal, record))):
            return self.visit(list(record.values()), path, heading, aside)
        inner = {key: each for key, each in record.items() if _may_hold_hands(key, each)}
        # Among shoes, one with a single result is still a shoe.
        if not inner or (_is_a_hand(record) and path[-1:] != ("",)):
            return self._keep(path, _Found([record], [], aside))
        (name, date), named = _heading_of(record), set(filter(HOLDS_HANDS.fullmatch, inner))
        for key, each in inner.items():
            beside = aside or names_a_choice(key) or bool(named and key not in named)
            own = [name or ("" if key in named else key), date or "".join(heading[1:])]
            self.visit(each, (*path, key), own, beside)
        return None


def _heading_of(record: dict[str, Any]) -> tuple[str, str]:
    own = {
        role_of(key) or key.lower(): as_text(each)
        for key, each in record.items()
        if isinstance(each, str | int)
    }
    return next(filter(None, map(own.get, ("name", "title", "shoe", "table", "id"))), ""), own.get("date", "")


def _may_hold_hands(key: str, value: object) -> bool:
    if isinstance(value, str):
        return bool(HOLDS_HANDS.fullmatch(key)) or len(results_in(as_text(value[:99]))[0]) > 1
    return isinstance(value, list | dict)


def _rows(found: list[_Found], cells: Callable[[Any], list[str]], lines: list[int]) -> Iterator[Row]:
    numbers = iter(lines) if lines else count(1)
    for items, heading, _ in found:
        if heading:
            yield NEW_SHOE, heading
        yield from ((number, cells(item)) for item, number in zip(items, numbers, strict=False))


def _cells(item: object) -> list[str]:
    return list(map(_card_text, item)) if isinstance(item, list) else [_card_text(item) or "null"]


def _fields(keys: list[str], item: object) -> list[str]:
    fields = _flat(item)
    return [fields.get(key, "") for key in keys]


def _sheet(name: str, found: list[_Found], lines: list[int]) -> Sheet:
    size, items = sum(len(each.items) for each in found), found[0].items
    _check_length(size)
    # Spread out as well, because hands may begin only after many other records.
    sample = (
        items[:_SAMPLE] + items[:: len(items) // _SAMPLE + 1] + [each.items[0] for each in found[:_SAMPLE]]
    )
    keys: list[str] | None = None
    cells: Callable[[object], list[str]] = _cells
    if 2 * sum(isinstance(each, dict) for each in sample) >= len(sample):
        every = (key for each in sample if isinstance(each, dict) for key in _flat(each))
        keys = list(dict.fromkeys(every))[:_MOST_KEYS]
        cells = partial(_fields, keys)
    place = at_line if lines else lambda number: tr("Item {number}", number=number)
    aside = all(each.aside for each in found)
    return Sheet(name, partial(_rows, found, cells, lines), size, place, keys=keys, aside=aside)


def json_sheets(text: str) -> list[Sheet]:
    # One emoji makes every character of a text take four bytes.
    if sys.getsizeof(text) > 4 * MAX_WITH_EMOJI + 2**23:
        check_limit(len(text), MAX_WITH_EMOJI, _TOO_LONG_WITH_EMOJI)
    check_limit(text.count("[") + text.count("{"), MAX_CONTAINERS, _TOO_MANY_CONTAINERS)
    check_limit(text.count(","), MAX_VALUES, _TOO_MANY_VALUES)
    finder = _Finder()
    try:
        values, lines = _values(text)
        finder.visit(values[0] if len(values) == 1 else values, (), [], False)
    except RecursionError:
        raise TooLarge(
            tr("The JSON is nested deeper than the limit of {depth} levels", depth=MAX_DEPTH)
        ) from None
    return [
        _sheet(name, found, lines if found[0].items is values else []) for name, found in finder.lists.items()
    ]
