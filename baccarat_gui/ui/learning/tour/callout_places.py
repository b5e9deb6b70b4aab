"""Where a callout stands: near what it speaks of, and covering as little that matters as it can."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.ui.art.base import centred, grown
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.table.felt.layout import Layout

_REACH = 22  # the room left round a target
_EDGE = 12  # the room left at the window's edge
_STEP = 36  # between the places that are tried
_SLICES = 6
# What it costs to cover a square unit of each thing, and to lengthen the pointer by one.
_TARGET = 60
_WAY_OUT = 40
_CONTROLS = 24
_CARDS = 12
_SPOT = 8
_MINOR = 2
_POINTER = 1100
_LONGEST_POINTER = 170  # from further off, the light on its target is enough


class CalloutPlace(NamedTuple):
    """Where a callout stands, and the line from it to its target."""

    rect: QRectF
    pointer: QLineF


def _hand_area(layout: Layout, side: Side, drew: Sequence[Side]) -> QRectF:
    first_two = centred(2 * CARD_WIDTH + 28, CARD_HEIGHT + 66)
    third = centred(CARD_HEIGHT, CARD_WIDTH, 9).translated(*layout.card_place(side, 2)[:2])
    return first_two.translated(layout.hand_centre(side), layout.cards_y - 24) | (
        third if side in drew else QRectF()
    )


def area_of(name: str, layout: Layout, drew: Sequence[Side] = ()) -> QRectF:
    """Of a bet's spot, a control or a piece of furniture. `drew` is the hands that have a third card."""
    if name in layout.spots:
        return layout.spots[name].outline().boundingRect()
    (left, room), (player, banker) = (
        next(layout.figure_places()),
        (_hand_area(layout, s, drew) for s in HANDS),
    )
    areas = {
        "hands": player | banker,
        "player-hand": player,
        "roads": grown(layout.roads, 3),
        "shoe": centred(250, 176).translated(*layout.shoe),
        "cutting-card": centred(112, 100).translated(*layout.cutting_card),
        "balance": QRectF(left - 10, layout.console_y - 34, room + 10, 66),
    }
    return areas.get(name) or grown(layout.areas[name], 4)


def pieces_of(name: str, layout: Layout, drew: Sequence[Side] = ()) -> list[QRectF]:
    """A main spot in upright slices, since much of the rectangle round its curve is bare felt."""
    whole = area_of(name, layout, drew)
    if name not in HANDS:
        return [whole]
    pieces, width = [], whole.width() / _SLICES
    for index in range(_SLICES):
        upright = QPainterPath()
        upright.addRect(QRectF(whole.left() + index * width, whole.top() - 1, width, whole.height() + 2))
        pieces.append(layout.spots[name].outline().intersected(upright).boundingRect())
    return pieces


def _nearest(area: QRectF, point: QPointF) -> QPointF:
    return QPointF(
        min(max(point.x(), area.left()), area.right()), min(max(point.y(), area.top()), area.bottom())
    )


def _pointer(rect: QRectF, targets: Sequence[QRectF]) -> QLineF:
    """From within its edge, clear of the corners, to the nearest target."""
    starts = ((_nearest(grown(rect, -24), target.center()), target) for target in targets)
    return min((QLineF(start, _nearest(target, start)) for start, target in starts), key=QLineF.length)


def _spared(layout: Layout, way_out: str, drew: Sequence[Side], seats: int) -> list[tuple[QRectF, float]]:
    spots = ((name, _SPOT if name in tuple(Side) else _MINOR) for name in layout.spots)
    console = QRectF(0, layout.console_y - 34, layout.width, layout.roads.top() - layout.console_y + 30)
    plates = (
        centred(layout.plate_width, 60).translated(*layout.seat_place(each, seats)) for each in range(seats)
    )
    return [
        *((plate, _CONTROLS) for plate in plates if seats > 1),
        *((piece, cost) for name, cost in spots for piece in pieces_of(name, layout)),
        (layout.areas[way_out], _WAY_OUT),
        (area_of("hands", layout, drew), _CARDS),
        (layout.areas["dealer"], _CARDS),
        (centred(220, 20).translated(*layout.shoe_caption), _CONTROLS),
        (console, _MINOR),
        (console.adjusted(layout.chip_place(0)[0] - 34, 0, 0, 0), _CONTROLS),
        (QRectF(0, 0, 256, 250), _CONTROLS),
    ]


@lru_cache(maxsize=8)
def place(
    layout: Layout,
    points_at: tuple[str, ...],
    way_out: str,
    drew: tuple[Side, ...],
    seats: int,
    sizes: tuple[tuple[float, float], ...],
) -> CalloutPlace:
    """In whichever of the sizes suits best. It points at the first of `points_at`."""
    targets = [pieces_of(name, layout, drew) for name in points_at]
    spared = _spared(layout, way_out, drew, seats)
    spared += [(grown(piece, _REACH), _TARGET) for pieces in targets for piece in pieces]
    corners = [(*area.getCoords(), cost) for area, cost in spared]  # type: ignore[misc]
    best, least = CalloutPlace(QRectF(), QLineF()), float("inf")
    for width, height in sizes:
        across, down = layout.width - width - 2 * _EDGE, layout.roads.top() - height - 2 * _EDGE
        columns, rows = int(across / _STEP) + 1, int(2 * down / _STEP) + 1
        for x in (_EDGE + across * column / columns for column in range(columns + 1)):
            below = [
                (top, bottom, cost * (min(right, x + width) - max(left, x)))
                for left, top, right, bottom, cost in corners
                if left < x + width and x < right
            ]
            for y in (_EDGE + down * row / rows for row in range(rows + 1)):
                badness = sum(
                    cost * (min(bottom, y + height) - max(top, y))
                    for top, bottom, cost in below
                    if top < y + height and y < bottom
                )
                if badness < least:
                    rect = QRectF(x, y, width, height)
                    pointer = _pointer(rect, targets[0])
                    badness += _POINTER * min(pointer.length(), _LONGEST_POINTER + pointer.length() / 30)
                    if badness < least:
                        best, least = CalloutPlace(rect, pointer), badness
    if best.pointer.length() > _LONGEST_POINTER:
        return CalloutPlace(best.rect, QLineF(best.pointer.p1(), best.pointer.p1()))
    return best
