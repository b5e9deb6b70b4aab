"""Looking shoes up by their results, first cards, name or time, so that an import can be matched quickly."""

from collections import defaultdict
from typing import NamedTuple

from baccarat_gui.core.cards import format_cards
from baccarat_gui.importer.limits import hands_that_prove_a_copy
from baccarat_gui.importer.reading import RecordedShoe
from baccarat_gui.storage.database import Database

# No more shoes than this are taken from one lookup, so that many identical shoes cannot make an import slow.
MAX_CANDIDATES = 50


class ComparedShoe(NamedTuple):
    """As much of a shoe as is needed to compare it with another."""

    letters: str  # the winner of each hand: B, P or T
    first_cards: str  # the first hand's cards as "Player's/Banker's", or empty if they are not known
    id: int  # a stored shoe's id. A shoe of the record that is being imported has its place there instead
    title: str = ""
    started_at: int | None = None
    is_imported: bool = False

    def begins_like(self, other: "ComparedShoe") -> bool:
        """Return whether one shoe could be the beginning of the other, or the whole of it."""
        if self.first_cards and other.first_cards and self.first_cards != other.first_cards:
            return False
        return self.letters.startswith(other.letters) or other.letters.startswith(self.letters)


class HandOfShoe(NamedTuple):
    """Where a stored hand is."""

    shoe: ComparedShoe
    number: int  # from 1


def as_compared(shoe: RecordedShoe, place: int, hands_to_skip: int = 0) -> ComparedShoe:
    """Return the shoe that is at this place in a record, without its first `hands_to_skip` hands."""
    deal = shoe.results[hands_to_skip].deal
    first_cards = f"{format_cards(deal.player)}/{format_cards(deal.banker)}" if deal else ""
    return ComparedShoe(shoe.letters[hands_to_skip:], first_cards, place, started_at=shoe.started_at)


class ShoeIndex:
    """Finds the shoes that surely begin like a given one: by enough results, or by their first cards."""

    def __init__(self, shoe_count: int) -> None:
        """The more shoes there are, the more results it takes to rule out chance."""
        self._hands_needed = hands_that_prove_a_copy(shoe_count)
        self._shoes_by_key: defaultdict[str, list[ComparedShoe]] = defaultdict(list)

    def add(self, shoe: ComparedShoe) -> None:
        for key in self._keys_of(shoe):
            self._shoes_by_key[key].append(shoe)

    def find(self, shoe: ComparedShoe) -> list[ComparedShoe]:
        """A shoe that has both the same results and the same first cards is listed twice."""
        found = []
        for key in self._keys_of(shoe):
            candidates = self._shoes_by_key.get(key, [])[:MAX_CANDIDATES]
            found += [candidate for candidate in candidates if shoe.begins_like(candidate)]
        return found

    def _keys_of(self, shoe: ComparedShoe) -> list[str]:
        keys = []
        if len(shoe.letters) >= self._hands_needed:
            keys.append(shoe.letters[: self._hands_needed])
        if shoe.first_cards:
            keys.append(shoe.first_cards)
        return keys


class StoredShoes:
    """Every shoe in the history that has a hand which has been shown, in the order of storing."""

    def __init__(self, database: Database) -> None:
        self._database = database
        rows = database.rows(
            """SELECT results, trim(player || '/' || banker, '/'), shoes.id, title, started_at,
                kind = 'imported'
            FROM shoes JOIN rounds ON shoe = shoes.id AND hand = 1 WHERE results != '' ORDER BY shoes.id"""
        )
        self._shoes = [ComparedShoe(*row) for row in rows]
        self._position_by_id = {shoe.id: position for position, shoe in enumerate(self._shoes)}
        self._by_title: defaultdict[str, list[ComparedShoe]] = defaultdict(list)
        self._by_letters: defaultdict[str, list[ComparedShoe]] = defaultdict(list)
        self.index = ShoeIndex(len(self._shoes))
        for shoe in self._shoes:
            self.index.add(shoe)
            self._by_title[shoe.title].append(shoe)
            self._by_letters[shoe.letters].append(shoe)

    def with_title(self, title: str) -> list[ComparedShoe]:
        return self._by_title.get(title, [])

    def with_letters(self, letters: str) -> list[ComparedShoe]:
        """Return the shoes that have exactly these winners."""
        return self._by_letters.get(letters, [])

    def neighbour(self, shoe: ComparedShoe, offset: int) -> list[ComparedShoe]:
        """Return a list of the next shoe (offset 1) or the one before (-1). It is empty if there is none."""
        position = self._position_by_id[shoe.id] + offset
        if 0 <= position < len(self._shoes):
            return [self._shoes[position]]
        return []

    def hands_by_time(self, times: set[int]) -> dict[int, list[HandOfShoe]]:
        """Return the hands that were played at each of these times, which are in seconds since 1970."""
        if not times:
            return {}
        rows = self._database.rows(
            "SELECT shoe, hand, played_at FROM rounds WHERE played_at BETWEEN ? AND ?",
            (min(times), max(times)),
        )
        found: defaultdict[int, list[HandOfShoe]] = defaultdict(list)
        for shoe_id, hand_number, played_at in rows:
            if played_at in times and shoe_id in self._position_by_id:
                shoe = self._shoes[self._position_by_id[shoe_id]]
                found[played_at].append(HandOfShoe(shoe, hand_number))
        return found
