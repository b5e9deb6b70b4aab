"""A question's cards and chips, as large as their room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.outcome import HANDS
from baccarat_gui.training.questions import Hand, Stacks
from baccarat_gui.ui.art.base import art, box, ink, saved, write
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH, card_face
from baccarat_gui.ui.art.chips import EDGE_HEIGHT, FACE_HEIGHT, draw_column
from baccarat_gui.ui.art.tiles import tile, tile_bounds
from baccarat_gui.ui.theme import GOLD, IVORY, SANS, SERIF, SIDE_COLOURS, colour, font

_TALLEST, _MOST_COLUMNS, _PITCH = 20, 14, 70
_CARD_PITCH, _BETWEEN = CARD_WIDTH + 9, 56


class Pane(NamedTuple):
    name: str
    stacks: Stacks
    shade: str = IVORY


@art(tile_bounds)
def cloth(painter: QPainter, width: float, height: float, felt: str) -> None:
    with tile(painter, width, height, felt, colour(GOLD, 0.6).name()):
        pass


@art(tile_bounds)
def hands(painter: QPainter, width: float, height: float, player: Hand, banker: Hand, four: bool) -> None:
    """Side by side, or one above the other if that is larger. One hand alone has no name."""
    shown = [(side, cards) for side, cards in zip(HANDS, (player, banker), strict=True) if cards]
    named, spans = len(shown) > 1, [len(cards) * _CARD_PITCH for _, cards in shown]
    across, down = sum(spans) + _BETWEEN * named, CARD_HEIGHT + _BETWEEN * named
    beside = min(1.75, (width - 40) / across, (height - 40) / down)
    above = min(1.75, (width - 40) / max(spans), (height - 20) / (down * len(shown)))
    painter.translate(width / 2, height / 2)
    painter.scale(max(beside, above), max(beside, above))
    for index, ((side, cards), span) in enumerate(zip(shown, spans, strict=True)):
        x, y = (
            (-span / 2, (index - 0.5 * named) * down)
            if above > beside
            else (index * (across - span) - across / 2, 0)
        )
        with saved(painter, x, y + 22 * named):
            if named:
                write(painter, side.label.upper(), span / 2, -116, font(SERIF, 23, 700, 2), IVORY)
                box(painter, QRectF(5, -97, span - 10, 5), 2.5, SIDE_COLOURS[side], colour("white", 0.4), 0.6)
            for place, card in enumerate(cards):
                with saved(painter, (place + 0.5) * _CARD_PITCH):
                    card_face(card, four).paint(painter)


def _columns(stacks: Stacks) -> list[tuple[int, int]]:
    split = (
        (piece, min(count - start, _TALLEST))
        for piece, count in stacks
        for start in range(0, min(count, _TALLEST * _MOST_COLUMNS), _TALLEST)
    )
    return list(split)[:_MOST_COLUMNS]


@art(tile_bounds)
def close_up(painter: QPainter, width: float, height: float, panes: Sequence[Pane]) -> None:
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
