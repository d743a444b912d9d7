"""The kits from which champions choose at set-up."""

from collections.abc import Mapping
from typing import ClassVar

import pygame

from game.rules.hunt.foes import encounters, foes
from game.rules.hunt.kits import kits
from game.rules.hunt.opening import SEAT_OPTIONS
from game.rules.options import Option, Value
from game.ui.drawing.palette import Team
from game.ui.kit.lineup import Lineup
from game.ui.tables.hunt import looks


class HuntLineup(Lineup):
    TILE_ICONS: ClassVar[Mapping[str, str]] = {"fire": "sun", "pit": "skull"}

    def portrait(
        self, seat: int, team: Team, values: Mapping[str, Value], diameter: int
    ) -> pygame.Surface:
        return looks.portrait(looks.of_kit(str(values[SEAT_OPTIONS[seat]]), team), diameter)

    def last_portrait(
        self, team: Team, values: Mapping[str, Value], diameter: int
    ) -> pygame.Surface:
        """The foe that leads the encounter. A gauntlet has no such option, and shows a boss."""
        if "encounter" in values:
            foe = encounters()[str(values["encounter"])].packs[0].foes[0]
        else:
            foe = max(foes().values(), key=lambda each: each.health).id
        return looks.portrait(looks.of_foe(foe, team), diameter)

    def summary(self, option: Option, value: Value) -> str:
        kit = kits()[str(value)]
        return f"{kit.arms}. {kit.about}"
