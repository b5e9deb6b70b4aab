"""The picture in the Players dialog: the table from above, with a row of chairs along its edge."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy

from baccarat_gui.core.rules import Rules
from baccarat_gui.game.seats import MAX_SEATS, Seat
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art, art
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.painting import centred_rect, draw_disc, draw_text, elide_text, vertical_gradient
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.tiles import fitted_drawing, inside_tile, sized_drawing, tile_bounds
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.table.felt.miniature import draw_miniature
from baccarat_gui.ui.table.parts.console import balance_text
from baccarat_gui.ui.theme.colours import (
    BRIGHT_GOLD,
    FIELD,
    GOLD,
    INK,
    IVORY,
    LINE,
    MUTED,
    NIGHT,
    SEAT_COLOURS,
    colour,
)
from baccarat_gui.ui.theme.fonts import SANS, font
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.tiles import ArtView, Tile

# A chair is drawn in these units, around the centre of its disc, and is then scaled to fit its button.
_CHAIR_BOUNDS = QRectF(-72, -46, 144, 146)
_CHAIR_RADIUS = 33
_PORTRAIT_RADIUS = 28
_NAME_Y = 59
_BALANCE_Y = 83
_MAX_TEXT_WIDTH = 134

_SITTING_OUT_SHADE = 0.5
_CHAIR_BUTTON_HEIGHT = 118  # in pixels
_CHAIR_RISE = 4  # the pixels by which the chairs next to the middle one are raised
_SHARE_BELOW_THE_TABLE = 0.27  # of the picture's height
_MIN_HEIGHT_FOR_THE_TABLE = 230  # In a lower picture, the chairs would cover the felt.


@art(tile_bounds)
def _table(painter: QPainter, width: float, height: float, rules: Rules, cloth: str) -> None:
    """The background: a small copy of the felt, with room below it for the chairs."""
    table_area = QRectF(0, 0, width, height * (1 - _SHARE_BELOW_THE_TABLE))
    with inside_tile(painter, width, height):
        if height >= _MIN_HEIGHT_FOR_THE_TABLE:
            draw_miniature(painter, table_area, rules, cloth, with_chips=False)


def _draw_numbered_disc(painter: QPainter, seat_colour: QColor, number: int) -> None:
    disc_rect = centred_rect(2 * _CHAIR_RADIUS, 2 * _CHAIR_RADIUS)
    disc_fill = vertical_gradient(disc_rect, seat_colour, seat_colour.darker(135))
    draw_disc(painter, 0, 0, _CHAIR_RADIUS, disc_fill, outline=colour("black", 0.5), outline_width=1.5)
    draw_text(painter, str(number), 0, 0, font(SANS, 28, 800), INK)


@art(_CHAIR_BOUNDS)
def _person(painter: QPainter, seat: Seat, balance: str, number: int, selected: bool) -> None:
    """The person's portrait or number, above their name and balance. A gold ring means selected."""
    if selected:
        draw_disc(painter, 0, 0, 40, colour("black", 0.5), outline=BRIGHT_GOLD, outline_width=2.6)

    seat_colour = SEAT_COLOURS[seat.colour]
    if seat.face:
        draw_portrait(painter, seat.face, seat_colour, _CHAIR_RADIUS)
    else:
        _draw_numbered_disc(painter, QColor(seat_colour), number)
    if seat.sitting_out:
        # A shade dims the portrait as a whole. Painted faintly, its layers would show through each other.
        draw_disc(painter, 0, 0, _CHAIR_RADIUS + 1, colour(NIGHT, _SITTING_OUT_SHADE))

    name_font = font(SANS, 18, 600)
    name = elide_text(seat.display_name, name_font, _MAX_TEXT_WIDTH)
    draw_text(painter, name, 0, _NAME_Y, name_font, BRIGHT_GOLD if selected else IVORY)
    status = tr("sitting out") if seat.sitting_out else balance
    draw_text(painter, status, 0, _BALANCE_Y, font(SANS, 16), MUTED, max_width=_MAX_TEXT_WIDTH)


@art(_CHAIR_BOUNDS)
def _computer_player(painter: QPainter, seat: Seat) -> None:
    draw_portrait(painter, seat.figure, SEAT_COLOURS[seat.colour], _PORTRAIT_RADIUS)
    draw_text(painter, seat.display_name, 0, _NAME_Y, font(SANS, 15), MUTED, max_width=_MAX_TEXT_WIDTH)


@art(_CHAIR_BOUNDS)
def _empty_chair(painter: QPainter) -> None:
    draw_disc(painter, 0, 0, 22, FIELD, outline=LINE, outline_width=1.8)


