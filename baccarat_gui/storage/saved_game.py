"""The real table's ledger: one transaction for each thing that happens."""

import logging
import sqlite3
import time
from collections.abc import Mapping, Sequence

from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.money import DOLLARS
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.computer_players import Company
from baccarat_gui.game.ledger import Position
from baccarat_gui.game.remembering import remembering_last
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat
from baccarat_gui.storage.codec import RESULT_COLUMNS, RESULT_PLACES, result_to_row, rules_to_json
from baccarat_gui.storage.computer_players import save_company, save_company_round
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import MALFORMED, Damaged, StorageError
from baccarat_gui.storage.loading import load_position

_as_json = remembering_last(rules_to_json)
_CURRENT_SHOE = "(SELECT shoe FROM game)"
_LAST_SHOWN_ROUND = "coalesce((SELECT unshown_round - 1 FROM game), (SELECT max(id) FROM rounds), 0)"
# The listing of a shoe must not give away a round that is still face down.
_LIST_SHOWN_RESULTS = f"""
    UPDATE shoes SET results = (
        SELECT coalesce(group_concat(winner, ''), '')
        FROM (SELECT winner FROM rounds WHERE shoe = shoes.id ORDER BY hand))
    WHERE id = {_CURRENT_SHOE}"""


class SavedGame:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin(self, rules: Rules, shoe: Shoe, name: str, bankroll: int, company: Company) -> None:
        with self._database.transaction() as db:
            db.execute(
                "INSERT INTO game VALUES (1, ?, ?, NULL)", (rules_id(db, rules), _add_shoe(db, shoe, 1))
            )
            _add_seat(db, name, 0, bankroll)
            save_company(self._database, company)

    def save_rounds(self, rounds: Sequence[Round], *, shown: bool) -> None:
        with self._database.transaction() as db:
            note_shown(db)
            for played in rounds:
                round_id = _add_round(db, played)
            if rounds[-1].company:
                save_company_round(self._database, round_id, rounds[-1].company)
            shoe = rounds[-1].after.shoe
            assert shoe is not None
            db.execute(
                f"UPDATE shoes SET position = ?, finished = ? WHERE id = {_CURRENT_SHOE}",
                (shoe.position, shoe.finished),
            )
            db.execute("UPDATE game SET unshown_round = ?", (round_id,))
            if shown:
                note_shown(db)

    def mark_shown(self) -> None:
        try:
            with self._database.transaction() as db:
                note_shown(db)
        except StorageError as error:
            # The round is safe already. At worst it is shown once more at the next start.
            logging.getLogger(__name__).warning("%s", error)

    def save_table(self, rules: Rules, new_shoe: Shoe | None) -> None:
        with self._database.transaction() as db:
            if db.execute(
                "UPDATE game SET rules = :id WHERE rules != :id", {"id": rules_id(db, rules)}
            ).rowcount:
                db.execute(f"UPDATE seats SET settled_to = {_LAST_SHOWN_ROUND}")
            if new_shoe is not None:
                note_shown(db)
                (number,) = db.execute(f"SELECT number FROM shoes WHERE id = {_CURRENT_SHOE}").fetchone()
                db.execute("UPDATE game SET shoe = ?", (_add_shoe(db, new_shoe, number + 1),))

    def add_seat(self, name: str, colour: int, bankroll: int) -> int:
        with self._database.transaction() as db:
            return _add_seat(db, name, colour, bankroll)

    def save_seats(self, seats: Sequence[Seat]) -> None:
        with self._database.transaction() as db:
            db.executemany(
                "UPDATE seats SET name = ?, colour = ?, sitting_out = ? WHERE id = ?",
                [(seat.name, seat.colour, seat.sitting_out, seat.id) for seat in seats],
            )

    def remove_seat(self, seat: int) -> None:
        with self._database.transaction() as db:
            note_shown(db)
            db.execute("UPDATE seats SET has_left = 1 WHERE id = ?", (seat,))

    def add_cash(self, seat: int, payments: Mapping[str, int]) -> None:
        with self._database.transaction() as db:
            note_shown(db)
            (currency,) = db.execute(
                "SELECT currency FROM game JOIN rules ON rules.id = game.rules"
            ).fetchone()
            db.execute(f"UPDATE seats SET settled_to = {_LAST_SHOWN_ROUND} WHERE id = ?", (seat,))
            for kind, cents in payments.items():
                _add_cash(db, seat, kind, cents, currency)

    def save_company(self, company: Company) -> None:
        with self._database.transaction() as db:
            note_shown(db)
            save_company(self._database, company)

    def load(self) -> Position | None:
        """The stored position, checked whole, or None if no game has begun."""
        with self._database.transaction(writing=False):
            try:
                return load_position(self._database)
            except MALFORMED as error:
                raise Damaged(self._database.path) from error
            except sqlite3.OperationalError as error:
                # A missing table or text that is not UTF-8, as opposed to a failing disk.
                if getattr(error, "sqlite_errorcode", None) in (None, sqlite3.SQLITE_ERROR):
                    raise Damaged(self._database.path) from error
                raise


