"""What a person may say about a record, what reading it comes to, and the limits on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.progress import Progress, unwatched
from baccarat_gui.records.dates import when_in
from baccarat_gui.records.decoding import Unreadable

MAX_RECORD_BYTES = 50 * 2**20
MAX_HANDS, MAX_SHOES = 1_000_000, 100_000
MAX_WARNINGS = 1000
LONGEST_SHOE = 156  # twelve decks cannot give more rounds
LONGEST_TITLE = 60
EMPTY = translatable("There is nothing to read: it is empty")
ODD_ONE_OUT = translatable("left out, because it is unlike the lines around it")


class Answers(NamedTuple):
    """Whatever is left empty is worked out from the file."""

    part: str = ""  # a worksheet, or a list in JSON
    layout: str = ""
    columns: Mapping[str, str] = {}  # by role: a name, a number, or "" for none
    codes: Mapping[str, Side | None] = {}  # by word in lower case; None is no hand
    newest_first: bool | None = None
    day_first: bool | None = None


class NoResults(Unreadable):
    """This text, sheet or part of a file is no record at all."""


class TooLarge(Unreadable):
    pass


class Question(Unreadable):
    """`about` is the field of `Answers` that would settle it."""

    def __init__(self, problem: str, about: str, choices: Sequence[str]) -> None:
        super().__init__(problem)
        self.about, self.choices = about, list(choices)
        self.part = ""

    def answered(self, answers: Answers, choice: str) -> Answers:
        """For any question but the meaning of words, which takes more than one choice."""
        if self.about == "columns":
            return answers._replace(columns={**answers.columns, "winner": choice})
        return answers._replace(layout=choice) if self.about == "layout" else answers._replace(part=choice)


@dataclass(slots=True)
class RecordedShoe:
    title: str
    results: list[Result] = field(default_factory=list)
    started_at: int | None = None
    times: list[int | None] = field(default_factory=list)  # of each hand, if the record has any

    @property
    def letters(self) -> str:
        return "".join([result.winner.letter for result in self.results])


def check_limit(count: int, most: int, message: str) -> None:
    if count > most:
        raise TooLarge(tr(message, most=f"{most:,}"))


def check_hands(count: int) -> None:
    check_limit(count, MAX_HANDS, translatable("The file holds more than the limit of {most} hands"))


def check_shoes(count: int) -> None:
    check_limit(count, MAX_SHOES, translatable("The file holds more than the limit of {most} shoes"))


def quoted(*texts: str) -> str:
    """People's texts, short and on one line, for a message."""
    short = (" ".join(text[:200].split()) for text in texts[:20])
    return ", ".join(f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”" for text in short)


def shoe_title(name: str) -> str:
    return tr("Shoe {number}", number=name) if name.isdecimal() else name


def not_a_result(text: str) -> str:
    return tr("left out, because {text} is not a result", text=quoted(text))


class Reading:
    """Shoes and warnings, gathered as a file is read. `how` ends as the answers that it was read by."""

    def __init__(self, how: Answers, progress: Progress = unwatched) -> None:
        self.how, self.progress = how, progress
        self.shoes: list[RecordedShoe] = []
        self.hands = self.with_cards = self.against_the_rules = 0
        self.divided = False  # whether the file itself says where its shoes begin
        self.unknown: list[str] = []  # words that a person might give a meaning to
        self._warnings: list[str] = []
        self._warning_count = 0
        self._coming: RecordedShoe | None = RecordedShoe("")

    def next_shoe(self, title: str, started_at: int | None = None) -> None:
        """The next hand, if there is one, begins a shoe. Its title may hold its date."""
        started_at = started_at or when_in(title, self.how.day_first)
        self._coming = RecordedShoe(" ".join(title[:200].split())[:LONGEST_TITLE], [], started_at)

    def add(self, *results: Result, place: int = -1) -> RecordedShoe:
        """To the latest shoe, or the one in this place."""
        self.hands += len(results)
        check_hands(self.hands)
        if self._coming:
            self.shoes.append(self._coming)
            self._coming = None
            check_shoes(len(self.shoes))
        shoe = self.shoes[min(place, len(self.shoes) - 1)]
        shoe.results += results
        return shoe

    def reverse(self) -> None:
        self.shoes.reverse()
        for shoe in self.shoes:
            shoe.results.reverse()
            shoe.times.reverse()

    def extend(self, other: "Reading") -> None:
        self.hands += other.hands
        self.shoes += other.shoes
        self._warnings += other._warnings
        self._warning_count += other._warning_count

    def warn(self, place: str, problem: str) -> None:
        self._warning_count += 1
        if self._warning_count <= MAX_WARNINGS:
            self._warnings.append(f"{place}: {problem}" if place else problem)

    def doubt(self, *problems: str) -> None:
        """About the whole reading, so they are listed first."""
        self._warning_count += len(problems)
        self._warnings[:0] = problems

    @property
    def warnings(self) -> list[str]:
        listed = self._warnings[:MAX_WARNINGS]
        if more := self._warning_count - len(listed):
            listed.append(tr("{count} more warnings are not listed", count=f"{more:,}"))
        return listed
