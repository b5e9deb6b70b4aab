"""Currencies, racks, typed amounts and marked commission."""

import csv
import json
from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from baccarat_gui.core import PRESETS, Rules, parse_cards
from baccarat_gui.files.typed_values import read_cents
from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.game.seats import usual_buy_in
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.importer.reader import read_record
from baccarat_gui.progress import ignore_progress
from baccarat_gui.storage.history import HistoryFilter, stored_seats
from baccarat_gui.storage.saved_game import SavedGame
from tests.support import BANKER_WINS, PLAYER_WINS, cli, cli_json, play, practice_game

MARKED = Rules(commission_marked=True)


@pytest.mark.parametrize("table", ["classic", "commission-free", "tie-9", "three-card-7", "bonus"])
def test_the_released_presets_keep_their_chips(table):
    assert PRESETS[table].rack == (1_00, 5_00, 25_00, 100_00, 500_00, 1000_00)


def test_the_rack_and_the_buy_in_suit_any_limits():
    amounts = [100 * whole for whole in (1, 3, 10, 100, 888, 20_000, 10**6, 10**8)]
    for side, least, most in combinations_with_replacement(amounts, 3):
        rules = Rules(main_limits=(least, most), side_limits=(side, most), currency="₩")
        assert list(rules.rack) == sorted(set(rules.rack)) and len(rules.rack) == 6
        for limit in (side, least):
            assert any(limit / 5 < chip <= limit for chip in rules.rack)
        assert most <= 20 * max(chip for chip in rules.rack if chip <= most)
        assert usual_buy_in(rules, 1000_00) >= 20 * least


@pytest.mark.parametrize(
    ("text", "currency", "cents"),
    [
        ("25", "$", 25_00),
        (" $1,250.50 ", "$", 1250_50),
        ("12,5", "€", 12_50),
        ("50 €", "€", 50_00),
        ("hk$ 20k", "HK$", 20_000_00),
        ("$500", "HK$", 500_00),
        ("1.5M", "₩", 1_500_000_00),
        ("５万", "¥", 50_000_00),
        ("CHF\u00a0100", "CHF", 100_00),
        ("100 K", "K", 100_00),
    ],
)
def test_a_typed_amount(text, currency, cents):
    assert read_cents(text, currency) == cents


@pytest.mark.parametrize(
    "text", ["", "k", "£5", "1.005", "1e9", "5 5", "1,23,4", "9" * 5000, "nan"], ids=lambda text: text[:8]
)
def test_what_is_no_amount(text):
    with pytest.raises(ValueError, match=r"is not|could be read in two ways"):
        read_cents(text, "$")


def test_marked_commission_leaves_the_same_ledger_and_is_collected_at_the_end_of_the_shoe():
    marked, plain = (practice_game(rules=rules, balance=10**7) for rules in (MARKED, Rules()))
    owed = 0
    while not plain.shoe.finished:
        assert (marked.seats[1].commission_owed, marked.collected_commission_text) == (owed, "")
        played = play(plain, banker=25, tie=5)
        assert play(marked, banker=25, tie=5).wagers == played.wagers
        assert marked.seats[1].balance == plain.seats[1].balance
        owed += 1_25 * (played.result.winner == "banker")
    assert marked.seats[1] == plain.seats[1]
    assert owed > 0 and marked.collected_commission_text == MARKED.money(owed)


@pytest.fixture
def owing():
    game = practice_game(BANKER_WINS, MARKED, balance=100_00)
    play(game, banker=100)
    assert (game.seats[1].balance, game.seats[1].commission_owed) == (195_00, 5_00)
    return game


def test_what_is_owed_cannot_be_bet(owing):
    with pytest.raises(ActionRefused, match=r"only \$195 after the commission"):
        owing.place_bets(1, {"player": 196_00})
    owing.place_bets(1, {"player": 195_00})
    assert owing.available_to_bet(1) == 0


@pytest.mark.parametrize("table", [None, Rules(), replace(MARKED, currency="£")])
def test_it_is_collected_on_leaving_the_shoe_or_the_table(owing, table):
    owing.change_rules(table) if table else owing.new_shoe()
    seat = owing.seats[1]
    assert (
        dict(seat.other_balances).get("$", seat.balance),
        seat.commission_owed,
        owing.collected_commission_text,
    ) == (195_00, 0, "$5")


def test_it_is_settled_at_the_cashier_and_stays_settled(store):
    game = store.open_game(Shuffler(1), MARKED, parse_cards(f"{BANKER_WINS} {BANKER_WINS}"))
    play(game, banker=100)
    game.buy_in(1, 300_00)
    for owed in (0, 1_00):
        assert (
            game.seats[1].commission_owed == SavedGame(store.database).load().seats[0].commission_owed == owed
        )
        play(game, banker=20)


