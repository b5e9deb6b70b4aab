"""The real table's ledger, which stores each thing that happens in one transaction.

A hand is stored before its cards are shown. Until they have been, `game.unshown_round` holds its id.
"""

import logging
import sqlite3
import time
from collections.abc import Mapping, Sequence

from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.money import DOLLARS
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.computer_players import ComputerPlayers
from baccarat_gui.game.last_result_cache import cache_last_result
from baccarat_gui.game.ledger import GamePosition
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat
from baccarat_gui.storage.codec import RESULT_COLUMNS, RESULT_PLACEHOLDERS, result_to_row, rules_to_json
from baccarat_gui.storage.computer_players import save_computer_players, save_computer_round
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import MALFORMED, DamagedGame, StorageError
from baccarat_gui.storage.loading import load_position

_cached_rules_to_json = cache_last_result(rules_to_json)

_CURRENT_SHOE = "(SELECT shoe FROM game)"
_LAST_SHOWN_ROUND = "coalesce((SELECT unshown_round - 1 FROM game), (SELECT max(id) FROM rounds), 0)"
_UPDATE_RESULTS_OF_CURRENT_SHOE = f"""
    UPDATE shoes SET results = (
        SELECT coalesce(group_concat(winner, ''), '')
        FROM (SELECT winner FROM rounds WHERE shoe = shoes.id ORDER BY hand))
    WHERE id = {_CURRENT_SHOE}"""


class SavedGame:
    """The `Ledger` that writes to the saved game. All amounts are in cents.

    Each method stores all of its change, or none of it.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def begin(
        self, rules: Rules, shoe: Shoe, name: str, bankroll: int, computer_players: ComputerPlayers
    ) -> None:
        """Store a new game: its table, its first shoe, its first player and its computer players."""
        with self._database.transaction() as connection:
            rules_id = find_or_add_rules(connection, rules)
            shoe_id = _add_shoe(connection, shoe, number=1)
            connection.execute("INSERT INTO game VALUES (1, ?, ?, NULL)", (rules_id, shoe_id))
            _add_seat(connection, name, colour=0, bankroll=bankroll)
            save_computer_players(self._database, computer_players)

    def save_rounds(self, rounds: Sequence[Round], *, shown: bool) -> None:
        """Store one or more hands with their bets. Unless `shown`, the last hand is still face down."""
        last_round = rounds[-1]
        shoe = last_round.source_after.shoe
        assert shoe is not None
        with self._database.transaction() as connection:
            mark_last_round_shown(connection)
            round_ids = [_add_round(connection, played) for played in rounds]
            if last_round.computer_round:
                save_computer_round(self._database, round_ids[-1], last_round.computer_round)
            connection.execute(
                f"UPDATE shoes SET position = ?, finished = ? WHERE id = {_CURRENT_SHOE}",
                (shoe.position, shoe.finished),
            )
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
            rules_id = find_or_add_rules(connection, rules)
            update = connection.execute("UPDATE game SET rules = :id WHERE rules != :id", {"id": rules_id})
            if update.rowcount:
                # A change of rules collects the commission that anybody owes.
                connection.execute(f"UPDATE seats SET settled_to = {_LAST_SHOWN_ROUND}")
            if new_shoe is not None:
                mark_last_round_shown(connection)
                number = self._database.value(f"SELECT number FROM shoes WHERE id = {_CURRENT_SHOE}")
                shoe_id = _add_shoe(connection, new_shoe, number + 1)
                connection.execute("UPDATE game SET shoe = ?", (shoe_id,))

    def add_seat(self, name: str, colour: int, bankroll: int) -> int:
        """Store a new player with a bankroll in dollars, and return the player's id."""
        with self._database.transaction() as connection:
            return _add_seat(connection, name, colour, bankroll)

    def save_seats(self, seats: Sequence[Seat]) -> None:
        """Store the players' names and colours, and who is sitting out. Balances are not touched."""
        with self._database.transaction() as connection:
            connection.executemany(
                "UPDATE seats SET name = ?, colour = ?, sitting_out = ? WHERE id = ?",
                [(seat.name, seat.colour, seat.sitting_out, seat.id) for seat in seats],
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
        connection.execute(_UPDATE_RESULTS_OF_CURRENT_SHOE)


def find_or_add_rules(connection: sqlite3.Connection, rules: Rules) -> int:
    """Return the id of these rules, storing them first if they are new."""
    text = _cached_rules_to_json(rules)
    connection.execute("INSERT OR IGNORE INTO rules (json, currency) VALUES (?, ?)", (text, rules.currency))
    (rules_id,) = connection.execute("SELECT id FROM rules WHERE json = ?", (text,)).fetchone()
    return int(rules_id)


def _add_shoe(connection: sqlite3.Connection, shoe: Shoe, number: int) -> int | None:
    """Store a shoe that is about to be played, and return its id."""
    return connection.execute(
        """INSERT INTO shoes (kind, started_at, number, cards, cut_card, position, finished, arranged)
        VALUES ('played', ?, ?, ?, ?, ?, 0, ?)""",
        (int(time.time()), number, format_cards(shoe.cards), shoe.cut_card, shoe.position, shoe.arranged),
    ).lastrowid


def _add_round(connection: sqlite3.Connection, played: Round) -> int:
    """Store a hand and its bets, settle the balances, and return the hand's id."""
    rules_id = find_or_add_rules(connection, played.rules)
    round_id = connection.execute(
        f"""INSERT INTO rounds (shoe, hand, played_at, rules, {RESULT_COLUMNS})
        VALUES ({_CURRENT_SHOE}, ?, ?, ?, {RESULT_PLACEHOLDERS})""",
        (played.source_after.hands_dealt, int(time.time()), rules_id, *result_to_row(played.result)),
    ).lastrowid
    assert round_id is not None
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
