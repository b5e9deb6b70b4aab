"""A seat's personal records, as tiles."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.analysis.highlights import BEST_HAND, BEST_SHOE, STREAK, WORST_SHOE, in_currency
from baccarat_gui.core.roads import results_of
from baccarat_gui.i18n import tr
from baccarat_gui.storage.highlights import Standing
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, write
from baccarat_gui.ui.art.cards import both_hands
from baccarat_gui.ui.art.tiles import draw_fan, tile, tile_bounds, write_note, write_title
from baccarat_gui.ui.history.describing import day_text
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.roads.marks import draw_big_road
from baccarat_gui.ui.scene.tiles import Tiles, grid
from baccarat_gui.ui.table.highlight_words import NAMES, Words, cards_of, in_words
from baccarat_gui.ui.theme import GOLD, IVORY, MUTED, SANS, font
from baccarat_gui.ui.widgets.tasks import Task, complain

_PAD, _WORDS_HEIGHT = 22, 132
_OF_SHOES = (STREAK, BEST_SHOE, WORST_SHOE)


@art(tile_bounds)
def _record(
    painter: QPainter, width: float, height: float, words: Words, day: str, letters: str | None, shapes: bool
) -> None:
    with tile(painter, width, height):
        room = width - 2 * _PAD
        write_title(painter, words.name, _PAD, 31, 21, GOLD, room - 110)
        write(painter, day, width - _PAD, 31, font(SANS, 14), MUTED, RIGHT, 110)
        write(painter, words.figure, _PAD, 71, font(SANS, 34, 700), IVORY if day else MUTED, LEFT, room)
        write_note(painter, words.detail, _PAD, 107, 15, MUTED, room)
        if letters is None and not day:
            painter.setOpacity(0.25)
            room = height - _WORDS_HEIGHT - _PAD
            draw_fan(painter, (None, None), width / 2, height - _PAD - room / 2, room / 180)
        elif letters is not None:
            painter.setOpacity(1 if day else 0.12)
            tall = min(height - _WORDS_HEIGHT - _PAD, 120)
            draw_big_road(
                painter, QRectF(_PAD, height - _PAD - tall, room, tall), results_of(letters), shapes
            )


class RecordsPage(Tiles):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._currency = context, ""
        self.standing: Standing | None = None
        self.task = Task(self)

    def load(self, seat: int, currency: str) -> None:
        self._currency = currency
        job = self._context.store.archive.reading(lambda archive, progress: archive.standing(seat, progress))
        self.task.start(job, self._show, partial(complain, self))

    def _show(self, found: Standing) -> None:
        self._context.store.archive.keep_standing(found)
        self.standing = found
        self.refresh()

    def lay_out(self, width: float, height: float) -> float:
        records, look = self.standing.records if self.standing else {}, self._context.preferences.now
        cells = grid(QRectF(2, 14, width - 4, height - 20), len(NAMES), 400, 230)
        for (kind, name), cell in zip(NAMES.items(), cells, strict=True):
            key = in_currency(kind, self._currency) if kind in (BEST_HAND, BEST_SHOE, WORST_SHOE) else kind
            found = records.get(key)
            waiting = (
                tr("None yet. It will come from the shoes that you play.")
                if self.standing
                else tr("Reading…")
            )
            words, day = (
                (in_words(key, found), day_text(found.played_at))
                if found
                else (Words(tr(name), "–", waiting), "")
            )
            letters = None if kind not in _OF_SHOES else found.about if found else ""
            self.picture(
                _record(cell.width(), cell.height(), words, day, letters, look.road_shapes),
                *cell.topLeft().toTuple(),
            )
            if found and found.cards:
                scale = min((cell.height() - _WORDS_HEIGHT - _PAD) / 165, (cell.width() - 2 * _PAD) / 610)
                self.picture(
                    both_hands(cards_of(found), scale, look.four_colours),
                    cell.center().x(),
                    cell.bottom() - _PAD - 82 * scale,
                )
            said = ". ".join(filter(None, (words.figure, words.detail, day)))
            self.told(f"record-{kind}", cell, words.name, said)
        return cells[-1].bottom() + 4
