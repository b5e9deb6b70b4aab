"""Writing an event's rule sheet as a TOML file, and reading such a file as forgivingly as a table file.

docs/tournaments.md describes the keys.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.files.decoding import UnreadableFile, decode, read_bytes
from baccarat_gui.files.payout_keys import READER_OF_PAYOUT_KEY
from baccarat_gui.files.settings_text import (
    FileSettings,
    as_text,
    as_toml,
    known_key,
    one_line,
    read_settings,
    slug,
)
from baccarat_gui.files.typed_values import read_amount, read_number, read_switch, require_whole
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.format import MAX_CHIPS, TournamentFormat

MAX_EVENT_FILE_BYTES = 64 * 2**10
# Every key of the file, in the order in which it is written, with the field of the format that it fills.
_FIELD_OF_KEY = {
    "name": "name",
    "banker": "banker",
    "commission": "commission",
    "tie_pays": "tie_pays",
    "seats": "seats",
    "hands": "hands",
    "chips": "starting_chips",
    "minimum": "min_bet",
    "maximum": "max_bet",
    "step": "bet_step",
    "secret_bets": "secret_bets",
    "advance": "advancing",
    "tie_beside": "tie_beside",
    "seconds": "seconds",
    "stages": "stages",
}
_KEY_OF_FIELD = {field: key for key, field in _FIELD_OF_KEY.items()}
# What people write in place of 0, for a rule that their event does not have.
_WORDS_FOR_NONE = ("none", "no", "off", "false")
_STANDARD = TournamentFormat()


def event_keys(format: TournamentFormat) -> dict[str, Any]:
    """Return every key of the event's file, with values that JSON can hold."""
    values = {key: getattr(format, field) for key, field in _FIELD_OF_KEY.items()}
    values["banker"] = format.banker.value
    # A commission has at most two decimal places, so its float is written exactly.
    is_whole = format.commission.denominator == 1
    values["commission"] = int(format.commission) if is_whole else float(format.commission)
    return values


def write_event(format: TournamentFormat) -> str:
    """Return the text of an event file. Every key that applies is written, even with its default value."""
    keys = event_keys(format)
    if not format.takes_commission:
        del keys["commission"]
    return "".join(f"{key} = {as_toml(value)}\n" for key, value in keys.items())


def read_event(path: Path) -> TournamentFormat:
    """Read an event file, or raise `UnreadableFile` with the cause. A nameless one takes the file's name."""
    format = parse_event(decode(read_bytes(path, MAX_EVENT_FILE_BYTES)))
    if format.name:
        return format
    named_after_file = replace(format, name=one_line(path.stem[:MAX_NAME_LENGTH]))
    return format if named_after_file.problems() else named_after_file


def parse_event(text: str) -> TournamentFormat:
    """Read an event file's text, or raise `UnreadableFile` with the line and cause of its first problem."""
    settings = read_settings(text, example="hands = 18")
    if not settings.tree:
        raise UnreadableFile(tr("There are no event settings in this file"))
    fields: dict[str, Any] = {}
    for key, value in settings.tree.items():
        with settings.at(key):
            read = _READER_OF_KEY[known_key(key, _READER_OF_KEY)]
            fields[_FIELD_OF_KEY[key]] = read(as_text(value))
    format = TournamentFormat(**fields)
    if format.problems():
        raise _first_error(format, settings)
    return format


def _read_count(text: str, unit: str) -> int:
    """Read a whole number. `unit` is a regular expression for a word that may stand beside it."""
    return require_whole(read_number(text, unit), text)


def _read_chips(text: str) -> int:
    return require_whole(read_amount(text, sign="chips"), text)


def _or_none(read: Callable[[str], int]) -> Callable[[str], int]:
    """Return a reader that takes a word such as "none" for 0, and leaves any other text to `read`."""
    return lambda text: 0 if slug(text) in _WORDS_FOR_NONE else read(text)


_READER_OF_KEY: dict[str, Callable[[str], object]] = {
    "name": one_line,
    **READER_OF_PAYOUT_KEY,
    "seats": partial(_read_count, unit="seats?|players?"),
    "hands": partial(_read_count, unit="hands?"),
    "chips": _read_chips,
    "minimum": _read_chips,
    "maximum": _or_none(_read_chips),
    "step": _read_chips,
    "secret_bets": _or_none(partial(_read_count, unit="bets?")),
    "advance": partial(_read_count, unit="seats?|players?"),
    "tie_beside": read_switch,
    "seconds": _or_none(partial(_read_count, unit="seconds?|secs?|s")),
    "stages": partial(_read_count, unit="stages?"),
}


def _first_error(format: TournamentFormat, settings: FileSettings) -> UnreadableFile:
    """Make the error for a format's first problem. It blames a key that the file really has."""
    field, problem = next(iter(format.problems().items()))
    key = _KEY_OF_FIELD[field]
    if key not in settings.tree:
        # The defaults agree with each other, so one of the file's own keys has put this one in the wrong.
        key = next((written for written in settings.tree if _default_cures(format, written, problem)), key)
    for missing_key, value in _values_to_suggest(format).items():
        if missing_key not in settings.tree and _cures(format, missing_key, value, problem):
            problem = tr(
                "{problem} The file does not set {key}, so add a line such as {key} = {value}",
                problem=problem,
                key=missing_key,
                value=value,
            )
            break
    return settings.error((key,), problem)


def _values_to_suggest(format: TournamentFormat) -> dict[str, int]:
    """Return a value that suits the rest of the format, for each key whose default may not."""
    minimum_bets_in_a_stack = _STANDARD.starting_chips // _STANDARD.min_bet
    return {
        "step": format.fitting_step,
        "advance": format.seats - 1,
        "seats": format.advancing + 1,
        "minimum": format.bet_step,
        "chips": min(minimum_bets_in_a_stack * format.min_bet, MAX_CHIPS),
    }


def _cures(format: TournamentFormat, key: str, value: Any, problem: str) -> bool:
    """Return whether `value` is allowed for `key`, and makes `problem` go away."""
    field = _FIELD_OF_KEY[key]
    remaining = replace(format, **{field: value}).problems()
    return field not in remaining and problem not in remaining.values()


def _default_cures(format: TournamentFormat, key: str, problem: str) -> bool:
    """Return whether `problem` would go away if the file left `key` out."""
    field = _FIELD_OF_KEY[key]
    return problem not in replace(format, **{field: getattr(_STANDARD, field)}).problems().values()
