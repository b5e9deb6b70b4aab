"""Animation time, which passes at the screen's rate and stands still while nothing moves."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# After a stall, carry on from where the picture was.
_LONGEST_STEP_SECONDS = 0.1


class Clock(QObject):
    ticked = Signal(float)

    by_hand = False  # if set, time passes only through `advance`: for tests and benchmarks

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.now = 0.0
        self.drops = 0
        self._busy_until = self._last_tick = 0.0
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self.follow_screen(60)

    @property
    def busy(self) -> bool:
        return self.now < self._busy_until

    @property
    def frame_milliseconds(self) -> int:
        return self._timer.interval()

    def follow_screen(self, frames_a_second: float) -> None:
        self._timer.setInterval(max(2, int(1000 / max(frames_a_second, 30))))

    def keep_moving(self, seconds: float) -> float:
        """Run for a motion of this length, and give the time at which it begins."""
        self._busy_until = max(self._busy_until, self.now + seconds)
        self.run(self.busy or self._timer.isActive())
        return self.now

    def drop_motions(self) -> None:
        self._busy_until = 0
        self.drops += 1

    def run(self, wanted: bool) -> None:
        if not wanted or self.by_hand:
            self._timer.stop()
        elif not self._timer.isActive():
            self._last_tick = time.perf_counter()
            self._timer.start()

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.ticked.emit(seconds)

    def _tick(self) -> None:
        now = time.perf_counter()
        elapsed, self._last_tick = now - self._last_tick, now
        self.advance(min(elapsed, _LONGEST_STEP_SECONDS))


class Stopwatch:
    """The age of a motion that nothing waits for. It is infinite unless the motion is under way."""

    def __init__(self, clock: Clock, pace: Callable[[], float]) -> None:
        self._clock, self._pace_now = clock, pace
        self._began = self._length = self._pace = 0.0
        self._drops = 0

    def start(self, seconds: float) -> None:
        self._pace, self._length, self._drops = self._pace_now(), seconds, self._clock.drops
        self._began = self._clock.keep_moving(seconds * self._pace)

    @property
    def seconds(self) -> float:
        """As they would be at normal speed."""
        passed = self._clock.now - self._began
        over = self._drops != self._clock.drops or passed >= self._length * self._pace - 1e-9
        return math.inf if over else passed / self._pace
