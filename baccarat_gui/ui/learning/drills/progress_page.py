"""The page that shows progress in each drill: the last month by day, the best scores and what to practise."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QWidget

from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.training.bet_sizes import BetSizeLevel
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.training.performance import (
    DAYS_SHOWN,
    Performance,
    SavedAnswer,
    performance_by_day,
    performance_of,
    recent_performance_by_topic,
    weak_topics,
)
from baccarat_gui.ui.art.painting import LEFT
from baccarat_gui.ui.art.tiles import fitted_drawing, sized_drawing, tile_background
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.dealer.briefing import school_header
from baccarat_gui.ui.learning.drill_scores import (
    best_score_key,
    drill_answers,
    recent_results,
    recent_score_text,
)
from baccarat_gui.ui.learning.drills.progress_pictures import accuracy_grid
from baccarat_gui.ui.learning.emblems import emblem, small_emblem
from baccarat_gui.ui.learning.figures import PairOfTiles, ResultFigure, ScoreBars, ScoreRow
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.theme.colours import GAIN, GOLD, LOSS
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, grid_layout, row, widget_with_layout
from baccarat_gui.ui.widgets.messages import ask_to_confirm, show_message
from baccarat_gui.ui.widgets.pages import TILE_GAP, ScrollingPage, page_button
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView, Tile, icon_view
from baccarat_gui.ui.widgets.zoom import is_upright

_MAX_WEAK_CASES = 6
_DAYS_BETWEEN_DATES = 7  # under the chart
_DRILL_COLUMNS_WHEN_UPRIGHT = 3
# How the page's width is shared between the list of drills and the selected drill's results.
_DRILL_LIST_SHARE = 2
_RESULTS_SHARE = 7


def _seconds_text(seconds: float) -> str:
    return tr("{seconds} s", seconds=f"{seconds:.1f}")


def _summary_text(summary: Performance) -> str:
    """Return a sentence about the number, accuracy and speed of some answers, for a screen reader."""
    return tr_plural(
        "{count} answer, {share} right, usually in {time}.",
        "{count} answers, {share} right, usually in {time}.",
        summary.answer_count,
        share=format_percent(summary.accuracy, 0),
        time=_seconds_text(summary.median_seconds),
    )


def _day_labels(days: Sequence[date]) -> dict[float, str]:
    """Return the words under the chart, by position: "Today", and a date for each week before it."""
    today_index = len(days) - 1
    labels: dict[float, str] = {today_index: tr("Today")}
    # The first week has no date, because one would be too near the chart's left edge.
    for index in range(today_index - _DAYS_BETWEEN_DATES, _DAYS_BETWEEN_DATES, -_DAYS_BETWEEN_DATES):
        labels[index] = days[index].isoformat()
    return labels


class DrillTile(Tile):
    """A drill's name, with its latest answers as marks. It works as a radio button."""

    def __init__(self, drill_name: str) -> None:
        self._title = tr(DRILLS[drill_name].name)
        self._marks = ArtView(None, min_size=(60, 22))
        words = column(STRETCH, label(self._title, "small-title", wrap=True), self._marks, STRETCH, spacing=2)
        layout = row(icon_view(small_emblem(drill_name), 66, 58), words, margin=8, spacing=6)
        # A press has nothing to do, because the page watches which tile is checked.
        super().__init__(f"drill-{drill_name}", tile_background(), lambda: None, layout)
        self.setCheckable(True)

    def show_answers(self, answers: Sequence[SavedAnswer]) -> None:
        self._marks.set_drawing(
            fitted_drawing(pictures.answer_marks(recent_results(answers)), LEFT, max_scale=1)
        )
        self.describe(self._title, recent_score_text(answers))


