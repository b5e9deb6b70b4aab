import csv

from baccarat_gui.analysis.systems import Backing, Step, System
from PySide6.QtWidgets import QApplication

from baccarat_gui.core import PRESETS
from baccarat_gui.game.flow import Action
from baccarat_gui.records.reader import read_record
from baccarat_gui.storage.recorded import save_import
from baccarat_gui.ui.widgets.kit import choose
from tests.ui.driving import press


def wait(qtbot, done):
    qtbot.waitUntil(lambda: bool(done()), timeout=30_000)


def systems_page(qtbot, table):
    lab = table.open("lab")
    lab.tabs.setCurrentIndex(1)
    wait(qtbot, lambda: not lab.systems.task.busy)
    return lab.systems


def run(qtbot, page):
    press(page, "Run")
    wait(qtbot, lambda: not page.task.busy)


def test_the_rehearsal_follows_what_is_typed(sit, qtbot):
    page = sit().open("lab").rehearsal
    wait(qtbot, lambda: page.summary)
    assert "$25 on Banker for up to 140 rounds, at a house edge of 1.06%" in page.answer.text()
    assert 0.25 < page.summary.ruin.value < 0.35
    page.bankroll.setValue(30_000)
    wait(qtbot, lambda: page.summary.ruin.value == 0)
    assert "costs $37.03" in page.answer.text()
    page.stake.setValue(2)
    wait(qtbot, lambda: "$5 – $5,000" in page.problem.text())
    assert page.answer.text() == ""


def test_an_own_system_is_built_saved_run_opened_and_exported(sit, qtbot, tmp_path):
    table = sit()
    page = systems_page(qtbot, table)
    builder = page.picker.build(System("", ladder=(Step(1, 0, 1),)))
    builder.name.setText("=Mine")
    choose(builder.backing, "follow")
    press(builder, "Save")
    assert builder.problem.text() == "Step 1 leads to a step that does not exist"
    builder.add_step()
    press(builder, "Save")
    page.trips.setValue(500)
    run(qtbot, page)
    assert [each.system.title for each in page.findings.summaries] == ["Flat", "Martingale", "=Mine"]
    assert page.table.text()[-2] == ["Exact house edge", "1.06%", "1.06%", "1.06% – 1.24%"]
    view = page.open_trip()
    view.system.setCurrentIndex(2)
    wait(qtbot, lambda: not view.task.busy)
    assert (view.rounds.text()[0][1], len(view.rounds.items)) == ("waits", 160)
    page.export_csv(tmp_path / "lab.csv")
    rows = list(csv.DictReader((tmp_path / "lab.csv").read_text("utf-8-sig").splitlines()))
    (ruin,) = (row for row in rows if (row["system"], row["measure"]) == ("'=Mine", "Goes broke"))
    assert float(ruin["low_95"]) <= float(ruin["value"]) < float(ruin["high_95"])
    view.close()
    assert systems_page(qtbot, sit(replacing=table.window)).picker.own["=Mine"].backing is Backing.FOLLOW


def test_imported_shoes_are_trips_if_they_can_settle_the_bet(sit, qtbot):
    table = sit()
    save_import(table.window.store.database, read_record(b"TTB\nPB"), "x", lambda _: None)
    page = systems_page(qtbot, table)
    choose(page.cards, "recorded")
    run(qtbot, page)
    assert page.findings.summaries[1].net.value == (9_50 + 9_00) / 2
    table.presenter.attempt(lambda flow: flow.change_rules(PRESETS["commission-free"]))
    run(qtbot, page)
    assert "lack the cards" in page.status.text()


def test_the_table_plays_on_during_a_run_which_can_be_stopped(sit, qtbot):
    table = sit()
    page = systems_page(qtbot, table)
    page.trips.setValue(1_000_000)
    page.rounds.setValue(2000)
    press(page, "Run")
    table.table.send(Action.FREE_HAND)
    QApplication.processEvents()
    assert (len(table.game.results), page.task.busy) == (1, True)
    press(page, "Stop")
    wait(qtbot, lambda: not page.task.busy)
    assert (page.status.text(), page.findings.run.trips) == ("Stopped.", 50_000)
