"""Every table has its own shoe, which goes on while the person is elsewhere."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from baccarat_gui.analysis.highlights import BEST_SHOE, in_currency
from baccarat_gui.core import PRESETS, Rules, parse_cards, shuffled_shoe
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.progress import ignore_progress
from baccarat_gui.storage.codec import rules_to_json
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.history import HistoryFilter
from baccarat_gui.storage.store import Store
from tests.support import BANKER_WINS, DATA, play

CLASSIC, BONUS, MACAU = PRESETS["classic"], PRESETS["bonus"], PRESETS["macau"]
WYNN = Rules(name="Wynn", tie_pays=9)
UNSEEDED = Shuffler()


def look(store, rules):
    return store.look_at_table(rules, UNSEEDED)


def hands_by_shoe(store):
    return dict(store.database.rows("SELECT shoe, count(*) FROM rounds GROUP BY shoe"))


def hands_left(shoe):
    count = 0
    while not shoe.finished:
        _, shoe = shoe.deal()
        count += 1
    return count


def pass_hands(game, count):
    """Have exactly so many hands dealt at the person's table, over as many shoes as that takes."""
    while count:
        if game.source.finished:
            game.new_shoe()
        before = len(game.results)
        game.skip_hands(count)
        count -= len(game.results) - before


def start_at(folder, rules, cards="", seed=None):
    """Start the game at a table, and return its shoe and its results."""
    with closing(Store(folder)) as store:
        game = store.open_game(Shuffler(seed), rules, parse_cards(cards))
        return game.shoe, game.results


def test_each_table_has_its_own_shoe_in_progress_and_looking_leaves_no_history(store):
    store.open_game(UNSEEDED)
    shoes = [look(store, rules) for rules in PRESETS.values() if rules != CLASSIC]
    assert len({found.shoe.cards for found in shoes}) == 7
    assert all(10 <= len(found.results) == found.shoe.hands_dealt <= 70 for found in shoes)
    assert (hands_by_shoe(store), store.database.value("SELECT count(*) FROM shoes")) == ({}, 1)


def test_another_table_deals_one_hand_for_each_hand_that_is_played_or_skipped(store):
    game = store.open_game(UNSEEDED)
    first = look(store, BONUS)
    assert look(store, BONUS) == first
    play(game, banker=25)
    assert look(store, BONUS).results[:-1] == first.results
    game.skip_hands(4)
    later = look(store, BONUS)
    assert (later.results[:-5], later.shoe.cards) == (first.results, first.shoe.cards)


@pytest.mark.parametrize("hands_into_next_shoe", [0, 1, 30])
def test_a_table_that_finishes_its_shoe_goes_straight_on_to_the_next(store, hands_into_next_shoe):
    game = store.open_game(UNSEEDED)
    first = look(store, BONUS)
    pass_hands(game, hands_left(first.shoe) + hands_into_next_shoe)
    second = look(store, BONUS)
    assert second.shoe.cards != first.shoe.cards
    assert len(second.results) == hands_into_next_shoe


def test_what_was_seen_is_what_is_found_after_a_crash_and_it_enters_the_history(tmp_path, store):
    game = store.open_game(UNSEEDED)
    look(store, MACAU)
    pass_hands(game, 300)
    seen = look(store, MACAU)
    (tmp_path / "crashed").mkdir()
    for name in (GAME_FILE, f"{GAME_FILE}-wal"):
        shutil.copy(tmp_path / name, tmp_path / "crashed")
    assert start_at(tmp_path / "crashed", MACAU) == seen
    with closing(Store(tmp_path / "crashed")) as again:
        assert again.open_game(UNSEEDED).results == seen.results
        rounds = again.archive.rounds(HistoryFilter(shoe=again.shoe_in_play))
        assert [(each.result, each.wagers, each.rules) for each in rounds] == [
            (result, (), MACAU) for result in seen.results
        ]


