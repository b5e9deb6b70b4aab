"""Plates, badges and buttons."""

import re
from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from baccarat_gui.core.outcome import Side
from baccarat_gui.ui.art.base import (
    LEFT,
    art,
    box,
    centred,
    disc,
    downward,
    elided,
    saved,
    shadow,
    text_width,
    write,
    write_lines,
)
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    FELTS,
    FIELD,
    GAIN,
    GOLD,
    INK,
    IVORY,
    LINE,
    MUTED,
    NIGHT,
    SANS,
    SERIF,
    SIDE_FILL,
    colour,
    font,
)

DEALER_LINE = centred(780, 58)


class Touch(Enum):
    """How a control stands towards the pointer."""

    IDLE = auto()
    HOVERED = auto()
    PRESSED = auto()
    DISABLED = auto()


def tag_rect(text: str, size: int, room: float) -> QRectF:
    return centred(min(text_width(text, font(SANS, size, 700)) + size * 0.9, room), size * 1.36)


@art(lambda text, size, room, *_: tag_rect(text, size, room).adjusted(-2, -2, 2, 2))
def tag(painter: QPainter, text: str, size: int, room: float, shade: str, rim: str) -> None:
    """An amount beside its chips."""
    rect = tag_rect(text, size, room)
    box(painter, rect, rect.height() / 2, colour(NIGHT, 0.92), rim, 1.2)
    write(painter, text, 0, 0, font(SANS, size, 700), shade, room=room - size * 0.5)


def _marker_rect(text: str) -> QRectF:
    return centred(text_width(text, font(SANS, 14, 600)) + 42, 24)


@art(lambda text, owing: _marker_rect(text).adjusted(-2, -2, 2, 2))
def marker(painter: QPainter, text: str, owing: bool) -> None:
    """A seat's commission box, with a lammer in it while anything is owed."""
    rect = _marker_rect(text)
    box(painter, rect, 5, colour(NIGHT, 0.94), colour(GOLD, 0.8 if owing else 0.35), 1.1)
    disc(
        painter,
        rect.left() + 14,
        0,
        7.5,
        IVORY if owing else None,
        "#c5252e" if owing else MUTED,
        2.2 if owing else 1,
    )
    write(painter, text, rect.left() + 30, 0, font(SANS, 14, 600), IVORY if owing else MUTED, LEFT)


def toast_rect(text: str) -> QRectF:
    return centred(min(text_width(text, font(SANS, 17, 600)) + 36, 900), 38)


@art(lambda text: toast_rect(text).adjusted(-10, -10, 10, 14))
def toast(painter: QPainter, text: str) -> None:
    rect = toast_rect(text)
    shadow(painter, rect, 10, 7, 4, 0.6)
    box(painter, rect, 10, IVORY, GOLD, 1.5)
    write(painter, text, 0, 0, font(SANS, 17, 600), INK, room=rect.width() - 24)


@art(lambda text, size, shade, room: centred(min(room, text_width(text, font(SANS, size, 500))), size * 2, 4))
def caption(painter: QPainter, text: str, size: int, shade: str, room: float) -> None:
    write(painter, text, 0, 0, font(SANS, size, 500), shade, room=room)


@art(lambda text, width, height, *_: QRectF(0, 0, width + 2, height))
def paragraph(painter: QPainter, text: str, width: float, height: float, size: int, shade: str) -> None:
    """From its top left corner."""
    write_lines(painter, text, QRectF(0, 0, width, height), font(SANS, size), shade)


def _runs(call: str) -> list[tuple[str, QFont]]:
    # The serif's 1 is a Roman I, so numbers are set in the sans.
    faces = (font(SERIF, 23, 700, 0.4), font(SANS, 21, 600))
    return [(run, faces[index % 2]) for index, run in enumerate(re.split(r"(\$?\d(?:[\d.,]*\d)?)", call))]


def call_width(call: str) -> float:
    return sum(text_width(*run) for run in _runs(call))


