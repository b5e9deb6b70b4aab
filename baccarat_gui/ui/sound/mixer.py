"""Adds overlapping effects and the dealer's speech together, into one stream for the sound device."""

import threading
import time
from collections.abc import Generator, Sequence

import numpy as np

from baccarat_gui.ui.sound.effects import SAMPLE_RATE, Wave
from baccarat_gui.ui.sound.voice import clip_path

_MAX_EFFECTS_AT_ONCE = 12
_FADE_OUT_SAMPLES = 400
_SIXTEEN_BIT_FULL_SCALE = 2**15
_LOUDEST_OUTPUT = 32_000  # a little under full scale


def read_phrases(phrases: Sequence[str]) -> Wave:
    """Return the recordings of the dealer's phrases, one after another. No phrases give an empty wave."""
    import miniaudio

    waves = [np.zeros(0)]
    for phrase in phrases:
        # The clip is decoded from bytes, because miniaudio cannot open every path on Windows.
        clip = miniaudio.decode(clip_path(phrase).read_bytes(), nchannels=1, sample_rate=SAMPLE_RATE)
        waves.append(np.array(clip.samples) / _SIXTEEN_BIT_FULL_SCALE)
    return np.concatenate(waves)


class Mixer:
    """Holds what is left to play of each sound. One thread adds sounds while the device's thread reads."""

    def __init__(self) -> None:
        self._effects: list[Wave] = []
        self._speech: Wave = np.zeros(0)
        self._lock = threading.Lock()
        self._last_read_at = time.monotonic()

    def add(self, wave: Wave) -> None:
        """Play an effect on top of the others. If there are too many, the oldest is dropped."""
        with self._lock:
            self._effects.append(wave)
            self._effects = self._effects[-_MAX_EFFECTS_AT_ONCE:]

    def say(self, wave: Wave) -> None:
        """Play speech in place of whatever is being said, which fades out quickly to avoid a click."""
        with self._lock:
            interrupted = self._speech[:_FADE_OUT_SAMPLES]
            faded_out = interrupted * np.linspace(1, 0, len(interrupted))
            self._speech = np.concatenate([faded_out, wave])

    @property
    def speaking(self) -> bool:
        """Whether any speech is left to play."""
        return len(self._speech) > 0

    @property
    def seconds_since_read(self) -> float:
        """How long it is since the device last asked for sound."""
        return time.monotonic() - self._last_read_at

    def read(self, frames: int) -> bytes:
        """Take the next `frames` samples of the mix, as mono 16-bit audio. Silence fills any shortfall."""
        self._last_read_at = time.monotonic()
        mix = np.zeros(frames)
        with self._lock:
            for wave in (*self._effects, self._speech):
                samples = wave[:frames]
                mix[: len(samples)] += samples
            self._speech = self._speech[frames:]
            self._effects = [wave[frames:] for wave in self._effects if len(wave) > frames]
        # The hyperbolic tangent rounds a loud sum off softly, so that it can never clip.
        limited = np.tanh(mix)
        return (limited * _LOUDEST_OUTPUT).astype(np.int16).tobytes()

    def stream(self) -> Generator[bytes, int, None]:
        """Return the generator that miniaudio plays from. It sends a number of frames, and gets them back."""
        frames = yield b""
        while True:
            frames = yield self.read(frames)
