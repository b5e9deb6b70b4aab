"""The tiles from which an event is chosen, each with a picture of its table. Lengths are in units."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.shipped_events import SHIPPED_EVENTS, event_name
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import (
    centred_rect,
    draw_disc,
    draw_text,
    saved_painter,
    set_fill_and_outline,
    text_width,
    vertical_gradient,
)
from baccarat_gui.ui.art.tiles import (
    SizedDrawing,
    draw_tile_note,
    draw_tile_title,
    inside_tile,
    sized_drawing,
    tile_bounds,
)
from baccarat_gui.ui.theme.art_colours import RAIL_LEATHER_SHADES
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, FELTS, FIELD, GOLD, IVORY, LINE, MUTED, colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font
from baccarat_gui.ui.tournament.event_words import basic_rules, unusual_rules
from baccarat_gui.ui.tournament.pictures import radio_mark
from baccarat_gui.ui.widgets.tile_list import TileList

_TILE_HEIGHT = 158
_MARGIN = 18
_TITLE_Y = 30
_RADIO_WIDTH = 32  # including the gap after it
_FIRST_LINE_Y = 60
_LINE_HEIGHT = 20
_MAX_LINES = 5
_RULES_SIZE = 15  # a font size
_PICTURE_WIDTH = 128
_PICTURE_GAP = 9

# The table is seen from above, as an oval with the seats round its near side.
_TABLE_Y = 88  # of its middle
_TABLE_WIDTH = 96
_TABLE_HEIGHT = 60
_RAIL_WIDTH = 5
_RAIL_COLOUR = RAIL_LEATHER_SHADES[0.38]  # where the light falls on the leather
_SEAT_RADIUS = 6.5
_SEAT_GAP = 11  # from the table's edge to the middle of a seat
_DEGREES_BETWEEN_SEATS = 30
# A shipped event has the felt at its own position here. The person's own events have the last one.
_CLOTHS = ("green", "blue", "copper", "purple", "teal", "navy")


class _EventTileFacts(NamedTuple):
    """Everything that an event's tile shows."""

    event: TournamentFormat
    name: str
    basic_rules: tuple[str, ...]
    unusual_rules: tuple[str, ...]
    stages: str  # such as "3 stages"
    is_chosen: bool


def _cloth_of(event: TournamentFormat) -> str:
    shipped = list(SHIPPED_EVENTS.values())
    return _CLOTHS[shipped.index(event)] if event in shipped else _CLOTHS[-1]


def _draw_table(painter: QPainter, event: TournamentFormat, caption: str) -> None:
    """Draw an event's table round the origin, with a disc for each seat. The places that advance are gold."""
    table = centred_rect(_TABLE_WIDTH, _TABLE_HEIGHT)
    lit, edge = FELTS[_cloth_of(event)]
    set_fill_and_outline(painter, vertical_gradient(table, lit, lit, edge), _RAIL_COLOUR, _RAIL_WIDTH)
    painter.drawEllipse(table)
    set_fill_and_outline(painter, None, colour(GOLD, 0.7), 0.8)
    painter.drawEllipse(centred_rect(_TABLE_WIDTH - _RAIL_WIDTH, _TABLE_HEIGHT - _RAIL_WIDTH))
    draw_text(painter, caption, 0, 0, font(SANS, 14, 600), IVORY, max_width=_TABLE_WIDTH - 4 * _RAIL_WIDTH)
    for seat in range(event.seats):
        places_from_middle = seat - (event.seats - 1) / 2
        angle = math.radians(places_from_middle * _DEGREES_BETWEEN_SEATS)
        x = (_TABLE_WIDTH / 2 + _SEAT_GAP) * math.sin(angle)
        y = (_TABLE_HEIGHT / 2 + _SEAT_GAP) * math.cos(angle)
        if seat < event.advancing:
            draw_disc(painter, x, y, _SEAT_RADIUS, GOLD, BRIGHT_GOLD, 1.2)
        else:
            draw_disc(painter, x, y, _SEAT_RADIUS, FIELD, MUTED, 1.2)


def _lines_of(rules: Sequence[str], width: float, max_lines: int) -> list[str]:
    """Put rules on lines, with dots between them. The last line takes any that do not fit."""
    lines: list[str] = []
    for rule in rules:
        fits = bool(lines) and text_width(f"{lines[-1]} · {rule}", font(SANS, _RULES_SIZE)) <= width
        if fits or len(lines) == max_lines:
            lines[-1] += f" · {rule}"
        else:
            lines.append(rule)
    return lines


def _draw_rules(painter: QPainter, facts: _EventTileFacts, width: float) -> None:
    """Draw the rules that every event has, and under them in gold those that are not standard."""
    basic_lines = _lines_of(facts.basic_rules, width, _MAX_LINES - 2)
    unusual_lines = _lines_of(facts.unusual_rules, width, _MAX_LINES - len(basic_lines))
    for index, line in enumerate((*basic_lines, *unusual_lines)):
        text_colour = MUTED if index < len(basic_lines) else BRIGHT_GOLD
        y = _FIRST_LINE_Y + index * _LINE_HEIGHT
        draw_tile_note(painter, line, _MARGIN, y, _RULES_SIZE, text_colour, width)


@art(tile_bounds)
def _event_tile(painter: QPainter, width: float, height: float, facts: _EventTileFacts) -> None:
    """Draw an event's name, its rules and its table."""
    with inside_tile(painter, width, height, border_colour=GOLD if facts.is_chosen else LINE):
        with saved_painter(painter, _MARGIN + 10, _TITLE_Y):
            radio_mark(facts.is_chosen).paint(painter)
        title_x = _MARGIN + _RADIO_WIDTH
        title_width = width - _MARGIN - title_x
        draw_tile_title(painter, facts.name, title_x, _TITLE_Y, font(SERIF, 23, 700), IVORY, title_width)
        _draw_rules(painter, facts, width - 2 * _MARGIN - _PICTURE_WIDTH - _PICTURE_GAP)
        with saved_painter(painter, width - _MARGIN - _PICTURE_WIDTH / 2, _TABLE_Y):
            _draw_table(painter, facts.event, facts.stages)


def _stage_count(event: TournamentFormat) -> str:
    return tr_plural("{count} stage", "{count} stages", event.stages)


class EventTiles(TileList[TournamentFormat]):
    """A tile for each event. Pressing one calls `choose` with its event."""

    min_tile_width = 440
    tile_height = _TILE_HEIGHT

    def __init__(self, choose: Callable[[TournamentFormat], object]) -> None:
        super().__init__(tr("Events"), choose)
        self._chosen = TournamentFormat()

    def show_events(self, events: Sequence[TournamentFormat], chosen: TournamentFormat) -> None:
        """Show these events, and mark the one that is chosen."""
        self._chosen = chosen
        self.show_items(events)

    def tile_drawing(self, item: TournamentFormat) -> SizedDrawing:
        facts = _EventTileFacts(
            event=item,
            name=event_name(item),
            basic_rules=tuple(basic_rules(item)),
            unusual_rules=tuple(unusual_rules(item)),
            stages=_stage_count(item),
            is_chosen=item == self._chosen,
        )
        return sized_drawing(_event_tile, facts)

    def item_text(self, item: TournamentFormat) -> str:
        parts = [event_name(item)]
        if item == self._chosen:
            parts.append(tr("Chosen for your next tournament"))
        return ". ".join((*parts, _stage_count(item), *basic_rules(item), *unusual_rules(item)))
