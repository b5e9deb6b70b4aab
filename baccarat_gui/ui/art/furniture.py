"""What stands on the felt: the shoe, the discard holder and the limits sign."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import decks_text
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import (
    LEFT,
    RIGHT,
    art,
    box,
    centred,
    disc,
    downward,
    draw_lines,
    elided,
    fade,
    grown,
    ink,
    saved,
    shadow,
    text_width,
    write,
)
from baccarat_gui.ui.art.cards import GRID, draw_back
from baccarat_gui.ui.art.chips import draw_roll
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, MUTED, SANS, SERIF, colour, font

SHOE_ANGLE = -16
DISCARD_ANGLE = 7
DISCARD_SCALE = 0.62
_BODY = centred(236, 128)
_WELL = QRectF(-42, -52, 148, 104)
_SHOE_BOUNDS = centred(300, 230)
_BRASS = ("#f1dc9c", "#b88f3c", "#e3c677", "#8d6a25")


def draw_shoe(painter: QPainter, back: str) -> None:
    """The empty box, with its sloping face and the next card in it."""
    painter.rotate(SHOE_ANGLE)
    shadow(painter, _BODY, 14, 14, 9, 0.75)
    box(painter, _BODY.translated(-1, 6), 14, "#08090b")
    box(painter, _BODY, 14, downward(_BODY, "#43474f", "#1f2126", "#15161a"), colour("white", 0.25))
    box(painter, grown(_BODY, -5), 10, None, downward(_BODY, *_BRASS), 1.4)
    box(painter, _WELL, 4, downward(_WELL, "#020203", "#101114"), colour("white", 0.12))
    with saved(painter, -79, 0, scale=0.295):
        painter.scale(0.92, 1)
        draw_back(painter, back)
        box(
            painter, GRID, 15, fade(GRID.topLeft(), GRID.topRight(), colour("black", 0), colour("black", 0.4))
        )
    for y in (-57, 41):
        lip = QRectF(-100, y, 58, 16)
        box(painter, lip, 4, downward(lip, "#3a3d45", "#191a1f"), colour("white", 0.18), 0.8)
    bridge = QRectF(-55, -58, 14, 116)
    shadow(painter, bridge, 3, 4, 0, 0.6)
    box(painter, bridge, 3, downward(bridge, *_BRASS), colour("black", 0.4), 0.8)
    for y in (-49, 49):
        disc(painter, -48, y, 2.2, "#6d511b")


@art(_SHOE_BOUNDS)
def shoe_cards(painter: QPainter, left: float, behind_cut: float, size: float) -> None:
    """The cards, the cutting card and the roller. `left` and `behind_cut` are shares of a full well."""
    painter.scale(size, size)
    painter.rotate(SHOE_ANGLE)
    block = QRectF(_WELL.left() + 2, -47, max(2, 122 * left), 94)
    box(painter, block, 1, downward(block, "#cfc9b8", "#fbf8ee", "#e9e4d4", "#aaa493"))
    ink(painter, None, colour("#4a4538", 0.42), 0.6)
    draw_lines(painter, [QLineF(x, -47, x, 47) for x in range(int(block.left()) + 2, int(block.right()), 2)])
    if behind_cut:
        x = max(block.left(), block.right() - max(4, 122 * behind_cut))
        box(painter, QRectF(x - 1.5, -51, 3.4, 102), 1, "#ffd338", "#a97b06", 0.5)
    roller = QRectF(block.right(), -44, 20, 88)
    steel = fade(roller.topLeft(), roller.topRight(), "#2a2c31", "#9da2ab", "#4a4d55", "#17181b")
    box(painter, roller, 4, steel, "black", 0.6)


_HOLDER = centred(84, 112)


def draw_discard_holder(painter: QPainter) -> None:
    painter.rotate(DISCARD_ANGLE)
    shadow(painter, _HOLDER, 9, 7, 5, 0.4)
    box(
        painter,
        _HOLDER,
        9,
        downward(_HOLDER, colour("white", 0.14), colour("white", 0.04)),
        colour("white", 0.4),
        1.4,
    )
    box(painter, grown(_HOLDER, -5), 6, colour("black", 0.2), colour("white", 0.12))


@art(centred(110, 150))
def discards(painter: QPainter, layers: int, back: str) -> None:
    painter.rotate(DISCARD_ANGLE)
    for layer in range(layers):
        box(painter, centred(71, 99).translated(0, 2 - layer * 1.4), 4, "#ece7d8", "#8d8877", 0.5)
    with saved(painter, y=2 - layers * 1.4, scale=0.285):
        draw_back(painter, back)


def draw_tray(painter: QPainter, rack: tuple[int, ...]) -> None:
    """The dealer's chips, dearest in the middle."""
    rolls = [*rack, *reversed(rack[:-1])]
    rect = centred(len(rolls) * 31 + 9, 23)
    shadow(painter, rect, 6, 4, 2, 0.6)
    box(painter, rect, 6, "#0b0c0e", downward(rect, *_BRASS), 1.6)
    for index, cents in enumerate(rolls):
        draw_roll(painter, QRectF(rect.left() + 6 + 31 * index, -8, 28, 16), cents)


def draw_sign(painter: QPainter, rect: QRectF, rules: Rules) -> None:
    shadow(painter, rect, 10, 8, 5, 0.6)
    box(painter, rect, 10, downward(rect, "#1d2124", "#0c0e10"), downward(rect, *_BRASS), 1.8)
    heading, room = font(SERIF, 19, 700), rect.width() - 24
    title = elided(rules.title, heading, room * 1.4)
    write(painter, title, rect.center().x(), rect.top() + 23, heading, BRIGHT_GOLD, room=room)
    ink(painter, None, colour(GOLD, 0.35))
    painter.drawLine(QPointF(rect.left() + 14, rect.top() + 42), QPointF(rect.right() - 14, rect.top() + 42))
    least, most = zip(*map(rules.limits, ("tie", *rules.side_bet_ids)), strict=True)
    side_limits = min(least), max(most)
    rows = (
        ((tr("Player / Banker"), tr("Main")), limits_text(rules.hand_limits, rules)),
        (
            (tr("Tie, side bets"), tr("Side")) if rules.side_bet_ids else (tr("Tie"),),
            limits_text(side_limits, rules),
        ),
        ((tr("Shoe"),), decks_text(rules.decks)),
    )
    for index, (names, value) in enumerate(rows):
        y, strong = rect.top() + 60 + index * 22, font(SANS, 14, 600)
        value_room = min(text_width(value, strong), room * 0.8)
        name = next(
            (each for each in names if text_width(each, font(SANS, 14)) < room - value_room - 6), names[-1]
        )
        write(painter, name, rect.left() + 12, y, font(SANS, 14), MUTED, LEFT, room - value_room - 6)
        write(painter, value, rect.right() - 12, y, strong, IVORY, RIGHT, value_room)
