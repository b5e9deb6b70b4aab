"""Charts in the table's palette. Importing this loads pyqtgraph, which is slow, so do it late."""

import html
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pyqtgraph as pg
import PySide6.QtWidgets  # noqa: F401 - pyqtgraph uses whichever Qt binding is already loaded
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from baccarat_gui.core.money import DOLLARS
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.art.tiles import round_step
from baccarat_gui.ui.theme import LINE, MUTED, NIGHT, colour
from baccarat_gui.ui.widgets.kit import card, column, label

Numbers = Sequence[float] | Any
Format = Callable[[float], str]
# Lines differ in pattern as well as colour.
_PATTERNS = {False: (Qt.PenStyle.SolidLine, "——"), True: (Qt.PenStyle.DashLine, "–&nbsp;–")}


class Chart(QWidget):
    def __init__(self, title: str, across: str, y_format: Format | None = None) -> None:
        """Whole numbers run across it."""
        super().__init__()
        self.setAccessibleName(title)
        self.amounts = Amounts()  # for the upright axis, unless it has a format of its own
        y_format = y_format or (lambda cents: self.amounts.plain(cents))
        self.title: QLabel = label(title, "heading")
        self._widget = pg.PlotWidget(background=NIGHT, enableMenu=False)
        self._widget.setAntialiasing(True)
        self._widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._widget.setMinimumSize(260, 150)
        self._widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._plot = self._widget.getPlotItem()
        self._plot.hideButtons()
        self._plot.setMouseEnabled(False, False)
        self._plot.showGrid(x=False, y=True, alpha=0.35)
        for side, shown in (("bottom", "{:,.0f}".format), ("left", y_format)):
            axis = self._plot.getAxis(side)
            axis.setPen(LINE)
            axis.setTextPen(MUTED)
            axis.setTickFont(self.font())
            axis.setStyle(maxTickLevel=0, maxTextLevel=0)
            axis.enableAutoSIPrefix(False)
            axis.tickStrings = partial(self._tick_labels, shown)
        self._plot.getAxis("left").setTickDensity(1.6)
        self._plot.getAxis("bottom").tickSpacing = self._steps_across
        self._plot.setLabel("bottom", across, color=MUTED)
        self._key = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._keys: list[str] = []
        layout = column(self.title, self._widget, self._key, margin=10, spacing=8)
        layout.setStretch(1, 1)
        self.setLayout(column(card(layout)))

    def _tick_labels(self, shown: Format, values: Sequence[float], *_: float) -> list[str]:
        return [shown(value) if self._plot.items else "" for value in values]

    def _steps_across(self, low: float, high: float, pixels: float) -> list[tuple[int, int]]:
        """One even step, with room for its labels."""
        room = self.fontMetrics().horizontalAdvance(f"{high:,.0f}") + 26
        return [(round_step((high - low) * room / max(pixels, 1)), 0)]

    def clear(self, currency: str = DOLLARS) -> None:
        self.amounts = Amounts(currency)
        for side in ("bottom", "left"):
            self._plot.getAxis(side).picture = None  # or the old labels would be shown again
        self._plot.clear()
        self._plot.enableAutoRange()
        self._keys = []
        self._key.clear()

    def _name(self, name: str, shade: str, sign: str) -> None:
        if name:
            text = html.escape(name).replace(" ", "&nbsp;")
            sign = sign.replace("–", "–&#8288;").replace("—", "—&#8288;")  # a dash invites a line break
            self._keys.append(f"<nobr><b style='color: {shade}'>{sign}</b>&nbsp;{text}</nobr>")
            self._key.setText(" &nbsp;&nbsp; ".join(self._keys))

    def line(self, x: Numbers, y: Numbers, shade: str, name: str = "", *, dashed: bool = False) -> None:
        style, sign = _PATTERNS[dashed]
        self._plot.plot(x, y, pen=pg.mkPen(shade, width=1.8, style=style), antialias=True)
        self._name(name, shade, sign)

    def band(
        self, x: Numbers, low: Numbers, high: Numbers, shade: str, name: str = "", strength: float = 0.18
    ) -> None:
        edges = [self._plot.plot(x, y, pen=pg.mkPen(colour(shade, 0))) for y in (low, high)]
        self._plot.addItem(pg.FillBetweenItem(*edges, brush=colour(shade, strength)))
        self._name(name, colour(shade).darker(190 if strength < 0.2 else 140).name(), "■")

    def marks(self, x: Numbers, y: Numbers, shade: str, name: str = "") -> None:
        self._plot.addItem(pg.ScatterPlotItem(x, y, symbol="t1", size=12, brush=shade, pen=NIGHT))
        self._name(name, shade, "▲")

    def level(self, y: float) -> None:
        self._plot.addItem(pg.InfiniteLine(y, angle=0, pen=pg.mkPen(MUTED, style=Qt.PenStyle.DotLine)))

    def span(self, low: float, high: float, right: float, left: float = 0) -> None:
        self._plot.setRange(xRange=(left, right), yRange=(low, high))
