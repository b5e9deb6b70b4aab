"""The faces and backs of the playing cards.

A card is designed on a 250 x 350 grid with its centre on the origin. The `draw_` functions draw at that size,
and the art is scaled down to the size of a card on the felt.

Pips are the suit symbols in the middle of a card. An index is the rank and suit in a corner. A court card is
a jack, queen or king. `four_colours` chooses the deck that has a colour for each suit and larger indices.
"""

import math
from functools import cache

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from baccarat_gui.asset_folder import ASSETS
from baccarat_gui.core.cards import ANY_TEN, Card
from baccarat_gui.core.hands import Deal
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import (
    centred_rect,
    draw_box,
    draw_disc,
    draw_soft_shadow,
    draw_text,
    grown_rect,
    linear_gradient,
    saved_painter,
    set_fill_and_outline,
)
from baccarat_gui.ui.art.suits import draw_suit
from baccarat_gui.ui.theme.art_colours import (
    BLUE_DIAMONDS_INK,
    CARD_STOCK,
    CARD_STOCK_EDGE,
    CARD_STOCK_LIT,
    CARD_STOCK_SHADED,
    CUTTING_CARD_GRADIENT,
    CUTTING_CARD_INNER_LINE,
    CUTTING_CARD_OUTLINE,
    GREEN_CLUBS_INK,
    RED_SUIT_INK,
)
from baccarat_gui.ui.theme.colours import CARD_BACKS, GOLD, INK, SIDE_COLOURS, colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font

# The size of a card on the felt, in layout units.
CARD_WIDTH = 115
CARD_HEIGHT = 161
# The grid has the proportions of a poker card.
GRID = centred_rect(250, 350)
GRID_RADIUS = 15  # of the card's corners
GRID_SCALE = CARD_WIDTH / GRID.width()
_BOUNDS_WITH_SHADOW = centred_rect(CARD_WIDTH, CARD_HEIGHT, margin=9)

# A card from somebody's record may have no suit, which is written as "".
_TWO_COLOUR_INKS = {"S": INK, "C": INK, "H": RED_SUIT_INK, "D": RED_SUIT_INK, "": INK}
_FOUR_COLOUR_INKS = {**_TWO_COLOUR_INKS, "C": GREEN_CLUBS_INK, "D": BLUE_DIAMONDS_INK}
# The four-colour deck makes room for its larger indices by shrinking the middle.
_FOUR_COLOUR_MIDDLE_SCALE = 0.8
_FOUR_COLOUR_INDEX_SCALE = 1.32

