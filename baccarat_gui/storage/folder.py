"""The data folder: where it is, what it holds, and the lock that keeps it to one game at a time."""

import os
import re
import sqlite3
from contextlib import suppress
from pathlib import Path, PurePath

from baccarat_gui.storage.errors import AlreadyOpen, as_storage_errors

GAME_FILE = "game.sqlite3"
LOG_FILE = "baccarat.log"
_LOCK_FILE = "game.lock"

_SECONDS_TO_WAIT_FOR_LOCK = 0.3
_LONGEST_QUOTED_PATH = 200

_SYNCED_FOLDER_NAME = re.compile(
    r"(onedrive|dropbox|google ?drive|nextcloud|owncloud)( ?[-(].*)?"
    r"|my drive|icloud ?drive|mobile documents|cloudstorage",
    re.IGNORECASE,
)
_NETWORK_FILE_SYSTEM = re.compile(r"nfs\d?|cifs|smb\w*|afpfs|webdav|davfs|fuse\.(sshfs|rclone|gvfsd-fuse)")


def _quoted(typed: str) -> str:
    return repr(typed[:_LONGEST_QUOTED_PATH])


def typed_path(text: str) -> Path:
    """Return the absolute path that a person typed as an option. It need not exist yet.

    Raise ValueError, with the reason, if this system could never have such a path.
    """
    try:
        path = Path(text).expanduser().absolute()
        _try_each_name(path)
    except RuntimeError:
        raise ValueError(f"{_quoted(text)} is in the home of a user who does not exist") from None
    except StopIteration:
        raise ValueError(f"{_quoted(text)} is on a drive that is not there") from None
    except OSError as error:
        raise ValueError(f"{_quoted(text)} cannot be used: {error.strerror}") from None
    return path


def _try_each_name(path: Path) -> None:
    """Raise OSError if the system refuses any name in the path, and StopIteration if none of it exists.

    The system stops looking at the first missing folder. So each missing name, which may be too long for
    example, is tried in the deepest folder that does exist.
    """
    deepest_existing = next(place for place in (path, *path.parents) if os.path.lexists(place))
    missing_names = path.parts[len(deepest_existing.parts) :]
    trials = [path] + [deepest_existing / name for name in missing_names]
    for trial in trials:
        with suppress(FileNotFoundError):
            trial.stat()


def data_folder(chosen: str | None) -> Path:
    """Return the folder that was chosen with --data-dir, or else this system's usual one."""
    if not chosen:
        from platformdirs import user_data_path

        return user_data_path("Baccarat", appauthor=False)
    folder = typed_path(chosen)
    if folder.is_file():
        raise ValueError(f"{_quoted(chosen)} is a file, not a folder")
    return folder


def is_shared(folder: PurePath, file_system: str = "") -> bool:
    """Return whether this looks like a network or synced folder, where SQLite's locks and log can fail."""
    # On Windows, \\server\share is on a network, but \\?\C: is a local drive.
    is_on_a_server = folder.drive.startswith("\\\\") and not folder.drive.endswith(":")
    is_synced = any(_SYNCED_FOLDER_NAME.fullmatch(name) for name in folder.parts)
    return is_on_a_server or is_synced or bool(_NETWORK_FILE_SYSTEM.fullmatch(file_system))


class FolderLock:
    """Keeps other copies of the program out of a data folder. Raises `AlreadyOpen` if one is there first.

    It uses SQLite's own file lock, which works on every system and is dropped however the process ends.
    """

    def __init__(self, folder: Path) -> None:
        path = folder / _LOCK_FILE
        with as_storage_errors(path):
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path, timeout=_SECONDS_TO_WAIT_FOR_LOCK, isolation_level=None)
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
