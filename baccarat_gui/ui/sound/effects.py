"""The sound effects, made from filtered noise and sine waves.

Each call draws new random details, so no two cards sound quite alike. Times are in seconds, and pitches are
in hertz. A sound's `attack` is how long it takes to reach full strength. Its `decay` is how long it then
takes to fall to about a third of that.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

SAMPLE_RATE = 44_100
# The samples of a mono sound. Full scale is from -1 to 1.
Wave = NDArray[np.float64]

_FADE_OUT_SECONDS = 0.005  # at the end of every sound, so that it does not click
# A clay chip rings briefly at these multiples of its pitch, which are not harmonics.
_CLAY_PARTIALS = (1, 1.58, 2.31)
_CLACKS_IN_A_PILE = 7
_FLICKS_IN_A_RIFFLE = 46
_CHIME_ROOT_HERTZ = 659.3  # the second E above middle C
_CHIME_HARMONICS = (1, 2)
_CHIME_LENGTH_IN_DECAYS = 4.7  # by then a note has fallen to a hundredth of its strength

# The notes of a major chord, as multiples of the root's pitch.
_LOW_ROOT = 0.5
_LOW_FIFTH = 0.75
_ROOT = 1
_THIRD = 1.25
_FIFTH = 1.5
_OCTAVE = 2
_HIGH_THIRD = 2.5


class _Layer(NamedTuple):
    """One part of a sound, and the time at which it starts."""

    wave: Wave
    start: float = 0


class _Note(NamedTuple):
    """One note of a chime, and the time at which it starts."""

    pitch_ratio: float
    start: float


def _sample_times(seconds: float) -> Wave:
    """Return the time of each sample in a sound of this length."""
    return np.arange(int(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def _envelope(seconds: float, attack: float, decay: float) -> Wave:
    """Return a sound's strength at each sample, from 0 to 1."""
    times = _sample_times(seconds)
    rise = np.minimum(times / attack, 1)
    fall = np.exp(-np.maximum(times - attack, 0) / decay)
    fade_out = np.minimum((seconds - times) / _FADE_OUT_SECONDS, 1)
    envelope: Wave = rise * fall * fade_out
    return envelope


def _rustle(rng: Generator, *, seconds: float, pitch: float, attack: float, decay: float) -> Wave:
    """Return a burst of noise in a band about an octave either side of `pitch`."""
    sample_count = int(seconds * SAMPLE_RATE)
    varied_pitch = pitch * rng.uniform(0.88, 1.12)
    # The lowest frequency is raised to 1 Hz, because 0 has no logarithm.
    frequencies = np.maximum(np.fft.rfftfreq(sample_count, 1 / SAMPLE_RATE), 1)
    octaves_from_pitch = np.log2(frequencies / varied_pitch)
    band_filter = np.exp(-(octaves_from_pitch**2))
    white_noise = rng.normal(size=sample_count)
    noise = np.fft.irfft(np.fft.rfft(white_noise) * band_filter, sample_count)
    rustle: Wave = noise / np.abs(noise).max() * _envelope(seconds, attack, decay)
    return rustle


def _tone(*, seconds: float, pitch: float, attack: float, decay: float) -> Wave:
    """Return a sine wave that swells and dies away."""
    return np.sin(2 * np.pi * pitch * _sample_times(seconds)) * _envelope(seconds, attack, decay)


def _mix(layers: Sequence[_Layer]) -> Wave:
    """Add layers together, each from its own start."""
    length = max(int(layer.start * SAMPLE_RATE) + len(layer.wave) for layer in layers)
    mix = np.zeros(length)
    for layer in layers:
        first_sample = int(layer.start * SAMPLE_RATE)
        mix[first_sample : first_sample + len(layer.wave)] += layer.wave
    return mix


def _deal(rng: Generator) -> Wave:
    """A card slides out of the shoe and lands on the felt."""
    slide = _rustle(rng, seconds=0.16, pitch=3400, attack=0.05, decay=0.035)
    landing = _rustle(rng, seconds=0.05, pitch=650, attack=0.002, decay=0.01)
    return _mix([_Layer(0.7 * slide), _Layer(landing, start=rng.uniform(0.09, 0.12))])


def _flip(rng: Generator) -> Wave:
    """A card snaps up and slaps down on its other side."""
    snap = _rustle(rng, seconds=0.03, pitch=4200, attack=0.001, decay=0.005)
    slap = _rustle(rng, seconds=0.07, pitch=1100, attack=0.003, decay=0.014)
    return _mix([_Layer(0.6 * snap), _Layer(slap, start=rng.uniform(0.06, 0.08))])


def _clack(rng: Generator) -> Wave:
    """One clay chip strikes another."""
    pitch = rng.uniform(2300, 2900)
    layers = []
    for ratio in _CLAY_PARTIALS:
        # A higher partial is quieter, and dies away sooner.
        partial = _tone(seconds=0.05, pitch=pitch * ratio, attack=0.0004, decay=0.007 / ratio)
        layers.append(_Layer(partial / ratio))
    impact = _rustle(rng, seconds=0.02, pitch=5000, attack=0.0004, decay=0.002)
    layers.append(_Layer(0.8 * impact))
    return _mix(layers)


