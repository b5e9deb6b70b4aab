"""The table itself: cloth, print, rail and whatever never moves."""

import math
import random
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from baccarat_gui.core.cards import SUITS
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import bet_name, bet_side, printed_pay
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Paint, art, box, centred, grown, ink, saved, text_width, write
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.art.furniture import draw_discard_holder, draw_shoe, draw_sign
from baccarat_gui.ui.art.suits import draw_suit
from baccarat_gui.ui.table import layout
from baccarat_gui.ui.table.layout import ARC_CENTRE, FELT_RADIUS, RAIL_WIDTH, Spot, on_arc
from baccarat_gui.ui.theme import BRIGHT_GOLD, FELTS, GOLD, IVORY, NIGHT, SANS, SERIF, colour, font

_DYES = {Side.PLAYER: "#1b4c9e", Side.BANKER: "#921f28", Side.TIE: "#0c6b3a"}


@cache
def _weave() -> QImage:
    """Light and dark threads, one device pixel each, to lay over any colour."""
    size = 128
    noise = random.Random(0).randbytes(size * size)
    threads, raised = bytearray(noise), bytes(min(255, level + 56) for level in range(256))
    for row in range(size):
        over = slice(row * size + row % 2, (row + 1) * size, 2)
        threads[over] = noise[over].translate(raised)
    image = QImage(bytes(threads), size, size, size, QImage.Format.Format_Indexed8)
    image.setColorTable(
        [
            (abs(level - 150) // (9 if level < 150 else 14)) << 24 | 0xFFFFFF * (level >= 150)
            for level in range(256)
        ]
    )
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _band(inner: float, outer: float, view: QRectF) -> QPainterPath:
    """The part of a ring about the arcs' centre that can be seen."""
    reach = math.asin(min(1, (view.width() / 2 + 20) / inner))
    return Spot("", -reach, reach, inner, outer).outline(steps=96)


def _across(inner: float, outer: float, *stops: tuple[float, str | QColor]) -> QRadialGradient:
    gradient = QRadialGradient(QPointF(*ARC_CENTRE), outer)
    gradient.setStops([((inner + (outer - inner) * at) / outer, QColor(shade)) for at, shade in stops])
    return gradient


def _fill(painter: QPainter, path: QPainterPath, fill: Paint, line: Paint = None, width: float = 1) -> None:
    ink(painter, fill, line, width)
    painter.drawPath(path)


@art(QRectF())
def felt(
    painter: QPainter, view: tuple[float, float, float, float], rules: Rules, cloth: str, back: str
) -> None:
    """`view` is the part of the logical plane that the window shows."""
    seen = QRectF(*view)
    area = QRectF(seen.topLeft(), QPointF(seen.right(), ARC_CENTRE[1] + FELT_RADIUS + 2))
    draw_cloth(painter, area, cloth, layout.spots(rules.bets).values())
    for spot in layout.spots(rules.bets).values():
        _print_spot(painter, spot, rules)
    _print_hands(painter)
    if radius := layout.emblem_place(rules.bets):
        _print_emblem(painter, radius)
    _rail(painter, seen)
    draw_sign(painter, layout.SIGN, rules)
    with saved(painter, *layout.DISCARD):
        draw_discard_holder(painter)
    with saved(painter, *layout.SHOE):
        draw_shoe(painter, back)


def draw_cloth(painter: QPainter, area: QRectF, cloth: str, spots: Iterable[Spot]) -> None:
    lit, edge = FELTS.get(cloth, FELTS["green"])
    lamp = QRadialGradient(QPointF(0, 0), 1040)
    lamp.setStops([(0, QColor(lit)), (0.4, QColor(lit).darker(122)), (1, QColor(edge))])
    light = QBrush(lamp)
    light.setTransform(QTransform().translate(layout.MIDDLE, 230).scale(1, 0.72))
    painter.fillRect(area, light)
    for spot in spots:
        dye = QColor(_DYES[bet_side(spot.bet)])
        if spot.is_main:
            _fill(painter, spot.outline(), _across(spot.inner, spot.outer, (0, dye), (1, dye.darker(140))))
        else:
            _fill(painter, spot.outline(), colour("black", 0.26))
    threads = QBrush(_weave())
    threads.setTransform(QTransform.fromScale(*(1 / painter.transform().m11(),) * 2))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.fillRect(area, threads)


def _rail(painter: QPainter, view: QRectF) -> None:
    inner, outer = FELT_RADIUS, FELT_RADIUS + RAIL_WIDTH
    floor, table = QPainterPath(), QPainterPath()
    floor.addRect(grown(view, 2))
    table.addEllipse(QPointF(*ARC_CENTRE), inner + 9, inner + 9)
    _fill(painter, floor.subtracted(table), NIGHT)
    dusk = _across(inner - 26, inner, (0, colour("black", 0)), (1, colour("black", 0.5)))
    _fill(painter, _band(inner - 26, inner + 1, view), dusk)
    leather = _across(
        inner, outer, (0, "#150a06"), (0.2, "#3f2215"), (0.38, "#623924"), (0.56, "#422316"), (1, "#110806")
    )
    _fill(painter, _band(inner, outer, view), leather)
    brass = _across(inner - 2, inner + 4, (0, "#7d5d1f"), (0.45, BRIGHT_GOLD), (1, "#8d6a25"))
    _fill(painter, _band(inner - 2, inner + 4, view), brass)
    ink(painter, None, colour("#c99a6b", 0.3), 1)
    for stitch in range(-110, 111):
        ends = (QPointF(*on_arc((stitch + part) * 0.004, outer - 9)) for part in (0, 0.55))
        painter.drawLine(*ends)


def curved_text(
    painter: QPainter, text: str, angle: float, radius: float, face: QFont, shade: str | QColor, room: float
) -> None:
    width = text_width(text, face)
    scale = min(1, room / width)
    for index, letter in enumerate(text):
        middle = text_width(text[: index + 1], face) - text_width(letter, face) / 2
        turn = angle + (middle - width / 2) * scale / radius
        with saved(painter, *on_arc(turn, radius), -math.degrees(turn), scale):
            write(painter, letter, 0, 0, face, shade)


def _print_spot(painter: QPainter, spot: Spot, rules: Rules) -> None:
    _fill(painter, spot.outline(), None, colour(GOLD, 0.85), 1.6)
    name, pay, room = bet_name(spot.bet), printed_pay(spot.bet, rules), spot.width - 22
    baseline = spot.inner + spot.print_depth - (9 if spot.is_main else 7)
    if spot.is_main:
        _fill(painter, spot.outline(5), None, colour(GOLD, 0.3), 0.9)
        curved_text(painter, name.upper(), spot.angle, spot.inner + 28, font(SERIF, 38, 700, 4), IVORY, room)
        curved_text(painter, pay, spot.angle, baseline, font(SANS, 15, 500, 0.4), BRIGHT_GOLD, room)
    else:
        curved_text(painter, name, spot.angle, spot.inner + 12, font(SERIF, 18, 700, 0.8), IVORY, room)
        curved_text(painter, pay, spot.angle, baseline, font(SANS, 14, 500, 0.3), BRIGHT_GOLD, room)


def _print_hands(painter: QPainter) -> None:
    for side in HANDS:
        x, title = layout.hand_centre(side), font(SERIF, 27, 700, 2.5)
        write(painter, side.label.upper(), x - 20, layout.HAND_TITLE_Y, title, IVORY, room=150)
        for place in (0, 1):
            x, y, _ = layout.card_place(side, place)
            outline = centred(CARD_WIDTH - 4, CARD_HEIGHT - 4).translated(x, y)
            box(painter, outline, 7, colour("black", 0.08), colour(GOLD, 0.3), 1.2)


def _print_emblem(painter: QPainter, radius: float) -> None:
    shade = colour(GOLD)
    curved_text(painter, tr("Baccarat"), 0, radius - 10, font(SERIF, 31, 700, 2.5), shade, 215)
    for index, suit in enumerate(SUITS):
        draw_suit(painter, suit, layout.MIDDLE + (index - 1.5) * 22, ARC_CENTRE[1] + radius + 21, 13, shade)
    ink(painter, None, shade)
    for way in (-1, 1):
        painter.drawLine(*(QPointF(*on_arc(way * turn, radius + 21)) for turn in (0.021, 0.04)))


@art(lambda spot, *_: grown(spot.outline().boundingRect(), 12))
def spot_light(painter: QPainter, spot: Spot, shade: str, strength: float) -> None:
    outline = spot.outline()
    for width in (16, 9):
        _fill(painter, outline, None, colour(shade, 0.15 * strength), width)
    _fill(
        painter,
        outline,
        colour(shade, 0.1 * strength),
        colour(shade, 0.5 + strength / 2),
        1.5 + 1.8 * strength,
    )


@art(lambda spot: grown(spot.outline().boundingRect(), 2))
def spot_cover(painter: QPainter, spot: Spot) -> None:
    _fill(painter, spot.outline(), colour("black", 0.6))
