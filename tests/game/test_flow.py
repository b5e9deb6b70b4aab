"""Play with no window, no clock and no Qt."""

import pytest

from baccarat_gui.core import Rules
from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.game.game_flow import GameAction, GameFlow, GamePhase
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.table_flow import FlowWatcher
from tests.support import BANKER_WINS, practice_game


def let_it_run(flow):
    flow.advance(1000, lambda beat: 1)


def test_a_whole_shoe():
    game = practice_game(seed=3)
    flow = GameFlow(game)
    flow.attach(lambda: Preferences(squeeze=True, place_cut=True), FlowWatcher())
    flow.new_shoe()
    flow.finish()
    assert (flow.phase, flow.main_action, game.shoe_number) == (GamePhase.CUTTING, GameAction.CUT, 1)
    flow.move_cut(0.25)
    flow.perform_main_action(1)
    assert game.shoe.cards[:9] == Shuffler(3).make_shoe(Rules(), 2).cards[104:113]
    assert (flow.phase, flow.main_action) == (GamePhase.SHOWING, GameAction.SKIP)

    flow.add_chip(1, "banker", 25_00)
    flow.perform(GameAction.DOUBLE, 1)
    assert flow.available_actions(1) == {
        GameAction.DEAL,
        GameAction.UNDO,
        GameAction.CLEAR,
        GameAction.DOUBLE,
    }
    flow.perform_main_action(1)
    let_it_run(flow)
    assert (flow.phase, flow.playback.known_moment.banker, flow.revealed_results) == (
        GamePhase.SQUEEZING,
        (None, None),
        (),
    )
    played = game.pending_round
    while flow.phase is GamePhase.SQUEEZING:
        flow.perform_main_action(1)
        let_it_run(flow)
    assert (game.seats[1].balance, flow.main_action) == (1000_00 + played.net(1), GameAction.REBET_AND_DEAL)

    flow.repeat_hands(5)
    while flow.phase is GamePhase.REPEATING:
        let_it_run(flow)
        flow.repeat_next()
    flow.skip_hands(30)
    assert (len(game.results), game.last_stakes) == (36, {1: {"banker": 50_00}})

    notices = []
    while not game.source.finished:
        flow.perform(GameAction.FREE_HAND, 1)
        flow.perform_main_action(1)
        notices.append(flow.playback.known_moment.shoe_notice)
    assert notices[-3:] == ["", "One more hand", "End of the shoe"]
    flow.skip_hands(4)
    flow.finish()
    assert flow.phase is GamePhase.CUTTING
    flow.perform_main_action(1)
    assert (game.shoe_number, len(game.results), flow.phase) == (3, 4, GamePhase.BETTING)


def test_a_run_of_rounds_stops_when_the_money_does():
    flow = GameFlow(practice_game(BANKER_WINS))
    flow.add_chip(1, "player", 600_00)
    flow.repeat_hands(3)
    let_it_run(flow)
    with pytest.raises(ActionRefused, match=r"need \$600"):
        flow.repeat_next()
    assert flow.phase is GamePhase.BETTING


def test_a_broke_seat_is_not_offered_its_last_bet():
    flow = GameFlow(practice_game(BANKER_WINS, balance=25_00))
    flow.add_chip(1, "player", 25_00)
    flow.perform_main_action(1)
    let_it_run(flow)
    assert flow.available_actions(1) & {GameAction.REBUY, GameAction.REBET, GameAction.DOUBLE} == {
        GameAction.REBUY
    }
