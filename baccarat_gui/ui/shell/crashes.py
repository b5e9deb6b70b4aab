"""Unexpected errors go to a log file, and a dialog names it."""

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


class _LogFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk takes the log with it, so say on standard error what would have been logged."""
        if sys.stderr:
            print(f"baccarat: {self.format(record)}", file=sys.stderr)


class CrashReporter(QObject):
    _happened = Signal(str)

    def __init__(self, log: Path) -> None:
        super().__init__()
        self._log = log
        self._box: QWidget | None = None
        # Queued, because the error may come from a paint event or another thread.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        handler = _LogFile(self._log, maxBytes=500_000, backupCount=1, encoding="utf-8", delay=True)
        handler.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(message)s"))
        logging.getLogger("baccarat_gui").addHandler(handler)
        sys.excepthook = self.report
        threading.excepthook = lambda hook: self.report(hook.exc_type, hook.exc_value, hook.exc_traceback)

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        logging.getLogger(__name__).error("Unexpected error", exc_info=(kind, error or kind(), trace))
        text = tr(
            "Something went wrong. Every finished hand has been saved. The details are in {log}",
            log=self._log,
        )
        self._happened.emit(str(error) if isinstance(error, StorageError) else text)

    def _show(self, text: str) -> None:
        from baccarat_gui.ui.widgets.messages import notice

        if self._box is None or not self._box.isVisible():
            self._box = notice(None, text)
            self._box.show()
