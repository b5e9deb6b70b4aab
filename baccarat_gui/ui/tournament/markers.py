"""What a tournament adds to the felt: the button, secret bets, and a notice at a table's start and end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.format import SEATS
from baccarat_gui.tournament.table import Table
from baccarat_gui.ui.art.base import (
    art,
    box,
    centred,
    disc,
    downward,
    grown,
    saved,
    shadow,
    write,
    write_lines,
)
from baccarat_gui.ui.art.cards import draw_back
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.labels import tag
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.suits import draw_star
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import BURST_SECONDS
from baccarat_gui.ui.table.parts.part import Part
from baccarat_gui.ui.table.parts.winning import burst
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, INK, IVORY, MUTED, SANS, SERIF, colour, font
from baccarat_gui.ui.tournament.pictures import draw_cup
from baccarat_gui.ui.widgets.kit import announce

_BURSTS = 3


class Notice(NamedTuple):
    title: str
    lines: tuple[str, ...]
    faces: tuple[tuple[str, str], ...] = ()  # each a figure and its colour
    cup: bool = False
    rules: tuple[tuple[str, str], ...] = ()  # each a picture's name and its words


@art(centred(40, 40))
def _button(painter: QPainter) -> None:
    shadow(painter, centred(30, 30), 15, 3, 2, 0.6)
    disc(painter, 0, 0, 15, downward(centred(30, 30), "white", "#d9d3c0"), INK, 1)
    disc(painter, 0, 0, 11.5, None, colour(INK, 0.45), 1)
    write(painter, "1", 0, 0, font(SANS, 16, 800), INK)


@art(centred(22, 26))
def _slip(painter: QPainter) -> None:
    painter.scale(0.062, 0.062)
    draw_back(painter, "navy")


def _draw_rules(painter: QPainter, area: QRectF, rules: tuple[tuple[str, str], ...]) -> None:
    pictures = {
        "chips": (chip(1000_00).paint, 0.9),
        "button": (_button().paint, 1.6),
        "secret": (_slip().paint, 2.5),
        "cup": (draw_cup, 0.56),
    }
    pitch = area.width() / len(rules)
    for index, (name, words) in enumerate(rules):
        (draw, scale), left = pictures[name], area.left() + index * pitch
        with saved(painter, left + pitch / 2, area.top() + 28, scale=scale):
            draw(painter)
        write_lines(
            painter,
            words,
            QRectF(left + 12, area.top() + 66, pitch - 24, area.height() - 66),
            font(SANS, 16),
            IVORY,
            0.5,
        )


@art(lambda width, height, notice: centred(width, height, 4))
def _notice(painter: QPainter, width: float, height: float, notice: Notice) -> None:
    rect = centred(width, height)
    ground = ("#33300f", "#0d1111") if notice.cup else ("#1d2425", "#0d1111")
    box(
        painter,
        rect,
        14,
        downward(rect, *ground),
        BRIGHT_GOLD if notice.cup else GOLD,
        3.4 if notice.cup else 1.8,
    )
    words = grown(rect, -26)
    if notice.cup:
        words.setLeft(rect.left() + 290)
        with saved(painter, rect.left() + 160, 0, scale=height / 125):
            draw_cup(painter)
        for across, down, size in ((44, -96, 17), (270, -104, 12), (58, 40, 10), (262, 60, 16)):
            draw_star(painter, rect.left() + across, down, size, BRIGHT_GOLD, points=4)
    size, x = 60 if notice.cup else 32, words.center().x()
    y = rect.top() + (104 if notice.cup else 40)
    write(painter, notice.title, x, y, font(SERIF, size, 700, 1), BRIGHT_GOLD, room=words.width())
    y += size * 0.5 + 16
    if notice.faces:
        for index, (figure, shade) in enumerate(notice.faces):
            with saved(painter, x + (index - (len(notice.faces) - 1) / 2) * 112, y + 56):
                draw_portrait(painter, figure, shade, 48)
        y += 132
    if notice.rules:
        _draw_rules(painter, QRectF(rect.left() + 14, y - 6, width - 28, 160), notice.rules)
        y += 166
    pitch = min((rect.bottom() - 14 - y) / len(notice.lines), 56)
    for index, line in enumerate(notice.lines):
        write_lines(
            painter,
            line,
            QRectF(words.left(), y + index * pitch, words.width(), pitch),
            font(SANS, 15 if notice.rules else 18),
            MUTED if notice.rules else IVORY,
            0.5,
        )


class TournamentMarkers(Part):
    def build(self) -> None:
        self._table: Table | None = None
        self._concealed: Sequence[int] = ()
        self._notice: Notice | None = None
        self._age = self.presenter.stopwatch()
        self.button("notice", self._tell).describe(tr("Tournament"))

    def show(self, table: Table, concealed: Sequence[int], notice: Notice | None) -> None:
        fresh = notice != self._notice
        self._table, self._concealed, self._notice = table, concealed, notice
        if notice and fresh:
            self.controls["notice"].describe(
                notice.title, " ".join([*(words for _, words in notice.rules), *notice.lines])
            )
            self._tell()
            if notice.cup:
                self._age.start(_BURSTS * BURST_SECONDS)

    def _tell(self) -> None:
        card = self.controls["notice"]
        announce(self.stage, f"{card.accessibleName()}. {card.accessibleDescription()}")

    def refresh(self) -> None:
        self.controls.set_visible("notice", self._notice is not None)

    def still_sprites(self) -> Iterator[Sprite]:
        for seat in self._table.playing if self._table else ():
            assert self._table is not None
            x, y = self.layout.seat_place(seat, SEATS)
            half, slope = self.layout.plate_width / 2, self.layout.seat_angle(seat, SEATS)
            if seat == self._table.playing[0]:
                yield Sprite(_button(), x - half + 4, y - 26 + half * slope)
            for count in range(self._table.secrets[seat]):
                # On the portrait, as a long stack needs the whole plate.
                across = 7 * count + 6 - half
                yield Sprite(_slip(), x + across, y + 18 - across * slope)
            if seat in self._concealed:
                yield Sprite(tag(tr("Secret bet"), 15, 150, BRIGHT_GOLD, GOLD), x + 20, y - 38)

    def sprites(self) -> Iterator[Sprite]:
        if self._notice:
            area, age = self.controls["notice"].rect_on_table, self._age.seconds
            yield Sprite(_notice(area.width(), area.height(), self._notice), *area.center().toTuple())
            for start in range(2 * _BURSTS - 1) if self._notice.cup else ():
                if 0 < (progress := age / BURST_SECONDS - start / 2) < 1:
                    yield from burst(
                        area.center().toTuple(),
                        (area.width() / 2 - 90 * (start % 2), area.height() / 2),
                        progress,
                    )
