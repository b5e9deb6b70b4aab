"""The tiles of the Progress sheet."""

from datetime import date

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST
from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.training.coaching import Standing
from baccarat_gui.training.questions import banker_topic
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, box, disc, ink, saved, write
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.labels import figure
from baccarat_gui.ui.art.tiles import tile, tile_bounds, write_title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.emblems import EMBLEMS, small_emblem
from baccarat_gui.ui.learning.sheet import seconds_text
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    DRAW_SHADE,
    FIELD,
    GAIN,
    GOLD,
    INK,
    IVORY,
    LINE,
    LOSS,
    MUTED,
    SANS,
    colour,
    font,
)

# The least accuracy that earns each colour.
_HEAT = ((0.9, DRAW_SHADE), (0.7, "#6b5716"), (0.0, "#8c262b"))
_THIRDS = (None, *range(10))
_PAD, CASE_HEIGHT = 24, 45

Days = tuple[tuple[date, Standing | None], ...]
Cases = tuple[tuple[str, Standing], ...]


@art(tile_bounds)
def month(
    painter: QPainter, width: float, height: float, figures: tuple[tuple[str, str], ...], days: Days
) -> None:
    """A bar for each day's answers, green for the right ones."""
    with tile(painter, width, height):
        pitch = min(270, (width - 2 * _PAD) / len(figures))
        for index, (name, value) in enumerate(figures):
            with saved(painter, _PAD + index * pitch, 46):
                figure(name.upper(), value, IVORY, pitch - 14).paint(painter)
        pitch, base, small = (width - 2 * _PAD) / len(days), height - 34, font(SANS, 14)
        most = max((own.answers for _, own in days if own), default=1)
        answered = [index for index, (_, own) in enumerate(days) if own]
        labelled = answered[::-2]  # a figure is wider than a bar
        ink(painter, None, LINE)
        painter.drawLine(QLineF(_PAD, base, width - _PAD, base))
        for index, (day, own) in enumerate(days):
            x, today = _PAD + (index + 0.5) * pitch, index == len(days) - 1
            if today or (day.weekday() == 0 and index < len(days) - 2):
                name = tr("Today") if today else day.isoformat()[5:]
                write(painter, name, x, base + 17, small, BRIGHT_GOLD if today else MUTED)
            tall = max(6, (base - 116) * own.answers / most) if own else 3
            bar = QRectF(x - pitch * 0.36, base - tall, pitch * 0.72, tall)
            box(painter, bar, 2, colour(LOSS, 0.85) if own else FIELD)
            if own:
                box(painter, bar.adjusted(0, tall * (1 - own.accuracy), 0, 0), 2, GAIN)
            if own and index in labelled:
                write(painter, format_percent(own.accuracy, 0), x, bar.top() - 12, small, IVORY)


@art(tile_bounds)
def weak(painter: QPainter, width: float, height: float, cases: Cases) -> None:
    pictures.panel(width, height, tr("Weak cases")).paint(painter)
    if not cases:
        disc(painter, width / 2, height / 2 - 8, 30, GAIN)
        draw_icon(painter, "done", width / 2, height / 2 - 8, 42, INK)
        write(painter, tr("None lately."), width / 2, height / 2 + 50, font(SANS, 18), IVORY)
    for index, (name, own) in enumerate(cases):
        y, room = 74 + index * CASE_HEIGHT, width - 2 * _PAD
        write(painter, name, _PAD, y, font(SANS, 16), IVORY, LEFT, room - 130)
        pictures.draw_share(painter, QRectF(_PAD, y + 14, room, 5), own.accuracy)
        write(painter, format_percent(own.accuracy, 0), width - 92, y, font(SANS, 16, 600), IVORY, RIGHT)
        write(painter, seconds_text(own.seconds), width - _PAD, y, font(SANS, 15), MUTED, RIGHT)


@art(tile_bounds)
def heat(painter: QPainter, width: float, height: float, standings: Cases) -> None:
    pictures.panel(width, height, tr("Banker's total against Player's third card")).paint(painter)
    known, small = dict(standings), font(SANS, 14, 600)
    across, down = (width - 2 * _PAD - 24) / len(_THIRDS), (height - 90) / len(BANKER_DRAWS_AGAINST)
    for column, third in enumerate(_THIRDS):
        x = _PAD + 24 + column * across
        name = tr("None") if third is None else str(third)
        write(painter, name, x + across / 2, 63, small, MUTED, room=across)
        for line, total in enumerate(BANKER_DRAWS_AGAINST):
            cell, own = (
                QRectF(x + 1.5, 76 + line * down, across - 3, down - 3),
                known.get(banker_topic(total, third)),
            )
            box(
                painter,
                cell,
                4,
                next(shade for least, shade in _HEAT if own.accuracy >= least) if own else FIELD,
            )
            if own and own.accuracy < 1:
                write(painter, format_percent(own.accuracy, 0), *cell.center().toTuple(), small, IVORY)
            if not column:
                write(painter, str(total), _PAD + 8, cell.center().y(), small, MUTED)


@art(tile_bounds)
def drill(
    painter: QPainter,
    width: float,
    height: float,
    name: str,
    text: str,
    latest: tuple[bool, ...],
    chosen: bool,
) -> None:
    with tile(painter, width, height, rim=GOLD if chosen else LINE):
        with saved(painter, 56, height / 2, scale=min(0.9, height / 84)):
            small_emblem(name).paint(painter)
        write_title(painter, text, 110, height / 2 - 14, 18, BRIGHT_GOLD if chosen else IVORY, width - 122)
        pips = pictures.pips(latest)
        scale = min(1, (width - 122) / pips.bounds().width())
        with saved(painter, 107 + pips.bounds().width() * scale, height / 2 + 16, scale=scale):
            pips.paint(painter)


@art(tile_bounds)
def untried(painter: QPainter, width: float, height: float, name: str, words: str) -> None:
    with tile(painter, width, height, "green", colour(GOLD, 0.6).name()):
        with saved(painter, width / 2, height / 2 - 120, scale=1.5):
            EMBLEMS[name](painter)
        write(painter, tr("No answers yet."), width / 2, height / 2 + 62, font(SANS, 28, 700), IVORY)
        write(painter, words, width / 2, height / 2 + 104, font(SANS, 18), IVORY, room=width - 2 * _PAD)
