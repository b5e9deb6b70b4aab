"""What a game asks of its storage, and what it gets back at the start."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.computer_players import Company
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat
from baccarat_gui.game.sources import Source


@dataclass(frozen=True)
class Position:
    """A game as its bettors last saw it: `unshown` is stored, but is not yet in the other fields."""

    rules: Rules
    source: Source
    seats: Sequence[Seat]
    shoe_number: int = 1
    results: Sequence[Result] = ()
    last_stakes: Mapping[int, Stakes] = field(default_factory=dict)
    unshown: Round | None = None
    bet_last: frozenset[int] = frozenset()  # the seats in the latest round that had bets
    company: Company = field(default_factory=Company)


class Ledger(Protocol):
    """Each call stores everything or raises and stores nothing."""

    def save_rounds(self, rounds: Sequence[Round], *, shown: bool) -> None: ...
    def mark_shown(self) -> None: ...
    def save_table(self, rules: Rules, new_shoe: Shoe | None) -> None: ...
    def add_seat(self, name: str, colour: int, bankroll: int) -> int: ...
    def save_seats(self, seats: Sequence[Seat]) -> None: ...
    def remove_seat(self, seat: int) -> None: ...
    def add_cash(self, seat: int, payments: Mapping[str, int]) -> None: ...
    def save_company(self, company: Company) -> None: ...


class PracticeLedger:
    """Keeps nothing, so that practice never touches the real seats."""

    def __init__(self) -> None:
        self._last_seat = 100

    def save_rounds(self, rounds: Sequence[Round], *, shown: bool) -> None: ...
    def mark_shown(self) -> None: ...
    def save_table(self, rules: Rules, new_shoe: Shoe | None) -> None: ...
    def save_seats(self, seats: Sequence[Seat]) -> None: ...
    def remove_seat(self, seat: int) -> None: ...
    def add_cash(self, seat: int, payments: Mapping[str, int]) -> None: ...
    def save_company(self, company: Company) -> None: ...

    def add_seat(self, name: str, colour: int, bankroll: int) -> int:
        self._last_seat += 1
        return self._last_seat
