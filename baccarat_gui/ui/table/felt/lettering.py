"""Everything that is printed on the felt: the betting spots, the hands' places and the game's name.

Lengths are in layout units. `arcs.py` explains the angles and radii.
"""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from baccarat_gui.core.bet_wording import printed_payout
from baccarat_gui.core.cards import SUITS
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.art.painting import (
    centred_rect,
    draw_box,
    draw_text,
    elide_text,
    saved_painter,
    set_fill_and_outline,
    text_width,
)
from baccarat_gui.ui.art.suits import draw_suit
from baccarat_gui.ui.language import chinese_in_use, in_chinese
from baccarat_gui.ui.table.felt.arcs import Arcs
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.printed_names import (
    PrintedName,
    is_bilingual,
    printed_bet_name,
    printed_hand_name,
)
from baccarat_gui.ui.table.felt.spot_arrangement import EMBLEM_EDGE
from baccarat_gui.ui.table.felt.spots import COMPACT_STACK_WIDTH, Spot
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, bilingual_font, font

_SMALLEST_FONT_SIZE = 14
_SPOT_PADDING = 14  # of the left and right sides together
_HAND_TITLE_RIGHT = 55  # how far a hand's title may reach past the hand's centre
_SECOND_NAME_SIZE_IN_CHINESE = 26
_SECOND_NAME_SIZE_IN_ENGLISH = 17
_MAX_SECOND_NAME_DROP = 32  # below the payout, in a spot that is deeper than usual


def write_along_arc(
    painter: QPainter,
    arcs: Arcs,
    text: str,
    *,
    angle: float,
    radius: float,
    text_font: QFont,
    text_colour: str | QColor,
    max_width: float,
) -> None:
    """Write a line that follows the table's curve, centred on `angle` and shrunk to fit `max_width`."""
    width_of = QFontMetricsF(text_font).horizontalAdvance
    width = width_of(text)
    scale = min(1, max_width / max(width, 1))
    # The serif typeface draws a 1 like a Roman I, so that digit is taken from the other typeface.
    font_for_one = font(SANS, text_font.pixelSize(), 700) if text_font.family() == SERIF else text_font
    for index, letter in enumerate(text):
        letter_middle = width_of(text[: index + 1]) - width_of(letter) / 2
        letter_angle = angle + (letter_middle - width / 2) * scale / radius
        letter_font = font_for_one if letter == "1" else text_font
        x, y = arcs.at(letter_angle, radius)
        with saved_painter(painter, x, y, angle=-math.degrees(letter_angle), scale=scale):
            draw_text(painter, letter, 0, 0, letter_font, text_colour)


def print_spot(painter: QPainter, spot: Spot, rules: Rules) -> None:
    """Print a betting spot's border, the name of its bet, and the payout."""
    set_fill_and_outline(painter, None, colour(GOLD, 0.85), 1.6)
    painter.drawPath(spot.outline())
    name = printed_bet_name(spot.bet, rules)
    payout = printed_payout(spot.bet, rules)
    if spot.is_main:
        _print_main_spot(painter, spot, name, payout)
    else:
        _print_side_spot(painter, spot, name, payout)
        if name.second:
            _print_second_name(painter, spot, name)


def _print_main_spot(painter: QPainter, spot: Spot, name: PrintedName, payout: str) -> None:
    # A main spot has a second, fainter border inside the first.
    set_fill_and_outline(painter, None, colour(GOLD, 0.3), 0.9)
    painter.drawPath(spot.outline(inset=5))

    max_width = spot.width - _SPOT_PADDING
    write_along_arc(
        painter,
        spot.arcs,
        name.heading,
        angle=spot.angle,
        radius=spot.inner + 28,
        text_font=name.font(38, spacing=4),
        text_colour=IVORY,
        max_width=max_width,
    )
    write_along_arc(
        painter,
        spot.arcs,
        payout,
        angle=spot.angle,
        radius=spot.inner + spot.print_depth - 9,
        text_font=font(SANS, 15, 500, 0.4),
        text_colour=BRIGHT_GOLD,
        max_width=max_width,
    )


