"""The real table's ledger, which stores each thing that happens in one transaction.

A hand is stored before its cards are shown. Until they have been, `game.unshown_round` holds its id.
"""

import logging
import sqlite3
import time
from collections.abc import Mapping, Sequence

from baccarat_gui.core.money import DOLLARS
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.computer_players import ComputerPlayers
from baccarat_gui.game.floor import ShoeInProgress
from baccarat_gui.game.ledger import GamePosition
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage import floor, played_shoes
from baccarat_gui.storage.codec import rules_from_json
from baccarat_gui.storage.computer_players import save_computer_players, save_computer_round
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import MALFORMED, DamagedGame, StorageError
from baccarat_gui.storage.loading import load_position
from baccarat_gui.storage.played_shoes import find_or_add_rules
from baccarat_gui.storage.tables import OwnTables

_LAST_SHOWN_ROUND = "coalesce((SELECT unshown_round - 1 FROM game), (SELECT max(id) FROM rounds), 0)"


class SavedGame:
    """The `Ledger` that writes to the saved game. All amounts are in cents.

    Each method stores all of its change, or none of it.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tables = OwnTables(database)

    def begin(
        self, rules: Rules, shoe: Shoe, name: str, bankroll: int, computer_players: ComputerPlayers
    ) -> None:
        """Store a new game: its table, its first shoe, its first player and its computer players."""
        with self._database.transaction() as connection:
            rules_id = find_or_add_rules(connection, rules)
            shoe_id = played_shoes.add_shoe(connection, shoe)
            connection.execute("INSERT INTO game (id, rules, shoe) VALUES (1, ?, ?)", (rules_id, shoe_id))
            _add_seat(connection, name, colour=0, bankroll=bankroll)
            save_computer_players(self._database, computer_players)

    def save_rounds(self, rounds: Sequence[Round], next_shoe: Shoe | None, *, shown: bool) -> None:
        """Store one or more hands with their bets. Unless `shown`, the last hand is still face down."""
        last_round = rounds[-1]
        shoe = last_round.source_after.shoe
        assert shoe is not None
        with self._database.transaction() as connection:
            mark_last_round_shown(connection)
            # The floor goes first, because it can add hands, and a face-down hand must be the latest.
            floor.advance_clock(connection, hands=len(rounds))
            shoe_id = _id_of_shoe_in_play(connection)
            round_ids = [_add_round(connection, shoe_id, played) for played in rounds]
            if last_round.computer_round:
                save_computer_round(self._database, round_ids[-1], last_round.computer_round)
            played_shoes.save_position(connection, shoe_id, shoe)
            if next_shoe is not None:
                played_shoes.save_next_shoe(connection, next_shoe)
            connection.execute("UPDATE game SET unshown_round = ?", (round_ids[-1],))
            if shown:
                mark_last_round_shown(connection)

    def mark_shown(self) -> None:
        """Record that the last hand has been shown. A failure is only logged."""
        try:
            with self._database.transaction() as connection:
                mark_last_round_shown(connection)
        except StorageError as error:
            # The hand is safe already. At worst it is shown once more at the next start.
            logging.getLogger(__name__).warning("%s", error)

    def save_table(self, rules: Rules, new_shoe: Shoe | None) -> None:
        """Store the table's rules, and a new shoe if one is given."""
        with self._database.transaction() as connection:
            _set_rules(connection, find_or_add_rules(connection, rules))
            if new_shoe is not None:
                mark_last_round_shown(connection)
                _set_shoe(connection, played_shoes.add_shoe(connection, new_shoe))

    def shoe_at_table(self, rules: Rules, shuffler: Shuffler) -> ShoeInProgress | None:
        """Return the shoe that another table is dealing, or None if that table has none yet."""
        return floor.Floor(self._database).shoe_at(self._tables.listed_name(rules), rules, shuffler)

    def move_to_table(self, rules: Rules, new_shoe: Shoe | None) -> None:
        """Store a move to another table. Without a new shoe, it joins the one from `shoe_at_table`."""
        with self._database.transaction() as connection:
            mark_last_round_shown(connection)
            table_name = self._tables.listed_name(rules)
            rules_id = find_or_add_rules(connection, rules)
            if new_shoe is None:
                shoe_id = floor.join_shoe(connection, table_name, rules_id)
            else:
                floor.remove_shoe(connection, table_name)
                shoe_id = played_shoes.add_shoe(connection, new_shoe)
            left_rules = self._rules_in_play()
            floor.leave_shoe(connection, self._tables.listed_name(left_rules), left_rules)
            _set_rules(connection, rules_id)
            _set_shoe(connection, shoe_id)

    def _rules_in_play(self) -> Rules:
        text = self._database.value("SELECT json FROM game JOIN rules ON rules.id = game.rules")
        return rules_from_json(text)

    def add_seat(self, name: str, colour: int, bankroll: int) -> int:
        """Store a new player with a bankroll in dollars, and return the player's id."""
        with self._database.transaction() as connection:
            return _add_seat(connection, name, colour, bankroll)

    def save_seats(self, seats: Sequence[Seat]) -> None:
        """Store the players' names, colours and portraits, and who is sitting out, but not their money."""
        with self._database.transaction() as connection:
            connection.executemany(
                "UPDATE seats SET name = ?, colour = ?, portrait = ?, sitting_out = ? WHERE id = ?",
                [(seat.name, seat.colour, seat.portrait, seat.sitting_out, seat.id) for seat in seats],
            )

    def remove_seat(self, seat: int) -> None:
        """Record that a player has left. The player's history stays."""
        with self._database.transaction() as connection:
            mark_last_round_shown(connection)
            connection.execute("UPDATE seats SET has_left = 1 WHERE id = ?", (seat,))

    def add_cash(self, seat: int, payments: Mapping[str, int]) -> None:
        """Store money from outside the game, in the table's currency, and collect any commission owed.

        `payments` gives the amount of each kind of payment, such as "rebuy".
        """
        with self._database.transaction() as connection:
            mark_last_round_shown(connection)
            currency = self._database.value("SELECT currency FROM game JOIN rules ON rules.id = game.rules")
            connection.execute(f"UPDATE seats SET settled_to = {_LAST_SHOWN_ROUND} WHERE id = ?", (seat,))
            for kind, cents in payments.items():
                _add_cash(connection, seat, kind, cents, currency)

    def save_computer_players(self, computer_players: ComputerPlayers) -> None:
        """Store a change to the computer players that was made between hands."""
        with self._database.transaction() as connection:
            mark_last_round_shown(connection)
            save_computer_players(self._database, computer_players)

    def load(self) -> GamePosition | None:
        """Return the stored position, or None in a new game. Raise `DamagedGame` if it is impossible."""
        with self._database.transaction(writing=False):
            try:
                return load_position(self._database)
            except MALFORMED as error:
                raise DamagedGame(self._database.path) from error
            except sqlite3.OperationalError as error:
                # These codes mean a missing table or text that is not UTF-8, as opposed to a failing disk.
                if getattr(error, "sqlite_errorcode", None) in (None, sqlite3.SQLITE_ERROR):
                    raise DamagedGame(self._database.path) from error
                raise


