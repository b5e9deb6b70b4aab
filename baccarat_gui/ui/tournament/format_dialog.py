"""The dialog in which the person sets a custom tournament format, for example to rehearse a real event."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.format import MAX_CHIPS, TournamentFormat
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import STRETCH, column, form_layout, row
from baccarat_gui.ui.widgets.messages import ok_and_cancel_buttons
from baccarat_gui.ui.widgets.number_fields import whole_number_field

# Every field accepts far more than is allowed. A wrong number is then explained, and not silently changed.
_FIELD_LIMIT = 999 * MAX_CHIPS


class FormatDialog(QDialog):
    """Edits a format. OK passes the new format to `on_accept`, or else says what is wrong with it."""

    def __init__(
        self, parent: QWidget, format: TournamentFormat, on_accept: Callable[[TournamentFormat], object]
    ) -> None:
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
        self.fields = {name: whole_number_field(0, _FIELD_LIMIT) for name in captions}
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
        field_rows = form_layout(*[(caption, self.fields[name]) for name, caption in captions.items()])
        reset_button = button(tr("Use the standard format"), self._show_standard_format)
        buttons = row(reset_button, STRETCH, ok_and_cancel_buttons(self, self._submit))
        heading = label(tr("Tournament format"), "title")
        self.setLayout(column(heading, fixed_rules, field_rows, self.problem, buttons, margin=18, spacing=14))
        self.setMinimumWidth(440)
        self.fields["hands"].selectAll()

    def _show_standard_format(self) -> None:
        self._show_format(TournamentFormat())

    def _show_format(self, format: TournamentFormat) -> None:
        self.fields["hands"].setValue(format.hands)
        self.fields["chips"].setValue(format.starting_chips)
        self.fields["least"].setValue(format.min_bet)
        self.fields["most"].setValue(format.max_bet)
        self.fields["secrets"].setValue(format.secret_bets)
        self.fields["advance"].setValue(format.advancing)

    def _entered_format(self) -> TournamentFormat:
        return TournamentFormat(
            hands=self.fields["hands"].value(),
            starting_chips=self.fields["chips"].value(),
            min_bet=self.fields["least"].value(),
            max_bet=self.fields["most"].value(),
            secret_bets=self.fields["secrets"].value(),
            advancing=self.fields["advance"].value(),
        )

    def _submit(self) -> None:
        format = self._entered_format()
        problem = " ".join(format.problems().values())
        show_or_hide_note(self.problem, problem)
        if not problem:
            self.accept()
            self._on_accept(format)
