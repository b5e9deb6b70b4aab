"""A drill: untimed, or as a one-minute test."""

import math
from functools import partial
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QShowEvent

from baccarat_gui.i18n import tr
from baccarat_gui.training.coaching import MASTERY_OF
from baccarat_gui.training.drills import DRILLS, Setting, answers_to, level_text
from baccarat_gui.training.exercise import TEST_SECONDS, Correcting, Drilling
from baccarat_gui.training.road_questions import road_of
from baccarat_gui.training.stakes import Level
from baccarat_gui.ui.art.base import grown
from baccarat_gui.ui.art.labels import caption
from baccarat_gui.ui.learning import pictures, scenes
from baccarat_gui.ui.learning.desk import DESK_HEIGHT, Desk
from baccarat_gui.ui.learning.review import Reviewed, score_text
from baccarat_gui.ui.learning.road_scene import road_scene
from baccarat_gui.ui.learning.sheet import NARROW, TOP
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.tiles import MARGIN
from baccarat_gui.ui.theme import BRIGHT_GOLD, IVORY


def name_of_test(drill: str, level: Level) -> str:
    """Its best score is stored under this."""
    return f"{drill}:{level.name.lower()}" if DRILLS[drill].has_levels else drill


class DrillSheet(Desk):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.name, self.level, self.timed = next(iter(DRILLS)), Level.LOW, False
        self._rng, self._rules, self._clock_text = Random(), context.game.rules, ""

    def start(self, name: str = "", *, timed: bool = False) -> None:
        self.name, self.timed, self._rules = name or self.name, timed, self.context.game.rules
        drill, keep = DRILLS[self.name], partial(self.keep, self.learning.save_answer)
        earlier = answers_to(drill, self.learning.answers(drill.record), self._rules)
        self.begin(Drilling(drill, Setting(self._rules, self.level), earlier, self._rng, self.seconds, keep))

    def _choose_level(self, level: Level) -> None:
        self.level = level
        self.start()

    @property
    def _time_is_up(self) -> bool:
        return self.timed and self.seconds() >= TEST_SECONDS

    def tick(self) -> None:
        if self._time_is_up:
            self.leave()
        elif self.timed and self._time_left() != self._clock_text:
            self.refresh()

    def _time_left(self) -> str:
        return tr("{seconds} s left", seconds=math.ceil(TEST_SECONDS - self.seconds())) if self.timed else ""

    def leave(self) -> None:
        exercise, complete, timed = self.exercise, self._time_is_up, self.timed
        self.exercise, self.timed = None, False
        if exercise is None or not (exercise.report.tries or complete):
            return self.ended.emit(None)
        exercise.stop()
        report, test, verdict = exercise.report, name_of_test(self.name, self.level), ""
        if complete:
            best = self.learning.best(test)
            self.keep(self.learning.save_score, test, report.right())
            verdict = tr("Time is up. Your best in a minute is {count}.", count=best)
            verdict = tr("Time is up, and that is your best yet.") if report.right() > best else verdict
        again = partial(self.start, timed=timed)
        return self.ended.emit(Reviewed(self.name, report, verdict, again))

    def lay_out(self, width: float, height: float) -> float:
        drill, narrow, right = DRILLS[self.name], width < NARROW + 290, width - MARGIN
        left, top = self.head(tr(drill.name)) + 30, TOP
        test = QRectF(right - 170, 15, 170, 40)
        self._clock_text = self._time_left()
        if self.timed:
            self.picture(caption(self._clock_text, 24, BRIGHT_GOLD, test.width()), *test.center().toTuple())
        else:
            self.plain("test", test, tr("One-minute test"), partial(self.start, timed=True))
        if drill.has_levels and not self.timed:
            levels = {level: level_text(level, self._rules) for level in Level}
            place = QRectF(MARGIN, TOP, right - MARGIN, 40) if narrow else QRectF(left, 15, 540, 40)
            self.options("level", place, tr("Stakes"), levels, self.level, self._choose_level)
            top += 52 * narrow
        if isinstance(self.exercise, Drilling):
            latest = tuple(each.correct for each in self.exercise.answers[-MASTERY_OF:])
            self.picture(pictures.pips(latest), test.left() - 20, 35)
            if self.exercise.report.tries and test.left() - 350 > left:
                self.picture(caption(score_text(self.exercise.report), 18, IVORY, 130), test.left() - 316, 35)
        height = max(height, top + 300 + DESK_HEIGHT)
        felt = QRectF(MARGIN, top, right - MARGIN, height - top - DESK_HEIGHT - 8)
        self._lay_scene(felt)
        self.lay_desk(QRectF(MARGIN, felt.bottom() + 4, felt.width(), DESK_HEIGHT))
        return height

    def _lay_scene(self, felt: QRectF) -> None:
        look, question = self.context.preferences.now, self.question
        self.tile(scenes.cloth, felt, look.felt)
        if question is None:
            return
        cards, chips = grown(felt, -10), grown(felt, -10)
        if question.results:
            answered = isinstance(self.step, Correcting)
            self.tile(
                road_scene, cards, road_of(question.topic), question.results, answered, look.road_shapes
            )
        if question.player and question.stacks and felt.width() > 1.6 * felt.height():
            cards.setWidth(felt.width() * 0.3)
            chips.setLeft(cards.right())
        elif question.player and question.stacks:
            cards.setHeight(felt.height() * 0.45)
            chips.setTop(cards.bottom())
        if question.player:
            self.tile(scenes.hands, cards, question.player, question.banker, look.four_colours)
        if question.stacks:
            self.tile(scenes.close_up, chips, self.panes())

    def showEvent(self, event: QShowEvent) -> None:
        """A question is never about a table that has been left."""
        super().showEvent(event)
        if self.exercise is None or self._rules != self.context.game.rules:
            self.start()
