"""One trip, hand by hand, to check that a system does what its owner meant."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import Facts
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.storage.archive import Archive
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import TripRound
from baccarat_gui.ui.lab.findings import Findings
from baccarat_gui.ui.lab.words import trip_words
from baccarat_gui.ui.theme import BRIGHT_GOLD, MUTED, SIDE_TEXT
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.kit import (
    STRETCH,
    button,
    choice,
    column,
    fit_to_screen,
    label,
    number,
    row,
    say,
)
from baccarat_gui.ui.widgets.listing import Cell, Listing, net_cell
from baccarat_gui.ui.widgets.numbers import typing_problem
from baccarat_gui.ui.widgets.tasks import TaskBar


def _cells(rules: Rules, item: tuple[int, TripRound]) -> list[str | Cell]:
    index, played = item
    outcome = played.result.outcome
    notes = [tr("new shoe")] if played.new_shoe else []
    if played.stake < played.wanted:
        notes.append(tr("reduced from {amount}", amount=rules.money(played.wanted)))
    winner = outcome.winner.label
    if Facts.SCORE in outcome.known:
        lower, higher = sorted((outcome.player.total, outcome.banker.total))
        winner += f"  {higher}–{lower}"
    return [
        str(index),
        bet_name(played.bet, rules) if played.bet else Cell(tr("no bet"), MUTED),
        rules.money(played.stake) if played.stake else Cell(tr("on paper") if played.bet else "", MUTED),
        Cell(winner, SIDE_TEXT[outcome.winner]),
        net_cell(played.net if played.stake else None, rules.currency),
        rules.money(played.bankroll, always_cents=True),
        ", ".join(notes),
    ]


class TripDialog(QDialog):
    """It opens at the system's worst trip."""

    def __init__(self, parent: QWidget, findings: Findings, system: System, archive: Archive) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("One trip"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._findings, self._archive, systems = findings, archive, findings.systems
        self.system = choice(
            dict(enumerate(each.title for each in systems)), findings.place_of(system), tr("System")
        )
        self.trip = number(1, findings.run.trips, self._worst + 1, name=tr("Trip"))
        self.trip.setKeyboardTracking(False)
        headings = (
            ">" + tr("Hand"),
            tr("Bet"),
            ">" + tr("Bet size"),
            tr("Winner"),
            ">" + tr("Result"),
            ">" + tr("Bankroll"),
            "",
        )
        self.rounds = Listing(tr("Hands"), headings, partial(_cells, findings.run.terms.rules), widest=6)
        self._title, self.story = label(role="title"), label(wrap=True)
        self.chart = Chart(tr("Bankroll over time"), tr("Hands"))
        self.task = TaskBar(cancellable=False)
        worst = button(tr("Worst trip"), lambda: self.trip.setValue(self._worst + 1))
        top = row(self._title, STRETCH, self.system, label(tr("Trip")), self.trip, worst)
        body, footer = (
            row(self.chart, self.rounds, spacing=12),
            row(self.task, button(tr("Close"), self.accept)),
        )
        body.setStretch(0, 4)
        body.setStretch(1, 6)
        footer.setStretch(0, 1)
        layout = column(top, self.story, body, footer, margin=18)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.system.currentIndexChanged.connect(self._load)
        self.trip.valueChanged.connect(self._load)
        self.trip.editingFinished.connect(self._load)
        self._load()
        fit_to_screen(self, 1080, 580)

    @property
    def _worst(self) -> int:
        return self._findings.summaries[self.system.currentIndex()].worst_trip

    def _load(self) -> None:
        if problem := typing_problem(self):
            say(self.story, problem)
            return
        system, trip = self._findings.systems[self.system.currentIndex()], self.trip.value() - 1
        self._title.setText(tr("The worst trip") if trip == self._worst else tr("One trip"))
        self.task.start(
            partial(self._findings.trip, self._archive, system, trip),
            partial(self._show, system),
            self._failed,
        )

    def _failed(self, error: Exception) -> None:
        say(self.story, str(error))
        self.rounds.show_items([])
        self.chart.clear()

    def _show(self, system: System, rounds: Sequence[TripRound]) -> None:
        terms = self._findings.run.terms
        say(self.story, trip_words(rounds, system, terms), "")
        self.rounds.show_items(list(enumerate(rounds, 1)))
        self.chart.clear(terms.rules.currency)
        self.chart.level(terms.bankroll)
        self.chart.line(
            range(len(rounds) + 1), [terms.bankroll, *(each.bankroll for each in rounds)], BRIGHT_GOLD
        )
