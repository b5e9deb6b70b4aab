"""A widget that shows a list of sprites over a backdrop, and repaints only what changed.

There are three kinds of length here. Sprites and art use layout units. Qt lays widgets out in widget pixels.
Images are made in device pixels, of which a dense screen has more than one to each widget pixel.

Most of this code runs in every frame, and some of it for every sprite, so measure any change to it.
"""

import math
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.painting import SMOOTH_RENDER_HINTS
from baccarat_gui.ui.art.rasters import Raster, rasterise

# The cache of rasterised art may hold this many times as many pixels as the stage has.
_CACHE_SIZE_IN_STAGES = 1.7
_BYTES_PER_PIXEL = 4
# Past this many changed areas, one rectangle round them all is quicker than an exact region.
_MAX_SEPARATE_AREAS = 48
_MIN_SCALE = 0.01
# How far away the viewer is, in layout units. It sets the perspective of a sprite that is being flipped.
_VIEWING_DISTANCE = 520


class Sprite(NamedTuple):
    """One thing in one frame: some art, and where and how a `Stage` should show it.

    A sprite never changes. To move a card, give the stage a new sprite with the same art and another
    position. That is cheap, because the stage reuses the art's image, even to rotate, scale or fade it.
    Scaling up an image blurs it, so art that stays large should be drawn large.
    """

    art: Art
    # Where the art's origin goes, in layout units.
    x: float = 0
    y: float = 0
    angle: float = 0  # in degrees clockwise, about the art's origin
    scale: float = 1
    opacity: float = 1
    flip: float = 0  # in degrees about the vertical axis, as when a card is turned over
    # Paint the art directly, without making an image. This is for art that differs in every frame.
    live: bool = False
    # Keep the image only while this sprite is shown. This is for art that is unlikely to come back, and
    # that would push more useful art out of the cache.
    uncached: bool = False


class _Backdrop(NamedTuple):
    """The image of a backdrop, with the art and the stage's sizes that it was made for."""

    art: Art
    sizes: tuple[float, ...]
    image: QImage


class _Placement(NamedTuple):
    """All that is needed to paint one sprite."""

    image: QImage | None  # None for a live sprite
    transform: QTransform | None  # to device pixels, or None if the image is only moved to `top_left`
    top_left: QPoint  # in device pixels
    area: QRect  # what the sprite covers, in widget pixels


