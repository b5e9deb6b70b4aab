"""A drawing among the fields of a dialog."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

_NO_HEIGHT_LIMIT = 2**24 - 1  # Qt's QWIDGETSIZE_MAX
_BORDER_MARGIN = 1  # pixels left round the drawing, so that its border is not cut off


class DialogPicture(QWidget):
    """A widget that calls a function to draw itself, in pixels. Call `update()` when the drawing changes.

    On a page, use `ArtView`, which draws in units that grow with the window, and caches its pixels.
    """

    def __init__(
        self, draw: Callable[[QPainter, QRectF], object], min_height: int, max_height: int = _NO_HEIGHT_LIMIT
    ) -> None:
        """Make a picture that is from `min_height` to `max_height` pixels tall.

        `draw` is given a painter and the area to fill, which starts at (0, 0).
        """
        super().__init__(minimumHeight=min_height, maximumHeight=max_height)
        self._draw = draw
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(0, 0, self.width() - 2 * _BORDER_MARGIN, self.height() - 2 * _BORDER_MARGIN)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
            painter.translate(_BORDER_MARGIN, _BORDER_MARGIN)
            self._draw(painter, area)
