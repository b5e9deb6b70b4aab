"""The table itself: cloth, print, rail and whatever never moves."""

import math
import random
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from baccarat_gui.core.bet_wording import bet_name, printed_pay
from baccarat_gui.core.cards import SUITS
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Paint, art, box, centred, elided, grown, ink, saved, text_width, write
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.art.furniture import draw_discard_holder, draw_shoe, draw_sign, draw_tray
from baccarat_gui.ui.art.suits import draw_suit
from baccarat_gui.ui.table.felt.layout import RAIL_WIDTH, SIGN, Layout
from baccarat_gui.ui.table.felt.spots import BESIDE_THE_PAY, Arcs, Spot, emblem_radius
from baccarat_gui.ui.theme import BRIGHT_GOLD, FELTS, GOLD, IVORY, NIGHT, SANS, SERIF, colour, font

DYES = {Side.PLAYER: "#1b4c9e", Side.BANKER: "#921f28", Side.TIE: "#0c6b3a"}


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


def _band(arcs: Arcs, inner: float, outer: float, view: QRectF) -> QPainterPath:
    """The part of a ring about the arcs' centre that can be seen."""
    reach = math.asin(min(1, (view.width() / 2 + 20) / inner))
    return Spot(arcs, "", Side.TIE, -reach, reach, inner, outer).outline(steps=96)


def _across(arcs: Arcs, inner: float, outer: float, *stops: tuple[float, str | QColor]) -> QRadialGradient:
    gradient = QRadialGradient(QPointF(*arcs.centre), outer)
    gradient.setStops([((inner + (outer - inner) * at) / outer, QColor(shade)) for at, shade in stops])
    return gradient


def _fill(painter: QPainter, path: QPainterPath, fill: Paint, line: Paint = None, width: float = 1) -> None:
    ink(painter, fill, line, width)
    painter.drawPath(path)


@art(QRectF())
def felt(painter: QPainter, layout: Layout, rules: Rules, cloth: str, back: str) -> None:
    arcs, seen = layout.arcs, QRectF(0, 0, layout.width + 2, layout.height + 2)
    painter.fillRect(QRectF(0, 0, layout.whole_width + 2, layout.height + 2), QColor(NIGHT))
    painter.setClipRect(seen)
    laid_out = () if layout.large_roads else layout.spots.values()
    draw_cloth(painter, QRectF(0, 0, seen.width(), arcs.centre[1] + arcs.edge + 2), cloth, laid_out)
    for spot in laid_out:
        _print_spot(painter, spot, rules)
    _print_hands(painter, layout)
    if radius := emblem_radius(arcs, layout.side_bets):
        _print_emblem(painter, arcs, radius)
    draw_rail(painter, arcs, seen)
    if layout.large_roads:
        painter.fillRect(seen.adjusted(0, layout.roads.top() - 6, 0, 0), QColor(NIGHT))
    with saved(painter, *layout.dealer):
        draw_tray(painter, rules.rack)
    draw_sign(painter, SIGN, rules)
    with saved(painter, *layout.discard):
        draw_discard_holder(painter)
    with saved(painter, *layout.shoe, scale=layout.shoe_scale):
        draw_shoe(painter, back)


def draw_cloth(painter: QPainter, area: QRectF, cloth: str, dyed: Iterable[Spot] = ()) -> None:
    """Under a lamp that hangs over the middle of `area`."""
    lit, edge = FELTS.get(cloth, FELTS["green"])
    lamp = QRadialGradient(QPointF(0, 0), 1)
    lamp.setStops([(0, QColor(lit)), (0.4, QColor(lit).darker(122)), (1, QColor(edge))])
    light = QBrush(lamp)
    centre = QTransform().translate(area.center().x(), area.top() + 0.39 * area.height())
    light.setTransform(centre.scale(0.65 * area.width(), 1.26 * area.height()))
    painter.fillRect(area, light)
    for spot in dyed:
        dye = QColor(DYES[spot.side])
        shading = _across(spot.arcs, spot.inner, spot.outer, (0, dye), (1, dye.darker(140)))
        _fill(painter, spot.outline(), shading if spot.is_main else colour("black", 0.26))
    with saved(painter):
        threads = QBrush(_weave())
        threads.setTransform(QTransform.fromScale(*(1 / painter.transform().m11(),) * 2))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.fillRect(area, threads)


