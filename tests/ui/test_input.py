"""Typing key by key, double-clicking, and keyboards that are not American."""

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit

from baccarat_gui.files.typed_values import read_whole_amount
from baccarat_gui.ui.shell.application import platform_arguments
from baccarat_gui.ui.shell.input_habits import InputHabits, equivalent_us_key
from tests.support import BANKER_WINS
from tests.ui.driving import PLAIN, message_box, press
from tests.ui.test_lobby import cashier

TYPED = ("26", "0", "13", "99999999999", "2.5", "-1", "1,000", "x=<b>", "")


def type_into(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key_Backspace)
    for letter in text:
        QTest.keyClicks(field, letter)
        QApplication.processEvents()


def test_a_cutting_card_typed_digit_by_digit(sit):
    table = sit()
    dialog = table.open("settings")
    type_into(dialog.rules.cut_card, "26")
    press(dialog, "OK")
    assert table.game.rules.cut_card == 26


def test_every_field_of_every_form_takes_any_typing(sit):
    """An error in a slot fails the test."""
    table, typed = sit(), set()
    table.keys("B Space")
    for surface in table.every_surface():
        for field in surface.findChildren(QAbstractSpinBox) + surface.findChildren(QLineEdit):
            name = (type(surface).__name__, field.accessibleName())
            if field.isVisible() and not isinstance(field.parent(), QAbstractSpinBox) and name not in typed:
                typed.add(name)
                before = field.text()
                for text in (*TYPED, "".join(each for each in before if each.isascii() and each != "$")):
                    type_into(field, text)
    wanted = {
        "Decks",
        "Payout",
        "Currency",
        "Name on the table",
        "Starting bankroll",
        "Hours",
        "Seed",
        "Stop when ahead by",
        "From",
    }
    assert wanted | {"Amount", "Name", "How many hands do you want to deal without betting?"} <= {
        name for _, name in typed
    }


def test_a_confirmation_runs_once_however_often_it_is_pressed(sit):
    table = sit()
    dialog = table.open("settings")
    dialog.chooser.save_as("Mine")
    dialog.chooser.confirm_delete()
    (yes,) = (each for each in message_box().buttons() if each.text() == "Delete")
    yes.click()
    yes.click()
    assert dialog.chooser.saved_tables == {}


def test_a_double_click_on_skip_stakes_nothing_more(sit):
    table = sit(BANKER_WINS, speed="relaxed")
    table.keys("B Space")
    table.double_click("deal")
    assert (table.game.pending_round, len(table.game.results)) == (None, 1)
    table.keys("Space Space Space")
    assert (bool(table.game.pending_round), len(table.game.results)) == (True, 2)


def test_a_double_click_on_a_spot_is_two_chips(sit):
    table = sit()
    table.double_click("banker")
    assert table.chips() == [50_00]


def key_event(letter, scan=0, virtual=0, modifiers=PLAIN):
    return QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, scan, virtual, 0, letter)


@pytest.mark.parametrize(
    ("letter", "pc", "mac", "twin"),
    [
        ("и", 48, 11, "B"),
        ("з", 25, 35, "P"),
        ("б", 51, 43, ","),
        ("'", 5, 21, "4"),
        ("é", 3, 19, "2"),
        ("x", 48, 11, ""),
        ("4", 5, 21, ""),
        ("ж", 39, 41, ""),
    ],
)
def test_a_key_counts_by_its_place_only_where_the_layout_has_no_such_key(letter, pc, mac, twin):
    assert equivalent_us_key(key_event(letter, pc), "win32") == twin
    assert equivalent_us_key(key_event(letter, pc + 8), "linux") == twin
    assert equivalent_us_key(key_event(letter, virtual=mac), "darwin") == twin


def test_french_and_russian_keys_bet_but_still_type(sit):
    def strike(window, letter, pc, mac):
        scan = pc if equivalent_us_key(key_event("и", 48)) == "B" else pc + 8
        QApplication.sendEvent(window.windowHandle(), key_event(letter, scan, mac))

    table = sit()
    strike(table.window, "'", 5, 21)
    strike(table.window, "и", 48, 11)
    assert table.chips() == [100_00]
    card = table.open("scorecard").scorecard
    card.title.setFocus()
    strike(table.window, "и", 48, 11)
    assert card.title.text() == "и"


def test_tab_reaches_buttons_where_the_system_would_not(qapp):
    from baccarat_gui.ui.shell.input_habits import InputHabits

    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    InputHabits(qapp).deleteLater()
    assert qapp.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls


def test_windows_draws_with_freetype_unless_told_otherwise(monkeypatch):
    assert platform_arguments("win32") == []
    monkeypatch.delenv("QT_QPA_PLATFORM")
    assert (platform_arguments("win32")[1], platform_arguments("linux")) == (
        "windows:fontengine=freetype",
        [],
    )


