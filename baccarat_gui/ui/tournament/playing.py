"""A tournament at the table. Each step is stored first and shown second."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QTimer

from baccarat_gui.core.outcome import Side
from baccarat_gui.game.flow import Action
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.seats import figure_name
from baccarat_gui.i18n import tr
from baccarat_gui.storage.tournaments import Tournaments
from baccarat_gui.tournament.event import FINAL, Tournament, stage_name
from baccarat_gui.tournament.format import Bet
from baccarat_gui.tournament.table import Table as Standing
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.table.felt.motion import RIVAL_SECONDS
from baccarat_gui.ui.tournament import words
from baccarat_gui.ui.tournament.coaching import Coach
from baccarat_gui.ui.tournament.desk import DeskContents
from baccarat_gui.ui.tournament.table_page import TournamentTablePage, position
from baccarat_gui.ui.tournament.note import Note
from baccarat_gui.ui.tournament.standings import board_of
from baccarat_gui.ui.widgets.tasks import Task, complain

_SLOWER = {"fast": "normal", "normal": "relaxed"}


class Step(Enum):
    WELCOME = auto()
    BETTING = auto()
    DEALING = auto()
    RESULT = auto()
    OVER = auto()


class TournamentPage(TournamentTablePage):
    reopened_by = "tournament"

    def __init__(self, context: Context, tournament: Tournament) -> None:
        self._saved = Tournaments(context.store)
        self.tournament = tournament
        self.step, now = Step.BETTING, self.tournament.now
        first = position(stage_name(self.tournament.stage), now.figures, now.table, now.shoe)
        super().__init__(context, first, self._for_this_hand, ("squeeze", "coach"))
        self._thinking, self._pause = Task(self), QTimer(self, singleShot=True)
        self._decided: Bet | None = None
        self._hurried = self._halted = False
        self._shown: object = None
        self.coach = Coach(self, self.refresh)
        self._pause.timeout.connect(self._place_rivals_bet)
        self.table.seats.about = lambda _: words.about_a_rival(self.tournament.strength)
        self.presenter.round_ended.connect(self._settle)
        self.presenter.changed.connect(self._follow_the_cards)
        self.presenter.halted.connect(self._halt)
        context.preferences.changed.connect(self.refresh)
        self._take_up(Step.WELCOME if not now.bets else Step.BETTING)

    @property
    def way_back(self) -> str:
        return tr("Back to your seat")

    def _halt(self) -> None:
        self._halted = True

    def _for_this_hand(self, chosen: Preferences) -> Preferences:
        """The last hand is dealt more slowly, and squeezed."""
        if self.tournament.now.table.hands_left != 1 or chosen.speed == "instant":
            return chosen
        return replace(chosen, squeeze=True, speed=_SLOWER.get(chosen.speed, chosen.speed))

    def _store(self, tournament: Tournament) -> None:
        self._saved.save(tournament)
        self.tournament = tournament

    def _take_up(self, step: Step) -> None:
        """Lay the felt out for the hand in play."""
        now = self.tournament.now
        self.step, self._hurried = Step.OVER if now.is_over or self.tournament.given_up else step, False
        # The felt counts the hand to come, and at the end there is none.
        shoe = replace(now.shoe, hands_dealt=len(now.hands) - now.is_over)
        self.sit(stage_name(self.tournament.stage), now.figures, now.table, shoe)
        if self.step is not Step.BETTING:
            self.draft = None
        self._last_note: Note | None = None  # it stays up for the rest of the hand
        self.presenter.follow_preferences()
        self._go_on()

    def _go_on(self) -> None:
        """Ask a rival for its bet, or deal once all are down."""
        now = self.tournament.now
        if self.step is Step.BETTING and now.table.turn is None:
            self.step = Step.DEALING
            self.presenter.attempt(lambda flow: flow.do(Action.DEAL, now.me + 1))
        elif self.step is Step.BETTING and now.table.turn != now.me:
            self._decided, asked = None, self.tournament
            self._pause.start(int(RIVAL_SECONDS * self.presenter.pace * 1000 * (not self._hurried)))
            self._thinking.start(lambda _: asked.rivals_bet(), self._rival_decided, partial(complain, self))
        self.refresh()

    def _rival_decided(self, bet: Bet) -> None:
        self._decided = bet
        self._place_rivals_bet()

    def _place_rivals_bet(self) -> None:
        if self._decided and not (self._pause.isActive() or self._halted):
            self._bet(self._decided)

    def _bet(self, bet: Bet) -> None:
        now = self.tournament.now
        if self.presenter.attempt(lambda _: self._store(self.tournament.with_sitting(now.with_bet(bet)))):
            assert now.table.turn is not None
            self._decided, self.draft = None, None if now.table.turn == now.me else self.draft
            self.put_down(now.table.turn, bet)
            self.presenter.sounded.emit("chip")
            self._hurried &= now.table.turn != now.me
            self._go_on()

    def _follow_the_cards(self) -> None:
        """Secret bets turn over with the first card."""
        known = self.presenter.playback.known
        if (
            self.step is Step.DEALING
            and (shown := (any(known.player + known.banker), known.result, self.presenter.playback.waiting))
            != self._shown
        ):
            self._shown = shown
            if shown[0]:
                self.game.concealed = frozenset()
            self.refresh()

    def _settle(self) -> None:
        # It is stored with the next bet or table if it cannot be now: the cards and the bets are safe.
        self.tournament = self.tournament.with_sitting(self.tournament.now.settled())
        self.step, self.game.concealed = Step.RESULT, frozenset()
        self.presenter.attempt(lambda _: self._store(self.tournament))
        self.refresh()

    def proceed(self) -> None:
        now = self.tournament.now
        if self.presenter.playback.running:
            self.table.send(Action.TURN_CARD if self.presenter.playback.waiting else Action.SKIP)
        elif self.step in (Step.WELCOME, Step.RESULT):
            self._take_up(Step.BETTING)
            if now.went_on:
                self.presenter.sounded.emit("long-shot" if self.tournament.finish else "bonus")
        elif self.step is Step.OVER and self.tournament.finish:
            self.finished.emit()
            self.context.run("tournaments")
        elif self.step is Step.OVER:
            if self.presenter.attempt(lambda _: self._store(self.tournament.at_next_table())):
                self._take_up(Step.WELCOME)
        elif now.table.turn != now.me:
            self._hurried = True
            self._pause.stop()
            self._place_rivals_bet()
        elif bet := self.chosen_bet():
            self._bet(bet)

    def choose_side(self, side: Side | None) -> None:
        """After a result, choosing a side also goes on to the next hand."""
        if side and self.step is Step.RESULT and not self.tournament.now.is_over:
            self.proceed()
        super().choose_side(side)

    def run(self, command: str) -> None:
        if command == "take-advice" and self.coach.advice and self.presenter.preferences.coach:
            best = self.coach.advice.best
            self.change_draft(lambda draft: draft.take(best))
        elif command in ("review", "coach"):
            self.context.run(command)
        else:
            super().run(command)

    def refresh(self) -> None:
        tournament, now = self.tournament, self.tournament.now
        table, result = now.table, self.presenter.playback.known.result if self.step is Step.DEALING else None
        if self.step in (Step.RESULT, Step.OVER) and now.hands:
            _, table, result = now.hands[-1]
        concealed, bet = [seat - 1 for seat in self.game.concealed], self.draft.bet if self.draft else None
        my_turn = self.step is Step.BETTING and table.turn == now.me
        self.coach.is_final = tournament.stage == FINAL
        self.coach.consider(
            table.sight(now.me) if my_turn and self.presenter.preferences.coach else None, bet
        )
        notice = {Step.WELCOME: words.welcome, Step.OVER: words.farewell}.get(self.step, lambda _: None)(
            tournament
        )
        if self.step not in (Step.DEALING, Step.RESULT):
            self.say(*self._calls(table))
        self.table.seats.lit = table.turn + 1 if self.step is Step.BETTING and table.turn is not None else 0
        self.markers.show(table, concealed, notice)
        board = board_of(now.figures, table, bet, concealed, result.winner if result else None)
        note, offer = self._corner(my_turn)
        self.desk.show_scene(
            DeskContents(
                board,
                self._status(table),
                self.draft,
                table.secrets[now.me],
                self._main(my_turn, bet),
                words.headline(now, table, board, final_cards=self.step is Step.DEALING and not concealed),
                note,
                offer,
                unready=my_turn and bet is None,
            )
        )
        self.presenter.refresh()

    def _calls(self, table: Standing) -> tuple[str, str]:
        now = self.tournament.now
        if self.step is not Step.BETTING or table.turn is None:
            return stage_name(self.tournament.stage), ""
        turn = (
            tr("Your turn")
            if table.turn == now.me
            else tr("{name} to bet", name=figure_name(now.figures[table.turn]))
        )
        return f"{words.hand_name(table)}  ·  {turn}", words.latest_bet(now)

    def _status(self, table: Standing) -> str:
        now = self.tournament.now
        if self.step in (Step.RESULT, Step.OVER):
            return words.aim(table.advance) if now.is_over else words.status(now.table)
        return (self.draft and self.draft.problem) or words.status(table)

    def _main(self, my_turn: bool, bet: Bet | None) -> str:
        match self.step:
            case Step.WELCOME:
                return tr("Begin")
            case Step.DEALING:
                return tr("Turn the card") if self.presenter.playback.waiting else tr("Skip")
            case Step.RESULT:
                return tr("Continue") if self.tournament.now.is_over else tr("Next hand")
            case Step.OVER if self.tournament.finish:
                return tr("Back to the lobby")
            case Step.OVER:
                return tr("Next: {stage}", stage=stage_name(self.tournament.stage + 1))
        return words.betting(self.draft, bet) if my_turn else tr("Skip to my turn")

    def _corner(self, my_turn: bool) -> tuple[Note, str]:
        if self.step is Step.OVER:
            return Note(
                tr("Review"),
                reason=tr("See everyone's chips hand by hand, and which of your bets hurt your chance most."),
            ), "review" * bool(self.tournament.now.hands)
        if not self.presenter.preferences.coach:
            return Note(
                tr("Coach"),
                reason=tr("The coach is off. Turn it on to see your chance of advancing and the best bet."),
            ), ""
        if self._last_note and self.step is Step.RESULT:
            return self._last_note._replace(heading=tr("Before the deal")), ""
        if not my_turn:
            return self._last_note or Note(tr("Coach"), reason=words.tip(self.tournament.now.table)), ""
        self._last_note = self.coach.note() if self.coach.has_answered else None
        return self.coach.note(), "take-advice" * bool(self.coach.advice)


def open_tournament(context: Context) -> TournamentPage | None:
    """Go on with the latest tournament, or begin the first. None if the latest cannot be read."""
    saved = Tournaments(context.store)
    tournament = saved.latest() if saved.last_number else saved.begin(context.seed)
    return TournamentPage(context, tournament) if tournament else None
