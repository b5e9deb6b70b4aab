"""The fingerprint at the table, its dialog, and the help that explains it."""

import hashlib
import shutil
import subprocess
from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPlainTextEdit, QWidget

from baccarat_gui.core import PRESETS
from baccarat_gui.core.cards import format_cards
from baccarat_gui.game.game_flow import GameFlow
from baccarat_gui.ui.history.proof import check_page
from baccarat_gui.ui.history.proof.dialog import FingerprintDialog
from baccarat_gui.ui.learning.help.topics import help_topics
from tests.support import BANKER_WINS
from tests.ui.driving import press, wait_for

MACAU = PRESETS["macau"]


def line(table):
    ((_width, text, _is_lit),) = table.shown("_fingerprint_line")
    return text


def stored_fingerprint(table, shoe=None):
    store = table.window.store
    return store.archive.proof(shoe or store.shoe_in_play).fingerprint


def copied(dialog, what):
    QApplication.clipboard().clear()
    press(dialog, f"Copy {what}")
    return QApplication.clipboard().text()


def titles(dialog):
    return [dialog.chooser.tabText(index) for index in range(dialog.chooser.count())]


def all_words(window):
    """Every text that a window holds, in view or not."""
    words = []
    for widget in window.findChildren(QWidget):
        words += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, QLabel | QLineEdit):
            words.append(widget.text())
        if isinstance(widget, QPlainTextEdit):
            words.append(widget.toPlainText())
    return " ".join(words)


def dialog_over(table):
    (dialog,) = (each for each in table.window.findChildren(FingerprintDialog) if each.isVisible())
    return dialog


def move(table, rules):
    assert table.presenter.attempt(lambda flow: flow.move_to_table(rules))


def test_a_new_game_shows_its_fingerprint_but_no_card_before_the_first_bet(sit):
    table = sit()
    assert line(table) == stored_fingerprint(table)[:8]
    table.click("fingerprint")
    dialog = dialog_over(table)
    assert copied(dialog, "fingerprint") == stored_fingerprint(table)
    assert not dialog.view.cards.items
    shoe = table.game.shoe
    assert shoe.salt not in all_words(table.window)
    assert format_cards(shoe.cards[20:24]) not in all_words(table.window)


def test_the_next_shoes_fingerprint_is_on_view_before_space_deals_from_it(sit):
    table = sit()
    table.keys("B Space Shift+K")
    promised_line = line(table)
    dialog = table.open("fingerprint")
    assert titles(dialog) == ["Last finished shoe", "Next shoe"]
    promised = copied(dialog, "fingerprint")
    assert not dialog.view.cards.items
    table.activate()
    table.keys("Space")
    assert len(table.game.results) == 1
    assert promised == stored_fingerprint(table, 2) and promised_line == f"Next: {promised[:8]}"
    assert titles(dialog) == ["Last finished shoe", "This shoe"]
    assert dialog.view.shown.fingerprint == promised
    dialog.chooser.setCurrentIndex(0)
    assert hashlib.sha256(dialog.view.check_page.proof_text.toPlainText().encode()).hexdigest() == (
        stored_fingerprint(table, 1)
    )


@pytest.mark.parametrize("shoe_is_played_out", [True, False])
def test_a_shoe_that_the_person_cuts_has_no_fingerprint_until_the_cut(sit, shoe_is_played_out):
    table = sit(place_cut=True)
    if shoe_is_played_out:
        table.keys("Shift+K")
        assert line(table) == "After the cut"
    table.presenter.attempt(GameFlow.new_shoe)
    dialog = table.open("fingerprint")
    assert (line(table), dialog.view.digits.text()) == ("After the cut", "Shown after the cut")
    table.activate()
    table.keys("Space")
    assert not table.game.results and line(table) == stored_fingerprint(table, 2)[:8]
    assert dialog.view.shown.fingerprint == stored_fingerprint(table, 2)


def test_the_cards_stay_hidden_while_the_last_hand_is_squeezed(sit):
    table = sit(squeeze=True, always_squeeze=True)
    shoe = table.game.shoe
    while not shoe.finished:
        _, shoe = shoe.deal()
    table.presenter.attempt(lambda flow: flow.skip_hands(shoe.hands_dealt - 1))
    table.keys("B Space")
    assert table.view.is_dealing and line(table) == stored_fingerprint(table)[:8]
    dialog = table.open("fingerprint")
    assert not dialog.view.cards.items and shoe.salt not in all_words(dialog)
    table.presenter.finish()
    assert dialog.view.cards.items and shoe.salt in all_words(dialog)


def test_a_shoe_from_an_older_release_says_that_it_has_none(sit):
    table = sit()
    with table.window.store.database.transaction() as connection:
        connection.execute("UPDATE shoes SET salt = ''")
    table = sit(replacing=table.window)
    assert line(table) == "No fingerprint"
    assert "older version" in table.open("fingerprint").view.status.text()


