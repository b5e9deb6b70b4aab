"""Running slow work on a background thread, so that the window stays responsive.

The work is a function that takes a `Progress`. It calls that from time to time with the share that it has
done, from 0 to 1. The call raises `Cancelled` once the work is not wanted. The work must not touch any
widget. Its result is given to a callback on the main thread.

`BackgroundTask` shows nothing. `task_progress.py` has a progress bar and a dialog that do.
"""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from baccarat_gui.progress import Cancelled, Progress
from baccarat_gui.storage.errors import StorageError

T = TypeVar("T")
_POLL_MILLISECONDS = 15
# These mean a cancellation, bad input or a failing disk. Any other error is a bug.
_EXPECTED_ERRORS = (Cancelled, ValueError, StorageError, OSError)


class _Job(threading.Thread):
    """A thread that runs one piece of work, and holds its progress and its outcome.

    It never touches Qt. The `BackgroundTask` polls it instead, so either can safely outlive the other.
    """

    def __init__(
        self,
        work: Callable[[Progress], Any],
        on_done: Callable[[Any], object],
        on_failed: Callable[[Exception], object],
    ) -> None:
        super().__init__(daemon=True)
        self._work = work
        # The job only holds these two. The `BackgroundTask` calls them, on the main thread.
        self.on_done = on_done
        self.on_failed = on_failed
        self.cancelled = False
        self.share_done = 0.0
        self.result: object = None
        self.error: Exception | None = None

    def _report_progress(self, share_done: float) -> None:
        if self.cancelled:
            raise Cancelled
        self.share_done = share_done

    def run(self) -> None:
        try:
            self.result = self._work(self._report_progress)
        except Exception as error:
            self.error = error


class BackgroundTask(QObject):
    """Runs one piece of work at a time on a background thread, and shows nothing."""

    progressed = Signal(float)  # The argument is the share that is done, from 0 to 1.
    ended = Signal()  # The work has stopped, for any reason. Its callback is called next.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        """Whether work has been started whose outcome has not yet been reported."""
        return self._job is not None

    def start(
        self,
        work: Callable[[Progress], T],
        on_done: Callable[[T], object],
        on_failed: Callable[[Exception], object],
    ) -> None:
        """Start `work`, and later call `on_done` with its result.

        After a cancellation, bad input or a disk error, `on_failed` is called with the error instead.
        Any other error is raised on the main thread. Earlier work that is still running is cancelled, and
        neither of its callbacks is called.
        """
        self.cancel()
        self._job = _Job(work, on_done, on_failed)
        self._job.start()
        self._timer.start()

    def cancel(self) -> None:
        """Ask the work to stop. It does so when it next reports its progress."""
        if self._job is not None:
            self._job.cancelled = True

    def _poll(self) -> None:
        job = self._job
        if job is None:
            self.progressed.emit(0)
        elif job.is_alive():
            self.progressed.emit(min(job.share_done, 1))
        else:
            self._report_outcome(job)

    def _report_outcome(self, job: _Job) -> None:
        self._job = None
        self._timer.stop()
        self.ended.emit()
        if job.error is None:
            job.on_done(job.result)
        elif isinstance(job.error, _EXPECTED_ERRORS):
            job.on_failed(job.error)
        else:
            raise job.error
