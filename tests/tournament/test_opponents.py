from dataclasses import replace
from random import Random

import pytest
from baccarat_gui.tournament.forecast import forecast
from numpy.random import default_rng
from tests.benchmarks.opponents import play_table

from baccarat_gui.core import Side, shuffled_shoe
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.coach import review_stage
from baccarat_gui.tournament.evaluator import last_hand
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.opponents import decide_bet
from baccarat_gui.tournament.puzzles import PERSONS_SEAT, make_puzzle
from baccarat_gui.tournament.stage_state import StageState
from baccarat_gui.tournament.tournament import Tournament
from tests.support import play_tournament


def with_table(event, **changes):
    return event.with_current_table(
        replace(event.current_table, state=replace(event.current_table.state, **changes))
    )


def check_that_hidden_things_change_no_choice(strength, tournaments):
    """Change the shoe and the first seat's secret bet at each opponent's turn. Return the number of turns."""
    asked = moved_by_open_bets = 0
    for number in range(tournaments):
        for event in play_tournament(Tournament.new(number, 0, TournamentFormat(hands=3), strength, seed=2)):
            table = event.current_table.state
            if event.current_table.is_over or table.turn in (
                None,
                event.current_table.persons_seat,
                table.playing[0],
            ):
                continue
            other_cards = event.with_current_table(
                replace(event.current_table, shoe=(shoe := shuffled_shoe(seed=asked)), first_shoe=shoe)
            )
            assert replace(other_cards, seed=99).opponents_bet() == event.opponents_bet()

            def given(bet, event=event, first=table.playing[0], bets=table.bets):
                return with_table(event, bets=(*bets[:first], bet, *bets[first + 1 :])).opponents_bet()

            bets = (
                TournamentBet(Side.PLAYER, 100),
                TournamentBet(Side.BANKER, table.format.max_stake(table.stacks[table.playing[0]])),
            )
            assert len({given(bet._replace(secret=True)) for bet in bets}) == 1
            moved_by_open_bets += len({given(bet) for bet in bets}) > 1
            asked += 1
    assert bool(moved_by_open_bets) == (strength is not OpponentStrength.CASUAL)
    return asked


@pytest.mark.parametrize(
    "strength",
    [
        OpponentStrength.CASUAL,
        OpponentStrength.SOLID,
        pytest.param(OpponentStrength.EXPERT, marks=pytest.mark.slow),
    ],
)
def test_neither_the_cards_to_come_nor_a_secret_bet_changes_an_opponents_choice(strength):
    assert check_that_hidden_things_change_no_choice(strength, tournaments=3) > 20


@pytest.mark.usefixtures("hasty_experts")
def test_neither_the_cards_to_come_nor_a_secret_bet_changes_a_hasty_experts_choice():
    assert check_that_hidden_things_change_no_choice(OpponentStrength.EXPERT, tournaments=2) > 8


def test_a_casual_rival_is_the_reference_fields_seat():
    sight, rng = StageState.new(TournamentFormat(), 2, 0).view_of(0), default_rng(1)
    bets = [decide_bet(sight, OpponentStrength.CASUAL, rng) for _ in range(3000)]
    assert {bet.stake for bet in bets} == set(range(100, 2001, 20))
    assert {bet.side for bet in bets} == {Side.PLAYER, Side.BANKER} and not any(bet.secret for bet in bets)
    assert sum(bet.side is Side.PLAYER for bet in bets) == pytest.approx(1500, abs=90)


@pytest.mark.slow
def test_knowing_the_game_pays():
    """The benchmark measures by how much."""

    def went_on(own, field):
        return sum(play_table((seed, own, field))[0] for seed in range(50))

    assert went_on("casual", "casual") < 24 < min(went_on("sound", "casual"), went_on("expert", "casual"))


def test_a_forecast_with_nothing_unknown_is_the_exact_chance():
    for seed in range(12):
        sight = make_puzzle([], Random(seed))[0].view_of(PERSONS_SEAT)
        bets = list(last_hand.candidate_bets(sight))
        assert forecast(sight, bets, default_rng(0), 4) == pytest.approx(
            [float(last_hand.chance_to_advance(sight, bet)) for bet in bets]
        )


def test_six_seats_that_play_alike_share_two_places():
    table = StageState.new(TournamentFormat(), 2, 0, careful=True)
    found = [
        forecast(table.view_of(seat), [TournamentBet(Side.BANKER, 200)], default_rng(seat), 3000)[0]
        for seat in range(6)
    ]
    assert sum(found) == pytest.approx(2, abs=0.07)


def test_the_review_blames_a_reckless_choice_whatever_the_cards_did():
    costs = {}
    for seed in range(8):
        event = replace(
            Tournament.new(1, 0, TournamentFormat(hands=8), OpponentStrength.CASUAL, seed=0),
            seed=seed,
            tables=(),
        )
        *_, ended = play_tournament(
            event.at_next_stage(),
            lambda sight: TournamentBet(Side.PLAYER, 10_000 if sight.hands_left == 8 else 100),
            tables=1,
        )
        first = review_stage(
            replace(ended.current_table, hands=ended.current_table.hands[:1]), lambda _: None
        )[0]
        costs[ended.current_table.hands[0].result.winner] = first.cost
    assert len(costs) > 1 and len(set(costs.values())) == 1 and first.cost > 0.15
