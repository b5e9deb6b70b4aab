"""The squeeze: a face-down card that is slowly bent back to see its face, as players do in a casino.

The card curls over an imaginary cylinder that lies on the felt. The lower half of the curl shows the card's
back. The upper half, and the flap beyond it, show the face. The curl is painted as narrow flat strips, each
filled from an image of the card.

Lengths are on the cards' 250 x 350 grid. Points are complex numbers, x + yj, because multiplying or dividing
by a complex number of length 1 is a rotation. They are measured in one of two ways:

- Card coordinates run from the centre of the card.
- Fold coordinates run from the fold line, where the card leaves the felt. The real part is the distance past
  that line, which is negative for the part that still lies flat. The imaginary part is the distance along it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPolygonF, QTransform

from baccarat_gui.core.cards import Card
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.cards import GRID, GRID_RADIUS, draw_back, draw_face, draw_indices
from baccarat_gui.ui.art.painting import (
    Paint,
    centred_rect,
    draw_box,
    draw_soft_shadow,
    grown_rect,
    set_fill_and_outline,
)
from baccarat_gui.ui.theme.art_colours import BENT_CARD_EDGE, BENT_CARD_SHADING, CARD_STOCK
from baccarat_gui.ui.theme.colours import colour

GRID_HALF_WIDTH = GRID.width() / 2
GRID_HALF_HEIGHT = GRID.height() / 2

_MAX_CURL_RADIUS = 15
_PULL_PER_UNIT_OF_RADIUS = 4.2
_STRIPS_PER_QUARTER_TURN = 4
_PERSPECTIVE = 0.0012  # how much larger a thing looks for each unit that it is raised
_HIGHLIGHT_LENGTH = 2.2  # how far the light on the curl reaches along the flap, in radii of the curl
_BEYOND_THE_CARD = 900  # a distance from the fold line that no part of the card reaches
_ONE_PIXEL = 0  # as the width of a pen. Qt draws such a line much faster than any other
_STEPS_PER_CORNER = 4
_CARD_IMAGES_KEPT = 8  # enough for a hand's six faces, and the back at two sizes

# Clockwise from the bottom right.
CARD_CORNERS = [
    complex(GRID_HALF_WIDTH, GRID_HALF_HEIGHT),
    complex(-GRID_HALF_WIDTH, GRID_HALF_HEIGHT),
    complex(-GRID_HALF_WIDTH, -GRID_HALF_HEIGHT),
    complex(GRID_HALF_WIDTH, -GRID_HALF_HEIGHT),
]


def _rounded_outline() -> list[complex]:
    """Return the card's outline as a polygon, with a few points round each rounded corner."""
    points = []
    for quarter, corner in enumerate(CARD_CORNERS):
        inset = complex(math.copysign(GRID_RADIUS, corner.real), math.copysign(GRID_RADIUS, corner.imag))
        arc_centre = corner - inset
        for step in range(_STEPS_PER_CORNER + 1):
            quarter_turns = quarter + step / _STEPS_PER_CORNER
            points.append(arc_centre + GRID_RADIUS * 1j**quarter_turns)
    return points


_OUTLINE = _rounded_outline()


