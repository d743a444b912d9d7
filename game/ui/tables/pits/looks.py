"""How a gladiator's cards show on his figure."""

import functools

from game.rules.pits.cards import SHIELD, WEAPON, Area, Suit
from game.rules.pits.gladiator import Gladiator
from game.ui.figures import Look

METALS = {Suit.CLUBS: "leather", Suit.SPADES: "iron", Suit.HEARTS: "copper", Suit.DIAMONDS: "gold"}

# Each team carries its own kind of arms, so that teams differ by shape as well as by colour.
_ARMS = (("gladius", "scutum"), ("sica", "parma"), ("trident", "round"), ("gladius", "parma"))


def part(area: Area) -> str:
    return area.name.lower()


@functools.lru_cache(maxsize=64)
def look_of(seat: int, gladiator: Gladiator, bloody: bool = False) -> Look:
    weapon, shield = gladiator.worn(WEAPON), gladiator.worn(SHIELD)
    armour = ((area, gladiator.worn(area)) for area in Area)
    return Look(
        team=seat,
        armour=frozenset((part(area), METALS[card.suit]) for area, card in armour if card),
        weapon=(_ARMS[seat][0], METALS[weapon.suit]) if weapon else None,
        shield=(_ARMS[seat][1], METALS[shield.suit]) if shield else None,
        wounds=frozenset(map(part, gladiator.wounds if bloody else ())),
    )
