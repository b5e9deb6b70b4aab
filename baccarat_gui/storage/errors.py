"""What can go wrong with a saved game, in words for the person whose game it is."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from baccarat_gui.i18n import tr

# What reading raises when stored text is not as this program writes it.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


class StorageError(Exception):
    """The game could not be read or written."""


class Damaged(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(tr("The saved game is damaged: {path}", path=path))


class RolledBack(StorageError):
    """The file is sound, but has come further before: its write-ahead log was lost."""

    def __init__(self, path: Path, progress: int) -> None:
        super().__init__(tr("The most recent hands are missing from the saved game: {path}", path=path))
        self.progress = progress


class TooNew(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            tr(
                "This game was saved by a newer version of Baccarat. Update Baccarat to open it: {path}",
                path=path,
            )
        )


class UnreadableDocument(StorageError):
    """One document cannot be read. It is reported, not raised, because the rest of the game is sound."""

    def __init__(self, title: str, kind: str, name: str, text: bytes, reason: str) -> None:
        super().__init__(
            tr(
                "{item} could not be read. It is still in the saved game, and one of your backups "
                "may have a working copy.",
                item=title,
            )
        )
        self.kind = kind
        self.name = name
        self.text = text
        self.reason = reason  # for the log


class AlreadyOpen(StorageError):
    def __init__(self) -> None:
        super().__init__(
            tr("Baccarat is already open with this saved game. Switch to that window, or close it first.")
        )


def storage_error_for(
    error: sqlite3.DatabaseError | OSError, path: Path, *, reading: bool = False
) -> StorageError:
    """SQLite's or the system's error about `path`, in our words."""
    code, number = getattr(error, "sqlite_errorcode", 0) & 0xFF, getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Damaged(path)
    closed = path.parent.is_dir() and not os.access(path.parent, os.W_OK)
    if reading:
        message = tr("The saved game in {folder} cannot be read: {error}")
    elif code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        message = tr(
            "The game cannot be saved in {folder}, because the disk is full. Free some space and try again."
        )
    elif closed or code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES):
        message = tr("The game cannot be saved, because this folder is read-only: {folder}")
    elif code == sqlite3.SQLITE_IOERR:
        message = tr(
            "The game cannot be saved in {folder}, because the disk is full or failing. Check the disk "
            "and try again."
        )
    else:
        message = tr("The saved game in {folder} cannot be used: {error}")
    return StorageError(message.format(folder=path.parent, error=getattr(error, "strerror", None) or error))


@contextmanager
def as_storage_errors(path: Path, *, reading: bool = False) -> Iterator[None]:
    """For a block that touches no file but the saved game's."""
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        raise storage_error_for(error, path, reading=reading) from error
