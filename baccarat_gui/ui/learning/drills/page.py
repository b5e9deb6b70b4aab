"""The page that asks a drill's questions, either untimed or as a one-minute test."""

import math
from functools import partial
from random import Random

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout

from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.bet_sizes import BetSizeLevel
from baccarat_gui.training.drills import DRILLS, DrillSetup, level_text
from baccarat_gui.training.exercise import TEST_SECONDS, CorrectionStep, DrillExercise
from baccarat_gui.training.questions import ExerciseQuestion
from baccarat_gui.training.road_questions import road_of
from baccarat_gui.ui.art.tiles import fitted_drawing, sized_drawing, tile_background
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.learning import pictures, scenes
from baccarat_gui.ui.learning.drill_scores import (
    best_score_key,
    drill_answers,
    recent_results,
    recent_score_text,
)
from baccarat_gui.ui.learning.drills.road_scene import road_scene
from baccarat_gui.ui.learning.exercise.page import ExercisePage
from baccarat_gui.ui.learning.exercise.review import ExerciseResult, score_text
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.theme.colours import GOLD
from baccarat_gui.ui.widgets.labels import label, plain_tooltip
from baccarat_gui.ui.widgets.layouts import row
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.segments import SegmentedButtons
from baccarat_gui.ui.widgets.tiles import ArtView, icon_view
from baccarat_gui.ui.widgets.zoom import zoom_of

_MIN_WIDTH_FOR_ONE_HEADER_ROW = 1500  # in units
# A scene that is more than this many times as wide as it is tall has its cards beside its chips.
_WIDE_SCENE_RATIO = 1.6


class DrillScene(ArtView):
    """A felt with a question's road, cards or chips on it."""

    def __init__(self) -> None:
        self.road = ArtView(None)
        self.cards = ArtView(None)
        self.chips = ArtView(None)
        self._layout = row(self.road, self.cards, self.chips, margin=10, spacing=0)
        super().__init__(None, self._layout, min_size=(0, 300))

    def show_question(
        self,
        question: ExerciseQuestion,
        chip_groups: tuple[scenes.ChipGroup, ...],
        preferences: Preferences,
        *,
        shows_answer: bool,
    ) -> None:
        """Show the pictures that a question has, and hide the others. `shows_answer` affects only a road."""
        self.set_drawing(tile_background(preferences.felt, GOLD))
        if question.results:
            road = road_of(question.topic)
            self.road.set_drawing(
                sized_drawing(road_scene, road, question.results, shows_answer, preferences.road_shapes)
            )
        self.cards.set_drawing(
            sized_drawing(scenes.hands, question.player, question.banker, preferences.four_colours)
        )
        self.chips.set_drawing(sized_drawing(scenes.chips_close_up, chip_groups))
        self.road.setVisible(bool(question.results))
        self.cards.setVisible(bool(question.player))
        self.chips.setVisible(bool(chip_groups))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() > _WIDE_SCENE_RATIO * self.height():
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)
            self._layout.setStretchFactor(self.cards, 3)
        else:
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
            self._layout.setStretchFactor(self.cards, 6)
        self._layout.setStretchFactor(self.chips, 7)


