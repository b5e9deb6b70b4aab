"""A connection to the saved game, with durable transactions and errors that a person can read."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from baccarat_gui.storage import backups, high_water
from baccarat_gui.storage.connections import CREATE, READ, UNCHANGING, WRITE, connect
from baccarat_gui.storage.errors import (
    DamagedGame,
    StorageError,
    UnreadableDocument,
    as_storage_errors,
    storage_error_for,
)


class _FileIdentity(NamedTuple):
    """What tells a file from another that has been put in its place."""

    device: int
    inode: int


def _identity_of(path: Path) -> _FileIdentity | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return _FileIdentity(status.st_dev, status.st_ino)


class Database:
    """One connection to a saved game, for use by one thread. SQLite's errors become `StorageError`s.

    SQLite first writes each change to a log beside the file (the write-ahead log, whose name ends in
    "-wal"). A checkpoint later moves the changes into the file itself.
    """

    def __init__(self, path: Path, mode: str = WRITE) -> None:
        self.path = path
        self.on_rescue: Callable[[], object] = lambda: None  # called when a deleted file has been restored
        self.on_unreadable: Callable[[UnreadableDocument], object] = lambda _: None
        self.last_written: dict[tuple[str, str], bytes] = {}  # each document's text, by kind and name
        self._is_read_only = mode in (READ, UNCHANGING)
        self._watched_files: list[_FileIdentity | None] | None = None
        with as_storage_errors(path, reading=self._is_read_only):
            self.connection = connect(path, mode)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()

    @property
    def version(self) -> int:
        """The version of the file's format. It is 0 for an empty file."""
        return int(self.value("PRAGMA user_version"))

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """Run a statement, and return all the rows that it gives."""
        with self._reporting_sqlite_errors():
            return self.connection.execute(sql, values).fetchall()

    def value(self, sql: str, values: Sequence[object] = ()) -> Any:
        """Run a query that gives exactly one value, and return that value."""
        first_row = self.rows(sql, values)[0]
        return first_row[0]

    def stream(self, sql: str, values: Sequence[object] = ()) -> Iterator[Any]:
        """Run a query, and yield its rows without holding them all in memory."""
        with self._reporting_sqlite_errors():
            # "yield from" would close the cursor of a stream that was given up, perhaps on another thread.
            for row in self.connection.execute(sql, values):  # noqa: UP028
                yield row

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[sqlite3.Connection]:
        """Store all of a block's changes, or none of them if it raises an error.

        Nothing is written to a file that is known to be damaged. With `writing=False`, the block only
        reads, and all its queries see the game as it stood at one moment.
        """
        if writing:
            if backups.suspect_marker(self.path).exists():
                raise DamagedGame(self.path)
            self.rescue_if_deleted()
        with self._reporting_sqlite_errors():
            self.connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield self.connection
                progress = high_water.progress_of(self.connection) if writing else None
                self.connection.execute("COMMIT")
            finally:
                self.connection.rollback()  # This does nothing after a commit.
        if progress is not None:
            high_water.write_mark(self.path, progress)

    def checkpoint(self) -> None:
        """Move the log's changes into the file. If that fails, the log still holds them all."""
        with suppress(StorageError):
            self.rows("PRAGMA wal_checkpoint(PASSIVE)")

    def watch_files(self) -> None:
        """Start the log, and remember it and the file, so that `rescue_if_deleted` can miss them."""
        self.rows("PRAGMA journal_mode = WAL")
        self.rows("SELECT 1 FROM sqlite_master LIMIT 1")  # The first read makes the log.
        self._watched_files = self._files_on_disk()

    def rescue_if_deleted(self) -> None:
        """Write the whole game back, if its file or its log has been deleted or replaced.

        This works because a deleted file lives on for whoever has it open.
        """
        if self._watched_files is None or self._watched_files == self._files_on_disk():
            return
        rescued = backups.make_backup(self.path, "rescued", self.connection)
        self.connection.close()
        backups.set_aside(self.path, rescued)
        with as_storage_errors(self.path):
            self.connection = connect(self.path, CREATE)
        self.watch_files()
        self.on_rescue()

    def _files_on_disk(self) -> list[_FileIdentity | None]:
        with as_storage_errors(self.path):
            return [_identity_of(self.path), _identity_of(Path(f"{self.path}-wal"))]

    @contextmanager
    def _reporting_sqlite_errors(self) -> Iterator[None]:
        """Turn SQLite's errors into `StorageError`s, and mark the file as suspect if it is damaged.

        Any other error belongs to what the caller was doing meanwhile, so it passes unchanged.
        """
        try:
            yield
        except sqlite3.DatabaseError as error:
            storage_error = storage_error_for(error, self.path, reading=self._is_read_only)
            if isinstance(storage_error, DamagedGame):
                backups.mark_suspect(self.path)
            raise storage_error from error
