"""The page on which an exercise is done. It is the base of the drill page and of the dealer's table.

An `Exercise` (see `training/exercise.py`) decides what happens, one step at a time. This page shows the
current step, and passes on the learner's reply, which brings the next step.
"""

import time
from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QShowEvent

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.wording import cards_text
from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.training.exercise import (
    AnimationStep,
    CorrectionStep,
    Exercise,
    ExerciseStep,
    PickBetStep,
    QuestionStep,
)
from baccarat_gui.training.performance import SavedAnswer
from baccarat_gui.training.questions import ExerciseQuestion, stacks_of, stacks_text
from baccarat_gui.ui.commands import is_key, key_name
from baccarat_gui.ui.learning.exercise.answer_panel import AnswerPanel
from baccarat_gui.ui.learning.scenes import ChipGroup
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.theme.colours import GAIN, LOSS
from baccarat_gui.ui.widgets.labels import announce, label
from baccarat_gui.ui.widgets.layouts import row
from baccarat_gui.ui.widgets.messages import show_message
from baccarat_gui.ui.widgets.pages import ScrollingPage, page_button

_TICK_MILLISECONDS = 250
_FIRST_KEY_BEYOND_ASCII = 128


def _describe_question_picture(question: ExerciseQuestion) -> str:
    """Return a question's road, cards and chips in words, for a screen reader."""
    if question.results:
        # The last result is the hand that is asked about, which is not on the road yet.
        winners = [result.winner for result in question.results[:-1]]
        streaks = [f"{side.label} × {len(list(streak))}" for side, streak in groupby(winners)]
        return ", ".join(streaks)
    phrases = []
    if question.banker:
        phrases.append(f"{Side.PLAYER.label}: {cards_text(question.player)}")
        phrases.append(f"{Side.BANKER.label}: {cards_text(question.banker)}")
    elif question.player:
        phrases.append(cards_text(question.player))
    if question.stacks:
        phrases.append(stacks_text(question.stacks, question.rules))
    return ". ".join(phrases)


def _character_of(event: QKeyEvent) -> str:
    """Return the digit, capital letter or sign that is on a key, or "" for any other key."""
    # Qt's code for such a key is the ASCII code of its character.
    if event.key() < _FIRST_KEY_BEYOND_ASCII:
        return chr(event.key())
    return ""


