from dataclasses import replace
from fractions import Fraction

import pytest

from baccarat_gui.core import PRESETS, Rules, settle
from baccarat_gui.core.bet_wording import printed_payout
from baccarat_gui.core.money import format_money, in_chips
from baccarat_gui.core.rules import usual_side_bets
from tests.support import BANKER_SIX, BANKER_WINS, PLAYER_WINS, TIE, dealt


@pytest.mark.parametrize(
    ("table", "cards", "bet", "net"),
    [
        ("classic", BANKER_WINS, "banker", 23_75),
        ("classic", BANKER_WINS, "player", -25_00),
        ("classic", PLAYER_WINS, "player", 25_00),
        ("classic", TIE, "player", 0),
        ("classic", TIE, "banker", 0),
        ("classic", TIE, "tie", 200_00),
        ("tie-9", TIE, "tie", 225_00),
        ("classic", "TS 4D KH 4S", "player_pair", -25_00),
        ("classic", "TS 4D KH 4S", "banker_pair", 275_00),
        ("commission-free", BANKER_WINS, "banker", 25_00),
        ("commission-free", BANKER_SIX, "banker", 12_50),
        ("commission-free", BANKER_SIX, "banker_six", 300_00),
        ("three-card-7", "6S 2D KH KS 5H", "banker", 0),
        ("three-card-7", "6S 2D KH KS 5H", "banker_three_card_7", 1000_00),
        ("bonus", "9S 9D KH QS", "player_bonus", 0),
        ("bonus", TIE, "player_bonus", -25_00),
    ],
)
def test_25_dollars(table, cards, bet, net):
    assert settle(bet, 25_00, dealt(cards), PRESETS[table]) == net


def test_a_win_is_rounded_down_to_the_cent():
    assert settle("banker", 7_00, dealt(BANKER_WINS), Rules(commission=Fraction("2.75"))) == 6_80


def test_a_loss_shows_its_minus_sign():
    assert format_money(-5, "$", signed=True) == "−$0.05"


@pytest.mark.parametrize("table", ["classic", "macau"])
def test_chips_add_up(table):
    for cents in range(0, 300_000, 137):
        assert sum(piece * count for piece, count in in_chips(cents, PRESETS[table].rack)) == cents


def test_a_table_without_commission_prints_none():
    for rules in (PRESETS["commission-free"], PRESETS["three-card-7"], Rules(commission=Fraction(0))):
        assert "commission" not in printed_payout("banker", rules)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"decks": 0}, "decks"),
        ({"decks": 1, "cut_card": 27}, "cut_card"),
        ({"commission": Fraction("25.01")}, "commission"),
        ({"commission": Fraction("0.125")}, "commission"),
        ({"tie_pays": 10}, "tie_pays"),
        ({"tie_pays": 6}, "tie_pays"),
        ({"decks": 12, "cut_card": 313}, "cut_card"),
        ({"felt": "tartan"}, "felt"),
        ({"main_limits": (10_00, 5_00)}, "main_limits"),
        ({"side_limits": (1_50, 5_00)}, "side_limits"),
        ({"side_bets": usual_side_bets("big", "big")}, "big"),
        ({"side_bets": (("banker_six", (Fraction(12),)),)}, "banker_six"),
    ],
)
def test_impossible_rules_name_their_field(changes, field):
    assert list(replace(PRESETS["classic"], **changes).problems()) == [field]
