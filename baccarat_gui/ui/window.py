"""The main window: the table, and the way to everything else."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget

from baccarat_gui.game.game import Game
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.actions import Command, make_menu
from baccarat_gui.ui.dialogs.messages import tell
from baccarat_gui.ui.dialogs.widgets import row
from baccarat_gui.ui.shoe_commands import shoe_commands
from baccarat_gui.ui.sound.speaker import Speaker
from baccarat_gui.ui.table.croupier import Croupier
from baccarat_gui.ui.table.table import Table

_AFTER_FIRST_FRAME_MILLISECONDS = 600


class MainWindow(QWidget):
    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self.setWindowTitle(tr("Baccarat"))
        self.store = store
        self.croupier = Croupier(game, store.preferences)
        self.table = Table(self.croupier)
        self.pages = QStackedWidget()
        self.pages.addWidget(self.table)
        self._row = row(self.pages, spacing=0)
        self.setLayout(self._row)
        self.odds_panel: QWidget | None = None
        self.windows: dict[str, QWidget] = {}
        self.menu, self.commands = make_menu(self, self._commands())
        open_menu = QAction(tr("Menu"), self, shortcut=QKeySequence("F10"))
        open_menu.triggered.connect(self._open_menu)
        self.addAction(open_menu)
        self._menu_button = self.table.toolbar.add_action("menu", open_menu)
        self._shoe_menu, shoe_actions = make_menu(self.table, [shoe_commands(self, self.croupier)])
        self.commands |= shoe_actions
        open_shoe_menu = QAction(tr("Shoe…"), self)
        open_shoe_menu.triggered.connect(self._open_shoe_menu)
        self._shoe_button = self.table.toolbar.add_shoe_menu(open_shoe_menu)
        self.speaker = Speaker()
        self.attend(self.table)
        self.table.roads.enlarge_wanted.connect(self._open_roads)
        for name in ("settings", "odds", "sound"):
            self.table.toolbar.add_action(name, self.commands[name])
        self.croupier.save_failed.connect(self._report_failed_save)
        self.croupier.shoe_began.connect(store.back_up_if_due)

    def _commands(self) -> list[list[Command]]:
        return [
            [
                Command("settings", tr("Settings…"), self._open_settings, "Ctrl+,"),
                Command("seats", tr("Seats…"), self._open_seats, "Ctrl+E"),
                Command("odds", tr("Odds"), self._toggle_odds, "O", checkable=True),
                Command("roads", tr("Enlarge the roads"), self._open_roads, "E"),
                Command("sound", tr("Mute"), self._toggle_mute, "M", checkable=True),
            ],
            [
                Command("full-screen", tr("Full screen"), self._toggle_full_screen, "F11"),
                Command("about", tr("About Baccarat"), self._open_about),
                Command("quit", tr("Quit"), self.close, "Ctrl+Q"),
            ],
        ]

    def start(self) -> Self:
        preferences, room = self.store.preferences, self.screen().availableGeometry()
        width = preferences.window_width or min(1600, max(1280, int(room.width() * 0.9)))
        height = preferences.window_height or width * 9 // 16
        self.resize(min(width, room.width()), min(height, room.height()))
        if preferences.window_maximised:
            self.showMaximized()
        else:
            self.show()
        self._follow_screen()
        self.windowHandle().screenChanged.connect(self._follow_screen)
        self.croupier.open()
        QTimer.singleShot(_AFTER_FIRST_FRAME_MILLISECONDS, self, self._after_first_frame)
        return self

    def _after_first_frame(self) -> None:
        self._follow_preferences()
        self.store.back_up_if_due()

    @property
    def showing(self) -> Table:
        """The table in view: the real one, or one for practice."""
        return self.table

    def _follow_screen(self) -> None:
        self.croupier.follow_screen(self.screen().refreshRate())

    def prefer(self, **changes: Any) -> None:
        """Change preferences. They take effect even if they cannot be saved."""
        preferences = replace(self.croupier.preferences, **changes)
        self.croupier.set_preferences(preferences)
        self._follow_preferences()
        try:
            self.store.save_preferences(preferences)
        except StorageError as error:
            tell(self, str(error))

    def _report_failed_save(self, reason: str) -> None:
        tell(self, reason + "\n\n" + tr("Nothing was dealt or changed. Put that right, then try again."))

    def show_window(self, name: str, make: Callable[[], QWidget]) -> QWidget:
        """One window of each name at a time, made afresh after it is closed."""
        if name not in self.windows or not self.windows[name].isVisible():
            if old := self.windows.get(name):
                old.deleteLater()
            self.windows[name] = make()
        window = self.windows[name]
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()
        return window

    def _open_menu(self) -> None:
        self.menu.popup(self._menu_button.mapToGlobal(self._menu_button.rect().bottomLeft()))

    def _open_shoe_menu(self) -> None:
        size = self._shoe_menu.sizeHint()
        corner = self._shoe_button.mapToGlobal(self._shoe_button.rect().topRight())
        self._shoe_menu.popup(corner - QPoint(size.width(), size.height() + 4))

    def attend(self, table: Table) -> None:
        """Give a table, real or for practice, its sound and its remembered choices."""
        table.croupier.sounded.connect(self._play)
        table.roads.bead_style_chosen.connect(self._choose_bead_style)

    def _play(self, effect: str) -> None:
        preferences = self.croupier.preferences
        self.speaker.play(effect, 0 if preferences.muted else preferences.volume)

    def _choose_bead_style(self, style: str) -> None:
        self.prefer(bead_style=style)

    def _toggle_mute(self) -> None:
        self.prefer(muted=not self.croupier.preferences.muted)

    def _open_roads(self) -> None:
        from baccarat_gui.ui.roads.window import RoadsWindow

        self.show_window("roads", lambda: RoadsWindow(self, self.croupier, self._choose_bead_style))

    def _open_settings(self) -> None:
        from baccarat_gui.ui.settings.dialog import SettingsDialog

        self.show_window("settings", lambda: SettingsDialog(self, self.store, self.croupier, self.prefer))

    def _open_seats(self) -> None:
        from baccarat_gui.ui.dialogs.seats import SeatsDialog

        self.show_window("seats", lambda: SeatsDialog(self, self.store, self.croupier))

    def _toggle_odds(self) -> None:
        self.prefer(show_odds=not self.croupier.preferences.show_odds)

    def _follow_preferences(self) -> None:
        self.commands["sound"].setChecked(self.croupier.preferences.muted)
        wanted = self.croupier.preferences.show_odds
        self.commands["odds"].setChecked(wanted)
        if wanted and self.odds_panel is None:
            from baccarat_gui.ui.odds_panel import OddsPanel

            self.odds_panel = OddsPanel(self.croupier, self._toggle_odds)
            self._row.addWidget(self.odds_panel)
        if self.odds_panel is not None:
            self.odds_panel.setVisible(wanted)

    def _open_about(self) -> None:
        from baccarat_gui.ui.dialogs.about import AboutDialog

        self.show_window("about", lambda: AboutDialog(self))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        for window in self.windows.values():
            window.close()
        self.croupier.halt()
        self.speaker.close()
        size = self.normalGeometry().size()
        preferences = replace(self.croupier.preferences, window_maximised=self.isMaximized())
        if not size.isEmpty():
            preferences = replace(preferences, window_width=size.width(), window_height=size.height())
        # The window's size is not worth keeping someone from leaving.
        with suppress(StorageError):
            self.store.save_preferences(preferences)
