"""The results of a comparison as rows for two CSV files: a summary, and the bankrolls over time.

Every row repeats the settings of the run, so that it still makes sense when files are joined or filtered.
Money is in the table's currency, not in cents. A chance is a number from 0 to 1. The columns' names are
released, and are never translated.
"""

import math
from collections.abc import Callable, Sequence

from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.summary import PERCENTILES
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.systems.system import System
from baccarat_gui.systems.wording import describe_system
from baccarat_gui.ui.lab.figures import FigureKind, SummaryFigure, figures_of
from baccarat_gui.ui.lab.findings import Findings, SystemResult

CsvRows = list[list[object]]  # The first row holds the columns' names.
CsvMaker = Callable[[Findings, Sequence[SystemResult]], CsvRows]
_NamedCells = dict[str, object]  # some of a row's cells, by the names of their columns

_MONEY_DECIMALS = 2
_OTHER_DECIMALS = 6


def summary_rows(findings: Findings, results: Sequence[SystemResult]) -> CsvRows:
    """Return a row for each system, with all its figures."""
    rows = []
    for system, summary in results:
        cells = _run_cells(findings, system)
        for figure in figures_of(summary, findings.run.setup):
            cells.update(_figure_cells(figure))
        # Only a run on stored shoes is compared with shuffled ones.
        cells["shuffled_as_good"] = "" if summary.as_good is None else summary.as_good
        rows.append(cells)
    return _with_headings(rows)


def series_rows(findings: Findings, results: Sequence[SystemResult]) -> CsvRows:
    """Return a row for each system at each checkpoint of a trip, with the percentiles of its bankroll."""
    rows = []
    for system, summary in results:
        run_cells = _run_cells(findings, system)
        for hands_played, *bankrolls in zip(findings.run.checkpoints, *summary.bands, strict=True):
            cells = run_cells.copy()
            cells["round"] = hands_played
            for percentile, bankroll in zip(PERCENTILES, bankrolls, strict=True):
                cells[f"bankroll_p{percentile}"] = _number_cell(bankroll, FigureKind.MONEY)
            rows.append(cells)
    return _with_headings(rows)


def _run_cells(findings: Findings, system: System) -> _NamedCells:
    """Return the cells with which every row starts, which say what was run."""
    run = findings.run
    rules = run.setup.rules
    bet_limits = [rules.limits(bet) for bet in system.bets]
    highest_maximum = max(maximum for _, maximum in bet_limits)
    return {
        "system": system.title,
        "rule": describe_system(system, rules),
        "table": rules.title,
        "decks": rules.decks,
        "currency": rules.currency,
        "minimum": run.setup.minimum_bet(system) // DOLLAR,
        "maximum": highest_maximum // DOLLAR,
        "unit": run.setup.unit // DOLLAR,
        "bankroll": run.setup.bankroll // DOLLAR,
        "cards": findings.settings.shoe_choice or "shuffled",
        "trips": run.trips,
        "rounds": run.rounds,
        "seed": run.seed,
    }


def _figure_cells(figure: SummaryFigure) -> _NamedCells:
    """Return a figure's cell. An estimate has two more, for the ends of its 95% interval."""
    if not isinstance(figure.value, Estimate):
        return {figure.csv_column: _number_cell(figure.value, figure.kind)}
    estimate = figure.value
    return {
        figure.csv_column: _number_cell(estimate.value, figure.kind),
        f"{figure.csv_column}_low_95": _number_cell(estimate.low, figure.kind),
        f"{figure.csv_column}_high_95": _number_cell(estimate.high, figure.kind),
    }


def _number_cell(value: float, kind: FigureKind) -> float | str:
    # The end of an interval is infinite when there are too few trips to find it.
    if not math.isfinite(value):
        return ""
    if kind in (FigureKind.NET, FigureKind.MONEY):
        return round(value / DOLLAR, _MONEY_DECIMALS)
    return round(value, _OTHER_DECIMALS)


def _with_headings(rows: Sequence[_NamedCells]) -> CsvRows:
    """Return the columns' names, followed by the values of each row. All rows have the same columns."""
    csv_rows: CsvRows = [list(rows[0].keys())]
    for cells in rows:
        csv_rows.append(list(cells.values()))
    return csv_rows
