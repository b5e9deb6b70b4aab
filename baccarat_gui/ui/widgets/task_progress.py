"""Showing how a `BackgroundTask` is going: in a bar on a page, or in a dialog that blocks the program."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.progress import Cancelled, Progress
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import column, keep_space_when_hidden, row
from baccarat_gui.ui.widgets.messages import show_message
from baccarat_gui.ui.widgets.tasks import BackgroundTask

T = TypeVar("T")
_PROGRESS_BAR_STEPS = 1000


def show_task_error(parent: QWidget, error: Exception) -> None:
    """Show why some background work failed, in a message box. Show nothing if it was cancelled."""
    if not isinstance(error, Cancelled):
        show_message(parent.window(), str(error))


class TaskProgressBar(QWidget):
    """A progress bar and a Stop button, which run a `BackgroundTask` and are visible only while it works."""

    def __init__(self, *, cancellable: bool = True) -> None:
        super().__init__()
        self._task = BackgroundTask(self)
        self._progress_bar = QProgressBar(maximum=_PROGRESS_BAR_STEPS)
        self._progress_bar.setAccessibleName(tr("Progress"))
        self._stop_button = button(tr("Stop"), self.cancel)
        self._stop_button.setVisible(cancellable)
        self.setLayout(row(self._progress_bar, self._stop_button))
        keep_space_when_hidden(self)
        self._task.progressed.connect(self._show_progress)
        self._task.ended.connect(self.hide)
        self.hide()

    @property
    def busy(self) -> bool:
        """Whether work has been started whose outcome has not yet been reported."""
        return self._task.busy

    def start(
        self,
        work: Callable[[Progress], T],
        on_done: Callable[[T], object],
        on_failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Show the bar and start `work`, as `BackgroundTask.start` does.

        Without `on_failed`, an error is shown in a message box.
        """
        self._task.start(work, on_done, on_failed or partial(show_task_error, self))
        self._show_progress(0)
        self.show()

    def cancel(self) -> None:
        """Ask the work to stop, as the Stop button does."""
        self._task.cancel()

    def _show_progress(self, share_done: float) -> None:
        self._progress_bar.setValue(int(share_done * _PROGRESS_BAR_STEPS))

    def hideEvent(self, event: QHideEvent) -> None:
        """Cancel the work when the window closes. It carries on if only the bar's page is hidden."""
        if not self.window().isVisible():
            self.cancel()


class ProgressDialog(QDialog):
    """A dialog with a progress bar, which blocks the rest of the program until some work has ended.

    Making one opens it and starts `work`. The dialog then closes itself, and either calls `on_done` or
    shows why the work failed.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        work: Callable[[Progress], None],
        on_done: Callable[[], object],
        *,
        cancellable: bool = True,
    ) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(title)
        self._cancellable = cancellable
        self.task = TaskProgressBar(cancellable=cancellable)
        self.setLayout(column(label(title, "title"), self.task, margin=18))
        self.setMinimumWidth(380)

        def close_and_show_error(error: Exception) -> None:
            self.accept()
            show_task_error(parent, error)

        def close_and_report_success(_: None) -> None:
            self.accept()
            on_done()

        self.show()
        self.task.start(work, close_and_report_success, close_and_show_error)

    def reject(self) -> None:
        """Make Esc and the close button cancel the work. The dialog stays until the work has stopped."""
        if self._cancellable:
            self.task.cancel()
