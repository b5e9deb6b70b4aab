"""Dividing hands into shoes. A sure sign of a new shoe starts one, and an unclear sign is a question.

The sure signs are a heading or an end mark, another label (such as the table), another day, and a hand number
that starts again. Blank lines are weighed afterwards, in `blank_lines`.
"""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise, takewhile

from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import choices_of, quoted
from baccarat_gui.importer.dates import (
    HALF_A_DAY,
    NO_DATE,
    SECONDS_PER_DAY,
    SECONDS_PER_HOUR,
    SECONDS_PER_MINUTE,
    WrittenTime,
)
from baccarat_gui.importer.limits import LONG_BLOCK, LONGEST_SHOE, LONGEST_USUAL_SHOE, check_shoes
from baccarat_gui.importer.reading import Reading, RecordedShoe, shoe_title
from baccarat_gui.importer.shoes.blank_lines import divide_at_breaks, question_of_a_break
from baccarat_gui.importer.shoes.hand_rows import Break, BreakKind, HandRow
from baccarat_gui.importer.shoes.numbering import (
    BACKWARDS,
    direction_of_numbers,
    mend_mistyped_numbers,
    number_in,
    settle_order,
    warn_of_gaps,
)
from baccarat_gui.importer.shoes.repeats import drop_repeated_rows
from baccarat_gui.importer.words import ask_about_words_among

_LONGEST_PAUSE = SECONDS_PER_HOUR  # between two hands of one shoe
_LONGEST_DISORDER = 10 * SECONDS_PER_MINUTE  # by which hands may have been noted out of order
_MOST_DAYS_OF_A_SHOE = 2  # It may run past midnight.


@dataclass(slots=True)
class _OpenShoe:
    """A shoe that is still being gathered, with the latest number and day that were written in it."""

    hands: list[HandRow] = field(default_factory=list)
    number: int | None = None
    when: WrittenTime = NO_DATE

    def add(self, hand: HandRow) -> None:
        self.hands.append(hand)
        if hand.number is not None:
            self.number = hand.number
        if hand.when.day:
            self.when = hand.when


