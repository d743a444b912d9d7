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
from game.ui.figures.classes import class_look
from game.ui.figures.look import require_known
from game.ui.figures.outfit import Outfit


class Livery(Struct, frozen=True, forbid_unknown_fields=True):
    band: str
    ground: str
    icon: str


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    clip: str = "lunge"
    sound: str = "swish"


class Costume(Outfit, frozen=True):
    weapon: tuple[str, str] = ("gladius", "steel")
    colours: str = "red"
    armatura: str | None = None

    def worn_by(self, team: Team) -> Look:
        require_known("class", [self.armatura], (None, *ARMATURAE))
        own = super().worn_by(team)
        return replace(class_look(self.armatura, team), face=own.face) if self.armatura else own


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
    return _looks().stars.get(star, Costume()).worn_by(team)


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
