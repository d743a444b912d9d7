"""A gladiator's personality sheet: what he has bought and carries, and what makes it sound."""

import difflib
from collections.abc import Collection, Mapping
from typing import Final

from msgspec import Struct, field, json
from msgspec.structs import replace

from game.rules.building import Builds
from game.rules.data import cached_data, load_data
from game.rules.duel.catalogue import catalogue
from game.rules.errors import FileError, SetupError
from game.rules.log_text import count, listed

LONGEST_NAME: Final = 200
LARGEST_COUNT: Final = 9999
"""Of points, wins or losses."""

LOOKS: Final = {
    "face": (
        *("marcus", "brutus", "afer", "gallus", "senex", "scarred", "punic"),
        *("achillia", "amazon", "nubia"),
        *("germanus", "syrus", "maurus", "graecus", "dacus", "hispanus", "britta", "syra", "libya"),
    ),
    "helmet": ("none", "murmillo", "thraex", "secutor", "provocator", "hoplomachus"),
    "metal": ("bronze", "iron", "gold", "copper", "leather"),
    "shield": ("scutum", "parma", "round", "oval"),
    "flourish": ("leap", "whirl", "lunge"),
}


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    """It changes no rule. `LOOKS` has the values of each field."""

    face: str = "marcus"
    """Empty for the face of whoever has the seat."""
    helmet: str = "none"
    metal: str = "bronze"
    shield: str = "scutum"
    flourish: str = "leap"
    """How his signature move is acted."""


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    ranks: dict[str, int]
    """By skill, free ranks included. A skill that is left out has only its free ranks."""
    weapons: tuple[str, ...] = ()
    look: Look = Look()
    signature: str = "The Death Blow"
    """The name of his signature move."""
    points: int = field(default_factory=lambda: catalogue().numbers.rookie_points)
    """All the development points that he has earned, spent or not."""
    wins: int = 0
    losses: int = 0

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self.ranks.items()), self.weapons))

    def rank(self, skill: str) -> int:
        return max(self.ranks.get(skill, 0), catalogue().skills[skill].free)

    @property
    def has_shield(self) -> bool:
        return self.rank("shield") > 0


def with_rank(build: Build, skill: str, rank: int) -> Build:
    """Whether he can afford it or not. Only ranks that cost something are listed."""
    ranks, skills = build.ranks | {skill: rank}, catalogue().skills
    bought = {key: ranks[key] for key, row in skills.items() if ranks.get(key, 0) > row.free}
    return replace(build, ranks=bought)


def with_weapon(build: Build, weapon: str, carried: bool = True) -> Build:
    others = tuple(key for key in build.weapons if key != weapon)
    return replace(build, weapons=others + (weapon,) * carried)


def price(skill: str, rank: int) -> int:
    """Of all the ranks up to `rank`."""
    return sum(catalogue().skills[skill].costs[:rank])


def cost(build: Build) -> int:
    return sum(price(skill, rank) for skill, rank in build.ranks.items())


def points_left(build: Build) -> int:
    return build.points - cost(build)


def load(build: Build) -> int:
    """The pounds that he carries into the arena."""
    known = catalogue()
    shield = known.numbers.shield_weight * build.has_shield
    return shield + sum(known.weapons[key].load for key in build.weapons)


def capacity(build: Build) -> int:
    numbers = catalogue().numbers
    return numbers.carry + numbers.carry_per_rank * build.rank("strength")


def why_refused(build: Build) -> str | None:
    """The first fault that keeps him out of the arena, as a sentence."""
    return _fault_in_person(build) or _fault_in_training(build) or _fault_in_arms(build)


def why_not_rank(build: Build, skill: str, rank: int) -> str | None:
    """Why he could not go into the arena with that rank instead."""
    row = catalogue().skills[skill]
    if rank < row.free:
        return f"Everyone has {count(row.free, 'rank')} of {row.name}."
    extra, left = price(skill, rank) - price(skill, build.rank(skill)), points_left(build)
    if extra > max(0, left):
        return f"{row.name} {rank} costs {count(extra, 'point')}, with {left} left to spend."
    changed = with_rank(build, skill, rank)
    return _fault_in_training(changed) or _fault_in_arms(changed)


