"""The table of The Pits."""

from game.ui.kit.screens import GameScreens
from game.ui.tables.pits.camp.lineup import PitsLineup
from game.ui.tables.pits.table import PitsTable

SCREENS = GameScreens(PitsTable, PitsLineup, pictures=("arena/oval.*", "cards/**/*", "arena/*.png"))
