"""Positions and bets as arrays, so that one piece of code can decide at one table or at thousands.

The game asks about one table. The script that trains the evaluator asks about many at once. Chips are held
as floats, which are exact for whole numbers of this size. The comments give each array's shape.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.results import SIDES
from baccarat_gui.tournament.stage_state import SeatView

TableArray = NDArray[Any]

# These index both `SIDES` and a format's `results`, which begin in the same order.
BANKER = SIDES.index(Side.BANKER)
PLAYER = SIDES.index(Side.PLAYER)
TIE = SIDES.index(Side.TIE)
# In floats, 0.95 of a stake can fall just short of a whole number. This keeps it from being rounded down.
_ROUNDING_ALLOWANCE = 1e-5


class BetArrays(NamedTuple):
    """Some bets at each of many tables."""

    stakes: TableArray  # (sides, tables, bets): the chips on each of `SIDES`.
    secret: TableArray  # (tables, bets)

    @classmethod
    def on_side(cls, side: int | TableArray, stake: TableArray) -> "BetArrays":
        """Return open bets of `stake`, which has the shape (tables, bets), on a side or on each of `side`."""
        stakes = np.array([np.where(side == index, stake, 0.0) for index in range(len(SIDES))])
        return cls(stakes, np.zeros(stake.shape, dtype=bool))

    @classmethod
    def at_one_table(cls, bets: Sequence[TournamentBet | None]) -> "BetArrays":
        """Return real bets as arrays. None becomes a bet of no chips."""
        stakes = [[[bet.stakes.get(side, 0) if bet else 0 for bet in bets]] for side in SIDES]
        secret = [[bet is not None and bet.secret for bet in bets]]
        return cls(np.array(stakes, dtype=float), np.array(secret))

    @classmethod
    def joined(cls, parts: Sequence["BetArrays"]) -> "BetArrays":
        """Return all the bets of `parts`, one part after another."""
        stakes = np.concatenate([part.stakes for part in parts], axis=-1)
        secret = np.concatenate([part.secret for part in parts], axis=-1)
        return cls(stakes, secret)

    def made_secret(self, secret: TableArray) -> "BetArrays":
        """Return the same bets, which are secret at the tables where `secret`, of shape (tables,), is set."""
        return self._replace(secret=np.broadcast_to(secret[:, None], self.secret.shape))

    def with_tie_beside(self, tie_stakes: TableArray) -> "BetArrays":
        """Return these Player or Banker bets with `tie_stakes` on Tie beside them."""
        stakes = self.stakes.copy()
        stakes[TIE] = tie_stakes
        return self._replace(stakes=stakes)

    def picked(self, index: TableArray) -> "BetArrays":
        """Return one bet for each table. `index` has the shape (tables,)."""
        tables = np.arange(len(index))
        return BetArrays(self.stakes[:, tables, index, None], self.secret[tables, index, None])

    def replaced_where(self, tables: TableArray, other: "BetArrays") -> "BetArrays":
        """Return these bets, but those of `other` where `tables`, of shape (tables,), is set."""
        mask = tables[:, None]
        return BetArrays(np.where(mask, other.stakes, self.stakes), np.where(mask, other.secret, self.secret))

    def real_bet(self, index: int = 0) -> TournamentBet:
        """Return one of the first table's bets."""
        stakes = [int(stake) for stake in self.stakes[:, 0, index]]
        side = next(side for side, stake in enumerate(stakes) if stake)
        tie_beside = 0 if side == TIE else stakes[TIE]
        return TournamentBet(SIDES[side], stakes[side], bool(self.secret[0, index]), tie_beside)


