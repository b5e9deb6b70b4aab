"""The layout with a shoe to a row, or a result to a line, or either under headings."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.i18n import tr
from baccarat_gui.records.dates import when_in
from baccarat_gui.records.lines import LineReading, parts_of, read_line
from baccarat_gui.records.reading import (
    LONGEST_SHOE,
    ODD_ONE_OUT,
    NoResults,
    Reading,
    check_hands,
    check_shoes,
    not_a_result,
    quoted,
)
from baccarat_gui.records.sheets import NEW_SHOE, Sheet, at_line
from baccarat_gui.records.vocabulary import SHOE_HEADING

_ABOUT_SHOES = re.compile("log|history|results|record", re.IGNORECASE)
_WORDY = re.compile(r"[^\W_]")
_COMMENT_MARKS = ("#", "//")
_SPARE_LINES = 10
Place = Callable[[int], str]


class _Line(NamedTuple):
    number: int
    label: str
    results: list[Result]


@dataclass
class _Section:
    heading: str
    given: bool = False  # by the format, and not guessed
    lines: list[_Line] = field(default_factory=list)


class _Gatherer:
    """Sorts lines into sections under their headings, and faults."""

    def __init__(self) -> None:
        self.sections, self.faults = [_Section("")], list[tuple[int, str]]()
        self.waiting: list[tuple[int, str, bool]] = []  # lines of words since the last results
        self.hands = self.kept = self.others = self._previous = 0

    def take(self, number: int, text: str) -> None:
        comment = text.startswith(_COMMENT_MARKS) and not text[1:2].isdigit()
        label, results, stray = LineReading() if comment else read_line(text)
        if number == NEW_SHOE:
            self.sections.append(_Section(text, given=True))
        elif results:
            self._keep(_Line(number, label, results))
        elif _WORDY.search(text, 0, 200):
            self.others += 1 + len(text) // 1000
            if stray:
                self.faults.append((number, not_a_result(stray)))
            else:
                set_apart = number > self._previous + 1 or text.endswith(":") or text.startswith("#")
                self.waiting.append((number, text, set_apart))
        self._previous = number

    def _keep(self, line: _Line) -> None:
        if self.waiting:
            self._close_the_heading()
        shoe = _up_to_its_number(line.label) if SHOE_HEADING.match(line.label) else None
        if shoe is not None and shoe != self.sections[-1].heading:
            self.sections.append(_Section(shoe))
        self.sections[-1].lines.append(line)
        self.hands, self.kept = self.hands + len(line.results), self.kept + 1
        check_hands(self.hands)
        check_shoes(len(self.sections) - 1)

    def _close_the_heading(self) -> None:
        """Results have come: decide whether the words before them were a heading or stray lines."""
        last, (_, first, set_apart) = self.sections[-1], self.waiting[0]
        heading = next((text for _, text, _ in self.waiting if SHOE_HEADING.match(text)), None)
        if not heading and (not last.lines or _heads_another(last, first, set_apart)):
            heading = first
        if heading:
            self.sections.append(_Section(heading))
        if last.lines:
            self.leave_out_the_words(but=heading)
        self.waiting.clear()

    def leave_out_the_words(self, but: str | None = None) -> None:
        """A comment, or the heading of a shoe with no hands, is passed over without a warning."""
        for number, text, _ in self.waiting:
            if not (text == but or text.startswith(_COMMENT_MARKS) or SHOE_HEADING.match(text)):
                self.faults.append(
                    (number, tr("left out, because {text} holds no result", text=quoted(text)))
                )

    def is_mostly_words(self, spare: int) -> bool:
        return self.others > 4 * self.kept + spare


def _gathered(sheet: Sheet, reading: Reading) -> _Gatherer:
    found = _Gatherer()
    parts = ((number, part) for number, line in sheet.lines() for part in parts_of(line.strip()))
    for count, (number, text) in enumerate(parts):
        if count % 4096 == 0:
            reading.progress(count / sheet.size)
        found.take(number, text)
        if found.is_mostly_words(100 * _SPARE_LINES):
            break
    return found


def read_shoe_rows(sheet: Sheet, reading: Reading) -> None:
    place, found = at_line if sheet.text else sheet.place, _gathered(sheet, reading)
    faults, kept = found.faults, found.kept
    if not kept or found.is_mostly_words(_SPARE_LINES) or len(found.waiting) > kept + (kept > 1):
        raise NoResults(f"{place(faults[0][0])}: {faults[0][1]}" if faults else _why_not(kept))
    found.leave_out_the_words()
    for number, fault in sorted(faults):
        reading.warn(place(number), fault)
    sections = [section for section in found.sections if section.lines]
    for section in sections:
        _add_section(section, len(sections) > 1, reading, place)


def _up_to_its_number(label: str) -> str:
    """The label "Shoe 2 hand 5" is still shoe 2."""
    return re.sub(r"(?<=\d)[\s,;].*", "", label)


def _why_not(kept: int) -> str:
    if kept:
        return tr("Most lines hold no results, so this does not look like a record of baccarat")
    return tr("No results were found: expected B, P and T, or Banker, Player and Tie, or 庄, 闲 and 和")


def _heads_another(last: _Section, text: str, set_apart: bool) -> bool:
    """Whether words that follow a section's results begin the next section."""
    if last.heading and re.sub(r"\d+", "", text) == re.sub(r"\d+", "", last.heading):
        return True
    if text.startswith(_COMMENT_MARKS):
        return last.heading.startswith(text[0])
    among_shoes = len(last.lines[-1].results) > 1
    return (set_apart or bool(last.heading)) if among_shoes else (set_apart and bool(last.heading))


