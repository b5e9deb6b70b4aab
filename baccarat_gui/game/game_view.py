"""The read-only view from which the felt and its panels draw an ordinary game."""

from collections.abc import Mapping, Sequence

from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.computer_players import ComputerPlayers, Remark
from baccarat_gui.game.game_flow import GameAction, GameFlow, GamePhase
from baccarat_gui.game.seats import Seat
from baccarat_gui.game.table_view import TableView


class GameView(TableView):
    """A `TableView`, with what the console, the chip rack and the side panels need besides."""

    def __init__(self, flow: GameFlow) -> None:
        super().__init__(flow)
        self._flow = flow
        self._game = flow.game

    # What every table shows. `TableView` describes these.

    @property
    def is_dealing(self) -> bool:
        return self._game.pending_round is not None

    @property
    def is_waiting_for_cut(self) -> bool:
        return self._flow.phase is GamePhase.CUTTING

    @property
    def shoe(self) -> Shoe | None:
        return self._game.shoe

    @property
    def hands_dealt(self) -> int:
        return self._game.source.hands_dealt

    @property
    def shoe_is_finished(self) -> bool:
        return self._game.source.finished

    @property
    def revealed_results(self) -> tuple[Result, ...]:
        return self._flow.revealed_results

    @property
    def table_rules(self) -> Rules:
        return self._game.table_rules

    def spot_is_open(self, bet: str) -> bool:
        # A hand that is shown again after a restart may have a bet that the table has since lost.
        return self._game.offers_bet(bet) or bet not in self._game.rules.bets

    @property
    def has_begun(self) -> bool:
        return self._game.has_begun

    @property
    def all_seats(self) -> Sequence[Seat]:
        return self._game.all_seats

    @property
    def people(self) -> Mapping[int, Seat]:
        return self._game.seats

    @property
    def people_playing(self) -> Sequence[Seat]:
        return self._game.seats.playing

    def is_leaving(self, seat: Seat) -> bool:
        return bool(seat.figure) and seat.sitting_out

    @property
    def latest_remark(self) -> Remark | None:
        return self._game.computer_players.latest_remark

    def stakes(self, seat: int) -> Stakes:
        return self._game.stakes(seat)

    @property
    def tags_need_seat_colour(self) -> bool:
        return len(self._game.seats) > 1

    @property
    def carried_over_stakes(self) -> Mapping[int, Stakes]:
        return self._game.carried_over_stakes

    # The shoe and the table

    @property
    def rules(self) -> Rules:
        """The rules of the next hand. They differ from `table_rules` only while a hand is shown again."""
        return self._game.rules

    @property
    def shoe_number(self) -> int:
        """The number of the shoe in play, counted from 1."""
        return self._game.shoe_number

    @property
    def next_shoe(self) -> Shoe | None:
        """From the end of a shoe, the one that follows it. Only its fingerprint may be shown."""
        return self._game.next_shoe

    @property
    def results(self) -> tuple[Result, ...]:
        """The results of this shoe's hands, without the hand under way."""
        return self._game.results

    @property
    def has_dealt(self) -> bool:
        """False until a new game's first hand is dealt, or its first shoe is replaced or left."""
        return self._game.has_dealt

    @property
    def cut_share(self) -> float | None:
        """Where the cutting card is, from 0 to 1 along the pack, while the person is cutting."""
        return self._flow.cut_share

    @property
    def computer_players(self) -> ComputerPlayers:
        """The computer players, with their styles and records."""
        return self._game.computer_players

    # People's money

    @property
    def chips_are_down(self) -> bool:
        """Whether any person has placed chips for the next hand."""
        return self._game.chips_are_down

    @property
    def is_dealing_to_bets(self) -> bool:
        """Whether a hand is under way on which a person has bet."""
        pending = self._game.pending_round
        return bool(pending and pending.wagers)

    @property
    def has_bets_to_repeat(self) -> bool:
        """Whether dealing would repeat somebody's last bets."""
        return bool(self._game.seats_to_repeat)

    def has_bet_before(self, seat: int) -> bool:
        """Return whether the seat has ever bet in this table's currency."""
        return seat in self._game.last_stakes

    def available_to_bet(self, seat: int) -> int:
        """Return how much more the seat can bet."""
        return self._game.available_to_bet(seat)

    def net_at_this_table(self, seat: int) -> int:
        """Return what the seat has won or lost since the start, its buy-in or a change of table."""
        return self._game.net_at_this_table[seat]

    def needs_rebuy(self, seat: int) -> bool:
        """Return whether the seat is short of the minimum bet, and may buy more chips."""
        return self._game.needs_rebuy(seat)

    # What can be done

    @property
    def main_action(self) -> GameAction:
        """What the main button would do."""
        return self._flow.main_action

    def available_actions(self, seat: int) -> set[GameAction]:
        """Return the actions that are worth offering to the seat."""
        return self._flow.available_actions(seat)

    @property
    def rounds_to_repeat(self) -> int:
        """How many more hands will be dealt by themselves, with the same bets."""
        return self._flow.rounds_to_repeat
