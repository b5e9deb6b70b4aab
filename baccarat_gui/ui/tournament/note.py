"""The coach's note, which is shown at the table, in a puzzle and in a review.

A note has a heading, a bar for each chance that it compares, and a few sentences of explanation.
"""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.coach import Advice
from baccarat_gui.tournament.evaluator.judge import JudgedBet
from baccarat_gui.tournament.reasons.sentences import chance_words, join_sentences
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_text,
    elide_text,
    text_width,
    vertical_gradient,
    wrap_text,
)
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.theme.art_colours import COACH_NOTE_BOTTOM, COACH_NOTE_TOP
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, MUTED, colour
from baccarat_gui.ui.theme.fonts import SANS, font

# These lengths are in layout units.
_MARGIN = 14
_BOTTOM_MARGIN = 3
_BAR_THICKNESS = 4
_GAP_BEFORE_FIGURE = 10
_WIDEST_HEADING_SHARE = 0.4  # Of the top line.
# The height of a line of the explanation, as a multiple of the size of its type.
_LINE_SPACING = 1.25


class _Spacing(NamedTuple):
    """How a note is laid out from top to bottom, in layout units."""

    heading_height: float
    bar_height: float
    reason_size: int  # The size of the explanation's type.

    def reason_top(self, bar_count: int) -> float:
        return self.heading_height + bar_count * self.bar_height


# A note takes the first of these in which its explanation fits, and leaves out details until one does.
_SPACINGS = (
    _Spacing(42, 34, 16),
    _Spacing(40, 32, 15),
    _Spacing(36, 29, 15),
    _Spacing(33, 27, 14),
    _Spacing(29, 25, 14),
)
# These are for a note that does not fit even with a single detail.
_CRAMPED_SPACINGS = (_Spacing(29, 25, 13), _Spacing(29, 25, 12), _Spacing(27, 24, 11))


class ChanceBar(NamedTuple):
    """A named chance, such as a bet and the chance of advancing with it, which is drawn as a bar."""

    name: str
    chance: float | None = None  # From 0 to 1. With None, the bar is empty and shows no percentage.
    exact: bool = False  # Whether the chance is exact, and not an estimate.
    fill_colour: str = GOLD
    verdict: str = ""  # If there is one, it is shown in place of the percentage.

    @property
    def figure(self) -> str:
        """What is shown at the end of the bar, which is usually the chance as a percentage."""
        if self.verdict or self.chance is None:
            return self.verdict
        return chance_words(self.chance, exact=self.exact)

    @property
    def words(self) -> str:
        """The name and the figure, for a screen reader."""
        return " ".join(text for text in (self.name, self.figure) if text)


class CoachNote(NamedTuple):
    """All that one note shows."""

    heading: str
    caption: str = ""  # A caption beside the heading, which says what the bars are or gives a verdict.
    bars: tuple[ChanceBar, ...] = ()
    reason: str = ""  # The explanation under the bars.
    details: tuple[str, ...] = ()  # Sentences that follow the reason. The last are left out for lack of room.
    caption_colour: str = MUTED
    reason_colour: str = IVORY

    def with_reason_for(self, advice: Advice) -> "CoachNote":
        """Return this note with the reason for the coach's bet, in the colour of the coach's bar."""
        return self._replace(reason=advice.outlook, details=advice.ideas, reason_colour=GOLD)

    @property
    def words(self) -> str:
        """All but the heading, as sentences for a screen reader."""
        parts = [self.caption, *(bar.words for bar in self.bars), self.reason, *self.details]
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


def persons_bet_name(bet: TournamentBet) -> str:
    """Return the name of the bar for the person's own bet."""
    if bet.secret:
        return tr("You: {bet}, in secret", bet=bet.words)
    return tr("You: {bet}", bet=bet.words)


def persons_bar(judged: JudgedBet, advice: Advice, fill_colour: str) -> ChanceBar:
    """Return the bar for the person's bet.

    Another bet that is as good as the coach's says so, and has no percentage for rounding to set apart.
    """
    name = persons_bet_name(judged.bet)
    if judged.bet == advice.best:
        return ChanceBar(name, advice.chance, advice.exact, fill_colour)
    if advice.is_matched_by(judged):
        return ChanceBar(name, advice.chance, judged.exact, fill_colour, verdict=tr("As good"))
    return ChanceBar(name, judged.chance, judged.exact, fill_colour)


