"""The picture for a question about the roads, which are the scoreboards of a shoe.

It shows two boards, with the next hand between them. The first board is the one that the second is worked
out from: the bead plate for the big road, or the big road for a derived road. Lengths are in layout units.
"""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.hands import Result
from baccarat_gui.core.roads import (
    BEAD,
    BIG,
    ROWS,
    Cell,
    DerivedRoad,
    Road,
    Roads,
    bead_cell,
    build_roads,
    road_name,
)
from baccarat_gui.i18n import tr
from baccarat_gui.training.road_questions import how_to_read
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import (
    LEFT,
    centred_rect,
    draw_box,
    draw_text,
    draw_wrapped_text,
    grown_rect,
    saved_painter,
)
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.roads.marks import (
    bead,
    draw_bead_plate,
    draw_big_road,
    draw_derived_road,
    side_character,
)
from baccarat_gui.ui.theme.art_colours import ROAD_EXPLANATION_HIGHLIGHT
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, INK, IVORY, colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font

_MIN_COLUMNS = 12
_NAME_HEIGHT = 46  # the room above a board, for its name
_CAPTION_HEIGHT = 92  # the room below a board, for how to read it
_GAP_BETWEEN_BOARDS = 120
_SIDE_MARGIN = 24
# A picture that is more than this many times as wide as it is tall has its boards side by side.
_SIDE_BY_SIDE_RATIO = 1.5


class _BoardPlaces(NamedTuple):
    """Where the two boards and the next hand go, measured from the middle of the picture."""

    boards: tuple[QRectF, QRectF]
    next_hand_y: float


@art(tile_bounds)
def road_scene(
    painter: QPainter,
    width: float,
    height: float,
    asked_road: Road,
    results: tuple[Result, ...],
    shows_answer: bool,
    shapes: bool,
) -> None:
    """Draw the two boards, with a gold frame round the one that is asked about.

    The last of `results` is the next hand. It is on the boards only if the picture `shows_answer`, and the
    cells that explain its mark are then highlighted. `shapes` is the preference for marks that differ in
    shape as well as in colour.
    """
    shown_roads: tuple[Road, Road] = (BIG, asked_road) if isinstance(asked_road, DerivedRoad) else (BEAD, BIG)
    places = _place_boards(width, height, _columns_needed(shown_roads, results))
    shown_results = results if shows_answer else results[:-1]
    highlights = _cells_that_explain(asked_road, results) if shows_answer else {}

    painter.translate(width / 2, height / 2)
    for road, area in zip(shown_roads, places.boards, strict=True):
        is_asked = road == asked_road
        if is_asked:
            draw_box(painter, grown_rect(area, 5), 7, None, BRIGHT_GOLD, 3)
        _draw_board(painter, road, area, shown_results, shapes)
        _highlight_cells(painter, area, highlights.get(road, []))
        _draw_name_and_caption(painter, road, area, name_colour=BRIGHT_GOLD if is_asked else IVORY)
    with saved_painter(painter, y=places.next_hand_y):
        _draw_next_hand(painter, results[-1])


def _marked_cells(road: Road, roads: Roads, hand_count: int) -> list[Cell]:
    """Return the cell of each mark on a road, in the order in which the marks were made."""
    if isinstance(road, DerivedRoad):
        return [mark.cell for mark in roads.derived[road]]
    if road == BIG:
        return [ring.cell for ring in roads.big]
    return [bead_cell(hand) for hand in range(hand_count)]


def _columns_needed(shown_roads: tuple[Road, Road], results: tuple[Result, ...]) -> int:
    """Return how many columns hold every mark on these roads, with one to spare."""
    roads = build_roads(results)
    last_column = 0
    for road in shown_roads:
        for column, _row in _marked_cells(road, roads, len(results)):
            last_column = max(last_column, column)
    return max(_MIN_COLUMNS, last_column + 2)