def write_call(
    painter: QPainter, call: str, x: float, y: float, room: float, shade: str = BRIGHT_GOLD
) -> None:
    width = call_width(call)
    with saved(painter, x, y, scale=min(1, room / max(width, 1))):
        x = -width / 2
        for run, face in _runs(call):
            write(painter, run, x, 0, face, shade, LEFT)
            x += text_width(run, face)


def fits_dealer_line(reason: str) -> bool:
    return text_width(reason, font(SANS, 14)) <= DEALER_LINE.width() - 28


def _line_rect(call: str, reason: str, *_: object) -> QRectF:
    needed = max(call_width(call), text_width(reason, font(SANS, 15)), 480) + 28
    return centred(min(needed, DEALER_LINE.width()), DEALER_LINE.height())


@art(lambda *args: _line_rect(*args).adjusted(-2, -2, 2, 2))
def dealer_line(painter: QPainter, call: str, reason: str, won: bool) -> None:
    rect = _line_rect(call, reason)
    box(
        painter,
        rect,
        14,
        colour("black", 0.72 if won else 0.5),
        colour(GOLD, 1 if won else 0.35),
        1 + 0.8 * won,
    )
    write_call(painter, call, 0, -11 if reason else 0, rect.width() - 28, GAIN if won else BRIGHT_GOLD)
    write(painter, reason, 0, 15, font(SANS, 15), IVORY, room=rect.width() - 28)


@art(centred(64, 64))
def total_badge(painter: QPainter, side: Side, total: int, won: bool) -> None:
    shade = QColor(SIDE_FILL[side])
    for spread in (9, 6, 3) if won else ():
        disc(painter, 0, 0, 21 + spread, colour(BRIGHT_GOLD, 0.14))
    fill = downward(centred(42, 42), shade.lighter(112), shade.darker(125))
    disc(painter, 0, 0, 21, fill, BRIGHT_GOLD if won else colour("white", 0.5), 2.6 if won else 1.2)
    write(painter, str(total), 0, 0, font(SANS, 27, 700), "white")


@art(lambda name, value, shade, room: QRectF(-2, -30, room + 4, 62))
def figure(painter: QPainter, name: str, value: str, shade: str, room: float) -> None:
    small = font(SANS, 14, 600, 0.8)
    if name.isupper() and text_width(name, small) > room:
        name, small = name.capitalize(), font(SANS, 14, 600)
    write(painter, elided(name, small, room), 0, -18, small, MUTED, LEFT)
    write(painter, value, 0, 10, font(SANS, 27, 700, -0.3), shade, LEFT, room)


def _dark_face(painter: QPainter, rect: QRectF, radius: float, touch: Touch) -> str:
    """Draw it, and give the colour of what goes on it."""
    top, bottom = {
        Touch.IDLE: ("#2a3131", "#1b2021"),
        Touch.HOVERED: ("#3a4444", "#262d2d"),
        Touch.PRESSED: ("#141818", "#1b2021"),
        Touch.DISABLED: ("#151919", "#131717"),
    }[touch]
    rim = {Touch.DISABLED: colour("white", 0.07), Touch.IDLE: colour(GOLD, 0.28)}.get(
        touch, colour(GOLD, 0.8)
    )
    box(painter, rect, radius, downward(rect, top, bottom), rim)
    return "#646c69" if touch is Touch.DISABLED else IVORY


@art(lambda width, height, *_: centred(width, height, 2))
def dark_button(painter: QPainter, width: float, height: float, icon: str, text: str, touch: Touch) -> None:
    shade = _dark_face(painter, centred(width, height), 10 if icon and text else height / 2, touch)
    if icon:
        draw_icon(painter, icon, 0, -9 if text else 0, min(22, height * 0.7), shade)
    write(
        painter,
        text,
        0,
        16 if icon else 0,
        font(SANS, 15 if height > 30 and not icon else 14, 500),
        shade,
        room=width - 6,
    )


