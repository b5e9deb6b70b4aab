"""Where cards lie while a bettor squeezes them: enlarged, on the felt in front of that bettor's seat.

Lengths are in layout units. Points are complex numbers, x + yj, so that multiplying rotates them.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from baccarat_gui.core.outcome import Side
from baccarat_gui.game.reveal import THIRD_CARD
from baccarat_gui.ui.art.cards import GRID
from baccarat_gui.ui.art.painting import centred_rect
from baccarat_gui.ui.table.felt.layout import Layout

# The least and the greatest scale of a card, in layout units for each unit of its grid. A card takes the
# greatest scale at which it leaves the chips on the main spots in view.
_PERSONS_SCALES = (0.7, 0.82)
_COMPUTER_PLAYERS_SCALES = (0.64, 0.72)
_CHIP_ROW_DEPTH = 62  # from the outer edge of the main spots
_HALF_WIDTH_OF_DEALERS_WORDS = 312
_GAP_ABOVE_CARDS = 1
_UPRIGHT_SHARE_OF_WIDTH = 0.86  # how far out an upright card can reach, beside two that lie sideways
_GAP_BETWEEN_CARDS = 16
_GAP_BEFORE_RAIL = 8
_EDGE_MARGIN = 20
_BUTTON_SIZE = (101, 58)
_BUTTONS_ABOVE_MIDDLE = 24
_SWITCH_HEIGHT = 38
_SWITCH_BELOW_MIDDLE = 34


class SqueezePlace(NamedTuple):
    """The place of one card, or of two side by side."""

    centre: complex
    angle: float  # in degrees clockwise. The cards face the seat, as its name plate does
    scale: float  # of each card, in layout units for each unit of its grid

    @property
    def rotation(self) -> complex:
        """The factor that turns a direction on an upright card into one on the table."""
        return complex(1j ** (self.angle / 90))

    def card_width(self, sideways: float) -> float:
        """Return the width that a card takes. `sideways` runs from 0 for upright to 1 for a quarter turn."""
        return self.scale * (GRID.width() + (GRID.height() - GRID.width()) * sideways)

    def centre_in_pair(self, index: int, other_sideways: float) -> complex:
        """Return the centre of either of two cards. It moves out as the other turns sideways."""
        distance = (self.card_width(other_sideways) + _GAP_BETWEEN_CARDS) / 2
        return self.centre + self.rotation * (distance if index else -distance)


@lru_cache(maxsize=32)
def squeeze_place(layout: Layout, seat_index: int, seat_count: int, *, is_person: bool) -> SqueezePlace:
    """Return where cards lie for one of the seats, which are numbered from the left."""
    arcs = layout.arcs
    least_scale, greatest_scale = _PERSONS_SCALES if is_person else _COMPUTER_PLAYERS_SCALES
    least_half_width = _greatest_half_width(least_scale)
    # At either end of a narrow table, the cards move in far enough to be turned sideways.
    greatest_angle = math.asin((layout.middle - least_half_width - _EDGE_MARGIN) / arcs.rail_radius)
    angle = min(max(layout.seat_angle(seat_index, seat_count), -greatest_angle), greatest_angle)

    top_radius = _top_radius(layout, angle, least_half_width)
    chips_radius = arcs.main_band.outer - _CHIP_ROW_DEPTH
    scale_clear_of_chips = (chips_radius - top_radius) / GRID.height()
    scale_clear_of_rail = (arcs.rail_radius - _GAP_BEFORE_RAIL - top_radius) / GRID.height()
    distance_to_edge = layout.middle - arcs.rail_radius * abs(math.sin(angle))
    scale_within_felt = (distance_to_edge - _EDGE_MARGIN - _GAP_BETWEEN_CARDS / 2) / GRID.height()
    scale = min(
        max(scale_clear_of_chips, least_scale), greatest_scale, scale_clear_of_rail, scale_within_felt
    )

    half_height = scale * GRID.height() / 2
    radius = max(top_radius + half_height, chips_radius - half_height)
    return SqueezePlace(complex(*arcs.at(angle, radius)), -math.degrees(angle), round(scale, 2))


def _greatest_half_width(scale: float) -> float:
    """Return how far two cards reach from their middle when both lie sideways."""
    return GRID.height() * scale + _GAP_BETWEEN_CARDS / 2


def _top_radius(layout: Layout, angle: float, half_width: float) -> float:
    """Return the least radius at which cards keep below the dealer's line and the switches under the sign.

    The table curves up at its ends, so a thing reaches further out there than it would in the middle.
    """
    _, centre_y = layout.arcs.centre
    outer_corner_x = abs(angle) * layout.arcs.side_band.inner + half_width * _UPRIGHT_SHARE_OF_WIDTH
    below_dealer = layout.areas["dealer"].bottom() + _GAP_ABOVE_CARDS - centre_y
    radius = math.hypot(min(outer_corner_x, _HALF_WIDTH_OF_DEALERS_WORDS), below_dealer)
    if angle >= 0:
        return radius
    below_switches = layout.areas["squeeze"].bottom() + _GAP_ABOVE_CARDS - centre_y
    return max(radius, math.hypot(outer_corner_x, below_switches))


def squeeze_control_areas(layout: Layout, side: Side, *, is_third_card: bool) -> dict[str, QRectF]:
    """Place the person's controls where the cards that they hold were lying, so that nothing is covered."""
    button = centred_rect(*_BUTTON_SIZE)
    if is_third_card:
        x, y, _ = layout.card_place(side, THIRD_CARD)
        return {"sideways": button.translated(x, y)}
    first_x, y, _ = layout.card_place(side, 0)
    second_x, _, _ = layout.card_place(side, 1)
    switch = centred_rect(second_x - first_x + button.width(), _SWITCH_HEIGHT)
    return {
        "other-card": button.translated(first_x, y - _BUTTONS_ABOVE_MIDDLE),
        "sideways": button.translated(second_x, y - _BUTTONS_ABOVE_MIDDLE),
        "other-hand-first": switch.translated(layout.hand_centre(side), y + _SWITCH_BELOW_MIDDLE),
    }
