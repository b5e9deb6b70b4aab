"""The small pictures on the pages of Learn, and the tiles of its lists."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import stored_cards
from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.training.coaching import MASTERY_OF
from baccarat_gui.training.exercise import Mistake
from baccarat_gui.ui.art.base import (
    LEFT,
    RIGHT,
    art,
    box,
    centred,
    disc,
    downward,
    ink,
    saved,
    write,
    write_lines,
)
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.labels import tag_rect
from baccarat_gui.ui.art.tiles import CORNER, tile, tile_bounds, write_note
from baccarat_gui.ui.learning import scenes
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    FIELD,
    GAIN,
    GOLD,
    INK,
    IVORY,
    LINE,
    LOSS,
    MUTED,
    NIGHT,
    PANEL,
    SANS,
    colour,
    font,
)

SOFT_GOLD = colour(GOLD, 0.6).name()
_BADGE_RADIUS = 15
_PIP_PITCH = 11
_BAR_HEIGHT = 9
_DIAL_RADIUS = 78
_INSET = 20  # between a list tile's rim and its words
_SIXTEENTHS = 16  # Qt measures an arc in sixteenths of a degree


@art(centred(32, 32))
def number_badge(painter: QPainter, number: int) -> None:
    disc(painter, 0, 0, _BADGE_RADIUS, NIGHT, GOLD)
    write(painter, str(number), 0, 0, font(SANS, 16, 700), BRIGHT_GOLD)


@art(QRectF(-16, -16, 130, 32))
def step_badge(painter: QPainter, number: int, done: bool, is_next: bool) -> None:
    """A step's number, or a tick if it is done. The step to do next is gold, and says so."""
    if done:
        disc(painter, 0, 0, _BADGE_RADIUS, GAIN)
        draw_icon(painter, "done", 0, 0, 22, INK)
    elif is_next:
        disc(painter, 0, 0, _BADGE_RADIUS, GOLD)
        write(painter, str(number), 0, 0, font(SANS, 16, 700), INK)
        tag = tag_rect(tr("Next"), 15, 90)
        tag.moveLeft(_BADGE_RADIUS + 7)
        box(painter, tag, tag.height() / 2, GOLD)
        write(painter, tr("Next"), tag.center().x(), 0, font(SANS, 15, 700), INK)
    else:
        number_badge(number).paint(painter)


@art(QRectF(0, -_PIP_PITCH, MASTERY_OF * _PIP_PITCH, 2 * _PIP_PITCH))
def pips(painter: QPainter, results: tuple[bool, ...]) -> None:
    """A drill's latest answers. A right one is green and tall, and a wrong one is red and short."""
    for index in range(MASTERY_OF):
        shade = LINE
        height = 8
        if index < len(results) and results[index]:
            shade = GAIN
            height = 18
        elif index < len(results):
            shade = LOSS
        box(painter, QRectF(index * _PIP_PITCH, -height / 2, _PIP_PITCH - 3, height), 2.5, shade)


@art(tile_bounds)
def button_face(painter: QPainter, width: float, height: float) -> None:
    face = QRectF(0, 0, width, height)
    box(painter, face, CORNER, downward(face, FIELD, PANEL), colour(GOLD, 0.4))


@art(tile_bounds)
def share_bar(painter: QPainter, width: float, height: float, share: float) -> None:
    """The share that was right is green, and the rest is red."""
    bar = QRectF(0, (height - _BAR_HEIGHT) / 2, width, _BAR_HEIGHT)
    if share < 1:
        box(painter, bar, _BAR_HEIGHT / 2, colour(LOSS, 0.8))
    if share > 0:
        bar.setWidth(max(width * share, _BAR_HEIGHT))
        box(painter, bar, _BAR_HEIGHT / 2, GAIN)


@art(centred(2 * _DIAL_RADIUS, 2 * _DIAL_RADIUS, 8))
def dial(painter: QPainter, accuracy: float) -> None:
    thickness = _DIAL_RADIUS / 6
    disc(painter, 0, 0, _DIAL_RADIUS, colour(NIGHT, 0.5), colour(NIGHT, 0.7), thickness)
    ink(painter, None, GAIN, thickness)
    circle = centred(2 * _DIAL_RADIUS, 2 * _DIAL_RADIUS)
    painter.drawArc(circle, 90 * _SIXTEENTHS, -round(360 * _SIXTEENTHS * accuracy))
    share = format_percent(accuracy, 1).replace(".0", "")
    write(painter, share, 0, 0, font(SANS, 33, 700), IVORY, room=1.5 * _DIAL_RADIUS)


@art(tile_bounds)
def past_audition(
    painter: QPainter, width: float, height: float, result: str, passed: bool, figures: str, day: str
) -> None:
    with tile(painter, width, height):
        write(painter, result, _INSET, height / 3, font(SANS, 18, 700), GAIN if passed else LOSS, LEFT)
        write(painter, day, width - _INSET, height / 3, font(SANS, 15), MUTED, RIGHT)
        write_note(painter, figures, _INSET, height * 0.7, 16, IVORY, width - 2 * _INSET)


@art(tile_bounds)
def mistake(
    painter: QPainter, width: float, height: float, question: str, made: Mistake, four_colours: bool
) -> None:
    """The question, the wrong and right answers and the reason, with any cards beside them."""
    with tile(painter, width, height):
        room = width - 2 * _INSET
        if made.player:
            cards_width = min(330, width * 0.42)
            room = width - cards_width - _INSET
            player = tuple(stored_cards(made.player))
            banker = tuple(stored_cards(made.banker))
            with saved(painter, width - cards_width, _INSET / 2):
                scenes.hands(cards_width, height - _INSET, player, banker, four_colours).paint(painter)
        write(painter, question, _INSET, 26, font(SANS, 15), MUTED, LEFT, room)
        write_note(painter, f"✗ {made.given}", _INSET, 56, 19, LOSS, room)
        write_note(painter, f"✓ {made.right}", _INSET, 84, 19, GAIN, room)
        write_lines(painter, made.why, QRectF(_INSET, 104, room, height - 110), font(SANS, 15), IVORY)
