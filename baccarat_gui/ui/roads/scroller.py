"""One board's control: which columns it shows, and which mark is pointed at."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent

from baccarat_gui.core.roads import BEAD, bead_cell
from baccarat_gui.ui.roads.content import BoardMark
from baccarat_gui.ui.roads.layout import RoadBoard
from baccarat_gui.ui.scene.hotspot import DraggableHotspot
from baccarat_gui.ui.scene.stage import Stage

_WHEEL_UNITS_A_COLUMN = 60


class BoardScroller(DraggableHotspot):
    def __init__(self, stage: Stage, board: RoadBoard, press: Callable[[], object] | None) -> None:
        super().__init__(stage, f"road-{board.name}", board.rect, press)
        self.board = board
        self.entries: list[BoardMark] = []
        self.pointed: BoardMark | None = None
        self.first = self.last_first = 0
        self._before_peek: int | None = None
        self._wheel = 0
        self._grabbed: tuple[float, int] = (0, 0)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.dragged.connect(self._drag)

    def show_entries(self, entries: list[BoardMark]) -> None:
        """Follow the newest mark, leaving room for the next."""
        self.entries, self.pointed, self._before_peek = entries, None, None
        widest = max((entry.cell[0] for entry in entries), default=0)
        next_column = bead_cell(len(entries))[0] if self.board.name == BEAD else widest + 1
        self.last_first = max(0, next_column + 1 - self.board.columns)
        # After a long tail the newest mark can lie far to the left of the widest.
        self.first = self.last_first
        self.bring_into_view(entries[-1].cell[0] if entries else 0)

    @property
    def arrows(self) -> dict[int, int]:
        """Each way in which the board goes on, and the column that is given up to its arrow."""
        left = {-1: self.first} if self.first else {}
        return left | ({1: self.first + self.board.columns - 1} if self.first < self.last_first else {})

    @property
    def shown(self) -> range:
        arrows = self.arrows
        return range(self.first + (-1 in arrows), self.first + self.board.columns - (1 in arrows))

    def shows(self, entry: BoardMark) -> bool:
        return entry.cell[0] in self.shown

    def bring_into_view(self, column: int) -> None:
        if column < self.shown.start:
            self.first = max(0, column - 1)
        elif column >= self.shown.stop:
            self.first = column + 1 - self.board.columns
            self.first += self.first < self.last_first

    def peek(self, columns: list[int]) -> None:
        """Show some columns for now; with none, go back to where the board was."""
        if self._before_peek is not None:
            self.first = self._before_peek
        self._before_peek = self.first if columns else None
        for column in columns:
            self.bring_into_view(column)

    def _scroll_to(self, first: int) -> None:
        self.first, self.pointed = min(max(first, 0), self.last_first), None
        self.restyled.emit()

    def _point_at(self, entry: BoardMark | None) -> None:
        if entry != self.pointed:
            self.pointed = entry
            self.restyled.emit()

    def _logical(self, event: QMouseEvent) -> QPointF:
        return self._stage.to_logical(self.mapToParent(event.position()))

    def _drag(self, position: QPointF) -> None:
        x, first = self._grabbed
        self._scroll_to(first + round((x - self._stage.to_logical(position).x()) / self.board.cell))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        column, _ = self.board.cell_at(self._logical(event), self.first)
        if way := next((way for way, at in self.arrows.items() if at == column), 0):
            self._scroll_to(self.first + way * max(1, self.board.columns // 2))
        else:
            self._grabbed = (self._logical(event).x(), self.first)
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            cell = self.board.cell_at(self._logical(event), self.first)
            self._point_at(
                next((entry for entry in self.entries if entry.cell == cell and self.shows(entry)), None)
            )

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)
        super().leaveEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().x() or event.angleDelta().y()
        columns = int(self._wheel / _WHEEL_UNITS_A_COLUMN)
        self._wheel -= columns * _WHEEL_UNITS_A_COLUMN
        self._scroll_to(self.first - columns)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        count = len(self.entries)
        now = self.entries.index(self.pointed) if self.pointed else count
        targets = {
            Qt.Key.Key_Left: now - 1,
            Qt.Key.Key_Right: now + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: count,
        }
        target = next((index for key, index in targets.items() if key == event.key()), None)
        if target is None or not count:
            super().keyPressEvent(event)
            return
        entry = self.entries[min(max(target, 0), count - 1)]
        self.bring_into_view(entry.cell[0])
        self._point_at(entry)
