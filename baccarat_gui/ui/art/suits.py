"""The symbols of the four suits, and stars. A suit's shape is about one unit high, centred on the origin."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from baccarat_gui.ui.art.painting import Paint, saved_painter, set_fill_and_outline

GLINT_POINTS = 4
_STAR_POINTS = 5
# How far out the notches between the points are, as a share of the radius.
_STAR_NOTCH = 0.46
_GLINT_NOTCH = 0.2


class _Curve(NamedTuple):
    """A cubic Bézier curve that starts where the last one ended. It has two control points and an end."""

    x1: float
    y1: float
    x2: float
    y2: float
    end_x: float
    end_y: float


def _symmetrical_shape(start_y: float, *right_half: _Curve) -> QPainterPath:
    """Return a closed shape, given its right half, which runs from (0, start_y) back to the vertical axis."""
    path = QPainterPath(QPointF(0, start_y))
    left_half = []
    x = 0.0
    y = start_y
    for curve in right_half:
        path.cubicTo(*curve)
        # The mirror image of a curve is drawn backwards, so it ends where the curve started.
        left_half.append(_Curve(-curve.x2, curve.y2, -curve.x1, curve.y1, -x, y))
        x = curve.end_x
        y = curve.end_y
    for curve in reversed(left_half):
        path.cubicTo(*curve)
    return path


def _heart() -> QPainterPath:
    return _symmetrical_shape(
        -0.24,
        _Curve(0.04, -0.40, 0.13, -0.48, 0.25, -0.48),
        _Curve(0.39, -0.48, 0.47, -0.36, 0.47, -0.22),
        _Curve(0.47, 0.02, 0.16, 0.20, 0, 0.50),
    )


def _diamond() -> QPainterPath:
    return _symmetrical_shape(
        -0.53,
        _Curve(0.11, -0.33, 0.25, -0.15, 0.41, 0),
        _Curve(0.25, 0.15, 0.11, 0.33, 0, 0.53),
    )


def _stem() -> QPainterPath:
    """Return the stem of a spade or club. Shapes that are added to it merge with it where they overlap."""
    path = _symmetrical_shape(
        0,
        _Curve(0.02, 0.25, 0.06, 0.41, 0.18, 0.50),
        _Curve(0.1, 0.50, 0.05, 0.50, 0, 0.50),
    )
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def _spade() -> QPainterPath:
    leaf = _symmetrical_shape(
        -0.52,
        _Curve(0.14, -0.26, 0.44, -0.12, 0.44, 0.11),
        _Curve(0.44, 0.25, 0.35, 0.33, 0.24, 0.33),
        _Curve(0.13, 0.33, 0.05, 0.26, 0, 0.15),
    )
    path = _stem()
    path.addPath(leaf)
    return path


def _club() -> QPainterPath:
    path = _stem()
    leaf_radius = 0.225
    for leaf_centre in (QPointF(0, -0.275), QPointF(-0.255, 0.1), QPointF(0.255, 0.1)):
        path.addEllipse(leaf_centre, leaf_radius, leaf_radius)
    # A small circle fills the gap between the three leaves.
    path.addEllipse(QPointF(0, 0.01), 0.12, 0.12)
    return path


@cache
def _suit_shape(suit: str) -> QPainterPath:
    if suit == "H":
        return _heart()
    if suit == "D":
        return _diamond()
    if suit == "S":
        return _spade()
    return _club()


def draw_suit(
    painter: QPainter, suit: str, x: float, y: float, size: float, fill: Paint, angle: float = 0
) -> None:
    """Draw the symbol for "S", "H", "D" or "C", about `size` high and centred on (x, y)."""
    with saved_painter(painter, x, y, angle, scale=size):
        set_fill_and_outline(painter, fill)
        painter.drawPath(_suit_shape(suit))


def draw_star(
    painter: QPainter,
    x: float,
    y: float,
    radius: float,
    fill: Paint,
    outline: Paint = None,
    points: int = _STAR_POINTS,
) -> None:
    """Draw a star with one point straight up. Unless it has five points it is thin, like a glint of light."""
    notch = _STAR_NOTCH if points == _STAR_POINTS else _GLINT_NOTCH
    corners = []
    for step in range(2 * points):
        is_point = step % 2 == 0
        distance = radius if is_point else radius * notch
        quarter_turns = 2 * step / points
        # As complex numbers, -1j is straight up, and multiplying by 1j is a quarter turn clockwise.
        offset = -1j * distance * 1j**quarter_turns
        corners.append(QPointF(x + offset.real, y + offset.imag))
    set_fill_and_outline(painter, fill, outline, outline_width=0.9)
    painter.drawPolygon(QPolygonF(corners))
