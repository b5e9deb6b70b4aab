"""The findings as two tidy tables, each row saying what was run. Money is not in cents; chances are of 1."""

import math
from collections.abc import Iterator, Sequence

from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.summary import PERCENTILES
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.systems.system import System
from baccarat_gui.systems.wording import describe
from baccarat_gui.ui.lab.figures import FigureKind, measures
from baccarat_gui.ui.lab.findings import Findings

Rows = Iterator[Sequence[object]]


def _run_columns(findings: Findings, system: System) -> dict[str, object]:
    run, rules = findings.run, findings.run.terms.rules
    return {
        "system": system.title,
        "rule": describe(system, rules),
        "table": rules.title,
        "decks": rules.decks,
        "currency": rules.currency,
        "minimum": run.terms.minimum(system) // DOLLAR,
        "maximum": max(rules.limits(bet)[1] for bet in system.bets) // DOLLAR,
        "unit": run.terms.unit // DOLLAR,
        "bankroll": run.terms.bankroll // DOLLAR,
        "cards": findings.settings.cards or "shuffled",
        "trips": run.trips,
        "rounds": run.rounds,
        "seed": run.seed,
    }


def _number(value: float, kind: FigureKind) -> object:
    if not math.isfinite(value):
        return ""
    return round(value / DOLLAR, 2) if kind in (FigureKind.NET, FigureKind.MONEY) else round(value, 6)


def _table(records: Sequence[dict[str, object]]) -> Rows:
    yield list(records[0])
    yield from (list(each.values()) for each in records)


def summary_rows(findings: Findings, systems: Sequence[System]) -> Rows:
    """A row for each system."""
    records = []
    for system in systems:
        record, summary = _run_columns(findings, system), findings.of(system)
        assert summary is not None
        for column, _, kind, value in measures(summary, findings.run.terms):
            parts = value if isinstance(value, Estimate) else (value,)
            endings = ("", "_low_95", "_high_95")
            record |= {column + end: _number(each, kind) for end, each in zip(endings, parts, strict=False)}
        records.append(record | {"shuffled_as_good": "" if summary.as_good is None else summary.as_good})
    return _table(records)


def series_rows(findings: Findings, systems: Sequence[System]) -> Rows:
    """A row for each system and round."""
    records = []
    for system in systems:
        columns, summary = _run_columns(findings, system), findings.of(system)
        assert summary is not None
        for played, *bankrolls in zip(findings.run.checkpoints, *summary.bands, strict=True):
            named = zip(PERCENTILES, bankrolls, strict=True)
            records.append(
                columns
                | {"round": played}
                | {f"bankroll_p{p}": _number(each, FigureKind.MONEY) for p, each in named}
            )
    return _table(records)
