"""A seat's name plate on the rail of the table, and the speech bubble and profile that appear beside it.

A plate has a portrait at its left end, the name and the hand's result on its upper line, and the balance on
its lower line. Each part is separate art with its origin at the plate's centre, so that a change to one part
does not redraw the others.
"""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPolygonF, QTransform

from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.buttons import ControlState
from baccarat_gui.ui.art.painting import (
    LEFT,
    RIGHT,
    centred_rect,
    draw_box,
    draw_soft_shadow,
    draw_text,
    elide_text,
    grown_rect,
    set_fill_and_outline,
    text_width,
    vertical_gradient,
)
from baccarat_gui.ui.theme.art_colours import SEAT_PLATE_TOP, SEAT_PROFILE_BOTTOM
from baccarat_gui.ui.theme.colours import INK, IVORY, MUTED, NIGHT, colour
from baccarat_gui.ui.theme.fonts import SANS, font

PLATE_HEIGHT = 44
PROFILE_HEIGHT = 82
_UPPER_LINE_Y = -9.5
_LOWER_LINE_Y = 9.5
_LINE_HEIGHT = 20
_MIN_WIDTH_FOR_LARGE_PORTRAIT = 190
_MIN_NAME_WIDTH = 70  # a wider name may be cut short to this, to make room for a result
_PROFILE_PADDING = 18
_PROFILE_LINE_SPACING = 23
_MAX_PROFILE_WIDTH = 900


def _name_font() -> QFont:
    return font(SANS, 14, 600)


def _result_font() -> QFont:
    return font(SANS, 14, 700)


def result_width(result: str) -> float:
    """Return how much of the upper line a result takes, with the gap before it."""
    return text_width(result, _result_font()) + 3


class PlateGeometry(NamedTuple):
    """The size and tilt of a name plate, and the positions that follow, measured from its centre."""

    width: float
    angle: float  # in degrees clockwise, to follow the curve of the rail

    @property
    def portrait_radius(self) -> int:
        """The radius of the portrait, which is smaller on a narrow plate to leave room for the text."""
        return 28 if self.width >= _MIN_WIDTH_FOR_LARGE_PORTRAIT else 24

    @property
    def text_left(self) -> float:
        """The x at which the text begins, before the plate is tilted."""
        return 2 * self.portrait_radius + 6 - self.width / 2

    @property
    def text_right(self) -> float:
        """The x at which the text must end, before the plate is tilted."""
        return self.width / 2 - 13

    @property
    def line_width(self) -> float:
        """The width that there is for a line of text."""
        return self.text_right - self.text_left

    @property
    def portrait_centre(self) -> complex:
        """The centre of the portrait on the tilted plate, as x + yj."""
        rotation = 1j ** (self.angle / 90)
        return (self.portrait_radius - self.width / 2) * rotation

    def line_bounds(self, y: float) -> QRectF:
        """Return an upright rectangle that holds the tilted line of text at this height."""
        line = QRectF(self.text_left, y - _LINE_HEIGHT / 2, self.line_width, _LINE_HEIGHT)
        return grown_rect(QTransform().rotate(self.angle).mapRect(line), 1)

    def fits_name_and_result(self, name: str, result: str) -> bool:
        """Say whether a name and a result fit side by side, given that a long name can be cut short."""
        name_width = min(text_width(name, _name_font()), _MIN_NAME_WIDTH)
        return name_width + result_width(result) <= self.line_width


def _plate_bounds(plate: PlateGeometry, *_: object) -> QRectF:
    height_from_tilt = plate.width * abs(math.sin(math.radians(plate.angle)))
    return centred_rect(plate.width, PLATE_HEIGHT + height_from_tilt, margin=4)


@art(_plate_bounds)
def seat_plate(
    painter: QPainter, plate: PlateGeometry, seat_colour: str, active: bool, state: ControlState
) -> None:
    """The blank plate. The active seat's is outlined in that seat's colour."""
    painter.rotate(plate.angle)
    if active:
        border = QColor(seat_colour)
        border_width = 2.2
    else:
        border = colour(IVORY, 0.2 if state is ControlState.IDLE else 0.7)
        border_width = 1
    # The left end is drawn in a little, so that the portrait hides it.
    rect = centred_rect(plate.width, PLATE_HEIGHT).adjusted(4, 0, 0, 0)
    fill = vertical_gradient(rect, SEAT_PLATE_TOP, NIGHT)
    draw_box(painter, rect, PLATE_HEIGHT / 2, fill, outline=border, outline_width=border_width)


