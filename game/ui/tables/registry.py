"""Each game's table."""

from collections.abc import Mapping

from game.ui.tables.base import AnyTable
from game.ui.tables.pits.table import PitsTable
from game.ui.tables.sands.table import SandsTable

TABLES: Mapping[str, type[AnyTable]] = {"pits": PitsTable, "sands": SandsTable}
