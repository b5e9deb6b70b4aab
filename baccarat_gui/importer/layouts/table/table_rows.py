"""Reading the rows of a table of hands, one by one. Not every row is a hand."""

import re
import sys
from collections import deque
from collections.abc import Sequence
from itertools import pairwise

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.files.result_words import winner_in, winners_in
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import RecordMark
from baccarat_gui.importer.column_names import names_the_winner
from baccarat_gui.importer.dates import NO_DATE, WrittenTime, holds_a_date
from baccarat_gui.importer.layouts.streaks import LONGEST_STREAK
from baccarat_gui.importer.layouts.table.columns import ColumnRoles
from baccarat_gui.importer.layouts.table.hand_cells import HandCells
from baccarat_gui.importer.layouts.table.result_columns import columns_of_sides
from baccarat_gui.importer.layouts.table.row_signs import RowSigns, ShoeLabelTracker, repeats_the_cell_above
from baccarat_gui.importer.limits import MAX_NAME_LENGTH, check_hands
from baccarat_gui.importer.reading import BARE_RESULTS, Reading
from baccarat_gui.importer.sheets import NEW_SHOE, Sheet
from baccarat_gui.importer.shoes.hand_rows import BreakFinder, BreakKind, HandRow, row_step_of
from baccarat_gui.importer.shoes.numbering import number_in
from baccarat_gui.importer.shoes.unclear_rows import UnclearRow
from baccarat_gui.importer.tables import NUMBER, SampledTable, is_shoe_heading
from baccarat_gui.importer.words import DRAW_LETTER, END_LETTER, is_end_mark, is_void

_LONGEST_SLIP = 4  # characters in a mistyped hand number
_MOST_CELLS_OF_A_REMARK = 4
_LETTER_DIGIT_OR_QUERY = re.compile(r"[^\W_]|\?")


def _shape(cells: Sequence[str]) -> list[tuple[bool, bool]]:
    """Return whether each cell is filled, and whether it is a number. Rows of hands have the same shape."""
    return [(bool(cell), bool(NUMBER.fullmatch(cell))) for cell in cells]


def _text_of(cells: Sequence[str]) -> str:
    """Return a row's filled cells as one text."""
    return " ".join(filter(None, cells))


def _is_a_ruled_line(text: str) -> bool:
    """Return whether a text is only punctuation, such as -----."""
    return text.isascii() and not _LETTER_DIGIT_OR_QUERY.search(text)


