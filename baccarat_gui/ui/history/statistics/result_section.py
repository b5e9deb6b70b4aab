"""The first section of Statistics: the result of the bets, split into the house edge and luck.

The house edge is the share of each bet that the casino keeps on average. It gives the expected result, and
luck is the difference between that and the real result. Luck stays within a review's "spread" about 19 times
in 20. All amounts are in cents.
"""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QWidget

from baccarat_gui.analysis.luck import BetTotals, LuckReview
from baccarat_gui.core.money import DOLLARS, format_money
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.art.amounts import MoneyEstimateText
from baccarat_gui.ui.art.tiles import tile_background
from baccarat_gui.ui.history.statistics.tall_chart import TallChart
from baccarat_gui.ui.history.wording import SEPARATOR
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, SEAT_COLOURS
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.pages import TILE_GAP, WrappingColumns
from baccarat_gui.ui.widgets.text_table import TextCell, TextTable, net_cell
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView

# With fewer hands than this, the usual range is too rough to call a result unusual.
_MIN_HANDS_TO_JUDGE = 30
_AVERAGE_COLOUR = SEAT_COLOURS[1]  # light blue
_ROW_HEIGHT = 1.7  # in lines of text


def _headline(net: int, currency: str) -> str:
    amount = format_money(abs(net), currency)
    if net > 0:
        return tr("Up {amount}", amount=amount)
    if net < 0:
        return tr("Down {amount}", amount=amount)
    return tr("Breaking even")


def luck_verdict(review: LuckReview) -> str:
    """Return a sentence that says whether the result is unusual for these bets."""
    luck = review.net - review.expected
    if review.rounds < _MIN_HANDS_TO_JUDGE:
        return tr("Over so few hands, that is mostly luck.")
    if abs(luck) <= review.latest_point.spread:
        return tr("That is within normal luck.")
    if luck > 0:
        return tr("That is unusually good luck.")
    return tr("That is unusually bad luck.")


class ResultBanner(ArtView):
    """Shows the result in large type, whether it is unusual, and the two parts that add up to it."""

    def __init__(self) -> None:
        self._heading = label(role="eyebrow", wrap=True)
        self.headline = label(role="hero", wrap=True)
        self.verdict = label(role="lead", wrap=True)
        self.edge = label(role="headline")
        self._edge_note = label(wrap=True)
        self.luck = label(role="headline")
        self._luck_note = label(wrap=True)
        edge_column = column(
            label(tr("From the house edge"), "status"), self.edge, self._edge_note, STRETCH, spacing=2
        )
        luck_column = column(label(tr("From luck"), "status"), self.luck, self._luck_note, STRETCH, spacing=2)
        edge_and_luck = row(edge_column, luck_column, spacing=TILE_PADDING)
        edge_and_luck.setStretchFactor(edge_column, 1)
        edge_and_luck.setStretchFactor(luck_column, 1)
        overall_result = column(self._heading, self.headline, self.verdict, spacing=5)
        layout = column(
            STRETCH, overall_result, STRETCH, edge_and_luck, STRETCH, margin=TILE_PADDING + 6, spacing=12
        )
        super().__init__(tile_background("blue", GOLD), layout)

    def show_review(self, review: LuckReview, currency: str, scope_description: str) -> None:
        heading = SEPARATOR.join((tr("Your result"), scope_description))
        self._heading.setText(heading.upper())
        self.headline.setText(_headline(review.net, currency))
        self.verdict.setText(luck_verdict(review))

        # The expected result is rounded first, so that the two parts add up to the result exactly.
        expected = round(review.expected)
        self.edge.setText(format_money(expected, currency, signed=True))
        if expected <= 0:
            self._edge_note.setText(tr("This is what the same bets lose on average."))
        else:
            self._edge_note.setText(tr("This is what the same bets win on average."))
        self.luck.setText(format_money(review.net - expected, currency, signed=True))
        self._luck_note.setText(
            tr(
                "Luck usually moves this result by up to {amount} either way.",
                amount=MoneyEstimateText(currency).plain(review.latest_point.spread),
            )
        )

        spoken_sentences = (
            f"{self.headline.text()}. {self.verdict.text()}",
            f"{tr('From the house edge')}: {self.edge.text()}. {self._edge_note.text()}",
            f"{tr('From luck')}: {self.luck.text()}. {self._luck_note.text()}",
        )
        self.describe(heading, " ".join(spoken_sentences))


