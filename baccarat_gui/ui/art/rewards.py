"""The plaque for a win at odds, and the light round it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QRadialGradient

from baccarat_gui.ui.art.base import art, box, centred, disc, downward, grown, ink, saved, text_width, write
from baccarat_gui.ui.art.labels import call_width, write_call
from baccarat_gui.ui.art.suits import draw_star
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, SANS, colour, font

TALL, LOW = 150, 84
_BRASS = ("#fff1bd", "#c99d45", "#f1d88e", "#a97f2e")


def plaque_rect(title: str, amount: str, detail: str, height: float, *_: object) -> QRectF:
    figure = text_width(amount, font(SANS, 58 if height == TALL else 36, 800))
    words = max(call_width(title), text_width(detail, font(SANS, 15)))
    inside = max(words, figure + 110) if height == TALL else words + figure + 26
    return centred(min(max(inside + 56, 420), 860), height)


def _gilded(painter: QPainter, text: str, x: float, y: float, size: int, room: float) -> None:
    face, path = font(SANS, size, 800), QPainterPath()
    width = text_width(text, face)
    path.addText(-width / 2, size * 0.365, face, text)
    path.setFillRule(Qt.FillRule.WindingFill)
    with saved(painter, x, y, scale=min(1, room / width)):
        ink(painter, downward(centred(1, size * 0.75), "#fff6cf", "#f4d982", "#dba63f"))
        painter.drawPath(path)


@art(lambda *args: grown(plaque_rect(*args), 6))
def reward_plaque(
    painter: QPainter, title: str, amount: str, detail: str, height: float, grand: bool
) -> None:
    rect = plaque_rect(title, amount, detail, height)
    ground = (
        downward(rect, "#2b2a14", "#12160f", "#0b0f0c") if grand else downward(rect, "#16241c", "#0b1310")
    )
    box(painter, rect, 16, ground, downward(rect, *_BRASS), 3.4 if grand else 1.8)
    if grand:
        box(painter, grown(rect, -7), 10, None, colour(GOLD, 0.4))
    room = rect.width() - 56
    if height == TALL:
        write_call(painter, title, 0, -48, room)
        _gilded(painter, amount, 0, 1, 58, room - 110)
        write(painter, detail, 0, 50, font(SANS, 15), IVORY, room=room)
        for way in (-1, 1):
            for x, y, size in ((42, -4, 15), (66, 14, 8), (62, -20, 6)):
                draw_star(painter, way * (rect.right() - x), y, size, BRIGHT_GOLD, points=4)
    else:
        figure = min(text_width(amount, font(SANS, 36, 800)), room / 2)
        _gilded(painter, amount, (room - figure) / 2, 0, 36, figure)
        write_call(painter, title, -(figure + 26) / 2, -13, room - figure - 26)
        write(painter, detail, -(figure + 26) / 2, 17, font(SANS, 15), IVORY, room=room - figure - 26)


@art(lambda size: centred(2 * size, 2 * size, 1))
def glint(painter: QPainter, size: float) -> None:
    disc(painter, 0, 0, size * 0.42, colour(BRIGHT_GOLD, 0.3))
    draw_star(painter, 0, 0, size, "#fff3c4", points=4)


@art(lambda radius: centred(2 * radius, 1.4 * radius))
def glow(painter: QPainter, radius: float) -> None:
    painter.scale(1, 0.7)
    light = QRadialGradient(QPointF(), radius)
    light.setStops([(0, colour("#ffe9a0", 0.62)), (0.45, colour("#ffd75e", 0.26)), (1, colour("#ffd75e", 0))])
    disc(painter, 0, 0, radius, light)