@art(_CHAIR_BOUNDS)
def _add_player_chair(painter: QPainter, computer_player: Seat | None) -> None:
    """A chair with a plus sign. If a computer player would give up the chair, their portrait is on it."""
    draw_disc(painter, 0, 0, _CHAIR_RADIUS, FIELD, outline=GOLD, outline_width=1.8)
    if computer_player is None:
        draw_icon(painter, "add", 0, 0, 36, GOLD)
    else:
        draw_portrait(painter, computer_player.figure, SEAT_COLOURS[computer_player.colour], _PORTRAIT_RADIUS)
        # The plus sign goes on a small badge at the lower right.
        draw_disc(painter, 24, 24, 14, FIELD, outline=GOLD, outline_width=1.8)
        draw_icon(painter, "add", 24, 24, 22, GOLD)
    draw_text(painter, tr("Add a player"), 0, _NAME_Y, font(SANS, 17, 500), IVORY, max_width=_MAX_TEXT_WIDTH)


class SeatPicture(ArtView):
    """The table and its chairs. Each chair is a button.

    The people sit in the middle, and the chair after theirs adds a player. Only those chairs can be pressed.
    Computer players fill the other chairs from the left.
    """

    def __init__(
        self, context: PageContext, select_seat: Callable[[int], object], add_player: Callable[[], object]
    ) -> None:
        """`select_seat` is called with the seat's id when a person's chair is pressed."""
        self._context = context
        self._select_seat = select_seat
        self._add_player = add_player
        self.selected_seat_id = context.presenter.seat  # call `refresh` after changing this
        self.chairs = [self._make_chair(index) for index in range(MAX_SEATS)]
        super().__init__(None, _curved_row(self.chairs))

    def _make_chair(self, chair_index: int) -> Tile:
        chair = Tile("", fitted_drawing(_empty_chair()), partial(self._on_chair_pressed, chair_index))
        chair.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        chair.setFixedHeight(_CHAIR_BUTTON_HEIGHT)
        return chair

    def _person_index(self, chair_index: int) -> int:
        """Return which person a chair belongs to, counting from 0. Left of the people, it is negative."""
        first_persons_chair = (MAX_SEATS - len(self._context.game.seats)) // 2
        return chair_index - first_persons_chair

    def _on_chair_pressed(self, chair_index: int) -> None:
        seat_ids = list(self._context.game.seats)
        person_index = self._person_index(chair_index)
        if person_index < len(seat_ids):
            self._select_seat(seat_ids[person_index])
        else:
            self._add_player()

    def refresh(self) -> None:
        """Show the game's table, and everybody who is sitting at it."""
        game = self._context.game
        self.set_drawing(
            sized_drawing(_table, game.rules, self._context.preferences.current.felt_at(game.rules))
        )
        people = list(game.seats.values())
        # Only a computer player has a `figure`, which is the court card on their portrait.
        computer_players = [seat for seat in game.all_seats if seat.figure]
        # At a full table, a new player takes the chair of the last computer player.
        player_to_replace = None
        if computer_players and len(game.all_seats) == MAX_SEATS:
            player_to_replace = computer_players.pop()

        for chair_index, chair in enumerate(self.chairs):
            person_index = self._person_index(chair_index)
            number = person_index + 1
            if 0 <= person_index < len(people):
                self._show_person(chair, people[person_index], number)
            elif person_index == len(people):
                # The number makes it a new button each time, so a double-click adds only one player.
                name = f"{tr('Add a player')} ({number})"
                _show_chair(chair, _add_player_chair(player_to_replace), name, object_name="add-seat")
            elif computer_players:
                seat = computer_players.pop(0)
                _show_chair(chair, _computer_player(seat), seat.display_name)
            else:
                _show_chair(chair, _empty_chair(), tr("Empty chair"))

    def _show_person(self, chair: Tile, seat: Seat, number: int) -> None:
        rules = self._context.game.rules
        selected = seat.id == self.selected_seat_id
        picture = _person(seat, rules.money(seat.chips), number, selected)
        balance = balance_text(seat, rules)
        _show_chair(chair, picture, seat.display_name, description=balance, object_name=f"chair-{seat.id}")
        if selected:
            chair.setAccessibleName(tr("{name}, selected", name=seat.display_name))


def _curved_row(chairs: list[Tile]) -> QLayout:
    """Lay out the chairs along the bottom, rising towards each end to follow the table's edge."""
    chairs_row = row(spacing=2)
    for index, chair in enumerate(chairs):
        places_from_middle = index - len(chairs) // 2
        chair_column = column(STRETCH, chair, spacing=0)
        chair_column.addSpacing(_CHAIR_RISE * places_from_middle**2)
        chairs_row.addLayout(chair_column, stretch=1)
    return column(chairs_row, margin=4)


def _show_chair(
    chair: Tile, picture: Art, name: str, *, description: str = "", object_name: str = ""
) -> None:
    """`name` and `description` are for screen readers. A chair with no `object_name` cannot be pressed."""
    chair.set_drawing(fitted_drawing(picture))
    chair.setObjectName(object_name)
    chair.describe(name, description)
    chair.setEnabled(bool(object_name))
