"""The picture of the shoe on the Rules page of Settings.

The shoe is all the decks, shuffled together. A plain cutting card is put into the back half, and the shoe
ends soon after that card comes out.
"""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import DECK
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import DECKS
from baccarat_gui.ui.art.painting import draw_box, draw_lines, set_fill_and_outline, vertical_gradient
from baccarat_gui.ui.theme.art_colours import SETTINGS_SHOE_TRAY_GRADIENT
from baccarat_gui.ui.theme.colours import INK, PAPER, SEAT_COLOURS, colour

_CUTTING_CARD_COLOUR = SEAT_COLOURS[0]  # the gold of the first player
_CUT_OFF_SHADE = 0.45  # the opacity of the shadow over the cards behind the cutting card

# These are in pixels.
_TRAY_RIM = 4  # beside and below the cards
_MAX_CARD_HEIGHT = 56
_CARD_EDGE_SPACING = 3
_CUTTING_CARD_WIDTH = 4
_CUTTING_CARD_RISE = 6  # above the other cards


def draw_shoe_from_the_side(painter: QPainter, area: QRectF, rules: Rules) -> None:
    """Draw a table's decks in a tray, with the cutting card standing out. The largest shoe fills the tray."""
    card_height = min(area.height() - (_CUTTING_CARD_RISE + _TRAY_RIM), _MAX_CARD_HEIGHT)
    deck_width = (area.width() - 2 * _TRAY_RIM) / max(DECKS)
    cards_top = area.bottom() - card_height - _TRAY_RIM
    cards = QRectF(_TRAY_RIM, cards_top, deck_width * rules.decks, card_height)

    tray = QRectF(0, cards.center().y(), area.width(), card_height / 2 + _TRAY_RIM)
    draw_box(painter, tray, 5, vertical_gradient(tray, *SETTINGS_SHOE_TRAY_GRADIENT))
    _draw_cards(painter, cards)
    width_behind_cut = deck_width * rules.cut_card / len(DECK)
    cards_cut_off = QRectF(cards)
    cards_cut_off.setLeft(cards.right() - width_behind_cut)
    draw_box(painter, cards_cut_off, 2, colour(INK, _CUT_OFF_SHADE))
    _draw_cutting_card(painter, cards, x=cards_cut_off.left())


def _draw_cards(painter: QPainter, cards: QRectF) -> None:
    """Draw a block of paper, with upright lines that suggest the edges of the cards."""
    draw_box(painter, cards, 2, PAPER)
    set_fill_and_outline(painter, None, colour(INK, 0.45))
    edge_lines = []
    for pixel_column in range(int(cards.left()) + 2, int(cards.right()), _CARD_EDGE_SPACING):
        x = pixel_column + 0.5  # A line through the middle of a pixel is sharp.
        edge_lines.append(QLineF(x, cards.top(), x, cards.bottom()))
    draw_lines(painter, edge_lines)


def _draw_cutting_card(painter: QPainter, cards: QRectF, x: float) -> None:
    cutting_card = QRectF(
        x - _CUTTING_CARD_WIDTH / 2,
        cards.top() - _CUTTING_CARD_RISE,
        _CUTTING_CARD_WIDTH,
        cards.height() + _CUTTING_CARD_RISE,
    )
    draw_box(painter, cutting_card, 1.5, _CUTTING_CARD_COLOUR, outline=INK, outline_width=0.6)