class _ResultChart(TallChart):
    """Plots the running result, over a band that shows the range in which it usually stays."""

    def __init__(self) -> None:
        super().__init__(tr("Your result, hand by hand"), tr("Hands with a bet"))

    def show_review(self, review: LuckReview, currency: str) -> None:
        hand_counts = [point.rounds for point in review.points]
        low = [point.expected - point.spread for point in review.points]
        high = [point.expected + point.spread for point in review.points]
        average = [point.expected for point in review.points]
        nets = [point.net for point in review.points]
        self.clear(currency)
        self.add_band(hand_counts, low, high, _AVERAGE_COLOUR, tr("Normal luck"))
        self.add_line(hand_counts, average, _AVERAGE_COLOUR, tr("Average for these bets"), dashed=True)
        self.add_line(hand_counts, nets, BRIGHT_GOLD, tr("Your result"))


class BetTotalsTable(TextTable[BetTotals]):
    """Has a row for each kind of bet. The table is as tall as its rows, so that only the page scrolls."""

    def __init__(self) -> None:
        figure_headings = (
            tr("Times placed"),
            tr("Times won"),
            tr("Total bet"),
            tr("Result"),
            tr("Expected result"),
        )
        # A heading that starts with > aligns its column to the right.
        right_aligned = [f">{heading}" for heading in figure_headings]
        super().__init__(tr("Totals per bet"), [tr("Bet"), *right_aligned], self._cells)
        self._currency = DOLLARS
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_review(self, review: LuckReview, currency: str) -> None:
        """List the kinds of bet, beginning with the one on which the most was bet."""
        self._currency = currency
        self.show_items(sorted(review.bets.values(), key=lambda totals: totals.staked, reverse=True))
        self._fit_height()

    def _cells(self, totals: BetTotals) -> list[str | TextCell]:
        return [
            totals.name,
            f"{totals.placed:,}",
            f"{totals.won:,}",
            format_money(totals.staked, self._currency),
            net_cell(totals.net, self._currency),
            format_money(round(totals.expected), self._currency, signed=True),
        ]

    def _fit_height(self) -> None:
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * _ROW_HEIGHT))
        self.fit_height_to_rows(len(self.items))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():  # The page has a new zoom.
            self._fit_height()


class ResultSection(QWidget):
    """Shows the banner beside its chart, above the totals for each kind of bet."""

    def __init__(self) -> None:
        super().__init__()
        self.banner = ResultBanner()
        self.chart = _ResultChart()
        self.bets = BetTotalsTable()
        self.facts = label(role="note", wrap=True)
        banner_and_chart = WrappingColumns(self.banner, self.chart, min_column_width=560, width_shares=(2, 3))
        self.setLayout(column(banner_and_chart, column(self.bets, self.facts), spacing=TILE_GAP))

    def show_review(self, review: LuckReview, currency: str, scope_description: str) -> None:
        """Show a review of some bets. `scope_description` says whose hands were counted, and which."""
        self.banner.show_review(review, currency, scope_description)
        self.chart.show_review(review, currency)
        self.bets.show_review(review, currency)
        self.facts.setText(_facts_text(review, currency))
        self.chart.describe(self.facts.text())


def _facts_text(review: LuckReview, currency: str) -> str:
    """Return the small print under the table. Commission is what some tables take from a win on Banker."""
    facts = [
        tr_plural("You bet on {count} hand.", "You bet on {count} hands.", review.rounds),
        tr(
            "Your longest winning streak was {won}, and your longest losing streak was {lost}.",
            won=review.winning_streak,
            lost=review.losing_streak,
        ),
    ]
    if review.commission:
        facts.append(tr("You paid {amount} in commission.", amount=format_money(review.commission, currency)))
    facts.append(tr("Bets on scorecards are not counted."))
    return " ".join(facts)
