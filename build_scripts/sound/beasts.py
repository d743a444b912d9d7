"""The voices of the beasts: a rough buzz in a large throat."""

import numpy as np

from build_scripts.sound.crowd import Vowel
from build_scripts.sound.synth import (
    Random,
    Wave,
    band,
    envelope,
    equalised,
    hiss,
    phase,
    reverberated,
)

_CLOSED, _OPEN = (250, 620), (520, 1050)


def _throat(rng: Random, pitch: Wave, seconds: float, rasp: float) -> Wave:
    """`rasp` adds breath, an unsteady pitch and the rattle of loose folds."""
    cycle = phase(pitch * (1 + 0.08 * rasp * hiss(rng, seconds, 35))) / (2 * np.pi) % 1
    breath = 0.4 * rasp * hiss(rng, seconds, 700, 1.6) * (1 - cycle)
    flutter = phase(rng.uniform(22, 30) * (1 + 0.2 * hiss(rng, seconds, 9)))
    return (cycle - 0.5 + breath) * (1 + 0.7 * rasp * np.sin(flutter))


def _mouthed(source: Wave, opening: Wave) -> Wave:
    """Through a mouth that is shut where `opening` is 0 and wide where it is 1."""

    def sounded(vowel: Vowel) -> Wave:
        first, second = vowel
        return equalised(
            source,
            lambda at: band(at, first, 0.55) + band(at, second, 0.35) + 0.3 * band(at, 2200, 0.4),
        )

    return sounded(_CLOSED) * (1 - opening) + sounded(_OPEN) * opening


def growl(rng: Random) -> Wave:
    seconds = 0.9
    pitch = rng.uniform(68, 84) * envelope(seconds, {0: 0.9, 0.6: 1.2, 1: 0.9})
    snarl = _mouthed(_throat(rng, pitch, seconds, 1), envelope(seconds, {0: 0, 0.65: 0.5, 1: 0}))
    return reverberated(snarl * envelope(seconds, {0: 0, 0.15: 0.6, 0.65: 1, 1: 0}), 0.3, 0.12)


def roar(rng: Random) -> Wave:
    seconds = 1.5
    pitch = rng.uniform(135, 160) * envelope(seconds, {0: 0.6, 0.2: 1.2, 0.55: 1, 1: 0.42})
    opening = envelope(seconds, {0: 0, 0.2: 1, 0.55: 0.9, 1: 0})
    cry = np.tanh(2 * _mouthed(_throat(rng, pitch, seconds, 0.9), opening))
    return reverberated(cry * envelope(seconds, {0: 0, 0.16: 1, 0.55: 0.85, 1: 0}), 0.9, 0.3)


def bellow(rng: Random) -> Wave:
    seconds = 1.3
    pitch = rng.uniform(92, 108) * envelope(seconds, {0: 0.75, 0.3: 1.2, 0.75: 1.25, 1: 0.8})
    opening = envelope(seconds, {0.1: 0, 0.45: 0.8, 0.8: 0.7, 1: 0.1})
    low = _mouthed(_throat(rng, pitch, seconds, 0.22), opening)
    return reverberated(
        low * envelope(seconds, {0: 0, 0.1: 0.5, 0.4: 1, 0.8: 0.9, 1: 0}), 0.8, 0.25
    )
