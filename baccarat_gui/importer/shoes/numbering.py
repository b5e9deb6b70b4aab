"""What a record's hand numbers and times say: the order of its hands, and which are missing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import RecordQuestion, choices_of
from baccarat_gui.importer.dates import HALF_A_DAY
from baccarat_gui.importer.limits import LONGEST_SHOE, MAX_NAME_LENGTH
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.shoes.hand_rows import HandRow

FORWARDS = 1
BACKWARDS = -1

_ONE_NUMBER = re.compile(r"\D{0,12}(?:\d{1,18}[-/_])?(\d{1,18})(?:\.0+)?\D{0,40}")
_NUMBER_OR_LETTER = re.compile(r"\d+|\b\w\b")
_LIKENESS_OF_A_MISSPELLING = 0.8  # where 1 is the same text
_MOST_GAPS_LISTED = 6


def number_in(cell: str) -> int | None:
    """Return the number in a cell such as "12", "#12", "Hand 12" or, for a hand of shoe 3, "3-12"."""
    found = _ONE_NUMBER.fullmatch(cell)
    return int(found[1]) if found else None


def role_of_numbers(numbers: Sequence[int]) -> str | None:
    """Return what an unnamed column of numbers is: "hand" if it counts up or down, or "shoe" if it stays."""
    steps = Counter(after - before for before, after in pairwise(numbers))
    counting = max(steps[1], steps[-1])
    if 3 * counting >= 2 * steps.total() > 0:  # At least two steps in three go to the next number.
        return "hand"
    changes_like_shoes = all(after <= 1 or abs(after - before) <= 1 for before, after in pairwise(numbers))
    return "shoe" if 2 * steps[0] > steps.total() and changes_like_shoes else None


def _direction(steps: Iterator[int]) -> int | None:
    """Return FORWARDS if most steps are positive, BACKWARDS if most are negative, and otherwise None."""
    balance = 0
    for step in steps:
        if step > 0:
            balance += 1
        elif step < 0:
            balance -= 1
    if balance == 0:
        return None
    return FORWARDS if balance > 0 else BACKWARDS


def _neighbours(hands: list[HandRow]) -> Iterator[tuple[HandRow, HandRow]]:
    """Yield pairs of hands: each hand, preceded by the last one above it that has the same labels."""
    latest: dict[tuple[str, ...], HandRow] = {}
    for hand in hands:
        if hand.labels in latest:
            yield latest[hand.labels], hand
        latest[hand.labels] = hand


def _number_steps(hands: list[HandRow]) -> Iterator[int]:
    for before, after in _neighbours(hands):
        if before.number is not None and after.number is not None:
            yield after.number - before.number


def _clock_steps(hands: list[HandRow]) -> Iterator[int]:
    """Yield the seconds between neighbouring hands of one day. A leap across midnight is skipped."""
    for before, after in _neighbours(hands):
        if before.when.clock and after.when.clock and before.when.day == after.when.day:
            step = after.when.clock - before.when.clock
            if abs(step) < HALF_A_DAY:
                yield step


def _date_steps(hands: list[HandRow]) -> Iterator[int]:
    times = (hand.when.timestamp for hand in hands if hand.when.timestamp)
    return (after - before for before, after in pairwise(times))


def direction_of_numbers(hands: list[HandRow]) -> int | None:
    """Return FORWARDS if the hand numbers count up, BACKWARDS if they count down, or None if neither."""
    return _direction(_number_steps(hands))


def settle_order(hands: list[HandRow], reading: Reading) -> int:
    """Return FORWARDS if the oldest hand comes first, or BACKWARDS if the newest does.

    The order is noted in the reading. If the record leaves it open, the person is asked.
    """
    if not reading.answers.order:
        directions = {direction_of_numbers(hands), _direction(_clock_steps(hands))} - {None}
        if len(directions) > 1:
            text = tr("The hand numbers run one way and the times run the other. Which hand comes first?")
            raise RecordQuestion(text, choices_of("order"))
        if not directions and _direction(_date_steps(hands)) == BACKWARDS:
            text = tr("The latest day comes first. Within each day, which hand comes first?")
            raise RecordQuestion(text, choices_of("order"))
        if not directions and reading.may_be_newest_first:
            raise RecordQuestion(
                tr("The newest hand may come first. Which hand comes first?"), choices_of("order")
            )
        if directions == {BACKWARDS}:
            reading.warn(tr("The newest hand comes first, so the rows are read from the bottom"))
        order = "newest-first" if directions == {BACKWARDS} else "oldest-first"
        reading.answers = reading.answers._replace(order=order)
    return BACKWARDS if reading.answers.order == "newest-first" else FORWARDS


def _is_misspelt(written: str, usual: str) -> bool:
    """Return whether a label is a slip, as "Belagio" is for "Bellagio". "Table 2" is not for "Table 1"."""
    if _NUMBER_OR_LETTER.findall(written) != _NUMBER_OR_LETTER.findall(usual):
        return False
    likeness = SequenceMatcher(None, written[:MAX_NAME_LENGTH], usual[:MAX_NAME_LENGTH]).ratio()
    return likeness > _LIKENESS_OF_A_MISSPELLING


def mend_mistyped_numbers(hands: list[HandRow], direction: int, reading: Reading) -> None:
    """Correct a hand's number, or its misspelt label, where the hands on both sides show what was meant.

    Between hands 31 and 33, a 23 is a slip for 32. A number that repeats a neighbour is left alone.
    """
    for index in range(1, len(hands) - 1):
        before, hand, after = hands[index - 1 : index + 2]
        if before.number is None or hand.number is None or after.number != before.number + 2 * direction:
            continue
        meant = before.number + direction
        if hand.number == meant and before.labels == after.labels != hand.labels:
            if _is_misspelt(" ".join(hand.labels), " ".join(before.labels)):
                hand.labels = before.labels
        elif abs(hand.number - meant) > 1 and before.labels == hand.labels == after.labels:
            text = tr("hand number {written} was read as {meant}", written=hand.number, meant=meant)
            reading.warn_at(hand.row, text)
            hand.number = meant


def warn_of_gaps(shoe: list[HandRow], reading: Reading) -> None:
    """Warn of hand numbers that are missing from a shoe, whose hands are in the order of their numbers."""
    gaps: list[tuple[int, str]] = []
    numbered = [(index, hand.number, hand) for index, hand in enumerate(shoe) if hand.number is not None]
    for (index, number, before), (next_index, next_number, hand) in pairwise(numbered):
        missing = next_number - number - 1
        # A hand that has no number, or the same one as its neighbour, takes up one of those skipped.
        missing -= next_index - index - 1
        if index > 0 and shoe[index - 1].number == number:
            missing -= 1
        if next_index + 1 < len(shoe) and shoe[next_index + 1].number == next_number:
            missing -= 1
        # Rows that stood between the two have been listed already.
        is_listed = abs(hand.row - before.row) == next_number - number and not hand.above
        if 0 < missing < LONGEST_SHOE and not is_listed:
            first = number + 1
            last = next_number - 1
            gaps.append((hand.row, str(first) if first == last else f"{first}–{last}"))
    if gaps:
        numbers = ", ".join(text for _, text in gaps[:_MOST_GAPS_LISTED])
        if len(gaps) > _MOST_GAPS_LISTED:
            numbers += "…"
        text = tr(
            "this shoe's hand numbers skip {numbers}, so its roads and streaks may differ from the real ones",
            numbers=numbers,
        )
        reading.warn_at(gaps[0][0], text)
