"""The comparison's Charts view, which shows how each system's bankroll rises and falls during a trip."""

import math
from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from baccarat_gui.analysis.simulation import SimulationRun
from baccarat_gui.ui.lab.findings import SystemResult
from baccarat_gui.ui.widgets.bankroll_chart import BankrollChart
from baccarat_gui.ui.widgets.labels import shrinkable
from baccarat_gui.ui.widgets.layouts import column, grid_layout
from baccarat_gui.ui.widgets.zoom import is_upright, zoom_of

_MIN_CHART_WIDTH = 400  # in layout units


class BankrollCharts(QWidget):
    """A grid with a chart for each system, all on one scale."""

    def __init__(self) -> None:
        super().__init__()
        # Charts are used again for the next results. Any that are left over are hidden.
        self.charts: list[BankrollChart] = []
        self._charts_in_use = 0
        self._grid = grid_layout(10, 10)
        self.setLayout(column(self._grid))

    def show_results(self, run: SimulationRun, results: Sequence[SystemResult]) -> None:
        """Draw a chart for each result. There must be at least one."""
        while len(self.charts) < len(results):
            self.charts.append(BankrollChart())
        self._charts_in_use = len(results)
        self._arrange_charts()
        lowest, highest = _bankroll_range(results)
        for chart, (system, summary) in zip(self.charts, results, strict=False):
            chart.show_trips(run, summary)
            chart.set_axis_ranges(lowest, highest, run.rounds)
            shrinkable(chart.title).setText(system.title)
            chart.setAccessibleName(system.title)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_charts()

    def _arrange_charts(self) -> None:
        """Use as few rows as the width allows, and share the charts evenly among them."""
        if self._charts_in_use == 0:
            return
        row_count = math.ceil(self._charts_in_use / self._max_charts_in_a_row())
        charts_per_row = math.ceil(self._charts_in_use / row_count)
        for index, chart in enumerate(self.charts):
            self._grid.removeWidget(chart)
            is_in_use = index < self._charts_in_use
            if is_in_use:
                chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
                grid_row, grid_column = divmod(index, charts_per_row)
                self._grid.addWidget(chart, grid_row, grid_column)
            chart.setVisible(is_in_use)

    def _max_charts_in_a_row(self) -> int:
        if is_upright(self):
            return 1
        width_in_units = self.width() / zoom_of(self)
        return max(1, int(width_in_units / _MIN_CHART_WIDTH))


def _bankroll_range(results: Sequence[SystemResult]) -> tuple[float, float]:
    """Return the lowest and the highest bankroll that any of the charts draws, in cents."""
    bankrolls: list[float] = []
    for _, summary in results:
        bankrolls.extend(summary.bands[0])  # the lowest percentile
        bankrolls.extend(summary.bands[-1])  # the highest percentile
        bankrolls.extend(summary.average_bankroll)  # Rare, extreme trips can pull it outside the two.
    return min(bankrolls), max(bankrolls)
