"""Rows that have a result in them, but may be totals, bets or remarks."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import MaybeNoRecord, Question, choices_of, quoted
from baccarat_gui.importer.hand_rows import Break, HandRow
from baccarat_gui.importer.limits import LONG_BLOCK
from baccarat_gui.importer.reading import Reading


class UnclearRow(NamedTuple):
    text: str
    is_a_footnote_if_last: bool = False  # Below all the hands, it is plainly not one of them.


def _are_totals(group: list[HandRow], texts: list[str], counts: list[Counter[Side]]) -> bool:
    """Return whether each row gives another side's share, or its true count in the file or in the shoe."""
    sides = [hand.result.winner for hand in group]
    if len(sides) < 2 or len(set(sides)) < len(sides):
        return False
    if all("%" in text for text in texts):
        return True
    figures = [re.findall(r"\d+", text) for text in texts]
    return any(
        all(str(count[side]) in written for side, written in zip(sides, figures, strict=True))
        for count in counts
    )


def _stronger(one: Break | None, other: Break | None) -> Break | None:
    if one is None or other is None:
        return one or other
    stronger = max(other, one, key=lambda each: each.kind)
    stronger.notes = one.notes + other.notes
    return stronger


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
    in_file: Counter[Side] = Counter()
    in_shoe: Counter[Side] = Counter()
    above: Break | None = None  # what stood above the rows that were just left out
    for is_unclear, members in groupby(hands, lambda hand: id(hand) in unclear):
        group = list(members)
        if is_unclear and _should_leave_out(
            group, unclear, group[-1] is hands[-1], [in_file, in_shoe], reading
        ):
            for hand in group:
                above = _stronger(above, hand.above)
            for row, text in {hand.row: unclear[id(hand)].text for hand in group}.items():
                reading.leave_out(row, text)
            continue
        if is_unclear:
            in_doubt += group
        group[0].above = _stronger(above, group[0].above)
        above = None
        for hand in group:
            if kept and _may_begin_a_shoe(kept[-1], hand):
                in_shoe.clear()
            in_file[hand.result.winner] += 1
            in_shoe[hand.result.winner] += 1
            kept.append(hand)

    if in_doubt and not reading.how.unclear_rows:
        text = tr(
            "{text} might be a hand, or only a bet, a total or a remark. Rows like this: {count}",
            text=quoted(unclear[id(in_doubt[0])].text),
            count=f"{len({hand.row for hand in in_doubt}):,}",
        )
        kind_of_question = MaybeNoRecord if len(in_doubt) == len(kept) else Question
        raise reading.question_at(in_doubt[0].row, text, choices_of("unclear_rows"), kind_of_question)
    return kept


def _should_leave_out(
    group: list[HandRow],
    unclear: Mapping[int, UnclearRow],
    is_last: bool,
    counts: list[Counter[Side]],
    reading: Reading,
) -> bool:
    rows = [unclear[id(hand)] for hand in group]
    are_footnotes = is_last and len(rows) < LONG_BLOCK and all(row.is_a_footnote_if_last for row in rows)
    are_totals = _are_totals(group, [row.text for row in rows], counts)
    return are_totals or are_footnotes or reading.how.unclear_rows == "skip"
