"""The small widgets that an exercise's result and the progress page both use."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy, QWidget

from baccarat_gui.ui.art.tiles import sized_drawing
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, grid_layout, row
from baccarat_gui.ui.widgets.pages import TILE_GAP
from baccarat_gui.ui.widgets.tiles import ArtView
from baccarat_gui.ui.widgets.zoom import is_upright


class ResultFigure(QWidget):
    """A number in large print, under a small note that names it."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.name_label = label(name, "note")
        self.value_label = label(role="headline")
        self.setLayout(column(STRETCH, self.name_label, self.value_label, STRETCH, spacing=0))

    @property
    def spoken_text(self) -> str:
        """The name and the number, for a screen reader."""
        return f"{self.name_label.text()}: {self.value_label.text()}"


class ScoreRow(NamedTuple):
    """What one row of `ScoreBars` shows."""

    name: str
    accuracy: float  # the share of answers that were right, from 0 to 1
    score_text: str


class _RowWidgets(NamedTuple):
    name_label: QLabel
    bar: ArtView
    score_label: QLabel


class ScoreBars(QWidget):
    """A few rows, each with a name, a green and red bar, and a score."""

    def __init__(self, max_rows: int) -> None:
        super().__init__()
        layout = grid_layout(16, 6)
        layout.setContentsMargins(0, 0, 0, 0)
        self._row_widgets: list[_RowWidgets] = []
        for index in range(max_rows):
            name_label = label(wrap=True)
            bar = ArtView(None, min_size=(60, 28))
            score_label = label(role="bold")
            layout.addWidget(name_label, index, 0)
            layout.addWidget(bar, index, 1)
            layout.addWidget(score_label, index, 2, Qt.AlignmentFlag.AlignRight)
            self._row_widgets.append(_RowWidgets(name_label, bar, score_label))
        # The names are twice as wide as the bars.
        layout.setColumnStretch(0, 2)
        layout.setColumnStretch(1, 1)
        self.setLayout(layout)

    def show_rows(self, score_rows: Sequence[ScoreRow]) -> None:
        """Fill in the rows from the top, and hide any that are left over."""
        for widgets, score_row in zip(self._row_widgets, score_rows, strict=False):
            widgets.name_label.setText(score_row.name)
            widgets.bar.set_drawing(sized_drawing(pictures.share_bar, score_row.accuracy))
            widgets.score_label.setText(score_row.score_text)
        for index, widgets in enumerate(self._row_widgets):
            for widget in widgets:
                widget.setVisible(index < len(score_rows))


class PairOfTiles(QWidget):
    """Two tiles side by side, or one above the other in an upright window.

    If one tile is hidden, the other takes all the room. `WrappingColumns` would keep an empty column for it,
    and goes by the window's width instead of its shape.
    """

    def __init__(self, first: QWidget, second: QWidget) -> None:
        super().__init__()
        self._layout = row(spacing=TILE_GAP)
        for tile in (first, second):
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            self._layout.addWidget(tile, stretch=1)
        self.setLayout(self._layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if is_upright(self):
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
        else:
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)
