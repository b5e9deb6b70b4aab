"""Shoes that were not dealt here: imports and scorecards. Also the removal of history."""

import logging
import sqlite3
import time
from collections.abc import Sequence

from baccarat_gui.core.hands import Result
from baccarat_gui.progress import Progress
from baccarat_gui.records.reading import Reading, RecordedShoe
from baccarat_gui.storage import backups
from baccarat_gui.storage.codec import RESULT_COLUMNS, result_from_row, result_to_row
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import StorageError

_BATCH = 5000


def imported_at(database: Database, fingerprint: str) -> int | None:
    rows = database.rows("SELECT started_at FROM shoes WHERE fingerprint = ? LIMIT 1", (fingerprint,))
    return rows[0][0] if rows else None


def _add_shoe(db: sqlite3.Connection, kind: str, shoe: RecordedShoe, fingerprint: str | None = None) -> int:
    added = db.execute(
        "INSERT INTO shoes (kind, title, started_at, results, fingerprint) VALUES (?, ?, ?, ?, ?)",
        (kind, shoe.title, int(time.time()), shoe.letters, fingerprint),
    ).lastrowid
    assert added is not None
    return added


def _add_rounds(db: sqlite3.Connection, shoe: int, results: Sequence[Result], after: int = 0) -> None:
    now = int(time.time())
    db.executemany(
        f"INSERT INTO rounds (shoe, hand, played_at, {RESULT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(shoe, hand, now, *result_to_row(result)) for hand, result in enumerate(results, after + 1)],
    )


def save_import(database: Database, reading: Reading, source: str, progress: Progress) -> None:
    """All of it or, on any failure or cancel, none."""
    fingerprint, done = reading.fingerprint(), 0
    with database.transaction() as db:
        for number, shoe in enumerate(reading.shoes, 1):
            name = shoe.title or (str(number) if len(reading.shoes) > 1 else "")
            titled = RecordedShoe(" · ".join(filter(None, (source, name))), shoe.results)
            shoe_id = _add_shoe(db, "imported", titled, fingerprint)
            for start in range(0, len(shoe.results), _BATCH):
                progress(done / reading.hands)
                batch = shoe.results[start : start + _BATCH]
                _add_rounds(db, shoe_id, batch, start)
                done += len(batch)


def load_scorecard(database: Database, shoe_id: int | None) -> RecordedShoe:
    """The card as it now stands. One that is not stored is empty."""
    titles = database.rows("SELECT title FROM shoes WHERE id = ? AND kind = 'scorecard'", (shoe_id,))
    if not titles:
        return RecordedShoe("", [])
    rows = database.rows(f"SELECT {RESULT_COLUMNS} FROM rounds WHERE shoe = ? ORDER BY hand", (shoe_id,))
    return RecordedShoe(titles[0][0], [result_from_row(row) for row in rows])


def save_scorecard(database: Database, shoe_id: int | None, shoe: RecordedShoe) -> int | None:
    """Store the card as it now stands, and give its id. An empty card is not kept."""
    with database.transaction() as db:
        known = db.execute("SELECT 1 FROM shoes WHERE id = ? AND kind = 'scorecard'", (shoe_id,)).fetchone()
        if not shoe.results:
            db.execute("DELETE FROM shoes WHERE id = ? AND kind = 'scorecard'", (shoe_id,))
            return None
        if shoe_id is None or not known:
            shoe_id = _add_shoe(db, "scorecard", shoe)
        db.execute(
            "UPDATE shoes SET title = ?, results = ? WHERE id = ?", (shoe.title, shoe.letters, shoe_id)
        )
        # A hand keeps the time at which it was entered.
        times = db.execute("SELECT played_at, shoe, hand FROM rounds WHERE shoe = ?", (shoe_id,)).fetchall()
        db.execute("DELETE FROM rounds WHERE shoe = ?", (shoe_id,))
        _add_rounds(db, shoe_id, shoe.results)
        db.executemany("UPDATE rounds SET played_at = ? WHERE shoe = ? AND hand = ?", times)
        return shoe_id


def delete_recorded_shoe(database: Database, shoe_id: int) -> None:
    backups.make_backup(database.path, "before-delete")
    with database.transaction() as db:
        db.execute("DELETE FROM shoes WHERE id = ? AND kind != 'played'", (shoe_id,))
    _give_space_back(database)


def clear_history(database: Database) -> None:
    """Balances stay, and so do the cards of the shoe in play, which its roads and odds need."""
    backups.make_backup(database.path, "before-clear")
    with database.transaction() as db:
        db.execute("UPDATE game SET unshown_round = NULL")
        db.execute("DELETE FROM wagers")
        db.execute("DELETE FROM shoes WHERE id != (SELECT shoe FROM game)")
        db.execute("DELETE FROM cash")
        db.execute("DELETE FROM documents WHERE kind = 'records'")
        db.execute(
            """INSERT INTO cash (seat, kind, cents, after_round, paid_at, currency)
            SELECT seat, 'buy-in', cents, 0, ?, currency FROM balances""",
            (int(time.time()),),
        )
    _give_space_back(database)


def _give_space_back(database: Database) -> None:
    try:
        database.rows("VACUUM")
        database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    except StorageError as error:
        # The removal itself is done, and later rounds will fill the room that it left.
        logging.getLogger(__name__).warning("The file was not shrunk: %s", error)
