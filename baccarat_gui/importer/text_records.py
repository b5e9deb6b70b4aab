"""Records that are read line by line: a result to a line, a shoe to a line, or a shoe over several lines."""

import re
from dataclasses import dataclass
from itertools import groupby, pairwise

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import Mark, NoResults
from baccarat_gui.importer.dates import holds_a_date
from baccarat_gui.importer.dividing import add_shoes
from baccarat_gui.importer.hand_rows import Break, BreakFinder, BreakKind, HandRow, names_a_shoe, row_step_of
from baccarat_gui.importer.limits import LONG_BLOCK, LONGEST_SHOE, LONGEST_USUAL_SHOE, check_hands
from baccarat_gui.importer.line_labels import read_labels
from baccarat_gui.importer.lines import TextLine, parts_of, read_line
from baccarat_gui.importer.reading import BARE_RESULTS, Reading
from baccarat_gui.importer.sheets import NEW_SHOE, Sheet, first_of
from baccarat_gui.importer.streaks import LONGEST_STREAK, counts_are_streaks, may_be_streaks
from baccarat_gui.importer.unclear_rows import UnclearRow, settle_unclear_rows
from baccarat_gui.importer.words import ask_about_unknown_words

_FIRST_NUMBER = re.compile(r"(?:hands?\s*)?(\d{1,9})(?:\s?[-–]\s?\d{1,9})?", re.IGNORECASE)
_SPARE_LINES = 10


@dataclass(slots=True)
class ResultLine:
    row: int
    content: TextLine
    above: Break | None
    text: str  # kept only if the line may be a total or a remark

    @property
    def has_a_name(self) -> bool:
        """Whether its label is a name or a date, and not only the number of the line or of a hand."""
        return bool(self.content.label) and not _FIRST_NUMBER.fullmatch(self.content.label)

    def carries_on_from(self, before: "ResultLine") -> bool:
        """Return whether the labels number the hands, as "1-10" and "11-20" do."""
        start, next_start = (_FIRST_NUMBER.fullmatch(line.content.label) for line in (before, self))
        return bool(start and next_start and int(next_start[1]) == int(start[1]) + before.content.hands)


def has_a_result_to_a_line(lines: list[ResultLine]) -> bool:
    single = sum(line.content.hands == 1 for line in lines)
    return single >= 3 * (len(lines) - single)


class _Scanner:
    """Finds the lines that hold results, and what stands above each."""

    def __init__(self, sheet: Sheet, reading: Reading) -> None:
        self.lines: list[ResultLine] = []
        self._reading = reading
        self._breaks = BreakFinder(reading, row_step_of([row for row, _ in first_of(sheet.lines())]))
        self._shoe_name = ""
        self._hands = 0
        self.other_lines = 0
        self._other_lines_at_the_end = 0
        head = [read_line(text.strip(), reading.how.codes) for row, text in first_of(sheet.lines()) if row]
        runs = sum(line.hands > 1 for line in head)
        self._is_among_runs = sum(line.hands == 1 for line in head) < 3 * runs

        for count, (row, line) in enumerate(sheet.lines()):
            reading.report_progress(count, sheet.size)
            if row == NEW_SHOE:
                name, _, date = line.partition("\n")
                self._breaks.begin_shoe(name, date)
                continue
            self._breaks.pass_row(row)
            for text in parts_of(line.strip()):
                self._take(row, text)
            if self._is_mostly_words(100 * _SPARE_LINES):
                break
        self._breaks.finish()

    def _is_mostly_words(self, spare_lines: int) -> bool:
        return self.other_lines > 4 * len(self.lines) + spare_lines

    @property
    def is_no_record(self) -> bool:
        """Whether the results are so few that they are only words in a heading or a sentence."""
        is_only_a_heading = self._hands <= len(Side) and self._other_lines_at_the_end > len(self.lines)
        return is_only_a_heading or self._is_mostly_words(_SPARE_LINES)

    def _take(self, row: int, text: str) -> None:
        line = read_line(text, self._reading.how.codes)
        is_a_title = not self.lines and not self._is_among_runs and self._lists_the_sides(line)
        if line.unsure:
            self._reading.unsure_words.update(line.unsure)
        if is_a_title or (line.is_unclear and self._is_among_runs):
            self._reading.leave_out(row, text)
        elif line.items == (Mark.NO_HAND,):
            pass
        elif line.hands:
            self._keep(row, text, line)
        elif line.items:
            self._breaks.add(BreakKind.NEW_SHOE)
        elif re.search(r"[^\W_]", text[:200]):
            self.other_lines += 1 + len(text) // 1000
            self._other_lines_at_the_end += 1
            self._breaks.add_words(row, text)
        elif text.count("?"):
            self._reading.leave_out(row, text)
        elif (
            len(text.strip(" ,;\t|[]")) > 2
        ):  # A rule, such as -----, sets blocks apart as a blank line does.
            self._breaks.add(BreakKind.BLANK)

    @staticmethod
    def _lists_the_sides(line: TextLine) -> bool:
        return sorted(line.items) == sorted(Side)

    def _keep(self, row: int, text: str, line: TextLine) -> None:
        if names_a_shoe(line.label):
            name = re.sub(r"(?<=\d)[\s,;:]+(?:hand|round|game|#|\d+$).*", "", line.label, flags=re.IGNORECASE)
            if name != self._shoe_name:
                self._breaks.add(BreakKind.NEW_SHOE, name)
            elif min(line.hands, self.lines[-1].content.hands) >= LONG_BLOCK:
                self._breaks.add(BreakKind.UNCLEAR, name)  # Each day's first shoe may be "Shoe 1".
            self._shoe_name = name
        for stray in line.left_out:
            self._reading.leave_out(row, stray)
        self.lines.append(
            ResultLine(row, line, self._breaks.take(), text if line.is_unclear or line.figures else "")
        )
        if line.items[-1] is Mark.END_OF_SHOE:
            self._breaks.add(BreakKind.NEW_SHOE)
        self._hands += line.hands
        self._other_lines_at_the_end = 0
        check_hands(self._hands)


