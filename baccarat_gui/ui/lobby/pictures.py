"""The pictures on the Play page."""

from collections import Counter
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from baccarat_gui.core.bet_wording import banker_terms, bet_name, limits_text
from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.roads import results_of
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.art.base import (
    LEFT,
    RIGHT,
    SMOOTH,
    art,
    centred,
    saved,
    text_width,
    write,
)
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.tiles import draw_fan, tile, tile_bounds, write_title
from baccarat_gui.ui.roads.marks import draw_big_road
from baccarat_gui.ui.table.felt.miniature import CLOTHS, draw_miniature
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, LINE, MUTED, SANS, font

_WORDS_HEIGHT = 74
# The felt's picture is this many pixels wide. A tile shows between these shares of that as its height.
_FELT_WIDTH = 450
_LOWEST_FELT = 0.31
_TALLEST_FELT = 0.35
_ONE_COLUMN = 0.7  # the largest size at which a stack does not spread
_ROAD_ROWS = 6
_LARGEST_ROAD_CELL = 24


@art(tile_bounds)
def bankroll_chips(painter: QPainter, width: float, height: float, cents: int, rack: tuple[int, ...]) -> None:
    """As a cashier would hand it over: a few of each small chip, and the rest in large ones."""
    area = QRectF(0, 0, width, height)
    counts = Counter[int]()
    for chip in reversed(rack):
        kept_for_change = chip if chip > rack[0] else 0
        counts[chip] = max(cents - kept_for_change, 0) // chip
        cents -= counts[chip] * chip
    if stacks := sorted((+counts).items()):
        scale = min(area.height() / 72, area.width() / len(stacks) / 58)
        for place, (chip, count) in enumerate(stacks):
            x = area.center().x() + (place - (len(stacks) - 1) / 2) * 58 * scale
            with saved(painter, x, height - 10 * scale, scale=scale / _ONE_COLUMN):
                chip_stack(chip * count, _ONE_COLUMN, (chip,)).paint(painter)


@art(tile_bounds)
def banner_big_road(painter: QPainter, width: float, height: float, letters: str, shapes: bool) -> None:
    road_height = min(height, _ROAD_ROWS * _LARGEST_ROAD_CELL)
    draw_big_road(painter, QRectF(0, height - road_height, width, road_height), results_of(letters), shapes)


@art(centred(244, 176))
def natural_nine(painter: QPainter) -> None:
    draw_fan(painter, parse_cards("KS 9H"), 0, 0, 1)


@art(centred(240, 116))
def opponent_portraits(painter: QPainter) -> None:
    for figure, x, radius in (("JD", -78, 40), ("QH", 78, 40), ("KS", 0, 56)):
        with saved(painter, x):
            draw_portrait(painter, figure, GOLD, radius)


def table_terms(rules: Rules) -> list[str]:
    """What is special about a table, in several wordings from the fullest to the shortest."""
    banker = banker_terms(rules)
    tie = tr("Tie pays {pay}", pay=rules.tie_pays) if rules.tie_pays != Rules().tie_pays else ""
    side_bets = rules.side_bet_ids
    named = tr(", ").join(bet_name(bet, rules) for bet in side_bets)
    counted = tr_plural("{count} side bet", "{count} side bets", len(side_bets)) if side_bets else ""
    wordings = [(banker, tie, named), (banker, tie, counted), (banker, tie), (tie or banker,)]
    return [" · ".join(filter(None, parts)) for parts in wordings]


def table_card_heights(width: float) -> tuple[float, float]:
    return _WORDS_HEIGHT + width * _LOWEST_FELT, _WORDS_HEIGHT + width * _TALLEST_FELT


@lru_cache(maxsize=24)
def _felt_image(rules: Rules, pixel_ratio: float) -> QImage:
    """A felt is slow to draw, so it is drawn at one size and then scaled to its tile."""
    width = round(_FELT_WIDTH * pixel_ratio)
    image = QImage(width, round(width * _TALLEST_FELT), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        draw_miniature(painter, QRectF(image.rect()), rules, CLOTHS[rules.banker])
    return image


@art(tile_bounds)
def table_card(painter: QPainter, width: float, height: float, rules: Rules, edge: str, seated: bool) -> None:
    """A table's felt, above its name and limits, and then its terms and its house edge."""
    left = 18
    right = width - 18
    felt_bottom = height - _WORDS_HEIGHT
    with tile(painter, width, height, rim=GOLD if seated else LINE):
        felt = QRectF(0, 0, width, width * _TALLEST_FELT)
        felt.moveBottom(felt_bottom)
        painter.drawImage(felt, _felt_image(rules, painter.device().devicePixelRatioF()))

        y = felt_bottom + 22
        limits = limits_text(rules.hand_limits, rules)
        strong = font(SANS, 16, 600)
        write(painter, limits, right, y, strong, BRIGHT_GOLD, RIGHT)
        write_title(painter, rules.title, left, y, 22, IVORY, right - left - text_width(limits, strong) - 12)

        y = felt_bottom + 51
        plain = font(SANS, 15, 500)
        write(painter, edge, right, y, plain, IVORY, RIGHT)
        room = right - left - text_width(edge, plain) - 12
        wordings = table_terms(rules)
        terms = next((each for each in wordings if text_width(each, plain) <= room), wordings[-1])
        write(painter, terms, left, y, font(SANS, 15), MUTED, LEFT, room)
