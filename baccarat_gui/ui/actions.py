"""Commands declared as data, and the menu that lists them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget


class Command(NamedTuple):
    id: str
    text: str
    run: Callable[[], object]
    key: str = ""
    checkable: bool = False


def make_menu(owner: QWidget, groups: Sequence[Sequence[Command]]) -> tuple[QMenu, dict[str, QAction]]:
    """The actions also go on `owner`, so that their keys work while the menu is closed."""
    menu, actions = QMenu(owner), {}
    for group in groups:
        menu.addSeparator()
        for command in group:
            action = actions[command.id] = QAction(command.text, owner, checkable=command.checkable)
            action.setShortcut(QKeySequence(command.key))
            action.setAutoRepeat(False)
            action.triggered.connect(lambda _=False, run=command.run: run())
            menu.addAction(action)
            owner.addAction(action)
    return menu, actions