def test_a_shoe_that_is_left_goes_on_and_is_joined_again_as_the_same_shoe(store):
    game = store.open_game(UNSEEDED)
    play(game, banker=25)
    cards = game.shoe.cards
    game.move_to_table(BONUS)
    game.skip_hands(5)
    assert hands_by_shoe(store) == {1: 1, 2: 5}
    game.move_to_table(CLASSIC)
    assert (game.shoe.cards, len(game.results), hands_by_shoe(store)) == (cards, 6, {1: 6, 2: 5})
    assert [len(each.letters) for each in store.archive.shoes(HistoryFilter())] == [5, 6]


def test_a_shoe_that_ends_without_the_person_is_completed_in_the_history(store):
    game = store.open_game(UNSEEDED)
    game.skip_hands(70)
    remaining = hands_left(game.shoe)
    game.move_to_table(BONUS)
    game.skip_hands(remaining - 1)
    assert hands_by_shoe(store)[1] == 70
    played = game.deal()
    assert hands_by_shoe(store)[1] == 70 + remaining
    assert store.database.rows("SELECT finished, length(results) FROM shoes WHERE id = 1") == [
        (1, 70 + remaining)
    ]
    assert store.archive.rounds(HistoryFilter(include_face_down=True))[-1].result == played.result
    assert look(store, CLASSIC).results == ()


@pytest.mark.parametrize("seed", [None, 1])
def test_a_table_that_is_left_at_the_end_of_its_shoe_starts_the_one_that_it_promised(store, seed):
    game = store.open_game(Shuffler(seed))
    game.skip_hands(200)
    promised = game.next_shoe
    game.move_to_table(BONUS)
    assert game.shoe.cards != promised.cards
    game.skip_hands(2)
    found = look(store, CLASSIC)
    assert (found.shoe.undealt(), len(found.results)) == (promised, 2)


@pytest.mark.parametrize("last_hand_is_shown", [True, False])
def test_the_next_shoe_is_the_same_after_a_restart(tmp_path, store, last_hand_is_shown):
    game = store.open_game(UNSEEDED)
    game.skip_hands(hands_left(game.shoe) - 1)
    game.deal()
    assert game.next_shoe is None
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    if last_hand_is_shown:
        game.finish_round()
    for name in (GAME_FILE, f"{GAME_FILE}-wal"):
        shutil.copy(tmp_path / name, crashed)
    game.finish_round()
    with closing(Store(crashed)) as again:
        restarted = again.open_game(UNSEEDED)
        restarted.finish_round()
        restarted.new_shoe()
        assert restarted.shoe == game.next_shoe


def test_a_table_with_no_shoe_yet_starts_a_fresh_one_and_chips_stay_behind(store):
    game = store.open_game(UNSEEDED)
    game.skip_hands(3)
    game.add_chip(1, "banker", 25_00)
    game.move_to_table(BONUS)
    assert (game.results, game.shoe.hands_dealt, game.chips_are_down) == ((), 0, False)


def test_somebody_who_stays_at_one_table_gets_the_seeds_own_shoes(store):
    game = store.open_game(Shuffler(7), MACAU)
    for number in (1, 2, 3):
        assert game.shoe.cards == shuffled_shoe(seed=f"7/{number}").cards
        store.look_at_table(BONUS, Shuffler(7))
        game.skip_hands(200)
        game.new_shoe()


def test_a_seed_gives_the_same_floor(tmp_path):
    def floor_of(name, seed):
        (tmp_path / name).mkdir()
        with closing(Store(tmp_path / name)) as store:
            game = store.open_game(Shuffler(seed))
            first = store.look_at_table(BONUS, Shuffler(seed))
            pass_hands(game, 100)
            return first, store.look_at_table(BONUS, Shuffler(seed))

    assert floor_of("a", 7) == floor_of("b", 7) != floor_of("c", 8)


def test_the_next_shoe_is_shuffled_before_any_bet_on_it(store):
    game = store.open_game(UNSEEDED)
    assert game.next_shoe is None
    game.skip_hands(200)
    promised = game.next_shoe
    game.change_rules(replace(CLASSIC, name="Deep", cut_card=104))
    game.new_shoe()
    assert (game.shoe, game.next_shoe) == (replace(promised, cut_card=104), None)


