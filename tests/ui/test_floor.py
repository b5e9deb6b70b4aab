"""The casino floor on the Play page, and moving from one table to another."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.ui.theme.colours import FELTS
from tests.support import BANKER_WINS
from tests.ui.driving import message_box, press
from tests.ui.test_lobby import card
from tests.ui.test_settings import pick

WYNN = Rules(name="Wynn", tie_pays=9, felt="purple")


def tile_words(table, name):
    (words,) = (each for each in table.open("play").tables.text() if each.startswith(f"{name}. "))
    return words


def shoe_at(table, rules):
    return table.window.store.look_at_table(rules, Shuffler()).shoe


def offers(table):
    return [name for name in ("macau-squeeze", "fresh-shoe") if table.control(name).isVisible()]


def sit_at(table, name):
    table.open("play")
    table.click(card(table, name))


def test_a_tile_shows_what_you_find_when_you_sit_down(sit):
    table = sit()
    words = tile_words(table, "Bonus")
    shown = table.page.tables.facts_of(PRESETS["bonus"]).results
    table.click(card(table, "Bonus"))
    winners = [result.winner.label for result in table.game.results]
    assert table.game.results == shown != ()
    assert f". Hand {len(winners) + 1}. " in words
    assert (
        f"Banker {winners.count('Banker')}, Player {winners.count('Player')}, Tie {winners.count('Tie')}"
        in words
    )
    assert words.endswith(", ".join(winners[-6:]))


def test_the_floor_has_moved_on_when_you_look_again(sit):
    def hands():
        tables = table.open("play").tables
        return [len(tables.facts_of(rules).results) for rules in PRESETS.values()]

    table = sit()
    before = hands()
    table.keys("Esc B Space F")
    assert hands() == [count + 2 for count in before]


def test_your_own_tile_does_not_give_away_a_hand_that_is_face_down(sit):
    table = sit(BANKER_WINS, squeeze=True, speed="fast")
    table.keys("B Space")
    assert "Wins so far" not in tile_words(table, "Classic")


def test_your_own_tables_come_first(sit):
    table = sit(rules=Rules(name="Unsaved", decks=6))
    table.window.store.tables.save(WYNN)
    assert [rules.name for rules in table.open("play").tables.items][:3] == ["Unsaved", "Wynn", "Classic"]


def nearest_felt(colour):
    return min(FELTS, key=lambda name: abs(QColor(FELTS[name].lit).hue() - colour.hue()))


@pytest.mark.parametrize(("name", "felt"), [("Wynn", "purple"), ("Classic", "blue"), ("Tie Pays 9", "teal")])
def test_a_tile_has_the_colour_of_the_felt_that_you_get(sit, name, felt):
    table = sit(rules=PRESETS["bonus"], felt="blue")
    table.window.store.tables.save(WYNN)
    tables = table.open("play").tables
    centre = card(table, name)
    cell = tables.visualRect(tables.currentIndex())
    on_tile = tables.viewport().grab().toImage().pixelColor(cell.left() + 8, cell.center().y())
    table.click(centre)
    assert nearest_felt(on_tile) == felt
    assert felt in table.table.backdrop((0, 0, 1, 1)).args


def test_only_the_tables_in_view_are_given_a_shoe(sit):
    table = sit()
    for number in range(200):
        table.window.store.tables.save(Rules(name=f"T{number}"))
    table.open("play")
    table.window.resize(1100, 700)
    QApplication.processEvents()
    assert 4 <= table.window.store.database.value("SELECT count(*) FROM floor") <= 16


def test_somebody_who_joins_in_the_middle_is_offered_a_fresh_shoe_until_a_hand_is_dealt(sit):
    table = sit()
    assert offers(table) == []
    sit_at(table, "Bonus")
    assert offers(table) == ["fresh-shoe"]
    table.click("fresh-shoe")
    assert (table.game.rules, table.game.results, offers(table)) == (PRESETS["bonus"], (), [])
    sit_at(table, "Tie Pays 9")
    assert offers(table) == ["fresh-shoe"]
    table.keys("F")
    assert offers(table) == []


@pytest.mark.parametrize(("button", "squeezes"), [("macau-squeeze", True), ("no-macau-squeeze", False)])
def test_macau_offers_the_squeeze_on_sitting_down(sit, button, squeezes):
    table = sit()
    sit_at(table, "Macau")
    table.window.presenter.between_rounds(lambda game: game.buy_in(1, 50_000_00))
    assert offers(table) == ["macau-squeeze"]
    table.click(button)
    assert (table.presenter.preferences.squeeze, offers(table)) == (squeezes, ["fresh-shoe"])


@pytest.mark.parametrize("rules", [Rules(), WYNN], ids=["preset", "unsaved"])
def test_editing_the_table_in_play_keeps_its_shoe(sit, rules):
    table = sit(rules=rules)
    table.keys("F")
    shoe, dialog = table.game.shoe, table.open("settings")
    dialog.rules.commission.setValue(4)
    press(dialog, "OK")
    assert (table.game.rules.commission, table.game.shoe) == (4, shoe)


def test_naming_an_unsaved_table_keeps_its_shoe(sit):
    table = sit(rules=WYNN)
    table.keys("F")
    shoe, dialog = table.game.shoe, table.open("settings")
    dialog.chooser.save_as("Aria")
    dialog.chooser.rename("Bellagio")
    press(dialog, "OK")
    assert (table.game.rules, table.game.shoe) == (replace(WYNN, name="Bellagio"), shoe)
    assert list(table.window.store.tables.load()) == ["Bellagio"]


def test_choosing_another_table_in_settings_joins_its_shoe_and_asks_nothing(sit):
    table = sit(rules=replace(WYNN, decks=6))
    table.keys("F")
    left, waiting = table.game.shoe, shoe_at(table, PRESETS["bonus"])
    dialog = table.open("settings")
    pick(dialog, "Bonus")
    press(dialog, "OK")
    assert (table.game.shoe, shoe_at(table, replace(WYNN, decks=6))) == (waiting, left)


def test_a_table_that_is_built_gets_its_own_shoe(sit):
    table = sit()
    table.keys("F")
    left, dialog = table.game.shoe, table.open("build-table")
    dialog.rules.commission.setValue(4)
    press(dialog, "OK")
    assert (table.game.results, shoe_at(table, Rules())) == ((), left)


def test_deleting_the_table_in_play_ends_its_shoe(sit):
    table = sit(rules=WYNN)
    table.window.store.tables.save(WYNN)
    table.open("settings").chooser.confirm_delete()
    press(message_box(), "Delete")
    assert (table.game.rules, table.window.store.database.rows("SELECT table_name FROM floor")) == (
        Rules(),
        [],
    )


def test_saving_the_table_in_play_from_the_lobby_keeps_its_shoe(sit):
    table = sit(rules=WYNN)
    table.keys("F")
    shoe = table.game.shoe
    table.open("play")
    dialog = table.open("settings")
    dialog.rules.commission.setValue(4)
    dialog.chooser.save_as("Wynn")
    table.page.tables.text()
    press(dialog, "OK")
    table.activate()
    sit_at(table, "Bonus")
    sit_at(table, "Wynn")
    assert (table.game.rules.commission, table.game.shoe) == (4, shoe)


def test_a_table_that_is_listed_under_a_numbered_name_is_still_your_table(sit):
    table = sit(rules=WYNN)
    table.window.store.tables.save(replace(WYNN, tie_pays=8))
    table.window.store.tables.save_if_new(WYNN)
    table.keys("F")
    shoe = table.game.shoe
    assert tile_words(table, "Wynn 2").endswith("You are sitting here")
    sit_at(table, "Wynn 2")
    assert table.game.shoe == shoe
    sit_at(table, "Bonus")
    sit_at(table, "Wynn 2")
    assert table.game.shoe == shoe


def test_an_unsaved_table_keeps_its_shoe_even_if_a_copy_of_it_has_been_saved(sit):
    table = sit(rules=WYNN)
    table.window.store.tables.save(replace(WYNN, name="Aria"))
    table.keys("F")
    shoe = table.game.shoe
    sit_at(table, "Bonus")
    sit_at(table, "Wynn")
    assert table.game.shoe == shoe


def test_a_newcomer_who_joins_a_shoe_is_still_offered_the_tour(sit):
    table = sit()
    sit_at(table, "Bonus")
    table.keys("F " * 9)
    assert table.control("tour").isVisible()
    table.keys("F")
    assert not table.control("tour").isVisible()
