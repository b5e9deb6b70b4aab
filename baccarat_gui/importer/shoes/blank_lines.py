"""Blank lines, remarks and other breaks, which begin a new shoe in some records and not in others."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import Question, choices_of
from baccarat_gui.importer.limits import LONG_BLOCK, LONGEST_SHOE, LONGEST_USUAL_SHOE
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.shoes.hand_rows import BreakKind, HandRow

_TOO_FEW_TO_BEGIN_A_FILE = 4  # A blank line among the first few hands is a slip.


class _InnerBreak(NamedTuple):
    """A break inside what is so far one shoe."""

    hand: HandRow  # the first one below it
    hands_above: int  # since the previous break of this kind
    hands_below: int
    numbers_carry_on: bool

    @property
    def is_between_long_blocks(self) -> bool:
        return min(self.hands_above, self.hands_below) >= LONG_BLOCK


def _breaks_within(shoe: list[HandRow], kind: BreakKind, number_step: int | None) -> Iterator[_InnerBreak]:
    starts = [index for index, hand in enumerate(shoe) if index and hand.above and hand.above.kind is kind]
    edges = [0, *starts, len(shoe)]
    for before, start, after in zip(edges, starts, edges[2:], strict=False):
        last_number, next_number = shoe[start - 1].number, shoe[start].number
        is_numbered = last_number is not None and next_number is not None
        carries_on = is_numbered and (next_number or 0) - (last_number or 0) == number_step
        yield _InnerBreak(shoe[start], start - before, after - start, carries_on)


def _split_shoe(shoe: list[HandRow], first_hands: set[int]) -> list[list[HandRow]]:
    starts = [index for index, hand in enumerate(shoe) if index and id(hand) in first_hands]
    return [shoe[start:end] for start, end in pairwise([0, *starts, len(shoe)])]


def _blank_lines_could_mark_shoes(breaks: list[_InnerBreak]) -> bool:
    """They do not if they only group a few hands at a time, or if most blocks are longer than any shoe."""
    if not any(inner_break.hands_above >= LONG_BLOCK for inner_break in breaks):
        return False
    blocks = [breaks[0].hands_above, *(inner_break.hands_below for inner_break in breaks)]
    return 2 * sum(size > LONGEST_SHOE for size in blocks) <= len(blocks)


def question_of_a_break(row: int, reading: Reading) -> Question:
    text = tr("it is not clear whether a new shoe begins here")
    return reading.question_at(row, text, choices_of("breaks", "new-shoe", "same-shoe"))


def divide_at_breaks(
    shoes: list[list[HandRow]],
    reading: Reading,
    *,
    number_step: int | None,
    numbers_restart: bool,
    has_shoe_label: bool,
) -> list[list[HandRow]]:
    """Divide the shoes further at blank lines between long blocks, and ask about any break that is unclear.

    `number_step` is the step from one hand number to the next. It is None if they run through the whole file.
    """
    shoes_are_named = has_shoe_label and len({shoe[0].labels[-1] for shoe in shoes}) > 1
    has_blanks_between_shoes = any(shoe[0].above and shoe[0].above.has_blank_line for shoe in shoes[1:])

    def file_says_same_shoe(inner_break: _InnerBreak, shoe: list[HandRow]) -> bool:
        numbers_count_each_shoe = (numbers_restart or has_shoe_label) and len(shoe) <= LONGEST_USUAL_SHOE
        if inner_break.numbers_carry_on and (
            numbers_count_each_shoe or not inner_break.is_between_long_blocks
        ):
            return True
        return shoes_are_named and not has_blanks_between_shoes and len(shoe) <= LONGEST_USUAL_SHOE

    very_first_hands = shoes[0][:_TOO_FEW_TO_BEGIN_A_FILE]
    blanks = [
        inner_break
        for shoe in shoes
        for inner_break in _breaks_within(shoe, BreakKind.BLANK, number_step)
        if not (
            file_says_same_shoe(inner_break, shoe)
            or any(inner_break.hand is each for each in very_first_hands)
        )
    ]
    answer = reading.how.breaks
    if answer == "ignore" or not (answer == "new-shoe" or _blank_lines_could_mark_shoes(blanks)):
        blanks = []
    sure: list[_InnerBreak] = []
    unclear: list[_InnerBreak] = []
    for inner_break in blanks:
        is_sure = inner_break.is_between_long_blocks and not (inner_break.numbers_carry_on or shoes_are_named)
        (sure if is_sure else unclear).append(inner_break)

    for shoe in shoes:
        unclear += _breaks_within(shoe, BreakKind.UNCLEAR, number_step)
        # A line of words may head another shoe, if words head this one or if it is too long to be one.
        has_heading = shoe[0].above is not None and bool(shoe[0].above.title)
        if (has_heading or len(shoe) > LONGEST_USUAL_SHOE) and not shoes_are_named:
            notes = _breaks_within(shoe, BreakKind.NOTE, number_step)
            unclear += [each for each in notes if each.is_between_long_blocks and not each.numbers_carry_on]

    if unclear and not answer:
        raise question_of_a_break(min(inner_break.hand.row for inner_break in unclear), reading)
    first_hands = {id(inner_break.hand) for inner_break in (sure + unclear if answer == "new-shoe" else sure)}
    return [part for shoe in shoes for part in _split_shoe(shoe, first_hands)] if first_hands else shoes
