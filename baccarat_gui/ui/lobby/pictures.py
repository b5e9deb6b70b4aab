"""The tiles of the Play page."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.bet_wording import banker_terms, bet_name, limits_text
from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.roads import results_of
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import (
    LEFT,
    RIGHT,
    art,
    saved,
    text_width,
    write,
)
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.art.labels import tag, tag_rect
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.tiles import draw_fan, tile, tile_bounds, write_note, write_title
from baccarat_gui.ui.roads.marks import draw_big_road
from baccarat_gui.ui.table.miniature import CLOTHS, draw_miniature
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, LINE, MUTED, SANS, colour, font

PAD = 28
_WORDS_HEIGHT = 88
_ONE_COLUMN = 0.7  # the largest size at which a stack does not spread


class KeptSeat(NamedTuple):
    table: str
    standing: str
    going: str  # the result since sitting down
    going_shade: str
    letters: str  # the shoe so far
    cloth: str
    shapes: bool
    balance: int
    rack: tuple[int, ...]


def draw_bankroll(painter: QPainter, area: QRectF, cents: int, rack: tuple[int, ...]) -> None:
    """As a cashier would hand it over: a few of each small chip, and the rest in large ones."""
    counts = Counter[int]()
    for chip in reversed(rack):
        kept_for_change = chip if chip > rack[0] else 0
        counts[chip] = max(cents - kept_for_change, 0) // chip
        cents -= counts[chip] * chip
    if stacks := sorted((+counts).items()):
        scale = min(area.height() / 66, area.width() / len(stacks) / 58)
        for place, (chip, count) in enumerate(stacks):
            x = area.center().x() + (place - (len(stacks) - 1) / 2) * 58 * scale
            with saved(painter, x, area.center().y() + 27 * scale, scale=scale / _ONE_COLUMN):
                chip_stack(chip * count, _ONE_COLUMN, (chip,)).paint(painter)


@art(tile_bounds)
def kept_seat(painter: QPainter, width: float, height: float, seat: KeptSeat) -> None:
    with tile(painter, width, height, seat.cloth, colour(GOLD, 0.6).name()):
        scale = min(height / 205, width / 720)
        cards_x = width - 30 - 112 * scale
        words = cards_x - 116 * scale - PAD
        draw_fan(painter, parse_cards("KS 9H"), cards_x, height / 2, scale)
        write(painter, tr("Your seat is kept").upper(), PAD, 34, font(SANS, 14, 600, 1.4), BRIGHT_GOLD, LEFT)
        write_title(painter, seat.table, PAD, 73, 40, IVORY, words)
        write_note(painter, seat.standing, PAD, 113, 19, IVORY, words)
        taken = text_width(seat.standing, font(SANS, 19)) + 16
        wide = tag_rect(seat.going, 16, words).width()
        if seat.going and taken + wide <= words:
            with saved(painter, PAD + taken + wide / 2, 113):
                tag(seat.going, 16, words, seat.going_shade, LINE).paint(painter)
        cell = min(24, (height - 134 - PAD + 8) / 6)
        road = QRectF(PAD + 204, height - PAD + 6 - 6 * cell, words - 214, 6 * cell)
        if seat.letters:
            draw_big_road(painter, road, results_of(seat.letters), seat.shapes)
        else:
            draw_bankroll(painter, road, seat.balance, seat.rack)


def draw_rivals(painter: QPainter) -> None:
    for figure, x, radius in (("JD", -78, 40), ("QH", 78, 40), ("KS", 0, 56)):
        with saved(painter, x):
            draw_portrait(painter, figure, GOLD, radius)


def draw_night(painter: QPainter) -> None:
    draw_fan(painter, (None, None, None, *parse_cards("8D")), 0, -2, 0.62, "navy")


def table_terms(rules: Rules, brevity: int = 0) -> str:
    side_bets = rules.side_bet_ids
    listed = tr(", ").join(bet_name(bet, rules) for bet in side_bets)
    if brevity and len(side_bets) > 1:
        listed = tr("{count} side bets", count=len(side_bets))
    tie = tr("Tie pays {pay}", pay=rules.tie_pays) if rules.tie_pays != Rules().tie_pays else ""
    if brevity > 2:
        return tie or banker_terms(rules)
    return " · ".join(filter(None, (banker_terms(rules), tie, listed * (brevity < 2))))


@art(tile_bounds)
def table_card(painter: QPainter, width: float, height: float, rules: Rules, edge: str, seated: bool) -> None:
    with tile(painter, width, height, rim=GOLD if seated else LINE):
        top, left, right = height - _WORDS_HEIGHT + 14, 18, width - 18
        draw_miniature(painter, QRectF(0, 0, width, top), rules, CLOTHS[rules.banker])
        limits, strong, plain = (
            limits_text(rules.hand_limits, rules),
            font(SANS, 16, 600),
            font(SANS, 15, 500),
        )
        write(painter, limits, right, top + 22, strong, BRIGHT_GOLD, RIGHT)
        write_title(
            painter, rules.title, left, top + 22, 22, IVORY, right - left - text_width(limits, strong) - 12
        )
        write(painter, edge, right, top + 51, plain, IVORY, RIGHT)
        room = right - left - text_width(edge, plain) - 12
        wordings = [table_terms(rules, brevity) for brevity in range(4)]
        terms = next((each for each in wordings if text_width(each, font(SANS, 15)) <= room), wordings[-1])
        write_note(painter, terms, left, top + 51, 15, MUTED, room)
