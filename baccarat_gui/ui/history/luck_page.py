"""A bettor's actual result beside the expected one."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from baccarat_gui.analysis.luck import BetTotals, Review
from baccarat_gui.core.money import DOLLARS, format_money
from baccarat_gui.i18n import tr
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.history import Filter
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.theme import BRIGHT_GOLD, SEAT_COLOURS
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.headlines import Headline, Headlines
from baccarat_gui.ui.widgets.kit import column, row
from baccarat_gui.ui.widgets.listing import Cell, Listing, net_cell
from baccarat_gui.ui.widgets.tasks import TaskBar

_BETS_IN_VIEW = 4


def _headlines(found: Review, amounts: Amounts) -> tuple[Headline, ...]:
    money = partial(format_money, currency=amounts.currency, signed=True)
    expected, spread = round(found.expected), found.now.spread
    runs = tr("Longest runs: {won} won, {lost} lost.", won=found.winning_streak, lost=found.losing_streak)
    rounds = tr("Rounds with a bet: {rounds}.", rounds=f"{found.rounds:,}")
    commission = tr("Commission paid: {amount}", amount=format_money(found.commission, amounts.currency))
    edge = tr("What these bets cost on average.") if expected <= 0 else tr("What these bets earn on average.")
    usual = tr(
        "With the same bets, luck stays within {amount} either way about 19 times in 20.",
        amount=amounts.plain(spread),
    )
    return (
        Headline(money(found.net), f"{rounds}\n{runs}", found.net),
        Headline(money(expected), f"{edge}\n{commission}" if found.commission else edge),
        Headline(money(found.net - expected), usual),
    )


class LuckPage(QWidget):
    loaded = Signal(bool)  # whether there is anything to show

    def __init__(self, archive: Archive) -> None:
        super().__init__()
        self._archive = archive
        self.headlines = Headlines(
            tr("Your result"), tr("The house edge's part"), tr("Luck's part"), size=2.6
        )
        self.chart = Chart(tr("Your result, round by round"), tr("Rounds with a bet"))
        numbers = (tr("Placed"), tr("Won"), tr("Staked"), tr("Result"), tr("Expected"))
        self.bets = Listing(
            tr("Totals per bet"), (tr("Bet"), *(f">{text}" for text in numbers)), self._bet_cells
        )
        self.task = TaskBar(cancellable=False)
        details = column(self.chart, self.bets)
        details.setStretch(0, 1)
        self._beside = row(self.headlines, details, spacing=10)
        self._beside.setStretch(1, 1)
        layout = column(self.task, self._beside, spacing=2)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways, wide = QBoxLayout.Direction, self.width() > self.height()
        self._beside.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        self._beside.setStretch(0, wide)
        self._beside.setStretch(1, 3)
        self.headlines.stack(wide)

    def _bet_cells(self, totals: BetTotals) -> list[str | Cell]:
        currency = self.chart.amounts.currency
        counts = f"{totals.placed:,}", f"{totals.won:,}", format_money(totals.staked, currency)
        expected = format_money(round(totals.expected), currency, signed=True)
        return [totals.name, *counts, net_cell(totals.net, currency), expected]

    def load(self, chosen: Filter) -> None:
        job = self._archive.reading(lambda archive, progress: archive.luck(chosen, progress))
        self.task.start(job, lambda found: self._show(found, chosen.currency or DOLLARS))

    def _show(self, found: Review, currency: str) -> None:
        self.loaded.emit(bool(found.rounds))
        if not found.rounds:
            return
        self.chart.clear(currency)
        self.headlines.show_figures(*_headlines(found, self.chart.amounts))
        self.bets.show_items(sorted(found.bets.values(), key=lambda totals: -totals.staked))
        self.bets.fit_rows(_BETS_IN_VIEW)
        self.bets.share_width()
        x, expected = [point.rounds for point in found.points], [point.expected for point in found.points]
        low, high = ([point.expected + way * point.spread for point in found.points] for way in (-1, 1))
        self.chart.band(x, low, high, SEAT_COLOURS[1], tr("Likely range"))
        self.chart.line(x, expected, SEAT_COLOURS[1], tr("Expected"), dashed=True)
        self.chart.line(x, [point.net for point in found.points], BRIGHT_GOLD, tr("Actual"))
