"""Plays a system through one sample shoe, and draws each hand's winner with the bet that was made on it."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.shoe import shuffled_shoe
from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import TripRound, TripSetup, TripShoe, play_trip
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import (
    LEFT,
    draw_box,
    draw_disc,
    draw_text,
    saved_painter,
    set_fill_and_outline,
    text_width,
)
from baccarat_gui.ui.art.tiles import inside_tile, sized_drawing, tile_bounds
from baccarat_gui.ui.roads.marks import bead, side_character
from baccarat_gui.ui.theme.colours import GAIN, GOLD, IVORY, LINE, LOSS, MUTED, SIDE_TEXT, colour
from baccarat_gui.ui.theme.fonts import SANS, font
from baccarat_gui.ui.widgets.tiles import ArtView

_ROWS = 2
_HANDS_PER_ROW = 44
_MAX_HANDS = _ROWS * _HANDS_PER_ROW
_SHOES_PER_SAMPLE = 12  # how many shoes are searched for one in which a card count bets

_DRAWING_SCALE = 4 / 3  # makes up for the small zoom of a dialog
_DIMMED_OPACITY = 0.35
# A winning bet's bar is nearly solid. Any other is faint, so that colour is not the only difference.
_WON_FILL_OPACITY = 0.9
_NOT_WON_FILL_OPACITY = 0.3

# These lengths are in layout units.
_MIN_BAR_HEIGHT = 3
_MAX_BEAD_SIZE = 24
_SIDE_MARGIN = 14
_TOP_MARGIN = 6
_KEY_HEIGHT = 30
_BET_LETTER_HEIGHT = 18  # the room between the bars and the beads, for the letter of the bet
_LABELS_HEIGHT = _BET_LETTER_HEIGHT + 20  # the same, and the room above the bars for the bet sizes


@lru_cache(maxsize=2 * _SHOES_PER_SAMPLE)
def _sample_shoe(decks: int, cut_card: int, shoe_number: int, *, one_more_hand: bool) -> TripShoe:
    seed = f"sample {shoe_number}"
    return TripShoe.dealt(shuffled_shoe(decks, cut_card=cut_card, seed=seed, one_more_hand=one_more_hand))


def sample_trip(system: System, setup: TripSetup, sample_number: int = 0) -> tuple[TripRound, ...]:
    """Play a system through one shoe, and return the hands. The same number always gives the same cards.

    A card count sits out most shoes. So it is tried on several, and the first in which it bets is returned.
    """
    rules = setup.rules
    first_shoe_number = sample_number * _SHOES_PER_SAMPLE
    for shoe_number in range(first_shoe_number, first_shoe_number + _SHOES_PER_SAMPLE):
        shoe = _sample_shoe(rules.decks, rules.cut_card, shoe_number, one_more_hand=rules.one_more_hand)
        hands = tuple(play_trip(system, setup, [shoe], _MAX_HANDS))
        if not system.counts_cards or any(hand.stake for hand in hands):
            break
    return hands


def draw_bet_bars(
    painter: QPainter, area: QRectF, hands: Sequence[TripRound], *, slots: int, full_bar: int
) -> None:
    """Draw a bar for each bet, on a base line. A bet on paper, which risks no money, is a small ring.

    The area's width is divided into `slots` places, one for each hand. A bet of `full_bar` cents is as tall
    as the area.
    """
    slot_width = area.width() / slots
    set_fill_and_outline(painter, None, LINE)
    painter.drawLine(QLineF(area.bottomLeft(), area.bottomRight()))
    for index, hand in enumerate(hands):
        centre_x = area.left() + (index + 0.5) * slot_width
        if hand.stake:
            bar_width = slot_width * 0.68
            bar_height = _bar_height(hand, area, full_bar)
            bar = QRectF(centre_x - bar_width / 2, area.bottom() - bar_height, bar_width, bar_height)
            bar_colour = _result_colour(hand)
            fill_opacity = _WON_FILL_OPACITY if hand.net > 0 else _NOT_WON_FILL_OPACITY
            outline_width = min(1, slot_width / 8)
            draw_box(painter, bar, 1, colour(bar_colour, fill_opacity), bar_colour, outline_width)
        elif hand.bet:
            draw_disc(painter, centre_x, area.bottom() - 4, 2, None, MUTED)


def _bar_height(hand: TripRound, area: QRectF, full_bar: int) -> float:
    return max(_MIN_BAR_HEIGHT, area.height() * hand.stake / full_bar)


def _result_colour(hand: TripRound) -> str:
    if hand.net > 0:
        return GAIN
    if hand.net < 0:
        return LOSS
    return MUTED


@art(tile_bounds)
def _scorecard(
    painter: QPainter, width: float, height: float, hands: Sequence[TripRound], unit: int, opacity: float
) -> None:
    with saved_painter(painter, scale=_DRAWING_SCALE):
        painter.setOpacity(opacity)
        _draw_scorecard(painter, width / _DRAWING_SCALE, height / _DRAWING_SCALE, hands, unit)


def _draw_scorecard(
    painter: QPainter, width: float, height: float, hands: Sequence[TripRound], unit: int
) -> None:
    """Draw the hands in rows, above a key.

    From the top, each hand has the bet size, a bar, the letter of the side that was bet on, and a bead: the
    coloured disc with which a casino's board shows the winner.
    """
    row_width = width - 2 * _SIDE_MARGIN
    row_height = (height - (_TOP_MARGIN + _KEY_HEIGHT)) / _ROWS
    slot_width = row_width / _HANDS_PER_ROW
    bead_size = min(slot_width, _MAX_BEAD_SIZE)
    bars_height = row_height - bead_size - _LABELS_HEIGHT
    # A bar of full height is at least two units, so that a system with level bets does not look bold.
    largest_bet = max((hand.stake for hand in hands), default=0)
    full_bar = max(largest_bet, 2 * unit, 1)

    with inside_tile(painter, width, height):
        for row_index in range(_ROWS):
            first_hand = row_index * _HANDS_PER_ROW
            row_hands = hands[first_hand : first_hand + _HANDS_PER_ROW]
            if not row_hands:
                break
            row_bottom = _TOP_MARGIN + row_height * (row_index + 1)
            base_line = row_bottom - bead_size - _BET_LETTER_HEIGHT
            bars_top = base_line - row_height + bead_size + _LABELS_HEIGHT
            bars_area = QRectF(_SIDE_MARGIN, bars_top, row_width, bars_height)
            draw_bet_bars(painter, bars_area, row_hands, slots=_HANDS_PER_ROW, full_bar=full_bar)
            for index, hand in enumerate(row_hands):
                x = _SIDE_MARGIN + (index + 0.5) * slot_width
                _draw_winner(painter, hand.result.winner, x, base_line + 17 + bead_size / 2, bead_size)
                if hand.bet:
                    _draw_bet_letter(painter, hand.bet, x, base_line + 9)
                if hand.stake:
                    bar_top = base_line - _bar_height(hand, bars_area, full_bar)
                    units = f"{round(hand.stake / unit, 1):g}"
                    draw_text(painter, units, x, bar_top - 8, font(SANS, 11), IVORY, max_width=slot_width - 1)
        _draw_key(painter, 16, height - _KEY_HEIGHT / 2)


def _draw_winner(painter: QPainter, winner: Side, x: float, y: float, size: float) -> None:
    with saved_painter(painter, x, y):
        bead(
            size, winner, side_character(winner), player_pair=False, banker_pair=False, long_shot=False
        ).paint(painter)


def _draw_bet_letter(painter: QPainter, bet: str, x: float, y: float) -> None:
    """Draw the letter of a bet on Player, Banker or Tie, or a diamond for any side bet."""
    letter_font = font(SANS, 11, 700)
    if bet in tuple(Side):
        side = Side(bet)
        draw_text(painter, side_character(side), x, y, letter_font, SIDE_TEXT[side])
    else:
        draw_text(painter, "◆", x, y, letter_font, GOLD)


def _draw_key(painter: QPainter, x: float, y: float) -> None:
    """Draw a named square for each colour of bar, and then a sentence that explains the picture."""
    key_font = font(SANS, 12)
    bar_styles = (
        (tr("won"), GAIN, _WON_FILL_OPACITY),
        (tr("lost"), LOSS, _NOT_WON_FILL_OPACITY),
        (tr("push"), MUTED, _NOT_WON_FILL_OPACITY),
    )
    for name, bar_colour, fill_opacity in bar_styles:
        draw_box(painter, QRectF(x, y - 5, 10, 10), 1, colour(bar_colour, fill_opacity), bar_colour)
        draw_text(painter, name, x + 15, y, key_font, MUTED, LEFT)
        x += text_width(name, key_font) + 30
    explanation = tr(
        "Each circle is a hand's winner. Above it are the side that was bet on and the bet size in units."
    )
    draw_text(painter, explanation, x, y, key_font, MUTED, LEFT)


class SampleShoeView(ArtView):
    """The builder's picture of a system playing one shoe."""

    def __init__(self) -> None:
        super().__init__(None, min_size=(0, 250))
        self.setAccessibleName(tr("A sample shoe"))
        self.rounds: tuple[TripRound, ...] = ()
        self._unit = 1

    def show_trip(self, rounds: tuple[TripRound, ...], unit: int) -> None:
        """Draw these hands. `unit` is the bet size, in cents, that is written as 1."""
        self.rounds = rounds
        self._unit = unit
        self._redraw(opacity=1)

    def dim(self) -> None:
        """Fade the last shoe, while the system as typed cannot be played."""
        self._redraw(opacity=_DIMMED_OPACITY)

    def _redraw(self, opacity: float) -> None:
        self.set_drawing(sized_drawing(_scorecard, self.rounds, self._unit, opacity))
