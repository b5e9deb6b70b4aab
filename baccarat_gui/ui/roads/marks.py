"""How the roads are drawn. `size` is the side of a cell."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import BEAD, BIG, ROWS, Derived, bead_cell, build_roads, results_of
from baccarat_gui.ui.art.base import (
    LEFT,
    RIGHT,
    art,
    box,
    centred,
    disc,
    downward,
    draw_lines,
    ink,
    saved,
    text_width,
    write,
)
from baccarat_gui.ui.art.labels import Touch
from baccarat_gui.ui.art.suits import draw_star
from baccarat_gui.ui.roads.layout import RoadBoard, RoadsLayout
from baccarat_gui.ui.theme import (
    FIELD,
    GOLD,
    INK,
    IVORY,
    NIGHT,
    PAPER,
    SANS,
    SIDE_COLOURS,
    SIDE_FILL,
    colour,
    font,
)

_RED, _BLUE = SIDE_COLOURS[Side.BANKER], SIDE_COLOURS[Side.PLAYER]
_CELL = 27
# Drawn stroke by stroke on a 10 x 10 grid, so that they show on a system with no Chinese font.
_STROKES: dict[str, list[list[float]]] = {
    "庄": [
        [5, 0.3, 5.5, 1.4], [9.4, 1.9, 1.6, 1.9, 1.6, 6, 1.3, 8, 0.5, 9.5],
        [3.5, 5.5, 8.8, 5.5], [6.1, 3.4, 6.1, 9.1], [2.9, 9.1, 9.5, 9.1],
    ],
    "闲": [
        [1.5, 0.3, 2.3, 1.3], [0.8, 2.5, 0.8, 9.6], [4.1, 1.1, 9.2, 1.1, 9.2, 9.5, 8, 9.5],
        [2.7, 4.3, 7.3, 4.3], [5, 2.8, 5, 8.9], [5, 4.5, 2.6, 7.5], [5, 4.7, 7.4, 7.3],
    ],
    "和": [
        [4.6, 0.7, 1, 1.5], [0.4, 3.8, 4.8, 3.8], [2.8, 1.2, 2.8, 9.7], [2.8, 4, 0.4, 7.6],
        [2.9, 4.9, 4.6, 6.6], [6.3, 9, 6.3, 2.2, 9.5, 2.2, 9.5, 8.9], [6.3, 8, 9.5, 8],
    ],
}  # fmt: skip
_CHINESE = {Side.BANKER: "庄", Side.PLAYER: "闲", Side.TIE: "和"}


def sign(side: Side, *, chinese: bool = False) -> str:
    """Its letter or, where the language names it in one character, that character."""
    return side.label if len(side.label) == 1 else _CHINESE[side] if chinese else side.letter


def _cell_bounds(size: float, *_: object) -> QRectF:
    return centred(size, size, 1)


def _pair_dots(painter: QPainter, player_pair: bool, banker_pair: bool) -> None:
    for paired, offset, shade in ((banker_pair, -8.6, _RED), (player_pair, 8.6, _BLUE)):
        if paired:
            disc(painter, offset, offset, 3.8, shade, "white", 1.2)


@art(_cell_bounds)
def bead(
    painter: QPainter,
    size: float,
    side: Side,
    text: str,
    player_pair: bool,
    banker_pair: bool,
    long_shot: bool,
) -> None:
    painter.scale(size / _CELL, size / _CELL)
    if long_shot:
        box(painter, centred(26.5, 26.5), 4, "#f3c53d")
    fill = QColor(SIDE_FILL[side])
    disc(painter, 0, 0, 11.8, downward(centred(24, 24), fill.lighter(106), fill.darker(112)))
    if text in _STROKES and text != side.label:
        with saved(painter, -6.9, -7, scale=1.38):
            ink(painter, None, "white", 1)
            for stroke in _STROKES[text]:
                painter.drawPolyline(
                    QPolygonF([QPointF(*stroke[i : i + 2]) for i in range(0, len(stroke), 2)])
                )
    else:
        write(painter, text, 0, 0, font(SANS, 14 if text.isascii() else 16, 700), "white")
    _pair_dots(painter, player_pair, banker_pair)
    if long_shot:
        draw_star(painter, 8.4, -8.4, 6.4, "#ffe373", INK)


def _outline(painter: QPainter, radius: float, square: bool) -> None:
    if square:
        painter.drawRect(centred(radius * 1.8, radius * 1.8))
    else:
        painter.drawEllipse(QPointF(), radius, radius)


@art(_cell_bounds)
def big_ring(
    painter: QPainter,
    size: float,
    side: Side | None,
    ties: int,
    player_pair: bool,
    banker_pair: bool,
    shapes: bool,
) -> None:
    painter.scale(size / _CELL, size / _CELL)
    if side:
        ink(painter, None, SIDE_COLOURS[side], 2.8)
        _outline(painter, 9.6, shapes and side is Side.PLAYER)
    if side and shapes and ties < 2:
        write(painter, sign(side), 0, 0, font(SANS, 11, 600), QColor(SIDE_COLOURS[side]).darker(112))
    if ties:
        ink(painter, None, SIDE_COLOURS[Side.TIE], 2.6)
        painter.drawLine(QLineF(-9.5, 9.5, 9.5, -9.5))
    if ties > 1:
        disc(painter, 0, 0, 7, PAPER)
        write(painter, str(ties), 0, 0, font(SANS, 13, 800), "#0c6b3a", room=14)
    _pair_dots(painter, player_pair, banker_pair)


@art(_cell_bounds)
def derived_mark(painter: QPainter, size: float, road: Derived, red: bool, shapes: bool) -> None:
    painter.scale(size / _CELL, size / _CELL)
    shade, other_form = _RED if red else _BLUE, shapes and not red
    if road is Derived.COCKROACH:
        ink(painter, None, shade, 4)
        lean = -1 if other_form else 1
        painter.drawLine(QLineF(-8.5 * lean, 8.5, 8.5 * lean, -8.5))
    else:
        ink(painter, shade if road is Derived.SMALL else None, shade, 3.6)
        _outline(painter, 9, other_form)


@art(_cell_bounds)
def cell_light(painter: QPainter, size: float, strong: bool) -> None:
    box(painter, centred(size - 1, size - 1), size / 7, colour("#ffd338", 0.6), INK if strong else None, 1.4)


@art(lambda size, way: centred(size, ROWS * size))
def more_beyond(painter: QPainter, size: float, way: int) -> None:
    """It has a column to itself, at the edge of a board that goes on in that direction."""
    box(painter, centred(size, ROWS * size), 3, "#e6e0cd")
    ink(painter, None, "#5d594b", 1.7)
    tip = min(size * 0.22, 3.2) * way
    painter.drawPolyline(
        QPolygonF([QPointF(-tip, -2 * abs(tip)), QPointF(tip, 0), QPointF(-tip, 2 * abs(tip))])
    )


def _draw_board(painter: QPainter, board: RoadBoard) -> None:
    rect = board.rect
    box(painter, rect, 3, PAPER)
    step = board.cell * (2 if isinstance(board.name, Derived) else 1)
    ink(painter, None, "#ddd8c8", 0.9)
    across = [rect.left() + step * index for index in range(1, math.ceil(rect.width() / step - 0.2))]
    down = [rect.top() + step * index for index in range(1, round(ROWS * board.cell / step))]
    draw_lines(painter, [QLineF(x, rect.top(), x, rect.bottom()) for x in across])
    draw_lines(painter, [QLineF(rect.left(), y, rect.right(), y) for y in down])


def draw_bead_plate(painter: QPainter, area: QRectF, results: Sequence[Result]) -> None:
    """Winners only, and too small for their letters."""
    cell = area.height() / ROWS
    board = RoadBoard(BEAD, area.left(), area.top(), int(area.width() / cell), cell)
    _draw_board(painter, board)
    for hand, result in enumerate(results):
        disc(painter, *board.centre(bead_cell(hand), 0), cell * 0.42, SIDE_FILL[result.winner])


@art(lambda width, height, *_: QRectF(0, 0, width, height))
def big_road(painter: QPainter, width: float, height: float, letters: str, shapes: bool) -> None:
    """The big road of a shoe whose results are `letters`, drawn from its top left corner."""
    draw_big_road(painter, QRectF(0, 0, width, height), results_of(letters), shapes)


def draw_big_road(painter: QPainter, area: QRectF, results: Sequence[Result], shapes: bool) -> None:
    """As much of its end as fits."""
    cell, rings = area.height() / ROWS, build_roads(results).big
    board = RoadBoard(BIG, area.left(), area.top(), max(1, int(area.width() / cell)), cell)
    _draw_board(painter, board)
    first = max(0, max((ring.cell[0] for ring in rings), default=0) + 1 - board.columns)
    for ring in (each for each in rings if each.cell[0] >= first):
        with saved(painter, *board.centre(ring.cell, first)):
            big_ring(cell, ring.side, ring.ties, ring.player_pair, ring.banker_pair, shapes).paint(painter)


def draw_derived_road(painter: QPainter, area: QRectF, results: Sequence[Result], road: Derived) -> None:
    """From its beginning."""
    cell = area.height() / ROWS
    board = RoadBoard(road, area.left(), area.top(), int(area.width() / cell), cell)
    _draw_board(painter, board)
    for mark in (each for each in build_roads(results).derived[road] if each.cell[0] < board.columns):
        with saved(painter, *board.centre(mark.cell, 0)):
            derived_mark(cell, road, mark.red, False).paint(painter)


@art(QRectF(-110, -10, 112, 20))
def board_name(painter: QPainter, name: str) -> None:
    write(painter, name, 0, 0, font(SANS, 14, 500), "#757162", RIGHT, 106)


@art(QRectF())
def boards(painter: QPainter, view: tuple[float, float, float, float], arrangement: RoadsLayout) -> None:
    painter.fillRect(QRectF(*view).adjusted(-2, -2, 2, 2), QColor(NIGHT))
    for board in arrangement.boards:
        _draw_board(painter, board)
    box(painter, QRectF(*arrangement.counts), 6, FIELD)


@art(lambda width, height, *_: centred(width, height))
def count_line(
    painter: QPainter, width: float, height: float, name: str, shade: str, dot: int, count: str
) -> None:
    """`dot` is the corner in which a bead shows this pair: -1 or 1."""
    size = round(min(max(height * 0.62, 14), width / 8.6, 22))
    x, figures = -width / 2 + size * 0.85, font(SANS, size, 700)
    disc(painter, x, 0, size * 0.36, "#8b938f" if dot else shade)
    if dot:
        disc(painter, x + dot * size * 0.24, dot * size * 0.24, size * 0.24, shade, FIELD, 1)
    room = width - size * 2.2 - text_width(count, figures)
    write(painter, name, x + size * 0.7, 0, font(SANS, size, 500), IVORY, LEFT, max(room, width / 3))
    write(painter, count, width / 2 - size * 0.45, 0, figures, IVORY, RIGHT, width * 0.36)


@art(lambda width, height, *_: centred(width, height, 1))
def ask_plate(
    painter: QPainter, width: float, height: float, text: str, side: Side, touch: Touch, on: bool
) -> None:
    lit = on or touch in (Touch.HOVERED, Touch.PRESSED)
    box(painter, centred(width - 1, height - 1), 6, "#fff0b8" if lit else PAPER, GOLD if on else None, 2)
    shade = QColor(SIDE_COLOURS[side]).darker(112)
    write(
        painter,
        text,
        -width / 2 + height * 0.35,
        0,
        font(SANS, round(min(max(height * 0.5, 14), 24)), 700),
        shade,
        LEFT,
        width * 0.38 - height * 0.35,
    )
