"""The elements that every sound is made of."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]
Random = np.random.Generator
Sounds = Iterator[tuple[str, Wave]]
"""What a group of synthesisers yields: a file name under `sounds/`, and its samples."""
Mode = tuple[float, float, float]
"""A resonance: its frequency, the seconds it takes to decay, and its strength."""


def times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def silence(seconds: float) -> Wave:
    return np.zeros(int(seconds * RATE))


def decay(seconds: float, lifetime: float) -> Wave:
    return np.exp(-times(seconds) / lifetime)


def envelope(seconds: float, levels: dict[float, float]) -> Wave:
    """Straight lines through levels that are given by their share of the duration."""
    return np.interp(times(seconds) / seconds, list(levels), list(levels.values()))


def band(frequencies: Wave, centre: float, octaves: float) -> Wave:
    return np.exp(-0.5 * (np.log2(frequencies / centre) / octaves) ** 2)


def equalised(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    frequencies = np.fft.rfftfreq(len(wave), 1 / RATE) + 1
    return np.fft.irfft(np.fft.rfft(wave) * gain(frequencies), len(wave))


def hiss(rng: Random, seconds: float, centre: float, octaves: float = 1) -> Wave:
    """Noise of deviation 1 around a frequency. It loops without a seam."""
    wave = equalised(rng.standard_normal(int(seconds * RATE)), lambda at: band(at, centre, octaves))
    return wave / float(wave.std())


def burst(rng: Random, seconds: float, centre: float, lifetime: float) -> Wave:
    return hiss(rng, seconds, centre) * decay(seconds, lifetime)


def ring(seconds: float, *modes: Mode) -> Wave:
    """A struck body."""
    wave = silence(seconds)
    for frequency, lifetime, strength in modes:
        wave += strength * np.sin(2 * np.pi * frequency * times(seconds)) * decay(seconds, lifetime)
    return wave * envelope(seconds, {0.8: 1, 1: 0})


def phase(frequency: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(frequency) / RATE


def thud(seconds: float, pitch: float, lifetime: float) -> Wave:
    """A low note that drops as it dies, like a drum skin."""
    return np.sin(phase(pitch * (1 + decay(seconds, 0.03)))) * decay(seconds, lifetime)


def add(track: Wave, wave: Wave, at: float) -> None:
    """Mix a wave in. What runs off the end comes in at the start, which keeps a loop seamless."""
    track[(int(at * RATE) + np.arange(len(wave))) % len(track)] += wave


def reverberated(wave: Wave, seconds: float, wet: float, *, loop: bool = False) -> Wave:
    response = hiss(np.random.default_rng(0), seconds, 1200, 1.6) * decay(seconds, seconds / 6)
    response /= np.linalg.norm(response)
    if not loop:
        wave = np.concatenate([wave, silence(seconds)])
    return wave + wet * np.fft.irfft(
        np.fft.rfft(wave) * np.fft.rfft(response, len(wave)), len(wave)
    )


def levelled(wave: Wave, peak: float) -> Wave:
    return wave * peak / float(abs(wave).max())


def trimmed(wave: Wave) -> Wave:
    """Without its inaudible tail, and faded at both ends so that it cannot click."""
    wave = wave[: np.flatnonzero(abs(wave) > abs(wave).max() / 500)[-1]]
    fade = np.interp(np.arange(len(wave)), [0, 24, len(wave) * 0.9, len(wave) - 1], [0, 1, 1, 0])
    return wave * fade
