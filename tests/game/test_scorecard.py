from baccarat_gui.core import PRESETS, Rules, Side
from baccarat_gui.game.scorecard import MARKS, Card, Entry


def nets(entry):
    return [bet.net for bet in entry.bets]


def test_a_banker_win_is_paid_by_its_mark():
    def paid(table, **marked):
        return nets(Entry(Side.BANKER, 0, **marked).staked({"banker": 100_00, "tie": 0}, PRESETS[table]))

    assert paid("commission-free") == paid("three-card-7") == [100_00]
    assert paid("commission-free", written=MARKS["six"]) == [50_00]
    assert paid("three-card-7", written=MARKS["seven"]) == [0]


def test_a_corrected_hand_keeps_the_table_and_the_currency_that_it_was_noted_at():
    noted = Entry(Side.BANKER, 0).staked({"banker": 500_00}, PRESETS["macau"])
    corrected = noted.staked({"banker": 600_00}, Rules())
    later = Entry(Side.PLAYER, 0).staked({"banker": 10_00}, Rules())
    assert Card(0, entries=(corrected, later)).nets == {"HK$": 600_00, "$": -10_00}
