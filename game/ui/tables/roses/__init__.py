"""The table of The Roses."""

from game.ui.kit.screens import GameScreens
from game.ui.tables.roses.camp.lineup import RosesLineup
from game.ui.tables.roses.table import RosesTable

SCREENS = GameScreens(
    RosesTable, RosesLineup, pictures=("arena/amphitheatre.*", "roses/cards/*", "roses/stars/*")
)