class ProgressPage(ScrollingPage):
    """Lists the drills at one side, and fills the rest of the page with the selected drill's results."""

    def __init__(
        self, context: PageContext, start_drill: Callable[[str], object], go_back: Callable[[], object]
    ) -> None:
        super().__init__(command_title("progress"))
        self._context = context
        self._learning = LearningProgress(context.store)
        self.drill_name = next(iter(DRILLS))  # the selected drill
        self._answers_by_drill: dict[str, list[SavedAnswer]] = {}

        reset_button = page_button("reset", tr("Reset") + "…", self._confirm_reset)
        practise_button = page_button(
            "practise", tr("Practise"), lambda: start_drill(self.drill_name), main=True
        )
        self.body.addLayout(school_header("progress", go_back, reset_button, practise_button))

        self._tile_by_drill = {drill_name: DrillTile(drill_name) for drill_name in DRILLS}
        self._tile_group = QButtonGroup(self)
        self._tile_grid = grid_layout(10, 10)
        for index, drill_tile in enumerate(self._tile_by_drill.values()):
            self._tile_group.addButton(drill_tile, index)
            self._tile_grid.addWidget(drill_tile, index, 0)
        self._tile_group.idToggled.connect(self._drill_toggled)

        # Only one of these two is shown at a time.
        self.no_answers_tile = self._make_no_answers_tile()
        self._results = self._make_results()
        self._main_layout = row(spacing=TILE_GAP)
        self._main_layout.addLayout(self._tile_grid, stretch=_DRILL_LIST_SHARE)
        self._main_layout.addWidget(self.no_answers_tile, stretch=_RESULTS_SHARE)
        self._main_layout.addWidget(self._results, stretch=_RESULTS_SHARE)
        self.body.addLayout(self._main_layout, stretch=1)

    # Making the widgets

    def _make_no_answers_tile(self) -> ArtView:
        self._emblem = ArtView(None, min_size=(200, 170))
        heading = label(tr("No answers yet."), "headline")
        heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        advice = label(
            tr("Press Practise to try this drill. Your results will appear here."), "lead", wrap=True
        )
        advice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(STRETCH, self._emblem, heading, advice, STRETCH, margin=TILE_PADDING)
        layout.setStretchFactor(self._emblem, 3)
        tile = ArtView(tile_background("green", GOLD), layout)
        tile.describe(heading.text(), advice.text())
        return tile

    def _make_results(self) -> QWidget:
        """Make two rows: the figures and the chart, above the weak cases and the grid of drawing rules."""
        self.figures = self._make_figures_tile()
        chart_title = tr("Your answers in the last {count} days", count=DAYS_SHOWN)
        self.chart = Chart(chart_title, "", lambda count: f"{count:,.0f}")
        upper_row = row(self.figures, self.chart, spacing=TILE_GAP)
        upper_row.setStretchFactor(self.chart, 1)

        self.weak_cases_tile = self._make_weak_cases_tile()
        self._drawing_rules_tile = self._make_drawing_rules_tile()
        self._lower_row = PairOfTiles(self.weak_cases_tile, self._drawing_rules_tile)

        self._results_layout = column(spacing=TILE_GAP)
        self._results_layout.addLayout(upper_row, stretch=1)
        self._results_layout.addWidget(self._lower_row, stretch=1)
        return widget_with_layout(self._results_layout)

    def _make_figures_tile(self) -> ArtView:
        self._answer_count = ResultFigure(tr("Answers"))
        self._accuracy = ResultFigure(tr("Accuracy"))
        self._speed = ResultFigure(tr("Time to answer"))
        self._best_scores = ResultFigure()
        self._all_figures = (self._answer_count, self._accuracy, self._speed, self._best_scores)
        return ArtView(tile_background(), column(*self._all_figures, margin=TILE_PADDING - 4, spacing=4))

    def _make_weak_cases_tile(self) -> ArtView:
        self._weak_case_bars = ScoreBars(max_rows=_MAX_WEAK_CASES)
        self._no_weak_cases_label = label(
            tr("You have had no trouble with this drill lately."), "good", wrap=True
        )
        heading = label(tr("What to practise"), "heading")
        layout = column(
            heading, self._weak_case_bars, self._no_weak_cases_label, STRETCH, margin=TILE_PADDING - 4
        )
        return ArtView(tile_background(), layout)

    def _make_drawing_rules_tile(self) -> ArtView:
        self._accuracy_grid = ArtView(None, min_size=(300, 200))
        heading = label(tr("Banker's total against Player's third card"), "heading", wrap=True)
        layout = column(heading, self._accuracy_grid, margin=TILE_PADDING - 4, spacing=4)
        layout.setStretchFactor(self._accuracy_grid, 1)
        return ArtView(tile_background(), layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the drills beside the results or, in an upright window, above them."""
        super().resizeEvent(event)
        if is_upright(self):
            self._main_layout.setDirection(QBoxLayout.Direction.TopToBottom)
            self._main_layout.setStretchFactor(self._tile_grid, 0)
            # The lower row's two tiles are one above the other, so it needs twice the height.
            self._results_layout.setStretchFactor(self._lower_row, 2)
            self._arrange_drill_tiles(_DRILL_COLUMNS_WHEN_UPRIGHT)
        else:
            self._main_layout.setDirection(QBoxLayout.Direction.LeftToRight)
            self._main_layout.setStretchFactor(self._tile_grid, _DRILL_LIST_SHARE)
            self._results_layout.setStretchFactor(self._lower_row, 1)
            self._arrange_drill_tiles(column_count=1)

    def _arrange_drill_tiles(self, column_count: int) -> None:
        for index, drill_tile in enumerate(self._tile_by_drill.values()):
            row_index, column_index = divmod(index, column_count)
            self._tile_grid.removeWidget(drill_tile)
            self._tile_grid.addWidget(drill_tile, row_index, column_index)

    # Reading and resetting the answers

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _reload(self) -> None:
        for drill_name, drill_tile in self._tile_by_drill.items():
            answers = drill_answers(self._context, drill_name)
            self._answers_by_drill[drill_name] = answers
            drill_tile.show_answers(answers)
        with QSignalBlocker(self._tile_group):
            self._tile_by_drill[self.drill_name].setChecked(True)
        self._show_selected_drill()

    def _drill_toggled(self, index: int, checked: bool) -> None:
        if checked:
            self.drill_name = list(DRILLS)[index]
            self._show_selected_drill()

    def _confirm_reset(self) -> None:
        question = tr(
            "Reset all your progress in Learn? This deletes your answers, best scores and auditions, "
            "and marks every step as not done."
        )
        ask_to_confirm(self, question, tr("Reset"), self._reset)

    def _reset(self) -> None:
        try_saving(self._learning.reset, report=partial(show_message, self))
        self._reload()

    # Showing the selected drill

    def _show_selected_drill(self) -> None:
        answers = self._answers_by_drill[self.drill_name]
        self.no_answers_tile.setVisible(not answers)
        self._results.setVisible(bool(answers))
        if answers:
            self._show_figures(answers)
            self._show_chart(answers)
            self._show_weak_cases(answers)
            self._show_accuracy_grid(answers)
        else:
            self._emblem.set_drawing(fitted_drawing(emblem(self.drill_name), max_scale=1.6))

    def _show_figures(self, answers: Sequence[SavedAnswer]) -> None:
        summary = performance_of(answers)
        self._answer_count.value_label.setText(f"{summary.answer_count:,}")
        self._accuracy.value_label.setText(format_percent(summary.accuracy, 0))
        self._speed.value_label.setText(_seconds_text(summary.median_seconds))
        self._show_best_scores()
        self.figures.describe(". ".join(figure.spoken_text for figure in self._all_figures))

    def _show_best_scores(self) -> None:
        if DRILLS[self.drill_name].has_levels:
            self._best_scores.name_label.setText(tr("Best test at each level"))
            levels = list(BetSizeLevel)
        else:
            self._best_scores.name_label.setText(tr("Best one-minute test"))
            levels = [BetSizeLevel.LOW]  # any level would do, because the drill has one score for all of them
        score_texts = []
        for level in levels:
            best_score = self._learning.best_score(best_score_key(self.drill_name, level))
            score_texts.append(str(best_score) if best_score else "–")
        self._best_scores.value_label.setText(" / ".join(score_texts))

    def _show_chart(self, answers: Sequence[SavedAnswer]) -> None:
        """Show a bar for each day on which the drill was practised. A day's x is its index in the month."""
        summary_by_day = performance_by_day(answers, date.today())
        positions = []
        answer_counts = []
        right_counts = []
        sentences = []
        for position, (day, summary) in enumerate(summary_by_day.items()):
            if summary is not None:
                positions.append(position)
                answer_counts.append(summary.answer_count)
                right_counts.append(summary.answer_count * summary.accuracy)
                sentences.append(f"{day}: {_summary_text(summary)}")

        days = list(summary_by_day)
        self.chart.clear()
        self.chart.set_axis_ranges(
            y_min=0, y_max=max(answer_counts, default=1), x_min=-0.5, x_max=len(days) - 0.5
        )
        self.chart.set_x_labels(_day_labels(days))
        # The green bars cover the lower part of the red ones.
        self.chart.add_bars(positions, answer_counts, LOSS, tr("Wrong"))
        self.chart.add_bars(positions, right_counts, GAIN, tr("Correct"))
        # A screen reader starts with the latest day.
        self.chart.describe(" ".join(reversed(sentences)))

    def _show_weak_cases(self, answers: Sequence[SavedAnswer]) -> None:
        """List the kinds of question that were lately missed or answered slowly, worst first."""
        drill = DRILLS[self.drill_name]
        rows = []
        sentences = []
        for topic, summary in weak_topics(answers)[:_MAX_WEAK_CASES]:
            case_name = drill.describe_topic(topic, self._context.game.rules)
            score = f"{format_percent(summary.accuracy, 0)}  ·  {_seconds_text(summary.median_seconds)}"
            rows.append(ScoreRow(case_name, summary.accuracy, score))
            sentences.append(f"{case_name}. {_summary_text(summary)}")
        self._weak_case_bars.show_rows(rows)
        self._no_weak_cases_label.setVisible(not rows)
        description = " ".join(sentences) if rows else self._no_weak_cases_label.text()
        self.weak_cases_tile.describe(tr("What to practise"), description)

    def _show_accuracy_grid(self, answers: Sequence[SavedAnswer]) -> None:
        """Show the grid of Banker's drawing rules, but only for the drills that ask who draws."""
        self._drawing_rules_tile.setVisible(DRILLS[self.drill_name].record_name == "draws")
        topic_summaries = tuple(recent_performance_by_topic(answers).items())
        self._accuracy_grid.set_drawing(sized_drawing(accuracy_grid, topic_summaries))
