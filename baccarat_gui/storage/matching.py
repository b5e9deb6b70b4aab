"""Finding which hands of a record are in the history already, so that importing again adds only what is new.

A record is a file, or some pasted text, that holds one or more shoes. A shoe's `place` is its index among
them. Short shoes agree by chance. So a match needs enough results to rule chance out, or some other proof:
the same cards, the same time, the same name from the same file, or a neighbouring shoe that matches too.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time

from baccarat_gui.importer.limits import LONG_BLOCK
from baccarat_gui.importer.reading import RecordedShoe
from baccarat_gui.importer.words import SHOE_HEADING
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.shoe_index import (
    MAX_CANDIDATES,
    ComparedShoe,
    HandOfShoe,
    ShoeIndex,
    StoredShoes,
    as_compared,
)

_MAX_HANDS_AT_ONE_TIME = 2000  # Undated hands all get the time at which they were imported.
_SECONDS_IN_A_MINUTE = 60


@dataclass
class ShoeMatch:
    """How much of one shoe of a record is in the history, or in another shoe of the same record."""

    stored_hands: int = 0  # how many of its first hands are in the history
    continues: int | None = None  # the id of the stored shoe that its other hands are added to
    repeats: int | None = None  # the place of another shoe in the record that has all its hands

    def new_hands(self, shoe: RecordedShoe) -> int:
        """Return how many of the shoe's hands an import would add."""
        if self.repeats is not None:
            return 0
        return len(shoe.results) - self.stored_hands


def match_with_history(database: Database, shoes: Sequence[RecordedShoe], file_name: str) -> list[ShoeMatch]:
    """Return a match for each shoe. `file_name` is empty for a record that was pasted."""
    return _Matcher(database, shoes, file_name).match_all()


def stored_title(shoe: RecordedShoe, place: int, shoes_in_record: int, file_name: str) -> str:
    """Return the name that a record's shoe gets in the history.

    A shoe with no name of its own, or with only a heading such as "Shoe 3", is named after its file.
    """
    if shoe.title and not SHOE_HEADING.match(shoe.title):
        return shoe.title
    name = shoe.title
    if not name and shoes_in_record > 1:
        name = str(place + 1)
    return " · ".join(part for part in (file_name, name) if part)


def _time_of_first_hand(shoe: RecordedShoe) -> int | None:
    """Return None if the hand has only a date, because many hands share a day."""
    played_at = shoe.times[0] if shoe.times else None
    if played_at is None:
        return None
    is_midnight = datetime.fromtimestamp(played_at).time() == time()
    return None if is_midnight else played_at


def _is_some_hands_of(shoe: RecordedShoe, stored: ComparedShoe) -> bool:
    """Return whether each of a shoe's numbered hands has the winner that the stored shoe has at that number.

    A sheet of bets is like this, because it lists only the hands that were bet on.
    """
    if not shoe.numbers:
        return False
    numbered_letters = zip(shoe.numbers, shoe.letters, strict=True)
    return all(stored.letters[number - 1 : number] == letter for number, letter in numbered_letters)


