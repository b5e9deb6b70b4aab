"""The small things that a tournament puts beside a player's name. Lengths are in layout units."""

from PySide6.QtGui import QPainter

from baccarat_gui.core.outcome import Side
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.cards import draw_back
from baccarat_gui.ui.art.painting import (
    centred_rect,
    draw_disc,
    draw_soft_shadow,
    draw_text,
    vertical_gradient,
)
from baccarat_gui.ui.art.suits import draw_suit
from baccarat_gui.ui.theme.art_colours import (
    FIRST_BETTOR_BUTTON_BOTTOM,
)
from baccarat_gui.ui.theme.colours import INK, IVORY, SIDE_FILL, colour
from baccarat_gui.ui.theme.fonts import SANS, font

_BUTTON_TOP = "white"
_RED_SUITS = ("H", "D")


@art(centred_rect(40, 40))
def first_bettor_button(painter: QPainter) -> None:
    """The white marker of the seat that bets first."""
    face = centred_rect(30, 30)
    draw_soft_shadow(painter, face, 15, 3, 2, 0.6)
    draw_disc(
        painter,
        0,
        0,
        15,
        vertical_gradient(face, _BUTTON_TOP, FIRST_BETTOR_BUTTON_BOTTOM),
        INK,
        1,
    )
    draw_disc(painter, 0, 0, 11.5, None, colour(INK, 0.45), 1)  # an inner ring
    draw_text(painter, "1", 0, 0, font(SANS, 16, 800), INK)


@art(centred_rect(22, 26))
def secret_bet_slip(painter: QPainter) -> None:
    """A tiny card back, which stands for one secret bet that a seat has left."""
    painter.scale(0.062, 0.062)
    draw_back(painter, "navy")


@art(centred_rect(20, 20))
def style_mark(painter: QPainter, suit: str) -> None:
    """An opponent's suit, which says what its style is, on a small white disc."""
    draw_disc(painter, 0, 0, 9, IVORY)
    draw_suit(painter, suit, 0, 0, 12.5, SIDE_FILL[Side.BANKER] if suit in _RED_SUITS else INK)
