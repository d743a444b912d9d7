"""What a `looks.toml` dresses a figure in. One that cannot be drawn is refused as it is read."""

from msgspec import Struct

from game.ui.drawing.palette import HOUSES, Team
from game.ui.figures.classes import armour
from game.ui.figures.look import Look


class Outfit(Struct, frozen=True, forbid_unknown_fields=True):
    armour: dict[str, tuple[str, ...]] = {}
    """The parts that each material covers."""
    weapon: tuple[str, str] | None = None
    shield: tuple[str, str] | None = None
    helmet: str | None = None
    face: str | None = None

    def __post_init__(self) -> None:
        self.worn_by(HOUSES[0])

    def worn_by(self, team: Team) -> Look:
        worn = armour(**self.armour)
        return Look(team, worn, self.weapon, self.shield, self.helmet, face=self.face)
