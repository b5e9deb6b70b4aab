"""Nothing that a person does in Settings changes or loses a table without their saying so."""

from contextlib import closing
from dataclasses import replace

import pytest

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage import backups
from baccarat_gui.storage.store import Store
from tests.ui.driving import message_box, press
from tests.ui.test_settings import pick, texts

WYNN = Rules(name="Wynn", tie_pays=9)


@pytest.fixture
def at_wynn(sit):
    table = sit(rules=WYNN)
    table.window.store.tables.save(WYNN)
    return table


def saved(table):
    return table.window.store.tables.load()


def test_saving_under_a_new_name_leaves_the_first_table_as_it_was(at_wynn):
    dialog = at_wynn.open("settings")
    dialog.rules.cut_card.setValue(26)
    dialog.chooser.save_as("Aria")
    press(dialog, "OK")
    aria = replace(WYNN, name="Aria", cut_card=26)
    assert (saved(at_wynn), at_wynn.game.rules) == ({"Aria": aria, "Wynn": WYNN}, aria)


def test_trying_a_value_and_then_choosing_another_table_changes_nothing(at_wynn):
    dialog = at_wynn.open("settings")
    dialog.rules.cut_card.setValue(26)
    pick(dialog, "Classic")
    assert "Pressing OK will not save your changes to Wynn." in texts(dialog)
    press(dialog, "OK")
    assert (saved(at_wynn), at_wynn.game.rules) == ({"Wynn": WYNN}, Rules())


def test_building_a_table_never_replaces_the_one_in_play(at_wynn):
    dialog = at_wynn.open("build-table")
    dialog.rules.cut_card.setValue(26)
    press(dialog, "OK")
    assert saved(at_wynn) == {"Wynn": WYNN}
    assert at_wynn.game.rules == replace(WYNN, name="Custom Table", cut_card=26)


def test_changes_stay_in_the_list_and_ok_says_that_it_saves_them(at_wynn):
    dialog = at_wynn.open("settings")
    dialog.rules.cut_card.setValue(26)
    pick(dialog, "Wynn")
    assert (dialog.rules.cut_card.value(), "OK saves" in texts(dialog)) == (14, False)
    pick(dialog, "Wynn (changed)")
    assert "OK saves these changes to “Wynn”" in texts(dialog)
    press(dialog, "OK")
    assert saved(at_wynn) == {"Wynn": replace(WYNN, cut_card=26)} == {"Wynn": at_wynn.game.rules}


def test_a_value_that_is_put_back_by_hand_is_no_change(at_wynn):
    dialog = at_wynn.open("settings")
    for cards in (26, 14):
        dialog.rules.cut_card.setValue(cards)
    assert dialog.chooser.table_list.findText("Wynn (changed)") == -1


def test_closing_the_dialog_keeps_what_was_saved_and_drops_what_was_not(at_wynn):
    dialog = at_wynn.open("settings")
    dialog.chooser.save_as("Aria")
    dialog.rules.cut_card.setValue(26)
    dialog.close()
    assert (saved(at_wynn), at_wynn.game.rules) == ({"Aria": replace(WYNN, name="Aria"), "Wynn": WYNN}, WYNN)


def test_names_that_differ_only_in_capitals_are_the_same_name(at_wynn):
    dialog = at_wynn.open("settings")
    for name in ("wynn", "ＷＹＮＮ", "classic"):
        with pytest.raises(ValueError, match="Another table has that name"):
            dialog.chooser.save_as(name)
    dialog.chooser.rename("WYNN")
    assert list(saved(at_wynn)) == ["WYNN"]


def test_renaming_stores_only_the_name_and_the_table_in_play_follows(at_wynn):
    dialog = at_wynn.open("settings")
    dialog.rules.cut_card.setValue(26)
    dialog.chooser.rename("Encore")
    assert (dialog.chooser.table_list.currentText(), dialog.rules.cut_card.value()) == (
        "Encore (changed)",
        26,
    )
    press(dialog, "Cancel")
    assert saved(at_wynn) == {"Encore": replace(WYNN, name="Encore")} == {"Encore": at_wynn.game.rules}


def test_a_deleted_table_is_backed_up_and_does_not_come_back(at_wynn):
    dialog = at_wynn.open("settings")
    dialog.chooser.confirm_delete()
    assert "you will move to Classic" in message_box().text()
    press(message_box(), "Delete")
    pick(dialog, "Macau")
    press(dialog, "OK")
    assert saved(at_wynn) == {}
    assert "before-delete" in map(backups.kind_of, backups.list_backups(at_wynn.window.store.path))


@pytest.mark.parametrize("changes_the_next", [False, True])
def test_an_unsaved_table_is_kept_when_it_is_left_through_the_list(sit, changes_the_next):
    unsaved = replace(WYNN, name="Custom Table")
    table = sit(rules=unsaved)
    dialog = table.open("settings")
    pick(dialog, "Bonus")
    assert dialog.chooser.table_list.findText("Custom Table (not saved)") >= 0
    if changes_the_next:
        dialog.rules.cut_card.setValue(26)
    press(dialog, "OK")
    assert saved(table) == {"Custom Table": unsaved}
    assert table.game.rules.name == ("Custom Table 2" if changes_the_next else "Bonus")


def test_changing_an_unsaved_table_again_leaves_no_copy_behind(sit):
    table = sit()
    for cards in (26, 30):
        dialog = table.open("settings")
        dialog.rules.cut_card.setValue(cards)
        press(dialog, "OK")
    assert (saved(table), table.game.rules) == ({}, Rules(name="Custom Table", cut_card=30))


def test_an_unsaved_table_is_kept_when_the_game_is_started_at_another(tmp_path):
    for rules in (WYNN, WYNN, PRESETS["macau"], Rules()):
        with closing(Store(tmp_path)) as store:
            store.open_game(Shuffler(1), rules)
            kept = store.tables.load()
    assert kept == {"Wynn": WYNN}
