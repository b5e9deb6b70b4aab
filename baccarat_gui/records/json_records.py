"""JSON and JSON Lines: lists of results, of hands or of shoes, at any reasonable depth."""

import json
import re
from collections.abc import Iterator

from baccarat_gui.i18n import tr
from baccarat_gui.records.cells import as_text, read_cells
from baccarat_gui.records.columns import SAMPLE_ROWS, Row, find_columns
from baccarat_gui.records.decoding import Unreadable
from baccarat_gui.records.plain_text import Place, at_line, read_lines
from baccarat_gui.records.reading import NoResults, Reading, TooLarge, check_hands
from baccarat_gui.records.rows import read_rows
from baccarat_gui.records.vocabulary import is_run, names_the_winner, winner_in

MAX_DEPTH = 32
_MOST_KEYS = 200
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++')
_HOLDS_HANDS = re.compile(
    r"shoes|rounds|hands|results?|outcomes?|winners?|games|history|records|data|sequence|coups"
)
_SPACE = re.compile(r"(?:[\s,]++|(?:#|//)[^\n]*+)*+")
Numbered = list[tuple[int, object]]


class NotJson(Unreadable):
    pass


def _at_item(number: int) -> str:
    return tr("Item {number}", number=number)


def _check_depth(text: str) -> None:
    brackets = _NOT_BRACKETS.sub("", text).translate(str.maketrans("{}", "[]"))
    too_deep = "[" * (MAX_DEPTH + 1) in brackets
    for _ in range(0 if too_deep else MAX_DEPTH):
        brackets = brackets.replace("[]", "")
    if too_deep or "[]" in brackets or "[" * (MAX_DEPTH + 1) in brackets:
        raise TooLarge(tr("The JSON is nested deeper than the limit of {depth} levels", depth=MAX_DEPTH))


def _documents(text: str, reading: Reading) -> Numbered:
    """Every JSON value in the text, with its line. In JSON Lines a broken line is left out."""
    decoder, found = json.JSONDecoder(strict=False), Numbered()
    position, line, broken = 0, 1, 0
    while (start := _skip_space(text, position)) < len(text):
        line += text.count("\n", position, start)
        if len(found) % 4096 == 0:
            reading.progress(0)
        # Errors count lines from the start of what they are given, so later values are given one line.
        line_end = text.find("\n", start) % (len(text) + 1)
        try:
            try:
                value, position = json.loads(text[start:line_end], strict=False), line_end
            except ValueError:
                if found and text[start:line_end].strip() not in ("{", "[") and broken:
                    raise
                value, position = decoder.raw_decode(text, start)
            found.append((line, value))
        except (ValueError, RecursionError) as error:
            broken += 1
            if not found or broken > len(found):
                where = getattr(error, "lineno", line) if not found else line
                raise NotJson(tr("Line {line}: this is not valid JSON", line=where)) from None
            reading.warn(at_line(line), tr("left out, because it is not valid JSON"))
            position = line_end
        line += text.count("\n", start, position)
    return found


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def read_json(text: str, reading: Reading) -> None:
    _check_depth(text)
    documents = _documents(text, reading)
    if len(documents) == 1:
        _read_value(documents[0][1], reading)
    else:
        _read_items(documents, reading, at_line)
    if not reading.hands:
        raise NoResults(tr("This JSON holds no list of results or hands"))


def _read_value(value: object, reading: Reading) -> None:
    if isinstance(value, list):
        _read_items(list(enumerate(value, 1)), reading, _at_item)
    elif isinstance(value, str):
        _read_items([(1, value)], reading, _at_item)
    elif isinstance(value, dict):
        _read_object(value, reading)


def _read_object(record: dict[str, object], reading: Reading) -> None:
    names, data = record.get("columns"), record.get("data")
    if isinstance(names, list) and isinstance(data, list):
        return _read_value([names, *data], reading)
    if _is_a_hand(record):
        return _read_items([(1, record)], reading, _at_item)
    before = reading.hands
    nested = any(isinstance(each, list | dict) for each in record.values())
    inner = [each for each in record.values() if nested and (isinstance(each, list | dict) or _is_run(each))]
    for part in _parts_with_hands(record) or inner:
        _read_value(part, reading)
    texts: list[object] = [each for each in record.values() if isinstance(each, str)]
    if texts and reading.hands == before and not any(isinstance(each, list) for each in record.values()):
        # What is left: shoes or hands by name, or one hand with a field of any name.
        by_name = any(map(_is_run, texts)) or all(map(str.isdecimal, record))
        _read_items(list(enumerate(texts, 1)) if by_name else [(1, record)], reading, _at_item)
    return None


