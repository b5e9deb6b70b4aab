"""The two arrangements of the boards: the strip under the table, and the enlarged one."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from baccarat_gui.core.roads import ROWS, Cell, Derived
from baccarat_gui.i18n import tr

BEAD, BIG = "bead", "big"
BoardName = str | Derived


class Board(NamedTuple):
    name: BoardName
    x: float
    y: float
    columns: int
    cell: float

    @property
    def label(self) -> str:
        if isinstance(self.name, Derived):
            return self.name.label
        return tr("Bead plate") if self.name == BEAD else tr("Big road")

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.columns * self.cell, ROWS * self.cell)

    def centre(self, cell: Cell, first_column: int) -> tuple[float, float]:
        return self.x + (cell[0] - first_column + 0.5) * self.cell, self.y + (cell[1] + 0.5) * self.cell

    def cell_at(self, point: QPointF, first_column: int) -> Cell:
        return int((point.x() - self.x) // self.cell) + first_column, int((point.y() - self.y) // self.cell)


Box = tuple[float, float, float, float]


class Arrangement(NamedTuple):
    width: float
    height: float
    boards: tuple[Board, ...]
    counts: Box
    ask_banker: Box
    ask_player: Box
    enlarge: Box | None = None

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)


STRIP = Arrangement(
    1580,
    162,
    (
        Board(BEAD, 0, 0, 14, 27),
        Board(BIG, 383, 0, 23, 27),
        Board(Derived.BIG_EYE, 1009, 0, 32, 13.3),
        Board(Derived.SMALL, 1009, 82.2, 16, 13.2),
        Board(Derived.COCKROACH, 1223.4, 82.2, 16, 13.2),
    ),
    (1441, 0, 139, 68),
    (1441, 71, 139, 29),
    (1441, 103, 139, 29),
    (1441, 136, 139, 26),
)
LARGE = Arrangement(
    1304,
    642,
    (
        Board(BEAD, 12, 258, 15, 40),
        Board(BIG, 12, 12, 32, 40),
        Board(Derived.BIG_EYE, 618, 258, 34, 19.82),
        Board(Derived.SMALL, 618, 384, 34, 19.82),
        Board(Derived.COCKROACH, 618, 510, 34, 19.82),
    ),
    (12, 506, 290, 122),
    (312, 506, 300, 57),
    (312, 571, 300, 57),
)


def widened(columns: dict[BoardName, int]) -> Arrangement:
    """The large arrangement, grown until each board has at least so many columns."""
    bead, big, *derived = LARGE.boards
    shift = max(0, columns[BEAD] - bead.columns) * bead.cell
    widest = max(board.x + shift + max(board.columns, columns[board.name]) * board.cell for board in derived)
    right = max(widest, big.x + columns[BIG] * big.cell)

    def reaching(board: Board, x: float) -> Board:
        return board._replace(x=x, columns=round((right - x) / board.cell))

    boards = (
        bead._replace(columns=max(bead.columns, columns[BEAD])),
        reaching(big, big.x),
        *(reaching(board, board.x + shift) for board in derived),
    )
    return LARGE._replace(width=max(board.rect.right() for board in boards) + big.x, boards=boards)
