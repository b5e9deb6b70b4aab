"""The guided tour, on the real felt with practice chips."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent

from baccarat_gui.game.betting import Refused
from baccarat_gui.game.flow import Action, Flow
from baccarat_gui.game.game import Game
from baccarat_gui.game.ledger import PracticeLedger
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr
from baccarat_gui.training.questions import Hand, total_question
from baccarat_gui.training.tour import GUESSES, HAND_TO_COUNT, STOPS, Tour, tour_position, words_of
from baccarat_gui.ui.commands import key_name, title
from baccarat_gui.ui.learning.beginner_path import next_beginner_step, open_step, step_title
from baccarat_gui.ui.learning.tour.callout import CalloutContent
from baccarat_gui.ui.learning.tour.lesson import LessonPage
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.table.intents import Intent, Proceed
from baccarat_gui.ui.table.ordinary_mode import play


def _unhurried(chosen: Preferences) -> Preferences:
    speed = "instant" if chosen.speed == "instant" else "relaxed"
    return replace(chosen, squeeze=False, place_cut=False, large_roads=False, speed=speed)


def _refuse_to_go_on(_: Flow) -> None:
    raise Refused(tr("First click the total that you think is right, or type it"))


class TourPage(LessonPage):
    """Shows each step in a callout. The last one leads to the next step of the beginner's path."""

    def __init__(self, context: Context) -> None:
        self.tour = Tour()
        game = Game(tour_position(), PracticeLedger(), self.tour)
        super().__init__(context, game, _unhurried, ("leave-tour", tr("Leave the tour")), ())
        self._question = total_question(HAND_TO_COUNT)
        self._guessed = ""
        self._typed = ""
        self._next_step: str | None = None  # of the beginner's path, once the tour has reached its end
        self.presenter.round_ended.connect(self.tour.go_on)
        self.presenter.changed.connect(self._refresh)
        self._rest_with(tr("Welcome"))

    def _rest_with(self, call: str, hand: Hand = ()) -> None:
        shown = replace(self.presenter.playback.known, call=call, reason="", player=hand, counted=False)
        self.presenter.attempt(lambda flow: flow.rest_on(shown))

    def leave(self) -> None:
        self.finished.emit()

    def _finish(self) -> None:
        self.leave()
        if self._next_step:
            open_step(self.context, self._next_step)

    def hear(self, intent: Intent) -> None:
        """At a step that asks for no bet, the main button goes to the next step."""
        if self.presenter.playback.running and isinstance(intent, Proceed):
            play(self.presenter, Action.SKIP)
        elif isinstance(intent, Proceed) and not self.tour.stop.bet:
            self._go_on()
        else:
            play(self.presenter, intent)

    def event(self, event: QEvent) -> bool:
        """While a total is asked for, digits answer it instead of choosing chips."""
        if not (isinstance(event, QKeyEvent) and event.text().isdecimal() and self._is_asking):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            self._typed += event.text()
            if not any(each.startswith(self._typed) and each != self._typed for each in GUESSES):
                self._guess(self._typed)
        event.accept()
        return True

    def _guess(self, answer: str) -> None:
        self._guessed = answer
        self._typed = ""
        self._refresh()

    @property
    def _is_asking(self) -> bool:
        return self.tour.stop.counts and self._guessed != self._question.answer

    def _go_on(self) -> None:
        left = self.tour.stop
        if self._is_asking:
            self.presenter.attempt(_refuse_to_go_on)
            return None
        if self.tour.is_at_its_end:
            return self._finish()
        self.tour.go_on()
        if self.tour.stop.counts:
            self._rest_with(self._question.prompt, HAND_TO_COUNT)
        elif left.shuffles:
            self.presenter.attempt(Flow.new_shoe)
        elif self.tour.stop.bet:
            self.presenter.attempt(lambda flow: flow.rest_after(None))
        if self.tour.is_at_its_end:
            self.learning.tick_off("tour")
            step = next_beginner_step(self.context)
            # The tour is still next if the tick could not be saved.
            self._next_step = None if step == "tour" else step
        return self._refresh()

    def _refresh(self) -> None:
        if self.presenter.playback.running:
            self.callout.say(None)
            return
        stop = self.tour.stop
        points_at = stop.points_at
        words = words_of(stop)
        if self._is_asking:
            verdict = tr("Not quite.") if self._guessed else ""
            words = f"{verdict} {words} {self._question.prompt}".strip()
        elif stop.counts:
            words = f"✓ {self._question.why}"
        elif stop.bet and self.game.chips_are_down:
            words = tr("Now click Deal, or press {key}.", key=key_name("deal"))
            points_at = ("deal",)
        step = self.tour.place + 1
        heading = tr("Step {number} of {count}", number=step, count=len(STOPS))
        self.callout.say(CalloutContent(points_at, heading, words, step / len(STOPS)), self._buttons())

    def main_button_text(self) -> str:
        """Empty leaves the main button to the table, which keeps it quiet until there is a bet to deal."""
        if self.presenter.playback.running:
            return ""
        if not self.tour.stop.bet:
            return tr("Next")
        return title("deal") if self.game.repeating else ""

    def _buttons(self) -> dict[str, Callable[[], object]]:
        """The callout's buttons at this step, and what each does."""
        stop = self.tour.stop
        if self._is_asking:
            return {guess: partial(self._guess, guess) for guess in GUESSES}
        if stop.bet:
            return {}
        if not self.tour.is_at_its_end:
            return {tr("Shuffle") if stop.shuffles else tr("Next"): self._go_on}
        buttons: dict[str, Callable[[], object]] = {tr("Return to my table"): self.leave}
        if self._next_step:
            buttons[tr("Next: {step}", step=step_title(self._next_step))] = self._finish
        return buttons
