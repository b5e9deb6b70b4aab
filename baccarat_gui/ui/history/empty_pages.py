"""What History shows in place of its shoes: the ways to begin, or a note that the filter found nothing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.roads import results_of
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import centred_rect, draw_box, saved_painter
from baccarat_gui.ui.art.tiles import draw_fan
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.history.drawing import result_bead
from baccarat_gui.ui.roads.marks import draw_big_road
from baccarat_gui.ui.theme.colours import PAPER, colour
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, row
from baccarat_gui.ui.widgets.pages import TILE_GAP, ScrollingPage, WrappingColumns, page_button
from baccarat_gui.ui.widgets.tiles import LinkTile

RECORDED_SHOE_SHADOW = "black"

_PICTURE_BOUNDS = centred_rect(230, 140)
_BEADS_PER_COLUMN = 3
_BEAD_SPACING = 32


class EmptyHistoryPage(ScrollingPage):
    """Fills the History page until there is a shoe. It offers the three ways to get one."""

    def __init__(self, run_command: Callable[[str], object]) -> None:
        heading = tr("Your history starts here")
        introduction = tr(
            "Each shoe (one shuffled set of cards, dealt to its end) is kept here. "
            "You can replay it, and see how much of your result was luck."
        )
        super().__init__(heading)
        self.setAccessibleDescription(introduction)
        play_tile = LinkTile(
            "door-table",
            tr("Play a shoe"),
            tr("Every hand is kept, with its cards and your bets."),
            _cards_picture(),
            partial(run_command, "table"),
            "green",
        )
        scorecard_tile = LinkTile(
            "door-scorecard",
            tr("Keep a scorecard"),
            tr("Write down the results at a real table as you play."),
            _scorecard_picture(),
            partial(run_command, "scorecard"),
            "burgundy",
        )
        import_tile = LinkTile(
            "door-import",
            command_title("import"),
            tr("Bring in results from a file, or paste them."),
            _recorded_shoes_picture(),
            partial(run_command, "import"),
            "blue",
        )
        self.body.setContentsMargins(90, 20, 90, 20)
        self.body.addStretch(1)
        self.body.addWidget(_centred_label(heading, role="hero"))
        self.body.addWidget(_centred_label(introduction, role="lead"))
        self.body.addSpacing(TILE_GAP)
        self.body.addWidget(
            WrappingColumns(play_tile, scorecard_tile, import_tile, min_column_width=380), stretch=4
        )
        self.body.addStretch(1)


class NoMatchesPage(ScrollingPage):
    """Takes the place of the list when there are shoes, but none for the chosen player and period."""

    def __init__(self, show_everything: Callable[[], object]) -> None:
        heading = tr("No hands match this filter")
        super().__init__(heading)
        self.body.addStretch(2)
        self.body.addWidget(_centred_label(heading, role="tile-title"))
        show_all_button = page_button("show-everything", tr("Show all shoes"), show_everything)
        self.body.addLayout(row(STRETCH, show_all_button, STRETCH))
        self.body.addStretch(3)


def _centred_label(text: str, role: str) -> QLabel:
    centred_label = label(text, role, wrap=True)
    centred_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return centred_label


@art(_PICTURE_BOUNDS)
def _cards_picture(painter: QPainter) -> None:
    """Draw a king and a nine, which make the best hand in baccarat."""
    draw_fan(painter, parse_cards("KS 9H"), x=0, y=0, scale=0.66)


@art(_PICTURE_BOUNDS)
def _scorecard_picture(painter: QPainter) -> None:
    """Draw a tilted slip of paper, with a bead for the winner of each of eleven hands."""
    with saved_painter(painter, angle=-4):
        draw_box(painter, centred_rect(176, 104), radius=6, fill=PAPER)
        for index, result in enumerate(results_of("BBPBTPPBPBB")):
            column_index, row_index = divmod(index, _BEADS_PER_COLUMN)
            with saved_painter(
                painter, x=(column_index - 2) * _BEAD_SPACING, y=(row_index - 1) * _BEAD_SPACING
            ):
                result_bead(result, size=30).paint(painter)


@art(_PICTURE_BOUNDS)
def _recorded_shoes_picture(painter: QPainter) -> None:
    """Draw the charts of two shoes, one lying across the other."""
    _draw_recorded_shoe(painter, "PPBPBBPPPBPBBPBBBP", y=-12, angle=5)
    _draw_recorded_shoe(painter, "BBPBBBBPPTBPPPBPBBBP", y=10, angle=-4)


def _draw_recorded_shoe(painter: QPainter, letters: str, y: float, angle: float) -> None:
    with saved_painter(painter, y=y, angle=angle):
        draw_box(painter, centred_rect(200, 88), radius=4, fill=colour(RECORDED_SHOE_SHADOW, alpha=0.3))
        draw_big_road(painter, centred_rect(196, 84), results_of(letters), shapes=False)
