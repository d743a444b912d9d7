"""Dresses a skeleton: which baked layers go where, back to front.

The art generators draw their large figures from the same pieces.
"""

from typing import NamedTuple

from game.ui.figures.clips import POLE_ARMS
from game.ui.figures.look import HELMETS, Look
from game.ui.figures.pose import FOREARM, SHIN, THIGH, UPPER_ARM, Arm, Leg, Pose, bend_leg, turned
from game.ui.palette import TEAMS

CANVASES = {
    "thigh": (-32, -26, 68, 144),
    "shin": (-28, -28, 52, 136),
    "foot": (-20, -28, 68, 52),
    "upper_arm": (-28, -28, 56, 112),
    "galerus": (-24, -58, 64, 96),
    "forearm": (-20, -16, 40, 88),
    "fist": (-16, -14, 32, 32),
    "loincloth": (-56, -40, 112, 104),
    "torso": (-52, -166, 104, 176),
    "torso_front": (-52, -166, 104, 176),
    "head": (-88, -98, 152, 144),
    "head_front": (-60, -80, 120, 128),
    "gladius": (-28, -18, 148, 36),
    "sica": (-28, -48, 136, 66),
    "spear": (-116, -14, 310, 28),
    "trident": (-116, -34, 318, 68),
    "scutum": (-48, -104, 96, 208),
    "parma": (-48, -68, 96, 136),
    "round": (-48, -52, 96, 104),
    "net": (-28, -6, 92, 150),
    "net_spread": (-84, -6, 210, 180),
}
"""The left, top, width and height around its joint that all layers of a bone are baked on."""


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
        self.team = TEAMS[look.team].name
        self.worn = dict(sorted(look.armour))
        self.helmet = look.helmet or HELMETS[look.team]
        self.view = "_front" if frontal else ""
        self.is_retiarius = look.weapon_kind == "trident" or look.shield_kind == "net"

    def _armour(self, part: str, shape: str = "armour") -> tuple[str, ...]:
        return (f"{shape}_{self.worn[part]}",) if part in self.worn else ()

    def _gash(self, part: str, name: str = "gash") -> tuple[str, ...]:
        return (name,) if part in self.look.wounds else ()

    def _layers(self, part: str) -> tuple[str, ...]:
        return (self.team, *self._armour(part), *self._gash(part))

    def leg(self, side: str) -> list[Piece]:
        leg, outward = (self.pose.left_leg, 1) if side == "left" else (self.pose.right_leg, -1)
        mirrored = self.frontal and side == "right"
        hip = self.pose.on_torso(outward * (20 if self.frontal else 15))
        thigh_turn, shin_turn = bend_leg(hip, leg, -1 if mirrored else 1)
        knee = hip + turned(THIGH * 1j, thigh_turn)
        ankle = knee + turned(SHIN * 1j, shin_turn)
        thigh = Piece("thigh", self._layers(f"{side}_thigh"), hip, thigh_turn, mirrored)
        cuff = self._armour(f"{side}_foot", "cuff")
        shin = Piece("shin", self._layers(f"{side}_leg") + cuff, knee, shin_turn, mirrored)
        foot = Piece("foot", self._layers(f"{side}_foot"), ankle, leg.tip, mirrored)
        return [foot, thigh, shin]

    def arm(self, side: str) -> tuple[Piece, Piece, Piece]:
        arm, outward = (self.pose.left_arm, 1) if side == "left" else (self.pose.right_arm, -1)
        mirrored = self.frontal and side == "left"
        shoulder = self.pose.on_torso(outward * (48 if self.frontal else 42) - 110j)
        elbow = shoulder + turned(UPPER_ARM * 1j, -arm.upper)
        hand = elbow + turned(FOREARM * 1j, -arm.fore)
        return (
            Piece("upper_arm", self._layers(f"{side}_shoulder"), shoulder, -arm.upper, mirrored),
            Piece("forearm", self._layers(f"{side}_arm"), elbow, -arm.fore, mirrored),
            Piece("fist", (self.team,), hand, -arm.fore, mirrored),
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
            self.team,
            *self._armour("chest", "plate" if self.look.helmet == "provocator" else "cuirass"),
            *self._armour("neck", "gorget"),
            *self._gash("chest"),
            *self._gash("neck", "neck_gash"),
        )
        return [
            Piece(f"torso{self.view}", layers, self.pose.hip, self.pose.lean),
            Piece("loincloth", (self.team,), self.pose.hip, self.pose.lean * 0.85),
        ]

    def head(self) -> Piece:
        helmet = self._armour("head", self.helmet)
        layers = (f"{self.helmet}_crest_{self.team}", *helmet) if helmet else (self.team,)
        neck = self.pose.on_torso((0 if self.frontal else 3) - 146j)
        turn = self.pose.lean * 0.3 + self.pose.nod
        return Piece(
            f"head{self.view}", layers + self._gash("head"), neck + turned(-24j, turn), turn
        )

    def weapon(self, hand: complex) -> list[Piece]:
        if not self.look.weapon:
            return []
        kind, metal = self.look.weapon
        return [Piece(kind, (metal,), hand, self.pose.blade, self.frontal)]

    def shield(self, hand: complex) -> list[Piece]:
        if not self.look.shield:
            return []
        kind, metal = self.look.shield
        if kind == "net":
            bone = "net_spread" if self.pose.net_spread > 0.5 else "net"
            return [Piece(bone, (metal,), hand, self.pose.shield)]
        return [Piece(kind, (self.team, metal), hand, self.pose.shield)]


def in_profile(look: Look, pose: Pose) -> list[Piece]:
    dresser = _Dresser(look, pose, frontal=False)
    far_arm = dresser.arm("left")
    upper_arm, forearm, fist = dresser.arm("right")
    return [
        *dresser.leg("left"),
        *far_arm,
        *dresser.leg("right"),
        *dresser.trunk(),
        *dresser.galerus(far_arm[0].at),
        dresser.head(),
        *dresser.shield(far_arm[2].at),
        upper_arm,
        forearm,
        *dresser.weapon(fist.at),
        fist,
    ]


_AT_EASE = Pose(-216j, 0, Leg(-42), Leg(42), right_arm=Arm(-17, -9), left_arm=Arm(17, 9))
_SHIELD_HANG = {"scutum": 4 + 92j, "parma": 4 + 66j, "round": 6 + 52j}


def from_the_front(look: Look) -> list[Piece]:
    """The shield hangs behind the leg, so that it hides no armour."""
    upright = look.weapon_kind in POLE_ARMS
    dresser = _Dresser(look, _AT_EASE._replace(blade=86 if upright else -80), frontal=True)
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
        *dresser.weapon(right_arm[2].at),
        right_arm[2],
        dresser.head(),
    ]
