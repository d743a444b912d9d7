"""Who can be chosen to fight: the ready gladiators, and those of the player's roster."""

from collections.abc import Callable, Mapping

import pygame
from msgspec.structs import replace

from game.rules.options import Option, Value
from game.rules.sands.builds import Build, build_from, option_value, why_refused
from game.rules.sands.catalogue import catalogue
from game.rules.sands.opening import SEAT_OPTIONS
from game.storage.school import Persona, School
from game.ui import figures
from game.ui.drawing.palette import Team
from game.ui.kit.lineup import Lineup
from game.ui.tables.sands.camp import roster
from game.ui.tables.sands.camp.builder import BuilderScene
from game.ui.tables.sands.looks import class_look


class SandsLineup(Lineup):
    HAS_BUILDER = True

    def first_values(self, school: School) -> Mapping[str, Value]:
        """An even pair. The options' defaults are the published turn's, who are not equals."""
        return dict(zip(SEAT_OPTIONS, ("verus", "priscus"), strict=True))

    def portrait(
        self, seat: int, team: Team, values: Mapping[str, Value], diameter: int
    ) -> pygame.Surface:
        armatura = build_from(values[SEAT_OPTIONS[seat]]).armatura
        return figures.portrait(class_look(armatura, team), diameter)

    def choices(self, option: Option, value: Value) -> Mapping[Value, str]:
        built = [build for build in roster.ROSTER.kept(self.app) if not why_refused(build)]
        offered = dict(option.choices)
        for build in (*built, build_from(value)):
            label = roster.label(build)
            namesake = label in option.choices.values()
            offered.setdefault(option_value(build), f"Your {label}" if namesake else label)
        return offered

    def summary(self, option: Option, value: Value) -> str:
        build = build_from(value)
        return f"{roster.describe(build)}. {catalogue().classes[build.armatura].speciality}"

    def cast(self, option: Option, value: Value, persona: Persona) -> Value:
        renamed = replace(build_from(value), name=persona.name)
        return value if why_refused(renamed) else option_value(renamed)

    def build(self, team: Team, value: Value, choose: Callable[[Value], None]) -> None:
        def send_in(build: Build) -> None:
            choose(option_value(build))

        self.app.push(BuilderScene(self.app, team, build_from(value), send_in))
