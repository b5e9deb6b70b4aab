"""The About box."""

from PySide6.QtWidgets import QDialog, QWidget

from baccarat_gui import __version__
from baccarat_gui.i18n import tr
from baccarat_gui.ui.dialogs.widgets import STRETCH, button, column, label, row


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About Baccarat"))
        self.setLayout(
            column(
                label(tr("Baccarat"), "title"),
                label(tr("Version {version}. Play money only.", version=__version__)),
                row(STRETCH, button(tr("Close"), self.accept, main=True)),
                margin=20,
            )
        )
