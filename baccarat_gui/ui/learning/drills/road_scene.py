"""A question on the roads: the board that is asked about, beside the one that it is read from."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.hands import Result
from baccarat_gui.core.roads import (
    BEAD,
    BIG,
    ROWS,
    Cell,
    Derived,
    Road,
    Roads,
    bead_cell,
    build_roads,
    road_name,
)
from baccarat_gui.i18n import tr
from baccarat_gui.training.road_questions import how_to_read
from baccarat_gui.ui.art.base import LEFT, art, box, centred, grown, saved, write, write_lines
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.roads.marks import bead, draw_bead_plate, draw_big_road, draw_derived_road, sign
from baccarat_gui.ui.theme import BRIGHT_GOLD, INK, IVORY, SANS, SERIF, colour, font

_FEWEST_COLUMNS = 12
_NAME = 46  # the room above a board
_WORDS = 92  # the room below it
_BETWEEN = 120  # the two boards


def _cells(road: Road, roads: Roads, hands: int) -> list[Cell]:
    if isinstance(road, Derived):
        return [mark.cell for mark in roads.derived[road]]
    return [ring.cell for ring in roads.big] if road == BIG else [bead_cell(hand) for hand in range(hands)]


def _explaining(road: Road, results: tuple[Result, ...]) -> dict[Road, list[Cell]]:
    """The mark that the latest hand made and, for a derived road, the rings that decided it."""
    roads = build_roads(results)
    if not isinstance(road, Derived):
        return {road: _cells(road, roads, len(results))[-1:]}
    for mark in (each for each in roads.derived[road] if each.hand == len(results) - 1):
        return {road: [mark.cell], BIG: [ring.cell for ring in roads.compared(road, mark)]}
    return {}


def _draw_board(
    painter: QPainter, road: Road, area: QRectF, results: tuple[Result, ...], lit: list[Cell], shapes: bool
) -> None:
    if isinstance(road, Derived):
        draw_derived_road(painter, area, results, road)
    elif road == BIG:
        draw_big_road(painter, area, results, shapes)
    else:
        draw_bead_plate(painter, area, results)
    cell = area.height() / ROWS
    for column, row in lit:
        place = centred(cell - 2, cell - 2).translated((column + 0.5) * cell, (row + 0.5) * cell)
        box(painter, place.translated(area.topLeft()), 5, colour("#e0b030", 0.12), INK, 1.6)


@art(tile_bounds)
def road_scene(
    painter: QPainter,
    width: float,
    height: float,
    asked: Road,
    results: tuple[Result, ...],
    answered: bool,
    shapes: bool,
) -> None:
    """The last of `results` is the hand to come, which is on the boards only once it is `answered`."""
    pair: tuple[Road, Road] = (BIG, asked) if isinstance(asked, Derived) else (BEAD, BIG)
    roads = build_roads(results)
    beside = width > 1.5 * height
    used = max(column for road in pair for column, _ in _cells(road, roads, len(results)))
    columns = max(_FEWEST_COLUMNS, used + 2)
    across, down = ((width - _BETWEEN) / 2 - 24, height) if beside else (width - 48, (height - _BETWEEN) / 2)
    cell = min(across / columns, (down - _NAME - _WORDS) / ROWS)
    board = centred(int(across / cell + 1e-6) * cell + 0.01, ROWS * cell).translated(0, (_NAME - _WORDS) / 2)
    lit = _explaining(asked, results) if answered else {}
    painter.translate(width / 2, height / 2)
    for way, road in zip((-1, 1), pair, strict=True):
        offset = way * ((across if beside else down) + _BETWEEN) / 2
        area = board.translated(offset, 0) if beside else board.translated(0, offset)
        shade = BRIGHT_GOLD if road == asked else IVORY
        box(painter, grown(area, 5), 7, None, shade if road == asked else None, 3)
        _draw_board(painter, road, area, results if answered else results[:-1], lit.get(road, []), shapes)
        write(painter, road_name(road), area.left(), area.top() - 26, font(SERIF, 22, 700), shade, LEFT)
        words = QRectF(area.left(), area.bottom() + 14, area.width(), _WORDS - 18)
        write_lines(painter, how_to_read(road), words, font(SANS, 17), IVORY)
    with saved(painter, y=board.center().y() if beside else 0):
        write(painter, tr("Next hand"), 0, -46, font(SANS, 15, 600), IVORY, room=_BETWEEN - 24)
        bead(68, results[-1].winner, sign(results[-1].winner), False, False, False).paint(painter)
