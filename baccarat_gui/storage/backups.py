"""Making checked copies of the saved game, and going back to one.

Throughout, `game` is the path of the saved game's file. A backup's `kind` says why it was made, such as
"routine" or "before-clear".
"""

import os
import re
import shutil
import sqlite3
import threading
from collections.abc import Container
from contextlib import closing, nullcontext, suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from baccarat_gui.i18n import tr
from baccarat_gui.storage import high_water
from baccarat_gui.storage.connections import CREATE, SQLITE_SIGNATURE, UNCHANGING, WRITE, connect
from baccarat_gui.storage.errors import DamagedGame, StorageError, as_storage_errors

KEPT_OF_EACH_KIND = 5
KEPT_DAYS = 5

# Two bytes of an SQLite file's header say whether it uses a write-ahead log.
_LOG_MODE_IN_HEADER = slice(18, 20)
_USES_NO_LOG = b"\x01\x01"

_TIME_FORMAT = "%Y%m%dT%H%M%S.%fZ"
# A backup is named after its time, its number and its kind. The first release's backups have no number.
_BACKUP_NAME = re.compile(r"\d{8}T\d{6}\.\d{6}Z-(?:(?P<number>\d+)-)?(?P<kind>[a-z-]+)\.sqlite3")
_numbering_lock = threading.Lock()


class _NumberedBackup(NamedTuple):
    number: int
    path: Path


def _backups_folder(game: Path) -> Path:
    return game.parent / "backups"


def _timestamp() -> str:
    return datetime.now(UTC).strftime(_TIME_FORMAT)


def suspect_marker(game: Path) -> Path:
    """Return the path of a file that exists once damage has been noticed.

    While it exists nothing more is written, and the next start checks the whole game.
    """
    return game.with_suffix(".suspect")


def mark_suspect(game: Path) -> None:
    """Record that the game is damaged, if the folder can be written."""
    with suppress(OSError):
        suspect_marker(game).touch()


