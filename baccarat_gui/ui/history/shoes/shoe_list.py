"""Shoes as their big roads, and hands as their cards."""

from collections.abc import Callable
from datetime import date, datetime, time
from functools import lru_cache

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from baccarat_gui.core.cards import Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import format_money
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.wording import cards_text
from baccarat_gui.i18n import tr
from baccarat_gui.importer.limits import LONGEST_SHOE
from baccarat_gui.storage.history import Filter, StoredRound
from baccarat_gui.storage.review import ListedShoe
from baccarat_gui.ui.art.base import LEFT, RIGHT, Art, box, centred, elided, saved, text_width, write
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH, card_face
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.rasters import ScalableRasters, rasterise
from baccarat_gui.ui.art.tiles import write_note
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.history.wording import (
    KINDS,
    SEPARATOR,
    BetsSummary,
    day_text,
    hand_count_text,
    hand_title,
    nets_text,
    result_text,
    shoe_name,
    summarise_bets,
    winner_counts_text,
)
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.roads.marks import bead, big_road, sign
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

# Lengths, in units.
_PAD = 10
_DAY_HEADING_HEIGHT = 30
_WORDS_HEIGHT = 50  # above a shoe's road
_CHECK_BOX_ROOM = 42
_WIDEST_NET = 130
NAME_LINE = 19  # the middle of the line on which a shoe is named


_raster = lru_cache(maxsize=96)(rasterise)


def _paint_once(painter: QPainter, drawing: Art, x: float, y: float) -> None:
    """Scrolling must not draw every ring afresh."""
    scale = painter.deviceTransform().m11()
    image, left, top = _raster(drawing, round(scale, 3))
    painter.drawImage(
        QRectF(x + left / scale, y + top / scale, image.width() / scale, image.height() / scale), image
    )


def draw_shoe(
    painter: QPainter, area: QRectF, name: str, note: str, letters: str, shapes: bool, spare: float
) -> None:
    """`spare` is kept clear at the right of the name."""
    room = area.width() - 2 * _PAD
    name_font = font(SANS, 15, 600)
    write(painter, elided(name, name_font, room - spare), _PAD + 2, NAME_LINE, name_font, IVORY, LEFT)
    write_note(painter, note, _PAD + 2, 38, 13, MUTED, room)
    road = big_road(round(room), area.height() - _WORDS_HEIGHT - _PAD, letters[-LONGEST_SHOE:], shapes)
    _paint_once(painter, road, _PAD, _WORDS_HEIGHT)


def _draw_bead(painter: QPainter, result: Result, x: float, y: float, size: float) -> None:
    player_pair, banker_pair = result.pairs or (False, False)
    _paint_once(
        painter, bead(size, result.winner, sign(result.winner), player_pair, banker_pair, False), x, y
    )


