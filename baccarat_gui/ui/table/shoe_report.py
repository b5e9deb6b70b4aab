"""What the card at the end of a shoe says, and how it is drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.analysis.highlights import BEST_HAND, RAREST, STREAK, in_currency
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import results_of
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
from baccarat_gui.ui.roads.marks import draw_big_road
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.highlight_words import Words, cards_of, in_words
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, MUTED, SANS, SERIF, font, money_colour

_PAD = 22


@art(tile_bounds)
def _ground(painter: QPainter, width: float, height: float, counts: str, letters: str, shapes: bool) -> None:
    rect, title = QRectF(0, 0, width, height), font(SERIF, 23, 700)
    box(painter, grown(rect, -1), 14, downward(rect, "#1d2425", "#0d1111"), GOLD, 1.8)
    write(painter, tr("End of the shoe"), _PAD, 27, title, BRIGHT_GOLD, LEFT)
    room = width - 2 * _PAD - 70 - text_width(tr("End of the shoe"), title)
    write(painter, counts, width - _PAD - 42, 27, font(SANS, 15), MUTED, RIGHT, room)
    columns = max(44, max(letters.replace("T", "").count(turn) for turn in ("BP", "PB")) * 2 + 2)
    cell = (width - 2 * _PAD) / columns
    draw_big_road(
        painter, QRectF(_PAD, 104 - 3 * cell, width - 2 * _PAD + 0.1, 6 * cell), results_of(letters), shapes
    )


class Report(NamedTuple):
    standing: Standing
    hands_bet: int
    net: int
    expected: int

    def drawn(
        self, area: QRectF, rules: Rules, results: Sequence[Result], look: Preferences
    ) -> tuple[list[Sprite], str]:
        """Its picture, and the same in words."""
        letters = "".join(result.winner.letter for result in results)
        wins = (f"{side.label} {letters.count(side.letter)}" for side in (Side.BANKER, Side.PLAYER, Side.TIE))
        counts = "  ·  ".join([tr("{count} hands", count=len(results)), *wins])
        left, top, found = area.left() + _PAD, area.top() + 208, self.standing.this_shoe
        sprites = [
            Sprite(
                _ground(area.width(), area.height(), counts, letters, look.road_shapes),
                area.left(),
                area.top(),
            )
        ]
        best = next(
            (kind for kind in (in_currency(BEST_HAND, rules.currency), RAREST) if kind in found), None
        )
        columns = [(self._result(rules), 0, 225, money_colour(self.net))]
        if STREAK in found:
            columns.append((in_words(STREAK, found[STREAK])._replace(detail=""), 245, 150, IVORY))
        if best:
            words = in_words(best, found[best])._replace(detail=tr("Hand {hand}", hand=found[best].hand))
            columns.append((words, 410, 140, IVORY))
            hands = both_hands(cards_of(found[best]), 0.36, look.four_colours)
            sprites.append(Sprite(hands, area.right() - _PAD - 110, top))
        for words, x, room, shade in columns:
            sprites.append(Sprite(figure(words.name.upper(), words.figure, shade, room), left + x, top - 6))
            sprites.append(Sprite(paragraph(words.detail, room + 10, 60, 15, MUTED), left + x, top + 24))
        taken = [in_words(kind, self.standing.records[kind]).name for kind in self.standing.broken]
        news = tr("New record: {names}", names=tr(", ").join(taken)) if taken else ""
        sprites.append(
            Sprite(paragraph(news, area.width() - 2 * _PAD - 395, 22, 15, BRIGHT_GOLD), left + 245, top + 60)
        )
        said = (f"{words.name}: {words.figure}. {words.detail}" for words, *_ in columns)
        return sprites, " ".join([f"{counts}.", *said, news])

    def _result(self, rules: Rules) -> Words:
        if not self.hands_bet:
            return Words(tr("Your result"), "–", tr("You watched this shoe without betting."))
        detail = tr(
            "House edge: {expected}\nLuck: {luck}",
            expected=rules.money(self.expected, signed=True),
            luck=rules.money(self.net - self.expected, signed=True),
        )
        return Words(tr("Your result"), rules.money(self.net, signed=True), detail)


def read_report(seat: int, currency: str, archive: Archive, progress: Progress) -> Report:
    standing = archive.standing(seat, progress)
    luck = archive.luck(Filter(seat=seat, shoe=standing.shoe, currency=currency), progress)
    return Report(standing, luck.rounds, luck.net, round(luck.expected))
