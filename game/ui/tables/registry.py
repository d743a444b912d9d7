"""Each game's table."""

from collections.abc import Mapping
from typing import Any

from game.rules.arriving import arrived
from game.ui.scenes.camp import CampScene
from game.ui.scenes.festival import FestivalCamp
from game.ui.tables.base import AnyTable
from game.ui.tables.lineup import Lineup
from game.ui.tables.pits.table import PitsTable
from game.ui.tables.sands.lineup import SandsLineup
from game.ui.tables.sands.table import SandsTable

TABLES: Mapping[str, type[AnyTable]] = {
    "pits": PitsTable,
    "sands": SandsTable,
    **arrived("game.ui.tables.{}.table", "{title}Table"),
}

LINEUPS: Mapping[str, type[Lineup]] = {
    "sands": SandsLineup,
    **arrived("game.ui.tables.{}.lineup", "{title}Lineup"),
}
"""For the games whose players choose or build a gladiator at set-up."""

CAMPS: Mapping[str, type[CampScene[Any]]] = {
    {"duel": "career", "hunt": "gauntlet"}[game]: camp
    for game, camp in arrived("game.ui.tables.{}.camp", "{title}Camp").items()
} | {"festival": FestivalCamp}
"""For each series."""