def _without_odd_lines(lines: list[_Line], reading: Reading, place: Place) -> list[_Line]:
    """Among single results, a run is a slip or a key; among shoes, "33 Banker" is a total."""
    single = [line for line in lines if len(line.results) == 1]
    if len(single) >= 3 * (len(lines) - len(single)):
        odd = [line for line in lines if len(line.results) > 1]
    else:
        odd = [line for line in single if line.label.isdigit() and not lines[0].label]
    for line in odd:
        reading.warn(place(line.number), tr(ODD_ONE_OUT))
    dropped = set(map(id, odd))
    return [line for line in lines if id(line) not in dropped]


def _add_section(section: _Section, one_of_several: bool, reading: Reading, place: Place) -> None:
    lines = _without_odd_lines(section.lines, reading, place)
    title = section.heading.strip(' #=-*:[],;\t"')
    named_shoe = bool(SHOE_HEADING.match(title)) and not _ABOUT_SHOES.search(title)
    own_shoes, one_each = _are_labelled_shoes(lines), all(len(line.results) == 1 for line in lines)
    headed = bool(title) and (named_shoe or one_of_several) and not (section.given or own_shoes)
    reading.divided |= named_shoe or section.given or (own_shoes and not lines[0].label.isdecimal())
    if one_each or (headed and sum(len(line.results) for line in lines) <= LONGEST_SHOE):
        if not (one_each or named_shoe) and len(lines) > 1:
            reading.warn(
                place(lines[0].number), tr("the lines under {text} were read as one shoe", text=quoted(title))
            )
        _add_shoe(title, title, lines, reading)
    else:
        for line in lines:
            name = line.label or (title if len(lines) == 1 else "")
            _add_shoe(name, f"{line.label} {title}", [line], reading)


def _are_labelled_shoes(lines: list[_Line]) -> bool:
    """Lines with labels of their own are a shoe each, unless the labels are ranges of hands."""
    return len({line.label for line in lines if not re.fullmatch(r"\d+-\d+", line.label)}) == len(lines) > 1


def _add_shoe(title: str, dated: str, lines: list[_Line], reading: Reading) -> None:
    reading.next_shoe(title, when_in(dated, reading.how.day_first))
    for line in lines:
        reading.add(*line.results)
