"""The roads, enlarged in a window of their own."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.dialogs.widgets import button, column, fit_to_screen, label, row
from baccarat_gui.ui.roads.layout import LARGE
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.table.croupier import Croupier


class RoadsWindow(QDialog):
    def __init__(self, parent: QWidget, croupier: Croupier, choose_bead_style: Callable[[str], None]) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Roads"))
        self._croupier = croupier
        self.view = RoadsView(LARGE, croupier.preferences)
        self.view.bead_style_chosen.connect(choose_bead_style)
        note = label(
            tr("Roads record the past and predict nothing. Point at a mark to see why it is there."),
            "note",
            wrap=True,
        )
        close = button(tr("Close"), self.accept)
        footer = row(note, close, margin=12)
        footer.setStretch(0, 1)
        layout = column(self.view, footer, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocus()
        # Play goes on while the roads are watched.
        QShortcut(QKeySequence("F"), self, croupier.free_hand)
        croupier.changed.connect(self._follow)
        self._follow()
        fit_to_screen(self, 1304, 700)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._croupier.proceed()
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        self.view.show_results(self._croupier.revealed_results, self._croupier.preferences)
