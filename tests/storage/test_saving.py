import shutil
import sqlite3
from contextlib import closing

import pytest

from baccarat_gui.core import PRESETS, parse_cards
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage import backups, schema
from baccarat_gui.storage.errors import AlreadyOpen, DamagedGame, GameTooNew, StorageError
from baccarat_gui.storage.folder import GAME_FILE, FolderLock
from baccarat_gui.storage.history import HistoryFilter
from baccarat_gui.storage.saved_game import SavedGame
from baccarat_gui.storage.store import Store
from tests.support import BANKER_WINS, OWN_TABLE, cli, cli_error, cli_json, document_texts, play, put_document


@pytest.fixture
def saved(tmp_path):
    """A closed game of one round."""
    with closing(Store(tmp_path)) as store:
        play(store.open_game(Shuffler(1), first_cards=parse_cards(BANKER_WINS)), banker=100)
    return tmp_path / GAME_FILE


def balance(folder):
    with closing(Store(folder)) as store:
        return store.open_game(Shuffler()).seats[1].balance


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_history_includes_a_round_not_yet_shown_while_the_game_is_open(store, tmp_path):
    game = store.open_game(Shuffler(1), first_cards=parse_cards(BANKER_WINS))
    game.add_chip(1, "banker", 100_00)
    game.deal()
    history = cli_json("history", "--data-dir", tmp_path)
    assert [(seat["name"], seat["balance_cents"]) for seat in history["seats"]] == [("You", 1095_00)]
    assert history["rounds"] == [
        {
            "shoe": 1,
            "hand": 1,
            "player": ["4S", "3H"],
            "banker": ["2D", "AS", "5H"],
            "winner": "banker",
            "bets": [{"seat": 1, "bet": "banker", "stake_cents": 100_00, "net_cents": 95_00}],
        }
    ]
    assert "You: $100 on banker, +$95" in cli("history", "--data-dir", tmp_path)[1]


def test_history_of_an_empty_or_missing_folder(tmp_path):
    assert cli_json("history", "--data-dir", tmp_path) == {
        "seats": [],
        "company": [],
        "rounds": [],
        "shoes": [],
    }
    assert "no folder" in cli_error("history", "--data-dir", tmp_path / "none")


def test_commits_are_durable(store):
    assert store.database.rows("PRAGMA journal_mode") == [("wal",)]
    assert store.database.rows("PRAGMA synchronous") == [(2,)]


def test_a_table_is_remembered_and_impossible_cards_change_nothing(saved):
    with closing(Store(saved.parent)) as store:
        assert store.open_game(Shuffler(), PRESETS["tie-9"]).results == ()
    with closing(Store(saved.parent)) as store, pytest.raises(ValueError, match="only 8"):
        store.open_game(Shuffler(), PRESETS["bonus"], parse_cards("4S " * 9))
    with closing(Store(saved.parent)) as store:
        assert store.open_game(Shuffler()).rules == PRESETS["tie-9"]


def test_a_newer_file_is_refused_untouched(saved):
    sql(saved, "PRAGMA user_version = 999")
    before = saved.read_bytes(), sorted(saved.parent.rglob("*"))
    with pytest.raises(GameTooNew):
        Store(saved.parent)
    assert "newer version" in cli_error("history", "--data-dir", saved.parent)
    assert (saved.read_bytes(), sorted(saved.parent.rglob("*"))) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(b"junk" * 500),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: path.write_bytes(path.read_bytes()[:8192] + b"\xff" * 8192 + path.read_bytes()[16384:]),
        lambda path: sql(path, "UPDATE shoes SET position = position + 1"),
        lambda path: sql(path, "UPDATE rules SET json = '[]'"),
        lambda path: sql(path, "DROP TABLE wagers"),
        lambda path: sql(path, "DELETE FROM balances"),
    ],
)
def test_a_damaged_file_is_kept_aside_and_the_backup_restores_the_game(saved, damage):
    damage(saved)
    spoiled = saved.read_bytes()
    with pytest.raises(DamagedGame):
        Store(saved.parent)
    aside = backups.set_aside(saved, backups.newest_good_backup(saved))
    assert aside.read_bytes() == spoiled
    assert balance(saved.parent) == 1095_00


def test_a_damaged_backup_is_passed_over_and_only_the_last_five_and_the_days_first_are_kept(saved):
    (first,) = backups.list_backups(saved)
    first = first.rename(first.with_name("20260101T120000.000000Z-1-routine.sqlite3"))
    shutil.copy(first, first.with_name("20260101T120001.000000Z-2-routine.sqlite3"))
    made = [backups.make_backup(saved, "routine") for _ in range(7)]
    made[-1].write_bytes(b"junk" * 500)
    assert backups.newest_good_backup(saved) == made[-2]
    assert backups.list_backups(saved) == [*made[:1:-1], made[0], first]


def test_only_the_last_five_days_keep_their_first_backup(saved):
    (today,) = backups.list_backups(saved)
    days = [today.with_name(f"202601{day}T120000.000000Z-{day}-routine.sqlite3") for day in range(10, 20)]
    for day in days:
        shutil.copy(today, day)
    today.unlink()
    made = [backups.make_backup(saved, "routine") for _ in range(5)]
    assert backups.list_backups(saved) == [*made[::-1], *days[:-5:-1]]


