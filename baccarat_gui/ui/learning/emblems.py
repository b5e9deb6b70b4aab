"""The picture that stands for each lesson and each choice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.drawing import banker_draws
from baccarat_gui.core.roads import results_of
from baccarat_gui.ui.art.base import art, box, centred, disc, downward, fade, ink, saved, shadow, write
from baccarat_gui.ui.art.chips import chip, draw_column
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.tiles import draw_fan
from baccarat_gui.ui.roads.marks import draw_big_road
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    DRAW_SHADE,
    FIELD,
    GOLD,
    INK,
    NIGHT,
    PAPER,
    SANS,
    SEAT_COLOURS,
    SIDE_COLOURS,
    colour,
    font,
)

# The room that any emblem fits in, with its shadow.
_EMBLEM_WIDTH = 260
_EMBLEM_HEIGHT = 190


def draw_clock(painter: QPainter, radius: float, minutes: int) -> None:
    disc(painter, 0, 0, radius, PAPER, GOLD, radius / 9)
    for hour in range(12):
        with saved(painter, angle=30 * hour):
            ink(painter, None, INK, radius / (40 if hour % 3 else 18))
            painter.drawLine(QLineF(0, -radius * 0.72, 0, -radius * 0.84))
    for angle, length, width in ((minutes / 2, 0.45, 10), (minutes * 6, 0.68, 15)):
        with saved(painter, angle=angle):
            ink(painter, None, INK, radius / width)
            painter.drawLine(QLineF(0, 0, 0, -radius * length))


def _cards(text: str, face_down: int, painter: QPainter) -> None:
    cards = [*parse_cards(text), *[None] * face_down]
    draw_fan(painter, cards, 0, 0, 0.95 if len(cards) < 3 else 0.82)


def _columns(stacks: tuple[tuple[int, int], ...], painter: QPainter) -> None:
    for index, (cents, count) in enumerate(stacks):
        with saved(painter, (index - (len(stacks) - 1) / 2) * 82, 76, scale=1.2):
            draw_column(painter, cents, count)


def _commission(painter: QPainter) -> None:
    with saved(painter, -52):
        _columns(((100_00, 7),), painter)
    disc(painter, 48, 14, 50, PAPER, "#c5252e", 9)
    write(painter, "5%", 48, 14, font(SANS, 38, 800), INK)


def _road(painter: QPainter) -> None:
    draw_big_road(painter, QRectF(-108, -72, 216, 144), results_of("BBPPPBTPBBBBPPBPP"), False)


def _chart(painter: QPainter) -> None:
    box(painter, QRectF(-114, -82, 228, 164), 8, NIGHT)
    for total in range(8):
        for third in range(10):
            shade = DRAW_SHADE if banker_draws(total, third) else FIELD
            cell = QRectF(-108 + third * 21.8, -76 + total * 19.2, 19.6, 17)
            box(painter, cell, 3, BRIGHT_GOLD if (total, third) == (5, 4) else shade)


def _paper(painter: QPainter) -> None:
    painter.rotate(6)
    sheet = centred(128, 168)
    shadow(painter, sheet, 6, 8, 4)
    box(painter, sheet, 5, PAPER)
    box(painter, QRectF(-50, -70, 64, 9), 2, INK)
    for line, shade in enumerate(SIDE_COLOURS.values()):
        disc(painter, -45, -44 + 15 * line, 4.5, shade)
        box(painter, QRectF(-35, -47 + 15 * line, 85, 6), 2, colour(INK, 0.25))
    with saved(painter, 0, 36, scale=0.45):
        _chart(painter)


def _night(painter: QPainter) -> None:
    with saved(painter, 26, -8):
        draw_clock(painter, 68, 20 * 60 + 10)
    with saved(painter, -48, 4):
        _columns(((25_00, 5), (5_00, 2)), painter)


def _bettors(painter: QPainter) -> None:
    for index, (figure, x, radius) in enumerate((("JD", -72, 44), ("QH", 72, 44), ("KC", 0, 56))):
        with saved(painter, x, -26):
            draw_portrait(painter, figure, SEAT_COLOURS[1 + index], radius)
    draw_fan(painter, [None] * 4, 0, 50, 0.46)


def _audition(painter: QPainter) -> None:
    """A stopwatch."""
    gold = fade(QPointF(-70, -70), QPointF(70, 70), "#fff1bd", "#e0bb5e", "#8a6520")
    painter.translate(0, 10)
    for angle, width, reach in ((0, 30, 94), (42, 16, 87)):
        with saved(painter, angle=angle):
            box(painter, QRectF(-width / 5, 6 - reach, width / 2.5, 24), 1, "#9a7326")
            box(painter, QRectF(-width / 2, -reach, width, width / 2.4), 3, gold)
    shadow(painter, centred(148, 148), 74, 8, 4)
    disc(painter, 0, 0, 74, gold)
    disc(painter, 0, 0, 65, downward(centred(130, 130), "white", "#e6e0cd"), "#6d4e15", 1.2)
    ink(painter, colour("#1f9d57", 0.28))
    painter.drawPie(centred(118, 118), 90 * 16, -126 * 16)
    for second in range(60):
        with saved(painter, angle=6 * second):
            ink(painter, None, INK, 0.7 if second % 5 else 2)
            painter.drawLine(QLineF(0, -59, 0, -55 if second % 5 else -50))
    for second, x, y in ((60, 0, -38), (15, 38, 0), (30, 0, 38), (45, -38, 0)):
        write(painter, str(second), x, y, font(SANS, 14, 700), INK)
    with saved(painter, angle=126):
        ink(painter, None, "#c5252e", 2.4)
        painter.drawLine(QLineF(0, 14, 0, -56))
    disc(painter, 0, 0, 5, gold, INK, 1)


def _limit(painter: QPainter) -> None:
    disc(painter, 0, 0, 70, "#c5252e", PAPER, 8)
    box(painter, centred(92, 24), 5, PAPER)


def _one_chip(painter: QPainter) -> None:
    painter.scale(2.6, 2.6)
    chip(5_00).paint(painter)


# By the name of a step or a choice. Each is drawn about the origin.
EMBLEMS: dict[str, Callable[[QPainter], None]] = {
    "tour": partial(_cards, "QH 8S", 0),
    "roads": _road,
    "card": _paper,
    "night-out": _night,
    "totals": partial(_cards, "7D 8C", 0),
    "draws": partial(_cards, "2H 3S", 1),
    "hard-draws": _chart,
    "chips": partial(_columns, ((100_00, 4), (25_00, 10), (5_00, 7))),
    "commission": _commission,
    "payouts": partial(_columns, ((500_00, 3), (100_00, 6), (1_00, 4))),
    "deal-a-shoe": _bettors,
    "audition": _audition,
    "bankroll": partial(_columns, ((100_00, 3), (25_00, 7))),
    "hours": lambda painter: draw_clock(painter, 74, 20 * 60 + 10),
    "loss_limit": _limit,
    "stake": _one_chip,
    "bettors": _bettors,
    "level": partial(_columns, ((500_00, 3), (100_00, 7))),
    "short": partial(_cards, "", 3),
    "marks": _commission,
}


@art(centred(104, 90))
def small_emblem(painter: QPainter, name: str) -> None:
    painter.scale(0.38, 0.38)
    EMBLEMS[name](painter)


@art(centred(_EMBLEM_WIDTH, _EMBLEM_HEIGHT))
def emblem(painter: QPainter, name: str) -> None:
    EMBLEMS[name](painter)


@art(lambda names: centred(len(names) * _EMBLEM_WIDTH, _EMBLEM_HEIGHT))
def emblems_in_a_row(painter: QPainter, names: tuple[str, ...]) -> None:
    for index, name in enumerate(names):
        with saved(painter, (index - (len(names) - 1) / 2) * _EMBLEM_WIDTH):
            EMBLEMS[name](painter)
