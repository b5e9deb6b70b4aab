"""What a record would give if it were imported, or what must be asked first."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.records.decoding import Unreadable
from baccarat_gui.records.layouts import LAYOUTS
from baccarat_gui.records.reader import read_sheets
from baccarat_gui.records.reading import Answers, Question, Reading, TooLarge
from baccarat_gui.records.sheets import Sheet
from baccarat_gui.records.tables import table_of
from baccarat_gui.storage.archive import Archive
from baccarat_gui.ui.history.describing import day_text, hand_count

_MOST_CHOICES = 6


class FoundShoe(NamedTuple):
    name: str
    note: str
    letters: str
    known: bool
    answers: Answers | None = None  # if it stands for a reading that may be chosen


class Preview(NamedTuple):
    sheets: list[Sheet]
    sheet: Sheet
    labels: list[str]
    found: Reading | Unreadable
    shoes: list[FoundShoe]


def _to_choose_from(question: Question, sheets: list[Sheet], answers: Answers) -> Iterator[FoundShoe]:
    """How the record begins under each answer."""
    heads = [each.head() for each in sheets]
    for choice in question.choices[:_MOST_CHOICES] if question.about != "codes" else ():
        with suppress(Unreadable):
            letters = read_sheets(heads, answer := question.answered(answers, choice)).shoes[0].letters
            name = tr(LAYOUTS[choice].title) if question.about == "layout" else choice
            yield FoundShoe(name, tr("Choose this reading"), letters, False, answer)


def _found(reading: Reading, archive: Archive) -> Iterator[FoundShoe]:
    known = archive.already_stored(reading.shoes)
    for index, shoe in enumerate(reading.shoes):
        note = [day_text(shoe.started_at)] if shoe.started_at else []
        note.append(hand_count(len(shoe.results)))
        yield FoundShoe(
            shoe.title or tr("Shoe {number}", number=index + 1),
            " · ".join(note),
            shoe.letters,
            index in known,
        )


def preview_of(
    opened: Callable[[], list[Sheet]], answers: Answers, archive: Archive, progress: Progress
) -> Preview:
    sheets = opened()
    found: Reading | Unreadable
    try:
        found = read_sheets(sheets, answers, progress)
        part, shoes = found.how.part, list(_found(found, archive))
    except Question as question:
        found, part, shoes = question, question.part, list(_to_choose_from(question, sheets, answers))
    except Unreadable as problem:
        if isinstance(problem, TooLarge) or not sheets:
            raise
        found, part, shoes = problem, answers.part, []
    sheet = next((each for each in sheets if each.name == part), sheets[0])
    return Preview(
        sheets,
        sheet,
        [each.label for each in table_of(sheet).columns],
        found,
        shoes,
    )
