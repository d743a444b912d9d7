"""The historical classes of gladiator, each in its own kit."""

import functools

from msgspec.structs import replace

from game.ui.drawing.palette import HOUSES, Team
from game.ui.figures.look import Look

MANICA = ("right_shoulder", "right_arm")


def armour(**parts_by_material: tuple[str, ...]) -> frozenset[tuple[str, str]]:
    return frozenset(
        (part, material) for material, parts in parts_by_material.items() for part in parts
    )


_GLADIUS = ("gladius", "steel")
_TROUSERED = armour(
    bronze=("head", "left_leg", "right_leg"), linen=(*MANICA, "left_thigh", "right_thigh")
)
_KITS = {
    "murmillo": Look(
        HOUSES[0],
        armour(bronze=("head", "left_leg"), iron=MANICA),
        _GLADIUS,
        ("scutum", "bronze"),
        "murmillo",
    ),
    "thraex": Look(HOUSES[0], _TROUSERED, ("sica", "steel"), ("parma", "bronze"), "thraex"),
    "hoplomachus": Look(
        HOUSES[0], _TROUSERED, ("spear", "steel"), ("round", "bronze"), "hoplomachus"
    ),
    "retiarius": Look(
        HOUSES[0],
        armour(bronze=("left_shoulder",), linen=("left_arm",)),
        ("trident", "iron"),
        ("net", "iron"),
    ),
    "secutor": Look(
        HOUSES[0],
        armour(iron=("head", "left_leg"), linen=MANICA),
        _GLADIUS,
        ("scutum", "iron"),
        "secutor",
    ),
    "provocator": Look(
        HOUSES[0],
        armour(bronze=("head", "chest", "left_leg"), linen=MANICA),
        _GLADIUS,
        ("scutum", "bronze"),
        "provocator",
    ),
}


@functools.cache
def class_look(armatura: str, team: Team) -> Look:
    return replace(_KITS[armatura], team=team)
