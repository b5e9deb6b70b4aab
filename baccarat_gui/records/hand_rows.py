"""The layout with one hand to a row: where its shoes begin, their names and their dates."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from baccarat_gui.i18n import tr, translatable
from baccarat_gui.records.codes import unknown
from baccarat_gui.records.columns import Roles, roles_of
from baccarat_gui.records.dates import comes_day_first, is_ambiguous, when_in_a_date
from baccarat_gui.records.hand_cells import HandCells
from baccarat_gui.records.judging import TELLING_HANDS
from baccarat_gui.records.reading import (
    MAX_HANDS,
    ODD_ONE_OUT,
    NoResults,
    Reading,
    RecordedShoe,
    check_hands,
    not_a_result,
    quoted,
    shoe_title,
)
from baccarat_gui.records.sheets import NEW_SHOE, Sheet
from baccarat_gui.records.tables import Table, is_shoe_heading, table_of
from baccarat_gui.records.vocabulary import NOTHING, names_a_choice, noted_winner

_FIRST_HANDS = ("0", "1")
_CLOCK = re.compile(r"\d\d?(:|$)")


def _values(roles: Roles, role: str) -> list[str]:
    return roles[role].values if role in roles else []


def _settle_the_dates(dates: list[str], reading: Reading) -> None:
    if reading.how.day_first is None:
        reading.how = reading.how._replace(day_first=comes_day_first(dates))
    day_first = reading.how.day_first
    if day_first is None and (unclear := next(filter(is_ambiguous, dates), "")):
        problem = translatable("The dates are left out, because {text} may have its day or its month first")
        reading.doubt(tr(problem, text=quoted(unclear)))
    elif dates and not any(when_in_a_date(each, day_first) or _CLOCK.match(each) for each in dates):
        problem = translatable("The dates are left out, because {text} cannot be read as one")
        reading.doubt(tr(problem, text=quoted(dates[0])))


def _settle_the_order(roles: Roles, reading: Reading) -> None:
    """By the hands' numbers, or else by their times."""
    numbers = [int(each[:9]) for each in _values(roles, "hand") if each.isdecimal()]
    times = (when_in_a_date(each, reading.how.day_first) for each in _values(roles, "date"))
    numbers = numbers or [*filter(None, times)]
    steps = Counter((after > before) - (after < before) for before, after in pairwise(numbers))
    if reading.how.newest_first is None and steps[-1] > max(2 * steps[1], len(numbers) / 2, 1):
        reading.doubt(tr("The newest hand comes first, so the rows are read from the bottom"))
        reading.how = reading.how._replace(newest_first=True)


