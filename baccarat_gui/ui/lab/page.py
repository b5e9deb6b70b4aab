"""The lab. It follows the rules of the real table."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QTabWidget

from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.wording import decks_text
from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import System
from baccarat_gui.ui.lab.builder import Builder
from baccarat_gui.ui.lab.compare import ComparePage
from baccarat_gui.ui.lab.counting import CountingPage
from baccarat_gui.ui.lab.library import Library
from baccarat_gui.ui.lab.rehearsal import RehearsalPage
from baccarat_gui.ui.lab.shelf import Shelf
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.scene.tiles import ScrollingTiles
from baccarat_gui.ui.widgets.kit import column, holder, label, scrolling
from baccarat_gui.ui.widgets.remembering import Field, put_back, values_of


class LabPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._game = context.game
        self._rules = rules = self._game.rules
        self.shelf = Shelf(context.store)
        self.rehearsal, self.counting = RehearsalPage(rules), CountingPage(rules)
        self.compare, self.library = ComparePage(context.store, self.shelf, rules), Library(self.shelf, rules)
        self.tabs = QTabWidget()
        self.tabs.addTab(scrolling(column(self.rehearsal)), tr("Rehearse a trip"))
        self.tabs.addTab(self.compare, tr("Compare systems"))
        self.tabs.addTab(scrolling(column(self.counting)), tr("Count cards"))
        self._table = label(role="note")
        self._table.setContentsMargins(0, 0, 12, 10)
        self.tabs.setCornerWidget(self._table)
        layout = column(self.tabs)
        layout.setContentsMargins(20, 8, 20, 8)
        self._parts = QStackedLayout(self)
        self._parts.addWidget(holder(layout))
        self._shelves = ScrollingTiles(self.library)
        self._parts.addWidget(self._shelves)
        context.presenter.changed.connect(self._follow)
        context.history_changed.connect(self._follow_the_history)
        context.study_wanted.connect(self._study)
        self.compare.library_wanted.connect(self._open_library)
        self.library.done.connect(self.go_back)
        self.shelf.chose.connect(lambda *_: self._show_comparison())
        self.library.build_wanted.connect(self.build)
        self.counting.build_wanted.connect(self.build)
        self.compare.verdicts.change_wanted.connect(lambda system: self.build(system, system))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        rules = self._game.rules
        table = " · ".join((rules.title, decks_text(rules.decks), limits_text(rules.hand_limits, rules)))
        self._table.setText(tr("At your table: {table}", table=table))
        if rules != self._rules:
            self._rules = self.library.rules = rules
            self._pass_on_rules()

    def _follow_the_history(self) -> None:
        if self.compare.isVisible():
            self.compare.bar.recount()

    def _pass_on_rules(self) -> None:
        for part in (self.rehearsal, self.compare.bar, self.counting):
            part.follow(self._rules)

    def _open_library(self) -> None:
        self._parts.setCurrentIndex(1)
        self.take_focus()
        self._shelves.verticalScrollBar().setValue(0)

    def _show_comparison(self) -> None:
        self.tabs.setCurrentWidget(self.compare)
        self.go_back()

    def _study(self, shoes: Sequence[int]) -> None:
        self.compare.bar.choose_shoes(shoes)
        self._show_comparison()

    def build(self, system: System, in_place_of: System | None = None) -> None:
        Builder(self, self.shelf, system, self.compare.bar.settings, in_place_of).open()

    def take_focus(self) -> None:
        (self.library if self._parts.currentIndex() else self).setFocus()

    def go_back(self) -> bool:
        if choosing := bool(self._parts.currentIndex()):
            self._parts.setCurrentIndex(0)
            self.take_focus()
        return choosing

    def _fields(self) -> dict[str, Field]:
        trip = self.rehearsal
        return {
            **{f"trip-{name}": getattr(trip, name) for name in ("bet", "hours", "pace")},
            **self.compare.bar.fields,
            **{f"count-{name}": field for name, field in self.counting.fields.items()},
            "tab": self.tabs,
        }

    def state(self) -> dict[str, Any]:
        return values_of(self._fields()) | {
            "systems": list(self.shelf.keys),
            "amounts": self.compare.bar.amounts.state(),
            "trip-amounts": self.rehearsal.amounts.state(),
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        if re.fullmatch(r"\d{1,15}( \d{1,15})*", cards := str(state.get("cards"))):
            self.compare.bar.choose_shoes(list(map(int, cards.split())))
        put_back(self._fields(), state)
        # Earlier releases stored one pair of amounts, with no currency.
        currency = self._rules.currency
        earlier = {currency: [state.get("unit"), state.get("bankroll")]}
        earlier_trip = {currency: [state.get("trip-stake"), state.get("trip-bankroll")]}
        self.compare.bar.amounts.restore(state.get("amounts", earlier))
        self.rehearsal.amounts.restore(state.get("trip-amounts", earlier_trip))
        if isinstance(keys := state.get("systems"), list):
            self.shelf.compare(keys)
        self._pass_on_rules()