class Positions(NamedTuple):
    """What one seat can see at each of many tables. It is the array form of `SeatView`.

    The seats are in their order of betting. Any that are out come last, and have no chips.
    """

    format: TournamentFormat
    places: int
    hands_left: int
    viewer: int
    stacks: TableArray  # (tables, seats)
    stakes: TableArray  # (sides, tables, seats). They are 0 for a bet that is secret or still to come.
    secrets_left: TableArray  # (tables, seats)

    @classmethod
    def of(cls, view: SeatView) -> "Positions":
        """Return a single table."""
        return cls(
            format=view.format,
            places=view.places,
            hands_left=view.hands_left,
            viewer=view.viewer,
            stacks=np.array([view.stacks], dtype=float),
            stakes=BetArrays.at_one_table(view.bets).stakes,
            secrets_left=np.array([view.secrets_left]),
        )

    @property
    def own_stack(self) -> TableArray:
        """The viewer's chips, with the shape (tables, 1)."""
        return self.stacks[:, self.viewer, None]

    @property
    def has_secret_bet(self) -> TableArray:
        """Whether the viewer has a secret bet left, with the shape (tables,)."""
        has_one: TableArray = self.secrets_left[:, self.viewer] > 0
        return has_one

    @property
    def can_hide_a_bet(self) -> TableArray:
        """Whether the viewer has a secret bet, and a later bettor to hide it from. The shape is (tables,)."""
        can_hide: TableArray = self.has_secret_bet & (self.viewer < self.seats_in[:, 0] - 1)
        return can_hide

    @property
    def seats_in(self) -> TableArray:
        """How many seats are still in, with the shape (tables, 1)."""
        count: TableArray = np.count_nonzero(self.stacks, axis=1, keepdims=True)
        return count

    def without_viewer(self, by_seat: TableArray) -> TableArray:
        """Return an array whose last axis is the seats, with only the opponents left on that axis."""
        return np.delete(by_seat, self.viewer, axis=-1)

    def allowed_stake(self, wanted: TableArray | float, already_bet: TableArray | float = 0) -> TableArray:
        """Round `wanted` up to a whole step, and keep it within the limits and the viewer's chips."""
        format = self.format
        rounded_up = np.ceil(np.divide(wanted, format.bet_step) - _ROUNDING_ALLOWANCE) * format.bet_step
        largest = largest_stakes(format, self.own_stack - already_bet)
        allowed: TableArray = np.minimum(np.maximum(rounded_up, format.min_bet), largest)
        return allowed


@lru_cache(maxsize=32)
def payout_table(format: TournamentFormat) -> TableArray:
    """Return what one chip gains, with the shape (results, sides)."""
    return np.array([[float(payout) for payout in result.payouts] for result in format.results])


@lru_cache(maxsize=32)
def result_chances(format: TournamentFormat) -> TableArray:
    """Return the chance of each result."""
    return np.array([float(result.chance) for result in format.results])


def gains(format: TournamentFormat, stakes: TableArray) -> TableArray:
    """Return what stakes of the shape (sides, tables, n) gain, with the shape (results, tables, n)."""
    gains_by_side = np.floor(payout_table(format)[:, :, None, None] * stakes + _ROUNDING_ALLOWANCE)
    total: TableArray = gains_by_side.sum(axis=1)
    return total


def largest_stakes(format: TournamentFormat, stacks: TableArray) -> TableArray:
    """Return the most that each stack can put on one bet, or 0 if it cannot afford the minimum."""
    affordable = np.floor(np.minimum(stacks, format.max_bet or np.inf) / format.bet_step) * format.bet_step
    return np.where(affordable >= format.min_bet, affordable, 0)


def shares_of_a_place(places: int, own_stack: TableArray, other_stacks: Sequence[TableArray]) -> TableArray:
    """Return 1 where `own_stack` takes a place and 0 where it does not. Level stacks share what is left."""
    ahead = np.sum([stack > own_stack for stack in other_stacks], axis=0, dtype=np.int8)
    level = np.sum([stack == own_stack for stack in other_stacks], axis=0, dtype=np.int8)
    shares: TableArray = np.clip((places - ahead) / (level + 1), 0, 1)
    return shares
