"""The dial that shows how long the person has left to bet. Lengths are in layout units."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import ARC_STEPS_PER_DEGREE, centred_rect, draw_box, draw_disc, draw_text
from baccarat_gui.ui.theme.colours import GOLD, IVORY, LOSS, MUTED, PANEL, colour
from baccarat_gui.ui.theme.fonts import SANS, font

DIAL_DIAMETER = 56
_RING_WIDTH = 4.5
_RING_RADIUS = (DIAL_DIAMETER - _RING_WIDTH) / 2
_TWELVE_O_CLOCK = 90  # in Qt's degrees, which run anticlockwise from three o'clock
_LAST_SECONDS = 10  # these are shown in another colour, unless they are more than half of the time


class ClockFace(NamedTuple):
    """All that the dial shows."""

    seconds: int  # the length of a turn
    seconds_left: int
    is_counting: bool = False
    is_paused: bool = False  # whether it is the person's turn, but the table is out of sight

    @property
    def text(self) -> str:
        """The time left, such as "45" or "1:30"."""
        if self.seconds_left <= 60:
            return str(self.seconds_left)
        minutes, seconds = divmod(self.seconds_left, 60)
        return f"{minutes}:{seconds:02}"


@art(centred_rect(DIAL_DIAMETER, DIAL_DIAMETER, margin=2))
def clock_dial(painter: QPainter, face: ClockFace) -> None:
    """A ring that empties clockwise, round the time left. It is grey while it is not counting."""
    if not face.is_counting:
        ring_colour = MUTED
    elif face.seconds_left <= min(_LAST_SECONDS, face.seconds // 2):
        ring_colour = LOSS
    else:
        ring_colour = GOLD
    draw_disc(painter, 0, 0, _RING_RADIUS, PANEL, colour("white", 0.1), _RING_WIDTH)
    painter.setPen(QPen(colour(ring_colour), _RING_WIDTH, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    degrees_left = 360 * face.seconds_left / face.seconds
    painter.drawArc(
        centred_rect(2 * _RING_RADIUS, 2 * _RING_RADIUS),
        _TWELVE_O_CLOCK * ARC_STEPS_PER_DEGREE,
        round(degrees_left * ARC_STEPS_PER_DEGREE),
    )
    if face.is_paused:
        for left in (-7, 2):
            draw_box(painter, QRectF(left, -9, 5, 18), 1.5, IVORY)
    else:
        text_colour = IVORY if face.is_counting else MUTED
        draw_text(painter, face.text, 0, 0, font(SANS, 21, 700), text_colour, max_width=38)
