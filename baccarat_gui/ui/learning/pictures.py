"""The small pictures on the pages of Learn, and the tiles of its lists. Lengths are in layout units."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import stored_cards
from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.training.exercise import Mistake
from baccarat_gui.training.performance import MASTERY_RUN_LENGTH
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.labels import tag_rect
from baccarat_gui.ui.art.painting import (
    ARC_STEPS_PER_DEGREE,
    LEFT,
    RIGHT,
    centred_rect,
    draw_box,
    draw_disc,
    draw_text,
    draw_wrapped_text,
    saved_painter,
    set_fill_and_outline,
    vertical_gradient,
)
from baccarat_gui.ui.art.tiles import TILE_CORNER_RADIUS, draw_tile_note, inside_tile, tile_bounds
from baccarat_gui.ui.learning import scenes
from baccarat_gui.ui.theme.colours import (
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
    colour,
)
from baccarat_gui.ui.theme.fonts import SANS, font

_BADGE_RADIUS = 15
_MARK_SPACING = 11  # from one answer's mark to the next
_BAR_HEIGHT = 9
_DIAL_RADIUS = 78
_TILE_PADDING = 20  # between a list tile's border and its words


@art(centred_rect(32, 32))
def number_badge(painter: QPainter, number: int) -> None:
    """Draw a number on a dark disc."""
    draw_disc(painter, 0, 0, _BADGE_RADIUS, NIGHT, GOLD)
    draw_text(painter, str(number), 0, 0, font(SANS, 16, 700), BRIGHT_GOLD)


@art(QRectF(-16, -16, 130, 32))
def step_badge(painter: QPainter, number: int, is_done: bool, is_next: bool) -> None:
    """Draw a step's number, or a tick if the step is done. The step to do next is gold, and has a tag."""
    if is_done:
        draw_disc(painter, 0, 0, _BADGE_RADIUS, GAIN)
        draw_icon(painter, "done", 0, 0, 22, INK)
    elif is_next:
        draw_disc(painter, 0, 0, _BADGE_RADIUS, GOLD)
        draw_text(painter, str(number), 0, 0, font(SANS, 16, 700), INK)
        next_tag = tag_rect(tr("Next"), 15, 90)
        next_tag.moveLeft(_BADGE_RADIUS + 7)
        draw_box(painter, next_tag, next_tag.height() / 2, GOLD)
        draw_text(painter, tr("Next"), next_tag.center().x(), 0, font(SANS, 15, 700), INK)
    else:
        number_badge(number).paint(painter)


@art(QRectF(0, -_MARK_SPACING, MASTERY_RUN_LENGTH * _MARK_SPACING, 2 * _MARK_SPACING))
def answer_marks(painter: QPainter, results: tuple[bool, ...]) -> None:
    """Draw a row of marks for a drill's latest answers. `results` says whether each answer was right.

    A right answer is green and tall, and a wrong one is red and short. The rest of the row is grey.
    """
    for index in range(MASTERY_RUN_LENGTH):
        if index >= len(results):
            fill = LINE
            height = 8
        elif results[index]:
            fill = GAIN
            height = 18
        else:
            fill = LOSS
            height = 8
        mark = QRectF(index * _MARK_SPACING, -height / 2, _MARK_SPACING - 3, height)
        draw_box(painter, mark, 2.5, fill)


@art(tile_bounds)
def answer_button_background(painter: QPainter, width: float, height: float) -> None:
    rect = QRectF(0, 0, width, height)
    draw_box(painter, rect, TILE_CORNER_RADIUS, vertical_gradient(rect, FIELD, PANEL), colour(GOLD, 0.4))


@art(tile_bounds)
def share_bar(painter: QPainter, width: float, height: float, accuracy: float) -> None:
    """Draw a bar that is green for the share of answers that were right, and red for the rest."""
    bar = QRectF(0, (height - _BAR_HEIGHT) / 2, width, _BAR_HEIGHT)
    if accuracy < 1:
        draw_box(painter, bar, _BAR_HEIGHT / 2, colour(LOSS, 0.8))
    if accuracy > 0:
        bar.setWidth(max(width * accuracy, _BAR_HEIGHT))
        draw_box(painter, bar, _BAR_HEIGHT / 2, GAIN)


@art(centred_rect(2 * _DIAL_RADIUS, 2 * _DIAL_RADIUS, 8))
def accuracy_dial(painter: QPainter, accuracy: float) -> None:
    """Draw an accuracy from 0 to 1 as a percentage, inside a ring that fills clockwise from the top."""
    thickness = _DIAL_RADIUS / 6
    draw_disc(painter, 0, 0, _DIAL_RADIUS, colour(NIGHT, 0.5), colour(NIGHT, 0.7), thickness)

    # Qt measures an arc anticlockwise from three o'clock.
    arc_start = 90 * ARC_STEPS_PER_DEGREE
    arc_length = -round(360 * ARC_STEPS_PER_DEGREE * accuracy)
    set_fill_and_outline(painter, None, GAIN, thickness)
    painter.drawArc(centred_rect(2 * _DIAL_RADIUS, 2 * _DIAL_RADIUS), arc_start, arc_length)

    percentage = format_percent(accuracy, 1).replace(".0", "")
    draw_text(painter, percentage, 0, 0, font(SANS, 33, 700), IVORY, max_width=1.5 * _DIAL_RADIUS)


@art(tile_bounds)
def past_audition_tile(
    painter: QPainter, width: float, height: float, heading: str, passed: bool, figures: str, day: str
) -> None:
    """Draw an audition's heading and day on one line, and its figures on a second."""
    heading_colour = GAIN if passed else LOSS
    with inside_tile(painter, width, height):
        draw_text(painter, heading, _TILE_PADDING, height / 3, font(SANS, 18, 700), heading_colour, LEFT)
        draw_text(painter, day, width - _TILE_PADDING, height / 3, font(SANS, 15), MUTED, RIGHT)
        draw_tile_note(painter, figures, _TILE_PADDING, height * 0.7, 16, IVORY, width - 2 * _TILE_PADDING)


@art(tile_bounds)
def mistake_tile(
    painter: QPainter, width: float, height: float, question: str, mistake: Mistake, four_colours: bool
) -> None:
    """Draw a question, the wrong and right answers and the reason, with any cards to the right of them."""
    with inside_tile(painter, width, height):
        words_width = width - 2 * _TILE_PADDING
        if mistake.player:
            cards_width = min(330, width * 0.42)
            words_width = width - cards_width - _TILE_PADDING
            player_cards = tuple(stored_cards(mistake.player))
            banker_cards = tuple(stored_cards(mistake.banker))
            cards = scenes.hands(
                cards_width, height - _TILE_PADDING, player_cards, banker_cards, four_colours
            )
            with saved_painter(painter, width - cards_width, _TILE_PADDING / 2):
                cards.paint(painter)
        draw_text(painter, question, _TILE_PADDING, 26, font(SANS, 15), MUTED, LEFT, words_width)
        draw_tile_note(painter, f"✗ {mistake.given_answer}", _TILE_PADDING, 56, 19, LOSS, words_width)
        draw_tile_note(painter, f"✓ {mistake.correct_answer}", _TILE_PADDING, 84, 19, GAIN, words_width)
        reason_area = QRectF(_TILE_PADDING, 104, words_width, height - 110)
        draw_wrapped_text(painter, mistake.explanation, reason_area, font(SANS, 15), IVORY)
