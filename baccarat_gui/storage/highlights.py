"""A player's personal records, such as the biggest win on one hand.

They are worked out from the hands played, and are saved so that each shoe has to be read only once.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from baccarat_gui.analysis.highlights import Highlight, Highlights, PlayedHand, best_of, highlights_of
from baccarat_gui.progress import Progress
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.documents import DocumentKind, Documents
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.history import HistoryFilter, stored_rounds

# The ids of the shoe in play, and of those that the person has left and that go on at other tables.
_LIVE_SHOES = "SELECT shoe FROM game UNION SELECT shoe FROM floor WHERE shoe IS NOT NULL"


class _SavedRecords(NamedTuple):
    """A player's records from every shoe whose id is below `until_shoe`."""

    until_shoe: int
    records: Highlights


class PersonalRecords(NamedTuple):
    """A player's records before one shoe, and the highlights of that shoe."""

    seat: int
    shoe: int  # the shoe's id
    before: Highlights  # the records as they stood when the shoe began
    this_shoe: Highlights
    shoe_can_set_records: bool  # False if its cards were arranged
    final: _SavedRecords  # the part of `before` that can be saved, because its shoes have ended

    @property
    def records(self) -> Highlights:
        """The player's records, including any that this shoe has set."""
        if self.shoe_can_set_records:
            return best_of(self.before, self.this_shoe)
        return self.before

    @property
    def broken_records(self) -> Sequence[str]:
        """The names of the records that this shoe has taken from an earlier one."""
        records = self.records
        return [name for name in records if name in self.before and records[name] != self.before[name]]


# The score, the shoe, the time, the hand, its cards, and what the record is about.
_StoredHighlight = tuple[int | float, int, int, int, str, str]
_StoredRecords = tuple[int, dict[str, _StoredHighlight]]


def _store_records(saved: _SavedRecords) -> _StoredRecords:
    stored_records: dict[str, _StoredHighlight] = {
        name: (record.score, record.shoe, record.played_at, record.hand, record.cards, record.detail)
        for name, record in saved.records.items()
    }
    return saved.until_shoe, stored_records


def _read_records(stored: _StoredRecords) -> _SavedRecords:
    until_shoe, stored_records = stored
    records = {
        name: Highlight(score=score, shoe=shoe, played_at=played_at, hand=hand, cards=cards, detail=about)
        for name, (score, shoe, played_at, hand, cards, about) in stored_records.items()
    }
    return _SavedRecords(until_shoe, records)


# There is a document for each player, named after the player's id.
RECORDS = DocumentKind("records", "", _StoredRecords, _store_records, _read_records)


def find_records(
    database: Database, seat: int, progress: Progress, shoe: int | None = None
) -> PersonalRecords:
    """Work out a player's records as of the shoe with this id, or by default the shoe in play."""
    # A shoe does not count as finished while its last hand is face down.
    shoe_id, finished, arranged = database.rows(
        """SELECT shoes.id, finished AND (unshown_round IS NULL OR shoes.id != shoe), arranged
        FROM game JOIN shoes ON shoes.id = coalesce(?, shoe)""",
        (shoe,),
    )[0]
    # A live shoe can gain hands, so it and all later shoes are read afresh each time.
    first_live_id = database.value(f"SELECT min(shoe) FROM ({_LIVE_SHOES})")
    final = _final_records(database, seat, min(shoe_id, first_live_id), progress)
    return PersonalRecords(
        seat=seat,
        shoe=shoe_id,
        before=_add_recent_shoes(database, seat, final, shoe_id, progress),
        this_shoe=_highlights_of_shoe(database, seat, shoe_id, finished=finished),
        shoe_can_set_records=not arranged,
        final=final,
    )


def _final_records(database: Database, seat: int, until_shoe: int, progress: Progress) -> _SavedRecords:
    """Return the records from the shoes below this id. Only those that are not saved yet are read."""
    saved = Documents(database, RECORDS).get(str(seat))
    if saved is None or saved.until_shoe > until_shoe:
        saved = _SavedRecords(until_shoe=0, records={})
    unread_shoes = database.rows(
        "SELECT id FROM shoes WHERE kind = 'played' AND NOT arranged AND id >= ? AND id < ? ORDER BY id",
        (saved.until_shoe, until_shoe),
    )
    records = saved.records
    for shoes_read, (unread_id,) in enumerate(unread_shoes):
        progress(shoes_read / len(unread_shoes))
        records = best_of(records, _highlights_of_shoe(database, seat, unread_id, finished=True))
    return _SavedRecords(until_shoe, records)


def _add_recent_shoes(
    database: Database, seat: int, final: _SavedRecords, shoe_id: int, progress: Progress
) -> Highlights:
    """Add the records from the remaining shoes that came before this one.

    The person can go back to a shoe that they left. It then has an older id, but the latest number.
    """
    recent_shoes = database.rows(
        f"""SELECT id, id IN ({_LIVE_SHOES}) FROM shoes
        WHERE kind = 'played' AND NOT arranged AND id >= ?
        AND (id < ? OR number < (SELECT number FROM shoes WHERE id = ?)) ORDER BY id""",
        (final.until_shoe, shoe_id, shoe_id),
    )
    records = final.records
    for recent_id, is_live in recent_shoes:
        progress(1)  # This lets the work be cancelled.
        records = best_of(records, _highlights_of_shoe(database, seat, recent_id, finished=not is_live))
    return records


def _highlights_of_shoe(database: Database, seat: int, shoe_id: int, *, finished: bool) -> Highlights:
    hands = []
    for stored in stored_rounds(database, HistoryFilter(shoe=shoe_id), by_shoe=True):
        if stored.rules:
            net_of_each_bet = [(wager.bet, wager.net) for wager in stored.wagers if wager.seat == seat]
            hands.append(PlayedHand(stored.played_at, stored.result, stored.rules, net_of_each_bet))
    return highlights_of(shoe_id, hands, finished=finished)


def save_records(database: Database, found: PersonalRecords) -> None:
    """Save the records that are final, unless their shoes have been cleared since they were found.

    A failure is ignored, because the records can be worked out again.
    """
    shoe_ids = {record.shoe for record in found.final.records.values()}
    with suppress(StorageError):
        if all(database.rows("SELECT 1 FROM shoes WHERE id = ?", (shoe_id,)) for shoe_id in shoe_ids):
            Documents(database, RECORDS).save(str(found.seat), found.final)
