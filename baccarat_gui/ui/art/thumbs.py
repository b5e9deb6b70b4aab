"""The thumbs that hold a bent card by its corners, where its indices would be.

Lengths are on the cards' 250 x 350 grid, and points are complex numbers, as in `bend.py`.
"""

import cmath
import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.bend import CARD_CORNERS, GRID_HALF_HEIGHT, GRID_HALF_WIDTH, Fold
from baccarat_gui.ui.art.painting import Paint, set_fill_and_outline
from baccarat_gui.ui.theme.colours import colour
from baccarat_gui.ui.theme.skin_colours import (
    NAIL_SHADES,
    THUMB_CREASE,
    THUMB_FLUSH,
    THUMB_OUTLINE,
    THUMB_SHADES,
)

# A right thumb points up, with the middle of its nail on the origin. It fades out towards its base.
_BOUNDS = QRectF(-46, -38, 128, 176)
_FADES_FROM_Y = 84
# Each curve is two control points and an end.
_THUMB_START = -28 + 6j
_THUMB_CURVES = (
    (-28 - 16j, -17 - 29j, -29j),
    (17 - 29j, 28 - 16j, 29 + 6j),
    (30 + 22j, 36 + 34j, 36 + 52j),
    (36 + 72j, 44 + 96j, 72 + 138j),
    (30 + 138j, 0 + 138j, -36 + 138j),
    (-27 + 114j, -25 + 94j, -29 + 72j),
    (-34 + 50j, -29 + 28j, -28 + 6j),
)
_NAIL_START = -18 - 9j
_NAIL_CURVES = (
    (-17 - 27j, 17 - 27j, 18 - 9j),
    (19 + 4j, 18 + 18j, 18j),
    (-18 + 18j, -19 + 4j, -18 - 9j),
)
# The lines across the knuckle: the y of each, half its width, and how far it bows.
_CREASES = ((45, 14, -4), (52, 20, 1), (59, 15, 5))
_SHADOW_LAYERS = 5

# How far a nail lies from its corner, across the card and along it.
_NAIL_INSET = 19 + 30j
# How far a thumb leans away from the line of the pull, in degrees. At a side it must keep off the pips.
_LEAN_AT_AN_END = 24
_LEAN_AT_A_SIDE = 50


class ThumbPlace(NamedTuple):
    """Where one thumb lies on a bent card."""

    nail: complex  # in card coordinates
    angle: float  # in degrees clockwise, from pointing up the card
    is_left: bool


def thumb_places(fold: Fold) -> Iterator[ThumbPlace]:
    """Yield a thumb for each end of the edge that is lifted, or one for a corner that is lifted alone."""
    is_side = abs(fold.grip.real) == GRID_HALF_WIDTH
    is_end = abs(fold.grip.imag) == GRID_HALF_HEIGHT
    outward = fold.outward
    project = fold.projection()
    for corner in CARD_CORNERS:
        if (is_side and corner.real != fold.grip.real) or (is_end and corner.imag != fold.grip.imag):
            continue
        inward = -complex(
            math.copysign(_NAIL_INSET.real, corner.real), math.copysign(_NAIL_INSET.imag, corner.imag)
        )
        # The flap is the card's mirror image in the fold line.
        inward_on_flap = -(inward / outward).conjugate() * outward
        nail = project(fold.to_fold_coordinates(corner)) + inward_on_flap
        is_left = (corner / outward).imag > 0
        lean = _LEAN_AT_A_SIDE if is_side and not is_end else _LEAN_AT_AN_END
        straight = math.degrees(cmath.phase(outward / 1j))
        yield ThumbPlace(nail, straight + lean if is_left else straight - lean, is_left)


def _point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def _path(start: complex, curves: tuple[tuple[complex, complex, complex], ...]) -> QPainterPath:
    path = QPainterPath(_point(start))
    for first_control, second_control, end in curves:
        path.cubicTo(_point(first_control), _point(second_control), _point(end))
    return path


def _gradient(start: complex, end: complex, shades: Mapping[float, str | QColor]) -> QLinearGradient:
    gradient = QLinearGradient(_point(start), _point(end))
    gradient.setStops([(position, QColor(shade)) for position, shade in shades.items()])
    return gradient


def _draw(
    painter: QPainter, path: QPainterPath, fill: Paint, line: Paint = None, line_width: float = 1
) -> None:
    set_fill_and_outline(painter, fill, line, line_width)
    painter.drawPath(path)


def _thumb_bounds(scale: float, is_left: bool) -> QRectF:
    left = -_BOUNDS.right() if is_left else _BOUNDS.left()
    return QRectF(QPointF(left, _BOUNDS.top()) * scale, _BOUNDS.size() * scale)


@art(_thumb_bounds)
def thumb(painter: QPainter, scale: float, is_left: bool) -> None:
    """A thumb that points up, seen from above. It erases what is under its base, so never draw it live."""
    painter.scale(-scale if is_left else scale, scale)
    outline = _path(_THUMB_START, _THUMB_CURVES)
    for layer in range(_SHADOW_LAYERS):
        _draw(painter, outline.translated(0, 3), None, colour("black", 0.055), 3 + 3.5 * layer)
    _draw(painter, outline, _gradient(-31 + 40j, 41 + 32j, THUMB_SHADES), colour(THUMB_OUTLINE, 0.55), 1.1)

    flush = QRadialGradient(QPointF(0, -18), 46)
    flush.setStops([(0, colour(THUMB_FLUSH, 0.42)), (1, colour(THUMB_FLUSH, 0))])
    _draw(painter, outline, flush)
    _draw_nail(painter)
    for y, half_width, bow in _CREASES:
        middle = complex(2, y)
        curve = (
            middle + complex(-half_width / 2, bow),
            middle + complex(half_width / 2, bow),
            middle + half_width,
        )
        _draw(painter, _path(middle - half_width, (curve,)), None, colour(THUMB_CREASE, 0.4), 1.2)

    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
    fading = {0.0: colour("black", 0), 1.0: colour("black")}
    painter.fillRect(_BOUNDS, _gradient(1j * _FADES_FROM_Y, 1j * (_BOUNDS.bottom() - 4), fading))


def _draw_nail(painter: QPainter) -> None:
    nail = _path(_NAIL_START, _NAIL_CURVES)
    _draw(painter, nail, None, colour(THUMB_CREASE, 0.16), 5)
    _draw(painter, nail, _gradient(-22j, 19j, NAIL_SHADES), colour(THUMB_CREASE, 0.55), 0.9)
    shine = _path(-7 - 10j, ((-9 - 4j, -9 + 2j, -7 + 8j),))
    _draw(painter, shine, None, colour("white", 0.5), 3)