class Stage(QWidget):
    """A widget that draws a picture from `Art`. The felt, the roads and the side panels are stages.

    A subclass never paints. It says what should be on show, by overriding two methods:

    - `backdrop` returns the art that lies behind everything and seldom changes.
    - `sprites` returns everything else, from the back to the front, worked out from the state and the time.

    Call `redraw` whenever the state or the time has changed. The stage asks for the sprites again, compares
    them with the last frame's, and repaints only where one has come or gone. So a change of order alone is
    not noticed, and equal sprites count as one. Each different art is turned into an image once, and cached.

    Positions are in layout units, in an area of `logical_size` with (0, 0) at its top left. The stage scales
    that area to fit the widget, and centres it. For clicks and keys, lay `Hotspot`s over the picture.
    """

    # Emitted with the new `to_widget()` when the size changes, so that child widgets can follow.
    rescaled = Signal(QTransform)

    def __init__(self, size: QSizeF) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.logical_size = size
        self._painted_sizes: tuple[float, ...] | None = None  # `_sizes()` when the stage was last painted
        self._backdrop: _Backdrop | None = None
        # By art and scale. The raster that has gone unused for longest comes first.
        self._raster_cache: dict[tuple[Art, float], Raster] = {}
        self._cached_pixels = 0
        self._placements: dict[Sprite, _Placement] = {}  # the current frame, from the back to the front

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        """Return the art that lies behind the sprites.

        It should fill `view`, which is the left, top, width and height of the whole widget in layout units.
        That is more than `logical_size` if the widget has other proportions.
        """
        raise NotImplementedError

    def sprites(self) -> Iterable[Sprite]:
        """Return everything that lies over the backdrop at this moment, from the back to the front."""
        raise NotImplementedError

    @property
    def shown_sprites(self) -> list[Sprite]:
        """The sprites of the current frame."""
        return list(self._placements)

    def to_widget(self) -> QTransform:
        """Return the transform from layout units to widget pixels."""
        width = self.logical_size.width()
        height = self.logical_size.height()
        scale = max(_MIN_SCALE, min(self.width() / width, self.height() / height))
        left_margin = (self.width() - width * scale) / 2
        top_margin = (self.height() - height * scale) / 2
        return QTransform(scale, 0, 0, scale, left_margin, top_margin)

    def to_logical(self, point: QPointF) -> QPointF:
        """Convert a point, such as the pointer's position, from widget pixels to layout units."""
        from_widget, _ = self.to_widget().inverted()
        return from_widget.map(point)

    def rescale(self, size: QSizeF) -> None:
        """Change how many layout units the stage shows."""
        self.logical_size = size
        self.rescaled.emit(self.to_widget())
        self.redraw()

    def restyle(self) -> None:
        """Redraw because a hotspot has gained or lost the pointer, a press or the focus.

        Override this in a stage that stores its sprites between frames, to make them again first.
        """
        self.redraw()

    def redraw(self) -> None:
        """Ask for the sprites again, and have Qt repaint the areas that changed."""
        if self._sizes() != self._painted_sizes:
            # Every image has the wrong scale, so `paintEvent` will start afresh.
            self.update()
            return
        # A sprite that stays keeps its placement, whose identity is quicker to compare than the sprite.
        old = {id(placement): placement for placement in self._placements.values()}
        self._place_sprites()
        new = {id(placement): placement for placement in self._placements.values()}
        changed_areas = [old[gone].area for gone in old.keys() - new.keys()]
        changed_areas += [new[added].area for added in new.keys() - old.keys()]
        if len(changed_areas) > _MAX_SEPARATE_AREAS:
            changed_areas = [reduce(QRect.united, changed_areas)]
        for area in changed_areas:
            self.update(area)
        if self._backdrop is None or self._backdrop.art != self._backdrop_art():
            self.update()

    def cache_ahead(self, art: Art) -> None:
        """Put art in the cache before it is shown. Call this in a frame that has time to spare."""
        if self._sizes() == self._painted_sizes:
            self._cached_raster(art, self._to_device().m11())

    def take_backdrop(self, other: "Stage") -> None:
        """Borrow another stage's backdrop image, which saves painting it if this stage wants the same."""
        self._backdrop = other._backdrop

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescaled.emit(self.to_widget())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the backdrop, and then each sprite that touches the region that Qt wants repainted."""
        if self._sizes() != self._painted_sizes:
            self._start_afresh()
        self._backdrop = self._current_backdrop()
        pixel_ratio = self.devicePixelRatioF()
        from_device = QTransform.fromScale(1 / pixel_ratio, 1 / pixel_ratio)
        region = event.region()
        with QPainter(self) as painter:
            painter.setTransform(from_device)
            painter.drawImage(0, 0, self._backdrop.image)
            painter.setRenderHints(SMOOTH_RENDER_HINTS)
            opacity = 1.0
            for sprite, (image, transform, top_left, area) in self._placements.items():
                if not region.intersects(area):
                    continue
                if sprite.opacity != opacity:
                    opacity = sprite.opacity
                    painter.setOpacity(opacity)
                if transform is not None:
                    painter.setTransform(transform * from_device)
                    if image is None:
                        sprite.art.paint(painter)
                    else:
                        painter.drawImage(0, 0, image)
                    painter.setTransform(from_device)
                elif image is not None:
                    painter.drawImage(top_left, image)

    def _sizes(self) -> tuple[float, ...]:
        """Return every number that the scale and position of the picture depend on."""
        return self.width(), self.height(), self.devicePixelRatioF(), *self.logical_size.toTuple()

    def _to_device(self) -> QTransform:
        """Return the transform from layout units to device pixels."""
        pixel_ratio = self.devicePixelRatioF()
        return self.to_widget() * QTransform.fromScale(pixel_ratio, pixel_ratio)

    def _start_afresh(self) -> None:
        """Throw away the images that were made for another size, and place every sprite again."""
        self._painted_sizes = self._sizes()
        self._raster_cache = {}
        self._cached_pixels = 0
        self._placements = {}
        self._place_sprites()

    def _place_sprites(self) -> None:
        """Make the current frame from `sprites`, reusing the placement of each sprite that has stayed."""
        to_device = self._to_device()
        scale = to_device.m11()
        origin_x = to_device.dx()
        origin_y = to_device.dy()
        pixel_ratio = self.devicePixelRatioF()
        last_frame = self._placements
        self._placements = {
            sprite: last_frame.get(sprite) or self._place(sprite, scale, origin_x, origin_y, pixel_ratio)
            for sprite in self.sprites()
        }

    def _place(
        self, sprite: Sprite, scale: float, origin_x: float, origin_y: float, pixel_ratio: float
    ) -> _Placement:
        """Work out how to paint a sprite. The stage's scale and origin are given in device pixels."""
        # Whole pixels keep a sprite at rest as sharp as it was drawn.
        x = round(sprite.x * scale + origin_x)
        y = round(sprite.y * scale + origin_y)
        if sprite.live:
            image = None
            image_left = image_top = 0
        elif sprite.uncached:
            image, image_left, image_top = rasterise(sprite.art, scale)
        else:
            image, image_left, image_top = self._cached_raster(sprite.art, scale)

        if image is None or sprite.flip or sprite.angle or sprite.scale != 1:
            transform = QTransform.fromTranslate(x, y)
            if sprite.flip:
                transform.rotate(sprite.flip, Qt.Axis.YAxis, _VIEWING_DISTANCE * scale)
            if image is None:
                # Live art is in layout units, whereas an image is already in device pixels.
                zoom = sprite.scale * scale
                bounds = sprite.art.bounds()
            else:
                zoom = sprite.scale
                bounds = QRectF(image.rect())
            transform.rotate(sprite.angle).scale(zoom, zoom).translate(image_left, image_top)
            covered = transform.mapRect(bounds).toAlignedRect()
            left = covered.x()
            top = covered.y()
            width = covered.width()
            height = covered.height()
        else:
            transform = None
            left = x + image_left
            top = y + image_top
            width = image.width()
            height = image.height()

        # The area has a small margin, to allow for rounding and for smoothed edges.
        area = QRect(
            int(left / pixel_ratio) - 1,
            int(top / pixel_ratio) - 1,
            int(width / pixel_ratio) + 4,
            int(height / pixel_ratio) + 4,
        )
        return _Placement(image, transform, QPoint(left, top), area)

    def _cached_raster(self, art: Art, scale: float) -> Raster:
        """Return the art's raster from the cache, making it first if it is not there."""
        # Taking the raster out and putting it back makes it the most recently used.
        raster = self._raster_cache.pop((art, scale), None)
        if raster is None:
            raster = rasterise(art, scale)
            self._cached_pixels += raster.image.sizeInBytes() // _BYTES_PER_PIXEL
            # Make room, by dropping the rasters that have gone unused for longest.
            max_pixels = _CACHE_SIZE_IN_STAGES * self.width() * self.height() * self.devicePixelRatioF() ** 2
            while self._cached_pixels > max_pixels and self._raster_cache:
                oldest_key = next(iter(self._raster_cache))
                dropped = self._raster_cache.pop(oldest_key)
                self._cached_pixels -= dropped.image.sizeInBytes() // _BYTES_PER_PIXEL
        self._raster_cache[art, scale] = raster
        return raster

    def _backdrop_art(self) -> Art:
        """Ask the subclass for a backdrop that covers the widget, with a pixel to spare."""
        from_widget, _ = self.to_widget().inverted()
        view = from_widget.mapRect(QRectF(self.rect().adjusted(0, 0, 1, 1)))
        return self.backdrop((view.x(), view.y(), view.width(), view.height()))

    def _current_backdrop(self) -> _Backdrop:
        """Return the backdrop that is held, or paint another if the art or the sizes have changed."""
        art = self._backdrop_art()
        sizes = self._sizes()
        if self._backdrop is not None and self._backdrop.art == art and self._backdrop.sizes == sizes:
            return self._backdrop
        # The old image is large, so it is freed before the new one is made.
        self._backdrop = None
        pixel_ratio = self.devicePixelRatioF()
        width = math.ceil(self.width() * pixel_ratio)
        height = math.ceil(self.height() * pixel_ratio)
        image = QImage(width, height, QImage.Format.Format_RGB32)
        # A smoothed edge blends with whatever is under it, so the image must not be left uninitialised.
        image.fill(Qt.GlobalColor.black)
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH_RENDER_HINTS)
            painter.setTransform(self._to_device())
            art.paint(painter)
        return _Backdrop(art, sizes, image)


