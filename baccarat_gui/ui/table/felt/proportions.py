"""Fitting the table to a window: how large to draw it, and which parts get any height that is left over.

Lengths are in layout units unless a name says pixels. `layout.py` has a picture of the parts.
"""

import math
from typing import NamedTuple

from baccarat_gui.ui.table.felt.arcs import Arcs, FeltBand

# A window is upright if its width divided by its height is less than this. Otherwise it is wide.
_UPRIGHT_ASPECT_RATIO = 1.15

# The size of the table in a wide window. It gives up some width and height if that keeps its text readable.
FULL_WIDTH = 1600
_NARROWEST_WIDTH = 1400
_FULL_HEIGHT = 900
_MAX_HEIGHT_GIVEN_UP = 86

# The size of the table in an upright window, where three more rows make up for the width that it lacks.
_UPRIGHT_WIDTH = 1100
_UPRIGHT_HEIGHT = 1210
_FURNITURE_ROW_HEIGHT = 180  # for the sign and the shoe, above the hands
CORNER_ROW_HEIGHT = 30  # for the corner buttons, below the rail
BUTTON_ROW_HEIGHT = 72  # for the console's buttons, below its chips
_UPRIGHT_ROWS_HEIGHT = _FURNITURE_ROW_HEIGHT + CORNER_ROW_HEIGHT + BUTTON_ROW_HEIGHT
_UPRIGHT_SPARE_HEIGHT = _UPRIGHT_HEIGHT - _FULL_HEIGHT - _UPRIGHT_ROWS_HEIGHT

# Open panels stand to the right of the table in a wide window, and below the table in an upright window.
_PANEL_WIDTH = 372
UPRIGHT_PANEL_HEIGHT = 420

# The heights of the parts before any spare height is shared out. A band's depth is its height on the screen.
_HANDS_HEIGHT = 318  # the cards, the dealer's words and the tray
_SIDE_BAND_DEPTH_BY_ROWS = {1: 94, 2: 132, 3: 182}
_GAP_BETWEEN_BANDS = 6
_MAIN_BAND_DEPTH = 162
_ROADS_HEIGHT = 162

# With this much more height, the roads can lay their boards out in two tiers.
_SECOND_TIER_HEIGHT = 150
_MAX_EXTRA_ROADS_HEIGHT = 1.3 * _SECOND_TIER_HEIGHT
_MAX_UPRIGHT_ROADS_HEIGHT = 800

# The betting spots stop short of each side of the felt. The margin grows with the felt's width.
_MIN_SIDE_MARGIN = 22
_SIDE_MARGIN_GROWTH = 0.19  # for each unit by which the felt is wider than `_UPRIGHT_WIDTH`
_MAX_SPOTS_HALF_WIDTH = 1200
# The inner edge of the spots has this radius for as long as the spots are no wider than usual.
_USUAL_INNER_RADIUS = 2448
_USUAL_SPOTS_HALF_WIDTH = 705


class TableProportions(NamedTuple):
    """The main measurements of the table. `Layout` has the same fields, and explains each."""

    scale: float
    whole_width: float
    height: float
    width: float
    upright: bool
    top: float
    arcs: Arcs
    roads_height: float


class _ExtraHeights(NamedTuple):
    """The height that each part gains. It is negative for a part that has to shrink."""

    roads: float
    main_band: float
    side_band: float = 0.0
    above_hands: float = 0.0


