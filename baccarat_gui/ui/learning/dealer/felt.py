"""The drawings of the dealer's felt: all that stays still while a shoe is dealt. `layout.py` places them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.art.furniture import draw_discard_holder, draw_shoe
from baccarat_gui.ui.art.painting import (
    RIGHT,
    centred_rect,
    draw_box,
    draw_text,
    saved_painter,
    set_fill_and_outline,
    vertical_gradient,
)
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.tiles import inside_tile, tile_bounds
from baccarat_gui.ui.learning.dealer.layout import RAIL_HEIGHT, SPOT_ROWS, SPOTS_TOP, DealerLayout
from baccarat_gui.ui.table.felt.cloth import draw_cloth
from baccarat_gui.ui.theme.art_colours import CLOSE_UP_MAT_GRADIENT, DEALER_RAIL_STRIPES, MAIN_SPOT_COLOURS
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, NIGHT, PANEL, SEAT_COLOURS, colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font

# The court card whose face stands for the bettor in each seat.
_PORTRAIT_CARDS = ("KH", "QS", "JD", "KC", "QH", "JS", "KD")
_ALL_SEATS = range(1, MAX_SEATS + 1)
_CURVE_SEGMENTS = 48  # straight lines along each edge of a curved strip


@art(lambda layout, *_: tile_bounds(layout.width, layout.height))
def dealer_felt(
    painter: QPainter,
    layout: DealerLayout,
    occupied_seats: range,
    has_commission_boxes: bool,
    cloth: str,
    card_back: str,
) -> None:
    """Draw the table without any cards or chips. `cloth` and `card_back` name colours in the theme."""
    # A stage is opaque, so it paints the page's colour behind its rounded corners.
    painter.fillRect(tile_bounds(layout.width, layout.height), QColor(PANEL))
    with inside_tile(painter, layout.width, layout.height):
        draw_cloth(painter, QRectF(0, 0, layout.width, layout.height), cloth)
        _draw_spots(painter, layout)
        _draw_rail(painter, layout)
        _draw_seats(painter, layout, occupied_seats)
        if has_commission_boxes:
            _draw_commission_boxes(painter, layout)
        _draw_card_places(painter, layout)
        with saved_painter(painter, *layout.discard):
            draw_discard_holder(painter)
        with saved_painter(painter, *layout.shoe, scale=layout.shoe_scale):
            draw_shoe(painter, card_back)


def _curved_strip(layout: DealerLayout, left: float, right: float, top: float, height: float) -> QPainterPath:
    """Return the outline of a strip that follows the rail's curve. `top` is measured at the felt's middle."""
    top_edge = []
    for step in range(_CURVE_SEGMENTS + 1):
        x = left + (right - left) * step / _CURVE_SEGMENTS
        top_edge.append(QPointF(x, top + layout.droop(x)))
    bottom_edge = [point + QPointF(0, height) for point in reversed(top_edge)]
    outline = QPainterPath()
    outline.addPolygon(QPolygonF(top_edge + bottom_edge))
    outline.closeSubpath()
    return outline


def _draw_spots(painter: QPainter, layout: DealerLayout) -> None:
    for seat in _ALL_SEATS:
        for row, side in enumerate(SPOT_ROWS):
            spot = layout.spot(seat, side)
            top = SPOTS_TOP + row * layout.spot_height
            fill = colour("black", 0.24) if side is Side.TIE else colour(MAIN_SPOT_COLOURS[side], 0.92)
            set_fill_and_outline(painter, fill, colour(GOLD, 0.8), 1.4)
            painter.drawPath(
                _curved_strip(layout, spot.left() + 3, spot.right() - 3, top, layout.spot_height - 4)
            )


def _draw_rail(painter: QPainter, layout: DealerLayout) -> None:
    """Draw the darkness beyond the table, the rail, and the gold line along its inner edge."""

    def fill_strip(top: float, height: float, fill: str) -> None:
        painter.fillPath(_curved_strip(layout, -2, layout.width + 2, top, height), QColor(fill))

    fill_strip(top=-80, height=86, fill=NIGHT)
    for index, stripe_colour in enumerate(DEALER_RAIL_STRIPES):
        fill_strip(top=4 + index * 6.6, height=7.6, fill=stripe_colour)
    fill_strip(top=RAIL_HEIGHT - 2, height=4, fill=GOLD)


def _draw_seats(painter: QPainter, layout: DealerLayout, occupied_seats: range) -> None:
    """Draw each seat's number on the rail: beside its bettor's portrait, or faintly if the seat is empty."""
    number_font = font(SANS, 25, 700)
    for seat in _ALL_SEATS:
        x = layout.seat_x(seat)
        y = 28 + layout.droop(x)
        if seat in occupied_seats:
            with saved_painter(painter, x - 18, y):
                draw_portrait(painter, _PORTRAIT_CARDS[seat - 1], SEAT_COLOURS[seat - 1], 22)
            draw_text(painter, str(seat), x + 24, y, number_font, BRIGHT_GOLD)
        else:
            draw_text(painter, str(seat), x, y, number_font, colour(BRIGHT_GOLD, 0.35))


def _draw_commission_boxes(painter: QPainter, layout: DealerLayout) -> None:
    for seat in _ALL_SEATS:
        rect = layout.commission_box(seat)
        draw_box(painter, rect, 5, colour("black", 0.22), colour(GOLD, 0.7), 1.2)
        draw_text(painter, str(seat), rect.left() + 14, rect.center().y(), font(SANS, 17, 700), BRIGHT_GOLD)
    first_box = layout.commission_box(1)
    heading_x = first_box.left() - 12
    heading_y = first_box.center().y()
    draw_text(
        painter, tr("Commission"), heading_x, heading_y, font(SERIF, 16, 700), GOLD, RIGHT, max_width=130
    )


def _draw_card_places(painter: QPainter, layout: DealerLayout) -> None:
    """Draw each side's name, above the outlines of its first two cards."""
    for side in HANDS:
        name_x = layout.hand_x(side) - 10
        draw_text(
            painter,
            side.label.upper(),
            name_x,
            layout.side_names_y,
            font(SERIF, 24, 700, 2),
            IVORY,
            max_width=150,
        )
        for place in (0, 1):
            x, y, _angle = layout.card_place(side, place)
            outline = centred_rect(CARD_WIDTH - 4, CARD_HEIGHT - 4).translated(x, y)
            draw_box(painter, outline, 7, colour("black", 0.08), colour(GOLD, 0.3), 1.2)


@art(lambda _side, width: centred_rect(width, 30))
def spot_name(painter: QPainter, side: Side, width: float) -> None:
    """Draw the faint name on a betting spot of this width, centred on the origin."""
    if side is Side.TIE:
        name = tr("Tie, side bets")
        name_font = font(SERIF, 15, 700, 1.5)
        opacity = 0.375
    else:
        name = side.label.upper()
        name_font = font(SERIF, 20, 700, 2)
        opacity = 0.5
    draw_text(painter, name, 0, 0, name_font, colour(IVORY, opacity), max_width=width - 24)


@art(tile_bounds)
def close_up_mat(painter: QPainter, width: float, height: float) -> None:
    """Draw the dark panel on which a seat's chips are shown enlarged."""
    rect = QRectF(0, 0, width, height)
    draw_box(painter, rect, 16, vertical_gradient(rect, *CLOSE_UP_MAT_GRADIENT), GOLD, 1.5)
