"""The few figures that answer a page's question, each on a card."""

from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from baccarat_gui.ui.widgets.kit import STRETCH, card, column, label, row, say, set_role


class Headline(NamedTuple):
    figure: str
    note: str = ""
    sign: float = 0  # of a gain or a loss, which colours the figure


class Headlines(QWidget):
    def __init__(self, *names: str, size: float = 1.7) -> None:
        """`size` is the figures', in times the usual print."""
        super().__init__()
        self._labels = [(label(), label(role="note", wrap=True)) for _ in names]
        self._cards = row(spacing=10)
        self._size = size
        for name, (figure, note) in zip(names, self._labels, strict=True):
            inside = column(STRETCH, label(name, "bold", wrap=True), figure, note, STRETCH, spacing=1)
            inside.setContentsMargins(16, 9, 12, 9)
            self._cards.addWidget(card(inside), 1)
        self.setLayout(self._cards)
        self.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The figures grow with the window, as a tile's do."""
        window = self.window()
        growth = max(1, min(window.width() / 1280, window.height() / 700))
        points = self.font().pointSizeF() * self._size * growth
        for figure, _ in self._labels:
            # A font that is set directly would be lost when the figure's colour changes.
            figure.setStyleSheet(f"font-size: {points:.0f}pt; font-weight: 700")

    def stack(self, upright: bool) -> None:
        ways = QBoxLayout.Direction
        self._cards.setDirection(ways.TopToBottom if upright else ways.LeftToRight)

    def show_figures(self, *headlines: Headline) -> None:
        for (figure, note), each in zip(self._labels, headlines, strict=True):
            figure.setText(each.figure)
            set_role(figure, "good" if each.sign > 0 else "error" if each.sign < 0 else "")
            say(note, each.note, "note")

    def clear(self) -> None:
        """A note keeps its line, so that nothing jumps."""
        self.show_figures(*(Headline("–", " " * bool(note.text())) for _, note in self._labels))

    def text(self) -> list[str]:
        return [figure.text() for figure, _ in self._labels]
