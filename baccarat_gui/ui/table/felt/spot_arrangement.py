"""Dividing the table's two bands into betting spots.

Player, Tie and Banker share the band that is nearer to the players, in that order from the left. Each side
bet lies in the other band, above the main bet that it belongs with.

A position across the table runs from -1 at the left end, through 0 in the middle, to 1 at the right end.
Lengths are in layout units.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

from baccarat_gui.core.outcome import Side
from baccarat_gui.ui.table.felt.arcs import Arcs, FeltBand
from baccarat_gui.ui.table.felt.spots import SideBetGroups, Spot

# The emblem, which is the game's name on the felt, reaches this position on each side of the middle.
EMBLEM_EDGE = 0.15
# The Tie spot reaches this position on each side of the middle.
_TIE_EDGE = 0.187
_GAP = 3
_MAX_SIDE_ROWS = 3
# In two or three rows the spots are compact, and need room for a stack beside their print.
_MIN_COMPACT_WIDTH = 140
# On a table with no side bets, the main spots take some of the empty band, and the emblem moves up.
_DEPTH_TAKEN_FROM_EMPTY_BAND = 30
_EMBLEM_RISE_IN_EMPTY_BAND = 18
_ROUNDING_ALLOWANCE = 1e-6


@lru_cache(maxsize=32)
def arrange_spots(arcs: Arcs, side_bets: SideBetGroups) -> dict[str, Spot]:
    """Return every spot of a table by the id of its bet, with the main bets first."""
    spots = [*_main_spots(arcs, side_bets), *_side_spots(arcs, side_bets)]
    return {spot.bet: spot for spot in spots}


def side_bet_rows_needed(side_bets: SideBetGroups, half_width: float) -> int:
    """Return the fewest rows in which every side bet is wide enough and stays in its own part of the felt."""
    for rows in range(1, _MAX_SIDE_ROWS):
        if _even_spot_width(side_bets, half_width, rows) >= _min_spot_width(side_bets, rows):
            return rows
    return _MAX_SIDE_ROWS


def emblem_radius(arcs: Arcs, side_bets: SideBetGroups) -> float | None:
    """Return the radius at which the game's name is printed, or None if a side bet is in the way."""
    emblem_angle = EMBLEM_EDGE * arcs.half_span
    for spot in arrange_spots(arcs, side_bets).values():
        if not spot.is_main and spot.left < emblem_angle and spot.right > -emblem_angle:
            return None
    radius = (arcs.side_band.inner + arcs.side_band.outer) / 2
    if side_bets.is_empty:
        radius -= _EMBLEM_RISE_IN_EMPTY_BAND
    return radius


def _make_spot(arcs: Arcs, bet: str, side: Side, band: FeltBand, *, left: float, right: float) -> Spot:
    """Make a spot between two positions across the table, leaving a gap at each end."""
    gap_angle = _GAP / band.inner
    return Spot(
        arcs,
        bet,
        side,
        left=left * arcs.half_span + gap_angle,
        right=right * arcs.half_span - gap_angle,
        inner=band.inner,
        outer=band.outer,
    )


def _main_spots(arcs: Arcs, side_bets: SideBetGroups) -> list[Spot]:
    band = arcs.main_band
    if side_bets.is_empty:
        band = FeltBand(band.inner - _DEPTH_TAKEN_FROM_EMPTY_BAND, band.outer)
    return [
        _make_spot(arcs, Side.PLAYER.value, Side.PLAYER, band, left=-1, right=-_TIE_EDGE),
        _make_spot(arcs, Side.TIE.value, Side.TIE, band, left=-_TIE_EDGE, right=_TIE_EDGE),
        _make_spot(arcs, Side.BANKER.value, Side.BANKER, band, left=_TIE_EDGE, right=1),
    ]


def _side_spots(arcs: Arcs, side_bets: SideBetGroups) -> list[Spot]:
    edge = _middle_group_edge(arcs, side_bets)
    min_width = side_bets.min_spot_width
    # Player's and Banker's bets both run outwards from the middle, so that like bets mirror each other.
    return [
        *_group_spots(arcs, Side.PLAYER, side_bets.player, min_width, start=-edge, end=-1),
        *_group_spots(arcs, Side.TIE, side_bets.tie, min_width, start=-edge, end=edge),
        *_group_spots(arcs, Side.BANKER, side_bets.banker, min_width, start=edge, end=1),
    ]


def _middle_group_edge(arcs: Arcs, side_bets: SideBetGroups) -> float:
    """Return the position at which the middle group of side bets ends and Banker's group begins."""
    rows = arcs.side_rows
    # A column of the middle group is no wider than the Tie spot.
    column_width = min(_even_spot_width(side_bets, arcs.half_width, rows) / arcs.half_width, 2 * _TIE_EDGE)
    edge = _middle_columns(side_bets, rows) * column_width / 2

    # If the outer groups fit above their main spots, they keep clear of the Tie spot.
    width_of_main_spot = (1 - _TIE_EDGE) * arcs.half_width
    width_of_outer_group = _outer_columns(side_bets, rows) * _min_spot_width(side_bets, rows)
    if width_of_main_spot >= width_of_outer_group:
        return max(edge, _TIE_EDGE)
    return edge


def _group_spots(
    arcs: Arcs, side: Side, bets: tuple[str, ...], min_width: float, *, start: float, end: float
) -> Iterator[Spot]:
    """Yield the spots of one group of side bets. They fill the band from the position `start` to `end`."""
    span = end - start
    spots_per_row = max(1, int(abs(span) * arcs.half_width / min_width + _ROUNDING_ALLOWANCE))
    rows = min(arcs.side_rows, math.ceil(len(bets) / spots_per_row))
    inner, outer = arcs.side_band
    for row in range(rows):
        row_depth = (outer - inner + _GAP) / rows
        row_band = FeltBand(inner + row * row_depth, inner + (row + 1) * row_depth - _GAP)
        first_bet = math.ceil(row * len(bets) / rows)
        first_bet_of_next_row = math.ceil((row + 1) * len(bets) / rows)
        row_bets = bets[first_bet:first_bet_of_next_row]
        for index, bet in enumerate(row_bets):
            near_edge = start + span * index / len(row_bets)
            far_edge = start + span * (index + 1) / len(row_bets)
            left, right = sorted((near_edge, far_edge))
            yield _make_spot(arcs, bet, side, row_band, left=left, right=right)


def _min_spot_width(side_bets: SideBetGroups, rows: int) -> float:
    if rows == 1:
        return side_bets.min_spot_width
    return max(side_bets.min_spot_width, _MIN_COMPACT_WIDTH)


def _outer_columns(side_bets: SideBetGroups, rows: int) -> int:
    """Return the number of columns in Player's group or in Banker's, whichever has more bets."""
    return math.ceil(max(len(side_bets.player), len(side_bets.banker)) / rows)


def _middle_columns(side_bets: SideBetGroups, rows: int) -> int:
    return math.ceil(len(side_bets.tie) / rows)


def _even_spot_width(side_bets: SideBetGroups, half_width: float, rows: int) -> float:
    """Return the width that each side bet would have if all the columns were equally wide."""
    columns_in_half = _outer_columns(side_bets, rows) + _middle_columns(side_bets, rows) / 2
    # A table with no side bets has no columns to divide by.
    return half_width / max(columns_in_half, 0.5)
