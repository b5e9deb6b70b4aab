"""The figures that the lab reports about a system, for its table, its exports and its verdict cards."""

from enum import Enum, auto
from typing import NamedTuple

from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.simulation import SimulationRun
from baccarat_gui.analysis.summary import SystemSummary
from baccarat_gui.core.money import DOLLARS
from baccarat_gui.i18n import tr
from baccarat_gui.systems.trip import TripSetup
from baccarat_gui.ui.art.endings import Endings, endings_of


class FigureKind(Enum):
    """What a figure measures, which decides how it is written."""

    NET = auto()  # a win or a loss in cents, which is shown with its sign
    MONEY = auto()  # any other amount in cents
    CHANCE = auto()  # a share of trips or of bets, from 0 to 1
    EDGE = auto()  # the share of the money bet that is lost
    NUMBER = auto()  # a number of bets or of units


class SummaryFigure(NamedTuple):
    """One figure about one system."""

    csv_column: str  # its heading in an export, which is the same in every language
    name: str  # its name on the screen
    kind: FigureKind
    value: Estimate | float


def figures_of(summary: SystemSummary, setup: TripSetup) -> list[SummaryFigure]:
    """Return a system's figures, in the order of the table's rows and of the export's columns."""
    if setup.rules.currency.endswith(DOLLARS):
        loss_name = tr("Loss per dollar bet in this simulation")
    else:
        loss_name = tr("Share of all money bet that was lost in this simulation")
    net = summary.net
    net_in_units = Estimate(net.value / setup.unit, net.low / setup.unit, net.high / setup.unit)
    return [
        SummaryFigure("net", tr("Average result in this simulation"), FigureKind.NET, net),
        SummaryFigure(
            "net_units", tr("Average result in this simulation, in units"), FigureKind.NUMBER, net_in_units
        ),
        SummaryFigure("net_long_run", tr("Average result in the long run"), FigureKind.NET, summary.expected),
        SummaryFigure("ahead", tr("Trips that end ahead"), FigureKind.CHANCE, summary.ahead),
        SummaryFigure(
            "average_win", tr("Average win on a winning trip"), FigureKind.MONEY, summary.average_win
        ),
        SummaryFigure(
            "average_loss", tr("Average loss on a losing trip"), FigureKind.MONEY, summary.average_loss
        ),
        SummaryFigure("broke", tr("Trips that go broke"), FigureKind.CHANCE, summary.ruin),
        SummaryFigure("loss_per_dollar", loss_name, FigureKind.EDGE, summary.loss_per_dollar),
        SummaryFigure("house_edge", tr("House edge at the start of a shoe"), FigureKind.EDGE, summary.edge),
        SummaryFigure("bets", tr("Bets placed per trip"), FigureKind.NUMBER, summary.bets),
        SummaryFigure(
            "strike_rate", tr("Bets won, not counting returned bets"), FigureKind.CHANCE, summary.strike_rate
        ),
        SummaryFigure("wagered", tr("Total bet per trip"), FigureKind.MONEY, summary.wagered),
        SummaryFigure(
            "losing_run",
            tr("Longest losing streak on a typical trip"),
            FigureKind.NUMBER,
            summary.median_losing_streak,
        ),
        SummaryFigure(
            "losing_run_seen",
            tr("Longest losing streak seen"),
            FigureKind.NUMBER,
            summary.longest_losing_streak,
        ),
        SummaryFigure(
            "largest_stake", tr("Largest bet on a typical trip"), FigureKind.MONEY, summary.median_largest_bet
        ),
        SummaryFigure("largest_stake_seen", tr("Largest bet seen"), FigureKind.MONEY, summary.largest_bet),
        SummaryFigure(
            "cut_by_maximum",
            tr("Trips with a bet capped by the table maximum"),
            FigureKind.CHANCE,
            summary.ever_capped,
        ),
        SummaryFigure(
            "deepest_fall",
            tr("Largest drop from a peak on a typical trip"),
            FigureKind.MONEY,
            summary.drawdown,
        ),
        SummaryFigure("worst_net", tr("Result of the worst trip"), FigureKind.NET, summary.worst_net),
    ]


def trip_endings(run: SimulationRun, summary: SystemSummary) -> Endings:
    """Return how a system's trips ended, for the picture of dots on its verdict card."""
    share_gone_broke = summary.ruin.value
    return endings_of(summary, run.trips, run.setup.rules.currency, share_gone_broke, tr("{share} go broke"))
