"""How a saved game or a backup is opened with SQLite."""

import os
import sqlite3
from pathlib import Path, PurePath
from urllib.parse import quote_from_bytes

# The modes in which a file can be opened, as SQLite spells them in a URI.
READ = "mode=ro"
WRITE = "mode=rw"
CREATE = "mode=rwc"  # like WRITE, but a missing file is created
UNCHANGING = "immutable=1"  # for reading a file that nobody can be writing. It needs no locks and no log

SQLITE_SIGNATURE = b"SQLite format 3\0"  # the first bytes of every SQLite file

_PRAGMAS = (
    "foreign_keys = ON",
    "synchronous = FULL",
    # On a Mac, a plain fsync leaves the data in the drive's cache.
    "fullfsync = ON",
    "checkpoint_fullfsync = ON",
)


def sqlite_uri(path: PurePath) -> str:
    """Return the URI of an absolute path.

    `Path.as_uri` would put a network server's name in the URI's authority, and SQLite refuses that.
    """
    text = path.as_posix()
    if not text.startswith("/"):
        text = f"/{text}"  # It begins with a Windows drive.
    return "file://" + quote_from_bytes(os.fsencode(text), safe="/:")


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """Return a connection whose commits survive a power cut, and which begins no transaction by itself."""
    connection = sqlite3.connect(f"{sqlite_uri(path.absolute())}?{mode}", uri=True, isolation_level=None)
    try:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.DatabaseError:
        connection.close()
        raise
    return connection
