"""Fitting the table to a window: how large to draw it, and which parts get any height that is left over.

Lengths are in layout units unless a name says pixels. `layout.py` has a picture of the parts.
"""

import math
from enum import Enum, auto
from typing import NamedTuple

from baccarat_gui.ui.table.felt.arcs import Arcs, FeltBand

# A window is upright if its width divided by its height is less than this. Otherwise it is wide.
_UPRIGHT_ASPECT_RATIO = 1.15

# The size of the table in a wide window. It gives up some width and height if that keeps its text readable.
FULL_WIDTH = 1600
_NARROWEST_WIDTH = 1400
_FULL_HEIGHT = 900
_MAX_HEIGHT_GIVEN_UP = 86
_MAIN_BAND_SHARE_OF_SHORTAGE = 0.45  # the roads give up the rest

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

# Large roads below the table have at least this much more height than usual.
_LARGE_ROADS_EXTRA_HEIGHT = 330
_UPRIGHT_LARGE_ROADS_EXTRA_HEIGHT = 500  # unless panels need the room
# Large roads beside the table have this share of the width that the two have together.
_SIDE_ROADS_SHARE = 0.42
_MIN_SIDE_ROADS_WIDTH = 620
# Beside them the felt may be too narrow for a third card to pass the sign, so the hands lie this much lower.
_HANDS_DROP_BESIDE_ROADS = 112

# The heights of the parts before any spare height is shared out. A band's depth is its height on the screen.
_HANDS_HEIGHT = 318  # the cards, the dealer's words and the tray
_SIDE_BAND_DEPTH_BY_ROWS = {1: 94, 2: 132, 3: 182}
_GAP_BETWEEN_BANDS = 6
_MAIN_BAND_DEPTH = 162
_ROADS_HEIGHT = 162
_MARGIN_BELOW_ROADS = 10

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


class TableArrangement(Enum):
    """How the table and its roads share a window."""

    WIDE = auto()  # the roads are below the table, and any panels beside it
    UPRIGHT = auto()  # the roads are below the table, and any panels below the roads
    ROADS_BESIDE = auto()  # large roads stand between the felt and any panels, with the console under both


def arrangements_for(pixels_wide: int, pixels_high: int, *, large_roads: bool) -> list[TableArrangement]:
    """Return the arrangements that are worth trying in a window."""
    if large_roads:
        return list(TableArrangement)
    is_upright = pixels_wide / pixels_high < _UPRIGHT_ASPECT_RATIO
    return [TableArrangement.UPRIGHT if is_upright else TableArrangement.WIDE]


class TableWishes(NamedTuple):
    """What a table has to be fitted to, and what it has to hold."""

    pixels_wide: int
    pixels_high: int
    arrangement: TableArrangement
    has_panels: bool
    large_roads: bool
    readable_scale: float  # in pixels to the unit. A table in a wide window tries not to fall below it
    side_rows: int = 1  # of side bets

    @property
    def panel_width(self) -> float:
        """The width that open panels take from the table."""
        stands_beside = self.has_panels and self.arrangement is not TableArrangement.UPRIGHT
        return _PANEL_WIDTH if stands_beside else 0

    @property
    def extra_rows_height(self) -> float:
        """The height that any second and third rows of side bets add."""
        return _SIDE_BAND_DEPTH_BY_ROWS[self.side_rows] - _SIDE_BAND_DEPTH_BY_ROWS[1]


class TableProportions(NamedTuple):
    """The main measurements of the table. `Layout` has the same fields, and explains each."""

    scale: float
    window_width: float
    height: float
    width: float
    console_width: float
    arrangement: TableArrangement
    hands_top: float
    arcs: Arcs
    roads_height: float


class _ExtraHeights(NamedTuple):
    """The height that each part gains. It is negative for a part that has to shrink."""

    roads: float
    main_band: float
    side_band: float = 0.0
    above_hands: float = 0.0


def fit_to_window(wishes: TableWishes) -> TableProportions:
    """Choose the scale and the main measurements of a table that fills the window."""
    match wishes.arrangement:
        case TableArrangement.WIDE:
            return _fit_wide(wishes)
        case TableArrangement.UPRIGHT:
            return _fit_upright(wishes)
        case TableArrangement.ROADS_BESIDE:
            return _fit_beside_roads(wishes)


def _fit_wide(wishes: TableWishes) -> TableProportions:
    for_large_roads = _LARGE_ROADS_EXTRA_HEIGHT if wishes.large_roads else 0
    needed_height = _FULL_HEIGHT + wishes.extra_rows_height + for_large_roads
    narrowest_width = _NARROWEST_WIDTH + wishes.panel_width
    # Half of the height for extra rows of side bets is taken from the other parts of the table.
    comfortable_size = (max(FULL_WIDTH, narrowest_width), needed_height - wishes.extra_rows_height / 2)
    scale = _readable_scale(wishes, comfortable_size, (narrowest_width, needed_height - _MAX_HEIGHT_GIVEN_UP))
    extra = _share_spare_height(wishes.pixels_high / scale - needed_height, wishes)
    return _measure(wishes, scale, extra._replace(roads=extra.roads + for_large_roads))


