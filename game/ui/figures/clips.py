"""Animations, each a few key poses that depart from the guard of whoever plays it."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.ui.figures.look import Look
from game.ui.figures.pose import Arm, Leg, Pose, blend

Keys = dict[float, Pose]
"""Poses by progress, from 0 to 1."""

POLE_ARMS = ("spear", "trident")


def guard(look: Look) -> Pose:
    """An empty hand is a raised fist."""
    fists = Pose(-186j, 8, Leg(-76), Leg(56), right_arm=Arm(-8, 118), left_arm=Arm(42, 150))
    pose = fists
    if look.weapon_kind in POLE_ARMS:
        pose = pose._replace(right_arm=Arm(-30, 50), blade=-13)
    elif look.weapon:
        pose = pose._replace(right_arm=Arm(-48, 42), blade=-20)
    if look.shield_kind == "net":
        pose = pose._replace(left_arm=Arm(8, 68), shield=-4)
    elif look.shield:
        pose = pose._replace(
            left_arm=Arm(-10, 74 if look.shield_kind == "scutum" else 104), shield=3
        )
    return pose


def _sway(pose: Pose, hip: complex, lean: float, arms: float = 0) -> Pose:
    """The same pose with the weight shifted, and the arms swung forward by `arms` degrees."""
    return pose._replace(
        hip=pose.hip + hip,
        lean=pose.lean + lean,
        right_arm=Arm(pose.right_arm.upper + arms, pose.right_arm.fore + arms),
        left_arm=Arm(pose.left_arm.upper + arms, pose.left_arm.fore + arms),
        blade=pose.blade - arms,
        shield=pose.shield - arms / 2,
    )


def _idle(look: Look, ready: Pose) -> Keys:
    return {0: ready, 0.5: _sway(ready, 2 + 7j, 1.5, 3), 1: ready}


def _step(look: Look, ready: Pose) -> Keys:
    """A fencer's advance on the spot: the front foot reaches, and the rear one follows."""
    reach = _sway(ready, 4 - 6j, 2, -6)._replace(
        right_leg=Leg(-92, 8, 22), left_leg=Leg(82, 36, -14)
    )
    land = _sway(ready, 8 + 6j, 6, -2)._replace(right_leg=Leg(-104, 20, 42), left_leg=Leg(76))
    follow = _sway(ready, 4 - 12j, 3, 7)._replace(right_leg=Leg(-48, 38, 30), left_leg=Leg(40))
    return {0: ready, 0.25: reach, 0.5: land, 0.75: follow, 1: ready}


def _thrust(look: Look, ready: Pose) -> Pose:
    return ready._replace(
        hip=40 - 164j,
        lean=25,
        right_leg=Leg(-98, 8, 22),
        left_leg=Leg(112),
        right_arm=Arm(84, 92),
        left_arm=Arm(-42, 22) if look.shield else Arm(4, 128),
        blade=-2,
        shield=10,
    )


def _lunge(look: Look, ready: Pose) -> Keys:
    coil = _sway(ready, -16 + 6j, -9)._replace(
        right_arm=Arm(-80, 40 if look.weapon else 70), blade=-8
    )
    thrust = _thrust(look, ready)
    return {0: ready, 0.3: coil, 0.5: thrust, 0.65: _sway(thrust, 3 + 3j, 1, -4), 1: ready}


def _strike(look: Look, ready: Pose) -> Keys:
    """A sword cuts from overhead; a fist or a pole goes straight in."""
    if not look.weapon or look.weapon_kind in POLE_ARMS:
        return _lunge(look, ready)
    raised = _sway(ready, -14 - 2j, -12)._replace(right_arm=Arm(-122, 172), blade=-128)
    over = _sway(ready, 16 + 6j, 6)._replace(
        right_arm=Arm(150, 160), blade=-84, left_leg=Leg(90, 14, -10)
    )
    cut = _thrust(look, ready)._replace(right_arm=Arm(88, 96), blade=-14)
    through = _sway(cut, 2 + 5j, 4)._replace(right_arm=Arm(50, 58), blade=26)
    return {0: ready, 0.3: raised, 0.42: over, 0.5: cut, 0.67: through, 1: ready}


def _block(look: Look, ready: Pose) -> Keys:
    braced = _sway(ready, -10 + 18j, -2)._replace(
        left_arm=Arm(58, 140 if look.shield else 176), shield=-12, nod=10
    )
    if not look.shield:
        braced = braced._replace(right_arm=Arm(56, 112 if look.weapon else 150), blade=-68)
    return {0: ready, 0.3: braced, 0.5: _sway(braced, -12 + 3j, -6, 4), 0.7: braced, 1: ready}


def _reeling(ready: Pose) -> Pose:
    return ready._replace(
        hip=-22 - 188j,
        lean=-17,
        nod=-16,
        left_leg=Leg(58, 6, -20),
        right_arm=Arm(-62, -10),
        left_arm=Arm(58, 104),
        blade=4,
        shield=-20,
    )


def _hit(look: Look, ready: Pose) -> Keys:
    hunched = _sway(ready, -18 + 14j, 8, -10)._replace(nod=14)
    return {0: ready, 0.2: _reeling(ready), 0.6: hunched, 1: ready}


