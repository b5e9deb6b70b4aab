"""A chart of how the bankroll spreads out, hand by hand, over many simulated trips."""

from baccarat_gui.analysis.simulation import SimulationRun
from baccarat_gui.analysis.summary import SystemSummary
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.amounts import MoneyEstimateText
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, IVORY, SEAT_COLOURS
from baccarat_gui.ui.widgets.charts import Chart

_BAND_COLOUR = SEAT_COLOURS[1]


def likely_range_sentence(summary: SystemSummary, amounts: MoneyEstimateText) -> str:
    """Return a sentence that gives the results between which nine trips in ten end."""
    low = amounts.signed(summary.net_percentiles[0])
    high = amounts.signed(summary.net_percentiles[-1])
    return tr("Nine trips in ten end between {low} and {high}.", low=low, high=high)


class BankrollChart(Chart):
    """A chart of the bankroll (the money that the player has left) as simulated trips go on.

    A wide band holds nine trips in ten, and a narrow band holds half of them. Two lines show the median
    and the average.
    """

    def __init__(self) -> None:
        super().__init__(tr("Bankroll over time"), tr("Hands"))

    def show_trips(self, run: SimulationRun, summary: SystemSummary) -> None:
        """Replace what the chart shows with the trips of one simulation."""
        self.clear(run.setup.rules.currency)
        percentile_5, percentile_25, median, percentile_75, percentile_95 = summary.bands
        hands = run.checkpoints
        self.add_band(hands, percentile_5, percentile_95, _BAND_COLOUR, tr("9 trips in 10"), opacity=0.16)
        self.add_band(hands, percentile_25, percentile_75, _BAND_COLOUR, tr("Half of trips"), opacity=0.26)
        self.add_reference_line(run.setup.bankroll)
        self.add_line(hands, median, IVORY, tr("Middle trip"), dashed=True)
        # The median alone would flatter a system that usually wins a little and sometimes loses everything.
        if summary.average_bankroll:
            self.add_line(hands, summary.average_bankroll, BRIGHT_GOLD, tr("Average"))
        self.describe(likely_range_sentence(summary, self.amounts))
