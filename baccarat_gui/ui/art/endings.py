"""How trips ended, as a hundred dots. Each ending covers an area in proportion to its chance."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.analysis.summary import Summary
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.amounts import Amounts, how_many
from baccarat_gui.ui.art.base import LEFT, art, box, centred, disc, ink, saved, text_width, write
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.theme import BRIGHT_GOLD, DEEP_LOSS, GAIN, IVORY, LOSS, MUTED, NIGHT, SANS, font

_MOST_DOTS = 100
_ROW_COUNTS = (1, 2, 4, 5, 10)  # each divides a hundred dots into full rows
_WIDEST_PITCH = 40
_DOT_SIZE = 0.72  # as a share of the pitch
_FULL_CIRCLE = 360 * 16  # in Qt's sixteenths of a degree
_KEY_HEIGHT = 24
_BAR_PITCH = 20
_GAP = 6
_ROUNDING_ERROR = 1e-9


class Group(NamedTuple):
    """The trips that ended in one way."""

    share: float
    words: str
    shade: str


class Average(NamedTuple):
    """How much the losing trips lost on average, or the winning trips won."""

    cents: float
    words: str
    shade: str


class Endings(NamedTuple):
    """What the chart shows. The groups run from the worst ending to the best."""

    dots: int
    groups: tuple[Group, ...]
    averages: tuple[Average, ...]

    @property
    def largest_average(self) -> float:
        return max((average.cents for average in self.averages), default=0)

    @property
    def in_words(self) -> str:
        """For a screen reader."""
        parts = [group.words for group in self.groups] + [average.words for average in self.averages]
        return " ".join(f"{part}." for part in parts)


def endings_of(summary: Summary, trips: int, currency: str, stopped: float, stopped_words: str) -> Endings:
    """`stopped` is the share of trips that lost all that they could. `stopped_words` may use {share}."""
    losing_words = tr("{share} lose some money") if stopped else tr("{share} lose")
    endings = (
        (stopped, stopped_words, DEEP_LOSS),
        (summary.behind - stopped, losing_words, LOSS),
        (1 - summary.behind - summary.ahead.value, tr("{share} break even"), MUTED),
        (summary.ahead.value, tr("{share} win"), GAIN),
    )
    groups = tuple(
        Group(share, words.format(share=how_many(share, trips)), shade)
        for share, words, shade in endings
        if share > _ROUNDING_ERROR
    )
    sizes = (
        (summary.usual_loss, tr("Losing trips lose {amount} on average"), LOSS),
        (summary.usual_win, tr("Winning trips win {amount} on average"), GAIN),
    )
    averages = tuple(
        Average(cents, words.format(amount=Amounts(currency).plain(cents)), shade)
        for cents, words, shade in sizes
        if cents
    )
    return Endings(min(trips, _MOST_DOTS), groups, averages)


class _Grid(NamedTuple):
    """Where the dots lie. Each column fills upwards, so the worst is bottom left and the best top right."""

    corner: QPointF
    rows: int
    pitch: float  # between rows
    column_pitch: float

    def centre(self, dot: int) -> QPointF:
        column, rows_up = divmod(dot, self.rows)
        row = self.rows - 1 - rows_up
        return self.corner + QPointF((column + 0.5) * self.column_pitch, (row + 0.5) * self.pitch)


def _largest_grid(dots: int, room: QRectF) -> _Grid:
    def grid(rows: int) -> _Grid:
        column_room = room.width() / math.ceil(dots / rows)
        pitch = min(column_room, room.height() / rows, _WIDEST_PITCH)
        return _Grid(room.topLeft(), rows, pitch, min(column_room, 2 * pitch))

    return max(map(grid, _ROW_COUNTS), key=lambda each: each.pitch)


def _draw_key(painter: QPainter, area: QRectF, groups: tuple[Group, ...]) -> None:
    face, swatch, gap = font(SANS, 16, 600), 16, 14
    widths = [swatch + text_width(group.words, face) + gap for group in groups]
    with saved(painter, area.left(), area.top() + 10, scale=min(1, area.width() / (sum(widths) - gap))):
        x = 0.0
        for group, width in zip(groups, widths, strict=True):
            disc(painter, x + 6, 0, 5.5, group.shade)
            write(painter, group.words, x + swatch, 0, face, IVORY, LEFT)
            x += width


def _draw_dots(painter: QPainter, grid: _Grid, endings: Endings) -> None:
    """A dot that two groups share is divided between them like a pie."""
    circle = centred(grid.pitch * _DOT_SIZE, grid.pitch * _DOT_SIZE)
    start = 0.0
    for group in endings.groups:
        end = round(start + group.share * endings.dots, 6)
        ink(painter, group.shade)
        for dot in range(math.floor(start), min(math.ceil(end), endings.dots)):
            first, last = max(start - dot, 0), min(end - dot, 1)
            place = circle.translated(grid.centre(dot))
            painter.drawPie(place, round((first + 0.25) * _FULL_CIRCLE), round((last - first) * _FULL_CIRCLE))
        start = end


def _draw_averages(painter: QPainter, area: QRectF, averages: tuple[Average, ...], full_bar: float) -> None:
    """How often a trip wins says little without how much it loses the other times."""
    words_width = min(area.width() / 2, 290)
    for line, average in enumerate(averages):
        y = area.top() + (line + 0.5) * _BAR_PITCH
        write(painter, average.words, area.left(), y, font(SANS, 15), IVORY, LEFT, words_width - 10)
        length = (area.width() - words_width) * average.cents / full_bar
        box(painter, QRectF(area.left() + words_width, y - 5, max(length, 1), 10), 2, average.shade)


def draw_endings(
    painter: QPainter, area: QRectF, endings: Endings, *, full_bar: float = 0, own: float | None = None
) -> None:
    """Draw the key, the dots, and bars for the average loss and win.

    `full_bar` is the amount that fills a bar, so that several charts can share a scale.
    `own` marks one trip's dot with a ring. It is the share of trips that ended worse.
    """
    bars_height = len(endings.averages) * _BAR_PITCH
    room = area.adjusted(0, _KEY_HEIGHT, 0, -bars_height - _GAP)
    grid = _largest_grid(endings.dots, room)
    dots_height = grid.rows * grid.pitch
    with saved(painter, 0, (room.height() - dots_height) / 2):
        _draw_key(painter, area, endings.groups)
        _draw_dots(painter, grid, endings)
        if own is not None:
            centre = grid.centre(min(int(own * endings.dots), endings.dots - 1))
            disc(painter, centre.x(), centre.y(), grid.pitch * 0.46, None, NIGHT, grid.pitch * 0.16)
            disc(painter, centre.x(), centre.y(), grid.pitch * 0.52, None, BRIGHT_GOLD, grid.pitch * 0.12)
        bars = QRectF(area.left(), room.top() + dots_height + _GAP, area.width(), bars_height)
        _draw_averages(painter, bars, endings.averages, full_bar or endings.largest_average)


@art(tile_bounds)
def endings_picture(
    painter: QPainter, width: float, height: float, endings: Endings, own: float | None = None
) -> None:
    """`draw_endings` as an `Art`."""
    draw_endings(painter, QRectF(0, 0, width, height), endings, own=own)
