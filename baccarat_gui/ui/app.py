"""Starting the program: the data folder, the saved game and the window."""

import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from baccarat_gui import __version__
from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups
from baccarat_gui.storage.errors import AlreadyOpen, Damaged, StorageError
from baccarat_gui.storage.folder import GAME_FILE, LOG_FILE, FolderLock
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.crashes import CrashReporter
from baccarat_gui.ui.dialogs.messages import add_button, message_box, notice
from baccarat_gui.ui.theme import apply_theme
from baccarat_gui.ui.window import MainWindow

APP_ID = "baccarat"
_ALREADY_OPEN_MILLISECONDS = 4000


@dataclass(frozen=True)
class Launch:
    folder: Path
    table: Rules | None = None
    seed: int | None = None
    first_cards: Sequence[Card] = ()


def make_application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Baccarat")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    apply_theme(app)
    return app


def run(launch: Launch) -> int:
    app = make_application()
    # Every round is already on disk, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with ExitStack() as cleanup:
        try:
            cleanup.callback(FolderLock(launch.folder).release)
            reporter = CrashReporter(launch.folder / LOG_FILE)
            reporter.install()
            store = open_store(launch.folder)
            if store is None:
                return 1
            cleanup.callback(store.close)
            game = store.open_game(Shuffler(launch.seed), launch.table, launch.first_cards)
        except ValueError as error:
            print(f"baccarat: {error}", file=sys.stderr)
            return 2
        except StorageError as error:
            _refuse(error)
            return 1
        # Started from the event loop, so that the reporter can show an error in making the window.
        windows = []
        QTimer.singleShot(0, lambda: windows.append(MainWindow(store, game).start()))
        return app.exec()


def _refuse(error: StorageError) -> None:
    print(f"baccarat: {error}", file=sys.stderr)
    box = notice(None, str(error))
    if isinstance(error, AlreadyOpen):
        QTimer.singleShot(_ALREADY_OPEN_MILLISECONDS, box, box.accept)
    box.exec()


def open_store(folder: Path) -> Store | None:
    """The saved game; if it is damaged, what the person chooses instead. None means quit."""
    game, tried = folder / GAME_FILE, set[Path]()
    while True:
        try:
            return Store(folder)
        except Damaged as damage:
            print(f"baccarat: {damage}", file=sys.stderr)
        backup = backups.newest_good_backup(game, tried)
        text = tr(
            "The saved game is damaged. It will be kept, under another name, in {folder}", folder=folder
        )
        if backup:
            when = f"{backups.made_at(backup):%Y-%m-%d %H:%M}"
            text += "\n\n" + tr("The newest backup was made on {when}.", when=when)
            tried.add(backup)
        box, role = message_box(None, text), QMessageBox.ButtonRole
        restore = add_button(box, tr("Restore the backup"), role.AcceptRole, main=True) if backup else None
        afresh = add_button(box, tr("Start a new game"), role.ActionRole, main=not backup)
        add_button(box, tr("Quit"), role.RejectRole)
        box.exec()
        if box.clickedButton() is None or box.clickedButton() not in (restore, afresh):
            return None
        backups.set_aside(game, backup if box.clickedButton() is restore else None)
