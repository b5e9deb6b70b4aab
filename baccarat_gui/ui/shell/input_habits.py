"""Makes every window forgive a double-click or a held key, and answer to its keys on any layout."""

import sys
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication

from baccarat_gui.ui.commands import is_key

_DIGITS, _LETTERS = "1234567890", ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM,")
# Each key's place on the keyboard: the PC's scan codes, which X11 and Wayland count from 8, and the Mac's.
_PC_PLACES = {
    first + step: key
    for first, keys in zip((2, 16, 30, 44), (_DIGITS, *_LETTERS), strict=True)
    for step, key in enumerate(keys)
}
_MAC_PLACES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM"))
_LAST_LATIN_LETTER = 0x24F
_MOVING_KEYS = (
    *(Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down),
    *(Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Tab, Qt.Key.Key_Backtab),
)


def american_key(event: QKeyEvent, platform: str = sys.platform) -> str:
    """The key in this place on a US keyboard, if the layout has no Latin letter or no digit there."""
    if platform == "darwin":
        place = _MAC_PLACES.get(event.nativeVirtualKey(), "")
    else:
        place = _PC_PLACES.get(event.nativeScanCode() - (0 if platform == "win32" else 8), "")
    if not place.strip() or event.key() >= Qt.Key.Key_Escape:
        return ""
    if place in _DIGITS:
        return "" if chr(event.key()) in _DIGITS or event.modifiers() else place
    return place if event.key() > _LAST_LATIN_LETTER else ""


class _Press(NamedTuple):
    milliseconds: int
    where: QPoint
    target: object  # the control, and what it said


class InputHabits(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._last: _Press | None = None
        self._ignoring = False
        # A Mac otherwise lets Tab reach only fields and lists.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        # Windows are watched one by one: a filter on the application would see every paint and timer.
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            if event.type() == QEvent.Type.MouseButtonPress:
                self._ignoring = self._lands_on_something_new(window, event)
                return self._ignoring
            return self._ignoring and event.type() == QEvent.Type.MouseButtonDblClick
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return _is_unwanted_repeat(event) or _retyped(event)
        return False

    def _lands_on_something_new(self, window: QObject, event: QMouseEvent) -> bool:
        """Whether this is the second half of a double-click, whose first half changed the button."""
        where, hints = event.globalPosition().toPoint(), QApplication.styleHints()
        owners = (each for each in QApplication.topLevelWidgets() if each.windowHandle() is window)
        under = next((owner.childAt(event.position().toPoint()) for owner in owners), None)
        said = (under.text(), under.accessibleName()) if isinstance(under, QAbstractButton) else None
        last, press = self._last, _Press(event.timestamp(), where, (id(under), said))
        if (
            last is not None
            and said is not None
            and 0 <= press.milliseconds - last.milliseconds < hints.mouseDoubleClickInterval()
            and (where - last.where).manhattanLength() <= hints.mouseDoubleClickDistance()
            and press.target != last.target
        ):
            return True
        self._last = press
        return False


def _is_unwanted_repeat(event: QKeyEvent) -> bool:
    """A held key may go on moving about, or typing in a field. It never presses or enters anything twice."""
    if not event.isAutoRepeat() or event.key() in _MOVING_KEYS:
        return False
    focused = QApplication.focusWidget()
    in_a_field = focused is not None and focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    return not in_a_field or is_key(event, "press") or is_key(event, "back")


def _retyped(event: QKeyEvent) -> bool:
    """Send the key again as its American twin, unless it is being typed into a field."""
    focused = QApplication.focusWidget() or QApplication.activeWindow()
    if focused is None or not (key := american_key(event)):
        return False
    if focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
        return False
    twin = QKeyEvent(QEvent.Type.KeyPress, ord(key), event.modifiers(), key.lower(), event.isAutoRepeat())
    QApplication.sendEvent(focused, twin)
    return True
