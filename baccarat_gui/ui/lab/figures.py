"""A summary's figures, as a table and as charts."""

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
from baccarat_gui.ui.theme import BRIGHT_GOLD, IVORY, SEAT_COLOURS
from baccarat_gui.ui.widgets.charts import Chart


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
        tr("Loss per dollar in this run") if in_dollars else tr("Share of the money bet that this run lost")
    )
    in_units = Estimate(*(each / terms.unit for each in summary.net))
    return [
        Measure("net", tr("Average result in this run"), Kind.NET, summary.net),
        Measure("net_units", tr("The same in units"), Kind.NUMBER, in_units),
        Measure("net_long_run", tr("Average result in the long run"), Kind.NET, summary.expected),
        Measure("ahead", tr("Leaves ahead"), Kind.CHANCE, summary.ahead),
        Measure("average_win", tr("Average win, when ahead"), Kind.MONEY, summary.usual_win),
        Measure("average_loss", tr("Average loss, when behind"), Kind.MONEY, summary.usual_loss),
        Measure("broke", tr("Goes broke"), Kind.CHANCE, summary.ruin),
        Measure("loss_per_dollar", loss, Kind.EDGE, summary.loss_per_dollar),
        Measure("house_edge", tr("House edge off a fresh shoe"), Kind.EDGE, summary.edge),
        Measure("bets", tr("Bets placed in a trip"), Kind.NUMBER, summary.bets),
        Measure("strike_rate", tr("Strike rate, pushes aside"), Kind.CHANCE, summary.strike_rate),
        Measure("wagered", tr("Wagered in a trip"), Kind.MONEY, summary.wagered),
        Measure("losing_run", tr("Longest losing run (median)"), Kind.NUMBER, summary.losing_run),
        Measure("losing_run_seen", tr("Longest losing run seen"), Kind.NUMBER, summary.longest_losing_run),
        Measure("largest_stake", tr("Largest stake (median)"), Kind.MONEY, summary.largest_stake),
        Measure("largest_stake_seen", tr("Largest stake seen"), Kind.MONEY, summary.largest_seen),
        Measure("cut_by_maximum", tr("Trips cut by the maximum"), Kind.CHANCE, summary.ever_cut),
        Measure("deepest_fall", tr("Deepest fall (median)"), Kind.MONEY, summary.drawdown),
        Measure("worst_net", tr("Worst trip"), Kind.NET, summary.worst_net),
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


def bands_chart() -> Chart:
    return Chart(tr("Bankroll over the trip"), tr("Rounds"))


def draw_bands(chart: Chart, run: Run, summary: Summary) -> None:
    chart.clear(run.terms.rules.currency)
    (lowest, low, median, high, highest), x, shade = summary.bands, run.checkpoints, SEAT_COLOURS[1]
    chart.band(x, lowest, highest, shade, tr("9 trips in 10"), 0.16)
    chart.band(x, low, high, shade, tr("Half of trips"), 0.26)
    chart.level(run.terms.bankroll)
    # The median alone would flatter a system that usually wins a little and sometimes loses everything.
    chart.line(x, median, IVORY, tr("Median"), dashed=True)
    if summary.average_bankroll:
        chart.line(x, summary.average_bankroll, BRIGHT_GOLD, tr("Average"))
    chart.setAccessibleDescription(nine_in_ten(summary, chart.amounts))


def nine_in_ten(summary: Summary, amounts: Amounts) -> str:
    low, high = amounts.net(summary.final[0]), amounts.net(summary.final[-1])
    return tr("Nine trips in ten end between {low} and {high}.", low=low, high=high)


def trip_endings(run: Run, summary: Summary) -> Endings:
    return endings_of(
        summary, run.trips, run.terms.rules.currency, summary.ruin.value, tr("{share} go broke")
    )
