"""The lab's second tab, which shows how much counting cards would win on one bet.

A count gives each card a value, and the person adds those up as the cards are dealt. That sum, divided by
the decks that are left, is the true count. The person bets only while the true count is high enough. The
"cut" is the number of cards behind the cutting card, which marks the end of the shoe.
"""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from typing import NamedTuple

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
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Cancelled
from baccarat_gui.systems.library import COUNTING_SYSTEMS
from baccarat_gui.systems.picks import MAX_TRUE_COUNT, TAGGED_VALUES, CountPick
from baccarat_gui.systems.system import System
from baccarat_gui.ui.art.tiles import tile_background
from baccarat_gui.ui.lab.count_values import CountValueFields
from baccarat_gui.ui.lab.counting_words import earnings_text, precision_text, units_text
from baccarat_gui.ui.lab.findings import rules_offering
from baccarat_gui.ui.lab.invitations import CountingPractice
from baccarat_gui.ui.lab.words import caution_text
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GAIN, SEAT_COLOURS
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.controls import drop_down, set_drop_down_options
from baccarat_gui.ui.widgets.form_state import RememberedField
from baccarat_gui.ui.widgets.labels import announce, label, plain_tooltip, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import captioned_field_row, column, row, widget_with_layout
from baccarat_gui.ui.widgets.number_fields import number_fields, typing_problem, whole_number_field
from baccarat_gui.ui.widgets.pages import ScrollingPage, WrappingColumns, page_button
from baccarat_gui.ui.widgets.task_progress import TaskProgressBar
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView

# The counts of the systems that come with the game, by the bet that each is for.
_PUBLISHED_COUNTS = {
    system.pick.bet: system.pick for system in COUNTING_SYSTEMS.values() if isinstance(system.pick, CountPick)
}
_SHOES_TO_SIMULATE = (500_000, 2_000_000, 5_000_000)  # the choices on offer
_SEED = 1
_TYPING_PAUSE_MILLISECONDS = 500
# The chart reaches at least this far below the chosen true count, and twice as far above it.
_MIN_TRUE_COUNT_REACH = 4


class _StudyRequest(NamedTuple):
    """What a simulation depends on. One simulation answers for every true count and every cut."""

    bet: str
    count_values: tuple[Fraction, ...]
    rules: Rules
    shoes: int


