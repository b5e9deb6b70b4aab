"""What stands on the felt: the shoe, the discard holder, the dealer's chip tray and the limits sign.

The shoe is the box that the cards are dealt from. The `draw_` functions draw what belongs in a backdrop.
The cards in the shoe and in the holder change during play, so they are separate art that is laid on top.
"""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import decks_text
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.cards import GRID, GRID_RADIUS, draw_back
from baccarat_gui.ui.art.chips import draw_chip_roll
from baccarat_gui.ui.art.painting import (
    LEFT,
    RIGHT,
    centred_rect,
    draw_box,
    draw_disc,
    draw_lines,
    draw_soft_shadow,
    draw_text,
    elide_text,
    grown_rect,
    linear_gradient,
    saved_painter,
    set_fill_and_outline,
    text_width,
    vertical_gradient,
)
from baccarat_gui.ui.theme.art_colours import (
    CHIP_TRAY_FILL,
    DISCARD_PILE_FILL,
    DISCARD_PILE_OUTLINE,
    FURNITURE_BRASS_GRADIENT,
    LIMITS_SIGN_GRADIENT,
    SHOE_BODY_GRADIENT,
    SHOE_CARD_EDGES_GRADIENT,
    SHOE_CARD_GAPS,
    SHOE_CUTTING_CARD_FILL,
    SHOE_CUTTING_CARD_OUTLINE,
    SHOE_LIP_GRADIENT,
    SHOE_RIVET,
    SHOE_ROLLER_GRADIENT,
    SHOE_UNDERSIDE,
    SHOE_WELL_GRADIENT,
)
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, MUTED, colour
from baccarat_gui.ui.theme.fonts import SANS, font

# How far the shoe and the discard holder are turned, in degrees clockwise.
SHOE_ANGLE = -16
DISCARD_ANGLE = 7
DISCARD_SCALE = 0.62  # the size of a card in the holder, beside one on the felt

_SHOE_BODY = centred_rect(236, 128)
_SHOE_WELL = QRectF(-42, -52, 148, 104)  # the hollow that holds the cards
_FULL_SHOE_LENGTH = 122  # of the block of cards
_DISCARD_HOLDER = centred_rect(84, 112)
_DISCARD_LAYER_HEIGHT = 1.4
_TRAY_ROLL_SPACING = 31
_SIGN_PADDING = 12
_SIGN_ROW_SPACING = 22


def draw_shoe(painter: QPainter, back: str) -> None:
    """Draw the shoe with an empty well, and the next card at its mouth. The painter is left turned."""
    painter.rotate(SHOE_ANGLE)
    draw_soft_shadow(painter, _SHOE_BODY, 14, blur=14, drop=9, darkness=0.75)
    draw_box(painter, _SHOE_BODY.translated(-1, 6), 14, SHOE_UNDERSIDE)
    draw_box(
        painter,
        _SHOE_BODY,
        14,
        vertical_gradient(_SHOE_BODY, *SHOE_BODY_GRADIENT),
        outline=colour("white", 0.25),
    )
    brass_trim = vertical_gradient(_SHOE_BODY, *FURNITURE_BRASS_GRADIENT)
    draw_box(painter, grown_rect(_SHOE_BODY, -5), 10, fill=None, outline=brass_trim, outline_width=1.4)
    draw_box(
        painter,
        _SHOE_WELL,
        4,
        vertical_gradient(_SHOE_WELL, *SHOE_WELL_GRADIENT),
        outline=colour("white", 0.12),
    )
    _draw_shoe_mouth(painter, back)
    _draw_shoe_bridge(painter)


def _draw_shoe_mouth(painter: QPainter, back: str) -> None:
    """Draw the next card, which slopes down into shadow, and the two lips that hold it."""
    with saved_painter(painter, x=-79, scale=0.295):
        painter.scale(0.92, 1)
        draw_back(painter, back)
        shading = linear_gradient(GRID.topLeft(), GRID.topRight(), colour("black", 0), colour("black", 0.4))
        draw_box(painter, GRID, GRID_RADIUS, shading)
    for lip_top in (-57, 41):
        lip = QRectF(-100, lip_top, 58, 16)
        draw_box(
            painter,
            lip,
            4,
            vertical_gradient(lip, *SHOE_LIP_GRADIENT),
            outline=colour("white", 0.18),
            outline_width=0.8,
        )


