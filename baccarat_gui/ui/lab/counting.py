"""Can this bet be beaten by counting, by how much, and how long would it take to show?"""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from baccarat_gui.analysis.card_counting import (
    CountStudy,
    Earnings,
    correlation,
    derived_count,
    effects_of_removal,
    study_count,
)
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import MINUS, format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Cancelled
from baccarat_gui.systems.library import COUNTING
from baccarat_gui.systems.picks import TAGGED_VALUES, Count
from baccarat_gui.systems.system import MAX_TRUE_COUNT, System
from baccarat_gui.ui.lab import words
from baccarat_gui.ui.lab.findings import offering
from baccarat_gui.ui.lab.tags import Tags
from baccarat_gui.ui.theme import BRIGHT_GOLD, GAIN, SEAT_COLOURS
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.kit import (
    announce,
    button,
    choice,
    column,
    label,
    number,
    panel,
    refill,
    row,
    say,
    strip,
)
from baccarat_gui.ui.widgets.numbers import number_fields, typing_problem
from baccarat_gui.ui.widgets.remembering import Field
from baccarat_gui.ui.widgets.tasks import TaskBar

_PUBLISHED = {each.pick.bet: each.pick for each in COUNTING.values() if isinstance(each.pick, Count)}
_SHOES = (500_000, 2_000_000, 5_000_000)
_SEED = 1
_HEIGHT_FOR_TWO_CHARTS = 860
_NEXT_TO_NOTHING = 0.01  # units a shoe
_TYPING_PAUSE_MILLISECONDS = 500


def _units(amount: float) -> str:
    decimals = min(max(2, 1 - math.floor(math.log10(abs(amount)))), 5) if abs(amount) > 1e-9 else 2
    return f"{amount:z.{decimals}f}".replace("-", MINUS)


def _verdict(earned: Earnings) -> str:
    if not earned.rounds_bet:
        return tr("The true count never got that high.")
    values = {"share": words.as_chance(earned.rounds_bet), "units": _units(abs(earned.per_shoe.value))}
    if earned.per_shoe.high < 0:
        return tr("You would bet {share} of hands, and lose {units} units a shoe.", **values)
    if earned.per_shoe.high < _NEXT_TO_NOTHING:
        return tr(
            "You would bet {share} of hands and earn next to nothing: under one unit in 100 shoes.", **values
        )
    if earned.per_shoe.low <= 0:
        return tr(
            "You would bet {share} of hands, and there are too few shoes to tell whether that wins.", **values
        )
    shoes = round(earned.shoes_to_show, 1 - int(math.log10(max(earned.shoes_to_show, 10))))
    return tr(
        "You would bet {share} of hands with an edge of {edge}, and earn {units} units a shoe. "
        "That takes about {shoes} shoes to outweigh ordinary luck.",
        edge=format_percent(earned.edge.value, 1),
        shoes=f"{max(shoes, 1):,.0f}",
        **values,
    )


