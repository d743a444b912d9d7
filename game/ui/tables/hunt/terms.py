"""The statistics that sheets and cards show, with their symbols and the rulebook's meanings."""

from typing import Final

from game.rules.hunt.kits import Kit
from game.ui.kit.rulebook import rulebook

SYMBOLS: Final = {
    "Health": "icons/hearts",
    "Stamina": "hunt/stamina",
    "Poise": "hunt/poise",
    "Protection": "hunt/cuirass",
    "Block": "icons/shield",
    "Luck": "hunt/luck",
    "Reach": "hunt/reach",
    "Damage": "icons/drop",
}


def statistics(kit: Kit, poise: int) -> dict[str, str]:
    return {
        "Poise": str(poise),
        "Protection": str(kit.protection),
        "Block": f"+{kit.block}",
        "Luck": str(kit.luck),
    }


def explained(term: str) -> str:
    return f"*{term}:* {rulebook('hunt').terms[term]}"
