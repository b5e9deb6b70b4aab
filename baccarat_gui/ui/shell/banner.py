"""The strip of warnings across the top of the main window."""

from pathlib import Path

from PySide6.QtCore import QStorageInfo, Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel

from baccarat_gui.core.wording import card_name, result_call
from baccarat_gui.game.rounds import Round
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import DamagedGame, StorageError
from baccarat_gui.storage.folder import is_shared
from baccarat_gui.ui.widgets.labels import announce, label, shrinkable

# Any further warnings wait their turn, so that the banner never crowds out the table.
_MAX_WARNINGS_SHOWN = 4


class WarningBanner(QFrame):
    """Shows warnings until they are dismissed, without interrupting play. It is hidden while it has none."""

    all_dismissed = Signal()
    _storage_error_reported = Signal(object)  # with a StorageError

    def __init__(self) -> None:
        super().__init__()
        self._storage_error_reported.connect(self._warn_of_storage_error, Qt.ConnectionType.QueuedConnection)
        self.setProperty("role", "banner")
        self.warnings: list[str] = []  # those that have not been dismissed, oldest first
        self._label: QLabel | None = (
            None  # It is made with the first warning, so that the game starts sooner.
        )
        self.hide()

    def warn(self, text: str) -> None:
        """Add a warning and announce it to screen readers, unless the banner already has it."""
        if text in self.warnings:
            return
        self.warnings.append(text)
        self._show_warnings()
        announce(self, text)

    def report_from_any_thread(self, error: StorageError) -> None:
        """Warn of a problem with the saved game. The warning is added later, on the interface's thread."""
        self._storage_error_reported.emit(error)

    def _warn_of_storage_error(self, error: StorageError) -> None:
        if isinstance(error, DamagedGame):
            advice = tr(
                "Play has stopped to protect your saved game. Close Baccarat and start it again to "
                "restore a backup."
            )
            self.warn(f"{error}\n{advice}")
        else:
            self.warn(str(error))

    def show_unseen_hand(self, hand: Round, seat: int) -> None:
        """Give the cards and a seat's result for a hand that ended while its cards were still face down.

        That happens when the table, the seats or the money change while the person is squeezing, which
        means turning the cards over slowly by hand.
        """
        deal = hand.result.deal
        assert deal is not None
        text = tr(
            "The hand that you were squeezing has been turned over. "
            "Player had {player}, and Banker had {banker}. {result}. Your result: {net}.",
            player=tr(", ").join(card_name(card) for card in deal.player),
            banker=tr(", ").join(card_name(card) for card in deal.banker),
            result=result_call(hand.result.outcome),
            net=hand.rules.money(hand.net(seat), signed=True),
        )
        self.warn(text)

    def warn_if_shared(self, folder: Path) -> None:
        """Warn if the data folder seems to be on a network, or to be synced by a service such as Dropbox."""
        file_system = QStorageInfo(str(folder)).fileSystemType().toStdString()
        if is_shared(folder, file_system):
            text = tr(
                "{folder} looks like a network or synced folder, which can damage the saved game. "
                "Keep the game on this computer's own disk.",
                folder=folder,
            )
            self.warn(text)

    def _dismiss_shown_warnings(self) -> None:
        del self.warnings[:_MAX_WARNINGS_SHOWN]
        self._show_warnings()
        if not self.warnings:
            self.all_dismissed.emit()

    def _make_contents(self) -> QLabel:
        """Make the label and the Dismiss button, and return the label."""
        from baccarat_gui.ui.widgets.controls import button
        from baccarat_gui.ui.widgets.layouts import row

        warnings_label = shrinkable(label(wrap=True))
        dismiss_button = button(tr("Dismiss"), self._dismiss_shown_warnings)
        # A click must not take the keyboard away from the table.
        dismiss_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(warnings_label, dismiss_button)
        layout.setContentsMargins(16, 6, 10, 6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        return warnings_label

    def _show_warnings(self) -> None:
        if self._label is None:
            self._label = self._make_contents()
        self._label.setText("\n".join(self.warnings[:_MAX_WARNINGS_SHOWN]))
        self.setVisible(bool(self.warnings))
