"""Blank lines, remarks and other breaks, which begin a new shoe in some records and not in others.

One person leaves a blank line between shoes, and another after every ten hands. The lengths of the blocks and
the hand numbers usually show which is meant. Where they do not, the person is asked.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import RecordQuestion, choices_of
from baccarat_gui.importer.limits import LONG_BLOCK, LONGEST_SHOE, LONGEST_USUAL_SHOE
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.shoes.hand_rows import BreakKind, HandRow

_TOO_FEW_TO_BEGIN_A_FILE = 4  # A blank line among the first few hands is a slip.


class _InnerBreak(NamedTuple):
    """A break inside what is so far one shoe."""

    hand: HandRow  # the first one below it
    hands_above: int  # since the previous break of this kind
    hands_below: int
    numbers_carry_on: bool  # The hand below has the very next hand number.

    @property
    def is_between_long_blocks(self) -> bool:
        return min(self.hands_above, self.hands_below) >= LONG_BLOCK


def _breaks_within(shoe: list[HandRow], kind: BreakKind, number_step: int | None) -> Iterator[_InnerBreak]:
    """Yield each break of this kind that stands between two hands of the shoe."""
    starts = [index for index, hand in enumerate(shoe) if index and hand.above and hand.above.kind is kind]
    edges = [0, *starts, len(shoe)]
    for previous_start, start, end in zip(edges, starts, edges[2:], strict=False):
        number_above = shoe[start - 1].number
        number_below = shoe[start].number
        numbers_carry_on = (
            number_above is not None
            and number_below is not None
            and number_below - number_above == number_step
        )
        yield _InnerBreak(
            hand=shoe[start],
            hands_above=start - previous_start,
            hands_below=end - start,
            numbers_carry_on=numbers_carry_on,
        )


def _split_shoe(shoe: list[HandRow], first_hands: set[int]) -> list[list[HandRow]]:
    """Cut a shoe above each hand whose `id` is in `first_hands`."""
    starts = [index for index, hand in enumerate(shoe) if index and id(hand) in first_hands]
    return [shoe[start:end] for start, end in pairwise([0, *starts, len(shoe)])]


def _blank_lines_could_mark_shoes(breaks: list[_InnerBreak]) -> bool:
    """Return whether the blocks between these blank lines could be shoes.

    They could not if they have only a few hands each, or if most are longer than any shoe.
    """
    if not any(inner_break.hands_above >= LONG_BLOCK for inner_break in breaks):
        return False
    blocks = [breaks[0].hands_above, *(inner_break.hands_below for inner_break in breaks)]
    return 2 * sum(size > LONGEST_SHOE for size in blocks) <= len(blocks)


def _other_unclear_breaks(
    shoe: list[HandRow], number_step: int | None, *, shoes_are_named: bool
) -> list[_InnerBreak]:
    """Return the breaks in a shoe, other than blank lines, at which a new shoe may begin."""
    unclear = list(_breaks_within(shoe, BreakKind.UNCLEAR, number_step))
    # A line of words may head another shoe, if words head this one or if it is too long to be one.
    has_heading = shoe[0].above is not None and bool(shoe[0].above.title)
    if (has_heading or len(shoe) > LONGEST_USUAL_SHOE) and not shoes_are_named:
        notes = _breaks_within(shoe, BreakKind.NOTE, number_step)
        unclear += [note for note in notes if note.is_between_long_blocks and not note.numbers_carry_on]
    return unclear


def question_of_a_break(row: int, reading: Reading) -> RecordQuestion:
    """Return the question whether a new shoe begins at this row."""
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

    `number_step` is the step from one hand number to the next. It is None if the numbers run through the
    whole file. `numbers_restart` says that they fall back somewhere, as they do if each shoe is counted from
    1. `has_shoe_label` says that each hand's last label names its shoe.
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
    blanks = []
    for shoe in shoes:
        for blank in _breaks_within(shoe, BreakKind.BLANK, number_step):
            is_a_slip = any(blank.hand is hand for hand in very_first_hands)
            if not (is_a_slip or file_says_same_shoe(blank, shoe)):
                blanks.append(blank)
    answer = reading.answers.breaks
    if answer == "ignore" or not (answer == "new-shoe" or _blank_lines_could_mark_shoes(blanks)):
        blanks = []

    sure: list[_InnerBreak] = []
    unclear: list[_InnerBreak] = []
    for blank in blanks:
        if blank.is_between_long_blocks and not (blank.numbers_carry_on or shoes_are_named):
            sure.append(blank)
        else:
            unclear.append(blank)

    for shoe in shoes:
        unclear += _other_unclear_breaks(shoe, number_step, shoes_are_named=shoes_are_named)

    if unclear and not answer:
        raise question_of_a_break(min(inner_break.hand.row for inner_break in unclear), reading)
    if answer == "new-shoe":
        sure += unclear
    if not sure:
        return shoes
    first_hands = {id(inner_break.hand) for inner_break in sure}
    return [part for shoe in shoes for part in _split_shoe(shoe, first_hands)]
