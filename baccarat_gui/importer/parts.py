"""Reading all the parts of a file, and accounting for those that are not read.

A part is one worksheet of a workbook, or one list in JSON. A plain text has a single part. Files often hold
the same hands twice, such as a log and a scoreboard, so copies are found and counted once.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.importer.answers import (
    ALL_PARTS,
    AnswerChoice,
    Answers,
    MaybeNoRecord,
    NoResults,
    RecordQuestion,
    quoted,
)
from baccarat_gui.importer.column_names import words_of
from baccarat_gui.importer.dates import DateReader
from baccarat_gui.importer.formats.json_lists import names_a_list_of_hands
from baccarat_gui.importer.layouts.choosing import read_sheet
from baccarat_gui.importer.layouts.table.columns import NoSuchColumn
from baccarat_gui.importer.limits import LONG_BLOCK, check_hands, check_shoes, hands_that_prove_a_copy
from baccarat_gui.importer.parsing.lines import count_results
from baccarat_gui.importer.reading import Reading, RecordedShoe
from baccarat_gui.importer.sheets import PartKind, Sheet
from baccarat_gui.progress import Progress

_ONLY_IF_CHOSEN = (PartKind.HIDDEN_WORKSHEET, PartKind.LIST_OF_BETS)
_NAME_OF_A_KEY = re.compile(r"\b(?:labels?|options|choices|names|sides|spots|types|keys?|legend)\b")


@dataclass(eq=False)
class _Part:
    """A sheet, and what came of reading it: a reading, a reason to leave it out, or a failure."""

    sheet: Sheet
    reading: Reading | None = None
    why_not_read: str = ""
    failure: UnreadableFile | None = None

    @property
    def letters(self) -> str:
        """The winners of all the part's hands, as B, P and T."""
        return "".join(shoe.letters for shoe in self.reading.shoes) if self.reading else ""

    @property
    def has_results_in_it(self) -> bool:
        """Whether any cell in the first rows holds a result, whether or not the part could be read."""
        return any(count_results(cell) for _, cells in self.sheet.sample for cell in cells)

    @property
    def is_beside_the_hands(self) -> bool:
        """Whether another list's name says that it holds the hands, and this one's does not."""
        return self.sheet.kind is PartKind.SIDE_LIST and not names_a_list_of_hands(self.sheet.name)

    def leave_out(self, reason: str) -> None:
        self.reading = None
        self.why_not_read = reason


def _which_part(text: str, names: list[str]) -> RecordQuestion:
    return RecordQuestion(text, [AnswerChoice("part", name) for name in names])


def _chosen_parts(parts: list[_Part], name: str) -> list[_Part]:
    """Return the part with this name. If none is named, return all but hidden sheets and lists of bets."""
    if name in ("", ALL_PARTS):
        return [part for part in parts if part.sheet.kind not in _ONLY_IF_CHOSEN]
    names = [part.sheet.name for part in parts]
    if not any(names):
        raise UnreadableFile(tr("This record has no sheets or lists to choose among"))
    if name not in names:
        text = tr(
            "There is no sheet or list called {name}. There are {names}",
            name=quoted(name),
            names=quoted(*names),
        )
        raise _which_part(text, names)
    return [parts[names.index(name)]]


def _read_every_part(parts: list[_Part], answers: Answers, dates: DateReader, progress: Progress) -> None:
    """Give each part its reading or its failure.

    A question is raised at once if its part surely has hands.
    """
    for part in parts:
        part.failure = None
        try:
            part.reading = read_sheet(part.sheet, answers, dates, progress)
        except RecordQuestion as question:
            question.part = part.sheet.name
            if not (isinstance(question, MaybeNoRecord) or part.is_beside_the_hands):
                raise
            part.failure = question.with_traceback(None)  # A traceback would keep the rows in memory.
        except NoResults as reason:
            part.failure = reason
        if part.reading:
            _check_the_limits(parts)


def _check_the_limits(parts: list[_Part]) -> None:
    readings = [part.reading for part in parts if part.reading]
    check_hands(sum(reading.hand_count for reading in readings))
    check_shoes(sum(len(reading.shoes) for reading in readings))


