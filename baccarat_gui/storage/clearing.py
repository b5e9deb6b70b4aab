"""Removing history. A backup is made first, and the file is shrunk afterwards."""

import logging
import time

from baccarat_gui.storage import backups, highlights
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.saved_game import mark_last_round_shown


def delete_recorded_shoe(database: Database, shoe_id: int) -> None:
    """Delete an imported shoe or a scorecard. A shoe that was played here is left alone."""
    backups.make_backup(database.path, "before-delete")
    with database.transaction() as connection:
        connection.execute("DELETE FROM shoes WHERE id = ? AND kind != 'played'", (shoe_id,))
    _shrink_file(database)


def clear_history(database: Database) -> None:
    """Delete every bet, payment, personal record and past shoe.

    The balances stay, and so do the cards of the shoe in play, which its roads and odds need. The shoes at
    the other tables go on.
    """
    backups.make_backup(database.path, "before-clear")
    with database.transaction() as connection:
        mark_last_round_shown(connection)
        connection.execute("DELETE FROM wagers")
        connection.execute("DELETE FROM shoes WHERE id != (SELECT shoe FROM game)")
        connection.execute("DELETE FROM cash")
        connection.execute("DELETE FROM documents WHERE kind = ?", (highlights.RECORDS.name,))
        # Each balance becomes a buy-in, so that the cash and the bets still add up to the balances.
        connection.execute(
            """INSERT INTO cash (seat, kind, cents, after_round, paid_at, currency)
            SELECT seat, 'buy-in', cents, 0, ?, currency FROM balances""",
            (int(time.time()),),
        )
    _shrink_file(database)


def _shrink_file(database: Database) -> None:
    try:
        database.rows("VACUUM")
        database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    except StorageError as error:
        # The removal itself is done, and later hands will fill the room that it left.
        logging.getLogger(__name__).warning("The file was not shrunk: %s", error)
