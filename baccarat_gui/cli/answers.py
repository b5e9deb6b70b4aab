"""The options that answer a record's questions, for `read` and `simulate --record`."""

import argparse

from baccarat_gui.cli.arguments import Parser
from baccarat_gui.records.codes import read_codes
from baccarat_gui.records.layouts import HAND_A_ROW, LAYOUTS
from baccarat_gui.records.reader import read_file
from baccarat_gui.records.reading import Answers, Question, Reading
from baccarat_gui.records.vocabulary import CHOSEN_ROLES
from baccarat_gui.storage.folder import typed_path

ANSWERS = ("column", "columns", "layout", "list", "codes", "order", "dates")
_ROLES = {role.replace(" ", "-"): role for role in CHOSEN_ROLES}


def add_answers(parser: Parser) -> None:
    add = parser.add_argument
    add("--column", metavar="NAME", help="the record's column that holds the winner, by name or number")
    add("--columns", metavar="ROLE=NAME,…", help=f"its other columns: {', '.join(_ROLES)}")
    add("--layout", choices=list(LAYOUTS), metavar="NAME", help=f"how it is laid out: {', '.join(LAYOUTS)}")
    add("--list", metavar="NAME", help="the one worksheet, or list in JSON, to read")
    add("--codes", metavar="0=P,1=B,2=T", help="what its own words or digits mean")
    add("--order", choices=("oldest-first", "newest-first"), help="of its hands")
    add("--dates", choices=("day-first", "month-first"), help="how to read a date such as 01/02/2026")


def _answers(options: argparse.Namespace) -> Answers:
    columns = {"winner": options.column} if options.column else {}
    for role, equals, name in (pair.partition("=") for pair in (options.columns or "").split(",") if pair):
        if not equals or role.strip() not in _ROLES:
            raise ValueError(f"--columns takes ROLE=NAME, where the role is one of {', '.join(_ROLES)}")
        columns[_ROLES[role.strip()]] = name.strip()
    if columns and options.layout not in (None, HAND_A_ROW):
        raise ValueError(f"--column and --columns go with --layout {HAND_A_ROW}")
    return Answers(
        options.list or "",
        options.layout or "",
        columns,
        read_codes(options.codes) if options.codes else {},
        options.order and options.order == "newest-first",
        options.dates and options.dates == "day-first",
    )


def chosen_record(name: str, options: argparse.Namespace) -> Reading:
    try:
        return read_file(typed_path(name), _answers(options))
    except Question as question:
        advice = {
            "columns": "Choose with --column" + (" or --columns" if options.columns else ""),
            "part": "Choose with --list",
            "layout": f"Choose with --layout {' or '.join(question.choices)}",
            "codes": "Say what they mean, in the form --codes "
            + ",".join(f"{word}={side}" for word, side in zip(question.choices, "PBT", strict=False)),
        }
        raise ValueError(f"{question}. {advice[question.about]}") from None
