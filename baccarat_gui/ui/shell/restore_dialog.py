"""Choosing a backup to go back to."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from baccarat_gui.core.money import format_money
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.progress import Cancelled, Progress
from baccarat_gui.storage.backup_contents import Contents, contents_of, describe_backups
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import BRIGHT_GOLD, MUTED
from baccarat_gui.ui.widgets.kit import announce, column, fit_to_screen, label, row, say
from baccarat_gui.ui.widgets.listing import Cell, Listing
from baccarat_gui.ui.widgets.messages import ask, ok_and_cancel
from baccarat_gui.ui.widgets.tasks import Task

_REASONS = {
    "routine": translatable("Regular backup"),
    "before-clear": translatable("Before history was cleared"),
    "before-delete": translatable("Before something was deleted"),
    "before-reset": translatable("Before a reset"),
    "before-restore": translatable("Before a backup was restored"),
    "before-upgrade": translatable("Before an upgrade"),
    "replaced": translatable("Before an older copy took its place"),
    "rescued": translatable("After the file went missing"),
}


class _Row(NamedTuple):
    """A backup or, with no path, the game as it is now."""

    path: Path | None
    when: str
    reason: str
    contents: Contents | None


def _read_rows(game: Path, progress: Progress) -> list[_Row]:
    rows = [_Row(None, tr("Now"), tr("The game that you are playing"), contents_of(game))]
    for backup in describe_backups(game, progress):
        reason = tr(_REASONS.get(backup.kind, backup.kind))
        rows.append(_Row(backup.path, f"{backup.made_at:%Y-%m-%d %H:%M:%S}", reason, backup.contents))
    return rows


def _cells(shown: _Row) -> list[Cell]:
    held = shown.contents
    if held is None:
        return [Cell(text, MUTED) for text in (shown.when, tr("Cannot be opened"), *"––––––")]
    counts = (held.hands_dealt, held.hands_recorded, held.tables, held.systems, held.tournaments)
    balance = format_money(held.balance, held.currency, always_cents=True)
    texts = (shown.when, shown.reason, balance, *(f"{count:,}" for count in counts))
    return [Cell(text, None if shown.path else BRIGHT_GOLD) for text in texts]


class RestoreDialog(QDialog):
    """Lists the backups under the present game, and asks the session to restore the one that is chosen."""

    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(title("restore"))
        self._context = context
        figures = (
            *(tr("Balance"), tr("Hands played here"), tr("Hands from elsewhere")),
            *(tr("Your tables"), tr("Your systems"), tr("Tournaments")),
        )
        headings = (tr("Date"), tr("Why it was made"), *(f">{name}" for name in figures))
        self.backups = Listing[_Row](tr("Backups"), headings, _cells, widest=1)
        self._note = label(tr("Reading the backups…"), "note", wrap=True)
        buttons = ok_and_cancel(self, self._confirm, tr("Restore…"))
        self._restore = buttons.findChildren(QPushButton, "ok")[0]
        self._restore.setEnabled(False)
        explanation = tr(
            "Restoring takes the whole game back to how it was: balances, history, tables and settings. "
            "Your present game is backed up first, so you can change your mind."
        )
        footer = row(self._note, buttons)
        footer.setStretch(0, 1)
        heading = label(title("restore"), "title")
        self.setLayout(column(heading, label(explanation, wrap=True), self.backups, footer, margin=18))
        self.backups.chosen.connect(self._follow_the_choice)
        self.backups.doubleClicked.connect(self._confirm)
        self.task = Task(self)
        self.task.start(partial(_read_rows, context.store.path), self._show_rows, self._failed)
        self.finished.connect(self.task.cancel)
        fit_to_screen(self, 1100, 520)

    def _show_rows(self, rows: list[_Row]) -> None:
        self.backups.show_items(rows)
        self._follow_the_choice()
        announce(self, self._note.text())

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            say(self._note, str(error))

    @property
    def _chosen(self) -> _Row | None:
        """The selected backup, if it can be restored."""
        selected = self.backups.selected
        return selected if selected and selected.path and selected.contents else None

    def _follow_the_choice(self) -> None:
        self._restore.setEnabled(self._chosen is not None)
        if not any(each.path for each in self.backups.items):
            self._note.setText(tr("There are no backups yet."))
        else:
            self._note.setText("" if self._chosen else tr("Select the backup to restore."))

    def _confirm(self) -> None:
        if chosen := self._chosen:
            question = tr("Go back to the game as it was on {when}?", when=chosen.when)
            ask(self, question, tr("Restore the backup"), partial(self._restore_backup, chosen))

    def _restore_backup(self, chosen: _Row) -> None:
        self.accept()
        self._context.restore_wanted.emit(chosen.path)
