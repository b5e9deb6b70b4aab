"""The coach's advice, worked out on a thread as the person's bet changes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.coach import Advice, advise
from baccarat_gui.tournament.evaluator.judge import judge_bet
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.stage_state import SeatView
from baccarat_gui.ui.theme.colours import IVORY
from baccarat_gui.ui.tournament.note import ChanceBar, CoachNote, advice_bar, chance_caption
from baccarat_gui.ui.widgets.labels import announce
from baccarat_gui.ui.widgets.task_progress import show_task_error
from baccarat_gui.ui.widgets.tasks import BackgroundTask


class _Question(NamedTuple):
    seat_view: SeatView | None  # what the person can see, or None while the coach is not wanted
    bet: TournamentBet | None  # the bet that the person is considering


class _Reply(NamedTuple):
    advice: Advice
    chance: float | None  # of advancing with the person's bet, if there is one


def _work_out(
    seat_view: SeatView, strength: OpponentStrength, bet: TournamentBet | None, known_advice: Advice | None
) -> _Reply:
    """Answer a question. This runs on the worker's thread."""
    advice = known_advice or advise(seat_view, strength)
    chance = judge_bet(seat_view, strength, bet).chance if bet else None
    return _Reply(advice, chance)


class Coach:
    """Keeps the best bet, and the chance that the person's own bet gives, for the latest position."""

    def __init__(self, parent: QWidget, strength: OpponentStrength, on_answer: Callable[[], object]) -> None:
        self.task = BackgroundTask(parent)
        self.advice: Advice | None = None
        self._parent = parent
        self._strength = strength
        self._on_answer = on_answer
        self._question = _Question(seat_view=None, bet=None)
        self._chance: float | None = None
        self._is_final = False

    def consider(self, seat_view: SeatView | None, bet: TournamentBet | None, *, is_final: bool) -> None:
        """Start to think about a position and a bet, unless they are the same as last time.

        With no `seat_view`, the coach only forgets its advice. In the final, the aim is to win, not to
        advance.
        """
        self._is_final = is_final
        question = _Question(seat_view, bet)
        if question == self._question:
            return
        if seat_view != self._question.seat_view:
            self.advice = None
        self._question = question
        self._chance = None
        if seat_view is None:
            return
        known_advice = self.advice
        self.task.start(
            lambda _: _work_out(seat_view, self._strength, bet, known_advice),
            partial(self._receive, question),
            partial(show_task_error, self._parent),
        )

    def _receive(self, question: _Question, reply: _Reply) -> None:
        if question != self._question:
            return
        self.advice = reply.advice
        self._chance = reply.chance
        self._on_answer()
        announce(self._parent, self.note().words)

    @property
    def has_answered(self) -> bool:
        """Whether the chance with the person's own bet has been worked out."""
        return self._chance is not None

    def note(self) -> CoachNote:
        """Return what the coach has to say so far."""
        advice = self.advice
        if advice is None:
            return CoachNote(tr("Coach"), reason=tr("Thinking…"))
        bet = self._question.bet
        if bet is None:
            persons_bar = ChanceBar(tr("Choose a bet to see your chance."))
        else:
            persons_bar = ChanceBar(tr("You: {bet}", bet=bet.words), self._chance, advice.exact, IVORY)
        heading = chance_caption(exact=advice.exact, is_final=self._is_final)
        return CoachNote(tr("Coach"), heading, (persons_bar, advice_bar(advice)), advice.reason)
