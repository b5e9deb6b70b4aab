"""The Statistics tab of History."""

import threading

import pytest
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QApplication

from baccarat_gui.analysis.luck import StakedRound, review_luck
from baccarat_gui.core import Rules
from baccarat_gui.importer.reader import read_record
from baccarat_gui.progress import Cancelled
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.history import HistoryFilter
from baccarat_gui.storage.recorded import save_import
from baccarat_gui.ui.history.statistics.result_section import luck_verdict
from tests.support import BANKER_WINS, PLAYER_WINS, TIE
from tests.ui.driving import press, wait_for


def finished(history):
    wait_for(lambda: not history.statistics.task.busy)
    return history.statistics


def import_shoes(table, text):
    save_import(table.window.store.database, read_record(text.encode()).shoes, "x", lambda _: None)


def sections_shown(page):
    return [name for name in ("result", "chance", "records") if getattr(page, name).isVisible()]


@pytest.fixture
def played(sit):
    """Ten hands of a shuffled shoe, with $25 on Banker."""
    table = sit()
    for _ in range(10):
        table.keys("C B Space")
    return table


def test_luck_is_set_beside_the_edge_and_a_buy_in_is_no_part_of_it(sit):
    table = sit(f"{BANKER_WINS} {TIE} {PLAYER_WINS}")
    table.keys("4 B Space Space")
    table.presenter.between_rounds(lambda game: game.seats.add("Ann", 1000_00))
    table.keys("B S 3 P Space")
    table.presenter.between_rounds(lambda game: game.buy_in(1, 900_000_00))
    found = table.window.store.archive.luck(HistoryFilter(seat=1), lambda _: None)
    assert [each.net for each in found.points] == [0, 95_00, 95_00, -5_00]
    history = table.open("records")
    assert finished(history).result.banner.headline.text() == "Up $20"
    history.filter_bar.seat.setCurrentIndex(1)
    result = finished(history).result
    figures = (result.banner.headline, result.banner.edge, result.banner.luck)
    assert [each.text() for each in figures] == ["Down $5", "−$3.17", "−$1.83"]
    assert result.bets.text() == [["Banker", "3", "1", "$300", "−$5", "−$3.17"]]
    assert "You paid $5 in commission." in result.facts.text()


@pytest.mark.parametrize(
    ("wins", "losses", "verdict"),
    [
        (10, 0, "Over so few hands, that is mostly luck."),
        (55, 45, "That is within normal luck."),
        (60, 40, "That is unusually good luck."),
        (41, 59, "That is within normal luck."),
        (40, 60, "That is unusually bad luck."),
    ],
)
def test_a_result_is_called_unusual_only_outside_its_normal_range(wins, losses, verdict):
    hands = [StakedRound(Rules(), (("player", 100, net),)) for net in [100] * wins + [-100] * losses]
    assert luck_verdict(review_luck(hands)) == verdict


def test_imported_shoes_alone_are_set_beside_chance(sit):
    table = sit()
    import_shoes(table, "B" * 30 + "P" * 10)
    page = finished(table.open("records"))
    assert sections_shown(page) == ["chance"]
    assert page.note.isVisible() and page.note.text().startswith("You have no bets")
    assert "Banker: 75.0% *, where chance predicts 45.9%." in page.chance.winners.accessibleDescription()
    assert "marked *, are outside their normal range" in page.chance.verdict.text()


def test_the_period_narrows_everything_but_the_records(played):
    history = played.open("records")
    page = finished(history)
    assert sections_shown(page) == ["result", "chance", "records"]
    history.filter_bar.period.setCurrentText("Between…")
    for field in (history.filter_bar.from_date, history.filter_bar.to_date):
        field.set_day(QDate(2001, 1, 1))
    assert sections_shown(finished(history)) == ["records"]
    assert page.note.text() == "No hands match this filter"
    assert page.records.tiles["hand"].figure.text() == "+$23.75"


def test_selected_shoes_narrow_everything_but_the_records_until_they_are_cleared(played):
    import_shoes(played, "date,winner\n2020-11-02,B\n2020-11-02,P")
    history = played.open("history")
    played.keys("Down Space")
    page = finished(played.open("records"))
    assert sections_shown(page) == ["chance", "records"]
    assert page.chance.counted.text().startswith("1 selected shoe · 2 hands")
    assert not history.filter_bar.period.isVisible()
    press(page, "Clear selection")
    assert sections_shown(finished(history)) == ["result", "chance", "records"]
    assert page.chance.counted.text().startswith("All time · 2 shoes · 12 hands")
    assert history.filter_bar.period.isVisible()


@pytest.mark.parametrize(
    ("remembered", "opened"),
    [(0, "Shoes and hands"), (1, "Statistics"), (9, "Shoes and hands")],
)
def test_a_remembered_tab_opens_the_page_that_holds_its_figures(played, remembered, opened):
    history = played.open("history")
    history.restore({"tab": remembered})
    assert history.tabs.tabText(history.tabs.currentIndex()) == opened


def test_a_search_runs_alone_stops_when_the_page_is_left_and_starts_again_on_return(played, monkeypatch):
    started, stopped = threading.Event(), threading.Event()
    later_searches = []

    def endless_search(archive, chosen, progress):
        started.set()
        try:
            while not stopped.wait(0.005):
                progress(0)
        except Cancelled:
            stopped.set()
            raise

    with monkeypatch.context() as patched:
        patched.setattr(Archive, "luck", endless_search)
        patched.setattr(Archive, "statistics", lambda *_: later_searches.append("statistics"))
        patched.setattr(Archive, "personal_records", lambda *_: later_searches.append("standing"))
        history = played.open("records")
        wait_for(started.is_set)
        played.open("table")
        wait_for(stopped.is_set)
        finished(history)
    assert later_searches == []
    played.open("history")
    assert sections_shown(finished(history)) == ["result", "chance", "records"]


def test_tab_reaches_the_figures_from_the_top_of_the_page_to_its_foot(played):
    page = finished(played.open("records"))
    result, chance = page.result, page.chance
    stops = [result.banner, result.chart, result.bets, chance.winners, chance.streaks]
    for stop in (*stops, *page.records.tiles.values()):
        played.keys("Tab")
        assert QApplication.focusWidget() is stop and stop.accessibleName()
    assert page.records.tiles["hand"].accessibleDescription().startswith("+$23.75")
