"""A warning across the top of the window, which stays until it is dismissed and blocks nothing."""

from pathlib import Path

from PySide6.QtCore import QStorageInfo, Qt, Signal
from PySide6.QtWidgets import QFrame

from baccarat_gui.core.wording import card_name, result_call
from baccarat_gui.game.rounds import Round
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import Damaged, StorageError
from baccarat_gui.storage.folder import is_shared
from baccarat_gui.ui.widgets.kit import announce, button, label, row, shrinkable

_MOST_SHOWN = 4


class WarningBanner(QFrame):
    dismissed = Signal()
    _troubled = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._troubled.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self.setProperty("role", "banner")
        self.warnings: list[str] = []
        self._text = shrinkable(label(wrap=True))
        dismiss = button(tr("Dismiss"), self._dismiss)
        dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = row(self._text, dismiss)
        layout.setContentsMargins(16, 6, 10, 6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def warn(self, text: str) -> None:
        if text not in self.warnings:
            self.warnings.append(text)
            self._show_warnings()
            announce(self, text)

    def report_from_any_thread(self, trouble: StorageError) -> None:
        self._troubled.emit(trouble)

    def _report(self, trouble: StorageError) -> None:
        advice = tr(
            "Play has stopped to protect your saved game. Close Baccarat and start it again to "
            "restore a backup."
        )
        self.warn(f"{trouble}\n{advice}" if isinstance(trouble, Damaged) else str(trouble))

    def show_unseen_hand(self, played: Round, seat: int) -> None:
        """For a squeezed hand that a change of table, seats or money has ended."""
        dealt = played.result.deal
        assert dealt is not None
        text = tr(
            "The hand that you were squeezing has been turned over. "
            "Player had {player}, and Banker had {banker}. {result}. Your result: {net}.",
            player=tr(", ").join(map(card_name, dealt.player)),
            banker=tr(", ").join(map(card_name, dealt.banker)),
            result=result_call(played.result.outcome),
            net=played.rules.money(played.net(seat), signed=True),
        )
        self.warn(text)

    def warn_if_shared(self, folder: Path) -> None:
        if is_shared(folder, QStorageInfo(str(folder)).fileSystemType().toStdString()):
            text = tr(
                "{folder} looks like a network or synced folder, which can damage the saved game. "
                "Keep the game on this computer's own disk.",
                folder=folder,
            )
            self.warn(text)

    def _dismiss(self) -> None:
        del self.warnings[:_MOST_SHOWN]
        self._show_warnings()
        if not self.warnings:
            self.dismissed.emit()

    def _show_warnings(self) -> None:
        """A few at a time, so that the banner never crowds out the table."""
        self._text.setText("\n".join(self.warnings[:_MOST_SHOWN]))
        self.setVisible(bool(self.warnings))
