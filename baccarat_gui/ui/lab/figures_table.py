"""Two closer views of the results: the bankrolls over time, and a table of figures."""

import math
from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QWidget

from baccarat_gui.analysis.simulation import Run
from baccarat_gui.analysis.summary import Summary
from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import System
from baccarat_gui.ui.lab.figures import comparison
from baccarat_gui.ui.widgets.bankroll_chart import BankrollChart
from baccarat_gui.ui.widgets.kit import check, column, grid, label, row, shrinkable
from baccarat_gui.ui.widgets.listing import Listing
from baccarat_gui.ui.widgets.zoom import is_upright, zoom_of

Shown = Sequence[tuple[System, Summary]]
_NARROWEST_CHART = 400  # in units
_ROW_HEIGHT = 34  # in units
_CELL_PADDING = 30  # in units


class BankrollCharts(QWidget):
    """A chart for each system, all on one scale."""

    def __init__(self) -> None:
        super().__init__()
        self.charts: list[BankrollChart] = []
        self._shown_count = 0
        self._grid = grid(10, 10)
        self.setLayout(column(self._grid))

    def show_findings(self, run: Run, shown: Shown) -> None:
        while len(self.charts) < len(shown):
            self.charts.append(BankrollChart())
        self._shown_count = len(shown)
        self._arrange()
        lowest = min(min(*each.bands[0], *each.average_bankroll) for _, each in shown)
        highest = max(max(*each.bands[-1], *each.average_bankroll) for _, each in shown)
        for chart, (system, summary) in zip(self.charts, shown, strict=False):
            chart.show_trips(run, summary)
            chart.span(lowest, highest, run.rounds)
            shrinkable(chart.title).setText(system.title)
            chart.setAccessibleName(system.title)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Use as few rows as the width allows, and share the charts evenly among them."""
        if not self._shown_count:
            return
        most_across = 1 if is_upright(self) else max(1, int(self.width() / zoom_of(self) / _NARROWEST_CHART))
        row_count = math.ceil(self._shown_count / most_across)
        across = math.ceil(self._shown_count / row_count)
        for index, chart in enumerate(self.charts):
            self._grid.removeWidget(chart)
            if index < self._shown_count:
                chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
                self._grid.addWidget(chart, *divmod(index, across))
            chart.setVisible(index < self._shown_count)


class FiguresTable(QWidget):
    """A table with a row for each figure and a column for each system."""

    def __init__(self) -> None:
        super().__init__()
        self._run: Run | None = None
        self._shown: Shown = ()
        self.table = Listing[list[str]](tr("Figures"), ("",), lambda cells: cells)
        self.intervals = check(tr("Show 95% intervals"))
        note = tr("An interval shows how precise the simulation is. A single trip can end far outside it.")
        line = row(self.intervals, label(note, "note", wrap=True), spacing=18)
        line.setStretch(1, 1)
        self.setLayout(column(line, self.table, spacing=6))
        self.intervals.toggled.connect(self._fill_table)

    def show_findings(self, run: Run, shown: Shown) -> None:
        self._run = run
        self._shown = shown
        self._fill_table()

    def _fill_table(self) -> None:
        if self._run is None:
            return
        summaries = [summary for _, summary in self._shown]
        rows = comparison(summaries, self._run.terms, intervals=self.intervals.isChecked())
        self.table.show_items(rows, headings=("", *(">" + system.title for system, _ in self._shown)))
        self._fit_table()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_table()

    def _fit_table(self) -> None:
        """Give each column the width of its text, and an equal part of the room that is left."""
        if not self.table.items:
            return
        zoom = zoom_of(self)
        self.table.verticalHeader().setDefaultSectionSize(round(_ROW_HEIGHT * zoom))
        measure = self.table.fontMetrics().horizontalAdvance
        headings = ["", *(system.title for system, _ in self._shown)]
        columns = zip(headings, *self.table.items, strict=True)
        widths = [max(map(measure, texts)) + round(_CELL_PADDING * zoom) for texts in columns]
        room = self.width() - self.table.verticalScrollBar().sizeHint().width() - 2 * self.table.frameWidth()
        spare = max(0, room - sum(widths)) // len(widths)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for index, width in enumerate(widths):
            self.table.setColumnWidth(index, width + spare)
