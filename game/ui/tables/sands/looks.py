"""How a gladiator's class and state show on his figure."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from game.rules.sands.body import Area
from game.rules.sands.gladiator import Gladiator
from game.ui.figures import Look
from game.ui.figures.classes import class_look

PARTS: Final[Mapping[Area, str]] = {
    Area.HEAD: "head",
    Area.TORSO: "chest",
    Area.RIGHT_ARM: "right_arm",
    Area.LEFT_ARM: "left_arm",
    Area.RIGHT_LEG: "right_thigh",
    Area.LEFT_LEG: "left_thigh",
}


def in_full_kit(seat: int, gladiator: Gladiator) -> Look:
    return class_look(gladiator.profile.build.armatura, seat)


def look_of(seat: int, gladiator: Gladiator, *, no_blood: bool) -> Look:
    kit = in_full_kit(seat, gladiator)
    cast_his_net = gladiator.profile.offhand.entangles and not gladiator.holds_net
    gashed = (PARTS[area] for area, wounds in gladiator.wounds.items() if wounds)
    return replace(
        kit,
        weapon=None if gladiator.disarmed else kit.weapon,
        shield=None if cast_his_net else kit.shield,
        wounds=frozenset(() if no_blood else gashed),
    )
