"""The stored shoes of the casino floor, which `game/floor.py` explains.

Each table that has been seen has a row in `floor`, under its name. Joining a shoe takes it off the floor, and
leaving one puts it back. A shoe that the person leaves also keeps its place in the history. The hands that it
deals without them are added there when they come back to it, or when it ends.
"""

import logging
import sqlite3
from collections import Counter
from typing import NamedTuple

from baccarat_gui.core.cards import DECK, format_cards, stored_cards
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.floor import FloorShoe, ShoeInProgress, first_shoe, later_shoe, left_shoe
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage import played_shoes
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import MALFORMED


class _FloorRow(NamedTuple):
    """One table's shoe. The two ids are None unless it is in the history, because the person left it."""

    floor_shoe: FloorShoe
    shoe_id: int | None = None
    rules_id: int | None = None


class Floor:
    """Gives the shoes of the other tables. A new shoe is stored before it is given, so it cannot change."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def look_at(self, rules: Rules, shuffler: Shuffler) -> ShoeInProgress:
        """Return a table's shoe in progress. A table that has never had one is given one."""
        found = self.shoe_at(rules.name, rules, shuffler)
        if found is not None:
            return found
        with self._database.transaction() as connection:
            clock = _read_clock(connection)
            floor_shoe = first_shoe(rules, shuffler, clock)
            _write_row(connection, rules.name, _FloorRow(floor_shoe))
        return floor_shoe.at(clock)

    def shoe_at(self, table_name: str, rules: Rules, shuffler: Shuffler) -> ShoeInProgress | None:
        """Return the shoe in progress at the table with this name, or None if it has none for these rules.

        If the table's last shoe has ended, its next one is shuffled and stored.
        """
        with self._database.transaction(writing=False) as connection:
            clock = _read_clock(connection)
            row = _read_row(connection, table_name)
        if row is None or row.floor_shoe.undealt.decks != rules.decks:
            return None
        floor_shoe = row.floor_shoe
        if clock >= floor_shoe.ends_at:
            floor_shoe = later_shoe(floor_shoe, rules, shuffler, clock)
            with self._database.transaction() as connection:
                _write_row(connection, table_name, _FloorRow(floor_shoe))
        return floor_shoe.at(clock)


# The functions below work within their caller's transaction.


def leave_shoe(connection: sqlite3.Connection, table_name: str, rules: Rules) -> None:
    """Let the shoe in play go on without the person, in place of any other at the table of this name."""
    shoe_id, rules_id, clock = connection.execute("SELECT shoe, rules, clock FROM game").fetchone()
    shoe = played_shoes.load_shoe(connection, shoe_id)
    if shoe.finished:
        # Its history is complete. The table goes on to the shoe whose fingerprint the person has seen.
        next_shoe = played_shoes.load_next_shoe(connection, rules)
        row = _FloorRow(left_shoe(next_shoe or shoe, clock))
    else:
        row = _FloorRow(left_shoe(shoe, clock), shoe_id, rules_id)
    _write_row(connection, table_name, row)


def join_shoe(connection: sqlite3.Connection, table_name: str, rules_id: int) -> int:
    """Take a table's shoe off the floor, put its hands so far in the history, and return its id there."""
    row = _read_row(connection, table_name)
    assert row is not None
    shoe_id = row.shoe_id or played_shoes.add_shoe(connection, row.floor_shoe.undealt)
    _add_missed_hands(connection, shoe_id, row.floor_shoe.at(_read_clock(connection)), rules_id)
    remove_shoe(connection, table_name)
    return shoe_id


def advance_clock(connection: sqlite3.Connection, hands: int) -> None:
    """Have every table deal this many hands. If a shoe that the person left ends, complete its history."""
    connection.execute("UPDATE game SET clock = clock + ?", (hands,))
    clock = _read_clock(connection)
    ended_tables = connection.execute(
        "SELECT table_name FROM floor WHERE shoe IS NOT NULL AND ends_at <= ?", (clock,)
    ).fetchall()
    for (table_name,) in ended_tables:
        row = _read_row(connection, table_name)
        if row and row.shoe_id and row.rules_id:
            _add_missed_hands(connection, row.shoe_id, row.floor_shoe.at(clock), row.rules_id)
        connection.execute("UPDATE floor SET shoe = NULL, rules = NULL WHERE table_name = ?", (table_name,))


def remove_shoe(connection: sqlite3.Connection, table_name: str) -> None:
    """End a table's shoe, if it has one on the floor. Any hands that are in the history stay there."""
    connection.execute("DELETE FROM floor WHERE table_name = ?", (table_name,))


def rename_table(connection: sqlite3.Connection, old_name: str, new_name: str) -> None:
    """Keep a table's shoe under its new name."""
    connection.execute(
        "UPDATE OR REPLACE floor SET table_name = ? WHERE table_name = ?", (new_name, old_name)
    )


def _add_missed_hands(
    connection: sqlite3.Connection, shoe_id: int, in_progress: ShoeInProgress, rules_id: int
) -> None:
    """Store those of a shoe's hands that are not in the history yet. Nobody bet on them."""
    stored_count = played_shoes.count_hands(connection, shoe_id)
    for number, result in enumerate(in_progress.results[stored_count:], start=stored_count + 1):
        played_shoes.add_hand(connection, shoe_id, number, result, rules_id)
    played_shoes.save_position(connection, shoe_id, in_progress.shoe)
    played_shoes.update_results(connection, shoe_id)


def _read_clock(connection: sqlite3.Connection) -> int:
    (clock,) = connection.execute("SELECT clock FROM game").fetchone()
    return int(clock)


def _read_row(connection: sqlite3.Connection, table_name: str) -> _FloorRow | None:
    """Return None if the table has no shoe, or a damaged one. No money depends on a shoe of the floor."""
    row = connection.execute(
        """SELECT cards, cut_card, one_more_hand, arranged, salt, began_at, ends_at, shoe, rules
        FROM floor WHERE table_name = ?""",
        (table_name,),
    ).fetchone()
    if row is None:
        return None
    cards, cut_card, one_more_hand, arranged, salt, began_at, ends_at, shoe_id, rules_id = row
    try:
        shoe = Shoe(
            stored_cards(cards),
            cut_card,
            position=0,
            arranged=bool(arranged),
            one_more_hand=bool(one_more_hand),
            salt=salt,
        ).undealt()
        floor_shoe = left_shoe(shoe, began_at)
        if Counter(shoe.cards) != Counter(DECK * shoe.decks) or floor_shoe.ends_at != ends_at:
            raise ValueError("its cards are impossible")
    except MALFORMED as error:
        logging.getLogger(__name__).warning("The shoe at %r is damaged: %s", table_name, error)
        return None
    return _FloorRow(floor_shoe, shoe_id, rules_id)


def _write_row(connection: sqlite3.Connection, table_name: str, row: _FloorRow) -> None:
    shoe = row.floor_shoe.undealt
    connection.execute(
        "INSERT OR REPLACE INTO floor VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            table_name,
            format_cards(shoe.cards),
            shoe.cut_card,
            shoe.one_more_hand,
            shoe.arranged,
            shoe.salt,
            row.floor_shoe.began_at,
            row.floor_shoe.ends_at,
            row.shoe_id,
            row.rules_id,
        ),
    )
