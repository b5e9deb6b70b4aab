"""A drawing among the fields of a form."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

_TALLEST_WIDGET = 2**24 - 1


class Picture(QWidget):
    """`draw` fills the area that it is given, which starts at the origin and leaves room for a rim."""

    def __init__(
        self, draw: Callable[[QPainter, QRectF], object], lowest: int, highest: int = _TALLEST_WIDGET
    ) -> None:
        super().__init__(minimumHeight=lowest, maximumHeight=highest)
        self._draw = draw
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
            painter.translate(1, 1)
            self._draw(painter, QRectF(0, 0, self.width() - 2, self.height() - 2))
