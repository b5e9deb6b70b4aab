"""A separate window for the roads, which are baccarat's traditional charts of a shoe's results."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog

from baccarat_gui.game.game_flow import GameAction
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import bind_keys, is_key
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.table.intents import Proceed
from baccarat_gui.ui.table.table import TableWidget
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import column, fit_to_screen, row


class RoadsWindow(QDialog):
    """Shows a table's roads at a large size, and keeps them up to date.

    The keys for Deal and Free hand work here too, so that the person can play on while watching the roads.
    """

    def __init__(self, table: TableWidget) -> None:
        # Without a parent, it is not kept on top of the main window.
        super().__init__(None, Qt.WindowType.Window)
        self.setWindowTitle(tr("Roads"))
        self._table = table
        presenter = table.presenter

        self.view = RoadsView(presenter.preferences)
        self.view.bead_style_chosen.connect(lambda style: presenter.preference_model.change(bead_style=style))
        explanation = tr(
            "The roads show past results, and cannot predict the next one. Point at a mark to see"
            " what it means."
        )
        footer = row(label(explanation, "note", wrap=True), button(tr("Close"), self.accept))
        footer.setStretch(0, 1)
        layout = column(self.view, footer, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)

        # If the Close button had the focus, it would take the Deal key as a press.
        self.setFocus()
        bind_keys("free", self, lambda: table.send(GameAction.FREE_HAND))
        presenter.changed.connect(self._update_roads)
        self._update_roads()
        fit_to_screen(self, 1304, 700)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "deal"):
            self._table.send(Proceed())
        else:
            super().keyPressEvent(event)

    def _update_roads(self) -> None:
        presenter = self._table.presenter
        self.view.show_results(
            presenter.view.revealed_results, presenter.preferences, presenter.view.table_rules
        )
