"""Reporting unexpected errors: the details go to a log file, and a message box says where that file is."""

import logging
import sys
import threading
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError


class _LogFileOpener(logging.Handler):
    """Passes each record to the log file. Most runs log nothing, so that code is loaded on first use."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._file: logging.Handler | None = None

    def emit(self, record: logging.LogRecord) -> None:
        from baccarat_gui.ui.shell.log_file import LogFile

        if self._file is None:
            self._file = LogFile(self._path)
        self._file.handle(record)


class CrashReporter(QObject):
    """Logs each exception that nothing catches, on any thread, and tells the person. The game carries on."""

    _error_logged = Signal(str)  # with the message for the person

    def __init__(self, log_path: Path) -> None:
        super().__init__()
        self._log_path = log_path
        self._message_box: QWidget | None = None
        # The connection is queued, because the error may come from a paint event or another thread.
        self._error_logged.connect(self._show_message, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        """Send the game's logging to the log file, and take over Python's hooks for uncaught exceptions."""
        logging.getLogger("baccarat_gui").addHandler(_LogFileOpener(self._log_path))
        sys.excepthook = self._report
        threading.excepthook = self._report_from_thread

    def _report_from_thread(self, failure: threading.ExceptHookArgs) -> None:
        self._report(failure.exc_type, failure.exc_value, failure.exc_traceback)

    def _report(
        self, error_type: type[BaseException], error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        """Log an exception, and ask the interface's thread to show a message about it."""
        exception_info = (error_type, error or error_type(), traceback)
        logging.getLogger(__name__).error("Unexpected error", exc_info=exception_info)
        if isinstance(error, StorageError):
            # Its text is already a sentence for the person.
            message = str(error)
        else:
            message = tr(
                "Something went wrong. Every finished hand has been saved. The details are in {log}",
                log=self._log_path,
            )
        self._error_logged.emit(message)

    def _show_message(self, message: str) -> None:
        """Show a message box, unless one is still open. An error that keeps recurring then shows only one."""
        from baccarat_gui.ui.widgets.messages import ok_message_box

        if self._message_box is not None and self._message_box.isVisible():
            return
        self._message_box = ok_message_box(None, message)
        self._message_box.show()
