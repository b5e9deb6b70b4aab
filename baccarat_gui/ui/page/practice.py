"""A table for practice, which takes the real one's place in the window for a while."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QLayout, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.table.table import TableWidget
from baccarat_gui.ui.widgets.kit import column, holder


class PracticePage(QWidget):
    """Its game has no saved ledger, so nothing done here can touch a real seat or the real shoe."""

    finished = Signal()
    reopened_by = ""  # the command that brings it back at the next start, if it is saved

    @property
    def way_back(self) -> str:
        return tr("Back to practice")

    def __init__(self, table: TableWidget) -> None:
        super().__init__()
        self.table, self.presenter = table, table.presenter

    def take_focus(self) -> None:
        self.table.setFocus()

    def set_bar(self, bar: QLayout) -> None:
        bar.setContentsMargins(16, 4, 16, 4)
        layout = column(holder(bar), self.table, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        # As on the felt, a click must not take the keys away from the table.
        for control in self.findChildren(QAbstractButton):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
