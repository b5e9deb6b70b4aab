"""Reads a record of shoes for `read` and `simulate --record`, with the options that say how to read it.

When a file could be read in more than one way, the importer raises a `RecordQuestion`. The window asks the
person. A command cannot ask, so it stops with an error that lists the options which answer the question.
"""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

from baccarat_gui.cli.arguments import CommandLineParser
from baccarat_gui.importer.answers import HAND_PER_ROW, SETTINGS, AnswerChoice, Answers, RecordQuestion
from baccarat_gui.importer.column_names import CHOSEN_ROLES
from baccarat_gui.importer.reader import read_file
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.words import read_codes
from baccarat_gui.storage.folder import typed_path

# The name in the parsed options of everything that `add_answer_options` adds.
ANSWER_OPTIONS = ("column", "columns", "list", "codes", "encoding", *SETTINGS)
# A role is what a column holds. On the command line, a role's name has hyphens in place of spaces.
_ROLE_BY_TYPED_NAME = {role.replace(" ", "-"): role for role in CHOSEN_ROLES}
# These questions are answered by a flag whose name differs from the question's subject.
_FLAG_BY_SUBJECT = {"winner": "--column", "part": "--list"}
_MAX_CHOICES_SHOWN = 20
_MAX_QUOTED_VALUE = 80
_STDERR_DESCRIPTOR = 2
_HELP_BY_SETTING = {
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


def flag_of(option: str) -> str:
    """Return an option as it is typed, such as "--unclear-rows" for "unclear_rows"."""
    return "--" + option.replace("_", "-")


def add_answer_options(parser: CommandLineParser) -> None:
    """Add every option that answers one of the importer's questions."""
    parser.add_argument(
        "--column", metavar="NAME", help="the record's column that holds the winner, by name or number"
    )
    parser.add_argument(
        "--columns",
        metavar="ROLE=NAME,…",
        help=f"the record's other columns: {', '.join(_ROLE_BY_TYPED_NAME)}",
    )
    parser.add_argument(
        "--list", metavar="NAME", help="the worksheet or JSON list to read, or * for all of them"
    )
    parser.add_argument(
        "--codes",
        metavar="WORD=B,…",
        help="what the record's own words or digits mean: B, P, T, end, or nothing",
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="the file's text encoding, such as gbk, big5 or cp932"
    )
    for name, setting in SETTINGS.items():
        values = list(setting.values)
        help_text = f"{_HELP_BY_SETTING[name]}: {', '.join(values)}"
        parser.add_argument(flag_of(name), choices=values, metavar="NAME", help=help_text)


def read_record(file_name: str, options: argparse.Namespace) -> Reading:
    """Read a record as the options say. An open question becomes a `ValueError` that says how to answer."""
    try:
        with _without_library_noise():
            return read_file(typed_path(file_name), _answers_from(options))
    except RecordQuestion as question:
        sentence = str(question)
        if not sentence.endswith("?"):
            sentence += "."
        raise ValueError(f"{sentence} {_how_to_answer(question)}") from None


def _answers_from(options: argparse.Namespace) -> Answers:
    settings = {name: getattr(options, name) or "" for name in SETTINGS}
    return Answers(
        encoding=options.encoding or "",
        part=options.list or "",
        columns=_chosen_columns(options),
        codes=read_codes(options.codes) if options.codes else {},
        **settings,
    )


def _chosen_columns(options: argparse.Namespace) -> dict[str, str]:
    """Return the column that --column and --columns name for each role."""
    column_by_role = {}
    if options.column:
        column_by_role["winner"] = options.column
    for assignment in (options.columns or "").split(","):
        if not assignment:
            continue
        typed_role, equals_sign, column = assignment.partition("=")
        role = _ROLE_BY_TYPED_NAME.get(typed_role.strip())
        if not equals_sign or role is None:
            roles = ", ".join(_ROLE_BY_TYPED_NAME)
            raise ValueError(f"--columns takes ROLE=NAME, where the role is one of {roles}")
        column_by_role[role] = column.strip()
    if column_by_role and options.layout not in (None, HAND_PER_ROW):
        raise ValueError(f"--column and --columns go with --layout {HAND_PER_ROW}")
    return column_by_role


def _how_to_answer(question: RecordQuestion) -> str:
    """Return the options that would answer a question. No answer is suggested over another."""
    sentences = []
    if question.choices:
        alternatives = []
        for subject, choices in groupby(question.choices, key=lambda choice: choice.about):
            alternatives.append(_flag_with_values(subject, list(choices)))
        sentences.append("Choose with " + ", or with ".join(alternatives))
    if question.words:
        # The question marks are put in after quoting, because they would otherwise cause it.
        blank_codes = _quoted_for_shell(",".join(f"{word}=" for word in question.words))
        example = blank_codes.replace("=", "=?")
        sentences.append(
            f"Say what each word means with --codes {example}. "
            "Replace each ? with B, P or T, with end for the end of a shoe, or with nothing to skip the word"
        )
    return ". ".join(sentences)


def _flag_with_values(subject: str, choices: list[AnswerChoice]) -> str:
    """Return the flag for some choices on one subject, followed by their values: "--flag a or b"."""
    values = [choice.value for choice in choices[:_MAX_CHOICES_SHOWN]]
    if subject in CHOSEN_ROLES:
        flag = "--columns"
        typed_role = subject.replace(" ", "-")
        values = [f"{typed_role}={value}" for value in values]
    else:
        flag = _FLAG_BY_SUBJECT.get(subject, flag_of(subject))
    return f"{flag} {' or '.join(_quoted_for_shell(value) for value in values)}"


def _quoted_for_shell(value: str) -> str:
    """Put quotes around a value if it has a space or another character that a shell might act on."""
    if all(character.isalnum() or character in "-_.=," for character in value):
        return value
    return f'"{value[:_MAX_QUOTED_VALUE]}"'


@contextmanager
def _without_library_noise() -> Iterator[None]:
    """Discard whatever is written to the standard error during the block.

    The workbook library prints its own report of a bad cell before it raises an error. It does not print
    through Python, so the file descriptor itself has to be redirected.
    """
    real_stderr = os.dup(_STDERR_DESCRIPTOR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR_DESCRIPTOR)
        yield
    finally:
        os.dup2(real_stderr, _STDERR_DESCRIPTOR)
        os.close(real_stderr)
