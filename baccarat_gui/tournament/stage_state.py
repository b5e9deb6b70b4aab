"""The state of play in one stage of a tournament, without its cards, and what one seat can see of it.

A seat's chips are its stack. When the hands run out, the seats with the largest stacks advance, and the
cutoff is the boundary between those seats and the rest. The seat that bets first has the button, which
moves on by one seat after every hand.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.results import PossibleResult

# With no more than this many hands left, advice looks ahead to the finish.
CLOSING_HANDS = 5

Bets = tuple[TournamentBet | None, ...]
_Value = TypeVar("_Value")


class SeatView(NamedTuple):
    """All that one seat can see when it bets. It holds no cards, and no other seat's secret bet.

    Each tuple lists only the seats that are in this hand, in their order of betting. So an index here is
    a position in that order, and not a seat's number at the table.
    """

    format: TournamentFormat
    places: int  # How many of these seats will advance.
    hands_left: int  # This hand is included.
    viewer: int  # The index of the seat whose view this is.
    stacks: tuple[int, ...]
    bets: Bets  # A bet is None if it is another seat's secret, or if it is still to come.
    hidden: tuple[bool, ...]  # Whether each seat has made a bet that is hidden from this seat.
    secrets_left: tuple[int, ...]  # How many secret bets each seat has left.

    @property
    def stack(self) -> int:
        """The chips of the seat whose view this is."""
        return self.stacks[self.viewer]

    @property
    def is_exact(self) -> bool:
        """Whether this is the last hand and every other bet is known, so that chances can be exact."""
        if self.hands_left != 1:
            return False
        return all(bet is not None for seat, bet in enumerate(self.bets) if seat != self.viewer)

    def other_stacks_after(self, result: PossibleResult) -> list[int]:
        """Return the other seats' stacks after a result. A seat whose bet is not known stays as it is."""
        stacks = []
        for seat, bet in enumerate(self.bets):
            if seat != self.viewer:
                net = bet.net(result) if bet else 0
                stacks.append(self.stacks[seat] + net)
        return stacks


