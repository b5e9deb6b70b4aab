"""A computer player's money suits the table that it is at, however it got there."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from baccarat_gui.core import PRESETS
from baccarat_gui.core.roads import results_of
from baccarat_gui.game.betting import check_dealing
from baccarat_gui.game.betting_styles import BETTING_STYLES
from baccarat_gui.game.computer_players import ComputerPlayer, ComputerPlayers, Visit
from baccarat_gui.game.policy import BettorView
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.store import Store
from tests.support import DATA, cli_json, play, practice_game

CLASSIC = PRESETS["classic"]
HIGH_LIMIT = PRESETS["high-limit"]
ODD_TABLES = {
    "one-size": replace(CLASSIC, main_limits=(5_00, 5_00), side_limits=(1_00, 1_00)),
    "dear-side-bets": replace(CLASSIC, side_limits=(1000_00, 5000_00)),
    "dear-banker": replace(CLASSIC, bet_limits=(("banker", (1000_00, 5000_00)), ("player", (1_00, 10_00)))),
    "dear-main-bet-needed": replace(
        CLASSIC, main_limits=(1000_00, 5000_00), side_limits=(1_00, 1_00), side_needs_main=True
    ),
    "largest": replace(CLASSIC, main_limits=(10**10, 10**10), side_limits=(10**10, 10**10)),
}


def game_after_some_hands(rules=CLASSIC):
    game = practice_game(rules=rules)
    game.set_computer_player_count(6)
    game.skip_hands(8)
    return game


def balances(game):
    return [seat.balance for seat in game.all_seats if seat.figure]


def visits_at_table(players):
    return [player.visit_in(players.currency) for player in players.at_table]


@pytest.mark.parametrize("name", [*PRESETS, *ODD_TABLES])
@pytest.mark.parametrize("figure", BETTING_STYLES)
def test_a_bankroll_covers_ten_to_eighty_opening_bets(figure, name):
    rules = (PRESETS | ODD_TABLES)[name]
    player = ComputerPlayer(figure).with_money_for(CLASSIC).with_money_for(rules)
    balance = player.visit_in(rules.currency).balance
    letters = "BPPBBBPBPPPPBBPBPBBBBBBPP"
    largest_stake = 0
    for hands in range(len(letters)):
        stakes = player.style.choose_stakes(BettorView(rules, results_of(letters[:hands]), balance), 0)
        check_dealing(stakes, balance, rules)
        largest_stake = max([largest_stake, *stakes.values()])
    assert 10 * largest_stake <= balance <= 80 * largest_stake


@pytest.mark.parametrize("change", ["move_to_table", "change_rules"])
@pytest.mark.parametrize(
    ("first", "second"),
    [(CLASSIC, HIGH_LIMIT), (HIGH_LIMIT, CLASSIC), (PRESETS["macau"], replace(CLASSIC, currency="HK$"))],
)
def test_other_stakes_have_other_money_and_the_first_waits(first, second, change):
    game = game_after_some_hands(first)
    before = game.computer_players
    fresh = ComputerPlayers(6).fitted_to(second, people_count=1)

    getattr(game, change)(second)
    assert visits_at_table(game.computer_players) == visits_at_table(fresh)
    game.skip_hands(2)
    at_second = visits_at_table(game.computer_players)
    getattr(game, change)(first)
    assert visits_at_table(game.computer_players) == visits_at_table(before)
    getattr(game, change)(second)
    assert visits_at_table(game.computer_players) == at_second
    assert not any(each.times_gone_broke or each.times_left_ahead for each in game.computer_players.everyone)


def test_they_take_their_chips_to_a_table_with_the_same_stakes():
    game = game_after_some_hands()
    before = balances(game)
    game.move_to_table(PRESETS["tie-9"])
    assert balances(game) == before


def test_enough_for_a_side_bet_is_played_out_and_not_topped_up():
    visit = Visit("$", bought_in=400_00, balance=3_00, goal_balance=700_00)
    assert ComputerPlayer("JC", (visit,)).with_money_for(CLASSIC).visits == (visit,)


def test_one_who_left_its_chair_broke_comes_back_with_money():
    broke = Visit("$", bought_in=600_00, balance=0, goal_balance=900_00, is_over=True)
    ahead = Visit("$", bought_in=800_00, balance=1200_00, goal_balance=1200_00, is_over=True)
    everyone = (ComputerPlayer("JS", (ahead,)), ComputerPlayer("QH", (broke,)))
    players = ComputerPlayers(1, everyone=everyone).fitted_to(CLASSIC, people_count=1)
    (newcomer,) = players.after_round((), (), CLASSIC, results_of("B")).at_table
    assert (newcomer.figure, newcomer.visit_in("$").balance, newcomer.times_gone_broke) == ("QH", 600_00, 1)


def test_a_player_remembers_only_its_latest_visits():
    player = ComputerPlayer("KS")
    for minimum in range(1, 31):
        player = player.with_money_for(replace(CLASSIC, main_limits=(minimum * 100, 5000_00)))
    assert [visit.bought_in for visit in player.visits] == [minimum * 300_00 for minimum in range(23, 31)]


def test_the_money_at_each_table_is_saved(tmp_path):
    def balances_after_a_hand_at(table):
        with closing(Store(tmp_path)) as store:
            game = store.open_game(Shuffler(1), table)
            on_arrival = balances(game)
            play(game)
            return on_arrival, balances(game)

    _, at_classic = balances_after_a_hand_at(CLASSIC)
    brought, at_high_limit = balances_after_a_hand_at(HIGH_LIMIT)
    assert brought == [16_000_00, 12_000_00, 30_000_00, 8000_00]
    listed = cli_json("history", "--data-dir", tmp_path)["company"]
    assert [each["balance_cents"] for each in listed] == at_high_limit
    assert balances_after_a_hand_at(CLASSIC)[0] == at_classic
    assert balances_after_a_hand_at(HIGH_LIMIT)[0] == at_high_limit


def test_an_old_game_at_high_limit_keeps_its_small_bankrolls_for_classic(tmp_path):
    shutil.copyfile(DATA / "saved-games/version-3-at-high-limit.sqlite3", tmp_path / GAME_FILE)
    with closing(Store(tmp_path)) as store:
        game = store.open_game(Shuffler(1))
        assert balances(game) == [645_00, 173_75, 1677_50, 120_00]  # as the face-down hand began
        game.finish_round()
        assert balances(game) == [14_000_00, 12_000_00, 30_000_00, 8000_00]
        game.move_to_table(CLASSIC)
        assert balances(game) == [645_00, 173_75, 1677_50, 920_00]
        everyone = game.computer_players.everyone
        assert sum(each.times_left_ahead for each in everyone) == 1
        assert sum(each.times_gone_broke for each in everyone) == 0
