"""Working out what a record would give if it were imported, or what must be asked first.

There is no Qt here, because `make_preview` runs on a worker thread. A shoe's "letters" are the winners of its
hands in order, such as "BBPT".
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from baccarat_gui.files.decoding import ENCODINGS, UnreadableFile
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import ALL_PARTS, SETTINGS, AnswerChoice, Answers, RecordQuestion, quoted
from baccarat_gui.importer.limits import TooLarge
from baccarat_gui.importer.reader import OpenedRecord, open_record, read_opened
from baccarat_gui.importer.reading import Reading, RecordedShoe
from baccarat_gui.importer.sheets import Sheet
from baccarat_gui.importer.tables import table_of
from baccarat_gui.progress import Progress
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.matching import ShoeMatch
from baccarat_gui.ui.history.wording import SEPARATOR, day_text, hand_count_text, shoe_count_text

_MAX_CHOICES_TRIED = 9  # The whole record is read once for each.


class ImportSource:
    """A file or a pasted text. `open` decodes it once, and again only if it is given another encoding."""

    def __init__(self, load_bytes: Callable[[], bytes], file_name: str = "") -> None:
        self.file_name = file_name  # without its extension, and empty for a pasted text
        self._load_bytes = load_bytes
        self.open = lru_cache(maxsize=1)(self._open)

    @property
    def name(self) -> str:
        """What shoes are named after if they have no names of their own."""
        return self.file_name or tr("Pasted")

    def _open(self, encoding: str) -> OpenedRecord:
        return open_record(self._load_bytes(), encoding)


class FoundShoe(NamedTuple):
    """One picture in the preview.

    Usually it is a shoe of the record. While a question is open, it stands for one possible answer instead,
    and shows a shoe as that answer would read it.
    """

    name: str
    details: str
    letters: str
    status: str = ""  # such as "Already saved". It is empty if all the hands are new.
    is_left_out: bool = False  # whether it has no new hands to import
    answers: Answers | None = None  # what choosing it would answer, if it stands for an answer


class ImportPreview(NamedTuple):
    """Everything that the import window shows about one attempt to read a record."""

    record: OpenedRecord | None  # None if its bytes are not text in the chosen encoding
    sheet: Sheet | None  # the one whose cells are shown
    column_labels: list[str]  # of that sheet
    outcome: Reading | UnreadableFile  # A `RecordQuestion` is one kind of `UnreadableFile`.
    shoes: list[FoundShoe]
    matches: list[ShoeMatch]  # for each shoe of a reading, how much of it is in the history already


def make_preview(
    source: ImportSource, answers: Answers, archive: Archive, progress: Progress
) -> ImportPreview:
    """Read a record with the answers so far. Raise `UnreadableFile` only if no other answer could help."""
    record = None
    outcome: Reading | UnreadableFile
    sheet_name = answers.part
    shoes: list[FoundShoe] = []
    matches: list[ShoeMatch] = []
    try:
        record = source.open(answers.encoding)
        reading = read_opened(record, answers, progress)
        outcome = reading
        sheet_name = reading.answers.part
        matches = archive.match_with_history(reading.shoes, source.file_name)
        shoes = _shoes_of_reading(reading.shoes, matches)
    except RecordQuestion as question:
        outcome = question.with_traceback(None)  # The traceback would keep the record's rows in memory.
        sheet_name = question.part
        shoes = _shoes_for_choices(question, source, answers, progress)
    except UnreadableFile as problem:
        has_cells = record is not None and bool(record.sheets)
        another_answer_may_help = has_cells or bool(answers.encoding)
        if isinstance(problem, TooLarge) or not another_answer_may_help:
            raise
        outcome = problem

    sheet = _sheet_to_show(record, sheet_name)
    column_labels = [column.label for column in table_of(sheet).columns] if sheet else []
    return ImportPreview(record, sheet, column_labels, outcome, shoes, matches)


def _sheet_to_show(record: OpenedRecord | None, name: str) -> Sheet | None:
    """Return the record's sheet with this name, or else its first sheet, if it has any."""
    if record is None or not record.sheets:
        return None
    for sheet in record.sheets:
        if sheet.name == name:
            return sheet
    return record.sheets[0]


# The pictures of a record that could be read


