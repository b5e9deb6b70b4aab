from baccarat_gui.core import PRESETS, Rules, Side
from baccarat_gui.game.scorecard import BANKER_WIN_MARKS, Scorecard, ScorecardHand


def nets(entry):
    return [bet.net for bet in entry.bets]


def test_a_banker_win_is_paid_by_its_mark():
    def paid(table, **marked):
        return nets(
            ScorecardHand(Side.BANKER, 0, **marked).with_bets({"banker": 100_00, "tie": 0}, PRESETS[table])
        )

    assert paid("commission-free") == paid("three-card-7") == [100_00]
    assert paid("commission-free", written=BANKER_WIN_MARKS["six"]) == [50_00]
    assert paid("three-card-7", written=BANKER_WIN_MARKS["seven"]) == [0]


def test_a_corrected_hand_keeps_the_table_and_the_currency_that_it_was_noted_at():
    noted = ScorecardHand(Side.BANKER, 0).with_bets({"banker": 500_00}, PRESETS["macau"])
    corrected = noted.with_bets({"banker": 600_00}, Rules())
    later = ScorecardHand(Side.PLAYER, 0).with_bets({"banker": 10_00}, Rules())
    assert Scorecard(0, hands=(corrected, later)).net_by_currency == {"HK$": 600_00, "$": -10_00}
