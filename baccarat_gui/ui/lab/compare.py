"""Does my system work? Several side by side, on the same cards."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect, QMenu, QStackedWidget, QTabBar, QWidget

from baccarat_gui.core.rules import Rules
from baccarat_gui.files.spreadsheet_text import write_csv
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Cancelled
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.store import Store
from baccarat_gui.systems.system import System
from baccarat_gui.ui.lab import export, words
from baccarat_gui.ui.lab.details import Figures, OverTime, Shown
from baccarat_gui.ui.lab.findings import Findings, find
from baccarat_gui.ui.lab.saved_findings import load_findings, save_findings
from baccarat_gui.ui.lab.settings_bar import SettingsBar
from baccarat_gui.ui.lab.shelf import MOST_COMPARED, Shelf
from baccarat_gui.ui.lab.trip_view import TripView
from baccarat_gui.ui.lab.verdicts import Verdicts
from baccarat_gui.ui.scene.tiles import ScrollingTiles
from baccarat_gui.ui.widgets.files import save_file, save_picture
from baccarat_gui.ui.widgets.kit import (
    STRETCH,
    announce,
    button,
    column,
    holder,
    label,
    menu_button,
    row,
    say,
    scrolling,
)
from baccarat_gui.ui.widgets.numbers import typing_problem
from baccarat_gui.ui.widgets.tasks import TaskBar

_QUICK_RUN = 20_000_000  # rounds


class ComparePage(QWidget):
    library_wanted = Signal()

    def __init__(self, store: Store, shelf: Shelf, rules: Rules) -> None:
        super().__init__()
        self._store, self._archive, self._shelf = store, store.archive, shelf
        self.findings, self._problem, self._notice = load_findings(store), "", ""
        self.bar = SettingsBar(store.archive, rules, button(tr("Run"), self.start, main=True))
        self.verdicts, self.over_time, self.figures = Verdicts(), OverTime(), Figures()
        self._rows = ScrollingTiles(self.verdicts)
        self._views, self.view = QStackedWidget(), QTabBar(drawBase=False, expanding=False)
        self.view.setAccessibleName(tr("View"))
        for name, view in (
            (tr("Verdicts"), self._rows),
            (tr("Over time"), scrolling(column(self.over_time))),
            (tr("Figures"), self.figures),
        ):
            self.view.addTab(name)
            self._views.addWidget(view)
        self._fadings = [QGraphicsOpacityEffect(self, opacity=0.45) for _ in range(2)]
        for detail, fading in zip((self.over_time, self.figures.table), self._fadings, strict=True):
            detail.setGraphicsEffect(fading)
        self.task, self.status = TaskBar(), label(wrap=True)
        self._export = self._export_button()
        add = button(tr("Add a system…"), self.library_wanted.emit)
        self._report = holder(column(self._views, self.status, spacing=6))
        self._report.setAutoFillBackground(True)
        tools = row(self.view, STRETCH, self.task, add, self._export)
        tools.setStretch(2, 1)
        layout = column(self.bar, tools, self._report, spacing=8)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.view.currentChanged.connect(self._show)
        self.bar.changed.connect(self._note_change)
        shelf.changed.connect(self._note_change)
        shelf.chose.connect(self._welcome)
        self.bar.entered.connect(self.start)
        self.verdicts.removal_wanted.connect(shelf.remove)
        self.verdicts.figures_wanted.connect(
            lambda: self.view.setCurrentIndex(self._views.indexOf(self.figures))
        )
        self.verdicts.worst_wanted.connect(self.open_worst_trip)
        self.bar.follow(rules)

    def _export_button(self) -> QWidget:
        menu, title = QMenu(self), tr("Export the results")
        for text, name, rows in (
            (tr("The summary as CSV"), "baccarat-lab-summary.csv", export.summary_rows),
            (tr("The bankrolls over time as CSV"), "baccarat-lab-series.csv", export.series_rows),
        ):
            menu.addAction(text, partial(save_file, self, title, name, partial(self.export, rows)))
        menu.addAction(
            tr("This view as PNG"),
            lambda: save_picture(self, title, "baccarat-lab", self._report.grab().toImage()),
        )
        return menu_button(tr("Export…"), menu)

    @property
    def _shown(self) -> Shown:
        found = ((system, self.findings and self.findings.of(system)) for system in self._shelf.compared)
        return [(system, summary) for system, summary in found if summary]

    @property
    def stale(self) -> bool:
        return self.findings is not None and self.findings.settings != self.bar.settings

    def showEvent(self, event: QShowEvent) -> None:
        self.bar.recount()
        # An example explains the page better than empty rows.
        if self.findings is None and not self.task.busy:
            self._start_if_quick()

    def _start_if_quick(self) -> None:
        settings = self.bar.settings
        if settings.rounds * (settings.trips or _QUICK_RUN // 100_000) <= _QUICK_RUN:
            self.start()

    def start(self) -> None:
        settings, systems, archive = self.bar.settings, self._shelf.compared, self._archive
        # One that cannot be played says why in its own row, and holds up no other.
        refusals = [settings.refusal(system) for system in systems]
        systems = tuple(system for system, why in zip(systems, refusals, strict=True) if not why)
        self._problem = ""
        try:
            if problem := typing_problem(self.bar, go_there=True):
                raise ValueError(problem)
            if not systems:
                raise ValueError(refusals[0] if refusals else tr("Add a system to see how it does."))
            settings.run(systems).check()
        except ValueError as error:
            self.task.cancel()
            return self._failed(error)
        self.task.start(
            lambda progress: find(settings, systems, archive, progress), self._found, self._failed
        )
        return self._show()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            self._problem = str(error)
            announce(self, self._problem)
        self._show()

    def _found(self, findings: Findings) -> None:
        self.findings = findings
        # They can be run again, so a full disk is no reason to withhold them.
        with suppress(StorageError):
            save_findings(self._store, findings)
        self._show()
        announce(self, " ".join(f"{each.title}: {words.verdict(findings, each)}" for each, _ in self._shown))

    def _note_change(self) -> None:
        self._problem, self._notice = typing_problem(self.bar), ""
        self._show()

    def _welcome(self, system: System, gave_way: System | None) -> None:
        if gave_way:
            self._notice = tr(
                "{name} made way: {most} are compared at once", name=gave_way.title, most=MOST_COMPARED
            )
        self.view.setCurrentIndex(0)
        self._start_if_quick()
        self._show()
        # Once the page is in view, and has its size.
        QTimer.singleShot(0, self, partial(self._scroll_to, system))

    def _scroll_to(self, system: System) -> None:
        if system in self._shelf.compared:
            row = self.verdicts.control("row", system)
            self._rows.ensureVisible(0, row.geometry().center().y(), 0, row.height() // 2 + 2)

    def _show(self) -> None:
        findings, shown, stale = self.findings, self._shown, self.stale
        self._views.setCurrentIndex(self.view.currentIndex())
        self.verdicts.show_systems(self._shelf.compared, findings, self.bar.settings)
        if self.view.currentIndex():
            detail = self.over_time if self.view.currentIndex() == 1 else self.figures
            detail.show_findings(findings.run if findings else None, shown)
        self._export.setEnabled(bool(shown))
        for fading in self._fadings:
            fading.setEnabled(stale)
        ran = words.what_was_run(findings) if findings and shown else ""
        if self._problem:
            say(self.status, self._problem)
        elif stale and ran and not self.task.busy:
            say(self.status, tr("Out of date: press Run. These results are from {run}", run=ran), "warning")
        else:
            notice = self._notice or (words.left_out(findings) if findings else "")
            told = "  ·  ".join(filter(None, (notice, ran, "" if notice else words.banner())))
            say(self.status, told, "warning" if notice else "note")

    def export(self, rows: Callable[[Findings, Sequence[System]], export.Rows], path: Path) -> None:
        assert self.findings is not None
        write_csv(path, rows(self.findings, [system for system, _ in self._shown]))

    def open_worst_trip(self, system: System) -> None:
        if self.findings and self.findings.of(system):
            TripView(self, self.findings, system, self._archive).open()