def _shoes_of_reading(shoes: list[RecordedShoe], matches: list[ShoeMatch]) -> list[FoundShoe]:
    found_shoes = []
    for index, (shoe, match) in enumerate(zip(shoes, matches, strict=True)):
        details = [day_text(shoe.started_at)] if shoe.started_at else []
        details.append(hand_count_text(len(shoe.results)))
        found_shoe = FoundShoe(
            name=_name_of_shoe(shoes, index),
            details=SEPARATOR.join(details),
            letters=shoe.letters,
            status=_status_of_shoe(shoes, index, match),
            is_left_out=match.new_hands(shoe) == 0,
        )
        found_shoes.append(found_shoe)
    return found_shoes


def _name_of_shoe(shoes: list[RecordedShoe], index: int) -> str:
    return shoes[index].title or tr("Shoe {number}", number=index + 1)


def _status_of_shoe(shoes: list[RecordedShoe], index: int, match: ShoeMatch) -> str:
    """Say how much of a shoe is in the history already, or which other shoe of the record it repeats."""
    if match.repeats is not None:
        return tr("Repeats {name}", name=quoted(_name_of_shoe(shoes, match.repeats)))
    new_hands = match.new_hands(shoes[index])
    if not new_hands:
        return tr("Already saved")
    if match.stored_hands:
        return tr("{stored} already saved, {new} new", stored=f"{match.stored_hands:,}", new=f"{new_hands:,}")
    return ""


# The pictures of the answers to a question


def _shoes_for_choices(
    question: RecordQuestion, source: ImportSource, answers: Answers, progress: Progress
) -> list[FoundShoe]:
    """Return a picture for each answer that leads anywhere. It shows the first shoe in which they differ."""
    shoes_by_choice: dict[AnswerChoice, list[str]] = {}
    for choice in question.choices[:_MAX_CHOICES_TRIED]:
        shoes = _try_reading(source, answers.with_choice(choice), progress)
        if shoes is not None:
            shoes_by_choice[choice] = shoes

    shown_index = _first_shoe_that_differs(shoes_by_choice.values())
    found_shoes = []
    for choice, shoes in shoes_by_choice.items():
        found_shoe = FoundShoe(
            name=_choice_title(choice),
            details=_choice_details(shoes, shown_index),
            letters=shoes[shown_index] if shoes else "",
            answers=answers.with_choice(choice),
        )
        found_shoes.append(found_shoe)
    return found_shoes


def _try_reading(source: ImportSource, answers: Answers, progress: Progress) -> list[str] | None:
    """Return the letters of each shoe that these answers give.

    Return an empty list if they lead to another question, and None if they lead nowhere.
    """
    try:
        reading = read_opened(source.open(answers.encoding), answers, progress)
    except RecordQuestion as question:
        # A question about the encoding means that the results are still garbled.
        return None if question.is_about("encoding") else []
    except UnreadableFile:
        return None
    return [shoe.letters for shoe in reading.shoes]


def _first_shoe_that_differs(readings: Iterable[list[str]]) -> int:
    """Return the index of the first shoe whose letters are not the same in every reading, or else 0."""
    readings_with_shoes = [shoes for shoes in readings if shoes]
    for index, versions_of_shoe in enumerate(zip(*readings_with_shoes, strict=False)):
        if len(set(versions_of_shoe)) > 1:
            return index
    return 0


def _choice_title(choice: AnswerChoice) -> str:
    """Return one possible answer in words."""
    if choice.about in SETTINGS:
        return tr(SETTINGS[choice.about].values[choice.value])
    if choice.about == "encoding":
        return tr(ENCODINGS[choice.value])
    if choice.about == "part":
        return tr("All that contain hands") if choice.value == ALL_PARTS else choice.value

    # Any other answer gives a role to a column.
    column_name = quoted(choice.value)
    if choice.about == "winner":
        return tr("The column {name} says who won", name=column_name)
    if choice.about == "shoe":
        if not choice.value:
            return tr("No column divides the shoes")
        return tr("The column {name} divides the shoes", name=column_name)
    if choice.about == "player cards":
        return tr("The column {name} holds Player's cards", name=column_name)
    return choice.value


def _choice_details(shoes: list[str], shown_index: int) -> str:
    """Say how many shoes and hands an answer gives, and which of the shoes is pictured."""
    if not shoes:
        return tr("Another question follows")
    hand_count = sum(len(letters) for letters in shoes)
    details = [shoe_count_text(len(shoes)), hand_count_text(hand_count)]
    if len(shoes) > 1:
        details.append(tr("Showing shoe {number}", number=shown_index + 1))
    return SEPARATOR.join(details)