def _is_a_key(part: _Part) -> bool:
    """Return whether a part only names results, as ["Player", "Banker", "Tie"] and {"lead": "B"} do."""
    letters = part.letters
    has_each_once = len(set(letters)) == len(letters)
    is_named_so = bool(_NAME_OF_A_KEY.search(words_of(part.sheet.name.rpartition(".")[2])))
    is_a_list_of_names = has_each_once and (is_named_so or len(letters) == len(Side))
    return is_a_list_of_names or part.sheet.kind is PartKind.DETAILS


def _leave_out_keys(parts: list[_Part]) -> None:
    """Leave out the parts that only name the results, provided that another part holds the hands."""
    keys = [part for part in parts if part.reading and _is_a_key(part)]
    records = [part for part in parts if part not in keys and (part.reading or part.failure)]
    has_a_record = any(
        len(part.letters) >= LONG_BLOCK or names_a_list_of_hands(part.sheet.name) for part in records
    )
    for part in keys:
        if has_a_record and not names_a_list_of_hands(part.sheet.name):
            part.leave_out(tr("it only names the results"))


class _Richness(NamedTuple):
    """How much a part says about its hands. Each field matters more than the next."""

    hands: int
    shoes: int
    hands_with_cards: int
    has_named_columns: bool
    is_main_list: bool


def _richness(part: _Part) -> _Richness:
    """Return the key that decides which is kept of two parts with the same hands."""
    assert part.reading is not None
    shoes = part.reading.shoes
    return _Richness(
        hands=part.reading.hand_count,
        shoes=len(shoes),
        hands_with_cards=sum(result.deal is not None for shoe in shoes for result in shoe.results),
        has_named_columns=bool(part.sheet.keys),
        is_main_list=part.sheet.kind is not PartKind.SIDE_LIST,
    )


def _leave_out_whole_copies(richest_first: list[_Part]) -> None:
    """Leave out each part that has the same winners as a richer part, with or without the ties."""
    originals: dict[str, _Part] = {}
    for part in richest_first:
        letters = part.letters
        # A short list may agree by chance, unless it stands right beside the list of hands.
        may_be_a_copy = len(letters) >= LONG_BLOCK or part.sheet.kind is PartKind.SIDE_LIST
        original = originals.get(letters) if may_be_a_copy else None
        if original is None and part.is_beside_the_hands:  # such as the last ten hands
            original = next((other for hands, other in originals.items() if hands.endswith(letters)), None)
        if original:
            part.leave_out(tr("it repeats the hands in {name}", name=quoted(original.sheet.name)))
        else:
            originals.setdefault(letters, part)
            originals.setdefault(letters.replace(Side.TIE.letter, ""), part)  # as a big road has them


def _find_copied_shoes(richest_first: list[_Part]) -> dict[int, _Part]:
    """Find each shoe that is the whole, the beginning or the end of a shoe in another part.

    Return the part that holds the original, by the `id` of the copy.
    """
    shoes: list[tuple[str, RecordedShoe, _Part]] = []
    for part in richest_first:
        if part.reading:
            shoes += [(shoe.letters, shoe, part) for shoe in part.reading.shoes]
    longest_first = sorted(shoes, key=lambda entry: -len(entry[0]))

    enough = hands_that_prove_a_copy(len(shoes))
    originals: defaultdict[str, list[tuple[str, _Part]]] = defaultdict(list)  # by their first and last hands
    copies: dict[int, _Part] = {}
    for letters, shoe, part in longest_first:
        if len(letters) < enough:
            break
        beginning = letters[:enough]
        ending = letters[-enough:]
        for other, other_part in originals[beginning] + originals[ending]:
            if other_part is not part and (other.startswith(letters) or other.endswith(letters)):
                copies[id(shoe)] = other_part
                break
        else:
            originals[beginning].append((letters, part))
            originals[ending].append((letters, part))
    return copies


def _leave_out_copied_shoes(richest_first: list[_Part]) -> None:
    """Remove each shoe that another part also has, and say so."""
    copies = _find_copied_shoes(richest_first)
    for part in richest_first:
        if not part.reading:
            continue
        copied = [shoe for shoe in part.reading.shoes if id(shoe) in copies]
        if not copied:
            continue
        original = quoted(copies[id(copied[0])].sheet.name)
        part.reading.shoes = [shoe for shoe in part.reading.shoes if id(shoe) not in copies]
        if not part.reading.shoes:
            part.leave_out(tr("it repeats the hands in {name}", name=original))
            continue
        text = tr_plural(
            "{count} shoe in {name} is also in {other}, and was counted once",
            "{count} shoes in {name} are also in {other}, and were counted once",
            len(copied),
            name=quoted(part.sheet.name),
            other=original,
        )
        part.reading.warn(text)


