"""Play with no window, no clock and no Qt."""

import pytest

from baccarat_gui.core import Rules
from baccarat_gui.game.betting import Refused
from baccarat_gui.game.flow import Action, Flow, Phase
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.table_flow import Watcher
from tests.support import BANKER_WINS, practice_game


def let_it_run(flow):
    flow.advance(1000, lambda beat: 1)


def test_a_whole_shoe():
    game = practice_game(seed=3)
    flow = Flow(game)
    flow.attach(lambda: Preferences(squeeze=True, place_cut=True), Watcher())
    flow.new_shoe()
    flow.finish()
    assert (flow.phase, flow.main_action, game.shoe_number) == (Phase.CUTTING, Action.CUT, 1)
    flow.move_cut(0.25)
    flow.proceed(1)
    assert game.shoe.cards[:9] == Shuffler(3).shoe(Rules(), 2).cards[104:113]
    assert (flow.phase, flow.main_action) == (Phase.SHOWING, Action.SKIP)

    flow.add_chip(1, "banker", 25_00)
    flow.do(Action.DOUBLE, 1)
    assert flow.actions(1) == {Action.DEAL, Action.UNDO, Action.CLEAR, Action.DOUBLE}
    flow.proceed(1)
    let_it_run(flow)
    assert (flow.phase, flow.playback.known.banker, flow.revealed_results) == (
        Phase.SQUEEZING,
        (None, None),
        (),
    )
    played = game.pending
    while flow.phase is Phase.SQUEEZING:
        flow.proceed(1)
        let_it_run(flow)
    assert (game.seats[1].balance, flow.main_action) == (1000_00 + played.net(1), Action.REBET_AND_DEAL)

    flow.repeat(5)
    while flow.phase is Phase.REPEATING:
        let_it_run(flow)
        flow.repeat_next()
    flow.skip(30)
    assert (len(game.results), game.last_stakes) == (36, {1: {"banker": 50_00}})

    notices = []
    while not game.source.finished:
        flow.do(Action.FREE_HAND, 1)
        flow.proceed(1)
        notices.append(flow.playback.known.notice)
    assert notices[-3:] == ["", "One more hand", "End of the shoe"]
    flow.skip(4)
    flow.finish()
    assert flow.phase is Phase.CUTTING
    flow.proceed(1)
    assert (game.shoe_number, len(game.results), flow.phase) == (3, 4, Phase.BETTING)


def test_a_run_of_rounds_stops_when_the_money_does():
    flow = Flow(practice_game(BANKER_WINS))
    flow.add_chip(1, "player", 600_00)
    flow.repeat(3)
    let_it_run(flow)
    with pytest.raises(Refused, match=r"need \$600"):
        flow.repeat_next()
    assert flow.phase is Phase.BETTING


def test_a_broke_seat_is_not_offered_its_last_bet():
    flow = Flow(practice_game(BANKER_WINS, balance=25_00))
    flow.add_chip(1, "player", 25_00)
    flow.proceed(1)
    let_it_run(flow)
    assert flow.actions(1) & {Action.REBUY, Action.REBET, Action.DOUBLE} == {Action.REBUY}
