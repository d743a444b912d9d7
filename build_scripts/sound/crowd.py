"""The spectators: many buzzing voices, each shaped into a vowel."""

import numpy as np

from build_scripts.sound.synth import (
    Random,
    Sounds,
    Wave,
    add,
    band,
    burst,
    envelope,
    equalised,
    hiss,
    levelled,
    phase,
    reverberated,
    silence,
)

Vowel = tuple[float, float]
"""Its first two formants."""
AH, EH, OH, OO, UH = (760, 1250), (560, 1750), (480, 860), (340, 760), (600, 1100)

MURMUR_SECONDS = 16


def voice(
    rng: Random, seconds: float, pitch: float, vowel: Vowel, tune: dict[float, float]
) -> Wave:
    """One syllable, whose pitch follows `tune`."""
    frequency = pitch * envelope(seconds, tune) * (1 + 0.018 * hiss(rng, seconds, 14))
    buzz = phase(frequency) / (2 * np.pi) % 1 - 0.5 + 0.06 * rng.standard_normal(len(frequency))
    first, second = np.array(vowel) * rng.uniform(0.88, 1.18)
    return equalised(
        buzz,
        lambda at: band(at, first, 0.3) + 0.6 * band(at, second, 0.25) + 0.2 * band(at, 2700, 0.2),
    ) * envelope(seconds, {0: 0, 0.15: 1, 0.55: 0.8, 1: 0})


def cheer(rng: Random) -> Wave:
    track = silence(3.4)
    for _ in range(110):
        shout = voice(
            rng,
            rng.uniform(0.7, 2.1),
            rng.uniform(150, 400),
            AH if rng.random() < 0.6 else EH,
            {0: 0.9, 0.35: 1.22, 1: 0.95},
        )
        add(track, shout, 1.2 * rng.random() ** 2)
    level = float(track.std())
    track += level * hiss(rng, 3.4, 900) * envelope(3.4, {0: 0, 0.15: 0.8, 0.45: 0.6, 1: 0})
    for at in rng.triangular(0.2, 1, 3.2, 260):
        add(
            track,
            level * rng.uniform(0.2, 0.8) * burst(rng, 0.04, rng.uniform(1200, 2600), 0.006),
            at,
        )
    return reverberated(track, 1.4, 0.9)


def gasp(rng: Random) -> Wave:
    track = silence(1.6)
    for _ in range(70):
        sigh = voice(
            rng,
            rng.uniform(0.6, 1.2),
            rng.uniform(130, 330),
            OH if rng.random() < 0.5 else OO,
            {0: 1, 0.25: 1.2, 1: 0.8},
        )
        add(track, sigh, rng.uniform(0.1, 0.35))
    breath = hiss(rng, 1.6, 1500, 0.7) * envelope(1.6, {0: 0, 0.1: 0.9, 0.25: 0.2, 0.8: 0})
    return reverberated(track + float(track.std()) * breath, 1.2, 0.8)


def murmur(rng: Random) -> Wave:
    track = silence(MURMUR_SECONDS)
    vowels = (AH, EH, OH, OO, UH)
    for at in rng.uniform(0, MURMUR_SECONDS, 1800):
        tune = {0.0: 1.0, 1.0: rng.uniform(0.8, 1.15)}
        syllable = voice(
            rng, rng.integers(3, 9) / 20, rng.uniform(95, 240), vowels[rng.integers(5)], tune
        )
        add(track, rng.uniform(0.3, 1) * syllable, at)
    track += 0.5 * float(track.std()) * hiss(rng, MURMUR_SECONDS, 420, 1.1)
    distant = equalised(track, lambda at: 1 / (1 + (at / 1500) ** 2))
    return reverberated(distant, 1.8, 1.4, loop=True)


def sounds() -> Sounds:
    yield "crowd.ogg", levelled(murmur(np.random.default_rng(1)), 0.3)