def _chip(rng: Generator) -> Wave:
    """A chip is put down, and bounces once."""
    landing = _clack(rng)
    bounce_start = rng.uniform(0.03, 0.05)
    bounce = 0.4 * _clack(rng)
    return _mix([_Layer(landing), _Layer(bounce, bounce_start)])


def _chips(rng: Generator) -> Wave:
    """A pile of chips is moved, with a quick and uneven run of clacks."""
    layers = []
    for index in range(_CLACKS_IN_A_PILE):
        start = 0.045 * index + rng.uniform(0, 0.025)
        loudness = rng.uniform(0.4, 1)
        layers.append(_Layer(loudness * _clack(rng), start))
    return _mix(layers)


def _shuffle(rng: Generator) -> Wave:
    """Cards are riffled faster and faster, pushed together, and knocked on the table."""
    layers = []
    for index in range(_FLICKS_IN_A_RIFFLE):
        progress = (index / _FLICKS_IN_A_RIFFLE) ** 0.8
        start = 0.1 + 0.75 * progress + rng.uniform(0, 0.006)
        loudness = rng.uniform(0.4, 1)
        flick = _rustle(rng, seconds=0.02, pitch=2600, attack=0.001, decay=0.004)
        layers.append(_Layer(loudness * flick, start))
    push = _rustle(rng, seconds=0.25, pitch=1800, attack=0.08, decay=0.05)
    knock = _rustle(rng, seconds=0.08, pitch=400, attack=0.002, decay=0.015)
    layers.append(_Layer(0.5 * push, start=0.85))
    layers.append(_Layer(knock, start=1.15))
    return _mix(layers)


def _chime(rng: Generator, notes: Sequence[_Note], decay: float) -> Wave:
    """Return some notes as a small bell would play them."""
    root_pitch = _CHIME_ROOT_HERTZ * rng.uniform(0.995, 1.005)
    seconds = _CHIME_LENGTH_IN_DECAYS * decay
    layers = []
    for note in notes:
        for harmonic in _CHIME_HARMONICS:
            pitch = root_pitch * note.pitch_ratio * harmonic
            tone = _tone(seconds=seconds, pitch=pitch, attack=0.008, decay=decay / harmonic)
            layers.append(_Layer(tone / harmonic**2, note.start))
    return _mix(layers)


def _win(rng: Generator) -> Wave:
    """Two rising notes, for an ordinary win."""
    return _chime(rng, [_Note(_ROOT, start=0), _Note(_FIFTH, start=0.11)], decay=0.17)


def _bonus(rng: Generator) -> Wave:
    """Four rising notes, for a win on Tie or on a side bet at short odds."""
    notes = [
        _Note(_ROOT, start=0),
        _Note(_THIRD, start=0.1),
        _Note(_FIFTH, start=0.2),
        _Note(_OCTAVE, start=0.32),
    ]
    return _chime(rng, notes, decay=0.22)


def _long_shot(rng: Generator) -> Wave:
    """A climb of six notes and then a chord, for a win at long odds."""
    climb_ratios = (_LOW_ROOT, _LOW_FIFTH, _ROOT, _THIRD, _FIFTH, _OCTAVE)
    climb_notes = [_Note(ratio, start=0.085 * index) for index, ratio in enumerate(climb_ratios)]
    chord_notes = [_Note(ratio, start=0.62) for ratio in (_LOW_ROOT, _ROOT, _THIRD, _FIFTH, _HIGH_THIRD)]
    climb = _chime(rng, climb_notes, decay=0.2)
    chord = _chime(rng, chord_notes, decay=0.34)
    return _mix([_Layer(climb), _Layer(0.7 * chord)])


class SoundEffect(NamedTuple):
    """The function that makes an effect, and how loud the effect may be."""

    make_wave: Callable[[Generator], Wave]
    peak: float  # as a share of full scale


EFFECTS = {
    "deal": SoundEffect(_deal, peak=0.4),
    "flip": SoundEffect(_flip, peak=0.4),
    "chip": SoundEffect(_chip, peak=0.5),
    "chips": SoundEffect(_chips, peak=0.45),
    "shuffle": SoundEffect(_shuffle, peak=0.4),
    "win": SoundEffect(_win, peak=0.2),
    "bonus": SoundEffect(_bonus, peak=0.27),
    "long-shot": SoundEffect(_long_shot, peak=0.38),
}


def make_effect(name: str, rng: Generator) -> Wave:
    """Return a new take of one of the `EFFECTS`, whose loudest sample is at or a little under its peak."""
    effect = EFFECTS[name]
    wave = effect.make_wave(rng)
    peak = effect.peak * rng.uniform(0.8, 1)
    levelled: Wave = wave * (peak / np.abs(wave).max())
    return levelled
