"""What the planner and the review both show: large figures, and the hundred dots."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.training.trip_outlook import TripOutlook
from baccarat_gui.ui.art.endings import Endings, endings_of, endings_picture
from baccarat_gui.ui.art.tiles import sized_drawing
from baccarat_gui.ui.theme.colours import IVORY
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column
from baccarat_gui.ui.widgets.tiles import ArtView
from baccarat_gui.ui.widgets.zoom import zoom_of

NO_FIGURE = "–"  # shown in place of a figure that is not known
_SMALLEST_DOTS_SIZE = (300, 220)


class NamedFigure(QWidget):
    """An amount or a chance in large print, under its name."""

    def __init__(self, name: str, size: int = 32) -> None:
        """`size` is the height of the figure's print, in layout units."""
        super().__init__()
        self.name = label(name, wrap=True)
        self.value = label(NO_FIGURE)
        self._size = size
        self._colour = IVORY
        self.setLayout(column(STRETCH, self.name, self.value, spacing=0))

    def show_value(self, text: str, text_colour: str = IVORY) -> None:
        self.value.setText(text)
        self._colour = text_colour
        self._restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()

    def _restyle(self) -> None:
        """Apply the colour, and the size at the current zoom, unless neither has changed."""
        pixels = round(self._size * zoom_of(self))
        style = f"font-size: {pixels}px; font-weight: 700; color: {self._colour}"
        if style != self.value.styleSheet():
            self.value.setStyleSheet(style)


def trip_endings(outlook: TripOutlook) -> Endings:
    """Return what the hundred dots show for these simulated trips."""
    if outlook.plan.risks_whole_bankroll:
        stopped_text = tr("{share} run out of money")
    else:
        stopped_text = tr("{share} reach the loss limit")
    currency = outlook.plan.rules.currency
    return endings_of(outlook.summary, outlook.run.trips, currency, outlook.share_at_limit, stopped_text)


class EndingDots(ArtView):
    """How the simulated trips ended, as a hundred dots. Each dot stands for 1% of the trips."""

    def __init__(self) -> None:
        super().__init__(None, min_size=_SMALLEST_DOTS_SIZE)
        self.clear()

    def clear(self) -> None:
        self.set_drawing(None)
        self.describe(tr("How the trips end"))

    def show_trips(self, outlook: TripOutlook, marked_trip: float | None = None) -> None:
        """Draw the dots. `marked_trip` puts a ring round one: it is the share of trips that ended worse."""
        endings = trip_endings(outlook)
        self.set_drawing(sized_drawing(endings_picture, endings, marked_trip))
        self.describe(tr("How the trips end"), endings.in_words)
