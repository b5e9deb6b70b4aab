"""Exercises: a drill or a dealer's shift, written as a script that waits for the learner at each step."""

import time
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from baccarat_gui.core.cards import format_cards
from baccarat_gui.game.reveal import Moment
from baccarat_gui.i18n import tr
from baccarat_gui.training.drills import Drill, DrillSetup
from baccarat_gui.training.performance import SavedAnswer, next_topic
from baccarat_gui.training.questions import ExerciseQuestion

TEST_SECONDS = 60  # the length of a drill's timed test
# An answer is never recorded as slower than this, because the learner was probably away.
_SLOWEST_ANSWER_MILLISECONDS = 60_000
_SECONDS_IN_AN_HOUR = 3600


class Mistake(NamedTuple):
    """A wrong answer, in the words that the learner saw."""

    duty: str  # what it counts against: one of the dealer's `DUTIES`, or the name of a drill's record
    hand_number: int  # the hand's number in the shoe, or 0 if the mistake was not made during a hand
    prompt: str
    given_answer: str
    correct_answer: str
    explanation: str
    # The cards of each side, as `format_cards` writes them.
    player: str = ""
    banker: str = ""

    @property
    def correction(self) -> str:
        """A sentence that gives the learner's answer and the correct one."""
        return tr(
            "You answered “{given}”. The correct answer is “{right}”.",
            given=self.given_answer,
            right=self.correct_answer,
        )


@dataclass
class ExerciseReport:
    """How an exercise has gone so far."""

    tries: Counter[str] = field(default_factory=Counter)  # the answers given in each duty, right or wrong
    mistakes: list[Mistake] = field(default_factory=list)
    hands: int = 0  # the hands that a dealer has finished
    seconds: float = 0  # the time spent on the exercise

    def right_answers(self, duty: str | None = None) -> int:
        """Return the number of right answers in one duty, or in all of them."""
        if duty is None:
            return self.tries.total() - len(self.mistakes)
        mistakes_in_duty = [mistake for mistake in self.mistakes if mistake.duty == duty]
        return self.tries[duty] - len(mistakes_in_duty)

    @property
    def accuracy(self) -> float:
        """The share of the answers that were right, from 0 to 1."""
        return self.right_answers() / max(self.tries.total(), 1)

    @property
    def hands_an_hour(self) -> int:
        return int(self.hands * _SECONDS_IN_AN_HOUR / max(self.seconds, 1))


class AnimationStep(NamedTuple):
    """A step that plays an animation. Any reply ends it."""

    moments: Sequence[Moment]
    caption: str  # such as "Dealing the cards"


class QuestionStep(NamedTuple):
    """A step that asks a question. The reply is the learner's answer."""

    question: ExerciseQuestion


class CorrectionStep(NamedTuple):
    """A step that explains a mistake. Any reply ends it."""

    mistake: Mistake
    question: ExerciseQuestion | None = None  # None if the mistake was to pick the wrong bet

    @property
    def correction(self) -> str:
        """A sentence that gives the learner's answer and the correct one."""
        mistake = self.mistake
        if self.question and self.question.record_name == "payouts":
            return tr(
                "You paid {given}. The correct payout is {right}.",
                given=mistake.given_answer,
                right=mistake.correct_answer,
            )
        return mistake.correction


class PickBetStep(NamedTuple):
    """A step that asks the dealer to pick a bet on the felt.

    The reply is that bet's `Wager`, or None to say that no more bets are due.
    """

    prompt: str
    instructions: str
    done_text: str  # the text of the button that replies None


ExerciseStep = AnimationStep | QuestionStep | CorrectionStep | PickBetStep
ExerciseScript = Generator[ExerciseStep, Any, None]  # yields steps, and is sent the reply to each


