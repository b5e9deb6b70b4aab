"""The lab's first tab, where several betting systems play the same cards."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect, QMenu, QPushButton, QSizePolicy

from baccarat_gui.core.rules import Rules
from baccarat_gui.files.spreadsheet_text import write_csv
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Cancelled
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.store import Store
from baccarat_gui.systems.system import System
from baccarat_gui.ui.lab import export, words
from baccarat_gui.ui.lab.figures_table import BankrollCharts, FiguresTable, Shown
from baccarat_gui.ui.lab.findings import PLAYED, RECORDED, Findings, find
from baccarat_gui.ui.lab.invitations import NothingToCompare
from baccarat_gui.ui.lab.saved_findings import load_findings, save_findings
from baccarat_gui.ui.lab.settings_bar import SettingsBar
from baccarat_gui.ui.lab.shelf import MAX_COMPARED, Shelf
from baccarat_gui.ui.lab.trip_dialog import TripDialog
from baccarat_gui.ui.lab.verdicts import STALE_OPACITY, VerdictList
from baccarat_gui.ui.widgets.files import save_file, save_picture
from baccarat_gui.ui.widgets.kit import announce, choose, column, holder, keep_room, label, row, say
from baccarat_gui.ui.widgets.numbers import typing_problem
from baccarat_gui.ui.widgets.pages import ScrollingPage, page_button
from baccarat_gui.ui.widgets.segments import Segments
from baccarat_gui.ui.widgets.tasks import TaskBar

# A run of up to this many hands starts without being asked for. Stored hands take longer to read.
_QUICK_SHUFFLED_HANDS = 20_000_000
_QUICK_STORED_HANDS = 100_000


class ResultsView(Enum):
    """The ways to look at the results."""

    VERDICTS = auto()
    CHARTS = auto()
    FIGURES = auto()


def _view_names() -> dict[ResultsView, str]:
    return {
        ResultsView.VERDICTS: tr("Verdicts"),
        ResultsView.CHARTS: tr("Charts"),
        ResultsView.FIGURES: tr("Figures"),
    }


class ComparePage(ScrollingPage):
    """The settings, the Run button, and one view of the results."""

    library_wanted = Signal()

    def __init__(self, store: Store, shelf: Shelf, rules: Rules, import_shoes: Callable[[], object]) -> None:
        super().__init__(tr("Compare systems"))
        self._store = store
        self._shelf = shelf
        self._import_shoes = import_shoes
        self.findings = load_findings(store)
        self._view = ResultsView.VERDICTS
        self._problem = ""  # why the last run did not start or finish
        self._news = ""  # what has just happened to the list of systems
        self._waiting_for_import = False

        self.bar = SettingsBar(store.archive, rules)
        self.view = Segments[ResultsView]("view", tr("View"), self.show_view)
        self.view.show_options(_view_names(), self._view)
        self.task = TaskBar()
        self._import = page_button("import-shoes", tr("Import shoes…"), self._ask_for_import)
        self._export = self._export_button()
        self.notice = label(wrap=True)
        self.verdicts = VerdictList()
        self.over_time = BankrollCharts()
        self.figures = FiguresTable()
        self.nothing = NothingToCompare()
        self.status = label(role="note", wrap=True)
        self._fadings = [QGraphicsOpacityEffect(self, opacity=STALE_OPACITY) for _ in range(2)]
        for detail, fading in zip((self.over_time, self.figures.table), self._fadings, strict=True):
            detail.setGraphicsEffect(fading)
        self._add_widgets()

        self.bar.changed.connect(self._note_change)
        self.bar.entered.connect(self.start)
        shelf.changed.connect(self._note_change)
        shelf.chose.connect(self._show_added_system)
        self.verdicts.removal_wanted.connect(self._remove)
        self.verdicts.worst_wanted.connect(self.open_worst_trip)
        self.bar.follow(rules)

    def _add_widgets(self) -> None:
        run = page_button("run", tr("Run"), self.start, main=True)
        run.setStyleSheet("min-width: 3em")  # leaves room for the fields in a narrow window
        settings = row(self.bar, run, spacing=14)
        settings.setStretch(0, 1)
        settings.setAlignment(run, Qt.AlignmentFlag.AlignBottom)
        add = page_button("add-system", tr("Add a system…"), self.library_wanted.emit)
        tools = row(self.view, self.task, self._import, add, self._export)
        tools.setStretch(1, 1)
        self.task.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        keep_room(self.task)
        report = column(spacing=8)
        for view in (self.verdicts, self.over_time, self.figures, self.nothing):
            report.addWidget(view, 1)
        report.addWidget(self.status)
        self._report = holder(report)
        self._report.setAutoFillBackground(True)

        margins = self.body.contentsMargins()
        self.body.setContentsMargins(margins.left(), 10, margins.right(), 8)
        self.body.setSpacing(10)
        self.body.addLayout(settings)
        self.body.addLayout(tools)
        self.body.addWidget(self.notice)
        self.body.addWidget(self._report, 1)

    def _export_button(self) -> QPushButton:
        menu = QMenu(self)
        heading = tr("Export the results")
        for text, name, rows in (
            (tr("The summary as CSV"), "baccarat-lab-summary.csv", export.summary_rows),
            (tr("The bankrolls over time as CSV"), "baccarat-lab-series.csv", export.series_rows),
        ):
            menu.addAction(text, partial(save_file, self, heading, name, partial(self.export, rows)))
        menu.addAction(
            tr("This view as PNG"),
            lambda: save_picture(self, heading, "baccarat-lab", self._report.grab().toImage()),
        )
        button = page_button("export", tr("Export…"), lambda: None)
        button.setMenu(menu)
        return button

    @property
    def _shown(self) -> Shown:
        """The systems in the comparison that have results, each with its summary."""
        found = ((system, self.findings and self.findings.of(system)) for system in self._shelf.compared)
        return [(system, summary) for system, summary in found if summary]

    @property
    def stale(self) -> bool:
        return self.findings is not None and self.findings.settings != self.bar.settings

    # Running

    def showEvent(self, event: QShowEvent) -> None:
        self.follow_the_history()
        # An example explains the page better than empty cards.
        if self.findings is None and not self.task.busy:
            self._start_if_quick()

    def follow_the_history(self) -> None:
        """Look at the stored shoes again. If there are some where there were none, play them."""
        if not self.isVisible():
            return
        lacked_shoes = self.bar.lacks_shoes
        self.bar.recount()
        imported = self._waiting_for_import and self.bar.has_recorded_shoes
        if imported:
            self._waiting_for_import = False
            choose(self.bar.cards, RECORDED)
        if imported or lacked_shoes:
            self._start_if_quick()

    def _ask_for_import(self) -> None:
        self._waiting_for_import = True
        self._import_shoes()

    def _start_if_quick(self) -> None:
        settings = self.bar.settings
        if settings.cards:
            is_quick = settings.rounds <= _QUICK_STORED_HANDS
        else:
            is_quick = settings.rounds * settings.trips <= _QUICK_SHUFFLED_HANDS
        if is_quick:
            self.start()

    def start(self) -> None:
        if self.bar.lacks_shoes or not self._shelf.compared:
            announce(self, self.nothing.accessibleDescription())
            return
        settings = self.bar.settings
        archive = self._store.archive
        # One that cannot be played says why on its own card, and holds up no other.
        systems = tuple(system for system in self._shelf.compared if not settings.refusal(system))
        self._problem = ""
        try:
            if problem := typing_problem(self.bar, go_there=True):
                raise ValueError(problem)
            if not systems:
                raise ValueError(settings.refusal(self._shelf.compared[0]))
            settings.run(systems).check()
        except ValueError as error:
            self.task.cancel()
            self._failed(error)
            return
        self.task.start(partial(find, settings, systems, archive), self._found, self._failed)
        self._refresh()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            self._problem = str(error)
            announce(self, self._problem)
        self._refresh()

    def _found(self, findings: Findings) -> None:
        self.findings = findings
        # They can be run again, so a full disk is no reason to withhold them.
        with suppress(StorageError):
            save_findings(self._store, findings)
        self._refresh()
        announce(self, " ".join(f"{each.title}: {words.verdict(findings, each)}" for each, _ in self._shown))

    # The list of systems

    def _note_change(self) -> None:
        self._problem = typing_problem(self.bar)
        self._news = ""
        self._refresh()

    def _remove(self, system: System) -> None:
        self._shelf.remove(system)
        self._news = tr(
            "{name} was removed from the comparison. It is still listed under “Add a system”.",
            name=system.title,
        )
        self._refresh()
        announce(self, self._news)

    def _show_added_system(self, system: System, displaced: System | None) -> None:
        if displaced:
            self._news = tr(
                "You can compare {most} systems at a time, so {name} was removed.",
                name=displaced.title,
                most=MAX_COMPARED,
            )
        # A system that is put back still has its results, and a new run would replace everybody's.
        if self.stale or len(self._shown) < len(self._shelf.compared):
            self._start_if_quick()
        self.show_view(ResultsView.VERDICTS)
        # Once the page is in view, and has its size.
        QTimer.singleShot(0, self, partial(self._scroll_to, system))

    def _scroll_to(self, system: System) -> None:
        if system in self._shelf.compared:
            self.ensureWidgetVisible(self.verdicts.card_of(system), 0, 0)

    # Showing the results

    def show_view(self, view: ResultsView) -> None:
        self._view = view
        self.view.show_options(_view_names(), view)
        self._refresh()

    def _refresh(self) -> None:
        findings = self.findings
        shown = self._shown
        self.verdicts.show_systems(self._shelf.compared, findings, self.bar.settings)

        visible = self.nothing if self._explain_why_empty() else self._fill_view()
        for view in (self.verdicts, self.over_time, self.figures, self.nothing):
            if view is not visible:
                view.hide()
        visible.show()
        for fading in self._fadings:
            fading.setEnabled(self.stale)

        has_results = bool(shown) and visible is not self.nothing
        self._export.setEnabled(has_results)
        self._import.setVisible(not self.bar.has_recorded_shoes and self.bar.settings.cards != RECORDED)
        what_was_run = words.what_was_run(findings) if findings and has_results else ""
        say(self.status, what_was_run, "note")
        self._refresh_notice(has_results)

    def _fill_view(self) -> VerdictList | BankrollCharts | FiguresTable:
        """Until there are results, only the verdict cards have anything to say."""
        if self._view is ResultsView.VERDICTS or self.findings is None or not self._shown:
            return self.verdicts
        detail = self.over_time if self._view is ResultsView.CHARTS else self.figures
        detail.show_findings(self.findings.run, self._shown)
        return detail

    def _explain_why_empty(self) -> bool:
        """If there are no systems or no shoes, say what to do about it. False if there are both."""
        cards = self.bar.settings.cards
        if self.bar.lacks_shoes and cards == RECORDED:
            text = tr("Import shoes from a real casino, and see how each system would have done on them.")
            self.nothing.explain(
                tr("No recorded shoes yet"), text, (tr("Import shoes…"), self._ask_for_import)
            )
        elif self.bar.lacks_shoes and cards == PLAYED:
            text = tr("Play some hands at the table first, or choose other shoes above.")
            self.nothing.explain(tr("No hands played yet"), text)
        elif self.bar.lacks_shoes:
            text = tr("The shoes that you selected are no longer in History. Choose other shoes above.")
            self.nothing.explain(tr("No shoes to play"), text)
        elif not self._shelf.compared:
            action = (tr("Choose a system…"), self.library_wanted.emit)
            self.nothing.explain(tr("No systems to compare"), tr("Add a system to see how it does."), action)
        else:
            return False
        return True

    def _refresh_notice(self, has_results: bool) -> None:
        if self._problem:
            say(self.notice, self._problem)
            return
        notes = [self._news]
        if has_results and self.stale and not self.task.busy:
            notes.append(tr("These results are out of date. Press Run to update them."))
        elif has_results and self.findings:
            notes.append(words.left_out(self.findings))
        say(self.notice, " ".join(filter(None, notes)), "warning")

    def export(self, rows: Callable[[Findings, Sequence[System]], export.Rows], path: Path) -> None:
        assert self.findings is not None
        write_csv(path, rows(self.findings, [system for system, _ in self._shown]))

    def open_worst_trip(self, system: System) -> None:
        if self.findings and self.findings.of(system):
            TripDialog(self, self.findings, system, self._store.archive).open()
