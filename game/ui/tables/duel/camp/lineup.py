"""Who can be chosen to fight: the ready gladiators, and those of the player's roster."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.rules.duel.builds import Build, build_from, option_value, why_refused
from game.rules.duel.catalogue import catalogue
from game.rules.duel.opening import SEAT_OPTIONS
from game.rules.duel.rivals import ladder
from game.rules.log_text import count
from game.rules.options import Option, Value
from game.storage.gladiator_files import SUFFIX
from game.storage.school import Persona
from game.ui import figures
from game.ui.drawing.palette import Team
from game.ui.kit.lineup import Lineup
from game.ui.tables.duel import looks
from game.ui.tables.duel.camp.builder import DuelBuilderScene
from game.ui.tables.duel.camp.prospects import Prospect
from game.ui.tables.duel.camp.roster import ROSTER, import_file


class DuelLineup(Lineup):
    HAS_BUILDER = True

    def portrait(
        self, seat: int, team: Team, values: Mapping[str, Value], diameter: int
    ) -> pygame.Surface:
        build = build_from(values.get("gladiator") or values[SEAT_OPTIONS[seat]], self._dare)
        return figures.portrait(looks.look_of(build, team), diameter)

    def choices(self, option: Option, value: Value) -> Mapping[Value, str]:
        offered = dict(option.choices)
        for build in self._sound() + [build_from(value)] * (value not in offered):
            label = f"{looks.name_of(build)}, {count(build.points, 'point')}"
            offered.setdefault(option_value(build), label)
        return offered

    def summary(self, option: Option, value: Value) -> str:
        return looks.describe(build_from(value, self._dare), 6)

    def cast(self, option: Option, value: Value, persona: Persona) -> Value:
        """One that the player built himself stays who he is."""
        if value not in option.choices:
            return value
        build = build_from(value, self._dare)
        cast = replace(build, name=persona.name, look=replace(build.look, face=persona.face))
        return value if why_refused(cast) else option_value(cast)

    def personas(self) -> list[Persona]:
        return [Persona(build.name, build.look.face) for build in self._sound()]

    def build(self, team: Team, value: Value, choose: Callable[[Value], None]) -> None:
        def send_in(build: Build) -> None:
            choose(option_value(build))

        model = build_from(value, self._dare)
        prospect = Prospect(self._rival_of(value, model), self._dare)
        self.app.push(DuelBuilderScene(self.app, team, model, prospect, send_in))

    def take_file(self, path: Path) -> bool:
        is_gladiator = path.suffix.lower() == SUFFIX
        if is_gladiator:
            import_file(self.app, path)
        return is_gladiator

    @property
    def _dare(self) -> bool:
        return bool(self.values.get("dare", True))

    def _rival_of(self, value: Value, model: Build) -> Build:
        """Whoever has the other seat, or else the first rival of a career."""
        pair = [self.values[key] for key in SEAT_OPTIONS if key in self.values]
        if not pair:
            return ladder()[0].at(max(model.points, catalogue().numbers.rookie_points))
        return build_from(pair[pair[0] == value], self._dare)

    def _sound(self) -> list[Build]:
        return [build for build in ROSTER.kept(self.app) if not why_refused(build)]
