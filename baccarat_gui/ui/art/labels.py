"""The small things that are drawn over the felt: labels, the dealer's line and outlines.

Each is centred on its origin unless it says otherwise.
"""

import re

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from baccarat_gui.core.outcome import Side
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import (
    LEFT,
    centred_rect,
    draw_box,
    draw_disc,
    draw_soft_shadow,
    draw_text,
    draw_wrapped_text,
    elide_text,
    grown_rect,
    saved_painter,
    text_width,
    vertical_gradient,
)
from baccarat_gui.ui.theme.art_colours import COMMISSION_TOKEN_RIM
from baccarat_gui.ui.theme.colours import (
    BRIGHT_GOLD,
    GAIN,
    GOLD,
    INK,
    IVORY,
    MUTED,
    NIGHT,
    SIDE_FILL,
    colour,
)
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font

_MAX_TOAST_WIDTH = 900
_DEALER_LINE_HEIGHT = 58
_DEALER_LINE_MAX_WIDTH = 780
_DEALER_LINE_MIN_TEXT_WIDTH = 480
_DEALER_LINE_PADDING = 28  # on the left and right together
_BADGE_RADIUS = 21
# A number or an amount, such as 9 or $1,250.50. The group makes `split` keep it.
_NUMBER = re.compile(r"(\$?\d(?:[\d.,]*\d)?)")


def tag_rect(text: str, font_size: int, max_width: float) -> QRectF:
    """Return the rectangle that `tag` fills."""
    padded_width = text_width(text, font(SANS, font_size, 700)) + font_size * 0.9
    return centred_rect(min(padded_width, max_width), font_size * 1.36)


@art(lambda text, font_size, max_width, *_: grown_rect(tag_rect(text, font_size, max_width), 2))
def tag(
    painter: QPainter, text: str, font_size: int, max_width: float, text_colour: str, border_colour: str
) -> None:
    """A few words on a dark pill, such as the amount of a bet beside its chips."""
    rect = tag_rect(text, font_size, max_width)
    draw_box(painter, rect, rect.height() / 2, colour(NIGHT, 0.92), outline=border_colour, outline_width=1.2)
    draw_text(
        painter, text, 0, 0, font(SANS, font_size, 700), text_colour, max_width=max_width - font_size * 0.5
    )


def _commission_box_rect(text: str) -> QRectF:
    return centred_rect(text_width(text, font(SANS, 14, 600)) + 42, 24)


@art(lambda text, owing: grown_rect(_commission_box_rect(text), 2))
def commission_box(painter: QPainter, text: str, owing: bool) -> None:
    """The box that shows how much commission a seat owes. It holds a token while anything is owed.

    Commission is the casino's share of a winning Banker bet. Some tables note it and collect it later.
    """
    rect = _commission_box_rect(text)
    border = colour(GOLD, 0.8 if owing else 0.35)
    draw_box(painter, rect, 5, colour(NIGHT, 0.94), outline=border, outline_width=1.1)
    token_x = rect.left() + 14
    if owing:
        draw_disc(painter, token_x, 0, 7.5, IVORY, outline=COMMISSION_TOKEN_RIM, outline_width=2.2)
    else:
        draw_disc(painter, token_x, 0, 7.5, fill=None, outline=MUTED)
    draw_text(painter, text, rect.left() + 30, 0, font(SANS, 14, 600), IVORY if owing else MUTED, LEFT)


def toast_rect(text: str) -> QRectF:
    """Return the rectangle that `toast` fills, without its shadow."""
    padded_width = text_width(text, font(SANS, 17, 600)) + 36
    return centred_rect(min(padded_width, _MAX_TOAST_WIDTH), 38)


@art(lambda text: toast_rect(text).adjusted(-10, -10, 10, 14))
def toast(painter: QPainter, text: str) -> None:
    """A short message on an ivory card that floats above the felt."""
    rect = toast_rect(text)
    draw_soft_shadow(painter, rect, 10, blur=7, drop=4, darkness=0.6)
    draw_box(painter, rect, 10, IVORY, outline=GOLD, outline_width=1.5)
    draw_text(painter, text, 0, 0, font(SANS, 17, 600), INK, max_width=rect.width() - 24)


def _caption_bounds(text: str, font_size: int, text_colour: str, max_width: float) -> QRectF:
    width = min(max_width, text_width(text, font(SANS, font_size, 500)))
    return centred_rect(width, font_size * 2, margin=4)


@art(_caption_bounds)
def caption(painter: QPainter, text: str, font_size: int, text_colour: str, max_width: float) -> None:
    """One line of text with nothing behind it."""
    draw_text(painter, text, 0, 0, font(SANS, font_size, 500), text_colour, max_width=max_width)


@art(lambda text, width, height, *_: QRectF(0, 0, width + 2, height))
def paragraph(
    painter: QPainter, text: str, width: float, height: float, font_size: int, text_colour: str
) -> None:
    """Wrapped text, with its top left corner on the origin."""
    draw_wrapped_text(painter, text, QRectF(0, 0, width, height), font(SANS, font_size), text_colour)


