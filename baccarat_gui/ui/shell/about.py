"""The About box."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QPlainTextEdit, QWidget

from baccarat_gui import __version__
from baccarat_gui.i18n import tr
from baccarat_gui.licences import notices
from baccarat_gui.ui.assets import ASSETS
from baccarat_gui.ui.widgets.kit import STRETCH, button, card, column, fit_to_screen, label, row, say

_ICON_SIZE = 88


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About Baccarat"))
        self._notices = notices()
        self._name = label(role="heading")
        self._terms = label(role="note", wrap=True)
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setAccessibleName(tr("Licence text"))
        self._text.document().setDocumentMargin(10)
        parts = QListWidget()
        parts.setAccessibleName(tr("Licences"))
        parts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        parts.currentRowChanged.connect(self._show_notice)

        body = row(
            column(label(tr("Licences"), "heading"), parts),
            column(row(self._name, self._terms, spacing=14), self._text),
            spacing=14,
        )
        body.setStretch(0, 1)
        body.setStretch(1, 3)
        self._terms.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        credit = label(
            tr("Made with Qt, which is used under the GNU LGPL, version 3.")
            + "\n"
            + tr(
                "The voice is synthetic: Piper's en_US-ljspeech-medium, "
                "from the public-domain LJ Speech recordings."
            ),
            "note",
        )
        close = button(tr("Close"), self.accept, main=True)
        page = column(self._banner(), body, row(credit, STRETCH, close), margin=20, spacing=14)
        page.setStretch(1, 1)
        self.setLayout(page)
        # Rows are measured as they are added, so the style's padding must be known first.
        parts.ensurePolished()
        parts.addItems([notice.name for notice in self._notices])
        parts.setCurrentRow(0)
        fit_to_screen(self, 960, 640)

    def _banner(self) -> QWidget:
        icon = QLabel()
        icon.setPixmap(QIcon(str(ASSETS / "icon.svg")).pixmap(_ICON_SIZE))
        words = column(
            STRETCH,
            label(tr("Baccarat"), "title"),
            label(tr("Exact to the cent and honest about the odds."), wrap=True),
            label(tr("Version {version}. Play money only.", version=__version__), "note"),
            STRETCH,
            spacing=4,
        )
        banner = row(icon, words, margin=16, spacing=18)
        banner.setStretch(1, 1)
        return card(banner)

    def _show_notice(self, index: int) -> None:
        notice = self._notices[index]
        self._name.setText(notice.name)
        say(self._terms, " · ".join(filter(None, (notice.version, notice.licence))), "note")
        missing = tr(
            "This package uses the {licence} licence, but does not include its text.", licence=notice.licence
        )
        self._text.setPlainText(notice.text or missing)
