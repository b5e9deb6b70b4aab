"""The pictures on the Tournaments page."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from baccarat_gui.tournament.event import STAGES
from baccarat_gui.ui.art.base import LEFT, art, box, centred, disc, fade, ink, saved, write
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.suits import draw_suit
from baccarat_gui.ui.art.tiles import tile, tile_bounds, write_note
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    FIELD,
    GOLD,
    INK,
    IVORY,
    LINE,
    MUTED,
    SANS,
    SEAT_COLOURS,
    colour,
    font,
)


def draw_cup(painter: QPainter) -> None:
    """A hundred units high, about the origin."""
    gold = fade(QPointF(-30, 0), QPointF(30, 0), "#9a7326", "#fff1bd", "#e0bb5e", "#b88a33", "#7d5d1f")
    for way in (-1, 1):
        handle = QPainterPath(QPointF(way * 26, -39))
        handle.cubicTo(way * 52, -46, way * 46, -10, way * 15, -3)
        ink(painter, None, "#c99d45", 4)
        painter.drawPath(handle)
    cup = QPainterPath(QPointF(-29, -47))
    cup.cubicTo(-30, -12, -18, 2, -5, 8)
    cup.cubicTo(-3, 18, -4, 26, -17, 32)
    cup.lineTo(17, 32)
    cup.cubicTo(4, 26, 3, 18, 5, 8)
    cup.cubicTo(18, 2, 30, -12, 29, -47)
    ink(painter, gold)
    painter.drawPath(cup)
    for rect in (centred(63, 5).translated(0, -47), centred(17, 4.5).translated(0, 12)):
        box(painter, rect, 2.2, gold, colour("#5c4212", 0.6), 0.5)
    box(
        painter,
        QRectF(-25, 32, 50, 17),
        2,
        fade(QPointF(-25, 0), QPointF(25, 0), "#1d120c", "#4d2c1b", "#1d120c"),
    )
    box(painter, QRectF(-14, 37, 28, 7), 1, gold)
    draw_suit(painter, "S", 0, -23, 22, colour("#6d4e15", 0.8))


@art(centred(96, 104))
def cup(painter: QPainter) -> None:
    draw_cup(painter)


@art(centred(210, 84))
def three_faces(painter: QPainter, figures: tuple[str, ...]) -> None:
    radius = 40
    overlapping_step = 62
    for index, figure in enumerate(figures):
        with saved(painter, overlapping_step * (1 - index)):
            draw_portrait(painter, figure, SEAT_COLOURS[1 + index], radius)


@art(centred(24, 24))
def radio_mark(painter: QPainter, chosen: bool) -> None:
    disc(painter, 0, 0, 10, FIELD, GOLD if chosen else MUTED, 1.6)
    if chosen:
        disc(painter, 0, 0, 5.5, BRIGHT_GOLD)


@art(centred(36, 36))
def face(painter: QPainter, figure: str, shade: str) -> None:
    draw_portrait(painter, figure, shade, 17)


@art(tile_bounds)
def past_tournament(
    painter: QPainter, width: float, height: float, result: str, detail: str, stages_passed: int
) -> None:
    """The result, with a dot for each stage. A dot is filled if the stage was passed."""
    margin = 18
    dot_pitch = 20
    first_line = height / 2 - 12
    with tile(painter, width, height):
        shade = BRIGHT_GOLD if stages_passed == STAGES else IVORY
        room = width - 2 * margin - STAGES * dot_pitch - 8
        write(painter, result, margin, first_line, font(SANS, 18, 700), shade, LEFT, room)
        write_note(painter, detail, margin, height / 2 + 15, 14, MUTED, width - 2 * margin)
        for stage in range(STAGES):
            x = width - margin - dot_pitch * (STAGES - stage - 0.7)
            fill = GOLD if stage < stages_passed else INK
            rim = GOLD if stage <= stages_passed else LINE
            disc(painter, x, first_line, 6, fill, rim, 1.6)
