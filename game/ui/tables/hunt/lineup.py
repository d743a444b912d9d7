"""The kits from which champions choose at set-up."""

from collections.abc import Mapping

import pygame

from game.rules.hunt.kits import kits
from game.rules.hunt.opening import SEAT_OPTIONS
from game.rules.options import Option, Value
from game.ui.tables.hunt import looks
from game.ui.tables.lineup import Lineup


class HuntLineup(Lineup):
    def portrait(self, seat: int, values: Mapping[str, Value], diameter: int) -> pygame.Surface:
        return looks.portrait(looks.figure_of(str(values[SEAT_OPTIONS[seat]]), seat), diameter)

    def summary(self, option: Option, value: Value) -> str:
        kit = kits()[str(value)]
        return f"{kit.arms}. {kit.about}"