class Fold(NamedTuple):
    """How a card is bent: one point of its edge is held, and pulled across the card."""

    grip: complex  # the point that is held, in card coordinates
    pull: complex  # how far that point has been moved, and which way

    @property
    def outward(self) -> complex:
        """The direction from the fold line towards the held edge. Its length is 1."""
        return -self.pull / abs(self.pull)

    @property
    def radius(self) -> float:
        """The radius of the curl, which grows with the pull up to a limit."""
        return min(_MAX_CURL_RADIUS, abs(self.pull) / _PULL_PER_UNIT_OF_RADIUS)

    @property
    def reach(self) -> float:
        """How far the card extends from the grip in the direction of the pull."""
        outward = self.outward
        return max(((self.grip - corner) / outward).real for corner in CARD_CORNERS)

    @property
    def share_pulled(self) -> float:
        """How much of the way across the card the grip has been pulled. At 1 it is at the far side."""
        if not self.pull:
            return 0
        return abs(self.pull) / self.reach

    @property
    def origin(self) -> complex:
        """The origin of the fold coordinates, placed so that the grip lands under the pointer."""
        return self.grip - self.outward * (abs(self.pull) + math.pi * self.radius) / 2

    def to_fold_coordinates(self, point: complex) -> complex:
        """Convert a point of the flat card from card coordinates to fold coordinates."""
        return (point - self.origin) / self.outward

    def projection(self) -> Callable[[complex], complex]:
        """Return a function that says where a point of the flat card is seen once the card is bent.

        The function takes fold coordinates, and returns card coordinates.
        """
        radius = self.radius
        origin = self.origin
        outward = self.outward
        curl_length = math.pi * radius

        flap_enlargement = 1 + _PERSPECTIVE * 2 * radius

        def project(point: complex) -> complex:
            past_the_fold = point.real
            if past_the_fold <= 0:
                return origin + outward * point
            if past_the_fold >= curl_length:
                return origin + outward * complex(curl_length - past_the_fold, point.imag * flap_enlargement)
            angle_round_curl = past_the_fold / radius
            across = radius * math.sin(angle_round_curl)
            height = radius * (1 - math.cos(angle_round_curl))
            return origin + outward * complex(across, point.imag * (1 + _PERSPECTIVE * height))

        return project


def _qt_point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def _qt_polygon(points: Sequence[complex]) -> QPolygonF:
    return QPolygonF([_qt_point(point) for point in points])


def _with_crossings(outline: list[complex], distances: Sequence[float]) -> list[complex]:
    """Return the outline with a point added wherever it is at one of these distances past the fold line."""
    points = []
    for start, end in pairwise([*outline, outline[0]]):
        points.append(start)
        low, high = sorted((start.real, end.real))
        crossed = [distance for distance in distances if low < distance < high]
        crossed.sort(reverse=start.real > end.real)
        for distance in crossed:
            rise = (end.imag - start.imag) * (distance - start.real) / (end.real - start.real)
            points.append(complex(distance, start.imag + rise))
    return points


@lru_cache(maxsize=_CARD_IMAGES_KEPT)
def _card_image(card: Card | None, back: str, four_colours: bool, scale: float) -> QImage:
    """Return the image that the strips are filled from: the card's face, or the back if `card` is None.

    The face has no indices, so that it must be read by its pips. Thumbs lie where they would be.
    """
    image = QImage((GRID.size() * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(CARD_STOCK))
    with _painter_on_grid(image) as painter:
        if card is None:
            draw_back(painter, back)
        else:
            draw_face(painter, card, four_colours, with_indices=False)
    return image


@lru_cache(maxsize=_CARD_IMAGES_KEPT)
def _whole_card_image(card: Card | None, back: str, four_colours: bool, scale: float) -> QImage:
    """Return a card's image with its indices, for when the thumbs have let go."""
    image = QImage(_card_image(card, back, four_colours, scale))
    if card is not None:
        with _painter_on_grid(image) as painter:
            draw_indices(painter, card, four_colours)
    return image


@contextmanager
def _painter_on_grid(image: QImage) -> Iterator[QPainter]:
    """Give a painter that draws on a card's image in card coordinates."""
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / GRID.width(), image.height() / GRID.height())
        painter.translate(GRID_HALF_WIDTH, GRID_HALF_HEIGHT)
        yield painter


def _pixels_per_unit(painter: QPainter) -> float:
    """Return the painter's scale, rounded so that a tiny difference does not make a new card image."""
    transform = painter.deviceTransform()
    return round(math.hypot(transform.m11(), transform.m12()), 2)


