"""A player's records. They are worked out from the hands played, and saved so that each shoe is read once."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from baccarat_gui.analysis.highlights import Highlight, Highlights, PlayedHand, best_of, highlights_of
from baccarat_gui.progress import Progress
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.documents import Documents, Kind
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.history import Filter, stored_rounds

# An older saved game may hold a record for the rarest hand, which the game does not show.
_RETIRED_RECORD = "rarest"


class Standing(NamedTuple):
    """A player's records before one shoe, and the highlights of that shoe."""

    seat: int
    shoe: int  # the one in play
    before: Highlights  # the records as they stood when it began
    this_shoe: Highlights
    counts: bool  # an arranged shoe sets no record

    @property
    def records(self) -> Highlights:
        return best_of(self.before, self.this_shoe) if self.counts else self.before

    @property
    def broken(self) -> Sequence[str]:
        """The records that this shoe has taken from an earlier one."""
        return [kind for kind, each in self.records.items() if each != self.before.get(kind, each)]


class _Kept(NamedTuple):
    """A seat's records from every shoe before `until`."""

    until: int
    records: Highlights


# The score, the shoe, the time, the hand, its cards, and what the record is about.
_StoredHighlight = tuple[int | float, int, int, int, str, str]
_StoredRecords = tuple[int, dict[str, _StoredHighlight]]


def _store_records(kept: _Kept) -> _StoredRecords:
    return kept.until, {
        name: (each.score, each.shoe, each.played_at, each.hand, each.cards, each.about)
        for name, each in kept.records.items()
    }


def _read_records(stored: _StoredRecords) -> _Kept:
    until, stored_records = stored
    records = {
        name: Highlight(score=score, shoe=shoe, played_at=played_at, hand=hand, cards=cards, about=about)
        for name, (score, shoe, played_at, hand, cards, about) in stored_records.items()
    }
    return _Kept(until, records)


RECORDS = Kind("records", "", _StoredRecords, _store_records, _read_records)


def _of_shoe(database: Database, seat: int, shoe: int, finished: bool) -> Highlights:
    hands = [
        PlayedHand(
            each.played_at, each.result, each.rules, [(w.bet, w.net) for w in each.wagers if w.seat == seat]
        )
        for each in stored_rounds(database, Filter(shoe=shoe), by_shoe=True)
        if each.rules
    ]
    return highlights_of(shoe, hands, finished=finished)


def standing(database: Database, seat: int, progress: Progress, shoe: int | None = None) -> Standing:
    ((current, finished, arranged),) = database.rows(
        """SELECT shoes.id, finished AND (unshown_round IS NULL OR shoes.id != shoe), arranged
        FROM game JOIN shoes ON shoes.id = coalesce(?, shoe)""",
        (shoe,),
    )
    kept = Documents(database, RECORDS).get(str(seat))
    until, records = kept if kept and kept.until <= current else _Kept(0, {})
    records = {kind: record for kind, record in records.items() if kind != _RETIRED_RECORD}
    unread = database.rows(
        "SELECT id FROM shoes WHERE kind = 'played' AND NOT arranged AND id >= ? AND id < ? ORDER BY id",
        (until, current),
    )
    for done, (earlier,) in enumerate(unread):
        progress(done / len(unread))
        records = best_of(records, _of_shoe(database, seat, earlier, True))
    return Standing(seat, current, records, _of_shoe(database, seat, current, finished), not arranged)


def keep(database: Database, found: Standing) -> None:
    """If it cannot be kept, or its shoes were cleared meanwhile, it is worked out again."""
    shoes = {each.shoe for each in found.before.values()}
    with suppress(StorageError):
        if all(database.rows("SELECT 1 FROM shoes WHERE id = ?", (shoe,)) for shoe in shoes):
            Documents(database, RECORDS).save(str(found.seat), _Kept(found.shoe, found.before))
