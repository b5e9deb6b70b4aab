"""Scorecards, each stored whole at every change."""

import time

from baccarat_gui.game.scorecard import Card, Entry
from baccarat_gui.importer.reading import RecordedShoe
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.history import Filter, stored_rounds
from baccarat_gui.storage.recorded import add_rounds, add_shoe
from baccarat_gui.storage.saved_game import rules_id

_THE_CARD = "FROM shoes WHERE id = ? AND kind = 'scorecard'"


def load_scorecard(database: Database, shoe_id: int | None) -> Card:
    """As it now stands. One that is not stored is empty."""
    for started_at, title in database.rows(f"SELECT started_at, title {_THE_CARD}", (shoe_id,)):
        entries = (
            Entry(
                each.result.winner,
                each.played_at,
                each.result.pairs or (False, False),
                each.result.written,
                each.own_bets,
            )
            for each in stored_rounds(database, Filter(shoe=shoe_id))
        )
        return Card(started_at, title, tuple(entries))
    return Card(int(time.time()))


def save_scorecard(database: Database, shoe_id: int | None, card: Card) -> int | None:
    """Give its id. An empty card is not kept."""
    shoe = RecordedShoe(card.title, card.results, card.started_at, [each.at for each in card.entries])
    with database.transaction() as db:
        if not card.entries:
            db.execute(f"DELETE {_THE_CARD}", (shoe_id,))
            return None
        if shoe_id is None or not db.execute(f"SELECT 1 {_THE_CARD}", (shoe_id,)).fetchone():
            shoe_id = add_shoe(db, "scorecard", shoe)
        db.execute(
            "UPDATE shoes SET title = ?, results = ?, started_at = ? WHERE id = ?",
            (shoe.title, shoe.letters, shoe.started_at, shoe_id),
        )
        db.execute("DELETE FROM rounds WHERE shoe = ?", (shoe_id,))
        add_rounds(db, shoe_id, shoe, range(len(shoe.results)))
        db.executemany(
            "INSERT INTO own_bets SELECT id, ?, ?, ?, ? FROM rounds WHERE shoe = ? AND hand = ?",
            [
                (*bet[:3], rules_id(db, bet.rules), shoe_id, hand)
                for hand, entry in enumerate(card.entries, 1)
                for bet in entry.bets
            ],
        )
        return shoe_id
