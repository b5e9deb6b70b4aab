"""The learner deals a shoe to computer bettors: for practice, or as an audition."""

import time
from functools import partial
from random import Random

from PySide6.QtGui import QKeyEvent

from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.dealing import AUDITION, Audition, Shift, Terms
from baccarat_gui.training.exercise import Choosing, Showing
from baccarat_gui.ui.commands import is_chord, is_key, title
from baccarat_gui.ui.learning.dealer.auditions import pace_text, verdict_on
from baccarat_gui.ui.learning.dealer.stage import DealerStage
from baccarat_gui.ui.learning.drill_scores import try_saving
from baccarat_gui.ui.learning.exercise.page import ExercisePage
from baccarat_gui.ui.learning.exercise.review import ExerciseResult, clock_text
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.widgets.kit import label

_LEAST_FELT_HEIGHT = 300  # in pixels


class DealerPage(ExercisePage):
    """The desk with the dealer's felt as its scene."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, title("deal-a-shoe"))
        self.shift: Shift | None = None
        self.rng = Random()
        self.stage = DealerStage(context, self, self.reply)
        self.stage.setMinimumHeight(_LEAST_FELT_HEIGHT)
        self.stage.shown.connect(self._continue_after_showing)
        self._status = label(role="lead")
        self.header.addStretch(1)
        self.header.addWidget(self._status)
        self.body.addWidget(self.stage, 1)
        self.body.addWidget(self.panel)

    def start(self, terms: Terms | None) -> None:
        """Start a practice shoe on these terms or, given none, the audition."""
        is_practice = terms is not None
        rules = self.context.game.rules
        self.shift = Shift(
            rules, terms or AUDITION, self.rng, self.seconds, self.save_answer, corrects=is_practice
        )
        self.stage.begin(self.shift)
        self.begin(self.shift, title("deal-a-shoe" if is_practice else "audition"))

    def finish(self) -> None:
        shift = self.shift
        self.shift = None
        self.exercise = None
        self.stage.clock.run(False)
        if shift is None or not shift.report.tries:
            self.ended.emit(None)
            return
        reached_the_end = shift.step is None
        shift.stop()
        if shift.corrects:
            if reached_the_end:
                try_saving(self, self.learning.mark_done, "deal-a-shoe")
            self.ended.emit(ExerciseResult("deal-a-shoe", shift.report, "", partial(self.start, shift.terms)))
        else:
            audition = Audition(int(time.time()), shift.report, reached_the_end)
            try_saving(self, self.learning.save_audition, audition)
            self.ended.emit(self.review_of(audition))

    def review_of(self, audition: Audition) -> ExerciseResult:
        again = partial(self.start, None)
        return ExerciseResult("audition", audition.report, verdict_on(audition), again, not audition.passed)

    def step_began(self) -> None:
        if isinstance(self.step, Showing):
            self.stage.play(self.step.moments)
        else:
            self.stage.sweep_taken_bets()

    def _continue_after_showing(self) -> None:
        if isinstance(self.step, Showing):
            self.reply(None)

    def show_scene(self) -> None:
        self.stage.show_panes(self.panes())
        self.tick()

    def tick(self) -> None:
        shift = self.shift
        if shift is None:
            return
        parts = []
        if shift.hand:
            parts.append(tr("Hand {hand}", hand=shift.hand))
        if shift.corrects:
            parts.append(tr_plural("{count} mistake", "{count} mistakes", len(shift.report.mistakes)))
        else:
            if shift.report.hands:
                parts.append(pace_text(shift.report))
            parts.append(clock_text(self.seconds()))
        self._status.setText("  ·  ".join(parts))

    def scene_words(self) -> str:
        known = self.stage.playback.known
        if self.shift and isinstance(self.step, Choosing):
            bets = "; ".join(map(self.shift.name_of, self.shift.unpaid_from_the_right()))
            return f"{known.call}. {bets}"
        return tr("The cutting card is out.") if known.cutting_card_out else ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        for hotspot in self.stage.hotspots:
            if is_chord(event, hotspot.objectName()):
                hotspot.click()
                return
        if isinstance(self.step, Showing) and (is_key(event, "deal") or is_key(event, "press")):
            self.stage.hurry()
        else:
            super().keyPressEvent(event)
