"""A seat's plate on the rail, and what appears beside it. Each part that changes is a drawing of its own."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from baccarat_gui.ui.art.base import (
    LEFT,
    RIGHT,
    art,
    box,
    centred,
    downward,
    elided,
    grown,
    ink,
    shadow,
    text_width,
    write,
)
from baccarat_gui.ui.art.labels import Touch
from baccarat_gui.ui.theme import INK, IVORY, MUTED, NIGHT, SANS, colour, font

PLATE_HEIGHT = 44
PROFILE_HEIGHT = 82
_UPPER, _LOWER = -9.5, 9.5
_LONGEST_NAME = 70  # a wider one is cut short to make room for a result


def result_width(result: str) -> float:
    return text_width(result, font(SANS, 14, 700)) + 3


class Plate(NamedTuple):
    width: float
    angle: float

    @property
    def radius(self) -> int:
        """The portrait's, which gives way to the words on a narrow plate."""
        return 28 if self.width >= 190 else 24

    @property
    def left(self) -> float:
        """Where its words begin."""
        return 2 * self.radius + 6 - self.width / 2

    @property
    def right(self) -> float:
        return self.width / 2 - 13

    @property
    def portrait(self) -> complex:
        return (self.radius - self.width / 2) * 1j ** (self.angle / 90)

    def line(self, y: float, left: float, width: float) -> QRectF:
        return grown(QTransform().rotate(self.angle).mapRect(QRectF(left, y - 10, width, 20)), 1)

    def has_room(self, name: str, result: str) -> bool:
        """For a name and a result side by side. A long name is cut short for it."""
        needed = min(text_width(name, font(SANS, 14, 600)), _LONGEST_NAME) + result_width(result)
        return needed <= self.right - self.left


@art(
    lambda plate, *_: centred(
        plate.width, PLATE_HEIGHT + plate.width * abs(math.sin(math.radians(plate.angle))), 4
    )
)
def seat_plate(painter: QPainter, plate: Plate, shade: str, active: bool, touch: Touch) -> None:
    painter.rotate(plate.angle)
    rim = QColor(shade) if active else colour(IVORY, 0.2 if touch is Touch.IDLE else 0.7)
    rect = centred(plate.width, PLATE_HEIGHT).adjusted(4, 0, 0, 0)
    box(painter, rect, PLATE_HEIGHT / 2, downward(rect, "#232a2b", NIGHT), rim, 2.2 if active else 1)


@art(lambda plate, *_: plate.line(_UPPER, plate.left, plate.right - plate.left))
def seat_name(painter: QPainter, plate: Plate, name: str, shade: str, beside: float) -> None:
    painter.rotate(plate.angle)
    face = font(SANS, 14, 600)
    name = elided(name, face, plate.right - plate.left - beside)
    write(painter, name, plate.left, _UPPER, face, shade, LEFT)


@art(lambda plate, *_: plate.line(_LOWER, plate.left, plate.right - plate.left))
def seat_balance(painter: QPainter, plate: Plate, balance: str) -> None:
    painter.rotate(plate.angle)
    write(painter, balance, plate.left, _LOWER, font(SANS, 16, 700), IVORY, LEFT, plate.right - plate.left)


@art(lambda plate, *_: plate.line(_UPPER, plate.left, plate.right - plate.left))
def seat_result(painter: QPainter, plate: Plate, result: str, shade: str) -> None:
    painter.rotate(plate.angle)
    write(
        painter, result, plate.right, _UPPER, font(SANS, 14, 700), shade, RIGHT, plate.right - plate.left - 28
    )


def bubble_rect(text: str) -> QRectF:
    return centred(text_width(text, font(SANS, 15, 500)) + 28, 32)


@art(lambda text, tail: grown(bubble_rect(text), 12))
def bubble(painter: QPainter, text: str, tail: float) -> None:
    rect = bubble_rect(text)
    shadow(painter, rect, 14, 5, 3, 0.5)
    box(painter, rect, 14, IVORY)
    ink(painter, IVORY)
    painter.drawPolygon(QPolygonF([QPointF(tail - 7, 15), QPointF(tail + 7, 15), QPointF(tail, 25)]))
    write(painter, text, 0, 0, font(SANS, 15, 500), INK)


def profile_rect(name: str, way: str, record: str) -> QRectF:
    widths = (text_width(text, font(SANS, 16, 600)) for text in (name, way, record))
    return centred(min(max(widths) + 36, 900), PROFILE_HEIGHT)


@art(lambda name, way, record, shade: grown(profile_rect(name, way, record), 2))
def profile(painter: QPainter, name: str, way: str, record: str, shade: str) -> None:
    rect = profile_rect(name, way, record)
    box(painter, rect, 12, downward(rect, "#232a2b", "#141919"), shade, 1.5)
    lines = (
        (name, font(SANS, 16, 700), shade),
        (way, font(SANS, 16), IVORY),
        (record, font(SANS, 15), MUTED),
    )
    for index, (text, face, fill) in enumerate(lines):
        write(painter, text, rect.left() + 18, 23 * (index - 1), face, fill, LEFT, rect.width() - 36)
