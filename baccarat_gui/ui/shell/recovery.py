"""Opening the saved game, and what a person can choose if it is damaged or has slipped back."""

import sys
from pathlib import Path

from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups, high_water
from baccarat_gui.storage.errors import Damaged, RolledBack
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.store import Store


def _ask(text: str, usual: str, other: str = "") -> str | None:
    """The text of the button that was pressed, or None for Quit. `usual` is the default."""
    from PySide6.QtWidgets import QMessageBox

    from baccarat_gui.ui.widgets.messages import add_button, message_box

    box, role = message_box(None, text), QMessageBox.ButtonRole
    answers = {add_button(box, usual, role.AcceptRole, main=True): usual}
    if other:
        answers[add_button(box, other, role.ActionRole)] = other
    add_button(box, tr("Quit"), role.RejectRole)
    box.exec()
    return answers.get(box.clickedButton())


def _made_on(backup: Path) -> str:
    return tr("The newest backup was made on {when}.", when=f"{backups.made_at(backup):%Y-%m-%d %H:%M}")


def _recover_from_damage(game: Path, backup: Path | None) -> bool:
    """False means quit."""
    text = tr(
        "The saved game is damaged. It will be kept, under another name, in {folder}", folder=game.parent
    )
    restore, start_afresh = tr("Restore the backup"), tr("Start a new game")
    answer = (
        _ask(f"{text}\n\n{_made_on(backup)}", restore, start_afresh) if backup else _ask(text, start_afresh)
    )
    if answer is not None:
        backups.set_aside(game, backup if answer == restore else None)
    return answer is not None


def _recover_from_slipping_back(game: Path, progress: int, backup: Path | None) -> bool:
    """False means quit. The person may have put an older copy there on purpose, so that is the default."""
    text = tr(
        "This saved game is older than the one that you last played here. If you copied it "
        "here yourself, that is fine. If not, its latest hands are missing, because the file "
        "{log} was lost or damaged.",
        log=f"{game.name}-wal",
    )
    go_on, restore = tr("Continue with this game"), tr("Use the newest backup instead")
    if backup and backups.backup_progress(backup) <= progress:
        backup = None
    answer = _ask(f"{text}\n\n{_made_on(backup)}", go_on, restore) if backup else _ask(text, go_on)
    if answer == restore:
        backups.set_aside(game, backup)
    elif answer == go_on:
        if backup:
            backups.keep_replaced_game(game, backup)
        high_water.note(game, progress)
    return answer is not None


def open_store(folder: Path) -> Store | None:
    """None means quit."""
    game, tried = folder / GAME_FILE, set[Path]()
    while True:
        try:
            return Store(folder)
        except (Damaged, RolledBack) as trouble:
            print(f"baccarat: {trouble}", file=sys.stderr)
            slipped_to = trouble.progress if isinstance(trouble, RolledBack) else None
        if backup := backups.newest_good_backup(game, tried):
            tried.add(backup)
        if slipped_to is None:
            recovered = _recover_from_damage(game, backup)
        else:
            recovered = _recover_from_slipping_back(game, slipped_to, backup)
        if not recovered:
            return None
