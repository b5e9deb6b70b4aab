"""Two panels of felt that each invite the person to do one thing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art, centred
from baccarat_gui.ui.art.tiles import draw_fan, ground
from baccarat_gui.ui.widgets.kit import STRETCH, column, label, row
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView, icon

Action = tuple[str, Callable[[], object]]  # a button's text, and what it does


@art(centred(290, 204))
def _three_cards(painter: QPainter) -> None:
    draw_fan(painter, parse_cards("7C 8D 9S"), 0, 0, 1)


class NothingToCompare(ArtView):
    """Takes the place of the results while there are no systems, or no shoes for them to play."""

    def __init__(self) -> None:
        self.title = label(role="tile-title", wrap=True)
        self._text = label(role="lead", wrap=True)
        for words in (self.title, self._text):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._action: Action | None = None
        self._button = page_button("remedy", "", self._act, main=True)
        picture = row(STRETCH, icon(_three_cards(), 250, 176), STRETCH)
        button = row(STRETCH, self._button, STRETCH)
        layout = column(STRETCH, picture, self.title, self._text, button, STRETCH, margin=PADDING, spacing=16)
        super().__init__(ground("green"), layout)

    def explain(self, title: str, text: str, action: Action | None = None) -> None:
        self.title.setText(title)
        self._text.setText(text)
        self.describe(title, text)
        self._action = action
        self._button.setText(action[0] if action else "")
        self._button.setVisible(action is not None)

    def _act(self) -> None:
        if self._action:
            _, act = self._action
            act()


class CountingPractice(ArtView):
    """Says what counting practice is. Its button opens the practice at the table."""

    def __init__(self, practise: Callable[[], object]) -> None:
        text = label(
            tr(
                "Keep the count yourself as you play at the table. "
                "The game checks your count, and tells you whether each bet was right."
            ),
            wrap=True,
        )
        words = column(STRETCH, label(tr("Counting practice"), "small-title"), text, STRETCH, spacing=2)
        button = page_button("practise-counting", tr("Practise counting"), practise, main=True)
        button.setAccessibleDescription(text.text())
        layout = row(icon(_three_cards(), 108, 76), words, button, spacing=16)
        layout.setContentsMargins(14, 10, PADDING, 10)
        layout.setStretch(1, 1)
        super().__init__(ground("green"), layout)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