@art(lambda name, value, value_colour, max_width: QRectF(-2, -30, max_width + 4, 62))
def labelled_value(painter: QPainter, name: str, value: str, value_colour: str, max_width: float) -> None:
    """A large value, such as the balance, below its small name. Its left edge is on the origin."""
    name_font = font(SANS, 14, 600, spacing=0.8)
    if name.isupper() and text_width(name, name_font) > max_width:
        # Lower-case letters take less room than spaced capitals.
        name = name.capitalize()
        name_font = font(SANS, 14, 600)
    draw_text(painter, elide_text(name, name_font, max_width), 0, -18, name_font, MUTED, LEFT)
    draw_text(
        painter, value, 0, 10, font(SANS, 27, 700, spacing=-0.3), value_colour, LEFT, max_width=max_width
    )


def _split_by_font(call: str) -> list[tuple[str, QFont]]:
    """Split a call into its words and its numbers, each with the font that it is drawn in."""
    word_font = font(SERIF, 23, 700, spacing=0.4)
    # The serif's 1 is a Roman I, so numbers are set in the sans.
    number_font = font(SANS, 21, 600)
    pieces = []
    for index, piece in enumerate(_NUMBER.split(call)):
        is_number = index % 2 == 1
        pieces.append((piece, number_font if is_number else word_font))
    return pieces


def call_width(call: str) -> float:
    """Return how wide a call is when it is not shrunk."""
    return sum(text_width(piece, piece_font) for piece, piece_font in _split_by_font(call))


def draw_call(
    painter: QPainter, call: str, x: float, y: float, max_width: float, text_colour: str = BRIGHT_GOLD
) -> None:
    """Draw a call, which is something that the dealer announces, centred on (x, y) and shrunk to fit."""
    width = call_width(call)
    with saved_painter(painter, x, y, scale=min(1, max_width / max(width, 1))):
        piece_x = -width / 2
        for piece, piece_font in _split_by_font(call):
            draw_text(painter, piece, piece_x, 0, piece_font, text_colour, LEFT)
            piece_x += text_width(piece, piece_font)


def fits_dealer_line(reason: str) -> bool:
    """Say whether `dealer_line` can show this reason without shrinking it below the smallest text size."""
    return text_width(reason, font(SANS, 14)) <= _DEALER_LINE_MAX_WIDTH - _DEALER_LINE_PADDING


def _dealer_line_rect(call: str, reason: str) -> QRectF:
    inner_width = max(call_width(call), text_width(reason, font(SANS, 15)), _DEALER_LINE_MIN_TEXT_WIDTH)
    return centred_rect(min(inner_width + _DEALER_LINE_PADDING, _DEALER_LINE_MAX_WIDTH), _DEALER_LINE_HEIGHT)


@art(lambda call, reason, won: grown_rect(_dealer_line_rect(call, reason), 2))
def dealer_line(painter: QPainter, call: str, reason: str, won: bool) -> None:
    """The panel that shows what the dealer says, above an explanation if there is one. A win lights it up."""
    rect = _dealer_line_rect(call, reason)
    if won:
        draw_box(painter, rect, 14, colour("black", 0.72), outline=GOLD, outline_width=1.8)
    else:
        draw_box(painter, rect, 14, colour("black", 0.5), outline=colour(GOLD, 0.35))
    inner_width = rect.width() - _DEALER_LINE_PADDING
    call_y = -11 if reason else 0
    draw_call(painter, call, 0, call_y, inner_width, GAIN if won else BRIGHT_GOLD)
    draw_text(painter, reason, 0, 15, font(SANS, 15), IVORY, max_width=inner_width)


@art(centred_rect(64, 64))
def total_badge(painter: QPainter, side: Side, total: int, won: bool) -> None:
    """The total of Player's or Banker's cards, on a disc of that side's colour. The winner's has a halo."""
    side_colour = QColor(SIDE_FILL[side])
    square = centred_rect(2 * _BADGE_RADIUS, 2 * _BADGE_RADIUS)
    fill = vertical_gradient(square, side_colour.lighter(112), side_colour.darker(125))
    if won:
        for halo_spread in (9, 6, 3):
            draw_disc(painter, 0, 0, _BADGE_RADIUS + halo_spread, colour(BRIGHT_GOLD, 0.14))
        draw_disc(painter, 0, 0, _BADGE_RADIUS, fill, outline=BRIGHT_GOLD, outline_width=2.6)
    else:
        draw_disc(painter, 0, 0, _BADGE_RADIUS, fill, outline=colour("white", 0.5), outline_width=1.2)
    draw_text(painter, str(total), 0, 0, font(SANS, 27, 700), "white")


@art(lambda width, height, *_: centred_rect(width, height, margin=4))
def highlight_ring(painter: QPainter, width: float, height: float, radius: float, line_colour: str) -> None:
    """A rounded outline that draws attention to whatever is inside it."""
    draw_box(painter, centred_rect(width, height), radius, fill=None, outline=line_colour, outline_width=2.5)


@art(lambda width, height: centred_rect(width, height, margin=4))
def focus_outline(painter: QPainter, width: float, height: float) -> None:
    """The outline of the control with the keyboard focus. Its two tones show on dark and light alike."""
    draw_box(painter, centred_rect(width, height), 9, fill=None, outline=INK, outline_width=5)
    draw_box(painter, centred_rect(width, height), 9, fill=None, outline="white", outline_width=2.4)
