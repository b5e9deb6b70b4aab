"""What the coach says, and how a bet's chance is drawn: at the table, in a puzzle and in a review."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.coach import Advice
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, box, downward, write, write_lines
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, MUTED, SANS, colour, font

_BAR_PITCH = 33


def _chance_words(chance: float, exact: bool) -> str:
    """An estimate is never given as a certainty."""
    if exact:
        return format_percent(chance, 2).replace(".00", "")
    return ">99%" if chance > 0.99 else "<1%" if chance < 0.01 else format_percent(chance, 0)


class Bar(NamedTuple):
    """A bet, and the chance of advancing with it."""

    name: str
    chance: float | None = None
    exact: bool = False
    shade: str = GOLD

    @property
    def figure(self) -> str:
        return "" if self.chance is None else _chance_words(self.chance, self.exact)


def chance_heading(*, exact: bool, is_final: bool) -> str:
    """What the chances in a note are chances of."""
    if is_final:
        return tr("Exact chance to win") if exact else tr("Estimated chance to win")
    return tr("Exact chance to advance") if exact else tr("Estimated chance to advance")


def advised(advice: Advice) -> Bar:
    words = tr("Coach: {bet}, in secret") if advice.best.secret else tr("Coach: {bet}")
    return Bar(words.format(bet=advice.best.words), advice.chance, advice.exact)


class Note(NamedTuple):
    heading: str
    kind: str = ""
    bars: tuple[Bar, ...] = ()
    reason: str = ""
    shade: str = MUTED  # of the kind

    @property
    def words(self) -> str:
        bars = (" ".join(filter(None, (bar.name, bar.figure))) for bar in self.bars)
        return ". ".join(each.rstrip(".。") for each in (self.kind, *bars, self.reason) if each)


@art(tile_bounds)
def note_tile(painter: QPainter, width: float, height: float, note: Note, button: float, zoom: float) -> None:
    """It leaves `button` units free at the bottom."""
    painter.scale(zoom, zoom)
    width, height = width / zoom, height / zoom
    rect, room, y = QRectF(0, 0, width, height), width - 32, 42.0
    box(painter, rect, 12, downward(rect, "#1b2223", "#121616"), colour(GOLD, 0.35))
    write(painter, note.heading, 16, 23, font(SANS, 18, 700), BRIGHT_GOLD, LEFT, room * 0.3)
    write(painter, note.kind, width - 16, 23, font(SANS, 14, 600), note.shade, RIGHT, room * 0.68)
    for bar in note.bars:
        shade = MUTED if bar.chance is None else IVORY
        write(painter, bar.name, 16, y + 9, font(SANS, 15, 500), shade, LEFT, room - 76)
        write(painter, bar.figure, width - 16, y + 9, font(SANS, 18, 700), bar.shade, RIGHT, 72)
        box(painter, QRectF(16, y + 22, room, 5), 2.5, colour("white", 0.1))
        box(painter, QRectF(16, y + 22, room * (bar.chance or 0), 5), 2.5, bar.shade)
        y += _BAR_PITCH
    face = font(SANS, 14 if note.bars else 16)
    write_lines(painter, note.reason, QRectF(16, y + 2, room, height - y - button - 4), face, IVORY)
