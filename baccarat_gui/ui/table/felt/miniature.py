"""A small picture of a table, drawn from its rules."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.core.rules import Rules
from baccarat_gui.ui.art.base import ink, saved
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.table.felt.cloth import draw_cloth, draw_rail, write_along_arc
from baccarat_gui.ui.table.felt.layout import RAIL_WIDTH
from baccarat_gui.ui.table.felt.spots import Arcs, side_bets_of, spots
from baccarat_gui.ui.theme import GOLD, IVORY, SERIF, colour, font

WIDTH = 1100
CLOTHS = {
    BankerRule.COMMISSION: "green",
    BankerRule.SIX_PAYS_HALF: "burgundy",
    BankerRule.THREE_CARD_7_PUSHES: "blue",
}


def miniature_arcs(height: float) -> Arcs:
    """For a picture that is `WIDTH` units wide."""
    outer = 2500
    depth = min(height - RAIL_WIDTH - 82, 380)
    bottom = height - RAIL_WIDTH - 16
    inner, between = outer - depth, outer - depth * 0.64
    return Arcs((WIDTH / 2, bottom - outer), math.asin(500 / outer), (inner, between - 6), (between, outer))


def draw_miniature(painter: QPainter, area: QRectF, rules: Rules, cloth: str, *, chips: bool = True) -> None:
    """The spots that the rules give, and a stack of the minimum."""
    scale = area.width() / WIDTH
    view = QRectF(0, 0, WIDTH, area.height() / scale)
    side_bets = side_bets_of(rules)._replace(narrowest=30)
    arcs = miniature_arcs(view.height())
    laid_out = spots(arcs, side_bets)
    with saved(painter, area.left(), area.top(), scale=scale):
        painter.setClipRect(view, Qt.ClipOperation.IntersectClip)
        draw_cloth(painter, view, cloth, laid_out.values())
        for spot in laid_out.values():
            ink(painter, None, colour(GOLD, 0.9), 1.1 / scale)
            painter.drawPath(spot.outline())
            if spot.is_main:
                face, radius = font(SERIF, 36, 700, 2), spot.inner + min(48, (spot.outer - spot.inner) / 2)
                write_along_arc(
                    painter,
                    arcs,
                    bet_name(spot.bet, rules).upper(),
                    spot.angle,
                    radius,
                    face,
                    IVORY,
                    spot.width - 30,
                )
        draw_rail(painter, arcs, view)
        if chips and rules.hand_limits[0] > 0:
            banker = laid_out["banker"]
            with saved(painter, *arcs.at(banker.right - 48 / banker.outer, banker.outer - 10)):
                chip_stack(rules.hand_limits[0], 1.3, rules.rack).paint(painter)