@art(QRectF(0, 0, 1, 1))
def card_image_preloader(
    painter: QPainter, card: Card | None, back: str, four_colours: bool, scale: float, occasion: int
) -> None:
    """Draw nothing, but cache the card images that `bent_card` will need, so that its first frame is quick.

    A stage runs each different `Art` only once, but few card images are cached. Give a new `occasion`
    number for each squeeze, so that the stage runs this again.
    """
    painter.scale(scale, scale)
    _whole_card_image(card, back, four_colours, _pixels_per_unit(painter))


def _image_to_card(image: QImage, *, mirrored: bool) -> QTransform:
    """Return the transform from the pixels of a card's image to card coordinates."""
    direction = -1 if mirrored else 1
    transform = QTransform.fromScale(direction * GRID.width() / image.width(), GRID.height() / image.height())
    return transform.translate(-image.width() / 2, -image.height() / 2)


class _BentCardPainter:
    """Paints one frame of a bent card. Every distance is measured past the fold line, on the flat card."""

    def __init__(self, painter: QPainter, fold: Fold) -> None:
        self._painter = painter
        self._project = fold.projection()
        self._origin = fold.origin
        self._outward = fold.outward
        self._radius = fold.radius
        self._fold_to_card = QTransform(
            self._outward.real,
            self._outward.imag,
            -self._outward.imag,
            self._outward.real,
            self._origin.real,
            self._origin.imag,
        )
        # After a quarter turn the card stands upright, and its face begins to show.
        self._quarter_turn = math.pi * self._radius / 2
        self._curl_end = 2 * self._quarter_turn
        self._highlight_end = self._curl_end + _HIGHLIGHT_LENGTH * self._radius
        # The lower half of the curl is mostly hidden by the upper half, so only that needs several strips.
        self._strip_edges = [
            self._quarter_turn * (1 + step / _STRIPS_PER_QUARTER_TURN)
            for step in range(_STRIPS_PER_QUARTER_TURN + 1)
        ]
        outline = [fold.to_fold_coordinates(point) for point in _OUTLINE]
        outline = _with_crossings(outline, [0, *self._strip_edges, self._highlight_end])
        # Each point of the outline, as its distance and the place where it is seen.
        self._outline = [(point.real, _qt_point(self._project(point))) for point in outline]

    def paint_back(self, image: QImage) -> None:
        """Paint the part that lies on the felt, and the lower half of the curl."""
        self._paint_strips([-_BEYOND_THE_CARD, 0, self._quarter_turn], image, mirrored=False)
        self._paint_edge(self._shape_between(-_BEYOND_THE_CARD, self._quarter_turn))

    def paint_face(self, image: QImage) -> None:
        """Paint the upper half of the curl and the flap, with their shadow and the light on them."""
        shape = self._shape_between(self._quarter_turn, _BEYOND_THE_CARD)
        # The shadow falls a little down the screen, and ahead of the flap.
        shadow_offset = (0.3j - self._outward * 0.6) * self._radius
        self._fill(shape.translated(_qt_point(shadow_offset)), colour("black", 0.3))
        self._paint_strips([*self._strip_edges, _BEYOND_THE_CARD], image, mirrored=True)
        self._fill(self._shape_between(self._quarter_turn, self._highlight_end), self._lighting())
        self._paint_edge(shape)

    def _shape_between(self, start: float, end: float) -> QPolygonF:
        """Return the shape, as it is seen, of the part of the card between two distances."""
        return QPolygonF([point for distance, point in self._outline if start <= distance <= end])

    def _fill(self, shape: QPolygonF, paint: Paint) -> None:
        set_fill_and_outline(self._painter, paint)
        self._painter.drawPolygon(shape)

    def _paint_strips(self, strip_edges: list[float], image: QImage, *, mirrored: bool) -> None:
        """Fill each strip from the image. The face is mirrored, as it is on the other side of the card."""
        # Strips meet exactly only without antialiasing. `_paint_edge` smooths their outer edge.
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)
        card_to_fold, _ = self._fold_to_card.inverted()
        image_to_fold = _image_to_card(image, mirrored=mirrored) * card_to_fold
        brush = QBrush(image)
        self._painter.setPen(Qt.PenStyle.NoPen)
        for start, end in pairwise(strip_edges):
            brush.setTransform(image_to_fold * self._strip_transform(start, end) * self._fold_to_card)
            self._painter.setBrush(brush)
            self._painter.drawPolygon(self._shape_between(start, end))

    def _strip_transform(self, start: float, end: float) -> QTransform:
        """Return the transform from a strip of the flat card to where it is seen, in fold coordinates.

        The whole strip is enlarged alike, because Qt fills much faster without perspective.
        """
        # These points are one unit along the fold line, so each shows the enlargement at its edge.
        seen_start = (self._project(complex(start, 1)) - self._origin) / self._outward
        seen_end = (self._project(complex(end, 1)) - self._origin) / self._outward
        foreshortening = (seen_end.real - seen_start.real) / (end - start)
        enlargement = (seen_start.imag + seen_end.imag) / 2
        return QTransform(foreshortening, 0, 0, enlargement, seen_start.real - foreshortening * start, 0)

    def _lighting(self) -> QLinearGradient:
        """Return a gradient that is dark where the card stands upright, and bright on top of the curl."""
        start = self._origin + self._outward * self._radius
        end = self._origin + self._outward * (-_HIGHLIGHT_LENGTH * self._radius)
        gradient = QLinearGradient(_qt_point(start), _qt_point(end))
        gradient.setStops(
            [
                (0, colour(BENT_CARD_SHADING, 0.55)),
                (0.1, colour(BENT_CARD_SHADING, 0.24)),
                (0.3, colour(BENT_CARD_SHADING, 0.05)),
                (0.48, colour("white", 0.4)),
                (1, colour("white", 0)),
            ]
        )
        return gradient

    def _paint_edge(self, shape: QPolygonF) -> None:
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        set_fill_and_outline(self._painter, outline=BENT_CARD_EDGE, outline_width=_ONE_PIXEL)
        self._painter.drawPolygon(shape)