def result_lines(sheet: Sheet, reading: Reading) -> list[ResultLine]:
    """Return the lines that hold results. There is always one, or else this raises the reason."""
    scanner = _Scanner(sheet, reading)
    if scanner.lines and not scanner.is_no_record:
        return scanner.lines
    if 2 * reading.unsure_words.total() >= scanner.other_lines:
        ask_about_unknown_words(reading)
    if scanner.lines:
        raise NoResults(tr("Most lines hold no results, so this does not look like a record of baccarat"))
    raise NoResults(
        tr("No results were found: expected B, P and T, or Banker, Player and Tie, or 庄, 闲 and 和")
    )


def sections_of(lines: list[ResultLine], weakest: BreakKind = BreakKind.NEW_SHOE) -> list[list[ResultLine]]:
    """Group the lines between breaks of at least this kind."""
    sections: list[list[ResultLine]] = []
    for line in lines:
        if not sections or (line.above and line.above.kind >= weakest):
            sections.append([])
        sections[-1].append(line)
    return sections


def is_one_named_shoe(section: list[ResultLine]) -> bool:
    """Return whether the lines stand under a heading such as "Shoe 2", and fit into one shoe."""
    above = section[0].above
    if not (above and names_a_shoe(above.title)):
        return False
    lengths = sorted(line.content.hands for line in section)
    return sum(lengths) <= LONGEST_SHOE and (len(lengths) < 2 or sum(lengths[-2:]) <= LONGEST_USUAL_SHOE)


def _begin_shoe_at(line: ResultLine) -> None:
    line.above = line.above or Break(BreakKind.NEW_SHOE)
    line.above.kind = BreakKind.NEW_SHOE


def _mark_a_shoe_to_a_line(lines: list[ResultLine]) -> None:
    result_to_a_line = has_a_result_to_a_line(lines)
    for section in sections_of(lines):
        is_one_shoe = is_one_named_shoe(section)
        for before, line in pairwise(section):
            longest = max(before.content.hands, line.content.hands)
            are_single_results = longest == 1 or (result_to_a_line and longest < LONG_BLOCK)
            has_own_name = line.has_a_name and not names_a_shoe(line.content.label)
            if not (are_single_results or line.carries_on_from(before) or (is_one_shoe and not has_own_name)):
                _begin_shoe_at(line)