class CountingPage(ScrollingPage):
    """A count to edit, and what it would win. The simulation runs again whenever the count changes."""

    build_wanted = Signal(object)  # carries a `System` to open in the builder

    def __init__(self, rules: Rules, start_practice: Callable[[], object]) -> None:
        super().__init__(tr("Count cards"))
        self._rules = rules
        self._last_request: _StudyRequest | None = None  # the simulation that is running or is shown
        self.study: CountStudy | None = None

        form_side = self._make_form()
        results_side = self._make_results(start_practice)
        margins = self.body.contentsMargins()
        self.body.setContentsMargins(margins.left(), 14, margins.right(), 14)
        self.body.addWidget(
            WrappingColumns(form_side, results_side, min_column_width=560, width_shares=(5, 9)), 1
        )

        self._typing_pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._typing_pause.timeout.connect(self._start_study)
        self.count_values.changed.connect(self._start_study_after_pause)
        self.set_rules(rules)
        self._load_count_for_bet()
        self.bet_choice.currentIndexChanged.connect(self._load_count_for_bet)
        self.shoes_choice.currentIndexChanged.connect(self._start_study_after_pause)
        self.true_count.valueChanged.connect(self._show_study)
        for field in number_fields(self):
            field.typing.changed.connect(self._show_study)
        self.cut_choice.currentIndexChanged.connect(self._show_study)

    def _make_form(self) -> QWidget:
        self.bet_choice = drop_down({})
        self.true_count = whole_number_field(-MAX_TRUE_COUNT, MAX_TRUE_COUNT)
        self.count_values = CountValueFields()
        self.cut_choice = drop_down({})
        self.shoes_choice = drop_down({shoes: f"{shoes:,}" for shoes in _SHOES_TO_SIMULATE})
        self._published_button = page_button(
            "published", tr("Use published values"), self._load_published_count
        )
        calculate_button = page_button("derive", tr("Calculate values"), self._load_calculated_count)
        calculate_button.setToolTip(
            plain_tooltip(tr("Work out count values for this bet from the exact odds."))
        )
        explanation = tr(
            "Find out whether counting cards can beat a bet. You add up these values as cards are"
            " dealt, and divide by the decks left to get the true count."
        )
        # The number after each field of a strip is its share of the width.
        layout = column(
            label(tr("The count"), "heading"),
            captioned_field_row(
                (tr("Bet"), self.bet_choice, 1), (tr("Lowest true count to bet"), self.true_count, 1)
            ),
            label(explanation, "note", wrap=True),
            self.count_values,
            row(calculate_button, self._published_button),
            captioned_field_row(
                (tr("Cards cut off"), self.cut_choice, 3), (tr("Shoes to simulate"), self.shoes_choice, 2)
            ),
            page_button("save-count", tr("Save as a system…"), self._open_in_builder),
            margin=TILE_PADDING - 4,
        )
        layout.setStretchFactor(self.count_values, 1)
        return ArtView(tile_background(), layout)

    def _make_results(self, start_practice: Callable[[], object]) -> QWidget:
        self.task = TaskProgressBar(cancellable=False)
        self.answer = label(wrap=True)
        self.footnote = label(role="note", wrap=True)
        self.true_count_chart = Chart(
            tr("Units won per shoe, by true count"), tr("Lowest true count to bet"), units_text
        )
        self.cut_chart = Chart(tr("Units won, by cards cut off"), tr("Cards cut off"), units_text)
        charts_row = row()
        for chart in (self.true_count_chart, self.cut_chart):
            chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            charts_row.addWidget(chart, 1)
        practice = CountingPractice(start_practice)
        layout = column(self.answer, charts_row, self.footnote, self.task, practice, spacing=8)
        layout.setStretchFactor(charts_row, 1)
        return widget_with_layout(layout)

    # What the form says

    @property
    def remembered_fields(self) -> dict[str, RememberedField]:
        """The fields that outlast a restart, by their stored keys."""
        # The bet is restored first, because choosing a bet replaces the count.
        fields: dict[str, RememberedField] = {"bet": self.bet_choice}
        for card_value, field in zip(TAGGED_VALUES, self.count_values.fields, strict=True):
            fields[f"tag-{card_value}"] = field
        fields["true-count"] = self.true_count
        fields["shoes"] = self.shoes_choice
        return fields

    @property
    def _bet(self) -> str:
        return str(self.bet_choice.currentData())

    @property
    def _rules_with_bet(self) -> Rules:
        return rules_offering(self._rules, [self._bet])

    @property
    def _count(self) -> CountPick:
        return CountPick(self._bet, self.count_values.values, Fraction(self.true_count.value()))

    @property
    def _request(self) -> _StudyRequest:
        return _StudyRequest(
            bet=self._bet,
            count_values=self.count_values.values,
            rules=self._rules_with_bet,
            shoes=self.shoes_choice.currentData(),
        )

    def _open_in_builder(self) -> None:
        name = tr("{bet} count", bet=bet_name(self._bet, self._rules))
        self.build_wanted.emit(System(name[:MAX_NAME_LENGTH], self._count))

    # Filling in the form

    def set_rules(self, rules: Rules) -> None:
        """Offer this table's bets, and those that have a published count."""
        if rules.cut_card != self._rules.cut_card:
            self._discard_study()
        self._rules = rules
        # A finished study offers more cuts than the table's own.
        if self.study is None:
            set_drop_down_options(self.cut_choice, {rules.cut_card: str(rules.cut_card)})
        previous_bet = self.bet_choice.currentData()
        bets = (*_PUBLISHED_COUNTS, *rules.bets)
        set_drop_down_options(self.bet_choice, {bet: bet_name(bet, rules) for bet in bets})
        bet_was_withdrawn = previous_bet is not None and previous_bet != self._bet
        if bet_was_withdrawn:
            self._load_count_for_bet()
        else:
            self._start_study_after_pause()

    def _load_count_for_bet(self) -> None:
        has_published_count = self._bet in _PUBLISHED_COUNTS
        self._published_button.setEnabled(has_published_count)
        if has_published_count:
            self._load_published_count()
        else:
            self._load_calculated_count()

    def _load_published_count(self) -> None:
        self._load_count(_PUBLISHED_COUNTS.get(self._bet))

    def _load_calculated_count(self) -> None:
        self._load_count(derived_count(self._bet, self._rules_with_bet))

    def _load_count(self, count: CountPick | None) -> None:
        """Put a count into the fields. A bet that has no count, such as a pair, gets zeros."""
        if count is None:
            self.count_values.show_values([Fraction(0)] * len(TAGGED_VALUES))
            self.true_count.setValue(0)
        else:
            self.count_values.show_values(count.tags)
            self.true_count.setValue(int(count.true_count))
        self._start_study_after_pause()

    # Simulating

    def showEvent(self, event: QShowEvent) -> None:
        self._start_study()

    def hideEvent(self, event: QHideEvent) -> None:
        self._typing_pause.stop()

    def _start_study_after_pause(self) -> None:
        """If the form needs a new simulation, start one once the person has stopped typing."""
        if self.isVisible() and self._request != self._last_request:
            self._discard_study()
            self._typing_pause.start()

    def _start_study(self) -> None:
        request = self._request
        if request == self._last_request:
            return
        self._discard_study()
        self._last_request = request
        work = partial(study_count, request.bet, request.count_values, request.rules, request.shoes, _SEED)
        self.task.start(work, partial(self._accept_study, request), self._show_failure)

    def _discard_study(self) -> None:
        self.study = None
        self._last_request = None
        self.task.cancel()
        show_or_hide_note(self.answer, tr("Simulating…"), "lead")
        self.footnote.clear()
        self.true_count_chart.clear()
        self.cut_chart.clear()

    def _show_failure(self, error: Exception) -> None:
        self._last_request = None
        if not isinstance(error, Cancelled):
            show_or_hide_note(self.answer, str(error))

    def _accept_study(self, request: _StudyRequest, study: CountStudy) -> None:
        """Show a finished simulation, unless the form changed while it ran."""
        if request != self._request:
            return
        self.study = study
        set_drop_down_options(self.cut_choice, {cut: str(cut) for cut in study.cuts}, self._rules.cut_card)
        self._show_study()
        announce(self, self.answer.text())

    # Showing the results

    def _show_study(self) -> None:
        """Show what the finished simulation, if any, says about the chosen true count and cut."""
        study = self.study
        if study is None:
            return
        problem = typing_problem(self)
        if problem:
            show_or_hide_note(self.answer, problem)
            return
        chosen_true_count = self.true_count.value()
        chosen_cut = self.cut_choice.currentData()
        self._describe_earnings(study.earnings(chosen_true_count, chosen_cut), study.shoes)

        by_true_count = {
            true_count: study.earnings(true_count, chosen_cut)
            for true_count in _true_counts_around(chosen_true_count)
        }
        _plot_earnings(self.true_count_chart, by_true_count, chosen_true_count)
        by_cut = {cut: study.earnings(chosen_true_count, cut) for cut in study.cuts}
        _plot_earnings(self.cut_chart, by_cut, chosen_cut)

    def _describe_earnings(self, earnings: Earnings, shoes_simulated: int) -> None:
        """Write the answer above the charts, and the footnote below them."""
        # A card's effect is how much the bet's odds change when that card leaves the shoe.
        card_effects = effects_of_removal(self._bet, self._rules_with_bet)
        if card_effects.any():
            answer = earnings_text(earnings)
        else:
            answer = tr("All card values affect this bet equally, so counting them cannot beat it.")
        show_or_hide_note(self.answer, answer, "lead")

        count = self._count
        precision = precision_text(earnings, shoes_simulated, match=correlation(count.tags, card_effects))
        caution = caution_text(System("", count), self._rules)
        self.footnote.setText(f"{precision} {caution}".strip())