class _Matcher:
    """Matches the shoes of one record. Once a shoe has a match, weaker proofs are not tried on it."""

    def __init__(self, database: Database, shoes: Sequence[RecordedShoe], file_name: str) -> None:
        self._history = StoredShoes(database)
        self._file_name = file_name
        # These three lists are in the record's order.
        self._shoes = shoes
        self._compared = [as_compared(shoe, place) for place, shoe in enumerate(shoes)]
        self._matches = [ShoeMatch() for _ in shoes]
        self._matched_with: dict[int, ComparedShoe] = {}  # the stored shoe for each place that has one
        self._taken_ids: set[int] = set()  # the stored shoes that have been matched

    def match_all(self) -> list[ShoeMatch]:
        """Try each kind of proof in turn, the strongest first."""
        self._match_by_time()
        self._match_by_results_or_cards()
        self._match_a_whole_record()
        self._match_by_name()
        self._match_beside_neighbours()
        self._find_repeats()
        return self._matches

    def _match_by_time(self) -> None:
        first_times = [_time_of_first_hand(shoe) for shoe in self._shoes]
        hands_by_time = self._history.hands_by_time({played_at for played_at in first_times if played_at})
        for place, played_at in enumerate(first_times):
            if played_at and played_at in hands_by_time:
                hands = hands_by_time[played_at][:_MAX_HANDS_AT_ONE_TIME]
                self._match_at_one_time(place, hands, has_seconds=played_at % _SECONDS_IN_A_MINUTE != 0)

    def _match_at_one_time(self, place: int, hands: list[HandOfShoe], *, has_seconds: bool) -> None:
        """Match a shoe whose first hand has the same time as these stored hands."""
        shoe = self._shoes[place]
        match = self._matches[place]
        # An imported shoe under another name is another table's.
        hands = [hand for hand in hands if not hand.shoe.is_imported or shoe.title in hand.shoe.title]

        first_number = shoe.numbers[0] if shoe.numbers else None
        if any(hand.number == first_number and _is_some_hands_of(shoe, hand.shoe) for hand in hands):
            match.stored_hands = len(shoe.results)
            return

        self._match_with(place, [hand.shoe for hand in hands if hand.number == 1])
        time_is_proof = has_seconds and len(hands) == 1
        for hand in hands[:MAX_CANDIDATES]:
            if hand.number > 1 and not match.stored_hands:
                self._match_an_overlap(place, hand, time_is_proof=time_is_proof)

    def _match_an_overlap(self, place: int, first_hand: HandOfShoe, *, time_is_proof: bool) -> None:
        """Match a shoe that begins in the middle of a stored one, as a log of only the latest hands does."""
        shoe = self._shoes[place]
        match = self._matches[place]
        stored = first_hand.shoe
        start = first_hand.number - 1
        overlap = stored.letters[start : start + len(shoe.results)]
        if not shoe.letters.startswith(overlap):
            return
        if not time_is_proof and len(overlap) < LONG_BLOCK:
            return
        match.stored_hands = len(overlap)
        has_new_hands = len(overlap) < len(shoe.results)
        if has_new_hands and stored.is_imported and stored.id not in self._taken_ids:
            match.continues = stored.id
            self._taken_ids.add(stored.id)

    def _match_by_results_or_cards(self) -> None:
        for place, shoe in enumerate(self._compared):
            self._match_with(place, self._history.index.find(shoe), chance_is_ruled_out=True)

    def _match_a_whole_record(self) -> None:
        """If every shoe is stored exactly, the record has been imported before, however short they are."""
        twins_of_each_shoe = []
        for shoe in self._compared:
            twins = self._history.with_letters(shoe.letters)[:MAX_CANDIDATES]
            if not any(shoe.begins_like(twin) for twin in twins):
                return
            twins_of_each_shoe.append(twins)
        for place, twins in enumerate(twins_of_each_shoe):
            self._match_with(place, twins)

    def _match_by_name(self) -> None:
        for place in range(len(self._shoes)):
            self._match_with(place, self._namesakes(place))

    def _match_beside_neighbours(self) -> None:
        """Try the stored shoe after each match on the record's next shoe, and then do the same backwards."""
        places = range(len(self._shoes))
        for place in places:
            if place - 1 in self._matched_with:
                self._match_with(place, self._history.neighbour(self._matched_with[place - 1], offset=1))
        for place in reversed(places):
            if place + 1 in self._matched_with:
                self._match_with(place, self._history.neighbour(self._matched_with[place + 1], offset=-1))

    def _namesakes(self, place: int) -> list[ComparedShoe]:
        """Return the stored shoes that have the name which this one would get from this file."""
        if not self._file_name:
            return []
        shoe = self._shoes[place]
        # A file's first shoe was named differently while it was the only one.
        title_when_last = stored_title(shoe, place, place + 1, self._file_name)
        titles = {title_when_last, stored_title(shoe, place, len(self._shoes), self._file_name)}
        # A name proves nothing by itself, unless it is the file's or the shoe also has a date.
        is_named_after_file = all(title.startswith(self._file_name) for title in titles)
        if not is_named_after_file and not shoe.started_at:
            return []
        namesakes = []
        for title in titles:
            namesakes += self._history.with_title(title)
        return namesakes[-MAX_CANDIDATES:]

    def _match_with(
        self, place: int, candidates: Iterable[ComparedShoe], *, chance_is_ruled_out: bool = False
    ) -> None:
        """Match the shoe with the longest candidate that fits, unless it has a match already."""
        shoe = self._compared[place]
        match = self._matches[place]
        if match.stored_hands:
            return
        fitting = [
            stored
            for stored in candidates
            if self._may_match(shoe, stored, chance_is_ruled_out=chance_is_ruled_out)
        ]
        if not fitting:
            return
        longest = max(fitting, key=lambda stored: len(stored.letters))
        self._matched_with[place] = longest
        self._taken_ids.add(longest.id)
        match.stored_hands = min(len(longest.letters), len(shoe.letters))
        if match.stored_hands < len(shoe.letters):
            self._match_the_remaining_hands(place, longest)

    def _may_match(self, shoe: ComparedShoe, stored: ComparedShoe, *, chance_is_ruled_out: bool) -> bool:
        if not shoe.begins_like(stored):
            return False
        # A stored shoe is matched only once, unless it provably holds the whole of this one.
        if chance_is_ruled_out and len(stored.letters) >= len(shoe.letters):
            return True
        if stored.id in self._taken_ids:
            return False
        has_another_date = shoe.started_at is not None and shoe.started_at != stored.started_at
        return chance_is_ruled_out or not has_another_date

    def _match_the_remaining_hands(self, place: int, stored: ComparedShoe) -> None:
        """Decide where the hands go that a shoe has beyond the end of the stored shoe that it matches.

        Only an imported shoe grows. The rest of a played one, or of a scorecard, is a shoe of its own,
        which an earlier import may have stored already.
        """
        match = self._matches[place]
        if stored.is_imported:
            match.continues = stored.id
            return
        rest = as_compared(self._shoes[place], place, hands_to_skip=match.stored_hands)
        candidates = [
            *self._history.index.find(rest),
            *self._history.with_letters(rest.letters),
            *self._namesakes(place),
        ]
        for candidate in candidates:
            if candidate.is_imported and rest.begins_like(candidate):
                match.stored_hands += min(len(candidate.letters), len(rest.letters))
                match.continues = candidate.id if len(candidate.letters) < len(rest.letters) else None
                return

    def _find_repeats(self) -> None:
        """Find the shoes that would add hands which a longer or earlier shoe of the same record also has."""
        originals = ShoeIndex(len(self._shoes))
        longest_first = sorted(self._compared, key=lambda shoe: -len(shoe.letters))
        for shoe in longest_first:
            place = shoe.id
            found = originals.find(shoe)
            if not found:
                originals.add(shoe)
            elif self._matches[place].stored_hands < len(shoe.letters):
                self._mark_as_repeat(place, original_place=found[0].id)

    def _mark_as_repeat(self, place: int, original_place: int) -> None:
        """The original takes over the repeat's match with a stored shoe, if that is the better match."""
        repeat = self._matches[place]
        original = self._matches[original_place]
        if repeat.stored_hands > original.stored_hands:
            original.stored_hands = repeat.stored_hands
            original.continues = repeat.continues
        self._matches[place] = ShoeMatch(repeats=original_place)
