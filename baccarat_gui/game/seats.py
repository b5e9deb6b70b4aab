"""The people at the table."""

from dataclasses import dataclass

from baccarat_gui.core.money import DOLLAR

MAX_SEATS = 7
MAX_SEAT_NAME_LENGTH = 24
STARTING_BANKROLL = 1000 * DOLLAR
MAX_BANKROLL = 100_000_000 * DOLLAR


@dataclass(frozen=True, slots=True)
class Seat:
    id: int
    name: str
    colour: int  # an index into the table's seat colours
    balance: int
    sitting_out: bool = False
