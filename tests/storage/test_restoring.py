"""Going back to a backup."""

import shutil
from contextlib import closing

import pytest

from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.progress import ignore_progress
from baccarat_gui.storage import backups
from baccarat_gui.storage.backup_contents import GameSummary, contents_of, describe_backups
from baccarat_gui.storage.errors import RolledBackGame, StorageError
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.store import Store
from tests.support import DATA, EVERY_DOCUMENT, play

# Windows does not let this be read while the game is open, and SQLite makes it again.
WHILE_OPEN = shutil.ignore_patterns("*-shm")


def play_hands(store, count):
    game = store.open_game(Shuffler(1))
    for _ in range(count):
        play(game, player=5)
    return game


def hands_in(folder):
    with closing(Store(folder)) as store:
        return len(store.open_game(Shuffler()).results)


def test_a_restore_backs_up_the_present_game_and_so_can_be_undone(store):
    game = play_hands(store, 2)
    earlier = backups.make_backup(store.path, "routine")
    play(game, player=5)
    store.restore(earlier)
    assert hands_in(store.folder) == 2
    newest = describe_backups(store.path, ignore_progress)[0]
    assert (newest.kind, newest.contents.hands_dealt) == ("before-restore", 3)
    Store(store.folder).restore(newest.path)
    assert hands_in(store.folder) == 3


def test_a_backup_is_not_removed_by_the_backup_that_comes_before_restoring_it(store):
    game, made = play_hands(store, 0), []
    for _ in range(backups.KEPT_OF_EACH_KIND + 1):
        play(game, player=5)
        made.append(backups.make_backup(store.path, "before-restore"))
    store.restore(made[1])
    assert (hands_in(store.folder), made[1].exists()) == (2, True)


def test_nothing_is_restored_if_the_present_game_cannot_be_backed_up(store, tmp_path_factory):
    game = play_hands(store, 1)
    earlier = shutil.move(backups.make_backup(store.path, "routine"), tmp_path_factory.mktemp("elsewhere"))
    play(game, player=5)
    (store.folder / "backups").rmdir()
    (store.folder / "backups").touch()
    with pytest.raises(StorageError, match="No backup could be made"):
        store.restore(store.folder / earlier)
    play(game, player=5)
    store.close()
    assert hands_in(store.folder) == 3


def test_a_damaged_backup_is_listed_as_such_and_is_refused(store):
    play_hands(store, 1)
    spoiled = backups.make_backup(store.path, "routine")
    spoiled.write_bytes(spoiled.read_bytes()[:5000])
    assert [each.contents for each in describe_backups(store.path, ignore_progress)] == [None]
    with pytest.raises(StorageError):
        store.restore(spoiled)
    store.close()
    assert hands_in(store.folder) == 1


def test_the_backup_from_before_an_upgrade_can_be_restored(tmp_path):
    shutil.copyfile(DATA / "saved-games" / "version-1.sqlite3", tmp_path / GAME_FILE)
    store = Store(tmp_path)
    store.archive.clear()
    _, before_upgrade = describe_backups(store.path, ignore_progress)
    assert (before_upgrade.kind, before_upgrade.contents.hands_recorded) == ("before-upgrade", 10)
    store.restore(before_upgrade.path)
    with closing(Store(tmp_path)) as again:
        assert contents_of(again.path) == before_upgrade.contents


def test_what_a_game_is_said_to_hold(tmp_path):
    assert contents_of(shutil.copyfile(EVERY_DOCUMENT, tmp_path / GAME_FILE)) == GameSummary(
        balance=19_624_50,
        currency="$",
        hands_dealt=330,
        hands_recorded=14,
        tables=3,
        systems=1,
        events=0,
        tournaments=3,
    )


def test_a_backup_copied_in_by_hand_after_a_kill_is_not_mixed_with_the_old_log(store, tmp_path_factory):
    game = play_hands(store, 2)
    earlier = backups.make_backup(store.path, "routine")
    for _ in range(3):
        play(game, player=5)
    killed = shutil.copytree(store.folder, tmp_path_factory.mktemp("killed") / "game", ignore=WHILE_OPEN)
    shutil.copyfile(earlier, killed / GAME_FILE)
    with pytest.raises(RolledBackGame):
        Store(killed)
    assert (killed / GAME_FILE).read_bytes() == earlier.read_bytes()
    assert len(list(killed.glob("replaced-*.sqlite3-wal"))) == 1
