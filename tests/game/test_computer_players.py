from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import pytest

from baccarat_gui.core import PRESETS, Rules, Side
from baccarat_gui.core.roads import DerivedRoad, build_roads, results_of
from baccarat_gui.game.betting import check_dealing
from baccarat_gui.game.betting_styles import BETTING_STYLES
from baccarat_gui.game.computer_players import ComputerPlayer, Visit
from baccarat_gui.game.policy import BettorView
from baccarat_gui.game.reveal import round_moments
from baccarat_gui.game.seats import FIGURES, figure_name
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.store import Store
from tests.support import BANKER_WINS, OWN_TABLE, PLAYER_WINS, cli_json, play, practice_game


def in_company(count=6, **settings):
    game = practice_game(**settings)
    game.set_computer_player_count(count)
    return game


def rounds(game, count, **bets):
    for _ in range(count):
        if game.source.finished:
            game.new_shoe()
        yield play(game, **bets)


def backs(figure, letters, step=0, balance=10**6):
    return BETTING_STYLES[figure].choose_stakes(BettorView(Rules(), results_of(letters), balance), step)


def test_each_court_figure_has_a_way_of_its_own():
    assert sorted(BETTING_STYLES) == sorted(FIGURES)
    game, seen = practice_game(), {figure: [] for figure in BETTING_STYLES}
    for _ in rounds(game, 60):
        for figure, way in BETTING_STYLES.items():
            seen[figure].append(
                (*way.choose_stakes(BettorView(game.rules, game.results, 10**6), 0), way.ladder)
            )
    assert len({tuple(each) for each in seen.values()}) == len(BETTING_STYLES)


@pytest.mark.parametrize(
    ("figure", "letters", "bet"),
    [
        ("QH", "", None), ("QH", "BPT", "player"), ("JH", "BPT", "banker"), ("KC", "PBB", None),
        ("KC", "BTBB", "player"), ("QS", "PPPT", "player"), ("JC", "", "tie"), ("JD", "", "player_pair"),
    ],
)  # fmt: skip
def test_ways_do_what_they_say(figure, letters, bet):
    assert list(backs(figure, letters)) == [bet] * bool(bet)


@pytest.mark.parametrize(("figure", "road"), [("QD", DerivedRoad.BIG_EYE), ("QC", DerivedRoad.COCKROACH)])
def test_a_road_reader_wins_exactly_when_its_road_goes_red(figure, road):
    letters = "BPPBBBPBPPPPBBPBPBBBBBBPP"
    marks = {mark.hand: mark.red for mark in build_roads(results_of(letters)).derived[road]}
    bets = {hand: own for hand in range(len(letters)) if (own := backs(figure, letters[:hand]))}
    assert len(bets) > 10
    assert all((next(iter(own))[0].upper() == letters[hand]) == marks[hand] for hand, own in bets.items())


def test_the_doubler_doubles_until_the_maximum_or_its_money_stops_it():
    assert [backs("JS", "", step)["player"] for step in range(3)] == [10_00, 20_00, 40_00]
    assert backs("JS", "", 3, balance=37_50) == {"player": 35_00}
    assert backs("JS", "", 3, balance=4_99) is None


STRICT = replace(PRESETS["bonus"], side_needs_main=True, both_sides=False, main_limits=(25_00, 100_00))


@pytest.mark.parametrize(
    "rules", [Rules(), PRESETS["macau"], OWN_TABLE, STRICT], ids=lambda rules: rules.name
)
def test_a_long_evening(rules):
    game, said = in_company(rules=rules), []
    for played in rounds(game, 1500):
        before, wagers, after = played.computer_round
        staying = {each.seat: each.visit_in(rules.currency) for each in after.at_table}
        for player in before.at_table:
            visit = player.visit_in(rules.currency)
            check_dealing(played.stakes(player.seat), visit.balance, rules)
            assert (player.seat in staying) != visit.is_over
            if not visit.is_over:
                net = sum(each.net for each in wagers if each.seat == player.seat)
                assert staying[player.seat].balance == visit.balance + net >= 0
        assert len(staying) == len({seat.colour for seat in game.all_seats}) - 1 == 6
        said += [after.latest_remark] * bool(after.latest_remark)
    everyone = game.computer_players.everyone
    assert sum(each.times_left_ahead for each in everyone) and sum(each.times_gone_broke for each in everyone)
    assert 30 < len(said) < 1500 / 4
    for line in Counter(each.line for each in said):
        assert all(b - a >= 240 for a, b in pairwise(each.round_number for each in said if each.line == line))


