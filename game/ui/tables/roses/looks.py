"""What the stars, cards and metals look like, from `data/looks.toml`."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.rules.booking import ARMATURAE
from game.rules.data import cached_data, load_data
from game.rules.roses.state import View
from game.ui.drawing import sprites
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


@cached_data
def _looks() -> _Looks:
    return load_data(__package__, "looks.toml", _Looks)


CATEGORIES: Final = _looks().categories
METALS: Final = _looks().metals
STARS: Final = _looks().stars
"""Those that ship."""


@cached_data
def look_of(star: str, team: Team) -> Look:
    worn = _looks().stars.get(star, Costume())
    try:
        if worn.armatura:
            return replace(class_look(worn.armatura, team), face=worn.face)
        return Look(
            team, armour(**worn.armour), worn.weapon, worn.shield, worn.helmet, face=worn.face
        )
    except (KeyError, ValueError):  # a part of it has no picture
        return Look(team, weapon=Costume().weapon)


def look_in(view: View, seat: int, team: Team) -> Look:
    """A star that is not from the box is the seat's own gladiator, armed as his class."""
    star = view.star_of(seat)
    is_own = star.id not in _looks().stars and star.style in ARMATURAE
    return class_look(star.style, team) if is_own else look_of(star.id, team)


def knack_picture(knack: str) -> str:
    return f"roses/{_looks().knacks.get(knack, knack)}"


def move_of(card: str) -> Move:
    return _looks().moves.get(card, Move())


def crest(school: str) -> str:
    name = f"roses/schools/{school}"
    return name if sprites.exists(name) else "roses/chip"
