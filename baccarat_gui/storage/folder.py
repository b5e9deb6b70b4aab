"""The data folder: where it is, what it holds, and who has it open."""

import sqlite3
from pathlib import Path

from baccarat_gui.storage.errors import AlreadyOpen, explained

GAME_FILE = "game.sqlite3"
LOG_FILE = "baccarat.log"


def data_folder(chosen: str | None) -> Path:
    if chosen:
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("Baccarat", appauthor=False)


class FolderLock:
    """SQLite's own file lock: portable, and dropped by the system however the process ends."""

    def __init__(self, folder: Path) -> None:
        path = folder / "game.lock"
        with explained(path):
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
