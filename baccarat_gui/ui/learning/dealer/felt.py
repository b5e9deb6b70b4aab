"""The table from the dealer's side: the seats along the far rail, and the cards close at hand."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art, box, centred, downward, ink, saved, write
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.art.furniture import draw_discard_holder, draw_shoe
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.tiles import tile, tile_bounds
from baccarat_gui.ui.table.felt.cloth import DYES, draw_cloth
from baccarat_gui.ui.table.felt.spots import Point
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    GOLD,
    IVORY,
    NIGHT,
    PANEL,
    SANS,
    SEAT_COLOURS,
    SERIF,
    colour,
    font,
)

WIDE_HEIGHT = 594
NARROW_HEIGHT = 960
NARROW_BELOW = 1500
_FIGURES = ("KH", "QS", "JD", "KC", "QH", "JS", "KD")
_RAIL = 52
_DROOP = 44  # how much lower the rail is at its ends than in the middle
_HANDS_HEIGHT = 218
_BANDS = (Side.PLAYER, Side.BANKER, Side.TIE)  # from the rail inwards; side bets lie with Tie


@dataclass(frozen=True)
class DealerLayout:
    """Where everything is on the dealer's felt. On a narrow felt, the close-up has a row of its own."""

    width: float
    height: float

    @property
    def narrow(self) -> bool:
        return self.width < NARROW_BELOW

    @property
    def middle(self) -> float:
        return self.width / 2

    @property
    def _spare(self) -> float:
        return self.height - (NARROW_HEIGHT if self.narrow else WIDE_HEIGHT)

    @property
    def band(self) -> float:
        return min(84 + self._spare / 5, 124)

    @property
    def seat_width(self) -> float:
        return min((self.width - 24) / MAX_SEATS, 260)

    def droop(self, x: float) -> float:
        return _DROOP * ((x - self.middle) / self.middle) ** 2

    def seat_x(self, seat: int) -> float:
        return self.middle + (seat - (MAX_SEATS + 1) / 2) * self.seat_width

    def spot(self, seat: int, bet: str) -> QRectF:
        x = self.seat_x(seat)
        row = _BANDS.index(Side(bet) if bet in HANDS else Side.TIE)
        return QRectF(
            x - self.seat_width / 2, _RAIL + 10 + self.droop(x) + row * self.band, self.seat_width, self.band
        )

    @property
    def _boxes_y(self) -> float:
        return _RAIL + 24 + 3 * self.band + _DROOP * (0.8 if self.narrow else 0.12)

    def commission_box(self, seat: int) -> QRectF:
        return QRectF(self.middle + (seat - 1 - MAX_SEATS / 2) * 84, self._boxes_y, 80, 44)

    @property
    def cards_y(self) -> float:
        return self._boxes_y + 44 + _HANDS_HEIGHT - CARD_HEIGHT / 2 - 10 + min(self._spare / 8, 40)

    @property
    def title_y(self) -> float:
        return self.cards_y - CARD_HEIGHT / 2 - 24

    def _way(self, side: Side) -> int:
        """Player's hand is on the bettors' left, which is the dealer's right."""
        return 1 if side is Side.PLAYER else -1

    def hand_centre(self, side: Side) -> float:
        return self.middle + self._way(side) * (32 + CARD_WIDTH)

    def card_place(self, side: Side, place: int) -> tuple[float, float, float]:
        if place < 2:
            return self.hand_centre(side) + (place - 0.5) * (CARD_WIDTH + 8), self.cards_y, 0
        x = self.hand_centre(side) + self._way(side) * (CARD_WIDTH + 12 + CARD_HEIGHT / 2)
        return x, self.cards_y + (CARD_HEIGHT - CARD_WIDTH) / 2, 90

    def total_place(self, side: Side) -> Point:
        return self.hand_centre(side) + 92, self.title_y - 1

    @property
    def shoe_scale(self) -> float:
        return 0.9

    @property
    def shoe(self) -> Point:
        return self.width - 150, self.height - 92

    @property
    def shoe_mouth(self) -> Point:
        return self.shoe[0] - 70, self.shoe[1] + 20

    @property
    def discard(self) -> Point:
        return 86, self.height - 90

    @property
    def cutting_card(self) -> Point:
        return 216, self.height - 80

    @property
    def tray(self) -> Point:
        return self.middle, self.height + 10

    def close_up(self, seat: int) -> QRectF:
        """Where to enlarge a seat's chips without covering that seat."""
        if self.narrow:
            top = self.cards_y + CARD_HEIGHT / 2 + 14
            return QRectF(12, top, self.width - 24, min(self.height - top - 12, 420))
        spot = self.spot(seat, Side.TIE)
        width = min(860, max(spot.left(), self.width - spot.right()) - 24)
        left = spot.left() - 12 - width if seat > MAX_SEATS / 2 else spot.right() + 12
        return QRectF(left, 12, width, self._boxes_y - 20)


