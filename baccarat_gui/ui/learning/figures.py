"""The small widgets that the pages of results have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from baccarat_gui.ui.art.tiles import sized
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.widgets.kit import STRETCH, column, grid, label, row
from baccarat_gui.ui.widgets.pages import GAP
from baccarat_gui.ui.widgets.tiles import ArtView
from baccarat_gui.ui.widgets.zoom import is_upright


class ResultFigure(QWidget):
    """A number under its name."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.name = label(name, "note")
        self.value = label(role="headline")
        self.setLayout(column(STRETCH, self.name, self.value, STRETCH, spacing=0))

    @property
    def words(self) -> str:
        return f"{self.name.text()}: {self.value.text()}"


class ScoreRow(NamedTuple):
    """One line of `ScoreBars`. `share` is the part that was right, from 0 to 1."""

    name: str
    share: float
    score: str


class ScoreBars(QWidget):
    """A few rows, each with a name, a green and red bar, and a score."""

    def __init__(self, most_rows: int) -> None:
        super().__init__()
        layout = grid(16, 6)
        layout.setContentsMargins(0, 0, 0, 0)
        self._rows = [
            (label(wrap=True), ArtView(None, least=(60, 28)), label(role="bold")) for _ in range(most_rows)
        ]
        for line, (name, bar, score) in enumerate(self._rows):
            layout.addWidget(name, line, 0)
            layout.addWidget(bar, line, 1)
            layout.addWidget(score, line, 2, Qt.AlignmentFlag.AlignRight)
        layout.setColumnStretch(0, 2)
        layout.setColumnStretch(1, 1)
        self.setLayout(layout)

    def show_rows(self, rows: Sequence[ScoreRow]) -> None:
        for (name, bar, score), shown in zip(self._rows, rows, strict=False):
            name.setText(shown.name)
            bar.set_drawing(sized(pictures.share_bar, shown.share))
            score.setText(shown.score)
        for line, widgets in enumerate(self._rows):
            for widget in widgets:
                widget.setVisible(line < len(rows))


class PairOfTiles(QWidget):
    """Two tiles side by side, or stacked in an upright window. If one is hidden, the other has its room."""

    def __init__(self, first: QWidget, second: QWidget) -> None:
        super().__init__()
        self._layout = row(spacing=GAP)
        for tile in (first, second):
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            self._layout.addWidget(tile, 1)
        self.setLayout(self._layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        directions = QBoxLayout.Direction
        self._layout.setDirection(directions.TopToBottom if is_upright(self) else directions.LeftToRight)
