"""Scorecards: shoes at a real table that a person notes down. Each is stored whole at every change."""

import sqlite3
import time

from baccarat_gui.game.scorecard import Scorecard, ScorecardHand
from baccarat_gui.importer.reading import RecordedShoe
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.history import HistoryFilter, StoredRound, stored_rounds
from baccarat_gui.storage.played_shoes import find_or_add_rules
from baccarat_gui.storage.recorded import add_rounds, add_shoe

_IS_THIS_SCORECARD = "id = ? AND kind = 'scorecard'"
_NO_PAIRS = (False, False)


def load_scorecard(database: Database, shoe_id: int | None) -> Scorecard:
    """Return a stored scorecard, or an empty one if there is none with this id."""
    rows = database.rows(f"SELECT started_at, title FROM shoes WHERE {_IS_THIS_SCORECARD}", (shoe_id,))
    if not rows:
        return Scorecard(int(time.time()))
    started_at, title = rows[0]
    entries = tuple(_as_entry(stored) for stored in stored_rounds(database, HistoryFilter(shoe=shoe_id)))
    return Scorecard(started_at, title, entries)


def _as_entry(stored: StoredRound) -> ScorecardHand:
    result = stored.result
    return ScorecardHand(
        result.winner, stored.played_at, result.pairs or _NO_PAIRS, result.written, stored.own_bets
    )


def save_scorecard(database: Database, shoe_id: int | None, card: Scorecard) -> int | None:
    """Store a scorecard in place of the one with this id, or as a new one, and return its id.

    An empty scorecard is deleted instead, and has no id.
    """
    shoe = RecordedShoe(card.title, card.results, card.started_at, [entry.played_at for entry in card.hands])
    with database.transaction() as connection:
        if not card.hands:
            connection.execute(f"DELETE FROM shoes WHERE {_IS_THIS_SCORECARD}", (shoe_id,))
            return None
        if shoe_id is None or not database.rows(
            f"SELECT 1 FROM shoes WHERE {_IS_THIS_SCORECARD}", (shoe_id,)
        ):
            shoe_id = add_shoe(connection, "scorecard", shoe)
        connection.execute(
            "UPDATE shoes SET title = ?, results = ?, started_at = ? WHERE id = ?",
            (shoe.title, shoe.letters, shoe.started_at, shoe_id),
        )
        # Deleting the hands deletes their bets too.
        connection.execute("DELETE FROM rounds WHERE shoe = ?", (shoe_id,))
        add_rounds(connection, shoe_id, shoe, range(len(shoe.results)))
        _add_bets(connection, shoe_id, card)
        return shoe_id


def _add_bets(connection: sqlite3.Connection, shoe_id: int, card: Scorecard) -> None:
    for hand_number, entry in enumerate(card.hands, start=1):
        for bet in entry.bets:
            rules_id = find_or_add_rules(connection, bet.rules)
            connection.execute(
                "INSERT INTO own_bets SELECT id, ?, ?, ?, ? FROM rounds WHERE shoe = ? AND hand = ?",
                (bet.bet, bet.stake, bet.net, rules_id, shoe_id, hand_number),
            )