class TableRowReader:
    """Turns each row of a table into a hand, a break between hands, or a warning.

    After `read`, the hands are in `hands`. Those that may be totals or remarks are also in `unclear`, by
    their `id`.
    """

    def __init__(self, table: SampledTable, columns: ColumnRoles, reading: Reading) -> None:
        self.hands: list[HandRow] = []
        self.unclear: dict[int, UnclearRow] = {}
        self.rows_with_cards = 0
        self.rows_against_the_rules = 0
        self._table = table
        self._columns = columns
        self._reading = reading
        self._positions = {role: column.position for role, column in columns.roles.items()}
        self._cells = HandCells(columns.roles, reading.answers.codes)
        self._labels = ShoeLabelTracker(columns.dividers, len(table.body))
        self._signs = RowSigns(table, columns)
        self._row_step = row_step_of([number for number, _ in table.body])
        self._breaks = BreakFinder(reading, self._row_step)
        # The latest hands with their cells: enough for a total for each side, and the row above those.
        self._last_rows: deque[tuple[HandRow, list[str]]] = deque(maxlen=len(Side) + 1)
        self._last_time_text = ""
        self._last_time = NO_DATE
        # A row that has slipped sideways may have its winner in one of the spare columns.
        taken = [column for role, column in columns.roles.items() if role not in ("hand", "date", "shoe")]
        other_sides = columns_of_sides(table, columns.roles, reading.answers)
        taken += [column for column in other_sides if not names_the_winner(column.name)]
        taken += columns.dividers + columns.bets
        self._spare_positions = [column.position for column in table.columns if column not in taken]

    def _cell(self, role: str, cells: Sequence[str]) -> str:
        """Return a row's cell for this role, or an empty text if no column has the role."""
        return cells[self._positions[role]] if role in self._positions else ""

    def read(self, sheet: Sheet) -> None:
        """Read every row of the sheet. Rows above the table's body can only be titles or headings."""
        width = len(self._table.columns)
        for count, (row, cells) in enumerate(sheet.rows()):
            self._reading.report_progress(count, sheet.size)
            if row == NEW_SHOE:
                self._check_last_rows_for_totals()
                self._breaks.begin_shoe(*cells)
            elif row > self._table.start:
                self._breaks.pass_row(row)
                self._read_row(row, cells + [""] * (width - len(cells)))
            elif not self._table.header or (row < self._table.start and is_shoe_heading(cells)):
                self._breaks.add_words(row, _text_of(cells))
        self._check_last_rows_for_totals()
        self._breaks.finish()

    def _read_row(self, row: int, cells: list[str]) -> None:
        """Read one row of the body, which is at least as wide as the table."""
        if self._signs.is_no_hand(cells):
            self._reading.leave_out(row, _text_of(cells))
            return
        meaning = self._cells.written_winner(cells)
        written = self._cell("winner", cells).lower()
        if written in (DRAW_LETTER, END_LETTER) and written not in self._reading.answers.codes:
            self._reading.unsure_words[written] += 1
        if meaning is RecordMark.END_OF_SHOE:
            self._breaks.add(BreakKind.NEW_SHOE)
        elif meaning is RecordMark.NO_HAND:
            self._labels.follow(cells)
        elif meaning is None and is_void(written):
            self._labels.follow(cells)
            self._reading.leave_out(row, self._cell("winner", cells))
        else:
            result, problem = self._cells.result(cells, meaning)
            if result and not self._table.is_header(cells):
                self._add_result(row, cells, result, problem)
            else:
                self._read_row_with_no_winner(row, cells)

    def _add_result(self, row: int, cells: list[str], result: Result, problem: str) -> None:
        """Add the hand in a row that says who won, or several hands if the row is a streak."""
        if self._last_rows:
            last_hand, _ = self._last_rows[-1]
            if row > last_hand.row + self._row_step:
                self._check_last_rows_for_totals()
        if result.deal is not None:
            self.rows_with_cards += 1
        if problem:
            self.rows_against_the_rules += 1
            self._reading.warn_at(row, tr(problem))

        if self._signs.begins_a_shoe(cells):
            self._breaks.add(BreakKind.RESTART)
        hand = self._add_hand(row, cells, result)
        self._last_rows.append((hand, cells))
        if self._signs.ends_a_shoe(cells):
            self._breaks.add(BreakKind.RESTART)

        hand_cell = self._cell("hand", cells)
        if hand.number is None and len(hand_cell) > _LONGEST_SLIP and hand_cell[0].isalpha():
            # Words stand in place of its hand number, as in "Best side, Banker".
            self.unclear[id(hand)] = UnclearRow(_text_of(cells), is_a_footnote_if_last=True)
        if "streak" in self._positions:
            hand.number = None  # The row's number counts streaks, and not hands.
            length = min(number_in(self._cell("streak", cells)) or 1, LONGEST_STREAK)
            for _ in range(length - 1):
                another_hand = self._add_hand(row, cells, result)
                another_hand.number = None

    def _add_hand(self, row: int, cells: list[str], result: Result) -> HandRow:
        """Add and return a hand, with the labels, time, number and bet that its row gives it."""
        if self._labels.follow(cells):
            self._breaks.add(BreakKind.RESTART)
        labels = self._labels.current
        if not self.hands or labels is not self.hands[-1].labels:
            self._name_the_shoe(cells)
        hand = HandRow(row, result, self._breaks.take_break(), labels=labels, when=self._time_of_row(cells))
        if "hand" in self._positions:
            hand.number = number_in(self._cell("hand", cells))
            hand.bet = sys.intern("\t".join([cells[column.position] for column in self._columns.bets]))
        self.hands.append(hand)
        check_hands(len(self.hands))
        return hand

    def _name_the_shoe(self, cells: list[str]) -> None:
        """Note the shoe's name and date above the next hand, if the row has columns for them."""
        name = self._cell("name", cells)
        started = self._cell("started", cells)
        if name or started:
            started_at = self._reading.dates.read(started, in_a_date_column=True).timestamp
            self._breaks.add(BreakKind.NOTE, name).started_at = started_at

    def _time_of_row(self, cells: list[str]) -> WrittenTime:
        """Return the row's day and time, which may be spread over several columns."""
        if "date" not in self._positions:
            return NO_DATE
        date = self._cell("date", cells)
        if repeats_the_cell_above(date):
            date = ""
        elif "year" in self._positions and "month" in self._positions and date.isdecimal():
            date = f"{self._cell('year', cells)}-{self._cell('month', cells)}-{date}"
        text = f"{date} {self._cell('time', cells)}".strip()
        if text != self._last_time_text:
            self._last_time_text = text
            self._last_time = self._reading.dates.read(text, in_a_date_column=True)
        return self._last_time

    def _read_row_with_no_winner(self, row: int, cells: list[str]) -> None:
        """Work out what a row is when its usual cells do not say who won.

        It may be a repeated header, a result in the wrong cell, an end mark, a ruled line, a heading, a hand
        whose winner is missing, or a remark.
        """
        self._check_last_rows_for_totals()
        filled = [cell for cell in cells if cell]
        text = " ".join(filled)
        written = self._cell("winner", cells)
        has_number = number_in(self._cell("hand", cells)) is not None and not is_shoe_heading(cells)
        winners = winners_in(written)
        if not winners:
            spare_cells = (cells[position] for position in self._spare_positions)
            elsewhere = [side for side in map(winner_in, spare_cells) if side]
            if len(elsewhere) == 1:
                winners = elsewhere

        if self._table.is_header(cells):
            # Beside a column of shoes, it may only be the top of another page.
            self._breaks.add(BreakKind.BLANK if self._columns.has_shoe_column else BreakKind.RESTART)
        elif winners:
            is_a_footnote_if_last = len(filled) > 1 and not has_number
            for winner in winners:
                if has_number:
                    hand = self._add_hand(row, cells, BARE_RESULTS[winner])
                else:
                    hand = self._add_hand_without_details(row, winner)
                self.unclear[id(hand)] = UnclearRow(text, is_a_footnote_if_last)
        elif any(is_end_mark(cell) and len(cell) > 1 for cell in filled) or is_end_mark(text):
            self._breaks.add(BreakKind.NEW_SHOE)
        elif not filled:
            self._leave_out_a_hand(row, "")
        elif _is_a_ruled_line(text):
            self._breaks.add(BreakKind.BLANK)
        elif is_shoe_heading(cells):
            self._labels.follow(cells)
            self._breaks.add_words(row, text)
        elif has_number or (written and len(filled) > 1) or len(filled) > _MOST_CELLS_OF_A_REMARK:
            self._labels.follow(cells)
            self._leave_out_a_hand(row, written)
        else:
            self._read_words(row, cells, text)

    def _read_words(self, row: int, cells: list[str], text: str) -> None:
        """Read a row that is a heading or a remark."""
        written = self._cell("winner", cells)
        could_be_a_hand = bool(written) and "hand" not in self._positions  # A hand would have had its number.
        if could_be_a_hand and " " not in written and not holds_a_date(written):
            self._reading.unsure_words[written.lower()[:MAX_NAME_LENGTH]] += 1
        self._breaks.add_words(row, text)
        if text not in cells or text.isdecimal() or not self.hands:
            self._labels.follow(cells)
        elif self._labels.is_written_once(cells.index(text)):
            # It stands where the next shoe's label would, but it may be a remark. Hand numbers can tell.
            self._breaks.add(BreakKind.RESTART if "hand" in self._positions else BreakKind.UNCLEAR)

    def _add_hand_without_details(self, row: int, winner: Side) -> HandRow:
        """Add and return a hand from a row whose other cells are not in their columns."""
        hand = HandRow(row, BARE_RESULTS[winner], self._breaks.take_break(), labels=self._labels.current)
        self.hands.append(hand)
        check_hands(len(self.hands))
        return hand

    def _leave_out_a_hand(self, row: int, written: str) -> None:
        """Warn of a row that looks like a hand, but whose winner is missing or is an unknown word."""
        if not written:
            self._reading.warn_at(row, tr("this row was left out, because it has no winner"))
            return
        self._reading.leave_out(row, written)
        self._reading.unsure_words[written.lower()[:MAX_NAME_LENGTH]] += 1

    def _check_last_rows_for_totals(self) -> None:
        """At the end of a block, mark its last rows as unclear if they are like "Banker 33"."""
        block = list(self._last_rows)
        self._last_rows.clear()
        for size in (len(Side), len(Side) - 1):  # with a total for Tie, and without one
            last_rows = block[-size:]
            sides = {hand.result.winner for hand, _ in last_rows}
            if len(sides) < size or len(self.hands) <= 2 * size or not _may_be_totals(last_rows):
                continue
            if len(block) > size:
                _, cells_above = block[-size - 1]
                if any(_shape(cells) == _shape(cells_above) for _, cells in last_rows):
                    continue
            for hand, cells in last_rows:
                self.unclear[id(hand)] = UnclearRow(_text_of(cells))
            return


def _may_be_totals(rows: list[tuple[HandRow, list[str]]]) -> bool:
    """Return whether each row has a figure, but no cards or date, and the figures do not number the rows."""
    numbers = [hand.number for hand, _ in rows if hand.number is not None]
    if numbers and all(abs(after - before) == 1 for before, after in pairwise(numbers)):
        return False
    return all(
        any(map(NUMBER.fullmatch, cells)) and not hand.result.deal and not hand.when.timestamp
        for hand, cells in rows
    )
