"""Which hands of a record are in the history already, so that importing again adds only what is new.

Short shoes agree by chance. So a match needs enough results to rule chance out, or some other proof: the same
cards, the same time, the same name from the same file, or a neighbouring shoe that matches too.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from typing import NamedTuple

from baccarat_gui.importer.limits import LONG_BLOCK, hands_that_prove_a_copy
from baccarat_gui.importer.reading import RecordedShoe
from baccarat_gui.importer.words import SHOE_HEADING
from baccarat_gui.storage.codec import result_to_row
from baccarat_gui.storage.database import Database

_MOST_CANDIDATES = 50
_MOST_HANDS_AT_ONE_TIME = 2000  # Undated hands all get the time at which they were imported.


@dataclass
class Match:
    """How one shoe of a record stands to the history, and to the record's other shoes."""

    stored_hands: int = 0  # how many of its first hands are in the history
    continues: int | None = None  # the stored shoe that its other hands are added to
    repeats: int | None = None  # the place of another shoe in the record that has all its hands

    def new_hands(self, shoe: RecordedShoe) -> int:
        return 0 if self.repeats is not None else len(shoe.results) - self.stored_hands


class _Shoe(NamedTuple):
    """As much of a shoe as is compared."""

    letters: str
    first_cards: str
    id: int  # or its place in the record
    title: str = ""
    started_at: int | None = None
    is_imported: bool = False

    def begins_like(self, other: "_Shoe") -> bool:
        has_other_cards = self.first_cards and other.first_cards and self.first_cards != other.first_cards
        one_begins_the_other = self.letters.startswith(other.letters) or other.letters.startswith(
            self.letters
        )
        return one_begins_the_other and not has_other_cards


def stored_title(shoe: RecordedShoe, place: int, shoes: int, source: str) -> str:
    """Return the name that a record's shoe gets. One with no name of its own is named after its file."""
    name = shoe.title or (str(place + 1) if shoes > 1 else "")
    if shoe.title and not SHOE_HEADING.match(name):
        return name
    return " · ".join(filter(None, (source, name)))


def _as_compared(shoe: RecordedShoe, place: int, first_hand: int = 0) -> _Shoe:
    first_cards = "/".join(result_to_row(shoe.results[first_hand])[:2]).strip("/")
    return _Shoe(shoe.letters[first_hand:], first_cards, place, started_at=shoe.started_at)


class _Index:
    """Finds the shoes that surely begin like a given one: by enough results, or by their first cards."""

    def __init__(self, size: int) -> None:
        self._enough = hands_that_prove_a_copy(size)
        self._by_beginning: defaultdict[str, list[_Shoe]] = defaultdict(list)

    def _beginnings(self, shoe: _Shoe) -> list[str]:
        results = shoe.letters[: self._enough] if len(shoe.letters) >= self._enough else ""
        return [beginning for beginning in (results, shoe.first_cards) if beginning]

    def add(self, shoe: _Shoe) -> None:
        for beginning in self._beginnings(shoe):
            self._by_beginning[beginning].append(shoe)

    def find(self, shoe: _Shoe) -> list[_Shoe]:
        lists = (self._by_beginning.get(beginning, []) for beginning in self._beginnings(shoe))
        return [other for each in lists for other in each[:_MOST_CANDIDATES] if shoe.begins_like(other)]


class _History:
    def __init__(self, database: Database) -> None:
        self._database = database
        rows = database.rows(
            """SELECT results, trim(player || '/' || banker, '/'), shoes.id, title, started_at,
                kind = 'imported'
            FROM shoes JOIN rounds ON shoe = shoes.id AND hand = 1 WHERE results != '' ORDER BY shoes.id"""
        )
        self.shoes = [_Shoe(*row) for row in rows]
        self.place_of = {shoe.id: place for place, shoe in enumerate(self.shoes)}
        self.index = _Index(len(self.shoes))
        self.by_title: defaultdict[str, list[_Shoe]] = defaultdict(list)
        self.by_letters: defaultdict[str, list[_Shoe]] = defaultdict(list)
        for shoe in self.shoes:
            self.index.add(shoe)
            self.by_title[shoe.title].append(shoe)
            self.by_letters[shoe.letters].append(shoe)

    def neighbour(self, shoe: _Shoe, step: int) -> list[_Shoe]:
        place = self.place_of[shoe.id] + step
        return self.shoes[place : place + 1] if place >= 0 else []

    def hands_by_time(self, times: set[int]) -> dict[int, list[tuple[_Shoe, int]]]:
        """Return the shoe and the number of each hand that was played at one of these times."""
        found: defaultdict[int, list[tuple[_Shoe, int]]] = defaultdict(list)
        if times:
            query = "SELECT shoe, hand, played_at FROM rounds WHERE played_at BETWEEN ? AND ?"
            for shoe_id, hand, played_at in self._database.rows(query, (min(times), max(times))):
                if played_at in times and shoe_id in self.place_of:
                    found[played_at].append((self.shoes[self.place_of[shoe_id]], hand))
        return found


