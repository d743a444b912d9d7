"""Things that are thrown, shot, paid and set down."""

import numpy as np

from build_scripts.sound.synth import (
    Random,
    Wave,
    add,
    burst,
    envelope,
    hiss,
    phase,
    reverberated,
    ring,
    silence,
)


def whoosh(rng: Random) -> Wave:
    """A weapon that turns end over end, and drops in pitch as it passes."""
    seconds, pitch = 0.6, rng.uniform(0.9, 1.15)
    passed = envelope(seconds, {0.25: 0, 0.7: 1})
    air = hiss(rng, seconds, 1300 * pitch, 0.5) * (1 - passed)
    air += hiss(rng, seconds, 520 * pitch, 0.5) * passed
    turns: Wave = np.sin(phase(envelope(seconds, {0: 6.5, 1: 5}))) ** 4
    return air * (0.15 + turns) * envelope(seconds, {0: 0, 0.35: 1, 1: 0})


def arrow(rng: Random) -> Wave:
    """The string's twang and the shaft's flight. What it strikes makes its own sound."""
    seconds, pitch = 0.45, rng.uniform(150, 185)
    string = ring(seconds, *((pitch * n, 0.08 / n**0.5, 1 / n) for n in range(1, 8)))
    flight = hiss(rng, seconds, 3400, 0.35) * envelope(seconds, {0.03: 0, 0.25: 0.22, 0.9: 0})
    return reverberated(string + 0.6 * burst(rng, seconds, 1800, 0.005) + flight, 0.3, 0.1)


def coins(rng: Random) -> Wave:
    track, at = silence(0.8), 0.0
    for number in range(6):
        pitch = rng.uniform(2700, 3900)
        chink = ring(0.3, (pitch, 0.06, 1), (pitch * 1.73, 0.045, 0.7), (pitch * 2.33, 0.03, 0.5))
        add(track, 0.85**number * (chink + 0.5 * burst(rng, 0.3, 5000, 0.002)), at)
        at += rng.uniform(0.03, 0.085)
    return reverberated(track, 0.25, 0.1)


def token(rng: Random) -> Wave:
    """A wooden counter, which lands on its rim and then lies flat."""
    track, pitch = silence(0.2), rng.uniform(0.9, 1.12)
    for at, strength in ((0, 0.45), (rng.uniform(0.025, 0.04), 1)):
        wood = ring(0.12, (310, 0.018, 0.8), (760 * pitch, 0.012, 1), (1650 * pitch, 0.006, 0.6))
        add(track, strength * (wood + 0.25 * burst(rng, 0.12, 2600, 0.003)), at)
    return reverberated(track, 0.15, 0.08)
