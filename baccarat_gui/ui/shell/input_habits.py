"""A filter on the clicks and keys of every window, which corrects three things.

- A double-click must not press a second button, or a list, that has just taken the place of the first.
- A key that is held down must not repeat an action, such as placing a bet.
- The game's keys must work on keyboard layouts that lack Latin letters or unshifted digits.
"""

import sys
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QWidget

from baccarat_gui.ui.commands import is_key

_DIGITS = "1234567890"


def _keys_by_code(keys: str, *, first_code: int) -> dict[int, str]:
    """Number a run of keys from `first_code` upwards. A space stands for a key that is of no interest."""
    return {code: key for code, key in enumerate(keys, start=first_code) if key != " "}


# A key's code gives its position on the keyboard, whatever the layout. These tables give the character
# that a US keyboard has in each position.
_US_KEYS_BY_PC_SCAN_CODE = {
    **_keys_by_code(_DIGITS, first_code=2),
    **_keys_by_code("QWERTYUIOP", first_code=16),
    **_keys_by_code("ASDFGHJKL", first_code=30),
    **_keys_by_code("ZXCVBNM,", first_code=44),
}
_US_KEYS_BY_MAC_KEY_CODE = _keys_by_code("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM", first_code=0)
_LINUX_SCAN_CODE_OFFSET = 8  # X11 and Wayland add this to a PC's scan codes.

_LAST_LATIN_LETTER = 0x24F  # the end of Unicode's block "Latin Extended-B"
_FIRST_SPECIAL_KEY = Qt.Key.Key_Escape  # From here on, Qt's key numbers are not characters.
_NAVIGATION_KEYS = (
    Qt.Key.Key_Left,
    Qt.Key.Key_Right,
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Tab,
    Qt.Key.Key_Backtab,
)


class _ButtonIdentity(NamedTuple):
    """A button as the person sees it. It counts as a different button once its words have changed.

    A whole list counts as one button, because a click on one of its tiles or rows acts too.
    """

    widget_id: int
    text: str = ""
    accessible_name: str = ""


class _MousePress(NamedTuple):
    milliseconds: int  # the event's timestamp
    screen_position: QPoint
    button: _ButtonIdentity | None  # the button under the pointer, if there was one


