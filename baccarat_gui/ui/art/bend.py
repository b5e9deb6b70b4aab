"""A face-down card being bent back: it curls over a cylinder and shows its face on top.

All lengths are on the cards' 250 x 350 grid.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTransform,
)

from baccarat_gui.core.cards import Card
from baccarat_gui.ui.art.base import Paint, art, box, fade, grown, ink, saved, shadow
from baccarat_gui.ui.art.cards import GRID, GRID_RADIUS, draw_back, draw_face
from baccarat_gui.ui.theme import colour

HALF_WIDTH, HALF_HEIGHT = GRID.width() / 2, GRID.height() / 2
_WIDEST_CURL = 19
_STRIPS = 4  # to a quarter turn
_NEARER = 0.0016  # how much larger a thing looks for each unit that it is raised

# Points are complex numbers, which makes the turns and projections short.
_CORNERS = [complex(x * HALF_WIDTH, y * HALF_HEIGHT) for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1))]
_OUTLINE = [
    corner
    - complex(math.copysign(GRID_RADIUS, corner.real), math.copysign(GRID_RADIUS, corner.imag))
    + GRID_RADIUS * 1j ** (quarter + step / 4)
    for quarter, corner in enumerate(_CORNERS)
    for step in range(5)
]


class Fold(NamedTuple):
    """The point `grip` of the card's edge, pulled by `pull`."""

    grip: complex
    pull: complex

    @property
    def outward(self) -> complex:
        return -self.pull / abs(self.pull)

    @property
    def radius(self) -> float:
        return min(_WIDEST_CURL, abs(self.pull) / 4.2)

    @property
    def reach(self) -> float:
        """How far the card extends from the grip in the direction of the pull."""
        return max(((self.grip - corner) / self.outward).real for corner in _CORNERS)

    @property
    def share(self) -> float:
        return abs(self.pull) / self.reach if self.pull else 0

    @property
    def origin(self) -> complex:
        """Where the card leaves the felt, placed so that the grip lands under the pointer."""
        return self.grip - self.outward * (abs(self.pull) + math.pi * self.radius) / 2

    def local(self, point: complex) -> complex:
        """Real part: how far past the fold. Imaginary part: how far along it."""
        return (point - self.origin) / self.outward

    def mapper(self) -> Callable[[complex], complex]:
        """From `local` coordinates on the flat card to where that point is seen."""
        radius, origin, outward = self.radius, self.origin, self.outward

        def seen(point: complex) -> complex:
            turn = min(max(point.real, 0) / radius, math.pi)
            across = min(point.real, 0) + radius * math.sin(turn) - max(0, point.real - math.pi * radius)
            height = radius * (1 - math.cos(turn))
            return origin + outward * complex(across, point.imag * (1 + _NEARER * height))

        return seen


def _point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def _polygon(points: Sequence[complex]) -> QPolygonF:
    return QPolygonF([_point(point) for point in points])


def _cut(outline: list[complex], lines: Sequence[float]) -> list[complex]:
    """The same outline, with a point wherever it crosses one of the lines."""
    points = []
    for start, end in pairwise([*outline, outline[0]]):
        points.append(start)
        low, high = sorted((start.real, end.real))
        for line in sorted((line for line in lines if low < line < high), reverse=start.real > end.real):
            points.append(
                complex(
                    line, start.imag + (end.imag - start.imag) * (line - start.real) / (end.real - start.real)
                )
            )
    return points


