"""Two panels of green felt: one shown when no system is being compared, and one for counting practice."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import centred_rect
from baccarat_gui.ui.art.tiles import draw_fan, tile_background
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView, icon_view


class Remedy(NamedTuple):
    """A button that helps to supply whatever a comparison lacks."""

    button_text: str
    on_press: Callable[[], object]


@art(centred_rect(290, 204))
def _fan_of_three_cards(painter: QPainter) -> None:
    draw_fan(painter, parse_cards("7C 8D 9S"), 0, 0, 1)


class NothingToCompare(ArtView):
    """Takes the place of the results while there are no systems, or no shoes for them to play."""

    def __init__(self) -> None:
        self.title = label(role="tile-title", wrap=True)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._explanation = label(role="lead", wrap=True)
        self._explanation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._remedy: Remedy | None = None
        self._remedy_button = page_button("remedy", "", self._apply_remedy, main=True)
        layout = column(
            STRETCH,
            row(STRETCH, icon_view(_fan_of_three_cards(), 250, 176), STRETCH),
            self.title,
            self._explanation,
            row(STRETCH, self._remedy_button, STRETCH),
            STRETCH,
            margin=TILE_PADDING,
            spacing=16,
        )
        super().__init__(tile_background("green"), layout)

    def explain(self, title: str, explanation: str, remedy: Remedy | None = None) -> None:
        """Say what is missing. The button is shown only if there is a remedy."""
        self.title.setText(title)
        self._explanation.setText(explanation)
        self.describe(title, explanation)
        self._remedy = remedy
        self._remedy_button.setText("" if remedy is None else remedy.button_text)
        self._remedy_button.setVisible(remedy is not None)

    def _apply_remedy(self) -> None:
        if self._remedy is not None:
            self._remedy.on_press()


class CountingPractice(ArtView):
    """Says what counting practice is. Its button opens the practice at the table."""

    def __init__(self, start_practice: Callable[[], object]) -> None:
        explanation = label(
            tr(
                "Keep the count yourself as you play at the table. "
                "The game checks your count, and tells you whether each bet was right."
            ),
            wrap=True,
        )
        title = label(tr("Counting practice"), "small-title")
        text_column = column(STRETCH, title, explanation, STRETCH, spacing=2)
        start_button = page_button("practise-counting", tr("Practise counting"), start_practice, main=True)
        start_button.setAccessibleDescription(explanation.text())
        layout = row(icon_view(_fan_of_three_cards(), 108, 76), text_column, start_button, spacing=16)
        layout.setContentsMargins(14, 10, TILE_PADDING, 10)
        layout.setStretchFactor(text_column, 1)
        super().__init__(tile_background("green"), layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
