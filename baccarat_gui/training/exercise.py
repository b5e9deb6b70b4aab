"""An exercise is a script of steps, each of which waits for the learner, and a report of how it went."""

import time
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from baccarat_gui.core.cards import format_cards
from baccarat_gui.game.reveal import Moment
from baccarat_gui.i18n import tr
from baccarat_gui.training.coaching import Answer, next_topic
from baccarat_gui.training.drills import Drill, Setting
from baccarat_gui.training.questions import Question

TEST_SECONDS = 60
# Longer than this, and the learner was probably away.
_LONGEST_MILLISECONDS = 60_000


class Mistake(NamedTuple):
    """A wrong answer, in the words that the learner saw."""

    duty: str
    hand: int  # 0 if it was not made during a hand
    prompt: str
    given: str
    right: str
    why: str
    player: str = ""  # the cards, as `format_cards` writes them
    banker: str = ""

    @property
    def correction(self) -> str:
        return tr(
            "You answered “{given}”. The correct answer is “{right}”.", given=self.given, right=self.right
        )


@dataclass
class Report:
    """How an exercise has gone so far."""

    tries: Counter[str] = field(default_factory=Counter)  # by duty
    mistakes: list[Mistake] = field(default_factory=list)
    hands: int = 0
    seconds: float = 0

    def right(self, duty: str | None = None) -> int:
        if duty is None:
            return self.tries.total() - len(self.mistakes)
        return self.tries[duty] - sum(each.duty == duty for each in self.mistakes)

    @property
    def accuracy(self) -> float:
        return self.right() / max(self.tries.total(), 1)

    @property
    def hands_an_hour(self) -> int:
        return int(self.hands * 3600 / max(self.seconds, 1))


class Showing(NamedTuple):
    """A step that plays an animation. Any reply ends it."""

    moments: Sequence[Moment]
    doing: str


class Asking(NamedTuple):
    """A step that asks a question. The reply is the learner's answer."""

    question: Question


class Correcting(NamedTuple):
    """A step that explains a mistake. Any reply ends it."""

    mistake: Mistake
    question: Question | None = None

    @property
    def correction(self) -> str:
        mistake = self.mistake
        if self.question and self.question.record == "payouts":
            return tr(
                "You paid {given}. The correct payout is {right}.", given=mistake.given, right=mistake.right
            )
        return mistake.correction


class Choosing(NamedTuple):
    """A step that asks for a bet on the felt. The reply is that bet, or None if no more are due."""

    prompt: str
    how: str
    done: str


Step = Showing | Asking | Correcting | Choosing
Script = Generator[Step, Any, None]


class Exercise:
    """Runs a subclass's `script`, one step for each reply.

    `now` gives the seconds spent so far. `keep` saves an answer, given the name of its drill's record.
    Unless it `corrects`, the learner is not told whether an answer was right.
    """

    def __init__(
        self, now: Callable[[], float], keep: Callable[[str, Answer], object], *, corrects: bool = True
    ) -> None:
        self.now = now
        self.corrects = corrects
        self._keep = keep
        self.report = Report()
        self.step: Step | None = None  # none before the beginning and after the end
        self.praised: Question | None = None  # if the latest reply was a right answer
        self._script = self.script()

    def script(self) -> Script:
        raise NotImplementedError

    def reply(self, given: object = None) -> None:
        """The first reply begins it."""
        self.praised = None
        self.report.seconds = self.now()
        try:
            self.step = self._script.send(given)
        except StopIteration:
            self.step = None

    def stop(self) -> None:
        self._script.close()
        self.step = None
        self.report.seconds = self.now()

    def ask(self, duty: str, question: Question, hand: int = 0) -> Script:
        asked_at = self.now()
        given = yield Asking(question)
        milliseconds = min(round((self.now() - asked_at) * 1000), _LONGEST_MILLISECONDS)
        if question.record:
            answer = Answer(question.topic, given == question.answer, milliseconds, int(time.time()))
            self._keep(question.record, answer)
        self.report.tries[duty] += 1
        if given == question.answer:
            self.praised = question if self.corrects else None
            return
        said = question.prompt, question.text_of(given), question.answer_text, question.why
        mistake = Mistake(duty, hand, *said, format_cards(question.player), format_cards(question.banker))
        self.report.mistakes.append(mistake)
        if self.corrects:
            yield Correcting(mistake, question)


class Drilling(Exercise):
    """Asks a drill's questions until it is stopped. Weak topics come up more often."""

    def __init__(
        self,
        drill: Drill,
        setting: Setting,
        earlier: Sequence[Answer],
        rng: Random,
        now: Callable[[], float],
        keep: Callable[[str, Answer], object],
    ) -> None:
        def remember(record: str, answer: Answer) -> None:
            self.answers.append(answer)
            keep(record, answer)

        super().__init__(now, remember)
        self.drill = drill
        self.setting = setting
        self.answers = list(earlier)
        self._rng = rng

    def script(self) -> Script:
        topics = self.drill.topics(self.setting)
        while True:
            topic = next_topic(topics, self.answers, self._rng)
            yield from self.ask(self.drill.record, self.drill.question(topic, self.setting, self._rng))
