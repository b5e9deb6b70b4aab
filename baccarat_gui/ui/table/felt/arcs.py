"""The curves of the table. Lengths are in layout units, and angles are in radians.

The betting spots and the rail all lie on circles about one centre, which is far above the top of the
window, behind the dealer. A point on the table is therefore given as an angle and a radius. A larger radius
is lower on the screen, and nearer to the players.
"""

import math
from typing import NamedTuple

# The rail is the padded leather edge of the table, on the players' side.
RAIL_WIDTH = 50
_GAP_BEFORE_RAIL = 14


class FeltBand(NamedTuple):
    """The strip of felt between two radii."""

    inner: float
    outer: float


class Arcs(NamedTuple):
    """The centre of the table's circles, and the two bands in which the betting spots lie."""

    centre: tuple[float, float]
    half_span: float  # the angle from the middle of the table to either end of the spots
    side_band: FeltBand  # holds the side bets, and is nearer to the dealer
    main_band: FeltBand  # holds Player, Tie and Banker
    side_rows: int = 1  # the most rows into which the side bets' band is divided

    @property
    def half_width(self) -> float:
        """The distance from the middle of the table to either end, along the side bets' inner edge."""
        return self.half_span * self.side_band.inner

    @property
    def rail_radius(self) -> float:
        """The radius at which the felt meets the rail."""
        return self.main_band.outer + _GAP_BEFORE_RAIL

    def at(self, angle: float, radius: float) -> tuple[float, float]:
        """Return the x and y of a point. The angle is 0 in the table's middle, and grows to the right."""
        centre_x, centre_y = self.centre
        return centre_x + radius * math.sin(angle), centre_y + radius * math.cos(angle)