def _fault_in_person(build: Build) -> str | None:
    for noun, name in (("gladiator", build.name), ("signature move", build.signature)):
        if not name.strip():
            return f"A {noun} needs a name."
        if len(name) > LONGEST_NAME:
            return f"A {noun}'s name has at most {LONGEST_NAME} characters, not {len(name)}."
        if any("\ud800" <= sign <= "\udfff" for sign in name):
            return f"The {noun}'s name holds a broken character."
    for key in ("points", "wins", "losses"):
        if not 0 <= (number := getattr(build, key)) <= LARGEST_COUNT:
            return f"{key.title()} run from 0 to {LARGEST_COUNT}, not {number}."
    for key, values in LOOKS.items():
        if (value := getattr(build.look, key)) not in values and (value or key != "face"):
            return _unknown(key, value, values)
    return None


def _fault_in_training(build: Build) -> str | None:
    skills = catalogue().skills
    for key, rank in build.ranks.items():
        if key not in skills:
            return _unknown("skill", key, skills)
        if not 0 <= rank <= skills[key].most:
            return f"{skills[key].name} runs from 0 to {skills[key].most}, not {rank}."
    if (over := -points_left(build)) > 0:
        dearest = sorted(build.ranks.items(), key=lambda bought: -price(*bought))
        bill = [f"{skills[key].name} {rank} costs {price(key, rank)}" for key, rank in dearest]
        return f"That is {count(over, 'point')} over the budget of {build.points}: {listed(bill)}."
    return None


def _fault_in_arms(build: Build) -> str | None:
    weapons, numbers = catalogue().weapons, catalogue().numbers
    for key in build.weapons:
        if key not in weapons:
            return _unknown("weapon", key, weapons)
        if build.weapons.count(key) > 1:
            return f"The {weapons[key].name.lower()} can be taken only once."
        if weapons[key].hands == 2 and build.has_shield:
            return f"The {weapons[key].name.lower()} needs two hands, and Shield takes one."
    if len(build.weapons) > numbers.most_weapons:
        return f"A gladiator carries at most {count(numbers.most_weapons, 'kind')} of weapon."
    if (over := load(build) - capacity(build)) > 0:
        carried = [f"{weapons[key].name.lower()} {weapons[key].load} lb" for key in build.weapons]
        carried += [f"shield {numbers.shield_weight} lb"] * build.has_shield
        limit = f"the {capacity(build)} lb of Strength {build.rank('strength')}"
        return f"That is {over} lb over {limit}: {listed(carried)}."
    return None


def _unknown(noun: str, word: str, known: Collection[str]) -> str:
    if near := difflib.get_close_matches(word[:40].lower(), list(known), n=1, cutoff=0.75):
        return f"There is no {noun} {word[:40]!r}; did you mean {near[0]!r}?"
    return f"There is no {noun} {word[:40]!r}; choose from {', '.join(known)}."


def _check_whole_ranks(fields: object) -> None:
    """msgspec would refuse them too, but without naming the skill."""
    ranks = fields.get("ranks") if isinstance(fields, dict) else None
    for skill, rank in ranks.items() if isinstance(ranks, dict) else ():
        if type(rank) is not int:
            raise SetupError(f"The rank of {skill!r:.40} must be a whole number, not {rank!r:.40}.")


_BUILDS = Builds(__package__, Build, why_refused, _check_whole_ranks)


def ready_gladiators(dare: bool = True) -> Mapping[str, Build]:
    """Each id has one build for bouts with daring, and another for those without."""
    return _BUILDS.ready() if dare else _plain_gladiators()


@cached_data
def _plain_gladiators() -> Mapping[str, Build]:
    plain: dict[str, Build] = load_data(__package__, "plain_gladiators.toml", dict[str, Build])
    for key, build in plain.items():
        if fault := why_refused(build):
            raise FileError(f"plain_gladiators.toml: {key}: {fault}")
    return {**_BUILDS.ready(), **plain}


def build_from(value: object, dare: bool = True) -> Build:
    """The sound build that `value` gives: a ready one's id, a build, a mapping or JSON."""
    build, key = _BUILDS.read(value), _ready_id(value)
    return ready_gladiators(dare)[key] if key else build


def option_value(value: object) -> str:
    """An id stays an id. A whole build stays whole, so that it is the same with `dare` off."""
    build = _BUILDS.read(value)
    return _ready_id(value) or json.encode(build).decode()


def _ready_id(value: object) -> str | None:
    key = value.strip().lower() if isinstance(value, str) else None
    return key if key in _BUILDS.ready() else None
