"""What an empty part of History shows: the three ways to fill it."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.roads import results_of
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import CENTRE, art, box, centred, saved, write, write_lines
from baccarat_gui.ui.art.doors import Door, door_tile
from baccarat_gui.ui.art.tiles import draw_fan
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.roads.marks import bead, draw_big_road, sign
from baccarat_gui.ui.scene.tiles import ScrollingTiles, Tiles, rows
from baccarat_gui.ui.theme import BRIGHT_GOLD, MUTED, PAPER, SANS, SERIF, colour, font

_WORDS_HEIGHT = 120


def _draw_cards(painter: QPainter) -> None:
    draw_fan(painter, parse_cards("KS 9H"), 0, 0, 0.66)


def _draw_scorecard(painter: QPainter) -> None:
    with saved(painter, 0, 0, -4):
        box(painter, centred(176, 104), 6, PAPER)
        for place, result in enumerate(results_of("BBPBTPPBPBB")):
            with saved(painter, -64 + 32 * (place // 3), -32 + 32 * (place % 3)):
                bead(30, result.winner, sign(result.winner), False, False, False).paint(painter)


def _draw_records(painter: QPainter) -> None:
    for y, turn, letters in ((-12, 5, "PPBPBBPPPBPBBPBBBP"), (10, -4, "BBPBBBBPPTBPPPBPBBBP")):
        with saved(painter, 0, y, turn):
            box(painter, centred(200, 88), 4, colour("black", 0.3))
            draw_big_road(painter, centred(196, 84), results_of(letters), False)


@art(lambda width, *_: QRectF(0, 0, width, _WORDS_HEIGHT))
def _words(painter: QPainter, width: float, heading: str, promise: str) -> None:
    write(painter, heading, width / 2, 26, font(SERIF, 34, 700), BRIGHT_GOLD, room=width)
    write_lines(painter, promise, QRectF(0, 56, width, 56), font(SANS, 19), MUTED, CENTRE)


class _Ways(Tiles):
    usual_height = 660

    def __init__(self, context: Context, promise: str) -> None:
        super().__init__()
        self._context, self._promise, self.heading = context, promise, ""

    def lay_out(self, width: float, height: float) -> float:
        inner = min(width - 40, 1380)
        tall = min(height - _WORDS_HEIGHT - 70, inner * 0.29)
        left, top = (width - inner) / 2, max(20, (height - tall - _WORDS_HEIGHT) * 0.42)
        self.picture(_words(inner, self.heading, self._promise), left, top)
        self.told("nothing", QRectF(left, top, inner, _WORDS_HEIGHT - 14), self.heading, self._promise)
        doors = {
            "table": Door(
                tr("Play a shoe"),
                tr("Every hand is kept, with its cards and your bets."),
                "",
                "green",
                _draw_cards,
            ),
            "scorecard": Door(
                title("scorecard"),
                tr("Note down a real table's results as they come."),
                "",
                "burgundy",
                _draw_scorecard,
            ),
            "import": Door(
                title("import"), tr("From a text, a spreadsheet or the clipboard."), "", "blue", _draw_records
            ),
        }
        area = QRectF(left, top + _WORDS_HEIGHT, inner, max(tall, 230))
        for (command, door), cell in zip(doors.items(), rows(area, (len(doors),)), strict=True):
            self.picture(door_tile(cell.width(), cell.height(), door), cell.left(), cell.top())
            self.button(f"door-{command}", cell, partial(self._context.run, command)).describe(
                door.title, door.detail
            )
        return area.bottom() + 20


class OrBeginning(QStackedWidget):
    """A view or, while it has nothing to show, the ways to begin. `promise` says what will be there."""

    def __init__(self, context: Context, view: QWidget, promise: str) -> None:
        super().__init__()
        self._ways = _Ways(context, promise)
        self.addWidget(view)
        self.addWidget(ScrollingTiles(self._ways))

    def show_view(self, filled: bool, *, filtered: bool) -> None:
        if not filled:
            self._ways.heading = (
                tr("Nothing for this seat and period") if filtered else tr("Nothing here yet")
            )
            self._ways.refresh()
        if self.currentIndex() != int(not filled):
            # Qt would hand the focus to the first tile, which would then wear its ring.
            if self.isAncestorOf(self.window().focusWidget()):
                self.setFocus()
            self.setCurrentIndex(int(not filled))
