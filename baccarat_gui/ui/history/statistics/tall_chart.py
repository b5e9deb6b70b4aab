"""A chart with a height of its own, because a page that scrolls has no spare height to give it."""

from PySide6.QtCore import QEvent

from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.zoom import zoom_of

_MIN_HEIGHT = 370  # in the page's units


class TallChart(Chart):
    """A chart that keeps a readable height, which grows with the window."""

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # The page has a new zoom.
            self.setMinimumHeight(round(_MIN_HEIGHT * zoom_of(self)))
        super().changeEvent(event)
