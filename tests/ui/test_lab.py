import csv
import json
import re
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.files.system_file import write_system
from baccarat_gui.game.flow import Action
from baccarat_gui.importer.reader import read_record
from baccarat_gui.progress import unwatched
from baccarat_gui.storage.recorded import save_import
from baccarat_gui.systems.library import COUNTING, LIBRARY
from baccarat_gui.systems.picks import Fixed, Streak
from baccarat_gui.systems.staking import Progression
from baccarat_gui.systems.system import System
from baccarat_gui.ui.lab import export, words
from baccarat_gui.ui.lab.builder import Builder
from baccarat_gui.ui.lab.figures import trip_endings
from baccarat_gui.ui.lab.findings import SHUFFLED, Settings, find
from baccarat_gui.ui.lab.page import LabPage
from baccarat_gui.ui.lab.rehearsal import RehearsalPage
from baccarat_gui.ui.lab.trip_view import TripView
from baccarat_gui.ui.widgets.kit import choose
from tests.ui.driving import message_box, press, wait_for


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr("baccarat_gui.ui.lab.rehearsal.TRIPS", 1000)
    monkeypatch.setattr("baccarat_gui.ui.lab.counting._SHOES", (10_000, 500_000))


def comparing(lab, trips=2000, rounds=20):
    lab.compare.bar.trips.setValue(trips)
    lab.compare.bar.rounds.setValue(rounds)
    lab.tabs.setCurrentWidget(lab.compare)
    lab.show()
    wait_for(lambda: not lab.compare.task.busy)
    return lab


def reopened(alone, lab):
    lab.close()
    again = alone(LabPage)
    again.restore(json.loads(json.dumps(lab.state())))
    again.show()
    return again


def judged(store, system, trips):
    """The findings for $10 units from $1,000 over 160 rounds, and the verdict on them."""
    settings = Settings(Rules(), 10_00, 1000_00, SHUFFLED, 160, trips, 1)
    findings = find(settings, (system,), store.archive, unwatched)
    return findings.summaries[0], words.verdict(findings, system)


def run(page):
    press(page, "Run")
    wait_for(lambda: not page.task.busy)


def verdicts(lab):
    wait_for(lambda: not lab.compare.task.busy)
    return {row.title: row.verdict for _, row in lab.compare.verdicts.rows}


