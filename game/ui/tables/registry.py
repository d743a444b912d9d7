"""Each game's table, and each series' camp."""

from collections.abc import Mapping
from typing import Any

from game.ui.scenes.camp import CampScene
from game.ui.scenes.festival import FestivalCamp
from game.ui.tables.base import AnyTable
from game.ui.tables.duel.camp import DuelCamp
from game.ui.tables.duel.lineup import DuelLineup
from game.ui.tables.duel.table import DuelTable
from game.ui.tables.hunt.camp import HuntCamp
from game.ui.tables.hunt.lineup import HuntLineup
from game.ui.tables.hunt.table import HuntTable
from game.ui.tables.lineup import Lineup
from game.ui.tables.pits.table import PitsTable
from game.ui.tables.roses.table import RosesTable
from game.ui.tables.sands.lineup import SandsLineup
from game.ui.tables.sands.table import SandsTable

TABLES: Mapping[str, type[AnyTable]] = {
    "pits": PitsTable,
    "sands": SandsTable,
    "duel": DuelTable,
    "hunt": HuntTable,
    "roses": RosesTable,
}

LINEUPS: Mapping[str, type[Lineup]] = {"sands": SandsLineup, "duel": DuelLineup, "hunt": HuntLineup}
"""For the games whose players choose or build a gladiator at set-up."""

CAMPS: Mapping[str, type[CampScene[Any]]] = {
    "career": DuelCamp,
    "gauntlet": HuntCamp,
    "festival": FestivalCamp,
}
