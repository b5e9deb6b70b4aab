"""Progress in each drill: its last month by day, its best scores and what needs practice."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QWidget

from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.storage.learning import Learning
from baccarat_gui.training.coaching import (
    DAYS_SHOWN,
    Answer,
    Standing,
    by_day,
    recent_standings,
    standing,
    weak_cases,
)
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.training.stakes import Level
from baccarat_gui.ui.art.base import LEFT
from baccarat_gui.ui.art.tiles import fitted, ground, sized
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.dealer.briefing import school_header
from baccarat_gui.ui.learning.drill_scores import drill_answers, recent_results, recent_score_text, try_saving
from baccarat_gui.ui.learning.drills.page import name_of_test
from baccarat_gui.ui.learning.drills.progress_pictures import accuracy_grid
from baccarat_gui.ui.learning.emblems import emblem, small_emblem
from baccarat_gui.ui.learning.figures import PairOfTiles, ResultFigure, ScoreBars, ScoreRow
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import GAIN, LOSS
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.kit import STRETCH, column, grid, holder, label, row
from baccarat_gui.ui.widgets.messages import ask
from baccarat_gui.ui.widgets.pages import GAP, ScrollingPage, page_button
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView, Tile, icon
from baccarat_gui.ui.widgets.zoom import is_upright

_WEAK_CASES_SHOWN = 6
_DAYS_BETWEEN_DATES = 7
_DRILLS_ACROSS_WHEN_UPRIGHT = 3


def _seconds_text(seconds: float) -> str:
    return tr("{seconds} s", seconds=f"{seconds:.1f}")


def _standing_text(own: Standing) -> str:
    return tr_plural(
        "{count} answer, {share} right, usually in {time}.",
        "{count} answers, {share} right, usually in {time}.",
        own.answers,
        share=format_percent(own.accuracy, 0),
        time=_seconds_text(own.seconds),
    )


class DrillTile(Tile):
    """A drill's name, with its latest answers as marks. It works as a radio button."""

    def __init__(self, name: str) -> None:
        self._name = tr(DRILLS[name].name)
        self._marks = ArtView(None, least=(60, 22))
        words = column(STRETCH, label(self._name, "small-title", wrap=True), self._marks, STRETCH, spacing=2)
        layout = row(icon(small_emblem(name), 66, 58), words, margin=8, spacing=6)
        super().__init__(f"drill-{name}", ground(), lambda: None, layout)
        self.setCheckable(True)

    def show_answers(self, answers: Sequence[Answer]) -> None:
        self._marks.set_drawing(fitted(pictures.pips(recent_results(answers)), LEFT, most=1))
        self.describe(self._name, recent_score_text(answers))