@lru_cache(maxsize=4)
def _texture(side: Card | str, four_colours: bool, scale: float) -> QImage:
    """The face is drawn without indices, which the thumbs would hide."""
    image = QImage((GRID.size() * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor("#fdfaf1"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / GRID.width(), image.height() / GRID.height())
        painter.translate(HALF_WIDTH, HALF_HEIGHT)
        if isinstance(side, Card):
            draw_face(painter, side, four_colours, indices=False)
        else:
            draw_back(painter, side)
    return image


def _bounds(fold: Fold, *_: object) -> QRectF:
    seen = fold.mapper()
    return grown(_polygon([seen(fold.local(corner)) for corner in _CORNERS]).boundingRect(), 118).united(
        grown(GRID, 14)
    )


@art(_bounds)
def bent_card(painter: QPainter, fold: Fold, card: Card, back: str, four_colours: bool) -> None:
    seen, quarter = fold.mapper(), math.pi * fold.radius / 2
    lines = [quarter * step / _STRIPS for step in range(2 * _STRIPS + 1)]
    outline = _cut([fold.local(point) for point in _OUTLINE], lines)
    on_screen = [(point.real, _point(seen(point))) for point in outline]
    origin, outward = fold.origin, fold.outward
    scale = round(abs(painter.deviceTransform().m11()), 2)

    def region(start: float, end: float) -> QPolygonF:
        return QPolygonF([point for past_the_fold, point in on_screen if start <= past_the_fold <= end])

    def fill(shape: QPolygonF, paint: Paint, line: Paint = None, width: float = 1) -> None:
        ink(painter, paint, line, width)
        painter.drawPolygon(shape)

    def paste(start: float, end: float, image: QImage, mirrored: bool) -> None:
        frame = [complex(a, v) for a, v in ((start, -300), (end, -300), (end, 300), (start, 300))]
        to_card = QTransform.fromScale(
            (-1 if mirrored else 1) * GRID.width() / image.width(), GRID.height() / image.height()
        )
        to_card.translate(-image.width() / 2, -image.height() / 2)
        to_screen = QTransform()
        flat = _polygon([origin + outward * point for point in frame])
        if QTransform.quadToQuad(flat, _polygon([seen(point) for point in frame]), to_screen):
            brush = QBrush(image)
            brush.setTransform(to_card * to_screen)
            fill(region(start, end), brush)

    def across(start: float, end: float, *stops: tuple[float, QColor]) -> QLinearGradient:
        gradient = QLinearGradient(_point(origin + outward * start), _point(origin + outward * end))
        gradient.setStops(list(stops))
        return gradient

    backs, faces = _texture(back, False, scale), _texture(card, four_colours, scale)
    under, over = region(-900, quarter), region(quarter, 900)
    fill(under.translated(0, 4), colour("black", 0.4))
    # Strips meet exactly only without antialiasing; the stroke round each half smooths its edge.
    for shape, spans, image in (
        (under, [-900, *lines[: _STRIPS + 1]], backs),
        (over, [*lines[_STRIPS:], 900], faces),
    ):
        if image is faces:
            for spread in (0.35, 0.7, 1):
                cast = shape.translated(_point((0.4j - outward * 0.8) * fold.radius * spread))
                fill(cast, colour("black", 0.13))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for start, end in pairwise(spans):
            paste(start, end, image, mirrored=image is faces)
        if image is faces:
            lit = across(
                fold.radius,
                -2.2 * fold.radius,
                (0, colour("#2a2414", 0.55)),
                (0.1, colour("#2a2414", 0.24)),
                (0.3, colour("#2a2414", 0.05)),
                (0.48, colour("white", 0.4)),
                (1, colour("white", 0)),
            )
            fill(shape, lit)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill(shape, None, "#a39e8d", 1.1)
    for corner in _CORNERS:
        _thumb_on(painter, fold, corner, seen)


def _thumb_on(painter: QPainter, fold: Fold, corner: complex, seen: Callable[[complex], complex]) -> None:
    """Lay a thumb along the index, as far down it as has come over the curl."""
    index = corner - math.copysign(23, corner.real)
    down = -1j * math.copysign(1, corner.imag)
    lifted = fold.local(index).real - math.pi * fold.radius * 0.75
    if lifted <= 0:
        return
    slope = (down / fold.outward).real
    covered = min(92, lifted / -slope) if slope < 0 else 92
    # Reflected in the fold, as the flat part of the flap is.
    pointing = -((down / fold.outward).conjugate()) * fold.outward
    tip = seen(fold.local(index)) + pointing * covered
    angle = math.degrees(math.atan2(pointing.imag, pointing.real)) + 90
    with saved(painter, tip.real, tip.imag, angle):
        painter.setOpacity(painter.opacity() * min(1, lifted / 14))
        painter.drawImage(
            _THUMB,
            _thumb(round(math.hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12()), 1)),
        )


_THUMB = QRectF(-40, -10, 80, 150)


@lru_cache(maxsize=1)
def _thumb(scale: float) -> QImage:
    """Pointing up from the origin, and fading out where the hand would begin."""
    image = QImage((_THUMB.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    shape = QPainterPath(QPointF(0, 0))
    shape.cubicTo(17, 0, 24, 16, 25, 38)
    shape.cubicTo(26, 56, 28, 66, 27, 80)
    shape.cubicTo(25, 100, 27, 120, 31, 140)
    shape.lineTo(-31, 140)
    shape.cubicTo(-27, 120, -25, 100, -27, 80)
    shape.cubicTo(-28, 66, -26, 56, -25, 38)
    shape.cubicTo(-24, 16, -17, 0, 0, 0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-_THUMB.topLeft())
        shadow(painter, QRectF(-25, 1, 50, 150), 25, 8, 1, 0.4)
        ink(
            painter,
            fade(QPointF(-29, 0), QPointF(29, 0), "#b97c58", "#e3b08a", "#eec29e", "#dfa981", "#ad6f4d"),
        )
        painter.drawPath(shape)
        nail = QPainterPath(QPointF(0, 4))
        nail.cubicTo(13, 4, 16, 12, 15, 28)
        nail.cubicTo(15, 47, -15, 47, -15, 28)
        nail.cubicTo(-16, 12, -13, 4, 0, 4)
        ink(
            painter,
            fade(QPointF(0, 4), QPointF(0, 44), "#fbefe2", "#efc0ae", "#eab7a5", "#f6d9c8"),
            colour("#a86c4c", 0.6),
            0.9,
        )
        painter.drawPath(nail)
        box(painter, QRectF(-8, 13, 4, 18), 2, colour("white", 0.35))
        ink(painter, None, colour("#8d5638", 0.35), 1)
        for y, width in ((66, 22), (72, 30), (79, 24)):
            painter.drawArc(QRectF(-width / 2, y - 4, width, 8), 200 * 16, 140 * 16)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(_THUMB, fade(QPointF(0, 98), QPointF(0, 138), "black", colour("black", 0)))
    return image


@art(grown(GRID, 20))
def large_card(painter: QPainter, card: Card | None, back: str, four_colours: bool, size: float) -> None:
    painter.scale(size, size)
    shadow(painter, GRID, GRID_RADIUS, 8, 4, 0.45)
    if card:
        draw_face(painter, card, four_colours)
    else:
        draw_back(painter, back)
