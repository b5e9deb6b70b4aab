"""The betting spots, on arcs about one point far behind the dealer, and where stacks stand on them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.ui.art.chips import STACK_HEIGHT, STACK_WIDTH

Point = tuple[float, float]

_TILT_ROOM = 7  # the print slopes, and a wide stack does not
_GAP = 3
_ACROSS = (Side.PLAYER, Side.TIE, Side.BANKER)
_TIE_SHARE = 0.187  # of half the table's span
_MOST_ROWS, _COMPACT_BELOW = 3, 80
BESIDE_THE_PAY = 42
TAG_SIZE = 14
_TAG_WIDTH = 96


class Arcs(NamedTuple):
    centre: Point
    half_span: float  # radians
    side_band: tuple[float, float]  # inner and outer radius
    main_band: tuple[float, float]
    side_rows: int = 1

    @property
    def half_width(self) -> float:
        """Along the side bets' inner edge."""
        return self.half_span * self.side_band[0]

    @property
    def edge(self) -> float:
        """The radius at which the felt meets the rail."""
        return self.main_band[1] + 14

    def at(self, angle: float, radius: float) -> Point:
        """`angle` is in radians from the table's middle, growing to the right."""
        return self.centre[0] + radius * math.sin(angle), self.centre[1] + radius * math.cos(angle)


class StackPlace(NamedTuple):
    """One seat's room on a spot. Points are where a stack stands."""

    stake: Point
    beside_payout: Point  # where the stake moves to make room
    payout: Point
    scale: float
    paid_scale: float  # of stake and payout side by side
    tag_drop: float
    tag_room: float
    roomy: bool  # whether stake and payout each get a tag


class Spot(NamedTuple):
    arcs: Arcs
    bet: str
    side: Side
    left: float
    right: float
    inner: float
    outer: float

    @property
    def angle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_main(self) -> bool:
        return self.outer == self.arcs.main_band[1]

    @property
    def is_compact(self) -> bool:
        """One of several rows: its stacks stand beside its pay, not below."""
        return self.outer - self.inner < _COMPACT_BELOW

    @property
    def print_depth(self) -> float:
        """How far from the inner edge the name and pay reach."""
        return 67 if self.is_main else 38

    @property
    def width(self) -> float:
        return (self.right - self.left) * self.inner

    def outline(self, inset: float = 0, steps: int = 24) -> QPainterPath:
        return QPainterPath(_outline(self, inset, steps))


@lru_cache(maxsize=64)
def _outline(spot: Spot, inset: float, steps: int) -> QPainterPath:
    """Cached, because the lobby's tiles all draw the same main bets and the same rail."""
    turn = inset / spot.inner
    span = spot.right - spot.left - 2 * turn
    angles = [spot.left + turn + span * step / steps for step in range(steps + 1)]
    points = [spot.arcs.at(angle, spot.inner + inset) for angle in angles]
    points += [spot.arcs.at(angle, spot.outer - inset) for angle in reversed(angles)]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    path.closeSubpath()
    return path


def _compact_place(spot: Spot) -> StackPlace:
    def at(shift: float) -> Point:
        along = (spot.width - BESIDE_THE_PAY) / 2 - 2 + shift
        return spot.arcs.at(spot.angle + along / spot.inner, spot.outer - 3)

    scale = min(0.7, (spot.outer - spot.inner - 22) / STACK_HEIGHT)
    return StackPlace(at(0), at(-10), at(10), scale, 0.8 * scale, -3, _TAG_WIDTH, False)


def _is_wide(spot: Spot) -> bool:
    """A wide side spot has more room beside its print than below it."""
    return not spot.is_main and spot.width > 480


@lru_cache(maxsize=64)
def own_place(spot: Spot) -> StackPlace:
    """The active seat's stack, with room on both sides for the others'."""
    if spot.is_compact:
        return _compact_place(spot)
    along, top, pitch = 0.0, spot.inner + spot.print_depth, _own_room(spot)
    if _is_wide(spot):
        along, top, pitch = math.copysign(172, spot.angle), spot.inner + 6, 200
    roomy, line = pitch >= 180, TAG_SIZE * 1.36 + 0.5
    radius = spot.outer - (8 if spot.is_main else 3) - line * 0.8
    scale = min(1.08, (radius - top - _TILT_ROOM * spot.is_main) / STACK_HEIGHT, pitch / STACK_WIDTH * 0.88)

    def at(shift: float) -> Point:
        return spot.arcs.at(spot.angle + (along + shift) / spot.inner, radius)

    apart = 46 if roomy else min(pitch * 0.23, 26 * scale)
    paid_scale = min(scale, 2.1 * apart / STACK_WIDTH)
    return StackPlace(at(0), at(-apart), at(apart), scale, paid_scale, line * 0.3, spot.width, roomy)


def _own_room(spot: Spot) -> float:
    return 0 if _is_wide(spot) else 186 if spot.width > 420 else max(54, spot.width * 0.44)


