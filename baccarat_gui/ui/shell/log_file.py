"""The log file in the data folder."""

import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

from baccarat_gui import __version__

_MAX_LOG_BYTES = 500_000  # A longer log is set aside, and a new one is begun.


class LogFile(RotatingFileHandler):
    """Writes each record with its time and the game's version."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, maxBytes=_MAX_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
        self.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(message)s"))

    def handleError(self, record: logging.LogRecord) -> None:
        """Print a record to standard error if it cannot be written to the log, as when the disk is full."""
        # A program that was started without a console has no standard error.
        if sys.stderr:
            print(f"baccarat: {self.format(record)}", file=sys.stderr)
