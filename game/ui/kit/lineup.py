"""What the set-up screen asks a game about its seats."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import ClassVar

import pygame

from game.rules.options import Option, Value
from game.storage.record import Sharing
from game.storage.school import Persona, School
from game.ui import figures
from game.ui.drawing.palette import Team
from game.ui.shell.app import App


class Lineup:
    """This one suits a game whose gladiators all start alike. Others override it."""

    HAS_BUILDER: ClassVar[bool] = False
    SHARING: ClassVar[Sharing] = Sharing.HAND_OVER
    """How people at one screen keep their secrets, until they choose another way."""
    TILE_ICONS: ClassVar[Mapping[str, str]] = {}
    """For the preview of an arena: the icon of each kind of tile that is a hazard."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.values: Mapping[str, Value] = {}
        """Every option, as the set-up screen has it now."""

    def first_values(self, school: School) -> Mapping[str, Value]:
        """What the screen offers this player first, where that is not an option's default."""
        return {}

    def portrait(
        self, seat: int, team: Team, values: Mapping[str, Value], diameter: int
    ) -> pygame.Surface:
        """`values` has every option of the match."""
        return figures.portrait(figures.Look(team), diameter)

    def last_portrait(
        self, team: Team, values: Mapping[str, Value], diameter: int
    ) -> pygame.Surface:
        """For the seat that plays against all the others."""
        return self.portrait(1, team, values, diameter)

    def choices(self, option: Option, value: Value) -> Mapping[Value, str]:
        """What to offer for a seat's option. They include `value`, which it has now."""
        return option.choices

    def summary(self, option: Option, value: Value) -> str:
        """A line about what has been chosen."""
        return option.explanation

    def cast(self, option: Option, value: Value, persona: Persona) -> Value:
        """`value` under that name and face, where a value has them. Its numbers stay."""
        return value

    def personas(self) -> list[Persona]:
        """The gladiators built for this game, who can fight for the school in the others too."""
        return []

    def take_file(self, path: Path) -> bool:
        """A file has been dropped on the window. Returns whether it is this game's to take."""
        return False

    def build(self, team: Team, value: Value, choose: Callable[[Value], None]) -> None:
        """With `HAS_BUILDER`: let the player make a value of his own, starting from `value`."""