def _stagger(look: Look, ready: Pose) -> Keys:
    tipped = _sway(_reeling(ready), -8, -5)._replace(
        left_leg=Leg(52, 44, -10), right_arm=Arm(-104, -130), blade=-100
    )
    caught = _sway(ready, -34 + 24j, 16, -18)._replace(
        right_leg=Leg(-112), left_leg=Leg(30), nod=16
    )
    return {0: ready, 0.25: tipped, 0.6: caught, 1: ready}


def _toppling(ready: Pose) -> Pose:
    return _reeling(ready)._replace(
        hip=-22 - 112j,
        lean=-44,
        right_leg=Leg(10),
        left_leg=Leg(104, 30, -40),
        right_arm=Arm(-40, 20),
        left_arm=Arm(110, 140),
        shield=-46,
        blade=-10,
    )


def _fall(look: Look, ready: Pose) -> Keys:
    lying = Pose(
        -34j,
        -86,
        Leg(192, -2, -62),
        Leg(132),
        right_arm=Arm(86, 92),
        left_arm=Arm(70, 62),
        blade=1,
        shield=-84,
        nod=-58,
    )
    bounce = _sway(lying, -10j, 7, 5)
    return {
        0: ready,
        0.2: _reeling(ready),
        0.5: _toppling(ready),
        0.75: lying,
        0.85: bounce,
        1: lying,
    }


def _prone(look: Look, ready: Pose) -> Keys:
    """Knocked down but still fighting, up on one elbow."""
    propped = Pose(
        -34j,
        -54,
        Leg(180, -2, -55),
        Leg(112),
        right_arm=Arm(-8, 88),
        left_arm=Arm(92, 138),
        blade=-12,
        shield=-42,
        nod=6,
    )
    return {
        0: ready,
        0.2: _reeling(ready),
        0.5: _toppling(ready),
        0.8: _sway(propped, 0, -6),
        1: propped,
    }


def _kneel(look: Look, ready: Pose) -> Keys:
    """Down on one knee, with the shield grounded or the empty hand raised for mercy."""
    down = Pose(
        -8 - 116j,
        12,
        Leg(-122, 22, 84),
        Leg(84),
        right_arm=Arm(-10, 12),
        left_arm=Arm(22, 34) if look.shield else Arm(96, 168),
        blade=8 if look.weapon_kind in POLE_ARMS else 30,
        shield=-58 if look.shield_kind == "net" else 0,
        nod=22,
    )
    return {0: ready, 0.7: _sway(down, 2j, 6), 1: down}


def _triumph(look: Look, ready: Pose) -> Keys:
    salute = Pose(
        -211j,
        -3,
        Leg(-46),
        Leg(40),
        right_arm=Arm(-140, -174),
        left_arm=Arm(14, 40) if look.shield else Arm(128, 172),
        blade=-84,
        shield=3,
        nod=-10,
    )
    gather = _sway(ready, 14j, 5)._replace(right_arm=Arm(-60, 110), blade=-50)
    return {
        0: ready,
        0.2: gather,
        0.55: _sway(salute, -2j, -3),
        0.75: _sway(salute, 5j, 1),
        1: salute,
    }


def _cast(look: Look, ready: Pose) -> Keys:
    """The net flies at one half. With a shield it is a charge."""
    back = _sway(ready, -16 + 8j, -8)._replace(left_arm=Arm(-50, -36), shield=58)
    flung = _sway(ready, 28 + 14j, 12)._replace(
        left_leg=Leg(96), left_arm=Arm(98, 108), shield=-96, net_spread=1
    )
    if look.shield_kind != "net":
        back, flung = back._replace(shield=8), flung._replace(shield=-8)
    return {0: ready, 0.3: back, 0.5: flung, 0.7: _sway(flung, 3, 2, -16), 1: ready}


class Clip(NamedTuple):
    frames: int
    """Progress is rounded to a multiple of 1 / frames."""
    keys: Callable[[Look, Pose], Keys]
    loops: bool = False

    def frame_at(self, progress: float) -> int:
        frame = round(min(max(progress, 0), 1) * self.frames)
        return frame % self.frames if self.loops else frame

    def pose(self, look: Look, frame: int) -> Pose:
        keys = self.keys(look, guard(look))
        progress = frame / self.frames
        start, end = next(span for span in pairwise(keys) if progress <= span[1])
        share = (progress - start) / (end - start)
        return blend(keys[start], keys[end], share * share * (3 - 2 * share))


CLIPS = {
    "idle": Clip(16, _idle, loops=True),
    "step": Clip(12, _step, loops=True),
    "strike": Clip(24, _strike),
    "block": Clip(14, _block),
    "hit": Clip(14, _hit),
    "fall": Clip(24, _fall),
    "triumph": Clip(20, _triumph),
    "lunge": Clip(20, _lunge),
    "cast": Clip(20, _cast),
    "stagger": Clip(20, _stagger),
    "kneel": Clip(16, _kneel),
    "prone": Clip(20, _prone),
}
