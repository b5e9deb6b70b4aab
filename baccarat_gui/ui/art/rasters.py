"""Turning an `Art` into pixels, and keeping them."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from baccarat_gui.ui.art.base import SMOOTH, Art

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
        self._kept: dict[Art, tuple[float, Raster]] = {}

    def paint(self, painter: QPainter, art: Art) -> None:
        wanted_scale = painter.deviceTransform().m11()
        if art not in self._kept or self._kept[art][0] < wanted_scale:
            self._kept[art] = wanted_scale * _SPARE_SIZE, rasterise(art, wanted_scale * _SPARE_SIZE)
        scale, (image, left, top) = self._kept[art]
        # This averages the pixels. Left to the painter, scaling would break thin lines.
        shrunk = image.scaled(
            image.size() * (wanted_scale / scale), mode=Qt.TransformationMode.SmoothTransformation
        )
        painter.drawImage(
            QRectF(left / scale, top / scale, image.width() / scale, image.height() / scale), shrunk
        )