def _draw_shoe_bridge(painter: QPainter) -> None:
    """Draw the riveted brass bar between the mouth and the well."""
    bridge = QRectF(-55, -58, 14, 116)
    draw_soft_shadow(painter, bridge, 3, blur=4, drop=0, darkness=0.6)
    brass = vertical_gradient(bridge, *FURNITURE_BRASS_GRADIENT)
    draw_box(painter, bridge, 3, brass, outline=colour("black", 0.4), outline_width=0.8)
    for rivet_y in (-49, 49):
        draw_disc(painter, -48, rivet_y, 2.2, SHOE_RIVET)


@art(centred_rect(300, 230))
def shoe_cards(painter: QPainter, share_left: float, share_behind_cut: float, scale: float) -> None:
    """The cards in the shoe's well, the cutting card among them, and the roller that pushes them forward.

    `share_left` is the share of a full shoe that has not been dealt. `share_behind_cut` is the share that
    lies behind the cutting card, or 0 to leave that card out.
    """
    painter.scale(scale, scale)
    painter.rotate(SHOE_ANGLE)
    cards = QRectF(_SHOE_WELL.left() + 2, -47, max(2, _FULL_SHOE_LENGTH * share_left), 94)
    draw_box(painter, cards, 1, vertical_gradient(cards, *SHOE_CARD_EDGES_GRADIENT))
    set_fill_and_outline(painter, outline=colour(SHOE_CARD_GAPS, 0.42), outline_width=0.6)
    gap_positions = range(int(cards.left()) + 2, int(cards.right()), 2)
    draw_lines(painter, [QLineF(x, cards.top(), x, cards.bottom()) for x in gap_positions])

    if share_behind_cut:
        length_behind_cut = max(4, _FULL_SHOE_LENGTH * share_behind_cut)
        cut_x = max(cards.left(), cards.right() - length_behind_cut)
        cutting_card = QRectF(cut_x - 1.5, -51, 3.4, 102)
        draw_box(
            painter,
            cutting_card,
            1,
            SHOE_CUTTING_CARD_FILL,
            outline=SHOE_CUTTING_CARD_OUTLINE,
            outline_width=0.5,
        )

    roller = QRectF(cards.right(), -44, 20, 88)
    steel = linear_gradient(roller.topLeft(), roller.topRight(), *SHOE_ROLLER_GRADIENT)
    draw_box(painter, roller, 4, steel, outline="black", outline_width=0.6)


def draw_discard_holder(painter: QPainter) -> None:
    """Draw the clear, empty box that used cards go into. The painter is left turned."""
    painter.rotate(DISCARD_ANGLE)
    draw_soft_shadow(painter, _DISCARD_HOLDER, 9, blur=7, drop=5)
    clear_plastic = vertical_gradient(_DISCARD_HOLDER, colour("white", 0.14), colour("white", 0.04))
    draw_box(painter, _DISCARD_HOLDER, 9, clear_plastic, outline=colour("white", 0.4), outline_width=1.4)
    inside = grown_rect(_DISCARD_HOLDER, -5)
    draw_box(painter, inside, 6, colour("black", 0.2), outline=colour("white", 0.12))


@art(centred_rect(110, 150))
def discard_pile(painter: QPainter, layers: int, back: str) -> None:
    """The pile of used cards in the discard holder: so many layers, with a face-down card on top."""
    painter.rotate(DISCARD_ANGLE)
    bottom_y = 2
    for layer in range(layers):
        rect = centred_rect(71, 99).translated(0, bottom_y - layer * _DISCARD_LAYER_HEIGHT)
        draw_box(painter, rect, 4, DISCARD_PILE_FILL, outline=DISCARD_PILE_OUTLINE, outline_width=0.5)
    with saved_painter(painter, y=bottom_y - layers * _DISCARD_LAYER_HEIGHT, scale=0.285):
        draw_back(painter, back)