def _bent_card_bounds(fold: Fold, *_: object) -> QRectF:
    project = fold.projection()
    # The curl bulges furthest after a quarter turn.
    quarter_turn = math.pi * fold.radius / 2
    corners = [fold.to_fold_coordinates(corner) for corner in CARD_CORNERS]
    outline = _with_crossings(corners, [quarter_turn])
    seen_outline = _qt_polygon([project(point) for point in outline])
    return grown_rect(seen_outline.boundingRect(), 20)


@art(_bent_card_bounds)
def bent_card(
    painter: QPainter, fold: Fold, card: Card, back: str, four_colours: bool, with_indices: bool
) -> None:
    """A face-down card with part of it bent back. The fold's pull must not be zero."""
    scale = _pixels_per_unit(painter)
    card_painter = _BentCardPainter(painter, fold)
    card_painter.paint_back(_card_image(None, back, four_colours, scale))
    face_image = _whole_card_image if with_indices else _card_image
    card_painter.paint_face(face_image(card, back, four_colours, scale))


def _large_card_bounds(card: Card | None, back: str, four_colours: bool, scale: float) -> QRectF:
    return centred_rect(GRID.width() * scale, GRID.height() * scale, margin=13)


@art(_large_card_bounds)
def large_card(painter: QPainter, card: Card | None, back: str, four_colours: bool, scale: float) -> None:
    """A card that lies flat before or after it is squeezed. It is face down if `card` is None."""
    painter.scale(scale, scale)
    draw_soft_shadow(painter, GRID, GRID_RADIUS, blur=8, drop=4, darkness=0.45)
    # The image that was made for bending the card saves drawing it again.
    image = _whole_card_image(card, back, four_colours, _pixels_per_unit(painter))
    printing = QBrush(image)
    printing.setTransform(_image_to_card(image, mirrored=False))
    draw_box(painter, GRID, GRID_RADIUS, printing, outline=BENT_CARD_EDGE, outline_width=1.1)