class DrillPage(ExercisePage):
    """Asks one drill's questions until the learner finishes, or the minute of a test is up."""

    def __init__(self, context: PageContext) -> None:
        super().__init__(context, command_title("drills"))
        self.drill_name = next(iter(DRILLS))  # of the current drill, as a key of `DRILLS`
        self.level = BetSizeLevel.LOW  # the size of the bets in its questions
        self._is_test = False
        self._rng = Random()
        self._rules = context.game.rules  # as they were when the drill started

        self._level_buttons = SegmentedButtons[BetSizeLevel]("level", tr("Bet size"), self._choose_level)
        self._show_levels()
        self._score_label = label(role="lead")
        self.recent_marks = icon_view(pictures.answer_marks(()), 220, 24)
        self._time_left_label = label(role="strong")
        self._test_button = page_button("test", tr("One-minute test"), partial(self.start, as_test=True))
        self.scene = DrillScene()

        self.header.addWidget(self._level_buttons)
        self.header.addStretch(1)
        for widget in (self._score_label, self.recent_marks, self._time_left_label, self._test_button):
            self.header.addWidget(widget)
        self.body.addWidget(self.scene, stretch=1)
        self.body.addWidget(self.panel)

    def start(self, drill_name: str = "", *, as_test: bool = False) -> None:
        """Start the named drill. Without a name, start the current drill again."""
        if drill_name:
            self.drill_name = drill_name
        self._is_test = as_test
        self._rules = self.context.game.rules
        drill = DRILLS[self.drill_name]

        self._show_levels()
        self._level_buttons.setVisible(drill.has_levels and not as_test)
        self._test_button.setVisible(not as_test)
        self._time_left_label.setVisible(as_test)

        earlier_answers = drill_answers(self.context, self.drill_name)
        setup = DrillSetup(self._rules, self.level)
        exercise = DrillExercise(drill, setup, earlier_answers, self._rng, self.seconds, self.save_answer)
        self.begin(exercise, heading=tr(drill.name))
        self.tick()

    def _show_levels(self) -> None:
        text_by_level = {level: level_text(level, self._rules) for level in BetSizeLevel}
        self._level_buttons.show_options(text_by_level, self.level)

    def _choose_level(self, level: BetSizeLevel) -> None:
        self.level = level
        self.start()

    @property
    def _time_is_up(self) -> bool:
        return self._is_test and self.seconds() >= TEST_SECONDS

    def tick(self) -> None:
        """Count down a test, and end it when time is up. `ExercisePage` calls this four times a second."""
        if self._time_is_up:
            self.finish()
        elif self._is_test:
            seconds_left = math.ceil(TEST_SECONDS - self.seconds())
            self._time_left_label.setText(
                tr_plural("{count} second left", "{count} seconds left", seconds_left)
            )

    def finish(self) -> None:
        """End the drill. It has a result if any question was answered, or if a test ran its full minute."""
        exercise = self.exercise
        completed_test = self._time_is_up
        start_again = partial(self.start, as_test=self._is_test)
        self.exercise = None
        self._is_test = False
        if exercise is None or not (exercise.report.tries or completed_test):
            self.ended.emit(None)
            return
        exercise.stop()
        verdict = ""
        if completed_test:
            verdict = self._save_test_score(exercise.report.right_answers())
        self.ended.emit(ExerciseResult(self.drill_name, exercise.report, start_again, verdict))

    def _save_test_score(self, right_count: int) -> str:
        """Save a test's score if it is the best so far, and return what to tell the learner about it."""
        score_key = best_score_key(self.drill_name, self.level)
        previous_best = self.learning.best_score(score_key)
        self.save_progress(lambda: self.learning.save_score(score_key, right_count))
        if right_count > previous_best:
            return tr("Time is up. That is your best score yet.")
        return tr("Time is up. Your best score in one minute is {count}.", count=previous_best)

    def show_scene(self) -> None:
        """Draw the question. `ExercisePage` calls this when the step or the typed amount changes."""
        exercise = self.exercise
        question = self.question
        if not isinstance(exercise, DrillExercise) or question is None:
            return
        preferences = self.context.preferences.current
        is_correcting = isinstance(self.step, CorrectionStep)
        self.scene.show_question(question, self.chip_groups(), preferences, shows_answer=is_correcting)

        self._score_label.setText(score_text(exercise.report) if exercise.report.tries else "")
        self.recent_marks.set_drawing(fitted_drawing(pictures.answer_marks(recent_results(exercise.answers))))
        recent_score = recent_score_text(exercise.answers)
        self.recent_marks.describe(recent_score)
        self.recent_marks.setToolTip(plain_tooltip(recent_score))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the bet sizes after the heading or, in a narrow window, in a row of their own."""
        super().resizeEvent(event)
        width_in_units = self.width() / zoom_of(self)
        self.header.removeWidget(self._level_buttons)
        self.body.removeWidget(self._level_buttons)
        if width_in_units >= _MIN_WIDTH_FOR_ONE_HEADER_ROW:
            self.header.insertWidget(self.header.indexOf(self.heading) + 1, self._level_buttons)
        else:
            self.body.insertWidget(self.body.indexOf(self.scene), self._level_buttons)

    def showEvent(self, event: QShowEvent) -> None:
        """Start the drill if it is not running. Start it again if the table's rules have changed."""
        super().showEvent(event)
        if self.exercise is None or self._rules != self.context.game.rules:
            self.start()
        else:
            self.show_scene()
