"""Where everything is on the dealer's felt, in layout units.

The table is seen from the dealer's side. From top to bottom there are:

- the rail, which curves round the far edge, with the seats numbered from 1 on the left;
- three rows of betting spots, which follow the rail's curve;
- a small box for each seat, in which the commission that it owes is marked;
- the two hands, with the discard holder in the left corner and the shoe in the right.
"""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.table.felt.spots import FeltPoint

# A felt that is less wide than this is narrow, and must be taller to make a row for the close-up of chips.
MIN_WIDE_FELT_WIDTH = 1500
MIN_WIDE_FELT_HEIGHT = 594
MIN_NARROW_FELT_HEIGHT = 960

RAIL_HEIGHT = 52
SPOTS_TOP = RAIL_HEIGHT + 10  # at the middle of the felt
SPOT_ROWS = (Side.PLAYER, Side.BANKER, Side.TIE)  # from the rail towards the dealer

_RAIL_DROOP = 44  # how much lower the rail is at its ends than in the middle
_COMMISSION_BOX_WIDTH = 80
_COMMISSION_BOX_HEIGHT = 44
_COMMISSION_BOX_SPACING = 84
_HANDS_HEIGHT = 218  # the cards, with their sides' names above them
_MARGIN = 12


def spot_side(bet_id: str) -> Side:
    """Return the side whose spot a bet lies on. A side bet shares the spot for Tie."""
    return Side(bet_id) if bet_id in HANDS else Side.TIE


def _direction_of(side: Side) -> int:
    """Return 1 for right or -1 for left. Player's hand is on the bettors' left, so on the dealer's right."""
    return 1 if side is Side.PLAYER else -1


@dataclass(frozen=True)
class DealerLayout:
    """The positions on a dealer's felt of this size.

    It provides all that `CardPlaces` asks for, so the cards move as they do on the bettor's felt.
    """

    width: float
    height: float

    @property
    def is_narrow(self) -> bool:
        return self.width < MIN_WIDE_FELT_WIDTH

    @property
    def middle(self) -> float:
        """The x of the middle of the felt."""
        return self.width / 2

    @property
    def _spare_height(self) -> float:
        min_height = MIN_NARROW_FELT_HEIGHT if self.is_narrow else MIN_WIDE_FELT_HEIGHT
        return self.height - min_height

    # The seats

    @property
    def spot_height(self) -> float:
        return min(84 + self._spare_height / 5, 124)

    @property
    def seat_width(self) -> float:
        return min((self.width - 2 * _MARGIN) / MAX_SEATS, 260)

    def droop(self, x: float) -> float:
        """Return how much lower the rail and the spots are at `x` than in the middle."""
        share_towards_edge = (x - self.middle) / self.middle
        return _RAIL_DROOP * share_towards_edge**2

    def seat_x(self, seat: int) -> float:
        """Return the x of the middle of a seat. Seats are numbered from 1."""
        middle_seat = (MAX_SEATS + 1) / 2
        return self.middle + (seat - middle_seat) * self.seat_width

    def spot(self, seat: int, bet_id: str) -> QRectF:
        """Return the area on which a seat's bet lies."""
        x = self.seat_x(seat)
        row = SPOT_ROWS.index(spot_side(bet_id))
        top = SPOTS_TOP + self.droop(x) + row * self.spot_height
        return QRectF(x - self.seat_width / 2, top, self.seat_width, self.spot_height)

    @property
    def _commission_boxes_top(self) -> float:
        # On a narrow felt, the row of boxes reaches under the outer seats, whose spots droop the most.
        droop_above_boxes = _RAIL_DROOP * (0.8 if self.is_narrow else 0.12)
        return SPOTS_TOP + 14 + len(SPOT_ROWS) * self.spot_height + droop_above_boxes

    def commission_box(self, seat: int) -> QRectF:
        """Return the box that holds the chips which mark a seat's commission."""
        left = self.middle + (seat - 1 - MAX_SEATS / 2) * _COMMISSION_BOX_SPACING
        return QRectF(left, self._commission_boxes_top, _COMMISSION_BOX_WIDTH, _COMMISSION_BOX_HEIGHT)

    # The cards

    @property
    def cards_y(self) -> float:
        """The y of the middle of each hand's first two cards."""
        hands_bottom = self._commission_boxes_top + _COMMISSION_BOX_HEIGHT + _HANDS_HEIGHT
        extra_gap = min(self._spare_height / 8, 40)
        return hands_bottom - CARD_HEIGHT / 2 - 10 + extra_gap

    @property
    def side_names_y(self) -> float:
        """The y of the words PLAYER and BANKER, above the cards."""
        return self.cards_y - CARD_HEIGHT / 2 - 24

    def hand_x(self, side: Side) -> float:
        """Return the x that is halfway between a side's first two cards."""
        return self.middle + _direction_of(side) * (32 + CARD_WIDTH)

    def card_place(self, side: Side, place: int) -> tuple[float, float, float]:
        """Return a card's x, y and angle in degrees. `place` is its index in the side's hand."""
        if place < 2:
            x = self.hand_x(side) + (place - 0.5) * (CARD_WIDTH + 8)
            return x, self.cards_y, 0
        # A third card lies sideways on the outside of its hand, level with the bottom of the other two.
        x = self.hand_x(side) + _direction_of(side) * (CARD_WIDTH + 12 + CARD_HEIGHT / 2)
        y = self.cards_y + (CARD_HEIGHT - CARD_WIDTH) / 2
        return x, y, 90

    def total_place(self, side: Side) -> FeltPoint:
        """Return the middle of the badge that shows a side's total."""
        return self.hand_x(side) + 92, self.side_names_y - 1

    # The furniture

    @property
    def shoe_scale(self) -> float:
        return 0.9

    @property
    def shoe(self) -> FeltPoint:
        return self.width - 150, self.height - 92

    @property
    def shoe_mouth(self) -> FeltPoint:
        """Where a card comes out of the shoe."""
        shoe_x, shoe_y = self.shoe
        return shoe_x - 70, shoe_y + 20

    @property
    def discard(self) -> FeltPoint:
        """Where the holder for used cards stands."""
        return 86, self.height - 90

    @property
    def cutting_card(self) -> FeltPoint:
        """Where the cutting card is laid once it has come out."""
        return 216, self.height - 80

    @property
    def chip_tray(self) -> FeltPoint:
        """Where losing bets slide to, just beyond the bottom of the felt."""
        return self.middle, self.height + 10

    def close_up_area(self, seat: int) -> QRectF:
        """Return where to show a seat's chips enlarged, without covering that seat.

        On a narrow felt that is under the cards. On a wide one it is beside the seat, on its roomier side.
        """
        if self.is_narrow:
            top = self.cards_y + CARD_HEIGHT / 2 + 14
            height = min(self.height - top - _MARGIN, 420)
            return QRectF(_MARGIN, top, self.width - 2 * _MARGIN, height)
        spot = self.spot(seat, Side.TIE)
        room_beside_seat = max(spot.left(), self.width - spot.right())
        width = min(860, room_beside_seat - 2 * _MARGIN)
        has_room_on_left = seat > MAX_SEATS / 2
        left = spot.left() - _MARGIN - width if has_room_on_left else spot.right() + _MARGIN
        return QRectF(left, _MARGIN, width, self._commission_boxes_top - 20)
