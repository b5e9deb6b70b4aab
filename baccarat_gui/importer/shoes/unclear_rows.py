"""Rows that have a result in them, but may be totals, bets or remarks, such as "Banker 33"."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr_plural
from baccarat_gui.importer.answers import MaybeNoRecord, RecordQuestion, choices_of, quoted
from baccarat_gui.importer.limits import LONG_BLOCK
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.shoes.hand_rows import Break, HandRow


class UnclearRow(NamedTuple):
    """The text of a row that was read as a hand for the time being, and where it would plainly not be one."""

    text: str
    is_a_footnote_if_last: bool = False  # Below all the hands, it is plainly not one of them.
    is_a_title_if_first: bool = False  # Above all the hands, it is plainly not one of them.


def _are_totals(group: list[HandRow], texts: list[str], counts: list[Counter[Side]]) -> bool:
    """Return whether the rows each name a different side, with a percentage or with its true count of wins.

    `counts` are the tallies that such totals could be of: the file so far, and the shoe so far.
    """
    sides = [hand.result.winner for hand in group]
    if len(sides) < 2 or len(set(sides)) < len(sides):
        return False
    if all("%" in text for text in texts):
        return True
    figures = [re.findall(r"\d+", text) for text in texts]
    for count in counts:
        if all(str(count[side]) in written for side, written in zip(sides, figures, strict=True)):
            return True
    return False


def _joined(earlier: Break | None, later: Break | None) -> Break | None:
    """Return one break for two that have no hand left between them."""
    if earlier is None or later is None:
        return earlier or later
    earlier.kind = max(earlier.kind, later.kind)
    earlier.title = later.title or earlier.title
    earlier.started_at = later.started_at or earlier.started_at
    earlier.heading_date = later.heading_date
    earlier.has_blank_line |= later.has_blank_line
    earlier.notes += later.notes
    return earlier


def _may_begin_a_shoe(before: HandRow, hand: HandRow) -> bool:
    return bool(hand.above) or hand.labels != before.labels or (hand.number or 0) < (before.number or 0)


def settle_unclear_rows(
    hands: list[HandRow], unclear: Mapping[int, UnclearRow], reading: Reading
) -> list[HandRow]:
    """Return the rows that are hands. `unclear` is keyed by the `id` of a row.

    Totals are left out, and the person is asked about the other unclear rows.
    """
    if not unclear:
        return hands
    kept: list[HandRow] = []
    in_doubt: list[HandRow] = []
    wins_in_file: Counter[Side] = Counter()
    wins_in_shoe: Counter[Side] = Counter()
    above: Break | None = None  # what stood above the rows that were just left out
    for is_unclear, members in groupby(hands, lambda hand: id(hand) in unclear):
        group = list(members)
        rows = [unclear[id(hand)] for hand in group] if is_unclear else []
        if rows and (
            reading.answers.unclear_rows == "skip"
            or _are_totals(group, [row.text for row in rows], [wins_in_file, wins_in_shoe])
            or _stand_outside_the_hands(rows, is_first=group[0] is hands[0], is_last=group[-1] is hands[-1])
        ):
            for hand in group:
                above = _joined(above, hand.above)
            text_by_row = {hand.row: unclear[id(hand)].text for hand in group}
            for row, text in text_by_row.items():
                reading.leave_out(row, text)
            continue
        if is_unclear:
            in_doubt += group
        group[0].above = _joined(above, group[0].above)
        above = None
        for hand in group:
            if kept and _may_begin_a_shoe(kept[-1], hand):
                wins_in_shoe.clear()
            wins_in_file[hand.result.winner] += 1
            wins_in_shoe[hand.result.winner] += 1
            kept.append(hand)

    if in_doubt and not reading.answers.unclear_rows:
        text = tr_plural(
            "{text} might be a hand, or only a bet, a total or a remark. There is {count} row like this",
            "{text} might be a hand, or only a bet, a total or a remark. There are {count} rows like this",
            len({hand.row for hand in in_doubt}),
            text=quoted(unclear[id(in_doubt[0])].text),
        )
        kind_of_question = MaybeNoRecord if len(in_doubt) == len(kept) else RecordQuestion
        raise reading.question_at(in_doubt[0].row, text, choices_of("unclear_rows"), kind_of_question)
    return kept


def _stand_outside_the_hands(rows: list[UnclearRow], *, is_first: bool, is_last: bool) -> bool:
    """Return whether a few rows are titles above all the hands, or footnotes below them."""
    if len(rows) >= LONG_BLOCK or is_first == is_last:
        return False
    if is_first:
        return all(row.is_a_title_if_first for row in rows)
    return all(row.is_a_footnote_if_last for row in rows)
