"""Works whatever window is in front at random, knowing nothing about it."""

import time

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QDialog, QFileDialog, QLineEdit, QMenu, QWidget

from baccarat_gui.ui.scene.clock import Clock
from tests.ui.driving import LEFT, PLAIN, open_windows

WORDS = ("2", "26", "0", "7.5", "99999", "-3", "BPT", "<b>&", "=1+1", " ")
KEYS = (
    "Tab",
    "Tab",
    "Shift+Tab",
    "Space",
    "Return",
    "Up",
    "Down",
    "Left",
    "Right",
    "Backspace",
    "B",
    "P",
    "1",
)
PASTED = ("BPTBBP\nPPB", "a,b\nB,P\nT,P", "nonsense")


def in_front(main):
    if sum(each.isVisible() for each in QApplication.topLevelWindows()) == 1:
        return main  # the usual case, and much quicker to ask
    others = (each for each in open_windows() if each is not main)
    return QApplication.activePopupWidget() or QApplication.activeModalWidget() or next(others, main)


class Rummager:
    def __init__(self, rng, folder):
        self.rng, self.folder = rng, folder
        (folder / "chosen.txt").write_text("BPTB")

    def step(self, window):
        if isinstance(window, QFileDialog):
            self.choose_a_file(window)
        elif isinstance(window, QMenu):
            self.choose_an_entry(window)
        else:
            if not (window.isActiveWindow() or QApplication.activePopupWidget()):
                window.activateWindow()
                QApplication.processEvents()
            actions = (self.click, self.double_click, self.drag, self.key, self.type, self.wait)
            self.rng.choices(actions, (8, 2, 2, 8, 2, 2))[0](window)

    def wait(self, window):
        for clock in window.findChildren(Clock):
            clock.advance(self.rng.choice((0.1, 1.5)))

    def choose_a_file(self, dialog):
        """Never by wandering: it would write all over the machine."""
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        dialog.fileSelected.emit(
            str(self.folder / (f"out.{dialog.defaultSuffix()}" if saving else "chosen.txt"))
        )
        QDialog.reject(dialog)

    def choose_an_entry(self, menu):
        entry = self.rng.choice(
            [each for each in menu.actions() if each.text() not in ("Quit", "Full screen")]
        )
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(entry).center())

    def place(self, window, kinds=QWidget):
        lobby = getattr(window, "lobby", None)
        # The lobby's bar leads away from the page, so it gets few turns.
        within = lobby.page if lobby and lobby.isVisible() and self.rng.random() < 0.98 else window
        shown = [
            each for each in within.findChildren(QWidget) if each.isVisible() and isinstance(each, kinds)
        ]
        self.rng.shuffle(shown)
        usable = (
            each
            for each in shown
            if each.focusPolicy() != Qt.FocusPolicy.NoFocus
            and each.window() is window
            and each.isEnabled()
            and not each.visibleRegion().isEmpty()
        )
        control = next(usable, window)
        area = window.rect() if control is window else control.visibleRegion().boundingRect()
        inside = QPoint(
            self.rng.randint(area.left(), area.right()), self.rng.randint(area.top(), area.bottom())
        )
        return control.mapTo(window, inside)

    def click(self, window):
        QTest.mouseClick(window.windowHandle(), LEFT, PLAIN, self.place(window))

    def double_click(self, window):
        QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN, self.place(window))

    def drag(self, window):
        start, end, handle = self.place(window), self.place(window), window.windowHandle()
        QTest.mousePress(handle, LEFT, PLAIN, start)
        if window in open_windows():
            QTest.mouseMove(handle, end)
            QTest.mouseRelease(handle, LEFT, PLAIN, end)

    def key(self, window):
        QApplication.clipboard().setText(self.rng.choice(PASTED))
        key = QKeySequence(self.rng.choice((*KEYS, "Ctrl+V")))[0]
        QTest.keyClick(window.windowHandle(), key.key(), key.keyboardModifiers())

    def type(self, window):
        field = window.childAt(self.place(window, (QLineEdit, QAbstractSpinBox)))
        if isinstance(field, QLineEdit | QAbstractSpinBox):
            field.setFocus()
            field.selectAll()
            QTest.keyClicks(field, self.rng.choice(WORDS))

    def leave(self, main):
        """Go back to the table. Work that cannot be stopped is waited for."""
        for _ in range(3000):
            if (window := in_front(main)) is main:
                if main.in_lobby:
                    main.run("lobby")
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                return
            if not window.close():
                time.sleep(0.01)
            QApplication.processEvents()
        raise AssertionError(f"this cannot be closed: {window}")
