"""Making the Qt application, which is set up in the same way for a clone and for an installed copy."""

import os
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from baccarat_gui import __version__
from baccarat_gui.ui.shell.input_habits import InputHabits
from baccarat_gui.ui.theme.style import WIDGET_STYLE, apply_theme

APP_ID = "baccarat"  # the name of the Linux desktop file, by which a desktop finds the window's icon
_QT_CANNOT_START = 2  # an exit status


def make_application() -> QApplication:
    """Make the one QApplication, with the game's name, its theme and its handling of clicks and keys."""
    # The style is an argument because `setStyle` makes PySide6 build all of QStyle's enums, which would
    # delay the first frame.
    app = _start_qt([*sys.argv[:1], "-style", WIDGET_STYLE, *platform_arguments()])
    app.setApplicationName("Baccarat")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    apply_theme(app)
    InputHabits(app)  # The application is its parent, and keeps it alive.
    return app


def platform_arguments(platform: str = sys.platform) -> list[str]:
    """Return the arguments that Qt needs on this system, unless the person has chosen a Qt platform."""
    if platform != "win32" or "QT_QPA_PLATFORM" in os.environ:
        return []
    # Qt's own FreeType draws the variable fonts as on Linux. Wine's DirectWrite loses their weights.
    return ["-platform", "windows:fontengine=freetype"]


def _start_qt(arguments: list[str]) -> QApplication:
    """Make the QApplication. If Qt cannot start, print the reason in one line and end the program."""
    messages: list[str] = []

    def collect_message(message_type: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        on_one_line = " ".join(message.split())
        messages.append(on_one_line)
        if message_type == QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this function returns.
            print(f"baccarat: {_reason_for_failure(messages)}", file=sys.stderr, flush=True)
            os._exit(_QT_CANNOT_START)

    qInstallMessageHandler(collect_message)
    app = QApplication(arguments)
    qInstallMessageHandler(None)
    for message in messages:
        print(message, file=sys.stderr)
    return app


def _reason_for_failure(messages: list[str]) -> str:
    """Say why Qt could not start. Its last message blames a missing library, whatever the cause."""
    if any("could not connect to display" in message for message in messages):
        return "there is no display to open the window on"
    return messages[0]
