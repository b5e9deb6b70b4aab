"""What a record's hand numbers and times say: the order of its hands, and which are missing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import Question, choices_of
from baccarat_gui.importer.limits import LONGEST_SHOE
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.shoes.hand_rows import HandRow

FORWARDS = 1
BACKWARDS = -1

_ONE_NUMBER = re.compile(r"\D{0,12}(?:\d{1,18}[-/_])?(\d{1,18})(?:\.0+)?\D{0,40}")
_HALF_A_DAY = 12 * 3600
_MOST_GAPS_LISTED = 6


def number_in(cell: str) -> int | None:
    """Return the number in a cell such as "12", "#12", "Hand 12" or, for a hand of shoe 3, "3-12"."""
    found = _ONE_NUMBER.fullmatch(cell)
    return int(found[1]) if found else None


def role_of_numbers(numbers: Sequence[int]) -> str | None:
    """Return what an unnamed column of numbers is: "hand" if it counts up or down, or "shoe" if it stays."""
    steps = Counter(after - before for before, after in pairwise(numbers))
    counting = max(steps[1], steps[-1])
    if 3 * counting >= 2 * steps.total() > 0:
        return "hand"
    changes_like_shoes = all(after <= 1 or abs(after - before) <= 1 for before, after in pairwise(numbers))
    return "shoe" if 2 * steps[0] > steps.total() and changes_like_shoes else None


def _direction(steps: Iterator[int]) -> int | None:
    """Return the way that most steps go, or None if as many go each way."""
    balance = sum((step > 0) - (step < 0) for step in steps)
    return None if balance == 0 else FORWARDS if balance > 0 else BACKWARDS


def _neighbours(hands: list[HandRow]) -> Iterator[tuple[HandRow, HandRow]]:
    """Yield each hand after the previous one with the same labels."""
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
    for before, after in _neighbours(hands):
        if before.when.clock and after.when.clock and before.when.day == after.when.day:
            step = after.when.clock - before.when.clock
            if abs(step) < _HALF_A_DAY:
                yield step


def _date_steps(hands: list[HandRow]) -> Iterator[int]:
    times = (hand.when.timestamp for hand in hands if hand.when.timestamp)
    return (after - before for before, after in pairwise(times))


def direction_of_numbers(hands: list[HandRow]) -> int | None:
    """Return whether the hand numbers count up or down, from one row to the next."""
    return _direction(_number_steps(hands))


def settle_order(hands: list[HandRow], reading: Reading) -> int:
    """Return whether the rows run forwards or backwards in time, and note it in the reading."""
    if not reading.how.order:
        directions = {direction_of_numbers(hands), _direction(_clock_steps(hands))} - {None}
        if len(directions) > 1:
            text = tr("The hand numbers run one way and the times run the other. Which hand comes first?")
            raise Question(text, choices_of("order"))
        if not directions and _direction(_date_steps(hands)) == BACKWARDS:
            text = tr("The latest day comes first. Within each day, which hand comes first?")
            raise Question(text, choices_of("order"))
        if not directions and reading.may_be_newest_first:
            raise Question(tr("The newest hand may come first. Which hand comes first?"), choices_of("order"))
        if directions == {BACKWARDS}:
            reading.warn(tr("The newest hand comes first, so the rows are read from the bottom"))
        order = "newest-first" if directions == {BACKWARDS} else "oldest-first"
        reading.how = reading.how._replace(order=order)
    return BACKWARDS if reading.how.order == "newest-first" else FORWARDS


def _is_misspelt(written: str, usual: str) -> bool:
    """For example, "Belagio" is a slip for "Bellagio". But "Table 2" is not one for "Table 1"."""
    has_same_numbers = re.findall(r"\d+|\b\w\b", written) == re.findall(r"\d+|\b\w\b", usual)
    return has_same_numbers and SequenceMatcher(None, written[:80], usual[:80]).ratio() > 0.8


def mend_mistyped_numbers(hands: list[HandRow], direction: int, reading: Reading) -> None:
    """Between hands 31 and 33, a 23 is a slip for 32. Numbers that repeat a neighbour are left alone.

    A misspelt label between the two is a slip as well.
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
        # A hand that has no number, or the same one as its neighbour, takes up one of those skipped.
        shares_its_number = index > 0 and shoe[index - 1].number == number
        shares_next_number = next_index + 1 < len(shoe) and shoe[next_index + 1].number == next_number
        missing = next_number - number - (next_index - index) - shares_its_number - shares_next_number
        # Rows that stood between the two have been listed already.
        is_listed = abs(hand.row - before.row) == next_number - number and not hand.above
        if 0 < missing < LONGEST_SHOE and not is_listed:
            first, last = number + 1, next_number - 1
            gaps.append((hand.row, str(first) if first == last else f"{first}–{last}"))
    if gaps:
        numbers = ", ".join(text for _, text in gaps[:_MOST_GAPS_LISTED])
        numbers += "…" if len(gaps) > _MOST_GAPS_LISTED else ""
        text = tr(
            "this shoe's hand numbers skip {numbers}, so its roads and streaks may differ from the real ones",
            numbers=numbers,
        )
        reading.warn_at(gaps[0][0], text)
