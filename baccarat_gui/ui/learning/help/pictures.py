"""The help's pictures, each found by its address."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import parse_cards, total
from baccarat_gui.core.hands import deal
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import BEAD, BIG, ROWS, Derived, build_roads, results_of
from baccarat_gui.ui.art.base import Art, art, box, disc, saved, write
from baccarat_gui.ui.art.cards import CARD_WIDTH, card_face
from baccarat_gui.ui.art.labels import total_badge
from baccarat_gui.ui.art.tiles import tile
from baccarat_gui.ui.roads.marks import derived_mark, draw_bead_plate, draw_big_road, draw_derived_road
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, INK, IVORY, NIGHT, SANS, SERIF, colour, font

ROAD_EXAMPLE = "BPPBBPBBBTPPPPPPPPBPBBPTBBBPPB"
REPEATING = "repeating"
_AREA = QRectF(0, 0, 280, 120)
_HAND = QRectF(0, 0, 330, 126)
_ROUND = QRectF(0, 0, 700, 190)
_CELL = _AREA.height() / ROWS
_OPENING = 7  # hands, which make four columns and begin a fifth


def _draw_comparisons(painter: QPainter) -> None:
    """Each pair of columns that decides a mark at the top of a new one, with that mark below it."""
    results = results_of(ROAD_EXAMPLE[:_OPENING])
    marks = [each for each in build_roads(results).derived[Derived.BIG_EYE] if not each.depth][-2:]
    for index, mark in enumerate(marks):
        with saved(painter, index * (_AREA.width() / 2 + _CELL / 2)):
            area = QRectF(0, 0, _AREA.width() / 2 - _CELL / 2, _AREA.height())
            draw_big_road(painter, area, results[: mark.hand + 1], False)
            compared = QRectF((mark.streak - 2) * _CELL, 1, 2 * _CELL, 2.2 * _CELL)
            box(painter, compared, 4, colour("#e0b030", 0.18), INK, 1.4)
            with saved(painter, compared.center().x(), 3.6 * _CELL):
                derived_mark(1.5 * _CELL, Derived.BIG_EYE, mark.red, False).paint(painter)


@art(_AREA)
def _road(painter: QPainter, name: str) -> None:
    results = results_of(ROAD_EXAMPLE)
    if name == BEAD:
        draw_bead_plate(painter, _AREA, results)
    elif name == BIG:
        draw_big_road(painter, _AREA, results, False)
    elif name == REPEATING:
        _draw_comparisons(painter)
    else:
        draw_derived_road(painter, _AREA, results, Derived[name])


@art(_HAND)
def _hand(painter: QPainter, cards: str) -> None:
    """One side's cards, with their total."""
    hand = parse_cards(cards)
    with tile(painter, _HAND.width(), _HAND.height(), "green"):
        for place, card in enumerate(hand):
            with saved(painter, 52 + 78 * place, _HAND.center().y(), scale=0.62):
                card_face(card, False).paint(painter)
        disc(painter, _HAND.right() - 44, _HAND.center().y(), 26, NIGHT, GOLD, 1.6)
        write(
            painter,
            str(total(hand)),
            _HAND.right() - 44,
            _HAND.center().y(),
            font(SANS, 30, 700),
            BRIGHT_GOLD,
        )


@art(_ROUND)
def _round(painter: QPainter, cards: str, numbered: bool) -> None:
    """Both sides' cards with their totals or, if `numbered`, with the order of dealing."""
    dealt = deal(parse_cards(cards))
    with tile(painter, _ROUND.width(), _ROUND.height(), "green"):
        painter.translate(_ROUND.center())
        painter.scale(0.72, 0.72)
        for side, way in zip(HANDS, (-1, 1), strict=True):
            middle = way * (38 + CARD_WIDTH)
            hand = dealt.hand(side)
            name_x = middle if numbered else middle - 24
            write(painter, side.label.upper(), name_x, -94, font(SERIF, 26, 700, 2), IVORY)
            for place, card in enumerate(hand):
                x, y = (middle + (place - 0.5) * 124, 24) if place < 2 else (middle + way * 210, 47)
                with saved(painter, x, y, 90 if place == 2 else 0):
                    card_face(card, False).paint(painter)
                if numbered:
                    disc(painter, x, 104, 20, NIGHT, GOLD, 2)
                    write(painter, str(dealt.cards.index(card) + 1), x, 104, font(SANS, 23, 700), BRIGHT_GOLD)
            if not numbered:
                with saved(painter, middle + 84, -94):
                    total_badge(side, total(hand), dealt.winner in (side, Side.TIE)).paint(painter)


def picture(address: str) -> Art:
    """Such as road:big, hand:7D,8C, round:KS,7H,9H,8S, or order: and a round's cards."""
    kind, _, what = address.replace(",", " ").partition(":")
    if kind in ("round", "order"):
        return _round(what, kind == "order")
    return _hand(what) if kind == "hand" else _road(what)