def _layouts_to_try(note: CoachNote) -> Iterator[tuple[_Spacing, str]]:
    """Yield each spacing with the explanation to show in it, from the best layout to the worst."""
    details = note.details
    while True:
        text = join_sentences((note.reason, *details))
        yield from ((spacing, text) for spacing in _SPACINGS)
        if len(details) <= 1:
            break
        details = details[:-1]
    yield from ((spacing, text) for spacing in _CRAMPED_SPACINGS)


def _fit(note: CoachNote, width: float, height: float) -> tuple[_Spacing, list[str]]:
    """Return the best spacing in which a note fits, with the lines of its explanation.

    If it fits in none, the explanation is cut short with an ellipsis.
    """
    for spacing, text in _layouts_to_try(note):
        reason_font = font(SANS, spacing.reason_size)
        lines = wrap_text(text, reason_font, width) if text else []
        room = height - spacing.reason_top(len(note.bars))
        most_lines = int(room / (spacing.reason_size * _LINE_SPACING))
        if len(lines) <= most_lines:
            return spacing, lines
    last = max(most_lines - 1, 0)
    cut_line = elide_text(" ".join(lines[last:]), reason_font, width)
    return spacing, [*lines[:last], cut_line]


@art(tile_bounds)
def note_tile(
    painter: QPainter, width: float, height: float, note: CoachNote, button_height: float, zoom: float
) -> None:
    """Draw a note with its contents enlarged by `zoom`, leaving `button_height` units free at the bottom."""
    painter.scale(zoom, zoom)
    tile = QRectF(0, 0, width / zoom, height / zoom)
    inner_width = tile.width() - 2 * _MARGIN
    draw_box(
        painter, tile, 12, vertical_gradient(tile, COACH_NOTE_TOP, COACH_NOTE_BOTTOM), colour(GOLD, 0.35)
    )
    spacing, reason_lines = _fit(note, inner_width, tile.height() - button_height - _BOTTOM_MARGIN)
    _draw_heading(painter, note, spacing.heading_height * 0.55, inner_width)
    for index, bar in enumerate(note.bars):
        area = QRectF(_MARGIN, spacing.reason_top(index), inner_width, spacing.bar_height)
        _draw_bar(painter, bar, area)

    top = spacing.reason_top(len(note.bars))
    line_height = spacing.reason_size * _LINE_SPACING
    for index, line in enumerate(reason_lines):
        y = top + (index + 0.5) * line_height
        draw_text(painter, line, _MARGIN, y, font(SANS, spacing.reason_size), note.reason_colour, LEFT)


def _draw_heading(painter: QPainter, note: CoachNote, y: float, width: float) -> None:
    """Draw the top line, with the heading on the left and the caption on the right."""
    heading_font = font(SANS, 18, 700)
    heading_width = min(text_width(note.heading, heading_font), width * _WIDEST_HEADING_SHARE)
    draw_text(painter, note.heading, _MARGIN, y, heading_font, BRIGHT_GOLD, LEFT, heading_width)
    caption_width = width - heading_width - _GAP_BEFORE_FIGURE
    caption_font = font(SANS, 14, 600)
    draw_text(
        painter, note.caption, _MARGIN + width, y, caption_font, note.caption_colour, RIGHT, caption_width
    )


def _draw_bar(painter: QPainter, bar: ChanceBar, area: QRectF) -> None:
    """Draw a line with the bar's name and figure, and under it a track that is filled to its chance."""
    text_y = area.top() + area.height() * 0.24
    figure_font = font(SANS, 15 if bar.verdict else 18, 700)
    name_width = area.width() - text_width(bar.figure, figure_font) - _GAP_BEFORE_FIGURE
    name_colour = MUTED if bar.chance is None else IVORY
    draw_text(painter, bar.name, area.left(), text_y, font(SANS, 15, 500), name_colour, LEFT, name_width)
    draw_text(painter, bar.figure, area.right(), text_y, figure_font, bar.fill_colour, RIGHT)

    track = QRectF(area.left(), text_y + 11, area.width(), _BAR_THICKNESS)
    filled = QRectF(track.left(), track.top(), track.width() * (bar.chance or 0), _BAR_THICKNESS)
    draw_box(painter, track, _BAR_THICKNESS / 2, colour("white", 0.1))
    draw_box(painter, filled, _BAR_THICKNESS / 2, bar.fill_colour)
