"""Opening the saved game, and what a person can choose if it is damaged or has slipped back."""

import sys
from pathlib import Path

from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups, high_water
from baccarat_gui.storage.errors import Damaged, RolledBack
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.store import Store


def _ask(text: str, restore: str, go_on: str) -> str | None:
    from PySide6.QtWidgets import QMessageBox

    from baccarat_gui.ui.widgets.messages import add_button, message_box

    box, role = message_box(None, text), QMessageBox.ButtonRole
    answers = {add_button(box, restore, role.AcceptRole, main=True): restore} if restore else {}
    answers[add_button(box, go_on, role.ActionRole, main=not restore)] = go_on
    add_button(box, tr("Quit"), role.RejectRole)
    box.exec()
    return answers.get(box.clickedButton())


def open_store(folder: Path) -> Store | None:
    """None means quit."""
    game, tried = folder / GAME_FILE, set[Path]()
    while True:
        try:
            return Store(folder)
        except (Damaged, RolledBack) as trouble:
            print(f"baccarat: {trouble}", file=sys.stderr)
            slipped_to = trouble.progress if isinstance(trouble, RolledBack) else None
        backup = backups.newest_good_backup(game, tried)
        if slipped_to is None:
            text = tr(
                "The saved game is damaged. It will be kept, under another name, in {folder}", folder=folder
            )
            without_it = tr("Start a new game")
        else:
            text = tr(
                "The saved game has lost its latest rounds. The file beside it, {log}, was lost or damaged, "
                "or an older copy was put in its place.",
                log=f"{game}-wal",
            )
            without_it = tr("Go on without them")
            backup = backup if backup and backups.backup_progress(backup) > slipped_to else None
        if backup:
            when = f"{backups.made_at(backup):%Y-%m-%d %H:%M}"
            text += "\n\n" + tr("The newest backup was made on {when}.", when=when)
            tried.add(backup)
        if (answer := _ask(text, tr("Restore the backup") if backup else "", without_it)) is None:
            return None
        if answer == without_it and slipped_to is not None:
            high_water.note(game, slipped_to)
        else:
            backups.set_aside(game, None if answer == without_it else backup)
