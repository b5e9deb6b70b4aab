"""Runs a tournament's clock on its page: it gives the clock its seconds, shows it and reads it aloud."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from baccarat_gui.tournament.flow import TournamentFlow
from baccarat_gui.ui.tournament import words
from baccarat_gui.ui.tournament.clock_dial import ClockFace
from baccarat_gui.ui.tournament.seconds_in_sight import SecondsInSight
from baccarat_gui.ui.widgets.labels import announce


class TurnClock(QObject):
    """Drives the `BetClock` of a flow. Call `follow_flow` whenever the turn may have changed."""

    def __init__(
        self,
        page: QWidget,
        flow: TournamentFlow,
        show_face: Callable[[ClockFace], object],
        on_time_out: Callable[[], object],
    ) -> None:
        """`on_time_out` is called once in a turn, when the clock reaches zero."""
        super().__init__(page)
        self._page = page
        self._flow = flow
        self._show_face = show_face
        self._on_time_out = on_time_out
        self._is_halted = False
        self.seconds = SecondsInSight(page)
        self.seconds.ticked.connect(self._count_second)
        self.seconds.running_changed.connect(self._follow_start_or_stop)

    def follow_flow(self) -> None:
        """Count seconds only while the clock needs them, and show its time."""
        self.seconds.set_wanted(self._flow.clock_is_needed and not self._is_halted)
        clock = self._flow.clock
        if clock.seconds:
            is_due = self._flow.is_against_the_clock
            is_counting = is_due and self.seconds.is_running
            is_paused = is_due and not is_counting
            self._show_face(ClockFace(clock.seconds, clock.seconds_left, is_counting, is_paused))

    def halt(self) -> None:
        """Stop for good."""
        self._is_halted = True
        self.follow_flow()

    def read_aloud(self) -> None:
        """Tell a screen reader how long is left."""
        announce(self._page, words.time_left(self._flow.clock.seconds_left))

    def _follow_start_or_stop(self) -> None:
        self.follow_flow()
        if self.seconds.is_running and self._flow.is_against_the_clock:
            self.read_aloud()

    def _count_second(self) -> None:
        clock = self._flow.clock
        clock.tick()
        if self._flow.is_persons_turn and clock.has_run_out:
            self._on_time_out()
        elif clock.is_time_for_a_reminder:
            self.read_aloud()
        self.follow_flow()
