"""The key poses of each move, which suit any build."""

import math

from game.ui.beasts.builds import Build
from game.ui.beasts.rig import Foot, Pose, blend

Keys = dict[float, Pose]
"""Poses by progress, from 0 to 1."""

STANCE = Pose(
    sink=3, jaw=9, near_fore=Foot(-8), far_fore=Foot(30), near_hind=Foot(-6), far_hind=Foot(40)
)


def _raised(build: Build, pose: Pose, near: Foot, far: Foot) -> Pose:
    """With the forefeet off the ground, and measured from where the shoulders have gone."""
    carried = pose.on_body(build, build.fore.root) - build.fore.root
    near, far = (Foot(x + carried.real, lift - carried.imag, tip) for x, lift, tip in (near, far))
    return pose._replace(near_fore=near, far_fore=far)


def idle(build: Build) -> Keys:
    breath = STANCE._replace(sink=6, pitch=0.8, neck=3, head=-3, jaw=15, tail=9)
    return {0: STANCE, 0.5: breath, 1: STANCE}


def step(build: Build) -> Keys:
    """A trot on the spot: diagonal feet move together."""
    fore = (Foot(40, 2, -6), Foot(8), Foot(-24, 3, 16), Foot(18, 24, 58))
    hind = (Foot(44, -2, -10), Foot(14), Foot(-16, 4, 16), Foot(14, 18, 26))

    def beat(number: int) -> Pose:
        now, opposite, passing = number % 4, (number + 2) % 4, number % 2
        return STANCE._replace(
            sink=1 if passing else 9,
            neck=2 if passing else 6,
            head=-3,
            tail=10 * passing,
            near_fore=fore[opposite],
            far_fore=fore[now],
            near_hind=hind[now],
            far_hind=hind[opposite],
        )

    return {number / 4: beat(number) for number in range(5)}


_CROUCH = STANCE._replace(x=-20, sink=20, pitch=5, neck=10, head=-14, jaw=18, tail=20)


def _bite(build: Build) -> Keys:
    leap = STANCE._replace(
        x=44, sink=4, pitch=-13, neck=12, head=-12, jaw=46, tail=40, near_hind=Foot(6, 8, 32)
    )
    leap = _raised(build, leap, Foot(70, 48, -40), Foot(52, 60, 10))
    snap = leap._replace(x=54, pitch=-7, neck=18, head=-4, jaw=0)
    snap = _raised(build, snap, Foot(52, 16, -20), Foot(62, 34, -30))
    return {0: STANCE, 0.27: _CROUCH, 0.42: leap, 0.5: leap, 0.62: snap, 1: STANCE}


def _claw(build: Build) -> Keys:
    reared = STANCE._replace(x=6, sink=20, pitch=-33, neck=-8, head=22, jaw=34, tail=20)
    reared = _raised(build, reared, Foot(114, 92, -92), Foot(66, 44, 6))
    swipe = STANCE._replace(
        x=40, sink=10, pitch=-19, neck=-8, head=24, jaw=42, tail=6, near_hind=Foot(4, 6, 26)
    )
    swipe = _raised(build, swipe, Foot(112, 62, -52), Foot(34, 38, 34))
    through = swipe._replace(x=40, pitch=-3, neck=8, head=0, jaw=20, near_fore=Foot(76, 8, -6))
    return {
        0: STANCE,
        0.12: blend(STANCE, _CROUCH, 0.6),
        0.35: reared,
        0.5: swipe,
        0.68: through._replace(far_fore=Foot(48)),
        1: STANCE,
    }


def _gore(build: Build) -> Keys:
    stoop = build.carriage / 42
    lowered = _CROUCH._replace(
        sink=8, neck=18 * stoop, head=30 * stoop - 22, jaw=4, near_fore=Foot(-34, 22, 66)
    )
    charge = lowered._replace(
        x=66,
        sink=10,
        tail=58,
        near_fore=Foot(90),
        far_fore=Foot(40, 10, 40),
        near_hind=Foot(30, 8, 30),
        far_hind=Foot(94),
    )
    toss = charge._replace(x=62, sink=6, pitch=-12, neck=-10, head=-14, jaw=26, tail=48)
    toss = _raised(build, toss, Foot(44, 32, 58), Foot(20, 22, 44))
    return {0: STANCE, 0.29: lowered, 0.5: charge, 0.67: toss, 1: STANCE}


