"""What the table shouts for while a card is being squeezed. It uses only the cards that are face up.

A card is read from its long edge. The number of pips along that edge is its "sides": none for an ace, 2 or 3,
two for a 4 or 5, three for a 6, 7 or 8, and four for a 9 or 10. The pips in the middle then settle it, so
the table calls for them to be blown away or to be there.
"""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_gui.core.cards import total
from baccarat_gui.game.card_holders import CardHolder
from baccarat_gui.game.needed_cards import TEN_OR_PICTURE, needed_cards
from baccarat_gui.game.reveal import Moment
from baccarat_gui.game.seats import Seat
from baccarat_gui.i18n import translatable

_BEST_TOTAL = 9
_PICTURE = translatable("Picture!")
_NO_SIDES = translatable("No sides!")
_TWO_SIDES = translatable("Two sides!")
_THREE_SIDES = translatable("Three sides!")
_FOUR_SIDES = translatable("Four sides!")
_FEWER_PIPS = translatable("Blow it away!")
_MORE_PIPS = translatable("One more pip!")

# The first caller's line and the second's, by the value of the card that they want.
_LINES_BY_VALUE = {
    TEN_OR_PICTURE: (_PICTURE, translatable("Show a face!")),
    1: (_NO_SIDES, _FEWER_PIPS),
    2: (_NO_SIDES, translatable("Make it nine!")),
    3: (_NO_SIDES, _MORE_PIPS),
    4: (_TWO_SIDES, _FEWER_PIPS),
    5: (_TWO_SIDES, _MORE_PIPS),
    6: (_THREE_SIDES, _FEWER_PIPS),
    7: (_THREE_SIDES, _MORE_PIPS),
    8: (_THREE_SIDES, _MORE_PIPS),
    9: (_FOUR_SIDES, _FEWER_PIPS),
}


class TableCall(NamedTuple):
    """One computer player's shout."""

    seat: Seat
    line: str  # untranslated


def table_calls(known: Moment, holder: CardHolder, bettors: Sequence[Seat]) -> list[TableCall]:
    """Return the calls for the holder's last face-down card. There are none if no card would help.

    `bettors` are the seats that have bet on the holder's hand. Up to two computer players among them call,
    and they take turns from hand to hand. A computer player that has nobody with it calls for itself.
    """
    cards = known.hand(holder.side)
    need = needed_cards(holder.side, cards, known.hand(holder.side.other))
    if need is None or not need.values:
        return []
    if TEN_OR_PICTURE in need.values and not need.only_lead:
        wanted_value = TEN_OR_PICTURE  # it is by far the likeliest
    else:
        wanted_value = _BEST_TOTAL - total([card for card in cards if card])

    computer_players = [seat for seat in bettors if seat.figure]
    callers = [seat for seat in computer_players if seat.id != holder.seat.id] or computer_players
    if not callers:
        return []
    first = known.cards_left % len(callers)
    in_turn = callers[first:] + callers[:first]
    return [TableCall(seat, line) for seat, line in zip(in_turn, _LINES_BY_VALUE[wanted_value], strict=False)]