def test_a_seat_that_leaves_has_paid_it(store):
    game = store.open_game(Shuffler(1), MARKED, parse_cards(BANKER_WINS))
    game.seats.add("Sam", 1000_00)
    play(game, banker=100)
    game.remove_seat(1)
    assert stored_seats(store.database)[0].balance == 1095_00


def test_a_round_owes_by_the_rules_that_it_was_dealt_under(store):
    game = store.open_game(Shuffler(1), MARKED, parse_cards(BANKER_WINS))
    game.place_bets(1, {"banker": 100_00})
    game.deal()
    game.change_rules(replace(PRESETS["commission-free"], commission_marked=True))
    game.finish_round()
    assert game.seats[1].commission_owed == SavedGame(store.database).load().seats[0].commission_owed == 5_00


@pytest.fixture
def travelled(store):
    """Up $50 and down HK$700, in one shoe."""
    game = store.open_game(Shuffler(1), first_cards=parse_cards(f"{PLAYER_WINS} {BANKER_WINS}"))
    play(game, player=50)
    game.change_rules(PRESETS["macau"])
    assert (game.seats[1].balance, game.needs_rebuy(1), game.repeatable_stakes(1)) == (0, True, {})
    game.rebuy(1, 9000_00)
    play(game, player=700)
    return game


def test_nothing_is_converted(travelled):
    travelled.change_rules(replace(Rules(), name="Home"))
    assert (travelled.seats[1].balance, travelled.seats[1].other_balances) == (1050_00, (("HK$", 8300_00),))


def test_a_buy_in_cashes_out_what_the_seat_had_in_that_currency(store, travelled):
    travelled.buy_in(1, 2000_00)
    assert (travelled.seats[1].balance, travelled.seats[1].other_balances) == (2000_00, (("$", 1050_00),))
    paid = store.database.rows("SELECT kind, cents, currency FROM cash ORDER BY id")
    assert paid[-2:] == [("cash-out", -8300_00, "HK$"), ("buy-in", 2000_00, "HK$")]


def test_a_newcomer_brings_dollars_to_any_table(store, travelled):
    seat = travelled.seats.add("Sam", 300_00)
    assert (seat.balance, seat.other_balances) == (0, (("$", 300_00),))
    assert SavedGame(store.database).load().seats[1] == seat


def test_a_face_down_round_shows_in_no_balance(store, travelled):
    before = stored_seats(store.database)
    travelled.place_bets(1, {"tie": 100_00})
    travelled.deal()
    assert stored_seats(store.database) == before != stored_seats(store.database, include_face_down=True)


@pytest.mark.usefixtures("travelled")
def test_clearing_the_history_books_each_balance_in_its_own_currency(store):
    store.archive.clear()
    assert sorted(store.database.rows("SELECT currency, cents FROM cash")) == [
        ("$", 1050_00),
        ("HK$", 8300_00),
    ]


@pytest.mark.usefixtures("travelled")
def test_no_total_of_the_history_adds_two_currencies(store, tmp_path):
    assert dict(store.archive.shoes(HistoryFilter())[0].nets) == {"$": 50_00, "HK$": -700_00}
    for currency, net in ((None, 50_00), ("$", 50_00), ("HK$", -700_00)):
        review = store.archive.luck(HistoryFilter(currency=currency), ignore_progress)
        assert (review.rounds, review.net) == (1, net)
    found = cli_json("history", "--data-dir", tmp_path)
    (seat,) = found["seats"]
    assert (seat["balance_cents"], seat["other_balances_cents"]) == (1050_00, {"HK$": 8300_00})
    assert [bet["net_cents"] for each in found["rounds"] for bet in each["bets"]] == [50_00]
    assert "You: $1,050.00, HK$8,300.00" in cli("history", "--data-dir", tmp_path)[1]


@pytest.mark.usefixtures("travelled")
def test_an_export_keeps_currencies_apart_and_is_read_back(store, tmp_path):
    for name in ("out.csv", "out.json"):
        store.archive.export(tmp_path / name, HistoryFilter(), ignore_progress)
        (shoe,) = read_record((tmp_path / name).read_bytes()).shoes
        assert [result.winner.letter for result in shoe.results] == ["P", "B"]
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    nets = [[float(row[column] or 0) for row in rows] for column in ("seat_1_net", "seat_1_net_HK$")]
    assert nets == [[50, 0], [0, -700]]
    second = json.loads((tmp_path / "out.json").read_text())["rounds"][1]
    assert (second["bets"], [bet["currency"] for bet in second["other_bets"]]) == ([], ["HK$"])
