"""Records that are read line by line: a result to a line, a shoe to a line, or a shoe over several lines."""

from itertools import groupby, pairwise

from baccarat_gui.core.outcome import Side
from baccarat_gui.importer.dates import holds_a_date
from baccarat_gui.importer.layouts.streaks import LONGEST_STREAK, counts_are_streaks, may_be_streaks
from baccarat_gui.importer.layouts.text.line_labels import read_labels
from baccarat_gui.importer.layouts.text.line_scanner import ResultLine, are_mostly_single, result_lines
from baccarat_gui.importer.limits import LONG_BLOCK, LONGEST_SHOE, LONGEST_USUAL_SHOE, check_hands
from baccarat_gui.importer.reading import BARE_RESULTS, Reading
from baccarat_gui.importer.sheets import Sheet
from baccarat_gui.importer.shoes.dividing import add_shoes
from baccarat_gui.importer.shoes.hand_rows import Break, BreakKind, HandRow
from baccarat_gui.importer.shoes.unclear_rows import UnclearRow, settle_unclear_rows
from baccarat_gui.importer.words import names_a_shoe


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


def _mark_one_shoe_per_line(lines: list[ResultLine]) -> None:
    """Begin a shoe at each line of several results, unless the line plainly continues the one above."""
    result_to_a_line = are_mostly_single([line.content.hands for line in lines])
    for section in sections_of(lines):
        is_one_shoe = is_one_named_shoe(section)
        for before, line in pairwise(section):
            longest = max(before.content.hands, line.content.hands)
            are_single_results = longest == 1 or (result_to_a_line and longest < LONG_BLOCK)
            has_own_name = line.has_a_name and not names_a_shoe(line.content.label)
            if not (are_single_results or line.continues_from(before) or (is_one_shoe and not has_own_name)):
                _begin_shoe_at(line)


def _mark_wrapped_shoes(lines: list[ResultLine]) -> None:
    """Mark where shoes begin when each runs over several lines.

    A shoe begins at a new name, at a break below a short line, or at a blank line once the shoe is long
    enough. Other blank lines only group the lines.
    """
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
    """Give each shoe the title and the date in the label of the line that begins it."""
    for line in lines:
        if line.above is None:
            continue
        label = line.content.label
        if label and (line.content.hands > 1 or names_a_shoe(label)):
            if not line.above.title or (line.has_a_name and not names_a_shoe(label)):
                line.above.title = label
            if holds_a_date(label):
                line.above.started_at = reading.dates.read(label).timestamp


def _are_streaks(lines: list[ResultLine], reading: Reading) -> bool:
    """Return whether the number beside each result is the length of a streak. Ask if it could be."""
    if not all(line.content.figures for line in lines):
        return False
    sides = [item for line in lines for item in line.content.items if isinstance(item, Side)]
    counts = [figure for line in lines for figure in line.content.figures]
    return len(sides) == len(counts) and may_be_streaks(sides, counts) and counts_are_streaks(reading.answers)


def _hands_of(line: ResultLine, are_streaks: bool) -> list[HandRow]:
    """Return a line's hands. An end mark within the line becomes a break above the next hand."""
    hands = []
    above = line.above
    counts = iter(line.content.figures)
    for item in line.content.items:
        if not isinstance(item, Side):
            above = Break(BreakKind.NEW_SHOE)
            continue
        length = min(next(counts), LONGEST_STREAK) if are_streaks else 1
        for _ in range(length):
            hands.append(HandRow(line.row, BARE_RESULTS[item], above))
            above = None
    return hands


def _has_one_figure_and_no_label(line: ResultLine) -> bool:
    return len(line.content.figures) == 1 and not line.content.label


def _mark_possible_totals(lines: list[ResultLine]) -> None:
    """Mark neighbouring lines such as "Banker 33" and "Tie 3" as unclear, since they may be totals."""
    if len(lines) < LONG_BLOCK:
        return
    for has_figures, group in groupby(lines, _has_one_figure_and_no_label):
        together = list(group)
        if has_figures and len({line.content.items for line in together}) == len(together) > 1:
            for line in together:
                line.content = line.content._replace(is_unclear=True)


def _add_lines(lines: list[ResultLine], reading: Reading) -> None:
    """Turn the lines into hands, divide those into shoes, and add the shoes to the reading."""
    _name_and_date_shoes(lines, reading)
    are_streaks = _are_streaks(lines, reading)
    _mark_possible_totals(lines)
    hands: list[HandRow] = []
    unclear: dict[int, UnclearRow] = {}
    labelled: list[tuple[HandRow, str]] = []
    for line in lines:
        line_hands = _hands_of(line, are_streaks)
        hands += line_hands
        check_hands(len(hands))
        if line.content.is_unclear and not are_streaks:
            unclear[id(line_hands[0])] = UnclearRow(
                line.text, is_a_title_if_first=not line.content.label.isdecimal()
            )
        if line.content.hands == 1 and line.content.label and not are_streaks:
            labelled.append((line_hands[0], line.content.label))
    read_labels(labelled, reading)
    _carry_labels_down(hands)
    add_shoes(settle_unclear_rows(hands, unclear, reading), reading)


def _carry_labels_down(hands: list[HandRow]) -> None:
    """Give each hand that has no labels those of the hand above. The first labels also hold above them."""
    labels = next((hand.labels for hand in hands if hand.labels), ())
    if not labels:
        return
    for hand in hands:
        if hand.labels:
            labels = hand.labels
        else:
            hand.labels = labels


def read_shoe_rows(sheet: Sheet, reading: Reading) -> None:
    """Add the shoes of a record that has one shoe, or one result, in each line."""
    lines = result_lines(sheet, reading)
    _mark_one_shoe_per_line(lines)
    _add_lines(lines, reading)


def read_wrapped(sheet: Sheet, reading: Reading) -> None:
    """Add the shoes of a record in which each shoe runs over several lines."""
    lines = result_lines(sheet, reading)
    _mark_wrapped_shoes(lines)
    _add_lines(lines, reading)