def _print_side_spot(painter: QPainter, spot: Spot, name: PrintedName, payout: str) -> None:
    max_width = spot.width - _SPOT_PADDING
    name_font = name.font(16 if spot.is_compact else 18, spacing=0.4)
    # A long name may shrink to the smallest readable size, and is then cut short.
    widest_name = max_width * name_font.pixelSize() / _SMALLEST_FONT_SIZE
    write_along_arc(
        painter,
        spot.arcs,
        elide_text(name.first, name_font, widest_name),
        angle=spot.angle,
        radius=spot.inner + 12,
        text_font=name_font,
        text_colour=IVORY,
        max_width=max_width,
    )

    payout_angle = spot.angle
    payout_radius = spot.inner + spot.print_depth - 7
    payout_width = max_width
    if spot.is_compact:
        # The payout moves to the left, to leave room for a stack of chips beside it.
        payout_angle -= COMPACT_STACK_WIDTH / 2 / spot.inner
        payout_radius -= 2
        payout_width -= COMPACT_STACK_WIDTH
    write_along_arc(
        painter,
        spot.arcs,
        payout,
        angle=payout_angle,
        radius=payout_radius,
        text_font=font(SANS, _SMALLEST_FONT_SIZE, 500),
        text_colour=BRIGHT_GOLD,
        max_width=payout_width + 6,
    )


def _print_second_name(painter: QPainter, spot: Spot, name: PrintedName) -> None:
    """Print a side bet's name in its second language. It goes below the payout, where chips may cover it."""
    max_width = spot.width - _SPOT_PADDING
    shift_left = 0.0
    ink = colour(GOLD)
    if spot.is_compact:
        name_font = name.font(_SMALLEST_FONT_SIZE, spacing=0.4)
        # The name lines up with the payout, as far as its length allows.
        spare_width = max(0, max_width - text_width(name.second, name_font))
        shift_left = min(COMPACT_STACK_WIDTH, spare_width) / 2
    elif name.second.isascii():
        name_font = name.font(_SECOND_NAME_SIZE_IN_ENGLISH, spacing=0.4)
    else:
        name_font = name.font(_SECOND_NAME_SIZE_IN_CHINESE, spacing=0.4)
        # Large characters are fainter, so that a gold chip stands out from them.
        ink = colour(GOLD, 0.72)
    payout_bottom = spot.inner + spot.print_depth
    write_along_arc(
        painter,
        spot.arcs,
        name.second,
        angle=spot.angle - shift_left / spot.inner,
        radius=payout_bottom + min((spot.outer - payout_bottom) / 2 - 1, _MAX_SECOND_NAME_DROP),
        text_font=name_font,
        text_colour=ink,
        max_width=max_width,
    )


def print_hand_places(painter: QPainter, layout: Layout, rules: Rules) -> None:
    """Print the titles of the Player and Banker hands, and a box for each hand's first two cards."""
    for side in HANDS:
        title = printed_hand_name(side, rules)
        title_font = title.font(27, spacing=2.5)
        max_width = 166 if title.second else 150
        # The title is left of centre, to leave room for the hand's total.
        title_x = layout.hand_centre(side) + _HAND_TITLE_RIGHT - max_width / 2
        draw_text(painter, title.heading, title_x, layout.title_y, title_font, IVORY, max_width=max_width)
        for card_index in (0, 1):
            x, y, _ = layout.card_place(side, card_index)
            card_box = centred_rect(CARD_WIDTH - 4, CARD_HEIGHT - 4).translated(x, y)
            draw_box(painter, card_box, 7, colour("black", 0.08), colour(GOLD, 0.3), 1.2)


def print_emblem(painter: QPainter, arcs: Arcs, radius: float, rules: Rules) -> None:
    """Print the game's name in the middle of the felt, above the four suits with a line to each side."""
    gold = colour(GOLD)
    if is_bilingual(rules):
        # The game's Chinese name includes its English one.
        name, name_font = in_chinese("Baccarat"), bilingual_font(chinese_in_use(), 31, 700, 2.5)
    else:
        name, name_font = tr("Baccarat"), font(SERIF, 31, 700, 2.5)
    write_along_arc(
        painter,
        arcs,
        name,
        angle=0,
        radius=radius - 10,
        text_font=name_font,
        text_colour=gold,
        max_width=0.33 * arcs.half_span * radius,
    )

    centre_x, centre_y = arcs.centre
    suits_drop = 21
    suit_spacing = 22
    for index, suit in enumerate(SUITS):
        x = centre_x + (index - 1.5) * suit_spacing
        draw_suit(painter, suit, x, centre_y + radius + suits_drop, 13, gold)

    set_fill_and_outline(painter, None, gold)
    line_start = 52
    line_end = EMBLEM_EDGE * arcs.half_span * radius
    for direction in (-1, 1):
        start = arcs.at(direction * line_start / radius, radius + suits_drop)
        end = arcs.at(direction * line_end / radius, radius + suits_drop)
        painter.drawLine(QPointF(*start), QPointF(*end))
