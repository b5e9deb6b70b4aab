"""What each column of a table of hands is for, and which columns divide it into shoes.

The roles are listed in `column_names`. A role comes from the person's answers, or else from the column's
name, or else from its values. A divider is a column such as Casino, Table or Shoe: when its value changes, a
new shoe begins.
"""

from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.result_words import winner_in
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import (
    AnswerChoice,
    Answers,
    MaybeNoRecord,
    NoResults,
    RecordQuestion,
    quoted,
)
from baccarat_gui.importer.column_names import names_a_remark, names_part_of_a_bet, role_of, words_of
from baccarat_gui.importer.dates import holds_a_date, is_about_making_the_file, is_unix_time, without_dates
from baccarat_gui.importer.layouts.streaks import counts_are_streaks, may_be_streaks
from baccarat_gui.importer.layouts.table.result_columns import Roles, named_roles, with_result_columns
from baccarat_gui.importer.limits import LONG_BLOCK, LONGEST_SHOE, LONGEST_USUAL_SHOE, MAX_FIGURE_DIGITS
from baccarat_gui.importer.shoes.numbering import number_in, role_of_numbers
from baccarat_gui.importer.tables import Column, SampledTable
from baccarat_gui.importer.words import noted_winner

# The game's own exports. In them, "shoe" alone tells shoes apart: "table" names the rules then in force,
# and a shoe may be played over many days.
_EXPORT_OF_HANDS = {"shoe", "hand", "winner", "time", "table", "player_pair", "banker_pair"}
_EXPORT_OF_BETS = {"shoe", "hand", "winner", "time", "table", "shoe_kind", "bet", "settled"}
_SHORT_FOR_TIME = ("t", "ts", "at", "epoch", "unix")
_NUMBERS_TO_JUDGE_A_COUNT = 20
_LEADING_COLUMNS = 2  # With no column of winners, only these may be unnamed numbers of hands and shoes.
_LENGTH_OF_A_DATE = len("2026-11-03")


@dataclass
class ColumnRoles:
    """The column that has each role in a table of hands, and those that tell shoes and bets apart."""

    roles: Roles
    dividers: list[Column] = field(default_factory=list)  # The shoe's own column comes last, if there is one.
    bets: list[Column] = field(default_factory=list)  # those that tell two bets on one hand apart
    divides_by_day: bool = (
        True  # A new day begins a new shoe. It does not where the shoe's column is certain.
    )
    has_a_row_for_each_bet: bool = False  # This is the game's own export of bets.

    @property
    def has_shoe_column(self) -> bool:
        return "shoe" in self.roles


class NoSuchColumn(MaybeNoRecord):
    """The person named a column that this sheet does not have."""


def column_called(chosen: str, role: str, table: SampledTable) -> Column:
    """Return the column that the person chose for a role, by name or number. Ask again if there is none."""
    if not table.columns:
        raise NoResults(tr("This is empty, so there is nothing to import"))
    by_name = [column for column in table.columns if words_of(column.name) == words_of(chosen)]
    by_label = [column for column in table.columns if chosen in (column.label, str(column.position + 1))]
    for matching in (by_name, by_label):
        if len(matching) == 1:
            return matching[0]
    labels = [column.label for column in table.columns]
    text = tr(
        "No single column is called {name}. The columns are {names}",
        name=quoted(chosen),
        names=quoted(*labels),
    )
    raise NoSuchColumn(text, [AnswerChoice(role, label) for label in labels])


def _numbers(column: Column) -> list[int]:
    return [number for number in map(number_in, column.values) if number is not None]


class _SampledHand(NamedTuple):
    """A row of the sample that says something about who won."""

    number: int  # of its row
    cells: list[str]
    result: list[str]  # the cells that say who won


def _rows_with_results(table: SampledTable, roles: Roles) -> list[_SampledHand]:
    """Return the sampled rows that have something in a column of winners, cards, totals, pairs or marks."""
    positions = [column.position for role, column in roles.items() if role.startswith(("winner", *Side))]
    rows = []
    for number, cells in table.body:
        result = [cells[position] for position in positions]
        if any(result) and not table.is_header(cells):
            rows.append(_SampledHand(number, cells, result))
    return rows


