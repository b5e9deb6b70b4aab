from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from baccarat_gui.core import BankerRule, Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator import heads_up, heads_up_search
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.stage_state import StageState
from tests.tournament import brute_force
from tests.tournament.positions import ENDINGS, heads_up_view, random_bet, random_format, random_stacks

STANDARD = TournamentFormat()
SMALL_BET = TournamentBet(Side.BANKER, 100)
ROUNDING = 1e-10
ONE_POINT = 0.01
SEVEN_SEATS = TournamentFormat(min_bet=25, bet_step=25, tie_beside=True)


def chance(view, bet):
    chances = zip(view.format.results, heads_up.chances_by_result(view, bet), strict=True)
    return sum(float(result.chance) * after for result, after in chances)


def check_against_every_bet(rng, hands_left, formats, most_steps):
    for _ in range(formats):
        format = random_format(rng)
        solver = brute_force.HeadsUp(format)
        for _ in range(3):
            stacks = random_stacks(rng, format, 2, most_steps)
            for first_bet in (None, random_bet(rng, format, stacks[0])):
                view = heads_up_view(format, hands_left, stacks, first_bet)
                truth = solver.chances(hands_left, stacks, first_bet and brute_force.plain(first_bet))
                best = heads_up.best_bet(view)
                assert truth[brute_force.plain(best)] == pytest.approx(max(truth.values()), abs=ROUNDING), (
                    view
                )
                assert best.total == brute_force.smallest_best_total(truth, ROUNDING), view
                for bet in (best, random_bet(rng, format, view.stack)):
                    assert chance(view, bet) == pytest.approx(truth[brute_force.plain(bet)], abs=ROUNDING), (
                        view
                    )


def check_with_a_tie_beside(rng, hands_left, formats, most_steps, tolerance):
    for _ in range(formats):
        format = random_format(rng, tie_beside=True)
        if hands_left == 2:
            # Without a maximum, the stacks after a tie would have too many bets to try.
            format = replace(format, max_bet=format.min_bet + 4 * format.bet_step)
        solver = brute_force.HeadsUp(format)
        stacks = random_stacks(rng, format, 2, most_steps)
        for first_bet in (None, random_bet(rng, format, stacks[0])):
            view = heads_up_view(format, hands_left, stacks, first_bet)
            truth = solver.chances(hands_left, stacks, first_bet and brute_force.plain(first_bet))
            best, tried = heads_up.best_bet(view), random_bet(rng, format, view.stack)
            assert truth[brute_force.plain(best)] >= max(truth.values()) - tolerance, view
            assert chance(view, tried) <= chance(view, best) + tolerance, view
            for bet in (best, tried):
                assert chance(view, bet) == pytest.approx(truth[brute_force.plain(bet)], abs=tolerance), view


def test_the_published_endings():
    for ending in ENDINGS["two_hands"]:
        bets = [TournamentBet(Side(side), stake) for bet in ending["bets"] for side, stake in bet.items()]
        view = heads_up_view(STANDARD, 2, ending["stacks"], *bets)
        assert chance(view, heads_up.best_bet(view)) == pytest.approx(ending["best_chance"], abs=1e-4)


def test_a_large_bet_throws_a_lead_away():
    view = heads_up_view(STANDARD, 2, (1420, 1280))
    assert round(chance(view, TournamentBet(Side.PLAYER, 860)), 2) == 0.54
    assert round(chance(view, heads_up.best_bet(view)), 2) == 0.75


@pytest.mark.parametrize(("hands_left", "formats", "most_steps"), [(1, 25, 60), (2, 4, 10)])
def test_it_agrees_with_trying_every_bet(hands_left, formats, most_steps):
    check_against_every_bet(Random(1), hands_left, formats, most_steps)


@pytest.mark.slow
@pytest.mark.parametrize(("hands_left", "formats", "most_steps"), [(1, 200, 150), (2, 25, 20)])
def test_it_agrees_with_trying_every_bet_in_many_formats(hands_left, formats, most_steps):
    check_against_every_bet(Random(2), hands_left, formats, most_steps)


@pytest.mark.parametrize(
    ("hands_left", "formats", "most_steps", "tolerance"),
    [
        (1, 25, 25, ROUNDING),
        (2, 3, 8, ONE_POINT),
        pytest.param(1, 100, 30, ROUNDING, marks=pytest.mark.slow),
        pytest.param(2, 20, 12, ONE_POINT, marks=pytest.mark.slow),
    ],
)
def test_with_a_tie_beside_it_is_close_to_trying_every_bet(hands_left, formats, most_steps, tolerance):
    check_with_a_tie_beside(Random(4), hands_left, formats, most_steps, tolerance)


