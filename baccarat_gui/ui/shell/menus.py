"""Making Qt's actions and menus from the registry of commands in `ui/commands.py`."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import COMMANDS, CommandGroup, key_sequences

# A function that carries out a command.
CommandHandler = Callable[[], object]

# A Mac moves the entries with these roles into the menu that has the program's name.
_MAC_MENU_ROLES = {
    "about": QAction.MenuRole.AboutRole,
    "settings": QAction.MenuRole.PreferencesRole,
    "quit": QAction.MenuRole.QuitRole,
}
_MAC_MENU_BAR_GROUPS = (
    CommandGroup.GAME,
    CommandGroup.SHOE,
    CommandGroup.VIEW,
    CommandGroup.GO,
    CommandGroup.WINDOW,
    CommandGroup.HELP,
)
_COMMANDS_FOR_EVERY_WINDOW = ("quit", "close", "minimise")


def make_actions(window: QWidget, handlers: Mapping[str, CommandHandler]) -> dict[str, QAction]:
    """Return an action for each command that has a handler, by command id and in the registry's order.

    The actions are added to `window`, so that their keys work while no menu is open.
    """
    actions = {}
    for command_id in COMMANDS:
        if command_id in handlers:
            action = _make_action(window, command_id, handlers[command_id])
            window.addAction(action)
            actions[command_id] = action
    return actions


def _make_action(window: QWidget, command_id: str, handler: CommandHandler) -> QAction:
    command = COMMANDS[command_id]
    action = QAction(tr(command.text), window, checkable=bool(command.toggled_preference))
    action.setShortcuts(key_sequences(command_id))
    action.setShortcutVisibleInContextMenu(True)
    # Without a role, a Mac guesses one from the English words of the entry.
    action.setMenuRole(_MAC_MENU_ROLES.get(command_id, QAction.MenuRole.NoRole))
    if command_id in _COMMANDS_FOR_EVERY_WINDOW:
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
    action.setAutoRepeat(False)
    # The lambda keeps Qt from passing the handler its `checked` argument.
    action.triggered.connect(lambda: handler())
    return action


def make_pop_up_menu(
    window: QWidget,
    actions: Mapping[str, QAction],
    groups: Iterable[CommandGroup],
    *,
    first_command_id: str | None = None,
) -> QMenu:
    """Return a menu with a section for each group. `first_command_id` names an entry to go above them."""
    menu = QMenu(window)
    if first_command_id is not None:
        menu.addAction(actions[first_command_id])
    for group in groups:
        menu.addSeparator()
        menu.addActions(_menu_entries(actions, group))
    return menu


def make_mac_menu_bar(window: QWidget, actions: Mapping[str, QAction]) -> QMenuBar:
    """Return the menu bar for the top of a Mac's screen. It is deleted along with `window`."""
    # A menu bar with no parent serves every window of the program.
    menu_bar = QMenuBar()
    window.destroyed.connect(menu_bar.deleteLater)
    for group in _MAC_MENU_BAR_GROUPS:
        menu = menu_bar.addMenu(tr(group.value))
        menu.addActions(_menu_entries(actions, group))
    return menu_bar


def _menu_entries(actions: Mapping[str, QAction], group: CommandGroup) -> list[QAction]:
    """Return the actions that belong in a group's menu."""
    entries = []
    for command_id, action in actions.items():
        command = COMMANDS[command_id]
        if command.in_menu and command.group is group:
            entries.append(action)
    return entries
