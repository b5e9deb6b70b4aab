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
from baccarat_gui.ui.lab.words import Format, as_chance, interval


class Kind(Enum):
    NET = auto()
    MONEY = auto()
    CHANCE = auto()
    EDGE = auto()
    NUMBER = auto()


class Measure(NamedTuple):
    column: str  # in an export, in any language
    name: str
    kind: Kind
    value: Estimate | float


def measures(summary: Summary, terms: Terms) -> list[Measure]:
    in_dollars = terms.rules.currency.endswith(DOLLARS)
    loss = (
        tr("Loss per dollar bet in this simulation")
        if in_dollars
        else tr("Share of all money bet that was lost in this simulation")
    )
    in_units = Estimate(*(each / terms.unit for each in summary.net))
    return [
        Measure("net", tr("Average result in this simulation"), Kind.NET, summary.net),
        Measure("net_units", tr("Average result in this simulation, in units"), Kind.NUMBER, in_units),
        Measure("net_long_run", tr("Average result in the long run"), Kind.NET, summary.expected),
        Measure("ahead", tr("Trips that end ahead"), Kind.CHANCE, summary.ahead),
        Measure("average_win", tr("Average win on a winning trip"), Kind.MONEY, summary.usual_win),
        Measure("average_loss", tr("Average loss on a losing trip"), Kind.MONEY, summary.usual_loss),
        Measure("broke", tr("Trips that go broke"), Kind.CHANCE, summary.ruin),
        Measure("loss_per_dollar", loss, Kind.EDGE, summary.loss_per_dollar),
        Measure("house_edge", tr("House edge at the start of a shoe"), Kind.EDGE, summary.edge),
        Measure("bets", tr("Bets placed per trip"), Kind.NUMBER, summary.bets),
        Measure("strike_rate", tr("Bets won, not counting returned bets"), Kind.CHANCE, summary.strike_rate),
        Measure("wagered", tr("Total bet per trip"), Kind.MONEY, summary.wagered),
        Measure("losing_run", tr("Longest losing streak on a typical trip"), Kind.NUMBER, summary.losing_run),
        Measure("losing_run_seen", tr("Longest losing streak seen"), Kind.NUMBER, summary.longest_losing_run),
        Measure("largest_stake", tr("Largest bet on a typical trip"), Kind.MONEY, summary.largest_stake),
        Measure("largest_stake_seen", tr("Largest bet seen"), Kind.MONEY, summary.largest_seen),
        Measure(
            "cut_by_maximum",
            tr("Trips with a bet capped by the table maximum"),
            Kind.CHANCE,
            summary.ever_cut,
        ),
        Measure(
            "deepest_fall", tr("Largest drop from a peak on a typical trip"), Kind.MONEY, summary.drawdown
        ),
        Measure("worst_net", tr("Result of the worst trip"), Kind.NET, summary.worst_net),
    ]


def as_number(number: float) -> str:
    return f"{number:z,.1f}".removesuffix(".0").replace("-", MINUS)


def comparison(summaries: Sequence[Summary], terms: Terms, *, intervals: bool) -> list[list[str]]:
    """A row for each measure, with a column for each system."""
    amounts = Amounts(terms.rules.currency)
    formats: dict[Kind, Format] = {
        Kind.NET: amounts.net,
        Kind.MONEY: amounts.plain,
        Kind.CHANCE: as_chance,
        Kind.EDGE: format_percent,
        Kind.NUMBER: as_number,
    }

    def cell(measure: Measure) -> str:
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
