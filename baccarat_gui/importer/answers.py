"""What a person can say about a record, and the questions that the importer asks.

A record is somebody's file of baccarat results. The importer does not guess when a record is unclear. It
raises a question, the person's choice is added to the `Answers`, and the record is read again.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.i18n import translatable
from baccarat_gui.importer.limits import MAX_EXCERPT_LENGTH


class RecordMark(StrEnum):
    """What a word among the results can mean when it is not a result."""

    END_OF_SHOE = "end"
    NO_HAND = "none"


Meaning = Side | RecordMark  # what a word among the results stands for
Codes = Mapping[str, Meaning]  # the meanings that the person has given, by word in lower case

_MAX_TEXTS_QUOTED = 20
_MAX_QUOTED_LENGTH = 40  # characters

ALL_PARTS = "*"  # the answer that reads all the worksheets or lists of a file

# The layouts. A bead plate and a big road are the two main scoreboards that casinos show for a shoe.
HAND_PER_ROW = "hands"
SHOE_PER_ROW = "rows"
SHOE_PER_COLUMN = "columns"
WRAPPED = "wrapped"
BEAD_PLATE = "bead-plate"
BIG_ROAD = "big-road"


class AnswerSetting(NamedTuple):
    """An answer that is one of a few fixed values. The window and the command line both offer it."""

    title: str
    values: Mapping[str, str]  # the window's wording for each value, not yet translated


# Each key is a field of Answers, and gives its name to an option of the command line.
SETTINGS = {
    "layout": AnswerSetting(
        translatable("Layout"),
        {
            HAND_PER_ROW: translatable("One hand in each row"),
            SHOE_PER_ROW: translatable("One shoe in each row"),
            SHOE_PER_COLUMN: translatable("One shoe in each column"),
            WRAPPED: translatable("One shoe over several lines"),
            BEAD_PLATE: translatable("Bead plate"),
            BIG_ROAD: translatable("Big road"),
        },
    ),
    "order": AnswerSetting(
        translatable("Order"),
        {"oldest-first": translatable("Oldest first"), "newest-first": translatable("Newest first")},
    ),
    "dates": AnswerSetting(
        translatable("Dates"),
        {
            "day-first": translatable("Day first"),
            "month-first": translatable("Month first"),
            "year-first": translatable("Year first"),
        },
    ),
    "breaks": AnswerSetting(
        translatable("Unclear breaks"),
        {
            "new-shoe": translatable("A new shoe begins there"),
            "same-shoe": translatable("The same shoe continues"),
            "ignore": translatable("Ignore every blank line"),
        },
    ),
    "mixing": AnswerSetting(
        translatable("A table or shoe that appears again"),
        {
            "mixed": translatable("It continues its earlier shoe"),
            "in-turn": translatable("It begins a new shoe"),
        },
    ),
    "repeats": AnswerSetting(
        translatable("Rows with the same hand number"),
        {"one-hand": translatable("They are one hand"), "separate": translatable("They are separate hands")},
    ),
    "unclear_rows": AnswerSetting(
        translatable("Rows that might be hands"),
        {"read": translatable("Read them as hands"), "skip": translatable("Leave them out")},
    ),
    "counts": AnswerSetting(
        translatable("The number beside each result"),
        {
            "streaks": translatable("It is the length of a streak"),
            "ignore": translatable("Each result is one hand"),
        },
    ),
    "tails": AnswerSetting(
        translatable("A tail under a streak of its own colour"),
        {
            "long": translatable("The tail continues under it"),
            "short": translatable("The tail stops before it"),
        },
    ),
}


class AnswerChoice(NamedTuple):
    """One possible answer to a question."""

    about: str  # a field of Answers, or the role of a column
    value: str


class Answers(NamedTuple):
    """What the person has said about a record. Whatever is left empty is worked out from the file."""

    encoding: str = ""
    part: str = ""  # a worksheet, a list in JSON, or ALL_PARTS
    columns: Mapping[str, str] = {}  # by role: a column's name or number, or "" for none
    codes: Mapping[str, Meaning] = {}
    # The rest are described in SETTINGS.
    layout: str = ""
    order: str = ""
    dates: str = ""
    breaks: str = ""
    mixing: str = ""
    repeats: str = ""
    unclear_rows: str = ""
    counts: str = ""
    tails: str = ""

    def with_choice(self, choice: AnswerChoice) -> "Answers":
        """Return a copy of these answers that includes the choice."""
        if choice.about not in self._fields:
            return self._replace(columns={**self.columns, choice.about: choice.value})
        change: dict[str, Any] = {choice.about: choice.value}
        return self._replace(**change)


class NoResults(UnreadableFile):
    """This text, sheet or list is not a record of baccarat."""


class RecordQuestion(UnreadableFile):
    """The record could be read in more than one way, and the person must say which."""

    def __init__(self, text: str, choices: Sequence[AnswerChoice] = (), words: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.choices = list(choices)
        self.words = list(words)  # the words that the person must give a meaning
        self.part = ""  # the sheet or list that the question is about
        self.row = 0  # the row that it is about, if it is about one

    def is_about(self, about: str) -> bool:
        """Return whether one of the choices sets this field of `Answers`, or this role of a column."""
        return any(choice.about == about for choice in self.choices)


class MaybeNoRecord(RecordQuestion):
    """A question about a sheet or list that may hold no hands. It is not asked if another part has some."""


def choices_of(about: str, *values: str) -> list[AnswerChoice]:
    """Return these values of a setting as choices, or all of its values if none is given."""
    return [AnswerChoice(about, value) for value in values or SETTINGS[about].values]


def quoted(*texts: str) -> str:
    """Return texts from a record as a message shows them: in quotation marks, short and on one line."""
    quotations = []
    for text in texts[:_MAX_TEXTS_QUOTED]:
        one_line = " ".join(text[:MAX_EXCERPT_LENGTH].split())
        if len(one_line) > _MAX_QUOTED_LENGTH:
            one_line = one_line[:_MAX_QUOTED_LENGTH] + "…"
        quotations.append(f"“{one_line}”")
    return ", ".join(quotations)
