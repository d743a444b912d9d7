"""How the campaign's gladiators and contracts become bouts. The numbers are in `data/`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.rules import booking
from game.rules.booking import Booking, Contract, Fate, Fighter, Risk, Sheet, Staging, as_position
from game.rules.contract import Outcome
from game.rules.data import cached_data, load_data
from game.rules.log_text import count
from game.rules.sands.body import Area
from game.rules.sands.builds import Build
from game.rules.sands.catalogue import ATTRIBUTES, catalogue
from game.rules.sands.gladiator import Profile
from game.rules.sands.numbers import shipped_numbers
from game.rules.sands.opening import GivenGladiator, GivenPosition
from game.rules.sands.terms import Terms

_LOVED_AT: Final = 3
"""The favour from which the crowd is for one whom it has not had to judge."""


class Gain(Struct, frozen=True, forbid_unknown_fields=True):
    prowess: int = 0
    skill: int = 0
    speed: int = 0
    strength: int = 0
    stamina: int = 0
    traits: tuple[str, ...] = ()


class SandsContract(Contract, frozen=True, kw_only=True):
    terms: Terms
    arena: str | None = None
    own: GivenGladiator = msgspec.field(default_factory=GivenGladiator)
    rival: GivenGladiator = msgspec.field(default_factory=GivenGladiator)
    edge: Gain = Gain()


class _Class(Struct, frozen=True, forbid_unknown_fields=True):
    line: str
    gain: Gain = Gain()


class _Hurt(Struct, frozen=True, forbid_unknown_fields=True):
    wounds: dict[Area, int]
    fatigue: int


class _Reading(Struct, frozen=True, forbid_unknown_fields=True):
    base: Gain
    fame_for_favour: tuple[int, ...]
    hurt: _Hurt
    exhibition_turns: int
    scores: dict[str, tuple[Gain, Gain, Gain, Gain, Gain]]
    classes: dict[str, _Class]
    traits: dict[str, str]
    knacks: dict[str, str]


@cached_data
def _reading() -> _Reading:
    return load_data(__package__, "campaign.toml", _Reading)


@cached_data
def contracts() -> Mapping[str, SandsContract]:
    return load_data(__package__, "contracts.toml", dict[str, SandsContract])


def stage(contract: SandsContract, party: Sequence[Fighter], rival: Fighter) -> Staging:
    (own,) = party
    pair = _entering(own, contract.own), _entering(rival, contract.rival, contract.edge)
    terms = replace(contract.terms, to_the_death=contract.risk is Risk.DEATH)
    return _staging(GivenPosition(pair, terms=terms), contract.arena)


def exhibition(first: Fighter, second: Fighter) -> Staging:
    pair = tuple(_entering(each, GivenGladiator()) for each in (first, second))
    return _staging(
        GivenPosition(pair, terms=Terms(_reading().exhibition_turns, to_the_death=False))
    )


def sheet(
    fighter: Fighter, contract: SandsContract | None = None, *, is_rival: bool = False
) -> Sheet:
    """What his scores give comes last, and is left to the table where there is no room."""
    edge = contract.edge if contract and is_rival else Gain()
    reading, known, build = _reading(), catalogue(), _build(fighter, edge)
    lines = [(known.classes[build.armatura].name, reading.classes[build.armatura].line)]
    if fighter.hurt:
        wounds, fatigue = sum(reading.hurt.wounds.values()), reading.hurt.fatigue
        begins = f"{count(fighter.hurt * wounds, 'wound')}, {fighter.hurt * fatigue} fatigue"
        lines.append(("Unfit", f"begins with {begins}"))
    lines += [
        (known.trait(key).name, (reading.traits | reading.knacks)[key]) for key in build.traits
    ]
    figures = tuple((key.title(), score) for key, score in build.attributes.items())
    return Sheet(figures, tuple(lines))


def fates(outcome: Outcome) -> list[Fate]:
    def crowd(figures: Mapping[str, int]) -> int:
        if "spared" in figures:
            return 1 if figures["spared"] else -1
        return int(figures["favour"] >= _LOVED_AT)

    return [Fate(figures["harm"] / 100, crowd(figures)) for figures in outcome.carried]


def _build(fighter: Fighter, *more: Gain) -> Build:
    reading = _reading()
    scored = (reading.scores[key][getattr(fighter, key) - 1] for key in booking.ATTRIBUTES)
    gains = (reading.base, reading.classes[fighter.armatura].gain, *scored, *more)
    scores = {key: sum(getattr(gain, key) for gain in gains) for key in ATTRIBUTES}
    born = [key for key in fighter.traits if key in reading.traits]
    traits = dict.fromkeys([*born, *(key for gain in gains for key in gain.traits)])
    # The seat has his name. Without it, equal gladiators share what is cached about them.
    return Build("Gladiator", fighter.armatura, traits=tuple(traits), **scores)


def _entering(fighter: Fighter, given: GivenGladiator, *more: Gain) -> GivenGladiator:
    """His injury adds to whatever the contract gives him, but never beats him."""
    reading, build = _reading(), _build(fighter, *more)
    beaten_by = Profile.of(build, shipped_numbers()).beaten_by
    wounds = Counter(given.wounds)
    wounds.update({area: each * fighter.hurt for area, each in reading.hurt.wounds.items()})
    renown = sum(fighter.fame >= fame for fame in reading.fame_for_favour)
    return replace(
        given,
        build=build,
        wounds={area: min(taken, beaten_by(area) - 1) for area, taken in wounds.items() if taken},
        fatigue=given.fatigue + reading.hurt.fatigue * fighter.hurt,
        favour=(given.favour or 0) + renown,
    )


def _staging(position: GivenPosition, arena: str | None = None) -> Staging:
    return Staging({}, arena, as_position(position))


BOOKING: Final = Booking(contracts, stage, sheet, fates, exhibition)
