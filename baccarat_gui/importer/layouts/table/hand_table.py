"""The layout with one hand to a row."""

import re
import sys
from collections import deque
from collections.abc import Sequence
from itertools import pairwise

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.files.result_words import winner_in, winners_in
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import Choice, Mark, Question, quoted
from baccarat_gui.importer.column_names import names_the_winner
from baccarat_gui.importer.dates import NO_DATE, WrittenTime, holds_a_date
from baccarat_gui.importer.layouts.streaks import LONGEST_STREAK
from baccarat_gui.importer.layouts.table.columns import ColumnRoles, columns_of
from baccarat_gui.importer.layouts.table.hand_cells import HandCells
from baccarat_gui.importer.layouts.table.result_columns import columns_of_sides
from baccarat_gui.importer.layouts.table.row_signs import RowSigns, ShoeLabels, repeats_the_cell_above
from baccarat_gui.importer.limits import MAX_HANDS, check_hands
from baccarat_gui.importer.reading import BARE_RESULTS, Reading
from baccarat_gui.importer.sheets import NEW_SHOE, Sheet
from baccarat_gui.importer.shoes.dividing import add_shoes
from baccarat_gui.importer.shoes.hand_rows import BreakFinder, BreakKind, HandRow, row_step_of
from baccarat_gui.importer.shoes.numbering import number_in
from baccarat_gui.importer.shoes.unclear_rows import UnclearRow, settle_unclear_rows
from baccarat_gui.importer.tables import NUMBER, SampledTable, is_shoe_heading, table_of
from baccarat_gui.importer.words import DRAW_LETTER, END_LETTER, is_end_mark, is_void, noted_winner

_LONGEST_SLIP = 4  # characters
_MOST_CELLS_OF_A_REMARK = 4
_MANY_SHOES = 5
_TOO_SHORT_FOR_A_SHOE = 2


def _shape(cells: Sequence[str]) -> list[tuple[bool, bool]]:
    return [(bool(cell), bool(NUMBER.fullmatch(cell))) for cell in cells]


