"""The History page: its two tabs, the filter that they share, and the ways to add shoes."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QStackedWidget, QTabWidget, QWidget

from baccarat_gui.game.seats import shown_name
from baccarat_gui.i18n import tr
from baccarat_gui.storage.history import NEVER, Filter
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.history.empty_pages import EmptyHistoryPage, NoMatchesPage
from baccarat_gui.ui.history.filter_bar import FilterBar
from baccarat_gui.ui.history.scorecard.page import ScorecardPage
from baccarat_gui.ui.history.shoes.browser import ShoeBrowser
from baccarat_gui.ui.history.shoes.tools import ShoeTools
from baccarat_gui.ui.history.statistics.page import StatisticsPage, StatisticsScope
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.widgets.kit import STRETCH, button, column, holder, row
from baccarat_gui.ui.widgets.remembering import Field, put_back, values_of

_CATCH_UP_MILLISECONDS = 800
_SIDE_MARGIN = 20
_CORNER_SPACING = 16
_SHOES_TAB = 0
_STATISTICS_TAB = 1


class HistoryPage(Page):
    """Shows one of three things: the tabs, a scorecard, or the ways to begin if there are no shoes."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._archive = context.store.archive
        self._stale = True
        self.scorecard: ScorecardPage | None = None
        self.filter = FilterBar()
        self.browser = ShoeBrowser(self._archive, context.preferences)
        self.tools = ShoeTools(context, self.browser)
        self.empty_page = EmptyHistoryPage(context.run)
        self.no_matches_page = NoMatchesPage(self.filter.show_everything)
        self.tabs = QTabWidget()
        self._make_tabs()
        self._parts = QStackedLayout(self)
        self._parts.addWidget(self._tabbed_part)
        self._parts.addWidget(self.empty_page)

        self._catch_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MILLISECONDS)
        self._catch_up.timeout.connect(self._reload_if_open)
        context.history_changed.connect(self._note_change)
        context.shoe_wanted.connect(self._show_shoe)
        self.filter.changed.connect(self.reload)
        self.tabs.currentChanged.connect(self._follow_the_tab)
        self.tools.changed.connect(self.reload)
        self.tools.scorecard_wanted.connect(self._open_scorecard)
        self.browser.shoes.checks_changed.connect(self._follow_the_selection)

    @cached_property
    def statistics(self) -> StatisticsPage:
        """Made when it is first wanted, so that History opens quickly."""
        page = StatisticsPage(self._context, self.browser.shoes.uncheck_all)
        page.interrupted.connect(self._mark_stale)
        self._statistics_tab.addWidget(page)
        self._statistics_tab.setFocusProxy(page)
        return page

    def _make_tabs(self) -> None:
        shoes = column(self.browser, self.tools)
        shoes.setStretch(0, 1)
        self._shoe_list = holder(shoes)
        self._shoes_tab = QStackedWidget()
        self._shoes_tab.addWidget(self._shoe_list)
        self._shoes_tab.addWidget(self.no_matches_page)
        self._statistics_tab = QStackedWidget()
        self.tabs.addTab(self._shoes_tab, tr("Shoes and hands"))
        self.tabs.addTab(self._statistics_tab, title("records"))

        new_scorecard = button(tr("Keep a scorecard"), partial(self._context.run, "scorecard"))
        import_shoes = button(title("import"), partial(self._context.run, "import"))
        self._add_buttons = holder(row(new_scorecard, import_shoes))
        self._corner = row(self.filter, self.filter.date_range, self._add_buttons, spacing=_CORNER_SPACING)
        self._corner.setContentsMargins(0, 1, 0, 3)  # Qt puts a full-height corner one pixel too high
        self.tabs.setCornerWidget(holder(self._corner))
        self._above_tabs = row(STRETCH, spacing=_CORNER_SPACING)
        layout = column(self._above_tabs, self.tabs, spacing=4)
        layout.setContentsMargins(_SIDE_MARGIN, 8, _SIDE_MARGIN, 14)
        # Its contents move to make room, so a crowded corner must not force the window wider.
        self.tabs.setMinimumWidth(1)
        self._tabbed_part = holder(layout)

    def _fit_the_corner(self) -> None:
        """The dates and the buttons are beside the filter or, if they do not fit, on a line above it."""
        movable = (self.filter.date_range, self._add_buttons)
        needed = self.tabs.tabBar().sizeHint().width() + self.filter.sizeHint().width()
        needed += sum(part.sizeHint().width() + _CORNER_SPACING for part in movable if not part.isHidden())
        fits = needed <= self.width() - 2 * _SIDE_MARGIN
        place = self._corner if fits else self._above_tabs
        if place.indexOf(self._add_buttons) >= 0:
            return
        dates_were_hidden = self.filter.date_range.isHidden()
        for part in movable:
            place.addWidget(part)
        self.filter.date_range.setHidden(dates_were_hidden)
        self._add_buttons.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_the_corner()

    def showEvent(self, event: QShowEvent) -> None:
        self._reload_if_open()

    def open(self, command: str) -> None:
        if command == "records":
            self._close_scorecard()
            self.tabs.setCurrentIndex(_STATISTICS_TAB)
        else:
            self._open_scorecard(None)

    def take_focus(self) -> None:
        if self.scorecard:
            self.scorecard.roads.setFocus()
            return
        views = (self.browser.shoes, self.no_matches_page, self._statistics_tab, self.empty_page)
        next((view for view in views if view.isVisible()), self).setFocus()

    def go_back(self) -> bool:
        if self.scorecard and self.scorecard.stop_editing():
            return True
        return self._close_scorecard()

    def _fields(self) -> dict[str, Field]:
        return {
            "seat": self.filter.seat,
            "from": self.filter.dates[0],
            "to": self.filter.dates[1],
            "period": self.filter.period,
        }

    def state(self) -> dict[str, Any]:
        shoe = self.browser.shoes.selected
        return values_of(self._fields()) | {
            "tab": self.tabs.currentIndex(),
            "shoe": shoe.id if shoe else None,
            "scorecard": self.scorecard.shoe_id if self.scorecard else None,
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        self.filter.show_seats(self._archive.seats())
        put_back(self._fields(), state)
        on_statistics = state.get("tab") == _STATISTICS_TAB
        self.tabs.setCurrentIndex(_STATISTICS_TAB if on_statistics else _SHOES_TAB)
        self.browser.wanted_shoe = state.get("shoe")
        self._stale = True
        scorecard = state.get("scorecard")
        if isinstance(scorecard, int) and 0 < scorecard < NEVER:
            self._open_scorecard(scorecard)

    def _open_scorecard(self, shoe_id: int | None) -> None:
        self._close_scorecard()
        self.scorecard = ScorecardPage(self._context, shoe_id)
        self.scorecard.left.connect(self._close_scorecard)
        self._parts.setCurrentIndex(self._parts.addWidget(self.scorecard))
        self.take_focus()

    def _close_scorecard(self) -> bool:
        """False if none was open."""
        card = self.scorecard
        if card is None:
            return False
        self.scorecard = None
        self.browser.wanted_shoe = card.shoe_id or self.browser.wanted_shoe
        self._parts.removeWidget(card)
        card.hide()
        card.deleteLater()
        self.reload()
        self.take_focus()
        return True

    def _mark_stale(self) -> None:
        self._stale = True

    def _note_change(self) -> None:
        self._mark_stale()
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

    def _follow_the_selection(self) -> None:
        if self._statistics_tab.isVisible():
            self.statistics.setFocus()
            self.reload()

    def reload(self) -> None:
        """Read the history again for the tab in view."""
        self._stale = False
        seats = self._archive.seats()
        names = {seat.id: shown_name(seat.name) for seat in seats}
        on_statistics = self.tabs.currentIndex() == _STATISTICS_TAB
        self.filter.show_seats(seats)
        self.filter.offer_currencies(seats, self._context.game.rules.currency, shown=on_statistics)
        # The statistics of selected shoes take no notice of the period.
        self.filter.offer_period(not (on_statistics and self.browser.shoes.checked_ids))
        self._fit_the_corner()

        has_shoes = bool(self._archive.shoes(Filter(), count=1))
        if not self.scorecard:
            self._show_part(self._parts, self._tabbed_part if has_shoes else self.empty_page)
        if not on_statistics:
            self.browser.load(self.filter.chosen, names)
            found = self._shoe_list if self.browser.shoes.items else self.no_matches_page
            self._show_part(self._shoes_tab, found)
        elif has_shoes:
            self.statistics.load(self._statistics_scope(names))

    def _statistics_scope(self, names: Mapping[int, str]) -> StatisticsScope:
        chosen = self.browser.shoes.narrowed(self.filter.chosen)
        records_seat = chosen.seat or self._context.presenter.seat
        several_players = len(names) > 1
        return StatisticsScope(
            hands=replace(chosen, currency=self.filter.currency.currentData()),
            player_name=self.filter.seat.currentText() if several_players else "",
            period_name=self.filter.period_name,
            has_other_currencies=self.filter.currency.count() > 1,
            records_seat=records_seat,
            records_player_name=names[records_seat] if several_players else "",
        )

    def _show_part(self, stack: QStackedLayout | QStackedWidget, part: QWidget) -> None:
        shown = stack.currentWidget()
        if shown is part:
            return
        had_focus = shown is not None and shown.isAncestorOf(self.window().focusWidget())
        stack.setCurrentWidget(part)
        if had_focus:
            self.take_focus()

    def _show_shoe(self, shoe_id: int) -> None:
        self._close_scorecard()
        self.filter.show_everything()
        self.tabs.setCurrentIndex(_SHOES_TAB)
        self.browser.wanted_shoe = shoe_id
        self.reload()
