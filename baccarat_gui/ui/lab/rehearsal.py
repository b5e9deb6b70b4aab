"""With this much money, at this table, for this long: what will happen?"""

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from baccarat_gui.analysis.simulation import Run
from baccarat_gui.analysis.summary import Summary, study
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import DOLLAR, format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_LIMIT
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Cancelled, Progress, unwatched
from baccarat_gui.systems.picks import Fixed
from baccarat_gui.systems.system import MAX_BANKROLL, System
from baccarat_gui.systems.trip import Terms
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.art.endings import Endings, draw_endings
from baccarat_gui.ui.lab.figures import (
    bands_chart,
    draw_bands,
    nine_in_ten,
    trip_endings,
)
from baccarat_gui.ui.lab.stakes import BetAndBankroll
from baccarat_gui.ui.lab.words import as_chance
from baccarat_gui.ui.widgets.headlines import Headline, Headlines
from baccarat_gui.ui.widgets.kit import (
    choice,
    column,
    decimal,
    label,
    number,
    panel,
    refill,
    row,
    say,
    strip,
    unbreakable,
)
from baccarat_gui.ui.widgets.numbers import number_fields, typing_problem
from baccarat_gui.ui.widgets.picture import Picture
from baccarat_gui.ui.widgets.tasks import TaskBar

TRIPS = 10_000
_TYPING_PAUSE_MILLISECONDS = 40
_CHART_SCALE = 0.88  # its print is sized for tiles


def rehearse(run: Run, progress: Progress = unwatched) -> Summary:
    return study(run, progress)[0]


def _in_trips(chance: float) -> str:
    if not chance:
        return tr("None of the simulated trips.")
    if chance < 0.15:
        return tr("About one trip in {count}.", count=f"{float(f'{1 / chance:.2g}'):,.0f}")
    return (
        tr("About {count} trips in 10.", count=round(chance * 10))
        if chance < 0.95
        else tr("Nearly every trip.")
    )


class RehearsalPage(QWidget):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.bankroll = number(1, MAX_BANKROLL // DOLLAR, 300)
        self.bet = choice({})
        self.stake = number(1, MAX_LIMIT // DOLLAR, 25)
        self.amounts = BetAndBankroll(self.stake, self.bankroll)
        self.hours = decimal(0.25, 48, 2, 0.5)
        self.pace = number(1, 200, 70)
        self.task, self.answer, self._method = (
            TaskBar(cancellable=False),
            label(wrap=True),
            label(role="note", wrap=True),
        )
        self.summary: Summary | None = None
        self.endings: Endings | None = None
        self.headlines = Headlines(
            tr("Expected result"), tr("Chance of going broke"), tr("Chance of leaving ahead")
        )
        self._bands, self._dots = bands_chart(), Picture(self._draw_endings, 150)
        self._dots.setAccessibleName(tr("How the trips ended"))
        fields = strip(
            (tr("Bankroll"), self.bankroll, 1),
            (tr("Bet"), self.bet, 1),
            (tr("Stake"), self.stake, 1),
            (tr("Hours"), self.hours, 1),
            (tr("Hands an hour"), self.pace, 1),
        )
        self._charts = row(spacing=10)
        for chart in (self._bands, panel(tr("How the trips ended"), self._dots)):
            self._charts.addWidget(chart, 1)
        foot = row(self._method, self.task)
        foot.setStretch(0, 3)
        foot.setStretch(1, 1)
        layout = column(fields, self.headlines, self.answer, self._charts, foot)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self._soon = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._soon.timeout.connect(self._ask)
        for field in number_fields(self):
            field.valueChanged.connect(self._ask_soon)
            field.typing.changed.connect(self._ask_soon)
        self.bet.currentIndexChanged.connect(self._ask_soon)
        self.follow(rules)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QBoxLayout.Direction
        self._charts.setDirection(ways.TopToBottom if self.height() > self.width() else ways.LeftToRight)

    def follow(self, rules: Rules) -> None:
        self._rules = rules
        refill(self.bet, {bet: bet_name(bet, self._rules) for bet in rules.bets}, "banker")
        self.amounts.follow(rules, self.bet.currentData())
        self._ask_soon()

    def showEvent(self, event: QShowEvent) -> None:
        self._ask_soon()

    def _ask_soon(self) -> None:
        if self.isVisible():
            self._soon.start()

    def _ask(self) -> None:
        terms = Terms(self._rules, self.stake.value() * DOLLAR, self.bankroll.value() * DOLLAR)
        rounds = max(1, round(self.hours.value() * self.pace.value()))
        run = Run((System("", Fixed(self.bet.currentData())),), terms, rounds, TRIPS)
        problem = typing_problem(self)
        if not problem and terms.unit > terms.bankroll:
            problem = tr("The stake is more than the bankroll")
        if problem:
            self.task.cancel()
            return self._refuse(ValueError(problem))
        return self.task.start(
            lambda progress: rehearse(run, progress), lambda summary: self._show(run, summary), self._refuse
        )

    def _refuse(self, error: Exception) -> None:
        if isinstance(error, Cancelled):
            return
        self.summary = self.endings = None
        say(self.answer, str(error))
        for part in (self._method, self.headlines, self._bands):
            part.clear()
        self._dots.update()

    def _draw_endings(self, painter: QPainter, area: QRectF) -> None:
        if self.endings:
            painter.scale(_CHART_SCALE, _CHART_SCALE)
            draw_endings(painter, QRectF(QPointF(), area.size() / _CHART_SCALE), self.endings)

    def _show(self, run: Run, summary: Summary) -> None:
        self.summary, self.endings = summary, trip_endings(run, summary)
        self._dots.setAccessibleDescription(self.endings.in_words)
        amounts = Amounts(run.terms.rules.currency)
        self.headlines.show_figures(
            Headline(
                amounts.net(-summary.cost), tr("An average. One trip will be far from it."), -summary.cost
            ),
            Headline(as_chance(summary.ruin.value), _in_trips(summary.ruin.value)),
            Headline(as_chance(summary.ahead.value), _in_trips(summary.ahead.value)),
        )
        told = tr(
            "You bet {stake} on {bet} for up to {rounds} rounds, at a house edge of {edge}.",
            stake=run.terms.rules.money(run.terms.unit),
            bet=bet_name(run.systems[0].bets[0], run.terms.rules),
            rounds=f"{run.rounds:,}",
            edge=format_percent(summary.edge),
        )
        say(self.answer, unbreakable(f"{told} {nine_in_ten(summary, amounts)}"), "")
        error = max(each.high - each.low for each in (summary.ruin, summary.ahead)) / 2
        self._method.setText(
            tr(
                "From {trips} simulated trips. Each dot is 1% of them. "
                "The chances are good to about ±{error}.",
                trips=f"{run.trips:,}",
                error=format_percent(error, 1),
            )
        )
        draw_bands(self._bands, run, summary)
        self._dots.update()
