"""Long work on a thread, with progress and cancel."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.progress import Cancelled, Progress
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.ui.widgets.kit import button, column, keep_room, label, row
from baccarat_gui.ui.widgets.messages import tell

T = TypeVar("T")
_POLL_MILLISECONDS = 15
_STEPS = 1000


class _Job(threading.Thread):
    """It never touches Qt: the bar asks after it, so either may outlive the other."""

    def __init__(
        self,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object],
    ) -> None:
        super().__init__(daemon=True)
        self._work, self.done, self.failed = work, done, failed
        self.cancelled = False
        self.share = 0.0
        self.result: object = None
        self.error: Exception | None = None

    def _progress(self, share: float) -> None:
        if self.cancelled:
            raise Cancelled
        self.share = share

    def run(self) -> None:
        try:
            self.result = self._work(self._progress)
        except Exception as error:
            self.error = error


def complain(parent: QWidget, error: Exception) -> None:
    if not isinstance(error, Cancelled):
        tell(parent.window(), str(error))


class Task(QObject):
    """Runs one job at a time: a new one cancels the one before."""

    progressed = Signal(float)
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        """`failed` hears of bad input, a failing disk and a cancel. Any other error is raised."""
        self.cancel()
        self._job = _Job(work, done, failed)
        self._job.start()
        self._timer.start()

    def cancel(self) -> None:
        if self._job:
            self._job.cancelled = True

    def _poll(self) -> None:
        job = self._job
        if job is None or job.is_alive():
            self.progressed.emit(min(job.share, 1) if job else 0)
            return
        self._job = None
        self._timer.stop()
        self.ended.emit()
        if job.error is None:
            job.done(job.result)
        elif isinstance(job.error, Cancelled | ValueError | StorageError | OSError):
            job.failed(job.error)
        else:
            raise job.error


class TaskBar(QWidget):
    """A `Task` that shows itself, but only while it works."""

    def __init__(self, *, cancellable: bool = True) -> None:
        super().__init__()
        self._task = Task(self)
        self._bar = QProgressBar(maximum=_STEPS)
        self._bar.setAccessibleName(tr("Progress"))
        self._stop = button(tr("Stop"), self.cancel)
        self._stop.setVisible(cancellable)
        self.setLayout(row(self._bar, self._stop))
        keep_room(self)
        self._task.progressed.connect(self._show_share)
        self._task.ended.connect(self.hide)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._task.busy

    def start(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        self._task.start(work, done, failed or partial(complain, self))
        self._show_share(0)
        self.show()

    def cancel(self) -> None:
        self._task.cancel()

    def _show_share(self, share: float) -> None:
        self._bar.setValue(int(share * _STEPS))

    def hideEvent(self, event: QHideEvent) -> None:
        if not self.window().isVisible():
            self.cancel()


class Working(QDialog):
    """Holds the whole program still until one job has ended, and says if it failed."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        work: Callable[[Progress], None],
        done: Callable[[], object],
        *,
        cancellable: bool = True,
    ) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(title)
        self._cancellable = cancellable
        self.task = TaskBar(cancellable=cancellable)
        self.setLayout(column(label(title, "title"), self.task, margin=18))
        self.setMinimumWidth(380)

        def failed(error: Exception) -> None:
            self.accept()
            complain(parent, error)

        def succeeded(_: None) -> None:
            self.accept()
            done()

        self.show()
        self.task.start(work, succeeded, failed)

    def reject(self) -> None:
        if self._cancellable:
            self.task.cancel()