class FluidStage(Stage):
    """A stage that lays itself out again for whatever size it is given, as the roads and side panels do.

    A plain `Stage` keeps its `logical_size`, and changes its scale to fit the widget. This kind is given its
    scale, and changes its `logical_size` to fill the widget. A subclass overrides `arrange`, as well as
    `backdrop` and `sprites`.

    Inside another stage, position it with `place_in_parent`, which also gives it the parent's scale so that
    their text matches. In an ordinary Qt layout, it takes its scale from `standalone_scale`.
    """

    def __init__(self) -> None:
        placeholder_size = QSizeF(600, 400)
        super().__init__(placeholder_size)
        self._scale_from_parent = 0.0  # 0 unless this stage has been placed in another

    def arrange(self, size: QSizeF) -> None:
        """Work out where everything goes in an area of this size, in layout units, and move the hotspots."""
        raise NotImplementedError

    def standalone_scale(self) -> float:
        """Return the widget pixels per layout unit to use when this stage is not inside another."""
        return 1

    def place_in_parent(self, to_widget: QTransform, area: QRectF, zoom: float = 1) -> None:
        """Cover an area of the parent stage, at `zoom` times that stage's scale.

        `to_widget` is the parent's transform, and `area` is in the parent's layout units.
        """
        self._scale_from_parent = to_widget.m11() * zoom
        self.setGeometry(to_widget.mapRect(area).toRect())
        self.fit_to_widget()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_to_widget()

    def fit_to_widget(self) -> None:
        """Make `logical_size` fill the widget, calling `arrange` first if that changes it."""
        scale = self._scale_from_parent or self.standalone_scale()
        widget_size = QSizeF(self.size()).expandedTo(QSizeF(1, 1))
        size = widget_size / scale
        if size != self.logical_size:
            self.arrange(size)
        self.rescale(size)