def strike(build: Build) -> Keys:
    """The blow lands at one half."""
    return {"bite": _bite, "claw": _claw, "gore": _gore}[build.attack](build)


def _flinch(build: Build) -> Pose:
    pose = STANCE._replace(x=-26, sink=14, pitch=-9, neck=-14, head=-12, jaw=32, tail=-8, blink=1)
    return _raised(build, pose, Foot(30, 30, 44), Foot(44, 6, -14))


def hit(build: Build) -> Keys:
    flinch = _flinch(build)
    return {0: STANCE, 0.2: flinch, 0.4: flinch._replace(neck=-6, jaw=22), 1: STANCE}


_DAZED = STANCE._replace(
    x=-14, sink=8, pitch=11, neck=8, head=-10, jaw=22, tail=-24, blink=1, far_fore=Foot(52, -3, -14)
)


def stagger(build: Build) -> Keys:
    """The forelegs give way, and it shakes its head clear."""
    return {
        0: STANCE,
        0.15: _flinch(build),
        0.4: _DAZED,
        0.55: _DAZED._replace(x=-4, pitch=10, neck=0, head=-22),
        0.7: _DAZED._replace(x=-16, pitch=9, neck=10, head=-6),
        1: STANCE,
    }


def stunned(build: Build) -> Keys:
    reeling = _DAZED._replace(x=-6, pitch=9, neck=3, head=-17, tail=-16)
    return {0: _DAZED, 0.5: reeling, 1: _DAZED}


def dodge(build: Build) -> Keys:
    """It springs back, and is farthest away at one half."""
    hop = STANCE._replace(x=-34, sink=2, pitch=-10, neck=-6, head=10, jaw=20, tail=24)
    hop = _raised(build, hop._replace(near_hind=Foot(-40, 8, 10)), Foot(34, 26, 30), Foot(50, 16))
    away = _CROUCH._replace(
        x=-58, near_fore=Foot(-34), far_fore=Foot(-4), near_hind=Foot(-62), far_hind=Foot(-20)
    )
    return {0: STANCE, 0.25: hop, 0.5: away, 0.62: away, 1: STANCE}


def roar(build: Build) -> Keys:
    cry = STANCE._replace(
        x=6, sink=12, pitch=-5, neck=-12, head=-10 - build.carriage * 0.6, jaw=46, tail=34
    )
    if build.attack != "bite":
        cry = cry._replace(sink=18, pitch=-24, neck=0, head=-build.carriage * 0.7, tail=26)
        cry = _raised(build, cry, Foot(62, 44, 30), Foot(84, 78, -10))
    return {
        0: STANCE,
        0.17: _CROUCH._replace(x=-10, head=4, jaw=0),
        0.4: cry,
        0.55: cry._replace(head=cry.head + 5, jaw=40, tail=22),
        0.72: cry._replace(head=cry.head - 3),
        1: STANCE,
    }


def fall(build: Build) -> Keys:
    neck, tail = build.slump
    wrist, hock = -build.fore.end.imag, -build.hind.end.imag
    trailing = 90 + math.degrees(math.atan((build.toes - 22) / hock))
    sprawling = 1.7 * build.toes - 116
    down = Pose(
        sink=build.belly,
        pitch=2,
        neck=neck,
        head=6 - neck - build.carriage * 0.7,
        jaw=12,
        tail=tail,
        blink=1,
        near_fore=Foot(72, 16 - wrist, sprawling),
        far_fore=Foot(104, 18 - wrist, sprawling),
        near_hind=Foot(-78, 22 - hock, trailing),
        far_hind=Foot(-62, 30 - hock, trailing),
    )
    buckled = blend(STANCE, down, 0.5)._replace(
        sink=build.belly * 0.35,
        pitch=14,
        neck=-8,
        near_fore=Foot(34, -8, -36),
        near_hind=Foot(-14),
        far_hind=Foot(20),
    )
    landed = down._replace(neck=neck * 0.4, tail=tail + 20)
    return {0: STANCE, 0.18: _flinch(build), 0.46: buckled, 0.72: landed, 0.92: down, 1: down}