def _blocks_of(column: Column, rows: list[_SampledHand]) -> list[list[_SampledHand]]:
    """Group the rows over which a column stays the same."""
    return [list(same) for _, same in groupby(rows, lambda row: row.cells[column.position])]


def _stays_over_many_hands(column: Column, table: SampledTable, roles: Roles) -> bool:
    """Return whether a column called "Game" or "Round" numbers whole shoes, and not hands.

    It does if it stays the same while the result changes, or if it is filled in only now and then.
    """
    rows = _rows_with_results(table, roles)
    filled = [row for row in rows if row.cells[column.position]]
    changes = 0
    stays = 0
    for before, after in pairwise(filled):
        if before.cells[column.position] != after.cells[column.position]:
            changes += 1
        elif before.result != after.result:
            stays += 1
    return stays > changes or LONG_BLOCK * len(filled) <= len(rows)


def _counts_hands(column: Column) -> bool:
    """Return whether a column's numbers give the hands an order. Random identifiers do not."""
    numbers = _numbers(column)
    if 2 * len(numbers) <= len(column.values):
        return False
    is_in_order = numbers in (sorted(numbers), sorted(numbers, reverse=True))
    has_neighbours = any(number + 1 in numbers for number in numbers[:_NUMBERS_TO_JUDGE_A_COUNT])
    return max(numbers) <= LONGEST_SHOE or is_in_order or has_neighbours


def _classify_numbered_columns(table: SampledTable, roles: Roles) -> list[Column]:
    """Among the columns named like "Hand" or "Game", put the one that counts hands into `roles`.

    Return those that turn out to number shoes.
    """
    named = [column for column in table.columns if role_of(column.name) == "hand" and column.values]
    named = [column for column in named if column != roles.get("winner")]
    shoes = [column for column in named if _stays_over_many_hands(column, table, roles)]
    counters = [column for column in named if column not in shoes and _counts_hands(column)]
    roles.pop("hand", None)
    if counters:
        # Of a number for each row and one for each hand in its shoe, the second stays lower.
        roles["hand"] = min(reversed(counters), key=lambda column: max(_numbers(column)))
    return shoes


def _add_unnamed_roles(table: SampledTable, roles: Roles) -> None:
    """Find the dates, hand numbers and shoe numbers among the columns that have no known name."""
    winner_position = roles["winner"].position if "winner" in roles else _LEADING_COLUMNS
    for column in table.columns:
        if column in roles.values() or role_of(column.name) or names_a_remark(column.name):
            continue
        if is_about_making_the_file(column.name):
            continue
        first = column.shortened()
        holds_unix_times = words_of(column.name) in _SHORT_FOR_TIME and first.is_mostly(is_unix_time)
        if holds_unix_times or first.is_mostly(holds_a_date):
            roles.setdefault("date", column)
        elif first.is_mostly(lambda value: not without_dates(value).strip()):
            roles.setdefault("time", column)
        elif column.position < winner_position and column.is_mostly(
            lambda value: number_in(value) is not None
        ):
            role = role_of_numbers(_numbers(column))
            if role == "hand" or (role == "shoe" and not table.header):
                roles.setdefault(role, column)


def _has_another_sign(
    before: list[str], after: list[str], columns: ColumnRoles, is_running_count: bool
) -> bool:
    """Return whether the file already says if these two neighbouring rows are in one shoe."""
    if any(before[column.position] != after[column.position] for column in columns.dividers):
        return True
    date = columns.roles.get("date")
    if date and before[date.position][:_LENGTH_OF_A_DATE] != after[date.position][:_LENGTH_OF_A_DATE]:
        return True
    return "hand" in columns.roles and not is_running_count


def _unexplained_divider(table: SampledTable, columns: ColumnRoles) -> Column | None:
    """Find a column of unknown meaning that changes only between long blocks, where nothing else does."""
    rows = _rows_with_results(table, columns.roles)
    numbers = _numbers(columns.roles["hand"]) if "hand" in columns.roles else []
    # A running count numbers the hands of the whole file, so it says nothing about shoes.
    is_running_count = bool(numbers) and numbers == sorted(numbers) and numbers[-1] > LONGEST_USUAL_SHOE
    for column in table.columns:
        if column in (*columns.roles.values(), *columns.dividers) or names_a_remark(column.name):
            continue
        blocks = _blocks_of(column, rows)
        is_always_filled = all(block[0].cells[column.position] for block in blocks)
        if not is_always_filled or any(len(block) < LONG_BLOCK for block in blocks[:-1]):
            continue
        for block, next_block in pairwise(blocks):
            last = block[-1]
            following = next_block[0]
            are_neighbours = following.number == last.number + 1
            if are_neighbours and not _has_another_sign(
                last.cells, following.cells, columns, is_running_count
            ):
                return column
    return None


