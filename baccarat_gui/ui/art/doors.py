"""A tile that leads somewhere: a picture on cloth, over its name and a line or two."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.ui.art.base import art, saved, wrapped, write_lines
from baccarat_gui.ui.art.tiles import tile, tile_bounds, write_note, write_title
from baccarat_gui.ui.theme import BRIGHT_GOLD, IVORY, SANS, font

_PAD, _LINE = 22, 24
_EMBLEM_WIDTH, _EMBLEM_HEIGHT = 240, 120


class Door(NamedTuple):
    title: str
    line: str
    standing: str  # in gold, if there is anything to say
    cloth: str
    emblem: Callable[[QPainter], None]  # it draws about the origin, within 240 by 120 units

    @property
    def detail(self) -> str:
        return ". ".join(filter(None, (self.line, self.standing)))


@art(tile_bounds)
def door_tile(painter: QPainter, width: float, height: float, door: Door) -> None:
    with tile(painter, width, height, door.cloth):
        room, face = width - 2 * _PAD, font(SANS, 16)
        lines = min(len(wrapped(door.line, face, room)), 2) if door.standing else 2
        top = height - 16 - _LINE * (lines + bool(door.standing))
        write_title(painter, door.title, _PAD, top - 19, 27, IVORY, room)
        write_lines(painter, door.line, QRectF(_PAD, top + 2, room, lines * _LINE), face, IVORY)
        write_note(painter, door.standing, _PAD, height - 26, 16, BRIGHT_GOLD, room)
        scale = min(room / _EMBLEM_WIDTH, (top - 56) / _EMBLEM_HEIGHT)
        with saved(painter, width / 2, (top - 30) / 2, scale=scale):
            door.emblem(painter)
