"""The felt and the desk as a tournament and a puzzle both use them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeyEvent, QTransform

from baccarat_gui.core.bet_wording import NO_MAXIMUM
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game import reveal
from baccarat_gui.game.betting import Refused
from baccarat_gui.game.flow import Action
from baccarat_gui.game.game import Game
from baccarat_gui.game.ledger import Position, PracticeLedger
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.seats import FIRST_SEAT_NAME, Seat
from baccarat_gui.game.sources import FromShoe
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.event import PERSON
from baccarat_gui.tournament.format import RULES, Bet
from baccarat_gui.tournament.table import Table as Standing
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.practice import PracticePage
from baccarat_gui.ui.table.intents import ChooseCard, Intent, MoveStake, PressSpot, Proceed, TakeBack
from baccarat_gui.ui.table.ordinary_mode import play
from baccarat_gui.ui.table.presenter import Presenter
from baccarat_gui.ui.table.table import TableWidget
from baccarat_gui.ui.tournament.desk import BettingDesk
from baccarat_gui.ui.tournament.draft import Draft
from baccarat_gui.ui.tournament.markers import TournamentMarkers
from baccarat_gui.ui.tournament.standings import colour_of
from baccarat_gui.ui.widgets.kit import column
from baccarat_gui.ui.widgets.messages import tell

_KEYED = ("least", "all-in", "secret", "take-advice")


def position(name: str, figures: Sequence[str], standing: Standing, shoe: Shoe) -> Position:
    """A hand of a tournament, as a game that keeps nothing. A seat's id is its number from 1."""
    format = standing.format
    limits = format.least * DOLLAR, format.most * DOLLAR or NO_MAXIMUM
    chips = tuple(format.least * DOLLAR * times for times in (1, 5, 10, 50, 250))
    rules = replace(RULES, name=name, currency="", main_limits=limits, side_limits=limits, chips=chips)
    seats = [
        Seat(
            seat + 1,
            FIRST_SEAT_NAME,
            colour_of(figures, seat),
            stack * DOLLAR,
            bool(figure and standing.playing) and seat not in standing.playing,
            figure=figure,
        )
        for seat, (figure, stack) in enumerate(zip(figures, standing.stacks, strict=True))
    ]
    return Position(rules, FromShoe(shoe), seats)


class TournamentTablePage(PracticePage):
    """A subclass says what the main button does and what there is to show, and handles its own commands."""

    def __init__(
        self,
        context: Context,
        first: Position,
        overruled: Callable[[Preferences], Preferences],
        tools: Sequence[str],
    ) -> None:
        self.context, self.game = context, Game(first, PracticeLedger())
        super().__init__(
            TableWidget(Presenter(self.game, context.preferences, overruled), self._heard, console=False)
        )
        self.draft: Draft | None = None
        self.desk, self.markers = (
            BettingDesk(self.table, self.run, self._add_chip),
            self.table.add_part(TournamentMarkers),
        )
        self.desk.field.textChanged.connect(self._follow_the_field)
        self.table.toolbar.offer(context.run, ("lobby", "help", "sound", "menu", *tools))
        self.table.seats.gone = ""
        self.table.rescaled.connect(self._place_desk)
        self.presenter.save_failed.connect(partial(tell, self))
        self.setLayout(column(self.table))

    def proceed(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def _place_desk(self, to_widget: QTransform) -> None:
        area = self.table.places.below_the_rail
        # A tall window has room to show it larger.
        self.desk.stand_in(to_widget, area, min(max(area.height() / 680, 1), 1.25))

    def sit(self, name: str, figures: Sequence[str], standing: Standing, shoe: Shoe) -> None:
        """Clear the felt for a hand, and put down the bets that have been made."""
        me = figures.index(PERSON)
        self.presenter.drop_motions()
        with self.presenter.flow.between_rounds() as game:
            game.stand_at(position(name, figures, standing, shoe))
        self.say("", "")  # or a screen reader would hear the ordinary table's call before each hand
        self.presenter.seat = me + 1
        self.draft = (
            Draft(standing.format, standing.stacks[me])
            if me in standing.playing and not standing.bets[me]
            else None
        )
        for seat in standing.playing:
            self.put_down(seat, standing.bets[seat])

    def put_down(self, seat: int, bet: Bet | None) -> None:
        before, mine = self.game.stakes(seat + 1), seat + 1 == self.presenter.seat
        self.game.place(seat + 1, {bet.side.value: bet.stake * DOLLAR} if bet else {})
        if bet and bet.secret and not mine:
            self.game.concealed |= {seat + 1}
        if mine and before != self.game.stakes(seat + 1):
            self.presenter.chips_moved.emit(seat + 1, before)

    def say(self, call: str, reason: str) -> None:
        moment = replace(reveal.at_rest(self.game.source), call=call, reason=reason)
        if moment != self.presenter.playback.known:
            self.presenter.flow.rest_on(moment)

    def change_draft(self, change: Callable[[Draft], object], *, quietly: bool = False) -> None:
        """Nothing happens while there is no bet to make."""
        if (draft := self.draft) is None:
            return
        if self.presenter.attempt(lambda _: change(draft)):
            self.put_down(self.presenter.seat - 1, draft.bet)
            if not quietly:
                self.presenter.sounded.emit("chip")
            self.refresh()

    def chosen_bet(self) -> Bet | None:
        """The bet in hand or, with the reason shown, none."""
        draft = self.draft
        if draft and draft.problem:
            self.desk.field.selectAll()  # so that typing starts afresh
        return draft.bet if draft is not None and self.presenter.attempt(lambda _: draft.checked()) else None

    def _follow_the_field(self, text: str) -> None:
        """A screen reader can set its text without typing."""
        if self.draft and text != self.draft.typed:
            self._typed(text)

    def _typed(self, text: str) -> None:
        self.change_draft(lambda draft: setattr(draft, "typed", text), quietly=True)

    def _add_chip(self, chip: int) -> None:
        self.change_draft(lambda draft: draft.add(chip))

    def choose_side(self, side: Side | None) -> None:
        self.change_draft(lambda draft: setattr(draft, "side", side))

    def run(self, command: str) -> None:
        match command:
            case "proceed":
                self.proceed()
            case "least":
                self._typed("")
            case "all-in":
                self.change_draft(lambda draft: draft.set_stake(draft.stack))
            case "secret":
                self.change_draft(self._switch_secret, quietly=True)

    def _switch_secret(self, draft: Draft) -> None:
        if not (self.desk.scene and self.desk.scene.secrets):
            raise Refused(tr("You have no secret bet left"))
        draft.secret = not draft.secret

    def _heard(self, intent: Intent) -> None:
        match intent:
            case Proceed() if self.presenter.playback.running:
                play(self.presenter, Action.TURN_CARD if self.presenter.playback.waiting else Action.SKIP)
            case Proceed():
                self.proceed()
            case PressSpot(bet) | MoveStake(_, bet):
                self.choose_side(Side(bet))
            case TakeBack():
                self.choose_side(None)
            case Action.SKIP | Action.TURN_CARD | ChooseCard():
                play(self.presenter, intent)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if side := next((side for side in Side if is_key(event, f"add-{side}")), None):
            self.choose_side(side)
        elif command := next((each for each in _KEYED if is_key(event, each)), None):
            self.run(command)
        elif is_key(event, "press"):
            self.table.send(Proceed())
        elif is_key(event, "coach"):
            self.context.run("coach")
        elif event.text().isdecimal() and self.draft:
            self._typed(event.text())
            self.desk.field.setFocus()
            self.desk.field.end(False)
        else:
            super().keyPressEvent(event)
