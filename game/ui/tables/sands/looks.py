"""What classes and cards look like, from `data/looks.toml`, and how a man's state shows on him."""

import functools
from collections.abc import Mapping
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.rules.data import cached_data, load_data
from game.rules.sands.body import Area
from game.rules.sands.gladiator import Gladiator
from game.storage.folders import SPRITES
from game.ui.drawing.palette import Team
from game.ui.figures import CLIPS, Look
from game.ui.figures.outfit import Outfit

PARTS: Final[Mapping[Area, str]] = {
    Area.HEAD: "head",
    Area.TORSO: "chest",
    Area.RIGHT_ARM: "right_arm",
    Area.LEFT_ARM: "left_arm",
    Area.RIGHT_LEG: "right_thigh",
    Area.LEFT_LEG: "left_thigh",
}
_STAND_IN = Outfit(weapon=("gladius", "steel"))


class _Looks(Struct, frozen=True, forbid_unknown_fields=True):
    classes: dict[str, Outfit]
    swings: dict[str, str]
    icons: dict[str, str]
    gists: dict[str, str]
    short_names: dict[str, str]


@cached_data
def _looks() -> _Looks:
    return load_data(__package__, "looks.toml", _Looks)


@cached_data
def icon_of(card: str) -> str:
    icon = _looks().icons.get(card)
    return icon if icon and any(SPRITES.glob(f"icons/{icon}.*")) else "die"


def gist_of(card: str) -> str:
    return _looks().gists.get(card, "")


def short_name_of(card: str) -> str:
    return _looks().short_names.get(card, "")


def swing_of(deed: str) -> str:
    clip = _looks().swings.get(deed, "")
    return clip if clip in CLIPS else "strike"


@cached_data
def class_look(armatura: str, team: Team) -> Look:
    return _looks().classes.get(armatura, _STAND_IN).worn_by(team)


def in_full_kit(team: Team, gladiator: Gladiator) -> Look:
    return class_look(gladiator.profile.build.armatura, team)


def look_of(team: Team, gladiator: Gladiator, *, blood: bool) -> Look:
    """As he stands in the arena."""
    cast_his_net = gladiator.profile.offhand.entangles and not gladiator.holds_net
    hurt = _hurt(gladiator) if blood else ()
    return _dressed(in_full_kit(team, gladiator), hurt, not gladiator.disarmed, not cast_his_net)


def unarmed(team: Team, gladiator: Gladiator, *, blood: bool) -> Look:
    """As his sheet shows him, where arms would hide the very areas that it is about."""
    hurt = _hurt(gladiator) if blood else ()
    return _dressed(in_full_kit(team, gladiator), hurt, weapon=False, offhand=False)


def with_every_gash(team: Team, gladiator: Gladiator) -> Look:
    """Drawing this once loads all the parts that a bout can need."""
    return _dressed(in_full_kit(team, gladiator), tuple(Area), weapon=True, offhand=True)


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
