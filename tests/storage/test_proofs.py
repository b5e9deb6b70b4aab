"""A shoe's fingerprint and proof: when each may be shown, and that they match the hands that were dealt."""

import hashlib
import json
import shutil
import subprocess
from dataclasses import replace

import pytest

from baccarat_gui.core import PRESETS, parse_cards
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.shoe import open_shoe
from baccarat_gui.game.card_runs import CardFate, card_runs
from baccarat_gui.game.scorecard import Scorecard, ScorecardHand
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.importer.answers import Answers
from baccarat_gui.importer.reader import read_record
from baccarat_gui.progress import ignore_progress
from baccarat_gui.storage.history import HistoryFilter
from tests.support import BANKER_WINS, cli, cli_json, play

CLASSIC = PRESETS["classic"]
MACAU = PRESETS["macau"]
WHOLE_SHOE = 200


def history(store):
    return cli_json("history", "--data-dir", store.folder)


def shown_proofs(store):
    return [shoe["shoe"] for shoe in history(store)["shoes"] if shoe["proof"]]


def exported(store, path, chosen=HistoryFilter(), **options):  # noqa: B008
    store.archive.export(path, chosen, ignore_progress, **options)
    return path.read_text("utf-8-sig")


def check_proof(store, shoe_id, fingerprint_seen_first):
    """Do what a doubter would: hash the proof, and deal its cards again."""
    listed = history(store)
    (shoe,) = (shoe for shoe in listed["shoes"] if shoe["shoe"] == shoe_id)
    assert hashlib.sha256(shoe["proof"].encode()).hexdigest() == shoe["fingerprint"] == fingerprint_seen_first
    salt, *cards = shoe["proof"].split(" ")
    assert len(salt) >= 32 and len(cards) == 416
    again = open_shoe(parse_cards(" ".join(cards)), cut_card=14)
    hands = [hand for hand in listed["rounds"] if hand["shoe"] == shoe_id]
    assert hands
    for number, hand in enumerate(hands, start=1):
        dealt, again = again.deal()
        assert hand["hand"] == number
        assert (hand["player"], hand["banker"]) == (
            list(map(str, dealt.player)),
            list(map(str, dealt.banker)),
        )
    return again


def fingerprint_in_play(store):
    (shoe,) = (shoe for shoe in history(store)["shoes"] if shoe["shoe"] == store.shoe_in_play)
    assert shoe.keys() == {"shoe", "fingerprint", "proof"} and shoe["proof"] is None
    return shoe["fingerprint"]


def test_a_game_with_no_shoes_lists_none(tmp_path):
    assert cli_json("history", "--data-dir", tmp_path)["shoes"] == []


@pytest.mark.parametrize("start", ["plain", "arranged", "cut", "joined"])
def test_the_proof_matches_the_first_fingerprint_and_deals_the_stored_hands(store, start):
    game = store.open_game(Shuffler(1), first_cards=parse_cards(BANKER_WINS if start == "arranged" else ""))
    if start == "cut":
        game.new_shoe(cut_at=123)
    if start == "joined":
        store.look_at_table(MACAU, Shuffler(1))
        game.move_to_table(MACAU)
        assert game.results
    fingerprint = fingerprint_in_play(store)
    game.skip_hands(WHOLE_SHOE)
    assert check_proof(store, store.shoe_in_play, fingerprint).finished
    assert fingerprint in cli("history", "--data-dir", store.folder)[1]


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs sha256sum")
def test_sha256sum_agrees(store):
    store.open_game(Shuffler()).new_shoe()
    _, fingerprint, proof = store.archive.proof(1)
    answer = subprocess.run(["sha256sum"], input=proof.encode(), capture_output=True, check=True)
    assert answer.stdout.decode().split()[0] == fingerprint


def test_the_proof_waits_until_the_last_hand_has_been_shown(store):
    game = store.open_game(Shuffler(1))
    game.skip_hands(70)
    while not game.deal().source_after.finished:
        game.finish_round()
        assert shown_proofs(store) == []
    assert shown_proofs(store) == []
    assert store.archive.finished_shoe(1) is None and store.archive.last_finished_shoe() is None
    game.finish_round()
    assert shown_proofs(store) == [1]
    game.new_shoe()
    game.deal()
    assert shown_proofs(store) == [1]


def test_a_shoe_that_is_given_up_is_finished(store):
    game = store.open_game(Shuffler(1))
    fingerprint = fingerprint_in_play(store)
    game.skip_hands(3)
    game.new_shoe()
    assert not check_proof(store, 1, fingerprint).finished
    assert shown_proofs(store) == [1] and store.archive.last_finished_shoe() == 1


def test_a_shoe_that_was_left_stays_secret_until_it_ends_without_the_person(store):
    game = store.open_game(Shuffler(1))
    fingerprint = fingerprint_in_play(store)
    hands_left = -game.skip_hands(60).source_after.hands_dealt
    rest = game.shoe
    while not rest.finished:
        _, rest = rest.deal()
    hands_left += rest.hands_dealt
    game.move_to_table(MACAU)
    game.skip_hands(hands_left - 1)
    assert shown_proofs(store) == [] and store.archive.finished_shoe(1) is None
    game.skip_hands(1)
    assert check_proof(store, 1, fingerprint).finished
    assert shown_proofs(store) == [1]


