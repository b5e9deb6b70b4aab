"""The guided tour, on the real felt with practice chips."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import bet_name
from baccarat_gui.game.betting import Refused, Stakes
from baccarat_gui.game.game import Game
from baccarat_gui.game.ledger import Position, PracticeLedger
from baccarat_gui.game.seats import STARTING_BANKROLL, Seat
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.i18n import tr
from baccarat_gui.storage.preferences import Preferences
from baccarat_gui.training.questions import total_question
from baccarat_gui.training.tour import COUNTING, FAREWELL, HAND_TO_COUNT, LESSONS, RULES, WELCOME, tour_shoe
from baccarat_gui.ui.dialogs.widgets import button, column, holder, label, row, set_role
from baccarat_gui.ui.practice import PracticePage
from baccarat_gui.ui.table.hotspot import announce

_GUESSES = ("3", "5", "15")


class TourGame(Game):
    def __init__(self) -> None:
        self.counted = False
        position = Position(RULES, tour_shoe(), [Seat(1, tr("Practice"), 0, STARTING_BANKROLL)])
        super().__init__(position, PracticeLedger(), Shuffler())

    def _require_between_rounds(self) -> None:
        if not self.counted:
            raise Refused(tr("First count the hand: choose an answer at the top"))
        super()._require_between_rounds()

    def closing_bets(self) -> Mapping[int, Stakes]:
        wanted = None if self.shoe.finished else LESSONS[self.shoe.hands_dealt].bet
        if self.counted and wanted and wanted not in self.draft.stakes:
            raise Refused(tr("For this step, put a chip on {bet}", bet=bet_name(wanted)), wanted)
        return super().closing_bets()

    def offers(self, bet: str) -> bool:
        return super().offers(bet) and not self.shoe.finished

    def new_shoe(self, rules: Rules | None = None, first: Sequence[Card] = (), cut_at: int = 0) -> None:
        raise Refused(tr("That was the last hand of this shoe"))


class TourPage(PracticePage):
    def __init__(self, preferences: Preferences) -> None:
        self.game = TourGame()
        super().__init__(self.game, preferences)
        self._question = total_question(HAND_TO_COUNT)
        self._counting = ""
        self.story, self.task, self._step = (
            label(wrap=True),
            label(role="strong", wrap=True),
            label(role="note"),
        )
        self._guesses = holder(row(*(button(guess, partial(self.guess, guess)) for guess in _GUESSES)))
        self._leave = button("", self.finished.emit)
        words = column(self.story, self.task, spacing=2)
        bar = row(words, self._guesses, self._step, self._leave, spacing=14)
        bar.setStretch(0, 1)
        bar.addStrut(self.fontMetrics().lineSpacing() * 3)
        self.set_bar(bar)
        shown = replace(
            self.croupier.playback.known,
            call=self._question.prompt,
            reason="",
            player=HAND_TO_COUNT,
            counted=False,
        )
        self.croupier.changed.connect(self._refresh)
        self.croupier.rest_on(shown)

    def follow(self, preferences: Preferences) -> None:
        speed = "instant" if preferences.speed == "instant" else "relaxed"
        super().follow(replace(preferences, squeeze=False, speed=speed))

    def guess(self, answer: str) -> None:
        self.game.counted = answer == self._question.answer
        verdict = "✓" if self.game.counted else tr("Not quite.")
        self._counting = f"{verdict} {self._question.why}"
        if self.game.counted:
            self.table.setFocus()
            self.croupier.jump(lambda: None)
        self._refresh()

    def _refresh(self) -> None:
        done, counted = self.game.shoe.hands_dealt, self.game.counted
        story = tr(LESSONS[done - 1].after) if done else self._counting or tr(WELCOME)
        if not counted:
            task = f"{tr(COUNTING)} {self._question.prompt}"
        else:
            task = tr(FAREWELL) if self.game.shoe.finished else tr(LESSONS[done].before)
        if self.game.pending:
            story, task = "", tr("Watch the dealer's line: it says why each hand draws or stands.")
        if (story, task) != (self.story.text(), self.task.text()):
            self.story.setText(story)
            self.task.setText(task)
            announce(self, f"{story} {task}")
        self._guesses.setVisible(not counted)
        self._step.setText(f"{1 + counted + done} / {len(LESSONS) + 2}")
        self._leave.setText(tr("Return to my table") if self.game.shoe.finished else tr("Leave the tour"))
        set_role(self._leave, "main" if self.game.shoe.finished else "")
