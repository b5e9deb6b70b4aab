"""Checked copies of the saved game, and the way back to one."""

import shutil
import sqlite3
import uuid
from collections.abc import Container
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from baccarat_gui.storage.errors import Damaged, StorageError, explained

KEPT_OF_EACH_KIND = 5
_STAMP = "%Y%m%dT%H%M%S.%fZ"


def _folder(game: Path) -> Path:
    return game.parent / "backups"


def suspect_marker(game: Path) -> Path:
    """Present once damage has been noticed, so that the next start checks the whole file."""
    return game.with_suffix(".suspect")


def check_whole(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged(path)


def list_backups(game: Path) -> list[Path]:
    """Newest first."""
    return sorted(_folder(game).glob("????????T??????.??????Z-*.sqlite3"), reverse=True)


def made_at(backup: Path) -> datetime:
    return datetime.strptime(backup.name.split("-")[0], _STAMP).replace(tzinfo=UTC).astimezone()


def make_backup(game: Path, kind: str) -> Path:
    """Safe beside a running game and from any thread. A damaged copy never displaces a good one."""
    folder = _folder(game)
    backup = folder / f"{datetime.now(UTC):{_STAMP}}-{kind}.sqlite3"
    partial = folder / f"{uuid.uuid4().hex}.partial"
    try:
        with explained(game):
            folder.mkdir(exist_ok=True)
            try:
                with closing(sqlite3.connect(game)) as source, closing(sqlite3.connect(partial)) as copy:
                    source.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
                    check_whole(copy, game)
                partial.replace(backup)
            finally:
                partial.unlink(missing_ok=True)
            for old in [path for path in list_backups(game) if path.stem.endswith(kind)][KEPT_OF_EACH_KIND:]:
                old.unlink(missing_ok=True)
    except Damaged:
        with explained(game):
            suspect_marker(game).touch()
        raise
    return backup


def drop_unfinished_backups(game: Path) -> None:
    for leftover in _folder(game).glob("*.partial*"):
        leftover.unlink(missing_ok=True)


def newest_good_backup(game: Path, but: Container[Path] = ()) -> Path | None:
    for backup in list_backups(game):
        try:
            uri = f"{backup.as_uri()}?immutable=1"
            with explained(backup), closing(sqlite3.connect(uri, uri=True)) as connection:
                check_whole(connection, backup)
                if backup not in but and connection.execute("SELECT 1 FROM game").fetchone():
                    return backup
        except StorageError:
            continue
    return None


def set_aside(game: Path, restore: Path | None) -> Path:
    """Keep a damaged game under another name, and put a backup, if one is given, in its place."""
    aside = game.with_name(f"damaged-{datetime.now(UTC):{_STAMP}}.sqlite3")
    incoming = game.with_suffix(".restoring")
    with explained(game):
        if restore:
            shutil.copyfile(restore, incoming)
        # The log goes first: left behind by a crash, it would be replayed into the restored file.
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{game}{ending}")).exists():
                part.replace(f"{aside}{ending}")
        if restore:
            incoming.replace(game)
        else:
            # Beside backups, a missing or empty file counts as damage, so a new game starts as a real one.
            with closing(sqlite3.connect(game)) as fresh:
                fresh.execute("PRAGMA journal_mode = WAL")
        suspect_marker(game).unlink(missing_ok=True)
    return aside
