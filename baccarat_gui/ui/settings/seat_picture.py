"""The table from above, with a chair for everyone who sits at it and one to be filled."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from baccarat_gui.core.rules import Rules
from baccarat_gui.game.seats import MAX_SEATS, Seat
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art, centred, disc, downward, elided, write
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.labels import Touch
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.tiles import tile, tile_bounds
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.scene.tiles import Tiles
from baccarat_gui.ui.table.console import balance_text
from baccarat_gui.ui.table.miniature import WIDTH, draw_miniature, miniature_arcs
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    FIELD,
    GOLD,
    INK,
    IVORY,
    LINE,
    MUTED,
    SANS,
    SEAT_COLOURS,
    colour,
    font,
)

_CHAIR = QRectF(-72, -44, 144, 140)
_BELOW_THE_TABLE = 86
_PITCH = 150


@art(tile_bounds)
def _table(painter: QPainter, width: float, height: float, rules: Rules, cloth: str) -> None:
    with tile(painter, width, height):
        draw_miniature(painter, QRectF(0, 0, width, height - _BELOW_THE_TABLE), rules, cloth, chips=False)


@art(_CHAIR)
def _chair(painter: QPainter, seat: Seat, balance: str, number: int, chosen: bool, touch: Touch) -> None:
    shade = QColor(SEAT_COLOURS[seat.colour])
    if chosen or touch is not Touch.IDLE:
        disc(painter, 0, 0, 40, colour("black", 0.5), BRIGHT_GOLD if chosen else colour(IVORY, 0.6), 2.6)
    painter.setOpacity(0.55 if seat.sitting_out else 1)
    disc(painter, 0, 0, 33, downward(centred(66, 66), shade, shade.darker(135)), colour("black", 0.5), 1.5)
    write(painter, str(number), 0, 0, font(SANS, 28, 800), INK)
    painter.setOpacity(1)
    names = font(SANS, 18, 600)
    write(painter, elided(seat.title, names, 138), 0, 59, names, BRIGHT_GOLD if chosen else IVORY)
    standing = tr("sitting out") if seat.sitting_out else balance
    write(painter, standing, 0, 83, font(SANS, 16), MUTED, room=138)


@art(_CHAIR)
def _companion(painter: QPainter, seat: Seat) -> None:
    draw_portrait(painter, seat.figure, SEAT_COLOURS[seat.colour], 28)
    write(painter, seat.title, 0, 55, font(SANS, 15), MUTED, room=138)


@art(_CHAIR)
def _empty_chair(painter: QPainter, touch: Touch, sitter: Seat | None = None) -> None:
    """A disabled one only shows where a chair could be."""
    offered = touch is not Touch.DISABLED
    rim = LINE if not offered else GOLD if touch is Touch.IDLE else BRIGHT_GOLD
    disc(painter, 0, 0, 33 if offered else 22, FIELD, rim, 1.8)
    if offered:
        at = 24 if sitter else 0
        if sitter:
            draw_portrait(painter, sitter.figure, SEAT_COLOURS[sitter.colour], 28)
            disc(painter, at, at, 14, FIELD, rim, 1.8)
        draw_icon(painter, "add", at, at, 22 if sitter else 36, rim)
        write(painter, tr("Add a seat"), 0, 59, font(SANS, 17, 500), IVORY, room=138)


class SeatPicture(Tiles):
    def __init__(self, context: Context, choose: Callable[[int], object], add: Callable[[], object]) -> None:
        super().__init__()
        self._context, self._choose, self._add = context, choose, add
        self.chosen = context.presenter.seat

    def own_unit(self) -> float:
        return max(self.width(), 1) / WIDTH

    def arrange(self, size: QSizeF) -> None:
        self.room = size
        self.refresh()

    def lay_out(self, width: float, height: float) -> float:
        game = self._context.game
        self.picture(_table(width - 4, height - 4, game.rules, self._context.preferences.now.felt), 2, 2)
        arcs, seats = miniature_arcs(height - _BELOW_THE_TABLE), list(game.seats.values())
        first = (MAX_SEATS - len(seats)) // 2
        company = [seat for seat in game.sitters if seat.figure]
        for chair in range(MAX_SEATS):
            x, y = arcs.at((chair - (MAX_SEATS - 1) / 2) * _PITCH / arcs.edge, arcs.edge + 34)
            index, area = chair - first, _CHAIR.translated(x, y)
            if 0 <= index < len(seats):
                seat = seats[index]
                look = partial(self._seated, seat, index + 1, x, y)
                control = self.button(f"chair-{seat.id}", area, partial(self._choose, seat.id), look)
                control.setCheckable(True)
                control.show_checked(seat.id == self.chosen)
                control.describe(seat.title, balance_text(seat, game.rules))
            elif index == len(seats):
                # At a full table, adding a seat takes a computer player's.
                sitter = company.pop() if len(game.sitters) == MAX_SEATS else None
                control = self.button("add-seat", area, self._add, partial(self._free, sitter, x, y))
                # With its number it is a new button each time, so a double-click adds only one.
                control.describe(f"{tr('Add a seat')} ({index + 1})")
            elif company:
                self.picture(_companion(company.pop(0)), x, y)
            else:
                self.picture(_empty_chair(Touch.DISABLED), x, y)
        return 0

    def _seated(self, seat: Seat, number: int, x: float, y: float, control: Hotspot) -> Sprite:
        return Sprite(
            _chair(
                seat,
                self._context.game.rules.money(seat.chips),
                number,
                seat.id == self.chosen,
                control.touch,
            ),
            x,
            y,
        )

    def _free(self, sitter: Seat | None, x: float, y: float, control: Hotspot) -> Sprite:
        return Sprite(_empty_chair(control.touch, sitter), x, y)
