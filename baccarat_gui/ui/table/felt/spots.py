"""A betting spot, which is the area of felt for one bet, and the places where chips stand on it.

Lengths are in layout units. `arcs.py` explains the angles and radii, and `spot_arrangement.py` decides where
each spot lies. A spot's print is the name and the payout of its bet, which are written at its inner edge.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.ui.art.chips import STACK_HEIGHT, STACK_WIDTH
from baccarat_gui.ui.table.felt.arcs import Arcs

FeltPoint = tuple[float, float]

# A tag is the label under a stack that gives its amount. This is the size of its font.
TAG_FONT_SIZE = 14
_TAG_HEIGHT = TAG_FONT_SIZE * 1.36 + 0.5
_MIN_WIDTH_FOR_TWO_TAGS = 180

# A spot with less depth than this is compact. Its right-hand end is kept for the active seat's stack.
_MIN_ORDINARY_DEPTH = 80
COMPACT_STACK_WIDTH = 42
_COMPACT_TAG_WIDTH = 96

_WIDE_SIDE_SPOT_WIDTH = 480
_MAX_STACK_SCALE = 1.08
_TILT_ALLOWANCE = 7  # a main spot's print slopes with the curve, and a wide stack does not

# The other seats' bets are each shown as one small chip.
_MAX_CHIP_DIAMETER = 40
_MAX_COMPACT_CHIP_DIAMETER = 24
_MAX_CHIP_SPACING = 80
# Chips that do not fit in a row form a zigzag. Each is this many diameters along from the one before, and
# every second chip is raised by this many diameters.
_ZIGZAG_STEP = 0.55
_ZIGZAG_RISE = 0.85


class Spot(NamedTuple):
    """The curved area of the felt on which chips are placed for one bet."""

    arcs: Arcs
    bet: str  # the bet's id
    side: Side  # the part of the felt in which the spot lies
    left: float  # the angle of the left edge
    right: float  # the angle of the right edge
    inner: float  # the radius of the edge that is nearer to the dealer
    outer: float  # the radius of the edge that is nearer to the players

    @property
    def angle(self) -> float:
        """The angle of the spot's middle."""
        return (self.left + self.right) / 2

    @property
    def width(self) -> float:
        """The length of the spot's inner edge."""
        return (self.right - self.left) * self.inner

    @property
    def is_main(self) -> bool:
        """Whether the spot is for Player, Banker or Tie, and not for a side bet."""
        return self.outer == self.arcs.main_band.outer

    @property
    def is_compact(self) -> bool:
        """Whether the spot is so shallow that its stack stands beside the printed payout, not below it."""
        return self.outer - self.inner < _MIN_ORDINARY_DEPTH

    @property
    def print_depth(self) -> float:
        """How far from the inner edge the printed name and payout reach."""
        return 67 if self.is_main else 38

    def point_at(self, offset: float, radius: float) -> FeltPoint:
        """Return the point at a radius that is `offset` units to the right of the spot's middle."""
        return self.arcs.at(self.angle + offset / self.inner, radius)

    def outline(self, inset: float = 0, steps: int = 24) -> QPainterPath:
        """Return the spot's border, moved inwards by `inset`. Each curve is `steps` straight lines."""
        return QPainterPath(_shared_outline(self, inset, steps))


@lru_cache(maxsize=64)
def _shared_outline(spot: Spot, inset: float, steps: int) -> QPainterPath:
    """Build an outline. It is cached, because the lobby's tiles all draw the same main bets and rail."""
    inset_angle = inset / spot.inner
    span = spot.right - spot.left - 2 * inset_angle
    angles = [spot.left + inset_angle + span * step / steps for step in range(steps + 1)]
    inner_edge = [spot.arcs.at(angle, spot.inner + inset) for angle in angles]
    outer_edge = [spot.arcs.at(angle, spot.outer - inset) for angle in reversed(angles)]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in inner_edge + outer_edge]))
    path.closeSubpath()
    return path


