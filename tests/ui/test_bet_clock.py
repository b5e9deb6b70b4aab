"""The clock of an event with a time limit. Seconds pass only when a test ticks them."""

import pytest
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar

from baccarat_gui.core import Side
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.tournaments import SavedTournaments
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.flow import TournamentPhase
from baccarat_gui.ui.tournament import seconds_in_sight, tournament_page, turn_clock
from baccarat_gui.ui.widgets.messages import show_message
from tests.ui.driving import message_box, press, wait_for
from tests.ui.events_at_the_table import event_with, said, seated

LATE_BET = TournamentBet(Side.BANKER, 100)
NEWS = "Time ran out, so you bet 100 on Banker."


@pytest.fixture(autouse=True)
def no_real_seconds(monkeypatch):
    monkeypatch.setattr(seconds_in_sight, "SECOND_IN_MILLISECONDS", 3_600_000)


@pytest.fixture
def heard(monkeypatch):
    texts = []
    for module in (tournament_page, turn_clock):
        monkeypatch.setattr(module, "announce", lambda _, text: texts.append(text))
    return texts


def pass_seconds(page, count):
    for _ in range(count):
        page.turn_clock.seconds.tick()


def on_the_clock(table, seconds=20, **terms):
    page = seated(table, event_with(seconds=seconds, **terms))
    wait_for(lambda: page.turn_clock.seconds.is_running)
    return page


def test_at_zero_the_minimum_goes_on_banker_whatever_was_typed_and_the_person_is_told(sit, heard):
    table = sit(coach=False)
    page = on_the_clock(table, tie_beside=True)
    table.keys("P 5 0 0 0 T S")
    pass_seconds(page, 19)
    assert page.flow.is_persons_turn and page.desk.clock_face.text == "1"
    pass_seconds(page, 1)
    stored = SavedTournaments(table.window.store).latest().current_table
    assert stored.bets[-1] == LATE_BET and stored.state.secrets_left[stored.persons_seat] == 1
    assert said(table, "proceed").startswith(NEWS)
    assert heard == ["20 seconds left to bet.", "10 seconds left to bet.", "5 seconds left to bet.", NEWS]


def test_the_dealer_says_so_while_others_have_still_to_bet(sit):
    table = sit(coach=False)
    page = on_the_clock(table, bets_before=[LATE_BET])
    pass_seconds(page, 20)
    assert table.control("dealer").accessibleName().endswith(NEWS)


def test_the_coach_does_not_go_on_showing_a_bet_that_was_never_made(sit):
    table = sit()
    page = on_the_clock(table)
    table.keys("P 5 0 0")
    wait_for(lambda: "You: 500 on Player" in said(table, "note") and page.coach.has_answered)
    pass_seconds(page, 20)
    assert "500 on Player" not in said(table, "note")


def test_keys_and_clicks_that_come_just_too_late_do_nothing(sit):
    table = sit(coach=False)
    page = on_the_clock(table)
    pass_seconds(page, 20)
    table.keys("P 3 0 0 Return Space")
    table.click("banker", "proceed")
    assert page.flow.phase is TournamentPhase.RESULT
    pass_seconds(page, 2)
    assert not page.turn_clock.seconds.is_running
    table.keys("Space")
    assert page.flow.phase is TournamentPhase.BETTING and page.desk.clock_face.seconds_left == 20


def test_it_runs_only_on_the_persons_turn(sit):
    table = sit(coach=False)
    page = seated(table, event_with([], seconds=20))
    QApplication.processEvents()
    assert page.flow.phase is TournamentPhase.WELCOME and not page.turn_clock.seconds.is_running
    table.keys("Space")
    wait_for(lambda: page.turn_clock.seconds.is_running)
    table.keys("B Space")
    assert page.flow.is_opponents_turn and not page.turn_clock.seconds.is_running


def test_an_event_without_a_clock_shows_none(sit):
    table = sit(coach=False)
    page = seated(table, event_with())
    assert table.control("clock") is None and not page.turn_clock.seconds.is_running


def open_a_menu(table):
    menu = QMenu(table.window)
    menu.addAction("An entry")
    menu.popup(table.window.geometry().center())


WAYS_OUT_OF_SIGHT = {
    "lobby": (lambda table: table.keys("Ctrl+L"), lambda table: table.window.show_table()),
    "minimised": (lambda table: table.window.showMinimized(), lambda table: table.window.showNormal()),
    "hidden": (lambda table: table.window.hide(), lambda table: table.window.show()),
    "dialog": (lambda table: show_message(table.window, "Hello"), lambda _: press(message_box(), "OK")),
    "menu": (open_a_menu, lambda _: QApplication.activePopupWidget().close()),
    "help": (
        lambda table: table.activate(table.open("help")),
        lambda table: table.window.windows["help"].close(),
    ),
}


@pytest.mark.parametrize("way", WAYS_OUT_OF_SIGHT)
def test_it_stops_while_the_table_is_out_of_sight_and_goes_on_from_there(sit, way):
    leave, come_back = WAYS_OUT_OF_SIGHT[way]
    table = sit(coach=False)
    page = on_the_clock(table)
    pass_seconds(page, 3)
    leave(table)
    pass_seconds(page, 30)
    assert not page.turn_clock.seconds.is_running and page.desk.clock_face.is_paused
    come_back(table)
    table.activate()
    wait_for(lambda: page.turn_clock.seconds.is_running)
    assert page.flow.clock.seconds_left == 17 and page.desk.clock_face.is_counting


def test_it_stops_while_a_menu_at_the_top_of_a_macs_screen_is_open(sit, qtbot):
    menu_bar = QMenuBar()
    qtbot.addWidget(menu_bar)
    menu = menu_bar.addMenu("View")
    page = on_the_clock(sit(coach=False))
    menu.aboutToShow.emit()
    assert not page.turn_clock.seconds.is_running
    menu.aboutToHide.emit()
    wait_for(lambda: page.turn_clock.seconds.is_running)


def test_a_restart_gives_the_full_time_again(sit):
    table = sit(coach=False)
    page = on_the_clock(table)
    pass_seconds(page, 15)
    table = sit(replacing=table.window)
    assert table.window.practice.desk.clock_face.seconds_left == 20


def test_a_save_that_fails_at_zero_is_reported_once_and_the_person_can_still_bet(sit, monkeypatch):
    table = sit(coach=False)
    page = on_the_clock(table)
    attempts = []

    def fail(*_):
        attempts.append("save")
        raise StorageError("The disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(SavedTournaments, "save", fail)
        pass_seconds(page, 20)
        press(message_box(), "OK")
        table.activate()
        pass_seconds(page, 30)
    assert attempts == ["save"] and not page.turn_clock.seconds.is_running
    table.keys("P Space")
    assert page.tournament.current_table.bets[-1] == TournamentBet(Side.PLAYER, 100)
