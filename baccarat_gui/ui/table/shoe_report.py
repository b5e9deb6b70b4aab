"""What the card at the end of a shoe says, and how it is drawn."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.analysis.highlights import BEST_HAND, STREAK, in_currency
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS, build_roads, results_of
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.highlights import Standing
from baccarat_gui.storage.history import Filter
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, box, downward, grown, text_width, write
from baccarat_gui.ui.art.cards import both_hands
from baccarat_gui.ui.art.labels import figure, paragraph
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.roads.marks import draw_bead_plate, draw_big_road
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.highlight_words import Words, cards_of, in_words
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, MUTED, SANS, SERIF, font, money_colour

_PAD, _ROADS_TOP, _CELL, _BEAD_COLUMNS = 22, 48, 15, 15


@art(tile_bounds)
def _ground(painter: QPainter, width: float, height: float, counts: str, letters: str, shapes: bool) -> None:
    rect, title, results = QRectF(0, 0, width, height), font(SERIF, 23, 700), results_of(letters)
    box(painter, grown(rect, -1), 14, downward(rect, "#1d2425", "#0d1111"), GOLD, 1.8)
    write(painter, tr("End of the shoe"), _PAD, 25, title, BRIGHT_GOLD, LEFT)
    room = width - 2 * _PAD - 70 - text_width(tr("End of the shoe"), title)
    write(painter, counts, width - _PAD - 42, 25, font(SANS, 15), MUTED, RIGHT, room)
    bead_columns = max(_BEAD_COLUMNS, math.ceil(len(letters) / ROWS))
    big_columns = 1 + max((ring.cell[0] for ring in build_roads(results).big), default=0)
    cell = min(_CELL, (width - 2 * _PAD - 8) / (bead_columns + big_columns + 0.01))
    beads = QRectF(_PAD, _ROADS_TOP + ROWS * (_CELL - cell) / 2, bead_columns * cell + 0.01, ROWS * cell)
    draw_bead_plate(painter, beads, results)
    big = QRectF(beads.right() + 8, beads.top(), width - _PAD - beads.right() - 8, beads.height())
    draw_big_road(painter, big, results, shapes)


class Report(NamedTuple):
    standing: Standing
    letters: str
    rules: Rules
    hands_bet: int
    net: int
    expected: int

    def drawn(self, area: QRectF, look: Preferences) -> tuple[list[Sprite], str]:
        """Its picture, and the same in words."""
        wins = (
            f"{side.label} {self.letters.count(side.letter)}" for side in (Side.BANKER, Side.PLAYER, Side.TIE)
        )
        counts = "  ·  ".join([tr("{count} hands", count=len(self.letters)), *wins])
        left, top, found = area.left() + _PAD, area.top() + 180, self.standing.this_shoe
        ground = _ground(area.width(), area.height(), counts, self.letters, look.road_shapes)
        sprites = [Sprite(ground, area.left(), area.top())]
        columns = [(self._result(), 0, 205, money_colour(self.net))]
        if STREAK in found:
            columns.append((in_words(STREAK, found[STREAK])._replace(detail=""), 225, 150, IVORY))
        best = in_currency(BEST_HAND, self.rules.currency)
        if best in found:
            words = in_words(best, found[best])._replace(detail=tr("Hand {hand}", hand=found[best].hand))
            columns.append((words, 390, 155, IVORY))
            hands = both_hands(cards_of(found[best]), 0.36, look.four_colours)
            sprites.append(Sprite(hands, area.right() - _PAD - 110, top + 2))
        for words, x, room, shade in columns:
            sprites.append(Sprite(figure(words.name.upper(), words.figure, shade, room), left + x, top))
            sprites.append(Sprite(paragraph(words.detail, room + 10, 60, 15, MUTED), left + x, top + 30))
        taken = [in_words(kind, self.standing.records[kind]).name for kind in self.standing.broken]
        news = tr("New record: {names}", names=tr(", ").join(taken)) if taken else ""
        across = area.width() - 2 * _PAD - 375
        sprites.append(Sprite(paragraph(news, across, 22, 15, BRIGHT_GOLD), left + 225, top + 60))
        said = (f"{words.name}: {words.figure}. {words.detail}" for words, *_ in columns)
        return sprites, " ".join([f"{counts}.", *said, news])

    def _result(self) -> Words:
        if not self.hands_bet:
            return Words(tr("Your result"), "–", tr("You watched this shoe without betting."))
        net, expected, luck = (
            self.rules.money(each, signed=True)
            for each in (self.net, self.expected, self.net - self.expected)
        )
        return Words(
            tr("Your result"), net, tr("House edge: {expected}\nLuck: {luck}", expected=expected, luck=luck)
        )


def read_report(seat: int, shoe: int, archive: Archive, progress: Progress) -> Report:
    """Money is that of the table at which the shoe ended."""
    rounds = archive.rounds(Filter(shoe=shoe))
    if not rounds or (rules := rounds[-1].rules) is None:
        raise ValueError("the shoe has been cleared")
    luck = archive.luck(Filter(seat=seat, shoe=shoe, currency=rules.currency), progress)
    letters = "".join(each.result.winner.letter for each in rounds)
    return Report(
        archive.standing(seat, progress, shoe), letters, rules, luck.rounds, luck.net, round(luck.expected)
    )