def _strip(layout: DealerLayout, left: float, right: float, top: float, depth: float) -> QPainterPath:
    across = [left + (right - left) * step / 48 for step in range(49)]
    points = [QPointF(x, top + layout.droop(x)) for x in across]
    path = QPainterPath()
    path.addPolygon(QPolygonF([*points, *(each + QPointF(0, depth) for each in reversed(points))]))
    path.closeSubpath()
    return path


def _print_seats(painter: QPainter, layout: DealerLayout) -> None:
    for seat in range(1, MAX_SEATS + 1):
        for row, side in enumerate(_BANDS):
            spot = layout.spot(seat, side)
            fill = colour("black", 0.24) if side is Side.TIE else colour(DYES[side], 0.92)
            ink(painter, fill, colour(GOLD, 0.8), 1.4)
            top = _RAIL + 10 + row * layout.band
            painter.drawPath(_strip(layout, spot.left() + 3, spot.right() - 3, top, layout.band - 4))


@art(lambda _, width: centred(width, 30))
def spot_name(painter: QPainter, side: Side, width: float) -> None:
    name, size = (tr("Tie, side bets"), 15) if side is Side.TIE else (side.label.upper(), 20)
    write(painter, name, 0, 0, font(SERIF, size, 700, size / 10), colour(IVORY, size / 40), room=width - 24)


def _draw_rail(painter: QPainter, layout: DealerLayout, seats: range) -> None:
    painter.fillPath(_strip(layout, -2, layout.width + 2, -80, 86), QColor(NIGHT))
    for step, shade in enumerate(
        ("#1c0e08", "#3a2013", "#55311f", "#623924", "#55311f", "#3f2215", "#24130b")
    ):
        painter.fillPath(_strip(layout, -2, layout.width + 2, 4 + step * 6.6, 7.6), QColor(shade))
    painter.fillPath(_strip(layout, -2, layout.width + 2, _RAIL - 2, 4), QColor(GOLD))
    for seat in range(1, MAX_SEATS + 1):
        x = layout.seat_x(seat)
        y = 28 + layout.droop(x)
        face = font(SANS, 25, 700)
        if seat in seats:
            with saved(painter, x - 18, y):
                draw_portrait(painter, _FIGURES[seat - 1], SEAT_COLOURS[seat - 1], 22)
            write(painter, str(seat), x + 24, y, face, BRIGHT_GOLD)
        else:
            write(painter, str(seat), x, y, face, colour(BRIGHT_GOLD, 0.35))


@art(lambda layout, *_: tile_bounds(layout.width, layout.height))
def felt(painter: QPainter, layout: DealerLayout, seats: range, boxes: bool, cloth: str, back: str) -> None:
    # A stage is opaque, so it paints the page's colour behind its rounded corners.
    painter.fillRect(tile_bounds(layout.width, layout.height), QColor(PANEL))
    with tile(painter, layout.width, layout.height):
        draw_cloth(painter, QRectF(0, 0, layout.width, layout.height), cloth)
        _print_seats(painter, layout)
        _draw_rail(painter, layout, seats)
        for seat in range(1, MAX_SEATS + 1) if boxes else ():
            rect = layout.commission_box(seat)
            box(painter, rect, 5, colour("black", 0.22), colour(GOLD, 0.7), 1.2)
            write(painter, str(seat), rect.left() + 14, rect.center().y(), font(SANS, 17, 700), BRIGHT_GOLD)
        if boxes:
            first = layout.commission_box(1)
            write(
                painter,
                tr("Commission"),
                first.left() - 12,
                first.center().y(),
                font(SERIF, 16, 700),
                GOLD,
                1,
                130,
            )
        for side in HANDS:
            x = layout.hand_centre(side)
            write(
                painter, side.label.upper(), x - 10, layout.title_y, font(SERIF, 24, 700, 2), IVORY, room=150
            )
            for place in (0, 1):
                outline = centred(CARD_WIDTH - 4, CARD_HEIGHT - 4).translated(
                    *layout.card_place(side, place)[:2]
                )
                box(painter, outline, 7, colour("black", 0.08), colour(GOLD, 0.3), 1.2)
        with saved(painter, *layout.discard):
            draw_discard_holder(painter)
        with saved(painter, *layout.shoe, scale=layout.shoe_scale):
            draw_shoe(painter, back)


@art(tile_bounds)
def mat(painter: QPainter, width: float, height: float) -> None:
    rect = QRectF(0, 0, width, height)
    box(painter, rect, 16, downward(rect, "#17372b", "#0a1712"), GOLD, 1.5)
