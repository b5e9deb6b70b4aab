"""The table from above, with a chair for everyone who sits at it and one to be filled."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from baccarat_gui.core.rules import Rules
from baccarat_gui.game.seats import MAX_SEATS, Seat
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art, art, centred, disc, downward, elided, write
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.tiles import fitted, sized, tile, tile_bounds
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.table.felt.miniature import draw_miniature
from baccarat_gui.ui.table.parts.console import balance_text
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
from baccarat_gui.ui.widgets.kit import STRETCH, column, row
from baccarat_gui.ui.widgets.tiles import ArtView, Tile

_CHAIR = QRectF(-72, -46, 144, 146)
_NAME_ROOM = 134
_CHAIR_HEIGHT = 118  # in pixels
_CURVE = 4  # in pixels
_BELOW_THE_TABLE = 0.27  # as a share of the picture's height


@art(tile_bounds)
def _table(painter: QPainter, width: float, height: float, rules: Rules, cloth: str) -> None:
    with tile(painter, width, height):
        draw_miniature(
            painter, QRectF(0, 0, width, height * (1 - _BELOW_THE_TABLE)), rules, cloth, chips=False
        )


@art(_CHAIR)
def _person(painter: QPainter, seat: Seat, balance: str, number: int, chosen: bool) -> None:
    shade = QColor(SEAT_COLOURS[seat.colour])
    if chosen:
        disc(painter, 0, 0, 40, colour("black", 0.5), BRIGHT_GOLD, 2.6)
    painter.setOpacity(0.55 if seat.sitting_out else 1)
    disc(painter, 0, 0, 33, downward(centred(66, 66), shade, shade.darker(135)), colour("black", 0.5), 1.5)
    write(painter, str(number), 0, 0, font(SANS, 28, 800), INK)
    painter.setOpacity(1)
    names = font(SANS, 18, 600)
    write(painter, elided(seat.title, names, _NAME_ROOM), 0, 59, names, BRIGHT_GOLD if chosen else IVORY)
    standing = tr("sitting out") if seat.sitting_out else balance
    write(painter, standing, 0, 83, font(SANS, 16), MUTED, room=_NAME_ROOM)


@art(_CHAIR)
def _computer_player(painter: QPainter, seat: Seat) -> None:
    draw_portrait(painter, seat.figure, SEAT_COLOURS[seat.colour], 28)
    write(painter, seat.title, 0, 59, font(SANS, 15), MUTED, room=_NAME_ROOM)


@art(_CHAIR)
def _empty_chair(painter: QPainter) -> None:
    disc(painter, 0, 0, 22, FIELD, LINE, 1.8)


@art(_CHAIR)
def _offered_chair(painter: QPainter, sitter: Seat | None) -> None:
    """`sitter` is the computer player who would give up this chair."""
    disc(painter, 0, 0, 33, FIELD, GOLD, 1.8)
    if sitter:
        draw_portrait(painter, sitter.figure, SEAT_COLOURS[sitter.colour], 28)
        disc(painter, 24, 24, 14, FIELD, GOLD, 1.8)
        draw_icon(painter, "add", 24, 24, 22, GOLD)
    else:
        draw_icon(painter, "add", 0, 0, 36, GOLD)
    write(painter, tr("Add a player"), 0, 59, font(SANS, 17, 500), IVORY, room=_NAME_ROOM)


class SeatPicture(ArtView):
    """Each chair is a button. Only a person's chair and the next free one can be pressed."""

    def __init__(self, context: Context, choose: Callable[[int], object], add: Callable[[], object]) -> None:
        self._context = context
        self._choose = choose
        self._add = add
        self.chosen = context.presenter.seat
        self.chairs = [
            Tile("", fitted(_empty_chair()), partial(self._press, place)) for place in range(MAX_SEATS)
        ]
        for chair in self.chairs:
            chair.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            chair.setFixedHeight(_CHAIR_HEIGHT)
        chairs = row(spacing=2)
        for place, chair in enumerate(self.chairs):
            # The chairs follow the curve of the table's edge.
            from_the_middle = place - MAX_SEATS // 2
            raised = column(STRETCH, chair, spacing=0)
            raised.addSpacing(_CURVE * from_the_middle**2)
            chairs.addLayout(raised, 1)
        super().__init__(None, column(chairs, margin=4))

    def _first_persons_place(self) -> int:
        """The people sit in the middle."""
        return (MAX_SEATS - len(self._context.game.seats)) // 2

    def _press(self, place: int) -> None:
        seat_ids = list(self._context.game.seats)
        index = place - self._first_persons_place()
        if index < len(seat_ids):
            self._choose(seat_ids[index])
        else:
            self._add()

    def refresh(self) -> None:
        game = self._context.game
        self.set_drawing(sized(_table, game.rules, self._context.preferences.now.felt))
        people = list(game.seats.values())
        computers = [seat for seat in game.sitters if seat.figure]
        # At a full table, a new player takes a computer player's chair.
        replaced = computers.pop() if computers and len(game.sitters) == MAX_SEATS else None
        for index, chair in enumerate(self.chairs, -self._first_persons_place()):
            if 0 <= index < len(people):
                seat = people[index]
                chosen = seat.id == self.chosen
                picture = _person(seat, game.rules.money(seat.chips), index + 1, chosen)
                _show(chair, picture, f"chair-{seat.id}", seat.title, balance_text(seat, game.rules))
                if chosen:
                    chair.setAccessibleName(tr("{name}, selected", name=seat.title))
            elif index == len(people):
                # The number makes it a new button each time, so a double-click adds only one player.
                _show(chair, _offered_chair(replaced), "add-seat", f"{tr('Add a player')} ({index + 1})")
            elif computers:
                seat = computers.pop(0)
                _show(chair, _computer_player(seat), "", seat.title)
            else:
                _show(chair, _empty_chair(), "", tr("Empty chair"))


def _show(chair: Tile, picture: Art, object_name: str, name: str, detail: str = "") -> None:
    """A chair with no `object_name` cannot be pressed."""
    chair.set_drawing(fitted(picture))
    chair.setObjectName(object_name)
    chair.describe(name, detail)
    chair.setEnabled(bool(object_name))
