"""A system playing one shoe, drawn as a scorecard: each hand's winner, with the bet that was made on it."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.shoe import shuffled_shoe
from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import Terms, TripRound, TripShoe, play_trip
from baccarat_gui.ui.art.base import LEFT, art, box, disc, ink, saved, text_width, write
from baccarat_gui.ui.art.tiles import sized, tile, tile_bounds
from baccarat_gui.ui.roads.marks import bead, sign
from baccarat_gui.ui.theme import GAIN, GOLD, IVORY, LINE, LOSS, MUTED, SANS, SIDE_TEXT, colour, font
from baccarat_gui.ui.widgets.tiles import ArtView

_HANDS = 88
_ACROSS = 44
_PRINT_SCALE = 4 / 3  # makes up for the small zoom of a dialog
_DIMMED_OPACITY = 0.35
_SHOES_TRIED = 12


@lru_cache(maxsize=2 * _SHOES_TRIED)
def _shoe(decks: int, cut_card: int, number: int) -> TripShoe:
    return TripShoe.dealt(shuffled_shoe(decks, cut_card=cut_card, seed=f"sample {number}"))


def sample_trip(system: System, terms: Terms, number: int = 0) -> tuple[TripRound, ...]:
    """A count sits out most shoes, so it is shown the first from this one on in which it bets."""
    for tried in range(number * _SHOES_TRIED, (number + 1) * _SHOES_TRIED):
        shoe = _shoe(terms.rules.decks, terms.rules.cut_card, tried)
        played = tuple(play_trip(system, terms, [shoe], _HANDS))
        if not system.counts_cards or any(each.stake for each in played):
            break
    return played


def _shade(played: TripRound) -> str:
    return GAIN if played.net > 0 else LOSS if played.net < 0 else MUTED


def draw_stakes(painter: QPainter, area: QRectF, rounds: Sequence[TripRound], slots: int, most: int) -> None:
    """A bar for each stake, filled if it won, and hollow if it lost."""
    pitch = area.width() / slots
    ink(painter, None, LINE)
    painter.drawLine(QLineF(area.bottomLeft(), area.bottomRight()))
    for index, played in enumerate(rounds):
        x = area.left() + (index + 0.5) * pitch
        if played.stake:
            tall, shade = max(3, area.height() * played.stake / most), _shade(played)
            bar = QRectF(x - pitch * 0.34, area.bottom() - tall, pitch * 0.68, tall)
            box(painter, bar, 1, colour(shade, 0.9 if played.net > 0 else 0.3), shade, min(1, pitch / 8))
        elif played.bet:
            disc(painter, x, area.bottom() - 4, 2, None, MUTED)


def _draw_key(painter: QPainter, x: float, y: float) -> None:
    small = font(SANS, 12)
    for text, shade, fill in ((tr("won"), GAIN, 0.9), (tr("lost"), LOSS, 0.3), (tr("push"), MUTED, 0.3)):
        box(painter, QRectF(x, y - 5, 10, 10), 1, colour(shade, fill), shade)
        write(painter, text, x + 15, y, small, MUTED, LEFT)
        x += text_width(text, small) + 30
    write(
        painter,
        tr(
            "Each circle is a hand's winner. Above it are the side that was bet on and the bet size in units."
        ),
        x,
        y,
        small,
        MUTED,
        LEFT,
    )


def _draw_scorecard(
    painter: QPainter, width: float, height: float, rounds: Sequence[TripRound], unit: int
) -> None:
    with tile(painter, width, height):
        pitch, line = (width - 28) / _ACROSS, (height - 36) / (_HANDS // _ACROSS)
        most, size = max(2 * unit, *(each.stake for each in rounds), 1), min(pitch, 24)
        for first in range(0, len(rounds), _ACROSS):
            own, bottom = rounds[first : first + _ACROSS], 6 + line * (first // _ACROSS + 1) - size - 18
            area = QRectF(14, bottom - line + size + 38, width - 28, line - size - 38)
            draw_stakes(painter, area, own, _ACROSS, most)
            for index, played in enumerate(own):
                x, winner = 14 + (index + 0.5) * pitch, played.result.winner
                with saved(painter, x, bottom + 17 + size / 2):
                    bead(size, winner, sign(winner), False, False, False).paint(painter)
                if played.bet:
                    side = Side(played.bet) if played.bet in tuple(Side) else None
                    mark, shade = (sign(side), SIDE_TEXT[side]) if side else ("◆", GOLD)
                    write(painter, mark, x, bottom + 9, font(SANS, 11, 700), shade)
                if played.stake:
                    top = bottom - max(3, area.height() * played.stake / most)
                    write(
                        painter,
                        f"{round(played.stake / unit, 1):g}",
                        x,
                        top - 8,
                        font(SANS, 11),
                        IVORY,
                        room=pitch - 1,
                    )
        _draw_key(painter, 16, height - 15)


@art(tile_bounds)
def _scorecard(
    painter: QPainter, width: float, height: float, rounds: Sequence[TripRound], unit: int, dimmed: bool
) -> None:
    with saved(painter, scale=_PRINT_SCALE):
        painter.setOpacity(_DIMMED_OPACITY if dimmed else 1)
        _draw_scorecard(painter, width / _PRINT_SCALE, height / _PRINT_SCALE, rounds, unit)


class Sample(ArtView):
    """The builder's picture of a system playing one shoe."""

    def __init__(self) -> None:
        super().__init__(None, least=(0, 250))
        self.setAccessibleName(tr("A sample shoe"))
        self.rounds: tuple[TripRound, ...] = ()
        self._unit = 1

    def show_trip(self, rounds: tuple[TripRound, ...], unit: int) -> None:
        self.rounds = rounds
        self._unit = unit
        self.set_drawing(sized(_scorecard, rounds, unit, False))

    def dim(self) -> None:
        """Fade the last shoe, while the system as typed cannot be played."""
        self.set_drawing(sized(_scorecard, self.rounds, self._unit, True))
