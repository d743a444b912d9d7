"""Horn calls, and a loop for lyre, pipe and drum in the Dorian mode on D."""

import numpy as np

from build_scripts.sound.synth import (
    Random,
    Sounds,
    Wave,
    add,
    burst,
    decay,
    envelope,
    hiss,
    levelled,
    phase,
    reverberated,
    ring,
    silence,
    thud,
    times,
)

BEAT = 60 / 84
_DORIAN = (0, 2, 3, 5, 7, 9, 10)
_LOW_D = 146.83

_LYRE_TUNE = (
    (7, 9, 11, 9),
    (10, 9, 8, 6),
    (7, 11, 12, 11),
    (10, 8, 9),
    (11, 13, 14, 13),
    (12, 11, 10, 8),
    (9, 10, 8, 6),
    (7,),
)
"""Each bar's degrees of the mode, counted from the low D."""
_LYRE_RHYTHM = (0, 1.5, 2, 3)
_PIPE_TUNE = (
    ((11, 3), (12, 1)),
    ((13, 2), (10, 2)),
    ((11, 1.5), (10, 0.5), (9, 2)),
    ((8, 3.5),),
    ((9, 2), (11, 1), (14, 1)),
    ((13, 1.5), (12, 0.5), (10, 2)),
    ((9, 1), (10, 1), (8, 2)),
    ((7, 3.5),),
)
"""Each bar's degrees, with their lengths in beats."""
_ROOTS = (0, -1, 0, -1, 2, 3, -1, 0)
_VERSES = ("lyre", "pipe", "lyre", "rest")


def _pitch(degree: int) -> float:
    octave, step = divmod(degree, len(_DORIAN))
    return float(_LOW_D * 2 ** (octave + _DORIAN[step] / 12))


def _lyre(degree: int) -> Wave:
    return ring(
        3,
        *(
            (_pitch(degree) * partial, 0.8 / partial**0.8, np.sin(partial * 0.7) / partial**1.3)
            for partial in range(1, 13)
        ),
    )


def _pipe(rng: Random, degree: int, seconds: float) -> Wave:
    vibrato = 0.004 * np.sin(31 * times(seconds)) * (1 - decay(seconds, 0.5))
    angle = phase(_pitch(degree) * (1 + vibrato))
    tone: Wave = (
        np.sin(angle)
        + 0.2 * np.sin(2 * angle)
        + 0.24 * np.sin(3 * angle)
        + 0.06 * np.sin(5 * angle)
    )
    breath = envelope(seconds, {0: 0, 0.09 / seconds: 1, 1 - 0.14 / seconds: 0.75, 1: 0})
    return (tone + 0.025 * hiss(rng, seconds, 1800)) * breath


def _horn(pitch: float, seconds: float) -> Wave:
    """Brass brightens as it swells, and each note is lipped up to pitch."""
    swell = envelope(seconds, {0: 0, 0.045 / seconds: 1, 1 - 0.08 / seconds: 0.8, 1: 0})
    angle = phase(pitch * (1 - 0.05 * decay(seconds, 0.04) + 0.003 * np.sin(33 * times(seconds))))
    tone = silence(seconds)
    for partial in range(1, 16):
        tone += np.sin(partial * angle) * swell ** (1 + partial * 0.35) / partial**0.9
    return tone


def horn_call(rng: Random) -> Wave:
    track = silence(2.2)
    for pitch, at, seconds in ((220, 0, 0.42), (220, 0.45, 0.18), (293.7, 0.68, 1.4)):
        add(
            track,
            _horn(pitch, seconds) + 0.5 * _horn(pitch * rng.uniform(1.002, 1.004), seconds),
            at,
        )
    return reverberated(track, 1.6, 0.45)


def fanfare(rng: Random) -> Wave:
    """Three natural horns: each chord is given as harmonics of a low D."""
    chords = (
        ((3, 2), 0.2),
        ((3, 2), 0.2),
        ((3, 2), 0.2),
        ((4, 3, 2), 0.6),
        ((3, 2), 0.3),
        ((4, 3), 0.3),
        ((5, 4, 2), 0.45),
        ((4, 3), 0.18),
        ((6, 5, 4, 2), 1.7),
    )
    track, at = silence(4.6), 0.0
    for harmonics, seconds in chords:
        for voice, harmonic in enumerate(harmonics):
            pitch = _LOW_D / 2 * harmonic * rng.uniform(0.998, 1.002)
            add(track, 0.7**voice * _horn(pitch, seconds - 0.02), at + 0.008 * voice)
        if len(harmonics) > 2:
            add(track, 2 * thud(1, 73, 0.2) + 0.2 * burst(rng, 1, 5000, 0.2), at)
        at += seconds
    return reverberated(track, 1.8, 0.45)


def _bar(rng: Random, verse: str, bar: int) -> list[tuple[float, Wave]]:
    """The notes of one bar, each with the beat it falls on."""
    root = _ROOTS[bar]
    notes = [(0.0, 0.45 * _lyre(root)), (0.04, 0.4 * _lyre(root + 4))]
    if verse == "lyre":
        notes += [
            (beat, rng.uniform(0.6, 0.9) * _lyre(degree))
            for beat, degree in zip(_LYRE_RHYTHM, _LYRE_TUNE[bar], strict=False)
        ]
    else:
        notes += [
            (beat, rng.uniform(0.3, 0.42) * _lyre(root + rise))
            for beat, rise in ((1, 4), (1.5, 7), (2, 9), (3, 7))
        ]
    if verse == "pipe":
        start = 0.0
        for degree, beats in _PIPE_TUNE[bar]:
            notes.append((start, 0.26 * _pipe(rng, degree, beats * BEAT + 0.05)))
            start += beats
    strokes = ((0, 0.5),) if verse == "rest" else ((0, 0.8), (1.5, 0.35), (2, 0.55))
    notes += [(beat, strength * thud(1.1, 62, 0.15)) for beat, strength in strokes]
    if verse != "rest":
        notes += [(beat, 0.07 * burst(rng, 0.15, 1800, 0.02)) for beat in (1, 3, 3.5)]
    return notes


def theme(rng: Random) -> Wave:
    bars = [(verse, bar) for verse in _VERSES for bar in range(len(_ROOTS))]
    track = silence(len(bars) * 4 * BEAT)
    for number, (verse, bar) in enumerate(bars):
        for beat, note in _bar(rng, verse, bar):
            add(track, note, (number * 4 + beat) * BEAT + rng.uniform(0.03, 0.042))
    return reverberated(track, 1.6, 0.35, loop=True)


def sounds() -> Sounds:
    yield "music.ogg", levelled(theme(np.random.default_rng(1)), 0.55)
