"""The tiles of the Tournaments page, and the cup."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.tournament.event import STAGES
from baccarat_gui.ui.art.base import LEFT, art, box, centred, disc, fade, ink, saved, write, write_lines
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.suits import draw_suit
from baccarat_gui.ui.art.tiles import draw_fan, tile, tile_bounds, write_note, write_title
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

PAD = 28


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


class Hero(NamedTuple):
    label: str
    title: str
    line: str
    terms: str


@art(tile_bounds)
def hero(painter: QPainter, width: float, height: float, what: Hero) -> None:
    with tile(painter, width, height, "burgundy", colour(GOLD, 0.6).name()):
        scale, top = min(height / 128, 2.5), 32 + (height - 246) / 4
        room = width - 2 * PAD - 104 * scale
        with saved(painter, width - PAD - 50 * scale, height / 2, scale=scale):
            draw_cup(painter)
        write(painter, what.label.upper(), PAD, top, font(SANS, 14, 600, 1.4), BRIGHT_GOLD, LEFT)
        write_title(painter, what.title, PAD, top + 40, 42, IVORY, room)
        write_note(painter, what.line, PAD, top + 82, 18, IVORY, room)
        write(painter, what.terms, PAD, top + 111, font(SANS, 15), "#e3c9c9", LEFT, room)


@art(tile_bounds)
def puzzles(painter: QPainter, width: float, height: float, title: str, line: str, score: str) -> None:
    with tile(painter, width, height, "blue"):
        scale = min(height / 290, 0.9)
        room = width - 2 * PAD - 225 * scale
        draw_fan(
            painter, (*parse_cards("8D"), None), width - 16 - 115 * scale, height / 2 + 18, scale, "navy"
        )
        write_title(painter, title, PAD, 42, 27, IVORY, width - 2 * PAD)
        write_lines(painter, line, QRectF(PAD, 72, room, height - 130), font(SANS, 17), IVORY)
        write_note(painter, score, PAD, height - 34, 16, BRIGHT_GOLD, room)


class Field(NamedTuple):
    name: str
    words: str
    figures: tuple[str, ...]
    best: str
    won: bool
    chosen: bool


@art(tile_bounds)
def field(painter: QPainter, width: float, height: float, what: Field) -> None:
    with tile(painter, width, height, rim=GOLD if what.chosen else LINE):
        radius = min(height * 0.22, 42)
        for index, figure in enumerate(what.figures):
            with saved(painter, width - 20 - radius * (1 + 1.55 * index), 16 + radius):
                draw_portrait(painter, figure, SEAT_COLOURS[1 + index], radius)
        disc(painter, 32, 16 + radius, 10, FIELD, GOLD if what.chosen else MUTED, 1.6)
        disc(painter, 32, 16 + radius, 5.5 * what.chosen, BRIGHT_GOLD)
        write_title(
            painter,
            what.name,
            54,
            16 + radius,
            25,
            BRIGHT_GOLD if what.chosen else IVORY,
            width - 90 - 5.2 * radius,
        )
        write_note(painter, what.words, 22, height - 56, 15, MUTED, width - 44)
        if what.won:
            with saved(painter, 34, height - 27, scale=0.26):
                draw_cup(painter)
        write(
            painter,
            what.best,
            22 + 32 * what.won,
            height - 26,
            font(SANS, 16, 600),
            BRIGHT_GOLD if what.won else IVORY,
            LEFT,
            width - 80,
        )


@art(tile_bounds)
def past(
    painter: QPainter, width: float, height: float, finish: str, detail: str, stages_passed: int
) -> None:
    won = stages_passed == STAGES
    with tile(painter, width, height):
        write(
            painter,
            finish,
            18,
            height / 2 - 12,
            font(SANS, 18, 700),
            BRIGHT_GOLD if won else IVORY,
            LEFT,
            width - 110,
        )
        write_note(painter, detail, 18, height / 2 + 15, 14, MUTED, width - 36)
        for step in range(STAGES):
            passed = step < stages_passed
            disc(
                painter,
                width - 64 + 20 * step,
                height / 2 - 12,
                6,
                GOLD if passed else INK,
                GOLD if step <= stages_passed else LINE,
                1.6,
            )
