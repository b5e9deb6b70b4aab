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
_GAP_BELOW_DEALERS_LINE = 3
_GAP_BETWEEN_CARDS = 16
_GAP_BEFORE_RAIL = 10
_EDGE_MARGIN = 14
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

    def centre_in_pair(self, index: int, sideways: float) -> complex:
        """Return the centre of the first or the second of two cards. One that turns sideways moves out."""
        distance = (self.card_width(sideways) + _GAP_BETWEEN_CARDS) / 2
        return self.centre + self.rotation * (distance if index else -distance)


@lru_cache(maxsize=32)
def squeeze_place(layout: Layout, seat_index: int, seat_count: int, *, is_person: bool) -> SqueezePlace:
    """Return where cards lie for one of the seats, which are numbered from the left."""
    arcs = layout.arcs
    _, centre_y = arcs.centre
    least_scale, greatest_scale = _PERSONS_SCALES if is_person else _COMPUTER_PLAYERS_SCALES
    seat_angle = layout.seat_angle(seat_index, seat_count)

    # The table curves up under the dealer's line, so the line's ends reach further out than its middle.
    dealers_line = layout.areas["dealer"]
    outer_edge_x = abs(seat_angle) * arcs.side_band.inner + GRID.width() * least_scale
    corner_x = min(outer_edge_x, _HALF_WIDTH_OF_DEALERS_WORDS)
    top_radius = math.hypot(corner_x, dealers_line.bottom() - centre_y) + _GAP_BELOW_DEALERS_LINE
    chips_radius = arcs.main_band.outer - _CHIP_ROW_DEPTH
    scale = min(max((chips_radius - top_radius) / GRID.height(), least_scale), greatest_scale)
    # In a very low window they are smaller, so as to stay off the rail.
    scale = min(scale, (arcs.rail_radius - _GAP_BEFORE_RAIL - top_radius) / GRID.height())
    half_height = scale * GRID.height() / 2
    radius = max(top_radius + half_height, chips_radius - half_height)

    # At either end of a narrow table, the cards move in far enough to be turned sideways.
    widest_half = GRID.height() * scale + _GAP_BETWEEN_CARDS / 2
    greatest_angle = math.asin((layout.middle - widest_half - _EDGE_MARGIN) / (radius + half_height))
    # At the left end, they also keep below the switches under the table's sign.
    clear_of_switches = min(
        1, (layout.areas["squeeze"].bottom() + _EDGE_MARGIN / 2 - centre_y) / (radius - half_height)
    )
    leftmost_angle = math.acos(clear_of_switches) - (GRID.width() * scale + _GAP_BETWEEN_CARDS / 2) / radius
    angle = min(max(seat_angle, -greatest_angle, -leftmost_angle), greatest_angle)
    return SqueezePlace(complex(*arcs.at(angle, radius)), -math.degrees(angle), round(scale, 2))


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
