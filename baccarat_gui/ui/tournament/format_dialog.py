"""The dialog in which the person sets a custom tournament format, for example to rehearse a real event."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.format import MOST_CHIPS, Format
from baccarat_gui.ui.widgets.kit import STRETCH, button, column, form, label, number, row, say
from baccarat_gui.ui.widgets.messages import ok_and_cancel

# Every field accepts far more than is allowed. A wrong number is then explained, and not silently changed.
_FIELD_LIMIT = 999 * MOST_CHIPS


class FormatDialog(QDialog):
    """Edits a format. OK passes the new format to `on_accept`, or else says what is wrong with it."""

    def __init__(self, parent: QWidget, format: Format, on_accept: Callable[[Format], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Tournament format"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._on_accept = on_accept

        captions = {
            "hands": tr("Hands in each stage"),
            "chips": tr("Starting chips"),
            "least": tr("Minimum bet"),
            "most": tr("Maximum bet (0 for none)"),
            "secrets": tr("Secret bets in each stage"),
            "advance": tr("Players who advance"),
        }
        self.fields = {name: number(0, _FIELD_LIMIT) for name in captions}
        self._show_format(format)
        self.problem = label(wrap=True)
        self.problem.hide()
        fixed_rules = label(
            tr(
                "Every tournament has six players and eight decks. A 5% commission is taken from wins"
                " on Banker, Tie pays 8 to 1, and bets are multiples of 20."
            ),
            "note",
            wrap=True,
        )
        field_rows = form(*[(caption, self.fields[name]) for name, caption in captions.items()])
        reset_button = button(tr("Use the standard format"), self._show_standard_format)
        buttons = row(reset_button, STRETCH, ok_and_cancel(self, self._submit))
        heading = label(tr("Tournament format"), "title")
        self.setLayout(column(heading, fixed_rules, field_rows, self.problem, buttons, margin=18, spacing=14))
        self.setMinimumWidth(440)
        self.fields["hands"].selectAll()

    def _show_standard_format(self) -> None:
        self._show_format(Format())

    def _show_format(self, format: Format) -> None:
        self.fields["hands"].setValue(format.hands)
        self.fields["chips"].setValue(format.chips)
        self.fields["least"].setValue(format.least)
        self.fields["most"].setValue(format.most)
        self.fields["secrets"].setValue(format.secrets)
        self.fields["advance"].setValue(format.advance)

    def _entered_format(self) -> Format:
        return Format(
            hands=self.fields["hands"].value(),
            chips=self.fields["chips"].value(),
            least=self.fields["least"].value(),
            most=self.fields["most"].value(),
            secrets=self.fields["secrets"].value(),
            advance=self.fields["advance"].value(),
        )

    def _submit(self) -> None:
        format = self._entered_format()
        problem = format.problem()
        say(self.problem, problem)
        if not problem:
            self.accept()
            self._on_accept(format)