def _time_of_first_hand(shoe: RecordedShoe) -> int | None:
    """Many hands share a day, so only a time of day counts."""
    played_at = shoe.times[0] if shoe.times else None
    return None if played_at is None or datetime.fromtimestamp(played_at).time() == time() else played_at


def _is_some_hands_of(shoe: RecordedShoe, stored: _Shoe) -> bool:
    """A sheet of bets has only the hands that were bet on, under their numbers."""
    return bool(shoe.numbers) and all(
        stored.letters[number - 1 : number] == letter
        for number, letter in zip(shoe.numbers, shoe.letters, strict=True)
    )


class _Matcher:
    def __init__(self, database: Database, shoes: Sequence[RecordedShoe], file_name: str) -> None:
        self.matches = [Match() for _ in shoes]
        self._history = _History(database)
        self._shoes = shoes
        self._compared = [_as_compared(shoe, place) for place, shoe in enumerate(shoes)]
        self._file_name = file_name
        self._partners: dict[int, _Shoe] = {}  # the stored shoe that each place was matched with
        self._taken: set[int] = set()

    def match_all(self) -> None:
        """Try each kind of proof in turn, the strongest first."""
        self._match_by_time()
        self._match_by_results_or_cards()
        self._match_a_whole_record()
        self._match_by_name()
        self._match_beside_neighbours()
        self._find_repeats()

    def _match_by_time(self) -> None:
        times = [_time_of_first_hand(shoe) for shoe in self._shoes]
        found = self._history.hands_by_time({each for each in times if each})
        for place, played_at in enumerate(times):
            if played_at and played_at in found:
                self._match_at_one_time(
                    place, found[played_at][:_MOST_HANDS_AT_ONE_TIME], has_seconds=played_at % 60 != 0
                )

    def _match_at_one_time(self, place: int, hands: list[tuple[_Shoe, int]], *, has_seconds: bool) -> None:
        """Match a shoe whose first hand has the same time as these stored hands."""
        shoe = self._shoes[place]
        # An imported shoe under another name is another table's.
        hands = [
            (stored, hand) for stored, hand in hands if not stored.is_imported or shoe.title in stored.title
        ]
        with_its_number = [stored for stored, hand in hands if shoe.numbers[:1] == [hand]]
        if any(_is_some_hands_of(shoe, stored) for stored in with_its_number):
            self.matches[place].stored_hands = len(shoe.results)
            return
        self._match_with(place, [stored for stored, hand in hands if hand == 1])
        for stored, hand in hands[:_MOST_CANDIDATES]:
            if hand > 1 and not self.matches[place].stored_hands:
                self._match_an_overlap(place, stored, hand, is_only_hand_then=has_seconds and len(hands) == 1)

    def _match_an_overlap(self, place: int, stored: _Shoe, hand: int, *, is_only_hand_then: bool) -> None:
        """A log may keep only its latest hands, so its shoe may begin at this hand of a stored one."""
        shoe = self._shoes[place]
        match = self.matches[place]
        overlap = stored.letters[hand - 1 :][: len(shoe.results)]
        if shoe.letters.startswith(overlap) and (is_only_hand_then or len(overlap) >= LONG_BLOCK):
            match.stored_hands = len(overlap)
            if len(overlap) < len(shoe.results) and stored.is_imported and stored.id not in self._taken:
                match.continues = stored.id
                self._taken.add(stored.id)

    def _match_by_results_or_cards(self) -> None:
        for place, shoe in enumerate(self._compared):
            self._match_with(place, self._history.index.find(shoe), chance_is_ruled_out=True)

    def _match_by_name(self) -> None:
        for place in range(len(self._shoes)):
            self._match_with(place, self._namesakes(place))

    def _match_beside_neighbours(self) -> None:
        places = list(range(len(self._shoes)))
        for step in (1, -1):
            for place in places[::step]:
                if place - step in self._partners:
                    self._match_with(place, self._history.neighbour(self._partners[place - step], step))

    def _match_a_whole_record(self) -> None:
        """If every shoe is stored exactly, the record has been imported before, however short they are."""
        twins = [self._history.by_letters.get(shoe.letters, [])[:_MOST_CANDIDATES] for shoe in self._compared]
        if all(any(map(shoe.begins_like, each)) for shoe, each in zip(self._compared, twins, strict=True)):
            for place, each in enumerate(twins):
                self._match_with(place, each)

    def _namesakes(self, place: int) -> list[_Shoe]:
        """Return the stored shoes that have the name which this one would get from this file."""
        if not self._file_name:
            return []
        shoe = self._shoes[place]
        # The first shoe was named differently while it was the only one.
        titles = {
            stored_title(shoe, place, shoes, self._file_name) for shoes in (place + 1, len(self._shoes))
        }
        is_dated_or_filed = shoe.started_at or all(title.startswith(self._file_name) for title in titles)
        namesakes = [each for title in titles for each in self._history.by_title.get(title, [])]
        return namesakes[-_MOST_CANDIDATES:] if is_dated_or_filed else []

    def _match_with(
        self, place: int, candidates: Iterable[_Shoe], *, chance_is_ruled_out: bool = False
    ) -> None:
        """Match the shoe with the longest candidate that fits, unless it has a match already."""
        shoe = self._compared[place]
        match = self.matches[place]
        if match.stored_hands:
            return
        fitting = [
            stored
            for stored in candidates
            if shoe.begins_like(stored) and self._may_match(shoe, stored, chance_is_ruled_out)
        ]
        if not fitting:
            return
        stored = max(fitting, key=lambda each: len(each.letters))
        self._partners[place] = stored
        self._taken.add(stored.id)
        match.stored_hands = min(len(stored.letters), len(shoe.letters))
        if match.stored_hands < len(shoe.letters):
            self._place_the_rest(place, stored)

    def _may_match(self, shoe: _Shoe, stored: _Shoe, chance_is_ruled_out: bool) -> bool:
        """A stored shoe is matched only once, unless it provably holds the whole of this one."""
        if chance_is_ruled_out and len(stored.letters) >= len(shoe.letters):
            return True
        has_another_date = shoe.started_at not in (None, stored.started_at)
        return stored.id not in self._taken and (chance_is_ruled_out or not has_another_date)

    def _place_the_rest(self, place: int, stored: _Shoe) -> None:
        """Only an imported shoe grows. The rest of a played one, or of a scorecard, is a shoe of its own."""
        match = self.matches[place]
        if stored.is_imported:
            match.continues = stored.id
            return
        rest = _as_compared(self._shoes[place], place, match.stored_hands)
        candidates = self._history.index.find(rest) + self._history.by_letters.get(rest.letters, [])
        for other in candidates + self._namesakes(place):
            if other.is_imported and rest.begins_like(other):
                match.stored_hands += min(len(other.letters), len(rest.letters))
                match.continues = other.id if len(other.letters) < len(rest.letters) else None
                return

    def _find_repeats(self) -> None:
        originals = _Index(len(self._shoes))
        for shoe in sorted(self._compared, key=lambda each: -len(each.letters)):
            match = self.matches[shoe.id]
            found = originals.find(shoe)
            if found and match.stored_hands < len(shoe.letters):
                self._give_way(match, found[0].id)
            elif not found:
                originals.add(shoe)

    def _give_way(self, match: Match, original: int) -> None:
        """Mark a shoe as a repeat. Its original takes over any match with a stored shoe."""
        if match.stored_hands > self.matches[original].stored_hands:
            self.matches[original].stored_hands = match.stored_hands
            self.matches[original].continues = match.continues
        match.stored_hands = 0
        match.continues = None
        match.repeats = original


def match_with_history(database: Database, shoes: Sequence[RecordedShoe], file_name: str) -> list[Match]:
    """Return a Match for each shoe. `file_name` is empty for a record that was pasted."""
    matcher = _Matcher(database, shoes, file_name)
    matcher.match_all()
    return matcher.matches
