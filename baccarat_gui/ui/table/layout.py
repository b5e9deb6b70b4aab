"""Where everything is, on a table of 1600 x 900 logical units."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.wording import bet_side
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.art.chips import STACK_HEIGHT, STACK_WIDTH

Point = tuple[float, float]

WIDTH, HEIGHT = 1600, 900
MIDDLE = WIDTH / 2
# The felt's curves are arcs about one point, far behind the dealer.
ARC_CENTRE = (MIDDLE, -2130)
FELT_RADIUS = 2724
RAIL_WIDTH = 50

SIGN = QRectF(24, 22, 216, 122)
TOOLS_Y = 174
DISCARD = (298, 92)
SHOE = (1446, 100)
SHOE_MOUTH = (1368, 122)
SHOE_CAPTION = (1478, 212)
CUTTING_CARD = (1522, 290)
DEALER = (MIDDLE, 20)
DEALER_LINE = (MIDDLE, 261)
HAND_TITLE_Y = 33
CONSOLE_Y = 688
ROADS = QRectF(10, 730, 1580, 162)

_CARD_Y = 143
_HALF_SPAN = 0.262
_TIE_HALF_SPAN = 0.049
_TILT_ROOM = 7  # the print slopes, and a wide stack does not
_GAP = 0.0012
_SIDE_BAND = (2448, 2542)
_MAIN_BAND = (2548, 2710)
_NARROWEST_SIDE_SPOT = 0.0654


def on_arc(angle: float, radius: float) -> Point:
    """`angle` is in radians from the table's middle, growing to the right."""
    return ARC_CENTRE[0] + radius * math.sin(angle), ARC_CENTRE[1] + radius * math.cos(angle)


def _outwards(side: Side) -> int:
    return -1 if side is Side.PLAYER else 1


def hand_centre(side: Side) -> float:
    return MIDDLE + _outwards(side) * (38 + CARD_WIDTH)


def card_place(side: Side, place: int) -> tuple[float, float, float]:
    """x, y and angle. A third card lies sideways, outside its hand."""
    if place < 2:
        return hand_centre(side) + (place - 0.5) * (CARD_WIDTH + 8), _CARD_Y, 0
    x = hand_centre(side) + _outwards(side) * (CARD_WIDTH + 12 + CARD_HEIGHT / 2)
    return x, _CARD_Y + (CARD_HEIGHT - CARD_WIDTH) / 2, 90


def total_place(side: Side) -> Point:
    return hand_centre(side) + 84, HAND_TITLE_Y


def chip_place(index: int) -> Point:
    return MIDDLE + (index - 2.5) * 68, CONSOLE_Y


def seat_angle(index: int, count: int) -> float:
    return (index - (count - 1) / 2) * (0.0725 if count > 4 else 0.095)


def seat_place(index: int, count: int) -> Point:
    return on_arc(seat_angle(index, count), FELT_RADIUS + RAIL_WIDTH / 2 + 1)


class StackPlace(NamedTuple):
    """One seat's room on a spot. Points are where a stack stands."""

    stake: Point
    beside_payout: Point  # where the stake moves to make room
    payout: Point
    scale: float
    paid_scale: float  # of stake and payout side by side
    tag_drop: float
    tag_size: int
    tag_room: float
    roomy: bool  # whether stake and payout each get a tag


class Spot(NamedTuple):
    bet: str
    left: float
    right: float
    inner: float
    outer: float

    @property
    def angle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_main(self) -> bool:
        return self.outer == _MAIN_BAND[1]

    @property
    def print_depth(self) -> float:
        """How far from the inner edge the name and pay reach."""
        return 67 if self.is_main else 38

    @property
    def width(self) -> float:
        return (self.right - self.left) * self.inner

    def outline(self, inset: float = 0, steps: int = 24) -> QPainterPath:
        turn = inset / self.inner
        angles = [
            self.left + turn + (self.right - self.left - 2 * turn) * i / steps for i in range(steps + 1)
        ]
        points = [on_arc(angle, self.inner + inset) for angle in angles]
        points += [on_arc(angle, self.outer - inset) for angle in reversed(angles)]
        path = QPainterPath()
        path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
        path.closeSubpath()
        return path


