"""What History shows in place of its shoes: the ways to begin, or a note that the filter found nothing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.roads import results_of
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art, box, centred, saved
from baccarat_gui.ui.art.tiles import draw_fan
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.roads.marks import bead, draw_big_road, sign
from baccarat_gui.ui.theme import PAPER, colour
from baccarat_gui.ui.widgets.kit import STRETCH, label, row
from baccarat_gui.ui.widgets.pages import GAP, Columns, ScrollingPage, page_button
from baccarat_gui.ui.widgets.tiles import LinkTile

_PICTURE_BOUNDS = centred(230, 140)


@art(_PICTURE_BOUNDS)
def _cards(painter: QPainter) -> None:
    draw_fan(painter, parse_cards("KS 9H"), 0, 0, 0.66)


@art(_PICTURE_BOUNDS)
def _scorecard(painter: QPainter) -> None:
    with saved(painter, 0, 0, -4):
        box(painter, centred(176, 104), 6, PAPER)
        for place, result in enumerate(results_of("BBPBTPPBPBB")):
            across, down = divmod(place, 3)
            with saved(painter, -64 + 32 * across, -32 + 32 * down):
                bead(30, result.winner, sign(result.winner), False, False, False).paint(painter)


@art(_PICTURE_BOUNDS)
def _recorded_shoes(painter: QPainter) -> None:
    for y, turn, letters in ((-12, 5, "PPBPBBPPPBPBBPBBBP"), (10, -4, "BBPBBBBPPTBPPPBPBBBP")):
        with saved(painter, 0, y, turn):
            box(painter, centred(200, 88), 4, colour("black", 0.3))
            draw_big_road(painter, centred(196, 84), results_of(letters), False)


def _centred_label(text: str, role: str) -> QLabel:
    made = label(text, role, wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


class EmptyHistoryPage(ScrollingPage):
    """Fills the History page until there is a shoe. It offers the three ways to get one."""

    def __init__(self, run: Callable[[str], object]) -> None:
        """`run` runs a command by its name."""
        heading = tr("Your history starts here")
        promise = tr(
            "Each shoe (one shuffled set of cards, dealt to its end) is kept here. "
            "You can replay it, and see how much of your result was luck."
        )
        super().__init__(heading)
        self.setAccessibleDescription(promise)
        play = LinkTile(
            "door-table",
            tr("Play a shoe"),
            tr("Every hand is kept, with its cards and your bets."),
            _cards(),
            partial(run, "table"),
            "green",
        )
        scorecard = LinkTile(
            "door-scorecard",
            tr("Keep a scorecard"),
            tr("Write down the results at a real table as you play."),
            _scorecard(),
            partial(run, "scorecard"),
            "burgundy",
        )
        import_shoes = LinkTile(
            "door-import",
            title("import"),
            tr("Bring in results from a file, or paste them."),
            _recorded_shoes(),
            partial(run, "import"),
            "blue",
        )
        self.body.setContentsMargins(90, 20, 90, 20)
        self.body.addStretch(1)
        self.body.addWidget(_centred_label(heading, "hero"))
        self.body.addWidget(_centred_label(promise, "lead"))
        self.body.addSpacing(GAP)
        self.body.addWidget(Columns(play, scorecard, import_shoes, narrowest=380), 4)
        self.body.addStretch(1)


class NoMatchesPage(ScrollingPage):
    """Shown when there are shoes, but none for the chosen player and period."""

    def __init__(self, show_everything: Callable[[], object]) -> None:
        heading = tr("No hands match this filter")
        super().__init__(heading)
        self.body.addStretch(2)
        self.body.addWidget(_centred_label(heading, "tile-title"))
        self.body.addLayout(
            row(STRETCH, page_button("show-everything", tr("Show all shoes"), show_everything), STRETCH)
        )
        self.body.addStretch(3)
