"""The one chart: a card with a title, two axes, any of the series in `chart_series`, and a key."""

import html
import math
from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from baccarat_gui.core.money import DOLLARS
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.art.base import RIGHT, SMOOTH, Art, ink, saved, text_width, write
from baccarat_gui.ui.theme import LINE, MUTED, colour
from baccarat_gui.ui.widgets import chart_series
from baccarat_gui.ui.widgets.kit import card, column, label

AxisFormat = Callable[[float], str]
_LINES_BETWEEN_MARKS = 2.2  # the least distance between marks on the upright axis, in lines of text
_FEWEST_STEPS = 5
_HEADROOM = 0.04  # left above and below the data, as a share of its range


def round_step(least: float) -> float:
    """The distance between the marks of an axis: 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _marks_between(low: float, high: float, step: float) -> list[float]:
    return [step * count for count in range(math.ceil(low / step), math.floor(high / step) + 1)]


class ChartPlot(QWidget):
    """Paints the axes and the series."""

    def __init__(self, across: str, y_format: AxisFormat, key: QLabel) -> None:
        super().__init__()
        self._key = key
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._across = across
        self._y_format = y_format
        self.series: list[chart_series.ChartSeries] = []
        self.fixed_range: QRectF | None = None
        self.x_names: Mapping[float, str] = {}

    def minimumSizeHint(self) -> QSize:
        return QSize(220, 150)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def data_range(self) -> QRectF | None:
        """The values that the axes cover: its `top` is the lowest y. None if there is nothing to show."""
        xs = [x for series in self.series for x in series.x_range()]
        ys = [y for series in self.series for y in series.y_range()]
        if not xs or not ys:
            return None
        covered = self.fixed_range or QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        headroom = covered.height() * _HEADROOM or 1
        below = 0 if covered.top() == 0 else headroom
        beside = 0 if covered.width() else 1
        return covered.adjusted(0, -below, beside, headroom)

    def paintEvent(self, event: QPaintEvent) -> None:
        values = self.data_range()
        if values is None:
            return
        face = self._font()
        line_height = face.pixelSize() * 1.4
        lines_below = max((name.count("\n") + 1 for name in self.x_names.values()), default=1)
        lines_below += 1 if self._across else 0
        height = max(1, self.height() - line_height * (lines_below + 0.9))
        y_names = self._name_y_marks(values, values.height() * line_height * _LINES_BETWEEN_MARKS / height)
        left = max((text_width(name, face) for name in y_names.values()), default=0) + 10
        half_a_number = 0 if self.x_names else text_width(f"{values.right():,.0f}", face) / 2
        right = max(half_a_number + 6, *(series.room_at_right(face) for series in self.series))
        area = QRectF(left, line_height / 2, max(1, self.width() - left - right), height)

        to_pixels = QTransform.fromTranslate(area.left(), area.bottom())
        to_pixels.scale(area.width() / values.width(), -area.height() / values.height())
        to_pixels.translate(-values.left(), -values.top())
        frame = chart_series.PlotFrame(area, to_pixels, face)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            for y, name in y_names.items():
                level = frame.point(0, y).y()
                ink(painter, None, colour(LINE, 0.6))
                painter.drawLine(QLineF(area.left(), level, area.right(), level))
                write(painter, name, area.left() - 8, level, face, MUTED, RIGHT)
            self._paint_x_axis(painter, frame, values, line_height)
            for series in self.series:
                with saved(painter):
                    series.paint(painter, frame)

    def _font(self) -> QFont:
        """The same as the key's, which a page's style sheet may have enlarged."""
        self._key.ensurePolished()
        face = QFont(self._key.font())
        face.setPixelSize(self._key.fontInfo().pixelSize())
        return face

    def _name_y_marks(self, values: QRectF, least_step: float) -> dict[float, str]:
        """Evenly spaced marks, far enough apart that no two have the same name."""
        # A short chart still needs a few marks, or it would have no scale.
        step = round_step(min(least_step, values.height() / _FEWEST_STEPS))
        while True:
            marks = _marks_between(values.top(), values.bottom(), step)
            names = {mark: self._y_format(mark) for mark in marks}
            if len(set(names.values())) == len(names):
                return names
            step = round_step(step * 1.5)

    def _paint_x_axis(
        self, painter: QPainter, frame: chart_series.PlotFrame, values: QRectF, line_height: float
    ) -> None:
        area = frame.area
        ink(painter, None, LINE)
        painter.drawLine(QLineF(area.bottomLeft(), area.bottomRight()))
        names = self.x_names
        if not names:
            room = text_width(f"{values.right():,.0f}", frame.font) + 26
            step = max(1, round_step(values.width() * room / area.width()))
            names = {x: f"{x:,.0f}" for x in _marks_between(values.left(), values.right(), step)}
        room = area.width() / len(names) - 4 if self.x_names else 0
        for x, name in names.items():
            for number, text in enumerate(name.split("\n")):
                y = area.bottom() + line_height * (number + 0.8)
                write(painter, text, frame.point(x, 0).x(), y, frame.font, MUTED, room=room)
        write(painter, self._across, area.center().x(), self.height() - line_height / 2, frame.font, MUTED)


class Chart(QWidget):
    """Call `clear`, and then add the series. A series that is given a `name` appears in the key."""

    def __init__(self, title: str, across: str, y_format: AxisFormat | None = None) -> None:
        """`across` names the x axis, which has whole numbers. The y axis is money, unless it has a format."""
        super().__init__()
        self.setAccessibleName(title)
        self.amounts = Amounts()
        self.title = label(title, "heading")
        self._key = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._plot = ChartPlot(across, y_format or self._money, self._key)
        self._keys: list[str] = []
        layout = column(self.title, self._plot, self._key, margin=14, spacing=8)
        layout.setStretch(1, 1)
        self.setLayout(column(card(layout)))
        self.clear()

    def _money(self, cents: float) -> str:
        return self.amounts.plain(cents)

    @property
    def series(self) -> list[chart_series.ChartSeries]:
        return self._plot.series

    def describe(self, detail: str) -> None:
        """Tell a screen reader what the chart shows. It can then be reached with Tab."""
        self.setAccessibleDescription(detail)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def clear(self, currency: str = DOLLARS) -> None:
        self.amounts = Amounts(currency)
        self._plot.series = []
        self._plot.fixed_range = None
        self._plot.x_names = {}
        self._keys = []
        self._key.clear()
        self._key.hide()
        self._plot.update()

    def _add(self, series: chart_series.ChartSeries, name: str = "", shade: str = "", sign: str = "") -> None:
        self._plot.series.append(series)
        self._plot.update()
        if name:
            text = html.escape(name).replace(" ", "&nbsp;")
            sign = "&#8288;".join(sign).replace(" ", "&nbsp;")  # a dash invites a line break
            self._keys.append(f"<nobr><b style='color: {shade}'>{sign}</b>&nbsp;{text}</nobr>")
            self._key.setText(" &nbsp;&nbsp; ".join(self._keys))
            self._key.show()

    def line(
        self,
        x: ArrayLike,
        y: ArrayLike,
        shade: str,
        name: str = "",
        *,
        dashed: bool = False,
        width: float = 1.8,
    ) -> None:
        series = chart_series.Line(_floats(x), _floats(y), shade, dashed, width)
        self._add(series, name, shade, "– –" if dashed else "——")

    def band(
        self,
        x: ArrayLike,
        low: ArrayLike,
        high: ArrayLike,
        shade: str,
        name: str = "",
        strength: float = 0.18,
    ) -> None:
        """Shade the area between two lines."""
        series = chart_series.BandSeries(_floats(x), _floats(low), _floats(high), colour(shade, strength))
        self._add(series, name, QColor(shade).darker(190 if strength < 0.2 else 140).name(), "■")

    def marks(self, x: ArrayLike, y: ArrayLike, shade: str, name: str = "") -> None:
        self._add(chart_series.Marks(_floats(x), _floats(y), shade), name, shade, "▲")

    def bars(self, x: ArrayLike, heights: ArrayLike, shade: str, name: str = "") -> None:
        """Upright bars from zero, each centred on its x."""
        self._add(chart_series.BarsSeries(_floats(x), _floats(heights), shade), name, shade, "■")

    def ranges(
        self, x: ArrayLike, low: ArrayLike, middle: ArrayLike, high: ArrayLike, name: str = ""
    ) -> None:
        """Over each bar, a pale box from `low` to `high`, with a white line at `middle`."""
        series = chart_series.RangesSeries(_floats(x), _floats(low), _floats(middle), _floats(high))
        self._add(series, name, "white", "—")

    def level(self, y: float) -> None:
        """A dotted line right across the chart."""
        self._add(chart_series.ReferenceLineSeries(y))

    def line_ends(self, *ends: tuple[float, str, Art, str]) -> None:
        """Name the lines at their right-hand ends. Each end is its y, its shade, a badge and a text."""
        self._add(chart_series.LineEndsSeries(tuple(chart_series.LineEnd(*end) for end in ends)))

    def name_columns(self, names: Mapping[float, str]) -> None:
        """Show these words under the x axis, in place of numbers. A name may have several lines."""
        self._plot.x_names = names
        self._plot.update()

    def span(self, low: float, high: float, right: float, left: float = 0) -> None:
        """Fix the range of both axes. Otherwise they fit the data."""
        self._plot.fixed_range = QRectF(left, low, right - left, high - low)
        self._plot.update()


def _floats(numbers: ArrayLike) -> chart_series.ChartValues:
    return np.asarray(numbers, dtype=float)
