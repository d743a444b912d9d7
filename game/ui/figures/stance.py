"""How a figure stands on guard with what it holds."""

from game.ui.figures.look import SECOND_BLADES, Look
from game.ui.figures.pose import Arm, Leg, Pose

Keys = dict[float, Pose]
"""Poses by progress, from 0 to 1."""

POLE_ARMS = ("spear", "trident", "boar_spear", "javelin", "harpoon", "arrow")
SECOND_GRIPS = {"spatha": -20, "great_axe": 44, "maul": 44, "boar_spear": 90}
"""How far along a weapon the left hand takes hold, if it is free."""
_SHOULDERED = ("axe", "mace", "boomerang", "combat_boomerang")


def punches(look: Look) -> bool:
    return look.weapon_kind in (None, "cestus")


def guard(look: Look) -> Pose:
    """An empty hand is a raised fist."""
    pose = Pose(-186j, 8, Leg(-76), Leg(56), right_arm=Arm(-8, 118), left_arm=Arm(42, 150))
    if look.weapon_kind in POLE_ARMS:
        pose = pose._replace(right_arm=Arm(-30, 50), blade=-13)
    elif look.weapon_kind in SECOND_GRIPS:
        pose = pose._replace(right_arm=Arm(24, 84), blade=-42)
    elif look.weapon_kind in _SHOULDERED:
        pose = pose._replace(right_arm=Arm(-78, -170), blade=-104)
    elif look.weapon_kind == "bow":
        return pose._replace(right_arm=Arm(-30, 70), left_arm=Arm(26, 80), blade=10)
    elif not punches(look):
        pose = pose._replace(right_arm=Arm(-48, 42), blade=-20)
    if look.shield_kind == "net":
        pose = pose._replace(left_arm=Arm(8, 68), shield=-4)
    elif look.shield_kind in SECOND_BLADES:
        pose = pose._replace(left_arm=Arm(20, 108))
    elif look.shield:
        tall = look.shield_kind in ("scutum", "oval")
        pose = pose._replace(left_arm=Arm(-10, 74 if tall else 104), shield=3)
    return pose


def sway(pose: Pose, hip: complex, lean: float, arms: float = 0) -> Pose:
    """The same pose with the weight shifted, and the arms swung forward by `arms` degrees."""
    return pose._replace(
        hip=pose.hip + hip,
        lean=pose.lean + lean,
        right_arm=Arm(pose.right_arm.upper + arms, pose.right_arm.fore + arms),
        left_arm=Arm(pose.left_arm.upper + arms, pose.left_arm.fore + arms),
        blade=pose.blade - arms,
        shield=pose.shield - arms / 2,
    )
