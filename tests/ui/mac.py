"""Makes Qt on another system behave as it does on a Mac, where that can be imitated.

`python3 run.py test --as-a-mac tests/ui` runs the tests this way.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, qt_set_sequence_auto_mnemonic
from PySide6.QtWidgets import QAbstractItemView, QListView, QMessageBox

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


def is_enter(event):
    return event.type() == QEvent.Type.KeyPress and event.key() in (Qt.Key_Return, Qt.Key_Enter)


def ignoring_enter(handle_key):
    """For a list of ours that passes Enter on to Qt's own list."""

    def key_press_event(view, event):
        if is_enter(event):
            event.ignore()
        else:
            handle_key(view, event)

    return key_press_event


class ListsIgnoreEnter(QObject):
    """For a list that has no key handling of its own. A drop-down's list does take Enter on a Mac."""

    def watch(self, _old, focused):
        if isinstance(focused, QAbstractItemView) and focused.window().windowType() != Qt.WindowType.Popup:
            ours = (each for each in type(focused).__mro__ if each.__module__.startswith("baccarat_gui"))
            if not any("keyPressEvent" in vars(each) for each in ours):
                focused.installEventFilter(self)

    def eventFilter(self, view, event):
        if is_enter(event):
            event.ignore()
            return True
        return False


def imitate_a_mac(app):
    commands.ON_A_MAC = True
    commands.QKeySequence = MacKeySequence
    input_habits.equivalent_us_key.__defaults__ = ("darwin",)
    QMessageBox.setWindowTitle = lambda _box, _title: None
    qt_set_sequence_auto_mnemonic(False)
    app.setAttribute(Qt.ApplicationAttribute.AA_DontShowShortcutsInContextMenus)
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app.setStyleSheet(app.styleSheet() + MAC_BUTTON_ORDER)
    # On a Mac, Enter does not activate the current item of a list.
    QListView.keyPressEvent = ignoring_enter(QListView.keyPressEvent)
    lists = ListsIgnoreEnter(app)
    app.focusChanged.connect(lists.watch)
