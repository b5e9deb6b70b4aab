"""Makes Qt on another system behave as it does on a Mac, where that can be imitated.

`python3 run.py test --as-a-mac tests/ui` runs the tests this way.
"""

from types import FunctionType

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, qt_set_sequence_auto_mnemonic
from PySide6.QtWidgets import QAbstractItemView, QMessageBox

from baccarat_gui.ui import commands
from baccarat_gui.ui.shell import input_habits

# In the order that a Mac writes them. Qt's Ctrl is the Command key, and its Meta is the Control key.
MODIFIER_SIGNS = {"Meta": "⌃", "Alt": "⌥", "Shift": "⇧", "Ctrl": "⌘"}
KEY_SIGNS = {"Backspace": "⌫", "Del": "⌦", "Esc": "⎋", "Tab": "⇥", "Return": "↵", "Enter": "⌤"}
MAC_BUTTON_ORDER = "QDialogButtonBox { button-layout: 1; }"


class MacKeySequence(QKeySequence):
    def toString(self, form=QKeySequence.SequenceFormat.PortableText):
        text = super().toString()
        if form != QKeySequence.SequenceFormat.NativeText:
            return text
        *modifiers, key = text.split("+")
        signs = [sign for name, sign in MODIFIER_SIGNS.items() if name in modifiers]
        return "".join(signs) + KEY_SIGNS.get(key, key)


class ListsIgnoreEnter(QObject):
    """On a Mac, Enter does not activate a list's item unless the list handles that key itself."""

    def watch(self, _old, focused):
        if isinstance(focused, QAbstractItemView) and not isinstance(
            type(focused).keyPressEvent, FunctionType
        ):
            focused.installEventFilter(self)

    def eventFilter(self, view, event):
        is_enter = event.type() == QEvent.Type.KeyPress and event.key() in (Qt.Key_Return, Qt.Key_Enter)
        if is_enter and view.window().windowType() != Qt.WindowType.Popup:
            event.ignore()
            return True
        return False


def imitate_a_mac(app):
    commands.ON_A_MAC = True
    commands.QKeySequence = MacKeySequence
    input_habits.american_key.__defaults__ = ("darwin",)
    QMessageBox.setWindowTitle = lambda _box, _title: None
    qt_set_sequence_auto_mnemonic(False)
    app.setAttribute(Qt.ApplicationAttribute.AA_DontShowShortcutsInContextMenus)
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app.setStyleSheet(app.styleSheet() + MAC_BUTTON_ORDER)
    lists = ListsIgnoreEnter(app)
    app.focusChanged.connect(lists.watch)