class ProgressPage(ScrollingPage):
    """The drills are listed at one side, and the rest of the page is about the selected one."""

    def __init__(
        self, context: Context, practise: Callable[[str], object], go_back: Callable[[], object]
    ) -> None:
        super().__init__(title("progress"))
        self._context = context
        self._learning = Learning(context.store)
        self.name = next(iter(DRILLS))
        self._answers: dict[str, list[Answer]] = {}

        reset = page_button("reset", tr("Reset") + "…", self._confirm_reset)
        start = page_button("practise", tr("Practise"), lambda: practise(self.name), main=True)
        self.body.addLayout(school_header("progress", go_back, reset, start))

        self._tiles = {name: DrillTile(name) for name in DRILLS}
        self._group = QButtonGroup(self)
        self._tile_grid = grid(10, 10)
        for index, tile in enumerate(self._tiles.values()):
            self._group.addButton(tile, index)
            self._tile_grid.addWidget(tile, index, 0)
        self._group.idToggled.connect(self._drill_toggled)

        self.untried = self._make_untried_tile()
        self._results = self._make_results()
        self._sides = row(self._tile_grid, self.untried, self._results, spacing=GAP)
        self._sides.setStretch(0, 2)
        self._sides.setStretch(1, 7)
        self._sides.setStretch(2, 7)
        self.body.addLayout(self._sides, 1)

    def _make_untried_tile(self) -> ArtView:
        self._emblem = ArtView(None, least=(200, 170))
        heading = label(tr("No answers yet."), "headline")
        text = label(
            tr("Press Practise to try this drill. Your results will appear here."), "lead", wrap=True
        )
        for each in (heading, text):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(STRETCH, self._emblem, heading, text, STRETCH, margin=PADDING)
        layout.setStretch(1, 3)
        tile = ArtView(ground("green", pictures.SOFT_GOLD), layout)
        tile.describe(heading.text(), text.text())
        return tile

    def _make_results(self) -> QWidget:
        self._count = ResultFigure(tr("Answers"))
        self._accuracy = ResultFigure(tr("Accuracy"))
        self._speed = ResultFigure(tr("Time to answer"))
        self._best = ResultFigure()
        figures = column(self._count, self._accuracy, self._speed, self._best, margin=PADDING - 4, spacing=4)
        self.figures = ArtView(ground(), figures)
        self.chart = Chart(
            tr("Your answers in the last {count} days", count=DAYS_SHOWN), "", "{:,.0f}".format
        )
        month = row(self.figures, self.chart, spacing=GAP)
        month.setStretch(1, 1)

        self._weak_bars = ScoreBars(_WEAK_CASES_SHOWN)
        self._nothing_weak = label(tr("You have had no trouble with this drill lately."), "good", wrap=True)
        heading = label(tr("What to practise"), "heading")
        self.weak = ArtView(
            ground(), column(heading, self._weak_bars, self._nothing_weak, STRETCH, margin=PADDING - 4)
        )
        self._grid = ArtView(None, least=(300, 200))
        heading = label(tr("Banker's total against Player's third card"), "heading", wrap=True)
        draws = column(heading, self._grid, margin=PADDING - 4, spacing=4)
        draws.setStretch(1, 1)
        self._draws = ArtView(ground(), draws)

        self._result_rows = column(spacing=GAP)
        self._result_rows.addLayout(month, 1)
        self._result_rows.addWidget(PairOfTiles(self.weak, self._draws), 1)
        return holder(self._result_rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In an upright window, the drills are above the results instead of beside them."""
        super().resizeEvent(event)
        upright = is_upright(self)
        directions = QBoxLayout.Direction
        self._sides.setDirection(directions.TopToBottom if upright else directions.LeftToRight)
        self._sides.setStretch(0, 0 if upright else 2)
        self._result_rows.setStretch(1, 2 if upright else 1)
        across = _DRILLS_ACROSS_WHEN_UPRIGHT if upright else 1
        for index, tile in enumerate(self._tiles.values()):
            self._tile_grid.removeWidget(tile)
            self._tile_grid.addWidget(tile, *divmod(index, across))

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _reload(self) -> None:
        for name, tile in self._tiles.items():
            self._answers[name] = drill_answers(self._context, name)
            tile.show_answers(self._answers[name])
        with QSignalBlocker(self._group):
            self._tiles[self.name].setChecked(True)
        self._show_drill()

    def _drill_toggled(self, index: int, checked: bool) -> None:
        if checked:
            self.name = list(DRILLS)[index]
            self._show_drill()

    def _confirm_reset(self) -> None:
        question = tr(
            "Reset all your progress in Learn? This deletes your answers, best scores and auditions, "
            "and marks every step as not done."
        )
        ask(self, question, tr("Reset"), self._reset)

    def _reset(self) -> None:
        try_saving(self, self._learning.reset)
        self._reload()

    def _show_drill(self) -> None:
        answers = self._answers[self.name]
        self.untried.setVisible(not answers)
        self._results.setVisible(bool(answers))
        if answers:
            self._show_figures(answers)
            self._draw_chart(answers)
            self._show_weak_cases(answers)
        else:
            self._emblem.set_drawing(fitted(emblem(self.name), most=1.6))

    def _show_figures(self, answers: Sequence[Answer]) -> None:
        overall = standing(answers)
        self._count.value.setText(f"{overall.answers:,}")
        self._accuracy.value.setText(format_percent(overall.accuracy, 0))
        self._speed.value.setText(_seconds_text(overall.seconds))
        if DRILLS[self.name].has_levels:
            self._best.name.setText(tr("Best test at each level"))
            levels = list(Level)
        else:
            self._best.name.setText(tr("Best one-minute test"))
            levels = [Level.LOW]
        scores = (self._learning.best(name_of_test(self.name, level)) for level in levels)
        self._best.value.setText(" / ".join(str(score or "–") for score in scores))
        figures = (self._count, self._accuracy, self._speed, self._best)
        self.figures.describe(". ".join(figure.words for figure in figures))

    def _draw_chart(self, answers: Sequence[Answer]) -> None:
        days = by_day(answers, date.today())
        dates = list(days)
        practised = {dates.index(day): own for day, own in days.items() if own}
        totals = [own.answers for own in practised.values()]
        right = [own.answers * own.accuracy for own in practised.values()]
        today = len(dates) - 1
        names: dict[float, str] = {
            index: dates[index].isoformat() for index in range(today, 0, -_DAYS_BETWEEN_DATES)[:-1]
        }
        names[today] = tr("Today")

        self.chart.clear()
        self.chart.span(0, max(totals, default=1), today + 0.5, -0.5)
        self.chart.name_columns(names)
        # The green bars cover the lower part of the red ones.
        self.chart.bars(list(practised), totals, LOSS, tr("Wrong"))
        self.chart.bars(list(practised), right, GAIN, tr("Correct"))
        said = (f"{dates[index]}: {_standing_text(own)}" for index, own in reversed(practised.items()))
        self.chart.describe(" ".join(said))

    def _show_weak_cases(self, answers: Sequence[Answer]) -> None:
        drill = DRILLS[self.name]
        rows = []
        said = []
        for topic, own in weak_cases(answers)[:_WEAK_CASES_SHOWN]:
            name = drill.case(topic, self._context.game.rules)
            score = f"{format_percent(own.accuracy, 0)}  ·  {_seconds_text(own.seconds)}"
            rows.append(ScoreRow(name, own.accuracy, score))
            said.append(f"{name}. {_standing_text(own)}")
        self._weak_bars.show_rows(rows)
        self._nothing_weak.setVisible(not rows)
        self.weak.describe(tr("What to practise"), " ".join(said) or self._nothing_weak.text())
        self._draws.setVisible(drill.record == "draws")
        self._grid.set_drawing(sized(accuracy_grid, tuple(recent_standings(answers).items())))
