"""What each column of a table of hands holds."""

from collections import Counter
from itertools import groupby, pairwise

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.records.codes import ask_about
from baccarat_gui.records.dates import when_in
from baccarat_gui.records.lines import read_line
from baccarat_gui.records.reading import LONGEST_SHOE, Answers, NoResults, Question, quoted
from baccarat_gui.records.tables import Column, Table
from baccarat_gui.records.vocabulary import (
    NOTHING,
    cards_in,
    is_run,
    names_a_choice,
    names_the_winner,
    noted_winner,
    role_of,
    winner_in,
    words_of,
)

# By role. Without "winner", the result is in the marks, the cards or the totals.
Roles = dict[str, Column]
UNMARKED = {*NOTHING, "0", "false", "no"} - {"x"}
_MOST_RIVALS, _SHORTEST_BLOCK = 6, 8
_VERDICTS = {"lose", "loss", "lost", "输", "輸"}


def card_columns(roles: Roles, side: Side) -> list[Column]:
    single = [roles[role] for place in range(3) if (role := f"{side} {place}") in roles]
    return [roles[f"{side} cards"]] if f"{side} cards" in roles else single * (len(single) > 1)


def _says_who_won(roles: Roles) -> bool:
    return all(
        card_columns(roles, side) or {f"{side} total", f"{side} mark"} & roles.keys() for side in HANDS
    )


def _marks(table: Table) -> Roles:
    """A column each for Banker, Player and Tie, with a mark in one of them in each row."""
    sides = {side: column for column in table.columns if (side := winner_in(column.name))}
    marked = [
        sum(cells[each.place].lower() not in UNMARKED for each in sides.values()) for _, cells in table.body
    ]
    is_so = len(sides) > 1 and marked.count(1) > 0.8 * len(marked) > 1
    return {f"{side} mark": column for side, column in sides.items() if is_so}


def _role_by_name(column: Column) -> str | None:
    """A column called just Player or Banker holds totals or cards."""
    if (role := role_of(column.name)) not in HANDS:
        return role
    if column.is_mostly(lambda each: len(each) == 1 and each.isdecimal()):
        return f"{role} total"
    return f"{role} cards" if column.is_mostly(lambda each: cards_in(each) and not each.isdecimal()) else None


def _role_by_values(column: Column, leads: bool) -> str | None:
    """With no header, a leading column that counts is the hand, and one that repeats is the shoe."""
    values = column.values
    steps = Counter(
        abs(int(one[:9]) - int(other[:9])) for one, other in pairwise(filter(str.isdecimal, values))
    )
    blocks = [len(list(same)) for _, same in groupby(values)]
    first = column._replace(values=values[:20])
    if first.is_mostly(lambda each: when_in(each, True) or when_in(each, False)):
        return "date"
    if leads and max(steps[0], steps[1]) > 0.7 * len(values):
        return "hand" if steps[1] > steps[0] else "shoe"
    like_shoes = len(set(values)) == len(blocks) > 1 and max(blocks) <= LONGEST_SHOE < len(values)
    return "table" if like_shoes and len(values) > _SHORTEST_BLOCK * len(blocks) else None


def _roles_found(table: Table) -> Roles:
    marks = _marks(table)
    others = [each for each in reversed(table.columns) if each not in marks.values()]
    roles = {
        role: each for each in others if (role := _role_by_values(each, not table.header and each.place < 2))
    }
    named = {role: each for each in others if (role := _role_by_name(each))}
    if "time" in named and "date" not in named:
        named["date"] = named.pop("time")
    return roles | named | marks


def _divider(roles: Roles) -> Column | None:
    """Failing a column of shoes, one of tables; failing that and the hands' numbers, one of days."""
    if column := roles.get("shoe", roles.get("table")):
        return column
    days = roles["date"].values if "date" in roles and "hand" not in roles else []
    return roles["date"] if 1 < len(set(days)) <= len(days) / _SHORTEST_BLOCK and ":" not in days[0] else None


