"""The screens of The Duel."""

from game.ui.kit.screens import GameScreens
from game.ui.tables.duel.camp.career import DuelCamp
from game.ui.tables.duel.camp.lineup import DuelLineup
from game.ui.tables.duel.table import DuelTable

SCREENS = GameScreens(
    DuelTable, DuelLineup, {"career": DuelCamp}, pictures=("scenes/wall.*", "duel/*")
)