@dataclass(frozen=True)
class StageState:
    """The stacks and bets of one stage at one moment. A bet or a result returns the state that follows.

    Seats are numbered from 0. Every tuple but `playing` has one item for each seat, by its number.
    """

    format: TournamentFormat
    advancing: int  # How many seats advance from this stage. It is 1 in a final.
    # How many places the seats in `playing` compete for. It can be fewer than `advancing` in an extra hand.
    places: int
    hands_left: int  # The hand that is being bet on is included.
    stacks: tuple[int, ...]
    secrets_left: tuple[int, ...]  # How many secret bets each seat has left.
    # The seats in this hand, in their order of betting. It is empty once the stage is over.
    playing: tuple[int, ...]
    # A seat with a larger key ranks higher. A key holds the number of ordinary hands that the seat has
    # played, its stack after them, and then its stack after each extra hand that it has played.
    rank_keys: tuple[tuple[int, ...], ...]
    bets: Bets
    hand: int = 1  # The number of the hand that is being bet on.
    # Whether this is an extra hand, which separates seats that are level at the cutoff.
    is_extra_hand: bool = False

    @classmethod
    def new(cls, format: TournamentFormat, advancing: int, button: int) -> "StageState":
        """Return the state before the first bet, which the seat `button` makes."""
        seats = format.seats
        betting_order = tuple((button + offset) % seats for offset in range(seats))
        return cls(
            format=format,
            advancing=advancing,
            places=advancing,
            hands_left=format.hands,
            stacks=(format.starting_chips,) * seats,
            secrets_left=(format.secret_bets,) * seats,
            playing=betting_order,
            rank_keys=((0, format.starting_chips),) * seats,
            bets=(None,) * seats,
        )

    @property
    def turn(self) -> int | None:
        """The seat that bets next, or None if there are no more bets to make."""
        for seat in self.playing:
            if self.bets[seat] is None:
                return seat
        return None

    @property
    def latest_bettor(self) -> int | None:
        """The seat that made the latest bet on this hand, or None before the first bet."""
        return next((seat for seat in reversed(self.playing) if self.bets[seat]), None)

    @property
    def ranking(self) -> list[int]:
        """All the seats, from first place to last."""
        return sorted(range(self.format.seats), key=lambda seat: self.rank_keys[seat], reverse=True)

    def place(self, seat: int) -> int:
        """Return the seat's place, counting from 1. Seats that are level share the higher place."""
        seats_ahead = sum(1 for rank_key in self.rank_keys if rank_key > self.rank_keys[seat])
        return seats_ahead + 1

    def view_of(self, seat: int) -> SeatView:
        """Return what `seat`, which must be in this hand, is allowed to see."""
        visible_bets = []
        hidden = []
        for bettor in self.playing:
            bet = self.bets[bettor]
            is_hidden = bet is not None and bet.secret and bettor != seat
            hidden.append(is_hidden)
            visible_bets.append(None if is_hidden else bet)
        return SeatView(
            format=self.format,
            places=self.places,
            hands_left=self.hands_left,
            viewer=self.playing.index(seat),
            stacks=tuple(self.stacks[bettor] for bettor in self.playing),
            bets=tuple(visible_bets),
            hidden=tuple(hidden),
            secrets_left=tuple(self.secrets_left[bettor] for bettor in self.playing),
        )

    def with_bet(self, bet: TournamentBet) -> "StageState":
        """Return the state after the next seat makes `bet`. Raise `ActionRefused` if it breaks a rule."""
        seat = self.turn
        if seat is None:
            raise ActionRefused(tr("No more bets"))
        self.format.check_bet(bet, self.stacks[seat])
        secrets_left = self.secrets_left[seat]
        if bet.secret:
            if secrets_left == 0:
                raise ActionRefused(tr("You have no secret bet left"))
            secrets_left -= 1
        return replace(
            self,
            bets=_with_item(self.bets, seat, bet),
            secrets_left=_with_item(self.secrets_left, seat, secrets_left),
        )

    def after(self, result: PossibleResult) -> "StageState":
        """Return the state after the hand ends with this result. Every bet must be down."""
        assert self.playing and self.turn is None
        paid = self._with_bets_paid(result)
        next_order = (*self.playing[1:], self.playing[0])
        following = replace(
            paid,
            playing=tuple(seat for seat in next_order if paid.stacks[seat] >= self.format.min_bet),
            bets=(None,) * self.format.seats,
            hand=self.hand + 1,
            hands_left=self.hands_left - 1,
        )
        if following.hands_left and len(following.playing) > self.places:
            return following
        return following._finished_or_extra_hand(next_order)

    def _with_bets_paid(self, result: PossibleResult) -> "StageState":
        """Return this state with each bettor's stack and rank key brought up to date."""
        stacks = list(self.stacks)
        rank_keys = list(self.rank_keys)
        for seat, bet in enumerate(self.bets):
            if bet is None:
                continue
            stacks[seat] += bet.net(result)
            if self.is_extra_hand:
                # An extra hand only lengthens the key, so it cannot take a seat past one that was ahead.
                rank_keys[seat] = (*rank_keys[seat], stacks[seat])
            else:
                rank_keys[seat] = (self.hand, stacks[seat])
        return replace(self, stacks=tuple(stacks), rank_keys=tuple(rank_keys))

    def _finished_or_extra_hand(self, betting_order: tuple[int, ...]) -> "StageState":
        """End the stage, unless seats are level at the cutoff. Those seats play an extra hand."""
        ranking = self.ranking
        last_in = ranking[self.advancing - 1]
        first_out = ranking[self.advancing]
        key_at_cutoff = self.rank_keys[last_in]
        if self.rank_keys[first_out] != key_at_cutoff:
            return replace(self, playing=(), hands_left=0)

        level_seats = tuple(seat for seat in betting_order if self.rank_keys[seat] == key_at_cutoff)
        stacks = list(self.stacks)
        for seat in level_seats:
            # A seat that cannot afford two minimum bets is given fresh chips to play with.
            if stacks[seat] < 2 * self.format.min_bet:
                stacks[seat] = self.format.starting_chips
        places_already_won = self.place(last_in) - 1
        return replace(
            self,
            playing=level_seats,
            places=self.advancing - places_already_won,
            hands_left=1,
            is_extra_hand=True,
            stacks=tuple(stacks),
            secrets_left=(0,) * self.format.seats,
        )


def _with_item(items: tuple[_Value, ...], index: int, item: _Value) -> tuple[_Value, ...]:
    """Return a copy of `items` that has `item` at `index`."""
    return (*items[:index], item, *items[index + 1 :])
