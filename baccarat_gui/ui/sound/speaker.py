"""Plays sound. All the work is on a thread, so a slow or missing device never delays the table.

NumPy and miniaudio are slow to load, so they are imported on that thread when the first sound is played.
"""

import ctypes
import logging
import queue
import threading
import time
from contextlib import closing, suppress
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from numpy.random import Generator

    from baccarat_gui.ui.sound.mixer import Mixer

_BUFFER_MILLISECONDS = 30
# An open device costs CPU even in silence, so it is closed after this long.
_IDLE_SECONDS = 2.5
# A sound that has waited this long would no longer match the picture, so it is not played.
_STALE_SECONDS = 0.6
# A device that has asked for no sound for this long has been unplugged.
_LOST_SECONDS = 2.0
# After the audio system fails, it is left alone for this long.
_RETRY_SECONDS = 30
_CLOSING_SECONDS = 1
_MAX_VOLUME = 100
# The gain is the volume to this power, because the ear hears small changes best in quiet sounds.
_VOLUME_CURVE = 1.6

# The name of one of the `EFFECTS`, or some phrases for the dealer to say.
Sound = str | tuple[str, ...]


class _Request(NamedTuple):
    """A sound that is waiting to be played."""

    sound: Sound
    gain: float  # what its samples are multiplied by, from 0 to 1
    asked_at: float  # by `time.monotonic`


class _SpeakerClosed(Exception):
    """Raised on the thread to end it, when the speaker is closed while the device is open."""


@cache
def _silence_alsa_errors() -> object:
    """Stop ALSA, the sound library of Linux, from printing pages of errors when there is no sound card.

    The handler is returned so that the cache keeps it alive for as long as ALSA may call it.
    """
    with suppress(OSError):
        handler = ctypes.CFUNCTYPE(None)(lambda: None)
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
        return handler
    return None


def open_device() -> Any:
    """Return a miniaudio device for mono playback. It raises an error if the computer has none."""
    _silence_alsa_errors()
    import miniaudio

    from baccarat_gui.ui.sound.effects import SAMPLE_RATE

    # The null backend always opens, but plays nothing.
    real_backends = [
        backend for backend in miniaudio.get_enabled_backends() if backend is not miniaudio.Backend.NULL
    ]
    return miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_BUFFER_MILLISECONDS,
        backends=sorted(real_backends, key=lambda backend: backend.value),
        app_name="Baccarat",
    )


class Speaker:
    """Plays effects and the dealer's phrases. If there is no working device, it is silent.

    `play` only puts a request in a queue. A thread takes each request, opens the device if it is closed,
    and gives the sound to a `Mixer`, which the device reads from.
    """

    def __init__(self) -> None:
        # None tells the thread to end.
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._silent_until = 0.0  # set when the audio system fails

    def play(self, sound: Sound, volume: int) -> None:
        """Start a sound at a volume from 0 to 100, and return at once.

        Effects overlap. Phrases cut short any that are being said, so an empty tuple silences the dealer.
        """
        nothing_to_play_or_stop = not sound and self._thread is None
        if volume <= 0 or nothing_to_play_or_stop or self._is_waiting_to_retry():
            return
        gain = (min(volume, _MAX_VOLUME) / _MAX_VOLUME) ** _VOLUME_CURVE
        self._requests.put(_Request(sound, gain, asked_at=time.monotonic()))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve_requests, daemon=True)
            self._thread.start()

    def close(self) -> None:
        """Tell the thread to end, and wait a short while for it."""
        if self._thread is not None:
            self._requests.put(None)
            self._thread.join(_CLOSING_SECONDS)
            self._thread = None

    def _is_waiting_to_retry(self) -> bool:
        return time.monotonic() < self._silent_until

    def _serve_requests(self) -> None:
        """Run the thread: wait for a request with the device closed, play until idle, and wait again."""
        while True:
            request = self._requests.get()
            if request is None:
                return
            if self._is_waiting_to_retry():
                continue
            try:
                self._play_until_idle(request)
            except _SpeakerClosed:
                return
            except Exception as error:  # whatever the audio system raises, the answer is silence
                is_first_failure = self._silent_until == 0
                if is_first_failure:
                    logging.getLogger(__name__).warning("No sound: %s", error)
                self._silent_until = time.monotonic() + _RETRY_SECONDS

    def _play_until_idle(self, request: _Request) -> None:
        """Open the device, and play this request and those that follow until the device is idle or lost."""
        with closing(open_device()) as device:
            from numpy.random import default_rng

            from baccarat_gui.ui.sound.mixer import Mixer

            mixer = Mixer()
            rng = default_rng()
            stream = mixer.stream()
            next(stream)  # a generator must be started before anything can be sent to it
            device.start(stream)
            while True:
                _add_to_mixer(request, mixer, rng)
                next_request = self._wait_for_request(mixer)
                if next_request is None:
                    return
                if _device_is_lost(mixer):
                    self._requests.put(next_request)  # for whichever device is opened next
                    return
                request = next_request

    def _wait_for_request(self, mixer: "Mixer") -> _Request | None:
        """Return the next request, or None if none comes and the device is idle or lost."""
        while True:
            try:
                request = self._requests.get(timeout=_IDLE_SECONDS)
            except queue.Empty:
                if not mixer.speaking or _device_is_lost(mixer):
                    return None
                continue
            if request is None:
                raise _SpeakerClosed
            return request


def _device_is_lost(mixer: "Mixer") -> bool:
    return mixer.seconds_since_read > _LOST_SECONDS


def _add_to_mixer(request: _Request, mixer: "Mixer", rng: "Generator") -> None:
    """Start a request's sound, unless it is stale. Stale phrases still cut short what is being said."""
    from baccarat_gui.ui.sound.effects import make_effect
    from baccarat_gui.ui.sound.mixer import read_phrases

    is_fresh = time.monotonic() - request.asked_at < _STALE_SECONDS
    if isinstance(request.sound, tuple):
        phrases = request.sound if is_fresh else ()
        mixer.say(read_phrases(phrases) * request.gain)
    elif is_fresh:
        mixer.add(make_effect(request.sound, rng) * request.gain)
