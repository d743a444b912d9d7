"""The key poses of throwing, shooting, recovering and showing off."""

from game.ui.figures.look import Look
from game.ui.figures.moves import full_reach
from game.ui.figures.pose import Arm, Leg, Pose
from game.ui.figures.stance import POLE_ARMS, Keys, punches, sway


def throw(look: Look, ready: Pose) -> Keys:
    """The weapon leaves the hand at one half."""
    pole = look.weapon_kind in POLE_ARMS
    back = sway(ready, -26 + 4j, -22)._replace(
        left_leg=Leg(70, 14, -16),
        right_arm=Arm(-100, -150),
        left_arm=ready.left_arm if look.shield else Arm(104, 112),
        blade=-14 if pole else -150,
        hold=0,
    )
    over = sway(ready, 24 + 2j, 14)._replace(
        left_leg=Leg(100), right_arm=Arm(150, 140), blade=-8 if pole else -50, hold=0
    )
    through = full_reach(look, ready)._replace(right_arm=Arm(62, 56), let_go=1, hold=0)
    return {
        0: ready,
        0.32: back,
        0.49: over,
        0.5: over._replace(let_go=1),
        0.68: through,
        1: ready._replace(let_go=0.6),
    }


def shoot(look: Look, ready: Pose) -> Keys:
    """The arrow leaves at one half."""
    nocked = sway(ready, -6j, -6)._replace(right_arm=Arm(80, 110), left_arm=Arm(84, 100), blade=0)
    bent = nocked._replace(lean=-2, right_arm=Arm(60, 170), left_arm=Arm(96, 96), drawn=1)
    loosed = bent._replace(right_arm=Arm(-96, 140), drawn=0)
    return {
        0: ready,
        0.18: nocked,
        0.34: bent,
        0.49: bent,
        0.5: bent._replace(drawn=0),
        0.7: loosed,
        1: ready,
    }


def heal(look: Look, ready: Pose) -> Keys:
    """Down on one knee to bind a wound, which is tied off at one half."""
    down = ready._replace(
        hip=-8 - 118j,
        lean=20,
        right_leg=Leg(-122, 22, 84),
        left_leg=Leg(84),
        right_arm=Arm(22, 62),
        left_arm=Arm(22, 40) if look.shield else Arm(-8, 30),
        nod=24,
        let_go=1,
        hold=0,
    )
    pulled = sway(down, 0, -12)._replace(right_arm=Arm(-52, 96), nod=-6)
    return {0: ready, 0.25: down, 0.38: pulled, 0.5: down, 0.68: pulled, 1: ready}


def pick_up(look: Look, ready: Pose) -> Keys:
    """The hand is on the ground at one half."""
    stooped = ready._replace(
        hip=-14 - 104j,
        lean=66,
        right_leg=Leg(-128, 14, 56),
        left_leg=Leg(78),
        right_arm=Arm(14, 8),
        left_arm=Arm(44, 96),
        blade=0,
        shield=-30,
        nod=4,
        let_go=1,
        hold=0,
    )
    return {0: ready, 0.42: sway(stooped, -3j, -4), 0.5: stooped, 1: ready}


def _dazed(look: Look, ready: Pose) -> Pose:
    return ready._replace(
        hip=-12 - 166j,
        lean=20,
        right_leg=Leg(-62),
        left_leg=Leg(40),
        right_arm=Arm(-6, 2),
        left_arm=Arm(4, 10),
        blade=12 if look.weapon_kind in POLE_ARMS else 38,
        shield=12,
        nod=26,
        hold=0,
    )


def daze(look: Look, ready: Pose) -> Keys:
    """From the guard to the first pose of `stunned`."""
    return {0: ready, 1: _dazed(look, ready)}


def stunned(look: Look, ready: Pose) -> Keys:
    dazed = _dazed(look, ready)
    return {0: dazed, 0.5: sway(dazed, -12 - 6j, -16, 4)._replace(nod=2), 1: dazed}


def leap(look: Look, ready: Pose) -> Keys:
    """Tucked for the air by 0.35, and bringing the blow down at 0.75. It stays on the spot."""
    point_first = punches(look) or look.weapon_kind in POLE_ARMS
    crouch = sway(ready, -14 + 52j, 24, -30)
    tucked = ready._replace(
        hip=-150j,
        lean=-16,
        right_leg=Leg(-120, 22, 70),
        left_leg=Leg(64, 30, 20),
        right_arm=Arm(-140, -176),
        left_arm=Arm(70, 110),
        blade=24 if point_first else -150,
        hold=0,
    )
    landed = full_reach(look, ready)._replace(
        hip=44 - 128j, lean=40, right_leg=Leg(-118, 16, 60), right_arm=Arm(78, 76), blade=16
    )
    over = sway(tucked, 14, 24)._replace(right_arm=Arm(160, 150), blade=18 if point_first else -76)
    return {
        0: ready,
        0.18: crouch,
        0.35: tucked,
        0.58: tucked,
        0.68: over,
        0.75: landed,
        0.86: landed,
        1: ready,
    }


def whirl(look: Look, ready: Pose) -> Keys:
    """Arms flung wide from 0.25 to 0.75, for whoever draws it to turn from side to side."""
    wide = ready._replace(
        hip=-170j, lean=4, right_arm=Arm(-92, -88), left_arm=Arm(92, 96), blade=179, hold=0
    )
    return {0: ready, 0.25: wide, 0.75: sway(wide, 10j, 4), 1: ready}