def test_an_own_table_keeps_its_shoe_through_an_edit_and_a_new_name_but_not_other_decks(store):
    store.open_game(UNSEEDED)
    store.tables.save(WYNN)
    seen = look(store, WYNN)
    aria = replace(WYNN, name="Aria", tie_pays=8)
    store.tables.save(aria, replacing="Wynn")
    assert look(store, aria) == seen
    assert look(store, replace(aria, decks=6)).shoe.decks == 6
    store.tables.delete("Aria")
    assert store.database.rows("SELECT * FROM floor") == []


def test_an_edited_table_file_is_still_the_same_table(tmp_path):
    shoe, _ = start_at(tmp_path, WYNN)
    edited = replace(WYNN, tie_pays=8)
    assert start_at(tmp_path, edited)[0] == shoe
    assert start_at(tmp_path, BONUS)[0] != shoe
    # The edited table has been saved as "Wynn 2", and the file still leads to its shoe.
    assert start_at(tmp_path, edited)[0] == shoe


def test_two_table_files_that_differ_only_in_name_have_a_shoe_each(tmp_path):
    tables = (WYNN, replace(WYNN, name="Aria"))
    first_visits = [start_at(tmp_path, rules) for rules in tables]
    assert first_visits[0] != first_visits[1]
    assert [start_at(tmp_path, rules) for rules in tables] == first_visits


def test_arranged_cards_start_a_new_shoe_at_the_table_that_is_asked_for(tmp_path, store):
    store.open_game(UNSEEDED)
    look(store, BONUS)
    store.close()
    shoe, results = start_at(tmp_path, BONUS, BANKER_WINS)
    assert (shoe.deal()[0].cards, results) == (tuple(parse_cards(BANKER_WINS)), ())
    start_at(tmp_path, CLASSIC)
    assert start_at(tmp_path, BONUS)[0] == shoe


def test_an_edit_that_makes_the_table_another_preset_keeps_the_shoe_in_play(store):
    game = store.open_game(UNSEEDED)
    look(store, PRESETS["tie-9"])
    shoe = game.shoe
    game.change_rules(PRESETS["tie-9"])
    game.move_to_table(BONUS)
    assert look(store, PRESETS["tie-9"]).shoe == shoe


def test_clearing_the_history_leaves_the_floor_as_it_was(store):
    game = store.open_game(UNSEEDED)
    game.skip_hands(9)
    game.move_to_table(BONUS)
    seen = look(store, CLASSIC)
    store.archive.clear()
    game.move_to_table(CLASSIC)
    assert (game.shoe, game.results) == seen
    assert hands_by_shoe(store) == {store.shoe_in_play: 9}


@pytest.mark.parametrize(
    "damage", ["cards = 'XX'", "cards = 'AS AS AS AS AS AS AS'", "ends_at = 9999", "cut_card = 'x'"]
)
def test_a_damaged_shoe_on_the_floor_is_replaced(store, damage):
    game = store.open_game(UNSEEDED)
    seen = look(store, BONUS)
    store.database.rows(f"UPDATE floor SET {damage}")
    replaced = look(store, BONUS)
    game.move_to_table(BONUS)
    assert (game.shoe, game.results) == replaced != seen


def test_nothing_is_shown_or_changed_if_it_cannot_be_stored(store):
    game, troubles = store.open_game(UNSEEDED), []
    store.on_trouble = troubles.append
    seen, shoe = look(store, BONUS), game.shoe
    store.database.rows("PRAGMA query_only = ON")
    assert (look(store, BONUS), look(store, MACAU), len(troubles)) == (seen, None, 1)
    with pytest.raises(StorageError):
        game.move_to_table(BONUS)
    assert (game.rules, game.shoe) == (CLASSIC, shoe)


def test_a_hand_takes_no_more_of_the_databases_steps_with_many_tables(store):
    def steps_of_a_hand():
        steps = []
        store.database.connection.set_progress_handler(lambda: steps.append(1), 1)
        game.new_shoe()
        game.skip_hands(1)
        store.database.connection.set_progress_handler(None, 1)
        return len(steps)

    game = store.open_game(Shuffler(1), computer_player_count=0)
    look(store, BONUS)
    steps_of_a_hand()
    with_few = steps_of_a_hand()
    for number in range(60):
        look(store, Rules(name=f"T{number}", decks=1))
    assert steps_of_a_hand() == with_few


