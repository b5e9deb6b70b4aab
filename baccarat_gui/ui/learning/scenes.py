"""A question's cards and chips, as large as their room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.training.questions import Hand, Stacks
from baccarat_gui.ui.art.base import art, box, ink, saved, write
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH, card_face
from baccarat_gui.ui.art.chips import EDGE_HEIGHT, FACE_HEIGHT, draw_column
from baccarat_gui.ui.art.tiles import tile, tile_bounds
from baccarat_gui.ui.theme import GOLD, IVORY, SANS, SERIF, SIDE_COLOURS, colour, font

_TALLEST = 20  # chips in one column
_MOST_COLUMNS = 14
_PITCH = 70  # from one column of chips to the next
_CARD_PITCH = CARD_WIDTH + 9
_BETWEEN = 56  # the two hands
_LARGEST_CARDS = 1.75  # times their usual size


class ChipGroup(NamedTuple):
    """One group of chips in a close-up, with the name that is shown under it."""

    name: str
    stacks: Stacks
    shade: str = IVORY


@art(tile_bounds)
def cloth(painter: QPainter, width: float, height: float, felt: str) -> None:
    with tile(painter, width, height, felt, colour(GOLD, 0.6).name()):
        pass


def _draw_hand(painter: QPainter, cards: Hand, four_colours: bool, side: Side | None = None) -> None:
    """Draw cards rightwards from the origin, under the name of their side if it is given."""
    span = len(cards) * _CARD_PITCH
    with saved(painter, y=22 if side else 0):
        if side:
            write(painter, side.label.upper(), span / 2, -116, font(SERIF, 23, 700, 2), IVORY)
            box(painter, QRectF(5, -97, span - 10, 5), 2.5, SIDE_COLOURS[side], colour("white", 0.4), 0.6)
        for place, card in enumerate(cards):
            with saved(painter, (place + 0.5) * _CARD_PITCH):
                card_face(card, four_colours).paint(painter)


@art(tile_bounds)
def hands(
    painter: QPainter, width: float, height: float, player: Hand, banker: Hand, four_colours: bool
) -> None:
    """Side by side, or one above the other if that is larger. Without Banker's cards, no side is named."""
    if not player:
        return
    player_span = len(player) * _CARD_PITCH
    banker_span = len(banker) * _CARD_PITCH
    painter.translate(width / 2, height / 2)
    if not banker:
        scale = min(_LARGEST_CARDS, (width - 40) / player_span, (height - 20) / CARD_HEIGHT)
        with saved(painter, -player_span * scale / 2, scale=scale):
            _draw_hand(painter, player, four_colours)
        return

    across = player_span + _BETWEEN + banker_span
    down = CARD_HEIGHT + _BETWEEN
    scale_beside = min(_LARGEST_CARDS, (width - 40) / across, (height - 40) / down)
    scale_above = min(
        _LARGEST_CARDS, (width - 40) / max(player_span, banker_span), (height - 20) / (2 * down)
    )
    if scale_above > scale_beside:
        painter.scale(scale_above, scale_above)
        places = ((-player_span / 2, -down / 2), (-banker_span / 2, down / 2))
    else:
        painter.scale(scale_beside, scale_beside)
        places = ((-across / 2, 0), (across / 2 - banker_span, 0))
    for side, cards, place in zip(HANDS, (player, banker), places, strict=True):
        with saved(painter, *place):
            _draw_hand(painter, cards, four_colours, side)


def _columns(stacks: Stacks) -> list[tuple[int, int]]:
    split = (
        (piece, min(count - start, _TALLEST))
        for piece, count in stacks
        for start in range(0, min(count, _TALLEST * _MOST_COLUMNS), _TALLEST)
    )
    return list(split)[:_MOST_COLUMNS]


@art(tile_bounds)
def close_up(painter: QPainter, width: float, height: float, panes: Sequence[ChipGroup]) -> None:
    """Stacks from the side, with no total on them."""
    columns = [_columns(pane.stacks) for pane in panes]
    shares = [max(len(each), 2.6) + 0.5 for each in columns]
    tallest = max((count for each in columns for _, count in each), default=0)
    unit = width / sum(shares)
    scale = min(2.1, unit / _PITCH, (height - 76) / (max(tallest, 8) * EDGE_HEIGHT + FACE_HEIGHT))
    base = min(height - 52, height / 2 + (max(tallest, 8) * EDGE_HEIGHT + FACE_HEIGHT) * scale / 2)
    left = 0.0
    for pane, own, share in zip(panes, columns, shares, strict=True):
        middle = left + share * unit / 2
        if pane.name:
            rect = QRectF(left + 6, 8, share * unit - 12, height - 16)
            box(painter, rect, 12, colour("black", 0.2), colour(pane.shade, 0.45), 1.3)
            write(
                painter,
                pane.name,
                middle,
                height - 28,
                font(SANS, 19, 600),
                pane.shade,
                room=rect.width() - 16,
            )
        if not own:
            ink(painter, colour("black", 0.14), colour(IVORY, 0.3), 1.5)
            painter.drawEllipse(
                QPointF(middle, base - FACE_HEIGHT * scale / 2), 30 * scale, FACE_HEIGHT * scale / 2
            )
        for index, (piece, count) in enumerate(own):
            with saved(painter, middle + (index - (len(own) - 1) / 2) * _PITCH * scale, base, scale=scale):
                draw_column(painter, piece, count)
        left += share * unit
