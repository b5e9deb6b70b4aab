"""A drill: untimed, or as a one-minute test."""

import math
from functools import partial
from random import Random

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout

from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.drills import DRILLS, Setting, level_text
from baccarat_gui.training.exercise import TEST_SECONDS, Correcting, Drilling
from baccarat_gui.training.questions import Question
from baccarat_gui.training.road_questions import road_of
from baccarat_gui.training.stakes import Level
from baccarat_gui.ui.art.tiles import fitted, sized
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning import pictures, scenes
from baccarat_gui.ui.learning.drill_scores import drill_answers, recent_results, recent_score_text, try_saving
from baccarat_gui.ui.learning.drills.road_scene import road_scene
from baccarat_gui.ui.learning.exercise.page import ExercisePage
from baccarat_gui.ui.learning.exercise.review import ExerciseResult, score_text
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.widgets.kit import label, plain_tooltip, row
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.segments import Segments
from baccarat_gui.ui.widgets.tiles import ArtView, icon
from baccarat_gui.ui.widgets.zoom import zoom_of

_WIDTH_FOR_ONE_HEADER_ROW = 1500  # in units
_WIDE_FELT = 1.6  # times its height


def name_of_test(drill: str, level: Level) -> str:
    """The name under which the best score of a one-minute test is stored."""
    return f"{drill}:{level.name.lower()}" if DRILLS[drill].has_levels else drill


class DrillScene(ArtView):
    """A felt with a question's road, cards or chips on it."""

    def __init__(self) -> None:
        self.road = ArtView(None)
        self.cards = ArtView(None)
        self.chips = ArtView(None)
        self._layout = row(self.road, self.cards, self.chips, margin=10, spacing=0)
        super().__init__(None, self._layout, least=(0, 300))

    def show_question(
        self, question: Question, panes: tuple[scenes.ChipGroup, ...], look: Preferences, *, answered: bool
    ) -> None:
        self.set_drawing(sized(scenes.cloth, look.felt))
        if question.results:
            road = road_of(question.topic)
            self.road.set_drawing(sized(road_scene, road, question.results, answered, look.road_shapes))
        self.cards.set_drawing(sized(scenes.hands, question.player, question.banker, look.four_colours))
        self.chips.set_drawing(sized(scenes.close_up, panes))
        self.road.setVisible(bool(question.results))
        self.cards.setVisible(bool(question.player))
        self.chips.setVisible(bool(panes))

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() > _WIDE_FELT * self.height()
        directions = QBoxLayout.Direction
        self._layout.setDirection(directions.LeftToRight if wide else directions.TopToBottom)
        self._layout.setStretchFactor(self.cards, 3 if wide else 6)
        self._layout.setStretchFactor(self.chips, 7)


class DrillPage(ExercisePage):
    """Asks one drill's questions until the learner finishes, or the minute of a test is up."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, title("drills"))
        self.name = next(iter(DRILLS))
        self.level = Level.LOW
        self.timed = False
        self._rng = Random()
        self._rules = context.game.rules

        self._levels = Segments[Level]("level", tr("Bet size"), self._choose_level)
        self._show_levels()
        self._score = label(role="lead")
        self.recent = icon(pictures.pips(()), 220, 24)
        self._time_left = label(role="strong")
        self._test = page_button("test", tr("One-minute test"), partial(self.start, timed=True))
        self.scene = DrillScene()
        self.header.addWidget(self._levels)
        self.header.addStretch(1)
        for widget in (self._score, self.recent, self._time_left, self._test):
            self.header.addWidget(widget)
        self.body.addWidget(self.scene, 1)
        self.body.addWidget(self.panel)

    def start(self, name: str = "", *, timed: bool = False) -> None:
        """Start the named drill, or the same one again."""
        self.name = name or self.name
        self.timed = timed
        self._rules = self.context.game.rules
        drill = DRILLS[self.name]
        self._show_levels()
        self._levels.setVisible(drill.has_levels and not timed)
        self._test.setVisible(not timed)
        self._time_left.setVisible(timed)
        earlier = drill_answers(self.context, self.name)
        setting = Setting(self._rules, self.level)
        self.begin(
            Drilling(drill, setting, earlier, self._rng, self.seconds, self.save_answer), tr(drill.name)
        )
        self.tick()

    def _show_levels(self) -> None:
        self._levels.show_options({level: level_text(level, self._rules) for level in Level}, self.level)

    def _choose_level(self, level: Level) -> None:
        self.level = level
        self.start()

    @property
    def _time_is_up(self) -> bool:
        return self.timed and self.seconds() >= TEST_SECONDS

    def tick(self) -> None:
        if self._time_is_up:
            self.finish()
        elif self.timed:
            seconds = math.ceil(TEST_SECONDS - self.seconds())
            self._time_left.setText(tr_plural("{count} second left", "{count} seconds left", seconds))

    def finish(self) -> None:
        exercise = self.exercise
        test_completed = self._time_is_up
        again = partial(self.start, timed=self.timed)
        self.exercise = None
        self.timed = False
        if exercise is None or not (exercise.report.tries or test_completed):
            self.ended.emit(None)
            return
        exercise.stop()
        verdict = self._save_test_score(exercise.report.right()) if test_completed else ""
        self.ended.emit(ExerciseResult(self.name, exercise.report, verdict, again))

    def _save_test_score(self, right: int) -> str:
        """Returns what to tell the learner about it."""
        test = name_of_test(self.name, self.level)
        best = self.learning.best(test)
        try_saving(self, self.learning.save_score, test, right)
        if right > best:
            return tr("Time is up. That is your best score yet.")
        return tr("Time is up. Your best score in one minute is {count}.", count=best)

    def show_scene(self) -> None:
        exercise = self.exercise
        if not isinstance(exercise, Drilling) or self.question is None:
            return
        answered = isinstance(self.step, Correcting)
        self.scene.show_question(self.question, self.panes(), self.context.preferences.now, answered=answered)
        self._score.setText(score_text(exercise.report) if exercise.report.tries else "")
        self.recent.set_drawing(fitted(pictures.pips(recent_results(exercise.answers))))
        self.recent.describe(recent_score_text(exercise.answers))
        self.recent.setToolTip(plain_tooltip(self.recent.accessibleName()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window, the bet sizes have a row of their own."""
        super().resizeEvent(event)
        wide = self.width() / zoom_of(self) >= _WIDTH_FOR_ONE_HEADER_ROW
        self.header.removeWidget(self._levels)
        self.body.removeWidget(self._levels)
        if wide:
            self.header.insertWidget(self.header.indexOf(self.heading) + 1, self._levels)
        else:
            self.body.insertWidget(self.body.indexOf(self.scene), self._levels)

    def showEvent(self, event: QShowEvent) -> None:
        """Start again if the table has changed, so that the questions follow its rules."""
        super().showEvent(event)
        if self.exercise is None or self._rules != self.context.game.rules:
            self.start()
        else:
            self.show_scene()
