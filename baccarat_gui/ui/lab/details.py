"""What lies behind the verdicts, for those who ask: the bankrolls over time, and the figures."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from baccarat_gui.analysis.simulation import Run
from baccarat_gui.analysis.summary import Summary
from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import System
from baccarat_gui.ui.lab.figures import bands_chart, comparison, draw_bands
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.kit import check, column, grid, label, row, shrinkable
from baccarat_gui.ui.widgets.listing import Listing

Shown = Sequence[tuple[System, Summary]]
_NARROWEST_CHART = 340


class OverTime(QWidget):
    """A chart for each system, all on one scale."""

    def __init__(self) -> None:
        super().__init__()
        self._charts: list[Chart] = []
        self._count, self._grid = 0, grid(10, 10)
        self.setLayout(column(self._grid))

    def show_findings(self, run: Run | None, shown: Shown) -> None:
        self._charts += [bands_chart() for _ in shown[len(self._charts) :]]
        self._count = len(shown)
        self._arrange()
        for chart, (system, summary) in zip(self._charts, shown, strict=False):
            assert run is not None
            draw_bands(chart, run, summary)
            chart.span(
                min(min(each.bands[0]) for _, each in shown),
                max(max(each.bands[-1]) for _, each in shown),
                run.rounds,
            )
            shrinkable(chart.title).setText(system.title)
            chart.setAccessibleName(system.title)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        fitting = (
            max(1, self.width() // _NARROWEST_CHART) if self.window().width() > self.window().height() else 1
        )
        across = -(-self._count // -(-self._count // fitting)) if self._count else 1
        for index, chart in enumerate(self._charts):
            self._grid.removeWidget(chart)
            if index < self._count:
                self._grid.addWidget(chart, *divmod(index, across))
            chart.setVisible(index < self._count)


class Figures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._run: Run | None = None
        self._shown: Shown = ()
        self.table = Listing[list[str]](tr("Figures"), ("",), lambda cells: cells)
        self.intervals = check(tr("Show 95% intervals"))
        note = tr("An interval is the simulation's own error. It is not the range of one evening's results.")
        line = row(self.intervals, label(note, "note", wrap=True), spacing=18)
        line.setStretch(1, 1)
        self.setLayout(column(line, self.table, spacing=6))
        self.intervals.toggled.connect(lambda: self.show_findings(self._run, self._shown))

    def show_findings(self, run: Run | None, shown: Shown) -> None:
        self._run, self._shown = run, shown
        summaries = [summary for _, summary in shown]
        rows = comparison(summaries, run.terms, intervals=self.intervals.isChecked()) if run else []
        self.table.show_items(rows, headings=("", *(">" + system.title for system, _ in shown)))
        self.table.share_width()
