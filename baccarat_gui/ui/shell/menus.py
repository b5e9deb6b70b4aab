"""Actions and menus, made from the registry of commands."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import COMMANDS, Group, key_sequences

_ROLES = {
    "about": QAction.MenuRole.AboutRole,
    "settings": QAction.MenuRole.PreferencesRole,
    "quit": QAction.MenuRole.QuitRole,
}
_IN_EVERY_WINDOW = ("quit", "close", "minimise")


def make_actions(owner: QWidget, handlers: Mapping[str, Callable[[], object]]) -> dict[str, QAction]:
    """They go on `owner`, so that their keys work while no menu is open."""
    actions = {}
    for name in (each for each in COMMANDS if each in handlers):
        action = actions[name] = QAction(
            tr(COMMANDS[name].text), owner, checkable=bool(COMMANDS[name].switches)
        )
        action.setShortcuts(key_sequences(name))
        action.setShortcutVisibleInContextMenu(True)
        # Without a role, a Mac guesses one from the English words of the entry.
        action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
        if name in _IN_EVERY_WINDOW:
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda _=False, run=handlers[name]: run())
        owner.addAction(action)
    return actions


def listed(actions: Mapping[str, QAction], group: Group) -> list[QAction]:
    return [
        action for name, action in actions.items() if COMMANDS[name].listed and COMMANDS[name].group is group
    ]


def make_pop_up_menu(
    owner: QWidget, actions: Mapping[str, QAction], groups: Iterable[Group], first: str = ""
) -> QMenu:
    menu = QMenu(owner)
    menu.addActions([actions[first]] if first else [])
    for group in groups:
        menu.addSeparator()
        menu.addActions(listed(actions, group))
    return menu


def menu_bar(owner: QWidget, actions: Mapping[str, QAction]) -> QMenuBar:
    """A Mac's. It has no parent, so that it serves every window of the program."""
    bar = QMenuBar()
    owner.destroyed.connect(bar.deleteLater)
    for group in (Group.GAME, Group.SHOE, Group.VIEW, Group.GO, Group.WINDOW, Group.HELP):
        bar.addMenu(tr(group.value)).addActions(listed(actions, group))
    return bar
