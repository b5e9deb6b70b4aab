"""A format of one's own, to rehearse a real event."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.format import MOST_CHIPS, Format
from baccarat_gui.ui.widgets.kit import STRETCH, button, column, form, label, number, row, say
from baccarat_gui.ui.widgets.messages import ok_and_cancel


class FormatDialog(QDialog):
    def __init__(self, parent: QWidget, format: Format, then: Callable[[Format], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Tournament format"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._then = then
        # Each field takes too little and too much as well, which is then named and not silently put right.
        rows = {
            "hands": tr("Hands in each stage"),
            "chips": tr("Starting chips"),
            "least": tr("Minimum bet"),
            "most": tr("Maximum bet (0 for none)"),
            "secrets": tr("Secret bets in each stage"),
            "advance": tr("Players who advance"),
        }
        self.fields = {name: number(0, 999 * MOST_CHIPS, getattr(format, name)) for name in rows}
        self.problem = label(wrap=True)
        self.problem.hide()
        note = label(
            tr(
                "Every tournament has six players and eight decks. A 5% commission is taken from wins"
                " on Banker, Tie pays 8 to 1, and bets are multiples of 20."
            ),
            "note",
            wrap=True,
        )
        fields = form(*((text, self.fields[name]) for name, text in rows.items()))
        buttons = row(
            button(tr("Use the standard format"), self._reset), STRETCH, ok_and_cancel(self, self._submit)
        )
        self.setLayout(
            column(
                label(tr("Tournament format"), "title"),
                note,
                fields,
                self.problem,
                buttons,
                margin=18,
                spacing=14,
            )
        )
        self.setMinimumWidth(440)
        self.fields["hands"].selectAll()

    def _reset(self) -> None:
        for name, field in self.fields.items():
            field.setValue(getattr(Format(), name))

    def _submit(self) -> None:
        format = Format(**{name: field.value() for name, field in self.fields.items()})
        say(self.problem, format.problem())
        if not format.problem():
            self.accept()
            self._then(format)
