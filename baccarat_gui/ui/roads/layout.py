"""Where the boards lie, in whatever room they are given."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import BEAD, BIG, ROWS, Cell, Derived, Road, road_name


class RoadBoard(NamedTuple):
    name: Road
    x: float
    y: float
    columns: int
    cell: float
    spare: float = 0  # width that is less than a column

    @property
    def label(self) -> str:
        return road_name(self.name)

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.columns * self.cell + self.spare, ROWS * self.cell)

    def centre(self, cell: Cell, first_column: int) -> tuple[float, float]:
        return self.x + (cell[0] - first_column + 0.5) * self.cell, self.y + (cell[1] + 0.5) * self.cell

    def cell_at(self, point: QPointF, first_column: int) -> Cell:
        return int((point.x() - self.x) // self.cell) + first_column, int((point.y() - self.y) // self.cell)


Box = tuple[float, float, float, float]


class RoadsLayout(NamedTuple):
    width: float
    height: float
    boards: tuple[RoadBoard, ...]
    counts: Box
    ask_banker: Box
    ask_player: Box
    enlarge: Box | None = None

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def ask_area(self, side: Side) -> QRectF:
        return QRectF(*(self.ask_banker if side is Side.BANKER else self.ask_player))


_GAP, _BLOCK_WIDTH = 5, 232
_ONE_TIER, _TWO_TIERS = 5.8, 2.0  # the least width over height of each


def _board(name: Road, x: float, y: float, width: float, height: float) -> RoadBoard:
    cell = max(height, 6) / ROWS
    columns = max(1, int(width / cell + 1e-6))
    return RoadBoard(name, x, y, columns, cell, max(0, width - columns * cell))


def _derived(x: float, y: float, width: float, height: float) -> tuple[RoadBoard, ...]:
    half, low = (width - _GAP) / 2, (height - _GAP) / 2
    return (
        _board(Derived.BIG_EYE, x, y, width, low),
        _board(Derived.SMALL, x, y + low + _GAP, half, low),
        _board(Derived.COCKROACH, x + half + _GAP, y + low + _GAP, half, low),
    )


def arranged(width: float, height: float, *, asks: bool = True, enlarges: bool = False) -> RoadsLayout:
    """One, two or three tiers that fill the area. A whole shoe needs 14 columns of beads."""
    shape = width / max(height, 1)
    tier = height if shape >= _ONE_TIER else (height - _GAP) / 2 if shape >= _TWO_TIERS else height * 0.31
    y, block = (
        (0, max(_BLOCK_WIDTH, tier * 1.1))
        if tier == height
        else (tier + _GAP, max(_BLOCK_WIDTH, tier * 1.15))
    )
    room, cell = width - block - _GAP, tier / ROWS
    beads = cell * max(6, min(14, int(room * (0.27 if tier == height else 0.45) / cell)))
    if tier == height:
        big = cell * int((room - beads) * 0.58 / cell)
        x = beads + big + 2 * _GAP
        others = (_board(BIG, beads + _GAP, 0, big, tier), *_derived(x, 0, room - x, tier))
    elif shape >= _TWO_TIERS:
        others = (_board(BIG, 0, 0, width, tier), *_derived(beads + _GAP, y, room - beads - _GAP, tier))
    else:
        beads = room
        others = (_board(BIG, 0, 0, width, tier), *_derived(0, 2 * y, width, height - 2 * y))
    left, half, line = width - block, (block - 3) / 2, min(tier * (0.22 if enlarges else 0.3), 48)
    counts = tier - (line + 3) * (1 + enlarges) * asks
    boxes = [(left, y, block, counts), *((x, y + counts + 3, half, line) for x in (left, left + half + 3))]
    boxes += [(left, y + tier - line, block, line)] * enlarges
    return RoadsLayout(width, height, (_board(BEAD, 0, y, beads, tier), *others), *boxes)


# For the picture of a shoe.
LARGE = RoadsLayout(
    1304,
    642,
    (
        RoadBoard(BEAD, 12, 258, 15, 40),
        RoadBoard(BIG, 12, 12, 32, 40),
        RoadBoard(Derived.BIG_EYE, 618, 258, 34, 19.82),
        RoadBoard(Derived.SMALL, 618, 384, 34, 19.82),
        RoadBoard(Derived.COCKROACH, 618, 510, 34, 19.82),
    ),
    (12, 506, 290, 122),
    (312, 506, 300, 57),
    (312, 571, 300, 57),
)


def widened(columns: dict[Road, int]) -> RoadsLayout:
    """The large arrangement, grown until each board has at least so many columns."""
    bead, big, *derived = LARGE.boards
    shift = max(0, columns[BEAD] - bead.columns) * bead.cell
    widest = max(board.x + shift + max(board.columns, columns[board.name]) * board.cell for board in derived)
    right = max(widest, big.x + columns[BIG] * big.cell)

    def reaching(board: RoadBoard, x: float) -> RoadBoard:
        return board._replace(x=x, columns=round((right - x) / board.cell))

    boards = (
        bead._replace(columns=max(bead.columns, columns[BEAD])),
        reaching(big, big.x),
        *(reaching(board, board.x + shift) for board in derived),
    )
    return LARGE._replace(width=max(board.rect.right() for board in boards) + big.x, boards=boards)