def fit_to_window(
    pixels_wide: int, pixels_high: int, *, has_panels: bool, side_rows: int, readable_scale: float
) -> TableProportions:
    """Choose the scale and the main measurements of a table that fills the window.

    `side_rows` is the number of rows of side bets. `readable_scale` is the scale, in pixels to the unit,
    that a table in a wide window tries not to fall below.
    """
    upright = pixels_wide / pixels_high < _UPRIGHT_ASPECT_RATIO
    side_band_depth = _SIDE_BAND_DEPTH_BY_ROWS[side_rows]
    extra_rows_height = side_band_depth - _SIDE_BAND_DEPTH_BY_ROWS[1]

    if upright:
        panel_width = 0
        panel_height = UPRIGHT_PANEL_HEIGHT if has_panels else 0
        needed_height = _UPRIGHT_HEIGHT + panel_height + extra_rows_height
        scale = min(pixels_wide / _UPRIGHT_WIDTH, pixels_high / needed_height)
        spare_height = pixels_high / scale - needed_height + _UPRIGHT_SPARE_HEIGHT
        furniture_height = _FURNITURE_ROW_HEIGHT
    else:
        panel_width = _PANEL_WIDTH if has_panels else 0
        needed_height = _FULL_HEIGHT + extra_rows_height
        scale = _scale_in_wide_window(
            pixels_wide, pixels_high, panel_width, extra_rows_height, readable_scale
        )
        spare_height = pixels_high / scale - needed_height
        furniture_height = 0

    extra = _share_spare_height(spare_height, upright=upright)
    whole_width = pixels_wide / scale
    felt_width = whole_width - panel_width
    hands_top = furniture_height + extra.above_hands
    arcs = _arcs_across(
        felt_width,
        spots_top=hands_top + _HANDS_HEIGHT,
        side_band_depth=side_band_depth + extra.side_band,
        main_band_depth=_MAIN_BAND_DEPTH + extra.main_band,
        side_rows=side_rows,
    )
    return TableProportions(
        scale=scale,
        whole_width=whole_width,
        height=pixels_high / scale,
        width=felt_width,
        upright=upright,
        top=hands_top,
        arcs=arcs,
        roads_height=_ROADS_HEIGHT + extra.roads,
    )


def _scale_in_wide_window(
    pixels_wide: int, pixels_high: int, panel_width: float, extra_rows_height: float, readable_scale: float
) -> float:
    """Return the scale at which the table fits comfortably, or a larger one if that is too small to read."""
    needed_height = _FULL_HEIGHT + extra_rows_height
    narrowest_width = _NARROWEST_WIDTH + panel_width

    # Half of the height for extra rows of side bets is taken from the other parts of the table.
    comfortable_height = needed_height - extra_rows_height / 2
    comfortable_width = max(FULL_WIDTH, narrowest_width)
    comfortable_scale = min(pixels_wide / comfortable_width, pixels_high / comfortable_height)

    lowest_height = needed_height - _MAX_HEIGHT_GIVEN_UP
    largest_scale = min(pixels_wide / narrowest_width, pixels_high / lowest_height)
    return max(comfortable_scale, min(largest_scale, readable_scale))


def _share_spare_height(spare_height: float, *, upright: bool) -> _ExtraHeights:
    """Divide the height that the table does not need among its parts. A shortage is divided likewise."""
    if spare_height < 0:
        return _ExtraHeights(roads=spare_height * 0.55, main_band=spare_height * 0.45)

    # The roads get little until there is enough for a second tier of boards, and then they get the most.
    if spare_height < _SECOND_TIER_HEIGHT:
        wanted_by_roads = spare_height * 0.25
    else:
        wanted_by_roads = max(_SECOND_TIER_HEIGHT, spare_height * 0.72)
    roads_limit = _MAX_UPRIGHT_ROADS_HEIGHT - _ROADS_HEIGHT if upright else _MAX_EXTRA_ROADS_HEIGHT
    for_roads = min(wanted_by_roads, roads_limit)

    for_felt = spare_height - for_roads
    return _ExtraHeights(
        roads=for_roads, main_band=for_felt * 0.5, side_band=for_felt * 0.3, above_hands=for_felt * 0.2
    )


def _arcs_across(
    felt_width: float, *, spots_top: float, side_band_depth: float, main_band_depth: float, side_rows: int
) -> Arcs:
    """Return the curves of a felt whose spots begin at the y `spots_top`, measured in the table's middle."""
    side_margin = max(_MIN_SIDE_MARGIN, (felt_width - _UPRIGHT_WIDTH) * _SIDE_MARGIN_GROWTH)
    spots_half_width = min(felt_width / 2 - side_margin, _MAX_SPOTS_HALF_WIDTH)
    # A wider table curves more gently, so that its ends rise no further.
    inner_radius = _USUAL_INNER_RADIUS * max(1, (spots_half_width / _USUAL_SPOTS_HALF_WIDTH) ** 2)
    outer_radius = inner_radius + side_band_depth + _GAP_BETWEEN_BANDS + main_band_depth
    return Arcs(
        centre=(felt_width / 2, spots_top - inner_radius),
        half_span=math.asin(spots_half_width / outer_radius),
        side_band=FeltBand(inner_radius, inner_radius + side_band_depth),
        main_band=FeltBand(outer_radius - main_band_depth, outer_radius),
        side_rows=side_rows,
    )
