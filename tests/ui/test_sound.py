import queue
import threading

import miniaudio
import numpy as np
import pytest

from baccarat_gui.game.speech import NO_MORE_BETS
from baccarat_gui.ui.sound import speaker
from baccarat_gui.ui.sound.effects import EFFECTS, SAMPLE_RATE, make_effect
from baccarat_gui.ui.sound.mixer import Mixer
from tests.support import BANKER_WINS


def samples(data):
    return np.frombuffer(data, np.int16).astype(float)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_audible_varies_and_ends_without_a_click(name):
    rng = np.random.default_rng(0)
    first, second = make_effect(name, rng), make_effect(name, rng)
    assert 0.15 < np.abs(first).max() <= 0.5
    assert np.abs(first[[0, -1]]).max() < 0.002
    assert not np.array_equal(first, second)


def test_effects_overlap_and_never_clip():
    mixer, wave = Mixer(), make_effect("chip", np.random.default_rng(0))
    mixer.add(wave)
    alone = np.abs(samples(mixer.read(SAMPLE_RATE))).max()
    for _ in range(30):
        mixer.add(wave)
    assert 1.5 * alone < np.abs(samples(mixer.read(SAMPLE_RATE))).max() < 32_767
    assert not samples(mixer.read(100)).any()


def test_a_device_pulls_the_sound(monkeypatch):
    heard, read = threading.Event(), Mixer.read

    def listening(mixer, frames):
        if samples(data := read(mixer, frames)).any():
            heard.set()
        return data

    monkeypatch.setattr(Mixer, "read", listening)
    monkeypatch.setattr(speaker, "_STALE_SECONDS", 60)
    monkeypatch.setattr(
        speaker,
        "open_device",
        lambda: miniaudio.PlaybackDevice(nchannels=1, backends=[miniaudio.Backend.NULL]),
    )
    player = speaker.Speaker()
    player.play("deal", 80)
    assert heard.wait(20)
    player.close()


def test_no_device_means_silence_and_a_line_in_the_log(monkeypatch, caplog):
    tries = []

    def fail():
        tries.append(threading.current_thread())
        raise miniaudio.MiniaudioError("no device")

    monkeypatch.setattr(speaker, "open_device", fail)
    player = speaker.Speaker()
    player.play("win", 0)
    for _ in range(5):
        player.play("deal", 80)
    player.close()
    assert (len(tries), caplog.messages) == (1, ["No sound: no device"])
    assert tries[0] is not threading.current_thread()


@pytest.mark.parametrize(("keys", "fanfare"), [("B", True), ("B P", False)])
def test_the_win_sounds_only_for_a_round_that_made_money(sit, keys, fanfare):
    table, heard = sit(BANKER_WINS), []
    table.presenter.sounded.connect(heard.append)
    table.keys(f"{keys} Space")
    assert ("win" in heard) == fanfare


def test_mute_is_remembered(sit):
    table = sit(muted=False, volume=0)
    table.keys("M")
    assert table.window.store.preferences.muted


class LostDevice:
    """It opens and starts, and then never asks for any sound."""

    def __init__(self):
        self.closed = threading.Event()

    def start(self, stream):
        pass

    def close(self):
        self.closed.set()


@pytest.mark.parametrize("keeps_playing", [False, True])
def test_sound_comes_back_after_the_device_is_lost_while_the_dealer_speaks(monkeypatch, keeps_playing):
    opened = queue.SimpleQueue()

    def open_device():
        opened.put(device := LostDevice())
        return device

    monkeypatch.setattr(speaker, "open_device", open_device)
    monkeypatch.setattr(speaker, "_STALE_SECONDS", 60)
    monkeypatch.setattr(speaker, "_LOST_SECONDS", 0)
    # While sounds keep coming, the speaker is never idle.
    monkeypatch.setattr(speaker, "_IDLE_SECONDS", 60 if keeps_playing else 0.01)
    player = speaker.Speaker()
    player.play((NO_MORE_BETS,), 80)
    first = opened.get(timeout=20)
    if not keeps_playing:
        assert first.closed.wait(20)
    player.play("deal", 80)
    assert opened.get(timeout=20) is not first and first.closed.is_set()
    player.close()
