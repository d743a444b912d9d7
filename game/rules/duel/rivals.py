"""The ladder of a career, from `data/rivals.toml`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.data import cached_data, load_data
from game.rules.duel.builds import Build, Look, why_refused
from game.rules.duel.catalogue import catalogue
from game.rules.duel.training import trained_towards
from game.rules.errors import FileError


class Contender(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    epithet: str
    text: str
    """How he fights, and what to do about it."""
    level: Literal["novice", "veteran", "champion"]
    signature: str
    weapons: tuple[str, ...]
    style: dict[str, Annotated[int, Meta(ge=1)]]
    """The proportions in which he buys ranks."""
    look: Look

    def at(self, points: int) -> Build:
        untrained = Build(self.name, {}, self.weapons, self.look, self.signature, points)
        return trained_towards(untrained, self.style)


@cached_data
def ladder() -> tuple[Contender, ...]:
    """From the first rival to the last."""
    known, rivals = catalogue(), load_data(__package__, "rivals.toml", dict[str, Contender])
    for key, rival in rivals.items():
        strange = (rival.style.keys() - known.skills) | (set(rival.weapons) - set(known.weapons))
        if strange:
            raise FileError(f"rivals.toml: {key}: there is no {min(strange)!r}")
        if fault := why_refused(rival.at(known.numbers.rookie_points)):
            raise FileError(f"rivals.toml: {key}: {fault}")
    return tuple(rivals.values())
