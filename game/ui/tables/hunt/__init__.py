"""The Hunt's table, and the camp of its gauntlet."""

from game.ui.kit.screens import GameScreens
from game.ui.tables.hunt.camp.lineup import HuntLineup
from game.ui.tables.hunt.camp.scene import HuntCamp
from game.ui.tables.hunt.table import HuntTable

SCREENS = GameScreens(HuntTable, HuntLineup, {"gauntlet": HuntCamp}, pictures=("hunt/stands.*",))
