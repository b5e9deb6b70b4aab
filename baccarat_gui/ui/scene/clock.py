"""Animation time, which passes at the screen's rate and stands still while nothing moves."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# One tick never adds more than this, so after a stall the picture carries on from where it was.
_LONGEST_STEP_SECONDS = 0.1
_DEFAULT_FRAMES_PER_SECOND = 60
_MIN_FRAMES_PER_SECOND = 30
_MIN_FRAME_MILLISECONDS = 2
_ROUNDING_ERROR = 1e-9


class Clock(QObject):
    """The time, in seconds, from which animations work out where things are.

    Nothing is moved step by step. To animate something:

    1. Call `keep_moving` with the length of the motion, and store the start time that it returns.
    2. The clock emits `ticked` once for each frame of the screen, and its owner redraws the stage.
    3. In the stage's `sprites`, work out the position from `clock.now` minus the start time.

    The clock does not stop by itself. After each tick its owner calls `set_running`, with False once
    `busy` is false and nothing else needs time. A still picture then costs no CPU.
    """

    ticked = Signal(float)  # with the seconds since the last tick

    # If this is set, time passes only through `advance`. It is for tests and benchmarks.
    is_manual = False

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.now = 0.0
        self.times_dropped = 0  # how often `drop_motions` has been called
        self._busy_until = 0.0
        self._real_time_of_last_tick = 0.0
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self.follow_screen(_DEFAULT_FRAMES_PER_SECOND)

    @property
    def busy(self) -> bool:
        """Whether any motion that was given to `keep_moving` is still under way."""
        return self.now < self._busy_until

    @property
    def frame_milliseconds(self) -> int:
        """The time between ticks."""
        return self._timer.interval()

    def follow_screen(self, frames_per_second: float) -> None:
        """Tick at a screen's refresh rate."""
        milliseconds = int(1000 / max(frames_per_second, _MIN_FRAMES_PER_SECOND))
        self._timer.setInterval(max(_MIN_FRAME_MILLISECONDS, milliseconds))

    def keep_moving(self, seconds: float) -> float:
        """Keep ticking for a motion of this length, and return the time at which the motion begins."""
        self._busy_until = max(self._busy_until, self.now + seconds)
        self.set_running(self.busy or self._timer.isActive())
        return self.now

    def drop_motions(self) -> None:
        """Treat every motion as finished. The clock stops being busy, and every `Stopwatch` on it ends."""
        self._busy_until = 0
        self.times_dropped += 1

    def set_running(self, running: bool) -> None:
        """Start or stop the ticks. The real time that passes while they are stopped is not counted."""
        if not running or self.is_manual:
            self._timer.stop()
        elif not self._timer.isActive():
            self._real_time_of_last_tick = time.perf_counter()
            self._timer.start()

    def advance(self, seconds: float) -> None:
        """Move the time on, and emit `ticked`."""
        self.now += seconds
        self.ticked.emit(seconds)

    def _tick(self) -> None:
        real_time = time.perf_counter()
        elapsed = real_time - self._real_time_of_last_tick
        self._real_time_of_last_tick = real_time
        self.advance(min(elapsed, _LONGEST_STEP_SECONDS))


class Stopwatch:
    """Times a motion that play does not wait for, such as a computer player's chips sliding to a bet.

    `pace` returns how many times longer than normal a motion takes. It is 0 if animation is off.
    """

    def __init__(self, clock: Clock, pace: Callable[[], float]) -> None:
        self._clock = clock
        self._current_pace = pace
        self._pace = 0.0  # as it was at the start
        self._normal_seconds = 0.0
        self._started_at = 0.0
        self._times_dropped_at_start = 0

    def start(self, seconds: float) -> None:
        """Start a motion that lasts this long at normal speed."""
        self._pace = self._current_pace()
        self._normal_seconds = seconds
        self._times_dropped_at_start = self._clock.times_dropped
        self._started_at = self._clock.keep_moving(seconds * self._pace)

    @property
    def seconds(self) -> float:
        """How far the motion has got, in seconds at normal speed. It is infinite if none is under way."""
        if self._times_dropped_at_start != self._clock.times_dropped:
            return math.inf
        elapsed = self._clock.now - self._started_at
        if elapsed >= self._normal_seconds * self._pace - _ROUNDING_ERROR:
            return math.inf
        return elapsed / self._pace
