"""Finding the lines of a sheet that hold results, and what stands above each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.result_words import NAME_OF_THE_GAME
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import NoResults, RecordMark
from baccarat_gui.importer.layouts.text.shoe_table import ShoeTable, shoe_table_of
from baccarat_gui.importer.limits import LONG_BLOCK, MAX_EXCERPT_LENGTH, check_hands
from baccarat_gui.importer.parsing.lines import LineContent, read_line, split_at_labels
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.sheets import NEW_SHOE, Sheet, take_sample
from baccarat_gui.importer.shoes.hand_rows import Break, BreakFinder, BreakKind, row_step_of
from baccarat_gui.importer.words import ask_about_unknown_words, names_a_shoe

SAYS_CONTINUED = re.compile(r"\bcont(?:inued|'?d)?\b|\bsame shoe\b|[续續]", re.IGNORECASE)

_FIRST_NUMBER = re.compile(r"(?:hands?\s*)?(\d{1,9})(?:\s?[-–]\s?\d{1,9})?", re.IGNORECASE)
_HAND_NUMBER_ALONE = re.compile(r"(?:hand|round|coup|game)\s?#?\d{1,9}:?|第\d{1,9}局:?", re.IGNORECASE)
_AFTER_A_SHOES_NAME = re.compile(r"(?<=\d)[\s,;:(]+(?:hand|round|game|cont|#|\d+$).*", re.IGNORECASE)
# A text is mostly words if it has this many lines of words for each line of results, and some to spare.
_MOST_OTHER_LINES_PER_RESULT_LINE = 4
_SPARE_LINES = 10
_SPARE_LINES_BEFORE_GIVING_UP = 1000  # More are allowed part of the way through, since results may follow.
_CHARACTERS_THAT_COUNT_AS_A_LINE = 1000


@dataclass(slots=True)
class ResultLine:
    """A line that holds at least one result, with its number and whatever stands above it."""

    row: int
    content: LineContent
    above: Break | None
    text: str  # kept only if the line may be a total or a remark

    @property
    def has_a_name(self) -> bool:
        """Whether its label is a name or a date, and not only the number of the line or of a hand."""
        return bool(self.content.label) and not _FIRST_NUMBER.fullmatch(self.content.label)

    def continues_from(self, before: "ResultLine") -> bool:
        """Return whether a note says so, or the labels number the hands, as "1-10" and "11-20" do."""
        if self.above and any(SAYS_CONTINUED.search(text) for _, text in self.above.notes):
            return True
        start = _FIRST_NUMBER.fullmatch(before.content.label)
        next_start = _FIRST_NUMBER.fullmatch(self.content.label)
        return bool(start and next_start and int(next_start[1]) == int(start[1]) + before.content.hands)


def are_mostly_single(hands_in_each_line: list[int]) -> bool:
    """Return whether a record has a result to a line, apart from a few slips."""
    single = hands_in_each_line.count(1)
    several = sum(hands > 1 for hands in hands_in_each_line)
    return single >= 3 * several


class _Scanner:
    """Sorts a sheet's lines into results, headings and remarks. The lines of results gather in `lines`."""

    def __init__(self, sheet: Sheet, reading: Reading) -> None:
        self.lines: list[ResultLine] = []
        self.other_lines = 0
        self._sheet = sheet
        self._reading = reading
        self._hands = 0
        self._other_lines_at_the_end = 0
        self._shoe_name = ""
        self._last_text = ""  # of the latest line of results
        self._hand_label = ""  # from a line such as "Hand 5", for the result below it

        head = take_sample(sheet.lines())
        self._breaks = BreakFinder(reading, row_step_of([row for row, _ in head]))
        hands = [
            read_line(text.strip(), reading.answers.codes).hands for row, text in head if row != NEW_SHOE
        ]
        self._has_a_result_to_a_line = are_mostly_single(hands)
        numbers_alone = sum(bool(_HAND_NUMBER_ALONE.fullmatch(text.strip())) for _, text in head)
        self._numbers_stand_alone = 2 * numbers_alone > hands.count(1) > 0 and self._has_a_result_to_a_line

    def scan(self) -> None:
        """Go through the sheet, and stop early if it is plainly no record."""
        table = shoe_table_of(self._sheet, self._reading.answers)
        rows = self._rows_of_a_table(table) if table else self._lines_of_a_text()
        for count, (row, text, line) in enumerate(rows):
            self._reading.report_progress(count, self._sheet.size)
            self._breaks.pass_row(row)
            self._classify_line(row, text, line)
            if self._is_mostly_words(_SPARE_LINES_BEFORE_GIVING_UP):
                break
        self._breaks.finish()

    def _lines_of_a_text(self) -> Iterator[tuple[int, str, LineContent]]:
        """Yield each line's number, text and content. A line with several labels is yielded in pieces."""
        for row, line in self._sheet.lines():
            if row == NEW_SHOE:
                name, _, date = line.partition("\n")
                self._breaks.begin_shoe(name, date)
                continue
            for text in split_at_labels(line.strip()):
                yield row, text, read_line(text, self._reading.answers.codes)

    def _rows_of_a_table(self, table: ShoeTable) -> Iterator[tuple[int, str, LineContent]]:
        """Yield each row of a table of shoes as if it were a line: its number, text and content."""
        for row, label, results in table.rows():
            line = read_line(results, self._reading.answers.codes)
            yield row, f"{label} {results}".strip(), line._replace(label=label or line.label)

    def _is_mostly_words(self, spare_lines: int) -> bool:
        return self.other_lines > _MOST_OTHER_LINES_PER_RESULT_LINE * len(self.lines) + spare_lines

    @property
    def is_no_record(self) -> bool:
        """Whether the results are so few that they are only words in a heading or a sentence."""
        is_only_a_heading = self._hands <= len(Side) and self._other_lines_at_the_end > len(self.lines)
        return not self.lines or is_only_a_heading or self._is_mostly_words(_SPARE_LINES)

    def _is_a_remark(self, line: LineContent) -> bool:
        """Return whether a line that has results in it is plainly not a hand, by where it stands."""
        if self._has_a_result_to_a_line:
            return not self.lines and sorted(line.items) == sorted(Side)  # "B/P/T" heads the results.
        return line.is_unclear

    def _follows_punto_or_banco(self, row: int) -> bool:
        """Return whether the line directly above has results that are written as Punto, Banco or Empate.

        "Punto Banco" is usually the name of the game, but below such a line it is two more results.
        """
        is_directly_below = bool(self.lines) and self.lines[-1].row == row - 1
        return is_directly_below and any(
            word in self._last_text.lower() for word in ("punto", "banco", "empate")
        )

    def _classify_line(self, row: int, text: str, line: LineContent) -> None:
        """Keep a line of results, note an end mark, or pass the line on as words."""
        if NAME_OF_THE_GAME.fullmatch(text) and self._follows_punto_or_banco(row):
            line = LineContent(items=(Side.PLAYER, Side.BANKER))
        if line.unsure:
            self._reading.unsure_words.update(line.unsure)
        if self._is_a_remark(line):
            self._reading.leave_out(row, text)
        elif line.items == (RecordMark.NO_HAND,):
            return
        elif line.hands:
            self._add_result_line(row, text, line)
        elif line.items:
            self._breaks.add(BreakKind.NEW_SHOE)
        else:
            self._classify_words(row, text, line)

    def _classify_words(self, row: int, text: str, line: LineContent) -> None:
        """Deal with a line that has no result: a hand's number, a slip, words or a ruled line."""
        has_words = re.search(r"[^\W_]", text[:MAX_EXCERPT_LENGTH]) or line.unsure
        is_a_ruled_line = len(text.strip(" ,;\t|[]")) > 2  # such as -----
        if self._numbers_stand_alone and _HAND_NUMBER_ALONE.fullmatch(text):
            self._hand_label = text
        elif line.left_out or text.strip() == "?":
            self._reading.leave_out(row, text)
        elif has_words:
            self.other_lines += 1 + len(text) // _CHARACTERS_THAT_COUNT_AS_A_LINE
            self._other_lines_at_the_end += 1
            self._breaks.add_words(row, text)
        elif is_a_ruled_line:
            self._breaks.add(BreakKind.BLANK)

    def _add_result_line(self, row: int, text: str, line: LineContent) -> None:
        """Keep a line of results, and warn of anything in it that was left out."""
        if self._hand_label:
            line = line._replace(label=self._hand_label)
            self._hand_label = ""
        if line.label and names_a_shoe(line.label):
            self._follow_the_shoes_name(line)
        for stray in line.left_out:
            self._reading.leave_out(row, stray)
        kept_text = text[:MAX_EXCERPT_LENGTH] if line.is_unclear or line.figures else ""
        self.lines.append(ResultLine(row, line, self._breaks.take_break(), kept_text))
        if line.items[-1] is RecordMark.END_OF_SHOE:
            self._breaks.add(BreakKind.NEW_SHOE)
        self._last_text = text
        self._hands += line.hands
        self._other_lines_at_the_end = 0
        check_hands(self._hands)

    def _follow_the_shoes_name(self, line: LineContent) -> None:
        """Begin a shoe at a label such as "Shoe 2", unless the label repeats the name of the present shoe."""
        name = _AFTER_A_SHOES_NAME.sub("", line.label)
        is_numbered = any(letter.isdecimal() for letter in name)  # "New shoe" is another each time.
        if name != self._shoe_name or (line.hands > 1 and not is_numbered):
            self._breaks.add(BreakKind.NEW_SHOE, name)
        else:
            could_be_a_whole_shoe = max(line.hands, self.lines[-1].content.hands) >= LONG_BLOCK
            if could_be_a_whole_shoe and not SAYS_CONTINUED.search(line.label):
                self._breaks.add(BreakKind.UNCLEAR, name)  # Each day's first shoe may be "Shoe 1".
        self._shoe_name = name


def result_lines(sheet: Sheet, reading: Reading) -> list[ResultLine]:
    """Return the lines that hold results.

    If there are too few, raise NoResults or ask about unknown words.
    """
    scanner = _Scanner(sheet, reading)
    scanner.scan()
    if not scanner.is_no_record:
        return scanner.lines
    if 2 * reading.unsure_words.total() >= scanner.other_lines:
        ask_about_unknown_words(reading)
    if scanner.lines:
        raise NoResults(tr("Most lines hold no results, so this does not look like a record of baccarat"))
    raise NoResults(
        tr("No results were found. Write them as B, P and T, or Banker, Player and Tie, or 庄, 闲 and 和")
    )
