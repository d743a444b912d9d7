"""How a gladiator's class and state show on his figure."""

import functools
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
    """As he stands in the arena."""
    cast_his_net = gladiator.profile.offhand.entangles and not gladiator.holds_net
    hurt = () if no_blood else _hurt(gladiator)
    return _dressed(in_full_kit(seat, gladiator), hurt, not gladiator.disarmed, not cast_his_net)


def unarmed(seat: int, gladiator: Gladiator, *, no_blood: bool) -> Look:
    """As his sheet shows him, where arms would hide the very areas that it is about."""
    hurt = () if no_blood else _hurt(gladiator)
    return _dressed(in_full_kit(seat, gladiator), hurt, weapon=False, offhand=False)


def with_every_gash(seat: int, gladiator: Gladiator) -> Look:
    """Drawing this once loads all the parts that a bout can need."""
    return _dressed(in_full_kit(seat, gladiator), tuple(Area), weapon=True, offhand=True)


def _hurt(gladiator: Gladiator) -> tuple[Area, ...]:
    return tuple([area for area, wounds in gladiator.wounds.items() if wounds])


@functools.lru_cache(maxsize=32)
def _dressed(kit: Look, hurt: tuple[Area, ...], weapon: bool, offhand: bool) -> Look:
    return replace(
        kit,
        weapon=kit.weapon if weapon else None,
        shield=kit.shield if offhand else None,
        wounds=frozenset(PARTS[area] for area in hurt),
    )
