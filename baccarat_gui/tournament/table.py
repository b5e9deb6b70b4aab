"""One table of a tournament, without its cards. A bet or a result gives the table that follows."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.game.betting import Refused
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.format import SEATS, Bet, Format

Bets = tuple[Bet | None, ...]
CLOSING_HANDS = 5  # those who know the game bet small until then
SMALL_BET = 3  # in minimums


class Sight(NamedTuple):
    """All that one seat can see. It lists the seats that are in this hand, in their order of betting."""

    format: Format
    places: int
    hands_left: int  # with this one
    me: int
    stacks: tuple[int, ...]
    bets: Bets  # None if it is secret or still to come
    hidden: tuple[bool, ...]  # whose bet is down, and secret
    secrets: tuple[int, ...]
    careful: tuple[bool, ...]  # who has been betting as if they knew the game

    @property
    def stack(self) -> int:
        return self.stacks[self.me]

    @property
    def is_exact(self) -> bool:
        """Whether it is the last hand, with every other bet known."""
        return self.hands_left == 1 and all(bet for seat, bet in enumerate(self.bets) if seat != self.me)

    def others_after(self, winner: Side) -> list[int]:
        """A seat whose bet is not known stays as it is."""
        both = enumerate(zip(self.stacks, self.bets, strict=True))
        return [stack + (bet.net(winner) if bet else 0) for seat, (stack, bet) in both if seat != self.me]


@dataclass(frozen=True)
class Table:
    format: Format
    advance: int
    places: int  # still to be won by those who are `playing`
    hands_left: int
    stacks: tuple[int, ...]
    secrets: tuple[int, ...]
    playing: tuple[int, ...]  # in their order of betting, the button first. Empty once the table is over
    # What ranks a seat: hands lasted, its stack, and its stack after each extra hand.
    merits: tuple[tuple[int, ...], ...]
    bets: Bets = (None,) * SEATS
    hand: int = 1
    extra: bool = False
    small_bets: tuple[int, ...] = (0,) * SEATS  # each seat's, less its large ones, before the closing hands

    @classmethod
    def new(cls, format: Format, advance: int, button: int, *, careful: bool = False) -> "Table":
        """`careful` is what to expect of a seat until its bets have told."""
        order = tuple((button + step) % SEATS for step in range(SEATS))
        return cls(
            format,
            advance,
            advance,
            format.hands,
            (format.chips,) * SEATS,
            (format.secrets,) * SEATS,
            order,
            ((0, format.chips),) * SEATS,
            small_bets=(int(careful),) * SEATS,
        )

    @property
    def turn(self) -> int | None:
        return next((seat for seat in self.playing if self.bets[seat] is None), None)

    @property
    def ranking(self) -> list[int]:
        return sorted(range(SEATS), key=self.merits.__getitem__, reverse=True)

    def place(self, seat: int) -> int:
        """Level seats share the higher place."""
        return 1 + sum(merit > self.merits[seat] for merit in self.merits)

    def sight(self, seat: int) -> Sight:
        bets = [self.bets[each] for each in self.playing]
        hidden = tuple(
            bool(bet and bet.secret and each != seat) for each, bet in zip(self.playing, bets, strict=True)
        )
        return Sight(
            self.format,
            self.places,
            self.hands_left,
            self.playing.index(seat),
            tuple(self.stacks[each] for each in self.playing),
            tuple(None if unseen else bet for bet, unseen in zip(bets, hidden, strict=True)),
            hidden,
            tuple(self.secrets[each] for each in self.playing),
            tuple(self.small_bets[each] > 0 for each in self.playing),
        )

    def with_bet(self, bet: Bet) -> "Table":
        """The bet of the seat whose turn it is."""
        if (seat := self.turn) is None:
            raise Refused(tr("No more bets"))
        self.format.check(bet.stake, self.stacks[seat])
        if bet.secret and not self.secrets[seat]:
            raise Refused(tr("You have no secret bet left"))
        secrets = tuple(left - (bet.secret and each == seat) for each, left in enumerate(self.secrets))
        return replace(self, bets=(*self.bets[:seat], bet, *self.bets[seat + 1 :]), secrets=secrets)

    def after(self, winner: Side) -> "Table":
        assert self.playing and self.turn is None
        stacks, merits, small = list(self.stacks), list(self.merits), list(self.small_bets)
        for seat, bet in enumerate(self.bets):
            if bet:
                stacks[seat] += bet.net(winner)
                merits[seat] = (*(merits[seat] if self.extra else (self.hand,)), stacks[seat])
                if self.hands_left > CLOSING_HANDS:
                    small[seat] += 1 if bet.stake <= SMALL_BET * self.format.least else -1
        moved = (*self.playing[1:], self.playing[0])
        then = replace(
            self,
            stacks=tuple(stacks),
            merits=tuple(merits),
            small_bets=tuple(small),
            playing=tuple(seat for seat in moved if stacks[seat] >= self.format.least),
            bets=(None,) * SEATS,
            hand=self.hand + 1,
            hands_left=self.hands_left - 1,
        )
        return then if then.hands_left and len(then.playing) > self.places else then._closed(moved)

    def _closed(self, order: tuple[int, ...]) -> "Table":
        """Over, unless stacks are level at the line. Those play on, with fresh chips if they have none."""
        last_in, first_out = (self.merits[seat] for seat in self.ranking[self.advance - 1 : self.advance + 1])
        if last_in != first_out:
            return replace(self, playing=(), hands_left=0)
        level = tuple(seat for seat in order if self.merits[seat] == last_in)
        stacks = tuple(
            self.format.chips if seat in level and stack < 2 * self.format.least else stack
            for seat, stack in enumerate(self.stacks)
        )
        places = self.advance + 1 - self.place(level[0])
        return replace(
            self, playing=level, places=places, hands_left=1, extra=True, stacks=stacks, secrets=(0,) * SEATS
        )
