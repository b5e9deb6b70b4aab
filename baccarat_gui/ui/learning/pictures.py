"""The tiles of the Learn page."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.i18n import tr
from baccarat_gui.training.coaching import MASTERY_OF
from baccarat_gui.ui.art.base import art, box, centred, disc, saved, wrapped, write, write_lines
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.labels import Touch, dark_button, tag_rect
from baccarat_gui.ui.art.tiles import tile, tile_bounds, write_title
from baccarat_gui.ui.learning.emblems import EMBLEMS
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    GAIN,
    GOLD,
    INK,
    IVORY,
    LINE,
    LOSS,
    MUTED,
    NIGHT,
    SANS,
    SERIF,
    colour,
    font,
)

PAD, _PIP = 28, 11


def draw_share(painter: QPainter, track: QRectF, share: float) -> None:
    """Right in green, and the rest in red."""
    box(painter, track, track.height() / 2, colour(LOSS, 0.8) if share < 1 else None)
    if share:
        right = QRectF(track.left(), track.top(), max(track.width() * share, track.height()), track.height())
        box(painter, right, track.height() / 2, GAIN)


class Step(NamedTuple):
    name: str
    number: int
    title: str
    words: str
    done: bool
    next: bool


def _draw_place(painter: QPainter, step: Step) -> None:
    """Its number or its tick, and whether it comes next."""
    disc(
        painter, 28, 28, 15, GAIN if step.done else GOLD if step.next else NIGHT, None if step.done else GOLD
    )
    if step.done:
        draw_icon(painter, "done", 28, 28, 22, INK)
    else:
        write(painter, str(step.number), 28, 28, font(SANS, 16, 700), INK if step.next else IVORY)
    if step.next:
        rect = tag_rect(tr("Next"), 15, 120)
        box(painter, rect.translated(50 + rect.width() / 2, 28), rect.height() / 2, GOLD)
        write(painter, tr("Next"), 50 + rect.width() / 2, 28, font(SANS, 15, 700), INK)


@art(tile_bounds)
def step_tile(painter: QPainter, width: float, height: float, step: Step, cloth: str) -> None:
    """A picture over its name, and a few words."""
    with tile(painter, width, height, cloth, GOLD if step.next else LINE):
        wide = width > 260
        top, words = 12 if wide else 46, 92 if wide else 78
        room = height - words - top
        with saved(
            painter,
            width * (0.64 if wide else 0.5),
            top + room / 2,
            scale=min(room / (176 + 14 * wide), width / (340 if wide else 262), 1.4),
        ):
            EMBLEMS[step.name](painter)
        write_title(painter, step.title, 16, height - words + 18, 23 if wide else 18, IVORY, width - 30)
        shade = IVORY if wide else BRIGHT_GOLD if step.done else MUTED
        area = QRectF(16, height - words + 35, width - 28, words - 35)
        write_lines(painter, step.words, area, font(SANS, 16 if wide else 14), shade)
        _draw_place(painter, step)


@art(tile_bounds)
def briefing(painter: QPainter, width: float, height: float, name: str, steps: tuple[str, ...]) -> None:
    with tile(painter, width, height, "burgundy", colour(GOLD, 0.6).name()):
        face, room = font(SANS, 20), width - 112
        heights = [len(wrapped(each, face, room)) * 27.2 + 20 for each in steps]
        top = height - 16 - sum(heights)
        with saved(painter, width / 2, top / 2, scale=min((top - 60) / 186, 2)):
            EMBLEMS[name](painter)
        for number, (text, tall) in enumerate(zip(steps, heights, strict=True), 1):
            disc(painter, 44, top + 14, 15, NIGHT, GOLD)
            write(painter, str(number), 44, top + 14, font(SANS, 16, 700), BRIGHT_GOLD)
            write_lines(painter, text, QRectF(74, top, room, tall), face, IVORY)
            top += tall


@art(tile_bounds)
def panel(painter: QPainter, width: float, height: float, heading: str = "") -> None:
    with tile(painter, width, height):
        write(painter, heading, 24, 32, font(SERIF, 21, 700), GOLD, 0, width - 48)


@art(lambda _: QRectF(-MASTERY_OF * _PIP, -_PIP, MASTERY_OF * _PIP, 2 * _PIP))
def pips(painter: QPainter, latest: tuple[bool, ...]) -> None:
    """The answers that count towards a drill's tick, ending at the origin. A miss is also lower."""
    for index in range(MASTERY_OF):
        right = latest[index] if index < len(latest) else None
        shade, half = (LINE, 4) if right is None else (GAIN, 9) if right else (LOSS, 4)
        box(painter, QRectF((index - MASTERY_OF) * _PIP + 3, -half, _PIP - 3, 2 * half), 2.5, shade)


@art(lambda width, height, *_: centred(width, height, 2))
def answer(painter: QPainter, width: float, height: float, text: str, key: str, touch: Touch) -> None:
    dark_button(width, height, "", "", touch).paint(painter)
    write(painter, text, 0, -8 * bool(key), font(SANS, 19 if key else 26, 600), IVORY, room=width - 24)
    write(painter, key, 0, 16, font(SANS, 14), MUTED)