class SideBetGroups(NamedTuple):
    """The ids of a table's side bets, grouped by the part of the felt in which their spots lie."""

    player: tuple[str, ...] = ()
    tie: tuple[str, ...] = ()
    banker: tuple[str, ...] = ()
    min_spot_width: float = 110  # enough for the longest of their names

    @property
    def is_empty(self) -> bool:
        return not (self.player or self.tie or self.banker)


@lru_cache(maxsize=32)
def side_bets_of(rules: Rules) -> SideBetGroups:
    """Group a table's side bets, and estimate how wide a spot must be to show the longest name."""
    bets = [rules.bet(bet_id) for bet_id in rules.side_bet_ids]
    longest_name = max((_width_in_letters(bet.name) for bet in bets), default=0)
    letter_width = 9
    padding = 14
    wanted_width = letter_width * longest_name + padding
    return SideBetGroups(
        player=tuple(bet.id for bet in bets if bet.spot is Side.PLAYER),
        tie=tuple(bet.id for bet in bets if bet.spot is Side.TIE),
        banker=tuple(bet.id for bet in bets if bet.spot is Side.BANKER),
        min_spot_width=min(max(wanted_width, 108), 152),
    )


def _width_in_letters(name: str) -> int:
    """Return a name's length, counting any character outside ASCII, such as a Chinese one, as two."""
    return sum(1 if character.isascii() else 2 for character in name)


class StackPlace(NamedTuple):
    """Where the active seat's chips stand on a spot, and how large they are. A point is a stack's foot."""

    stake: FeltPoint
    stake_beside_payout: FeltPoint  # where a winning stake moves to make room for its payout
    payout: FeltPoint
    scale: float  # of a stack that stands alone
    paid_scale: float  # of the stake and the payout when they stand side by side
    tag_drop: float  # how far below a stack's foot its tag is
    max_tag_width: float  # the greatest width of a tag
    has_two_tags: bool  # whether the stake and the payout each get a tag


@lru_cache(maxsize=64)
def active_stack_place(spot: Spot) -> StackPlace:
    """Return the place of the active seat's stack, which leaves room for the other seats' chips."""
    if spot.is_compact:
        return _place_on_compact_spot(spot)

    if _is_wide_side_spot(spot):
        # The stack stands beside the print, towards the nearer end of the table.
        offset = math.copysign(172, spot.angle)
        top_radius = spot.inner + 6
        free_width = 200.0
    else:
        offset = 0.0
        top_radius = spot.inner + spot.print_depth
        free_width = _width_kept_in_middle(spot)

    bottom_margin = 8 if spot.is_main else 3
    foot_radius = spot.outer - bottom_margin - _TAG_HEIGHT * 0.8
    free_height = foot_radius - top_radius
    if spot.is_main:
        free_height -= _TILT_ALLOWANCE
    scale = min(_MAX_STACK_SCALE, free_height / STACK_HEIGHT, free_width / STACK_WIDTH * 0.88)

    # When the bet is paid, the stake and the payout each stand this far to one side.
    fits_two_tags = free_width >= _MIN_WIDTH_FOR_TWO_TAGS
    paid_shift = 46 if fits_two_tags else min(free_width * 0.23, 26 * scale)
    return StackPlace(
        stake=spot.point_at(offset, foot_radius),
        stake_beside_payout=spot.point_at(offset - paid_shift, foot_radius),
        payout=spot.point_at(offset + paid_shift, foot_radius),
        scale=scale,
        paid_scale=min(scale, 2.1 * paid_shift / STACK_WIDTH),
        tag_drop=_TAG_HEIGHT * 0.3,
        max_tag_width=spot.width,
        has_two_tags=fits_two_tags,
    )


def _place_on_compact_spot(spot: Spot) -> StackPlace:
    """Stand a small stack at the right-hand end of the spot, under the bet's name."""
    offset = (spot.width - COMPACT_STACK_WIDTH) / 2 - 2
    foot_radius = spot.outer - 3
    name_height = 22
    scale = min(0.7, (spot.outer - spot.inner - name_height) / STACK_HEIGHT)
    paid_shift = 10
    return StackPlace(
        stake=spot.point_at(offset, foot_radius),
        stake_beside_payout=spot.point_at(offset - paid_shift, foot_radius),
        payout=spot.point_at(offset + paid_shift, foot_radius),
        scale=scale,
        paid_scale=0.8 * scale,
        tag_drop=-3,
        max_tag_width=_COMPACT_TAG_WIDTH,
        has_two_tags=False,
    )


