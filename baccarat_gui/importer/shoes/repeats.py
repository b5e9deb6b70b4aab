"""Rows that share a hand number. One is left out only if the file proves that it repeats a hand.

Two rows for hand 7 may be two bets on one hand, or two hands with a mistyped number.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby, pairwise
from operator import attrgetter

from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.importer.answers import choices_of
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.shoes.hand_rows import HandRow


class _Evidence(Enum):
    """What the file says about a row that has the same hand number as the row before it."""

    OTHER_RESULT = auto()  # another winner or other cards, so it is another hand
    NUMBER_SKIPPED = auto()  # as in 7, 7, 9, so the number was mistyped
    SAME_DEAL = auto()  # the same cards, or the same time to the second
    OTHER_BET = auto()  # another bet, and the numbers leave no room for another hand
    OTHER_BET_AND_SKIPPED = auto()  # another bet, but a skipped number leaves room for another hand
    OTHER_BET_AT_THE_END = auto()  # another bet at the end of the shoe, where no next number is known
    NONE = auto()


def _is_same_deal(before: HandRow, hand: HandRow) -> bool:
    """Return whether two rows have the same cards, or the same time to the second."""
    has_seconds = hand.when.clock is not None and hand.when.clock % 60 != 0
    same_cards = hand.result.deal is not None and hand.result.deal == before.result.deal
    return same_cards or (has_seconds and hand.when == before.when)


def _evidence(before: HandRow, hand: HandRow, *, skipped: bool, at_the_end: bool) -> _Evidence:
    """Compare two rows that have one number. `skipped` says that a number next to theirs is missing."""
    both_have_cards = before.result.deal and hand.result.deal
    if before.result.winner != hand.result.winner or (both_have_cards and before.result != hand.result):
        return _Evidence.OTHER_RESULT
    if _is_same_deal(before, hand):
        return _Evidence.SAME_DEAL
    if before.bet == hand.bet:
        return _Evidence.NUMBER_SKIPPED if skipped else _Evidence.NONE
    if skipped:
        return _Evidence.OTHER_BET_AND_SKIPPED
    return _Evidence.OTHER_BET_AT_THE_END if at_the_end else _Evidence.OTHER_BET


def _rows_that_share_a_number(shoe: list[HandRow]) -> Iterator[tuple[HandRow, _Evidence]]:
    """Yield each row that has the same number as the row above it, with the evidence about it."""
    groups = [list(rows) for _, rows in groupby(shoe, attrgetter("number"))]
    numbers = [None, *(rows[0].number for rows in groups), None]
    for index, rows in enumerate(groups):
        previous, number, following = numbers[index : index + 3]
        if number is None or len(rows) == 1:
            continue
        skipped = any(other is not None and abs(other - number) > 1 for other in (previous, following))
        for before, hand in pairwise(rows):
            yield hand, _evidence(before, hand, skipped=skipped, at_the_end=following is None)


def _count_skips(shoes: list[list[HandRow]]) -> int:
    """Return how many times the hand numbers within a shoe jump by more than one."""
    numbers_by_shoe = ([hand.number for hand in shoe if hand.number is not None] for shoe in shoes)
    return sum(abs(after - before) > 1 for numbers in numbers_by_shoe for before, after in pairwise(numbers))


def _shares_a_number(shoe: list[HandRow]) -> bool:
    return any(hand.number is not None and hand.number == before.number for before, hand in pairwise(shoe))


def _verdicts(shoes: list[list[HandRow]], found: list[_Evidence], answer: str) -> dict[_Evidence, bool]:
    """Return whether each kind of evidence means a repeat in this file. A kind that is missing is unclear."""
    is_a_repeat = {_Evidence.OTHER_RESULT: False, _Evidence.SAME_DEAL: True}
    if answer == "one-hand":
        return dict.fromkeys(_Evidence, True) | is_a_repeat

    # In a file that skips hand numbers anyway, a skip does not show that a number was mistyped.
    could_explain_a_skip = (_Evidence.NUMBER_SKIPPED, _Evidence.OTHER_BET_AND_SKIPPED, _Evidence.OTHER_RESULT)
    skips_anyway = _count_skips(shoes) > sum(evidence in could_explain_a_skip for evidence in found)
    if not skips_anyway:
        is_a_repeat[_Evidence.NUMBER_SKIPPED] = False

    # Once a number is known to have been mistyped, another bet beside the same number proves nothing.
    has_a_mistyped_number = any(is_a_repeat.get(evidence) is False for evidence in found)
    if _Evidence.OTHER_BET in found and not has_a_mistyped_number:
        is_a_repeat[_Evidence.OTHER_BET] = True
        is_a_repeat[_Evidence.OTHER_BET_AT_THE_END] = True
        if skips_anyway:
            is_a_repeat[_Evidence.OTHER_BET_AND_SKIPPED] = True
    return is_a_repeat


def drop_repeated_rows(shoes: list[list[HandRow]], reading: Reading) -> None:
    """Remove each row that repeats the hand before it, and ask if that cannot be told."""
    shared: list[tuple[HandRow, _Evidence]] = []
    for shoe in shoes:
        if _shares_a_number(shoe):
            shared += _rows_that_share_a_number(shoe)
    if not shared or reading.answers.repeats == "separate":
        return
    is_a_repeat = _verdicts(shoes, [evidence for _, evidence in shared], reading.answers.repeats)
    for hand, evidence in shared:
        if evidence not in is_a_repeat:
            text = tr(
                "hand {number} is written twice with the same winner. Is that one hand or two?",
                number=hand.number,
            )
            raise reading.question_at(hand.row, text, choices_of("repeats"))

    dropped = {id(hand): hand.row for hand, evidence in shared if is_a_repeat[evidence]}
    for shoe in shoes:
        shoe[:] = [hand for hand in shoe if id(hand) not in dropped]
    if dropped:
        text = tr_plural(
            "this row repeats the hand above it, so the hand was counted once. "
            "There is {count} row like this",
            "this row repeats the hand above it, so the hand was counted once. "
            "There are {count} rows like this",
            len(dropped),
        )
        reading.warn_at(min(dropped.values()), text)
