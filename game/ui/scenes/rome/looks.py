"""What the campaign's people and things look like, with a plain stand-in for anything unknown."""

from typing import Final

import pygame
from msgspec import Struct
from msgspec.structs import replace

from game.rules.data import cached_data, load_data
from game.rules.rome.gladiator import Gladiator
from game.storage.folders import SPRITES
from game.ui import figures
from game.ui.drawing import palette, sprites
from game.ui.drawing.cache import cached
from game.ui.drawing.palette import Team
from game.ui.figures import Look
from game.ui.figures.classes import class_look

COIN: Final = "rome/coin"
"""In its own colours. The symbols are white, and take a dye."""
FAME: Final = "icons/laurel"
SKULL: Final = "icons/skull"
POSTER_GROUND: Final = 0.94
"""How far down a poster its fighters stand."""


class _Looks(Struct, frozen=True, forbid_unknown_fields=True):
    stand_in: str
    symbols: dict[str, str]


@cached_data
def _looks() -> _Looks:
    return load_data(__package__, "looks.toml", _Looks)


def symbol(name: str) -> str:
    """The sprite for the id of an attribute, order, building, trait or scar."""
    return _looks().symbols.get(name, _looks().stand_in)


def condition_token(gladiator: Gladiator) -> str:
    """The counter for one who is injured or tired, and nothing for one who is fit."""
    return "tokens/wound" if gladiator.injury else "tokens/fatigue" if gladiator.hurt else ""


def house(colours: str) -> Team:
    return next((team for team in palette.HOUSES if team.name == colours), palette.HOUSES[0])


def look_of(gladiator: Gladiator, colours: str, *, helmet: bool = False) -> Look:
    """In the kit of his class, with his own face and scars."""
    team = house(colours)
    face = gladiator.face if gladiator.face in palette.FACES else team.face
    look = class_look(gladiator.armatura, team._replace(face=face, scars=gladiator.scar_ids))
    bareheaded = frozenset(piece for piece in look.armour if piece[0] != "head")
    return look if helmet else replace(look, armour=bareheaded)


def portrait(
    gladiator: Gladiator, colours: str, diameter: int, *, flip: bool = False
) -> pygame.Surface:
    return figures.portrait(Look(look_of(gladiator, colours).team), diameter, flip=flip)


@cached(megabytes=4)
def poster(game: str, size: tuple[int, int]) -> pygame.Surface:
    """The ground of a contract's picture. It is 5 by 2, and is cropped to fill any other shape."""
    name = f"rome/posters/{game}"
    whole = sprites.load(name if _is_baked(name) else "rome/posters/plain")
    crop = pygame.Rect((0, 0), size).fit(whole.get_rect())
    crop.bottom = whole.height
    return sprites.opaque(whole.subsurface(crop), size)


def _is_baked(name: str) -> bool:
    return (SPRITES / f"{name}.webp").exists()