def _is_wide_side_spot(spot: Spot) -> bool:
    """Return whether this is a side bet's spot with more room beside its print than below it."""
    return not spot.is_main and spot.width > _WIDE_SIDE_SPOT_WIDTH


def _width_kept_in_middle(spot: Spot) -> float:
    """Return the width, below the print, that is kept for the active seat's stack."""
    if _is_wide_side_spot(spot):
        return 0
    if spot.width > 420:
        return 186  # enough for two tags
    return max(54, spot.width * 0.44)


@lru_cache(maxsize=1024)
def other_seat_chip_place(spot: Spot, index: int, count: int) -> tuple[FeltPoint, float]:
    """Return the centre and the radius of the chip that shows the bet of one of `count` other seats.

    The chips lie below the print, from left to right in the order of the seats.
    """
    top = spot.inner + spot.print_depth + 2
    bottom = spot.outer - (9 if spot.is_main else 3)
    if spot.is_compact:
        centre, chip_radius = _chip_on_compact_spot(spot, index, count, top, bottom)
    else:
        centre, chip_radius = _chip_beside_stack(spot, index, count, top, bottom)
    # The chip is drawn a little smaller than its place, so that neighbours do not touch.
    return centre, math.floor(chip_radius - 1)


def _chip_on_compact_spot(
    spot: Spot, index: int, count: int, top: float, bottom: float
) -> tuple[FeltPoint, float]:
    """Place a chip in one row that starts at the spot's left edge. `top` and `bottom` are radii."""
    free_width = spot.width - COMPACT_STACK_WIDTH - 18
    chip_radius = min(free_width / max(count, 4), bottom - top + 2, _MAX_COMPACT_CHIP_DIAMETER) / 2
    row_start = 5 - spot.width / 2
    offset = row_start + chip_radius * (2 * index + 1)
    return spot.point_at(offset, bottom - chip_radius), chip_radius


def _chip_beside_stack(
    spot: Spot, index: int, count: int, top: float, bottom: float
) -> tuple[FeltPoint, float]:
    """Place a chip so that half of the chips lie on each side of the middle. `top` and `bottom` are radii."""
    chips_per_side = (count + 1) // 2
    if index < chips_per_side:
        direction = -1
        places_from_middle = chips_per_side - 1 - index
    else:
        direction = 1
        places_from_middle = index - chips_per_side

    start = _width_kept_in_middle(spot) / 2
    free_width = 104 if _is_wide_side_spot(spot) else spot.width / 2 - 7 - start
    free_height = bottom - top

    # The chips lie in a straight row, unless a zigzag lets them be larger.
    row_diameter = min(free_width / chips_per_side, free_height, _MAX_CHIP_DIAMETER)
    zigzag_diameter = min(
        free_width / (1 + _ZIGZAG_STEP * (chips_per_side - 1)),
        free_height / (1 + _ZIGZAG_RISE),
        _MAX_CHIP_DIAMETER,
    )
    if row_diameter >= zigzag_diameter:
        chip_radius = row_diameter / 2
        spacing = min(free_width / chips_per_side, _MAX_CHIP_SPACING)
        distance = start + spacing * (places_from_middle + 0.5)
        radius_on_table = max((top + bottom) / 2, bottom - chip_radius - 14)
    else:
        chip_radius = zigzag_diameter / 2
        distance = start + chip_radius * (1 + 2 * _ZIGZAG_STEP * places_from_middle)
        rise = _ZIGZAG_RISE if places_from_middle % 2 == 1 else 0
        radius_on_table = bottom - chip_radius * (1 + 2 * rise)
    return spot.point_at(distance * direction, radius_on_table), chip_radius
