"""Dresses a skeleton: which baked layers go where, back to front.

The art generators draw their large figures from the same pieces.
"""

from typing import NamedTuple

from game.ui.figures.look import FACES, SCARS, SECOND_BLADES, WOMEN, Look
from game.ui.figures.pose import (
    FOREARM,
    SHIN,
    THIGH,
    UPPER_ARM,
    Arm,
    Leg,
    Pose,
    bend_leg,
    blend,
    reach,
    turned,
)
from game.ui.figures.stance import POLE_ARMS, SECOND_GRIPS


class Piece(NamedTuple):
    bone: str
    layers: tuple[str, ...]
    """Pictures in `sprites/figures/<bone>/`, bottom first."""
    at: complex
    turn: float = 0
    mirrored: bool = False

    @property
    def is_mesh(self) -> bool:
        return self.bone.startswith("net")


class _Dresser:
    def __init__(self, look: Look, pose: Pose, *, frontal: bool) -> None:
        self.look, self.pose, self.frontal = look, pose, frontal
        self.team = look.team.name
        self.face = look.face or look.team.face
        self.skin = FACES[self.face]
        self.scars = look.team.scars if self.face == look.team.face else ()
        self.worn = dict(sorted(look.armour))
        self.helmet = look.helmet or look.team.helmet
        self.view = "_front" if frontal else ""
        self.is_retiarius = look.weapon_kind == "trident" or look.shield_kind == "net"

    def _armour(self, part: str, shape: str = "armour") -> tuple[str, ...]:
        return (f"{shape}_{self.worn[part]}",) if part in self.worn else ()

    def _gash(self, part: str, name: str = "gash") -> tuple[str, ...]:
        return (name,) if part in self.look.wounds else ()

    def _scars(self, bone: str, side: str = "right") -> tuple[str, ...]:
        shown = self.scars if side == "right" else ()
        return tuple(scar for scar in shown if bone in SCARS.get(scar, ()))

    def _layers(self, part: str, *cloth: str) -> tuple[str, ...]:
        return (self.skin, *cloth, *self._armour(part), *self._gash(part))

    def leg(self, side: str) -> list[Piece]:
        leg, outward = (self.pose.left_leg, 1) if side == "left" else (self.pose.right_leg, -1)
        mirrored = self.frontal and side == "right"
        hip = self.pose.on_torso(outward * (20 if self.frontal else 15))
        thigh_turn, shin_turn = bend_leg(hip, leg, -1 if mirrored else 1)
        knee = hip + turned(THIGH * 1j, thigh_turn)
        ankle = knee + turned(SHIN * 1j, shin_turn)
        thigh = Piece("thigh", self._layers(f"{side}_thigh"), hip, thigh_turn, mirrored)
        cuff = self._armour(f"{side}_foot", "cuff")
        shank = self._layers(f"{side}_leg") + cuff + self._scars("shin", side)
        shin = Piece("shin", shank, knee, shin_turn, mirrored)
        foot = Piece("foot", self._layers(f"{side}_foot"), ankle, leg.tip, mirrored)
        return [foot, thigh, shin]

    def arm(self, side: str) -> tuple[Piece, Piece, Piece]:
        arm, outward = (self.pose.left_arm, 1) if side == "left" else (self.pose.right_arm, -1)
        mirrored = self.frontal and side == "left"
        shoulder = self.pose.on_torso(outward * (48 if self.frontal else 42) - 110j)
        elbow = shoulder + turned(UPPER_ARM * 1j, -arm.upper)
        hand = elbow + turned(FOREARM * 1j, -arm.fore)
        upper = self._layers(f"{side}_shoulder") + self._scars("upper_arm", side)
        fore = self._layers(f"{side}_arm", self.team) + self._scars("forearm", side)
        return (
            Piece("upper_arm", upper, shoulder, -arm.upper, mirrored),
            Piece("forearm", fore, elbow, -arm.fore, mirrored),
            Piece("fist", (self.skin, *self._scars("fist", side)), hand, -arm.fore, mirrored),
        )

    def galerus(self, shoulder: complex) -> list[Piece]:
        layers = self._armour("left_shoulder")
        if not (layers and self.is_retiarius):
            return []
        return [
            Piece("galerus", layers + self._gash("left_shoulder"), shoulder + 5, self.pose.lean)
        ]

    def trunk(self) -> list[Piece]:
        layers = (
            *((f"woman_{self.skin}", self.team) if self.face in WOMEN else (self.skin,)),
            *self._armour("chest", "plate" if self.look.helmet == "provocator" else "cuirass"),
            *self._armour("neck", "gorget"),
            *self._scars("torso"),
            *self._gash("chest"),
            *self._gash("neck", "neck_gash"),
        )
        return [
            Piece(f"torso{self.view}", layers, self.pose.hip, self.pose.lean),
            Piece("loincloth", (self.team,), self.pose.hip, self.pose.lean * 0.85),
        ]

    def head(self) -> Piece:
        helmet = self._armour("head", self.helmet)
        scars = self._scars("head")
        bare = (f"ribbons_{self.team}", self.face, *scars, self.team)
        visored = (f"{self.helmet}_crest_{self.team}", *helmet, *(f"{s}_visor" for s in scars))
        layers = visored if helmet else bare
        neck = self.pose.on_torso((0 if self.frontal else 3) - 146j)
        turn = self.pose.lean * 0.3 + self.pose.nod
        return Piece(
            f"head{self.view}", layers + self._gash("head"), neck + turned(-24j, turn), turn
        )

    def armed(self, fist: Piece) -> list[Piece]:
        """The fist with what it holds."""
        if not self.look.weapon or self.pose.let_go > 0.5:
            return [fist]
        kind, metal = self.look.weapon
        if kind == "cestus":
            return [fist, Piece(kind, (metal,), fist.at, fist.turn + 90)]
        bone = "bow_drawn" if kind == "bow" and self.pose.drawn > 0.5 else kind
        return [Piece(bone, (metal,), fist.at, self.pose.blade, self.frontal), fist]

    def take_hold(self, along: float) -> None:
        """Bring the left hand to the weapon."""
        grip = self.arm("right")[2].at + turned(along, self.pose.blade)
        holding = self.pose._replace(left_arm=reach(self.arm("left")[0].at, grip))
        self.pose = blend(self.pose, holding, self.pose.hold)

    def shield(self, hand: complex) -> list[Piece]:
        if not self.look.shield:
            return []
        kind, metal = self.look.shield
        if kind == "net":
            bone = "net_spread" if self.pose.net_spread > 0.5 else "net"
            return [Piece(bone, (metal,), hand, self.pose.shield)]
        if kind in SECOND_BLADES:
            turn = 80 if self.frontal else self.pose.shield - 52
            return [Piece(kind, (metal,), hand, turn), self.arm("left")[2]]
        return [Piece(kind, (self.team, metal), hand, self.pose.shield)]