@lru_cache(maxsize=1024)
def other_place(spot: Spot, index: int, count: int) -> tuple[Point, float]:
    """The middle and radius of another seat's chip. Half lie to each side, in the order of the seats."""
    top, bottom = spot.inner + spot.print_depth + 2, spot.outer - (9 if spot.is_main else 3)
    half = (count + 1) // 2
    if spot.is_compact:
        room = spot.width - BESIDE_THE_PAY - 18
        radius = min(room / max(count, 4), bottom - top + 2, 24) / 2
        along, down = 5 - spot.width / 2 + radius * (2 * index + 1), bottom - radius
    else:
        way, rank = (-1, half - 1 - index) if index < half else (1, index - half)
        inner = _own_room(spot) / 2
        room = 104 if _is_wide(spot) else spot.width / 2 - 7 - inner
        in_a_row, zigzag = (
            min(room / half, bottom - top, 40),
            min(room / (1 + 0.55 * (half - 1)), (bottom - top) / 1.85),
        )
        radius = max(in_a_row, min(zigzag, 40)) / 2
        if 2 * radius == in_a_row:
            along, down = (
                inner + min(room / half, 80) * (rank + 0.5),
                max((top + bottom) / 2, bottom - radius - 14),
            )
        else:
            along, down = inner + radius * (1 + 1.1 * rank), bottom - radius * (1 + 1.7 * (rank % 2))
        along *= way
    return spot.arcs.at(spot.angle + along / spot.inner, down), math.floor(radius - 1)


class SideBetGroups(NamedTuple):
    """Those of each side of the felt, and the width that the longest name needs."""

    player: tuple[str, ...] = ()
    tie: tuple[str, ...] = ()
    banker: tuple[str, ...] = ()
    narrowest: float = 110

    def rows(self, half_width: float) -> int:
        """The fewest rows in which each keeps to its own side."""
        return next(
            (rows for rows in range(1, _MOST_ROWS) if self.pitch(half_width, rows) >= self.width(rows)),
            _MOST_ROWS,
        )

    def width(self, rows: int) -> float:
        return self.narrowest if rows == 1 else max(self.narrowest, 140)

    def columns(self, rows: int) -> tuple[int, int]:
        """Of the fuller hand's side, and of the middle."""
        return math.ceil(max(len(self.player), len(self.banker)) / rows), math.ceil(len(self.tie) / rows)

    def pitch(self, half_width: float, rows: int) -> float:
        outer, middle = self.columns(rows)
        return half_width / max(outer + middle / 2, 0.5)


@lru_cache(maxsize=32)
def side_bets_of(rules: Rules) -> SideBetGroups:
    bets = [rules.bet(bet) for bet in rules.side_bet_ids]
    player, tie, banker = (
        tuple(bet.id for bet in bets if bet.spot is side) for side in (Side.PLAYER, Side.TIE, Side.BANKER)
    )
    # A Chinese sign counts two.
    longest = max((sum(2 - sign.isascii() for sign in bet.name) for bet in bets), default=0)
    return SideBetGroups(player, tie, banker, min(max(9 * longest + 14, 108), 152))


@lru_cache(maxsize=32)
def spots(arcs: Arcs, side_bets: SideBetGroups) -> dict[str, Spot]:
    band = (arcs.main_band[0] - (0 if any(side_bets[:3]) else 30), arcs.main_band[1])
    edges = (-1, -_TIE_SHARE, _TIE_SHARE, 1)
    placed = [
        _spot(arcs, side.value, side, left, right, band)
        for side, left, right in zip(_ACROSS, edges, edges[1:], strict=False)
    ]
    return {spot.bet: spot for spot in (*placed, *_side_spots(arcs, side_bets))}


def _spot(arcs: Arcs, bet: str, side: Side, left: float, right: float, band: tuple[float, float]) -> Spot:
    gap = _GAP / band[0]
    return Spot(arcs, bet, side, left * arcs.half_span + gap, right * arcs.half_span - gap, *band)


def _side_spots(arcs: Arcs, bets: SideBetGroups) -> Iterator[Spot]:
    half, (inner, outer), most = arcs.half_width, arcs.side_band, arcs.side_rows
    (hands, middle), pitch = bets.columns(most), bets.pitch(half, most)
    centre = middle * min(pitch / half, 2 * _TIE_SHARE) / 2
    if (1 - _TIE_SHARE) * half >= hands * bets.width(most):
        centre = max(centre, _TIE_SHARE)
    for side, group, (start, end) in zip(
        _ACROSS, bets[:3], ((-centre, -1), (-centre, centre), (centre, 1)), strict=True
    ):
        # Each side's bets run outwards from the middle, so that like bets face each other.
        fitting = max(1, int(abs(end - start) * half / bets.width(1) + 1e-6))
        rows = min(most, math.ceil(len(group) / fitting))
        for row in range(rows):
            line = group[math.ceil(row * len(group) / rows) : math.ceil((row + 1) * len(group) / rows)]
            depth = (outer - inner + _GAP) / rows
            band = (inner + row * depth, inner + (row + 1) * depth - _GAP)
            for index, bet in enumerate(line):
                left, right = sorted(start + (end - start) * (index + step) / len(line) for step in (0, 1))
                yield _spot(arcs, bet, side, left, right, band)


def emblem_radius(arcs: Arcs, side_bets: SideBetGroups) -> float | None:
    """The radius at which the game's name is printed, if the side bets leave the middle free."""
    clear = 0.15 * arcs.half_span
    if any(
        not spot.is_main and spot.left < clear and spot.right > -clear
        for spot in spots(arcs, side_bets).values()
    ):
        return None
    return sum(arcs.side_band) / 2 - (0 if any(side_bets[:3]) else 18)