def test_the_card_at_the_end_of_a_shoe_leads_to_a_proof_that_the_shown_command_checks(
    sit, tmp_path, monkeypatch
):
    table = sit()
    fingerprint = stored_fingerprint(table)
    table.keys("Shift+K")
    wait_for(lambda: table.table.shoe_card.is_showing)
    table.click("shoe-cards")
    dialog = dialog_over(table)
    spoken = dialog.view.cards.text()
    assert spoken[0].startswith("Burned") and spoken[-1].startswith("Never dealt")
    assert sum(text.startswith("Hand ") for text in spoken) == len(table.game.results)
    assert sum("Cutting card" in text for text in spoken) == 1

    dialog.view.tabs.setCurrentIndex(1)
    assert hashlib.sha256(copied(dialog, "proof").encode()).hexdigest() == fingerprint
    path = tmp_path / "Ann's $HOME proof.txt"
    monkeypatch.setattr(check_page, "choose_file_to_save", lambda _parent, _title, _name, write: write(path))
    press(dialog, "Save the proof…")
    assert hashlib.sha256(path.read_bytes()).hexdigest() == fingerprint
    page = dialog.view.check_page
    page.systems.buttons["win32"].click()
    assert page.command.text().endswith("Ann''s $HOME proof.txt'")
    page.systems.buttons["linux"].click()
    if shutil.which("sha256sum") and shutil.which("sh"):
        answer = subprocess.run(["sh", "-c", copied(dialog, "command")], capture_output=True, check=True)
        assert fingerprint in answer.stdout.decode()


@pytest.mark.slow
def test_history_follows_a_move_and_keeps_a_left_shoe_hidden_until_it_ends(sit):
    table = sit()
    table.keys("B Space")
    left = table.game.shoe
    browser = table.open("history").browser
    table.open("table")
    joined = table.window.store.look_at_table(MACAU, table.game.source.shuffler)
    move(table, MACAU)
    assert line(table) == stored_fingerprint(table, 2)[:8]
    page = table.open("history")
    assert [len(shoe.letters) for shoe in browser.shoes.items] == [len(joined.results), 1]
    assert browser.shoes.selected.id == 1
    press(page, "Fingerprint…")
    dialog = dialog_over(table)
    assert "still being dealt" in dialog.view.status.text()
    assert not dialog.view.cards.items and left.salt not in all_words(table.window)
    for _ in range(2):
        table.presenter.attempt(lambda flow: flow.skip_hands(200))
    assert left.salt in all_words(dialog)


def test_a_shoe_that_was_joined_again_is_listed_and_replayed_whole(sit):
    table = sit()
    first_table = table.game.rules
    table.keys("B Space")
    move(table, MACAU)
    table.keys("F F")
    page = table.open("history")
    page.browser.shoes.select(1)
    assert len(page.browser.hands.items) == 1
    table.open("table")
    move(table, first_table)
    results = table.game.results
    table.open("history")
    assert [hand.hand for hand in page.browser.hands.items] == [1, 2, 3]
    page.tools.replay()
    table.window.practice.go_to(3)
    assert table.game.results == results


@pytest.mark.slow
@pytest.mark.parametrize("cards", ["", BANKER_WINS])
def test_the_line_and_the_cards_button_cover_no_other_control(sit, cards):
    sizes = [(1024, 600), (1280, 650), (1440, 790), (1920, 1080), (3440, 1440), (800, 1200)]
    for name in ("classic", "bonus"):
        table = sit(cards, PRESETS[name], folder=name)
        table.keys("Shift+K")
        wait_for(lambda table=table: table.table.shoe_card.is_showing)
        for size, has_panel in product(sizes, (False, True)):
            table.window.resize(*size)
            table.window.preferences.change(show_odds=has_panel)
            cards_button = table.control("shoe-cards").rect_on_stage
            assert not cards_button.intersects(table.control("close-card").rect_on_stage), size
            area = table.control("fingerprint").rect_on_stage
            assert QRectF(0, 0, table.table.felt_layout.width, 400).contains(area)
            for control in table.table.parts.spots.controls:
                assert not control.shape.intersects(area), (name, size, has_panel, control.objectName())


def test_the_dialog_leads_to_the_help(sit):
    table = sit()
    press(table.open("fingerprint"), "Is it rigged?")
    assert "What it does not prove" in table.window.windows["help"].page.toPlainText()


def test_the_help_follows_the_house_rules():
    usual = " ".join(help_topics(PRESETS["classic"]).values())
    topics = help_topics(replace(PRESETS["classic"], one_more_hand=False, cut_card=208, tie_pays=7))
    changed = " ".join(topics.values())
    for words in ("deals one more", "one more hand"):
        assert words in usual and words not in changed
    assert "208 cards from the end" in changed and "near the end" not in changed
    assert "7 to 1" in topics["Bets at this table"] and "8 to 1" not in topics["Bets at this table"]