def _result_columns(table: Table, roles: Roles, answers: Answers) -> list[Column]:
    def holds_results(column: Column) -> bool:
        if "pair" in words_of(column.name) or column in taken:
            return False
        words = set(map(str.lower, column.values))
        # A note is believed only among plain results: "T 4" is a pair of cards.
        plain = names_the_winner(column.name) or any(map(winner_in, column.values))
        coded = names_the_winner(column.name) or (len(words) > 1 and words <= answers.codes.keys())
        return column.is_mostly(
            lambda each: (plain and noted_winner(each)) or (coded and each.lower() in answers.codes)
        )

    taken = [column for role, column in roles.items() if role.startswith(tuple(Side))]
    found = list(filter(holds_results, table.columns))
    # A column of nothing but T is a column of tens, unless it is all there is.
    found = [each for each in found if {*map(winner_in, each.values)} != {Side.TIE}] or found
    return [each for each in found if 2 * len(each.values) >= max(len(other.values) for other in found)]


def has_a_hand_to_a_row(table: Table, answers: Answers) -> bool:
    """Its header says so; or else each row has one result among other cells."""
    roles = _roles_found(table)
    found = _result_columns(table, roles, answers)
    if any(each.is_mostly(is_run) for each in table.columns) or len(found) > _MOST_RIVALS:
        return False
    named = any(names_the_winner(each.name) for each in table.columns)
    wide = 2 * sum(sum(map(bool, cells)) > 1 for _, cells in table.body) > len(table.body)
    headed = all(each.name for each in table.columns) and bool(found or table.columns[1:])
    if _says_who_won(roles) or (named and (wide or headed)):
        return True
    counts = [
        sum(len(read_line(each).results) or each.lower() in answers.codes for each in cells)
        for _, cells in table.body
    ]
    one_each = sum(count > 1 for count in counts) <= len(counts) / 5 * bool(answers.codes)
    return wide and bool(found) and (all(each.name for each in found) or (len(found) == 1 and one_each))


def _labels(columns: list[Column]) -> list[str]:
    return [each.label for each in columns]


def _which_of(columns: list[Column], problem: str, **values: str) -> Question:
    return Question(tr(problem, names=quoted(*_labels(columns)), **values), "columns", _labels(columns))


def _column_called(chosen: str, table: Table) -> Column:
    by_name = [each for each in table.columns if words_of(each.name) == words_of(chosen)]
    for matching in (by_name, [each for each in table.columns if str(each.place + 1) == chosen]):
        if len(matching) == 1:
            return matching[0]
    problem = translatable("No single column is called {name}. The columns are {names}")
    raise _which_of(table.columns, problem, name=quoted(chosen))


def _winner(table: Table, found: list[Column], roles: Roles) -> Column | None:
    """None if the hands say who won in some other way."""
    named = [each for each in found if names_the_winner(each.name)]
    exact = [each for each in named if words_of(each.name) == "winner"]
    # Beside a column of "win" and "lose", a column of sides is what somebody backed.
    verdicts = any(_VERDICTS.intersection(map(str.lower, each.values)) for each in table.columns)
    chosen = verdicts or all(names_a_choice(each.name) for each in found)
    for settled in (exact, named, [] if chosen else found):
        if len(settled) == 1:
            return settled[0]
    if not named and _says_who_won(roles):
        return None
    for column in table.columns if chosen and not verdicts else ():
        if names_the_winner(column.name):
            ask_about(Counter(map(str.lower, column.values)), 2)
    if len(rivals := named or found) > 1:
        raise _which_of(rivals, translatable("More than one column could be the winner: {names}"))
    if rivals:
        problem = translatable("Only the column {names} holds results, and it may be bets, not winners")
        raise _which_of(rivals, problem)
    names = quoted(*_labels(table.columns))
    raise NoResults(tr("No column holds results. The columns are {names}", names=names))


def roles_of(table: Table, answers: Answers) -> Roles:
    """As they are found, but for those that the answers name."""
    roles = _roles_found(table)
    if divider := _divider(roles):
        roles["shoe"] = divider
    for role, name in answers.columns.items():
        roles.pop(role, None)
        if name:
            roles[role] = _column_called(name, table)
    found = [] if "winner" in answers.columns else _result_columns(table, roles, answers)
    if winner := roles.get("winner") or _winner(table, found, roles):
        return {role: each for role, each in roles.items() if each != winner} | {"winner": winner}
    return roles
