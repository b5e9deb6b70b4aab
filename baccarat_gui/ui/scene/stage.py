"""A widget that shows a list of sprites over a backdrop, and repaints only what changed."""

import math
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from baccarat_gui.ui.art.base import SMOOTH, Art
from baccarat_gui.ui.art.rasters import Raster, rasterise

# The cache of rasterised art may hold this many screens' worth of pixels.
_CACHED_SCREENS = 1.7
# Past this many changed areas, one rectangle round them all is quicker than an exact region.
_MOST_SEPARATE_AREAS = 48


class Sprite(NamedTuple):
    art: Art
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    opacity: float = 1
    flip: float = 0  # degrees about the vertical axis
    live: bool = False  # drawn afresh, for art that differs in every frame
    once: bool = False  # forgotten when it goes, for art that would crowd the cache and not come back


class _Backdrop(NamedTuple):
    art: Art
    geometry: tuple[float, ...]
    image: QImage


class _Placed(NamedTuple):
    image: QImage | None
    transform: QTransform | None  # to device pixels, if moving the image to `corner` is not enough
    corner: QPoint
    area: QRect  # in the widget


class Stage(QWidget):
    """Subclasses say what to show, in logical units; the whole is scaled to fit and centred."""

    rescaled = Signal(QTransform)

    def __init__(self, size: QSizeF) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.logical_size = size
        self._drawn_for: tuple[float, ...] | None = None
        self._backdrop: _Backdrop | None = None
        self._rasters: dict[tuple[Art, float], Raster] = {}
        self._cached_pixels = 0
        self._placed: dict[Sprite, _Placed] = {}

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        raise NotImplementedError

    def sprites(self) -> Iterable[Sprite]:
        raise NotImplementedError

    @property
    def showing(self) -> list[Sprite]:
        return list(self._placed)

    def to_widget(self) -> QTransform:
        width, height = self.logical_size.width(), self.logical_size.height()
        scale = max(0.01, min(self.width() / width, self.height() / height))
        return QTransform(
            scale, 0, 0, scale, (self.width() - width * scale) / 2, (self.height() - height * scale) / 2
        )

    def rescale(self, size: QSizeF) -> None:
        """Show so many logical units from now on."""
        self.logical_size = size
        self.rescaled.emit(self.to_widget())
        self.redraw()

    def to_logical(self, point: QPointF) -> QPointF:
        return self.to_widget().inverted()[0].map(point)

    def restyle(self) -> None:
        """A control is pointed at, pressed or focused, or no longer is."""
        self.redraw()

    def redraw(self) -> None:
        """Bring the picture up to date with the sprites."""
        if self._geometry() != self._drawn_for:
            self.update()
            return
        before = self._placed
        self._place_sprites()
        # A sprite that stayed keeps its placing, whose identity is quicker to compare than the sprite.
        old, new = ({id(each): each for each in placed.values()} for placed in (before, self._placed))
        areas = [(old.get(key) or new[key]).area for key in old.keys() ^ new.keys()]
        for area in areas if len(areas) <= _MOST_SEPARATE_AREAS else [reduce(QRect.united, areas)]:
            self.update(area)
        if self._backdrop is None or self._backdrop.art != self._wanted_backdrop():
            self.update()

    def _geometry(self) -> tuple[float, ...]:
        return self.width(), self.height(), self.devicePixelRatioF(), *self.logical_size.toTuple()

    def _to_device(self) -> QTransform:
        return self.to_widget() * QTransform.fromScale(self.devicePixelRatioF(), self.devicePixelRatioF())

    def _wanted_backdrop(self) -> Art:
        view = self.to_widget().inverted()[0].mapRect(QRectF(self.rect().adjusted(0, 0, 1, 1)))
        return self.backdrop((view.x(), view.y(), view.width(), view.height()))

    def _place_sprites(self) -> None:
        device, ratio, known = self._to_device(), self.devicePixelRatioF(), self._placed
        fit = (device.m11(), device.dx(), device.dy())
        self._placed = {
            sprite: known.get(sprite) or self._place(sprite, fit, ratio) for sprite in self.sprites()
        }

    def _raster(self, art: Art, scale: float) -> Raster:
        raster = self._rasters.pop((art, scale), None)
        if raster is None:
            raster = rasterise(art, scale)
            self._cached_pixels += raster.image.sizeInBytes() // 4
            budget = _CACHED_SCREENS * self.width() * self.height() * self.devicePixelRatioF() ** 2
            while self._cached_pixels > budget and self._rasters:
                self._cached_pixels -= self._rasters.pop(next(iter(self._rasters))).image.sizeInBytes() // 4
        self._rasters[art, scale] = raster
        return raster

    def prepare(self, art: Art) -> None:
        """Rasterise ahead of need, in a frame with time to spare."""
        if self._geometry() == self._drawn_for:
            self._raster(art, self._to_device().m11())

    def _place(self, sprite: Sprite, fit: tuple[float, float, float], ratio: float) -> _Placed:
        scale, dx, dy = fit
        # Whole pixels keep a sprite at rest as sharp as it was drawn.
        x, y = round(sprite.x * scale + dx), round(sprite.y * scale + dy)
        raster = rasterise if sprite.once else self._raster
        image, left, top = (None, 0, 0) if sprite.live else raster(sprite.art, scale)
        transform = None
        if image is not None and not (sprite.flip or sprite.angle or sprite.scale != 1):
            x, y, width, height = x + left, y + top, image.width(), image.height()
        else:
            transform = QTransform.fromTranslate(x, y)
            if sprite.flip:
                transform.rotate(sprite.flip, Qt.Axis.YAxis, 520 * scale)
            size = sprite.scale * (scale if image is None else 1)
            transform.rotate(sprite.angle).scale(size, size).translate(left, top)
            pixels = transform.mapRect(
                sprite.art.bounds() if image is None else QRectF(image.rect())
            ).toAlignedRect()
            x, y, width, height = pixels.x(), pixels.y(), pixels.width(), pixels.height()
        area = QRect(int(x / ratio) - 1, int(y / ratio) - 1, int(width / ratio) + 4, int(height / ratio) + 4)
        return _Placed(image, transform, QPoint(x, y), area)

    def take_backdrop(self, other: "Stage") -> None:
        """To be spared painting it, if it turns out to be the one that is wanted."""
        self._backdrop = other._backdrop

    def _fresh_backdrop(self) -> _Backdrop:
        art, geometry, ratio = self._wanted_backdrop(), self._geometry(), self.devicePixelRatioF()
        if self._backdrop and self._backdrop[:2] == (art, geometry):
            return self._backdrop
        self._backdrop = None  # so that two are never held at once
        image = QImage(
            math.ceil(self.width() * ratio), math.ceil(self.height() * ratio), QImage.Format.Format_RGB32
        )
        image.fill(Qt.GlobalColor.black)  # a smoothed edge blends with what is there
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setTransform(self._to_device())
            art.paint(painter)
        return _Backdrop(art, geometry, image)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescaled.emit(self.to_widget())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._geometry() != self._drawn_for:
            self._drawn_for = self._geometry()
            self._rasters, self._cached_pixels, self._placed = {}, 0, {}
            self._place_sprites()
        self._backdrop = self._fresh_backdrop()
        from_device = QTransform.fromScale(1 / self.devicePixelRatioF(), 1 / self.devicePixelRatioF())
        region = event.region()
        with QPainter(self) as painter:
            painter.setTransform(from_device)
            painter.drawImage(0, 0, self._backdrop.image)
            painter.setRenderHints(SMOOTH)
            opacity = 1.0
            for sprite, (image, transform, corner, area) in self._placed.items():
                if not region.intersects(area):
                    continue
                if sprite.opacity != opacity:
                    opacity = sprite.opacity
                    painter.setOpacity(opacity)
                if image is not None and transform is None:
                    painter.drawImage(corner, image)
                elif transform is not None:
                    painter.setTransform(transform * from_device)
                    if image is None:
                        sprite.art.paint(painter)
                    else:
                        painter.drawImage(0, 0, image)
                    painter.setTransform(from_device)


class Fluid(Stage):
    """A stage that lays itself out for whatever size it is given."""

    def __init__(self) -> None:
        super().__init__(QSizeF(600, 400))
        self._unit = 0.0

    def arrange(self, size: QSizeF) -> None:
        raise NotImplementedError

    def own_unit(self) -> float:
        """Pixels to the logical unit, when it does not stand in another stage."""
        return 1

    def stand_in(self, to_widget: QTransform, area: QRectF, zoom: float = 1) -> None:
        """Take an area of the parent stage, at `zoom` times that stage's scale."""
        self._unit = to_widget.m11() * zoom
        self.setGeometry(to_widget.mapRect(area).toRect())
        self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        size = QSizeF(self.size()).expandedTo(QSizeF(1, 1)) / (self._unit or self.own_unit())
        if size != self.logical_size:
            self.arrange(size)
        self.rescale(size)
