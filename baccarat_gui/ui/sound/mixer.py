"""Adds overlapping effects into one stream."""

import threading
from collections.abc import Generator

import numpy as np

from baccarat_gui.ui.sound.effects import Wave

_MOST_VOICES = 12
_FULL_SCALE = 32_000


class Mixer:
    def __init__(self) -> None:
        self._voices: list[Wave] = []
        self._lock = threading.Lock()

    def add(self, wave: Wave) -> None:
        with self._lock:
            self._voices = [*self._voices, wave][-_MOST_VOICES:]

    def read(self, frames: int) -> bytes:
        """Mono 16-bit samples. The sum is rounded off softly, so it can never clip."""
        mix = np.zeros(frames)
        with self._lock:
            for voice in self._voices:
                mix[: len(voice)] += voice[:frames]
            self._voices = [voice[frames:] for voice in self._voices if len(voice) > frames]
        return (np.tanh(mix) * _FULL_SCALE).astype(np.int16).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        """In the form that miniaudio pulls from: it sends the number of frames that it wants."""
        frames = yield b""
        while True:
            frames = yield self.read(frames)