def test_a_migration_follows_a_backup(saved, monkeypatch):
    version = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("ALTER TABLE seats ADD motto TEXT",)])
    assert balance(saved.parent) == 1095_00
    (backup,) = saved.parent.glob("backups/*before-upgrade*")
    assert (sql(backup, "PRAGMA user_version"), sql(saved, "PRAGMA user_version")) == (
        [(version,)],
        [(version + 1,)],
    )


def test_a_failed_migration_changes_nothing(saved, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(
            schema, "MIGRATIONS", [*schema.MIGRATIONS, ("UPDATE balances SET cents = 0", "NONSENSE")]
        )
        with pytest.raises(StorageError, match="left as it was"):
            Store(saved.parent)
    assert balance(saved.parent) == 1095_00


@pytest.mark.parametrize(
    ("pragma", "message"), [("query_only = 1", "read-only"), ("max_page_count = 1", "disk is full")]
)
def test_no_card_is_dealt_unsaved(store, tmp_path, pragma, message):
    game = store.open_game(Shuffler(1))
    store.database.rows(f"PRAGMA {pragma}")
    dealt = 0
    with pytest.raises(StorageError, match=message):
        while True:
            if game.shoe.finished:
                game.new_shoe()
            play(game, player=5)
            dealt += 1
    assert game.pending_round is None
    history = cli_json("history", "--data-dir", tmp_path)
    assert (len(history["rounds"]), history["seats"][0]["balance_cents"]) == (dealt, game.seats[1].balance)


def test_a_folder_has_one_table_at_a_time(tmp_path):
    first = FolderLock(tmp_path)
    with pytest.raises(AlreadyOpen):
        FolderLock(tmp_path)
    first.release()
    FolderLock(tmp_path).release()


def test_a_missing_file_beside_backups_is_not_silently_a_new_game(saved):
    saved.unlink()
    with pytest.raises(DamagedGame):
        Store(saved.parent)
    backups.set_aside(saved, None)
    assert balance(saved.parent) == 1000_00


def test_two_seats_change_colours_together_or_not_at_all(store):
    game = store.open_game(Shuffler(1))
    game.seats.add("Sam", 100_00)
    store.database.rows(
        """CREATE TEMP TRIGGER failing BEFORE UPDATE OF colour ON seats
        WHEN (SELECT count(DISTINCT colour) FROM seats) = 1 BEGIN SELECT raise(ABORT, 'half way'); END"""
    )

    def colours():
        stored = [colour for (colour,) in store.database.rows("SELECT colour FROM seats ORDER BY id")]
        assert stored == [seat.colour for seat in game.seats.values()]
        return stored

    with pytest.raises(StorageError, match="half way"):
        game.seats.recolour(1, 1)
    assert colours() == [0, 1]
    store.database.rows("DROP TRIGGER failing")
    game.seats.recolour(1, 1)
    assert colours() == [1, 0]


def test_a_damaged_table_hides_no_other_and_is_left_where_it_is(store):
    put_document(store, "table", "Spoiled", "{")
    store.tables.save(OWN_TABLE)
    assert store.tables.load() == {"Harbour": OWN_TABLE}
    assert document_texts(store, "table")["Spoiled"] == "{"


def test_clearing_lists_a_round_that_was_face_down(store):
    store.open_game(Shuffler(1), first_cards=parse_cards(BANKER_WINS)).deal()
    store.archive.clear()
    assert [each.letters for each in store.archive.shoes(HistoryFilter())] == ["B"]


def test_an_arranged_shoe_is_still_known_as_one(saved):
    with closing(Store(saved.parent)) as store:
        assert store.open_game(Shuffler()).shoe.arranged


def test_only_a_recorded_shoe_can_be_deleted(store):
    game = store.open_game(Shuffler(1))
    play(game, banker=5)
    game.new_shoe()
    (played,) = store.archive.shoes(HistoryFilter())
    store.archive.delete_recorded_shoe(played.id)
    assert store.archive.shoes(HistoryFilter()) == [played]


@pytest.mark.parametrize(
    "go_on",
    [
        lambda game: game.new_shoe(),
        lambda game: game.buy_in(1, 5_00),
        lambda game: game.remove_seat(2),
        lambda game: game.set_computer_player_count(1),
    ],
)
def test_a_round_that_could_not_be_noted_as_shown_is_noted_by_the_next_change(store, go_on):
    game = store.open_game(Shuffler(1), first_cards=parse_cards(BANKER_WINS))
    game.seats.add("Sam", 100_00)
    game.place_bets(1, {"banker": 100_00})
    game.deal()
    store.database.rows("PRAGMA query_only = 1")
    game.finish_round()
    store.database.rows("PRAGMA query_only = 0")
    go_on(game)
    stored = SavedGame(store.database).load()
    assert (stored.pending_round, stored.seats) == (None, list(game.seats.values()))
    assert list(store.archive.letters(HistoryFilter())) == ["B"]