class ExercisePage(ScrollingPage):
    """Runs an exercise, and times it. The clock stops while the page is hidden.

    A subclass adds its scene, which is the picture of the question, to `body`. It then adds `panel`, where
    the learner replies. It calls `begin` to start an exercise.
    """

    ended = Signal(object)  # an `ExerciseResult`, or None if there is nothing to review

    def __init__(self, context: PageContext, name: str) -> None:
        """`name` is what a screen reader calls the page, until an exercise begins."""
        super().__init__(name)
        self.context = context
        self.learning = LearningProgress(context.store)
        self.exercise: Exercise | None = None
        self._last_answer_cents = 0
        self._earlier_seconds = 0.0  # spent on the exercise before the page was last shown
        self._shown_at: float | None = None  # by `time.monotonic`; None while the page is hidden
        self._tick_timer = QTimer(self, interval=_TICK_MILLISECONDS)
        self._tick_timer.timeout.connect(self.tick)

        self.panel = AnswerPanel()
        self.panel.answered.connect(self.reply)
        self.panel.amount_changed.connect(self.show_scene)
        self.panel.chip_added.connect(lambda: context.presenter.sounded.emit("chip"))

        finish_button = page_button("finish", "‹  " + tr("End practice"), self.finish)
        finish_button.setAccessibleName(tr("End practice"))
        self.heading = label(role="section")
        self.header = row(finish_button, self.heading, spacing=16)
        self.body.setContentsMargins(40, 14, 40, 6)
        self.body.setSpacing(8)
        self.body.addLayout(self.header)

    # What a subclass provides

    def show_scene(self) -> None:
        """Bring the picture up to date with the step, and with the amount that is being entered."""
        raise NotImplementedError

    def finish(self) -> None:
        """End the exercise, and emit `ended`."""
        raise NotImplementedError

    def tick(self) -> None:
        """Update anything that depends on the time. It is called four times a second while the page shows."""

    def step_began(self) -> None:
        """React to a new step, just after it has been shown. This may reply to the step at once."""

    def describe_scene(self) -> str:
        """Return, for a screen reader, what can be seen besides a question's own cards and chips."""
        return ""

    # Saving

    def save_progress(self, write: Callable[[], object]) -> None:
        """Call `write`, and report any failure. A lesson continues even if the disk is full."""
        try_saving(write, report=partial(show_message, self))

    def save_answer(self, record: str, answer: SavedAnswer) -> None:
        """Add an answer to the saved answers of the drill that `record` names."""
        self.save_progress(lambda: self.learning.save_answer(record, answer))

    # Running the exercise

    def seconds(self) -> float:
        """Return the time spent on the exercise, not counting any time for which the page was hidden."""
        if self._shown_at is None:
            return self._earlier_seconds
        return self._earlier_seconds + time.monotonic() - self._shown_at

    def begin(self, exercise: Exercise, heading: str) -> None:
        """Set the clock to zero, and show an exercise's first step."""
        self.exercise = exercise
        self.heading.setText(heading)
        self.setAccessibleName(heading)
        self._earlier_seconds = 0
        self._shown_at = time.monotonic() if self.isVisible() else None
        # An exercise waits for one empty reply before its first step.
        self.reply(None)

    @property
    def step(self) -> ExerciseStep | None:
        """The step that is waiting for a reply, or None if no exercise is running."""
        return self.exercise.step if self.exercise else None

    @property
    def question(self) -> ExerciseQuestion | None:
        """The question that is being asked or corrected, if there is one."""
        if isinstance(self.step, QuestionStep | CorrectionStep):
            return self.step.question
        return None

    @property
    def _is_asking_for_amount(self) -> bool:
        return isinstance(self.step, QuestionStep) and not self.step.question.options

    def reply(self, given: object) -> None:
        """Pass the learner's reply to the exercise, and show the next step or finish.

        The reply is an option's key, an amount in cents, a bet on the dealer's felt, or None to continue.
        """
        exercise = self.exercise
        if exercise is None:
            return
        was_showing = isinstance(exercise.step, AnimationStep)
        self._last_answer_cents = given if isinstance(given, int) else 0
        exercise.reply(given)
        if exercise.step is None:
            self.finish()
            return
        if exercise.correctly_answered:
            self.panel.show_feedback(
                "✓ " + tr("Correct: {answer}.", answer=exercise.correctly_answered.answer_text)
            )
        elif not was_showing:
            # The end of an animation leaves the feedback alone, so praise outlasts the dealing of a card.
            self.panel.show_feedback("")
        self._show_step(exercise.step)
        self.step_began()

    def _show_step(self, step: ExerciseStep) -> None:
        # The page holds the focus meanwhile, so that hiding a control does not pass it to another.
        if self.isVisible():
            self.setFocus()
        self._show_step_in_panel(step)
        self.show_scene()
        if self.isVisible():
            self._focus_amount_field()
            self._announce_step(step)

    def _show_step_in_panel(self, step: ExerciseStep) -> None:
        match step:
            case QuestionStep(question):
                description = _describe_question_picture(question) or self.describe_scene()
                self.panel.show_prompt(question.prompt, description)
                self.panel.ask(question)
            case CorrectionStep(mistake):
                self.panel.show_prompt(f"✗ {step.correction}", mistake.explanation, is_correction=True)
                self.panel.show_explanation(mistake.explanation, tr("Continue"))
            case PickBetStep(prompt, instructions, button_text):
                self.panel.show_prompt(prompt, self.describe_scene())
                self.panel.show_explanation(instructions, button_text)
            case AnimationStep(_, caption):
                hint = tr("Click the table or press {key} to skip ahead.", key=key_name("deal"))
                self.panel.show_prompt(caption, hint)
                self.panel.show_explanation(hint)

    def _focus_amount_field(self) -> None:
        """Let an amount be typed at once. Making the field the page's focus proxy would trap the Tab key."""
        if self._is_asking_for_amount and self.panel.amount.isVisible():
            self.panel.amount.setFocus()

    def _announce_step(self, step: ExerciseStep) -> None:
        """Have a screen reader say the feedback and, unless the step is an animation, the prompt."""
        sentences = [self.panel.feedback.text()]
        if not isinstance(step, AnimationStep):
            sentences.append(self.panel.prompt.accessibleName())
            sentences.append(self.panel.prompt.accessibleDescription())
        announce(self, " ".join(sentences))

    def chip_groups(self) -> tuple[ChipGroup, ...]:
        """Return the chips for the scene to show, which are none unless the question is about chips.

        First come the chips that are asked about. If the answer can be built from chips, the learner's
        chips follow. After a mistake, so do the correct ones.
        """
        question = self.question
        if question is None or not question.stacks:
            return ()
        rules = question.rules
        asked_name = ""
        if question.stake:
            bet_id, _ = question.stake
            asked_name = bet_name(bet_id, rules)
        asked = ChipGroup(asked_name, question.stacks)
        if not question.can_answer_with_chips:
            return (asked,)

        entered_stacks = self.panel.entered_stacks()
        if not isinstance(self.step, CorrectionStep):
            return asked, ChipGroup(tr("Your answer"), entered_stacks)
        wrong = ChipGroup(f"✗ {rules.money(self._last_answer_cents)}", entered_stacks, LOSS)
        correct = ChipGroup(f"✓ {question.answer_text}", stacks_of(int(question.answer), rules), GAIN)
        return asked, wrong, correct

    # Qt's events

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = self.step
        # The answer keys are not in the registry of commands (`ui/commands.py`), because they have no fixed
        # meaning. Each question brings its own, and its buttons show them: N is "Nobody draws" in one
        # question and "Next hand" in another. The key is itself the answer that the exercise checks.
        answer_key = _character_of(event)
        is_continue_key = is_key(event, "press") or is_key(event, "deal")
        if isinstance(step, QuestionStep) and answer_key in step.question.options:
            self.reply(answer_key)
        elif is_continue_key and self._is_asking_for_amount:
            self.panel.submit_amount()
        elif is_continue_key and isinstance(step, CorrectionStep | PickBetStep):
            self.reply(None)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focus_amount_field()

    def showEvent(self, event: QShowEvent) -> None:
        self._shown_at = time.monotonic()
        self._tick_timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._earlier_seconds = self.seconds()
        self._shown_at = None
        self._tick_timer.stop()