class _RowReader:
    """Turns each row into a hand, a break between hands, or a warning."""

    def __init__(self, table: SampledTable, columns: ColumnRoles, reading: Reading) -> None:
        self.hands: list[HandRow] = []
        self.unclear: dict[int, UnclearRow] = {}
        self.rows_with_cards = 0
        self.rows_against_the_rules = 0
        self._table = table
        self._columns = columns
        self._reading = reading
        self._positions = {role: column.position for role, column in columns.roles.items()}
        self._cells = HandCells(columns.roles, reading.how.codes)
        self._labels = ShoeLabels(columns.dividers, len(table.body))
        self._signs = RowSigns(table, columns)
        self._row_step = row_step_of([number for number, _ in table.body])
        self._breaks = BreakFinder(reading, self._row_step)
        self._last_rows: deque[tuple[HandRow, list[str]]] = deque(maxlen=len(Side) + 1)
        self._last_time = ("", NO_DATE)
        taken = [column for role, column in columns.roles.items() if role not in ("hand", "date", "shoe")]
        other_sides = columns_of_sides(table, columns.roles, reading.how)
        taken += [column for column in other_sides if not names_the_winner(column.name)]
        taken += columns.dividers + columns.bets
        self._spare_positions = [column.position for column in table.columns if column not in taken]

    def _cell(self, role: str, cells: Sequence[str]) -> str:
        return cells[self._positions[role]] if role in self._positions else ""

    def read(self, sheet: Sheet) -> None:
        width = len(self._table.columns)
        for count, (row, cells) in enumerate(sheet.rows()):
            self._reading.report_progress(count, sheet.size)
            if row == NEW_SHOE:
                self._end_block()
                self._breaks.begin_shoe(*cells)
            elif row > self._table.start:
                self._breaks.pass_row(row)
                self._read_row(row, cells + [""] * (width - len(cells)))
            elif not self._table.header or (row < self._table.start and is_shoe_heading(cells)):
                self._breaks.add_words(row, " ".join(filter(None, cells)))
        self._end_block()
        self._breaks.finish()

    def _read_row(self, row: int, cells: list[str]) -> None:
        if self._signs.is_no_hand(cells):
            self._reading.leave_out(row, " ".join(filter(None, cells)))
            return
        meaning = self._cells.written_winner(cells)
        written = self._cell("winner", cells).lower()
        if written in (DRAW_LETTER, END_LETTER) and written not in self._reading.how.codes:
            self._reading.unsure_words[written] += 1
        if meaning is Mark.END_OF_SHOE:
            self._breaks.add(BreakKind.NEW_SHOE)
        elif meaning is Mark.NO_HAND:
            self._labels.follow(cells)
        elif meaning is None and is_void(written):
            self._labels.follow(cells)
            self._reading.leave_out(row, self._cell("winner", cells))
        else:
            result, problem = self._cells.result(cells, meaning)
            if result and not self._is_the_header(cells):
                self._add_result(row, cells, result, problem)
            else:
                self._read_row_with_no_winner(row, cells)

    def _is_the_header(self, cells: list[str]) -> bool:
        header = self._table.header
        return bool(header) and cells[: len(header)] == header

    def _add_result(self, row: int, cells: list[str], result: Result, problem: str) -> None:
        if self._last_rows and row > self._last_rows[-1][0].row + self._row_step:
            self._end_block()
        self.rows_with_cards += result.deal is not None
        if problem:
            self.rows_against_the_rules += 1
            self._reading.warn_at(row, tr(problem))
        if self._signs.begins_a_shoe(cells):
            self._breaks.add(BreakKind.RESTART)
        self._last_rows.append((self._add_hand(row, cells, result), cells))
        if self._signs.ends_a_shoe(cells):
            self._breaks.add(BreakKind.RESTART)
        hand_cell = self._cell("hand", cells)
        if self.hands[-1].number is None and len(hand_cell) > _LONGEST_SLIP and hand_cell[0].isalpha():
            # Words stand in place of its hand number, as in "Best side, Banker".
            self.unclear[id(self.hands[-1])] = UnclearRow(" ".join(filter(None, cells)), True)
        if "streak" in self._positions:
            self.hands[-1].number = None
            for _ in range(min(number_in(self._cell("streak", cells)) or 1, LONGEST_STREAK) - 1):
                self._add_hand(row, cells, result).number = None

    def _add_hand(self, row: int, cells: list[str], result: Result) -> HandRow:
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
        name = self._cell("name", cells)
        started = self._cell("started", cells)
        if name or started:
            started_at = self._reading.dates.read(started, in_a_date_column=True).timestamp
            self._breaks.add(BreakKind.NOTE, name).started_at = started_at

    def _time_of_row(self, cells: list[str]) -> WrittenTime:
        if "date" not in self._positions:
            return NO_DATE
        date = self._cell("date", cells)
        if repeats_the_cell_above(date):
            date = ""
        elif "year" in self._positions and "month" in self._positions and date.isdecimal():
            date = f"{self._cell('year', cells)}-{self._cell('month', cells)}-{date}"
        text = f"{date} {self._cell('time', cells)}".strip()
        if text != self._last_time[0]:
            self._last_time = (text, self._reading.dates.read(text, in_a_date_column=True))
        return self._last_time[1]

    def _read_row_with_no_winner(self, row: int, cells: list[str]) -> None:
        self._end_block()
        filled = [cell for cell in cells if cell]
        text = " ".join(filled)
        written = self._cell("winner", cells)
        has_number = number_in(self._cell("hand", cells)) is not None and not is_shoe_heading(cells)
        elsewhere = [side for position in self._spare_positions if (side := winner_in(cells[position]))]
        winners = winners_in(written) or (elsewhere if len(elsewhere) == 1 else [])

        if self._is_the_header(cells):
            # Beside a column of shoes, it may only be the top of another page.
            self._breaks.add(BreakKind.BLANK if self._columns.has_shoe_column else BreakKind.RESTART)
        elif winners:
            is_a_footnote_if_last = len(filled) > 1 and not has_number
            for winner in winners:
                hand = (
                    self._add_hand(row, cells, BARE_RESULTS[winner])
                    if has_number
                    else self._add_bare(row, winner)
                )
                self.unclear[id(hand)] = UnclearRow(text, is_a_footnote_if_last)
        elif any(is_end_mark(cell) and len(cell) > 1 for cell in filled) or is_end_mark(text):
            self._breaks.add(BreakKind.NEW_SHOE)
        elif not filled:
            self._leave_out_a_hand(row, "")
        elif text.isascii() and not re.search(
            r"[^\W_]|\?", text
        ):  # A rule, such as -----, is like a blank line.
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
            self._reading.unsure_words[written.lower()[:80]] += 1
        self._breaks.add_words(row, text)
        if text not in cells or text.isdecimal() or not self.hands:
            self._labels.follow(cells)
        elif self._labels.is_written_once(cells.index(text)):
            # It stands where the next shoe's label would, but it may be a remark. Hand numbers can tell.
            self._breaks.add(BreakKind.RESTART if "hand" in self._positions else BreakKind.UNCLEAR)

    def _add_bare(self, row: int, winner: Side) -> HandRow:
        """Add a hand from a row whose other cells are not in their columns."""
        self.hands.append(
            HandRow(row, BARE_RESULTS[winner], self._breaks.take_break(), labels=self._labels.current)
        )
        check_hands(len(self.hands))
        return self.hands[-1]

    def _leave_out_a_hand(self, row: int, written: str) -> None:
        if not written:
            self._reading.warn_at(row, tr("this row was left out, because it has no winner"))
            return
        self._reading.leave_out(row, written)
        self._reading.unsure_words[written.lower()[:80]] += 1

    def _end_block(self) -> None:
        """Mark the last rows of a block as unclear if they look like "Banker 33, Player 30, Tie 7"."""
        block = list(self._last_rows)
        self._last_rows.clear()
        for size in (len(Side), len(Side) - 1):
            tail = block[-size:]
            sides = {hand.result.winner for hand, _ in tail}
            if len(sides) < size or len(self.hands) <= 2 * size or not _may_be_totals(tail):
                continue
            if len(block) == size or all(_shape(cells) != _shape(block[-size - 1][1]) for _, cells in tail):
                for hand, cells in tail:
                    self.unclear[id(hand)] = UnclearRow(" ".join(filter(None, cells)))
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


