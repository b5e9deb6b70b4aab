"""The roads, enlarged in a window of their own."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog

from baccarat_gui.game.flow import Action
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import bind, is_key
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.table.intents import Proceed
from baccarat_gui.ui.table.table import TableWidget
from baccarat_gui.ui.widgets.kit import button, column, fit_to_screen, label, row


class RoadsWindow(QDialog):
    def __init__(self, table: TableWidget) -> None:
        super().__init__(None, Qt.WindowType.Window)
        self.setWindowTitle(tr("Roads"))
        self._presenter = presenter = table.presenter
        self._send = table.send
        self.view = RoadsView(presenter.preferences)
        self.view.bead_style_chosen.connect(lambda style: presenter.model.change(bead_style=style))
        note = label(
            tr(
                "The roads show past results, and cannot predict the next one. Point at a mark to see"
                " what it means."
            ),
            "note",
            wrap=True,
        )
        close = button(tr("Close"), self.accept)
        footer = row(note, close)
        footer.setStretch(0, 1)
        layout = column(self.view, footer, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocus()
        # Play goes on while the roads are watched.
        bind("free", self, lambda: self._send(Action.FREE_HAND))
        presenter.changed.connect(self._follow)
        self._follow()
        fit_to_screen(self, 1304, 700)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "deal"):
            self._send(Proceed())
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        self.view.show_results(
            self._presenter.view.revealed_results,
            self._presenter.preferences,
            self._presenter.view.table_rules,
        )