def note_shown(db: sqlite3.Connection) -> None:
    if db.execute("UPDATE game SET unshown_round = NULL WHERE unshown_round IS NOT NULL").rowcount:
        db.execute(_LIST_SHOWN_RESULTS)


def rules_id(db: sqlite3.Connection, rules: Rules) -> int:
    text = _as_json(rules)
    db.execute("INSERT OR IGNORE INTO rules (json, currency) VALUES (?, ?)", (text, rules.currency))
    return int(db.execute("SELECT id FROM rules WHERE json = ?", (text,)).fetchone()[0])


def _add_shoe(db: sqlite3.Connection, shoe: Shoe, number: int) -> int | None:
    return db.execute(
        """INSERT INTO shoes (kind, started_at, number, cards, cut_card, position, finished, arranged)
        VALUES ('played', ?, ?, ?, ?, ?, 0, ?)""",
        (int(time.time()), number, format_cards(shoe.cards), shoe.cut_card, shoe.position, shoe.arranged),
    ).lastrowid


def _add_round(db: sqlite3.Connection, played: Round) -> int:
    hand, rules = played.after.hands_dealt, rules_id(db, played.rules)
    round_id = db.execute(
        f"""INSERT INTO rounds (shoe, hand, played_at, rules, {RESULT_COLUMNS})
        VALUES ({_CURRENT_SHOE}, ?, ?, ?, {RESULT_PLACES})""",
        (hand, int(time.time()), rules, *result_to_row(played.result)),
    ).lastrowid
    assert round_id is not None
    db.executemany(
        "INSERT INTO wagers VALUES (?, ?, ?, ?, ?)",
        [(round_id, wager.seat, wager.bet, wager.stake, wager.net) for wager in played.wagers],
    )
    for seat in played.seats:
        _credit(db, seat, played.net(seat), played.rules.currency)
    return round_id


def _add_seat(db: sqlite3.Connection, name: str, colour: int, bankroll: int) -> int:
    seat = db.execute("INSERT INTO seats (name, colour, balance) VALUES (?, ?, 0)", (name, colour)).lastrowid
    assert seat is not None
    _add_cash(db, seat, "buy-in", bankroll, DOLLARS)
    return seat


def _add_cash(db: sqlite3.Connection, seat: int, kind: str, cents: int, currency: str) -> None:
    db.execute(
        """INSERT INTO cash (seat, kind, cents, after_round, paid_at, currency)
        VALUES (?, ?, ?, (SELECT coalesce(max(id), 0) FROM rounds), ?, ?)""",
        (seat, kind, cents, int(time.time()), currency),
    )
    _credit(db, seat, cents, currency)


def _credit(db: sqlite3.Connection, seat: int, cents: int, currency: str) -> None:
    if currency == DOLLARS:
        db.execute("UPDATE seats SET balance = balance + ? WHERE id = ?", (cents, seat))
    else:
        db.execute("INSERT OR IGNORE INTO other_balances VALUES (?, ?, 0)", (seat, currency))
        db.execute(
            "UPDATE other_balances SET cents = cents + ? WHERE seat = ? AND currency = ?",
            (cents, seat, currency),
        )
