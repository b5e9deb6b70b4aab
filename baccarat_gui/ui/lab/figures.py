"""A summary's figures, as a table and as a hundred dots."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.simulation import Run
from baccarat_gui.analysis.summary import Summary
from baccarat_gui.core.money import DOLLARS, MINUS, format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.systems.trip import Terms
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.art.endings import Endings, endings_of
from baccarat_gui.ui.lab.words import FigureFormat, as_chance, interval


class FigureKind(Enum):
    NET = auto()
    MONEY = auto()
    CHANCE = auto()
    EDGE = auto()
    NUMBER = auto()


class SummaryFigure(NamedTuple):
    column: str  # in an export, in any language
    name: str
    kind: FigureKind
    value: Estimate | float


def measures(summary: Summary, terms: Terms) -> list[SummaryFigure]:
    in_dollars = terms.rules.currency.endswith(DOLLARS)
    loss = (
        tr("Loss per dollar bet in this simulation")
        if in_dollars
        else tr("Share of all money bet that was lost in this simulation")
    )
    in_units = Estimate(*(each / terms.unit for each in summary.net))
    return [
        SummaryFigure("net", tr("Average result in this simulation"), FigureKind.NET, summary.net),
        SummaryFigure(
            "net_units", tr("Average result in this simulation, in units"), FigureKind.NUMBER, in_units
        ),
        SummaryFigure("net_long_run", tr("Average result in the long run"), FigureKind.NET, summary.expected),
        SummaryFigure("ahead", tr("Trips that end ahead"), FigureKind.CHANCE, summary.ahead),
        SummaryFigure(
            "average_win", tr("Average win on a winning trip"), FigureKind.MONEY, summary.usual_win
        ),
        SummaryFigure(
            "average_loss", tr("Average loss on a losing trip"), FigureKind.MONEY, summary.usual_loss
        ),
        SummaryFigure("broke", tr("Trips that go broke"), FigureKind.CHANCE, summary.ruin),
        SummaryFigure("loss_per_dollar", loss, FigureKind.EDGE, summary.loss_per_dollar),
        SummaryFigure("house_edge", tr("House edge at the start of a shoe"), FigureKind.EDGE, summary.edge),
        SummaryFigure("bets", tr("Bets placed per trip"), FigureKind.NUMBER, summary.bets),
        SummaryFigure(
            "strike_rate", tr("Bets won, not counting returned bets"), FigureKind.CHANCE, summary.strike_rate
        ),
        SummaryFigure("wagered", tr("Total bet per trip"), FigureKind.MONEY, summary.wagered),
        SummaryFigure(
            "losing_run", tr("Longest losing streak on a typical trip"), FigureKind.NUMBER, summary.losing_run
        ),
        SummaryFigure(
            "losing_run_seen", tr("Longest losing streak seen"), FigureKind.NUMBER, summary.longest_losing_run
        ),
        SummaryFigure(
            "largest_stake", tr("Largest bet on a typical trip"), FigureKind.MONEY, summary.largest_stake
        ),
        SummaryFigure("largest_stake_seen", tr("Largest bet seen"), FigureKind.MONEY, summary.largest_seen),
        SummaryFigure(
            "cut_by_maximum",
            tr("Trips with a bet capped by the table maximum"),
            FigureKind.CHANCE,
            summary.ever_cut,
        ),
        SummaryFigure(
            "deepest_fall",
            tr("Largest drop from a peak on a typical trip"),
            FigureKind.MONEY,
            summary.drawdown,
        ),
        SummaryFigure("worst_net", tr("Result of the worst trip"), FigureKind.NET, summary.worst_net),
    ]


def as_number(number: float) -> str:
    return f"{number:z,.1f}".removesuffix(".0").replace("-", MINUS)


def comparison(summaries: Sequence[Summary], terms: Terms, *, intervals: bool) -> list[list[str]]:
    """A row for each measure, with a column for each system."""
    amounts = Amounts(terms.rules.currency)
    formats: dict[FigureKind, FigureFormat] = {
        FigureKind.NET: amounts.net,
        FigureKind.MONEY: amounts.plain,
        FigureKind.CHANCE: as_chance,
        FigureKind.EDGE: format_percent,
        FigureKind.NUMBER: as_number,
    }

    def cell(measure: SummaryFigure) -> str:
        shown, value = formats[measure.kind], measure.value
        if not isinstance(value, Estimate):
            return shown(value)
        return interval(value, shown) if intervals else shown(value.value)

    return [
        [line[0].name, *map(cell, line)]
        for line in zip(*(measures(each, terms) for each in summaries), strict=True)
    ]


def trip_endings(run: Run, summary: Summary) -> Endings:
    return endings_of(
        summary, run.trips, run.terms.rules.currency, summary.ruin.value, tr("{share} go broke")
    )
