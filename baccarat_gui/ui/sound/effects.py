"""The effects. Each call draws new random details, so no two cards sound quite alike."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

SAMPLE_RATE = 44_100
Wave = NDArray[np.float64]


def _times(seconds: float) -> Wave:
    return np.arange(int(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def _envelope(seconds: float, attack: float, decay: float) -> Wave:
    times = _times(seconds)
    shape: Wave = np.minimum(times / attack, 1) * np.exp(-np.maximum(times - attack, 0) / decay)
    return shape * np.minimum((seconds - times) / 0.005, 1)


def _rustle(rng: Generator, seconds: float, pitch: float, attack: float, decay: float) -> Wave:
    """Noise in a band about an octave either side of `pitch`."""
    count = len(_times(seconds))
    octaves = np.log2(
        np.maximum(np.fft.rfftfreq(count, 1 / SAMPLE_RATE), 1) / (pitch * rng.uniform(0.88, 1.12))
    )
    noise = np.fft.irfft(np.fft.rfft(rng.normal(size=count)) * np.exp(-(octaves**2)), count)
    shaped: Wave = noise / np.abs(noise).max() * _envelope(seconds, attack, decay)
    return shaped


def _tone(hertz: float, seconds: float, attack: float, decay: float) -> Wave:
    return np.sin(2 * np.pi * hertz * _times(seconds)) * _envelope(seconds, attack, decay)


def _layered(*layers: tuple[float, Wave]) -> Wave:
    """Waves added together, each from its own start in seconds."""
    starts = [int(start * SAMPLE_RATE) for start, _ in layers]
    mix = np.zeros(max(start + len(wave) for start, (_, wave) in zip(starts, layers, strict=True)))
    for start, (_, wave) in zip(starts, layers, strict=True):
        mix[start : start + len(wave)] += wave
    return mix


def _deal(rng: Generator) -> Wave:
    slide, landing = _rustle(rng, 0.16, 3400, 0.05, 0.035), _rustle(rng, 0.05, 650, 0.002, 0.01)
    return _layered((0, 0.7 * slide), (rng.uniform(0.09, 0.12), landing))


def _flip(rng: Generator) -> Wave:
    snap, slap = _rustle(rng, 0.03, 4200, 0.001, 0.005), _rustle(rng, 0.07, 1100, 0.003, 0.014)
    return _layered((0, 0.6 * snap), (rng.uniform(0.06, 0.08), slap))


def _clack(rng: Generator) -> Wave:
    """Clay rings briefly, at partials that are not harmonics."""
    pitch = rng.uniform(2300, 2900)
    partials = [(0.0, _tone(pitch * ratio, 0.05, 0.0004, 0.007 / ratio) / ratio) for ratio in (1, 1.58, 2.31)]
    return _layered(*partials, (0, 0.8 * _rustle(rng, 0.02, 5000, 0.0004, 0.002)))


def _chip(rng: Generator) -> Wave:
    return _layered((0, _clack(rng)), (rng.uniform(0.03, 0.05), 0.4 * _clack(rng)))


def _chips(rng: Generator) -> Wave:
    return _layered(
        *((0.045 * n + rng.uniform(0, 0.025), rng.uniform(0.4, 1) * _clack(rng)) for n in range(7))
    )


def _shuffle(rng: Generator) -> Wave:
    flicks = [
        (
            0.1 + 0.75 * (n / 46) ** 0.8 + rng.uniform(0, 0.006),
            rng.uniform(0.4, 1) * _rustle(rng, 0.02, 2600, 0.001, 0.004),
        )
        for n in range(46)
    ]
    return _layered(
        *flicks,
        (0.85, 0.5 * _rustle(rng, 0.25, 1800, 0.08, 0.05)),
        (1.15, _rustle(rng, 0.08, 400, 0.002, 0.015)),
    )


def _chime(rng: Generator, ring: float, *notes: tuple[float, float]) -> Wave:
    """Each note is its start, and its pitch as a multiple of the root."""
    root = 659.3 * rng.uniform(0.995, 1.005)
    return _layered(
        *(
            (start, _tone(root * ratio * n, 4.7 * ring, 0.008, ring / n) / n**2)
            for start, ratio in notes
            for n in (1, 2)
        )
    )


def _win(rng: Generator) -> Wave:
    return _chime(rng, 0.17, (0, 1), (0.11, 1.5))


def _bonus(rng: Generator) -> Wave:
    return _chime(rng, 0.22, (0, 1), (0.1, 1.25), (0.2, 1.5), (0.32, 2))


def _long_shot(rng: Generator) -> Wave:
    climb = ((0.085 * step, ratio) for step, ratio in enumerate((0.5, 0.75, 1, 1.25, 1.5, 2)))
    chord = ((0.62, ratio) for ratio in (0.5, 1, 1.25, 1.5, 2.5))
    return _layered((0, _chime(rng, 0.2, *climb)), (0, 0.7 * _chime(rng, 0.34, *chord)))


# Each effect, and its peak as a share of full scale.
EFFECTS: dict[str, tuple[Callable[[Generator], Wave], float]] = {
    "deal": (_deal, 0.4),
    "flip": (_flip, 0.4),
    "chip": (_chip, 0.5),
    "chips": (_chips, 0.45),
    "shuffle": (_shuffle, 0.4),
    "win": (_win, 0.2),
    "bonus": (_bonus, 0.27),
    "long-shot": (_long_shot, 0.38),
}


def make_effect(name: str, rng: Generator) -> Wave:
    make, peak = EFFECTS[name]
    wave = make(rng)
    levelled: Wave = wave * (peak * rng.uniform(0.8, 1) / np.abs(wave).max())
    return levelled
