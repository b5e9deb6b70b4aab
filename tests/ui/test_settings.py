from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLabel, QPushButton

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.game.seats import NUMBERED_SEAT_NAME
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.settings.dialog import SettingsDialog
from tests.support import BANKER_WINS
from tests.ui.driving import message_box, press


def settings(alone, *, building=False):
    dialog = alone(lambda context: SettingsDialog(None, context, building=building))
    dialog.show()
    return dialog


def pick(dialog, title):
    index = dialog.chooser.table_list.findText(title)
    dialog.chooser.table_list.setCurrentIndex(index)
    dialog.chooser.table_list.activated.emit(index)


def texts(dialog):
    return "\n".join(label.text() for label in dialog.findChildren(QLabel) if not label.isHidden())


def test_each_preset_is_read_back_whole_and_reaches_the_felt(sit):
    table = sit()
    dialog = table.open("settings")
    for rules in PRESETS.values():
        pick(dialog, rules.name)
        assert dialog.chooser.rules == rules
    press(dialog, "OK")
    assert table.game.rules == rules
    assert all(table.control(bet) for bet in rules.bets)


def test_the_tables_controls_stand_aside_for_preferences(alone, store):
    dialog = settings(alone)
    dialog.tabs.setCurrentIndex(4)
    assert (dialog.chooser.isVisible(), dialog.rules.cost_panel.isVisible()) == (False, False)
    dialog.preferences.felt.choose("blue")
    dialog.tabs.setCurrentIndex(0)
    assert (dialog.chooser.isVisible(), dialog.rules.cost_panel.isVisible()) == (True, True)
    press(dialog, "OK")
    assert store.preferences.felt == "blue"


def test_a_pay_change_applies_from_the_next_round(sit):
    table = sit(f"{BANKER_WINS} {BANKER_WINS}", speed="relaxed")
    table.keys("4 B Space")
    dialog = table.open("settings")
    dialog.rules.commission.setValue(2.5)
    press(dialog, "OK")
    assert (table.game.seats[1].balance, table.game.rules.commission) == (1095_00, Fraction("2.5"))
    assert "2.5% commission" in table.control("banker").accessibleDescription()
    table.activate()
    table.keys("Space Space")
    assert table.game.seats[1].balance == 1192_50


def test_cancel_changes_nothing(alone, store):
    dialog = settings(alone)
    preferences = store.preferences
    dialog.rules.decks.setValue(2)
    dialog.preferences.speed.choose("relaxed")
    press(dialog, "Cancel")
    rules = dialog.findChild(PageContext).game.rules
    assert (rules, store.preferences, store.tables.load()) == (Rules(), preferences, {})


def test_a_change_of_decks_asks_first(sit):
    table = sit()
    dialog = table.open("settings")
    dialog.rules.decks.setValue(6)
    press(dialog, "OK")
    press(message_box(), "Cancel")
    assert table.game.shoe.decks == 8
    press(dialog, "OK")
    press(message_box(), "Start a new shoe")
    assert (table.game.shoe.decks, table.game.shoe_number) == (6, 2)


def test_problems_and_costs_show_as_the_user_edits(alone):
    dialog = settings(alone)
    assert "The house edge is 1.06%. On average, you lose $1.06 for every $100 you bet." in texts(dialog)
    dialog.rules.commission.setValue(0)
    dialog.rules.decks.setValue(1)
    assert "You have an edge of 1.29%" in texts(dialog)
    bets = dialog.rules.bets
    bets.bet_list.setCurrentItem(bets.items["suited_pair"])
    assert "cannot win" in bets.detail.cost_note.text()
    dialog.rules.limits["main_limits"].amount_fields[0].setValue(9000)
    assert "The minimum cannot be more than the maximum" in texts(dialog)
    assert not dialog.findChild(QPushButton, "ok").isEnabled()


@pytest.mark.parametrize("bets", [("player_pair", "banker_pair"), ("banker_pair", "player_pair")])
def test_the_first_of_two_equally_good_bets_is_called_the_best(alone, bets):
    dialog = settings(alone)
    rules = Rules(side_bets=tuple((bet, (Fraction(20),)) for bet in bets))
    dialog.rules.load(rules)
    assert f"The best bet is {rules.bet(bets[0]).title}" in texts(dialog)


def test_a_table_that_was_left_with_no_decks_can_be_chosen_again(alone):
    dialog = settings(alone)
    dialog.rules.decks.setValue(0)
    pick(dialog, "Macau")
    pick(dialog, "Classic (changed)")
    assert dialog.rules.decks.value() == 0
    assert "A shoe holds 1 to 12 decks" in texts(dialog)


def test_own_tables(alone, store, tmp_path):
    dialog = settings(alone)
    chooser = dialog.chooser
    dialog.rules.tie_pays.choose(9)
    chooser.save_as("<i>Mine")
    chooser.save_as("Twin")
    with pytest.raises(ValueError, match="Another table"):
        chooser.rename("Classic")
    chooser.rename("Copy")
    chooser.export_file(tmp_path / "copy.toml")
    chooser.confirm_delete()
    press(message_box(), "Delete")
    assert list(chooser.saved_tables) == ["<i>Mine"]
    (tmp_path / "bad.toml").write_text("decks = 99")
    chooser.import_file(tmp_path / "bad.toml")
    assert "Line 1" in message_box().text()
    press(message_box(), "OK")
    chooser.import_file(tmp_path / "copy.toml")
    press(dialog, "OK")
    assert store.tables.load() == {name: Rules(name=name, tie_pays=9) for name in ("<i>Mine", "Copy")}
    assert dialog.findChild(PageContext).game.rules.name == "Copy"


def test_seats(sit):
    table = sit()
    assert table.shown("seat_plate") == []
    dialog = table.open("seats")

    def chairs():
        return {chair.objectName(): chair for chair in dialog.picture.chairs}

    for _ in range(6):
        chairs()["add-seat"].click()
    assert "add-seat" not in chairs()
    dialog.rename(2, "You")
    assert "has that name" in texts(dialog)
    dialog.rename(2, "=1+1")
    chairs()["chair-1"].click()
    dialog.sit_out.click()
    dialog.colour.buttons[6].click()
    assert [table.game.seats[seat].colour for seat in (1, 7)] == [6, 0]
    chairs()["chair-7"].click()
    dialog.remove_button.click()
    press(message_box(), "Remove")
    assert [args[1] for args in table.shown("seat_name")] == [
        "You",
        "=1+1",
        *(NUMBERED_SEAT_NAME.format(number=n) for n in range(3, 7)),
    ]
    assert table.presenter.seat == 2


def test_the_odds_panel_follows_the_cards_seen_and_the_chips_down(sit):
    table = sit(BANKER_WINS)
    table.keys("O F 6 B")
    panel = table.table.panels["odds"]
    said = "\n".join(control.accessibleName() for control in panel.controls)
    assert "from the 410 cards not yet seen" in said
    assert f"${panel.odds['banker'].edge * 1000:.2f}" in said


def test_enter_presses_the_button_that_has_the_focus(alone):
    dialog = settings(alone)
    dialog.rules.tie_pays.choose(9)
    (cancel,) = (each for each in dialog.findChildren(QPushButton) if each.text() == "Cancel")
    QTest.keyClick(cancel, Qt.Key.Key_Return)
    assert (dialog.isVisible(), dialog.result()) == (False, QDialog.DialogCode.Rejected)
