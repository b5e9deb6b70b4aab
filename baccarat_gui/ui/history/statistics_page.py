"""Shares and streaks in any shoes, beside what chance predicts."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Signal
from PySide6.QtGui import QPainter

from baccarat_gui.analysis.streaks import LONGEST, Statistics, Tally, statistics
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.history import Filter
from baccarat_gui.ui.art.base import LEFT, art, box, ink, write
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.art.tiles import tile, tile_bounds, write_title
from baccarat_gui.ui.scene.tiles import GAP, Tiles
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, LINE, MUTED, SANS, SIDE_COLOURS, colour, font
from baccarat_gui.ui.widgets.tasks import Task, complain

_PAD = 24


class Bar(NamedTuple):
    name: str
    tally: Tally
    seen: str
    expected: str
    shade: str


@art(tile_bounds)
def _bars(painter: QPainter, width: float, height: float, title: str, bars: tuple[Bar, ...]) -> None:
    with tile(painter, width, height):
        write_title(painter, title, _PAD, 32, 22, GOLD, width - 2 * _PAD)
        left, base = _PAD + 76, height - 104
        pitch = (width - left - _PAD) / len(bars)
        scale = (base - 66) / max(max(each.seen, each.expected + each.reach, 1) for _, each, *_ in bars)
        ink(painter, None, LINE)
        painter.drawLine(QLineF(left, base, width - _PAD, base))
        for y, name in ((base + 52, tr("Seen")), (base + 78, tr("By chance"))):
            write(painter, name, _PAD, y, font(SANS, 15), MUTED, LEFT, 80)
        for index, (name, own, seen, expected, shade) in enumerate(bars):
            x, half = left + (index + 0.5) * pitch, min(pitch * 0.28, 44)
            box(painter, QRectF(x - half, base - own.seen * scale, 2 * half, own.seen * scale), 3, shade)
            low, high = max(own.expected - own.reach, 0) * scale, (own.expected + own.reach) * scale
            box(
                painter,
                QRectF(x - half - 9, base - high, 2 * half + 18, high - low),
                3,
                colour("white", 0.16),
            )
            ink(painter, None, "white", 2)
            painter.drawLine(
                QLineF(x - half - 9, base - own.expected * scale, x + half + 9, base - own.expected * scale)
            )
            write(painter, name, x, base + 20, font(SANS, 17, 700), IVORY, room=pitch - 6)
            marked = BRIGHT_GOLD if own.is_unusual else IVORY
            write(
                painter,
                seen + " *" * own.is_unusual,
                x,
                base + 52,
                font(SANS, 17, 600),
                marked,
                room=pitch - 6,
            )
            write(painter, expected, x, base + 78, font(SANS, 16), MUTED, room=pitch - 6)


def _shares(found: Statistics) -> tuple[Bar, ...]:
    def bar(side: Side) -> Bar:
        own = found.shares[side]
        seen, expected = (format_percent(each / found.hands, 1) for each in (own.seen, own.expected))
        return Bar(side.label, own, seen, expected, SIDE_COLOURS[side])

    return tuple(map(bar, (Side.BANKER, Side.PLAYER, Side.TIE)))


def _streaks(found: Statistics) -> tuple[Bar, ...]:
    return tuple(
        Bar(
            f"{length}{'+' * (length == LONGEST)}",
            own,
            f"{own.seen:,}",
            f"{own.expected:,.{int(own.expected < 100)}f}",
            "#a8863a",
        )
        for length, own in enumerate(found.streaks, 1)
    )


def _verdict(found: Statistics) -> str:
    figures = [*found.shares.values(), *found.streaks]
    if unusual := sum(each.is_unusual for each in figures):
        verdict = tr(
            "Outside the usual range: {count} of {figures} figures. Chance alone often puts one there."
        )
        return verdict.format(count=unusual, figures=len(figures))
    return tr("These shoes look just as chance predicts.")


class StatisticsPage(Tiles):
    loaded = Signal(bool)  # whether there is anything to show
    usual_height = 660

    def __init__(self, archive: Archive) -> None:
        super().__init__()
        self._archive, self._ticked = archive, False
        self.found: Statistics | None = None
        self.task = Task(self)

    def load(self, chosen: Filter) -> None:
        def show(found: Statistics) -> None:
            self.found, self._ticked = found, bool(chosen.shoes)
            self.refresh()
            self.loaded.emit(bool(found.hands))

        job = self._archive.reading(lambda archive, _: statistics(archive.letters(chosen)))
        self.task.start(job, show, partial(complain, self))

    def lay_out(self, width: float, height: float) -> float:
        if (found := self.found) is None or not found.hands:
            return height
        values = {"shoes": f"{found.shoes:,}", "hands": f"{found.hands:,}", "longest": found.longest}
        counted = tr("Ticked shoes: {shoes}.") if self._ticked else tr("Listed shoes: {shoes}.")
        counted = f"{counted} {tr('Hands: {hands}. Longest streak: {longest}.')}".format(**values)
        key = tr("The white line is what chance predicts, and the pale band holds about 19 results in 20.")
        lead, detail = _verdict(found), f"{counted} {key}"
        self.picture(paragraph(lead, width - 20, 34, 23, IVORY), 10, 14)
        self.picture(paragraph(detail, width - 20, 48, 17, MUTED), 10, 50)
        self.told("verdict", QRectF(6, 12, width - 12, 72), lead, detail)
        if width < 1200:
            first = QRectF(2, 104, width - 4, max((height - 108 - GAP) / 2, 330))
            second = first.translated(0, first.height() + GAP)
        else:
            first = QRectF(2, 92, width * 0.35, max(height - 96, 330))
            second = QRectF(first.right() + GAP, 92, width - first.right() - GAP - 2, first.height())
        charts = (
            ("shares", first, tr("Who won"), _shares(found)),
            ("streaks", second, tr("Streaks, by their length"), _streaks(found)),
        )
        for name, area, title, bars in charts:
            self.picture(_bars(area.width(), area.height(), title, bars), area.left(), area.top())
            said = (f"{each}: {seen}, {tr('By chance')} {expected}" for each, _, seen, expected, _ in bars)
            self.told(name, area, title, ". ".join(said))
        return second.bottom() + 4
