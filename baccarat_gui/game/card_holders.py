"""Who is given each hand's cards to squeeze, which is to turn them over slowly, and whose hand comes first.

It is all decided by the bets and the preferences. The cards play no part.
"""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat


class CardHolder(NamedTuple):
    """A bettor who turns over the cards of Player's or Banker's hand, in the dealer's place."""

    side: Side
    seat: Seat
    stake: int  # the cents that they have bet on that hand
    is_biggest_bettor: bool = True  # False if they have the cards only because they always squeeze

    @property
    def is_person(self) -> bool:
        """Whether the table waits for this holder. A computer player turns its cards by itself."""
        return not self.seat.figure


def card_holders(
    played: Round, seats: Sequence[Seat], active_seat: int, preferences: Preferences
) -> tuple[CardHolder, ...]:
    """Return who squeezes, given the seats from left to right. The dealer turns a hand that has no holder.

    The biggest bettor on each hand gets its cards. If the person always squeezes, the active seat gets the
    hand on which it has bet more, and nobody else gets any cards.
    """
    if not preferences.squeeze:
        return ()
    bettors_by_side = [_bettors_on(side, played, seats) for side in HANDS]
    biggest = tuple(max(bettors, key=_claim_to_the_cards) for bettors in bettors_by_side if bettors)
    if not preferences.always_squeeze:
        return biggest
    own_bets = [bettor for bettors in bettors_by_side for bettor in bettors if bettor.seat.id == active_seat]
    if not own_bets:
        return ()
    holder = max(own_bets, key=_claim_to_the_cards)
    return (holder._replace(is_biggest_bettor=holder in biggest),)


def _bettors_on(side: Side, played: Round, seats: Sequence[Seat]) -> list[CardHolder]:
    bettors = []
    for seat in seats:
        stake = played.stakes(seat.id).get(side)
        if stake:
            bettors.append(CardHolder(side, seat, stake))
    return bettors


def _claim_to_the_cards(bettor: CardHolder) -> tuple[int, bool]:
    """Rank a bettor. Of equal bets a person's wins, and after that `max` takes the one furthest left."""
    return bettor.stake, bettor.is_person


def persons_side(holders: Sequence[CardHolder]) -> Side | None:
    """Return the hand that a person holds. It is None if people hold neither hand, or both."""
    sides = [holder.side for holder in holders if holder.is_person]
    return sides[0] if len(sides) == 1 else None


def side_opened_first(holders: Sequence[CardHolder], *, other_hand_first: bool) -> Side:
    """Return the hand whose first two cards are turned first. It is Player's unless a person has a choice."""
    own_side = persons_side(holders)
    if own_side is None:
        return Side.PLAYER
    return own_side.other if other_hand_first else own_side