@pytest.fixture(params=["en_US", "de_DE", "es_ES", "fr_FR", "de_CH", "ar_EG"])
def any_locale(request):
    before = QLocale()
    QLocale.setDefault(QLocale(request.param))
    yield
    QLocale.setDefault(before)


def test_the_cashier_reads_amounts_as_the_stake_plaque_does(any_locale, sit):
    table = sit()
    for typed, cents in (("1,000", 1000_00), ("1.5k", 1500_00), ("2,5k", 2500_00), ("$12 500", 12_500_00)):
        dialog = cashier(table)
        type_into(dialog.amount, typed)
        press(dialog, "Buy in")
        assert table.game.seats[1].balance == read_whole_amount(typed, "$") == cents
    assert table.open("lab").compare.settings_bar.bankroll.text() == "$1,000"


@pytest.mark.parametrize(("key", "value"), [(Qt.Key_Backspace, 100), (Qt.Key_0, 10_000)])
def test_an_amount_is_edited_at_its_end_without_tripping_over_its_comma(sit, key, value):
    table = sit()
    dialog = cashier(table)
    table.activate(dialog)
    for each in (Qt.Key_End, key):
        QTest.keyClick(dialog.windowHandle(), each)
    press(dialog, "Buy in")
    assert table.game.seats[1].balance == value * 100


def test_a_payout_that_cannot_be_read_is_not_dropped_in_silence(sit):
    dialog = sit().open("build-table")
    bets = dialog.rules.bets
    type_into(bets.detail.payout_fields[0], "25 to 2")
    bets.bet_list.setCurrentItem(bets.items["banker_pair"])
    assert "'25 to 2' is not a number" in message_box().text()
    press(message_box(), "OK")
    assert dialog.chooser.rules.side_bets[0] == ("player_pair", (11,))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("7.50", "'7.50' is not a whole number"),
        ("1.000", "'1.000' could be read in two ways"),
        ("0,500", "'0,500' could be read in two ways"),
        ("1.000,50", "'1.000,50' could be read in two ways"),
        ("12x5", "'12x5' is not a number"),
        ("99999999999", "Type a number from 1 to 2,000,000,000"),
        ("", "Type a number from 1 to 2,000,000,000"),
    ],
)
def test_the_cashier_refuses_an_amount_that_it_cannot_be_sure_of(sit, typed, said):
    table = sit()
    table.keys("B Space")
    balance, dialog = table.game.seats[1].balance, cashier(table)
    table.activate(dialog)
    type_into(dialog.amount, typed)
    dialog.amount.clearFocus()
    press(dialog, "Buy in")
    assert message_box().text().startswith(f"Check “Buy-in”. {said}")
    press(message_box(), "OK")
    assert (table.game.seats[1].balance, dialog.amount.text()) == (balance, f"${typed}")
    type_into(dialog.amount, "750")
    press(dialog, "Buy in")
    assert table.game.seats[1].balance == 750_00


def test_settings_goes_back_to_a_number_that_was_left_unreadable_on_another_tab(sit):
    table = sit()
    dialog = table.open("settings")
    type_into(dialog.rules.limits["main_limits"].amount_fields[1], "2.000")
    dialog.tabs.setCurrentIndex(4)
    press(dialog, "OK")
    press(message_box(), "OK")
    assert (dialog.tabs.currentIndex(), dialog.rules.limits["main_limits"].amount_fields[1].text()) == (
        0,
        "$2.000",
    )
    assert table.game.rules.main_limits == (5_00, 5000_00)


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        ("amount", "2k", 2000),
        ("amount", "1.5K", 1500),
        ("amount", "12,500", 12_500),
        ("pay", "2,5", 2.5),
        ("pay", "2.25", 2.25),
        ("pay", "1,000", 1000),
        ("commission", "2,75", 2.75),
        ("commission", "4%", 4),
    ],
)
def test_a_number_is_read_as_it_was_typed(sit, field, typed, value):
    table = sit()
    dialog = table.open("settings")
    table.activate(dialog)
    rules = dialog.rules
    dialog.tabs.setCurrentIndex(int(field == "pay"))
    box = {
        "amount": rules.limits["main_limits"].amount_fields[1],
        "pay": rules.bets.detail.payout_fields[0],
    }.get(field, rules.commission)
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, typed)
    box.clearFocus()
    assert box.value() == value


def test_a_held_key_acts_once_even_if_qt_does_not_mark_its_repeats(sit):
    """X11 sends a repeat as a release and a press with the same timestamp."""

    def send(kind, milliseconds):
        event = QKeyEvent(kind, Qt.Key.Key_F, Qt.KeyboardModifier.NoModifier, 41, 0, 0, "f")
        event.setTimestamp(milliseconds)
        return habits.eventFilter(table.window.windowHandle(), event)

    table, habits = sit(), QApplication.instance().findChild(InputHabits)
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    events = ((press, 100), (release, 700), (press, 700), (release, 720), (press, 900))
    assert [send(*event) for event in events] == [False, False, True, False, False]
