"""The coach's note, which is shown at the table, in a puzzle and in a review.

A note has a heading, a bar for each chance that it compares, and a sentence or two of explanation.
"""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.coach import Advice
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_text,
    draw_wrapped_text,
    vertical_gradient,
)
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.theme.art_colours import COACH_NOTE_BOTTOM, COACH_NOTE_TOP
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, MUTED, colour
from baccarat_gui.ui.theme.fonts import SANS, font

# These lengths are in layout units.
_MARGIN = 16
_HEADING_Y = 23
_FIRST_BAR_TOP = 42
_BAR_PITCH = 33
_BAR_THICKNESS = 5


class ChanceBar(NamedTuple):
    """A named chance, such as a bet and the chance of advancing with it, which is drawn as a bar."""

    name: str
    chance: float | None = None  # From 0 to 1. With None, the bar is empty and shows no percentage.
    exact: bool = False  # Whether the chance is exact, and not an estimate.
    fill_colour: str = GOLD

    @property
    def percentage(self) -> str:
        """The chance as a percentage. An estimate has no decimals, and is never shown as a certainty."""
        if self.chance is None:
            return ""
        if self.exact:
            return format_percent(self.chance, 2).replace(".00", "")
        if self.chance > 0.99:
            return ">99%"
        if self.chance < 0.01:
            return "<1%"
        return format_percent(self.chance, 0)


class CoachNote(NamedTuple):
    """All that one note shows."""

    heading: str
    caption: str = ""  # A caption beside the heading, which says what the bars are or gives a verdict.
    bars: tuple[ChanceBar, ...] = ()
    reason: str = ""  # The explanation under the bars.
    caption_colour: str = MUTED  # The colour of the caption.

    @property
    def words(self) -> str:
        """All but the heading, as sentences for a screen reader."""
        parts = [self.caption]
        for bar in self.bars:
            parts.append(" ".join(text for text in (bar.name, bar.percentage) if text))
        parts.append(self.reason)
        # A part may end with a full stop of its own, in the Latin or the Chinese form.
        return ". ".join(part.rstrip(".。") for part in parts if part)


def chance_caption(*, exact: bool, is_final: bool) -> str:
    """Return the caption that says what a note's bars are the chances of."""
    if is_final:
        return tr("Exact chance to win") if exact else tr("Estimated chance to win")
    return tr("Exact chance to advance") if exact else tr("Estimated chance to advance")


def advice_bar(advice: Advice) -> ChanceBar:
    """Return the bar for the bet that the coach recommends."""
    if advice.best.secret:
        name = tr("Coach: {bet}, in secret", bet=advice.best.words)
    else:
        name = tr("Coach: {bet}", bet=advice.best.words)
    return ChanceBar(name, advice.chance, advice.exact)


@art(tile_bounds)
def note_tile(
    painter: QPainter, width: float, height: float, note: CoachNote, button_height: float, zoom: float
) -> None:
    """Draw a note with its contents enlarged by `zoom`, leaving `button_height` units free at the bottom."""
    painter.scale(zoom, zoom)
    tile = QRectF(0, 0, width / zoom, height / zoom)
    text_width = tile.width() - 2 * _MARGIN
    draw_box(
        painter, tile, 12, vertical_gradient(tile, COACH_NOTE_TOP, COACH_NOTE_BOTTOM), colour(GOLD, 0.35)
    )

    # The heading is on the left of the top line, and the caption is on the right.
    right = tile.width() - _MARGIN
    draw_text(
        painter, note.heading, _MARGIN, _HEADING_Y, font(SANS, 18, 700), BRIGHT_GOLD, LEFT, text_width * 0.3
    )
    draw_text(
        painter,
        note.caption,
        right,
        _HEADING_Y,
        font(SANS, 14, 600),
        note.caption_colour,
        RIGHT,
        text_width * 0.68,
    )

    top = _FIRST_BAR_TOP
    for bar in note.bars:
        _draw_bar(painter, bar, top, text_width)
        top += _BAR_PITCH

    # The explanation fills the rest, in larger type if it has the note to itself.
    reason_font = font(SANS, 14 if note.bars else 16)
    reason_area = QRectF(_MARGIN, top + 2, text_width, tile.height() - top - button_height - 4)
    draw_wrapped_text(painter, note.reason, reason_area, reason_font, IVORY)


def _draw_bar(painter: QPainter, bar: ChanceBar, top: float, width: float) -> None:
    """Draw a line with the bar's name and percentage, and under it a track that is filled to its chance."""
    text_y = top + 9
    percentage_width = 72
    name_colour = MUTED if bar.chance is None else IVORY
    draw_text(
        painter,
        bar.name,
        _MARGIN,
        text_y,
        font(SANS, 15, 500),
        name_colour,
        LEFT,
        width - percentage_width - 4,
    )
    draw_text(
        painter,
        bar.percentage,
        _MARGIN + width,
        text_y,
        font(SANS, 18, 700),
        bar.fill_colour,
        RIGHT,
        percentage_width,
    )

    track = QRectF(_MARGIN, top + 22, width, _BAR_THICKNESS)
    filled = QRectF(track.left(), track.top(), width * (bar.chance or 0), _BAR_THICKNESS)
    draw_box(painter, track, _BAR_THICKNESS / 2, colour("white", 0.1))
    draw_box(painter, filled, _BAR_THICKNESS / 2, bar.fill_colour)
