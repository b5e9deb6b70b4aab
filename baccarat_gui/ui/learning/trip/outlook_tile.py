"""The planner's answer: what a planned trip is likely to cost, and how it may end."""

from PySide6.QtWidgets import QTabWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.trip_outlook import SIMULATED_TRIPS, TripOutlook
from baccarat_gui.training.trip_plan import TripPlan
from baccarat_gui.ui.art.amounts import MoneyEstimateText, rough_percent
from baccarat_gui.ui.art.tiles import tile_background
from baccarat_gui.ui.learning.trip.figures import NO_FIGURE, EndingDots, NamedFigure
from baccarat_gui.ui.theme.colours import money_colour
from baccarat_gui.ui.widgets.bankroll_chart import BankrollChart, likely_range_sentence
from baccarat_gui.ui.widgets.labels import attach_signs_to_amounts, label
from baccarat_gui.ui.widgets.layouts import column, row, widget_with_layout
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView


def _what_is_simulated(plan: TripPlan) -> str:
    return tr_plural(
        "Each of {trips} simulated trips bets {size} on {bet} for {count} hand.",
        "Each of {trips} simulated trips bets {size} on {bet} for up to {count} hands.",
        plan.hands,
        trips=f"{SIMULATED_TRIPS:,}",
        size=plan.rules.money(plan.bet_size),
        bet=bet_name(plan.bet, plan.rules),
    )


class OutlookTile(ArtView):
    """A headline, three figures and two charts that sum up the simulated trips.

    The figures are shown only between `show_outlook` and the next `wait_for` or `show_problem`.
    """

    def __init__(self) -> None:
        self.outlook: TripOutlook | None = None  # the one whose figures are shown
        self.headline = label(role="headline", wrap=True)
        self.detail = label(role="note", wrap=True)
        self.average = NamedFigure(tr("Average result"))
        self.chance_of_limit = NamedFigure(tr("Chance of reaching your loss limit"))
        self.chance_ahead = NamedFigure(tr("Chance of leaving ahead"))
        self.dots = EndingDots()
        self.chart = BankrollChart()
        self.chart.title.hide()

        dots_note = label(tr("Each dot is 1% of the trips."), "note")
        self.chart_tabs = QTabWidget()
        self.chart_tabs.setAccessibleName(tr("Charts"))
        self.chart_tabs.addTab(widget_with_layout(column(self.dots, dots_note)), tr("How the trips end"))
        self.chart_tabs.addTab(self.chart, tr("Bankroll over time"))

        figures = row(spacing=16)
        figures.addWidget(self.average, stretch=4)
        figures.addWidget(self.chance_of_limit, stretch=6)
        figures.addWidget(self.chance_ahead, stretch=5)
        heading = column(self.headline, self.detail, spacing=8)
        layout = column(heading, figures, self.chart_tabs, margin=TILE_PADDING, spacing=22)
        layout.setStretchFactor(self.chart_tabs, 1)
        super().__init__(tile_background(), layout)

    def _clear(self, headline: str, detail: str) -> None:
        self.outlook = None
        self.headline.setText(headline)
        self.detail.setText(detail)
        for figure in (self.average, self.chance_of_limit, self.chance_ahead):
            figure.show_value(NO_FIGURE)
        self.dots.clear()
        self.chart.clear()
        self.chart.describe("")

    def show_problem(self, problem: str) -> None:
        """Take away the figures, and say why the plan has none."""
        self._clear(problem, tr("Change your plan to see how the trip is likely to go."))

    def wait_for(self, plan: TripPlan) -> None:
        """Take away the last plan's figures while this one is simulated."""
        self._clear(tr("Working it out…"), _what_is_simulated(plan))

    def show_outlook(self, outlook: TripOutlook) -> None:
        """Fill the headline, the figures and both charts from a finished simulation."""
        self.outlook = outlook
        plan = outlook.plan
        summary = outlook.summary
        amounts = MoneyEstimateText(plan.rules.currency)
        self.headline.setText(attach_signs_to_amounts(likely_range_sentence(summary, amounts)))
        edge_sentence = tr(
            "On average you lose {edge} of each bet, which is the house edge.",
            edge=format_percent(summary.edge),
        )
        self.detail.setText(f"{_what_is_simulated(plan)} {edge_sentence}")

        self.average.show_value(amounts.signed(-summary.cost), money_colour(-round(summary.cost)))
        if plan.risks_whole_bankroll:
            self.chance_of_limit.name.setText(tr("Chance of running out of money"))
        else:
            self.chance_of_limit.name.setText(tr("Chance of reaching your loss limit"))
        self.chance_of_limit.show_value(rough_percent(outlook.share_at_limit))
        self.chance_ahead.show_value(rough_percent(summary.ahead.value))
        self.dots.show_trips(outlook)
        self.chart.show_trips(outlook.run, summary)
