"""Rasterising, which is turning an `Art` into pixels, and a cache of the results for pages."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.painting import SMOOTH_RENDER_HINTS, saved_painter

# Art is kept this much larger than it is first wanted, so that it stays sharp when the window grows.
_OVERSIZE = 1.5


class Raster(NamedTuple):
    """An image of some art, and where its top left corner lies from the art's origin, in pixels."""

    image: QImage
    left: int
    top: int


def rasterise(art: Art, scale: float) -> Raster:
    """Paint art on a transparent image that just holds its bounds. `scale` is pixels per layout unit."""
    pixel_bounds = QTransform.fromScale(scale, scale).mapRect(art.bounds()).toAlignedRect()
    image = QImage(pixel_bounds.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH_RENDER_HINTS)
        painter.translate(-pixel_bounds.left(), -pixel_bounds.top())
        painter.scale(scale, scale)
        art.paint(painter)
    return Raster(image, pixel_bounds.left(), pixel_bounds.top())


def pixels_per_unit(painter: QPainter) -> float:
    """Return the scale at which to rasterise art for a painter that is not rotated."""
    return painter.worldTransform().m11() * painter.device().devicePixelRatioF()


def paint_raster(painter: QPainter, raster: Raster) -> None:
    """Paint a raster, which was made at `pixels_per_unit`, at the painter's origin."""
    pixel_ratio = painter.device().devicePixelRatioF()
    transform = painter.worldTransform()
    with saved_painter(painter):
        # Placing the image on whole pixels of the screen keeps it sharp.
        painter.setWorldTransform(QTransform.fromScale(1 / pixel_ratio, 1 / pixel_ratio))
        x = round(transform.dx() * pixel_ratio) + raster.left
        y = round(transform.dy() * pixel_ratio) + raster.top
        painter.drawImage(x, y, raster.image)


class _ScaledRaster(NamedTuple):
    scale: float
    raster: Raster


class ScalableRasters:
    """Paints art that is slow to draw, such as court cards, by scaling down a copy that it keeps.

    It keeps every different art that it is given, so use it only for a small set.
    """

    def __init__(self) -> None:
        self._large_copies: dict[Art, _ScaledRaster] = {}
        self._last_painted: dict[Art, _ScaledRaster] = {}

    def paint(self, painter: QPainter, art: Art) -> None:
        """Paint the art at the painter's origin and scale. The painter must not be rotated."""
        paint_raster(painter, self._raster_at(art, pixels_per_unit(painter)))

    def _raster_at(self, art: Art, scale: float) -> Raster:
        """Return the raster that was painted last if it has this scale, or else shrink the large copy."""
        last_painted = self._last_painted.get(art)
        if last_painted is not None and last_painted.scale == scale:
            return last_painted.raster
        large_scale, large = self._large_copy(art, min_scale=scale)
        shrink = scale / large_scale
        image = large.image.scaled(
            large.image.size() * shrink, mode=Qt.TransformationMode.SmoothTransformation
        )
        raster = Raster(image, round(large.left * shrink), round(large.top * shrink))
        self._last_painted[art] = _ScaledRaster(scale, raster)
        return raster

    def _large_copy(self, art: Art, min_scale: float) -> _ScaledRaster:
        copy = self._large_copies.get(art)
        if copy is None or copy.scale < min_scale:
            scale = min_scale * _OVERSIZE
            copy = _ScaledRaster(scale, rasterise(art, scale))
            self._large_copies[art] = copy
        return copy
