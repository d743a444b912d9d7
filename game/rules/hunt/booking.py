"""The campaign's contracts. The rival lanista is the beastmaster, and brings the beasts."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.rules.booking import (
    ATTRIBUTES,
    Booking,
    Contract,
    Fate,
    Fighter,
    Sheet,
    Staging,
    as_position,
)
from game.rules.contract import Outcome
from game.rules.data import cached_data, load_data
from game.rules.floorplan import Cell
from game.rules.hunt import gladiators
from game.rules.hunt.foes import foes
from game.rules.hunt.goals import Goal
from game.rules.hunt.kits import Positive
from game.rules.hunt.opening import GivenBeast, GivenChampion, GivenPosition
from game.rules.hunt.situation import Part


class _Extra(Struct, frozen=True, forbid_unknown_fields=True):
    gladiator: Fighter
    at: Cell | None = None


class HuntContract(Contract, frozen=True, kw_only=True):
    arena: str
    beasts: tuple[GivenBeast, ...]
    vigour: Positive = 100
    """Their health from an even rival, as a percentage of the usual."""
    ferocity: Positive = 100
    """Their damage, likewise."""
    goal: Goal = Goal()
    rounds: Positive = 12
    places: tuple[Cell, ...] = ()
    """Where the party begins, if not at the gates."""
    part: Part = Part.INTENTS
    unarmed: bool = False
    extras: tuple[_Extra, ...] = ()


class _Rivals(Struct, frozen=True, forbid_unknown_fields=True):
    even: int
    vigour: float
    ferocity: float


class _Crowd(Struct, frozen=True, forbid_unknown_fields=True):
    jeers: int
    cheers: int


class _Written(Struct, frozen=True, forbid_unknown_fields=True):
    rivals: _Rivals
    crowd: _Crowd
    exhibition: HuntContract
    contracts: dict[str, HuntContract]


@cached_data
def _written() -> _Written:
    return load_data("game.rules.hunt", "contracts.toml", _Written)


def contracts() -> Mapping[str, HuntContract]:
    return _written().contracts


def stage(contract: HuntContract, party: Sequence[Fighter], rival: Fighter) -> Staging:
    places = contract.places or (None,) * len(party)
    champions = [
        GivenChampion(at, gladiator=fighter, unarmed=contract.unarmed)
        for fighter, at in zip(party, places, strict=True)
    ]
    champions += [GivenChampion(each.at, gladiator=each.gladiator) for each in contract.extras]
    position = GivenPosition(
        tuple(champions), _beasts(contract, rival), part=contract.part, goal=contract.goal
    )
    return Staging(
        {"round_limit": contract.rounds},
        contract.arena,
        as_position(position),
        tuple(each.gladiator.name for each in contract.extras),
    )


def _beasts(contract: HuntContract, rival: Fighter) -> tuple[GivenBeast, ...]:
    scale = _written().rivals
    lead = sum(getattr(rival, key) for key in ATTRIBUTES) - rival.hurt - scale.even
    vigour = contract.vigour / 100 * (1 + scale.vigour / 100) ** lead
    ferocity = round(contract.ferocity * (1 + scale.ferocity / 100) ** lead)
    return tuple(
        replace(
            each, health=round((each.health or foes()[each.foe].health) * vigour), ferocity=ferocity
        )
        for each in contract.beasts
    )


def sheet(
    fighter: Fighter, contract: HuntContract | None = None, *, is_rival: bool = False
) -> Sheet:
    return gladiators.sheet(fighter, unarmed=bool(contract and contract.unarmed and not is_rival))


def fates(outcome: Outcome) -> list[Fate]:
    """The crowd judges the party by the blood that it drew. The rival's man is never in reach."""
    *party, pack = outcome.carried
    drawn, crowd = 100 * pack["wounds"] / (pack["wounds"] + pack["health"]), _written().crowd
    mood = 1 if drawn >= crowd.cheers or not outcome.scores[-1] else -(drawn < crowd.jeers)
    harms = [each["wounds"] / (each["wounds"] + each["health"]) for each in party]
    return [*(Fate(harm, mood) for harm in harms), Fate(0, 0)]


def exhibition(first: Fighter, second: Fighter) -> Staging:
    return stage(_written().exhibition, [first], second)


BOOKING: Final = Booking(contracts, stage, sheet, fates, exhibition)
