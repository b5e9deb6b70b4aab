"""Removing history. A backup is made first, and the space is given back afterwards."""

import logging
import time

from baccarat_gui.storage import backups, highlights
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.saved_game import note_shown


def delete_recorded_shoe(database: Database, shoe_id: int) -> None:
    backups.make_backup(database.path, "before-delete")
    with database.transaction() as db:
        db.execute("DELETE FROM shoes WHERE id = ? AND kind != 'played'", (shoe_id,))
    _give_space_back(database)


def clear_history(database: Database) -> None:
    """Balances stay, and so do the cards of the shoe in play, which its roads and odds need."""
    backups.make_backup(database.path, "before-clear")
    with database.transaction() as db:
        note_shown(db)
        db.execute("DELETE FROM wagers")
        db.execute("DELETE FROM shoes WHERE id != (SELECT shoe FROM game)")
        db.execute("DELETE FROM cash")
        db.execute("DELETE FROM documents WHERE kind = ?", (highlights.RECORDS.name,))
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