def _true_counts_around(chosen: int) -> range:
    """Return the true counts to put on the chart."""
    reach = max(_MIN_TRUE_COUNT_REACH, abs(chosen))
    lowest = max(chosen - reach, -MAX_TRUE_COUNT)
    highest = min(chosen + 2 * reach, MAX_TRUE_COUNT)
    return range(lowest, highest + 1)


def _plot_earnings(chart: Chart, earnings_by_x: Mapping[int, Earnings], chosen_x: int) -> None:
    """Plot the units won per shoe, with their 95% interval. The keys must be in rising order."""
    x_values = list(earnings_by_x)
    estimates = [earnings.per_shoe for earnings in earnings_by_x.values()]
    units_won = [estimate.value for estimate in estimates]
    lows = [estimate.low for estimate in estimates]
    highs = [estimate.high for estimate in estimates]

    chart.clear()
    chart.add_band(x_values, lows, highs, SEAT_COLOURS[1], tr("95% interval"))
    chart.add_reference_line(0)
    chart.add_line(x_values, units_won, BRIGHT_GOLD)
    chart.add_markers([chosen_x], [earnings_by_x[chosen_x].per_shoe.value], GAIN, tr("Your choice"))
    # Zero is always in view, because it divides winning from losing.
    chart.set_axis_ranges(y_min=min(0, *lows), y_max=max(0, *highs), x_min=x_values[0], x_max=x_values[-1])
    spoken_points = [f"{x}: {units_text(units)}" for x, units in zip(x_values, units_won, strict=True)]
    chart.describe("; ".join(spoken_points))
