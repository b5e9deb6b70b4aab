"""A timer that counts only the seconds in which a page can be seen and used."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

SECOND_IN_MILLISECONDS = 1000
# The events of a page, its window or a menu after which the page may have come into sight or left it.
_EVENTS_THAT_MATTER = (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Expose, QEvent.Type.WindowStateChange)


class SecondsInSight(QObject):
    """Emits `ticked` once a second while it is wanted and its page is in sight. Otherwise no timer runs.

    It counts the timer's ticks and never reads the time, so however long the machine sleeps or stalls,
    no more than one second passes.
    """

    ticked = Signal()
    running_changed = Signal()

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._is_wanted = False
        self._is_watching = False
        self._native_menu_is_open = False
        self._timer = QTimer(self, interval=SECOND_IN_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        # An event arrives before the change that it announces is complete, so the check comes afterwards.
        self._check_soon = QTimer(self, singleShot=True, interval=0)
        self._check_soon.timeout.connect(self._start_or_stop)

    @property
    def is_running(self) -> bool:
        """Whether seconds are being counted."""
        return self._timer.isActive()

    def set_wanted(self, wanted: bool) -> None:
        """Say whether there is anything to count."""
        self._is_wanted = wanted
        if wanted and not self._is_watching:
            self._start_watching()
        self._start_or_stop()

    def tick(self) -> None:
        """Count a second, unless the page has left sight. A menu that opens is noticed only here."""
        self._start_or_stop()
        if self.is_running:
            self.ticked.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _EVENTS_THAT_MATTER:
            self._check_soon.start()
        return False

    def _start_watching(self) -> None:
        self._is_watching = True
        self._page.installEventFilter(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._check_after_focus_moves)
        # The menus at the top of a Mac's screen are the system's own, and are not Qt's pop-ups.
        menu_bars = [widget for widget in application.topLevelWidgets() if isinstance(widget, QMenuBar)]
        for menu_bar in menu_bars:
            for menu in menu_bar.findChildren(QMenu):
                menu.aboutToShow.connect(self._follow_menu_opening)
                menu.aboutToHide.connect(self._follow_menu_closing)

    def _check_after_focus_moves(self) -> None:
        self._check_soon.start()

    def _follow_menu_opening(self) -> None:
        self._native_menu_is_open = True
        self._start_or_stop()

    def _follow_menu_closing(self) -> None:
        self._native_menu_is_open = False
        self._check_soon.start()

    def _start_or_stop(self) -> None:
        should_run = self._is_wanted and self._page_is_in_sight()
        if should_run == self.is_running:
            return
        if should_run:
            self._timer.start()
        else:
            self._timer.stop()
        self.running_changed.emit()

    def _page_is_in_sight(self) -> bool:
        """Return whether the page can be seen, and watch whatever could change that."""
        window = self._page.window()
        handle = window.windowHandle()
        obstacle = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        for watched in (handle, obstacle):
            if watched is not None:
                watched.installEventFilter(self)
        if handle is None or obstacle is not None or self._native_menu_is_open:
            return False
        # Most systems do not say when another window covers this one, so only the active one is in sight.
        is_in_front = QApplication.focusWindow() is handle
        return is_in_front and self._page.isVisible() and handle.isExposed() and not window.isMinimized()
