"""The lab's second tab, which shows how much counting cards would win on one bet."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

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
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.progress import Cancelled
from baccarat_gui.systems.library import COUNTING
from baccarat_gui.systems.picks import TAGGED_VALUES, Count
from baccarat_gui.systems.system import MAX_TRUE_COUNT, System
from baccarat_gui.ui.art.tiles import ground
from baccarat_gui.ui.lab import words
from baccarat_gui.ui.lab.count_values import CountValueFields
from baccarat_gui.ui.lab.findings import rules_offering
from baccarat_gui.ui.lab.invitations import CountingPractice
from baccarat_gui.ui.theme import BRIGHT_GOLD, GAIN, SEAT_COLOURS
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.kit import (
    announce,
    choice,
    column,
    holder,
    label,
    number,
    plain_tooltip,
    refill,
    row,
    say,
    strip,
)
from baccarat_gui.ui.widgets.numbers import number_fields, typing_problem
from baccarat_gui.ui.widgets.pages import Columns, ScrollingPage, page_button
from baccarat_gui.ui.widgets.remembering import Field
from baccarat_gui.ui.widgets.tasks import TaskBar
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView

_PUBLISHED = {each.pick.bet: each.pick for each in COUNTING.values() if isinstance(each.pick, Count)}
_SHOES = (500_000, 2_000_000, 5_000_000)
_SEED = 1
_NEXT_TO_NOTHING = 0.01  # units a shoe
_TYPING_PAUSE_MILLISECONDS = 500


def _units(amount: float) -> str:
    decimals = min(max(2, 1 - math.floor(math.log10(abs(amount)))), 5) if abs(amount) > 1e-9 else 2
    return f"{amount:z.{decimals}f}".replace("-", MINUS)


def _verdict(earned: Earnings) -> str:
    if not earned.rounds_bet:
        return tr("The true count never got that high, so you would never bet.")
    share = words.as_chance(earned.rounds_bet)
    units = _units(abs(earned.per_shoe.value))
    if earned.per_shoe.high < 0:
        return tr(
            "You would bet one unit on {share} of hands, and lose {units} units per shoe on average.",
            share=share,
            units=units,
        )
    if earned.per_shoe.high < _NEXT_TO_NOTHING:
        return tr(
            "You would bet one unit on {share} of hands, and win next to nothing: "
            "less than one unit in 100 shoes.",
            share=share,
        )
    if earned.per_shoe.low <= 0:
        return tr(
            "You would bet on {share} of hands. More shoes are needed to tell whether that wins or loses.",
            share=share,
        )
    profit = tr(
        "You would bet one unit on {share} of hands, and win {units} units per shoe on average. "
        "Your edge on those bets is {edge}.",
        share=share,
        units=units,
        edge=format_percent(earned.edge.value, 1),
    )
    two_figures = float(f"{earned.shoes_to_show:.2g}")
    patience = tr_plural(
        "It takes about {count} shoe for the profit to outweigh normal luck.",
        "It takes about {count} shoes for the profit to outweigh normal luck.",
        max(round(two_figures), 1),
    )
    return f"{profit} {patience}"


class CountingPage(ScrollingPage):
    """A count to edit, and what it would win. The simulation runs again whenever the count changes."""

    build_wanted = Signal(object)

    def __init__(self, rules: Rules, practise: Callable[[], object]) -> None:
        super().__init__(tr("Count cards"))
        self._rules = rules
        self._asked: tuple[object, ...] = ()
        self.study: CountStudy | None = None

        form = self._make_form()
        results = self._make_results(practise)
        margins = self.body.contentsMargins()
        self.body.setContentsMargins(margins.left(), 14, margins.right(), 14)
        self.body.addWidget(Columns(form, results, narrowest=560, shares=(5, 9)), 1)

        self._soon = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._soon.timeout.connect(self._ask)
        self.tags.changed.connect(self._ask_soon)
        self.follow(rules)
        self._take_bet()
        self.bet.currentIndexChanged.connect(self._take_bet)
        self.shoes.currentIndexChanged.connect(self._ask_soon)
        self.true_count.valueChanged.connect(self._show)
        for field in number_fields(self):
            field.typing.changed.connect(self._show)
        self.cut.currentIndexChanged.connect(self._show)

    def _make_form(self) -> QWidget:
        self.bet = choice({})
        self.true_count = number(-MAX_TRUE_COUNT, MAX_TRUE_COUNT)
        self.tags = CountValueFields()
        self.cut = choice({})
        self.shoes = choice({each: f"{each:,}" for each in _SHOES})
        self._published = page_button(
            "published", tr("Use published values"), lambda: self._take(_PUBLISHED.get(self._bet))
        )
        derive = page_button("derive", tr("Calculate values"), self.derive)
        derive.setToolTip(plain_tooltip(tr("Work out count values for this bet from the exact odds.")))
        explanation = tr(
            "Find out whether counting cards can beat a bet. You add up these values as cards are"
            " dealt, and divide by the decks left to get the true count."
        )
        layout = column(
            label(tr("The count"), "heading"),
            strip((tr("Bet"), self.bet, 1), (tr("Lowest true count to bet"), self.true_count, 1)),
            label(explanation, "note", wrap=True),
            self.tags,
            row(derive, self._published),
            strip((tr("Cards cut off"), self.cut, 3), (tr("Shoes to simulate"), self.shoes, 2)),
            page_button("save-count", tr("Save as a system…"), self._build),
            margin=PADDING - 4,
        )
        layout.setStretchFactor(self.tags, 1)
        return ArtView(ground(), layout)

    def _make_results(self, practise: Callable[[], object]) -> QWidget:
        self.task = TaskBar(cancellable=False)
        self.answer = label(wrap=True)
        self.method = label(role="note", wrap=True)
        self.by_count = Chart(tr("Units won per shoe, by true count"), tr("Lowest true count to bet"), _units)
        self.by_cut = Chart(tr("Units won, by cards cut off"), tr("Cards cut off"), _units)
        charts = row()
        for chart in (self.by_count, self.by_cut):
            chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            charts.addWidget(chart, 1)
        layout = column(self.answer, charts, self.method, self.task, CountingPractice(practise), spacing=8)
        layout.setStretchFactor(charts, 1)
        return holder(layout)

    @property
    def fields(self) -> dict[str, Field]:
        tags = {f"tag-{value}": tag for value, tag in zip(TAGGED_VALUES, self.tags.fields, strict=True)}
        return {"bet": self.bet, **tags, "true-count": self.true_count, "shoes": self.shoes}

    @property
    def _bet(self) -> str:
        return str(self.bet.currentData())

    @property
    def _table(self) -> Rules:
        return rules_offering(self._rules, [self._bet])

    @property
    def _count(self) -> Count:
        return Count(self._bet, self.tags.values, Fraction(self.true_count.value()))

    def follow(self, rules: Rules) -> None:
        self._rules = rules
        if self.study is None:
            refill(self.cut, {rules.cut_card: str(rules.cut_card)})
        before = self.bet.currentData()
        refill(self.bet, {bet: bet_name(bet, rules) for bet in (*_PUBLISHED, *rules.bets)})
        if before in (None, self._bet):
            self._ask_soon()
        else:
            self._take_bet()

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
        self.study = None
        self._asked = ()
        self.task.cancel()
        say(self.answer, tr("Simulating…"), "lead")
        self.method.clear()
        for part in (self.by_count, self.by_cut):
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
        no_count = tr("All card values affect this bet equally, so counting them cannot beat it.")
        say(self.answer, _verdict(earned) if effects.any() else no_count, "lead")
        method = tr(
            "The 95% interval from {shoes} simulated shoes is {range} units per shoe. "
            "These count values are a {share} match for each card's exact effect on the odds.",
            shoes=f"{study.shoes:,}",
            range=words.interval(earned.per_shoe, _units),
            share=format_percent(correlation(count.tags, effects), 0),
        )
        caution = words.caution(System("", count), self._rules)
        self.method.setText(f"{method} {caution}".strip())
        reach = max(4, abs(trigger))
        triggers = range(max(trigger - reach, -MAX_TRUE_COUNT), min(trigger + 2 * reach, MAX_TRUE_COUNT) + 1)
        _draw(self.by_count, triggers, [study.earnings(each, cut) for each in triggers], trigger)
        _draw(self.by_cut, study.cuts, [study.earnings(trigger, each) for each in study.cuts], cut)

    def _build(self) -> None:
        name = tr("{bet} count", bet=bet_name(self._bet, self._rules))[:MAX_NAME_LENGTH]
        self.build_wanted.emit(System(name, self._count))


def _draw(chart: Chart, x: Sequence[int], found: Sequence[Earnings], chosen: int) -> None:
    chart.clear()
    values, low, high = zip(*(each.per_shoe for each in found), strict=True)
    chart.band(x, low, high, SEAT_COLOURS[1], tr("95% interval"))
    chart.level(0)
    chart.line(x, values, BRIGHT_GOLD)
    chart.marks([chosen], [values[x.index(chosen)]], GAIN, tr("Your choice"))
    chart.span(min(0, *low), max(0, *high), x[-1], x[0])
    chart.describe("; ".join(f"{at}: {_units(each)}" for at, each in zip(x, values, strict=True)))
