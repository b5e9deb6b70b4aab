"""The About box."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QListWidget, QPlainTextEdit, QWidget

from baccarat_gui import __version__
from baccarat_gui.asset_folder import ASSETS
from baccarat_gui.i18n import tr
from baccarat_gui.licences import notices
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import STRETCH, column, fit_to_screen, framed_box, row

_ICON_SIZE = 88  # in pixels


class AboutDialog(QDialog):
    """Shows the game's version, and the licences of the game and of every package that it uses."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About Baccarat"))
        self._notices = notices()

        self._package_name = label(role="heading")
        self._version_and_licence = label(role="note", wrap=True)
        self._version_and_licence.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._licence_text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._licence_text.setAccessibleName(tr("Licence text"))
        self._licence_text.document().setDocumentMargin(10)
        self._package_list = QListWidget()
        self._package_list.setAccessibleName(tr("Licences"))
        self._package_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._package_list.currentRowChanged.connect(self._show_notice)

        layout = column(_make_header(), self._make_licence_row(), self._make_footer(), margin=20, spacing=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        # Rows are measured as they are added, so the style's padding must be known first.
        self._package_list.ensurePolished()
        self._package_list.addItems([notice.name for notice in self._notices])
        self._package_list.setCurrentRow(0)
        fit_to_screen(self, 960, 640)

    def _make_licence_row(self) -> QHBoxLayout:
        """Return the list of packages, with the selected package's licence beside it."""
        list_column = column(label(tr("Licences"), "heading"), self._package_list)
        licence_heading = row(self._package_name, self._version_and_licence, spacing=14)
        licence_column = column(licence_heading, self._licence_text)
        layout = row(list_column, licence_column, spacing=14)
        layout.setStretch(0, 1)
        layout.setStretch(1, 3)
        return layout

    def _make_footer(self) -> QHBoxLayout:
        qt_credit = tr("Made with Qt, which is used under the GNU LGPL, version 3.")
        voice_credit = tr(
            "The voice is synthetic: Piper's en_US-ljspeech-medium, "
            "from the public-domain LJ Speech recordings."
        )
        credits_label = label(f"{qt_credit}\n{voice_credit}", "note")
        close_button = button(tr("Close"), self.accept, main=True)
        return row(credits_label, STRETCH, close_button)

    def _show_notice(self, index: int) -> None:
        """Show the licence of the package in this row of the list."""
        notice = self._notices[index]
        self._package_name.setText(notice.name)
        known_details = [detail for detail in (notice.version, notice.licence) if detail]
        show_or_hide_note(self._version_and_licence, " · ".join(known_details), "note")
        text_if_missing = tr(
            "This package uses the {licence} licence, but does not include its text.", licence=notice.licence
        )
        self._licence_text.setPlainText(notice.text or text_if_missing)


def _make_header() -> QWidget:
    """Return a box with the game's icon, name and version."""
    icon = QLabel()
    icon.setPixmap(QIcon(str(ASSETS / "icon.svg")).pixmap(_ICON_SIZE))
    text_column = column(
        STRETCH,
        label(tr("Baccarat"), "title"),
        label(tr("Exact to the cent and honest about the odds."), wrap=True),
        label(tr("Version {version}. Play money only.", version=__version__), "note"),
        STRETCH,
        spacing=4,
    )
    layout = row(icon, text_column, margin=16, spacing=18)
    layout.setStretch(1, 1)
    return framed_box(layout)