def _find_dividers(table: SampledTable, columns: ColumnRoles, numbered_shoes: list[Column]) -> None:
    """Fill in `columns.dividers`, and ask if a column of unknown meaning may be one of them."""
    roles = columns.roles
    if "shoe" not in roles and numbered_shoes and _numbers(numbered_shoes[0]):
        roles["shoe"] = numbered_shoes[0]
    named = [
        column for column in table.columns if role_of(column.name) in ("table", "name", "started", "shoe")
    ]
    for column in named + numbered_shoes:
        # A "place" that holds the sides is where a bet was placed.
        is_a_bet = words_of(column.name) == "place" and column.is_mostly(winner_in)
        if column not in (roles.get("shoe"), roles.get("winner")) and not is_a_bet:
            columns.dividers.append(column)
    if "shoe" in roles:
        columns.dividers.append(roles["shoe"])
        if len(set(roles["shoe"].values)) > 1:
            return
    if unexplained := _unexplained_divider(table, columns):
        if columns.dividers or len(table.body) <= LONGEST_SHOE:
            text = tr(
                "The column {name} changes only now and then. Does a new shoe begin when it does?",
                name=quoted(unexplained.label),
            )
            usual = columns.dividers[-1].label if columns.dividers else ""
            raise RecordQuestion(text, [AnswerChoice("shoe", unexplained.label), AnswerChoice("shoe", usual)])
        columns.dividers.append(unexplained)


def _streak_column(table: SampledTable, roles: Roles) -> Column | None:
    """Return a column with no other role whose numbers could be the lengths of streaks, or None."""
    if "winner" not in roles:
        return None
    sides = []
    rows = []
    for _, cells in table.body:
        if side := noted_winner(cells[roles["winner"].position]):
            sides.append(side)
            rows.append(cells)
    for column in table.columns:
        if column in roles.values() or role_of(column.name) or names_a_remark(column.name):
            continue
        texts = [cells[column.position] for cells in rows]
        counts = [int(text[:MAX_FIGURE_DIGITS]) for text in texts if text.isdecimal()]
        if len(counts) == len(rows) and may_be_streaks(sides, counts):
            return column
    return None


def columns_of(table: SampledTable, answers: Answers) -> ColumnRoles:
    """Work out the columns' roles, apart from those that the answers name."""
    chosen = {role: column_called(name, role, table) for role, name in answers.columns.items() if name}

    def with_answers(roles: Roles) -> Roles:
        """Return the roles, with the person's choices in place of any that conflict with them."""
        found = {role: column for role, column in roles.items() if role not in answers.columns}
        return {role: column for role, column in found.items() if column not in chosen.values()} | chosen

    roles = with_result_columns(table, with_answers(named_roles(table)), answers)
    numbered_shoes = _classify_numbered_columns(table, roles)
    _add_unnamed_roles(table, roles)
    if "time" in roles and "date" not in roles:
        roles["date"] = roles.pop("time")
    columns = ColumnRoles(with_answers(roles))
    streaks = _streak_column(table, columns.roles)
    if streaks and counts_are_streaks(answers):
        columns.roles["streak"] = streaks
    columns.bets = [column for column in table.columns if names_part_of_a_bet(column.name)]

    names = {column.name for column in table.columns}
    columns.has_a_row_for_each_bet = names >= _EXPORT_OF_BETS
    if "shoe" in answers.columns or names >= _EXPORT_OF_HANDS or columns.has_a_row_for_each_bet:
        columns.dividers = [columns.roles["shoe"]] if columns.has_shoe_column else []
        columns.divides_by_day = False
    else:
        _find_dividers(table, columns, numbered_shoes)
    return columns
