"""The pictures of a question's cards and chips, drawn as large as their room allows.

Lengths are in layout units.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.outcome import Side
from baccarat_gui.training.questions import ChipStacks, HandCards
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH, card_face
from baccarat_gui.ui.art.chips import CHIP_EDGE_HEIGHT, CHIP_FACE_HEIGHT, draw_chip_column
from baccarat_gui.ui.art.painting import draw_box, draw_text, saved_painter, set_fill_and_outline
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.theme.colours import IVORY, SIDE_COLOURS, colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font

_CARD_SPACING = CARD_WIDTH + 9  # from one card of a hand to the next
_GAP_BETWEEN_HANDS = 56
_MAX_CARD_SCALE = 1.75

_MAX_CHIPS_IN_A_COLUMN = 20
_MAX_COLUMNS_IN_A_GROUP = 14
_COLUMN_SPACING = 70  # from one column of chips to the next
_MAX_CHIP_SCALE = 2.1
# A small group is given the room of a larger one, so that the picture stays still while chips are added.
_MIN_GROUP_COLUMNS = 2.6
_MIN_COLUMN_CHIPS = 8
_GROUP_MARGIN_COLUMNS = 0.5


class ChipGroup(NamedTuple):
    """One group of chips in a close-up, such as a bet or the learner's answer."""

    name: str  # shown under the chips; a group with no name has no frame either
    stacks: ChipStacks
    name_colour: str = IVORY  # also the colour of the frame


class _ChipColumn(NamedTuple):
    chip_cents: int
    chip_count: int


@art(tile_bounds)
def hands(
    painter: QPainter, width: float, height: float, player: HandCards, banker: HandCards, four_colours: bool
) -> None:
    """Draw Player's and Banker's cards, each under its name.

    If `banker` is empty, the question is about a few cards that belong to neither side. They are given as
    `player`, and are drawn without a name.
    """
    if not player:
        return
    painter.translate(width / 2, height / 2)
    if banker:
        _draw_both_hands(painter, width, height, player, banker, four_colours)
        return
    cards_width = len(player) * _CARD_SPACING
    scale = min(_MAX_CARD_SCALE, (width - 40) / cards_width, (height - 20) / CARD_HEIGHT)
    with saved_painter(painter, x=-cards_width * scale / 2, scale=scale):
        _draw_cards(painter, player, four_colours)


def _draw_both_hands(
    painter: QPainter, width: float, height: float, player: HandCards, banker: HandCards, four_colours: bool
) -> None:
    """Draw the hands around the origin: side by side, or one above the other if that makes them larger."""
    player_width = len(player) * _CARD_SPACING
    banker_width = len(banker) * _CARD_SPACING
    total_width = player_width + _GAP_BETWEEN_HANDS + banker_width
    wider_hand_width = max(player_width, banker_width)
    hand_height = CARD_HEIGHT + _GAP_BETWEEN_HANDS
    side_by_side_scale = min(_MAX_CARD_SCALE, (width - 40) / total_width, (height - 40) / hand_height)
    stacked_scale = min(_MAX_CARD_SCALE, (width - 40) / wider_hand_width, (height - 20) / (2 * hand_height))

    if stacked_scale > side_by_side_scale:
        painter.scale(stacked_scale, stacked_scale)
        player_origin = QPointF(-player_width / 2, -hand_height / 2)
        banker_origin = QPointF(-banker_width / 2, hand_height / 2)
    else:
        painter.scale(side_by_side_scale, side_by_side_scale)
        player_origin = QPointF(-total_width / 2, 0)
        banker_origin = QPointF(total_width / 2 - banker_width, 0)
    with saved_painter(painter, player_origin.x(), player_origin.y()):
        _draw_named_hand(painter, Side.PLAYER, player, four_colours)
    with saved_painter(painter, banker_origin.x(), banker_origin.y()):
        _draw_named_hand(painter, Side.BANKER, banker, four_colours)


