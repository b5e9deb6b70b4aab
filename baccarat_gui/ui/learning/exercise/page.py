"""The page on which an exercise is done. It shows each step, and sends the learner's reply."""

import time
from itertools import groupby

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QShowEvent

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.wording import cards_text
from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import Learning
from baccarat_gui.training.coaching import Answer
from baccarat_gui.training.exercise import Asking, Choosing, Correcting, Exercise, Showing, Step
from baccarat_gui.training.questions import Question, stacks_of, stacks_text
from baccarat_gui.ui.commands import is_key, key_name
from baccarat_gui.ui.learning.drill_scores import try_saving
from baccarat_gui.ui.learning.exercise.answer_panel import AnswerPanel
from baccarat_gui.ui.learning.scenes import ChipGroup
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import GAIN, LOSS
from baccarat_gui.ui.widgets.kit import announce, label, row
from baccarat_gui.ui.widgets.pages import ScrollingPage, page_button

_TICK_MILLISECONDS = 250
_FIRST_KEY_BEYOND_ASCII = 128


def _describe_scene(question: Question) -> str:
    """A question's road, cards and chips, in words for a screen reader."""
    if question.results:
        streaks = groupby(result.winner for result in question.results[:-1])
        return ", ".join(f"{side.label} × {len(list(streak))}" for side, streak in streaks)
    said = []
    if question.banker:
        said.append(f"{Side.PLAYER.label}: {cards_text(question.player)}")
        said.append(f"{Side.BANKER.label}: {cards_text(question.banker)}")
    elif question.player:
        said.append(cards_text(question.player))
    if question.stacks:
        said.append(stacks_text(question.stacks, question.rules))
    return ". ".join(said)


class ExercisePage(ScrollingPage):
    """A subclass adds its scene to `body`, and then `panel`. The clock stops while the page is hidden."""

    ended = Signal(object)  # with what to review, or None if nothing was answered

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(name)
        self.context = context
        self.learning = Learning(context.store)
        self.exercise: Exercise | None = None
        self._last_amount = 0
        self._seconds_before = 0.0  # spent before the page was last shown
        self._shown_at: float | None = None
        self._ticker = QTimer(self, interval=_TICK_MILLISECONDS)
        self._ticker.timeout.connect(self.tick)

        self.panel = AnswerPanel()
        self.panel.answered.connect(self.reply)
        self.panel.amount_changed.connect(self.show_scene)
        self.panel.chip_added.connect(lambda: context.presenter.sounded.emit("chip"))
        finish = page_button("finish", "‹  " + tr("End practice"), self.finish)
        finish.setAccessibleName(tr("End practice"))
        self.heading = label(role="section")
        self.header = row(finish, self.heading, spacing=16)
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
        """Called four times a second while the page is in view."""

    def step_began(self) -> None:
        """Called once when the exercise reaches a new step. It may reply at once."""

    def scene_words(self) -> str:
        """What can be seen besides a question's own cards and chips."""
        return ""

    # The exercise

    def seconds(self) -> float:
        """The time spent on the exercise."""
        if self._shown_at is None:
            return self._seconds_before
        return self._seconds_before + time.monotonic() - self._shown_at

    def save_answer(self, record: str, answer: Answer) -> None:
        try_saving(self, self.learning.save_answer, record, answer)

    def begin(self, exercise: Exercise, heading: str) -> None:
        self.exercise = exercise
        self.heading.setText(heading)
        self.setAccessibleName(heading)
        self._seconds_before = 0
        self._shown_at = time.monotonic() if self.isVisible() else None
        self.reply(None)

    @property
    def step(self) -> Step | None:
        return self.exercise.step if self.exercise else None

    @property
    def question(self) -> Question | None:
        """The question that is being asked or corrected."""
        return self.step.question if isinstance(self.step, Asking | Correcting) else None

    @property
    def _wants_an_amount(self) -> bool:
        return isinstance(self.step, Asking) and not self.step.question.options

    def reply(self, given: object) -> None:
        exercise = self.exercise
        if exercise is None:
            return
        was_showing = isinstance(exercise.step, Showing)
        self._last_amount = given if isinstance(given, int) else 0
        exercise.reply(given)
        if exercise.step is None:
            self.finish()
            return
        # Praise stays in view while the next cards are dealt.
        if exercise.praised:
            self.panel.show_feedback("✓ " + tr("Correct: {answer}.", answer=exercise.praised.answer_text))
        elif not was_showing:
            self.panel.show_feedback("")
        self._show_step(exercise.step)
        self.step_began()

    def _show_step(self, step: Step) -> None:
        # The page holds the focus meanwhile, so that hiding a control does not pass it to another.
        if self.isVisible():
            self.setFocus()
        match step:
            case Asking(question):
                self.panel.show_prompt(question.prompt, _describe_scene(question) or self.scene_words())
                self.panel.ask(question)
            case Correcting(mistake):
                self.panel.show_prompt(f"✗ {step.correction}", mistake.why, is_correction=True)
                self.panel.show_words(mistake.why, tr("Continue"))
            case Choosing(prompt, how, done):
                self.panel.show_prompt(prompt, self.scene_words())
                self.panel.show_words(how, done)
            case Showing(_, doing):
                hint = tr("Click the table or press {key} to skip ahead.", key=key_name("deal"))
                self.panel.show_prompt(doing, hint)
                self.panel.show_words(hint)
        self.show_scene()
        if self.isVisible():
            self._focus_the_amount()
            self._announce(step)

    def _focus_the_amount(self) -> None:
        """An amount can be typed at once. Making the field the page's focus proxy would trap the Tab key."""
        if self._wants_an_amount and self.panel.amount.isVisible():
            self.panel.amount.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focus_the_amount()

    def _announce(self, step: Step) -> None:
        said = [self.panel.feedback.text()]
        if not isinstance(step, Showing):
            said += [self.panel.prompt.accessibleName(), self.panel.prompt.accessibleDescription()]
        announce(self, " ".join(said))

    def panes(self) -> tuple[ChipGroup, ...]:
        """The chips that are asked about, the learner's chips and, after a mistake, the correct ones."""
        question = self.question
        if question is None or not question.stacks:
            return ()
        rules = question.rules
        asked = ChipGroup(bet_name(question.stake[0], rules) if question.stake else "", question.stacks)
        if not question.builds:
            return (asked,)
        if not isinstance(self.step, Correcting):
            return asked, ChipGroup(tr("Your answer"), self.panel.stacks())
        given = ChipGroup(f"✗ {rules.money(self._last_amount)}", self.panel.stacks(), LOSS)
        correct = ChipGroup(f"✓ {question.answer_text}", stacks_of(int(question.answer), rules), GAIN)
        return asked, given, correct

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = self.step
        key = chr(event.key()) if event.key() < _FIRST_KEY_BEYOND_ASCII else ""
        continues = is_key(event, "press") or is_key(event, "deal")
        if isinstance(step, Asking) and key in step.question.options:
            self.reply(key)
        elif continues and self._wants_an_amount:
            self.panel.give_amount()
        elif continues and isinstance(step, Correcting | Choosing):
            self.reply(None)
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._shown_at = time.monotonic()
        self._ticker.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._seconds_before = self.seconds()
        self._shown_at = None
        self._ticker.stop()
