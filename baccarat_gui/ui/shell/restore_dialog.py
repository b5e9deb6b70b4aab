"""The dialog in which the person chooses a backup of the saved game to go back to."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from baccarat_gui.core.money import format_money
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.progress import Cancelled, Progress
from baccarat_gui.storage.backup_contents import GameSummary, contents_of, describe_backups
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, MUTED
from baccarat_gui.ui.widgets.labels import announce, label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import column, fit_to_screen, row
from baccarat_gui.ui.widgets.messages import ask_to_confirm, ok_and_cancel_buttons
from baccarat_gui.ui.widgets.tasks import BackgroundTask
from baccarat_gui.ui.widgets.text_table import TextCell, TextTable

_REASONS_BY_BACKUP_KIND = {
    "routine": translatable("Regular backup"),
    "before-clear": translatable("Before history was cleared"),
    "before-delete": translatable("Before something was deleted"),
    "before-reset": translatable("Before a reset"),
    "before-restore": translatable("Before a backup was restored"),
    "before-upgrade": translatable("Before an upgrade"),
    "replaced": translatable("Before an older copy took its place"),
    "rescued": translatable("After the file went missing"),
}
# These columns follow the date and the reason.
_NUMBER_HEADINGS = (
    translatable("Balance"),
    translatable("Hands played here"),
    translatable("Hands from elsewhere"),
    translatable("Your tables"),
    translatable("Your systems"),
    translatable("Your events"),
    translatable("Tournaments"),
)
_REASON_COLUMN = 1


class _GameRow(NamedTuple):
    """A row of the list, which describes a backup or the game that is being played."""

    backup_path: Path | None  # None for the game that is being played
    date_text: str
    reason: str
    summary: GameSummary | None  # None if the file cannot be opened


def _read_rows(game_path: Path, progress: Progress) -> list[_GameRow]:
    """Return a row for the present game, and then one for each backup, newest first."""
    present_game = _GameRow(
        backup_path=None,
        date_text=tr("Now"),
        reason=tr("The game that you are playing"),
        summary=contents_of(game_path),
    )
    rows = [present_game]
    for backup in describe_backups(game_path, progress):
        date_text = f"{backup.made_at:%Y-%m-%d %H:%M:%S}"
        reason = tr(_REASONS_BY_BACKUP_KIND.get(backup.kind, backup.kind))
        rows.append(_GameRow(backup.path, date_text, reason, backup.contents))
    return rows


def _column_headings() -> list[str]:
    headings = [tr("Date"), tr("Why it was made")]
    for heading in _NUMBER_HEADINGS:
        # Headings on two lines leave room for the reason on a small screen.
        two_lines = tr(heading).replace(" ", "\n", 1)
        headings.append(">" + two_lines)  # The ">" aligns the column to the right.
    return headings


def _make_cells(game_row: _GameRow) -> list[TextCell]:
    """Return a row's cells. The present game is in gold, and a file that cannot be opened is in grey."""
    summary = game_row.summary
    if summary is None:
        dashes = ["–"] * len(_NUMBER_HEADINGS)
        texts = [game_row.date_text, tr("Cannot be opened"), *dashes]
        return [TextCell(text, MUTED) for text in texts]

    balance = format_money(summary.balance, summary.currency, always_cents=True)
    texts = [game_row.date_text, game_row.reason, balance]
    counts = (
        summary.hands_dealt,
        summary.hands_recorded,
        summary.tables,
        summary.systems,
        summary.events,
        summary.tournaments,
    )
    texts.extend(f"{count:,}" for count in counts)
    text_colour = BRIGHT_GOLD if game_row.backup_path is None else None
    return [TextCell(text, text_colour) for text in texts]


class RestoreDialog(QDialog):
    """Lists the backups under the present game, and asks the `Session` to restore the one that is chosen."""

    def __init__(self, parent: QWidget, context: PageContext) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(command_title("restore"))
        self._context = context

        self.backups = TextTable[_GameRow](
            tr("Backups"), _column_headings(), _make_cells, stretched_column=_REASON_COLUMN
        )
        # Qt would cut a heading short as if its two lines were one.
        self.backups.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideNone)
        self.backups.selected_item_changed.connect(self._update_button_and_note)
        self.backups.doubleClicked.connect(self._confirm_restore)
        self._note = label(tr("Reading the backups…"), "note", wrap=True)
        buttons = ok_and_cancel_buttons(self, self._confirm_restore, tr("Restore…"))
        self._restore_button = buttons.findChildren(QPushButton, "ok")[0]
        self._restore_button.setEnabled(False)

        heading = label(command_title("restore"), "title")
        explanation = tr(
            "Restoring takes the whole game back to how it was: balances, history, tables and settings. "
            "Your present game is backed up first, so you can change your mind."
        )
        footer = row(self._note, buttons)
        footer.setStretch(0, 1)
        self.setLayout(column(heading, label(explanation, wrap=True), self.backups, footer, margin=18))

        # Every backup has to be opened, so they are read in the background.
        self.task = BackgroundTask(self)
        self.task.start(partial(_read_rows, context.store.path), self._show_rows, self._show_error)
        self.finished.connect(self.task.cancel)
        fit_to_screen(self, 1100, 520)

    def _show_rows(self, rows: list[_GameRow]) -> None:
        self.backups.show_items(rows)
        self._update_button_and_note()
        announce(self, self._note.text())

    def _show_error(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            show_or_hide_note(self._note, str(error))

    def _restorable_selection(self) -> _GameRow | None:
        """Return the selected row if it is a backup that can be opened, and otherwise None."""
        selected = self.backups.selected
        if selected is None or selected.backup_path is None or selected.summary is None:
            return None
        return selected

    def _update_button_and_note(self) -> None:
        can_restore = self._restorable_selection() is not None
        self._restore_button.setEnabled(can_restore)
        has_backups = any(game_row.backup_path is not None for game_row in self.backups.items)
        if not has_backups:
            self._note.setText(tr("There are no backups yet."))
        elif can_restore:
            self._note.setText("")
        else:
            self._note.setText(tr("Select the backup to restore."))

    def _confirm_restore(self) -> None:
        selected = self._restorable_selection()
        if selected is None:
            return
        question = tr("Go back to the game as it was on {when}?", when=selected.date_text)
        ask_to_confirm(self, question, tr("Restore the backup"), partial(self._request_restore, selected))

    def _request_restore(self, game_row: _GameRow) -> None:
        self.accept()
        self._context.restore_wanted.emit(game_row.backup_path)
