"""The gladiators who appear in the key art."""

from build_scripts.art.figure.layers import posed
from build_scripts.art.figure.pen import Style
from build_scripts.art.svg import place
from game.ui.figures import CLIPS, Look, rig

_MANICA = ("right_shoulder", "right_arm")


def _armour(**parts_by_material: tuple[str, ...]) -> frozenset[tuple[str, str]]:
    return frozenset(
        (part, material) for material, parts in parts_by_material.items() for part in parts
    )


_TROUSERED = _armour(
    bronze=("head", "left_leg", "right_leg"), linen=(*_MANICA, "left_thigh", "right_thigh")
)

MURMILLO = Look(
    0,
    _armour(bronze=("head", "left_leg"), iron=_MANICA),
    ("gladius", "steel"),
    ("scutum", "bronze"),
)
THRAEX = Look(1, _TROUSERED, ("sica", "steel"), ("parma", "bronze"))
RETIARIUS = Look(
    2, _armour(bronze=("left_shoulder",), linen=("left_arm",)), ("trident", "iron"), ("net", "iron")
)
SECUTOR = Look(
    3,
    _armour(iron=("head", "left_leg"), linen=_MANICA),
    ("gladius", "steel"),
    ("scutum", "iron"),
    "secutor",
)
HOPLOMACHUS = Look(4, _TROUSERED, ("spear", "steel"), ("round", "bronze"))
PROVOCATOR = Look(
    3,
    _armour(bronze=("head", "chest", "left_leg"), linen=_MANICA),
    ("gladius", "steel"),
    ("scutum", "bronze"),
    "provocator",
)


def champion(team: int) -> Look:
    """A winner of The Pits, all in gold."""
    parts = ("head", "neck", "chest", *_MANICA, "left_leg", "right_leg")
    return Look(team, _armour(gold=parts), ("gladius", "steel"), ("scutum", "gold"))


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
