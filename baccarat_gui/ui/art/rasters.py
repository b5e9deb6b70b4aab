"""Turning an `Art` into pixels, and keeping them."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from baccarat_gui.ui.art.base import SMOOTH, Art, saved

# Art is kept this much larger than it is first wanted, so that it stays sharp when the window grows.
_SPARE_SIZE = 1.5


class Raster(NamedTuple):
    """An image, and where its top left corner lies from the art's origin, in pixels."""

    image: QImage
    left: int
    top: int


def rasterise(art: Art, scale: float) -> Raster:
    pixels = QTransform.fromScale(scale, scale).mapRect(art.bounds()).toAlignedRect()
    image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(-pixels.left(), -pixels.top())
        painter.scale(scale, scale)
        art.paint(painter)
    return Raster(image, pixels.left(), pixels.top())


class ScalableRasters:
    """Paints art that is slow to draw, such as court cards, by scaling down a copy that it keeps.

    It keeps every different art that it is given, so use it only for a small set.
    """

    def __init__(self) -> None:
        self._large: dict[Art, tuple[float, Raster]] = {}  # each with its scale
        self._shrunk: dict[Art, tuple[float, Raster]] = {}  # as it was last painted

    def paint(self, painter: QPainter, art: Art) -> None:
        """Paint the art at the painter's origin and scale. The painter must not be rotated."""
        pixel_ratio = painter.device().devicePixelRatioF()
        transform = painter.worldTransform()
        image, left, top = self._at_scale(art, transform.m11() * pixel_ratio)
        with saved(painter):
            # Whole pixels keep it sharp.
            painter.setWorldTransform(QTransform.fromScale(1 / pixel_ratio, 1 / pixel_ratio))
            x = round(transform.dx() * pixel_ratio) + left
            y = round(transform.dy() * pixel_ratio) + top
            painter.drawImage(x, y, image)

    def _at_scale(self, art: Art, scale: float) -> Raster:
        if art in self._shrunk and self._shrunk[art][0] == scale:
            return self._shrunk[art][1]
        if art not in self._large or self._large[art][0] < scale:
            self._large[art] = scale * _SPARE_SIZE, rasterise(art, scale * _SPARE_SIZE)
        large_scale, large = self._large[art]
        share = scale / large_scale
        image = large.image.scaled(
            large.image.size() * share, mode=Qt.TransformationMode.SmoothTransformation
        )
        shrunk = Raster(image, round(large.left * share), round(large.top * share))
        self._shrunk[art] = scale, shrunk
        return shrunk
