from baccarat_gui.core import Rules
from baccarat_gui.core.roads import results_of
from baccarat_gui.game.replay import REPLAY_SEAT_ID, Replay
from tests.support import play


def test_going_back_undoes_only_the_bets_on_later_hands_and_only_once():
    replay = Replay(results_of("PPBP"), Rules(), 1000_00)
    for stake in (10, 20, 40):
        play(replay.game, player=stake)
    for hands, balance in ((3, 990_00), (2, 1030_00), (4, 1030_00), (1, 1010_00), (0, 1000_00)):
        replay.go_to(hands)
        assert (len(replay.game.results), replay.game.seats[REPLAY_SEAT_ID].balance) == (hands, balance)
        assert replay.game.net_at_this_table[REPLAY_SEAT_ID] == balance - 1000_00