def test_they_change_neither_the_cards_nor_the_beats_nor_the_persons_money():
    alone, together = practice_game(balance=10**7), in_company(balance=10**7)
    for one, other in zip(rounds(alone, 200, banker=10), rounds(together, 200, banker=10), strict=True):
        assert (one.result, one.wagers) == (other.result, other.wagers)
        assert [each.beat for each in round_moments(one)] == [each.beat for each in round_moments(other)]
    assert alone.seats[1] == together.seats[1]


def test_their_bets_do_not_depend_on_the_cards_to_come():
    one, other = (
        in_company(cards=f"{BANKER_WINS} {BANKER_WINS}"),
        in_company(cards=f"{BANKER_WINS} {PLAYER_WINS}"),
    )
    assert play(one).computer_wagers == play(other).computer_wagers
    assert one.computer_stakes == other.computer_stakes != {}
    assert (play(one).result.winner, play(other).result.winner) == (Side.BANKER, Side.PLAYER)


def test_skipped_hands_are_played_as_watched_ones_are():
    watched, skipped = in_company(), in_company()
    list(rounds(watched, 50))
    skipped.skip_hands(50)
    assert watched.computer_players == skipped.computer_players


def test_a_person_takes_a_chair_from_them_and_a_currency_has_its_own_bankrolls():
    game = in_company()
    list(rounds(game, 20))
    before = game.all_seats
    seat = game.seats.add("Mei", 100_00)
    assert (len(game.all_seats), game.computer_players.seated_count) == (7, 5)
    game.remove_seat(seat.id)
    game.change_rules(PRESETS["macau"])
    assert all(seat.balance >= 20 * 500_00 for seat in game.all_seats if seat.figure)
    list(rounds(game, 3))
    game.change_rules(Rules())
    assert game.all_seats == before


def test_they_are_saved_with_the_round_and_kept_out_of_the_history(tmp_path):
    store = Store(tmp_path)
    game = store.open_game(Shuffler(1))
    assert game.computer_players.seated_count == 4
    list(rounds(game, 9, banker=5))
    before, played = game.all_seats, game.deal()
    store.close()
    history = cli_json("history", "--data-dir", tmp_path)
    after = played.computer_round.after
    assert [each["balance_cents"] for each in history["company"]] == [
        each.visit_in("$").balance for each in after.at_table
    ]
    assert history["company"][0]["name"] == "Ogier"
    assert len(history["seats"]) == 1 and sum(len(each["bets"]) for each in history["rounds"]) == 9

    store = Store(tmp_path)
    game = store.open_game(Shuffler(1))
    assert (game.all_seats, game.pending_round.computer_round) == (before, played.computer_round)
    game.finish_round()
    assert game.computer_players == after
    store.close()


def test_the_number_asked_for_at_the_start_is_remembered(tmp_path):
    for asked, seated in ((2, 2), (None, 2), (0, 0), (None, 0)):
        store = Store(tmp_path)
        assert (
            store.open_game(Shuffler(1), computer_player_count=asked).computer_players.seated_count == seated
        )
        store.close()


def test_a_round_that_is_shown_again_brings_back_nobody_who_had_no_chair(tmp_path):
    with closing(Store(tmp_path)) as store:
        game = store.open_game(Shuffler(1))
        for name in "ABCDEF":
            game.seats.add(name, 100_00)
        game.deal()
    with closing(Store(tmp_path)) as store:
        again = store.open_game(Shuffler(1))
        assert (again.computer_players.at_table, again.computer_players) == ((), game.computer_players)


@pytest.mark.parametrize(("balance", "tally"), [(160_00, (3, 5)), (2_00, (2, 6))])
def test_leaving_at_the_goal_counts_as_ahead_and_leaving_short_as_broke(balance, tally):
    visit = Visit("$", bought_in=100_00, balance=balance, goal_balance=160_00, is_over=True)
    gone = ComputerPlayer("KS", (visit,), times_left_ahead=2, times_gone_broke=5).after_leaving()
    assert (gone.times_left_ahead, gone.times_gone_broke) == tally


def test_every_court_card_has_a_name_of_its_own():
    assert len({figure_name(figure) for figure in FIGURES}) == len(FIGURES)
    assert [figure_name(figure) for figure in ("KS", "QH", "JH")] == ["David", "Judith", "La Hire"]
