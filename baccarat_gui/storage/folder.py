"""The data folder: where it is, what it holds, and who has it open."""

import os
import re
import sqlite3
from contextlib import suppress
from pathlib import Path, PurePath

from baccarat_gui.storage.errors import AlreadyOpen, as_storage_errors

GAME_FILE = "game.sqlite3"
LOG_FILE = "baccarat.log"


_SYNCED = re.compile(
    r"(onedrive|dropbox|google ?drive|nextcloud|owncloud)( ?[-(].*)?"
    r"|my drive|icloud ?drive|mobile documents|cloudstorage",
    re.IGNORECASE,
)
_NETWORK_FILE_SYSTEMS = re.compile(r"nfs\d?|cifs|smb\w*|afpfs|webdav|davfs|fuse\.(sshfs|rclone|gvfsd-fuse)")


def typed_path(text: str) -> Path:
    """An absolute path from an option. ValueError says why the system could never have it."""
    try:
        path = Path(text).expanduser().absolute()
        existing = next(each for each in (path, *path.parents) if os.path.lexists(each))
        for trial in (path, *(existing / part for part in path.parts[len(existing.parts) :])):
            with suppress(FileNotFoundError):
                trial.stat()
    except RuntimeError:
        raise ValueError(f"{text[:200]!r} is in the home of a user who does not exist") from None
    except StopIteration:
        raise ValueError(f"{text[:200]!r} is on a drive that is not there") from None
    except OSError as error:
        raise ValueError(f"{text[:200]!r} cannot be used: {error.strerror}") from None
    return path


def data_folder(chosen: str | None) -> Path:
    if not chosen:
        from platformdirs import user_data_path

        return user_data_path("Baccarat", appauthor=False)
    folder = typed_path(chosen)
    if folder.is_file():
        raise ValueError(f"{chosen[:200]!r} is a file, not a folder")
    return folder


def is_shared(folder: PurePath, file_system: str = "") -> bool:
    """Whether it looks like a network or synced folder, where SQLite's locks and log cannot be trusted."""
    on_a_server = folder.drive.startswith("\\\\") and not folder.drive.endswith(":")
    synced = any(_SYNCED.fullmatch(part) for part in folder.parts)
    return on_a_server or synced or bool(_NETWORK_FILE_SYSTEMS.fullmatch(file_system))


class FolderLock:
    """SQLite's own file lock: portable, and dropped by the system however the process ends."""

    def __init__(self, folder: Path) -> None:
        path = folder / "game.lock"
        with as_storage_errors(path):
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path, timeout=0.3, isolation_level=None)
            try:
                self._connection.execute("PRAGMA journal_mode = OFF")
                self._connection.execute("BEGIN EXCLUSIVE")
            except sqlite3.DatabaseError as error:
                self._connection.close()
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise AlreadyOpen from None
                raise

    def release(self) -> None:
        self._connection.close()
