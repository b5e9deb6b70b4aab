"""Playing effects. All the work is on a thread, so a slow or missing device never delays the table."""

import ctypes
import logging
import queue
import threading
import time
from contextlib import closing, suppress
from functools import cache
from typing import Any

_BUFFER_MILLISECONDS = 30
# An open device costs CPU even in silence, so it is closed after this long.
_IDLE_SECONDS = 2.5
_STALE_SECONDS = 0.6
# A device that has asked for no sound for this long has been unplugged.
_LOST_SECONDS = 2.0
_RETRY_SECONDS = 30
Sound = str | tuple[str, ...]  # an effect, or the dealer's phrases


@cache
def _hush_alsa() -> object:
    """Without a sound card ALSA prints pages of errors. The result keeps the handler alive."""
    with suppress(OSError):
        handler = ctypes.CFUNCTYPE(None)(lambda: None)
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
        return handler
    return None


def open_device() -> Any:
    _hush_alsa()
    import miniaudio

    from baccarat_gui.ui.sound.effects import SAMPLE_RATE

    real = [backend for backend in miniaudio.get_enabled_backends() if backend is not miniaudio.Backend.NULL]
    return miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_BUFFER_MILLISECONDS,
        backends=sorted(real, key=lambda backend: backend.value),
        app_name="Baccarat",
    )


class Speaker:
    def __init__(self) -> None:
        self._wanted: queue.SimpleQueue[tuple[Sound, float, float] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._silent_until = 0.0

    def play(self, effect: Sound, volume: int) -> None:
        """`volume` is 0 to 100. Phrases cut short any that are being said; none at all is silence."""
        if volume <= 0 or not (effect or self._thread) or time.monotonic() < self._silent_until:
            return
        self._wanted.put((effect, (min(volume, 100) / 100) ** 1.6, time.monotonic()))
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, daemon=True)
            self._thread.start()

    def close(self) -> None:
        if self._thread is not None:
            self._wanted.put(None)
            self._thread.join(1)
            self._thread = None

    def _work(self) -> None:
        while request := self._wanted.get():
            if time.monotonic() < self._silent_until:
                continue
            try:
                if not self._play_until_idle(request):
                    return
            except Exception as error:  # whatever the audio system raises, the answer is silence
                if not self._silent_until:
                    logging.getLogger(__name__).warning("No sound: %s", error)
                self._silent_until = time.monotonic() + _RETRY_SECONDS

    def _play_until_idle(self, request: tuple[Sound, float, float] | None) -> bool:
        """Open the device, and play until it is idle or lost. False if the speaker was closed meanwhile."""
        with closing(open_device()) as device:
            from numpy.random import default_rng

            from baccarat_gui.ui.sound.effects import make_effect
            from baccarat_gui.ui.sound.mixer import Mixer, read_phrases

            mixer, rng = Mixer(), default_rng()
            stream = mixer.stream()
            next(stream)
            device.start(stream)
            while request:
                effect, gain, asked_at = request
                fresh = time.monotonic() - asked_at < _STALE_SECONDS
                if isinstance(effect, tuple):
                    mixer.say(read_phrases(effect * fresh) * gain)
                elif fresh:
                    mixer.add(make_effect(effect, rng) * gain)
                while True:
                    try:
                        request = self._wanted.get(timeout=_IDLE_SECONDS)
                        break
                    except queue.Empty:
                        if not mixer.speaking or mixer.seconds_since_read > _LOST_SECONDS:
                            return True
                if request and mixer.seconds_since_read > _LOST_SECONDS:
                    self._wanted.put(request)  # for whichever device is opened next
                    return True
        return False
