"""What a `Chart` can show. Each series knows the values that it covers, and paints itself."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF, QTransform

from baccarat_gui.ui.art.base import LEFT, Art, box, draw_lines, ink, saved, text_width, write
from baccarat_gui.ui.theme import IVORY, MUTED, NIGHT, colour

ChartValues = NDArray[np.float64]
_BAR_WIDTH = 0.56  # in steps of the x axis
_RANGE_WIDTH = 0.7
_BADGE_SIZE = 2.3  # in times the chart's print


class PlotFrame(NamedTuple):
    """Where a chart's series are painted."""

    area: QRectF
    to_pixels: QTransform
    font: QFont

    def point(self, x: float, y: float) -> QPointF:
        return self.to_pixels.map(QPointF(x, y))

    def points(self, x: ChartValues, y: ChartValues) -> list[QPointF]:
        return [self.point(*pair) for pair in zip(x.tolist(), y.tolist(), strict=True)]

    def column(self, x: float, width: float, low: float, high: float) -> QRectF:
        return QRectF(self.point(x - width / 2, high), self.point(x + width / 2, low)).normalized()

    def clip(self, painter: QPainter) -> None:
        painter.setClipRect(self.area.adjusted(-2, -2, 2, 2))


def _range_of(*arrays: ChartValues) -> tuple[float, ...]:
    values = np.concatenate(arrays)
    return (float(values.min()), float(values.max())) if values.size else ()


class ChartSeries:
    """A range is the least and the greatest value, or empty if the series does not affect that axis."""

    def x_range(self) -> tuple[float, ...]:
        return ()

    def y_range(self) -> tuple[float, ...]:
        return ()

    def room_at_right(self, font: QFont) -> float:
        """The pixels that it needs beyond the end of the x axis."""
        return 0

    def paint(self, painter: QPainter, frame: PlotFrame) -> None:
        raise NotImplementedError


@dataclass
class _Points(ChartSeries):
    x: ChartValues
    y: ChartValues
    shade: str

    def x_range(self) -> tuple[float, ...]:
        return _range_of(self.x)

    def y_range(self) -> tuple[float, ...]:
        return _range_of(self.y)


@dataclass
class Line(_Points):
    """A line through points, solid or dashed."""

    dashed: bool
    width: float

    def paint(self, painter: QPainter, frame: PlotFrame) -> None:
        frame.clip(painter)
        points = frame.points(self.x, self.y)
        if self.dashed:
            painter.setPen(QPen(QColor(self.shade), self.width, Qt.PenStyle.DashLine))
            painter.drawPolyline(QPolygonF(points))
        else:
            ink(painter, None, self.shade, self.width)
            draw_lines(painter, map(QLineF, points, points[1:]))


class Marks(_Points):
    """A small triangle at each point."""

    def paint(self, painter: QPainter, frame: PlotFrame) -> None:
        triangle = QPolygonF([QPointF(0, -8), QPointF(7, 5), QPointF(-7, 5)])
        ink(painter, self.shade, NIGHT, 1.5)
        for point in frame.points(self.x, self.y):
            painter.drawPolygon(triangle.translated(point))


class BarsSeries(_Points):
    """A bar from zero to each point. The axis always reaches zero, so no bar is cut short."""

    def x_range(self) -> tuple[float, ...]:
        return _range_of(self.x - 0.5, self.x + 0.5)

    def y_range(self) -> tuple[float, ...]:
        return _range_of(self.y, np.zeros(1))

    def paint(self, painter: QPainter, frame: PlotFrame) -> None:
        for x, height in zip(self.x, self.y, strict=True):
            box(painter, frame.column(x, _BAR_WIDTH, 0, height), 3, self.shade)


@dataclass
class BandSeries(ChartSeries):
    """The area between two lines."""

    x: ChartValues
    low: ChartValues
    high: ChartValues
    fill: QColor

    def x_range(self) -> tuple[float, ...]:
        return _range_of(self.x)

    def y_range(self) -> tuple[float, ...]:
        return _range_of(self.low, self.high)

    def paint(self, painter: QPainter, frame: PlotFrame) -> None:
        frame.clip(painter)
        outline = frame.points(self.x, self.high) + frame.points(self.x, self.low)[::-1]
        ink(painter, self.fill)
        painter.drawPolygon(QPolygonF(outline))


@dataclass
class RangesSeries(ChartSeries):
    """What was expected of each bar: a pale box for the usual range, and a line for the average."""

    x: ChartValues
    low: ChartValues
    middle: ChartValues
    high: ChartValues

    def y_range(self) -> tuple[float, ...]:
        return _range_of(self.low, self.high)

    def paint(self, painter: QPainter, frame: PlotFrame) -> None:
        for x, low, middle, high in zip(self.x, self.low, self.middle, self.high, strict=True):
            usual = frame.column(x, _RANGE_WIDTH, low, high)
            box(painter, usual, 3, colour("white", 0.16))
            level = frame.point(x, middle).y()
            ink(painter, None, "white", 2)
            painter.drawLine(QLineF(usual.left(), level, usual.right(), level))


@dataclass
class ReferenceLineSeries(ChartSeries):
    """A dotted line across the whole chart."""

    y: float

    def y_range(self) -> tuple[float, ...]:
        return (self.y, self.y)

    def paint(self, painter: QPainter, frame: PlotFrame) -> None:
        frame.clip(painter)
        level = frame.point(0, self.y).y()
        painter.setPen(QPen(QColor(MUTED), 1, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(frame.area.left(), level, frame.area.right(), level))


class LineEnd(NamedTuple):
    """What is shown where a line ends. The badge is drawn about its centre."""

    y: float
    shade: str
    badge: Art
    text: str


@dataclass
class LineEndsSeries(ChartSeries):
    """A badge and a text beside the end of each line, moved apart where they would overlap."""

    ends: tuple[LineEnd, ...]

    def room_at_right(self, font: QFont) -> float:
        widest = max(text_width(end.text, font) for end in self.ends)
        return 2 * _BADGE_SIZE * font.pixelSize() + widest

    def paint(self, painter: QPainter, frame: PlotFrame) -> None:
        size = _BADGE_SIZE * frame.font.pixelSize()
        pitch = size + 3
        edge = frame.area.right()
        highest_free = frame.area.top() + size / 4
        from_the_top = sorted(self.ends, key=lambda end: -end.y)
        for index, end in enumerate(from_the_top):
            level = frame.point(0, end.y).y()
            lowest_free = frame.area.bottom() - pitch * (len(self.ends) - 1 - index)
            y = min(max(level, highest_free), lowest_free)
            highest_free = y + pitch
            ink(painter, None, colour(end.shade, 0.5))
            painter.drawLine(QLineF(edge, level, edge + size / 2, y))
            with saved(painter, edge + size, y, scale=size / end.badge.bounds().height()):
                end.badge.paint(painter)
            write(painter, end.text, edge + 1.7 * size, y, frame.font, IVORY, LEFT)
