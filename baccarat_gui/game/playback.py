"""Walking through a list of moments in time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from baccarat_gui.game.reveal import Beat, Moment, turned_first

# These end with a card face up, so what they tell is known only once they are over.
_TURNING = (Beat.FLIP, Beat.SQUEEZE)


class Playback:
    def __init__(self, moment: Moment) -> None:
        self._done = moment
        self._coming: deque[Moment] = deque()
        self._released = False
        self.progress = 0.0

    @property
    def running(self) -> bool:
        return bool(self._coming)

    @property
    def current(self) -> Moment:
        """The beat under way. Only the card that is turning may be drawn from it."""
        return self._coming[0] if self._coming else self._done

    @property
    def known(self) -> Moment:
        """What the bettor knows. Everything else is drawn and spoken from this."""
        return self._done if self.current.beat in _TURNING else self.current

    @property
    def waiting(self) -> bool:
        """Whether a squeeze is waiting for the bettor."""
        return self.current.beat is Beat.SQUEEZE and not self._released

    def previews(self) -> Iterator["Playback"]:
        """Each beat still to come, stopped near its end. For preparing art, never for showing."""
        for moment in tuple(self._coming):
            preview = Playback(moment)
            preview.progress = 0.9
            yield preview

    def play(self, moments: Iterable[Moment]) -> None:
        self._coming, self.progress, self._released = deque(moments), 0.0, False

    def release(self) -> None:
        self._released = True

    def choose(self, place: int) -> None:
        """Squeeze this card of the hand, if it is the other that was waiting."""
        if self.waiting and (after := self._coming[1]).beat is Beat.SQUEEZE and after.moving[0][1] == place:
            self._coming[0], self._coming[1] = turned_first(self.current, after)

    def hurry(self) -> None:
        """Jump to the next card that waits for the bettor, or else to the end."""
        self.advance(0, lambda _: 0)

    def advance(self, seconds: float, length_of: Callable[[Moment], float]) -> list[Moment]:
        """Move on, and return the moments that began."""
        began = []
        while self._coming and not self.waiting:
            length = length_of(self.current)
            if (left := length * (1 - self.progress)) > seconds:
                self.progress += seconds / length
                break
            seconds -= left
            self._done, self.progress, self._released = self._coming.popleft(), 0.0, False
            if self._coming:
                began.append(self.current)
        return began

    def finish(self) -> None:
        if self._coming:
            self._done = self._coming[-1]
        self.play(())
