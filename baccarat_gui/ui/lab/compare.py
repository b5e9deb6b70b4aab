"""The lab's first tab, where several betting systems play the same cards."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect, QMenu, QPushButton, QSizePolicy, QWidget

from baccarat_gui.core.rules import Rules
from baccarat_gui.files.spreadsheet_text import write_csv
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Cancelled
from baccarat_gui.storage.store import Store
from baccarat_gui.systems.system import System
from baccarat_gui.ui.lab.bankroll_charts import BankrollCharts
from baccarat_gui.ui.lab.export import CsvMaker, series_rows, summary_rows
from baccarat_gui.ui.lab.figures_table import FiguresTable
from baccarat_gui.ui.lab.findings import PLAYED, RECORDED, Findings, SystemResult, run_comparison
from baccarat_gui.ui.lab.invitations import NothingToCompare, Remedy
from baccarat_gui.ui.lab.lab_systems import MAX_COMPARED, LabSystems
from baccarat_gui.ui.lab.saved_findings import load_findings, save_findings
from baccarat_gui.ui.lab.settings_bar import SettingsBar
from baccarat_gui.ui.lab.trip_dialog import TripDialog
from baccarat_gui.ui.lab.verdicts import STALE_OPACITY, VerdictList
from baccarat_gui.ui.lab.words import left_out_text, run_caption, verdict_text
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.widgets.controls import select_in_drop_down
from baccarat_gui.ui.widgets.file_dialogs import choose_file_to_save, save_picture
from baccarat_gui.ui.widgets.labels import announce, label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import column, keep_space_when_hidden, row, widget_with_layout
from baccarat_gui.ui.widgets.number_fields import typing_problem
from baccarat_gui.ui.widgets.pages import ScrollingPage, page_button
from baccarat_gui.ui.widgets.segments import SegmentedButtons
from baccarat_gui.ui.widgets.task_progress import TaskProgressBar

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
    """The settings, the Run button, and one view of the results.

    A run is one simulation of all the compared systems, on a thread of its own. Its results, `findings`,
    stay in view until another run finishes, and are faded if the settings change in the meantime.
    """

    library_wanted = Signal()

    def __init__(
        self, store: Store, lab_systems: LabSystems, rules: Rules, import_shoes: Callable[[], object]
    ) -> None:
        super().__init__(tr("Compare systems"))
        self._store = store
        self._lab_systems = lab_systems
        self._import_shoes = import_shoes
        self.findings = load_findings(store)
        self._view = ResultsView.VERDICTS
        self._problem = ""  # why a run cannot start, or did not finish
        self._removal_note = ""  # says which system has just left the comparison
        self._waiting_for_import = False

        self.settings_bar = SettingsBar(store.archive, rules)
        self.view_switch = SegmentedButtons[ResultsView]("view", tr("View"), self.show_view)
        self.view_switch.show_options(_view_names(), self._view)
        self.task = TaskProgressBar()
        self._import_button = page_button("import-shoes", tr("Import shoes…"), self._ask_for_import)
        self._export_button = self._make_export_button()
        self.notice = label(wrap=True)
        self.verdicts = VerdictList()
        self.bankroll_charts = BankrollCharts()
        self.figures = FiguresTable()
        self.nothing_to_compare = NothingToCompare()
        # Exactly one of these is visible at a time.
        self._panels = (self.verdicts, self.bankroll_charts, self.figures, self.nothing_to_compare)
        self.caption = label(role="note", wrap=True)
        # The verdict cards fade their own results, so that their buttons stay bright.
        self._stale_effects = [self._add_fade(self.bankroll_charts), self._add_fade(self.figures.table)]
        self._lay_out()

        self.settings_bar.changed.connect(self._note_change)
        self.settings_bar.enter_pressed.connect(self.start_run)
        lab_systems.changed.connect(self._note_change)
        lab_systems.system_added.connect(self._show_added_system)
        self.verdicts.removal_wanted.connect(self._remove_system)
        self.verdicts.worst_trip_wanted.connect(self._open_worst_trip)
        self.settings_bar.set_rules(rules)

    def _add_fade(self, widget: QWidget) -> QGraphicsOpacityEffect:
        effect = QGraphicsOpacityEffect(self, opacity=STALE_OPACITY)
        widget.setGraphicsEffect(effect)
        return effect

    def _lay_out(self) -> None:
        run_button = page_button("run", tr("Run"), self.start_run, main=True)
        run_button.setStyleSheet("min-width: 3em")  # leaves room for the fields in a narrow window
        settings_row = row(self.settings_bar, run_button, spacing=14)
        settings_row.setStretchFactor(self.settings_bar, 1)
        settings_row.setAlignment(run_button, Qt.AlignmentFlag.AlignBottom)

        add_button = page_button("add-system", tr("Add a system…"), self.library_wanted.emit)
        tools_row = row(self.view_switch, self.task, self._import_button, add_button, self._export_button)
        tools_row.setStretchFactor(self.task, 1)
        self.task.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        keep_space_when_hidden(self.task)

        # The report is the part of the page that is exported as a picture.
        report_column = column(spacing=8)
        for panel in self._panels:
            report_column.addWidget(panel, 1)
        report_column.addWidget(self.caption)
        self._report = widget_with_layout(report_column)
        self._report.setAutoFillBackground(True)

        margins = self.body.contentsMargins()
        self.body.setContentsMargins(margins.left(), 10, margins.right(), 8)
        self.body.setSpacing(10)
        self.body.addLayout(settings_row)
        self.body.addLayout(tools_row)
        self.body.addWidget(self.notice)
        self.body.addWidget(self._report, 1)

    @property
    def _results(self) -> list[SystemResult]:
        """The results of the compared systems. A system that was not in the last run has none."""
        if self.findings is None:
            return []
        return self.findings.results_of(self._lab_systems.compared)

    @property
    def is_stale(self) -> bool:
        """Whether the settings have changed since the run whose results are shown."""
        return self.findings is not None and self.findings.settings != self.settings_bar.settings

    # Running

    def showEvent(self, event: QShowEvent) -> None:
        self.update_from_history()
        # An example explains the page better than empty cards.
        if self.findings is None and not self.task.busy:
            self._start_run_if_quick()

    def update_from_history(self) -> None:
        """Count the stored shoes again. If there are some where there were none, play them."""
        if not self.isVisible():
            return
        lacked_shoes = self.settings_bar.lacks_shoes
        self.settings_bar.recount_stored_shoes()
        import_has_arrived = self._waiting_for_import and self.settings_bar.has_recorded_shoes
        if import_has_arrived:
            self._waiting_for_import = False
            select_in_drop_down(self.settings_bar.shoe_choice, RECORDED)
        if import_has_arrived or lacked_shoes:
            self._start_run_if_quick()

    def _ask_for_import(self) -> None:
        self._waiting_for_import = True
        self._import_shoes()

    def _start_run_if_quick(self) -> None:
        settings = self.settings_bar.settings
        if settings.uses_stored_shoes:
            is_quick = settings.rounds <= _QUICK_STORED_HANDS
        else:
            is_quick = settings.rounds * settings.trips <= _QUICK_SHUFFLED_HANDS
        if is_quick:
            self.start_run()

    def start_run(self) -> None:
        """Start to simulate the compared systems, in place of any run in progress, or say why not."""
        if self.settings_bar.lacks_shoes or not self._lab_systems.compared:
            announce(self, self.nothing_to_compare.accessibleDescription())
            return
        settings = self.settings_bar.settings
        self._problem = ""
        try:
            systems = self._systems_to_run()
        except ValueError as error:
            self.task.cancel()
            self._show_failure(error)
            return
        work = partial(run_comparison, settings, systems, self._store.archive)
        self.task.start(work, self._show_findings, self._show_failure)
        self._refresh()

    def _systems_to_run(self) -> tuple[System, ...]:
        """Return the compared systems that can be played, or raise ValueError if no run can start."""
        problem = typing_problem(self.settings_bar, focus_field=True)
        if problem:
            raise ValueError(problem)
        settings = self.settings_bar.settings
        compared = self._lab_systems.compared
        # A system that cannot be played says why on its own card, and holds up no other.
        playable = tuple(system for system in compared if not settings.why_unplayable(system))
        if not playable:
            raise ValueError(settings.why_unplayable(compared[0]))
        settings.make_run(playable).check()
        return playable

    def _show_failure(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            self._problem = str(error)
            announce(self, self._problem)
        self._refresh()

    def _show_findings(self, findings: Findings) -> None:
        self.findings = findings
        # The run can be repeated, so a full disk is no reason to withhold its results.
        try_saving(partial(save_findings, self._store, findings), report=None)
        self._refresh()
        spoken = [f"{system.title}: {verdict_text(findings, system)}" for system, _ in self._results]
        announce(self, " ".join(spoken))

    # Changes to the settings and to the list of systems

    def _note_change(self) -> None:
        self._problem = typing_problem(self.settings_bar)
        self._removal_note = ""
        self._refresh()

    def _remove_system(self, system: System) -> None:
        self._lab_systems.remove(system)
        self._removal_note = tr(
            "{name} was removed from the comparison. It is still listed under “Add a system”.",
            name=system.title,
        )
        self._refresh()
        announce(self, self._removal_note)

    def _show_added_system(self, system: System, displaced: System | None) -> None:
        """Bring a new system's card into view. `displaced` is any system that was dropped to make room."""
        if displaced is not None:
            self._removal_note = tr(
                "You can compare {most} systems at a time, so {name} was removed.",
                name=displaced.title,
                most=MAX_COMPARED,
            )
        # A system that is put back still has its results, and a new run would replace every system's.
        some_lack_results = len(self._results) < len(self._lab_systems.compared)
        if self.is_stale or some_lack_results:
            self._start_run_if_quick()
        self.show_view(ResultsView.VERDICTS)
        # Wait until the page is in view, and has its size.
        QTimer.singleShot(0, self, partial(self._scroll_to, system))

    def _scroll_to(self, system: System) -> None:
        if system in self._lab_systems.compared:
            self.ensureWidgetVisible(self.verdicts.card_of(system), 0, 0)

    # Showing the results

    def show_view(self, view: ResultsView) -> None:
        self._view = view
        self.view_switch.show_options(_view_names(), view)
        self._refresh()

    def _refresh(self) -> None:
        """Bring everything below the settings up to date."""
        self.verdicts.show_systems(self._lab_systems.compared, self.findings, self.settings_bar.settings)
        can_compare = not self.settings_bar.lacks_shoes and bool(self._lab_systems.compared)
        if can_compare:
            self._show_chosen_view()
        else:
            self._explain_what_is_missing()
            self._show_only(self.nothing_to_compare)
        for effect in self._stale_effects:
            effect.setEnabled(self.is_stale)

        has_results = can_compare and bool(self._results)
        self._export_button.setEnabled(has_results)
        # If recorded shoes are chosen and there are none, the empty page has an import button of its own.
        recorded_are_chosen = self.settings_bar.settings.shoe_choice == RECORDED
        self._import_button.setVisible(not self.settings_bar.has_recorded_shoes and not recorded_are_chosen)
        shown_findings = self.findings if has_results else None
        show_or_hide_note(self.caption, run_caption(shown_findings) if shown_findings else "", "note")
        self._refresh_notice(shown_findings)

    def _show_chosen_view(self) -> None:
        results = self._results
        # Until there are results, only the verdict cards have anything to say.
        if self._view is ResultsView.VERDICTS or self.findings is None or not results:
            self._show_only(self.verdicts)
        elif self._view is ResultsView.CHARTS:
            self.bankroll_charts.show_results(self.findings.run, results)
            self._show_only(self.bankroll_charts)
        else:
            self.figures.show_results(self.findings.run, results)
            self._show_only(self.figures)

    def _show_only(self, visible_panel: QWidget) -> None:
        for panel in self._panels:
            if panel is not visible_panel:
                panel.hide()
        visible_panel.show()

    def _explain_what_is_missing(self) -> None:
        """Say what to do about having no shoes to play, or else about having no systems."""
        explain = self.nothing_to_compare.explain
        shoe_choice = self.settings_bar.settings.shoe_choice
        if not self.settings_bar.lacks_shoes:
            remedy = Remedy(tr("Choose a system…"), self.library_wanted.emit)
            explain(tr("No systems to compare"), tr("Add a system to see how it does."), remedy)
        elif shoe_choice == RECORDED:
            text = tr("Import shoes from a real casino, and see how each system would have done on them.")
            explain(tr("No recorded shoes yet"), text, Remedy(tr("Import shoes…"), self._ask_for_import))
        elif shoe_choice == PLAYED:
            text = tr("Play some hands at the table first, or choose other shoes above.")
            explain(tr("No hands played yet"), text)
        else:
            text = tr("The shoes that you selected are no longer in History. Choose other shoes above.")
            explain(tr("No shoes to play"), text)

    def _refresh_notice(self, shown_findings: Findings | None) -> None:
        """Fill the line above the results with a problem if there is one, and otherwise with any warnings."""
        if self._problem:
            show_or_hide_note(self.notice, self._problem)
            return
        warnings = []
        if self._removal_note:
            warnings.append(self._removal_note)
        if shown_findings is not None:
            if self.is_stale and not self.task.busy:
                warnings.append(tr("These results are out of date. Press Run to update them."))
            elif shown_findings.shoes_left_out:
                warnings.append(left_out_text(shown_findings))
        show_or_hide_note(self.notice, " ".join(warnings), "warning")

    def _open_worst_trip(self, system: System) -> None:
        if self.findings is not None and self.findings.summary_of(system) is not None:
            TripDialog(self, self.findings, system, self._store.archive).open()

    # Exporting

    def _make_export_button(self) -> QPushButton:
        menu = QMenu(self)
        menu.addAction(
            tr("The summary as CSV"),
            partial(self._ask_where_to_save_csv, "baccarat-lab-summary.csv", summary_rows),
        )
        menu.addAction(
            tr("The bankrolls over time as CSV"),
            partial(self._ask_where_to_save_csv, "baccarat-lab-series.csv", series_rows),
        )
        menu.addAction(tr("This view as PNG"), self._ask_where_to_save_picture)
        export_button = page_button("export", tr("Export…"), lambda: None)  # It only opens its menu.
        export_button.setMenu(menu)
        return export_button

    def _ask_where_to_save_csv(self, file_name: str, make_rows: CsvMaker) -> None:
        choose_file_to_save(self, tr("Export the results"), file_name, partial(self.export_csv, make_rows))

    def _ask_where_to_save_picture(self) -> None:
        save_picture(self, tr("Export the results"), "baccarat-lab", self._report.grab().toImage())

    def export_csv(self, make_rows: CsvMaker, path: Path) -> None:
        """Write the compared systems' results to a file, in the form that `make_rows` gives them."""
        assert self.findings is not None
        write_csv(path, make_rows(self.findings, self._results))
