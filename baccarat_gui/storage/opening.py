"""Opening the saved game: refusing what is damaged or too new, and bringing its format up to date."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups, high_water, schema
from baccarat_gui.storage.codec import is_from_a_newer_release
from baccarat_gui.storage.connections import CREATE, READ, SQLITE_SIGNATURE, UNCHANGING
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import (
    MALFORMED,
    DamagedGame,
    GameTooNew,
    RolledBackGame,
    StorageError,
    as_storage_errors,
)

# Checking a larger file would slow the start. It is checked when it is backed up instead.
CHECKED_AT_START_BYTES = 8_000_000

_HEADER_BYTES = 100
_VERSION_IN_HEADER = slice(60, 64)
_TABLES_OF_EVERY_FORMAT = {"rules", "documents", "sqlite_sequence"}


def open_to_play(path: Path) -> Database:
    """Open the saved game for writing, after checking it, and migrate it if it is of an older format.

    A missing file is created. The caller must hold the folder's lock.
    """
    with as_storage_errors(path):
        if path.exists():
            backups.set_aside_foreign_log(path)
            # The checks only read, because closing a writer would fold the log into a file that they refuse.
            with _open_to_read(path) as reader:
                _refuse_unless_fit_to_play(reader)
        elif backups.list_backups(path):
            raise DamagedGame(path)
        backups.suspect_marker(path).unlink(missing_ok=True)
        backups.drop_unfinished_backups(path)
    database = Database(path, CREATE)
    try:
        database.watch_files()
        _migrate_file(database)
    except StorageError:
        database.close()
        raise
    return database


def open_in_todays_format(path: Path) -> Database:
    """Open a saved game or a backup for reading, even while it is being played.

    The file is never changed. If it is of an older format, a copy of it is migrated and read instead.
    """
    database = _open_to_read(path)
    try:
        version = database.version
        if version > 0:
            _refuse_newer_rules(database)
        if 0 < version < schema.latest_version():
            _switch_to_migrated_copy(database)
    except StorageError:
        database.close()
        raise
    return database


def _open_to_read(path: Path) -> Database:
    """Open a file in whatever format it has. This works beside a running game, and in a read-only folder."""
    with as_storage_errors(path, reading=True):
        _refuse_by_header(path)
        # A reader makes the log if there is none. Where it cannot, the file is whole and nobody is playing.
        cannot_change = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    database = Database(path, UNCHANGING if cannot_change else READ)
    try:
        if database.version > schema.latest_version():
            raise GameTooNew(path)
    except StorageError:
        database.close()
        raise
    return database


def _refuse_by_header(path: Path) -> None:
    """Check the start of the file before SQLite sees it, because merely opening a file can write to it."""
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    is_new_game = not header and not backups.list_backups(path)
    if is_new_game:
        return
    if len(header) < _HEADER_BYTES or not header.startswith(SQLITE_SIGNATURE):
        raise DamagedGame(path)
    if int.from_bytes(header[_VERSION_IN_HEADER], "big") > schema.latest_version():
        raise GameTooNew(path)


def _refuse_unless_fit_to_play(reader: Database) -> None:
    """Raise `DamagedGame`, `GameTooNew` or `RolledBackGame` unless the file is a good saved game or empty."""
    path = reader.path
    is_saved_game = reader.value("PRAGMA application_id") == schema.APPLICATION_ID
    tables = {name for (name,) in reader.rows("SELECT name FROM sqlite_master")}
    if is_saved_game and not tables >= _TABLES_OF_EVERY_FORMAT:
        raise DamagedGame(path)
    if not is_saved_game and (reader.version or tables):
        raise DamagedGame(path)
    if path.stat().st_size <= CHECKED_AT_START_BYTES or backups.suspect_marker(path).exists():
        backups.check_whole(reader.connection, path)
    if is_saved_game:
        _refuse_newer_rules(reader)
    progress = high_water.progress_of(reader.connection)
    if progress < _furthest_progress(path):
        raise RolledBackGame(path, progress)


def _refuse_newer_rules(reader: Database) -> None:
    stored_rules = reader.rows(
        """SELECT CAST(json AS BLOB) FROM rules
        UNION SELECT CAST(json AS BLOB) FROM documents WHERE kind = 'table'"""
    )
    if any(is_from_a_newer_release(text) for (text,) in stored_rules):
        raise GameTooNew(reader.path)


def _furthest_progress(path: Path) -> int:
    """Return how far the game is known to have come: by its mark, or else by its newest readable backup."""
    mark = high_water.read_mark(path)
    if mark is not None:
        return mark
    for backup in backups.list_backups(path):
        with suppress(StorageError):
            return backups.backup_progress(backup)
    return 0


def _switch_to_migrated_copy(database: Database) -> None:
    """Make `database` read a migrated copy of its file. The copy is in memory, in case the disk is full."""
    with as_storage_errors(database.path, reading=True), closing(database.connection) as original:
        database.connection = sqlite3.connect(":memory:", isolation_level=None)
        original.backup(database.connection)
        database.connection.execute("PRAGMA foreign_keys = OFF")
        _run_migrations(database)


def _migrate_file(database: Database) -> None:
    """Back up an older file, and then migrate it in one transaction. An empty file gets its tables."""
    if database.version == schema.latest_version():
        return
    is_new_game = database.version == 0
    if not is_new_game:
        backups.make_backup(database.path, "before-upgrade")
    # SQLite ignores this setting inside a transaction. After a failure the connection is closed.
    database.rows("PRAGMA foreign_keys = OFF")
    try:
        with database.transaction():
            _run_migrations(database)
    except StorageError as error:
        if is_new_game or isinstance(error, DamagedGame):
            raise
        raise StorageError(
            tr(
                "The saved game could not be updated for this version, so it was left as it was. {reason}",
                reason=error,
            )
        ) from error
    database.rows("PRAGMA foreign_keys = ON")
    # This puts the new version in the file's header, where an older release looks for it.
    database.rows("PRAGMA wal_checkpoint(TRUNCATE)")


def _run_migrations(database: Database) -> None:
    """Run every migration that the database has not had.

    Foreign keys must be off. Otherwise, rebuilding a table would delete the rows that refer to it.
    """
    connection = database.connection
    try:
        for migration in schema.MIGRATIONS[database.version :]:
            for step in migration:
                if isinstance(step, str):
                    connection.execute(step)
                else:
                    step(connection)
    except MALFORMED as error:
        raise DamagedGame(database.path) from error
    connection.execute(f"PRAGMA user_version = {schema.latest_version()}")