@art(lambda width, height, *_: centred(width, height, 2))
def switch(painter: QPainter, width: float, height: float, text: str, on: bool, touch: Touch) -> None:
    shade = _dark_face(painter, centred(width, height), height / 2, touch)
    track = centred(25, 14).translated(22 - width / 2, 0)
    box(painter, track, 7, GOLD if on else NIGHT, None if on else MUTED)
    disc(painter, track.center().x() + (5.5 if on else -5.5), 0, 4.8, INK if on else MUTED)
    write(painter, text, track.right() + 6, 0, font(SANS, 14, 500), shade, LEFT, width - 48)


@art(lambda width, height, *_: centred(width, height, 2))
def option_button(
    painter: QPainter, width: float, height: float, text: str, chosen: bool, touch: Touch
) -> None:
    rim = BRIGHT_GOLD if chosen or touch is not Touch.IDLE else LINE
    box(painter, centred(width, height), 9, GOLD if chosen else FIELD, rim, 1.2)
    write(painter, text, 0, 0, font(SANS, 16, 600), INK if chosen else IVORY, room=width - 10)


@art(lambda width, height, *_: centred(width, height, 2))
def bet_button(painter: QPainter, width: float, height: float, side: Side, stake: str, touch: Touch) -> None:
    rect, fill = centred(width, height), QColor(SIDE_FILL[side]).darker(130 if touch is Touch.IDLE else 105)
    box(painter, rect, 9, downward(rect, fill, fill.darker(135)), colour(GOLD, 0.85), 1.3)
    write_call(painter, "  ".join(filter(None, (side.label, stake))), 0, 0, width - 16, IVORY)


@art(lambda width, height, *_: centred(width, height, 2))
def gold_button(painter: QPainter, width: float, height: float, text: str, hint: str, touch: Touch) -> None:
    rect = centred(width, height)
    if touch is Touch.DISABLED:
        shade = _dark_face(painter, rect, 11, touch)
    else:
        lift = {Touch.HOVERED: 108, Touch.PRESSED: 90}.get(touch, 100)
        shades = (QColor(each).lighter(lift) for each in ("#f3dd9a", "#ddbb66", "#bd9440"))
        box(painter, rect, 11, downward(rect, *shades), BRIGHT_GOLD)
        shade = "#211803"
    _write_main_button(painter, width, text, hint, shade)


@art(lambda width, height, *_: centred(width, height, 2))
def quiet_button(painter: QPainter, width: float, height: float, text: str, hint: str, touch: Touch) -> None:
    """A gold button's shape in dark colours, for while pressing it is not the next step."""
    shade = _dark_face(painter, centred(width, height), 11, touch)
    _write_main_button(painter, width, text, hint, shade)


def _write_main_button(painter: QPainter, width: float, text: str, hint: str, shade: str) -> None:
    write(painter, text, 0, -8 if hint else 0, font(SANS, 20 if hint else 17, 700), shade, room=width - 20)
    write(painter, hint, 0, 16, font(SANS, 14, 500), shade, room=width - 20)


@art(lambda width, height, *_: centred(width, height, 4))
def ring(painter: QPainter, width: float, height: float, radius: float, shade: str) -> None:
    box(painter, centred(width, height), radius, None, shade, 2.5)


@art(lambda width, height: centred(width, height, 4))
def focus_outline(painter: QPainter, width: float, height: float) -> None:
    """Two tones, so that it shows on the dark console and on the roads' paper."""
    box(painter, centred(width, height), 9, None, INK, 5)
    box(painter, centred(width, height), 9, None, "white", 2.4)


@art(lambda width, height: centred(width, height, 2))
def mat(painter: QPainter, width: float, height: float) -> None:
    """A quiet ground for something that is handled above the spots."""
    box(painter, centred(width, height), 22, "#0a1410", colour(GOLD, 0.6), 1.4)


@art(lambda width, height, cloth: centred(width, height))
def cloth_band(painter: QPainter, width: float, height: float, cloth: str) -> None:
    """Plain cloth, drawn right across the spots. It is quick enough to draw afresh."""
    rect, (lit, edge) = centred(width, height), FELTS.get(cloth, FELTS["green"])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(rect, downward(rect, QColor(lit).darker(210), edge, NIGHT))
    painter.fillRect(QRectF(rect.left(), rect.top(), width, 1.6), colour(GOLD, 0.7))