def _reason_for_no_hands(chosen: list[_Part], parts: list[_Part]) -> UnreadableFile:
    """Return the most helpful question or error for a file in which no part gave any hands."""
    likeliest_first = sorted(chosen, key=lambda part: not part.has_results_in_it)
    failures = [part.failure for part in likeliest_first if part.failure]
    set_aside = [part.sheet.name for part in parts if part not in chosen and part.has_results_in_it]
    questions = [failure for failure in failures if isinstance(failure, RecordQuestion)]
    if set_aside and not questions and all(part.sheet.kind not in _ONLY_IF_CHOSEN for part in chosen):
        text = tr(
            "The only results are in {names}, which may be hidden or hold bets. "
            "Choose one only if it says who won",
            names=quoted(*set_aside),
        )
        return _which_part(text, set_aside)
    if questions:
        return questions[0]
    if failures:
        return failures[0]
    return NoResults(tr("This is empty, so there is nothing to import"))


def _list_parts_not_read(parts: list[_Part], reading: Reading, *, is_one_chosen: bool) -> None:
    """Name each part that was not read, with a warning if the person may have expected it to be."""
    for part in parts:
        if part.reading:
            continue
        reading.parts_not_read.append(part.sheet.name)
        reason = part.why_not_read
        if is_one_chosen:
            reason = ""
        elif part.sheet.kind is PartKind.HIDDEN_WORKSHEET:
            reason = tr("it is hidden")
        elif part.sheet.kind is PartKind.LIST_OF_BETS and part.has_results_in_it:
            reason = tr("its name says that it holds bets or predictions")
        elif part.failure and (part.sheet.kind is PartKind.WORKSHEET or part.has_results_in_it):
            reason = str(part.failure)
        if reason:
            reading.warn(tr("{name} was not read: {reason}", name=quoted(part.sheet.name), reason=reason))
        else:
            reading.parts_passed_over.append(part.sheet.name)


def _ask_if_the_list_is_unclear(chosen: list[_Part], parts_read: list[_Part]) -> None:
    """Raise a question if the lists that were read may not be the ones that hold the hands."""
    for part in chosen:
        # Its name says that it holds the hands, so another list must not be read in its place.
        is_the_main_list = names_a_list_of_hands(part.sheet.name) and part.sheet.kind is PartKind.LIST
        if isinstance(part.failure, RecordQuestion) and is_the_main_list:
            raise part.failure
    if len(parts_read) > 1 and any(part.sheet.kind is PartKind.SIDE_LIST for part in parts_read):
        names = [part.sheet.name for part in parts_read]
        text = tr("It is not clear which list holds the hands: {names}", names=quoted(*names))
        raise _which_part(text, [*names, ALL_PARTS])


def read_parts(sheets: list[Sheet], answers: Answers, dates: DateReader, progress: Progress) -> Reading:
    """Read the chosen sheets of a file, leave out copies, and return the rest as one reading."""
    parts = [_Part(sheet) for sheet in sheets]
    chosen = _chosen_parts(parts, answers.part)
    _read_every_part(chosen, answers, dates, progress)
    if any(part.reading for part in chosen):
        # A column that was named for one sheet need not be in the others.
        without_that_column = [part for part in chosen if isinstance(part.failure, NoSuchColumn)]
        _read_every_part(without_that_column, answers._replace(columns={}), dates, progress)
    _check_the_limits(chosen)
    if len(chosen) > 1:
        _leave_out_keys(chosen)
        richest_first = sorted((part for part in chosen if part.reading), key=_richness, reverse=True)
        _leave_out_whole_copies(richest_first)
        _leave_out_copied_shoes(richest_first)

    parts_read = [part for part in chosen if part.reading]
    if not parts_read:
        raise _reason_for_no_hands(chosen, parts)
    if not answers.part:
        _ask_if_the_list_is_unclear(chosen, parts_read)

    reading, *later_readings = [part.reading for part in parts_read if part.reading]
    for later_reading in later_readings:
        reading.extend(later_reading)
    _list_parts_not_read(parts, reading, is_one_chosen=answers.part not in ("", ALL_PARTS))
    return reading