class _RowReader:
    def __init__(self, sheet: Sheet, table: Table, roles: Roles, reading: Reading) -> None:
        self._sheet, self._table, self._reading = sheet, table, reading
        self._places = {role: column.place for role, column in roles.items()}
        self._hands = HandCells(roles, reading.how.codes)
        labels = [label for label, _ in groupby(_values(roles, "shoe"))]
        # A live feed mixes its tables' hands, and each table is then gathered by itself.
        self._mixed = len(labels) > max(2 * len(set(labels)), 6)
        self._label = self._hand = ""
        self._seen: dict[str, int] = {}  # each label's place among the shoes
        self._has_bets = any(names_a_choice(each.name) for each in table.columns)
        reading.divided = "shoe" in roles

    def _warn(self, number: int, problem: str) -> None:
        self._reading.warn(self._sheet.place(number), problem)

    def _cell(self, role: str, cells: Sequence[str]) -> str:
        return cells[self._places[role]] if role in self._places else ""

    def _refuse_too_many(self) -> None:
        """Counting is far quicker than reading every card first."""
        rows = self._sheet.rows()
        if (place := self._places.get("winner")) is None:
            check_hands(sum(1 for _ in rows) - 1)
        else:
            check_hands(sum(1 for _, cells in rows if place < len(cells) and noted_winner(cells[place])))

    def _closing_totals(self) -> set[int]:
        """The rows of a closing "Banker 33, Player 30, Tie 7": they count the hands above them."""
        rows = [(number, self._hands.winner(cells), cells) for number, cells in self._table.body]
        counts = Counter(side for _, side, _ in rows if side)
        closing = {
            number: side for number, side, cells in rows[-4:] if side and str(counts[side] - 1) in cells
        }
        one_each = len(set(closing.values())) == len(closing) > 1
        return set(closing) if one_each and counts.total() > TELLING_HANDS else set()

    def read_all(self) -> None:
        sheet, width, totals = self._sheet, len(self._table.columns), self._closing_totals()
        if sheet.size > MAX_HANDS:
            self._refuse_too_many()
        for count, (number, cells) in enumerate(sheet.rows()):
            if count % 2048 == 0:
                self._reading.progress(count / sheet.size)
            if number == NEW_SHOE:
                self._begin(*cells)
            elif number in totals:
                self._warn(number, tr(ODD_ONE_OUT))
            elif number > self._table.start:
                cells = cells + [""] * (width - len(cells))
                if self._sort_out(number, cells):
                    self._add(number, cells)

    def _begin(self, name: str, date: str = "") -> None:
        reading = self._reading
        reading.divided = True
        reading.next_shoe(shoe_title(name).removeprefix("'"), when_in_a_date(date, reading.how.day_first))

    def _sort_out(self, number: int, cells: list[str]) -> bool:
        """True for a hand. This deals with the rest: a heading, the header again, or what is no result."""
        written, (_, header) = self._cell("winner", cells), self._table.header or (0, [])
        if names_a_choice(kind := self._cell("kind", cells)):
            self._warn(number, not_a_result(kind))
        elif self._hands.winner(cells):
            return self._follow_the_shoe(number, cells)
        elif is_shoe_heading(cells):
            self._begin(" ".join(cells))
        elif header and header == cells[: len(header)]:
            if "shoe" not in self._places:
                self._begin("")
        elif not written:
            return self._follow_the_shoe(number, cells)
        elif written.lower() not in self._reading.how.codes:
            self._warn(number, not_a_result(written))
        return False

    def _add(self, number: int, cells: list[str]) -> None:
        reading, (result, problem) = self._reading, self._hands.result(cells)
        if result is None:
            self._warn(number, tr("left out, because it has no winner"))
            return
        reading.with_cards += result.deal is not None
        if problem:
            reading.against_the_rules += 1
            self._warn(number, tr(problem))
        shoe = reading.add(result, place=self._seen.get(self._label, -1) if self._mixed else -1)
        if "date" in self._places:
            self._date(shoe, cells)

    def _date(self, shoe: RecordedShoe, cells: list[str]) -> None:
        written = f"{self._cell('date', cells)} {self._cell('time', cells)}".strip()
        shoe.times.append(when := when_in_a_date(written, self._reading.how.day_first))
        shoe.started_at = min(shoe.started_at or when, when) if when else shoe.started_at

    def _follow_the_shoe(self, number: int, cells: Sequence[str]) -> bool:
        """False for a further row of the same hand, as where each bet has one."""
        label, before = self._cell("shoe", cells).removesuffix(".0"), self._hand
        hand = self._hand = self._cell("hand", cells)
        first, later = (before, hand) if self._reading.how.newest_first else (hand, before)
        if label != self._label and label.lower() not in NOTHING and not label.startswith("#N"):
            self._change_to(number, label, cells)
            return True
        if first in _FIRST_HANDS and later.isdecimal() and int(later[:9]) > 2 and not self._mixed:
            self._begin(self._cell("name", cells) or self._label)
        return not (self._has_bets and hand == before and hand.isdecimal())

    def _change_to(self, number: int, label: str, cells: Sequence[str]) -> None:
        old, self._label = self._label, label
        if self._mixed and label in self._seen:
            return
        if label in self._seen:
            problem = tr("shoe {text} appeared earlier too, and is read as another shoe", text=quoted(label))
            self._warn(number, problem)
        elif old and label.isdigit() != old.isdigit():
            self._warn(number, tr("the shoe changes from {old} to {new}", old=quoted(old), new=quoted(label)))
        # Rows before the first label belong to the first shoe.
        if begins := bool(old or not self._reading.hands):
            self._begin(self._cell("name", cells) or label, self._cell("started", cells))
        self._seen[label] = len(self._reading.shoes) - (not begins)


def read_hand_rows(sheet: Sheet, reading: Reading) -> None:
    table = table_of(sheet)
    roles = roles_of(table, reading.how)
    reading.how = reading.how._replace(columns={role: column.label for role, column in roles.items()})
    reading.unknown = unknown({each.lower() for each in _values(roles, "winner") if not noted_winner(each)})
    _settle_the_dates(_values(roles, "date"), reading)
    _settle_the_order(roles, reading)
    _RowReader(sheet, table, roles, reading).read_all()
    if not reading.hands:
        raise NoResults(tr("No row says who won"))
