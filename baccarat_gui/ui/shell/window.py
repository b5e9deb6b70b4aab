"""The one window: the table or the lobby, and the way between them."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QStackedWidget, QVBoxLayout, QWidget

from baccarat_gui.game.game import Game
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.store import Store
from baccarat_gui.ui import commands
from baccarat_gui.ui.commands import COMMANDS, Group
from baccarat_gui.ui.shell.places import PAGES, PARTS_OF_PAGES, PRACTICE_TABLES, WINDOWS
from baccarat_gui.ui.table.bare_felt import BareFelt
from baccarat_gui.ui.table.panels.registry import PANELS, RIVAL_PANELS

# The first frame waits for every import above, so the rest are made where they are needed.
if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent

    from baccarat_gui.game.rounds import Round
    from baccarat_gui.ui.page.practice import PracticePage
    from baccarat_gui.ui.shell.lobby import Lobby
    from baccarat_gui.ui.sound.speaker import Sound
    from baccarat_gui.ui.table.table import TableWidget

_AFTER_FIRST_FRAME_MILLISECONDS = 600
_FRAME_HEIGHT = 40


class MainWindow(QWidget):
    """It holds only the bare felt until `start`."""

    def __init__(self, store: Store, game: Game) -> None:
        super().__init__()
        self.setWindowTitle(tr("Baccarat"))
        self.setMinimumSize(800, 450)
        self.store, self._game = store, game
        self.is_started = False
        self.practice: PracticePage | None = None
        self.lobby: Lobby | None = None
        self.windows: dict[str, QWidget] = {}
        self.bare_felt = BareFelt(game.table_rules, store.preferences)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.bare_felt)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self._stack, 1)

    def show_as_it_was_left(self) -> None:
        preferences, room = self.store.preferences, self.screen().availableGeometry()
        width = preferences.window_width or min(1600, max(1280, int(room.width() * 0.9)))
        height = preferences.window_height or width * 9 // 16
        self.resize(min(width, room.width()), min(height, room.height()))
        # The title bar needs room too.
        if preferences.window_maximised or height > room.height() - _FRAME_HEIGHT:
            self.showMaximized()
        else:
            self.show()

    def start(self) -> Self:
        self._furnish()
        self.is_started = True
        self.table.take_backdrop(self.bare_felt)
        self._stack.removeWidget(self.bare_felt)
        self.bare_felt.deleteLater()
        if not self.isVisible():
            self.show_as_it_was_left()
        self._follow_screen()
        self.windowHandle().screenChanged.connect(self._follow_screen)
        self.presenter.attempt(lambda flow: flow.open(self.presenter.seat))
        if self.preferences.now.reopen in PRACTICE_TABLES:
            self.run(self.preferences.now.reopen)
        QTimer.singleShot(_AFTER_FIRST_FRAME_MILLISECONDS, self, self._after_first_frame)
        return self

    def _furnish(self) -> None:
        from baccarat_gui.ui.page.context import Context
        from baccarat_gui.ui.shell.banner import WarningBanner
        from baccarat_gui.ui.shell.menus import make_actions, make_pop_up_menu, menu_bar
        from baccarat_gui.ui.shell.real_table import make_real_table
        from baccarat_gui.ui.shell.shoe_commands import shoe_command_handlers
        from baccarat_gui.ui.sound.speaker import Speaker

        self.setAcceptDrops(True)
        self.context = Context(self.store, self._game)
        self.presenter, self.preferences = self.context.presenter, self.context.preferences
        self.preferences.change(large_roads=False)
        self.presenter.seat = self.preferences.now.active_seat
        self.table, self.speaker, self.banner = make_real_table(self.context), Speaker(), WarningBanner()
        self._stack.addWidget(self.table)
        self._column.insertWidget(0, self.banner)
        self.commands = make_actions(self, self._handlers() | shoe_command_handlers(self, self.presenter))
        self.commands["company"].setCheckable(True)
        self._menus = {
            "menu": make_pop_up_menu(
                self, self.commands, (Group.VIEW, Group.HELP, Group.GAME), first="lobby"
            ),
            "shoe-menu": make_pop_up_menu(self, self.commands, (Group.SHOE,)),
        }
        self.menu_bar = menu_bar(self, self.commands) if commands.ON_A_MAC else None
        self._connect_table(self.table)
        self.store.on_trouble = self.banner.report_from_any_thread
        for item in self.store.unreadable.values():
            self.banner.report_from_any_thread(item)
        self.banner.dismissed.connect(self._acknowledge_unreadable)
        self.presenter.save_failed.connect(self._report_failed_save)
        self.presenter.squeeze_cut_short.connect(self._show_unseen_hand)
        self.presenter.shoe_began.connect(self._back_up)
        self.presenter.changed.connect(self._update_commands)
        self.preferences.not_saved.connect(self.banner.warn)
        self.context.command_wanted.connect(self.run)
        self.context.practice_wanted.connect(self.practise)

    def _after_first_frame(self) -> None:
        if self.isVisible():
            self._back_up()
            self.banner.warn_if_shared(self.store.folder)

    def _show_unseen_hand(self, played: Round) -> None:
        self.banner.show_unseen_hand(played, self.presenter.seat)

    def _acknowledge_unreadable(self) -> None:
        # If this cannot be saved, the same items are only reported again.
        with suppress(StorageError):
            self.store.acknowledge_unreadable()

    def _back_up(self) -> None:
        self.store.back_up_if_due()

    def _follow_screen(self) -> None:
        for table in (self.table, self.showing):
            table.presenter.clock.follow_screen(self.screen().refreshRate())

    def _connect_table(self, table: TableWidget) -> None:
        from baccarat_gui.ui.table.game_table import GameTable

        table.presenter.sounded.connect(self._play)
        if isinstance(table, GameTable):
            table.roads.enlarge_wanted.connect(self.commands["large-roads"].trigger)

    def _play(self, effect: Sound) -> None:
        preferences = self.preferences.now
        # No phrases at all is a call for silence, which must get through when the sound is muted.
        play = partial(self.speaker.play, effect, 0 if preferences.muted and effect else preferences.volume)
        if self.table.showing:
            play()
        else:
            # Loading the sound library must not compete with the first frame.
            QTimer.singleShot(_AFTER_FIRST_FRAME_MILLISECONDS, self, play)

    def _report_failed_save(self, reason: str) -> None:
        from baccarat_gui.ui.widgets.messages import tell

        tell(self, reason + "\n\n" + tr("Nothing was dealt or changed. Fix the problem, then try again."))

    # Commands

    def run(self, command: str) -> None:
        self.commands[command].trigger()

    def _handlers(self) -> dict[str, Callable[[], object]]:
        def roads_window() -> QWidget:
            from baccarat_gui.ui.shell.roads_window import RoadsWindow

            return RoadsWindow(self.showing)

        def practise(name: str) -> None:
            page = PRACTICE_TABLES[name](self.context)
            self.practise(page)
            if page is None:
                self.banner.warn(tr("You cannot continue that, because its saved record is damaged."))

        return {
            **{name: partial(self.show_page, name) for name in (*PAGES, *PARTS_OF_PAGES)},
            **{name: partial(practise, name) for name in PRACTICE_TABLES},
            **{
                name: partial(self._show_window, name, partial(make, self, self.context))
                for name, make in WINDOWS.items()
            },
            **{name: partial(self._switch, name) for name, command in COMMANDS.items() if command.switches},
            **{name: partial(self._pop_up, name) for name in ("menu", "shoe-menu")},
            "roads": partial(self._show_window, "roads", roads_window),
            "lobby": lambda: self._leave_lobby() if self.in_lobby else self.show_page(),
            "table": self.practise,
            "company": self._switch_company,
            "full-screen": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "minimise": lambda: (QApplication.activeWindow() or self).showMinimized(),
            "close": lambda: (QApplication.activeWindow() or self).close(),
            "quit": self.close,
        }

    def _switch_company(self) -> None:
        company = self._game.company
        self.presenter.attempt(lambda flow: flow.invite(0 if company.seated else company.usual))

    def _switch(self, command: str) -> None:
        preference = COMMANDS[command].switches
        # A panel that is asked for from elsewhere is wanted in view, whatever its state.
        if elsewhere := command in (*PANELS, "large-roads") and self.in_lobby:
            self.practise()
        changes = {preference: elsewhere or not getattr(self.preferences.now, preference)}
        if command in RIVAL_PANELS:
            changes[COMMANDS[RIVAL_PANELS[command]].switches] = False
        self.preferences.change(**changes)
        self._update_commands()

    def _update_commands(self) -> None:
        for name, action in self.commands.items():
            if COMMANDS[name].switches:
                action.setChecked(getattr(self.preferences.now, COMMANDS[name].switches))
            elif name == "company":
                action.setChecked(bool(self._game.company.seated))
            if name in PANELS:
                action.setEnabled(self.in_lobby or name in self.showing.possible_panels)
            elif COMMANDS[name].group is Group.SHOE or name == "company":
                # Each of these would end a squeeze with its cards unseen.
                action.setEnabled(
                    self._stack.currentWidget() is self.table and not self.presenter.flow.squeezed
                )

    def _pop_up(self, command: str) -> None:
        menu, button = self._menus[command], self.table.parts.toolbar.controls[command]
        corner = button.geometry().bottomLeft()
        if command == "shoe-menu":
            corner = button.geometry().topRight() - QPoint(
                menu.sizeHint().width(), menu.sizeHint().height() + 4
            )
        menu.popup(self._stack.mapToGlobal(corner))

    # The way between the table, the lobby and practice

    @property
    def showing(self) -> TableWidget:
        """The table in view, or behind the lobby: the real one, or one for practice."""
        return self.practice.table if self.practice else self.table

    @property
    def in_lobby(self) -> bool:
        return self._stack.currentWidget() is self.lobby

    def show_page(self, command: str = "") -> None:
        """Go to a page of the lobby, or to the one that was left. A round under way plays out unwatched."""
        from baccarat_gui.ui.shell.lobby import Lobby
        from baccarat_gui.ui.table.intents import StopAfterThisRound

        self.showing.send(StopAfterThisRound())
        if self.lobby is None:
            self.lobby = Lobby(self.context)
            self.lobby.left.connect(self._leave_lobby)
            self._stack.addWidget(self.lobby)
        self.lobby.set_back_button_text(self.practice.way_back if self.practice else commands.title("table"))
        self.lobby.show_page(PARTS_OF_PAGES.get(command, command) or self.lobby.place)
        self._bring_forward(self.lobby)
        if command in PARTS_OF_PAGES:
            self.lobby.page.open(command)
        self.lobby.page.take_focus()

    def _leave_lobby(self) -> None:
        self._bring_forward(self.practice or self.table)
        if self.practice:
            self.practice.take_focus()
        else:
            self.table.setFocus()

    def practise(self, page: PracticePage | None = None) -> None:
        """Put a practice table in the real one's place or, given none, bring the real one back."""
        old, self.practice = self.practice, page
        self.preferences.change(reopen=page.reopened_by if page else "")
        if (old or page) and "roads" in self.windows:
            self._discard(self.windows.pop("roads"))
        if page:
            self.preferences.change(large_roads=False)
            self.presenter.step_away()
            self._connect_table(page.table)
            page.finished.connect(self.practise)
            self._stack.addWidget(page)
            self._follow_screen()
        self._leave_lobby()
        if old:
            old.presenter.halt()
            self._stack.removeWidget(old)
            old.deleteLater()

    def _bring_forward(self, view: QWidget) -> None:
        if self.lobby:
            self.lobby.save()
        self._stack.setCurrentWidget(view)
        self._update_commands()
        self.activateWindow()
        # Each widget that was shown has queued a repaint behind the first, which would paint all again.
        for kind in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateLater):
            QCoreApplication.sendPostedEvents(None, kind)

    # Other windows

    def _show_window(self, name: str, make: Callable[[], QWidget]) -> QWidget:
        """One window of each name at a time, made afresh after it is closed."""
        if name not in self.windows or not self.windows[name].isVisible():
            if old := self.windows.pop(name, None):
                self._discard(old)
            self.windows[name] = make()
        window = self.windows[name]
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()
        return window

    def _discard(self, window: QWidget) -> None:
        window.hide()
        # It may be the one that is asking, so Python must not be its last owner.
        window.setParent(self, window.windowFlags())
        window.deleteLater()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        from baccarat_gui.ui.widgets.files import accept_files_or_text

        accept_files_or_text(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.run("import")
        self.windows["import"].dropEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.is_started:
            return
        for window in self.windows.values():
            window.close()
        if self.lobby:
            self.lobby.save()
        for table in (self.table, self.showing):
            table.presenter.halt()
        self.speaker.close()
        self.store.on_trouble = lambda _: None
        size = self.normalGeometry().size()
        sizes = {} if size.isEmpty() else {"window_width": size.width(), "window_height": size.height()}
        self.preferences.change(window_maximised=self.isMaximized(), active_seat=self.presenter.seat, **sizes)
