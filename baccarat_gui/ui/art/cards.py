"""The deck."""

import math
from functools import cache

from PySide6.QtCore import QLineF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from baccarat_gui.core.cards import ANY_TEN, Card
from baccarat_gui.core.hands import Deal
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.ui.art.base import (
    art,
    box,
    centred,
    disc,
    draw_lines,
    fade,
    grown,
    ink,
    saved,
    shadow,
    write,
)
from baccarat_gui.ui.art.suits import draw_suit
from baccarat_gui.ui.assets import ASSETS
from baccarat_gui.ui.theme import CARD_BACKS, GOLD, INK, SANS, SERIF, SIDE_COLOURS, colour, font

CARD_WIDTH, CARD_HEIGHT = 115, 161
# Cards are drawn on a 250 x 350 grid, the proportions of a poker card.
GRID = centred(250, 350)
GRID_RADIUS = 15
GRID_SCALE = CARD_WIDTH / GRID.width()
_BOUNDS = centred(CARD_WIDTH, CARD_HEIGHT, 9)
_MESH = 25  # of the lattice on a back
_RED = "#c1232e"
_TWO_COLOURS = {"S": INK, "C": INK, "H": _RED, "D": _RED, "": INK}
_FOUR_COLOURS = {**_TWO_COLOURS, "C": "#11753f", "D": "#1c56b8"}

