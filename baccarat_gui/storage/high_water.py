"""The high-water mark: how far a game has come, written in a small file beside it.

A saved game that is behind its mark has lost its latest hands, or has been replaced with an older copy.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path


def progress_of(connection: sqlite3.Connection) -> int:
    """Return the number of shoes and hands ever stored. Clearing the history does not lower it."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version == 0:
        return 0
    (progress,) = connection.execute("SELECT total(seq) FROM sqlite_sequence").fetchone()
    return int(progress)


def _mark_path(game: Path) -> Path:
    return game.with_suffix(".progress")


def write_mark(game: Path, progress: int) -> None:
    """Write the mark. Call this after the commit, so that the mark is never ahead of the game.

    A failure is ignored, because a mark that lags does no harm.
    """
    with suppress(OSError):
        # The file is overwritten with a number of fixed width. Truncating it first would make some file
        # systems flush it with every hand.
        descriptor = os.open(_mark_path(game), os.O_WRONLY | os.O_CREAT, 0o666)
        with os.fdopen(descriptor, "wb") as file:
            file.write(b"%020d" % progress)


def read_mark(game: Path) -> int | None:
    """Return None if the mark is missing or damaged."""
    try:
        return int(_mark_path(game).read_bytes())
    except (OSError, ValueError):
        return None
