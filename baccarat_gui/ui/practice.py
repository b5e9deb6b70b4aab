"""A table for practice, which takes the real one's place in the window for a while."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QLayout, QWidget

from baccarat_gui.game.game import Game
from baccarat_gui.storage.preferences import Preferences
from baccarat_gui.ui.dialogs.widgets import column, holder
from baccarat_gui.ui.table.croupier import Croupier
from baccarat_gui.ui.table.table import Table


class PracticePage(QWidget):
    """Its game has no saved ledger, so nothing done here can touch a real seat or the real shoe."""

    finished = Signal()

    def __init__(self, game: Game, preferences: Preferences, table: Table | None = None) -> None:
        super().__init__()
        self.table = table or Table(Croupier(game, preferences))
        self.croupier = self.table.croupier
        self.follow(preferences)

    def take_focus(self) -> None:
        self.table.setFocus()

    def follow(self, preferences: Preferences) -> None:
        self.croupier.set_preferences(replace(preferences, place_cut=False))

    def set_bar(self, bar: QLayout) -> None:
        bar.setContentsMargins(16, 8, 16, 8)
        layout = column(holder(bar), self.table, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        # As on the felt, a click must not take the keys away from the table.
        for control in self.findChildren(QAbstractButton):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
