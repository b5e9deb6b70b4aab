"""What can go wrong with a saved game, in words for the person whose game it is."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from baccarat_gui.i18n import tr


class StorageError(Exception):
    """The game could not be read or written."""


class Damaged(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(tr("The saved game is damaged: {path}", path=path))


class TooNew(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            tr("This game was saved by a newer release of Baccarat. Update to open it: {path}", path=path)
        )


class AlreadyOpen(StorageError):
    def __init__(self) -> None:
        super().__init__(tr("Baccarat is already open with this saved game."))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's and the system's errors into ours."""
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        number = getattr(error, "errno", None)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(path) from error
        if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
            message = tr("The disk is full, so the game cannot be saved in {folder}")
        elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or number in (
            errno.EROFS,
            errno.EACCES,
        ):
            message = tr("The game cannot be saved, because this folder is read-only: {folder}")
        elif code == sqlite3.SQLITE_IOERR:
            message = tr("The disk is full or failing, so the game cannot be saved in {folder}")
        else:
            message = tr("The saved game in {folder} cannot be used: {error}")
        raise StorageError(message.format(folder=path.parent, error=error)) from error
