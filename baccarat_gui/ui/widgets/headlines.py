"""The few figures that answer a page's question, each on a card."""

from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from baccarat_gui.ui.widgets.kit import STRETCH, card, column, label, row, say, set_role

_FIGURE_SIZE = 1.7  # in times the usual print


class Headline(NamedTuple):
    """A large figure, and a note to go under it."""

    figure: str
    note: str = ""
    sign: float = 0  # of a gain or a loss, which colours the figure


class Headlines(QWidget):
    """A row of cards, each with a name and a `Headline`."""

    def __init__(self, *names: str) -> None:
        super().__init__()
        self._labels = [(label(), label(role="note", wrap=True)) for _ in names]
        cards = row(spacing=10)
        for name, (figure, note) in zip(names, self._labels, strict=True):
            inside = column(STRETCH, label(name, "bold", wrap=True), figure, note, STRETCH, spacing=1)
            inside.setContentsMargins(16, 9, 12, 9)
            cards.addWidget(card(inside), 1)
        self.setLayout(cards)
        self.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The figures grow with the window, as a tile's do."""
        window = self.window()
        growth = max(1, min(window.width() / 1280, window.height() / 700))
        points = self.font().pointSizeF() * _FIGURE_SIZE * growth
        for figure, _ in self._labels:
            # A font that is set directly would be lost when the figure's colour changes.
            figure.setStyleSheet(f"font-size: {points:.0f}pt; font-weight: 700")

    def show_figures(self, *headlines: Headline) -> None:
        for (figure, note), each in zip(self._labels, headlines, strict=True):
            figure.setText(each.figure)
            set_role(figure, "good" if each.sign > 0 else "error" if each.sign < 0 else "")
            say(note, each.note, "note")

    def clear(self) -> None:
        """A note keeps its line, so that nothing jumps."""
        self.show_figures(*(Headline("–", " " if note.text() else "") for _, note in self._labels))

    def text(self) -> list[str]:
        return [figure.text() for figure, _ in self._labels]