def retype(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def table_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_the_rehearsal_follows_what_is_typed(alone):
    page = alone(lambda context: RehearsalPage(context.game.rules))
    page.show()
    wait_for(lambda: page.summary)
    assert "$25 on Banker for up to 140 rounds, at a house edge of 1.06%" in page.answer.text()
    assert 0.25 < page.summary.ruin.value < 0.35
    assert "Nine trips in ten end between" in page.answer.text()
    assert not any("sure" in each.text() for each in page.findChildren(QLabel))
    page.bankroll.setValue(30_000)
    wait_for(lambda: page.summary.ruin.value == 0)
    assert page.headlines.text()[:2] == ["−$37.03", "0.0%"]
    page.stake.setValue(2)
    wait_for(lambda: "$5 – $5,000" in page.answer.text())
    assert page.headlines.text() == ["–"] * 3


def test_the_library_opens_at_its_top_each_time(alone):
    lab = comparing(alone(LabPage))
    for _ in range(2):
        press(lab, "Add a system…")
        assert lab.library.controls["build"].visibleRegion().boundingRect().height() > 20
        lab.library.parent().parent().ensureVisible(0, lab.library.height())
        assert lab.library.controls["build"].visibleRegion().isEmpty()
        lab.go_back()


def test_results_lead_with_verdicts_are_kept_and_go_stale(alone):
    lab = comparing(alone(LabPage))
    said = verdicts(lab)
    assert said["Flat"].endswith(
        "In the long run it bets about $200 a trip and loses about $2.10. "
        "That is $1.06 for every $100 that it bets, the same as flat bets on Banker."
    )
    assert "% going broke" in said["Martingale"]
    assert "No system that ignores the cards" in lab.compare.status.text()
    lab = reopened(alone, lab)
    assert not lab.compare.task.busy
    assert verdicts(lab) == said
    lab.compare.bar.bankroll.setValue(5000)
    assert lab.compare.status.text().startswith("Out of date: press Run. These results are from")
    assert "from $1,000" in lab.compare.status.text()
    run(lab.compare)
    assert (lab.compare.stale, verdicts(lab)["Martingale"] == said["Martingale"]) == (False, False)


def test_a_system_that_bets_less_is_not_made_to_look_cheaper(store):
    patient = replace(LIBRARY["martingale"], name="Patient", shipped=False, pick=Streak(5, follows=False))
    figures = []
    for system in (LIBRARY["flat"], patient):
        found = re.search(
            r"bets about \$([\d,]+) .* about \$([\d.]+)\. That is \$([\d.]+) for",
            judged(store, system, 2000)[1],
        )
        wagered, lost, per_hundred = (float(each.replace(",", "")) for each in found.groups())
        assert lost == pytest.approx(wagered * per_hundred / 100, rel=0.08) and 1.06 <= per_hundred <= 1.24
        figures.append(wagered)
    assert figures[1] < figures[0] / 2


def test_correcting_a_scorecard_makes_its_results_out_of_date(sit):
    table = sit()
    table.open("scorecard")
    table.keys("B B P B")
    page = comparing(table.open("lab")).compare
    choose(page.bar.cards, "recorded")
    run(page)
    table.open("table")
    table.keys("B Space")
    assert not table.open("lab").compare.stale
    table.open("history").scorecard.hands.select(0)
    table.keys("P")
    table.open("lab")
    assert page.status.text().startswith("Out of date")
    with pytest.raises(ValueError, match="may have changed since these results"):
        page.findings.trip(table.window.store.archive, LIBRARY["flat"], 0, unwatched)
    table = sit(replacing=table.window)
    page = table.open("lab").compare
    assert page.stale
    run(page)
    assert not page.stale


@pytest.mark.parametrize(("preset", "fitted"), [("macau", (500, 50_000)), ("high-limit", (100, 10_000))])
def test_a_visit_to_a_dearer_table_does_not_change_the_amounts_at_this_one(sit, preset, fitted):
    def amounts(table):
        lab = table.open("lab")
        fields = (lab.compare.bar.unit, lab.compare.bar.bankroll, lab.rehearsal.stake, lab.rehearsal.bankroll)
        return tuple(field.value() for field in fields)

    table = sit()
    retype(table.open("lab").rehearsal.stake, "15")
    table.window.presenter.attempt(lambda flow: flow.change_rules(PRESETS[preset]))
    assert amounts(table)[:2] == fitted
    table = sit(replacing=table.window)
    assert amounts(table)[:2] == fitted
    table.window.presenter.attempt(lambda flow: flow.change_rules(Rules()))
    assert amounts(table) == (10, 1000, 15, 300)


def test_the_lab_does_not_run_on_a_number_that_it_cannot_read(alone):
    lab = comparing(alone(LabPage))
    retype(lab.compare.bar.bankroll, "2.000")
    press(lab.compare, "Run")
    assert (
        lab.compare.status.text().startswith("Check “Bankroll”. '2.000' is not clear")
        and not lab.compare.task.busy
    )
    lab.tabs.setCurrentIndex(0)
    retype(lab.rehearsal.stake, "7.50")
    wait_for(lambda: lab.rehearsal.answer.text() == "Check “Stake”. '7.50' is not a whole number.")


def test_two_systems_cannot_differ_only_in_capitals(alone):
    shelf = alone(LabPage).shelf
    shelf.save(System("Mine", Fixed("banker")))
    with pytest.raises(ValueError, match="Another system has that name"):
        shelf.save(System("mine", Fixed("player")))
    assert shelf.free_name("MINE") == "MINE 2"


def test_the_chart_over_time_has_the_falling_average_beside_a_rising_median(store):
    summary, _ = judged(store, LIBRARY["martingale"], 5000)
    median, average = summary.bands[2], summary.average_bankroll
    assert average[0] == median[0] == 1000_00
    assert average[-1] == pytest.approx(1000_00 + summary.net.value) and average[-1] < 1000_00 < median[-1]


def test_a_few_trips_give_no_comfort(store):
    summary, said = judged(store, LIBRARY["martingale"], 5)
    assert "of 5 trips, which are too few to judge by" in said
    assert "it bets about $4,300 a trip and loses about $45." in said
    assert summary.net.low == -1000_00


def test_a_system_that_nearly_always_wins_is_shown_with_its_rare_loss(store):
    sure = System("Sure", Fixed("banker"), Progression((1, 2, 4, 8, 16, 32)).ladder, 5_00, 630_00)
    _, said = judged(store, sure, 20_000)
    assert re.match(r"98\.\d% of trips win about \$9 and 1\.\d% lose about \$630\. In the long", said)


def test_the_picture_names_no_loss_greater_than_the_bankroll(store):
    wild = System("Wild", Fixed("tie"), Progression((1, 2, 4, 8)).ladder)
    findings = find(
        Settings(Rules(), 10_00, 135_00, SHUFFLED, 160, 2000, 1), (wild,), store.archive, unwatched
    )
    loss, _ = trip_endings(findings.run, findings.of(wild)).averages
    assert loss.words.startswith("Losers lose") and 100_00 < loss.cents <= 135_00


def test_one_system_that_cannot_be_played_holds_up_no_other(alone):
    lab = comparing(alone(LabPage, PRESETS["macau"]))
    lab.shelf.add(LIBRARY["hit-and-run"])
    said = verdicts(lab)
    assert "under the table's minimum" in said.pop("Hit and Run")
    assert all("In the long run" in each for each in said.values())


def test_changing_the_comparison_never_loses_a_system_unsaid(sit):
    table = sit()
    lab = comparing(table.open("lab"), trips=10)
    remove = lab.compare.verdicts.control("remove", LIBRARY["flat"])
    table.double_click(remove.mapTo(table.window, remove.rect().center()))
    assert lab.shelf.keys == ["martingale", "paroli"]
    lab.shelf.compare(LIBRARY)
    lab.compare.verdicts.control("change", LIBRARY["martingale"]).click()
    press(lab.findChild(Builder), "Save")
    assert list(verdicts(lab))[1::4] == ["Martingale 2", "Labouchere"]
    lab.shelf.add(LIBRARY["oscar"])
    assert lab.compare.status.text().startswith("Labouchere made way")
    wait_for(lambda: not lab.compare.verdicts.control("row", LIBRARY["oscar"]).visibleRegion().isEmpty())


def test_figures_intervals_and_the_worst_trip_come_on_request(alone):
    page = comparing(alone(LabPage)).compare
    page.verdicts.control("row", LIBRARY["flat"]).click()
    rows = {name: cells for name, *cells in page.figures.table.text()}
    assert (page.figures.isVisible(), rows["Bets placed in a trip"][0]) == (True, "20")
    assert rows["Strike rate, pushes aside"][0].startswith("50.")
    assert not any(" to " in cell for cells in rows.values() for cell in cells)
    page.figures.intervals.click()
    assert " to " in page.figures.table.text()[0][1]
    page.view.setCurrentIndex(0)
    page.verdicts.control("worst", LIBRARY["paroli"]).click()
    view = page.findChild(TripView)
    wait_for(lambda: view.rounds.items)
    assert (
        sum(played.net for _, played in view.rounds.items) == page.findings.summaries[2].worst_net < -100_00
    )
    view.close()


def test_a_system_is_typed_played_saved_run_exported_and_deleted(alone, tmp_path):
    lab = comparing(alone(LabPage))
    press(lab, "Add a system…")
    lab.library.controls["build"].click()
    builder = lab.findChild(Builder)
    retype(builder.name, "=Mine")
    choose(builder.pick.kind, "streak")
    units = builder.staking.clause.sentence.fields["units"]
    retype(units, "1 3 x")
    press(builder, "Save")
    assert builder.isVisible()
    assert "'x' is not a number" in builder.story.text()
    retype(units, "2 3 7")
    assert {each.stake for each in builder.sample.rounds} == {0, 20_00, 30_00, 70_00}
    press(builder, "Save")
    assert list(verdicts(lab)) == ["Flat", "Martingale", "Paroli", "=Mine"]

    lab.compare.export(export.summary_rows, tmp_path / "summary.csv")
    lab.compare.export(export.series_rows, tmp_path / "series.csv")
    mine, series = table_of(tmp_path / "summary.csv")[3], table_of(tmp_path / "series.csv")
    what_was_run = ("system", "table", "bankroll", "trips", "seed")
    for row in (mine, series[-1]):
        assert [row[name] for name in what_was_run] == ["'=Mine", "Classic", "1000", "2000", "1"]
    assert float(mine["net_low_95"]) < float(mine["net"]) < float(mine["net_high_95"])
    assert (len(series), series[-1]["round"]) == (4 * 21, "20")

    lab = reopened(alone, lab)
    system = lab.shelf.compared[3]
    assert (system.pick, system.staking) == (Streak(3, follows=True), Progression((2, 3, 7)).ladder)
    lab.compare.verdicts.control("change", system).click()
    press(lab.findChild(Builder), "Delete…")
    press(message_box(), "Delete")
    assert (lab.shelf.own, len(lab.shelf.compared)) == ({}, 3)


@pytest.mark.slow
def test_every_shipped_system_fits_the_builder_and_is_copied_unchanged(sit):
    lab = sit().open("lab")
    lab.compare.bar.trips.setValue(1)
    for system in LIBRARY.values():
        lab.build(system)
        builder = QApplication.activeModalWidget()
        builder.resize(1012, 560)
        QApplication.processEvents()
        assert builder.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
        press(builder, "Save")
        copy = lab.shelf.own[f"{system.name} 2"]
        assert write_system(copy).split("\n", 1)[1] == write_system(system).split("\n", 1)[1]


def test_a_file_is_imported_once_and_a_bad_one_is_named(alone, tmp_path):
    lab = comparing(alone(LabPage))
    (tmp_path / "chop.toml").write_text("[pick]\nopposite_to = 1")
    for _ in range(2):
        lab.library.import_file(tmp_path / "chop.toml")
    assert (list(lab.shelf.own), list(verdicts(lab))[-1]) == (["chop"], "chop")
    (tmp_path / "bad.toml").write_text("[pick]\nopposite_to = 0")
    lab.library.import_file(tmp_path / "bad.toml")
    assert "line 2" in message_box().text().lower()
    message_box().close()
    (tmp_path / "bad.toml").write_text("[pick]\nbet = 'dragon'")
    lab.library.import_file(tmp_path / "bad.toml")
    assert (list(lab.shelf.own), "has no dragon bet" in message_box().text()) == (["chop"], True)
    message_box().close()


def test_imported_shoes_are_trips_if_they_can_settle_the_bet(alone, store):
    save_import(store.database, read_record(b"TTB\nPB").shoes, "x", lambda _: None)
    lab = comparing(alone(LabPage))
    choose(lab.compare.bar.cards, "recorded")
    run(lab.compare)
    assert verdicts(lab)["Martingale"].startswith("It won $18.50 from bets of $60. That is too few shoes")
    lab.shelf.add(LIBRARY["count-7"])
    assert verdicts(lab)["Three-Card 7 Count"].startswith("No stored shoe suits it")
    assert verdicts(lab)["Flat"].startswith("It won $9")
    lab.compare.bar.follow(PRESETS["commission-free"])
    run(lab.compare)
    assert "lack the cards" in lab.compare.status.text()


@pytest.mark.slow
def test_the_table_plays_on_during_a_run_which_can_be_stopped(sit):
    table = sit()
    page = comparing(table.open("lab")).compare
    page.bar.trips.setValue(1_000_000)
    page.bar.rounds.setValue(2000)
    press(page, "Run")
    table.table.send(Action.FREE_HAND)
    QApplication.processEvents()
    assert (len(table.game.results), page.task.busy) == (1, True)
    press(page, "Stop")
    wait_for(lambda: not page.task.busy)
    assert (page.stale, page.findings.run.trips) == (True, 2000)


@pytest.fixture
def counting(alone):
    lab = alone(LabPage)
    lab.tabs.setCurrentIndex(2)
    lab.show()
    return lab


@pytest.mark.slow
def test_a_published_count_earns_what_was_published(counting):
    page = counting.counting
    choose(page.shoes, 500_000)
    wait_for(lambda: page.study)
    assert "9.2% of hands with an edge of 8.0%, and earn 0.60 units a shoe" in page.answer.text()
    assert "about 900 shoes" in page.answer.text()
    choose(page.cut, 52)
    assert "earn 0.28 units" in page.answer.text()


def test_a_count_is_studied_saved_as_a_system_and_derived_for_any_bet(counting):
    counting.compare.bar.trips.setValue(1)
    counting.compare.bar.rounds.setValue(1)
    page = counting.counting
    wait_for(lambda: page.study)
    assert re.search(r"bet 9\.\d% of hands with an edge", page.answer.text())
    page.true_count.setValue(-5)
    assert "and lose" in page.answer.text()
    page.true_count.setValue(4)
    press(page, "Save as a system…")
    press(counting.findChild(Builder), "Save")
    assert counting.shelf.compared[-1].pick == COUNTING["count-7"].pick
    counting.tabs.setCurrentIndex(2)
    choose(page.bet, "banker")
    assert page.tags.values[5] < 0 < page.tags.values[3]
    choose(page.bet, "player_pair")
    wait_for(lambda: "no such count can beat it" in page.answer.text())


@pytest.mark.slow
def test_counting_banker_earns_next_to_nothing(counting):
    page = counting.counting
    choose(page.bet, "banker")
    choose(page.shoes, 500_000)
    wait_for(lambda: "next to nothing" in page.answer.text())


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1024, 600), (1080, 1920)])
def test_the_lab_never_scrolls_sideways(sit, size):
    table = sit(rules=PRESETS["macau"])
    table.window.resize(*size)
    table.open("lab").shelf.compare(LIBRARY)
    lab = comparing(table.open("lab"), trips=50)
    for bar, index in [(bar, index) for bar in (lab.compare.view, lab.tabs) for index in range(3)]:
        bar.setCurrentIndex(index)
        QApplication.processEvents()
        areas = [area for area in lab.findChildren(QScrollArea) if area.isVisible()]
        wait_for(lambda areas=areas: not any(area.horizontalScrollBar().maximum() for area in areas))
