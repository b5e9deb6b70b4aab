"""The Play page: your table, the other ways to play, and every table."""

from functools import partial

from PySide6.QtGui import QShowEvent

from baccarat_gui.core.rules import PRESETS, Rules
from baccarat_gui.game.flow import Flow
from baccarat_gui.i18n import tr
from baccarat_gui.storage.tournaments import Tournaments
from baccarat_gui.ui.art.tiles import puzzle_cards
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.lobby import pictures
from baccarat_gui.ui.lobby.cashier import CashierDialog
from baccarat_gui.ui.lobby.table_list import TableList
from baccarat_gui.ui.lobby.your_table import YourTableBanner
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.widgets.kit import column, label, row
from baccarat_gui.ui.widgets.pages import Columns, ScrollingPage, page_button
from baccarat_gui.ui.widgets.tiles import LinkTile


class PlayPage(Page):
    """It follows the real table while it is in view."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._own_tables: list[Rules] = []
        self.your_table = YourTableBanner(context)
        self._tournaments = LinkTile(
            "to-a-tournament",
            title("tournament"),
            tr("Try to finish with more chips than five opponents."),
            pictures.opponent_portraits(),
            partial(context.run, "tournaments"),
            "burgundy",
        )
        puzzles = LinkTile(
            "puzzles",
            tr("Puzzles"),
            tr("Find the best bet for the last hand of a tournament."),
            puzzle_cards(),
            partial(context.run, "puzzles"),
            "blue",
        )
        cashier = page_button("cashier", tr("Cashier…"), self._open_cashier)
        build = page_button("own-table", tr("Build a table…"), partial(context.run, "build-table"))
        self.tables = TableList(self._sit_at)

        self._scrolling = ScrollingPage(title("play"))
        other_games = Columns(self._tournaments, puzzles, narrowest=300)
        body = self._scrolling.body
        body.addWidget(Columns(self.your_table, other_games, narrowest=560, shares=(4, 3)), 1)
        note = label(
            tr("The house edge is your average loss on a Banker bet, including any commission."),
            "note",
            wrap=True,
        )
        heading = row(label(tr("Tables"), "section"), note, cashier, build, spacing=14)
        heading.setStretch(1, 1)
        body.addLayout(heading)
        body.addWidget(self.tables, 2)
        self.setLayout(column(self._scrolling))
        context.presenter.changed.connect(self._refresh)
        context.tables_changed.connect(self._reload_tables)

    def showEvent(self, event: QShowEvent) -> None:
        latest = Tournaments(self._context.store).latest()
        in_progress = latest is not None and not latest.finish
        self._tournaments.set_status(tr("You have one in progress") if in_progress else "")
        self._reload_tables()

    def take_focus(self) -> None:
        self._scrolling.setFocus()

    def _reload_tables(self) -> None:
        if self.isVisible():
            self._own_tables = list(self._context.store.tables.load().values())
            self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self.your_table.refresh()
        current = self._context.game.rules
        tables = [*PRESETS.values(), *self._own_tables]
        if current not in tables:
            tables.append(current)
        self.tables.show_tables(tables, current)

    def _open_cashier(self) -> None:
        CashierDialog(self, self._context).open()

    def _sit_at(self, rules: Rules) -> None:
        context = self._context

        def move(flow: Flow) -> None:
            context.store.tables.keep(context.game.rules)
            flow.change_rules(rules)

        if rules == context.game.rules or context.presenter.attempt(move):
            context.run("table")