def test_a_tie_beside_lets_the_seat_behind_aim_at_two_results():
    view = heads_up_view(SEVEN_SEATS, 1, (9000, 8000), TournamentBet(Side.BANKER, 7500))
    assert heads_up.chances_by_result(view, heads_up.best_bet(view)) == (0, 1, 1)


def test_the_first_seat_bets_on_a_tie_beside_where_that_helps():
    view = heads_up_view(SEVEN_SEATS, 2, (6439, 5232))
    best = heads_up.best_bet(view)
    assert best.tie_beside
    without_it = best._replace(tie_beside=0)
    assert chance(view, best) > chance(view, without_it) + ONE_POINT


def test_many_pairs_of_stakes_stop_only_the_first_bet_of_the_last_two_hands():
    stacks = (30_000, 20_000)
    assert heads_up.can_search(heads_up_view(SEVEN_SEATS, 2, (17_500, 15_000)))
    assert not heads_up.can_search(heads_up_view(SEVEN_SEATS, 2, stacks))
    assert heads_up.can_search(heads_up_view(SEVEN_SEATS, 2, stacks, SMALL_BET))
    assert heads_up.can_search(heads_up_view(SEVEN_SEATS, 1, stacks))
    assert heads_up.can_search(heads_up_view(replace(SEVEN_SEATS, max_bet=5000), 2, stacks))


@pytest.mark.parametrize("banker", BankerRule)
def test_each_result_leads_to_the_chance_that_the_table_then_has(banker):
    """The order swaps, and a seat below the minimum is out, just as they do in play."""
    format, rng = TournamentFormat(banker=banker, seats=2, hands=2, advancing=1, secret_bets=0), Random(3)
    for _ in range(8):
        state = replace(StageState.new(format, 1, button=0), stacks=random_stacks(rng, format, 2, 30))
        state = state.with_bet(random_bet(rng, format, state.stacks[0]))
        bet = random_bet(rng, format, state.stacks[1])
        stated = heads_up.chances_by_result(state.view_of(1), bet)
        for result, stated_chance in zip(format.results, stated, strict=True):
            after = state.with_bet(bet).after(result)
            if after.is_extra_hand:
                assert stated_chance == 0.5
            elif after.turn is None:
                assert stated_chance == (after.place(1) == 1)
            else:
                view = after.view_of(after.turn)
                assert after.turn == 1
                assert stated_chance == pytest.approx(chance(view, heads_up.best_bet(view)))


@pytest.mark.parametrize("stacks", [(6020, 6000), (6000, 6000), (9000, 12_300)])
def test_keeping_few_ranges_finds_the_same_bet_as_keeping_all(monkeypatch, stacks):
    view = heads_up_view(STANDARD, 2, stacks)
    best = heads_up.best_bet(view)
    monkeypatch.setattr(heads_up_search, "MOST_RANGES_KEPT", 10**6)
    assert heads_up.best_bet(view) == best


def test_the_largest_stacks_play_as_smaller_ones_do():
    format = TournamentFormat(bet_step=1, commission=Fraction("4.99"))
    small, large = (heads_up_view(format, 2, (73 * scale, 100 * scale)) for scale in (10**3, 10**5))
    assert heads_up.can_search(large)
    assert chance(large, heads_up.best_bet(large)) == pytest.approx(chance(small, heads_up.best_bet(small)))


@pytest.mark.parametrize(
    ("hands_left", "first_bet", "secrets_that_do_not_matter"),
    [
        (2, None, {(0, 0)}),
        (2, SMALL_BET, {(0, 0), (1, 0)}),
        (1, None, {(0, 0), (0, 1)}),
        (1, SMALL_BET, {(0, 0), (0, 1), (1, 0), (1, 1)}),
    ],
)
def test_a_secret_bet_matters_only_to_a_seat_that_will_bet_first(
    hands_left, first_bet, secrets_that_do_not_matter
):
    view = heads_up_view(STANDARD, hands_left, (900, 700), first_bet)
    for secrets in ((0, 0), (0, 1), (1, 0), (1, 1)):
        assert heads_up.can_search(view._replace(secrets_left=secrets)) == (
            secrets in secrets_that_do_not_matter
        )


@pytest.mark.parametrize(
    "change",
    [
        {"hands_left": 3},
        {"places": 2},
        {"bets": (None, None), "hidden": (True, False)},
        {"stacks": (900, 10**7 + 1)},
        {
            "stacks": (900,) * 3,
            "bets": (SMALL_BET, None, None),
            "hidden": (False,) * 3,
            "secrets_left": (0,) * 3,
        },
    ],
)
def test_what_cannot_be_searched(change):
    assert not heads_up.can_search(heads_up_view(STANDARD, 2, (900, 700), SMALL_BET)._replace(**change))
