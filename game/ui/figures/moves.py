"""The key poses of close combat. Each move departs from the guard of whoever makes it."""

from game.ui.figures.look import Look
from game.ui.figures.pose import Arm, Leg, Pose
from game.ui.figures.stance import POLE_ARMS, Keys, punches, sway


def idle(look: Look, ready: Pose) -> Keys:
    return {0: ready, 0.5: sway(ready, 2 + 7j, 1.5, 3), 1: ready}


def step(look: Look, ready: Pose) -> Keys:
    """A fencer's advance on the spot: the front foot reaches, and the rear one follows."""
    reach = sway(ready, 4 - 6j, 2, -6)._replace(
        right_leg=Leg(-92, 8, 22), left_leg=Leg(82, 36, -14)
    )
    land = sway(ready, 8 + 6j, 6, -2)._replace(right_leg=Leg(-104, 20, 42), left_leg=Leg(76))
    follow = sway(ready, 4 - 12j, 3, 7)._replace(right_leg=Leg(-48, 38, 30), left_leg=Leg(40))
    return {0: ready, 0.25: reach, 0.5: land, 0.75: follow, 1: ready}


def full_reach(look: Look, ready: Pose) -> Pose:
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


def lunge(look: Look, ready: Pose) -> Keys:
    coil = sway(ready, -16 + 6j, -9)._replace(
        right_arm=Arm(-80, 70 if punches(look) else 40), blade=-8
    )
    thrust = full_reach(look, ready)
    return {0: ready, 0.3: coil, 0.5: thrust, 0.65: sway(thrust, 3 + 3j, 1, -4), 1: ready}


def strike(look: Look, ready: Pose) -> Keys:
    """A sword cuts from overhead; a fist or a pole goes straight in."""
    if punches(look) or look.weapon_kind in (*POLE_ARMS, "bow"):
        return lunge(look, ready)
    raised = sway(ready, -14 - 2j, -12)._replace(right_arm=Arm(-122, 172), blade=-128)
    over = sway(ready, 16 + 6j, 6)._replace(
        right_arm=Arm(150, 160), blade=-84, left_leg=Leg(90, 14, -10)
    )
    cut = full_reach(look, ready)._replace(right_arm=Arm(88, 96), blade=-14)
    through = sway(cut, 2 + 5j, 4)._replace(right_arm=Arm(50, 58), blade=26)
    return {0: ready, 0.3: raised, 0.42: over, 0.5: cut, 0.67: through, 1: ready}


def block(look: Look, ready: Pose) -> Keys:
    braced = sway(ready, -10 + 18j, -2)._replace(
        left_arm=Arm(58, 140 if look.shield else 176), shield=-12, nod=10
    )
    if not look.shield:
        braced = braced._replace(right_arm=Arm(56, 150 if punches(look) else 112), blade=-68)
    return {0: ready, 0.3: braced, 0.5: sway(braced, -12 + 3j, -6, 4), 0.7: braced, 1: ready}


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
        hold=0,
    )


def hit(look: Look, ready: Pose) -> Keys:
    hunched = sway(ready, -18 + 14j, 8, -10)._replace(nod=14)
    return {0: ready, 0.2: _reeling(ready), 0.6: hunched, 1: ready}


def stagger(look: Look, ready: Pose) -> Keys:
    tipped = sway(_reeling(ready), -8, -5)._replace(
        left_leg=Leg(52, 44, -10), right_arm=Arm(-104, -130), blade=-100
    )
    caught = sway(ready, -34 + 24j, 16, -18)._replace(right_leg=Leg(-112), left_leg=Leg(30), nod=16)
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


def fall(look: Look, ready: Pose) -> Keys:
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
        hold=0,
    )
    bounce = sway(lying, -10j, 7, 5)
    return {
        0: ready,
        0.2: _reeling(ready),
        0.5: _toppling(ready),
        0.75: lying,
        0.85: bounce,
        1: lying,
    }


def prone(look: Look, ready: Pose) -> Keys:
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
        hold=0,
    )
    return {
        0: ready,
        0.2: _reeling(ready),
        0.5: _toppling(ready),
        0.8: sway(propped, 0, -6),
        1: propped,
    }


def kneel(look: Look, ready: Pose) -> Keys:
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
        hold=0,
    )
    return {0: ready, 0.7: sway(down, 2j, 6), 1: down}


def triumph(look: Look, ready: Pose) -> Keys:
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
        hold=0,
    )
    gather = sway(ready, 14j, 5)._replace(right_arm=Arm(-60, 110), blade=-50)
    return {
        0: ready,
        0.2: gather,
        0.55: sway(salute, -2j, -3),
        0.75: sway(salute, 5j, 1),
        1: salute,
    }


def cast(look: Look, ready: Pose) -> Keys:
    """The net flies at one half. With a shield it is a charge."""
    back = sway(ready, -16 + 8j, -8)._replace(left_arm=Arm(-50, -36), shield=58)
    flung = sway(ready, 28 + 14j, 12)._replace(
        left_leg=Leg(96), left_arm=Arm(98, 108), shield=-96, net_spread=1
    )
    if look.shield_kind != "net":
        back, flung = back._replace(shield=8), flung._replace(shield=-8)
    return {0: ready, 0.3: back, 0.5: flung, 0.7: sway(flung, 3, 2, -16), 1: ready}
