"""`Art`: a drawing as a value, so that the stage can rasterise it once and recognise it again."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Concatenate, NamedTuple, ParamSpec

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QLinearGradient,
    QPainter,
    QPen,
    QTextLayout,
)

from baccarat_gui.ui.theme import colour

P = ParamSpec("P")
Paint = str | QColor | QGradient | QBrush | None
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SMOOTH = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)


class Art(NamedTuple):
    draw: Callable[..., None]
    measure: Callable[..., QRectF]
    args: tuple[Any, ...]

    def bounds(self) -> QRectF:
        return self.measure(*self.args)

    def paint(self, painter: QPainter) -> None:
        with saved(painter):
            self.draw(painter, *self.args)


def art(
    bounds: QRectF | Callable[..., QRectF],
) -> Callable[[Callable[Concatenate[QPainter, P], None]], Callable[P, Art]]:
    """Turn `draw(painter, *args)` into a function from its hashable args to an `Art`."""
    measure = (lambda *_: bounds) if isinstance(bounds, QRectF) else bounds

    def decorate(draw: Callable[Concatenate[QPainter, P], None]) -> Callable[P, Art]:
        def make(*args: P.args, **named: P.kwargs) -> Art:
            if not named:
                return Art(draw, measure, args)
            bound = inspect.signature(draw).bind(None, *args, **named)
            bound.apply_defaults()
            if bound.kwargs:
                raise TypeError("art takes no keyword-only arguments")
            return Art(draw, measure, bound.args[1:])

        return make

    return decorate


def centred(width: float, height: float, margin: float = 0) -> QRectF:
    return grown(QRectF(-width / 2, -height / 2, width, height), margin)


def edges(rect: QRectF) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    return rect.left(), rect.top(), rect.width(), rect.height()


def grown(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


@contextmanager
def saved(
    painter: QPainter, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1
) -> Iterator[None]:
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def _brush(paint: Paint) -> QBrush:
    if paint is None:
        return QBrush()
    return QBrush(QColor(paint)) if isinstance(paint, str) else QBrush(paint)


def ink(painter: QPainter, fill: Paint = None, line: Paint = None, width: float = 1) -> None:
    painter.setBrush(_brush(fill))
    if line is None:
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        painter.setPen(QPen(_brush(line), width, Qt.PenStyle.SolidLine, cap, join))


def box(
    painter: QPainter, rect: QRectF, radius: float, fill: Paint, line: Paint = None, width: float = 1
) -> None:
    ink(painter, fill, line, width)
    painter.drawRoundedRect(rect, radius, radius)


def disc(
    painter: QPainter, x: float, y: float, radius: float, fill: Paint, line: Paint = None, width: float = 1
) -> None:
    ink(painter, fill, line, width)
    painter.drawEllipse(QPointF(x, y), radius, radius)


def draw_lines(painter: QPainter, lines: Iterable[QLineF]) -> None:
    """One by one: `drawLines` strokes them as a single path, which takes many times as long."""
    for line in lines:
        painter.drawLine(line)


def fade(start: QPointF, end: QPointF, *colours: str | QColor) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    for index, each in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(each))
    return gradient


def downward(rect: QRectF, *colours: str | QColor) -> QLinearGradient:
    return fade(rect.topLeft(), rect.bottomLeft(), *colours)


def shadow(
    painter: QPainter, rect: QRectF, radius: float, blur: float, drop: float, depth: float = 0.4
) -> None:
    """A soft shadow from stacked outlines, which costs far less than a blur."""
    steps = 6
    for step in range(steps):
        spread = blur * (step / (steps - 1) * 1.3 - 0.3)
        box(painter, grown(rect, spread).translated(0, drop), radius + spread, colour("black", depth / steps))


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def write(
    painter: QPainter,
    text: str,
    x: float,
    y: float,
    font: QFont,
    fill: str | QColor,
    align: float = CENTRE,
    room: float = 0,
) -> None:
    """One line with its capitals centred on `y`, shrunk if it is wider than `room`."""
    metrics = QFontMetricsF(font)
    width = metrics.horizontalAdvance(text)
    with saved(painter, x, y, scale=room / width if 0 < room < width else 1):
        painter.setFont(font)
        painter.setPen(QColor(fill))
        painter.drawText(QPointF(-width * align, metrics.capHeight() / 2), text)


def elided(text: str, font: QFont, room: float) -> str:
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room)


def wrapped(text: str, font: QFont, room: float) -> list[str]:
    """Lines no wider than `room`, broken where the language allows."""
    layout, lines = QTextLayout(text.replace("\n", "\u2028"), font), []
    layout.beginLayout()
    units = text.encode("utf-16-le")
    while (line := layout.createLine()).isValid():
        line.setLineWidth(room)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").strip())
    layout.endLayout()
    return lines


def write_lines(
    painter: QPainter, text: str, area: QRectF, font: QFont, fill: str | QColor, align: float = LEFT
) -> None:
    """A paragraph from the top of `area`. What does not fit ends in an ellipsis."""
    pitch, lines = font.pixelSize() * 1.36, wrapped(text, font, area.width())
    most = max(1, int(area.height() / pitch + 0.1))
    if len(lines) > most:
        lines[most - 1 :] = [elided(" ".join(lines[most - 1 :]), font, area.width())]
    for index, line in enumerate(lines):
        write(
            painter,
            line,
            area.left() + align * area.width(),
            area.top() + (index + 0.5) * pitch,
            font,
            fill,
            align,
        )
