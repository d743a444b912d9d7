"""The gladiators and beasts who appear in the key art."""

from build_scripts.art import beasts
from build_scripts.art.figure.layers import posed
from build_scripts.art.figure.pen import Style
from build_scripts.art.svg import place
from game.ui.beasts import Beast
from game.ui.drawing.palette import HOUSES
from game.ui.figures import CLIPS, Look, rig
from game.ui.figures.classes import MANICA, armour, class_look

MURMILLO = class_look("murmillo", HOUSES[0])
THRAEX = class_look("thraex", HOUSES[1])
RETIARIUS = class_look("retiarius", HOUSES[2])
SECUTOR = class_look("secutor", HOUSES[3])
HOPLOMACHUS = class_look("hoplomachus", HOUSES[4])
PROVOCATOR = class_look("provocator", HOUSES[3])
SWORDSWOMAN = Look(
    HOUSES[1], armour(iron=MANICA), ("spatha", "steel"), ("round", "bronze"), face="amazon"
)
AXEMAN = Look(HOUSES[0], armour(leather=MANICA), ("axe", "steel"), ("parma", "iron"), face="brutus")
VENATOR = Look(
    HOUSES[2],
    armour(leather=(*MANICA, "left_leg", "right_leg")),
    ("boar_spear", "steel"),
    face="marcus",
)
FAVOURITE = Look(
    HOUSES[3],
    armour(gold=(*MANICA, "left_leg", "right_leg")),
    ("gladius", "steel"),
    ("round", "gold"),
    face="gallus",
)

GUARD, WIND_UP, THRUST, BLOCK = ("idle", 0.0), ("strike", 0.3), ("lunge", 0.5), ("block", 0.3)


def champion(team: int) -> Look:
    """A winner of The Pits, all in gold."""
    parts = ("head", "neck", "chest", *MANICA, "left_leg", "right_leg")
    return Look(HOUSES[team], armour(gold=parts), ("gladius", "steel"), ("scutum", "gold"))


def beast(kind: str, moment: tuple[str, float], x: float, y: float, scale: float) -> str:
    """A beast at some progress through a clip. A negative `scale` faces left."""
    return place(beasts.posed(Beast(kind), *moment), x, y, scale=(scale, abs(scale)))


def fighter(
    look: Look,
    moment: tuple[str, float],
    x: float,
    y: float,
    scale: float,
    style: Style = "painted",
    stride: float = 0,
) -> str:
    """A figure at some progress through a clip. A negative `scale` faces left.

    `stride` sets the feet further apart than a standee's base allows.
    """
    clip = CLIPS[moment[0]]
    pose = clip.pose(look, clip.frame_at(moment[1]))
    pose = pose._replace(
        hip=pose.hip + stride * 0.45j,
        lean=pose.lean + stride * 0.15,
        right_leg=pose.right_leg._replace(x=pose.right_leg.x - stride),
        left_leg=pose.left_leg._replace(x=pose.left_leg.x + stride),
    )
    pieces = rig.in_profile(look, pose)
    return place(posed(pieces, style), x, y, scale=(scale, abs(scale)))
