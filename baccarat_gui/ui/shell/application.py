"""The Qt application, set up alike for a clone and for an installed copy."""

import os
import signal
import socket
import sys
from collections.abc import Callable

from PySide6.QtCore import QMessageLogContext, QObject, QSocketNotifier, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from baccarat_gui import __version__
from baccarat_gui.ui.shell.input_habits import InputHabits
from baccarat_gui.ui.theme import WIDGET_STYLE, apply_theme

APP_ID = "baccarat"


def platform_arguments(platform: str = sys.platform) -> list[str]:
    # Qt's own FreeType draws the variable fonts as on Linux. Wine's DirectWrite loses their weights.
    chosen = platform != "win32" or "QT_QPA_PLATFORM" in os.environ
    return [] if chosen else ["-platform", "windows:fontengine=freetype"]


def make_application() -> QApplication:
    said: list[str] = []

    def hear(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        said.append(" ".join(message.split()))
        if kind == QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, and blames a missing library whatever the cause.
            no_display = any("could not connect to display" in each for each in said)
            reason = "there is no display to open the window on" if no_display else said[0]
            print(f"baccarat: {reason}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(hear)
    # As an argument, because `setStyle` makes PySide6 build all of QStyle's enums before the first frame.
    app = QApplication([*sys.argv[:1], "-style", WIDGET_STYLE, *platform_arguments()])
    qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)
    app.setApplicationName("Baccarat")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    apply_theme(app)
    InputHabits(app)
    return app


class ExitSignals(QObject):
    """Turns an interrupt, a log-out or a kill into an orderly exit. A second one ends it at once."""

    def __init__(self, leave: Callable[[], object]) -> None:
        super().__init__()
        self.received: int | None = None
        self._leave = leave
        # Python runs a handler only when it is awake, and a table at rest never wakes it.
        self._bell, self._pull = socket.socketpair()
        self._pull.setblocking(False)
        signal.set_wakeup_fd(self._pull.fileno())
        notifier = QSocketNotifier(self._bell.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._ring)
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._note)

    def _note(self, number: int, _: object) -> None:
        self.received = number
        signal.signal(number, signal.SIG_DFL)

    def _ring(self) -> None:
        self._bell.recv(64)
        self._leave()

    def pass_on(self) -> None:
        """End as the signal would have, for whoever is waiting on the process."""
        signal.set_wakeup_fd(-1)
        if self.received is not None:
            signal.raise_signal(self.received)