class CountingPage(QWidget):
    build_wanted = Signal(object)

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._asked: tuple[object, ...] = ()
        self.study: CountStudy | None = None
        self.bet, self.cut, self.shoes = (
            choice({}),
            choice({}),
            choice({each: f"{each:,}" for each in _SHOES}),
        )
        self.true_count = number(-MAX_TRUE_COUNT, MAX_TRUE_COUNT)
        self.tags = Tags()
        self.tags.changed.connect(self._ask_soon)
        self._derive = button(tr("Derive from the exact odds"), self.derive)
        self._published = button(tr("Published tags"), lambda: self._take(_PUBLISHED.get(self._bet)))
        self._save = button(tr("Save as a system…"), self._build)
        terms = strip((tr("Bet"), self.bet, 3), (tr("From a true count of"), self.true_count, 2))
        shoes = strip((tr("Cards cut off"), self.cut, 1), (tr("Shoes to simulate"), self.shoes, 1))
        count = panel(
            tr("The count"), terms, self.tags, row(self._derive, self._published), shoes, self._save
        )
        self.task, self.answer, self.method = TaskBar(cancellable=False), label(wrap=True), label(wrap=True)
        self._by_count = Chart(tr("Units a shoe, by the count"), tr("From a true count of"), _units)
        self._by_cut = Chart(tr("Units a shoe, by the cut"), tr("Cards cut off"), _units)
        self._charts = row(self._by_count, self._by_cut, spacing=10)
        found = column(self.answer, self._charts, self.method, self.task, spacing=8)
        found.setStretch(1, 1)
        layout = row(count, found, spacing=10)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(0, 3)
        layout.setStretch(1, 7)
        self.setLayout(layout)
        self._soon = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._soon.timeout.connect(self._ask)
        self.follow(rules)
        self._take_bet()
        self.bet.currentIndexChanged.connect(self._take_bet)
        self.shoes.currentIndexChanged.connect(self._ask_soon)
        self.true_count.valueChanged.connect(self._show)
        for field in number_fields(self):
            field.typing.changed.connect(self._show)
        self.cut.currentIndexChanged.connect(self._show)

    @property
    def fields(self) -> dict[str, Field]:
        tags = {f"tag-{value}": tag for value, tag in zip(TAGGED_VALUES, self.tags.fields, strict=True)}
        return {"bet": self.bet, **tags, "true-count": self.true_count, "shoes": self.shoes}

    @property
    def _bet(self) -> str:
        return str(self.bet.currentData())

    @property
    def _table(self) -> Rules:
        return offering(self._rules, [self._bet])

    @property
    def _count(self) -> Count:
        return Count(self._bet, self.tags.values, Fraction(self.true_count.value()))

    def follow(self, rules: Rules) -> None:
        self._rules, before = rules, self.bet.currentData()
        refill(self.bet, {bet: bet_name(bet, rules) for bet in (*_PUBLISHED, *rules.bets)})
        if before in (None, self._bet):
            self._ask_soon()
        else:
            self._take_bet()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways, tall = QBoxLayout.Direction, self.window().height() >= _HEIGHT_FOR_TWO_CHARTS
        self._charts.setDirection(ways.TopToBottom if tall else ways.LeftToRight)

    def showEvent(self, event: QShowEvent) -> None:
        self._ask()

    def hideEvent(self, event: QHideEvent) -> None:
        self._soon.stop()

    def _take_bet(self) -> None:
        self._published.setEnabled(self._bet in _PUBLISHED)
        self._take(_PUBLISHED.get(self._bet) or derived_count(self._bet, self._table))

    def derive(self) -> None:
        self._take(derived_count(self._bet, self._table))

    def _take(self, count: Count | None) -> None:
        self.tags.show_values(count.tags if count else (Fraction(),) * len(TAGGED_VALUES))
        self.true_count.setValue(int(count.true_count) if count else 0)
        self._ask_soon()

    def _question(self) -> tuple[object, ...]:
        return self._bet, self._count.tags, self._table, self.shoes.currentData()

    def _ask_soon(self) -> None:
        if self.isVisible() and self._question() != self._asked:
            self._clear()
            self._soon.start()

    def _clear(self) -> None:
        self.study, self._asked = None, ()
        self.task.cancel()
        say(self.answer, tr("Dealing…"), "lead")
        say(self.method, words.banner(), "note")
        for part in (self._by_count, self._by_cut):
            part.clear()

    def _ask(self) -> None:
        if self._question() == self._asked:
            return
        self._clear()
        self._asked = asked = self._question()
        work = partial(study_count, self._bet, self._count.tags, self._table, self.shoes.currentData(), _SEED)
        self.task.start(work, partial(self._found, asked), self._failed)

    def _failed(self, error: Exception) -> None:
        self._asked = ()
        if not isinstance(error, Cancelled):
            say(self.answer, str(error))

    def _found(self, asked: tuple[object, ...], study: CountStudy) -> None:
        if asked == self._question():
            self.study = study
            refill(self.cut, {cut: str(cut) for cut in study.cuts}, self._rules.cut_card)
            self._show()
            announce(self, self.answer.text())

    def _show(self) -> None:
        if (study := self.study) is None:
            return
        if problem := typing_problem(self):
            say(self.answer, problem)
            return
        trigger, cut = self.true_count.value(), self.cut.currentData()
        earned, count = study.earnings(trigger, cut), self._count
        effects = effects_of_removal(self._bet, self._table)
        no_count = tr(
            "No card's value matters more than another's to this bet, so no such count can beat it."
        )
        say(self.answer, _verdict(earned) if effects.any() else no_count, "lead")
        method = tr(
            "From {shoes} shoes; the simulation's 95% interval is {range} units. "
            "The tags follow the cards' exact effects to {share}.",
            shoes=f"{study.shoes:,}",
            range=words.interval(earned.per_shoe, _units),
            share=format_percent(correlation(count.tags, effects), 0),
        )
        caution = words.caution(System("", count), self._rules)
        say(self.method, " ".join(filter(None, (method, caution, words.banner()))), "note")
        reach = max(4, abs(trigger))
        triggers = range(max(trigger - reach, -MAX_TRUE_COUNT), min(trigger + 2 * reach, MAX_TRUE_COUNT) + 1)
        _draw(self._by_count, triggers, [study.earnings(each, cut) for each in triggers], trigger)
        _draw(self._by_cut, study.cuts, [study.earnings(trigger, each) for each in study.cuts], cut)

    def _build(self) -> None:
        name = tr("{bet} count", bet=bet_name(self._bet, self._rules))[:MAX_NAME_LENGTH]
        self.build_wanted.emit(System(name, self._count))


def _draw(chart: Chart, x: Sequence[int], found: Sequence[Earnings], chosen: int) -> None:
    chart.clear()
    values, low, high = zip(*(each.per_shoe for each in found), strict=True)
    chart.band(x, low, high, SEAT_COLOURS[1], tr("The simulation's error"))
    chart.level(0)
    chart.line(x, values, BRIGHT_GOLD)
    chart.marks([chosen], [values[x.index(chosen)]], GAIN, tr("Your choice"))
    chart.span(min(0, *low), max(0, *high), x[-1], x[0])
    chart.setAccessibleDescription(
        "; ".join(f"{at}: {_units(each)}" for at, each in zip(x, values, strict=True))
    )
