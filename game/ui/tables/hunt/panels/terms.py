"""The statistics that sheets and cards show, with their symbols and the rulebook's meanings."""

from typing import Final, NamedTuple

from game.rules.hunt.events import Cause
from game.rules.hunt.kits import Kit
from game.ui.drawing import palette
from game.ui.kit.rulebook import rulebook

DANGER: Final = palette.HOUSES[0].text
SAFETY: Final = palette.HOUSES[2].text
CAUSES: Final = {
    Cause.WALL: "Into the wall",
    Cause.PILLAR: "Into the pillar",
    Cause.BEAST: "Collision",
    Cause.FIRE: "In the fire",
    Cause.PIT: "Into the pit",
    Cause.RIPOSTE: "Riposte",
    Cause.SPIKES: "Spikes",
}


class Term(NamedTuple):
    id: str
    """Also the name of a boon's field, if boons can better it."""
    name: str
    symbol: str

    @property
    def tip(self) -> str:
        return f"*{self.name}:* {rulebook('hunt').terms[self.name]}"


HEALTH: Final = Term("health", "Health", "icons/hearts")
STAMINA: Final = Term("stamina", "Stamina", "hunt/stamina")
POISE: Final = Term("poise", "Poise", "hunt/poise")
PROTECTION: Final = Term("protection", "Protection", "hunt/cuirass")
BLOCK: Final = Term("block", "Block", "icons/shield")
LUCK: Final = Term("luck", "Luck", "hunt/luck")
REACH: Final = Term("reach", "Reach", "hunt/reach")
DAMAGE: Final = Term("damage", "Damage", "icons/drop")
STAGGERED: Final = Term("staggered", "Staggered", "hunt/stagger")

RISK: Final = Term("risk", "At risk", "icons/drop")

OF_BOONS: Final = (HEALTH, STAMINA, POISE, PROTECTION, BLOCK, LUCK, DAMAGE)


def statistics(kit: Kit, poise: int) -> dict[Term, str]:
    return {
        POISE: str(poise),
        PROTECTION: str(kit.protection),
        BLOCK: f"+{kit.block}",
        LUCK: str(kit.luck),
    }
