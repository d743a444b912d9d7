"""Each game's table."""

from collections.abc import Mapping

from game.ui.tables.base import AnyTable
from game.ui.tables.pits.table import PitsTable

TABLES: Mapping[str, type[AnyTable]] = {"pits": PitsTable}
