"""Shoes as their big roads, and rounds as their cards."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from baccarat_gui.core.cards import Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import format_money
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.roads import results_of
from baccarat_gui.core.wording import cards_text
from baccarat_gui.i18n import tr
from baccarat_gui.importer.limits import LONGEST_SHOE
from baccarat_gui.storage.history import Filter, StoredRound
from baccarat_gui.storage.review import ListedShoe
from baccarat_gui.ui.art.base import LEFT, RIGHT, Art, art, box, elided, text_width, write
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH, card_face
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.tiles import write_note
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.history.describing import (
    KINDS,
    bets_of,
    day_text,
    hand_count,
    nets_text,
    result_text,
    round_title,
    shoe_name,
    tally,
    when,
)
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.roads.marks import bead, draw_big_road, sign
from baccarat_gui.ui.scene.stage import rasterise
from baccarat_gui.ui.theme import (
    GOLD,
    INK,
    IVORY,
    MUTED,
    SANS,
    SIDE_TEXT,
    font,
    money_colour,
)
from baccarat_gui.ui.widgets.gallery import Gallery
from baccarat_gui.ui.widgets.kit import announce

_PAD, _HEADING, _TICK = 10, 30, 44


@art(lambda width, height, *_: QRectF(0, 0, width, height))
def _road(painter: QPainter, width: float, height: float, letters: str, shapes: bool) -> None:
    draw_big_road(painter, QRectF(0, 0, width, height), results_of(letters), shapes)


_raster = lru_cache(maxsize=96)(rasterise)


def _paint_once(painter: QPainter, drawing: Art, x: float, y: float, size: float = 1) -> None:
    """Scrolling must not draw every ring and court card afresh."""
    scale = painter.deviceTransform().m11()
    image, left, top = _raster(drawing, round(scale * size, 3))
    painter.drawImage(
        QRectF(x + left / scale, y + top / scale, image.width() / scale, image.height() / scale), image
    )


def draw_shoe(
    painter: QPainter, area: QRectF, name: str, note: str, letters: str, shapes: bool, spare: float
) -> None:
    """`spare` is kept clear at the right of the words."""
    room = area.width() - 2 * _PAD - spare
    write(painter, elided(name, font(SANS, 15, 600), room), _PAD + 2, 18, font(SANS, 15, 600), IVORY, LEFT)
    write_note(painter, note, _PAD + 2, 37, 13, MUTED, room)
    road = _road(round(area.width() - 2 * _PAD), area.height() - 50 - _PAD, letters[-LONGEST_SHOE:], shapes)
    _paint_once(painter, road, _PAD, 50)


def _draw_bead(painter: QPainter, result: Result, x: float, y: float, size: float) -> None:
    player_pair, banker_pair = result.pairs or (False, False)
    _paint_once(
        painter, bead(size, result.winner, sign(result.winner), player_pair, banker_pair, False), x, y
    )


def _about(shoe: ListedShoe) -> str:
    kind = [tr(KINDS[shoe.kind])] if shoe.kind in KINDS and shoe.title else []
    return " · ".join((*kind, hand_count(len(shoe.letters))))


class Shoes(Gallery[ListedShoe]):
    ticks_changed = Signal()
    tall, narrowest = 120, 9999

    def __init__(self, preferences: PreferenceModel) -> None:
        super().__init__(tr("Shoes"))
        self._preferences = preferences
        self.ticked: set[int] = set()

    def above(self, row: int) -> float:
        days = [date.fromtimestamp(each.started_at) for each in self.items[max(row - 1, 0) : row + 1]]
        return _HEADING * (not row or days[0] != days[1])

    def words(self, item: ListedShoe) -> str:
        said = shoe_name(item), when(item.started_at), _about(item), tally(item.letters), nets_text(item.nets)
        return ". ".join(filter(None, (*said, tr("Ticked") * (item.id in self.ticked))))

    def draw(self, painter: QPainter, area: QRectF, row: int) -> None:
        shoe, face = self.items[row], font(SANS, 15, 700)
        if self.above(row):
            write(painter, day_text(shoe.started_at), 2, -15, font(SANS, 15, 700), GOLD, LEFT)
        nets, ticked = nets_text(shoe.nets), shoe.id in self.ticked
        wide = min(text_width(nets, face), 130)
        draw_shoe(
            painter,
            area,
            shoe_name(shoe),
            _about(shoe),
            shoe.letters,
            self._preferences.now.road_shapes,
            _TICK + wide,
        )
        shade = money_colour(shoe.nets[0][1]) if len(shoe.nets) == 1 else IVORY
        write(painter, nets, area.width() - _TICK, 26, face, shade, RIGHT, 130)
        box(
            painter,
            QRectF(area.width() - 32, 15, 21, 21),
            5,
            GOLD if ticked else None,
            GOLD if ticked else MUTED,
            1.3,
        )
        if ticked:
            draw_icon(painter, "done", area.width() - 21.5, 25.5, 19, INK)

    def tick(self, ids: set[int]) -> None:
        self.ticked = ids
        self.viewport().update()
        self.ticks_changed.emit()

    def narrowed(self, listed: Filter) -> Filter:
        """The ticked shoes, whatever their dates; or else all that are listed."""
        return Filter(listed.seat, shoes=tuple(sorted(self.ticked))) if self.ticked else listed

    def _toggle(self, row: int) -> None:
        self.tick(self.ticked ^ {self.items[row].id})
        announce(self, self.words(self.items[row]))

    def _tick_under(self, event: QMouseEvent) -> int | None:
        row, from_right, from_top = self.place_in_item(event.position().toPoint())
        return row if row >= 0 and from_right < _TICK and 0 < from_top < 50 else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (row := self._tick_under(event)) is not None:
            self._toggle(row)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._tick_under(event) is None:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "tick") and self.currentIndex().isValid():
            self._toggle(self.currentIndex().row())
        else:
            super().keyPressEvent(event)


class Rounds(Gallery[StoredRound]):
    has_cards = False

    def __init__(
        self, preferences: PreferenceModel, bets: Callable[[StoredRound], tuple[str, int | None, str]]
    ) -> None:
        """`bets` gives a round's bets in words, their net if there were any, and its currency."""
        super().__init__(tr("Rounds"))
        self._preferences, self._bets = preferences, bets

    def show_rounds(
        self, rounds: list[StoredRound], more: Callable[[], list[StoredRound]] | None = None
    ) -> None:
        """Rounds with no cards need less room."""
        self.has_cards = any(each.result.deal for each in rounds)
        self.tall, self.narrowest = (96, 204) if self.has_cards else (58, 124)
        self.show_items(rounds, more)

    def words(self, item: StoredRound) -> str:
        dealt = item.result.deal
        hands = [f"{side.label}: {cards_text(dealt.hand(side))}" for side in HANDS] if dealt else []
        return ". ".join(filter(None, (round_title(item), *hands, self._bets(item)[0])))

    def draw(self, painter: QPainter, area: QRectF, row: int) -> None:
        stored, small = self.items[row], font(SANS, 13, 600)
        result, (_, net, currency), width = stored.result, self._bets(stored), area.width()
        write(painter, str(stored.hand), _PAD, 15, small, MUTED, LEFT, 40)
        if net is not None:
            write(
                painter,
                format_money(net, currency, signed=True),
                width - _PAD,
                15,
                small,
                money_colour(net),
                RIGHT,
                width / 2 - _PAD - (32 if result.deal else 0),
            )
        totals = ["" if (count := result.total(side)) is None else str(count) for side in HANDS]
        y = 15 if result.deal else area.height() - 21
        _draw_bead(painter, result, width / 2, y, 25 if result.deal else 30)
        for way, side, total in zip((-1, 1), HANDS, totals, strict=True):
            write(painter, total, width / 2 + way * 23, y, font(SANS, 16, 700), SIDE_TEXT[side])
            if result.deal:
                self._draw_hand(painter, result.deal.hand(side), width / 2 + way * width / 4, width / 2 - 12)

    def _draw_hand(self, painter: QPainter, cards: tuple[Card, ...], middle: float, room: float) -> None:
        size = 58 / CARD_HEIGHT
        pitch = min(CARD_WIDTH * size + 1, (room - CARD_WIDTH * size) / (len(cards) - 1))
        for index, card in enumerate(cards):
            x = middle + (index - (len(cards) - 1) / 2) * pitch
            _paint_once(painter, card_face(card, self._preferences.now.four_colours), x, 60, size)


class NotedHands(Gallery[StoredRound]):
    """A scorecard's hands, a line each."""

    tall, narrowest = 34, 9999

    def __init__(self) -> None:
        super().__init__(tr("Rounds"))

    def words(self, item: StoredRound) -> str:
        return ". ".join(filter(None, (round_title(item), bets_of(item, {})[0])))

    def draw(self, painter: QPainter, area: QRectF, row: int) -> None:
        stored, small, y = self.items[row], font(SANS, 13, 600), area.center().y()
        _, net, currency = bets_of(stored, {})
        amount = "" if net is None else format_money(net, currency, signed=True)
        write(painter, str(stored.hand), 32, y, small, MUTED, RIGHT)
        _draw_bead(painter, stored.result, 54, y, 26)
        room = area.width() - 74 - 2 * _PAD - text_width(amount, small)
        write_note(painter, result_text(stored.result), 74, y, 13, IVORY, room)
        write(painter, amount, area.width() - _PAD, y, small, money_colour(net or 0), RIGHT)
