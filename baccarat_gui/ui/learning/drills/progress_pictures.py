"""The grid that shows how well the learner knows each of Banker's drawing rules."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST
from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.training.coaching import Standing
from baccarat_gui.training.questions import banker_topic
from baccarat_gui.ui.art.base import art, box, grown, write
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.theme import DRAW_SHADE, FIELD, IVORY, MUTED, SANS, font

# The least accuracy that earns each colour.
_SHADES = ((0.9, DRAW_SHADE), (0.7, "#6b5716"), (0.0, "#8c262b"))
_THIRD_CARDS = (None, *range(10))
_HEADINGS = 24  # the room for them, above and to the left


def _shade_of(standing: Standing | None) -> str:
    if standing is None:
        return FIELD
    return next(shade for least, shade in _SHADES if standing.accuracy >= least)


@art(tile_bounds)
def accuracy_grid(
    painter: QPainter, width: float, height: float, standings: tuple[tuple[str, Standing], ...]
) -> None:
    """Banker's totals run down, and Player's third cards across. `standings` pairs each with its topic."""
    by_topic = dict(standings)
    face = font(SANS, 14, 600)
    across = (width - _HEADINGS) / len(_THIRD_CARDS)
    down = (height - _HEADINGS) / len(BANKER_DRAWS_AGAINST)
    for line, total in enumerate(BANKER_DRAWS_AGAINST):
        write(painter, str(total), 8, _HEADINGS + (line + 0.5) * down, face, MUTED)
    for column, third in enumerate(_THIRD_CARDS):
        left = _HEADINGS + column * across
        name = tr("None") if third is None else str(third)
        write(painter, name, left + across / 2, _HEADINGS / 2, face, MUTED, room=across)
        for line, total in enumerate(BANKER_DRAWS_AGAINST):
            cell = grown(QRectF(left, _HEADINGS + line * down, across, down), -1.5)
            standing = by_topic.get(banker_topic(total, third))
            box(painter, cell, 4, _shade_of(standing))
            if standing and standing.accuracy < 1:
                write(painter, format_percent(standing.accuracy, 0), *cell.center().toTuple(), face, IVORY)
