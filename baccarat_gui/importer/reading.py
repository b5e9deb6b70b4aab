"""The outcome of reading a record: its shoes, and the warnings that go with them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.importer.answers import AnswerChoice, Answers, RecordQuestion, quoted
from baccarat_gui.importer.dates import DateReader
from baccarat_gui.importer.limits import MAX_EXCERPT_LENGTH, MAX_TITLE_LENGTH
from baccarat_gui.importer.sheets import at_row
from baccarat_gui.progress import Progress, ignore_progress

MAX_WARNINGS = 1000
# Most hands are recorded with nothing but their winner, and they can all share these.
BARE_RESULTS = {side: Result.recorded(side) for side in Side}

_WHOLE_SHEET = 0  # stands in place of a row's number, in a warning that is about no one row
_ROWS_BETWEEN_REPORTS = 2048


@dataclass(slots=True)
class RecordedShoe:
    """One shoe from a person's record, with its results in the order of play."""

    title: str
    results: list[Result] = field(default_factory=list)
    started_at: int | None = None  # in seconds since 1970, like the times
    times: list[int | None] = field(default_factory=list)  # of each hand, if the record has any
    numbers: list[int] = field(default_factory=list)  # the record's number for each hand, if all have one

    @property
    def letters(self) -> str:
        """The winners as one text, such as "BPPTB"."""
        return "".join([result.winner.letter for result in self.results])


def shoe_title(name: str) -> str:
    """Return a shoe's name as it is shown: short, on one line, and never a bare number."""
    # A leading apostrophe only tells a spreadsheet that the cell is text.
    name = " ".join(name[:MAX_EXCERPT_LENGTH].split()).removeprefix("'")[:MAX_TITLE_LENGTH]
    return tr("Shoe {number}", number=name) if name.isdecimal() else name


@dataclass
class Reading:
    """The shoes of one sheet or of a whole file, gathered as it is read."""

    answers: Answers  # how it is read: the person's answers, plus what has been detected
    dates: DateReader
    progress: Progress = ignore_progress
    name_row: Callable[[int], str] = at_row  # how a message names a row, such as "Line 3"
    shoes: list[RecordedShoe] = field(default_factory=list)
    unsure_words: Counter[str] = field(default_factory=Counter)  # unknown words, and their uses
    parts_not_read: list[str] = field(default_factory=list)  # the names of sheets and lists
    parts_passed_over: list[str] = field(default_factory=list)  # those of them that needed no warning
    may_be_newest_first: bool = False  # The first lines say "newest first", or "5 minutes ago".
    dates_left_out: bool = False  # The order of day, month and year could not be worked out.
    _warnings: list[tuple[int, str]] = field(default_factory=list)  # each with the number of its row
    _warnings_not_kept: int = 0

    @property
    def hand_count(self) -> int:
        """The number of hands in all the shoes."""
        return sum(len(shoe.results) for shoe in self.shoes)

    def report_progress(self, rows_done: int, rows: int) -> None:
        """Report the share of rows that are done. This is cheap enough to call for every row."""
        if rows_done % _ROWS_BETWEEN_REPORTS == 0:
            self.progress(min(rows_done / max(rows, 1), 1))

    def about_row(self, row: int, text: str) -> str:
        """Return a message with the name of its row in front, as in "Row 12: …"."""
        return tr("{place}: {text}", place=self.name_row(row), text=text)

    def question_at(
        self, row: int, text: str, choices: list[AnswerChoice], kind: type[RecordQuestion] = RecordQuestion
    ) -> RecordQuestion:
        """Return a question about one row, for the caller to raise."""
        question = kind(self.about_row(row, text), choices)
        question.row = row
        return question

    def warn(self, text: str) -> None:
        """Say something about the whole reading. These warnings are listed first."""
        self._warnings.append((_WHOLE_SHEET, text))

    def warn_at(self, row: int, text: str) -> None:
        """Add a warning about one row. Beyond MAX_WARNINGS, warnings are only counted."""
        if len(self._warnings) < MAX_WARNINGS:
            self._warnings.append((row, self.about_row(row, text)))
        else:
            self._warnings_not_kept += 1

    def leave_out(self, row: int, text: str) -> None:
        """Warn that a text in this row was not read as a result."""
        self.warn_at(row, tr("{text} was left out, because it is not a result", text=quoted(text)))

    def extend(self, other: "Reading") -> None:
        """Add the shoes and warnings of a later sheet.

        Its warnings about rows are listed after this sheet's.
        """
        last_row = max((row for row, _ in self._warnings), default=0)
        for row, text in other._warnings:
            self._warnings.append((row if row == _WHOLE_SHEET else last_row + row, text))
        self._warnings_not_kept += other._warnings_not_kept
        self.shoes += other.shoes
        self.unsure_words += other.unsure_words

    @property
    def warnings(self) -> list[str]:
        """The warnings in the order of their rows, followed by a count of any that are not listed."""
        in_order = sorted(self._warnings, key=lambda warning: warning[0])
        listed = [text for _, text in in_order[:MAX_WARNINGS]]
        more = len(in_order) - len(listed) + self._warnings_not_kept
        if more:
            listed.append(
                tr_plural("{count} more warning is not listed", "{count} more warnings are not listed", more)
            )
        return listed
