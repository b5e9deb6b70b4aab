"""The options that answer a record's questions, for `read` and `simulate --record`."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from baccarat_gui.cli.arguments import Parser
from baccarat_gui.importer.answers import HAND_A_ROW, SETTINGS, Answers, Choice, Question
from baccarat_gui.importer.column_names import CHOSEN_ROLES
from baccarat_gui.importer.reader import read_file
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.words import read_codes
from baccarat_gui.storage.folder import typed_path

ANSWERS = ("column", "columns", "list", "codes", "encoding", *SETTINGS)
_ROLES = {role.replace(" ", "-"): role for role in CHOSEN_ROLES}
_STANDARD_ERROR = 2
_HELP = {
    "layout": "how the record is laid out",
    "order": "the order of the record's hands",
    "dates": "how to read a date such as 01/02/26",
    "breaks": "what an unclear blank line, remark or hand number means",
    "mixing": "whether the record's tables are mixed together or were played one after another",
    "repeats": "whether rows with the same hand number and winner are one hand or separate hands",
    "unclear_rows": "what to do with rows that might be hands",
    "counts": "what the number beside each result means",
    "tails": "how far a big road's tail runs under a streak of its own colour",
}


def flag_of(answer: str) -> str:
    return "--" + answer.replace("_", "-")


def add_answers(parser: Parser) -> None:
    add = parser.add_argument
    add("--column", metavar="NAME", help="the record's column that holds the winner, by name or number")
    add("--columns", metavar="ROLE=NAME,…", help=f"the record's other columns: {', '.join(_ROLES)}")
    add("--list", metavar="NAME", help="the worksheet or JSON list to read, or * for all of them")
    add(
        "--codes",
        metavar="WORD=B,…",
        help="what the record's own words or digits mean: B, P, T, end, or nothing",
    )
    add("--encoding", metavar="NAME", help="the file's text encoding, such as gbk, big5 or cp932")
    for name, setting in SETTINGS.items():
        values = list(setting.values)
        add(flag_of(name), choices=values, metavar="NAME", help=f"{_HELP[name]}: {', '.join(values)}")


def _columns(options: argparse.Namespace) -> dict[str, str]:
    columns = {"winner": options.column} if options.column else {}
    for pair in filter(None, (options.columns or "").split(",")):
        role, equals, name = (part.strip() for part in pair.partition("="))
        if not equals or role not in _ROLES:
            raise ValueError(f"--columns takes ROLE=NAME, where the role is one of {', '.join(_ROLES)}")
        columns[_ROLES[role]] = name
    if columns and options.layout not in (None, HAND_A_ROW):
        raise ValueError(f"--column and --columns go with --layout {HAND_A_ROW}")
    return columns


def _answers(options: argparse.Namespace) -> Answers:
    return Answers(
        encoding=options.encoding or "",
        part=options.list or "",
        columns=_columns(options),
        codes=read_codes(options.codes) if options.codes else {},
        **{name: getattr(options, name) or "" for name in SETTINGS},
    )


def _as_typed(value: str) -> str:
    is_plain = all(letter.isalnum() or letter in "-_.=," for letter in value)
    return value if is_plain else f'"{value[:80]}"'


def _options_for(about: str, choices: list[Choice]) -> str:
    """Return the flag for these choices, followed by all of their values."""
    values = [choice.value for choice in choices[:20]]
    if about in CHOSEN_ROLES:
        flag = "--columns"
        values = [f"{about.replace(' ', '-')}={value}" for value in values]
    else:
        flag = {"winner": "--column", "part": "--list"}.get(about, flag_of(about))
    return f"{flag} {' or '.join(map(_as_typed, values))}"


def _how_to_answer(question: Question) -> str:
    """Every possible answer is shown, and none is suggested over another."""
    advice = []
    if question.choices:
        groups = groupby(question.choices, attrgetter("about"))
        advice.append(
            "Choose with " + ", or with ".join(_options_for(about, list(same)) for about, same in groups)
        )
    if question.words:
        blanks = _as_typed(",".join(f"{word}=" for word in question.words)).replace("=", "=?")
        advice.append(
            f"Say what each word means with --codes {blanks}. "
            "Replace each ? with B, P or T, with end for the end of a shoe, or with nothing to skip the word"
        )
    return ". ".join(advice)


@contextmanager
def _without_library_noise() -> Iterator[None]:
    """The workbook library prints its own report of a bad cell, past Python, before it raises an error."""
    standard_error = os.dup(_STANDARD_ERROR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(standard_error, _STANDARD_ERROR)
        os.close(standard_error)


def chosen_record(name: str, options: argparse.Namespace) -> Reading:
    try:
        with _without_library_noise():
            return read_file(typed_path(name), _answers(options))
    except Question as question:
        full_stop = "" if str(question).endswith("?") else "."
        raise ValueError(f"{question}{full_stop} {_how_to_answer(question)}") from None
