"""Steps through a list of moments as time passes, like a film player."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from baccarat_gui.game.reveal import Beat, Moment, swap_squeezes

# These beats end with a card face up, so the person knows what they reveal only once they are over.
_CARD_TURNING_BEATS = (Beat.FLIP, Beat.SQUEEZE)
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
        if current.beat in _CARD_TURNING_BEATS:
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

    def choose_card_to_squeeze(self, card_index: int) -> None:
        """Squeeze the card at this index in the hand first, if it was to be squeezed next."""
        if not self.waits_for_squeeze:
            return
        following = self._queue[1]
        if following.beat is not Beat.SQUEEZE:
            return
        _, following_index = following.moving_cards[0]
        if following_index == card_index:
            self._queue[0], self._queue[1] = swap_squeezes(self.current_moment, following)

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