def _cells_that_explain(road: Road, results: tuple[Result, ...]) -> dict[Road, list[Cell]]:
    """Return the cell that the last hand marked and, for a derived road, the rings that decided it."""
    roads = build_roads(results)
    if not isinstance(road, DerivedRoad):
        return {road: _marked_cells(road, roads, len(results))[-1:]}
    last_hand = len(results) - 1
    for mark in roads.derived[road]:
        if mark.hand == last_hand:
            compared_cells = [ring.cell for ring in roads.compared_rings(road, mark)]
            return {road: [mark.cell], BIG: compared_cells}
    return {}


def _place_boards(width: float, height: float, min_columns: int) -> _BoardPlaces:
    """Make two boards as large as fits, each with at least `min_columns` columns."""
    is_side_by_side = width > _SIDE_BY_SIDE_RATIO * height
    # The room for one board, with its name and caption.
    if is_side_by_side:
        room_width = (width - _GAP_BETWEEN_BOARDS) / 2 - _SIDE_MARGIN
        room_height = height
    else:
        room_width = width - 2 * _SIDE_MARGIN
        room_height = (height - _GAP_BETWEEN_BOARDS) / 2

    cell_size = min(room_width / min_columns, (room_height - _NAME_HEIGHT - _CAPTION_HEIGHT) / ROWS)
    # The two tiny additions keep a rounding error from losing the last column, here or when it is drawn.
    columns = int(room_width / cell_size + 1e-6)
    board = centred_rect(columns * cell_size + 0.01, ROWS * cell_size)
    board.translate(0, (_NAME_HEIGHT - _CAPTION_HEIGHT) / 2)

    if is_side_by_side:
        offset = (room_width + _GAP_BETWEEN_BOARDS) / 2
        boards = (board.translated(-offset, 0), board.translated(offset, 0))
        return _BoardPlaces(boards, next_hand_y=board.center().y())
    offset = (room_height + _GAP_BETWEEN_BOARDS) / 2
    boards = (board.translated(0, -offset), board.translated(0, offset))
    return _BoardPlaces(boards, next_hand_y=0)


def _draw_board(
    painter: QPainter, road: Road, area: QRectF, results: tuple[Result, ...], shapes: bool
) -> None:
    if isinstance(road, DerivedRoad):
        draw_derived_road(painter, area, results, road)
    elif road == BIG:
        draw_big_road(painter, area, results, shapes)
    else:
        draw_bead_plate(painter, area, results)


def _highlight_cells(painter: QPainter, board: QRectF, cells: list[Cell]) -> None:
    cell_size = board.height() / ROWS
    for column, row in cells:
        frame = centred_rect(cell_size - 2, cell_size - 2)
        frame.translate((column + 0.5) * cell_size, (row + 0.5) * cell_size)
        frame.translate(board.topLeft())
        draw_box(painter, frame, 5, colour(ROAD_EXPLANATION_HIGHLIGHT, 0.12), INK, 1.6)


def _draw_name_and_caption(painter: QPainter, road: Road, board: QRectF, name_colour: str) -> None:
    draw_text(
        painter, road_name(road), board.left(), board.top() - 26, font(SERIF, 22, 700), name_colour, LEFT
    )
    caption_area = QRectF(board.left(), board.bottom() + 14, board.width(), _CAPTION_HEIGHT - 18)
    draw_wrapped_text(painter, how_to_read(road), caption_area, font(SANS, 17), IVORY)


def _draw_next_hand(painter: QPainter, result: Result) -> None:
    """Draw the winner of the next hand as a large bead on the origin, under a heading."""
    draw_text(
        painter, tr("Next hand"), 0, -46, font(SANS, 15, 600), IVORY, max_width=_GAP_BETWEEN_BOARDS - 24
    )
    winner = result.winner
    bead(68, winner, side_character(winner), player_pair=False, banker_pair=False, long_shot=False).paint(
        painter
    )
