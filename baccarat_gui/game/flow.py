"""The course of play in an ordinary game: what is being shown, and what may be done next. It has no clock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto

from baccarat_gui.core.cards import DECK
from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.game import reveal
from baccarat_gui.game.betting import Refused
from baccarat_gui.game.game import Game
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import MAX_SEATS, usual_buy_in
from baccarat_gui.game.table_flow import TableFlow
from baccarat_gui.i18n import tr


class Phase(Enum):
    BETTING = auto()
    CUTTING = auto()  # waiting for the bettor to place the cut
    SHOWING = auto()  # a shuffle or a round is under way
    SQUEEZING = auto()  # waiting for the bettor to turn a card
    REPEATING = auto()  # round follows round by itself


class Action(Enum):
    UNDO = auto()
    CLEAR = auto()
    REBET = auto()
    DOUBLE = auto()
    FREE_HAND = auto()
    REBUY = auto()
    DEAL = auto()
    REBET_AND_DEAL = auto()
    SKIP = auto()
    TURN_CARD = auto()
    CUT = auto()
    STOP = auto()


_WAY_ON = {Phase.REPEATING: Action.STOP, Phase.CUTTING: Action.CUT, Phase.SQUEEZING: Action.TURN_CARD}


class Flow(TableFlow):
    """The game has always advanced before anything is shown, so any showing can be cut short.

    An action first finishes what is being shown. It may raise `Refused`, or the ledger's error.
    """

    def __init__(self, game: Game) -> None:
        super().__init__(reveal.at_rest(game.source))
        self.game = game
        self.rounds_to_repeat = 0
        self.cut_share: float | None = None  # where the cutting card is, while the bettor is cutting
        self._hands_to_skip = 0  # once the cut is made

    @property
    def activity(self) -> Phase:
        return self.phase

    @property
    def phase(self) -> Phase:
        if self.rounds_to_repeat:
            return Phase.REPEATING
        if self.cut_share is not None and not self.playback.running:
            return Phase.CUTTING
        if self.playback.waiting:
            return Phase.SQUEEZING
        return Phase.SHOWING if self.playback.running else Phase.BETTING

    @property
    def main_action(self) -> Action:
        """What `proceed` would do."""
        if self.phase in _WAY_ON:
            return _WAY_ON[self.phase]
        if self.phase is Phase.SHOWING and (self.cut_share is not None or not self.game.chips_are_down):
            return Action.SKIP
        return Action.REBET_AND_DEAL if self.game.repeating else Action.DEAL

    def actions(self, seat: int) -> set[Action]:
        """What is worth offering this seat now."""
        game, draft = self.game, self.game.drafts[seat]
        if self.squeezed:
            # Anything else would end the round with its cards unseen.
            return {self.main_action}
        can_repeat = (game.repeatable(seat) and not game.needs_rebuy(seat)) or (
            game.pending and game.stakes(seat)
        )
        offered = {
            self.main_action: True,
            Action.UNDO: draft.can_undo,
            Action.CLEAR: draft.stakes or seat in game.standing,
            Action.REBET: can_repeat,
            Action.DOUBLE: can_repeat or draft.stakes,
            Action.FREE_HAND: not game.chips_are_down,
            Action.REBUY: game.needs_rebuy(seat),
        }
        return {action for action, possible in offered.items() if possible}

    @property
    def revealed_results(self) -> tuple[Result, ...]:
        """This shoe's results, with the pending round's once it has been called."""
        called = self.playback.known.result
        return (*self.game.results, called) if called and self.game.pending else self.game.results

    @property
    def repeat_is_due(self) -> bool:
        """Whether a run of rounds is waiting for `repeat_next`."""
        return self.phase is Phase.REPEATING and not self.game.pending

    # Time

    def open(self, seat: int) -> None:
        """Show the round that was left unfinished, or the opening of an undealt shoe."""
        if self.game.pending:
            self._show_round(self.game.pending, seat)
        elif self.game.shoe and not self.game.shoe.hands_dealt:
            self.present(reveal.opening(self.game.shoe))

    def interrupt(self) -> None:
        """Finish, and give up a cut that has not been made."""
        self.cut_share, self._hands_to_skip = None, 0
        self.finish()
        if self.playback.known.beat is Beat.RIFFLE:
            self._sweep()

    def stop_repeating(self) -> None:
        self.rounds_to_repeat = 0

    def come_to_rest(self) -> None:
        """Afterwards the phase is `BETTING`, and stays so until someone acts."""
        self.stop_repeating()
        self.interrupt()

    # What a bettor can do

    def do(self, action: Action, seat: int) -> None:
        game = self.game
        changes = {
            Action.UNDO: game.undo,
            Action.CLEAR: game.clear,
            Action.REBET: game.rebet,
            Action.DOUBLE: game.double,
        }
        match action:
            case Action.DEAL | Action.REBET_AND_DEAL:
                self.come_to_rest()
                self._deal_with_bets(seat)
            case Action.FREE_HAND:
                self.come_to_rest()
                if game.chips_are_down:
                    raise Refused(tr("A free hand is dealt without bets, so clear your chips first"))
                self._deal(seat)
            case Action.REBUY:
                self.interrupt()
                game.rebuy(seat, usual_buy_in(game.rules, self._preferences().starting_bankroll))
            case Action.SKIP:
                self.hurry()
            case Action.STOP:
                self.come_to_rest()
            case Action.TURN_CARD:
                self.turn_card()
            case Action.CUT:
                self._cut()
            case _:
                with self._betting(seat):
                    changes[action](seat)

    def proceed(self, seat: int) -> None:
        self.do(self.main_action, seat)

    def add_chip(self, seat: int, bet: str, chip: int) -> None:
        with self._betting(seat):
            self.game.add_chip(seat, bet, chip)

    def take_chip(self, seat: int, bet: str, chip: int) -> None:
        with self._betting(seat):
            self.game.take_chip(seat, bet, chip)

    def move_stake(self, seat: int, source: str, target: str) -> None:
        with self._betting(seat):
            self.game.move_stake(seat, source, target)

    def move_cut(self, share: float) -> None:
        if self.phase is Phase.CUTTING:
            self.cut_share = min(max(share, 0.1), 0.9)

    def new_shoe(self, cut_at: int | None = None) -> None:
        self.come_to_rest()
        # A pack that has been cut was shuffled before that.
        self.present(self._shuffle(cut_at)[cut_at is not None :])

    def skip(self, hands: int) -> None:
        """Deal free hands unseen, as far as the end of the shoe."""
        self.come_to_rest()
        if self.game.source.finished and not self._shuffle():
            self._hands_to_skip = hands
            return
        self.rest_after(self.game.skip(hands))
        self._watcher.round_ended()

    def repeat(self, rounds: int) -> None:
        """Play so many rounds with the same bets. Each after the first waits for `repeat_next`."""
        self.come_to_rest()
        self.rounds_to_repeat = rounds
        self.repeat_next()

    def repeat_next(self) -> None:
        if self.repeat_is_due:
            try:
                self._deal_with_bets(None)
            except Exception:
                self.stop_repeating()
                raise

    def invite(self, count: int) -> None:
        with self.between_rounds() as game:
            if count and len(game.seats) == MAX_SEATS:
                raise Refused(tr("All {most} seats at the table are taken", most=MAX_SEATS))
            game.invite(count)

    def change_rules(self, rules: Rules) -> None:
        self._pause()
        number, old = self.game.shoe_number, self.game.rules
        self.game.change_rules(rules)
        if self.game.shoe_number != number:
            self.interrupt()
            self.present(self._opening())
        elif rules != old:
            self._sweep()

    @contextmanager
    def between_rounds(self) -> Iterator[Game]:
        """For a change of seats or money. The felt is cleared afterwards, as it may name a seat that left."""
        self._pause()
        try:
            yield self.game
        finally:
            self._sweep()

    # What a mode can show

    def rest_after(self, played: Round | None) -> None:
        """Show the felt as a round left it, unless there is none or the next bets are down."""
        showable = played and not self.game.chips_are_down
        self.rest_on(
            reveal.round_moments(played)[-1] if played and showable else reveal.at_rest(self.game.source)
        )

    def _pause(self) -> None:
        """Come to rest, but leave a cut waiting."""
        self.stop_repeating()
        self.finish()

    @contextmanager
    def _betting(self, seat: int) -> Iterator[None]:
        self.come_to_rest()
        before = self.game.drafts[seat].stakes
        yield
        if self.game.drafts[seat].stakes != before:
            self._watcher.bet_changed()
            self._watcher.chips_moved(seat, before)
            if self.game.source.finished and not self._preferences().place_cut:
                self.present(self._shuffle())
            self._sweep()

    def _deal_with_bets(self, squeezer: int | None) -> None:
        self.game.rebet_all()
        self._sweep()
        self._deal(squeezer)

    def _deal(self, squeezer: int | None) -> None:
        self.game.closing_bets()
        opening: Sequence[Moment] = ()
        if self.game.source.finished:
            # A run of repeated rounds does not stop to ask for the cut.
            if not (opening := self._shuffle(0 if self.rounds_to_repeat else None)):
                return
            self.present(opening)
        self._show_round(self.game.deal(), squeezer, opening[:-1])

    def _pay_round(self) -> None:
        self.game.finish_round()
        self.rounds_to_repeat = max(0, self.rounds_to_repeat - 1)

    def _cut(self) -> None:
        if self.cut_share is not None:
            hands = self._hands_to_skip
            self.new_shoe(round(self.cut_share * self.game.rules.decks * len(DECK)))
            if hands:
                self.skip(hands)

    def _shuffle(self, cut_at: int | None = None) -> list[Moment]:
        """Start a new shoe and return its opening, or nothing if the bettor has first to cut."""
        if cut_at is None and self._preferences().place_cut and self.game.source.shuffler:
            self.cut_share = 0.5
            self.present([reveal.shuffling(self.game.rules.decks * len(DECK), Beat.RIFFLE)])
            return []
        self.game.new_shoe(cut_at=cut_at or 0)
        return self._opening()

    def _opening(self) -> list[Moment]:
        assert self.game.shoe is not None
        self._watcher.shoe_began()
        return reveal.opening(self.game.shoe)

    def _empty_felt(self) -> Moment:
        return reveal.at_rest(self.game.source)
