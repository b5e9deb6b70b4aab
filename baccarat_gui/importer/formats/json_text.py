"""Parsing JSON and JSON Lines within the limits on memory."""

import json
import re
import sys
from typing import Any

from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.importer.limits import MAX_HANDS, TooLarge, check_limit

MAX_CONTAINERS = 1_500_000  # lists and objects
MAX_VALUES = 4_000_000
MAX_WITH_EMOJI = 25_000_000  # characters

_BYTES_PER_EMOJI = 4
_SPARE_BYTES = 8 * 2**20
_SPARE_ITEMS = 300  # A few items of a list may be other things than hands.
_SHORT_TEXT = 30  # characters
_MOST_TEXTS_SHARED = 20_000
_MOST_CARDS_IN_A_DEAL = 6
_NEXT_VALUE = re.compile(r"\S")


class NotJson(UnreadableFile):
    """The text begins like JSON, but is not valid."""


def too_deep_error(limit: int) -> TooLarge:
    """Return the error for JSON that is nested more than `limit` levels deep."""
    return TooLarge(tr("The JSON is nested deeper than the limit of {depth} levels", depth=limit))


def check_list_length(items: int) -> None:
    """Raise TooLarge if a list has more items than a file may have hands."""
    message = translatable("A list in the JSON has more than the limit of {most} items")
    check_limit(items - _SPARE_ITEMS, MAX_HANDS, message)


def _check_size(text: str) -> None:
    """Raise TooLarge if parsing would take too much memory, going by the text's brackets and commas."""
    # One emoji makes every character of a text take four bytes.
    if sys.getsizeof(text) > _BYTES_PER_EMOJI * MAX_WITH_EMOJI + _SPARE_BYTES:
        message = translatable("JSON with emoji in it is limited to {most} characters")
        check_limit(len(text), MAX_WITH_EMOJI, message)
    message = translatable("The JSON has more than the limit of {most} lists and objects")
    check_limit(text.count("[") + text.count("{"), MAX_CONTAINERS, message)
    check_limit(
        text.count(","), MAX_VALUES, translatable("The JSON has more than the limit of {most} values")
    )


class _TextSharer:
    """Builds the parser's objects with one copy of each short text, since a million hands have few words.

    Calling Python code for every object also lets other threads run during a long parse.
    """

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def _shared(self, value: Any) -> Any:
        if type(value) is str and len(value) < _SHORT_TEXT:
            if len(self._texts) > _MOST_TEXTS_SHARED:
                self._texts.clear()
            return self._texts.setdefault(value, value)
        if type(value) is list and len(value) <= _MOST_CARDS_IN_A_DEAL:
            return [self._shared(item) if type(item) is str else item for item in value]
        return value

    def make_object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        return {self._shared(key): self._shared(value) for key, value in pairs}


def parse_json(text: str) -> tuple[list[Any], list[int]]:
    """Return the top-level values in a text, and the number of the line that each is on.

    Ordinary JSON has one value, and JSON Lines has many. The list of line numbers is empty unless each value
    has one line to itself.
    """
    _check_size(text)
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_TextSharer().make_object)
    values: list[Any] = []
    lines: list[int] = []
    is_one_to_a_line = True
    end = 0
    line = 1
    while start := _NEXT_VALUE.search(text, end):
        line += text.count("\n", end, start.start())
        try:
            value, end = decoder.raw_decode(text, start.start())
        except ValueError as error:
            raise NotJson(
                tr("Line {line}: this is not valid JSON", line=getattr(error, "lineno", line))
            ) from None
        spans_several_lines = text.find("\n", start.start(), end) >= 0
        shares_its_line = bool(lines) and lines[-1] == line
        if spans_several_lines or shares_its_line:
            is_one_to_a_line = False
        values.append(value)
        lines.append(line)
        check_list_length(len(values))
    if not is_one_to_a_line:
        return values, []
    return values, lines
