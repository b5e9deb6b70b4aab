"""Putting money down: the rack, typed stakes, dragged stacks, currencies and marked commission."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from baccarat_gui.core import PRESETS, Rules
from tests.support import BANKER_WINS

RICH = {"starting_bankroll": 100_000_00}


def type_in(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


@pytest.mark.parametrize(
    "rules",
    [
        *{each.hand_limits: each for each in PRESETS.values()}.values(),
        Rules(main_limits=(10_000_00, 1_000_000_00)),
        Rules(main_limits=(30_00, 40_00)),
    ],
)
def test_the_first_click_at_any_table_is_a_bet_that_can_be_dealt(sit, rules):
    table = sit(rules=rules)
    table.game.buy_in(1, rules.hand_limits[1])
    table.keys("B Space")
    assert len(table.game.results) == 1
    assert table.game.last_stakes[1]["banker"] <= 5 * rules.hand_limits[0]


def test_sitting_down_without_the_currency_offers_a_buy_in_and_converts_nothing(sit):
    table = sit()
    table.presenter.attempt(lambda flow: flow.change_rules(PRESETS["macau"]))
    assert "uses HK$ chips" in table.control("dealer").accessibleName()
    assert "HK$" in table.control("rebuy").accessibleName()
    table.click("rebuy")
    assert table.game.seats[1].balance >= 20 * 500_00 and table.control("rebuy").isHidden()
    table.keys("1 T 2 B 5 P")
    assert table.game.stakes(1) == {"tie": 100_00, "banker": 500_00, "player": 10_000_00}
    table.presenter.attempt(lambda flow: flow.change_rules(Rules()))
    assert (table.game.seats[1].balance, table.chips()) == (1000_00, [])


def test_a_stake_is_typed(sit):
    table = sit(rules=PRESETS["high-limit"], **RICH)
    for typed in ("20000", "20,000", "$20k", " 20K "):
        table.keys("C 7")
        assert table.game.stakes(1) == {}
        type_in(typed)
        table.keys("B")
        assert (table.game.stakes(1), table.table.hasFocus()) == ({"banker": 20_000_00}, True), typed


def test_a_typed_stake_goes_on_a_clicked_spot_and_nonsense_goes_nowhere(sit):
    table = sit()
    table.click("type-amount")
    type_in("1.5")
    table.keys("P")
    assert (table.game.stakes(1), "whole amount" in table.shown("toast")[0][0]) == ({}, True)
    table.keys("Esc 7")
    type_in("37")
    table.click("player_pair")
    assert table.game.stakes(1) == {"player_pair": 37_00}


def test_a_stack_is_dragged_to_another_spot_within_its_limits(sit):
    table = sit()
    table.keys("4 B B")
    table.drag("banker", "player")
    assert table.game.stakes(1) == {"player": 200_00}
    table.keys("5 P")
    table.drag("player", "tie")
    assert (table.game.stakes(1), "$500" in table.presenter.toast.text) == ({"player": 700_00}, True)
    table.drag("player", "lobby")
    table.keys("Ctrl+Z Ctrl+Z")
    assert table.game.stakes(1) == {"banker": 200_00}


@pytest.mark.parametrize(
    ("marked", "paid", "markers"), [(True, "$1,100.00", ["$5"]), (False, "$1,095.00", [])]
)
def test_marked_commission_is_only_shown_differently(sit, marked, paid, markers):
    table = sit(BANKER_WINS, replace(Rules(), commission_marked=marked))
    table.keys("4 B Space")
    assert (table.balance(), table.game.seats[1].balance) == (paid, 1095_00)
    assert [args[0].removeprefix("Commission owed: ") for args in table.shown("commission_box")] == markers
    table.keys("Shift+K")
    assert table.balance() == "$1,095.00"
    assert (table.presenter.toast and table.presenter.toast.text) == (
        "Commission collected: $5" if marked else None
    )


def test_a_chip_in_the_air_does_not_follow_to_another_table(sit):
    table = sit(speed="relaxed")
    table.presenter.finish()
    table.presenter.clock.is_manual = True
    table.keys("B")
    assert table.chips() == [25_00]
    table.presenter.attempt(lambda flow: flow.change_rules(Rules(currency="£")))
    assert table.chips() == []