def _mark_wrapped_shoes(lines: list[ResultLine]) -> None:
    width = max(line.content.hands for line in lines)
    hands_so_far = 0
    for before, line in pairwise(lines):
        hands_so_far += before.content.hands
        is_set_apart = line.above is not None and line.above.kind is not BreakKind.NOTE
        follows_a_last_line = line.above is not None and before.content.hands < width
        has_new_name = line.has_a_name and line.content.label != before.content.label
        if has_new_name or follows_a_last_line or (is_set_apart and hands_so_far >= LONG_BLOCK):
            _begin_shoe_at(line)
        if line.above and line.above.kind is BreakKind.NEW_SHOE:
            hands_so_far = 0
        elif line.above and line.above.kind is BreakKind.BLANK:
            line.above.kind = BreakKind.NOTE


def _name_and_date_shoes(lines: list[ResultLine], reading: Reading) -> None:
    """A line of several results lends its label to the shoe that it begins."""
    lines[0].above = lines[0].above or Break(BreakKind.NOTE)
    heading_date = None
    for line in lines:
        if line.above is None:
            continue
        heading_date = line.above.heading_date = line.above.heading_date or heading_date
        label = line.content.label
        if label and (line.content.hands > 1 or names_a_shoe(label)):
            if line.has_a_name or not line.above.title:
                line.above.title = line.above.title if names_a_shoe(label) and line.above.title else label
            if holds_a_date(label):
                line.above.started_at = reading.dates.read(label).timestamp


def _are_streaks(lines: list[ResultLine], reading: Reading) -> bool:
    if not all(line.content.figures for line in lines):
        return False
    sides = [item for line in lines for item in line.content.items if isinstance(item, Side)]
    counts = [figure for line in lines for figure in line.content.figures]
    return len(sides) == len(counts) and may_be_streaks(sides, counts) and counts_are_streaks(reading.how)


def _hands_of(line: ResultLine, are_streaks: bool) -> list[HandRow]:
    hands = []
    above = line.above
    counts = iter(line.content.figures)
    for item in line.content.items:
        if not isinstance(item, Side):
            above = Break(BreakKind.NEW_SHOE)
            continue
        for _ in range(min(next(counts), LONGEST_STREAK) if are_streaks else 1):
            hands.append(HandRow(line.row, BARE_RESULTS[item], above))
            above = None
    return hands


def _mark_possible_totals(lines: list[ResultLine]) -> None:
    """Among results that have no figure, two or three lines in a row such as "Tie 3" may be totals."""
    if len(lines) < LONG_BLOCK:
        return
    for has_figures, group in groupby(
        lines, lambda line: len(line.content.figures) == 1 and not line.content.label
    ):
        together = list(group)
        if has_figures and len({line.content.items for line in together}) == len(together) > 1:
            for line in together:
                line.content = line.content._replace(is_unclear=True)


def _add_lines(lines: list[ResultLine], reading: Reading) -> None:
    _name_and_date_shoes(lines, reading)
    are_streaks = _are_streaks(lines, reading)
    _mark_possible_totals(lines)
    hands: list[HandRow] = []
    unclear: dict[int, UnclearRow] = {}
    labelled: list[tuple[HandRow, str]] = []
    for line in lines:
        own = _hands_of(line, are_streaks)
        hands += own
        check_hands(len(hands))
        if line.content.is_unclear and not are_streaks:
            unclear[id(own[0])] = UnclearRow(line.text)
        if line.content.hands == 1 and line.content.label and not are_streaks:
            labelled.append((own[0], line.content.label))
    read_labels(labelled, reading)
    _carry_labels_down(hands)
    add_shoes(settle_unclear_rows(hands, unclear, reading), reading)


def _carry_labels_down(hands: list[HandRow]) -> None:
    labels = next((hand.labels for hand in hands if hand.labels), ())
    if labels:
        for hand in hands:
            labels = hand.labels = hand.labels or labels


def read_shoe_rows(sheet: Sheet, reading: Reading) -> None:
    lines = result_lines(sheet, reading)
    _mark_a_shoe_to_a_line(lines)
    _add_lines(lines, reading)


def read_wrapped(sheet: Sheet, reading: Reading) -> None:
    lines = result_lines(sheet, reading)
    _mark_wrapped_shoes(lines)
    _add_lines(lines, reading)
