"""Reporting unexpected errors: the details go to a log file, and a message box says where that file is."""

import logging
import sys
import threading
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from baccarat_gui import __version__
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError

_MAX_LOG_BYTES = 500_000  # A longer log is set aside, and a new one is begun.


class _LogFileHandler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """Print a record to standard error if it cannot be written to the log, as when the disk is full."""
        # A program that was started without a console has no standard error.
        if sys.stderr:
            print(f"baccarat: {self.format(record)}", file=sys.stderr)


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
        handler = _LogFileHandler(
            self._log_path, maxBytes=_MAX_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True
        )
        handler.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(message)s"))
        logging.getLogger("baccarat_gui").addHandler(handler)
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
