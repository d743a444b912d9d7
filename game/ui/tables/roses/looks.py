"""What the stars, cards and metals look like, from `data/looks.toml`."""

import functools
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.rules.booking import ARMATURAE
from game.rules.data import load_data
from game.rules.roses.state import View
from game.storage.folders import SPRITES
from game.ui.drawing.palette import Team
from game.ui.figures import Look
from game.ui.figures.classes import armour, class_look


class Livery(Struct, frozen=True, forbid_unknown_fields=True):
    band: str
    ground: str
    icon: str


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    clip: str = "lunge"
    sound: str = "swish"


class Costume(Struct, frozen=True, forbid_unknown_fields=True):
    colours: str = "red"
    face: str | None = None
    armatura: str | None = None
    armour: dict[str, tuple[str, ...]] = {}
    weapon: tuple[str, str] = ("gladius", "steel")
    shield: tuple[str, str] | None = None
    helmet: str | None = None


class _Looks(Struct, frozen=True, forbid_unknown_fields=True):
    categories: dict[str, Livery]
    metals: dict[str, str]
    moves: dict[str, Move]
    stars: dict[str, Costume]
    knacks: dict[str, str]


_LOOKS: Final = load_data(__package__, "looks.toml", _Looks)
CATEGORIES: Final = _LOOKS.categories
METALS: Final = _LOOKS.metals
STARS: Final = _LOOKS.stars


@functools.cache
def look_of(star: str, team: Team) -> Look:
    worn = STARS.get(star, Costume())
    if worn.armatura:
        return replace(class_look(worn.armatura, team), face=worn.face)
    return Look(team, armour(**worn.armour), worn.weapon, worn.shield, worn.helmet, face=worn.face)


def look_in(view: View, seat: int, team: Team) -> Look:
    """A star that is not from the box is the seat's own gladiator, armed as his class."""
    star = view.star_of(seat)
    is_own = star.id not in STARS and star.style in ARMATURAE
    return class_look(star.style, team) if is_own else look_of(star.id, team)


def knack_picture(knack: str) -> str:
    return f"roses/{_LOOKS.knacks.get(knack, knack)}"


def move_of(card: str) -> Move:
    return _LOOKS.moves.get(card, Move())


@functools.cache
def has_picture(name: str) -> bool:
    return any((SPRITES / f"{name}.{kind}").exists() for kind in ("webp", "png"))


def crest(school: str) -> str:
    name = f"roses/schools/{school}"
    return name if has_picture(name) else "roses/chip"
