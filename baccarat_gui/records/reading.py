"""What reading a record of shoes comes to, and the limits on it."""

import hashlib
from dataclasses import dataclass, field

from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.hands import Result
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress, unwatched
from baccarat_gui.records.decoding import Unreadable

MAX_RECORD_BYTES = 50 * 2**20
MAX_HANDS = 1_000_000
MAX_WARNINGS = 1000
_LONGEST_TITLE = 60


class NoResults(Unreadable):
    """This text, sheet or part of a file is no record at all."""


class TooLarge(Unreadable):
    pass


class WhichColumn(Unreadable):
    def __init__(self, problem: str, columns: list[str]) -> None:
        super().__init__(problem)
        self.columns = columns


@dataclass(slots=True)
class RecordedShoe:
    title: str
    results: list[Result] = field(default_factory=list)

    @property
    def letters(self) -> str:
        return "".join([result.winner.letter for result in self.results])


def check_hands(count: int) -> None:
    if count > MAX_HANDS:
        raise TooLarge(tr("The file holds more than the limit of {most} hands", most=f"{MAX_HANDS:,}"))


def quoted(text: str) -> str:
    """A person's text, short and on one line, for a message."""
    text = " ".join(text[:200].split())
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


class Reading:
    """Shoes and warnings, gathered as a file is read."""

    def __init__(self, column: str | None = None, progress: Progress = unwatched) -> None:
        self.column = column
        self.progress = progress
        self.shoes: list[RecordedShoe] = []
        self.hands = 0
        self.winner_column = ""
        self._warnings: list[str] = []
        self._warning_count = 0
        self._next_title: str | None = ""

    def next_shoe(self, title: str = "") -> None:
        """The next hand, if there is one, begins a shoe."""
        self._next_title = " ".join(title[:200].split())[:_LONGEST_TITLE]

    def add(self, *results: Result) -> None:
        self.hands += len(results)
        check_hands(self.hands)
        if self._next_title is not None:
            self.shoes.append(RecordedShoe(self._next_title))
            self._next_title = None
        self.shoes[-1].results += results

    def warn(self, place: str, problem: str) -> None:
        self._warning_count += 1
        if self._warning_count <= MAX_WARNINGS:
            self._warnings.append(f"{place}: {problem}")

    @property
    def warnings(self) -> list[str]:
        more = self._warning_count - len(self._warnings)
        return self._warnings + (
            [tr("{count} more warnings are not listed", count=f"{more:,}")] if more else []
        )

    def fingerprint(self) -> str:
        """The same for the same hands, however the file was saved or named."""
        digest = hashlib.sha256()
        for shoe in self.shoes:
            cards = [format_cards(each.deal.player + each.deal.banker) for each in shoe.results if each.deal]
            digest.update(f"{shoe.letters}/{','.join(cards)}\n".encode())
        return digest.hexdigest()