class Exercise:
    """A series of steps, each of which waits for a reply from the learner.

    A subclass writes the whole exercise, from top to bottom, as the generator `script`:

        def script(self):
            yield AnimationStep(moments, "Dealing the cards")
            yield from self.ask("winner", winner_question(dealt))
            bet = yield PickBetStep(prompt, instructions, "All paid")

    Each `yield` pauses the script, and what it yields becomes `step`. The page draws that step. When the
    learner has acted, the page calls `reply`, and the script runs on from where it paused. The value given
    to `reply` becomes the value of the `yield`, which is how `bet` is set above. So the script's own loops
    and local variables remember how far the exercise has got, and there is no state machine to write.

    A helper that needs steps of its own, such as `ask`, is a generator too. Call it with `yield from`,
    which passes its steps out and the replies back in. Without `yield from`, the helper does not run.

    The page's side looks like this:

        exercise.reply()  # runs the script as far as its first step
        while exercise.step is not None:
            exercise.reply(what_the_learner_did_about(exercise.step))
        show(exercise.report)

    `elapsed_seconds` returns the seconds spent on the exercise so far. `save_answer` stores an answer under
    the name of a drill's record. If `gives_feedback` is false, the learner is not told whether an answer was
    right.
    """

    def __init__(
        self,
        elapsed_seconds: Callable[[], float],
        save_answer: Callable[[str, SavedAnswer], object],
        *,
        gives_feedback: bool = True,
    ) -> None:
        self._elapsed_seconds = elapsed_seconds
        self._save_answer = save_answer
        self.gives_feedback = gives_feedback
        self.report = ExerciseReport()
        self.step: ExerciseStep | None = None  # None before the first reply, and after the end
        self.correctly_answered: ExerciseQuestion | None = (
            None  # the question that the latest reply answered correctly
        )
        # This only creates the generator. None of the script runs until the first reply.
        self._running_script = self.script()

    def script(self) -> ExerciseScript:
        """Yield the exercise's steps in order. A subclass provides this."""
        raise NotImplementedError

    def reply(self, given: object = None) -> None:
        """Answer the current step, and move to the next. The first reply, which must be None, begins."""
        self.correctly_answered = None
        self.report.seconds = self._elapsed_seconds()
        try:
            self.step = self._running_script.send(given)
        except StopIteration:
            self.step = None

    def stop(self) -> None:
        """End the exercise wherever it is. The report stays."""
        self._running_script.close()
        self.step = None
        self.report.seconds = self._elapsed_seconds()

    def ask(self, duty: str, question: ExerciseQuestion, hand_number: int = 0) -> ExerciseScript:
        """Ask one question, store the answer, count it in the report, and explain it if it was wrong."""
        asked_at = self._elapsed_seconds()
        given = yield QuestionStep(question)
        seconds_taken = self._elapsed_seconds() - asked_at
        is_correct = given == question.answer

        if question.record_name:
            milliseconds = min(round(seconds_taken * 1000), _SLOWEST_ANSWER_MILLISECONDS)
            answer = SavedAnswer(question.topic, is_correct, milliseconds, given_at=int(time.time()))
            self._save_answer(question.record_name, answer)
        self.report.tries[duty] += 1
        if is_correct:
            if self.gives_feedback:
                self.correctly_answered = question
            return

        mistake = Mistake(
            duty=duty,
            hand_number=hand_number,
            prompt=question.prompt,
            given_answer=question.text_of(given),
            correct_answer=question.answer_text,
            explanation=question.explanation,
            player=format_cards(question.player),
            banker=format_cards(question.banker),
        )
        self.report.mistakes.append(mistake)
        if self.gives_feedback:
            yield CorrectionStep(mistake, question)


class DrillExercise(Exercise):
    """Asks a drill's questions until it is stopped. The learner's weak topics come up more often.

    `earlier_answers` holds the answers from previous visits to this drill, oldest first.
    """

    def __init__(
        self,
        drill: Drill,
        setup: DrillSetup,
        earlier_answers: Sequence[SavedAnswer],
        rng: Random,
        elapsed_seconds: Callable[[], float],
        save_answer: Callable[[str, SavedAnswer], object],
    ) -> None:
        def remember_and_save(record_name: str, answer: SavedAnswer) -> None:
            self.answers.append(answer)
            save_answer(record_name, answer)

        super().__init__(elapsed_seconds, remember_and_save)
        self.drill = drill
        self.setup = setup
        self.answers = list(earlier_answers)
        self._rng = rng

    def script(self) -> ExerciseScript:
        topic_weights = self.drill.topic_weights(self.setup)
        while True:
            topic = next_topic(topic_weights, self.answers, self._rng)
            question = self.drill.make_question(topic, self.setup, self._rng)
            yield from self.ask(self.drill.record_name, question)