@lru_cache(maxsize=512)
def stack_place(spot: Spot, index: int, count: int) -> StackPlace:
    """Stacks stand in a row clear of the print. In a crowd they shrink, and their tags take two lines."""
    pitch = min((spot.width - 14) / count, 200)
    along, top = (index - (count - 1) / 2) * pitch, spot.inner + spot.print_depth
    if not spot.is_main and spot.width > 480 and count <= 2:
        # A wide side spot has more room beside its print than below it.
        along, top = (
            (172 if index else -172) * (math.copysign(1, spot.angle) if count == 1 else 1),
            spot.inner + 6,
        )
    roomy, staggered = pitch >= 150, pitch < 56
    size = 15 if roomy and (spot.is_main or spot.width > 480) else 11 if pitch < 30 else 13
    line = size * 1.36 + 0.5
    radius = spot.outer - (8 if spot.is_main else 3) - line * (1.8 if staggered else 0.8)
    scale = min(1.08, (radius - top - _TILT_ROOM * spot.is_main) / STACK_HEIGHT, pitch / STACK_WIDTH * 0.88)

    def at(shift: float) -> Point:
        return on_arc(spot.angle + (along + shift) / spot.inner, radius)

    apart = 39 if roomy else min(pitch * 0.23, 26 * scale)
    drop = line * (1.3 if staggered and index % 2 else 0.3)
    room = 76 if roomy else pitch * (2 if staggered else 1) - 2
    paid_scale = min(scale, 2.1 * apart / STACK_WIDTH)
    return StackPlace(at(0), at(-apart), at(apart), scale, paid_scale, drop, size, room, roomy)


@lru_cache(maxsize=16)
def spots(bets: tuple[str, ...]) -> dict[str, Spot]:
    side_bets = bets[3:]
    inner = _MAIN_BAND[0] if side_bets else _MAIN_BAND[0] - 30
    edges = (-_HALF_SPAN, -_TIE_HALF_SPAN, _TIE_HALF_SPAN, _HALF_SPAN)
    placed = [
        Spot(side.value, left + _GAP, right - _GAP, inner, _MAIN_BAND[1])
        for side, left, right in zip((Side.PLAYER, Side.TIE, Side.BANKER), edges, edges[1:], strict=False)
    ]
    return {spot.bet: spot for spot in placed + _side_spots(side_bets)}


def _side_spots(bets: Sequence[str]) -> list[Spot]:
    player, middle, banker = (
        [bet for bet in bets if bet_side(bet) is side] for side in (Side.PLAYER, Side.TIE, Side.BANKER)
    )
    # Mirrored, so that like bets face each other across the table.
    player.reverse()
    centre = max(_TIE_HALF_SPAN, len(middle) * _NARROWEST_SIDE_SPOT / 2 * 1.08)
    if not player and not banker:
        centre = min(_HALF_SPAN, len(middle) * _TIE_HALF_SPAN)
    elif not middle and max(len(player), len(banker)) == 4:
        centre = 0
    borders = (-centre, centre)
    if max(len(player), len(banker)) * _NARROWEST_SIDE_SPOT > _HALF_SPAN - centre:
        # One side overflows its half: share the band evenly, keeping each side to its end.
        each = 2 * _HALF_SPAN / max(len(bets), 6)
        borders = (len(player) * each - _HALF_SPAN, _HALF_SPAN - len(banker) * each)
    edges = (-_HALF_SPAN, *borders, _HALF_SPAN)
    placed = []
    for group, left, right in zip((player, middle, banker), edges, edges[1:], strict=False):
        for index, bet in enumerate(group):
            start, end = (left + (right - left) * (index + step) / len(group) for step in (0, 1))
            placed.append(Spot(bet, start + _GAP, end - _GAP, *_SIDE_BAND))
    return placed


def emblem_place(bets: tuple[str, ...]) -> float | None:
    """The radius at which the game's name is printed, if the side bets leave the middle free."""
    if any(not spot.is_main and spot.left < 0.04 and spot.right > -0.04 for spot in spots(bets).values()):
        return None
    return sum(_SIDE_BAND) / 2 if bets[3:] else _SIDE_BAND[0] + 26
