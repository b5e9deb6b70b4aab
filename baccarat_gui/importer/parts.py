"""Reading all the worksheets or lists of a file, and accounting for those that are not read."""

import re
from collections import defaultdict
from dataclasses import dataclass

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.decoding import Unreadable
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.importer.answers import (
    ALL_PARTS,
    Answers,
    Choice,
    MaybeNoRecord,
    NoResults,
    Question,
    quoted,
)
from baccarat_gui.importer.column_names import words_of
from baccarat_gui.importer.dates import DateReader
from baccarat_gui.importer.formats.json_lists import names_a_list_of_hands
from baccarat_gui.importer.layouts.choosing import read_sheet
from baccarat_gui.importer.layouts.table.columns import NoSuchColumn
from baccarat_gui.importer.limits import LONG_BLOCK, check_hands, check_shoes, hands_that_prove_a_copy
from baccarat_gui.importer.parsing.lines import count_results
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.sheets import PartKind, Sheet
from baccarat_gui.progress import Progress

_ONLY_IF_CHOSEN = (PartKind.HIDDEN_WORKSHEET, PartKind.LIST_OF_BETS)
_NAME_OF_A_KEY = re.compile(r"\b(?:labels?|options|choices|names|sides|spots|types|keys?|legend)\b")


@dataclass(eq=False)
class _Part:
    sheet: Sheet
    reading: Reading | None = None
    why_not_read: str = ""
    failure: Unreadable | None = None

    @property
    def letters(self) -> str:
        return "".join(shoe.letters for shoe in self.reading.shoes) if self.reading else ""

    @property
    def has_results_in_it(self) -> bool:
        return any(count_results(cell) for _, cells in self.sheet.sample for cell in cells)

    @property
    def is_beside_the_hands(self) -> bool:
        """Whether another list's name says that it holds the hands, and this one's does not."""
        return self.sheet.kind is PartKind.SIDE_LIST and not names_a_list_of_hands(self.sheet.name)

    def leave_out(self, reason: str) -> None:
        self.reading = None
        self.why_not_read = reason


def _which_part(text: str, names: list[str]) -> Question:
    return Question(text, [Choice("part", name) for name in names])


def _chosen_parts(parts: list[_Part], name: str) -> list[_Part]:
    if name in ("", ALL_PARTS):
        return [part for part in parts if part.sheet.kind not in _ONLY_IF_CHOSEN]
    names = [part.sheet.name for part in parts]
    if not any(names):
        raise Unreadable(tr("This record has no sheets or lists to choose among"))
    if name not in names:
        text = tr(
            "There is no sheet or list called {name}. There are {names}",
            name=quoted(name),
            names=quoted(*names),
        )
        raise _which_part(text, names)
    return [parts[names.index(name)]]


def _read_every_part(parts: list[_Part], answers: Answers, dates: DateReader, progress: Progress) -> None:
    for part in parts:
        part.failure = None
        try:
            part.reading = read_sheet(part.sheet, answers, dates, progress)
        except Question as question:
            question.part = part.sheet.name
            if not (isinstance(question, MaybeNoRecord) or part.is_beside_the_hands):
                raise
            part.failure = question.with_traceback(None)  # which would keep its rows in memory
        except NoResults as reason:
            part.failure = reason
        if part.reading:
            _check_the_limits(parts)


def _check_the_limits(parts: list[_Part]) -> None:
    readings = [part.reading for part in parts if part.reading]
    check_hands(sum(reading.hands for reading in readings))
    check_shoes(sum(len(reading.shoes) for reading in readings))


def _is_a_key(part: _Part) -> bool:
    """Return whether a part only names results, as ["Player", "Banker", "Tie"] and {"lead": "B"} do."""
    letters = part.letters
    has_each_once = len(set(letters)) == len(letters)
    is_named_so = bool(_NAME_OF_A_KEY.search(words_of(part.sheet.name.rpartition(".")[2])))
    is_a_list_of_names = has_each_once and (is_named_so or len(letters) == len(Side))
    return is_a_list_of_names or part.sheet.kind is PartKind.DETAILS