def test_records_count_a_shoe_that_is_joined_again_only_once_it_has_ended(store):
    def records():
        found = store.archive.personal_records(1, ignore_progress)
        store.archive.save_personal_records(found)
        return found.records

    def settle_on_player(dollars):
        """Win this much on Player or, if it is negative, lose it."""
        while game.shoe.deal()[0].winner != ("player" if dollars > 0 else "banker"):
            game.skip_hands(1)
        play(game, player=abs(dollars))

    best_shoe = in_currency(BEST_SHOE, "$")
    game = store.open_game(Shuffler(3), computer_player_count=0)
    settle_on_player(500)
    game.move_to_table(BONUS)
    assert best_shoe not in records()
    settle_on_player(900)
    settle_on_player(-800)
    game.move_to_table(CLASSIC)
    assert records()["hand $"].score == 900_00
    settle_on_player(-200)
    for _ in range(2):
        pass_hands(game, 90)
        assert records()[best_shoe].score == 300_00


@pytest.mark.parametrize("seed", range(4))
def test_random_play_agrees_with_tables_that_really_deal_every_hand(tmp_path, seed):
    """The model deals each table's hand at every tick, for as long as it knows that table's shoe."""
    chance = random.Random(seed)
    tables = [Rules(name=f"T{decks}", decks=decks, one_more_hand=decks != 2) for decks in (1, 2, 3)]
    store = Store(tmp_path)
    game = store.open_game(Shuffler(seed), tables[0], computer_player_count=0)
    model = {}
    for _ in range(80):
        other = chance.choice([rules for rules in tables if rules != game.rules])
        action = chance.choice(("hands", "hands", "look", "move", "restart"))
        if action == "hands":
            count = chance.randint(1, 6)
            pass_hands(game, count)
            for _ in range(count):
                model = {rules: shoe.deal()[1] for rules, shoe in model.items() if not shoe.finished}
        elif action == "restart":
            store.close()
            store = Store(tmp_path)
            game = store.open_game(Shuffler(seed))
        else:
            seen = store.look_at_table(other, Shuffler(seed))
            assert not seen.shoe.finished
            if other in model and not model[other].finished:
                assert seen.shoe == model[other]
            model[other] = seen.shoe
            if action == "move":
                model[game.rules] = game.shoe
                game.move_to_table(other)
                assert (game.shoe, game.results) == seen
                del model[other]
    shoes = store.database.rows("SELECT id, length(results) FROM shoes WHERE results != ''")
    assert dict(shoes) == hands_by_shoe(store)
    store.close()


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_game_from_the_last_format_stays_at_its_preset_with_its_shoe(tmp_path, preset):
    path = shutil.copyfile(DATA / "saved-games" / "version-3.sqlite3", tmp_path / GAME_FILE)
    old_rules = json.loads(rules_to_json(preset))
    old_rules.pop("felt", None)
    old_rules.pop("macau_style", None)
    with closing(sqlite3.connect(path)) as raw, raw:
        text = json.dumps(old_rules, sort_keys=True)
        raw.execute("INSERT OR IGNORE INTO rules (json, currency) VALUES (?, ?)", (text, preset.currency))
        raw.execute("UPDATE game SET rules = (SELECT id FROM rules WHERE json = ?)", (text,))
        (cards,) = raw.execute("SELECT cards FROM game JOIN shoes ON shoes.id = shoe").fetchone()
    with closing(Store(tmp_path)) as store:
        game = store.open_game(UNSEEDED, preset)
        assert (game.rules, game.shoe.cards, game.shoe.salt) == (preset, tuple(parse_cards(cards)), "")
        assert (list(store.tables.load()), store.preferences.always_squeeze) == (["Harbour"], True)


def test_a_new_game_does_not_always_squeeze(store):
    assert not store.preferences.always_squeeze
