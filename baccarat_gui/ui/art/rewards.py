"""The plaque that celebrates a winning Tie or side bet, and the glints and glow that go with it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QRadialGradient

from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.labels import call_width, draw_call
from baccarat_gui.ui.art.painting import (
    centred_rect,
    draw_box,
    draw_disc,
    draw_text,
    grown_rect,
    saved_painter,
    set_fill_and_outline,
    text_width,
    vertical_gradient,
)
from baccarat_gui.ui.art.suits import GLINT_POINTS, draw_star
from baccarat_gui.ui.theme.art_colours import (
    GRAND_REWARD_PLAQUE_GRADIENT,
    REWARD_AMOUNT_GRADIENT,
    REWARD_FRAME_GRADIENT,
    REWARD_GLINT,
    REWARD_GLOW_CENTRE,
    REWARD_GLOW_EDGE,
    REWARD_PLAQUE_GRADIENT,
)
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, colour
from baccarat_gui.ui.theme.fonts import SANS, font

# A plaque has one of two heights. A tall one has the amount between its two lines of text, and a low one
# has the amount to their right.
TALL_PLAQUE_HEIGHT = 150
LOW_PLAQUE_HEIGHT = 84

_MIN_WIDTH = 420
_MAX_WIDTH = 860
_PADDING = 56  # on the left and right together
_TALL_AMOUNT_FONT_SIZE = 58
_LOW_AMOUNT_FONT_SIZE = 36
_WIDTH_FOR_STARS = 110  # on both sides of a tall plaque's amount together
_GAP_BEFORE_AMOUNT = 26  # on a low plaque
# Each star on a tall plaque: its distance from the nearer side, its y and its radius.
_STARS = ((42, -4, 15), (66, 14, 8), (62, -20, 6))
_GLOW_FORESHORTENING = 0.7


def _amount_width(amount: str, font_size: int) -> float:
    return text_width(amount, font(SANS, font_size, 800))


def reward_plaque_rect(title: str, amount: str, detail: str, height: float, *_: object) -> QRectF:
    """Return the rectangle that `reward_plaque` fills, given the same arguments."""
    words_width = max(call_width(title), text_width(detail, font(SANS, 15)))
    if height == TALL_PLAQUE_HEIGHT:
        inner_width = max(words_width, _amount_width(amount, _TALL_AMOUNT_FONT_SIZE) + _WIDTH_FOR_STARS)
    else:
        inner_width = words_width + _amount_width(amount, _LOW_AMOUNT_FONT_SIZE) + _GAP_BEFORE_AMOUNT
    width = min(max(inner_width + _PADDING, _MIN_WIDTH), _MAX_WIDTH)
    return centred_rect(width, height)


@art(lambda *args: grown_rect(reward_plaque_rect(*args), 6))
def reward_plaque(
    painter: QPainter, title: str, amount: str, detail: str, height: float, grand: bool
) -> None:
    """A brass-framed plaque that announces a win. A grand one has a warmer colour and a heavier frame."""
    rect = reward_plaque_rect(title, amount, detail, height)
    brass = vertical_gradient(rect, *REWARD_FRAME_GRADIENT)
    if grand:
        draw_box(
            painter,
            rect,
            16,
            vertical_gradient(rect, *GRAND_REWARD_PLAQUE_GRADIENT),
            outline=brass,
            outline_width=3.4,
        )
        draw_box(painter, grown_rect(rect, -7), 10, fill=None, outline=colour(GOLD, 0.4))
    else:
        draw_box(
            painter,
            rect,
            16,
            vertical_gradient(rect, *REWARD_PLAQUE_GRADIENT),
            outline=brass,
            outline_width=1.8,
        )
    if height == TALL_PLAQUE_HEIGHT:
        _draw_tall_contents(painter, rect, title, amount, detail)
    else:
        _draw_low_contents(painter, rect, title, amount, detail)


def _draw_tall_contents(painter: QPainter, rect: QRectF, title: str, amount: str, detail: str) -> None:
    inner_width = rect.width() - _PADDING
    draw_call(painter, title, 0, -48, inner_width)
    _draw_amount(painter, amount, 0, 1, _TALL_AMOUNT_FONT_SIZE, max_width=inner_width - _WIDTH_FOR_STARS)
    draw_text(painter, detail, 0, 50, font(SANS, 15), IVORY, max_width=inner_width)
    for direction in (-1, 1):
        for inset, y, radius in _STARS:
            x = direction * (rect.right() - inset)
            draw_star(painter, x, y, radius, BRIGHT_GOLD, points=GLINT_POINTS)


def _draw_low_contents(painter: QPainter, rect: QRectF, title: str, amount: str, detail: str) -> None:
    inner_width = rect.width() - _PADDING
    amount_width = min(_amount_width(amount, _LOW_AMOUNT_FONT_SIZE), inner_width / 2)
    amount_x = (inner_width - amount_width) / 2
    _draw_amount(painter, amount, amount_x, 0, _LOW_AMOUNT_FONT_SIZE, max_width=amount_width)
    words_x = -(amount_width + _GAP_BEFORE_AMOUNT) / 2
    words_width = inner_width - amount_width - _GAP_BEFORE_AMOUNT
    draw_call(painter, title, words_x, -13, words_width)
    draw_text(painter, detail, words_x, 17, font(SANS, 15), IVORY, max_width=words_width)


def _draw_amount(
    painter: QPainter, amount: str, x: float, y: float, font_size: int, max_width: float
) -> None:
    """Draw the amount in shining gold, centred on (x, y) and shrunk to fit."""
    width = _amount_width(amount, font_size)
    baseline = font_size * 0.365  # half the height of a digit
    digits = QPainterPath()
    digits.addText(-width / 2, baseline, font(SANS, font_size, 800), amount)
    digits.setFillRule(Qt.FillRule.WindingFill)
    with saved_painter(painter, x, y, scale=min(1, max_width / width)):
        set_fill_and_outline(
            painter, vertical_gradient(centred_rect(1, font_size * 0.75), *REWARD_AMOUNT_GRADIENT)
        )
        painter.drawPath(digits)


@art(lambda radius: centred_rect(2 * radius, 2 * radius, margin=1))
def glint(painter: QPainter, radius: float) -> None:
    """A four-pointed spark with a faint halo."""
    draw_disc(painter, 0, 0, radius * 0.42, colour(BRIGHT_GOLD, 0.3))
    draw_star(painter, 0, 0, radius, REWARD_GLINT, points=GLINT_POINTS)


@art(lambda radius: centred_rect(2 * radius, 2 * _GLOW_FORESHORTENING * radius))
def glow(painter: QPainter, radius: float) -> None:
    """An oval pool of golden light, for a winning stack of chips."""
    painter.scale(1, _GLOW_FORESHORTENING)
    light = QRadialGradient(QPointF(0, 0), radius)
    light.setStops(
        [
            (0, colour(REWARD_GLOW_CENTRE, 0.62)),
            (0.45, colour(REWARD_GLOW_EDGE, 0.26)),
            (1, colour(REWARD_GLOW_EDGE, 0)),
        ]
    )
    draw_disc(painter, 0, 0, radius, light)
