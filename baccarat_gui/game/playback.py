"""Steps through a list of moments as time passes, like a film player."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from baccarat_gui.game.reveal import CARD_TURNING_BEATS, Beat, Moment

_PREVIEW_PROGRESS = 0.9


class Playback:
    """The moment that is being shown, and those still to come. It has no clock: `advance` gives it time.

    A squeeze, in which the person turns a card over, holds the playback up until the card is released.
    """

    def __init__(self, moment: Moment) -> None:
        """Begin at rest on this moment."""
        self._last_finished = moment
        self._queue: deque[Moment] = deque()  # the moment under way, and then those that follow it
        self._squeeze_is_released = False
        self.progress = 0.0  # through the moment under way, from 0 to 1

    @property
    def is_running(self) -> bool:
        """Whether any moment has yet to finish."""
        return bool(self._queue)

    @property
    def current_moment(self) -> Moment:
        """The moment under way or, at rest, the last one. Only a turning card may be drawn from it."""
        return self._queue[0] if self._queue else self._last_finished

    @property
    def known_moment(self) -> Moment:
        """The latest moment that gives nothing away. All but a turning card is drawn and spoken from it."""
        current = self.current_moment
        if current.beat in CARD_TURNING_BEATS:
            # The person knows what these beats reveal only once they are over.
            return self._last_finished
        return current

    @property
    def waits_for_squeeze(self) -> bool:
        """Whether a squeeze is waiting for the person to turn the card."""
        return self.current_moment.beat is Beat.SQUEEZE and not self._squeeze_is_released

    def previews(self) -> Iterator["Playback"]:
        """Give a playback of each unfinished moment, stopped near its end.

        They are for drawing pictures ahead of time. They reveal cards, and so must never be shown.
        """
        for moment in tuple(self._queue):
            preview = Playback(moment)
            preview.progress = _PREVIEW_PROGRESS
            yield preview

    def play(self, moments: Iterable[Moment]) -> None:
        """Start on these moments, in place of any that were still to come."""
        self._queue = deque(moments)
        self._begin_moment()

    def release_squeeze(self) -> None:
        """Let the card that is being squeezed turn over."""
        self._squeeze_is_released = True

    @property
    def committed_moment(self) -> Moment:
        """The latest moment that `revise` leaves alone. A squeeze that waits is open to change."""
        return self._last_finished if self.waits_for_squeeze else self.current_moment

    def revise(self, moments: Sequence[Moment]) -> None:
        """Follow another version of the hand from here on. It is as long, and the same up to this point."""
        open_to_change = len(self._queue) if self.waits_for_squeeze else len(self._queue) - 1
        heard = self.committed_moment.spoken
        for from_end in range(1, min(open_to_change, len(moments)) + 1):
            moment = moments[-from_end]
            # The voice says any phrases that are a new object, even if their words are the same.
            self._queue[-from_end] = replace(moment, spoken=heard) if moment.spoken == heard else moment

    def hurry(self) -> None:
        """Jump to the next card that waits for the person, or else to the end."""
        self.advance(seconds=0, length_of=lambda moment: 0)

    def advance(self, seconds: float, length_of: Callable[[Moment], float]) -> list[Moment]:
        """Let time pass, and return the moments that began. `length_of` gives a moment's seconds."""
        began = []
        while self._queue and not self.waits_for_squeeze:
            length = length_of(self.current_moment)
            seconds_to_finish = length * (1 - self.progress)
            if seconds_to_finish > seconds:
                self.progress += seconds / length
                break
            seconds -= seconds_to_finish
            self._last_finished = self._queue.popleft()
            self._begin_moment()
            if self._queue:
                began.append(self.current_moment)
        return began

    def finish(self) -> None:
        """Jump to the end, even past cards that wait for the person."""
        if self._queue:
            self._last_finished = self._queue[-1]
        self.play(())

    def _begin_moment(self) -> None:
        self.progress = 0.0
        self._squeeze_is_released = False
