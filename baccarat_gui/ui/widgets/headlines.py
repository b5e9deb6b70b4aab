"""A row of large figures that sum up a form, such as a bet's house edge and its chance of winning."""

from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from baccarat_gui.ui.widgets.labels import label, set_role, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import STRETCH, column, framed_box, row

_FIGURE_SIZE = 1.7  # as a multiple of the size of ordinary text
# The figures grow in a window that is larger than this, in pixels.
_USUAL_WINDOW_WIDTH = 1280
_USUAL_WINDOW_HEIGHT = 700


class Headline(NamedTuple):
    """A large figure, and a note to go under it."""

    figure: str
    note: str = ""
    sign: float = 0  # A positive number colours the figure as a gain, and a negative one as a loss.


class _HeadlineLabels(NamedTuple):
    figure: QLabel
    note: QLabel


def _figure_role(sign: float) -> str:
    if sign > 0:
        return "good"
    if sign < 0:
        return "error"
    return ""


class Headlines(QWidget):
    """A row of boxes. Each has a fixed name, and a `Headline` that is given to `show_figures`."""

    def __init__(self, *names: str) -> None:
        super().__init__()
        self._boxes: list[_HeadlineLabels] = []
        layout = row(spacing=10)
        for name in names:
            figure = label()
            note = label(role="note", wrap=True)
            self._boxes.append(_HeadlineLabels(figure, note))
            contents = column(STRETCH, label(name, "bold", wrap=True), figure, note, STRETCH, spacing=1)
            contents.setContentsMargins(16, 9, 12, 9)
            layout.addWidget(framed_box(contents), stretch=1)
        self.setLayout(layout)
        self.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Make the figures grow with the window, as the text of a tile does."""
        window = self.window()
        window_growth = min(window.width() / _USUAL_WINDOW_WIDTH, window.height() / _USUAL_WINDOW_HEIGHT)
        points = self.font().pointSizeF() * _FIGURE_SIZE * max(1, window_growth)
        for labels in self._boxes:
            # A font that is set directly would be lost when the figure's colour changes.
            labels.figure.setStyleSheet(f"font-size: {points:.0f}pt; font-weight: 700")

    def show_figures(self, *headlines: Headline) -> None:
        """Fill the boxes, from left to right. There must be one headline for each."""
        for labels, headline in zip(self._boxes, headlines, strict=True):
            labels.figure.setText(headline.figure)
            set_role(labels.figure, _figure_role(headline.sign))
            show_or_hide_note(labels.note, headline.note, "note")

    def clear(self) -> None:
        """Show a dash in place of each figure."""
        blanks = []
        for labels in self._boxes:
            # A note that was showing becomes a space, which keeps its line so that nothing jumps.
            note = " " if labels.note.text() else ""
            blanks.append(Headline("–", note))
        self.show_figures(*blanks)

    def text(self) -> list[str]:
        """Return the figures that are showing."""
        return [labels.figure.text() for labels in self._boxes]
