"""Opening the saved game, bringing its format up to date, and writing to it durably."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups, schema
from baccarat_gui.storage.errors import Damaged, StorageError, TooNew, explained

# A larger file would slow the start; it is checked when it is backed up instead.
_CHECKED_AT_START_BYTES = 8_000_000


class Database:
    """One connection, for one thread."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        with explained(path):
            uri = path.as_uri() + ("?mode=ro" if read_only else "")
            self.connection = sqlite3.connect(uri, uri=True, isolation_level=None)
            try:
                self.connection.execute("PRAGMA foreign_keys = ON")
                self.connection.execute("PRAGMA synchronous = FULL")
            except sqlite3.DatabaseError:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()

    @property
    def version(self) -> int:
        return int(self.rows("PRAGMA user_version")[0][0])

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self._watched():
            return self.connection.execute(sql, values).fetchall()

    def stream(self, sql: str, values: Sequence[object] = ()) -> Iterator[Any]:
        with self._watched():
            yield from self.connection.execute(sql, values)

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[sqlite3.Connection]:
        with self._watched():
            self.connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield self.connection
                self.connection.execute("COMMIT")
            finally:
                self.connection.rollback()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except Damaged:
            with suppress(OSError):
                backups.suspect_marker(self.path).touch()
            raise


def _refuse_by_header(path: Path) -> None:
    """Look before SQLite does, because merely opening a file can write to it."""
    with path.open("rb") as file:
        header = file.read(100)
    if not header and not backups.list_backups(path):
        return
    if len(header) < 100 or not header.startswith(b"SQLite format 3\0"):
        raise Damaged(path)
    if int.from_bytes(header[60:64], "big") > len(schema.MIGRATIONS):
        raise TooNew(path)


def open_to_read(path: Path) -> Database:
    with explained(path):
        _refuse_by_header(path)
    database = Database(path, read_only=True)
    try:
        if database.version > len(schema.MIGRATIONS):
            raise TooNew(path)
    except StorageError:
        database.close()
        raise
    return database


def open_to_play(path: Path) -> Database:
    """The caller holds the folder's lock."""
    with explained(path):
        if not path.exists() and backups.list_backups(path):
            raise Damaged(path)
        if path.exists():
            # Read-only at first: closing a writer would fold the log into a file that we may refuse.
            with open_to_read(path) as reader:
                _check(reader)
        backups.drop_unfinished_backups(path)
    database = Database(path)
    try:
        database.rows("PRAGMA journal_mode = WAL")
        _migrate(database)
    except StorageError:
        database.close()
        raise
    return database


def _check(reader: Database) -> None:
    path = reader.path
    is_ours = reader.rows("PRAGMA application_id")[0][0] == schema.APPLICATION_ID
    if not is_ours and (reader.version or reader.rows("SELECT 1 FROM sqlite_master")):
        raise Damaged(path)
    suspect = backups.suspect_marker(path)
    if path.stat().st_size <= _CHECKED_AT_START_BYTES or suspect.exists():
        backups.check_whole(reader.connection, path)
        suspect.unlink(missing_ok=True)


def _migrate(database: Database) -> None:
    version, latest = database.version, len(schema.MIGRATIONS)
    if version == latest:
        return
    if version:
        backups.make_backup(database.path, "before-upgrade")
    try:
        with database.transaction() as connection:
            for migration in schema.MIGRATIONS[version:]:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {latest}")
    except StorageError as error:
        if not version:
            raise
        raise StorageError(tr("The saved game was left as it was. {reason}", reason=error)) from error
    # So that an older release finds the new version in the header.
    database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
