"""What a game needs from storage: the position from which it starts, and a ledger to save changes in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.computer_players import ComputerPlayers
from baccarat_gui.game.floor import ShoeInProgress
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.sources import RoundSource

# A practice ledger numbers new seats from here on, clear of the seats with which its game began.
_FIRST_PRACTICE_SEAT_ID = 101


@dataclass(frozen=True)
class GamePosition:
    """A game as the people at the table last saw it."""

    rules: Rules
    source: RoundSource
    seats: Sequence[Seat]  # people only
    shoe_number: int = 1  # it rises with each new shoe, and with each move to another table
    results: Sequence[Result] = ()  # of this shoe's hands
    last_stakes: Mapping[int, Stakes] = field(default_factory=dict)  # each seat's latest bets, by its id
    # A hand that was stored but not shown to its end. The other fields do not include it.
    pending_round: Round | None = None
    # The seats that bet on the latest hand on which any person bet.
    last_bettors: frozenset[int] = frozenset()
    computer_players: ComputerPlayers = field(default_factory=ComputerPlayers)
    next_shoe: Shoe | None = None  # the one that was shuffled with this shoe's last hand


class Ledger(Protocol):
    """Where a game saves its changes. Each call stores everything, or raises and stores nothing."""

    def save_rounds(self, rounds: Sequence[Round], next_shoe: Shoe | None, *, shown: bool) -> None:
        """Store hands with their bets and money. `shown` is False if they have yet to be revealed.

        If they finish the shoe, `next_shoe` is the one that will follow it.
        """

    def mark_shown(self) -> None:
        """Store that the latest hand has been revealed, so that a restart does not show it again."""

    def save_table(self, rules: Rules, new_shoe: Shoe | None) -> None:
        """Store the table's rules and, if one is given, start a new shoe."""

    def shoe_at_table(self, rules: Rules, shuffler: Shuffler) -> ShoeInProgress | None:
        """Return the shoe that another table is dealing, or None if that table has none yet."""

    def move_to_table(self, rules: Rules, new_shoe: Shoe | None) -> None:
        """Store a move to another table. Without a new shoe, it joins the one from `shoe_at_table`."""

    def add_seat(self, name: str, colour: int, bankroll: int) -> int:
        """Store a new person with a bankroll in cents, and return the id of their seat."""

    def save_seats(self, seats: Sequence[Seat]) -> None:
        """Store these seats' names, colours and portraits, and whether they are sitting out."""

    def remove_seat(self, seat: int) -> None:
        """Store that a person has left the table."""

    def add_cash(self, seat: int, payments: Mapping[str, int]) -> None:
        """Store money that was not won or lost: the cents by kind of payment, such as "buy-in"."""

    def save_computer_players(self, computer_players: ComputerPlayers) -> None:
        """Store the computer players."""


class PracticeLedger:
    """A `Ledger` that stores nothing, so that practice never touches the real seats."""

    def __init__(self) -> None:
        self._next_seat_id = _FIRST_PRACTICE_SEAT_ID

    def save_rounds(self, rounds: Sequence[Round], next_shoe: Shoe | None, *, shown: bool) -> None: ...
    def mark_shown(self) -> None: ...
    def save_table(self, rules: Rules, new_shoe: Shoe | None) -> None: ...
    def shoe_at_table(self, rules: Rules, shuffler: Shuffler) -> ShoeInProgress | None: ...
    def move_to_table(self, rules: Rules, new_shoe: Shoe | None) -> None: ...
    def save_seats(self, seats: Sequence[Seat]) -> None: ...
    def remove_seat(self, seat: int) -> None: ...
    def add_cash(self, seat: int, payments: Mapping[str, int]) -> None: ...
    def save_computer_players(self, computer_players: ComputerPlayers) -> None: ...

    def add_seat(self, name: str, colour: int, bankroll: int) -> int:
        seat_id = self._next_seat_id
        self._next_seat_id += 1
        return seat_id