def _is_a_hand(value: object) -> bool:
    fields = value.items() if isinstance(value, dict) else ()
    return any(isinstance(each, str) and winner_in(each) and names_the_winner(key) for key, each in fields)


def _is_a_shoe(value: object) -> bool:
    if not isinstance(value, dict) or _is_a_hand(value):
        return False
    lists = (each for each in value.values() if isinstance(each, list) and len(each) > 1)
    return bool(_parts_with_hands(value)) or any(
        all(winner_in(as_text(item)) for item in each[:9]) for each in lists
    )


def _is_run(value: object) -> bool:
    return isinstance(value, str) and is_run(as_text(value))


def _parts_with_hands(record: dict[str, object]) -> list[object]:
    """What an object holds that makes it a shoe, or a wrapper round shoes, and not a hand."""
    return [
        value
        for key, value in record.items()
        if (isinstance(value, list | dict) or (isinstance(value, str) and not winner_in(value)))
        and _HOLDS_HANDS.fullmatch(key.lower())
        and (
            isinstance(value, list)
            or _is_run(value)
            or (isinstance(value, dict) and _parts_with_hands(value))
        )
    ]


def _read_items(items: Numbered, reading: Reading, place: Place) -> None:
    """A list that holds no results is passed over: a file may keep other lists beside its hands."""
    if not items:
        return
    kinds = [type(value) for _, value in items[:SAMPLE_ROWS]]
    kind = max((str, dict, list), key=kinds.count)
    if kind is str:
        check_hands(len(items) - SAMPLE_ROWS)
    first_inner = next(
        (value[0] for _, value in items[:SAMPLE_ROWS] if isinstance(value, list) and value), None
    )
    try:
        if kind is str:
            read_lines(((number, _line(value)) for number, value in items), items[-1][0], reading, place)
        elif kind is list and not isinstance(first_inner, list | dict):
            rows = [value if isinstance(value, list) else [value] for _, value in items]
            read_cells(lambda: rows, len(rows), reading, place)
        elif kind is list or _mostly_shoes([value for _, value in items[:SAMPLE_ROWS]]):
            for number, value in items:
                before = reading.hands
                _read_value(value, reading)
                if reading.hands == before:
                    reading.warn(place(number), tr("left out, because it has no winner"))
        else:
            _read_objects(items, reading, place)
    except NoResults:
        return


def _mostly_shoes(values: list[object]) -> bool:
    shoes = sum(map(_is_a_shoe, values))
    hands = sum(any(map(winner_in, _flat(each).values())) for each in values if not _is_a_shoe(each))
    return shoes > 0 and shoes >= hands


def _line(value: object) -> str:
    return as_text(value) if isinstance(value, str) and value.strip() else json.dumps(value)[:80]


def _flat(value: object, prefix: str = "") -> dict[str, str]:
    """An object's fields as text, with nested names joined: {"player": {"cards": …}} is "player cards"."""
    if not isinstance(value, dict):
        return {"winner": as_text(value)} if isinstance(value, str) else {}
    fields: dict[str, str] = {}
    for key, each in value.items():
        if isinstance(each, dict) and "rank" not in each:
            fields |= _flat(each, f"{prefix}{key} ")
        elif isinstance(each, list | dict):
            fields[prefix + key] = " ".join(map(_card_text, each[:9] if isinstance(each, list) else [each]))
        else:
            fields[prefix + key] = as_text(each)
    return fields


def _card_text(card: object) -> str:
    return as_text(card.get("rank")) + as_text(card.get("suit")) if isinstance(card, dict) else as_text(card)


def _read_objects(items: Numbered, reading: Reading, place: Place) -> None:
    # The sample is spread out as well, because hands may begin only after many other records.
    picked = sorted(
        {*range(min(len(items), SAMPLE_ROWS)), *range(0, len(items), len(items) // SAMPLE_ROWS + 1)}
    )
    sampled = [(items[index][0], _flat(items[index][1])) for index in picked]
    keys = list(dict.fromkeys(key for _, fields in sampled for key in fields))[:_MOST_KEYS]

    def cells(fields: dict[str, str]) -> list[str]:
        return [fields.get(key, "") for key in keys]

    def rows() -> Iterator[Row]:
        return ((number, cells(_flat(value))) for number, value in items)

    sample: list[Row] = [(number, cells(fields)) for number, fields in sampled]
    if columns := find_columns(sample, reading.column, (0, keys)):
        read_rows(rows, items[-1][0], columns, reading, place)