def _draw_named_hand(painter: QPainter, side: Side, cards: HandCards, four_colours: bool) -> None:
    """Draw cards rightwards from the origin, under their side's name and a line in its colour."""
    cards_width = len(cards) * _CARD_SPACING
    with saved_painter(painter, y=22):
        draw_text(painter, side.label.upper(), cards_width / 2, -116, font(SERIF, 23, 700, 2), IVORY)
        underline = QRectF(5, -97, cards_width - 10, 5)
        draw_box(painter, underline, 2.5, SIDE_COLOURS[side], colour("white", 0.4), 0.6)
        _draw_cards(painter, cards, four_colours)


def _draw_cards(painter: QPainter, cards: HandCards, four_colours: bool) -> None:
    """Draw cards in a row, rightwards from the origin."""
    for index, card in enumerate(cards):
        with saved_painter(painter, x=(index + 0.5) * _CARD_SPACING):
            card_face(card, four_colours).paint(painter)


@art(tile_bounds)
def chips_close_up(painter: QPainter, width: float, height: float, groups: Sequence[ChipGroup]) -> None:
    """Draw groups of chips in a row, all at one scale. They are seen from the side, with no total on them."""
    columns_by_group = [_split_into_columns(group.stacks) for group in groups]
    widths_in_columns = []
    tallest_count = _MIN_COLUMN_CHIPS
    for columns in columns_by_group:
        widths_in_columns.append(max(len(columns), _MIN_GROUP_COLUMNS) + _GROUP_MARGIN_COLUMNS)
        for column in columns:
            tallest_count = max(tallest_count, column.chip_count)

    column_width = width / sum(widths_in_columns)
    tallest_height = tallest_count * CHIP_EDGE_HEIGHT + CHIP_FACE_HEIGHT
    scale = min(_MAX_CHIP_SCALE, column_width / _COLUMN_SPACING, (height - 76) / tallest_height)
    # The chips are centred in the height, unless they would then cover the groups' names.
    bottom_y = min(height - 52, height / 2 + tallest_height * scale / 2)

    left = 0.0
    for group, columns, width_in_columns in zip(groups, columns_by_group, widths_in_columns, strict=True):
        group_width = width_in_columns * column_width
        middle_x = left + group_width / 2
        if group.name:
            frame = QRectF(left + 6, 8, group_width - 12, height - 16)
            draw_box(painter, frame, 12, colour("black", 0.2), colour(group.name_colour, 0.45), 1.3)
            name_font = font(SANS, 19, 600)
            draw_text(
                painter,
                group.name,
                middle_x,
                height - 28,
                name_font,
                group.name_colour,
                max_width=frame.width() - 16,
            )
        if columns:
            _draw_columns(painter, columns, middle_x, bottom_y, scale)
        else:
            _draw_empty_place(painter, middle_x, bottom_y, scale)
        left += group_width


def _split_into_columns(stacks: ChipStacks) -> list[_ChipColumn]:
    """Split tall stacks into several columns. Any columns beyond the limit for a group are left out."""
    columns: list[_ChipColumn] = []
    for chip_cents, chip_count in stacks:
        chips_left = chip_count
        while chips_left > 0 and len(columns) < _MAX_COLUMNS_IN_A_GROUP:
            columns.append(_ChipColumn(chip_cents, min(chips_left, _MAX_CHIPS_IN_A_COLUMN)))
            chips_left -= _MAX_CHIPS_IN_A_COLUMN
    return columns


def _draw_columns(
    painter: QPainter, columns: Sequence[_ChipColumn], middle_x: float, bottom_y: float, scale: float
) -> None:
    for index, column in enumerate(columns):
        places_from_middle = index - (len(columns) - 1) / 2
        with saved_painter(
            painter, middle_x + places_from_middle * _COLUMN_SPACING * scale, bottom_y, scale=scale
        ):
            draw_chip_column(painter, column.chip_cents, column.chip_count)


def _draw_empty_place(painter: QPainter, middle_x: float, bottom_y: float, scale: float) -> None:
    """Draw a faint oval where the first chip of an empty group would lie."""
    half_height = CHIP_FACE_HEIGHT * scale / 2
    set_fill_and_outline(painter, colour("black", 0.14), colour(IVORY, 0.3), 1.5)
    painter.drawEllipse(QPointF(middle_x, bottom_y - half_height), 30 * scale, half_height)