class InputHabits(QObject):
    """Filters the mouse and key events of each window, from the time that the window first has the focus."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._last_accepted_press: _MousePress | None = None
        self._is_ignoring_click = False
        self._last_key_release: tuple[int, int] | None = None  # the key's scan code, and the timestamp
        # A Mac otherwise lets Tab reach only fields and lists.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        # Windows are watched one by one: a filter on the application would see every paint and timer.
        app.focusWindowChanged.connect(self._watch_window)

    def _watch_window(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        """Return True to stop an event from reaching the window."""
        if isinstance(event, QMouseEvent):
            return self._filter_mouse_event(window, event)
        if isinstance(event, QKeyEvent):
            return self._filter_key_event(event)
        return False

    def _filter_key_event(self, event: QKeyEvent) -> bool:
        """Return whether the event is a press that is to be ignored, or that has been sent as another key."""
        key_and_time = (event.nativeScanCode(), event.timestamp())
        if event.type() == QEvent.Type.KeyRelease and event.nativeScanCode():
            self._last_key_release = key_and_time
        if event.type() != QEvent.Type.KeyPress:
            return False
        # X11 repeats a key as a release and a press at the same instant. On a busy machine, Qt can miss that.
        is_repeat = event.isAutoRepeat() or key_and_time == self._last_key_release
        if is_repeat and not _may_repeat(event):
            return True
        return _resend_as_us_key(event)

    def _filter_mouse_event(self, window: QObject, event: QMouseEvent) -> bool:
        """Return whether the event belongs to a click that is to be ignored."""
        if event.type() == QEvent.Type.MouseButtonPress:
            button = _button_under_pointer(window, event)
            press = _MousePress(event.timestamp(), event.globalPosition().toPoint(), button)
            self._is_ignoring_click = _is_double_click_on_new_button(self._last_accepted_press, press)
            if not self._is_ignoring_click:
                self._last_accepted_press = press
            return self._is_ignoring_click
        if event.type() == QEvent.Type.MouseButtonDblClick:
            # Qt sends this straight after the second press, and a button would take it as a press.
            return self._is_ignoring_click
        return False


def _button_under_pointer(window: QObject, event: QMouseEvent) -> _ButtonIdentity | None:
    for top_level_widget in QApplication.topLevelWidgets():
        if top_level_widget.windowHandle() is window:
            widget = top_level_widget.childAt(event.position().toPoint())
            if isinstance(widget, QAbstractButton):
                return _ButtonIdentity(id(widget), widget.text(), widget.accessibleName())
            if widget is not None and isinstance(widget.parentWidget(), QAbstractItemView):
                return _ButtonIdentity(id(widget.parentWidget()))
            return None
    return None


def _is_double_click_on_new_button(first: _MousePress | None, second: _MousePress) -> bool:
    """Return whether two presses make a double-click, whose second half is on a button that has changed."""
    if first is None or second.button is None or second.button == first.button:
        return False
    hints = QApplication.styleHints()
    milliseconds_apart = second.milliseconds - first.milliseconds
    pixels_apart = (second.screen_position - first.screen_position).manhattanLength()
    is_soon_enough = 0 <= milliseconds_apart < hints.mouseDoubleClickInterval()
    is_near_enough = pixels_apart <= hints.mouseDoubleClickDistance()
    return is_soon_enough and is_near_enough


def _is_text_field(widget: QWidget | None) -> bool:
    return widget is not None and widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def _may_repeat(event: QKeyEvent) -> bool:
    """Return whether a key acts again and again while it is held.

    Only the navigation keys do, and typing in a field. Enter and Esc never do.
    """
    if event.key() in _NAVIGATION_KEYS:
        return True
    if _is_text_field(QApplication.focusWidget()):
        return not is_key(event, "press") and not is_key(event, "back")
    return False


def _resend_as_us_key(event: QKeyEvent) -> bool:
    """Send the US keyboard's key in place of this one, if that is needed. Return whether it was sent."""
    receiver = QApplication.focusWidget() or QApplication.activeWindow()
    if receiver is None or _is_text_field(receiver):
        return False
    us_key = equivalent_us_key(event)
    if not us_key:
        return False
    replacement = QKeyEvent(
        QEvent.Type.KeyPress, ord(us_key), event.modifiers(), us_key.lower(), event.isAutoRepeat()
    )
    QApplication.sendEvent(receiver, replacement)
    return True


def equivalent_us_key(event: QKeyEvent, platform: str = sys.platform) -> str:
    """Return the US keyboard's key that a press should count as, or an empty text if it counts as itself.

    A Russian "и" counts as the "B" that is in the same position, and a French "é" counts as "2". A layout
    that merely has its Latin letters in other positions is left alone.
    """
    us_key = _us_key_in_same_position(event, platform)
    if not us_key or event.key() >= _FIRST_SPECIAL_KEY:
        return ""
    if us_key in _DIGITS:
        typed_a_digit = chr(event.key()) in _DIGITS
        if typed_a_digit or event.modifiers():
            return ""
        return us_key
    if event.key() <= _LAST_LATIN_LETTER:
        return ""
    return us_key


def _us_key_in_same_position(event: QKeyEvent, platform: str) -> str:
    """Return the letter, digit or comma that a US keyboard has where this key is, or else an empty text."""
    if platform == "darwin":
        return _US_KEYS_BY_MAC_KEY_CODE.get(event.nativeVirtualKey(), "")
    scan_code = event.nativeScanCode()
    if platform != "win32":
        scan_code -= _LINUX_SCAN_CODE_OFFSET
    return _US_KEYS_BY_PC_SCAN_CODE.get(scan_code, "")