def _refuse_too_many_hands(sheet: Sheet, columns: ColumnRoles) -> None:
    """Counting the rows is far quicker than reading every card first."""
    if "winner" in columns.roles:
        position = columns.roles["winner"].position
        check_hands(
            sum(1 for _, cells in sheet.rows() if position < len(cells) and noted_winner(cells[position]))
        )
    else:
        check_hands(sum(1 for _ in sheet.rows()) - 1)


def _check_the_dates(hands: list[HandRow], reading: Reading) -> None:
    """Warn of dates that cannot be read. Such a text still marks a day, unless it changes with most hands."""
    unread = [hand for hand in hands if isinstance(hand.when.day, str)]
    if not unread:
        return
    if not any(hand.when.timestamp for hand in hands):
        text = tr(
            "The dates are left out, because {text} cannot be read as a date",
            text=quoted(str(unread[0].when.day)),
        )
        reading.warn(text)
        if 2 * len({hand.when.day for hand in unread}) <= len(unread):
            return
    else:
        text = tr("{text} cannot be read as a date", text=quoted(str(unread[0].when.day)))
        reading.warn_at(unread[0].row, text)
    for hand in unread:
        hand.when = hand.when._replace(day=None)


def _ask_if_shoes_are_too_short(columns: ColumnRoles, reading: Reading) -> None:
    too_short = all(len(shoe.results) <= _TOO_SHORT_FOR_A_SHOE for shoe in reading.shoes)
    is_answered = reading.how.mixing or not columns.divides_by_day
    if too_short and len(reading.shoes) >= _MANY_SHOES and columns.dividers and not is_answered:
        label = columns.dividers[-1].label
        text = tr(
            "The column {name} changes with almost every hand. Does a new shoe begin each time?",
            name=quoted(label),
        )
        raise Question(text, [Choice("shoe", label), Choice("shoe", "")])


def read_hand_table(sheet: Sheet, reading: Reading) -> None:
    table = table_of(sheet)
    columns = columns_of(table, reading.how)
    labels = {role: column.label for role, column in columns.roles.items()}
    if columns.dividers:
        labels["shoe"] = columns.dividers[-1].label
    reading.how = reading.how._replace(columns=labels)
    if columns.has_a_row_for_each_bet:
        reading.how = reading.how._replace(repeats=reading.how.repeats or "one-hand")
    if sheet.size > MAX_HANDS:
        _refuse_too_many_hands(sheet, columns)

    rows = _RowReader(table, columns, reading)
    rows.read(sheet)
    hands = settle_unclear_rows(rows.hands, rows.unclear, reading)
    _check_the_dates(hands, reading)
    add_shoes(hands, reading, has_shoe_label=columns.has_shoe_column, divides_by_day=columns.divides_by_day)
    _ask_if_shoes_are_too_short(columns, reading)
    if rows.rows_against_the_rules > max(3, rows.rows_with_cards / 5):
        reading.warn(
            tr(
                "Many of the cards do not match their results. Check that the right columns are chosen for "
                "the cards"
            )
        )
