"""What can go wrong with a saved game. Each error's message is written for the person whose game it is."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from baccarat_gui.i18n import tr

# The errors that reading can raise when stored text is not as this program writes it.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)

# The lowest byte of SQLite's error code is the kind of error. The rest gives further detail.
_PRIMARY_CODE_MASK = 0xFF


class StorageError(Exception):
    """The game could not be read or written."""


class DamagedGame(StorageError):
    """The file is missing, is not a saved game, or holds something impossible."""

    def __init__(self, path: Path) -> None:
        super().__init__(tr("The saved game is damaged: {path}", path=path))


class RolledBackGame(StorageError):
    """The file is sound, but is behind its high-water mark. Its log was lost, or it is an older copy."""

    def __init__(self, path: Path, progress: int) -> None:
        super().__init__(tr("The most recent hands are missing from the saved game: {path}", path=path))
        self.progress = progress  # how many shoes and hands the file has ever stored


class GameTooNew(StorageError):
    """The file has a format, or rules, that only a later release understands."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            tr(
                "This game was saved by a newer version of Baccarat. Update Baccarat to open it: {path}",
                path=path,
            )
        )


class UnreadableDocument(StorageError):
    """One document cannot be read. This is reported, not raised, because the rest of the game is sound."""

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
    """Another copy of the program holds the folder's lock."""

    def __init__(self) -> None:
        super().__init__(
            tr("Baccarat is already open with this saved game. Switch to that window, or close it first.")
        )


def storage_error_for(
    error: sqlite3.DatabaseError | OSError, path: Path, *, reading: bool = False
) -> StorageError:
    """Explain SQLite's or the system's error about `path`. `reading` means that nothing was being saved."""
    sqlite_code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE_MASK
    system_code = getattr(error, "errno", None)
    if sqlite_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedGame(path)

    folder = path.parent
    is_read_only = (
        sqlite_code == sqlite3.SQLITE_READONLY
        or system_code in (errno.EROFS, errno.EACCES)
        or (folder.is_dir() and not os.access(folder, os.W_OK))
    )
    if reading:
        message = tr("The saved game in {folder} cannot be read: {error}")
    elif sqlite_code == sqlite3.SQLITE_FULL or system_code == errno.ENOSPC:
        message = tr(
            "The game cannot be saved in {folder}, because the disk is full. Free some space and try again."
        )
    elif is_read_only:
        message = tr("The game cannot be saved, because this folder is read-only: {folder}")
    elif sqlite_code == sqlite3.SQLITE_IOERR:
        message = tr(
            "The game cannot be saved in {folder}, because the disk is full or failing. Check the disk "
            "and try again."
        )
    else:
        message = tr("The saved game in {folder} cannot be used: {error}")
    reason = getattr(error, "strerror", None) or error
    return StorageError(message.format(folder=folder, error=reason))


@contextmanager
def as_storage_errors(path: Path, *, reading: bool = False) -> Iterator[None]:
    """Raise a block's SQLite and system errors as `StorageError`s about `path`.

    The block must touch no files but the saved game's, or the message would blame the wrong one.
    """
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        raise storage_error_for(error, path, reading=reading) from error
