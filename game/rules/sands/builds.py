"""Gladiators as players choose or build them, and the point budget that holds them level."""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct, field

from game.rules.building import Builds
from game.rules.log_text import count
from game.rules.sands.catalogue import ATTRIBUTES, Trait, catalogue

LONGEST_NAME: Final = 200
_PLAYABLE: Final = dict.fromkeys(ATTRIBUTES, range(1, 6)) | {"strength": range(1, 9)}
"""What a play sheet has room for."""


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    armatura: str = field(name="class")
    prowess: int
    skill: int
    speed: int
    strength: int
    stamina: int
    traits: tuple[str, ...] = ()

    @property
    def attributes(self) -> dict[str, int]:
        return {key: getattr(self, key) for key in ATTRIBUTES}


def bill(build: Build) -> list[tuple[str, int]]:
    """The price of his class, of each attribute and of each trait, all of which must exist."""
    known = catalogue()
    armatura, rates = known.classes[build.armatura], known.budget.attributes
    return [
        (armatura.name, armatura.price),
        *(
            (f"{key.title()} {score}", (score - rates[key].least) * rates[key].price)
            for key, score in build.attributes.items()
        ),
        *((known.traits[key].name, known.traits[key].price) for key in build.traits),
    ]


def cost(build: Build) -> int:
    return sum(price for _, price in bill(build))


def points_left(build: Build) -> int:
    return catalogue().budget.points - cost(build)


def why_refused(build: Build) -> str | None:
    """The first fault that keeps him out of the arena, as a sentence."""
    known = catalogue()
    scores = {
        key: range(rate.least, rate.most + 1) for key, rate in known.budget.attributes.items()
    }
    if fault := _flaw(build, scores, known.traits):
        return fault
    if len(build.traits) > known.budget.most_traits:
        return f"A gladiator has at most {count(known.budget.most_traits, 'trait')}."
    if (over := -points_left(build)) > 0:
        return f"He is {count(over, 'point')} over the budget of {known.budget.points}."
    return None


def why_unplayable(build: Build) -> str | None:
    """The same for one whom a position gives, and who is held to no budget."""
    known = catalogue()
    return _flaw(build, _PLAYABLE, known.traits | known.earned_traits)


def _flaw(build: Build, scores: Mapping[str, range], traits: Mapping[str, Trait]) -> str | None:
    known = catalogue()
    if not build.name.strip():
        return "A gladiator needs a name."
    if len(build.name) > LONGEST_NAME:
        return f"A name has at most {LONGEST_NAME} characters, and this has {len(build.name)}."
    if any("\ud800" <= sign <= "\udfff" for sign in build.name):
        return "The name holds a broken character."
    if build.armatura not in known.classes:
        return f"There is no class {build.armatura!r}; the classes are {', '.join(known.classes)}."
    for key, score in build.attributes.items():
        if score not in scores[key]:
            return f"{key.title()} runs from {scores[key][0]} to {scores[key][-1]}, not {score}."
    for trait in build.traits:
        if trait not in traits:
            return f"There is no trait {trait!r}; the traits are {', '.join(traits)}."
        if build.traits.count(trait) > 1:
            return f"{traits[trait].name} can be taken only once."
    return None


_BUILDS = Builds(__package__, Build, why_refused)
ready_gladiators, build_from, option_value = _BUILDS.ready, _BUILDS.read, _BUILDS.option_value
