"""What the cards look like, in the hand and on a figure, from `data/looks.toml`."""

import functools

from msgspec import Struct

from game.rules.data import cached_data, load_data
from game.rules.pits.cards import SHIELD, WEAPON, Area, Suit, slot_name
from game.rules.pits.gladiator import Gladiator
from game.storage.folders import SPRITES
from game.ui.drawing import palette
from game.ui.figures import Look
from game.ui.figures.look import (
    ARMOUR_MATERIALS,
    ARMS_MATERIALS,
    HELMETS,
    SHIELDS,
    WEAPONS,
    require_known,
)


class SuitLook(Struct, frozen=True, forbid_unknown_fields=True):
    metal: str = "iron"
    glint: str = palette.MUTED
    ink: str = palette.INK


class Arms(Struct, frozen=True, forbid_unknown_fields=True):
    weapon: str = "gladius"
    shield: str = "scutum"

    def __post_init__(self) -> None:
        """A card can make them of any metal, which rules out those that come in steel alone."""
        require_known("weapon", [self.weapon], WEAPONS)
        require_known("shield", [self.shield], SHIELDS)


class Looks(Struct, frozen=True, forbid_unknown_fields=True):
    arms: tuple[Arms, ...] = ()
    classes: dict[str, Arms] = {}
    suits: dict[str, SuitLook] = {}


@cached_data
def looks() -> Looks:
    return load_data(__package__, "looks.toml", Looks)


def suit_look(suit: Suit) -> SuitLook:
    return looks().suits.get(str(suit), SuitLook())


def gear_sprite(rank: int, suit: Suit | None = None) -> str:
    """A plain outline with no suit, or if the suit's metal has no picture."""
    piece = f"cards/gear/{slot_name(rank).split()[-1]}"
    name = f"{piece}_{'empty' if suit is None else suit_look(suit).metal}"
    return name if any(SPRITES.glob(f"{name}.*")) else f"{piece}_empty"


def part(area: Area) -> str:
    return area.name.lower()


def look_of(seat: int, team: palette.Team, gladiator: Gladiator, bloody: bool = False) -> Look:
    return _dressed(_arms(seat, gladiator), team, gladiator, bloody)


@functools.lru_cache(maxsize=64)
def _dressed(arms: Arms, team: palette.Team, gladiator: Gladiator, bloody: bool) -> Look:
    weapon, shield = gladiator.worn(WEAPON), gladiator.worn(SHIELD)
    armour = ((area, gladiator.worn(area)) for area in Area)
    return Look(
        team,
        armour=frozenset((part(area), _metal(card.suit)) for area, card in armour if card),
        weapon=(arms.weapon, _metal(weapon.suit)) if weapon else None,
        shield=(arms.shield, _metal(shield.suit)) if shield else None,
        helmet=armatura if (armatura := gladiator.runner.armatura) in HELMETS else None,
        wounds=frozenset(map(part, gladiator.wounds if bloody else ())),
    )


def _arms(seat: int, gladiator: Gladiator) -> Arms:
    arms = looks().arms[seat] if seat < len(looks().arms) else Arms()
    return looks().classes.get(gladiator.runner.armatura, arms)


def _metal(suit: Suit) -> str:
    metal = suit_look(suit).metal
    return metal if metal in ARMOUR_MATERIALS and metal in ARMS_MATERIALS else SuitLook().metal