def mark_last_round_shown(connection: sqlite3.Connection) -> None:
    """Record that no hand is face down, as part of the caller's transaction.

    Only then does the hand join its shoe's list of results, which must not give it away.
    """
    update = connection.execute("UPDATE game SET unshown_round = NULL WHERE unshown_round IS NOT NULL")
    if update.rowcount:
        played_shoes.update_results(connection, _id_of_shoe_in_play(connection))


def _id_of_shoe_in_play(connection: sqlite3.Connection) -> int:
    (shoe_id,) = connection.execute("SELECT shoe FROM game").fetchone()
    return int(shoe_id)


def _set_rules(connection: sqlite3.Connection, rules_id: int) -> None:
    """Make these the rules in play. A change of rules collects the commission that anybody owes."""
    update = connection.execute("UPDATE game SET rules = :id WHERE rules != :id", {"id": rules_id})
    if update.rowcount:
        connection.execute(f"UPDATE seats SET settled_to = {_LAST_SHOWN_ROUND}")


def _set_shoe(connection: sqlite3.Connection, shoe_id: int) -> None:
    """Make this the shoe in play, and give it the number after that of the shoe that it replaces."""
    (last_number,) = connection.execute("SELECT number FROM game JOIN shoes ON shoes.id = shoe").fetchone()
    connection.execute("UPDATE shoes SET number = ? WHERE id = ?", (last_number + 1, shoe_id))
    connection.execute("UPDATE game SET shoe = ?", (shoe_id,))


def _add_round(connection: sqlite3.Connection, shoe_id: int, played: Round) -> int:
    """Store a hand and its bets, settle the balances, and return the hand's id."""
    rules_id = find_or_add_rules(connection, played.rules)
    number = played.source_after.hands_dealt
    round_id = played_shoes.add_hand(connection, shoe_id, number, played.result, rules_id)
    connection.executemany(
        "INSERT INTO wagers VALUES (?, ?, ?, ?, ?)",
        [(round_id, wager.seat, wager.bet, wager.stake, wager.net) for wager in played.wagers],
    )
    for seat in played.bettors:
        _add_to_balance(connection, seat, played.net(seat), played.rules.currency)
    return round_id


def _add_seat(connection: sqlite3.Connection, name: str, colour: int, bankroll: int) -> int:
    seat = connection.execute("INSERT INTO seats (name, colour) VALUES (?, ?)", (name, colour)).lastrowid
    assert seat is not None
    _add_cash(connection, seat, "buy-in", bankroll, DOLLARS)
    return seat


def _add_cash(connection: sqlite3.Connection, seat: int, kind: str, cents: int, currency: str) -> None:
    connection.execute(
        """INSERT INTO cash (seat, kind, cents, after_round, paid_at, currency)
        VALUES (?, ?, ?, (SELECT coalesce(max(id), 0) FROM rounds), ?, ?)""",
        (seat, kind, cents, int(time.time()), currency),
    )
    _add_to_balance(connection, seat, cents, currency)


def _add_to_balance(connection: sqlite3.Connection, seat: int, cents: int, currency: str) -> None:
    """`cents` is negative for a loss."""
    update = connection.execute(
        "UPDATE balances SET cents = cents + ? WHERE seat = ? AND currency = ?", (cents, seat, currency)
    )
    if not update.rowcount:
        connection.execute("INSERT INTO balances VALUES (?, ?, ?)", (seat, currency, cents))
