"""The table of The Sands."""

from game.ui.kit.screens import GameScreens
from game.ui.tables.sands.camp.lineup import SandsLineup
from game.ui.tables.sands.table import SandsTable

SCREENS = GameScreens(SandsTable, SandsLineup, pictures=("arena/amphitheatre*", "scenes/wall.*"))