def draw_rail(painter: QPainter, arcs: Arcs, view: QRectF) -> None:
    inner, outer = arcs.edge, arcs.edge + RAIL_WIDTH
    _fill(painter, _band(arcs, inner + 9, inner + 500, view), NIGHT)
    dusk = _across(arcs, inner - 26, inner, (0, colour("black", 0)), (1, colour("black", 0.5)))
    _fill(painter, _band(arcs, inner - 26, inner + 1, view), dusk)
    leather = ((0, "#150a06"), (0.2, "#3f2215"), (0.38, "#623924"), (0.56, "#422316"), (1, "#110806"))
    _fill(painter, _band(arcs, inner, outer, view), _across(arcs, inner, outer, *leather))
    brass = _across(arcs, inner - 2, inner + 4, (0, "#7d5d1f"), (0.45, BRIGHT_GOLD), (1, "#8d6a25"))
    _fill(painter, _band(arcs, inner - 2, inner + 4, view), brass)
    ink(painter, None, colour("#c99a6b", 0.3), 1)
    stitches = int(view.width() / 20)
    for stitch in range(-stitches, stitches + 1):
        ends = (QPointF(*arcs.at((stitch + part) * 11 / outer, outer - 9)) for part in (0, 0.55))
        painter.drawLine(*ends)


def write_along_arc(
    painter: QPainter,
    arcs: Arcs,
    text: str,
    angle: float,
    radius: float,
    face: QFont,
    shade: str | QColor,
    room: float,
) -> None:
    width = text_width(text, face)
    scale = min(1, room / max(width, 1))
    # The serif's 1 is a Roman I.
    one = font(SANS, face.pixelSize(), 700) if face.family() == SERIF else face
    for index, letter in enumerate(text):
        middle = text_width(text[: index + 1], face) - text_width(letter, face) / 2
        turn = angle + (middle - width / 2) * scale / radius
        with saved(painter, *arcs.at(turn, radius), -math.degrees(turn), scale):
            write(painter, letter, 0, 0, one if letter == "1" else face, shade)


def _print_spot(painter: QPainter, spot: Spot, rules: Rules) -> None:
    _fill(painter, spot.outline(), None, colour(GOLD, 0.85), 1.6)
    name, pay, room = bet_name(spot.bet, rules), printed_pay(spot.bet, rules), spot.width - 14
    baseline = spot.inner + spot.print_depth - (9 if spot.is_main else 7)
    if spot.is_main:
        _fill(painter, spot.outline(5), None, colour(GOLD, 0.3), 0.9)
        write_along_arc(
            painter,
            spot.arcs,
            name.upper(),
            spot.angle,
            spot.inner + 28,
            font(SERIF, 38, 700, 4),
            IVORY,
            room,
        )
        write_along_arc(
            painter, spot.arcs, pay, spot.angle, baseline, font(SANS, 15, 500, 0.4), BRIGHT_GOLD, room
        )
    else:
        face = font(SERIF, 16 if spot.is_compact else 18, 700, 0.4)
        # It may shrink to the smallest readable size, and is then cut short.
        name = elided(name, face, room * face.pixelSize() / 14)
        write_along_arc(painter, spot.arcs, name, spot.angle, spot.inner + 12, face, IVORY, room)
        aside = BESIDE_THE_PAY * spot.is_compact
        angle, face = spot.angle - aside / 2 / spot.inner, font(SANS, 14, 500)
        write_along_arc(
            painter,
            spot.arcs,
            pay,
            angle,
            baseline - 2 * spot.is_compact,
            face,
            BRIGHT_GOLD,
            room - aside + 6,
        )


def _print_hands(painter: QPainter, layout: Layout) -> None:
    for side in HANDS:
        x, title = layout.hand_centre(side), font(SERIF, 27, 700, 2.5)
        write(painter, side.label.upper(), x - 20, layout.title_y, title, IVORY, room=150)
        for place in (0, 1):
            x, y, _ = layout.card_place(side, place)
            outline = centred(CARD_WIDTH - 4, CARD_HEIGHT - 4).translated(x, y)
            box(painter, outline, 7, colour("black", 0.08), colour(GOLD, 0.3), 1.2)


def _print_emblem(painter: QPainter, arcs: Arcs, radius: float) -> None:
    shade = colour(GOLD)
    write_along_arc(
        painter,
        arcs,
        tr("Baccarat"),
        0,
        radius - 10,
        font(SERIF, 31, 700, 2.5),
        shade,
        0.33 * arcs.half_span * radius,
    )
    for index, suit in enumerate(SUITS):
        draw_suit(painter, suit, arcs.centre[0] + (index - 1.5) * 22, arcs.centre[1] + radius + 21, 13, shade)
    ink(painter, None, shade)
    for way in (-1, 1):
        painter.drawLine(
            *(
                QPointF(*arcs.at(way * reach / radius, radius + 21))
                for reach in (52, 0.15 * arcs.half_span * radius)
            )
        )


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