def draw_chip_tray(painter: QPainter, rack: tuple[int, ...]) -> None:
    """Draw the dealer's tray of chips, with the largest denomination of the rack in the middle."""
    denominations = [*rack, *reversed(rack[:-1])]
    tray = centred_rect(len(denominations) * _TRAY_ROLL_SPACING + 9, 23)
    draw_soft_shadow(painter, tray, 6, blur=4, drop=2, darkness=0.6)
    draw_box(
        painter,
        tray,
        6,
        CHIP_TRAY_FILL,
        outline=vertical_gradient(tray, *FURNITURE_BRASS_GRADIENT),
        outline_width=1.6,
    )
    for index, cents in enumerate(denominations):
        roll = QRectF(tray.left() + 6 + _TRAY_ROLL_SPACING * index, -8, 28, 16)
        draw_chip_roll(painter, roll, cents)


def draw_limits_sign(painter: QPainter, rect: QRectF, rules: Rules, title: str, title_font: QFont) -> None:
    """Draw the sign that gives the table's name, its smallest and largest bets, and its number of decks."""
    draw_soft_shadow(painter, rect, 10, blur=8, drop=5, darkness=0.6)
    brass = vertical_gradient(rect, *FURNITURE_BRASS_GRADIENT)
    draw_box(
        painter, rect, 10, vertical_gradient(rect, *LIMITS_SIGN_GRADIENT), outline=brass, outline_width=1.8
    )
    _draw_sign_title(painter, rect, title, title_font)

    main_labels = [tr("Player / Banker"), tr("Main")]
    side_labels = [tr("Tie, side bets"), tr("Side")] if rules.side_bet_ids else [tr("Tie")]
    _draw_sign_row(painter, rect, 0, main_labels, limits_text(rules.hand_limits, rules))
    _draw_sign_row(painter, rect, 1, side_labels, limits_text(_side_bet_limits(rules), rules))
    _draw_sign_row(painter, rect, 2, [tr("Shoe")], decks_text(rules.decks))


def _side_bet_limits(rules: Rules) -> tuple[int, int]:
    """Return the lowest minimum and the highest maximum of Tie and the side bets, in cents."""
    limits = [rules.limits(bet) for bet in ("tie", *rules.side_bet_ids)]
    lowest_minimum = min(minimum for minimum, _ in limits)
    highest_maximum = max(maximum for _, maximum in limits)
    return lowest_minimum, highest_maximum


def _draw_sign_title(painter: QPainter, sign: QRectF, title: str, title_font: QFont) -> None:
    """Draw the title with a line under it. A long title is shrunk, and a very long one is cut short too."""
    inner_width = sign.width() - 2 * _SIGN_PADDING
    title = elide_text(title, title_font, inner_width * 1.4)
    draw_text(
        painter, title, sign.center().x(), sign.top() + 23, title_font, BRIGHT_GOLD, max_width=inner_width
    )
    line_y = sign.top() + 42
    set_fill_and_outline(painter, outline=colour(GOLD, 0.35))
    painter.drawLine(QPointF(sign.left() + 14, line_y), QPointF(sign.right() - 14, line_y))


def _draw_sign_row(painter: QPainter, sign: QRectF, row: int, labels: list[str], value: str) -> None:
    """Draw a value on the right. On the left goes the first of the labels that fits, or else the last."""
    label_font = font(SANS, 14)
    value_font = font(SANS, 14, 600)
    inner_width = sign.width() - 2 * _SIGN_PADDING
    value_width = min(text_width(value, value_font), inner_width * 0.8)
    label_width = inner_width - value_width - 6
    fitting_labels = [label for label in labels if text_width(label, label_font) < label_width]
    label = fitting_labels[0] if fitting_labels else labels[-1]
    y = sign.top() + 60 + row * _SIGN_ROW_SPACING
    draw_text(painter, label, sign.left() + _SIGN_PADDING, y, label_font, MUTED, LEFT, max_width=label_width)
    draw_text(
        painter, value, sign.right() - _SIGN_PADDING, y, value_font, IVORY, RIGHT, max_width=value_width
    )
