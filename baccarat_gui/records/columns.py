"""Finding, from its first rows, how a table of hands is laid out."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.records.lines import read_line
from baccarat_gui.records.reading import NoResults, WhichColumn, quoted
from baccarat_gui.records.vocabulary import (
    NOTHING,
    SHOE_HEADING,
    is_run,
    names_a_choice,
    names_the_winner,
    role_of,
    winner_in,
    words_of,
)

Row = tuple[int, Sequence[str]]
SAMPLE_ROWS = 600
_HEADER_WITHIN = 40
_MOST_RIVAL_COLUMNS = 6
_VERDICTS = {"lose", "loss", "lost", "输", "輸"}
_NUMBER = re.compile(r"[-+$]?\d[\d\s.,:/%-]*")


@dataclass(frozen=True)
class Columns:
    header: Row | None
    names: list[str]
    winners: list[int]  # more than one if each column is a shoe
    roles: dict[str, int]
    first_row: int


def is_shoe_heading(cells: Sequence[str]) -> bool:
    """A row such as "Shoe 2", whether or not a separator split it."""
    filled = [cell for cell in cells if cell]
    if not 0 < len(filled) <= 2 or not SHOE_HEADING.match(filled[0]):
        return False
    return len(filled) == 1 or bool(_NUMBER.fullmatch(filled[1].strip("#]):=-*")))


def names_known_columns(columns: Columns) -> bool:
    return bool(columns.header and _header_score(columns.header[1]))


def _header_score(cells: Sequence[str]) -> int:
    return sum(
        bool(role_of(cell) or names_the_winner(cell)) for cell in cells if cell and not winner_in(cell)
    )


def _find_header(sample: list[Row], width: int) -> Row | None:
    """The likeliest row of names above the data. A title is too narrow, and data has numbers or results."""
    best, best_score = None, -1
    for position, row in enumerate(sample[:_HEADER_WITHIN]):
        filled = [cell for cell in row[1] if cell]
        if is_shoe_heading(filled) or 2 * len(filled) < width + (width < 4):
            continue
        score, has_result = _header_score(filled), any(map(winner_in, filled))
        has_number = any(_NUMBER.fullmatch(cell) for cell in filled)
        names_hands = {role_of(cell) for cell in filled} >= {"player", "banker"} and not all(
            map(winner_in, filled)
        )
        # In "a, b" over "B, P", the b is a name like its neighbour.
        below = sample[position + 1][1] if position + 1 < len(sample) else ()
        names_results = any(
            name and not winner_in(name) and winner_in(cell)
            for name, cell in zip(row[1], below, strict=False)
        )
        if has_result and (has_number or not (score or names_hands or (names_results and best is None))):
            break
        if not has_number and score >= best_score and (score or best is None or len(filled) >= width):
            best, best_score = row, score
    return best


def _result_columns(body: list[Row]) -> list[int]:
    results, filled = Counter[int](), Counter[int]()
    decided = set()
    for _, cells in body:
        for index, cell in enumerate(cells):
            filled[index] += cell.lower() not in NOTHING
            if winner := winner_in(cell):
                results[index] += 1
                if winner is not Side.TIE:
                    decided.add(index)
    # A column of nothing but T is a column of tens, unless it is all there is.
    likely = [index for index in decided or results if 2 * results[index] >= filled[index]]
    most = max((results[index] for index in likely), default=0)
    return sorted(index for index in likely if 2 * results[index] >= most)


def find_columns(sample: list[Row], chosen: str | None, header: Row | None = None) -> Columns | None:
    """None if this is not a table with one hand to a row. `header` is given where it is known."""
    widths = Counter(sum(map(bool, cells)) for _, cells in sample if any(map(winner_in, cells)))
    if not widths:
        return None
    width = widths.most_common(1)[0][0]
    declared, header = header is not None, header or _find_header(sample, width)
    body = [row for row in sample if not header or row[0] > header[0]]
    written = list(header[1]) if header else []
    count = max(len(cells) for _, cells in sample)
    written += [""] * (count - len(written))
    names = [" ".join(name.split()) or str(index + 1) for index, name in enumerate(written)]
    roles = {role: index for index, name in reversed(list(enumerate(written))) if (role := role_of(name))}
    found = [index for index in _result_columns(body) if "pair" not in words_of(written[index])]
    if _is_a_summary(body, written):
        raise NoResults(tr("This is a table of totals, not of hands"))
    if not found or not (chosen or declared or _one_hand_a_row(body, written, found, width)):
        return None
    if len(found) > 1 and not chosen and all(SHOE_HEADING.match(written[index]) for index in found):
        winners = [index for index, name in enumerate(written) if SHOE_HEADING.match(name)]
    else:
        winners = [_chosen_column(chosen, names) if chosen else _winner_column(names, found, body)]
    roles = {
        role: index for role, index in (roles if header else _counters(body)).items() if index not in winners
    }
    # With no header, what is narrower than the data and comes before it is a title.
    data = (
        number
        for number, cells in body
        if sum(map(bool, cells)) >= width or any(map(winner_in, cells)) or is_shoe_heading(cells)
    )
    return Columns(header, names, winners, roles, header[0] + 1 if header else next(data))


def _is_a_summary(body: list[Row], header: list[str]) -> bool:
    return len(body) <= 4 and any(
        words_of(name) in ("count", "total", "totals", "percent") for name in header
    )


def _counters(body: list[Row]) -> dict[str, int]:
    """With no header, a leading column that counts up is the hand, and one that repeats is the shoe."""
    roles: dict[str, int] = {}
    for index in range(2):
        numbers = [
            int(cells[index])
            for _, cells in body
            if index < len(cells) and re.fullmatch("[0-9]{1,9}", cells[index])
        ]
        steps = Counter(after - before for before, after in pairwise(numbers))
        for role, step in (("shoe", 0), ("hand", 1)):
            if steps[step] > 0.7 * len(body):
                roles.setdefault(role, index)
    return roles


def _one_hand_a_row(body: list[Row], header: list[str], found: list[int], width: int) -> bool:
    named = [header[index] for index in found]
    rows = [[cell for cell in cells if cell] for _, cells in body if any(map(winner_in, cells))]
    runs = sum(is_run(cells[index]) for _, cells in body for index in found if index < len(cells))
    runs += sum(len(cells) == 1 and is_run(cells[0]) for _, cells in body)
    if 2 * runs > len(rows):
        return False
    if width == 1:
        # A lone column is plain text, unless its header says what it is.
        return len(found) == 1 and names_the_winner(named[0])
    if len(found) > 1 and all(SHOE_HEADING.match(name) for name in named):
        return True
    if all(winner_in(cell) or is_run(cell) for row in rows for cell in row):
        # Nothing but results: a shoe to a line, unless a header names a few even columns.
        widest = max(map(len, rows))
        return widest == sum(map(bool, header)) <= _MOST_RIVAL_COLUMNS
    if any(map(names_the_winner, named)):
        return True
    counts = {sum(map(bool, map(winner_in, row))) for row in rows}
    if all(named):
        return len(found) <= _MOST_RIVAL_COLUMNS and max(counts) <= len(found) + 2
    shoe_labels = all(SHOE_HEADING.match(row[0]) for row in rows) and max(counts) > 1
    # In "Monday: B, P" the first cell is a label and a result.
    split_label = any(label and results for label, results, _ in (read_line(row[0]) for row in rows))
    return not (shoe_labels or split_label) and (len(found) == 1 or (len(found) == 2 and counts == {2}))


def _chosen_column(chosen: str, names: list[str]) -> int:
    matching = [index for index, name in enumerate(names) if words_of(name) == words_of(chosen)]
    if len(matching) == 1:
        return matching[0]
    if chosen.isdecimal() and len(chosen) < 6 and 1 <= int(chosen) <= len(names):
        return int(chosen) - 1
    listed = ", ".join(map(quoted, names[:20]))
    raise WhichColumn(
        tr("No single column is called {name}. The columns are {names}", name=quoted(chosen), names=listed),
        names,
    )


def _winner_column(names: list[str], found: list[int], body: list[Row]) -> int:
    named = [index for index in found if names_the_winner(names[index])]
    exact = [index for index in named if words_of(names[index]) == "winner"]
    # Beside a column of "win" and "lose", a column of sides is what somebody backed.
    verdicts = any(cell.lower() in _VERDICTS for _, cells in body for cell in cells)
    for settled in (exact, named, () if verdicts else found):
        if len(settled) == 1 and not names_a_choice(names[settled[0]]):
            return settled[0]
    # A repeated name is told apart by its number.
    rivals = [names[index] if names.count(names[index]) == 1 else str(index + 1) for index in named or found]
    listed = ", ".join(map(quoted, rivals))
    if len(rivals) == 1:
        raise WhichColumn(
            tr("Only the column {names} holds results, and it may be bets, not winners", names=listed), rivals
        )
    raise WhichColumn(tr("More than one column could be the winner: {names}", names=listed), rivals)