def test_no_export_or_command_gives_away_a_live_shoe(store, tmp_path):
    game = store.open_game(Shuffler(1))
    play(game, banker=25)
    left = game.shoe
    game.move_to_table(MACAU)
    game.skip_hands(2)
    texts = [
        cli("history", "--data-dir", store.folder)[1],
        cli("history", "--data-dir", store.folder, "--json")[1],
        exported(store, tmp_path / "hands.json"),
        exported(store, tmp_path / "hands.csv"),
        exported(store, tmp_path / "bets.csv", bets=True),
    ]
    for shoe in (left, game.shoe):
        coming, _ = shoe.deal()
        next_cards = " ".join(map(str, shoe.cards[shoe.position : shoe.position + 4]))
        for text in texts:
            assert shoe.salt not in text and next_cards not in text
            assert json.dumps(list(map(str, coming.player))) not in text


def test_older_and_damaged_shoes_have_neither_text_and_recorded_shoes_are_not_listed(store):
    game = store.open_game(Shuffler(1))
    game.new_shoe()
    game.new_shoe()
    store.archive.save_scorecard(None, Scorecard(1, "Wynn", (ScorecardHand(Side.TIE, 1),)))
    with store.database.transaction() as connection:
        connection.execute("UPDATE shoes SET salt = '' WHERE id IN (1, 3)")
        connection.execute("UPDATE shoes SET cards = 'nonsense' WHERE id = 2")
    assert history(store)["shoes"] == [
        {"shoe": each, "fingerprint": None, "proof": None} for each in (1, 2, 3)
    ]
    assert store.archive.finished_shoe(1) is None


@pytest.fixture
def wandered(store):
    """A game whose first shoe was left and joined again, so that its hands lie either side of another's."""
    game = store.open_game(Shuffler(1), CLASSIC)
    play(game, banker=25)
    store.look_at_table(MACAU, Shuffler(1))
    game.move_to_table(MACAU)
    game.skip_hands(4)
    game.move_to_table(CLASSIC)
    play(game, player=10)
    return game


def test_a_shoe_that_is_joined_again_is_one_shoe_in_the_history(store, wandered, tmp_path):
    archive = store.archive
    hands = archive.rounds(HistoryFilter(shoe=1))
    assert [hand.hand for hand in hands] == [1, 2, 3, 4, 5, 6]
    assert tuple(hand.result for hand in hands) == wandered.results
    assert [hand.hand for hand in archive.rounds(HistoryFilter(seat=1))] == [1, 6]
    macau, classic = archive.shoes(HistoryFilter())
    assert classic.letters == "".join(result.winner.letter for result in wandered.results)
    assert macau.nets == () and archive.shoes(HistoryFilter(seat=1)) == [classic]
    assert [archive.table_names(shoe) for shoe in (1, 2)] == [[CLASSIC.title], [MACAU.title]]
    assert archive.luck(HistoryFilter(), ignore_progress).rounds == 2
    assert archive.statistics(HistoryFilter(), ignore_progress).hands == 6 + len(macau.letters)


def test_both_kinds_of_json_are_read_back_as_the_same_shoes(store, wandered, tmp_path):
    wandered.new_shoe()
    letters = [shoe.letters for shoe in reversed(store.archive.shoes(HistoryFilter()))]
    printed = cli("history", "--data-dir", store.folder, "--json")[1]
    # The command lists hands in the order in which they were stored, so a shoe can appear again.
    for text, answers in (
        (exported(store, tmp_path / "hands.json"), Answers()),
        (printed, Answers(mixing="mixed")),
    ):
        reading = read_record(text.encode(), answers)
        assert [shoe.letters for shoe in reading.shoes] == letters
        assert not reading.warnings


def test_an_export_has_the_proofs_of_its_own_shoes(store, wandered, tmp_path):
    wandered.new_shoe()
    shoes = json.loads(exported(store, tmp_path / "hands.json", HistoryFilter(shoes=(1,))))["shoes"]
    assert shoes == history(store)["shoes"][:1] and shoes[0]["proof"]


@pytest.mark.parametrize("hands", [0, 5, WHOLE_SHOE])
@pytest.mark.parametrize("rules", [CLASSIC, replace(CLASSIC, cut_card=200, one_more_hand=False)])
def test_the_runs_account_for_every_card_once(store, rules, hands):
    game = store.open_game(Shuffler(2), rules)
    if hands:
        game.skip_hands(hands)
    shoe, results = game.shoe, game.results
    game.new_shoe()
    runs = card_runs(store.archive.finished_shoe(1))
    assert tuple(card for run in runs for card in run.cards) == shoe.cards
    assert [run.deal for run in runs if run.fate is CardFate.DEALT] == [result.deal for result in results]
    assert sum(len(run.cards) for run in runs if run.fate is CardFate.BURNED) == 1 + shoe.burned
    assert sum(len(run.cards) for run in runs if run.fate is CardFate.NEVER_DEALT) == shoe.cards_left
    (with_cutting_card,) = (run for run in runs if run.cutting_card_before is not None)
    assert with_cutting_card.start + with_cutting_card.cutting_card_before == 416 - rules.cut_card
    if hands == WHOLE_SHOE:
        assert with_cutting_card.hand == len(results) - rules.one_more_hand
