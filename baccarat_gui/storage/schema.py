"""The format of a saved game. Version n is what the first n migrations make of an empty file.

A released migration never changes: add another, and a saved game of the new version to the tests.
"""

import sqlite3
from collections.abc import Callable

from baccarat_gui.storage.migration_2 import give_rules_their_whole_bets

APPLICATION_ID = int.from_bytes(b"Bacc", "big")

Step = str | Callable[[sqlite3.Connection], None]

MIGRATIONS: list[tuple[Step, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        "CREATE TABLE rules (id INTEGER PRIMARY KEY, json TEXT NOT NULL UNIQUE)",
        """CREATE TABLE seats (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            colour INTEGER NOT NULL,
            balance INTEGER NOT NULL CHECK (balance >= 0),
            sitting_out INTEGER NOT NULL DEFAULT 0,
            has_left INTEGER NOT NULL DEFAULT 0)""",
        # Nothing uses `fingerprint` or its index. They stay, because dropping them would be a new format.
        """CREATE TABLE shoes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,  -- played, imported or scorecard
            title TEXT NOT NULL DEFAULT '',
            started_at INTEGER NOT NULL,
            results TEXT NOT NULL DEFAULT '',  -- B, P and T of the rounds shown, for listing
            fingerprint TEXT,  -- of the import that brought it
            number INTEGER,  -- this and the rest: played shoes only
            cards TEXT,
            cut_card INTEGER,
            position INTEGER,
            finished INTEGER,
            arranged INTEGER)""",
        "CREATE INDEX shoes_by_fingerprint ON shoes (fingerprint) WHERE fingerprint IS NOT NULL",
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            shoe INTEGER NOT NULL REFERENCES shoes ON DELETE CASCADE,
            hand INTEGER NOT NULL,
            played_at INTEGER NOT NULL,
            player TEXT NOT NULL,
            banker TEXT NOT NULL,
            winner TEXT NOT NULL,
            player_pair INTEGER,
            banker_pair INTEGER,
            rules INTEGER REFERENCES rules,
            UNIQUE (shoe, hand))""",
        """CREATE TABLE wagers (
            round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
            seat INTEGER NOT NULL REFERENCES seats,
            bet TEXT NOT NULL,
            stake INTEGER NOT NULL CHECK (stake > 0),
            net INTEGER NOT NULL,
            PRIMARY KEY (round, seat, bet)) WITHOUT ROWID""",
        "CREATE INDEX wagers_by_seat ON wagers (seat, round)",
        """CREATE TABLE cash (
            id INTEGER PRIMARY KEY,
            seat INTEGER NOT NULL REFERENCES seats,
            kind TEXT NOT NULL,  -- buy-in, rebuy or reset
            cents INTEGER NOT NULL,
            after_round INTEGER NOT NULL,
            paid_at INTEGER NOT NULL)""",
        """CREATE TABLE game (
            id INTEGER PRIMARY KEY CHECK (id = 1),
            rules INTEGER NOT NULL REFERENCES rules,
            shoe INTEGER NOT NULL REFERENCES shoes,
            unshown_round INTEGER)""",
        """CREATE TABLE documents (
            kind TEXT NOT NULL,  -- preference, table or system
            name TEXT NOT NULL,
            json TEXT NOT NULL,
            PRIMARY KEY (kind, name)) WITHOUT ROWID""",
        """CREATE TABLE answers (
            id INTEGER PRIMARY KEY,
            drill TEXT NOT NULL,
            topic TEXT NOT NULL,
            correct INTEGER NOT NULL,
            milliseconds INTEGER NOT NULL,
            answered_at INTEGER NOT NULL)""",
    ),
    (
        "ALTER TABLE rules ADD currency TEXT NOT NULL DEFAULT '$'",
        "ALTER TABLE cash ADD currency TEXT NOT NULL DEFAULT '$'",
        # The last round whose marked commission the seat has paid.
        "ALTER TABLE seats ADD settled_to INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE other_balances (  -- seats.balance is the one in dollars
            seat INTEGER NOT NULL REFERENCES seats,
            currency TEXT NOT NULL,
            cents INTEGER NOT NULL CHECK (cents >= 0),
            PRIMARY KEY (seat, currency)) WITHOUT ROWID""",
        """CREATE VIEW balances (seat, currency, cents) AS
            SELECT id, '$', balance FROM seats UNION ALL SELECT seat, currency, cents FROM other_balances""",
        give_rules_their_whole_bets,
    ),
    (
        # As a person noted them, for a round without cards.
        "ALTER TABLE rounds ADD player_total INTEGER",
        "ALTER TABLE rounds ADD banker_total INTEGER",
        "ALTER TABLE rounds ADD banker_cards INTEGER",
        """CREATE TABLE own_bets (  -- on a scorecard; they belong to no seat
            round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
            bet TEXT NOT NULL,
            stake INTEGER NOT NULL CHECK (stake > 0),
            net INTEGER NOT NULL,
            rules INTEGER NOT NULL REFERENCES rules,
            PRIMARY KEY (round, bet)) WITHOUT ROWID""",
        "CREATE INDEX shoes_by_date ON shoes (started_at)",
    ),
]