@art(lambda plate, *_: plate.line_bounds(_UPPER_LINE_Y))
def seat_name(
    painter: QPainter, plate: PlateGeometry, name: str, seat_colour: str, reserved_width: float
) -> None:
    """The name on the upper line, cut short if need be to leave `reserved_width` for a result."""
    painter.rotate(plate.angle)
    shown_name = elide_text(name, _name_font(), plate.line_width - reserved_width)
    draw_text(painter, shown_name, plate.text_left, _UPPER_LINE_Y, _name_font(), seat_colour, LEFT)


@art(lambda plate, *_: plate.line_bounds(_LOWER_LINE_Y))
def seat_balance(painter: QPainter, plate: PlateGeometry, balance: str) -> None:
    """The seat's balance, on the lower line."""
    painter.rotate(plate.angle)
    draw_text(
        painter,
        balance,
        plate.text_left,
        _LOWER_LINE_Y,
        font(SANS, 16, 700),
        IVORY,
        LEFT,
        max_width=plate.line_width,
    )


@art(lambda plate, *_: plate.line_bounds(_UPPER_LINE_Y))
def seat_result(painter: QPainter, plate: PlateGeometry, result: str, text_colour: str) -> None:
    """What the seat won or lost on the hand, at the right of the upper line."""
    painter.rotate(plate.angle)
    width_after_name = plate.line_width - 28
    draw_text(
        painter,
        result,
        plate.text_right,
        _UPPER_LINE_Y,
        _result_font(),
        text_colour,
        RIGHT,
        max_width=width_after_name,
    )


def bubble_rect(text: str) -> QRectF:
    """Return the rectangle that a speech bubble fills, without its tail or shadow."""
    return centred_rect(text_width(text, font(SANS, 15, 500)) + 28, 32)


@art(lambda text, tail_x: grown_rect(bubble_rect(text), 12))
def bubble(painter: QPainter, text: str, tail_x: float) -> None:
    """A computer player's speech bubble. Its tail points down, `tail_x` from the bubble's centre."""
    rect = bubble_rect(text)
    draw_soft_shadow(painter, rect, 14, blur=5, drop=3, darkness=0.5)
    draw_box(painter, rect, 14, IVORY)
    tail_triangle = QPolygonF([QPointF(tail_x - 7, 15), QPointF(tail_x + 7, 15), QPointF(tail_x, 25)])
    set_fill_and_outline(painter, IVORY)
    painter.drawPolygon(tail_triangle)
    draw_text(painter, text, 0, 0, font(SANS, 15, 500), INK)


def profile_rect(name: str, style: str, record: str) -> QRectF:
    """Return the rectangle that a computer player's profile fills."""
    widest_line = max(text_width(text, font(SANS, 16, 600)) for text in (name, style, record))
    return centred_rect(min(widest_line + 2 * _PROFILE_PADDING, _MAX_PROFILE_WIDTH), PROFILE_HEIGHT)


@art(lambda name, style, record, seat_colour: grown_rect(profile_rect(name, style, record), 2))
def profile(painter: QPainter, name: str, style: str, record: str, seat_colour: str) -> None:
    """A panel of three lines about a computer player: its name, how it bets, and how it has done."""
    rect = profile_rect(name, style, record)
    draw_box(
        painter,
        rect,
        12,
        vertical_gradient(rect, SEAT_PLATE_TOP, SEAT_PROFILE_BOTTOM),
        outline=seat_colour,
        outline_width=1.5,
    )
    x = rect.left() + _PROFILE_PADDING
    inner_width = rect.width() - 2 * _PROFILE_PADDING
    draw_text(
        painter,
        name,
        x,
        -_PROFILE_LINE_SPACING,
        font(SANS, 16, 700),
        seat_colour,
        LEFT,
        max_width=inner_width,
    )
    draw_text(painter, style, x, 0, font(SANS, 16), IVORY, LEFT, max_width=inner_width)
    draw_text(painter, record, x, _PROFILE_LINE_SPACING, font(SANS, 15), MUTED, LEFT, max_width=inner_width)
