"""The coach's advice, worked out on a thread as the person's bet changes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.coach import Advice, advise
from baccarat_gui.tournament.evaluator.judge import JudgedBet, judge_bet
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.reasons.sentences import TableWording
from baccarat_gui.tournament.stage_state import SeatView
from baccarat_gui.ui.theme.colours import IVORY
from baccarat_gui.ui.tournament.note import (
    ChanceBar,
    CoachNote,
    advice_bar,
    chance_caption,
    persons_bar,
    persons_bet_name,
)
from baccarat_gui.ui.widgets.labels import announce
from baccarat_gui.ui.widgets.task_progress import show_task_error
from baccarat_gui.ui.widgets.tasks import BackgroundTask

# The chance with the person's bet is announced once they have left the bet alone for this long.
_TYPING_PAUSE_MILLISECONDS = 700


class _Question(NamedTuple):
    seat_view: SeatView | None  # what the person can see, or None while the coach is not wanted
    bet: TournamentBet | None  # the bet that the person is considering


class _Reply(NamedTuple):
    advice: Advice
    judged: JudgedBet | None  # the person's bet, if there is one


class Coach:
    """Keeps the best bet, and the chance that the person's own bet gives, for the latest position.

    A screen reader hears the advice once. After that it hears only the person's chance, when they pause.
    """

    def __init__(self, parent: QWidget, strength: OpponentStrength, on_answer: Callable[[], object]) -> None:
        self.task = BackgroundTask(parent)
        self.advice: Advice | None = None
        self._parent = parent
        self._strength = strength
        self._on_answer = on_answer
        self._question = _Question(seat_view=None, bet=None)
        self._judged: JudgedBet | None = None
        self._wording = TableWording(names=(), is_final=False)
        self._typing_pause = QTimer(parent, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._typing_pause.timeout.connect(self._announce_persons_chance)

    def consider(self, seat_view: SeatView | None, bet: TournamentBet | None, wording: TableWording) -> None:
        """Start to think about a position and a bet, unless they are the same as last time.

        With no `seat_view`, the coach only forgets its advice.
        """
        self._wording = wording
        question = _Question(seat_view, bet)
        if question == self._question:
            return
        is_new_position = seat_view != self._question.seat_view
        if is_new_position:
            self.advice = None
        self._question = question
        self._judged = None
        self._typing_pause.stop()
        # While the advice for this position is on its way, a new bet waits for it.
        is_advice_on_its_way = self.task.busy and self.advice is None and not is_new_position
        if not is_advice_on_its_way:
            self._start_thinking()

    def _start_thinking(self) -> None:
        question = self._question
        seat_view, bet = question
        if seat_view is None:
            return
        known_advice = self.advice
        strength = self._strength
        wording = self._wording

        def work_out(_: object) -> _Reply:
            advice = known_advice or advise(seat_view, strength, wording)
            return _Reply(advice, judge_bet(seat_view, strength, bet) if bet else None)

        self.task.start(work_out, partial(self._receive, question), partial(show_task_error, self._parent))

    def _receive(self, question: _Question, reply: _Reply) -> None:
        if question.seat_view != self._question.seat_view:
            return
        is_new_advice = self.advice is None
        self.advice = reply.advice
        if question.bet == self._question.bet:
            self._judged = reply.judged
        else:
            self._start_thinking()
        self._on_answer()
        if is_new_advice:
            announce(self._parent, self.note().words)
        elif self._judged:
            self._typing_pause.start()

    def _announce_persons_chance(self) -> None:
        if self.advice:
            announce(self._parent, self._persons_bar(self.advice).words)

    @property
    def has_answered(self) -> bool:
        """Whether the chance with the person's own bet has been worked out."""
        return self._judged is not None

    def note(self) -> CoachNote:
        """Return what the coach has to say so far."""
        advice = self.advice
        if advice is None:
            return CoachNote(tr("Coach"), reason=tr("Thinking…"))
        is_exact = advice.exact and (self._judged is None or self._judged.exact)
        caption = chance_caption(exact=is_exact, is_final=self._wording.is_final)
        bars = (self._persons_bar(advice), advice_bar(advice))
        return CoachNote(tr("Coach"), caption, bars).with_reason_for(advice)

    def _persons_bar(self, advice: Advice) -> ChanceBar:
        if self._judged:
            return persons_bar(self._judged, advice, IVORY)
        if self._question.bet:
            return ChanceBar(persons_bet_name(self._question.bet))
        return ChanceBar(tr("Choose a bet to see your chance."))
