"""The shapes, gradients and text that drawings are made of.

Lengths are in layout units. Angles are in degrees, clockwise.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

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

from baccarat_gui.ui.theme.colours import colour

# What a shape is filled or outlined with. A string is a colour, and None leaves the fill or outline out.
Paint = str | QColor | QGradient | QBrush | None

# Alignments. Each is the share of a thing's width that lies to the left of the point where it is put.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

# The render hints that art is painted with.
SMOOTH_RENDER_HINTS = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)
# Qt measures arcs and pie slices in sixteenths of a degree.
ARC_STEPS_PER_DEGREE = 16

_SHADOW_LAYERS = 6
_LINE_SPACING = 1.36  # as a multiple of the font's size
_QT_LINE_BREAK = "\u2028"
_BYTES_PER_UTF16_UNIT = 2


def centred_rect(width: float, height: float, margin: float = 0) -> QRectF:
    """Return a rectangle with its centre on the origin, and `margin` added on every side."""
    return grown_rect(QRectF(-width / 2, -height / 2, width, height), margin)


def rect_as_tuple(rect: QRectF) -> tuple[float, float, float, float]:
    """Return a rectangle as four numbers: its left, top, width and height."""
    return rect.left(), rect.top(), rect.width(), rect.height()


def grown_rect(rect: QRectF, margin: float) -> QRectF:
    """Return the rectangle with `margin` added on every side. A negative margin shrinks it."""
    return rect.adjusted(-margin, -margin, margin, margin)


@contextmanager
def saved_painter(
    painter: QPainter, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1
) -> Iterator[None]:
    """Move, rotate and scale the painter for a `with` block, and restore all of its state afterwards."""
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def _as_brush(paint: Paint) -> QBrush:
    if paint is None:
        return QBrush()
    if isinstance(paint, str):
        return QBrush(QColor(paint))
    return QBrush(paint)


def set_fill_and_outline(
    painter: QPainter, fill: Paint = None, outline: Paint = None, outline_width: float = 1
) -> None:
    """Set the painter's brush and pen for the shapes that follow. Outlines have round ends and corners."""
    painter.setBrush(_as_brush(fill))
    if outline is None:
        painter.setPen(Qt.PenStyle.NoPen)
        return
    pen = QPen(
        _as_brush(outline),
        outline_width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )
    painter.setPen(pen)


def draw_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: Paint,
    outline: Paint = None,
    outline_width: float = 1,
) -> None:
    """Draw a rectangle whose corners are rounded to `radius`."""
    set_fill_and_outline(painter, fill, outline, outline_width)
    painter.drawRoundedRect(rect, radius, radius)


def draw_disc(
    painter: QPainter,
    x: float,
    y: float,
    radius: float,
    fill: Paint,
    outline: Paint = None,
    outline_width: float = 1,
) -> None:
    """Draw a circle with its centre at (x, y)."""
    set_fill_and_outline(painter, fill, outline, outline_width)
    painter.drawEllipse(QPointF(x, y), radius, radius)


def draw_lines(painter: QPainter, lines: Iterable[QLineF]) -> None:
    """Draw lines one by one. Qt's `drawLines` strokes them as one path, which takes many times as long."""
    for line in lines:
        painter.drawLine(line)


def linear_gradient(start: QPointF, end: QPointF, *colours: str | QColor) -> QLinearGradient:
    """Return a gradient with two or more colours evenly spaced from `start` to `end`."""
    gradient = QLinearGradient(start, end)
    for index, stop_colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(stop_colour))
    return gradient


def vertical_gradient(rect: QRectF, *colours: str | QColor) -> QLinearGradient:
    """Return a gradient with the colours evenly spaced from the top of a rectangle to its bottom."""
    return linear_gradient(rect.topLeft(), rect.bottomLeft(), *colours)


def draw_soft_shadow(
    painter: QPainter, rect: QRectF, radius: float, blur: float, drop: float, darkness: float = 0.4
) -> None:
    """Draw the soft shadow of a rounded rectangle, as faint layers. That costs far less than a real blur.

    The shadow spreads `blur` beyond the rectangle and lies `drop` below it. Its darkness is from 0 to 1.
    """
    layer_colour = colour("black", darkness / _SHADOW_LAYERS)
    for layer in range(_SHADOW_LAYERS):
        progress = layer / (_SHADOW_LAYERS - 1)
        # The layers run from a little inside the rectangle to the whole blur outside it.
        spread = blur * (progress * 1.3 - 0.3)
        draw_box(painter, grown_rect(rect, spread).translated(0, drop), radius + spread, layer_colour)


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def draw_text(
    painter: QPainter,
    text: str,
    x: float,
    y: float,
    font: QFont,
    fill: str | QColor,
    align: float = CENTRE,
    max_width: float = 0,
) -> None:
    """Draw one line of text, aligned on `x`, with the middle of its capital letters at `y`.

    Text that is wider than `max_width` is shrunk to fit. A `max_width` of 0 means that there is no limit.
    """
    metrics = QFontMetricsF(font)
    width = metrics.horizontalAdvance(text)
    scale = max_width / width if 0 < max_width < width else 1
    with saved_painter(painter, x, y, scale=scale):
        painter.setFont(font)
        painter.setPen(QColor(fill))
        painter.drawText(QPointF(-width * align, metrics.capHeight() / 2), text)


def elide_text(text: str, font: QFont, max_width: float) -> str:
    """Return the text, cut short with an ellipsis if it is wider than `max_width`."""
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, max_width)


def wrap_text(text: str, font: QFont, max_width: float) -> list[str]:
    """Break text into lines no wider than `max_width`, at newlines and wherever the language allows."""
    layout = QTextLayout(text.replace("\n", _QT_LINE_BREAK), font)
    # Qt counts positions in UTF-16 units, which are not always Python's characters.
    utf16 = text.encode("utf-16-le")
    lines = []
    layout.beginLayout()
    line = layout.createLine()
    while line.isValid():
        line.setLineWidth(max_width)
        start = _BYTES_PER_UTF16_UNIT * line.textStart()
        end = start + _BYTES_PER_UTF16_UNIT * line.textLength()
        lines.append(utf16[start:end].decode("utf-16-le").strip())
        line = layout.createLine()
    layout.endLayout()
    return lines


def draw_wrapped_text(
    painter: QPainter, text: str, area: QRectF, font: QFont, fill: str | QColor, align: float = LEFT
) -> None:
    """Draw wrapped text from the top of `area`. If it is too long, its last line ends in an ellipsis."""
    line_height = font.pixelSize() * _LINE_SPACING
    lines = wrap_text(text, font, area.width())
    # A line may overhang the area by a tenth of its height.
    max_lines = max(1, int(area.height() / line_height + 0.1))
    if len(lines) > max_lines:
        last_index = max_lines - 1
        remaining_text = " ".join(lines[last_index:])
        lines = [*lines[:last_index], elide_text(remaining_text, font, area.width())]
    x = area.left() + align * area.width()
    for index, line in enumerate(lines):
        y = area.top() + (index + 0.5) * line_height
        draw_text(painter, line, x, y, font, fill, align)
