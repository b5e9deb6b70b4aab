"""Opening the saved game: refusing what is damaged or too new, and bringing its format up to date."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups, high_water, schema
from baccarat_gui.storage.codec import is_from_a_newer_release
from baccarat_gui.storage.connections import CREATE, READ, UNCHANGING
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import (
    MALFORMED,
    Damaged,
    RolledBack,
    StorageError,
    TooNew,
    as_storage_errors,
)

# A larger file would slow the start; it is checked when it is backed up instead.
CHECKED_AT_START_BYTES = 8_000_000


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
    """Works beside a running game, and in a read-only folder."""
    with as_storage_errors(path, reading=True):
        _refuse_by_header(path)
        # A reader makes the log if there is none. Where it cannot, the file is whole and nobody is playing.
        sealed = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    database = Database(path, UNCHANGING if sealed else READ)
    try:
        if database.version > len(schema.MIGRATIONS):
            raise TooNew(path)
    except StorageError:
        database.close()
        raise
    return database


def open_in_todays_format(path: Path) -> Database:
    """To read. An older file is left as it is, and a passing copy of it is brought up to date."""
    database = open_to_read(path)
    try:
        if version := database.version:
            _refuse_newer_rules(database)
        if 0 < version < len(schema.MIGRATIONS):
            with as_storage_errors(path, reading=True), closing(database.connection) as original:
                database.connection = sqlite3.connect("", isolation_level=None)
                original.backup(database.connection)
                _upgrade(database.connection, version, path)
    except StorageError:
        database.close()
        raise
    return database


def open_to_play(path: Path) -> Database:
    """The caller holds the folder's lock."""
    with as_storage_errors(path):
        if not path.exists() and backups.list_backups(path):
            raise Damaged(path)
        if path.exists():
            backups.set_aside_foreign_log(path)
            # Read-only at first: closing a writer would fold the log into a file that we may refuse.
            with open_to_read(path) as reader:
                _check(reader)
        backups.suspect_marker(path).unlink(missing_ok=True)
        backups.drop_unfinished_backups(path)
    database = Database(path, CREATE)
    try:
        database.watch_files()
        _migrate(database)
    except StorageError:
        database.close()
        raise
    return database


def _check(reader: Database) -> None:
    path = reader.path
    is_ours = reader.rows("PRAGMA application_id")[0][0] == schema.APPLICATION_ID
    tables = {name for (name,) in reader.rows("SELECT name FROM sqlite_master")}
    if not (
        tables >= {"rules", "documents", "sqlite_sequence"} if is_ours else not (reader.version or tables)
    ):
        raise Damaged(path)
    if path.stat().st_size <= CHECKED_AT_START_BYTES or backups.suspect_marker(path).exists():
        backups.check_whole(reader.connection, path)
    if is_ours:
        _refuse_newer_rules(reader)
    if (progress := high_water.progress_of(reader.connection)) < _furthest_progress(path):
        raise RolledBack(path, progress)


def _refuse_newer_rules(reader: Database) -> None:
    stored_rules = """SELECT CAST(json AS BLOB) FROM rules
        UNION SELECT CAST(json AS BLOB) FROM documents WHERE kind = 'table'"""
    if any(is_from_a_newer_release(text) for (text,) in reader.rows(stored_rules)):
        raise TooNew(reader.path)


def _furthest_progress(path: Path) -> int:
    if (noted := high_water.noted(path)) is not None:
        return noted
    for backup in backups.list_backups(path):
        with suppress(StorageError):
            return backups.backup_progress(backup)
    return 0


def _upgrade(connection: sqlite3.Connection, version: int, path: Path) -> None:
    try:
        for step in (step for migration in schema.MIGRATIONS[version:] for step in migration):
            step(connection) if callable(step) else connection.execute(step)
    except MALFORMED as error:
        raise Damaged(path) from error
    connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _migrate(database: Database) -> None:
    version, latest = database.version, len(schema.MIGRATIONS)
    if version == latest:
        return
    if version:
        backups.make_backup(database.path, "before-upgrade")
    try:
        with database.transaction() as connection:
            _upgrade(connection, version, database.path)
    except StorageError as error:
        if not version or isinstance(error, Damaged):
            raise
        raise StorageError(
            tr(
                "The saved game could not be updated for this version, so it was left as it was. {reason}",
                reason=error,
            )
        ) from error
    # So that an older release finds the new version in the header.
    database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
