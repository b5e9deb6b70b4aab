"""The help's pictures. The HTML names each one by an address, which says what to draw:

    hand:7D,8C           one side's cards, and their total
    round:KS,7H,9H,8S    both sides' cards and totals; the cards are listed in the order of dealing
    order:KS,7H,9H,8S    both sides' cards, numbered in the order of dealing
    road:big             a road of the example shoe; also bead, or a derived road such as BIG_EYE
    road:repeating       how a derived road's colour is decided

Lengths are in layout units.
"""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import parse_cards, total
from baccarat_gui.core.hands import Deal, deal
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import BEAD, BIG, ROWS, DerivedRoad, build_roads, results_of
from baccarat_gui.ui.art.base import Art, art
from baccarat_gui.ui.art.cards import CARD_WIDTH, card_face
from baccarat_gui.ui.art.labels import total_badge
from baccarat_gui.ui.art.painting import draw_box, draw_disc, draw_text, saved_painter
from baccarat_gui.ui.art.tiles import inside_tile
from baccarat_gui.ui.roads.marks import derived_mark, draw_bead_plate, draw_big_road, draw_derived_road
from baccarat_gui.ui.theme.art_colours import ROAD_EXPLANATION_HIGHLIGHT
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, INK, IVORY, NIGHT, colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font

# The winners in the shoe that all the roads show: B for Banker, P for Player and T for a tie.
ROAD_EXAMPLE = "BPPBBPBBBTPPPPPPPPBPBBPTBBBPPB"
RED_OR_BLUE_PICTURE = "repeating"
# This many hands of the example fill four columns of the big road, and begin a fifth.
_RED_OR_BLUE_HANDS = 7

_ROAD_AREA = QRectF(0, 0, 280, 120)
_HAND_AREA = QRectF(0, 0, 330, 126)
_ROUND_AREA = QRectF(0, 0, 700, 190)
_CELL_SIZE = _ROAD_AREA.height() / ROWS


def picture_address(kind: str, subject: str) -> str:
    """Return an address such as "hand:7D,8C". It cannot hold spaces, so commas stand for them."""
    return f"{kind}:{subject.replace(' ', ',')}"


def picture_for(address: str) -> Art:
    """Return the picture that an address names."""
    kind, _, subject = address.replace(",", " ").partition(":")
    if kind == "hand":
        return _hand_picture(subject)
    if kind == "round":
        return _round_picture(subject, shows_order=False)
    if kind == "order":
        return _round_picture(subject, shows_order=True)
    return _road_picture(subject)


@art(_ROAD_AREA)
def _road_picture(painter: QPainter, name: str) -> None:
    results = results_of(ROAD_EXAMPLE)
    if name == BEAD:
        draw_bead_plate(painter, _ROAD_AREA, results)
    elif name == BIG:
        draw_big_road(painter, _ROAD_AREA, results, shapes=False)
    elif name == RED_OR_BLUE_PICTURE:
        _draw_red_or_blue(painter)
    else:
        draw_derived_road(painter, _ROAD_AREA, results, DerivedRoad[name])


def _draw_red_or_blue(painter: QPainter) -> None:
    """Draw two small big roads, each at a moment when a new column has just begun.

    The two columns before the new one are boxed, because their lengths decide the colour of big eye boy's
    next mark. That mark is drawn under the box.
    """
    results = results_of(ROAD_EXAMPLE[:_RED_OR_BLUE_HANDS])
    all_marks = build_roads(results).derived[DerivedRoad.BIG_EYE]
    new_column_marks = [mark for mark in all_marks if mark.depth == 0]
    board = QRectF(0, 0, (_ROAD_AREA.width() - _CELL_SIZE) / 2, _ROAD_AREA.height())
    for index, mark in enumerate(new_column_marks[-2:]):
        with saved_painter(painter, x=index * (board.width() + _CELL_SIZE)):
            draw_big_road(painter, board, results[: mark.hand + 1], shapes=False)
            compared_columns = QRectF((mark.streak - 2) * _CELL_SIZE, 1, 2 * _CELL_SIZE, 2.2 * _CELL_SIZE)
            draw_box(painter, compared_columns, 4, colour(ROAD_EXPLANATION_HIGHLIGHT, 0.18), INK, 1.4)
            with saved_painter(painter, compared_columns.center().x(), 3.6 * _CELL_SIZE):
                derived_mark(1.5 * _CELL_SIZE, DerivedRoad.BIG_EYE, mark.red, shapes=False).paint(painter)


@art(_HAND_AREA)
def _hand_picture(painter: QPainter, card_names: str) -> None:
    """Draw one side's cards, with their total on a disc at the right."""
    cards = parse_cards(card_names)
    middle_y = _HAND_AREA.center().y()
    total_x = _HAND_AREA.right() - 44
    with inside_tile(painter, _HAND_AREA.width(), _HAND_AREA.height(), "green"):
        for index, card in enumerate(cards):
            with saved_painter(painter, 52 + 78 * index, middle_y, scale=0.62):
                card_face(card, four_colours=False).paint(painter)
        draw_disc(painter, total_x, middle_y, 26, NIGHT, GOLD, 1.6)
        draw_text(painter, str(total(cards)), total_x, middle_y, font(SANS, 30, 700), BRIGHT_GOLD)


@art(_ROUND_AREA)
def _round_picture(painter: QPainter, card_names: str, shows_order: bool) -> None:
    """Draw both sides' cards, with their totals or, if it `shows_order`, numbered in the order of dealing."""
    dealt = deal(parse_cards(card_names))
    with inside_tile(painter, _ROUND_AREA.width(), _ROUND_AREA.height(), "green"):
        painter.translate(_ROUND_AREA.center())
        painter.scale(0.72, 0.72)
        for side in HANDS:
            _draw_side(painter, dealt, side, shows_order)


def _draw_side(painter: QPainter, dealt: Deal, side: Side, shows_order: bool) -> None:
    """Draw one side's name and cards: Player's to the left of the origin, or Banker's to the right."""
    direction = -1 if side is Side.PLAYER else 1
    middle_x = direction * (38 + CARD_WIDTH)
    name_y = -94
    # The name moves aside if the total is to go beside it.
    name_x = middle_x if shows_order else middle_x - 24
    draw_text(painter, side.label.upper(), name_x, name_y, font(SERIF, 26, 700, 2), IVORY)

    cards = dealt.hand(side)
    for index, card in enumerate(cards):
        if index < 2:
            x = middle_x + (index - 0.5) * 124
            y = 24
            angle = 0
        else:  # a third card lies sideways, on the outside
            x = middle_x + direction * 210
            y = 47
            angle = 90
        with saved_painter(painter, x, y, angle):
            card_face(card, four_colours=False).paint(painter)
        if shows_order:
            number = dealt.cards.index(card) + 1
            draw_disc(painter, x, 104, 20, NIGHT, GOLD, 2)
            draw_text(painter, str(number), x, 104, font(SANS, 23, 700), BRIGHT_GOLD)

    if not shows_order:
        won_or_tied = dealt.winner in (side, Side.TIE)
        with saved_painter(painter, middle_x + 84, name_y):
            total_badge(side, total(cards), won_or_tied).paint(painter)
