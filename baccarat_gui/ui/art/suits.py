"""The four suits as paths, one unit high about their centre."""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from baccarat_gui.ui.art.base import Paint, ink, saved

Curve = tuple[float, float, float, float, float, float]


def _mirrored(top: float, *right_side: Curve) -> QPainterPath:
    """A closed shape from its right half, which runs from (0, top) back to the axis."""
    path = QPainterPath(QPointF(0, top))
    for curve in right_side:
        path.cubicTo(*curve)
    starts = [(0.0, top), *(curve[4:] for curve in right_side[:-1])]
    for (x1, y1, x2, y2, _, _), (x, y) in zip(reversed(right_side), reversed(starts), strict=True):
        path.cubicTo(-x2, y2, -x1, y1, -x, y)
    return path


@cache
def suit_path(suit: str) -> QPainterPath:
    if suit == "H":
        return _mirrored(
            -0.24,
            (0.04, -0.40, 0.13, -0.48, 0.25, -0.48),
            (0.39, -0.48, 0.47, -0.36, 0.47, -0.22),
            (0.47, 0.02, 0.16, 0.20, 0, 0.50),
        )
    if suit == "D":
        return _mirrored(-0.53, (0.11, -0.33, 0.25, -0.15, 0.41, 0), (0.25, 0.15, 0.11, 0.33, 0, 0.53))
    path = _mirrored(0, (0.02, 0.25, 0.06, 0.41, 0.18, 0.50), (0.1, 0.50, 0.05, 0.50, 0, 0.50))
    path.setFillRule(Qt.FillRule.WindingFill)
    if suit == "S":
        leaf = _mirrored(
            -0.52,
            (0.14, -0.26, 0.44, -0.12, 0.44, 0.11),
            (0.44, 0.25, 0.35, 0.33, 0.24, 0.33),
            (0.13, 0.33, 0.05, 0.26, 0, 0.15),
        )
        path.addPath(leaf)
        return path
    for x, y, radius in ((0, -0.275, 0.225), (-0.255, 0.1, 0.225), (0.255, 0.1, 0.225), (0, 0.01, 0.12)):
        path.addEllipse(QPointF(x, y), radius, radius)
    return path


def draw_suit(
    painter: QPainter, suit: str, x: float, y: float, size: float, fill: Paint, angle: float = 0
) -> None:
    with saved(painter, x, y, angle, size):
        ink(painter, fill)
        painter.drawPath(suit_path(suit))


def draw_star(
    painter: QPainter, x: float, y: float, radius: float, fill: Paint, line: Paint = None, points: int = 5
) -> None:
    """With four points it is a glint."""
    waist = 0.46 if points == 5 else 0.2
    corners = (
        -1j * radius * (waist if step % 2 else 1) * 1j ** (2 * step / points) for step in range(2 * points)
    )
    ink(painter, fill, line, 0.9)
    painter.drawPolygon(QPolygonF([QPointF(x + each.real, y + each.imag) for each in corners]))
