"""The list of shoes, the hands of the open shoe, and the bets on the chosen hand."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.history import Filter, StoredRound
from baccarat_gui.storage.review import ListedShoe
from baccarat_gui.ui.history.shoes.hand_detail import HandDetail
from baccarat_gui.ui.history.shoes.shoe_list import HandList, ShoeList
from baccarat_gui.ui.history.wording import BetsSummary, summarise_bets
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.table.felt.layout import READABLE_SCALE
from baccarat_gui.ui.widgets.kit import column, row
from baccarat_gui.ui.widgets.zoom import is_upright

# More than any real shoe. A longer record is listed, replayed and pictured this many hands at a time.
PAGE = 300
_SHOES_AT_FIRST = 100
_FURTHEST = 400  # shoes down the list that a wanted one is looked for
_LEAST_LIST_WIDTH = 32  # in digits
# The size of the hand's detail, in digits across or, in an upright window, in lines of text.
_DETAIL_WIDTH = 30
_DETAIL_HEIGHT = 17


class _Roads(RoadsView):
    def own_unit(self) -> float:
        """Beside the list they are narrow, so their print is as small as the felt's."""
        return min(super().own_unit(), max(READABLE_SCALE, self.width() / 1150))


class ShoeBrowser(QWidget):
    """The "Shoes and hands" tab, apart from its buttons."""

    def __init__(self, archive: Archive, preferences: PreferenceModel) -> None:
        super().__init__()
        self._archive = archive
        self._preferences = preferences
        self.listed = Filter()
        self.wanted_shoe: object = None  # the id of the shoe to open at the next load
        self.names: dict[int, str] = {}  # the players', by seat
        self.shoes = ShoeList(preferences)
        self.shoes.setMinimumWidth(_LEAST_LIST_WIDTH * self.fontMetrics().horizontalAdvance("0"))
        self.hands = HandList(preferences, self._summarise_bets)
        self.detail = HandDetail()
        self._roads = _Roads(preferences.now, asking=False)
        self._roads.setMinimumHeight(110)

        self._hands_and_detail = row(self.hands, self.detail, spacing=6)
        self._hands_and_detail.setStretch(0, 1)
        self._open_shoe = column(self._roads, self._hands_and_detail, spacing=8)
        layout = row(self.shoes, self._open_shoe, spacing=12)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setStretch(0, 1)
        layout.setStretch(1, 3)
        self.setLayout(layout)
        self.shoes.chosen.connect(self._list_rounds)
        self.hands.chosen.connect(self._show_detail)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The detail is beside the hands or, in an upright window, below them."""
        self.detail.follow_the_zoom()
        text = self.detail.summary.fontMetrics()
        if is_upright(self):
            self._hands_and_detail.setDirection(QBoxLayout.Direction.TopToBottom)
            self.detail.setMinimumWidth(0)
            self.detail.setMaximumWidth(self.maximumWidth())
            self.detail.setFixedHeight(_DETAIL_HEIGHT * text.height())
        else:
            self._hands_and_detail.setDirection(QBoxLayout.Direction.LeftToRight)
            self.detail.setMinimumHeight(0)
            self.detail.setMaximumHeight(self.maximumHeight())
            self.detail.setFixedWidth(_DETAIL_WIDTH * text.horizontalAdvance("0"))

    def _summarise_bets(self, hand: StoredRound) -> BetsSummary:
        return summarise_bets(hand, self.names, self.listed.seat)

    def load(self, chosen: Filter, names: dict[int, str]) -> None:
        """List the chosen shoes. The open shoe and hand stay open, unless another shoe is wanted."""
        open_id = self.shoes.selected.id if self.shoes.selected else None
        open_hand = self.hands.currentIndex().row()
        wanted = self.wanted_shoe or open_id
        self.wanted_shoe = None
        self.listed = chosen
        self.names = names

        shoes = self._read_shoes(None, max(_SHOES_AT_FIRST, len(self.shoes.items) + 1))
        page = shoes if wanted != open_id else []
        while page and len(shoes) < _FURTHEST and all(shoe.id != wanted for shoe in page):
            page = self._read_shoes(shoes[-1])
            shoes += page
        self.shoes.show_items(shoes, lambda: self._read_shoes(self.shoes.items[-1]))

        wanted_row = next((index for index, shoe in enumerate(shoes) if shoe.id == wanted), None)
        if shoes:
            self.shoes.select(wanted_row or 0)
        else:
            self._list_rounds()
        if wanted_row is not None and open_hand >= 0:
            self.hands.select(open_hand)

    def _read_shoes(self, after: ListedShoe | None, count: int = _SHOES_AT_FIRST) -> list[ListedShoe]:
        shoes = self._archive.shoes(self.listed, after, count)
        for shoe in shoes:
            self.shoes.table_names[shoe.id] = tr(", ").join(self._archive.table_names(shoe.id))
        return shoes

    def _list_rounds(self) -> None:
        shoe = self.shoes.selected
        starts = iter(range(1, len(shoe.letters) + 1 if shoe else 0, PAGE))

        def next_page() -> list[StoredRound]:
            start = next(starts, None)
            if shoe is None or start is None:
                return []
            return self._archive.rounds(replace(self.listed, shoe=shoe.id, hands=range(start, start + PAGE)))

        self.hands.show_rounds(next_page(), next_page)
        # Without cards, the roads are what there is to read.
        roads_share, hands_share = (4, 11) if self.hands.has_cards else (1, 1)
        self._open_shoe.setStretch(0, roads_share)
        self._open_shoe.setStretch(1, hands_share)
        self._roads.show_results([each.result for each in self.whole_shoe()], self._preferences.now)
        self._show_detail()

    def whole_shoe(self) -> list[StoredRound]:
        """The open shoe's hands, unfiltered. Of an overlong record, the page that holds the chosen hand."""
        shoe = self.shoes.selected
        if shoe is None:
            return []
        if len(self.hands.items) == len(shoe.letters) <= PAGE and self.listed == Filter():
            return self.hands.items
        hand = self.hands.selected
        start = (hand.hand - 1) // PAGE * PAGE + 1 if hand else 1
        return self._archive.rounds(Filter(shoe=shoe.id, hands=range(start, start + PAGE)))

    def _show_detail(self) -> None:
        if hand := self.hands.selected:
            self.detail.show_hand(hand, self.names, self.listed.seat)
        elif shoe := self.shoes.selected:
            self.detail.show_shoe(shoe)