class ShoeList(Gallery[ListedShoe]):
    """Shoes under a heading for each day. One is open, and any number can be selected by a check box.

    In the code, `selected` is Qt's word for the open shoe, so the others are called checked.
    """

    checks_changed = Signal()
    tall = 120
    narrowest = 9999  # so there is one column

    def __init__(self, preferences: PreferenceModel) -> None:
        super().__init__(tr("Shoes"))
        self._preferences = preferences
        self.checked_ids: set[int] = set()
        self.table_names: dict[int, str] = {}  # by the shoe's id

    def above(self, row: int) -> float:
        day = date.fromtimestamp(self.items[row].started_at)
        begins_a_day = row == 0 or day != date.fromtimestamp(self.items[row - 1].started_at)
        return _DAY_HEADING_HEIGHT if begins_a_day else 0

    def _details(self, shoe: ListedShoe) -> str:
        """When the shoe began, its table or where it came from, and its length."""
        start = datetime.fromtimestamp(shoe.started_at).time()
        # An imported shoe with a date but no time is stored as beginning at midnight.
        start_text = "" if start == time.min else f"{start:%H:%M}"
        source = self.table_names.get(shoe.id, "")
        if shoe.kind in KINDS and shoe.title:
            source = tr(KINDS[shoe.kind])
        return SEPARATOR.join(filter(None, (start_text, source, hand_count_text(len(shoe.letters)))))

    def words(self, item: ListedShoe) -> str:
        said = [
            shoe_name(item),
            day_text(item.started_at),
            self._details(item),
            winner_counts_text(item.letters),
            nets_text(item.nets),
        ]
        if item.id in self.checked_ids:
            said.append(tr("Selected"))
        return ". ".join(filter(None, said))

    def draw(self, painter: QPainter, area: QRectF, row: int) -> None:
        shoe = self.items[row]
        bold = font(SANS, 15, 700)
        if self.above(row):
            write(painter, day_text(shoe.started_at), 2, -_DAY_HEADING_HEIGHT / 2, bold, GOLD, LEFT)
        nets = nets_text(shoe.nets)
        spare = _CHECK_BOX_ROOM + min(text_width(nets, bold), _WIDEST_NET)
        shapes = self._preferences.now.road_shapes
        draw_shoe(painter, area, shoe_name(shoe), self._details(shoe), shoe.letters, shapes, spare)
        shade = money_colour(shoe.nets[0][1]) if len(shoe.nets) == 1 else IVORY
        write(painter, nets, area.width() - _CHECK_BOX_ROOM, NAME_LINE, bold, shade, RIGHT, _WIDEST_NET)

        check_box = centred(20, 20).translated(area.width() - _CHECK_BOX_ROOM / 2, NAME_LINE)
        if shoe.id in self.checked_ids:
            box(painter, check_box, 5, GOLD, GOLD, 1.3)
            draw_icon(painter, "done", check_box.center().x(), NAME_LINE, 19, INK)
        else:
            box(painter, check_box, 5, None, MUTED, 1.3)

    def _set_checked(self, ids: set[int]) -> None:
        self.checked_ids = ids
        self.viewport().update()
        self.checks_changed.emit()

    def uncheck_all(self) -> None:
        self._set_checked(set())

    def narrowed(self, listed: Filter) -> Filter:
        """The checked shoes, whatever their dates. If none is checked, all that are listed."""
        if self.checked_ids:
            return Filter(listed.seat, shoes=tuple(sorted(self.checked_ids)))
        return listed

    def _toggle(self, row: int) -> None:
        self._set_checked(self.checked_ids ^ {self.items[row].id})
        announce(self, self.words(self.items[row]))

    def _check_box_under(self, event: QMouseEvent) -> int | None:
        """The row whose check box the mouse is on."""
        row, from_right, from_top = self.place_in_item(event.position().toPoint())
        on_check_box = from_right < _CHECK_BOX_ROOM and 0 < from_top < _WORDS_HEIGHT
        return row if row >= 0 and on_check_box else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (row := self._check_box_under(event)) is not None:
            self._toggle(row)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._check_box_under(event) is None:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "tick") and self.currentIndex().isValid():
            self._toggle(self.currentIndex().row())
        else:
            super().keyPressEvent(event)


class HandList(Gallery[StoredRound]):
    """A shoe's hands, each with its cards, its totals and the net result of its bets."""

    has_cards = False

    def __init__(self, preferences: PreferenceModel, bets: Callable[[StoredRound], BetsSummary]) -> None:
        super().__init__(tr("Hands"))
        self._cards = ScalableRasters()
        self._preferences = preferences
        self._bets = bets

    def show_rounds(
        self, rounds: list[StoredRound], more: Callable[[], list[StoredRound]] | None = None
    ) -> None:
        """Hands with no cards need less room."""
        self.has_cards = any(each.result.deal for each in rounds)
        self.tall, self.narrowest = (96, 196) if self.has_cards else (58, 124)
        self.show_items(rounds, more)

    def words(self, item: StoredRound) -> str:
        dealt = item.result.deal
        hands = [f"{side.label}: {cards_text(dealt.hand(side))}" for side in HANDS] if dealt else []
        return ". ".join(filter(None, (hand_title(item), *hands, self._bets(item).words)))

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
            with saved(painter, x, 60, scale=size):
                self._cards.paint(painter, card_face(card, self._preferences.now.four_colours))


class ScorecardHandList(Gallery[StoredRound]):
    """A scorecard's hands, a line each."""

    tall, narrowest = 34, 9999

    def __init__(self) -> None:
        super().__init__(tr("Hands"))

    def words(self, item: StoredRound) -> str:
        return ". ".join(filter(None, (hand_title(item), summarise_bets(item, {}).words)))

    def draw(self, painter: QPainter, area: QRectF, row: int) -> None:
        stored, small, y = self.items[row], font(SANS, 13, 600), area.center().y()
        _, net, currency = summarise_bets(stored, {})
        amount = "" if net is None else format_money(net, currency, signed=True)
        write(painter, str(stored.hand), 32, y, small, MUTED, RIGHT)
        _draw_bead(painter, stored.result, 54, y, 26)
        room = area.width() - 74 - 2 * _PAD - text_width(amount, small)
        write_note(painter, result_text(stored.result), 74, y, 13, IVORY, room)
        write(painter, amount, area.width() - _PAD, y, small, money_colour(net or 0), RIGHT)