class _Divider:
    """Divides hands at the signs that are sure, and marks the places that are not."""

    def __init__(
        self, hands: list[HandRow], reading: Reading, *, has_shoe_label: bool, divides_by_day: bool
    ) -> None:
        self._hands = hands
        self._reading = reading
        self._has_shoe_label = has_shoe_label
        self._divides_by_day = divides_by_day
        self.time_order = settle_order(hands, reading)  # FORWARDS or BACKWARDS
        # This is 1 if the numbers count up, and -1 if they count down.
        self.number_step = direction_of_numbers(hands) or self.time_order
        mend_mistyped_numbers(hands, self.number_step, reading)
        advances = (self._number_advance(before.number, after.number) for before, after in pairwise(hands))
        self.numbers_restart = any(advance is not None and advance < 0 for advance in advances)
        # A running count numbers the hands of the whole file, so it says nothing about shoes.
        self.is_running_count = not self.numbers_restart and self._spans_several_shoes()
        # Tables are mixed when the rows of several tables take turns, as in a casino's live feed.
        self._tables_are_mixed = reading.answers.mixing == "mixed" or self._numbers_prove_mixed_tables()

    def _number_advance(self, before: int | None, after: int | None) -> int | None:
        """Return how far the hand number advances between two rows, where 1 is the very next hand."""
        return None if before is None or after is None else (after - before) * self.number_step

    def _spans_several_shoes(self) -> bool:
        """Return whether the hand numbers, the labels or the days are too many for one shoe."""
        highest = max(hand.number or 0 for hand in self._hands)
        labels = {hand.labels for hand in self._hands}
        days = {hand.when.day for hand in self._hands} - {None}
        return highest > LONGEST_USUAL_SHOE or len(labels) > 1 or len(days) > _MOST_DAYS_OF_A_SHOE

    def _numbers_prove_mixed_tables(self) -> bool:
        """Return whether tables that come back usually carry on with their very next hand.

        That may happen once by chance, so a single time proves it only after a short stay at the table.
        """
        last_number: dict[tuple[str, ...], int | None] = {}
        carried_on = other_returns = 0
        for before, hand in pairwise(self._hands):
            last_number[before.labels] = before.number
            if hand.labels != before.labels and hand.labels in last_number:
                if self._number_advance(last_number[hand.labels], hand.number) == 1:
                    carried_on += 1
                else:
                    other_returns += 1
        return carried_on > other_returns and (carried_on > 1 or len(self._hands) < LONG_BLOCK)

    def shoes(self) -> list[list[HandRow]]:
        """Return each shoe's hands. A hand joins the latest shoe with its labels, or begins a new one."""
        shoes: list[_OpenShoe] = []
        latest_by_labels: dict[tuple[str, ...], _OpenShoe] = {}
        current = None
        for index, hand in enumerate(self._hands):
            if current and self._only_its_label_changes(current, hand):
                _mark_as_unclear(hand)
                latest_by_labels[hand.labels] = current
            shoe = latest_by_labels.get(hand.labels)
            if shoe is None or self._begins_a_shoe(shoe, index) or not self._may_return(shoe, current, hand):
                shoe = _OpenShoe()
                latest_by_labels[hand.labels] = shoe
                shoes.append(shoe)
                check_shoes(len(shoes))
            shoe.add(hand)
            current = shoe
        return [shoe.hands for shoe in shoes]

    def _only_its_label_changes(self, shoe: _OpenShoe, hand: HandRow) -> bool:
        """Return whether the table or the visit changes, although the shoe's own numbering carries on."""
        before = shoe.hands[-1].labels
        if hand.labels == before or self._tables_are_mixed or not self.numbers_restart:
            return False
        is_same_shoe = self._has_shoe_label and hand.labels[-1] == before[-1]
        return is_same_shoe and self._number_advance(shoe.number, hand.number) == 1

    def _begins_a_shoe(self, shoe: _OpenShoe, index: int) -> bool:
        """Return whether the hand at this index is surely in another shoe. If in doubt, mark it unclear."""
        hand = self._hands[index]
        step = self._number_advance(shoe.number, hand.number)
        kind = hand.above.kind if hand.above else None
        if kind is BreakKind.NEW_SHOE or (kind is BreakKind.RESTART and (step != 1 or self.is_running_count)):
            return True
        falls_back = step is not None and step < 0
        if self._is_a_new_day(shoe.when, hand, step):
            numbers_carry_on = step == 1 and self._has_shoe_label and not self.is_running_count
            if not numbers_carry_on:
                return True
            _mark_as_unclear(hand)
        elif falls_back:
            if not self._may_be_a_slip(shoe, index):
                return True
            _mark_as_unclear(hand)
        elif self._follows_a_long_break(shoe, hand, step):
            _mark_as_unclear(hand)
        return False

    def _follows_a_long_break(self, shoe: _OpenShoe, hand: HandRow, step: int | None) -> bool:
        """Return whether a whole shoe could have been dealt since the hand before."""
        if self._has_shoe_label or not self._divides_by_day:
            return False
        last = shoe.hands[-1]
        if step is not None and not self.is_running_count:
            return False
        if step is not None and step >= LONGEST_SHOE and len(shoe.hands) > 1:
            return self._number_advance(shoe.hands[-2].number, last.number) == 1
        if last.when.clock is None or hand.when.clock is None:
            return False
        # This allows for a 12-hour clock, and for hands that were noted a few minutes out of order.
        pause = (hand.when.clock - last.when.clock) * self.time_order % HALF_A_DAY
        return _LONGEST_PAUSE < pause < HALF_A_DAY - _LONGEST_DISORDER

    def _may_be_a_slip(self, shoe: _OpenShoe, index: int) -> bool:
        """Return whether a number that falls back may be mistyped, since no new count follows from it."""
        hand = self._hands[index]
        later_number = shoe.number if self.number_step == BACKWARDS else hand.number
        if later_number in (0, 1) or self._tables_are_mixed or shoe.hands[-1] is not self._hands[index - 1]:
            return False
        following = self._hands[index + 1].number if index + 1 < len(self._hands) else None
        step_after = self._number_advance(hand.number, following)
        if len(shoe.hands) == 1 or step_after is None or step_after < 0:
            return True
        return step_after > 1 and (self._number_advance(shoe.number, following) or 0) > 0

    def _is_a_new_day(self, before: WrittenTime, hand: HandRow, step: int | None) -> bool:
        """Return whether the day has changed, other than by the hands running on past midnight."""
        if not (self._divides_by_day and before.day and hand.when.day) or before.day == hand.when.day:
            return False
        if self.time_order == BACKWARDS:
            earlier = hand.when
            later = before
        else:
            earlier = before
            later = hand.when
        if isinstance(earlier.day, date) and later.day != earlier.day + timedelta(days=1):
            return True
        if earlier.clock or later.clock:
            pause = SECONDS_PER_DAY - (earlier.clock or 0) + (later.clock or 0)
            return pause > _LONGEST_PAUSE
        if step is not None and not self.is_running_count:
            return step not in (0, 1)
        # A day's first shoe is number 1, so a higher number that stays the same is the same shoe.
        return not (self._has_shoe_label and (number_in(hand.labels[-1]) or 0) > 1)

    def _may_return(self, shoe: _OpenShoe, current: _OpenShoe | None, hand: HandRow) -> bool:
        """Return whether a hand may join its label's latest shoe, when other hands have come between."""
        if current is None or shoe is current:
            return True
        if self._reading.answers.mixing == "in-turn":
            return False
        if self._tables_are_mixed:
            return True
        carries_on = self._number_advance(shoe.number, hand.number) == 1
        if carries_on or min(len(shoe.hands), len(current.hands)) < LONG_BLOCK:
            text = tr(
                "{label} appears again after other hands. Does its earlier shoe continue?",
                label=quoted(" ".join(hand.labels)),
            )
            raise self._reading.question_at(hand.row, text, choices_of("mixing"))
        return False


