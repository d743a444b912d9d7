"""How a game tells the window of its screens."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.ui.kit.camp import CampScene
from game.ui.kit.lineup import Lineup
from game.ui.kit.table import AnyTable


class GameScreens(NamedTuple):
    """Each package in `game.ui.tables` has one, as `SCREENS`."""

    table: type[AnyTable]
    lineup: type[Lineup] = Lineup
    camps: Mapping[str, type[CampScene[Any]]] = {}
    """By the id of their series."""
    pictures: Sequence[str] = ()
    """Patterns in `sprites/` of what is slow to read as the table opens, beside its dice."""

    def all_pictures(self) -> list[str]:
        return [*self.pictures, "materials/*", *(f"dice/{kind}/*" for kind in self.table.DICE)]
