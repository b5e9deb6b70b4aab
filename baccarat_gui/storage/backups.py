"""Checked copies of the saved game, and the way back to one."""

import os
import re
import shutil
import sqlite3
import threading
from collections.abc import Container
from contextlib import closing, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path

from baccarat_gui.i18n import tr
from baccarat_gui.storage import high_water
from baccarat_gui.storage.connections import CREATE, UNCHANGING, WRITE, connect
from baccarat_gui.storage.errors import Damaged, StorageError, as_storage_errors

KEPT_OF_EACH_KIND = 5
KEPT_DAYS = 5
_KEEPS_NO_LOG = b"\x01\x01"
_STAMP = "%Y%m%dT%H%M%S.%fZ"
# The first release's backups have no number.
_NAME = re.compile(r"\d{8}T\d{6}\.\d{6}Z-(?:(\d+)-)?([a-z-]+)\.sqlite3")
_numbering = threading.Lock()


def _folder(game: Path) -> Path:
    return game.parent / "backups"


def suspect_marker(game: Path) -> Path:
    """Present once damage has been noticed: nothing more is written, and the next start checks it all."""
    return game.with_suffix(".suspect")


def check_whole(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged(path)


def _numbered(game: Path) -> list[tuple[int, Path]]:
    found = ((_NAME.fullmatch(path.name), path) for path in _folder(game).glob("*.sqlite3"))
    return sorted(((int(name[1] or 0), path) for name, path in found if name), reverse=True)


def list_backups(game: Path) -> list[Path]:
    """Newest first, in the order that they were made, whatever the clock said."""
    return [path for _, path in _numbered(game)]


def made_at(backup: Path) -> datetime:
    return datetime.strptime(backup.name.split("-")[0], _STAMP).replace(tzinfo=UTC).astimezone()


def kind_of(backup: Path) -> str:
    name = _NAME.fullmatch(backup.name)
    assert name is not None
    return name[2]


def _no_longer_needed(game: Path, kind: str) -> list[Path]:
    """The backups of a kind other than the latest few, and the first of each of the latest few days.

    A mistake may not be noticed at once, and one busy day must not push out every backup from before it.
    """
    newest_first = [path for path in list_backups(game) if kind_of(path) == kind]
    first_of_each_day = {made_at(path).date(): path for path in newest_first}
    kept = {*newest_first[:KEPT_OF_EACH_KIND], *list(first_of_each_day.values())[:KEPT_DAYS]}
    return [path for path in newest_first if path not in kept]


def make_backup(
    game: Path, kind: str, source: sqlite3.Connection | None = None, *, sparing: Path | None = None
) -> Path:
    """Safe beside a running game and from any thread. A damaged copy never displaces a good one.

    Older backups of the same kind are then thinned out, except `sparing`.
    """
    folder = _folder(game)
    partial = folder / f"{os.urandom(16).hex()}.partial"
    try:
        with as_storage_errors(game):
            folder.mkdir(parents=True, exist_ok=True)
            try:
                reading = nullcontext(source) if source else closing(connect(game, WRITE))
                with reading as original, closing(connect(partial, CREATE)) as copy:
                    original.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
                    check_whole(copy, game)
                with _numbering:
                    number = max((number for number, _ in _numbered(game)), default=0) + 1
                    backup = partial.replace(folder / f"{datetime.now(UTC):{_STAMP}}-{number}-{kind}.sqlite3")
            finally:
                partial.unlink(missing_ok=True)
            for old in _no_longer_needed(game, kind):
                if old != sparing:
                    old.unlink(missing_ok=True)
    except Damaged:
        with suppress(OSError):
            suspect_marker(game).touch()
        raise
    except StorageError as error:
        reason = getattr(error.__cause__, "strerror", None) or error.__cause__
        raise StorageError(
            tr("No backup could be made in {folder}: {reason}", folder=folder, reason=reason)
        ) from error
    return backup


def drop_unfinished_backups(game: Path) -> None:
    for leftover in _folder(game).glob("*.partial*"):
        leftover.unlink(missing_ok=True)


def backup_progress(backup: Path) -> int:
    with as_storage_errors(backup, reading=True), closing(connect(backup, UNCHANGING)) as connection:
        return high_water.progress_of(connection)


def newest_good_backup(game: Path, but: Container[Path] = ()) -> Path | None:
    for backup in list_backups(game):
        with (
            suppress(StorageError),
            as_storage_errors(backup),
            closing(connect(backup, UNCHANGING)) as connection,
        ):
            check_whole(connection, backup)
            if backup not in but and connection.execute("SELECT 1 FROM game").fetchone():
                return backup
    return None


def restore(game: Path, backup: Path, connection: sqlite3.Connection) -> None:
    """Back up the game that `connection` has open, and then replace its contents with a backup's.

    The replacement is one transaction, so a kill leaves one game or the other, whole.
    """
    with as_storage_errors(backup, reading=True):
        chosen = connect(backup, UNCHANGING)
    with closing(chosen):
        with as_storage_errors(backup, reading=True):
            check_whole(chosen, backup)
        make_backup(game, "before-restore", sparing=backup)
        # The mark must never be ahead of the game.
        high_water.note(game, 0)
        with as_storage_errors(game):
            chosen.backup(connection)


def keep_replaced_game(game: Path, backup: Path) -> None:
    """Copy the last backup of a game that an older one has replaced, so that routine backups spare it."""
    with as_storage_errors(backup, reading=True), closing(connect(backup, UNCHANGING)) as connection:
        make_backup(game, "replaced", connection)


def set_aside_foreign_log(game: Path) -> None:
    """Move a log that was left by a kill out of the way, if a backup has since been copied over its game.

    SQLite would replay that log into the backup, and so damage it. Unlike a game in play, a backup
    says in its header that it keeps no log.
    """
    log = Path(f"{game}-wal")
    if not log.exists():
        return
    with game.open("rb") as file:
        header = file.read(20)
    if header.startswith(b"SQLite format 3\0") and header[18:20] == _KEEPS_NO_LOG:
        log.replace(game.with_name(f"replaced-{datetime.now(UTC):{_STAMP}}.sqlite3-wal"))
        Path(f"{game}-shm").unlink(missing_ok=True)


def set_aside(game: Path, restore: Path | None) -> Path:
    """Keep a damaged game under another name, and put a backup, if one is given, in its place."""
    aside = game.with_name(f"damaged-{datetime.now(UTC):{_STAMP}}.sqlite3")
    incoming = game.with_suffix(".restoring")
    with as_storage_errors(game):
        if restore:
            shutil.copyfile(restore, incoming)
            with incoming.open("r+b") as copy:
                os.fsync(copy)
        # The log goes first: left behind by a crash, it would be replayed into the restored file.
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{game}{ending}")).exists():
                part.replace(f"{aside}{ending}")
        if restore:
            incoming.replace(game)
        else:
            # Beside backups, a missing or empty file counts as damage, so a new game starts as a real one.
            with closing(connect(game, CREATE)) as fresh:
                fresh.execute("PRAGMA journal_mode = WAL")
        high_water.note(game, 0)
        suspect_marker(game).unlink(missing_ok=True)
    return aside
