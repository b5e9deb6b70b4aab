"""Wrong clocks, lost logs, deleted files and failing disks."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.importer.reader import read_record
from baccarat_gui.progress import ignore_progress
from baccarat_gui.storage import backups, connections, opening
from baccarat_gui.storage.clearing import clear_history
from baccarat_gui.storage.errors import DamagedGame, GameTooNew, RolledBackGame
from baccarat_gui.storage.folder import GAME_FILE, is_shared
from baccarat_gui.storage.recorded import save_import
from baccarat_gui.storage.store import Store
from tests.support import ROOT, cli_json, play

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows neither deletes open files nor has modes")


def played(store, rounds=3):
    game = store.open_game(Shuffler(1))
    for _ in range(rounds):
        play(game, player=5)
    return game


def rounds_in(folder):
    return len(cli_json("history", "--data-dir", folder)["rounds"])


def test_a_clock_that_was_fast_does_not_keep_its_backups_newest(store, monkeypatch):
    class YearFast(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(UTC) + timedelta(days=365)

    played(store)
    game = store.database.path
    first_releases = backups.make_backup(game, "routine").rename(
        game.parent / "backups" / "20990101T000000.000000Z-routine.sqlite3"
    )
    with monkeypatch.context() as patch:
        patch.setattr(backups, "datetime", YearFast)
        fast = [backups.make_backup(game, "routine") for _ in range(4)]
    assert backups.list_backups(game)[-1] == first_releases
    right = [backups.make_backup(game, "routine") for _ in range(2)]
    # The last two are each the first of their day.
    assert backups.list_backups(game) == [*right[::-1], *fast[:0:-1], fast[0], first_releases]


@pytest.mark.parametrize("log", [None, b"junk" * 5000])
@pytest.mark.parametrize("marked", [True, False])
def test_a_lost_log_is_noticed(store, tmp_path_factory, log, marked):
    played(store)
    backups.make_backup(store.database.path, "routine")
    crashed = shutil.copytree(store.database.path.parent, tmp_path_factory.mktemp("crash") / "game")
    (crashed / f"{GAME_FILE}-shm").unlink()
    (crashed / f"{GAME_FILE}-wal").write_bytes(log) if log else (crashed / f"{GAME_FILE}-wal").unlink()
    if not marked:
        (crashed / "game.progress").unlink()
    with pytest.raises(RolledBackGame):
        Store(crashed)
    backups.set_aside(crashed / GAME_FILE, backups.newest_good_backup(crashed / GAME_FILE))
    Store(crashed).close()
    assert rounds_in(crashed) == 3


def test_starting_folds_the_log_into_the_file(store, tmp_path_factory):
    played(store)
    crashed = shutil.copytree(store.database.path.parent, tmp_path_factory.mktemp("crash") / "game")
    with closing(Store(crashed)) as again:
        again.open_game(Shuffler())
        shutil.copy(crashed / GAME_FILE, alone := tmp_path_factory.mktemp("alone"))
    assert rounds_in(alone) == 3


@posix_only
@pytest.mark.parametrize("plays_on", [True, False])
@pytest.mark.parametrize("deleted", [GAME_FILE, f"{GAME_FILE}-wal", f"{GAME_FILE}*", ""])
def test_a_save_deleted_during_play_is_written_back_whole(tmp_path, deleted, plays_on):
    store, told = Store(tmp_path), []
    store.on_trouble = told.append
    game = played(store)
    for path in tmp_path.glob(deleted) if deleted else ():
        path.unlink()
    if not deleted:
        shutil.rmtree(tmp_path)
    if plays_on:
        play(game, player=5)
        assert rounds_in(tmp_path) == 4
    store.close()
    assert ["saved again" in str(each) for each in told] == [True]
    assert all(backups.backup_progress(each) for each in backups.list_backups(tmp_path / GAME_FILE))
    with closing(Store(tmp_path)) as again:
        assert again.open_game(Shuffler()).results == game.results


def test_a_backup_that_fails_is_reported(tmp_path):
    (tmp_path / "backups").touch()
    store, told = Store(tmp_path), []
    store.on_trouble = told.append
    played(store)
    store.back_up_if_due()
    store.close()
    assert [str(each).startswith("No backup could be made") for each in told] == [True, True]


def test_damage_that_a_backup_finds_stops_play(tmp_path, monkeypatch):
    with closing(Store(tmp_path)) as store:
        played(store)
        ((page,),) = store.database.rows("SELECT rootpage FROM sqlite_master WHERE name = 'answers'")
    with (tmp_path / GAME_FILE).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    monkeypatch.setattr(opening, "CHECKED_AT_START_BYTES", 0)
    with closing(Store(tmp_path)) as store:
        told, game = [], store.open_game(Shuffler())
        store.on_trouble = told.append
        store.back_up_if_due()
        store._backup_thread.join()
        assert [type(each) for each in told] == [DamagedGame]
        with pytest.raises(DamagedGame):
            play(game, player=5)
    with pytest.raises(DamagedGame):
        Store(tmp_path)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE rules SET json = replace(json, '\"winner\"', '\"first_suit\"')",
        "UPDATE rules SET json = json_set(json, '$.form', 3)",
        "UPDATE rules SET json = json_set(json, '$.banker', 'seven-pays-half')",
        "UPDATE rules SET json = json_set(json, '$.jackpot', 1)",
        "INSERT INTO documents SELECT 'table', 'Mine', replace(json, 'player_pair', 'lucky') FROM rules",
    ],
)
def test_rules_from_a_newer_release_are_not_called_damage(tmp_path, change):
    with closing(Store(tmp_path)) as store:
        played(store)
        store.database.rows(change)
    before = (tmp_path / GAME_FILE).read_bytes()
    with pytest.raises(GameTooNew):
        Store(tmp_path)
    assert (tmp_path / GAME_FILE).read_bytes() == before


def test_clearing_gives_the_space_back(store):
    def size():
        return sum(path.stat().st_size for path in store.database.path.parent.glob(f"{GAME_FILE}*"))

    played(store)
    save_import(store.database, read_record((b"BPT" * 25 + b"\n") * 200).shoes, "x", ignore_progress)
    full = size()
    clear_history(store.database)
    assert size() < full / 5


def test_every_connection_asks_a_mac_to_flush_its_drive(store, monkeypatch):
    opened, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        opened.append([])
        connection.set_trace_callback(opened[-1].append)
        return connection

    assert (
        store.database.rows("PRAGMA fullfsync")
        == store.database.rows("PRAGMA checkpoint_fullfsync")
        == [(1,)]
    )
    monkeypatch.setattr(sqlite3, "connect", traced)
    backups.make_backup(store.database.path, "routine")
    assert ["PRAGMA fullfsync = ON" in said for said in opened] == [True, True]


def test_any_path_makes_a_uri_with_no_authority(tmp_path):
    assert connections.sqlite_uri(PureWindowsPath(r"\\nas\a b\g")) == "file:////nas/a%20b/g"
    assert connections.sqlite_uri(PureWindowsPath(r"C:\g#1")) == "file:///C:/g%231"
    (odd := tmp_path / "50% #1 庄").mkdir()
    with closing(Store(Path(f"/{odd}") if os.name == "posix" else odd)) as store:
        played(store)
    assert rounds_in(odd) == 3


def test_network_and_synced_folders_are_recognised():
    windows = [r"\\nas\games", r"C:\Users\a\OneDrive - Work\b", r"C:\Users\a\AppData", r"\\?\C:\games"]
    assert [is_shared(PureWindowsPath(each)) for each in windows] == [True, True, False, False]
    assert is_shared(PurePosixPath("/a/Dropbox/b")) and is_shared(PurePosixPath("/a"), "nfs4")
    assert not is_shared(PurePosixPath("/a/dropboxes"), "ext4")


# Root may write anywhere, so the command runs as somebody else.
UNPRIVILEGED = """
import os, sys, encodings.idna, gettext, locale, shutil
from baccarat_gui.cli.main import main
if os.geteuid() == 0:
    os.setuid(65534)
main(sys.argv[1:])
"""


@posix_only
def test_history_reads_a_read_only_folder():
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(Path(folder))) as store:
            played(store)
        Path(folder).chmod(0o555)
        command = [sys.executable, "-c", UNPRIVILEGED, "history", "--json", "--data-dir", folder]
        readable = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        Path(folder, GAME_FILE).chmod(0)
        hidden = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert len(json.loads(readable.stdout or "{}").get("rounds", ())) == 3, readable.stderr
    assert (hidden.returncode, "cannot be read" in hidden.stderr) == (2, True)
