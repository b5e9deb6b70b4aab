"""What a record would give if it were imported, or what must be asked first."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from baccarat_gui.files.decoding import ENCODINGS, Unreadable
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import ALL_PARTS, SETTINGS, Answers, Choice, Question, quoted
from baccarat_gui.importer.limits import TooLarge
from baccarat_gui.importer.reader import Record, open_record, read_opened
from baccarat_gui.importer.reading import Reading, RecordedShoe
from baccarat_gui.importer.sheets import Sheet
from baccarat_gui.importer.tables import table_of
from baccarat_gui.progress import Progress
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.matching import Match
from baccarat_gui.ui.history.wording import SEPARATOR, day_text, hand_count_text, shoe_count_text

_MOST_CHOICES = 9


class ImportSource:
    """A file or a pasted text. It is opened once, and again only if its encoding is changed."""

    def __init__(self, load: Callable[[], bytes], file_name: str = "") -> None:
        self.file_name = file_name
        self._load = load
        self.open = lru_cache(maxsize=1)(self._open)

    @property
    def name(self) -> str:
        return self.file_name or tr("Pasted")

    def _open(self, encoding: str) -> Record:
        return open_record(self._load(), encoding)


class FoundShoe(NamedTuple):
    """A shoe of the record, or one shoe under one answer to a question."""

    name: str
    note: str
    letters: str
    status: str = ""  # how it stands to the history, unless it is all new
    is_left_out: bool = False
    answers: Answers | None = None  # if it stands for a reading that may be chosen


class ImportPreview(NamedTuple):
    """Everything that the import window shows about one reading of a record."""

    record: Record | None  # None if its bytes are not text in this encoding
    sheet: Sheet | None  # the one whose cells are shown
    labels: list[str]  # of that sheet's columns
    found: Reading | Unreadable
    shoes: list[FoundShoe]
    matches: list[Match]


def _title_of(choice: Choice) -> str:
    if choice.about in SETTINGS:
        return tr(SETTINGS[choice.about].values[choice.value])
    if choice.about == "encoding":
        return tr(ENCODINGS[choice.value])
    if choice.about == "part":
        return tr("All that contain hands") if choice.value == ALL_PARTS else choice.value
    if choice == Choice("shoe", ""):
        return tr("No column divides the shoes")
    sentences = {
        "winner": tr("The column {name} says who won", name=quoted(choice.value)),
        "shoe": tr("The column {name} divides the shoes", name=quoted(choice.value)),
        "player cards": tr("The column {name} holds Player's cards", name=quoted(choice.value)),
    }
    return sentences.get(choice.about, choice.value)


def _shoes_under(answers: Answers, source: ImportSource, progress: Progress) -> list[str] | None:
    """Return each shoe's results under these answers, nothing if another question follows, or None."""
    try:
        reading = read_opened(source.open(answers.encoding), answers, progress)
    except Unreadable as problem:
        return [] if isinstance(problem, Question) and not problem.is_about("encoding") else None
    return [shoe.letters for shoe in reading.shoes]


def _readings_to_choose_from(
    question: Question, source: ImportSource, answers: Answers, progress: Progress
) -> Iterator[FoundShoe]:
    """Offer each answer that leads anywhere, with a picture of the first shoe in which the answers differ."""
    readings: dict[Choice, list[str]] = {}
    for choice in question.choices[:_MOST_CHOICES]:
        if (shoes := _shoes_under(answers.with_choice(choice), source, progress)) is not None:
            readings[choice] = shoes
    side_by_side = zip(*filter(None, readings.values()), strict=False)
    shown = next((place for place, each in enumerate(side_by_side) if len(set(each)) > 1), 0)
    for choice, shoes in readings.items():
        note = tr("Another question follows")
        if shoes:
            note = SEPARATOR.join((shoe_count_text(len(shoes)), hand_count_text(sum(map(len, shoes)))))
        if len(shoes) > 1:
            note += SEPARATOR + tr("Showing shoe {number}", number=shown + 1)
        yield FoundShoe(
            _title_of(choice), note, shoes[shown] if shoes else "", answers=answers.with_choice(choice)
        )


def _name_of(shoes: list[RecordedShoe], place: int) -> str:
    return shoes[place].title or tr("Shoe {number}", number=place + 1)


def _status(shoes: list[RecordedShoe], place: int, match: Match) -> str:
    new_hands = match.new_hands(shoes[place])
    if match.repeats is not None:
        return tr("Repeats {name}", name=quoted(_name_of(shoes, match.repeats)))
    if not new_hands:
        return tr("Already saved")
    if match.stored_hands:
        return tr("{stored} already saved, {new} new", stored=f"{match.stored_hands:,}", new=f"{new_hands:,}")
    return ""


def _found_shoes(shoes: list[RecordedShoe], matches: list[Match]) -> Iterator[FoundShoe]:
    for place, (shoe, match) in enumerate(zip(shoes, matches, strict=True)):
        details = [day_text(shoe.started_at)] if shoe.started_at else []
        details.append(hand_count_text(len(shoe.results)))
        yield FoundShoe(
            _name_of(shoes, place),
            SEPARATOR.join(details),
            shoe.letters,
            _status(shoes, place, match),
            is_left_out=not match.new_hands(shoe),
        )


def make_preview(
    source: ImportSource, answers: Answers, archive: Archive, progress: Progress
) -> ImportPreview:
    """Raise Unreadable only if no answer could help."""
    record = None
    found: Reading | Unreadable
    part = answers.part
    shoes: list[FoundShoe] = []
    matches: list[Match] = []
    try:
        record = source.open(answers.encoding)
        found = reading = read_opened(record, answers, progress)
        part = reading.how.part
        matches = archive.match_with_history(reading.shoes, source.file_name)
        shoes = list(_found_shoes(reading.shoes, matches))
    except Question as question:
        found = question.with_traceback(None)  # which would keep the record's rows in memory
        part = question.part
        shoes = list(_readings_to_choose_from(question, source, answers, progress))
    except Unreadable as problem:
        if isinstance(problem, TooLarge) or not (answers.encoding or (record and record.sheets)):
            raise
        found = problem
    sheets = record.sheets if record else []
    sheet = next((each for each in sheets if each.name == part), sheets[0] if sheets else None)
    labels = [column.label for column in table_of(sheet).columns] if sheet else []
    return ImportPreview(record, sheet, labels, found, shoes, matches)
