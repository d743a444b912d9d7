"""The short sounds of the table and of a fight."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from build_scripts.sound import beasts, crowd, music, props
from build_scripts.sound.synth import (
    Random,
    Sounds,
    Wave,
    add,
    burst,
    envelope,
    hiss,
    levelled,
    reverberated,
    ring,
    silence,
    thud,
    trimmed,
)


def _clack(rng: Random, pitch: float, tray: float) -> Wave:
    """One die hitting another, or with `tray` above 0 the wood under the felt."""
    bone = ring(0.08, (2300 * pitch, 0.007, 1), (3900 * pitch, 0.004, 0.7))
    wood = ring(0.08, (240, 0.02, 0.7), (520, 0.012, 0.5))
    return bone + tray * wood + 0.4 * burst(rng, 0.08, 4000, 0.002)


def _metal(rng: Random, seconds: float, pitch: float, lifetime: float) -> Wave:
    partials = (1, 2.76, 4.1, 5.4, 7.2, 8.93, 13.3)
    modes = [
        (pitch * partial * beat, lifetime / partial**0.6, rng.uniform(0.4, 1) / partial**0.3)
        for partial in partials
        for beat in (1, 1.006)
        if pitch * partial < 15000
    ]
    return ring(seconds, *modes)


def dice(rng: Random) -> Wave:
    track = silence(1)
    for _ in range(3):
        at, gap, pitch = rng.uniform(0, 0.08), rng.uniform(0.11, 0.17), rng.uniform(0.85, 1.2)
        for bounce in range(8):
            add(track, 0.7**bounce * _clack(rng, pitch, tray=1), at)
            at += gap * 0.72**bounce * rng.uniform(0.8, 1.2)
    return reverberated(track, 0.25, 0.12)


def shake(rng: Random) -> Wave:
    track = silence(0.5)
    for swing in range(3):
        for delay in rng.uniform(0, 0.06, 4):
            add(
                track,
                rng.uniform(0.4, 1) * _clack(rng, rng.uniform(0.6, 0.95), tray=0.15),
                swing * 0.125 + delay,
            )
    return track


def card(rng: Random) -> Wave:
    track = hiss(rng, 0.22, rng.uniform(2800, 3800)) * envelope(
        0.22, {0: 0, 0.5: 0.3, 0.62: 0.02, 1: 0}
    )
    add(track, burst(rng, 0.05, 1400, 0.006) + ring(0.05, (190, 0.012, 0.8)), 0.125)
    return track


def equip(rng: Random) -> Wave:
    strap = hiss(rng, 0.7, 1100) * envelope(0.7, {0: 0, 0.12: 0.22, 0.26: 0})
    for at, pitch, strength in ((0.03, 2100, 0.2), (0.16, 1500, 0.4), (0.23, 980, 0.7)):
        add(strap, strength * _metal(rng, 0.4, pitch * rng.uniform(0.9, 1.1), 0.07), at)
    add(strap, 1.2 * thud(0.2, 120, 0.03), 0.22)
    return reverberated(strap, 0.3, 0.12)


def step(rng: Random) -> Wave:
    crunch = hiss(rng, 0.22, rng.uniform(1500, 2300), 1.1) * (1 + 0.6 * hiss(rng, 0.22, 70))
    return thud(0.22, rng.uniform(80, 100), 0.03) + crunch * envelope(
        0.22, {0: 0, 0.08: 0.16, 0.35: 0.07, 1: 0}
    )


def swish(rng: Random) -> Wave:
    """Bands of noise that swell one after another, so that the pitch rises and falls."""
    track, pitch = silence(0.34), rng.uniform(0.85, 1.2)
    for centre, peak, strength in (
        (500, 0.3, 0.5),
        (1100, 0.42, 0.9),
        (2000, 0.5, 1),
        (750, 0.66, 0.6),
    ):
        swell = envelope(0.34, {peak - 0.3: 0, peak: 1, peak + 0.32: 0}) ** 2
        track += strength * hiss(rng, 0.34, centre * pitch, 0.4) * swell
    return track


def steel(rng: Random) -> Wave:
    scrape = 2.5 * burst(rng, 1.2, 5000, 0.008) + 0.3 * burst(rng, 1.2, 5000, 0.09)
    return reverberated(
        _metal(rng, 1.2, rng.uniform(540, 760), 0.28) + scrape + 2 * thud(1.2, 150, 0.03), 0.7, 0.2
    )


def block(rng: Random) -> Wave:
    pitch = rng.uniform(0.88, 1.15)
    boards = ring(
        0.5,
        (135 * pitch, 0.07, 1),
        (290 * pitch, 0.05, 0.9),
        (470 * pitch, 0.035, 0.7),
        (830 * pitch, 0.02, 0.5),
    )
    return reverberated(
        boards + 0.7 * burst(rng, 0.5, 1600, 0.008) + 0.1 * _metal(rng, 0.5, 880 * pitch, 0.09),
        0.5,
        0.18,
    )


def wound(rng: Random) -> Wave:
    track = (
        thud(0.6, rng.uniform(78, 98), 0.06)
        + 0.3 * burst(rng, 0.6, 3200, 0.03)
        + 0.35 * burst(rng, 0.6, 650, 0.05)
    )
    grunt = crowd.voice(rng, 0.26, rng.uniform(115, 145), crowd.UH, {0: 1.15, 0.3: 1.1, 1: 0.75})
    add(track, levelled(grunt, 0.5), 0.06)
    return reverberated(track, 0.4, 0.15)


def fall(rng: Random) -> Wave:
    track = silence(1)
    for at, strength in ((0, 0.5), (rng.uniform(0.16, 0.22), 1), (0.4, 0.3)):
        add(track, strength * (thud(0.5, 66, 0.08) + 0.2 * burst(rng, 0.5, 900, 0.07)), at)
        add(track, 0.1 * strength * _metal(rng, 0.4, rng.uniform(500, 1100), 0.07), at + 0.03)
    return reverberated(track, 0.6, 0.18)


def click(rng: Random) -> Wave:
    pitch = rng.uniform(0.95, 1.05)
    return ring(0.07, (1150 * pitch, 0.008, 1), (2350 * pitch, 0.004, 0.5), (420, 0.012, 0.5))


def refuse(rng: Random) -> Wave:
    track = silence(0.3)
    for at, pitch in ((0, 200), (0.1, 160)):
        add(
            track,
            ring(0.18, (pitch, 0.03, 1), (pitch * 2.3, 0.016, 0.4))
            + 0.08 * burst(rng, 0.18, 600, 0.01),
            at,
        )
    return track


class Effect(NamedTuple):
    make: Callable[[Random], Wave]
    peak: float
    """The mix is baked in, so the game can play every effect at one volume."""
    variants: int = 3


EFFECTS = {
    "dice": Effect(dice, 0.6),
    "shake": Effect(shake, 0.4),
    "card": Effect(card, 0.35),
    "equip": Effect(equip, 0.45),
    "step": Effect(step, 0.28),
    "swish": Effect(swish, 0.45),
    "steel": Effect(steel, 0.7),
    "block": Effect(block, 0.7),
    "wound": Effect(wound, 0.7),
    "fall": Effect(fall, 0.7),
    "cheer": Effect(crowd.cheer, 0.55),
    "gasp": Effect(crowd.gasp, 0.42),
    "horn": Effect(music.horn_call, 0.5, variants=1),
    "victory": Effect(music.fanfare, 0.65, variants=1),
    "growl": Effect(beasts.growl, 0.55, variants=2),
    "roar": Effect(beasts.roar, 0.7, variants=2),
    "bellow": Effect(beasts.bellow, 0.6, variants=2),
    "whoosh": Effect(props.whoosh, 0.45, variants=2),
    "arrow": Effect(props.arrow, 0.5, variants=2),
    "coins": Effect(props.coins, 0.4),
    "token": Effect(props.token, 0.35),
    "click": Effect(click, 0.25),
    "refuse": Effect(refuse, 0.3, variants=1),
}


def sounds() -> Sounds:
    for name, effect in EFFECTS.items():
        for variant in range(1, effect.variants + 1):
            rng = np.random.default_rng([zlib.crc32(name.encode()), variant])
            yield f"{name}_{variant}.ogg", trimmed(levelled(effect.make(rng), effect.peak))