def in_profile(look: Look, pose: Pose) -> list[Piece]:
    dresser = _Dresser(look, pose, frontal=False)
    grip = None if look.shield else SECOND_GRIPS.get(look.weapon_kind or "")
    if grip:
        dresser.take_hold(grip)
    far_arm = dresser.arm("left")
    upper_arm, forearm, fist = dresser.arm("right")
    if look.weapon_kind == "bow":
        near = [*dresser.armed(far_arm[2]), upper_arm, forearm, fist]
    else:
        near = [upper_arm, forearm, *dresser.armed(fist)]
    if grip and pose.hold > 0.9:
        near.append(far_arm[2])
    return [
        *dresser.leg("left"),
        *far_arm,
        *dresser.leg("right"),
        *dresser.trunk(),
        *dresser.galerus(far_arm[0].at),
        dresser.head(),
        *dresser.shield(far_arm[2].at),
        *near,
    ]


_AT_EASE = Pose(-216j, 0, Leg(-42), Leg(42), right_arm=Arm(-17, -9), left_arm=Arm(17, 9))
_SHIELD_HANG = {"scutum": 4 + 92j, "parma": 4 + 66j, "round": 6 + 52j, "oval": 4 + 92j}


def from_the_front(look: Look) -> list[Piece]:
    """The shield hangs behind the leg, so that it hides no armour."""
    upright = look.weapon_kind in (*POLE_ARMS, *SECOND_GRIPS)
    blade = 0 if look.weapon_kind == "bow" else 86 if upright else -80
    dresser = _Dresser(look, _AT_EASE._replace(blade=blade), frontal=True)
    right_arm, left_arm = dresser.arm("right"), dresser.arm("left")
    hang = _SHIELD_HANG.get(look.shield_kind or "", 0)
    return [
        *dresser.shield(left_arm[2].at + hang),
        *dresser.leg("left"),
        *dresser.leg("right"),
        *dresser.trunk(),
        *left_arm,
        *dresser.galerus(left_arm[0].at),
        *right_arm[:2],
        *dresser.armed(right_arm[2]),
        dresser.head(),
    ]
