"""The lab. It follows the rules of the real table."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QTabWidget

from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.wording import decks_text
from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import System
from baccarat_gui.ui.lab.builder import Builder
from baccarat_gui.ui.lab.compare import ComparePage
from baccarat_gui.ui.lab.counting import CountingPage
from baccarat_gui.ui.lab.library import LibraryPage
from baccarat_gui.ui.lab.shelf import Shelf
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.widgets.kit import label
from baccarat_gui.ui.widgets.remembering import Field, put_back, values_of

_BAR_MARGIN = 32  # in pixels, as in the lobby's bar above the tabs


class LabPage(Page):
    """Two tabs, Compare systems and Count cards. The library of systems opens in their place."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._game = context.game
        self._rules = self._game.rules
        self.shelf = Shelf(context.store)
        self.compare = ComparePage(context.store, self.shelf, self._rules, partial(context.run, "import"))
        self.counting = CountingPage(self._rules, partial(context.run, "count"))

        # Qt styles a widget afresh whenever it gets a new ancestor, so the tabs are put in place first.
        self.tabs = QTabWidget()
        self._parts = QStackedLayout(self)
        self._parts.addWidget(self.tabs)
        for tab in (self.compare, self.counting):
            self.tabs.addTab(tab, tab.accessibleName())
        indent = label()
        indent.setFixedWidth(_BAR_MARGIN)
        self.tabs.setCornerWidget(indent, Qt.Corner.TopLeftCorner)
        self._table = label(role="note")
        self._table.setContentsMargins(0, 0, _BAR_MARGIN, 8)
        self.tabs.setCornerWidget(self._table)

        context.presenter.changed.connect(self._follow_the_table)
        context.history_changed.connect(self.compare.follow_the_history)
        context.study_wanted.connect(self._study)
        self.shelf.chose.connect(lambda *_: self._show_comparison())
        self.compare.library_wanted.connect(self._open_library)
        self.compare.verdicts.change_wanted.connect(lambda system: self.build(system, system))
        self.counting.build_wanted.connect(self.build)

    @cached_property
    def library(self) -> LibraryPage:
        """It is made when it is first wanted."""
        library = LibraryPage(self.shelf, self._rules, self.build, self.go_back)
        self._parts.addWidget(library)
        return library

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_the_table()

    def _follow_the_table(self) -> None:
        if not self.isVisible():
            return
        rules = self._game.rules
        table = " · ".join((rules.title, decks_text(rules.decks), limits_text(rules.hand_limits, rules)))
        self._table.setText(tr("At your table: {table}", table=table))
        if rules != self._rules:
            self._rules = rules
            self._pass_on_rules()

    def _pass_on_rules(self) -> None:
        self.compare.bar.follow(self._rules)
        self.counting.follow(self._rules)
        if self._is_choosing:
            self.library.follow(self._rules)

    @property
    def _is_choosing(self) -> bool:
        return self._parts.currentWidget() is not self.tabs

    def _open_library(self) -> None:
        self.library.follow(self._rules)
        self._parts.setCurrentWidget(self.library)
        self.take_focus()
        self.library.scroll_to_top()

    def _show_comparison(self) -> None:
        self.tabs.setCurrentWidget(self.compare)
        self.go_back()

    def _study(self, shoes: Sequence[int]) -> None:
        self.compare.bar.choose_shoes(shoes)
        self._show_comparison()

    def build(self, system: System, in_place_of: System | None = None) -> None:
        Builder(self, self.shelf, system, self.compare.bar.settings, in_place_of).open()

    def take_focus(self) -> None:
        (self.library if self._is_choosing else self).setFocus()

    def go_back(self) -> bool:
        if not self._is_choosing:
            return False
        self._parts.setCurrentWidget(self.tabs)
        self.take_focus()
        return True

    def _fields(self) -> dict[str, Field]:
        return {
            **self.compare.bar.fields,
            **{f"count-{name}": field for name, field in self.counting.fields.items()},
            "open-tab": self.tabs,
        }

    def state(self) -> dict[str, Any]:
        return values_of(self._fields()) | {
            "systems": list(self.shelf.keys),
            "amounts": self.compare.bar.amounts.state(),
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        if re.fullmatch(r"\d{1,15}( \d{1,15})*", cards := str(state.get("cards"))):
            self.compare.bar.choose_shoes(list(map(int, cards.split())))
        put_back(self._fields(), state)
        self.compare.bar.amounts.restore(state.get("amounts"))
        if isinstance(keys := state.get("systems"), list):
            self.shelf.compare(keys)
        self._pass_on_rules()
