"""How a gladiator and his weapons are drawn, and told in a line."""

from typing import Final

import pygame
from msgspec import Struct

from game.rules.data import cached_data, load_data
from game.rules.duel.builds import Build
from game.rules.duel.catalogue import FISTS, Art, catalogue
from game.rules.log_text import listed
from game.rules.user_text import one_line
from game.ui import figures
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, shortened
from game.ui.figures.canvases import CANVASES
from game.ui.figures.look import ARMOURY, WEAPONS, require_known
from game.ui.figures.pictures import STANDEE_UNITS, inked
from game.ui.figures.rig import Piece

NARROWED: Final = 1.35
"""A line that is up to so much wider than its room can be narrowed to fit."""

_ARM_UNITS = 185
_SMALL = 100
_BARE_ARM = [Piece("forearm", ("tan", "red"), 0j, -110), Piece("fist", ("tan",), 64 - 23j, -110)]


class ArtLook(Struct, frozen=True, forbid_unknown_fields=True):
    icon: str
    state: str
    meaning: str
    promise: str


class Looks(Struct, frozen=True, forbid_unknown_fields=True):
    """`data/looks.toml` explains each field."""

    stand_in: str
    armour: tuple[tuple[str, ...], ...]
    gashes: dict[str, float]
    weapons: dict[str, str]
    cards: dict[str, str]
    arts: dict[str, ArtLook]

    def __post_init__(self) -> None:
        require_known("weapon", self.weapons.values(), (*WEAPONS, *ARMOURY))


@cached_data
def _looks() -> Looks:
    return load_data(__package__, "looks.toml", Looks)


def part(weapon: str) -> tuple[str, str]:
    """What a figure holds for it."""
    return _looks().weapons.get(weapon, _looks().stand_in), "steel"


def gashes(share_of_health: float) -> frozenset[str]:
    return frozenset(where for where, opens in _looks().gashes.items() if share_of_health <= opens)


def card_sprite(card: str) -> str | None:
    return _looks().cards.get(card)


def effect_of(art: Art) -> str:
    """The name of the one field of the art that does something."""
    return next(effect for effect in _looks().arts if getattr(art, effect))


def art_look(art: Art) -> ArtLook:
    return _looks().arts[effect_of(art)]


def reach(weapon: str) -> float:
    """From his feet to where his blow lands, as a share of his height."""
    left, _, width, _ = CANVASES["fist" if weapon == FISTS else part(weapon)[0]]
    return (_ARM_UNITS + left + width) / STANDEE_UNITS


def look_of(
    build: Build, team: Team, weapon: str | None = None, wounds: frozenset[str] = frozenset()
) -> figures.Look:
    """He holds his first weapon, unless another is named."""
    look, held = build.look, weapon or next(iter(build.weapons), FISTS)
    worn = [each for parts in _looks().armour[: build.rank("armour")] for each in parts]
    helmet = None if look.helmet == "none" else look.helmet
    return figures.Look(
        team,
        frozenset((each, look.metal) for each in worn + ["head"] * bool(helmet)),
        None if held == FISTS else part(held),
        (look.shield, look.metal) if build.has_shield else None,
        helmet,
        wounds,
        look.face or None,
    )


@cached(megabytes=4)
def illustration(weapon: str, size: tuple[int, int], turn: int = -14) -> pygame.Surface:
    """A weapon as large as fits in `size` pixels."""
    detail = 1 if max(size) < _SMALL else 2
    if weapon == FISTS:
        drawn = inked(_BARE_ARM, detail).surface
    else:
        drawn = figures.dropped(part(weapon), STANDEE_UNITS * detail, turn)
    fitted = drawn.get_rect().fit((0, 0), size)
    return pygame.transform.smoothscale(drawn, fitted.size)


def fitted(canvas: Canvas, name: str, style: Style, room: float) -> str:
    """A name that is too long for its room begins with an initial, and then loses its end."""
    first, _, rest = name.partition(" ")
    short = f"{first[0]}. {rest}" if rest else name
    for words in (name, *(shortened(short, most) for most in range(len(short), 1, -1))):
        if canvas.text_width(words, style) <= room * NARROWED:
            break
    return words


def name_of(build: Build, longest: int = 16) -> str:
    return shortened(one_line(build.name), longest)


def record(build: Build) -> str:
    return f"won {build.wins}, lost {build.losses}"


def arms(build: Build) -> str:
    known = catalogue().weapons
    carried = [known[key].name.lower() for key in build.weapons] + ["shield"] * build.has_shield
    return listed(carried or ["bare fists"]).capitalize()


def describe(build: Build, most: int = 4) -> str:
    """His arms, and the skills that he has trained furthest."""
    skills = catalogue().skills
    best = sorted(build.ranks.items(), key=lambda bought: -bought[1])[:most]
    trained = ", ".join(f"{skills[key].name} {rank}" for key, rank in best)
    return f"{arms(build)}. {trained or 'Untrained'}."
