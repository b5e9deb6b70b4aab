"""The top of Statistics: the result of the bets, split into the house edge and luck."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QWidget

from baccarat_gui.analysis.luck import BetTotals, Review
from baccarat_gui.core.money import DOLLARS, format_money
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.art.tiles import ground
from baccarat_gui.ui.history.statistics.tall_chart import TallChart
from baccarat_gui.ui.history.wording import SEPARATOR
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, SEAT_COLOURS
from baccarat_gui.ui.widgets.kit import STRETCH, column, label, row
from baccarat_gui.ui.widgets.listing import Cell, Listing, net_cell
from baccarat_gui.ui.widgets.pages import GAP, Columns
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView

# With fewer hands than this, the usual range is too rough to call a result unusual.
_ENOUGH_HANDS = 30
_AVERAGE_SHADE = SEAT_COLOURS[1]
_ROW_HEIGHT = 1.7  # in lines of text


def _headline(net: int, currency: str) -> str:
    amount = format_money(abs(net), currency)
    if net > 0:
        return tr("Up {amount}", amount=amount)
    if net < 0:
        return tr("Down {amount}", amount=amount)
    return tr("Breaking even")


def luck_verdict(review: Review) -> str:
    """Whether the result is unusual for these bets."""
    luck = review.net - review.expected
    if review.rounds < _ENOUGH_HANDS:
        return tr("Over so few hands, that is mostly luck.")
    if abs(luck) <= review.now.spread:
        return tr("That is within normal luck.")
    if luck > 0:
        return tr("That is unusually good luck.")
    return tr("That is unusually bad luck.")


class ResultBanner(ArtView):
    """The result in large type, whether it is unusual, and the two parts that add up to it."""

    def __init__(self) -> None:
        self._scope = label(role="eyebrow", wrap=True)
        self.headline = label(role="hero", wrap=True)
        self.verdict = label(role="lead", wrap=True)
        self.edge = label(role="headline")
        self._edge_note = label(wrap=True)
        self.luck = label(role="headline")
        self._luck_note = label(wrap=True)
        edge = column(
            label(tr("From the house edge"), "status"), self.edge, self._edge_note, STRETCH, spacing=2
        )
        luck = column(label(tr("From luck"), "status"), self.luck, self._luck_note, STRETCH, spacing=2)
        parts = row(edge, luck, spacing=PADDING)
        parts.setStretch(0, 1)
        parts.setStretch(1, 1)
        answer = column(self._scope, self.headline, self.verdict, spacing=5)
        layout = column(STRETCH, answer, STRETCH, parts, STRETCH, margin=PADDING + 6, spacing=12)
        super().__init__(ground("blue", GOLD), layout)

    def show_review(self, review: Review, currency: str, scope: str) -> None:
        expected = round(review.expected)
        self._scope.setText(SEPARATOR.join((tr("Your result"), scope)).upper())
        self.headline.setText(_headline(review.net, currency))
        self.verdict.setText(luck_verdict(review))
        self.edge.setText(format_money(expected, currency, signed=True))
        if expected <= 0:
            self._edge_note.setText(tr("This is what the same bets lose on average."))
        else:
            self._edge_note.setText(tr("This is what the same bets win on average."))
        self.luck.setText(format_money(review.net - expected, currency, signed=True))
        self._luck_note.setText(
            tr(
                "Luck usually moves this result by up to {amount} either way.",
                amount=Amounts(currency).plain(review.now.spread),
            )
        )
        spoken = (
            f"{self.headline.text()}. {self.verdict.text()}",
            f"{tr('From the house edge')}: {self.edge.text()}. {self._edge_note.text()}",
            f"{tr('From luck')}: {self.luck.text()}. {self._luck_note.text()}",
        )
        self.describe(SEPARATOR.join((tr("Your result"), scope)), " ".join(spoken))


class _ResultChart(TallChart):
    """The running result, over the range in which it usually stays."""

    def __init__(self) -> None:
        super().__init__(tr("Your result, hand by hand"), tr("Hands with a bet"))

    def show_review(self, review: Review, currency: str) -> None:
        hands = [point.rounds for point in review.points]
        low = [point.expected - point.spread for point in review.points]
        high = [point.expected + point.spread for point in review.points]
        average = [point.expected for point in review.points]
        self.clear(currency)
        self.band(hands, low, high, _AVERAGE_SHADE, tr("Normal luck"))
        self.line(hands, average, _AVERAGE_SHADE, tr("Average for these bets"), dashed=True)
        self.line(hands, [point.net for point in review.points], BRIGHT_GOLD, tr("Your result"))


class BetTotalsTable(Listing[BetTotals]):
    """A row for each kind of bet. It is as tall as its rows, so that only the page scrolls."""

    def __init__(self) -> None:
        figures = (tr("Times placed"), tr("Times won"), tr("Total bet"), tr("Result"), tr("Expected result"))
        super().__init__(tr("Totals per bet"), (tr("Bet"), *(f">{text}" for text in figures)), self._cells)
        self._currency = DOLLARS
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_review(self, review: Review, currency: str) -> None:
        self._currency = currency
        self.show_items(sorted(review.bets.values(), key=lambda totals: totals.staked, reverse=True))
        self._fit_height()

    def _cells(self, totals: BetTotals) -> list[str | Cell]:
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
        self.fit_rows(len(self.items))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():  # the page has a new zoom
            self._fit_height()


class ResultSection(QWidget):
    """The banner beside its chart, above the totals for each kind of bet."""

    def __init__(self) -> None:
        super().__init__()
        self.banner = ResultBanner()
        self.chart = _ResultChart()
        self.bets = BetTotalsTable()
        self.facts = label(role="note", wrap=True)
        top = Columns(self.banner, self.chart, narrowest=560, shares=(2, 3))
        self.setLayout(column(top, column(self.bets, self.facts), spacing=GAP))

    def show_review(self, review: Review, currency: str, scope: str) -> None:
        """`scope` says whose hands were counted, and which."""
        self.banner.show_review(review, currency, scope)
        self.chart.show_review(review, currency)
        self.bets.show_review(review, currency)
        facts = [
            tr_plural("You bet on {count} hand.", "You bet on {count} hands.", review.rounds),
            tr(
                "Your longest winning streak was {won}, and your longest losing streak was {lost}.",
                won=review.winning_streak,
                lost=review.losing_streak,
            ),
        ]
        if review.commission:
            facts.append(
                tr("You paid {amount} in commission.", amount=format_money(review.commission, currency))
            )
        facts.append(tr("Bets on scorecards are not counted."))
        self.facts.setText(" ".join(facts))
        self.chart.describe(self.facts.text())