_PIP_SIZE = 55
_PIP_COLUMN_SPACING = 49
_PIP_ROW_SPACING = 112
# A pip's place is its column and its row. Each runs from -1, at the left or top, to 1.
_TWO_ON_EACH_SIDE: list[tuple[int, float]] = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
_THREE_ON_EACH_SIDE = [*_TWO_ON_EACH_SIDE, (-1, 0), (1, 0)]
_FOUR_ON_EACH_SIDE = [*_TWO_ON_EACH_SIDE, (-1, -1 / 3), (-1, 1 / 3), (1, -1 / 3), (1, 1 / 3)]
# These are the standard layouts, by which a squeezed card is read from its edge.
_PIP_PLACES: dict[str, list[tuple[int, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _TWO_ON_EACH_SIDE,
    "5": [*_TWO_ON_EACH_SIDE, (0, 0)],
    "6": _THREE_ON_EACH_SIDE,
    "7": [*_THREE_ON_EACH_SIDE, (0, -0.5)],
    "8": [*_THREE_ON_EACH_SIDE, (0, -0.5), (0, 0.5)],
    "9": [*_FOUR_ON_EACH_SIDE, (0, 0)],
    "T": [*_FOUR_ON_EACH_SIDE, (0, -2 / 3), (0, 2 / 3)],
}

_LATTICE_CELL = 25  # the size of one cell of the pattern on a back
_LATTICE_OVERSAMPLING = 1.5
_ROSETTE_PETALS = 8

# In `both_hands`: how far each hand is from the middle, and how far each card is from the next.
_HAND_OFFSET = 158
_CARD_SPACING = 82


def _draw_blank_card(painter: QPainter) -> None:
    paper = linear_gradient(GRID.topLeft(), GRID.bottomRight(), CARD_STOCK_LIT, CARD_STOCK, CARD_STOCK_SHADED)
    draw_box(painter, GRID, GRID_RADIUS, paper, outline=CARD_STOCK_EDGE, outline_width=1.2)


def draw_face(painter: QPainter, card: Card, four_colours: bool, *, with_indices: bool = True) -> None:
    """Draw a card face up, at the size of the grid."""
    _draw_blank_card(painter)
    with saved_painter(painter, scale=_FOUR_COLOUR_MIDDLE_SCALE if four_colours else 1):
        _draw_middle(painter, card, suit_ink(card, four_colours))
    if with_indices:
        draw_indices(painter, card, four_colours)


def draw_indices(painter: QPainter, card: Card, four_colours: bool) -> None:
    """Draw a card's two indices, at the size of the grid."""
    scale = _FOUR_COLOUR_INDEX_SCALE if four_colours else 1
    for angle in (0, 180):
        with (
            saved_painter(painter, angle=angle),
            saved_painter(painter, GRID.left(), GRID.top(), scale=scale),
        ):
            _draw_index(painter, card, suit_ink(card, four_colours))


def suit_ink(card: Card, four_colours: bool) -> str:
    """Return the colour of a card's rank and suit."""
    inks = _FOUR_COLOUR_INKS if four_colours else _TWO_COLOUR_INKS
    return inks[card.suit]


def _rank_text(card: Card) -> str:
    return "10" if card.rank == "T" else card.rank


def _draw_middle(painter: QPainter, card: Card, suit_colour: str) -> None:
    """Draw the pips or the picture. A card that is only partly known shows its rank in a frame instead."""
    if not card.suit or card.rank == ANY_TEN:
        draw_box(painter, centred_rect(140, 230), 10, fill=None, outline=colour(GOLD, 0.8), outline_width=2)
        draw_text(painter, _rank_text(card), 0, 0, font(SERIF, 120, 700), suit_colour, max_width=120)
    elif card.rank == "A":
        _draw_ace(painter, card.suit, suit_colour)
    elif card.rank in _PIP_PLACES:
        _draw_pips(painter, card, suit_colour)
    else:
        draw_court(painter, card, suit_colour)


def _draw_ace(painter: QPainter, suit: str, suit_colour: str) -> None:
    """Draw an ace's one pip. The ace of spades has a larger one, with a gold spade and diamond inside it."""
    if suit != "S":
        draw_suit(painter, suit, 0, 0, size=112, fill=suit_colour)
        return
    draw_suit(painter, "S", 0, 0, size=160, fill=suit_colour)
    draw_suit(painter, "S", 0, -8, size=92, fill=GOLD)
    draw_suit(painter, "S", 0, -8, size=80, fill=suit_colour)
    draw_suit(painter, "D", 0, -6, size=26, fill=GOLD)


def _draw_pips(painter: QPainter, card: Card, suit_colour: str) -> None:
    """Draw the pips of a number card. Those in the lower half are upside down."""
    for column, row in _PIP_PLACES[card.rank]:
        x = column * _PIP_COLUMN_SPACING
        y = row * _PIP_ROW_SPACING
        angle = 180 if row > 0 else 0
        draw_suit(painter, card.suit, x, y, _PIP_SIZE, suit_colour, angle)


@cache
def _court_renderer(card: Card, suit_colour: str) -> QSvgRenderer:
    """Load a court card's picture, with its suit's usual colour replaced by this one."""
    svg = (ASSETS / "courts" / f"{card}.svg").read_text(encoding="utf-8")
    recoloured = svg.replace(_TWO_COLOUR_INKS[card.suit], suit_colour)
    return QSvgRenderer(recoloured.encode())


def draw_court(painter: QPainter, card: Card, suit_colour: str = "") -> None:
    """Draw the picture of a jack, queen or king. Its suit is red or black unless a colour is given."""
    renderer = _court_renderer(card, suit_colour or _TWO_COLOUR_INKS[card.suit])
    renderer.render(painter, centred_rect(160, 290))


def _draw_index(painter: QPainter, card: Card, suit_colour: str) -> None:
    """Draw the rank with the suit below it. The painter's origin is at the corner of the card."""
    rank = _rank_text(card)
    if rank == "10":
        # Two digits are set closer together, and given more room.
        draw_text(painter, rank, 26, 33, font(SANS, 48, 700, spacing=-5), suit_colour, max_width=43)
    else:
        draw_text(painter, rank, 24, 33, font(SANS, 48, 700), suit_colour, max_width=34)
    if card.suit:
        draw_suit(painter, card.suit, 24, 74, size=29, fill=suit_colour)


def back_colour(design: str) -> str:
    """Return the colour of one of the theme's `CARD_BACKS`. An unknown design is crimson."""
    return CARD_BACKS.get(design, CARD_BACKS["crimson"])


def draw_back(painter: QPainter, design: str) -> None:
    """Draw a card face down, at the size of the grid. `design` names one of the theme's `CARD_BACKS`."""
    _draw_blank_card(painter)
    background = QColor(back_colour(design))
    panel = grown_rect(GRID, -12)
    sheen = linear_gradient(
        panel.topLeft(), panel.bottomRight(), background.lighter(120), background.darker(125)
    )
    draw_box(painter, panel, 8, sheen)

    lattice_area = grown_rect(GRID, -25)
    with saved_painter(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        pixels_per_unit = math.sqrt(abs(painter.deviceTransform().determinant()))
        cell_pixels = math.ceil(_LATTICE_CELL * pixels_per_unit * _LATTICE_OVERSAMPLING)
        painter.fillRect(lattice_area, _lattice_brush(cell_pixels))

    # A double gold border frames the lattice.
    draw_box(painter, grown_rect(GRID, -19), 5, fill=None, outline=GOLD, outline_width=2.2)
    draw_box(painter, lattice_area, 2, fill=None, outline=colour(GOLD, 0.8), outline_width=1.1)
    _draw_rosette(painter, background)


def _lattice_brush(cell_pixels: int) -> QBrush:
    """Return a brush that repeats one cell of the lattice.

    Drawing every line across a large card would take longer than a frame.
    """
    cell = QImage(cell_pixels, cell_pixels, QImage.Format.Format_ARGB32_Premultiplied)
    cell.fill(Qt.GlobalColor.transparent)
    with QPainter(cell) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(cell_pixels / _LATTICE_CELL, cell_pixels / _LATTICE_CELL)
        set_fill_and_outline(painter, outline=colour(GOLD, 0.5), outline_width=1.3)
        # The diagonals run well past the cell, so that they join up when it is repeated.
        overrun = 2 * _LATTICE_CELL
        for x in range(-_LATTICE_CELL, 3 * _LATTICE_CELL, _LATTICE_CELL):
            painter.drawLine(QLineF(x - overrun, -overrun, x + overrun, overrun))
            painter.drawLine(QLineF(x + overrun, -overrun, x - overrun, overrun))
    brush = QBrush(cell)
    brush.setTransform(QTransform.fromScale(_LATTICE_CELL / cell_pixels, _LATTICE_CELL / cell_pixels))
    return brush


def _draw_rosette(painter: QPainter, background: QColor) -> None:
    """Draw the medallion in the middle of a back, whose petals are spades and diamonds in turn."""
    draw_disc(painter, 0, 0, 62, background.darker(120), outline=GOLD, outline_width=2.4)
    draw_disc(painter, 0, 0, 54, fill=None, outline=colour(GOLD, 0.7), outline_width=1.1)
    for petal in range(_ROSETTE_PETALS):
        with saved_painter(painter, angle=petal * 360 / _ROSETTE_PETALS):
            if petal % 2 == 0:
                draw_suit(painter, "S", 0, -33, size=29, fill=GOLD)
            else:
                draw_suit(painter, "D", 0, -33, size=20, fill=GOLD)
    draw_disc(painter, 0, 0, 10, fill=None, outline=GOLD, outline_width=2.4)


def _draw_shadow_and_scale_to_grid(painter: QPainter) -> None:
    draw_soft_shadow(painter, centred_rect(CARD_WIDTH, CARD_HEIGHT), 7, blur=5, drop=2.5, darkness=0.5)
    painter.scale(GRID_SCALE, GRID_SCALE)


@art(_BOUNDS_WITH_SHADOW)
def card_face(painter: QPainter, card: Card, four_colours: bool) -> None:
    """A card that lies face up on the felt."""
    _draw_shadow_and_scale_to_grid(painter)
    draw_face(painter, card, four_colours)


@art(_BOUNDS_WITH_SHADOW)
def card_back(painter: QPainter, design: str) -> None:
    """A card that lies face down on the felt."""
    _draw_shadow_and_scale_to_grid(painter)
    draw_back(painter, design)


@art(_BOUNDS_WITH_SHADOW)
def cutting_card(painter: QPainter) -> None:
    """The plain yellow card that cuts the decks, and that marks where play from a shoe will end."""
    _draw_shadow_and_scale_to_grid(painter)
    plastic = linear_gradient(GRID.topLeft(), GRID.bottomRight(), *CUTTING_CARD_GRADIENT)
    draw_box(painter, GRID, GRID_RADIUS, plastic, outline=CUTTING_CARD_OUTLINE, outline_width=1.5)
    draw_box(
        painter,
        grown_rect(GRID, -16),
        8,
        fill=None,
        outline=colour(CUTTING_CARD_INNER_LINE, 0.35),
        outline_width=2,
    )


@art(lambda deal, scale, four_colours: centred_rect(620 * scale, 196 * scale))
def both_hands(painter: QPainter, deal: Deal, scale: float, four_colours: bool) -> None:
    """Player's cards on the left and Banker's on the right, each spread above a bar of that side's colour."""
    painter.scale(scale, scale)
    for side, hand_x in zip(HANDS, (-_HAND_OFFSET, _HAND_OFFSET), strict=True):
        cards = deal.hand(side)
        gaps = len(cards) - 1
        bar = centred_rect(CARD_WIDTH + _CARD_SPACING * gaps, 8).translated(hand_x, 92)
        draw_box(painter, bar, 4, SIDE_COLOURS[side])
        for index, card in enumerate(cards):
            places_from_middle = index - gaps / 2
            with saved_painter(painter, x=hand_x + places_from_middle * _CARD_SPACING):
                card_face(card, four_colours).paint(painter)