def _leave_out_keys(parts: list[_Part]) -> None:
    keys = [part for part in parts if part.reading and _is_a_key(part)]
    records = [part for part in parts if part not in keys and (part.reading or part.failure)]
    has_a_record = any(
        len(part.letters) >= LONG_BLOCK or names_a_list_of_hands(part.sheet.name) for part in records
    )
    for part in keys:
        if has_a_record and not names_a_list_of_hands(part.sheet.name):
            part.leave_out(tr("it only names the results"))


def _richness(part: _Part) -> tuple[int, ...]:
    """Of two parts with the same hands, the one that says more about them is kept."""
    assert part.reading is not None
    shoes = part.reading.shoes
    with_cards = sum(result.deal is not None for shoe in shoes for result in shoe.results)
    is_main = part.sheet.kind is not PartKind.SIDE_LIST
    return part.reading.hands, len(shoes), with_cards, bool(part.sheet.keys), is_main


def _leave_out_whole_copies(richest_first: list[_Part]) -> None:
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


def _leave_out_copied_shoes(richest_first: list[_Part]) -> None:
    """Leave out each shoe that is the whole, the beginning or the end of a shoe in another part."""
    shoes = [
        (shoe.letters, shoe, part) for part in richest_first if part.reading for shoe in part.reading.shoes
    ]
    enough = hands_that_prove_a_copy(len(shoes))
    originals: defaultdict[str, list[tuple[str, _Part]]] = defaultdict(list)  # by their first and last hands
    copies: dict[int, _Part] = {}
    for letters, shoe, part in sorted(shoes, key=lambda each: -len(each[0])):
        if len(letters) < enough:
            break
        for other, other_part in originals[letters[:enough]] + originals[letters[-enough:]]:
            if other_part is not part and (other.startswith(letters) or other.endswith(letters)):
                copies[id(shoe)] = other_part
                break
        else:
            originals[letters[:enough]].append((letters, part))
            originals[letters[-enough:]].append((letters, part))

    for part in richest_first:
        if part.reading and (copied := [shoe for shoe in part.reading.shoes if id(shoe) in copies]):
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


def _reason_for_no_hands(chosen: list[_Part], parts: list[_Part]) -> Unreadable:
    likeliest_first = sorted(chosen, key=lambda part: not part.has_results_in_it)
    failures = [part.failure for part in likeliest_first if part.failure]
    set_aside = [part.sheet.name for part in parts if part not in chosen and part.has_results_in_it]
    questions = [failure for failure in failures if isinstance(failure, Question)]
    if set_aside and not questions and all(part.sheet.kind not in _ONLY_IF_CHOSEN for part in chosen):
        text = tr(
            "The only results are in {names}, which may be hidden or hold bets. "
            "Choose one only if it says who won",
            names=quoted(*set_aside),
        )
        return _which_part(text, set_aside)
    return next(iter(questions + failures), NoResults(tr("This is empty, so there is nothing to import")))


def _list_parts_not_read(parts: list[_Part], is_one_chosen: bool, reading: Reading) -> None:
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


def read_parts(sheets: list[Sheet], answers: Answers, dates: DateReader, progress: Progress) -> Reading:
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

    read = [part for part in chosen if part.reading]
    if not read:
        raise _reason_for_no_hands(chosen, parts)
    if not answers.part:
        for part in chosen:
            # Its name says that it holds the hands, so another list must not be read in its place.
            is_the_main_list = names_a_list_of_hands(part.sheet.name) and part.sheet.kind is PartKind.LIST
            if isinstance(part.failure, Question) and is_the_main_list:
                raise part.failure
        if len(read) > 1 and any(part.sheet.kind is PartKind.SIDE_LIST for part in read):
            names = [part.sheet.name for part in read]
            text = tr("It is not clear which list holds the hands: {names}", names=quoted(*names))
            raise _which_part(text, [*names, ALL_PARTS])

    reading, *others = [part.reading for part in read if part.reading]
    for other in others:
        reading.extend(other)
    _list_parts_not_read(parts, answers.part not in ("", ALL_PARTS), reading)
    return reading
