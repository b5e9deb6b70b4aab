"""The comparison's Figures view, which is a table of everything that was measured."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.simulation import SimulationRun
from baccarat_gui.core.money import MINUS, format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.amounts import MoneyEstimateText
from baccarat_gui.ui.lab.figures import FigureKind, SummaryFigure, figures_of
from baccarat_gui.ui.lab.findings import SystemResult
from baccarat_gui.ui.lab.words import FigureFormat, chance_text, interval_text
from baccarat_gui.ui.widgets.controls import checkbox
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import column, row
from baccarat_gui.ui.widgets.text_table import TextTable
from baccarat_gui.ui.widgets.zoom import zoom_of

_ROW_HEIGHT = 34  # in layout units
_CELL_PADDING = 30  # in layout units


class FiguresTable(QWidget):
    """A table with a row for each figure and a column for each system, under a switch for the intervals."""

    def __init__(self) -> None:
        super().__init__()
        self._run: SimulationRun | None = None
        self._results: Sequence[SystemResult] = ()
        # Each item of the table is simply the texts of one row.
        self.table = TextTable[list[str]](tr("Figures"), ("",), lambda texts: texts)
        self.show_intervals = checkbox(tr("Show 95% intervals"))
        explanation = label(
            tr("An interval shows how precise the simulation is. A single trip can end far outside it."),
            "note",
            wrap=True,
        )
        top_row = row(self.show_intervals, explanation, spacing=18)
        top_row.setStretchFactor(explanation, 1)
        self.setLayout(column(top_row, self.table, spacing=6))
        self.show_intervals.toggled.connect(self._fill_table)

    def show_results(self, run: SimulationRun, results: Sequence[SystemResult]) -> None:
        self._run = run
        self._results = results
        self._fill_table()

    def _fill_table(self) -> None:
        if self._run is None:
            return
        rows = _table_rows(self._run, self._results, as_intervals=self.show_intervals.isChecked())
        # A heading that starts with > aligns its column to the right.
        system_headings = [">" + system.title for system, _ in self._results]
        self.table.show_items(rows, headings=("", *system_headings))
        self._fit_table()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_table()

    def _fit_table(self) -> None:
        """Give each column the width of its text, and an equal part of the room that is left."""
        if not self.table.items:
            return
        self.table.verticalHeader().setDefaultSectionSize(round(_ROW_HEIGHT * zoom_of(self)))
        widths = self._needed_column_widths()
        scroll_bar_width = self.table.verticalScrollBar().sizeHint().width()
        available_width = self.width() - scroll_bar_width - 2 * self.table.frameWidth()
        extra_per_column = max(0, available_width - sum(widths)) // len(widths)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for index, width in enumerate(widths):
            self.table.setColumnWidth(index, width + extra_per_column)

    def _needed_column_widths(self) -> list[int]:
        """Return the pixels that each column needs for its widest text, which may be its heading."""
        metrics = self.table.fontMetrics()
        padding = round(_CELL_PADDING * zoom_of(self))
        headings = ["", *(system.title for system, _ in self._results)]
        widths = []
        for index, heading in enumerate(headings):
            texts = [heading, *(row_texts[index] for row_texts in self.table.items)]
            widest = max(metrics.horizontalAdvance(text) for text in texts)
            widths.append(widest + padding)
        return widths


def _table_rows(
    run: SimulationRun, results: Sequence[SystemResult], *, as_intervals: bool
) -> list[list[str]]:
    """Return a row for each figure: its name, and then its value for each system."""
    figures_by_system = [figures_of(summary, run.setup) for _, summary in results]
    rows = []
    for same_figure_of_each_system in zip(*figures_by_system, strict=True):
        texts = [same_figure_of_each_system[0].name]
        for figure in same_figure_of_each_system:
            texts.append(_cell_text(figure, run.setup.rules.currency, as_interval=as_intervals))
        rows.append(texts)
    return rows


def _cell_text(figure: SummaryFigure, currency: str, *, as_interval: bool) -> str:
    """Return a figure's value as text. Only a figure that is an estimate can be shown as an interval."""
    format_value = _format_for(figure.kind, currency)
    if not isinstance(figure.value, Estimate):
        return format_value(figure.value)
    if as_interval:
        return interval_text(figure.value, format_value)
    return format_value(figure.value.value)


def _format_for(kind: FigureKind, currency: str) -> FigureFormat:
    money = MoneyEstimateText(currency)
    formats: dict[FigureKind, FigureFormat] = {
        FigureKind.NET: money.signed,
        FigureKind.MONEY: money.plain,
        FigureKind.CHANCE: chance_text,
        FigureKind.EDGE: format_percent,
        FigureKind.NUMBER: _number_text,
    }
    return formats[kind]


def _number_text(value: float) -> str:
    """Return a number with one decimal place, unless that would be a zero."""
    # The z stops a tiny negative number from being written as -0.
    return f"{value:z,.1f}".removesuffix(".0").replace("-", MINUS)
