"""The sprites of the roads' widget: what is drawn on each board and in the sidebar, and where.

Lengths are in layout units.
"""

from collections.abc import Iterator

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import Cell, DerivedRoad
from baccarat_gui.i18n import tr
from baccarat_gui.ui.roads.content import BoardMark, RoadsForecast, TallyLine
from baccarat_gui.ui.roads.layout import SidebarBox
from baccarat_gui.ui.roads.marks import derived_mark
from baccarat_gui.ui.roads.scroller import RIGHTWARDS, BoardScroller
from baccarat_gui.ui.roads.view_art import (
    ask_button,
    board_name,
    cell_light,
    more_beyond,
    tally_banner,
    tally_line,
)
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.theme.colours import INK

# The space in a board's bottom right corner that its name needs.
_NAME_WIDTH = 124
_NAME_HEIGHT = 20
_TALLY_ROWS = 3  # in each of the tally's two columns
_TALLY_PADDING = 2


def highlight_sprites(scroller: BoardScroller, cells: list[Cell]) -> Iterator[Sprite]:
    """Yield a highlight for each of these cells that is in view."""
    board = scroller.board
    for cell in cells:
        column, _ = cell
        if column in scroller.visible_columns:
            yield Sprite(cell_light(board.cell_size), *board.centre(cell, scroller.first_column))


def board_sprites(scroller: BoardScroller, forecast_mark: BoardMark | None) -> Iterator[Sprite]:
    """Yield all that lies on one board, from the bottom up. A `forecast_mark` is drawn faintly."""
    board = scroller.board
    first_column = scroller.first_column
    if scroller.pointed_mark is not None:
        yield Sprite(
            cell_light(board.cell_size, INK), *board.centre(scroller.pointed_mark.cell, first_column)
        )

    visible_columns = scroller.visible_columns
    mark_sprites = [
        Sprite(mark.art, *board.centre(mark.cell, first_column))
        for mark in scroller.marks
        if mark.cell[0] in visible_columns
    ]
    yield from mark_sprites

    if forecast_mark is not None and scroller.shows(forecast_mark):
        x, y = board.centre(forecast_mark.cell, first_column)
        yield Sprite(cell_light(board.cell_size), x, y, opacity=0.6)
        yield Sprite(forecast_mark.art, x, y, opacity=0.55)

    rect = board.rect
    if _shows_name(scroller, mark_sprites):
        yield Sprite(board_name(board.label), rect.right() - 12, rect.bottom() - _NAME_HEIGHT / 2)
    for direction, column in scroller.arrows.items():
        x, _ = board.centre((column, 0), first_column)
        yield Sprite(more_beyond(board.cell_size, direction), x, rect.center().y())


def _shows_name(scroller: BoardScroller, mark_sprites: list[Sprite]) -> bool:
    """Return whether to write a road's name in its bottom right corner. It gives way to marks and arrows."""
    board = scroller.board
    # A name such as "Cockroach pig" means nothing on a board that has no marks yet.
    if isinstance(board.road, DerivedRoad) and not scroller.marks:
        return False
    if RIGHTWARDS in scroller.arrows:
        return False
    rect = board.rect
    corner_left = rect.right() - _NAME_WIDTH
    corner_top = rect.bottom() - _NAME_HEIGHT - board.cell_size / 2
    return not any(sprite.x > corner_left and sprite.y > corner_top for sprite in mark_sprites)


def tally_sprites(tally: list[TallyLine], area: SidebarBox) -> Iterator[Sprite]:
    """Yield the lines of the tally, in two columns. Any further line goes below them, across both."""
    in_columns = tally[: 2 * _TALLY_ROWS]
    across = tally[2 * _TALLY_ROWS :]
    line_height = (area.height - 2 * _TALLY_PADDING) / (_TALLY_ROWS + len(across))
    first_y = area.y + _TALLY_PADDING + line_height / 2
    for index, line in enumerate(in_columns):
        column, row = divmod(index, _TALLY_ROWS)
        x = area.x + area.width * (column + 0.5) / 2
        yield Sprite(tally_line(area.width / 2, line_height, line), x, first_y + row * line_height)
    for row, line in enumerate(across, start=_TALLY_ROWS):
        yield Sprite(
            tally_banner(area.width, line_height, line), area.x + area.width / 2, first_y + row * line_height
        )


def ask_button_sprites(
    button: Hotspot, side: Side, forecast: RoadsForecast, *, pinned: bool, shapes: bool
) -> Iterator[Sprite]:
    """Yield an ask-the-road button, and on it the mark that each derived road would gain if `side` won."""
    rect = button.rect_on_stage
    centre = rect.center()
    text = tr("B?") if side is Side.BANKER else tr("P?")
    button_art = ask_button(rect.width(), rect.height(), text, side, button.control_state, pinned)
    yield Sprite(button_art, centre.x(), centre.y())

    mark_size = min(rect.height() * 0.66, rect.width() * 0.16)
    for road, mark in forecast.derived_marks.items():
        if mark is None:
            continue
        # The derived roads are numbered 1 to 3, and each has its own place to the right of the text.
        x = rect.left() + rect.width() * (0.28 + 0.195 * road.value)
        yield Sprite(derived_mark(mark_size, road, mark.red, shapes), x, centre.y())
