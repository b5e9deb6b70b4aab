"""History: its four tabs, the filter that they share, and the way to a scorecard."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QTabWidget

from baccarat_gui.game.seats import shown_name
from baccarat_gui.i18n import tr
from baccarat_gui.storage.history import NEVER, Filter
from baccarat_gui.ui.history.beginning import OrBeginning
from baccarat_gui.ui.history.browser import Browser
from baccarat_gui.ui.history.filter_bar import FilterBar
from baccarat_gui.ui.history.records_page import RecordsPage
from baccarat_gui.ui.history.scorecard import Scorecard
from baccarat_gui.ui.history.shoe_tools import ShoeTools
from baccarat_gui.ui.history.statistics_page import StatisticsPage
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.scene.tiles import ScrollingTiles
from baccarat_gui.ui.widgets.kit import column, holder
from baccarat_gui.ui.widgets.remembering import Field, put_back, values_of

if TYPE_CHECKING:
    from baccarat_gui.ui.history.luck_page import LuckPage

_CATCH_UP_MILLISECONDS = 800
_SHOES, _LUCK, _RECORDS, _STATISTICS = range(4)


class HistoryPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.scorecard: Scorecard | None = None
        self._stale = True
        self._context, self._archive = context, context.store.archive
        self.filter, self.browser = FilterBar(), Browser(self._archive, context.preferences)
        self.tools = ShoeTools(context, self.browser)
        self.luck: LuckPage | None = None
        self._luck_layout = column()
        self.records, self.statistics = RecordsPage(context), StatisticsPage(self._archive)
        shoes = column(self.browser, self.tools)
        shoes.setStretch(0, 1)
        self._views = {
            tab: OrBeginning(context, view, promise)
            for tab, view, promise in (
                (
                    _SHOES,
                    holder(shoes),
                    tr("Each shoe will be kept here, to read, replay or test a system on."),
                ),
                (
                    _LUCK,
                    holder(self._luck_layout),
                    tr("Once you have bet, this shows how much of your result was luck."),
                ),
                (
                    _STATISTICS,
                    ScrollingTiles(self.statistics),
                    tr("This will set your shoes' winners and streaks beside what chance predicts."),
                ),
            )
        }
        self.tabs = QTabWidget()
        self.tabs.addTab(self._views[_SHOES], tr("Shoes and rounds"))
        self.tabs.addTab(self._views[_LUCK], tr("Luck and edge"))
        self.tabs.addTab(ScrollingTiles(self.records), tr("Your records"))
        self.tabs.addTab(self._views[_STATISTICS], tr("Statistics"))
        self.filter.setContentsMargins(0, 1, 0, 2)  # Qt puts a full-height corner one pixel too high
        self.tabs.setCornerWidget(self.filter)
        layout = column(self.tabs)
        layout.setContentsMargins(20, 8, 20, 14)
        self._parts = QStackedLayout(self)
        self._parts.addWidget(holder(layout))
        self._catch_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MILLISECONDS)
        self._catch_up.timeout.connect(self._reload_if_open)
        context.history_changed.connect(self._note_change)
        self.filter.changed.connect(self.reload)
        self.tabs.currentChanged.connect(self._follow_the_tab)
        self.tools.changed.connect(self.reload)
        self.tools.scorecard_wanted.connect(self._open_scorecard)
        self.statistics.loaded.connect(partial(self._show_view, _STATISTICS))
        context.shoe_wanted.connect(self._show_shoe)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload_if_open()

    def open(self, command: str) -> None:
        if command == "records":
            self._close_scorecard()
            self.tabs.setCurrentIndex(_RECORDS)
        else:
            self._open_scorecard(None)

    def take_focus(self) -> None:
        shoes = self.browser.shoes
        (self.scorecard.view if self.scorecard else shoes if shoes.isVisible() else self).setFocus()

    def go_back(self) -> bool:
        return (self.scorecard is not None and self.scorecard.stop_editing()) or self._close_scorecard()

    def _close_scorecard(self) -> bool:
        card, self.scorecard = self.scorecard, None
        if card:
            self.browser.wanted_shoe = card.shoe_id or self.browser.wanted_shoe
            self._parts.removeWidget(card)
            card.hide()
            card.deleteLater()
            self._reload_if_open()
            self.take_focus()
        return card is not None

    def _fields(self) -> dict[str, Field]:
        bar = self.filter
        return {
            "seat": bar.seat,
            "from": bar.dates[0],
            "to": bar.dates[1],
            "period": bar.period,
            "tab": self.tabs,
        }

    def state(self) -> dict[str, Any]:
        shoe, card = self.browser.shoes.selected, self.scorecard
        return values_of(self._fields()) | {"shoe": shoe and shoe.id, "scorecard": card and card.shoe_id}

    def restore(self, state: Mapping[str, Any]) -> None:
        self.filter.show_seats(self._archive.seats())
        put_back(self._fields(), state)
        self.browser.wanted_shoe = state.get("shoe")
        self._stale = True
        if isinstance(card := state.get("scorecard"), int) and 0 < card < NEVER:
            self._open_scorecard(card)

    def _open_scorecard(self, shoe_id: int | None) -> None:
        self._close_scorecard()
        self.scorecard = Scorecard(self._context, shoe_id)
        self.scorecard.left.connect(self._close_scorecard)
        self._parts.setCurrentIndex(self._parts.addWidget(self.scorecard))
        self.take_focus()

    def _note_change(self) -> None:
        self._stale = True
        if self.isVisible():
            self._catch_up.start()

    def _reload_if_open(self) -> None:
        if self._stale and self.isVisible() and not self.scorecard:
            self.reload()

    def _follow_the_tab(self) -> None:
        self.reload()
        # Qt hands the focus to the new tab's first control, which would then wear its ring.
        if self.isVisible() and not self.tabs.tabBar().hasFocus():
            self.take_focus()

    def reload(self) -> None:
        self._stale = False
        seats, tab = self._archive.seats(), self.tabs.currentIndex()
        self.filter.show_seats(seats)
        self.filter.offer_currencies(seats, self._context.game.rules.currency, shown=tab in (_LUCK, _RECORDS))
        self.filter.period.setVisible(tab != _RECORDS)
        chosen, currency = self.filter.chosen, self.filter.currency.currentData()
        if tab == _SHOES:
            self.browser.load(chosen, {seat.id: shown_name(seat.name) for seat in seats})
            self._show_view(tab, bool(self.browser.shoes.items))
        elif tab == _LUCK:
            self._luck_page().load(replace(chosen, currency=currency))
        elif tab == _RECORDS:
            self.records.load(chosen.seat or self._context.presenter.seat, currency)
        else:
            self.statistics.load(self.browser.shoes.narrowed(chosen))

    def _luck_page(self) -> "LuckPage":
        """Its chart is slow to load."""
        if self.luck is None:
            from baccarat_gui.ui.history.luck_page import LuckPage

            self.luck = LuckPage(self._archive)
            self.luck.loaded.connect(partial(self._show_view, _LUCK))
            self._luck_layout.addWidget(self.luck)
        return self.luck

    def _show_view(self, tab: int, filled: bool) -> None:
        self._views[tab].show_view(filled, filtered=self.filter.chosen != Filter())

    def _show_shoe(self, shoe_id: int) -> None:
        self._close_scorecard()
        self.filter.show_everything()
        self.tabs.setCurrentIndex(_SHOES)
        self.browser.wanted_shoe = shoe_id
        self.reload()
