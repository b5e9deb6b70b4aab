"""The drawing of one table's tile on the casino floor: its name and rules, its road, and its limits.

Lengths are in units.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.bet_wording import banker_terms, bet_name, limits_text
from baccarat_gui.core.catalogue import LUCKY_SIX
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import LEFT, RIGHT, draw_disc, draw_text, text_width
from baccarat_gui.ui.art.tiles import draw_tile_note, draw_tile_title, inside_tile, tile_bounds
from baccarat_gui.ui.lobby.pictures import draw_road_across
from baccarat_gui.ui.table.felt.printed_names import printed_title
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, LINE, SIDE_COLOURS
from baccarat_gui.ui.theme.fonts import SANS, font

TILE_HEIGHT = 262
COUNTED_SIDES = (Side.BANKER, Side.PLAYER, Side.TIE)  # in the order of a casino's board

_MARGIN = 18  # at the left and the right
_TEXT_GAP = 12  # the smallest gap between the two texts of a line
_SMALL_PRINT = 15  # a font size
# These are measured from the tile's top edge. Those of the texts are to the middle of the line.
_TITLE_Y = 28
_SUMMARY_Y = 55
_ROAD_TOP = 74
_ROAD_HEIGHT = 123
_LIMITS_Y = 218
_COUNTS_Y = 242
# Each count is a coloured dot and a number.
_DOT_RADIUS = 5.5
_GAP_AFTER_DOT = 5
_GAP_BETWEEN_COUNTS = 11


class TileFacts(NamedTuple):
    """Everything that a table's tile shows."""

    rules: Rules
    cloth: str  # a key of the theme's `FELTS`
    results: tuple[Result, ...]  # of its shoe so far
    hand_text: str  # such as "Hand 48"
    banker_edge: str  # such as "1.06%"
    is_current: bool  # whether the person is sitting at it
    road_shapes: bool  # whether the road's marks differ in more than colour


def hand_text(results: Sequence[Result], *, shoe_is_finished: bool) -> str:
    """Say how far a shoe has come, by the number of the hand that is to be dealt next."""
    if shoe_is_finished:
        return tr("End of the shoe")
    return tr("Hand {hand}", hand=len(results) + 1)


def count_winners(results: Sequence[Result]) -> Counter[Side]:
    """Return how many hands Banker won, how many Player won, and how many were ties."""
    return Counter(result.winner for result in results)


def rule_summaries(rules: Rules) -> list[str]:
    """Return several summaries of what is special about a table, from the fullest to the shortest."""
    banker = banker_terms(rules)
    tie = ""
    if rules.tie_pays != Rules().tie_pays:
        tie = tr("Tie pays {pay}", pay=rules.tie_pays)
    side_bets = rules.side_bet_ids
    side_bet_names = tr(", ").join(bet_name(bet, rules) for bet in side_bets)
    summaries = [_join_with_dots(banker, tie, side_bet_names)]
    if side_bets:
        side_bet_count = tr_plural("{count} side bet", "{count} side bets", len(side_bets))
        if rules.macau_style and LUCKY_SIX in side_bets:
            summaries.append(_join_with_dots(banker, tie, bet_name(LUCKY_SIX, rules), tr("Squeeze")))
        summaries.append(_join_with_dots(banker, tie, side_bet_count))
    return [*summaries, _join_with_dots(banker, tie)]


def _join_with_dots(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


@art(tile_bounds)
def table_tile_art(painter: QPainter, width: float, height: float, facts: TileFacts) -> None:
    """Draw a table's tile in the colour of its felt. The person's own table has a gold border."""
    right = width - _MARGIN
    with inside_tile(painter, width, height, facts.cloth, GOLD if facts.is_current else LINE):
        _draw_title(painter, facts, right)
        _draw_summary(painter, facts.rules, right)
        road_area = QRectF(_MARGIN, _ROAD_TOP, right - _MARGIN, _ROAD_HEIGHT)
        draw_road_across(painter, road_area, facts.results, facts.road_shapes)
        _draw_limits_and_hand(painter, facts, right)
        counts_left = _draw_counts(painter, facts.results, right)
        edge = tr("Banker house edge {edge}", edge=facts.banker_edge)
        edge_width = counts_left - _TEXT_GAP - _MARGIN
        draw_text(painter, edge, _MARGIN, _COUNTS_Y, font(SANS, _SMALL_PRINT), IVORY, LEFT, edge_width)


def _draw_title(painter: QPainter, facts: TileFacts, right: float) -> None:
    if facts.is_current:
        note = tr("Your table").upper()
        note_font = font(SANS, 13, 700)
        draw_text(painter, note, right, _TITLE_Y, note_font, BRIGHT_GOLD, RIGHT)
        right -= text_width(note, note_font) + _TEXT_GAP
    title = printed_title(facts.rules)
    draw_tile_title(painter, title.text, _MARGIN, _TITLE_Y, title.font(24), IVORY, right - _MARGIN)


def _draw_summary(painter: QPainter, rules: Rules, right: float) -> None:
    """Draw the fullest summary of the rules that fits, or else the shortest."""
    width = right - _MARGIN
    summaries = rule_summaries(rules)
    fitting = [text for text in summaries if text_width(text, font(SANS, _SMALL_PRINT)) <= width]
    summary = fitting[0] if fitting else summaries[-1]
    draw_tile_note(painter, summary, _MARGIN, _SUMMARY_Y, _SMALL_PRINT, IVORY, width)


def _draw_limits_and_hand(painter: QPainter, facts: TileFacts, right: float) -> None:
    hand_font = font(SANS, _SMALL_PRINT)
    draw_text(painter, facts.hand_text, right, _LIMITS_Y, hand_font, IVORY, RIGHT)
    limits = limits_text(facts.rules.hand_limits, facts.rules)
    limits_width = right - text_width(facts.hand_text, hand_font) - _TEXT_GAP - _MARGIN
    draw_text(painter, limits, _MARGIN, _LIMITS_Y, font(SANS, 16, 600), BRIGHT_GOLD, LEFT, limits_width)


def _draw_counts(painter: QPainter, results: Sequence[Result], right: float) -> float:
    """Draw each side's number of wins, from right to left, and return where the first count begins."""
    counts = count_winners(results)
    count_font = font(SANS, _SMALL_PRINT, 600)
    left = right
    for side in reversed(COUNTED_SIDES):
        count = str(counts[side])
        draw_text(painter, count, right, _COUNTS_Y, count_font, IVORY, RIGHT)
        left = right - text_width(count, count_font) - _GAP_AFTER_DOT - 2 * _DOT_RADIUS
        draw_disc(painter, left + _DOT_RADIUS, _COUNTS_Y, _DOT_RADIUS, SIDE_COLOURS[side], IVORY)
        right = left - _GAP_BETWEEN_COUNTS
    return left
