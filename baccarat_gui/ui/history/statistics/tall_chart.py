"""A chart for a page that scrolls, where there is no spare height for it to take."""

from PySide6.QtCore import QEvent

from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.zoom import zoom_of

_LEAST_HEIGHT = 370  # in units


class TallChart(Chart):
    """Keeps a readable height, which grows with the window."""

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the page has a new zoom
            self.setMinimumHeight(round(_LEAST_HEIGHT * zoom_of(self)))
        super().changeEvent(event)
