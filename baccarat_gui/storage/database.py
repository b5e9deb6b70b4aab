"""A connection to the saved game, whose transactions are durable and whose errors are in our words."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from baccarat_gui.storage import backups, high_water
from baccarat_gui.storage.connections import CREATE, READ, UNCHANGING, WRITE, connect
from baccarat_gui.storage.errors import (
    Damaged,
    StorageError,
    UnreadableDocument,
    as_storage_errors,
    storage_error_for,
)


class Database:
    """One connection, for one thread."""

    def __init__(self, path: Path, how: str = WRITE) -> None:
        self.path = path
        self.on_rescue: Callable[[], object] = lambda: None
        self.on_unreadable: Callable[[UnreadableDocument], object] = lambda _: None
        self.last_written: dict[tuple[str, str], bytes] = {}  # each document's text, by kind and name
        self._reading = how in (READ, UNCHANGING)
        self._files: list[tuple[int, int] | None] | None = None
        with as_storage_errors(path, reading=self._reading):
            self.connection = connect(path, how)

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
            # "yield from" would close the cursor of a stream that was given up, perhaps on another thread.
            for row in self.connection.execute(sql, values):  # noqa: UP028
                yield row

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[sqlite3.Connection]:
        """All or nothing. A file that is known to be damaged takes no more."""
        if writing:
            if backups.suspect_marker(self.path).exists():
                raise Damaged(self.path)
            self.rescue_if_deleted()
        with self._watched():
            self.connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield self.connection
                progress = high_water.progress_of(self.connection) if writing else None
                self.connection.execute("COMMIT")
            finally:
                self.connection.rollback()
        if progress is not None:
            high_water.note(self.path, progress)

    def checkpoint(self) -> None:
        """Fold the write-ahead log into the file. If that fails, the log still holds it all."""
        with suppress(StorageError):
            self.rows("PRAGMA wal_checkpoint(PASSIVE)")

    def watch_files(self) -> None:
        """Keep a write-ahead log, and from now on notice if it or the file is deleted."""
        self.rows("PRAGMA journal_mode = WAL")
        self.rows("SELECT 1 FROM sqlite_master LIMIT 1")  # the first read makes the log
        self._files = self._identities()

    def rescue_if_deleted(self) -> None:
        """A deleted file lives on for whoever has it open, so all of it can be written back."""
        if self._files is None or self._files == self._identities():
            return
        rescued = backups.make_backup(self.path, "rescued", self.connection)
        self.connection.close()
        backups.set_aside(self.path, rescued)
        with as_storage_errors(self.path):
            self.connection = connect(self.path, CREATE)
        self.watch_files()
        self.on_rescue()

    def _identities(self) -> list[tuple[int, int] | None]:
        def identity(path: Path) -> tuple[int, int] | None:
            try:
                status = path.stat()
            except FileNotFoundError:
                return None
            return status.st_dev, status.st_ino

        with as_storage_errors(self.path):
            return [identity(Path(f"{self.path}{ending}")) for ending in ("", "-wal")]

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Only SQLite's errors are ours. Any other belongs to what the caller was doing meanwhile."""
        try:
            yield
        except sqlite3.DatabaseError as error:
            told = storage_error_for(error, self.path, reading=self._reading)
            if isinstance(told, Damaged):
                with suppress(OSError):
                    backups.suspect_marker(self.path).touch()
            raise told from error
