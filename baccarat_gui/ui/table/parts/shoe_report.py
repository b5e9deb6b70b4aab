"""What the card at the end of a shoe says, and how it is drawn."""

import math
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.analysis.highlights import BEST_HAND, STREAK, in_currency
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS, build_roads, results_of
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.progress import Progress
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.highlights import Standing
from baccarat_gui.storage.history import Filter
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, box, downward, grown, text_width, write
from baccarat_gui.ui.art.labels import figure, paragraph
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.roads.marks import draw_bead_plate, draw_big_road
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.highlight_words import Words, in_words
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, MUTED, SANS, SERIF, font, money_colour

_PAD = 20
_TITLE_ROW = 34  # the height of the title and the counts, above the big road
_LARGEST_CELL = 24
_ROAD_GAP = 8
# The card's right-hand side holds three columns of figures, and then the buttons.
_RESULT_WIDTH, _STREAK_WIDTH, _BEST_HAND_WIDTH, _BUTTONS_WIDTH = 250, 165, 120, 150
_FIGURES_AND_BUTTONS_WIDTH = _RESULT_WIDTH + _STREAK_WIDTH + _BEST_HAND_WIDTH + _BUTTONS_WIDTH


@art(tile_bounds)
def _ground(painter: QPainter, width: float, height: float, counts: str, letters: str, shapes: bool) -> None:
    """The card, with its title, the counts of wins the big road and, if it fits, the bead plate."""
    rect = QRectF(0, 0, width, height)
    box(painter, grown(rect, -1), 14, downward(rect, "#1d2425", "#0d1111"), GOLD, 1.8)
    room = width - _FIGURES_AND_BUTTONS_WIDTH - 2 * _PAD - 8
    results = results_of(letters)
    columns = 1 + max((ring.cell[0] for ring in build_roads(results).big), default=0)
    title = tr("End of the shoe")
    title_font = font(SERIF, 20, 700)
    counts_font = font(SANS, 15)
    counts_fit_beside_title = text_width(title, title_font) + text_width(counts, counts_font) + 16 <= room
    heading_height = _TITLE_ROW if counts_fit_beside_title else _TITLE_ROW + 22
    cell = min(_LARGEST_CELL, room / (columns + 0.01), (height - heading_height - 12) / ROWS)
    top = (height - heading_height - ROWS * cell) / 2 - 3
    write(painter, title, _PAD, top + 17, title_font, BRIGHT_GOLD, LEFT)
    if counts_fit_beside_title:
        write(painter, counts, _PAD + room, top + 17, counts_font, MUTED, RIGHT)
    else:
        write(painter, counts, _PAD, top + 41, counts_font, MUTED, LEFT, room)
    road = QRectF(_PAD, top + heading_height, room, ROWS * cell)
    beads_width = math.ceil(len(results) / ROWS) * cell + 0.01
    if beads_width + _ROAD_GAP + columns * cell < room:
        draw_bead_plate(painter, QRectF(road.left(), road.top(), beads_width, road.height()), results)
        road.setLeft(road.left() + beads_width + _ROAD_GAP)
    draw_big_road(painter, road, results, shapes)


class _Column(NamedTuple):
    words: Words
    width: float
    shade: str = IVORY


class ShoeReport(NamedTuple):
    """How one shoe went for one player."""

    standing: Standing
    letters: str
    rules: Rules
    hands_bet: int
    net: int
    expected: int

    def sprites(self, area: QRectF, look: Preferences) -> list[Sprite]:
        ground = _ground(area.width(), area.height(), self._counts(), self.letters, look.road_shapes)
        sprites = [Sprite(ground, area.left(), area.top(), once=True)]
        left = area.right() - _FIGURES_AND_BUTTONS_WIDTH
        y = area.center().y() - 18
        news_width = _STREAK_WIDTH + _BEST_HAND_WIDTH
        news = paragraph(self._new_records(), news_width, 22, 15, BRIGHT_GOLD)
        sprites.append(Sprite(news, left + _RESULT_WIDTH, y + 46))
        for words, width, shade in self._columns():
            sprites.append(Sprite(figure(words.name.upper(), words.figure, shade, width - 14), left, y))
            sprites.append(Sprite(paragraph(words.detail, width - 8, 42, 15, MUTED), left, y + 26))
            left += width
        return sprites

    def in_words(self) -> str:
        """All that the card shows, for a screen reader."""
        figures = [f"{words.name}: {words.figure}. {words.detail}" for words, _, _ in self._columns()]
        return " ".join([f"{self._counts()}.", *figures, self._new_records()])

    def _counts(self) -> str:
        hands = tr_plural("{count} hand", "{count} hands", len(self.letters))
        sides = (Side.BANKER, Side.PLAYER, Side.TIE)
        return "  ·  ".join([hands, *(f"{side.label} {self.letters.count(side.letter)}" for side in sides)])

    def _columns(self) -> list[_Column]:
        found = self.standing.this_shoe
        columns = [_Column(self._result(), _RESULT_WIDTH, money_colour(self.net))]
        if STREAK in found:
            columns.append(_Column(in_words(STREAK, found[STREAK])._replace(detail=""), _STREAK_WIDTH))
        best_hand = in_currency(BEST_HAND, self.rules.currency)
        if best_hand in found:
            which_hand = tr("Hand {hand}", hand=found[best_hand].hand)
            words = in_words(best_hand, found[best_hand])._replace(detail=which_hand)
            columns.append(_Column(words, _BEST_HAND_WIDTH))
        return columns

    def _new_records(self) -> str:
        names = [in_words(kind, self.standing.records[kind]).name for kind in self.standing.broken]
        if not names:
            return ""
        if len(names) == 1:
            return tr("New record: {name}", name=names[0])
        return tr_plural("You set {count} new record", "You set {count} new records", len(names))

    def _result(self) -> Words:
        if not self.hands_bet:
            return Words(tr("Your result"), "–", tr("You watched this shoe without betting."))
        money = partial(self.rules.money, signed=True)
        detail = tr(
            "From the house edge: {expected}\nFrom luck: {luck}",
            expected=money(self.expected),
            luck=money(self.net - self.expected),
        )
        return Words(tr("Your result"), money(self.net), detail)


def read_shoe_report(seat: int, shoe: int, archive: Archive, progress: Progress) -> ShoeReport:
    """Money is that of the table at which the shoe ended."""
    rounds = archive.rounds(Filter(shoe=shoe))
    if not rounds or (rules := rounds[-1].rules) is None:
        raise ValueError("the shoe has been cleared")
    luck = archive.luck(Filter(seat=seat, shoe=shoe, currency=rules.currency), progress)
    letters = "".join(each.result.winner.letter for each in rounds)
    return ShoeReport(
        archive.standing(seat, progress, shoe), letters, rules, luck.rounds, luck.net, round(luck.expected)
    )