def _mark_as_unclear(hand: HandRow) -> None:
    """Note that a new shoe may begin at this hand, so that `divide_at_breaks` asks about it."""
    hand.above = hand.above or Break(BreakKind.UNCLEAR)
    hand.above.kind = BreakKind.UNCLEAR


def _place_unnumbered_hands(shoes: list[list[HandRow]], reading: Reading) -> None:
    """Ask which shoe the unnumbered hands just above a hand 1 belong to, or move them as the person said.

    Some people do not number ties, so such a hand may end one shoe or open the next.
    """
    for shoe, next_shoe in pairwise(shoes):
        last = shoe[-1]
        first = next_shoe[0]
        has_another_sign = first.above or first.labels != last.labels or first.when.day != last.when.day
        if has_another_sign or last.number is not None or first.number is None:
            continue
        unnumbered = len(list(takewhile(lambda hand: hand.number is None, reversed(shoe[1:]))))
        if unnumbered and not reading.answers.breaks:
            raise question_of_a_break(shoe[-unnumbered].row, reading)
        if unnumbered and reading.answers.breaks == "new-shoe":
            next_shoe[:0] = shoe[-unnumbered:]
            del shoe[-unnumbered:]


def _title(first: HandRow, has_shoe_label: bool) -> str:
    """Name a shoe by the heading or the note above its first row, or else by that row's labels.

    A note that becomes the title is removed from the notes, so that it is not listed as left out.
    """
    if first.above and first.above.title:
        return first.above.title
    if first.above and first.above.notes and (first.above.kind > BreakKind.BLANK or not any(first.labels)):
        _, text = first.above.notes.pop(0)
        return text.strip(" :")
    if any(first.labels):
        last = shoe_title(first.labels[-1]) if has_shoe_label else first.labels[-1]
        return " · ".join(label for label in (*first.labels[:-1], last) if label)
    return ""


def _list_notes(shoe: list[HandRow], reading: Reading) -> None:
    """Warn that each line of words among the shoe's hands was left out."""
    for hand in shoe:
        if hand.above:
            for row, text in hand.above.notes:
                reading.leave_out(row, text)


def add_shoes(
    hands: list[HandRow], reading: Reading, *, has_shoe_label: bool = False, divides_by_day: bool = True
) -> None:
    """Divide the hands into shoes, and add those to the reading, oldest first.

    `has_shoe_label` says that each hand's last label names its shoe, and not only its table or its casino.
    Without `divides_by_day`, neither a new day nor a long pause begins a shoe.
    """
    if not hands:
        return
    if reading.unsure_words:  # First, because a word that is a result after all changes every block's length.
        ask_about_words_among("".join(hand.result.winner.letter for hand in hands), reading)
    divider = _Divider(hands, reading, has_shoe_label=has_shoe_label, divides_by_day=divides_by_day)
    shoes = divider.shoes()
    _place_unnumbered_hands(shoes, reading)
    drop_repeated_rows(shoes, reading)
    shoes = divide_at_breaks(
        shoes,
        reading,
        number_step=None if divider.is_running_count else divider.number_step,
        numbers_restart=divider.numbers_restart,
        has_shoe_label=has_shoe_label,
    )
    check_shoes(len(shoes))

    recorded_shoes = []
    heading_date = None  # A date in a heading holds for every shoe below it, until the next such date.
    for shoe in shoes:
        above = shoe[0].above
        if above and above.heading_date:
            heading_date = above.heading_date
        title = shoe_title(_title(shoe[0], has_shoe_label))
        _list_notes(shoe, reading)
        # Each of these steps is 1 or -1, so a slice either keeps the order or reverses it.
        warn_of_gaps(shoe[:: divider.number_step], reading)
        recorded = _recorded_shoe(shoe[:: divider.time_order], title)
        if above and above.started_at:
            recorded.started_at = above.started_at
        elif not recorded.started_at:
            recorded.started_at = heading_date
        recorded_shoes.append(recorded)
    reading.shoes += recorded_shoes[:: divider.time_order]


def _recorded_shoe(hands: list[HandRow], title: str) -> RecordedShoe:
    """Return the finished shoe for hands that are in the order of play."""
    times = [hand.when.timestamp for hand in hands]
    first_time = next(filter(None, times), None)
    numbers = [hand.number for hand in hands if hand.number is not None]
    return RecordedShoe(
        title,
        [hand.result for hand in hands],
        started_at=first_time,
        times=times if first_time else [],
        numbers=numbers if len(numbers) == len(hands) else [],
    )
