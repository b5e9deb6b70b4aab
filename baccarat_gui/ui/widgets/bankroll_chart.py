"""How the bankroll spreads out, hand by hand, over many simulated trips."""

from baccarat_gui.analysis.simulation import Run
from baccarat_gui.analysis.summary import Summary
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.theme import BRIGHT_GOLD, IVORY, SEAT_COLOURS
from baccarat_gui.ui.widgets.charts import Chart

_BAND_SHADE = SEAT_COLOURS[1]


def likely_range(summary: Summary, amounts: Amounts) -> str:
    """A sentence that gives the results between which nine trips in ten end."""
    low = amounts.net(summary.final[0])
    high = amounts.net(summary.final[-1])
    return tr("Nine trips in ten end between {low} and {high}.", low=low, high=high)


class BankrollChart(Chart):
    """Two bands hold half of the trips and nine in ten of them. Lines show the median and the average."""

    def __init__(self) -> None:
        super().__init__(tr("Bankroll over time"), tr("Hands"))

    def show_trips(self, run: Run, summary: Summary) -> None:
        self.clear(run.terms.rules.currency)
        lowest, low, median, high, highest = summary.bands
        hands = run.checkpoints
        self.band(hands, lowest, highest, _BAND_SHADE, tr("9 trips in 10"), strength=0.16)
        self.band(hands, low, high, _BAND_SHADE, tr("Half of trips"), strength=0.26)
        self.level(run.terms.bankroll)
        # The median alone would flatter a system that usually wins a little and sometimes loses everything.
        self.line(hands, median, IVORY, tr("Middle trip"), dashed=True)
        if summary.average_bankroll:
            self.line(hands, summary.average_bankroll, BRIGHT_GOLD, tr("Average"))
        self.describe(likely_range(summary, self.amounts))
