import json
import re
import shutil
import sqlite3
from contextlib import closing

from baccarat_gui.analysis.highlights import LONGEST_ODDS, STREAK
from baccarat_gui.core import parse_cards
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.highlights import RECORDS
from baccarat_gui.storage.store import Store
from tests.support import EVERY_DOCUMENT, play, put_document


def standing(store):
    return store.archive.personal_records(1, lambda _: None)


def play_shoe(game):
    if game.source.finished:
        game.new_shoe()
    rounds = []
    while not game.source.finished:
        rounds.append(play(game, banker=5, player_pair=1))
    return rounds


def test_a_saved_game_with_a_rarest_hand_opens_with_its_other_records(tmp_path):
    path = shutil.copyfile(EVERY_DOCUMENT, tmp_path / GAME_FILE)
    with closing(sqlite3.connect(path)) as raw:
        (text,) = raw.execute("SELECT json FROM documents WHERE kind = 'records'").fetchone()
    stored = RECORDS.from_stored(json.loads(text)).records
    assert stored.pop("rarest").cards == "AH 3H QH KD 6D QD"
    with closing(Store(tmp_path)) as store:
        found = standing(store)
        assert found.before == stored and set(stored) == {"hand $", "odds", "streak", "worst $"}
        assert "rarest" not in found.records
        store.archive.save_personal_records(found)
        assert store.documents(RECORDS).get("1").records == stored
        assert store.unreadable == {}


def test_records_are_those_of_the_rounds_played_whether_or_not_they_were_kept(store):
    game, shoes = store.open_game(Shuffler(3)), []
    for _ in range(3):
        shoes.append(play_shoe(game))
        store.archive.save_personal_records(standing(store))
    rounds, found = [each for shoe in shoes for each in shoe], standing(store).records
    nets = [sum(each.net(1) for each in shoe) for shoe in shoes]
    letters = " ".join("".join(each.result.winner.letter for each in shoe) for shoe in shoes).replace("T", "")
    assert found[STREAK].score == max(map(len, re.findall("B+|P+", letters)))
    assert (found[LONGEST_ODDS].score, found[LONGEST_ODDS].detail) == (11, "Player Pair")
    assert found["hand $"].score == max(each.net(1) for each in rounds)
    assert (found["best $"].score, "worst $" in found) == (max(nets), min(nets) < 0)
    put_document(store, "records", "1", "not what was kept")
    assert standing(store).records == found
    store.archive.save_personal_records(standing(store))
    store.archive.clear()
    assert "hand $" not in standing(store).records and not standing(store).before


def test_neither_an_arranged_shoe_nor_a_face_down_round_sets_a_record(store):
    game = store.open_game(Shuffler(3), first_cards=parse_cards("AH AD AH AD AH AD"))
    play(game, banker=5)
    game.new_shoe()
    game.deal()
    assert standing(store).records == {}
    game.finish_round()
    assert standing(store).records[STREAK].shoe == 2
