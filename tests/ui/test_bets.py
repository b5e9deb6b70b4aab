"""Choosing and building bets in Settings, and what then lies on the felt."""

from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.ui.settings.example_hand import best_paying_hand
from baccarat_gui.ui.settings.own_bet_dialog import OwnBetDialog, starting_bet
from baccarat_gui.ui.widgets.controls import select_in_drop_down
from tests.ui.driving import message_box, press
from tests.ui.test_settings import settings, texts

SEVEN_OVER_SIX = "3S 2D 4H 4C"


def open_bets(table):
    dialog = table.open("build-table")
    table.activate(dialog)
    return dialog, dialog.rules.bets


def found(bets, words):
    bets.search.clear()
    QTest.keyClicks(bets.search, words)
    return [bet for bet, item in bets.items.items() if not item.isHidden()]


def set_fact(row, fact, *values):
    select_in_drop_down(row.fact_list, fact)
    for entry in row.values_menu.actions():
        if entry.isChecked() != (entry.text() in values):
            entry.trigger()


def test_the_catalogue_is_searched_by_casinos_names_and_chosen_by_keyboard(sit):
    table = sit()
    dialog, bets = open_bets(table)
    assert (found(bets, "no such bet"), bets.detail.isVisible()) == ([], False)
    assert "No bet matches your search" in texts(dialog)
    assert found(bets, "dragon7") == ["banker_three_card_7"]
    assert [bets.items["banker_three_card_7"].text(place).strip() for place in (1, 2)] == ["2.25%", "7.61%"]
    bets.search.setFocus()
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Space):
        QTest.keyClick(QApplication.focusWidget(), key)
    bets.detail.name_field.setText("<b>Fortune 7")
    bets.detail.has_own_limits.click()
    bets.detail.limits.amount_fields[1].setValue(50)
    press(dialog, "OK")
    assert table.control("banker_three_card_7").accessibleName() == "<b>Fortune 7"
    assert table.game.rules.limits("banker_three_card_7") == (1_00, 50_00)


def test_each_pay_has_its_own_named_field(sit):
    table = sit(rules=PRESETS["macau"])
    dialog, bets = open_bets(table)
    bets.bet_list.setCurrentItem(bets.items["player_7_over_6"])
    fields = {field.exact: field for field in bets.detail.payout_fields}
    assert len({field.accessibleName() for field in fields.values()}) == 3
    assert "6" in fields[100].accessibleName()
    fields[100].setValue(200)
    assert "You have an edge" in bets.detail.cost_note.text()
    press(dialog, "OK")
    assert all(f"{pay} to 1" in table.control("player_7_over_6").toolTip() for pay in (30, 40, 200))


def test_a_thirteenth_side_bet_is_refused(alone):
    dialog = settings(alone, building=True)
    bets = dialog.rules.bets
    for count, bet in enumerate(list(CATALOGUE)[:13], 1):
        bets.items[bet].setCheckState(0, Qt.CheckState.Checked)
        assert dialog.findChild(QPushButton, "ok").isEnabled() == (count <= 12)
    assert "Side bets: 13 (up to 12)" in texts(dialog)


def test_a_bet_is_built_from_drop_downs_and_then_pays(sit):
    table = sit(SEVEN_OVER_SIX)
    dialog = table.open("settings")
    form = dialog.rules.bets.open_own_bet_dialog()
    (line,) = form.lines
    set_fact(line.conditions[0], "player_total", "7")
    set_fact(line.conditions[1], "banker_total", "6")
    line.payout_field.setValue(60)
    assert (form.odds.text()[0], "You have an edge" in form.cost_note.text()) == ("1.90%", True)
    line.payout_field.setValue(40)
    assert "The house edge is" in form.cost_note.text()
    press(form, "OK")
    assert form.isVisible(), "it has no name yet"
    QTest.keyClicks(form.name, "Deal")
    press(form, "OK")
    press(dialog, "OK")
    (bet,) = table.game.rules.own_bets
    assert (bet.name, bet.lines[0].pays) == ("Deal", Fraction(40))
    table.activate()
    table.keys("2")
    table.click(
        table.table.felt_layout.arcs.at(
            (spot := table.table.felt_layout.spots[bet.id]).angle, spot.inner + 20
        )
    )
    table.keys("Space")
    assert table.game.seats[1].balance == 1200_00


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ([("player_total", "7"), ("player_total", "6")], "use each condition only once"),
        ([("player_total", "7"), ("banker_total",)], "Choose a value"),
        ([("player_start", "9"), ("player_cards", "3")], "never"),
        ([("player_total", "7"), ("pairs", "both hands have pairs")], "cannot use both"),
    ],
)
def test_a_bet_that_cannot_stand_says_why_and_is_not_kept(facts, said):
    kept = []
    form = OwnBetDialog(None, starting_bet(), Rules(), kept.append)
    form.show()
    form.name.setText("Mine")
    for row, fact in zip(form.lines[0].conditions, facts, strict=True):
        set_fact(row, *fact)
    press(form, "OK")
    assert said in form.cost_note.text()
    assert (form.isVisible(), form.odds.text()[0], kept) == (True, "–", [])
    form.close()


def test_lines_are_added_and_reordered_and_the_bet_is_deleted(alone):
    dialog = settings(alone, building=True)
    bets = dialog.rules.bets
    form = bets.open_own_bet_dialog()
    form.name.setText("Nines")
    press(form, "Add a payout rule")
    assert "never" in form.lines[1].summary.text()
    set_fact(form.lines[1].conditions[1], "winner_cards", "2", "3")
    assert form.odds.text()[0] != "–"
    form.lines[1].move_up_button.click()
    assert "never" in form.lines[1].summary.text()
    form.lines[1].remove_button.click()
    press(form, "OK")
    assert [len(bet.lines) for bet in bets.read()["own_bets"]] == [1]
    bets.items["nines"].setCheckState(0, Qt.CheckState.Unchecked)
    press(message_box(), "Cancel")
    assert bets.items["nines"].checkState(0) == Qt.CheckState.Checked
    press(bets.detail, "Delete")
    press(message_box(), "Delete")
    assert dialog.rules.edited_rules.own_bets == ()


def test_currency_and_chips_reach_the_rack(sit):
    table = sit()
    dialog = table.open("settings")
    money = dialog.rules.money
    dialog.tabs.setCurrentIndex(2)
    money.common_currencies.buttons["€"].click()
    money.use_usual_chips.setChecked(False)
    for field, amount in zip(money.chip_fields, (50, 2, 10, 0, 0, 0), strict=True):
        field.setValue(amount)
    press(dialog, "OK")
    assert (table.game.rules.currency, [args[0] for args in table.shown("chip")]) == (
        "€",
        [2_00, 10_00, 50_00],
    )


def test_each_bets_example_wins_its_highest_pay():
    for entry in CATALOGUE.values():
        bet = entry.with_payouts(entry.usual_payouts)
        pay, dealt = best_paying_hand(bet)
        assert dealt.follows_rules and bet.pay(dealt.outcome) == pay == max(entry.usual_payouts), bet.id
