"""The page on which the learner deals a shoe to computer bettors, for practice or as an audition.

In practice, each mistake is corrected at once. An audition is timed, and shows its mistakes only at the end.
"""

import time
from functools import partial
from random import Random

from PySide6.QtGui import QKeyEvent

from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.dealing import AUDITION_OPTIONS, Audition, DealerShift, ShiftOptions
from baccarat_gui.training.exercise import AnimationStep, PickBetStep
from baccarat_gui.ui.commands import command_title, is_key, is_key_with_modifiers
from baccarat_gui.ui.learning.dealer.auditions import audition_verdict, pace_text
from baccarat_gui.ui.learning.dealer.stage import DealerStage
from baccarat_gui.ui.learning.exercise.page import ExercisePage
from baccarat_gui.ui.learning.exercise.review import ExerciseResult, clock_text
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.widgets.labels import label

_MIN_FELT_HEIGHT = 300  # in pixels


class DealerPage(ExercisePage):
    """The exercise page whose scene is the dealer's felt."""

    def __init__(self, context: PageContext) -> None:
        super().__init__(context, command_title("deal-a-shoe"))
        self.shift: DealerShift | None = None  # the shoe that is being dealt, which is also `exercise`
        self.rng = Random()
        self.stage = DealerStage(context, page=self, choose_bet=self.reply)
        self.stage.setMinimumHeight(_MIN_FELT_HEIGHT)
        self.stage.cards_at_rest.connect(self._continue_after_animation)
        self._status_label = label(role="lead")
        self.header.addStretch(1)
        self.header.addWidget(self._status_label)
        self.body.addWidget(self.stage, stretch=1)
        self.body.addWidget(self.panel)

    # Starting and finishing

    def start_practice(self, shift_options: ShiftOptions) -> None:
        self._start_shift(shift_options, command_title("deal-a-shoe"), corrects_mistakes=True)

    def start_audition(self) -> None:
        self._start_shift(AUDITION_OPTIONS, command_title("audition"), corrects_mistakes=False)

    def _start_shift(self, shift_options: ShiftOptions, heading: str, *, corrects_mistakes: bool) -> None:
        rules = self.context.game.rules
        self.shift = DealerShift(
            rules, shift_options, self.rng, self.seconds, self.save_answer, gives_feedback=corrects_mistakes
        )
        self.stage.begin(self.shift)
        self.begin(self.shift, heading)

    def finish(self) -> None:
        shift = self.shift
        self.shift = None
        self.exercise = None
        self.stage.clock.set_running(running=False)
        if shift is None or not shift.report.tries:
            self.ended.emit(None)
            return
        dealt_whole_shoe = shift.step is None
        shift.stop()
        is_practice = shift.gives_feedback
        if is_practice:
            if dealt_whole_shoe:
                self.save_progress(lambda: self.learning.mark_done("deal-a-shoe"))
            start_again = partial(self.start_practice, shift.options)
            self.ended.emit(ExerciseResult("deal-a-shoe", shift.report, start_again))
        else:
            audition = Audition(given_at=int(time.time()), report=shift.report, finished=dealt_whole_shoe)
            self.save_progress(lambda: self.learning.save_audition(audition))
            self.ended.emit(self.audition_result(audition))

    def audition_result(self, audition: Audition) -> ExerciseResult:
        """Return what the review page shows for an audition, whether it is new or an earlier one."""
        return ExerciseResult(
            name="audition",
            report=audition.report,
            start_again=self.start_audition,
            verdict=audition_verdict(audition),
            failed=not audition.passed,
        )

    # Showing each step

    def step_began(self) -> None:
        if isinstance(self.step, AnimationStep):
            self.stage.play(self.step.moments)
        else:
            self.stage.sweep_taken_bets()

    def _continue_after_animation(self) -> None:
        if isinstance(self.step, AnimationStep):
            self.reply(None)

    def show_scene(self) -> None:
        self.stage.refresh(self.chip_groups())
        self.tick()

    def tick(self) -> None:
        """Show the hand's number, then the mistakes in practice, or the pace and time in an audition."""
        shift = self.shift
        if shift is None:
            return
        phrases = []
        if shift.hand_number:
            phrases.append(tr("Hand {hand}", hand=shift.hand_number))
        if shift.gives_feedback:
            phrases.append(tr_plural("{count} mistake", "{count} mistakes", len(shift.report.mistakes)))
        else:
            if shift.report.hands:
                phrases.append(pace_text(shift.report))
            phrases.append(clock_text(self.seconds()))
        self._status_label.setText("  ·  ".join(phrases))

    def describe_scene(self) -> str:
        moment = self.stage.playback.known_moment
        shift = self.shift
        if shift is not None and isinstance(self.step, PickBetStep):
            bet_names = "; ".join(shift.name_of(bet) for bet in shift.unpaid_from_the_right())
            return f"{moment.call}. {bet_names}"
        if moment.cutting_card_out:
            return tr("The cutting card is out.")
        return ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Each bet that can be chosen has a hotspot, which is named after the command whose key chooses it.
        for hotspot in self.stage.hotspots:
            if is_key_with_modifiers(event, hotspot.objectName()):
                hotspot.click()
                return
        is_continue_key = is_key(event, "deal") or is_key(event, "press")
        if is_continue_key and isinstance(self.step, AnimationStep):
            self.stage.skip_animation()
        else:
            super().keyPressEvent(event)
