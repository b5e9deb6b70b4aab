"""The guided tour, on the real felt with practice chips."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent

from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.game.game import Game
from baccarat_gui.game.game_flow import GameAction, GameFlow
from baccarat_gui.game.ledger import PracticeLedger
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr
from baccarat_gui.training.questions import HandCards, total_question
from baccarat_gui.training.tour import GUESSES, HAND_TO_COUNT, TOUR_STEPS, Tour, tour_position, tour_step_text
from baccarat_gui.ui.commands import command_title, key_name
from baccarat_gui.ui.learning.beginner_path import next_beginner_step, open_step, step_title
from baccarat_gui.ui.learning.tour.callout import CalloutButtons, CalloutContent
from baccarat_gui.ui.learning.tour.lesson import LessonPage
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.table.intents import Intent, Proceed
from baccarat_gui.ui.table.ordinary_mode import play


def _tour_preferences(chosen: Preferences) -> Preferences:
    """Turn off the extras that the tour does not explain, and slow the cards unless animation is off."""
    speed = "instant" if chosen.speed == "instant" else "relaxed"
    return replace(chosen, squeeze=False, place_cut=False, large_roads=False, speed=speed)


def _refuse_until_answered(_: GameFlow) -> None:
    """Stand in for an action, so that the table shows the message as it shows any other refusal."""
    raise ActionRefused(tr("First click the total that you think is right, or type it"))


class TourPage(LessonPage):
    """Shows each step of the tour in a callout. The last one leads on along the beginner's path."""

    def __init__(self, context: PageContext) -> None:
        self.tour = Tour()
        super().__init__(
            context,
            Game(tour_position(), PracticeLedger(), self.tour),
            adjust_preferences=_tour_preferences,
            exit_area="leave-tour",
            exit_text=tr("Leave the tour"),
            panels=(),
        )
        self._total_question = total_question(HAND_TO_COUNT)
        self._last_guess = ""
        self._typed_digits = ""  # of a guess that is not yet complete
        self._next_lesson: str | None = None  # on the beginner's path, once the tour has reached its end
        self.presenter.round_ended.connect(self.tour.next_step)
        self.presenter.changed.connect(self._refresh_callout)
        self._show_on_felt(tr("Welcome"))

    def _show_on_felt(self, call: str, player_cards: HandCards = ()) -> None:
        """Show the dealer's words, and any cards without their total, although no hand is being played."""
        moment = replace(
            self.presenter.playback.known_moment,
            call=call,
            reason="",
            player=player_cards,
            shows_totals=False,
        )
        self.presenter.attempt(lambda flow: flow.rest_on(moment))

    def leave(self) -> None:
        self.finished.emit()

    def _leave_for_next_lesson(self) -> None:
        self.leave()
        if self._next_lesson:
            open_step(self.context, self._next_lesson)

    def handle_intent(self, intent: Intent) -> None:
        """The main button skips an animation, or moves on from a step that asks for no bet."""
        is_main_button = isinstance(intent, Proceed)
        if is_main_button and self.presenter.playback.is_running:
            play(self.presenter, GameAction.SKIP)
        elif is_main_button and not self.tour.step.bet:
            self._next_step()
        else:
            play(self.presenter, intent)

    def event(self, event: QEvent) -> bool:
        """While a total is asked for, digits answer it instead of choosing chips."""
        if not (isinstance(event, QKeyEvent) and event.text().isdecimal() and self._is_asking_for_total):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            self._type_digit(event.text())
        # Accepting the key's other events too keeps it from the shortcuts.
        event.accept()
        return True

    def _type_digit(self, digit: str) -> None:
        """Take the digits as a guess, unless they begin a longer one, as "1" begins "15"."""
        typed = self._typed_digits + digit
        if any(guess.startswith(typed) and guess != typed for guess in GUESSES):
            self._typed_digits = typed
        else:
            self._guess(typed)

    def _guess(self, total: str) -> None:
        self._last_guess = total
        self._typed_digits = ""
        self._refresh_callout()

    @property
    def _is_asking_for_total(self) -> bool:
        return self.tour.step.asks_for_total and self._last_guess != self._total_question.answer

    def _next_step(self) -> None:
        """Move on from a step that has no bet. A step with a bet ends by itself, when its hand does."""
        if self._is_asking_for_total:
            self.presenter.attempt(_refuse_until_answered)
            return
        if self.tour.is_at_last_step:
            self._leave_for_next_lesson()
            return

        finished_step = self.tour.step
        self.tour.next_step()
        if self.tour.step.asks_for_total:
            self._show_on_felt(self._total_question.prompt, HAND_TO_COUNT)
        elif finished_step.shuffles:
            self.presenter.attempt(GameFlow.new_shoe)
        elif self.tour.step.bet:
            # Clear the felt for the next hand.
            self.presenter.attempt(lambda flow: flow.rest_after(None))
        if self.tour.is_at_last_step:
            self._mark_tour_done()
        self._refresh_callout()

    def _mark_tour_done(self) -> None:
        self.learning.mark_done_quietly("tour")
        lesson = next_beginner_step(self.context)
        # The path still says that the tour is next if that could not be saved.
        self._next_lesson = None if lesson == "tour" else lesson

    def _refresh_callout(self) -> None:
        """Show the current step, except while cards or chips are moving."""
        if self.presenter.playback.is_running:
            self.callout.clear()
            return
        step = self.tour.step
        points_at = step.points_at
        text = tour_step_text(step)
        if self._is_asking_for_total:
            verdict = tr("Not quite.") if self._last_guess else ""
            text = f"{verdict} {text} {self._total_question.prompt}".strip()
        elif step.asks_for_total:
            text = f"✓ {self._total_question.explanation}"
        elif step.bet and self.game.chips_are_down:
            text = tr("Now click Deal, or press {key}.", key=key_name("deal"))
            points_at = ("deal",)
        step_number = self.tour.step_index + 1
        heading = tr("Step {number} of {count}", number=step_number, count=len(TOUR_STEPS))
        content = CalloutContent(points_at, heading, text, progress=step_number / len(TOUR_STEPS))
        self.callout.show_content(content, self._callout_buttons())

    def main_button_text(self) -> str:
        """Return "Next" at a step without a bet, and "Deal" if there is a bet to repeat.

        Otherwise return "", which leaves the button to the table. That keeps it quiet until a bet is down.
        """
        if self.presenter.playback.is_running:
            return ""
        if not self.tour.step.bet:
            return tr("Next")
        return command_title("deal") if self.game.seats_to_repeat else ""

    def _callout_buttons(self) -> CalloutButtons:
        """Return the buttons for the current step. A step that waits for a bet has none."""
        step = self.tour.step
        if self._is_asking_for_total:
            return {guess: partial(self._guess, guess) for guess in GUESSES}
        if step.bet:
            return {}
        if not self.tour.is_at_last_step:
            text = tr("Shuffle") if step.shuffles else tr("Next")
            return {text: self._next_step}
        buttons = {tr("Return to my table"): self.leave}
        if self._next_lesson:
            buttons[tr("Next: {step}", step=step_title(self._next_lesson))] = self._leave_for_next_lesson
        return buttons