def _fit_upright(wishes: TableWishes) -> TableProportions:
    for_large_roads = 0
    if wishes.large_roads:
        for_large_roads = (
            _LARGE_ROADS_EXTRA_HEIGHT if wishes.has_panels else _UPRIGHT_LARGE_ROADS_EXTRA_HEIGHT
        )
    panel_height = UPRIGHT_PANEL_HEIGHT if wishes.has_panels else 0
    needed_height = _UPRIGHT_HEIGHT + panel_height + wishes.extra_rows_height + for_large_roads
    scale = _scale_to_fit(wishes, _UPRIGHT_WIDTH, needed_height)
    extra = _share_spare_height(wishes.pixels_high / scale - needed_height + _UPRIGHT_SPARE_HEIGHT, wishes)
    extra = extra._replace(
        roads=extra.roads + for_large_roads, above_hands=extra.above_hands + _FURNITURE_ROW_HEIGHT
    )
    return _measure(wishes, scale, extra)


def _fit_beside_roads(wishes: TableWishes) -> TableProportions:
    height_without_roads = _FULL_HEIGHT - _ROADS_HEIGHT + wishes.extra_rows_height
    needed_height = height_without_roads + _HANDS_DROP_BESIDE_ROADS + CORNER_ROW_HEIGHT - _MARGIN_BELOW_ROADS
    comfortable_width = _UPRIGHT_WIDTH / (1 - _SIDE_ROADS_SHARE) + wishes.panel_width
    narrowest_width = _UPRIGHT_WIDTH + _MIN_SIDE_ROADS_WIDTH + wishes.panel_width
    lowest_height = needed_height - _MAX_HEIGHT_GIVEN_UP * _MAIN_BAND_SHARE_OF_SHORTAGE
    scale = _readable_scale(wishes, (comfortable_width, needed_height), (narrowest_width, lowest_height))

    shared_width = wishes.pixels_wide / scale - wishes.panel_width
    roads_width = min(shared_width * _SIDE_ROADS_SHARE, shared_width - _UPRIGHT_WIDTH)
    spare_height = wishes.pixels_high / scale - needed_height
    extra = _felts_extra_heights(spare_height) if spare_height > 0 else _ExtraHeights(0, spare_height)
    extra = extra._replace(roads=-_ROADS_HEIGHT, above_hands=extra.above_hands + _HANDS_DROP_BESIDE_ROADS)
    return _measure(wishes, scale, extra, roads_width)


def _measure(
    wishes: TableWishes, scale: float, extra: _ExtraHeights, side_roads_width: float = 0
) -> TableProportions:
    window_width = wishes.pixels_wide / scale
    console_width = window_width - wishes.panel_width
    felt_width = console_width - side_roads_width
    arcs = _arcs_across(
        felt_width,
        spots_top=extra.above_hands + _HANDS_HEIGHT,
        side_band_depth=_SIDE_BAND_DEPTH_BY_ROWS[wishes.side_rows] + extra.side_band,
        main_band_depth=_MAIN_BAND_DEPTH + extra.main_band,
        side_rows=wishes.side_rows,
    )
    return TableProportions(
        scale=scale,
        window_width=window_width,
        height=wishes.pixels_high / scale,
        width=felt_width,
        console_width=console_width,
        arrangement=wishes.arrangement,
        hands_top=extra.above_hands,
        arcs=arcs,
        roads_height=_ROADS_HEIGHT + extra.roads,
    )


def _scale_to_fit(wishes: TableWishes, width: float, height: float) -> float:
    return min(wishes.pixels_wide / width, wishes.pixels_high / height)


def _readable_scale(
    wishes: TableWishes, comfortable_size: tuple[float, float], smallest_size: tuple[float, float]
) -> float:
    """Return the scale at which the table fits comfortably, or a larger one if that is too small to read."""
    largest_scale = _scale_to_fit(wishes, *smallest_size)
    return max(_scale_to_fit(wishes, *comfortable_size), min(largest_scale, wishes.readable_scale))


def _share_spare_height(spare_height: float, wishes: TableWishes) -> _ExtraHeights:
    """Divide the height that the table does not need among its parts. A shortage is divided likewise."""
    if spare_height < 0:
        for_main_band = spare_height * _MAIN_BAND_SHARE_OF_SHORTAGE
        return _ExtraHeights(roads=spare_height - for_main_band, main_band=for_main_band)
    if wishes.large_roads:
        return _ExtraHeights(roads=spare_height, main_band=0)

    # The roads get little until there is enough for a second tier of boards, and then they get the most.
    if spare_height < _SECOND_TIER_HEIGHT:
        wanted_by_roads = spare_height * 0.25
    else:
        wanted_by_roads = max(_SECOND_TIER_HEIGHT, spare_height * 0.72)
    upright = wishes.arrangement is TableArrangement.UPRIGHT
    roads_limit = _MAX_UPRIGHT_ROADS_HEIGHT - _ROADS_HEIGHT if upright else _MAX_EXTRA_ROADS_HEIGHT
    for_roads = min(wanted_by_roads, roads_limit)
    return _felts_extra_heights(spare_height - for_roads)._replace(roads=for_roads)


def _felts_extra_heights(height: float) -> _ExtraHeights:
    return _ExtraHeights(roads=0, main_band=height * 0.5, side_band=height * 0.3, above_hands=height * 0.2)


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
