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
    QPolygonF,
    QTransform,
)

from baccarat_gui.core.cards import Card
from baccarat_gui.ui.art.base import Paint, art, box, centred, grown, ink, saved, shadow
from baccarat_gui.ui.art.cards import GRID, GRID_RADIUS, draw_back, draw_face
from baccarat_gui.ui.theme import CARD_BACKS, GOLD, colour

HALF_WIDTH, HALF_HEIGHT = GRID.width() / 2, GRID.height() / 2
_WIDEST_CURL = 15
_TAB = QRectF(-HALF_WIDTH + 7, -HALF_HEIGHT + 8, 34, 84)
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
def _texture(card: Card | None, back: str, four_colours: bool, scale: float) -> QImage:
    """A face has a tab of the back's colour over each index, so that it must be read by its pips."""
    image = QImage((GRID.size() * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor("#fdfaf1"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / GRID.width(), image.height() / GRID.height())
        painter.translate(HALF_WIDTH, HALF_HEIGHT)
        if card is None:
            draw_back(painter, back)
        else:
            draw_face(painter, card, four_colours, indices=False)
            for angle in (0, 180):
                with saved(painter, angle=angle):
                    box(painter, _TAB, 9, CARD_BACKS.get(back, CARD_BACKS["crimson"]))
                    box(painter, grown(_TAB, -4), 6, None, GOLD, 1.4)
    return image


def _scale_of(painter: QPainter) -> float:
    return round(math.hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12()), 2)


@art(QRectF(0, 0, 1, 1))
def texture(
    painter: QPainter, card: Card | None, back: str, four_colours: bool, size: float, occasion: int
) -> None:
    """It draws nothing, but makes ready what `bent_card` will need.

    Few textures are kept, so each `occasion` must make a new drawing.
    """
    painter.scale(size, size)
    _texture(card, back, four_colours, _scale_of(painter))


def _without_perspective(whole: QTransform) -> QTransform:
    parts = whole.m11(), whole.m12(), whole.m21(), whole.m22(), whole.m31(), whole.m32()
    return QTransform(*(round(part / whole.m33(), 9) for part in parts))


def _bounds(fold: Fold, *_: object) -> QRectF:
    seen = fold.mapper()
    outline = _cut([fold.local(corner) for corner in _CORNERS], [math.pi * fold.radius / 2])
    return grown(_polygon([seen(point) for point in outline]).boundingRect(), 20)


@art(_bounds)
def bent_card(painter: QPainter, fold: Fold, card: Card, back: str, four_colours: bool) -> None:
    seen, quarter = fold.mapper(), math.pi * fold.radius / 2
    lines = [quarter * step / _STRIPS for step in range(2 * _STRIPS + 1)]
    lit_until = 2 * quarter + 2.2 * fold.radius
    outline = _cut([fold.local(point) for point in _OUTLINE], [*lines, lit_until])
    on_screen = [(point.real, _point(seen(point))) for point in outline]
    origin, outward = fold.origin, fold.outward
    scale = _scale_of(painter)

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
            if not 0 <= start < 2 * quarter - 1e-6:
                # A flat part has no perspective, and Qt fills much faster once it is told so.
                to_screen = _without_perspective(to_screen)
            brush = QBrush(image)
            brush.setTransform(to_card * to_screen)
            fill(region(start, end), brush)

    def across(start: float, end: float, *stops: tuple[float, QColor]) -> QLinearGradient:
        gradient = QLinearGradient(_point(origin + outward * start), _point(origin + outward * end))
        gradient.setStops(list(stops))
        return gradient

    backs, faces = (_texture(side, back, four_colours, scale) for side in (None, card))
    under, over = region(-900, quarter), region(quarter, 900)
    # Strips meet exactly only without antialiasing; the stroke round each half smooths its edge.
    for shape, spans, image in (
        (under, [-900, *lines[: _STRIPS + 1]], backs),
        (over, [*lines[_STRIPS:], 900], faces),
    ):
        if image is faces:
            fill(shape.translated(_point((0.3j - outward * 0.6) * fold.radius)), colour("black", 0.3))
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
            fill(region(quarter, lit_until), lit)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill(shape, None, "#a39e8d", 1.1)


@art(lambda *args: centred(GRID.width() * args[-1], GRID.height() * args[-1], 13))
def large_card(painter: QPainter, card: Card | None, back: str, four_colours: bool, size: float) -> None:
    painter.scale(size, size)
    shadow(painter, GRID, GRID_RADIUS, 8, 4, 0.45)
    if card:
        draw_face(painter, card, four_colours)
    else:
        draw_back(painter, back)
