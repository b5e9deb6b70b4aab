"""Opening the saved game, and asking the person what to do if it is damaged or has lost its latest hands."""

import sys
from pathlib import Path

from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups, high_water
from baccarat_gui.storage.errors import DamagedGame, RolledBackGame
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.store import Store


def open_store(folder: Path) -> Store | None:
    """Open the saved game in a data folder. Return None if it has a problem and the person chooses to quit.

    If a restored backup cannot be opened either, the person is asked again, and is offered an older one.
    """
    game_path = folder / GAME_FILE
    offered_backups: set[Path] = set()
    while True:
        try:
            return Store(folder)
        except (DamagedGame, RolledBackGame) as error:
            print(f"baccarat: {error}", file=sys.stderr)
            rolled_back_progress = error.progress if isinstance(error, RolledBackGame) else None

        backup = backups.newest_good_backup(game_path, excluding=offered_backups)
        if backup is not None:
            offered_backups.add(backup)

        if rolled_back_progress is None:
            should_try_again = _recover_damaged_game(game_path, backup)
        else:
            should_try_again = _recover_rolled_back_game(game_path, rolled_back_progress, backup)
        if not should_try_again:
            return None


def _recover_damaged_game(game_path: Path, backup: Path | None) -> bool:
    """Replace a damaged game with the backup or with a new game. Return False if the person quits instead."""
    text = tr(
        "The saved game is damaged. It will be kept, under another name, in {folder}", folder=game_path.parent
    )
    restore = tr("Restore the backup")
    start_again = tr("Start a new game")
    if backup is None:
        answer = _ask(text, default_answer=start_again)
    else:
        answer = _ask(_with_backup_date(text, backup), default_answer=restore, other_answer=start_again)

    if answer is None:
        return False
    replacement = backup if answer == restore else None
    backups.set_aside(game_path, replacement)
    return True


def _recover_rolled_back_game(game_path: Path, progress: int, backup: Path | None) -> bool:
    """Accept a game that is older than the last one played, or replace it with the backup.

    `progress` is the number of shoes and hands that this game has ever stored. Return False if the person
    quits instead.
    """
    text = tr(
        "This saved game is older than the one that you last played here. If you copied it "
        "here yourself, that is fine. If not, its latest hands are missing, because the file "
        "{log} was lost or damaged.",
        log=f"{game_path.name}-wal",
    )
    keep_game = tr("Continue with this game")
    restore = tr("Use the newest backup instead")
    if backup is not None and backups.backup_progress(backup) <= progress:
        backup = None  # It has none of the missing hands.

    # The person may have put an older copy there on purpose, so keeping it is the default.
    if backup is None:
        answer = _ask(text, default_answer=keep_game)
    else:
        answer = _ask(_with_backup_date(text, backup), default_answer=keep_game, other_answer=restore)

    if answer is None:
        return False
    if answer == restore:
        backups.set_aside(game_path, backup)
        return True
    if backup is not None:
        backups.keep_replaced_game(game_path, backup)
    # Lowering the mark to this game's progress stops the question from being asked again.
    high_water.write_mark(game_path, progress)
    return True


def _with_backup_date(text: str, backup: Path) -> str:
    """Add a paragraph that says when the backup was made."""
    made_at = f"{backups.made_at(backup):%Y-%m-%d %H:%M}"
    date_sentence = tr("The newest backup was made on {when}.", when=made_at)
    return f"{text}\n\n{date_sentence}"


def _ask(text: str, *, default_answer: str, other_answer: str | None = None) -> str | None:
    """Show a message box with a button for each answer, and wait. Return the answer, or None for Quit."""
    from PySide6.QtWidgets import QMessageBox

    from baccarat_gui.ui.widgets.messages import add_message_box_button, message_box

    box = message_box(None, text)
    default_button = add_message_box_button(box, default_answer, QMessageBox.ButtonRole.AcceptRole, main=True)
    answers_by_button = {default_button: default_answer}
    if other_answer is not None:
        other_button = add_message_box_button(box, other_answer, QMessageBox.ButtonRole.ActionRole)
        answers_by_button[other_button] = other_answer
    add_message_box_button(box, tr("Quit"), QMessageBox.ButtonRole.RejectRole)
    box.exec()
    return answers_by_button.get(box.clickedButton())
