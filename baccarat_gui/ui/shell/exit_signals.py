"""Ending in an orderly way on a signal from the operating system. These are not Qt's signals."""

import signal
import socket
from collections.abc import Callable
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier

# These are sent by Ctrl+C, by `kill`, and by logging out or closing the terminal.
_SIGNAL_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")
_MAX_WAKEUP_BYTES = 64


class ExitSignals(QObject):
    """Calls `on_signal` from Qt's event loop when the system asks the program to end.

    If the same signal comes a second time, it ends the program at once.
    """

    def __init__(self, on_signal: Callable[[], object]) -> None:
        super().__init__()
        self.received: int | None = None  # the number of the signal, once one has come
        self._on_signal = on_signal

        # Python runs a signal's handler only while Python code is running, and none runs at an idle table.
        # So Python is told to write to a socket when a signal comes, and Qt watches the other end.
        self._wakeup_reader, self._wakeup_writer = socket.socketpair()
        self._wakeup_writer.setblocking(False)
        signal.set_wakeup_fd(self._wakeup_writer.fileno())
        notifier = QSocketNotifier(self._wakeup_reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._wake_up)

        for name in _SIGNAL_NAMES:
            number = getattr(signal, name, None)  # Windows has no SIGHUP.
            # A signal that the program was told to ignore, as by `nohup`, stays ignored.
            if number is not None and signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._record_signal)

    def _record_signal(self, number: int, _frame: FrameType | None) -> None:
        self.received = number
        signal.signal(number, signal.SIG_DFL)

    def _wake_up(self) -> None:
        self._wakeup_reader.recv(_MAX_WAKEUP_BYTES)
        self._on_signal()

    def raise_received_signal(self) -> None:
        """If a signal came, let it end the process, so that whoever started the program can see the cause.

        Call this last, once everything has been saved.
        """
        signal.set_wakeup_fd(-1)  # -1 turns the wake-up off.
        if self.received is not None:
            signal.raise_signal(self.received)