_SIDES = [(x, y) for x in (-1, 1) for y in (-1.0, 1.0)]
_THREE_SIDES = [*_SIDES, (-1, 0), (1, 0)]
_FOUR_SIDES = [*_SIDES, *((x, y / 3) for x, y in _SIDES)]
# The standard layouts, by which a squeezed card is read from its edge.
_PIPS: dict[str, list[tuple[int, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _SIDES,
    "5": [*_SIDES, (0, 0)],
    "6": _THREE_SIDES,
    "7": [*_THREE_SIDES, (0, -0.5)],
    "8": [*_THREE_SIDES, (0, -0.5), (0, 0.5)],
    "9": [*_FOUR_SIDES, (0, 0)],
    "T": [*_FOUR_SIDES, (0, -2 / 3), (0, 2 / 3)],
}


def _stock(painter: QPainter) -> None:
    paper = fade(GRID.topLeft(), GRID.bottomRight(), "#fffef9", "#fdfaf1", "#f1ecdd")
    box(painter, GRID, GRID_RADIUS, paper, "#b9b4a4", 1.2)


def _lay_down(painter: QPainter) -> None:
    shadow(painter, centred(CARD_WIDTH, CARD_HEIGHT), 7, 5, 2.5, 0.5)
    painter.scale(GRID_SCALE, GRID_SCALE)


@cache
def _court(card: Card, suit_colour: str) -> QSvgRenderer:
    drawing = (ASSETS / "courts" / f"{card}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(drawing.replace(_TWO_COLOURS[card.suit], suit_colour).encode())


def draw_court(painter: QPainter, card: Card, shade: str = "") -> None:
    _court(card, shade or _TWO_COLOURS[card.suit]).render(painter, centred(160, 290))


def draw_face(painter: QPainter, card: Card, four_colours: bool, indices: bool = True) -> None:
    """On the grid."""
    _stock(painter)
    shade = (_FOUR_COLOURS if four_colours else _TWO_COLOURS)[card.suit]
    rank = "10" if card.rank == "T" else card.rank
    # The large-index deck gives its corners more room by shrinking the middle.
    middle, index = (0.8, 1.32) if four_colours else (1.0, 1.0)
    with saved(painter, scale=middle):
        if not card.suit or card.rank == ANY_TEN:
            box(painter, centred(140, 230), 10, None, colour(GOLD, 0.8), 2)
            write(painter, rank, 0, 0, font(SERIF, 120, 700), shade, room=120)
        elif card.rank == "A":
            _ace(painter, card.suit, shade)
        elif card.rank in _PIPS:
            for column, row in _PIPS[card.rank]:
                draw_suit(painter, card.suit, column * 49, row * 112, 55, shade, 180 * (row > 0))
        else:
            draw_court(painter, card, shade)
    for angle in (0, 180) if indices else ():
        with saved(painter, angle=angle), saved(painter, GRID.left(), GRID.top(), scale=index):
            two_digits = len(rank) - 1
            write(
                painter,
                rank,
                24 + 2 * two_digits,
                33,
                font(SANS, 48, 700, -5 * two_digits),
                shade,
                room=34 + 9 * two_digits,
            )
            if card.suit:
                draw_suit(painter, card.suit, 24, 74, 29, shade)


def _ace(painter: QPainter, suit: str, shade: str) -> None:
    if suit != "S":
        return draw_suit(painter, suit, 0, 0, 112, shade)
    draw_suit(painter, suit, 0, 0, 160, shade)
    draw_suit(painter, suit, 0, -8, 92, GOLD)
    draw_suit(painter, suit, 0, -8, 80, shade)
    return draw_suit(painter, "D", 0, -6, 26, GOLD)


def _lattice(pixels: int) -> QBrush:
    """One mesh, to be repeated: drawing every line across a large card takes longer than a frame."""
    mesh = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    mesh.fill(0)
    with QPainter(mesh) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels / _MESH, pixels / _MESH)
        ink(painter, None, colour(GOLD, 0.5), 1.3)
        across = range(-_MESH, 3 * _MESH, _MESH)
        draw_lines(
            painter, (QLineF(x - 50 * lean, -50, x + 50 * lean, 50) for x in across for lean in (1, -1))
        )
    brush = QBrush(mesh)
    brush.setTransform(QTransform.fromScale(_MESH / pixels, _MESH / pixels))
    return brush


def draw_back(painter: QPainter, design: str) -> None:
    """On the grid."""
    _stock(painter)
    ground = QColor(CARD_BACKS.get(design, CARD_BACKS["crimson"]))
    panel, inner = grown(GRID, -12), grown(GRID, -25)
    box(
        painter, panel, 8, fade(panel.topLeft(), panel.bottomRight(), ground.lighter(120), ground.darker(125))
    )
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        scale = math.sqrt(abs(painter.deviceTransform().determinant()))
        painter.fillRect(inner, _lattice(math.ceil(_MESH * scale * 1.5)))
    box(painter, grown(GRID, -19), 5, None, GOLD, 2.2)
    box(painter, inner, 2, None, colour(GOLD, 0.8), 1.1)
    disc(painter, 0, 0, 62, ground.darker(120), GOLD, 2.4)
    disc(painter, 0, 0, 54, None, colour(GOLD, 0.7), 1.1)
    for petal in range(8):
        with saved(painter, angle=petal * 45):
            draw_suit(painter, "D" if petal % 2 else "S", 0, -33, 20 if petal % 2 else 29, GOLD)
    disc(painter, 0, 0, 10, None, GOLD, 2.4)


@art(_BOUNDS)
def card_face(painter: QPainter, card: Card, four_colours: bool) -> None:
    _lay_down(painter)
    draw_face(painter, card, four_colours)


@art(_BOUNDS)
def card_back(painter: QPainter, design: str) -> None:
    _lay_down(painter)
    draw_back(painter, design)


@art(_BOUNDS)
def cutting_card(painter: QPainter) -> None:
    _lay_down(painter)
    box(
        painter,
        GRID,
        GRID_RADIUS,
        fade(GRID.topLeft(), GRID.bottomRight(), "#ffdd55", "#e9ad17"),
        "#b98608",
        1.5,
    )
    box(painter, grown(GRID, -16), 8, None, colour("#8a6200", 0.35), 2)


@art(lambda dealt, scale, four_colours: centred(620 * scale, 196 * scale))
def both_hands(painter: QPainter, dealt: Deal, scale: float, four_colours: bool) -> None:
    """Player's on the left, each fanned over a bar of its colour."""
    painter.scale(scale, scale)
    for side, middle in zip(HANDS, (-158, 158), strict=True):
        cards = dealt.hand(side)
        box(
            painter,
            centred(CARD_WIDTH + 82 * (len(cards) - 1), 8).translated(middle, 92),
            4,
            SIDE_COLOURS[side],
        )
        for index, card in enumerate(cards):
            with saved(painter, middle + (index - (len(cards) - 1) / 2) * 82):
                card_face(card, four_colours).paint(painter)
