"""Adds overlapping effects into one stream."""

import threading
import time
from collections.abc import Generator, Sequence

import numpy as np

from baccarat_gui.ui.sound.effects import SAMPLE_RATE, Wave
from baccarat_gui.ui.sound.voice import clip_path

_MOST_VOICES = 12
_FADE_FRAMES = 400
_FULL_SCALE = 32_000


def read_phrases(phrases: Sequence[str]) -> Wave:
    import miniaudio

    # From bytes, because miniaudio cannot open every path on Windows.
    clips = (
        miniaudio.decode(clip_path(each).read_bytes(), nchannels=1, sample_rate=SAMPLE_RATE)
        for each in phrases
    )
    return np.concatenate([np.zeros(0), *(np.array(clip.samples) / 2**15 for clip in clips)])


class Mixer:
    def __init__(self) -> None:
        self._voices: list[Wave] = []
        self._speech: Wave = np.zeros(0)
        self._lock = threading.Lock()
        self._last_read = time.monotonic()

    def add(self, wave: Wave) -> None:
        with self._lock:
            self._voices = [*self._voices, wave][-_MOST_VOICES:]

    def say(self, wave: Wave) -> None:
        """In place of whatever is being said, which fades at once."""
        with self._lock:
            tail = self._speech[:_FADE_FRAMES]
            self._speech = np.concatenate([tail * np.linspace(1, 0, len(tail)), wave])

    @property
    def speaking(self) -> bool:
        return bool(len(self._speech))

    @property
    def seconds_since_read(self) -> float:
        return time.monotonic() - self._last_read

    def read(self, frames: int) -> bytes:
        """Mono 16-bit samples. The sum is rounded off softly, so it can never clip."""
        self._last_read = time.monotonic()
        mix = np.zeros(frames)
        with self._lock:
            for voice in (*self._voices, self._speech):
                mix[: len(voice)] += voice[:frames]
            self._speech = self._speech[frames:]
            self._voices = [voice[frames:] for voice in self._voices if len(voice) > frames]
        return (np.tanh(mix) * _FULL_SCALE).astype(np.int16).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        """In the form that miniaudio pulls from: it sends the number of frames that it wants."""
        frames = yield b""
        while True:
            frames = yield self.read(frames)
