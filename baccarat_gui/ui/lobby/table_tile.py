"""The drawing of one table's tile on the Play page: its felt, above two lines of text.

Lengths are in units, unless a comment says otherwise.
"""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from baccarat_gui.core.bet_wording import banker_terms, bet_name, limits_text
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import LEFT, RIGHT, SMOOTH_RENDER_HINTS, draw_text, text_width
from baccarat_gui.ui.art.tiles import draw_tile_title, inside_tile, tile_bounds
from baccarat_gui.ui.table.felt.miniature import CLOTH_BY_BANKER_RULE, draw_miniature
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, LINE, MUTED
from baccarat_gui.ui.theme.fonts import SANS, font

_TEXT_AREA_HEIGHT = 74
_TEXT_MARGIN = 18  # at the left and the right
_TEXT_GAP = 12  # the smallest gap between the two texts of a line
_FELT_IMAGE_WIDTH = 450  # in pixels
# The height of the felt that a tile shows, as a share of its width. A short tile cuts off the felt's top.
_MIN_FELT_SHAPE = 0.31
_MAX_FELT_SHAPE = 0.35


def rule_summaries(rules: Rules) -> list[str]:
    """Return several summaries of what is special about a table, from the fullest to the shortest."""
    banker = banker_terms(rules)
    tie = ""
    if rules.tie_pays != Rules().tie_pays:
        tie = tr("Tie pays {pay}", pay=rules.tie_pays)
    side_bets = rules.side_bet_ids
    side_bet_names = tr(", ").join(bet_name(bet, rules) for bet in side_bets)
    side_bet_count = ""
    if side_bets:
        side_bet_count = tr_plural("{count} side bet", "{count} side bets", len(side_bets))
    return [
        _join_with_dots(banker, tie, side_bet_names),
        _join_with_dots(banker, tie, side_bet_count),
        _join_with_dots(banker, tie),
        tie or banker,
    ]


def _join_with_dots(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def table_tile_heights(width: float) -> tuple[float, float]:
    """Return the smallest and the largest height of a tile that has this width."""
    return _TEXT_AREA_HEIGHT + width * _MIN_FELT_SHAPE, _TEXT_AREA_HEIGHT + width * _MAX_FELT_SHAPE


@art(tile_bounds)
def table_tile_art(
    painter: QPainter, width: float, height: float, rules: Rules, edge_text: str, is_current: bool
) -> None:
    """Draw a table's tile. `edge_text` gives its house edge, and the current table has a gold border."""
    felt_bottom = height - _TEXT_AREA_HEIGHT
    with inside_tile(painter, width, height, border_colour=GOLD if is_current else LINE):
        felt_area = QRectF(0, 0, width, width * _MAX_FELT_SHAPE)
        felt_area.moveBottom(felt_bottom)
        painter.drawImage(felt_area, _felt_image(rules, painter.device().devicePixelRatioF()))
        _draw_name_and_limits(painter, rules, right=width - _TEXT_MARGIN, y=felt_bottom + 22)
        _draw_summary_and_edge(painter, rules, edge_text, right=width - _TEXT_MARGIN, y=felt_bottom + 51)


@lru_cache(maxsize=24)
def _felt_image(rules: Rules, pixel_ratio: float) -> QImage:
    """Return a picture of a table's felt. That is slow to draw, so one size is kept and scaled to fit."""
    width = round(_FELT_IMAGE_WIDTH * pixel_ratio)
    image = QImage(width, round(width * _MAX_FELT_SHAPE), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH_RENDER_HINTS)
        draw_miniature(painter, QRectF(image.rect()), rules, CLOTH_BY_BANKER_RULE[rules.banker])
    return image


def _draw_name_and_limits(painter: QPainter, rules: Rules, *, right: float, y: float) -> None:
    limits = limits_text(rules.hand_limits, rules)
    limits_font = font(SANS, 16, 600)
    draw_text(painter, limits, right, y, limits_font, BRIGHT_GOLD, RIGHT)
    width_for_name = right - _TEXT_MARGIN - text_width(limits, limits_font) - _TEXT_GAP
    draw_tile_title(painter, rules.title, _TEXT_MARGIN, y, 22, IVORY, width_for_name)


def _draw_summary_and_edge(
    painter: QPainter, rules: Rules, edge_text: str, *, right: float, y: float
) -> None:
    """Draw the house edge on the right. On the left, draw the fullest summary that fits, or the shortest."""
    edge_font = font(SANS, 15, 500)
    draw_text(painter, edge_text, right, y, edge_font, IVORY, RIGHT)
    width_for_summary = right - _TEXT_MARGIN - text_width(edge_text, edge_font) - _TEXT_GAP
    summaries = rule_summaries(rules)
    summary = summaries[-1]
    for candidate in summaries:
        if text_width(candidate, edge_font) <= width_for_summary:
            summary = candidate
            break
    draw_text(painter, summary, _TEXT_MARGIN, y, font(SANS, 15), MUTED, LEFT, width_for_summary)
