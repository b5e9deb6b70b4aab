"""A person chooses a portrait, which the table, the Players dialog and the lobby's bar then show."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from baccarat_gui.asset_folder import ASSETS
from baccarat_gui.game.portraits import PORTRAIT_NAMES
from baccarat_gui.game.seats import FIGURES
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.saved_game import SavedGame
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.widgets.portrait_buttons import PortraitButton


def faces_at(table):
    return [face for face, _, _ in table.shown("portrait")]


def portrait_in_the_bar(table):
    return table.window.lobby.findChild(PortraitButton, "to-seats")


def test_every_portrait_has_a_picture_of_its_own(qapp):
    files = sorted((ASSETS / "portraits").iterdir())
    assert {file.stem for file in files} == set(PORTRAIT_NAMES)
    assert len({file.read_bytes() for file in files}) == len(set(PORTRAIT_NAMES.values())) == len(files)
    assert all(QSvgRenderer(str(file)).isValid() for file in files)
    assert not set(PORTRAIT_NAMES) & set(FIGURES)


def test_a_portrait_is_chosen_and_given_up(sit):
    table = sit()
    dialog = table.open("seats")
    table.game.set_computer_player_count(1)
    dialog.portrait.buttons["hat"].click()
    assert faces_at(table) == ["JS", "hat"]
    with_hat = dialog.picture.grab().toImage()
    dialog.portrait.buttons[""].click()
    assert faces_at(table) == ["JS", ""]
    assert dialog.picture.grab().toImage() != with_hat


def test_each_person_has_their_own(sit):
    table = sit()
    dialog = table.open("seats")
    dialog.portrait.buttons["bun"].click()
    next(chair for chair in dialog.picture.chairs if chair.objectName() == "add-seat").click()
    assert dialog.portrait.chosen == ""
    dialog.portrait.buttons["cap"].click()
    assert faces_at(table) == ["bun", "cap"]
    dialog.accept()

    table.open("lobby")
    assert portrait_in_the_bar(table).face == "bun"
    table.open("seats")
    table.presenter.between_rounds(lambda game: game.sit_out(1, True))
    assert portrait_in_the_bar(table).face == "cap"


def test_the_keyboard_and_a_screen_reader_can_choose(sit):
    table = sit()
    dialog = table.open("seats")
    table.activate(dialog)
    dialog.portrait.buttons[""].setFocus()
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Right)
    assert table.game.seats[1].portrait == "bob"

    turban = QAccessible.queryAccessibleInterface(dialog.portrait.buttons["turban"])
    assert turban.role() == QAccessible.Role.RadioButton
    assert turban.text(QAccessible.Text.Name) == "Man in a turban"
    dialog.portrait.buttons["turban"].toggle()
    assert table.game.seats[1].portrait == "turban"


def test_a_choice_that_cannot_be_saved_is_taken_back(sit, monkeypatch):
    def fail(*_):
        raise StorageError("The disk is full")

    table = sit()
    dialog = table.open("seats")
    dialog.portrait.buttons["bun"].click()
    monkeypatch.setattr(SavedGame, "save_seats", fail)
    dialog.portrait.buttons["hat"].click()
    assert dialog.portrait.chosen == table.game.seats[1].portrait == "bun"


@pytest.mark.parametrize("stored", ["from-a-later-version", "KS", "../icon"])
def test_an_unknown_portrait_is_shown_as_none_and_kept(sit, stored):
    table = sit()
    table.game.seats.choose_portrait(1, stored)
    table.presenter.between_rounds(lambda game: game.set_computer_player_count(1))
    table.open("lobby")
    dialog = table.open("seats")
    dialog.rename(1, "Mei")
    assert (faces_at(table), portrait_in_the_bar(table).face, dialog.portrait.chosen) == (["JS", ""], "", "")
    assert table.game.seats[1].portrait == stored


def test_a_portrait_is_saved(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.open_game(Shuffler(1)).seats.choose_portrait(1, "waves")
    with closing(Store(tmp_path)) as store:
        assert store.open_game(Shuffler(1)).seats[1].face == "waves"


@pytest.mark.parametrize("size", [(1024, 600), (800, 1200)])
def test_the_portrait_ends_the_lobbys_bar_and_opens_players(sit, size):
    table = sit()
    table.open("lobby")
    table.window.resize(*size)
    QApplication.processEvents()
    portrait = portrait_in_the_bar(table)
    bar = portrait.parentWidget()
    assert bar.sizeHint().width() <= size[0] == bar.width()
    assert bar.width() - 40 < portrait.geometry().right() < bar.width()
    QTest.keyClick(portrait, Qt.Key.Key_Return)
    assert table.window.windows["seats"].isVisible()


def test_the_portrait_comes_to_a_puzzle(sit):
    table = sit()
    table.game.seats.choose_portrait(1, "hat")
    table.open("puzzles")
    assert faces_at(table).count("hat") == 1
