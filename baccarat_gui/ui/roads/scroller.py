"""The control over one board of the roads. It scrolls the board, and knows which mark is pointed at."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent

from baccarat_gui.core.roads import BEAD, Cell, bead_cell
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.roads.content import BoardMark
from baccarat_gui.ui.roads.layout import RoadBoard
from baccarat_gui.ui.scene.hotspot import DraggableHotspot
from baccarat_gui.ui.scene.stage import Stage

# The two directions of scrolling, as steps in the number of a column.
LEFTWARDS = -1
RIGHTWARDS = 1
# Qt counts 120 units for one notch of an ordinary mouse wheel.
_WHEEL_UNITS_PER_COLUMN = 60


class BoardScroller(DraggableHotspot):
    """An invisible control that lies over a board. The stage draws the board from this control's state.

    A road can have more columns than its board. The board is then scrolled by dragging, by the wheel, or by
    clicking an arrow at its edge. A mark is pointed at with the mouse or the keyboard.
    """

    def __init__(self, stage: Stage, board: RoadBoard, press: Callable[[], object] | None) -> None:
        super().__init__(stage, f"road-{board.road}", board.rect, press)
        self.board = board
        self.marks: list[BoardMark] = []  # the road's marks, oldest first
        self.pointed_mark: BoardMark | None = None
        self.first_column = 0  # the column of the road that is at the board's left edge
        self._max_first_column = 0
        self._first_column_before_peek: int | None = None
        self._unused_wheel_units = 0
        self._drag_start_x = 0.0
        self._drag_start_first_column = 0
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.dragged.connect(self._scroll_with_drag)

    def show_marks(self, marks: list[BoardMark]) -> None:
        """Replace the marks, and scroll to the newest, leaving room for the next."""
        self.marks = marks
        self.pointed_mark = None
        self._first_column_before_peek = None
        if self.board.road == BEAD:
            next_column, _ = bead_cell(len(marks))
        else:
            next_column = max((mark.cell[0] for mark in marks), default=0) + 1
        self._max_first_column = max(0, next_column + 1 - self.board.columns)
        self.first_column = self._max_first_column
        # A long streak turns right along the bottom, so the newest mark can lie far from the last column.
        newest_column = marks[-1].column if marks else 0
        self.bring_into_view(newest_column)

    @property
    def arrows(self) -> dict[int, int]:
        """For each direction in which the board can scroll, the column that is given up to its arrow."""
        arrows = {}
        if self.first_column != 0:
            arrows[LEFTWARDS] = self.first_column
        if self.first_column < self._max_first_column:
            arrows[RIGHTWARDS] = self.first_column + self.board.columns - 1
        return arrows

    @property
    def visible_columns(self) -> range:
        """The columns of the road that are on the board and not under an arrow."""
        arrows = self.arrows
        start = self.first_column
        stop = self.first_column + self.board.columns
        if LEFTWARDS in arrows:
            start += 1
        if RIGHTWARDS in arrows:
            stop -= 1
        return range(start, stop)

    def shows(self, mark: BoardMark) -> bool:
        """Return whether a mark is in one of the visible columns."""
        return mark.column in self.visible_columns

    def bring_into_view(self, column: int) -> None:
        """Scroll just far enough to show a column, allowing for the column that an arrow takes up."""
        visible_columns = self.visible_columns
        if column < visible_columns.start:
            self.first_column = max(0, column - 1)
        elif column >= visible_columns.stop:
            self.first_column = column + 1 - self.board.columns
            if self.first_column < self._max_first_column:
                self.first_column += 1

    def peek_at(self, columns: list[int]) -> None:
        """Scroll to some columns until the next call. With no columns, go back to where the board was."""
        if self._first_column_before_peek is not None:
            self.first_column = self._first_column_before_peek
        self._first_column_before_peek = self.first_column if columns else None
        for column in columns:
            self.bring_into_view(column)

    def _scroll_to(self, first_column: int) -> None:
        self.first_column = min(max(first_column, 0), self._max_first_column)
        self.pointed_mark = None
        self.restyled.emit()

    def _point_at(self, mark: BoardMark | None) -> None:
        if mark != self.pointed_mark:
            self.pointed_mark = mark
            self.restyled.emit()

    def _visible_mark_in(self, cell: Cell) -> BoardMark | None:
        for mark in self.marks:
            if mark.cell == cell and self.shows(mark):
                return mark
        return None

    def _position_on_stage(self, event: QMouseEvent) -> QPointF:
        """Return the position of the mouse in the stage's layout units."""
        return self._stage.to_logical(self.mapToParent(event.position()))

    def _scroll_with_drag(self, pixel_position: QPointF) -> None:
        distance = self._drag_start_x - self._stage.to_logical(pixel_position).x()
        self._scroll_to(self._drag_start_first_column + round(distance / self.board.cell_size))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Scroll by half a board if the press is on an arrow. Otherwise begin a click or a drag."""
        position = self._position_on_stage(event)
        pressed_column, _ = self.board.cell_at(position, self.first_column)
        for direction, arrow_column in self.arrows.items():
            if arrow_column == pressed_column:
                half_board = max(1, self.board.columns // 2)
                self._scroll_to(self.first_column + direction * half_board)
                return
        self._drag_start_x = position.x()
        self._drag_start_first_column = self.first_column
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            cell = self.board.cell_at(self._position_on_stage(event), self.first_column)
            self._point_at(self._visible_mark_in(cell))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)
        super().leaveEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scroll by whole columns. A touchpad sends small movements, so what is left over is carried on."""
        movement = event.angleDelta()
        self._unused_wheel_units += movement.x() if movement.x() else movement.y()
        columns = int(self._unused_wheel_units / _WHEEL_UNITS_PER_COLUMN)
        self._unused_wheel_units -= columns * _WHEEL_UNITS_PER_COLUMN
        self._scroll_to(self.first_column - columns)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        mark = self._mark_chosen_by_key(event)
        if mark is None:
            super().keyPressEvent(event)
            return
        self.bring_into_view(mark.column)
        self._point_at(mark)

    def _mark_chosen_by_key(self, event: QKeyEvent) -> BoardMark | None:
        """Return the mark that a key moves to, or None if it is some other key or there are no marks."""
        marks = self.marks
        if not marks:
            return None
        # While no mark is pointed at, a step in either direction goes to the newest.
        index = marks.index(self.pointed_mark) if self.pointed_mark else len(marks)
        if is_key(event, "left"):
            return marks[max(index - 1, 0)]
        if is_key(event, "right"):
            return marks[min(index + 1, len(marks) - 1)]
        if is_key(event, "first-mark"):
            return marks[0]
        if is_key(event, "last-mark"):
            return marks[-1]
        return None