def check_whole(connection: sqlite3.Connection, path: Path) -> None:
    """Read the whole database, and raise `DamagedGame` for `path` if SQLite finds a fault."""
    (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedGame(path)


def _numbered_backups(game: Path) -> list[_NumberedBackup]:
    """Return the backups, highest number first."""
    found = []
    for path in _backups_folder(game).glob("*.sqlite3"):
        name = _BACKUP_NAME.fullmatch(path.name)
        if name:
            found.append(_NumberedBackup(int(name["number"] or 0), path))
    return sorted(found, reverse=True)


def list_backups(game: Path) -> list[Path]:
    """Return the backups, newest first. They are ordered by number, so a wrong clock does not matter."""
    return [backup.path for backup in _numbered_backups(game)]


def made_at(backup: Path) -> datetime:
    """Return when a backup was made, in local time."""
    timestamp = backup.name.split("-")[0]
    return datetime.strptime(timestamp, _TIME_FORMAT).replace(tzinfo=UTC).astimezone()


def kind_of(backup: Path) -> str:
    name = _BACKUP_NAME.fullmatch(backup.name)
    assert name is not None
    return name["kind"]


def _surplus_backups(game: Path, kind: str) -> list[Path]:
    """Return the backups of a kind other than the latest few, and the first of each of the latest few days.

    A mistake may not be noticed at once, and one busy day must not push out every backup from before it.
    """
    newest_first = [path for path in list_backups(game) if kind_of(path) == kind]
    first_of_each_day: dict[date, Path] = {}
    for path in newest_first:
        first_of_each_day[made_at(path).date()] = path  # An earlier one of the same day replaces it.
    kept = newest_first[:KEPT_OF_EACH_KIND] + list(first_of_each_day.values())[:KEPT_DAYS]
    return [path for path in newest_first if path not in kept]


def make_backup(
    game: Path, kind: str, source: sqlite3.Connection | None = None, *, sparing: Path | None = None
) -> Path:
    """Copy the game, or what `source` has open, and return the new backup's path.

    Older backups of the same kind are then thinned out, except `sparing`. A damaged copy never displaces a
    good one. This is safe beside a running game, and from any thread.
    """
    try:
        with as_storage_errors(game):
            backup = _write_backup(game, kind, source)
            for surplus in _surplus_backups(game, kind):
                if surplus != sparing:
                    surplus.unlink(missing_ok=True)
    except DamagedGame:
        mark_suspect(game)
        raise
    except StorageError as error:
        reason = getattr(error.__cause__, "strerror", None) or error.__cause__
        raise StorageError(
            tr("No backup could be made in {folder}: {reason}", folder=_backups_folder(game), reason=reason)
        ) from error
    return backup


def _write_backup(game: Path, kind: str, source: sqlite3.Connection | None) -> Path:
    """Make a copy under a temporary name, and give it a backup's name only once it has been checked."""
    folder = _backups_folder(game)
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = folder / f"{os.urandom(16).hex()}.partial"
    try:
        opened_source = nullcontext(source) if source else closing(connect(game, WRITE))
        with opened_source as original, closing(connect(unfinished, CREATE)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # A backup is one file, with no log.
            check_whole(copy, game)
        with _numbering_lock:
            last_number = max((backup.number for backup in _numbered_backups(game)), default=0)
            return unfinished.replace(folder / f"{_timestamp()}-{last_number + 1}-{kind}.sqlite3")
    finally:
        unfinished.unlink(missing_ok=True)


def drop_unfinished_backups(game: Path) -> None:
    """Delete what is left of any backup that was interrupted."""
    for leftover in _backups_folder(game).glob("*.partial*"):
        leftover.unlink(missing_ok=True)


def backup_progress(backup: Path) -> int:
    """Return the number of shoes and hands that had ever been stored when the backup was made."""
    with as_storage_errors(backup, reading=True), closing(connect(backup, UNCHANGING)) as connection:
        return high_water.progress_of(connection)


def newest_good_backup(game: Path, excluding: Container[Path] = ()) -> Path | None:
    """Return the newest backup that is undamaged and holds a game."""
    for backup in list_backups(game):
        if backup not in excluding and _holds_a_sound_game(backup):
            return backup
    return None


def _holds_a_sound_game(backup: Path) -> bool:
    try:
        with as_storage_errors(backup), closing(connect(backup, UNCHANGING)) as connection:
            check_whole(connection, backup)
            return connection.execute("SELECT 1 FROM game").fetchone() is not None
    except StorageError:
        return False


def restore(game: Path, backup: Path, connection: sqlite3.Connection) -> None:
    """Back up the game that `connection` has open, and then replace its contents with a backup's.

    The replacement is one transaction, so a kill leaves one game or the other, whole.
    """
    with as_storage_errors(backup, reading=True):
        backup_connection = connect(backup, UNCHANGING)
    with closing(backup_connection):
        with as_storage_errors(backup, reading=True):
            check_whole(backup_connection, backup)
        make_backup(game, "before-restore", sparing=backup)
        # The high-water mark must never be ahead of the game.
        high_water.write_mark(game, 0)
        with as_storage_errors(game):
            backup_connection.backup(connection)


def keep_replaced_game(game: Path, backup: Path) -> None:
    """Copy the last backup of a game that an older one has replaced, so that routine backups spare it."""
    with as_storage_errors(backup, reading=True), closing(connect(backup, UNCHANGING)) as connection:
        make_backup(game, "replaced", connection)


def set_aside_foreign_log(game: Path) -> None:
    """Move a log that was left by a kill out of the way, if a backup has since been copied over its game.

    SQLite would replay that log into the backup, and so damage it. Unlike a game in play, a backup
    says in its header that it uses no log.
    """
    log = Path(f"{game}-wal")
    if not log.exists():
        return
    with game.open("rb") as file:
        header = file.read(_LOG_MODE_IN_HEADER.stop)
    if header.startswith(SQLITE_SIGNATURE) and header[_LOG_MODE_IN_HEADER] == _USES_NO_LOG:
        log.replace(game.with_name(f"replaced-{_timestamp()}.sqlite3-wal"))
        Path(f"{game}-shm").unlink(missing_ok=True)


def set_aside(game: Path, replacement: Path | None) -> Path:
    """Rename a damaged game, and return its new path.

    The backup `replacement` is copied into its place. Without one, an empty game is put there.
    """
    new_path = game.with_name(f"damaged-{_timestamp()}.sqlite3")
    incoming = game.with_suffix(".restoring")
    with as_storage_errors(game):
        if replacement:
            shutil.copyfile(replacement, incoming)
            with incoming.open("r+b") as copy:
                os.fsync(copy)
        # The log goes first: left behind by a crash, it would be replayed into the restored file.
        for ending in ("-wal", "-shm", ""):
            part = Path(f"{game}{ending}")
            if part.exists():
                part.replace(f"{new_path}{ending}")
        if replacement:
            incoming.replace(game)
        else:
            # Beside backups, a missing or empty file counts as damage, so a new game starts as a real one.
            with closing(connect(game, CREATE)) as empty_game:
                empty_game.execute("PRAGMA journal_mode = WAL")
        high_water.write_mark(game, 0)
        suspect_marker(game).unlink(missing_ok=True)
    return new_path
