"""Lays out an encounter, fresh or from a given position."""

from collections.abc import Collection
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct

from game.rules.booking import ARMATURAE, Fighter
from game.rules.chance import Chance
from game.rules.errors import SetupError
from game.rules.floorplan import Cell
from game.rules.hexes import Hex, distance
from game.rules.hunt.arena import Arena, arena_from
from game.rules.hunt.figures import Beast, Champion, Figure
from game.rules.hunt.foes import MOST_BEASTS, Aim, encounters, fiercer, foes
from game.rules.hunt.gladiators import kit_of
from game.rules.hunt.goals import Goal
from game.rules.hunt.kits import Count, Kit, Positive, Space, bettered, boons, kits
from game.rules.hunt.numbers import shipped_numbers
from game.rules.hunt.pursuit import aim_at
from game.rules.hunt.situation import Part
from game.rules.hunt.state import State
from game.rules.hunt.striking import stagger
from game.rules.hunt.track import SPACES
from game.rules.info import Opening

SEAT_OPTIONS: Final = ("first", "second", "third", "fourth")


class GivenChampion(Struct, forbid_unknown_fields=True, omit_defaults=True):
    at: Cell | None = None
    wounds: Count = 0
    boons: Annotated[tuple[str, ...], Meta(max_length=99)] = ()
    stamina: Annotated[int, Meta(ge=0, le=SPACES)] | None = None
    poise: Space | None = None
    gladiator: Fighter | None = None
    """He takes the place of the seat's kit."""
    unarmed: bool = False
    """Whether that gladiator fights without the arms of his class."""


class GivenBeast(Struct, forbid_unknown_fields=True, omit_defaults=True):
    foe: str
    at: Cell | None = None
    health: Positive | None = None
    """When unhurt."""
    wounds: Count = 0
    intent: str | None = None
    staggered: bool = False
    quarry: Count | None = None
    """The seat that its intent is aimed at. Otherwise it is the nearest champion."""
    ferocity: Annotated[int, Meta(ge=1, le=500)] = 100
    """Its damage, as a percentage of the usual."""


class GivenPosition(Struct, forbid_unknown_fields=True):
    """Whatever it leaves out is as in a fresh encounter."""

    champions: tuple[GivenChampion, ...] = ()
    beasts: Annotated[tuple[GivenBeast, ...], Meta(max_length=MOST_BEASTS)] = ()
    round: Positive = 1
    part: Part = Part.INTENTS
    goal: Goal | None = None


def lay_out(opening: Opening, chance: Chance) -> State:
    arena, party, options = arena_from(opening.plan), opening.players - 1, opening.options
    encounter = encounters()[str(options["encounter"])]
    position = _read(opening, party)
    fresh = (GivenChampion(),) * (party - len(position.champions))
    champions = [
        _champion(arena, seat, kits()[str(options[SEAT_OPTIONS[seat]])], given)
        for seat, given in enumerate(position.champions + fresh)
    ]
    pack = encounter.packs[party - 1]
    listed = position.beasts or [GivenBeast(f, health=pack.health_of(foes()[f])) for f in pack.foes]
    kinds = [given.foe for given in listed]
    beasts = [_beast(arena, number, given, kinds) for number, given in enumerate(listed)]

    figures: list[Figure] = [*champions, *beasts]
    if len({figure.at for figure in figures}) < len(figures):
        raise SetupError("position: two figures stand on one hex")
    if position.part is not Part.INTENTS and not all(beast.intent for beast in beasts):
        raise SetupError(f"position: in the {position.part}' round every beast needs an intent")
    name, limit = encounter.name, int(options["round_limit"])
    state = State(
        champions, beasts, arena, shipped_numbers(), name, limit, position.round, position.part
    )
    state.goal = position.goal and _checked(position.goal, party, len(beasts))
    for beast, given in zip(beasts, listed, strict=True):
        _aim(state, beast, given.quarry)
    return state


def _checked(goal: Goal, party: int, beasts: int) -> Goal:
    if goal.prize is not None and goal.prize >= beasts:
        raise SetupError(f"position: the prize is beast {goal.prize}, and the last is {beasts - 1}")
    if max(goal.wards, default=0) >= party:
        raise SetupError(f"position: the ward is seat {max(goal.wards)}, which has no champion")
    return goal


def _aim(state: State, beast: Beast, seat: int | None) -> None:
    if not beast.intent or beast.intent.aim is Aim.FREE:
        if seat is not None:
            raise SetupError(f"position: {beast.title} has no intent that names a quarry or a line")
    elif seat is None:
        aim_at(state, beast, min(state.champions, key=lambda each: distance(each.at, beast.at)))
    elif seat < len(state.champions):
        aim_at(state, beast, state.champions[seat])
    else:
        raise SetupError(
            f"position: the quarry of {beast.title} is seat {seat}, which has no champion"
        )


def _read(opening: Opening, party: int) -> GivenPosition:
    try:
        position = msgspec.convert(opening.position or {}, GivenPosition)
    except msgspec.ValidationError as error:
        raise SetupError(f"position: {error}") from error
    if len(position.champions) > party:
        raise SetupError(f"position: it has {len(position.champions)} champions, for {party} seats")
    if position.round > (limit := int(opening.options["round_limit"])):
        raise SetupError(f"position: round {position.round} is past the limit of {limit}")
    is_set = any(each.stamina is not None or each.poise for each in position.champions)
    if is_set and position.part is Part.INTENTS:
        raise SetupError("position: stamina and poise refill in a new round, so give its part")
    if any(each.staggered for each in position.beasts) and position.part is not Part.CHAMPIONS:
        raise SetupError("position: a beast is staggered only in the champions' round")
    return position


def _champion(arena: Arena, seat: int, kit: Kit, given: GivenChampion) -> Champion:
    if given.gladiator:
        _known("class", given.gladiator.armatura, ARMATURAE)
        kit = kit_of(given.gladiator, unarmed=given.unarmed)
    elif given.unarmed:
        raise SetupError("position: only a gladiator can be unarmed")
    if given.boons:
        lasting = {key: boon for key, boon in boons().items() if not boon.heals}
        kit = bettered(kit, [lasting[_known("lasting boon", key, lasting)] for key in given.boons])
    return Champion(
        seat,
        kit,
        _place(arena, given.at, arena.champion_gates[seat]),
        _left(kit.health, given.wounds, kit.name),
        kit.stamina if given.stamina is None else given.stamina,
        given.poise or kit.poise,
    )


def _beast(arena: Arena, number: int, given: GivenBeast, kinds: list[str]) -> Beast:
    foe = fiercer(foes()[_known("foe", given.foe, foes())], given.ferocity)
    alone, full = kinds.count(foe.id) == 1, given.health or foe.health
    name = foe.name if alone else f"{foe.name} {kinds[: number + 1].count(foe.id)}"
    place = _place(arena, given.at, arena.beast_gates[number])
    beast = Beast(number, foe, name, place, _left(full, given.wounds, name), full, foe.stances[0])
    beast.stance = beast.stance_due()
    if given.intent is not None:
        intents = {intent.id: intent for intent in beast.stance.intents}
        beast.intent = intents[_known("intent", given.intent, intents)]
        beast.blows = beast.intent.blows
    if given.staggered:
        stagger(beast)
    return beast


def _known(what: str, key: str, known: Collection[str]) -> str:
    if key not in known:
        raise SetupError(f"position: there is no {what} {key!r}, only {', '.join(known)}")
    return key


def _left(health: int, wounds: int, name: str) -> int:
    if wounds >= health:
        raise SetupError(f"position: with {wounds} wounds the {name} has already fallen")
    return health - wounds


def _place(arena: Arena, cell: Cell | None, gate: Hex) -> Hex:
    place = gate if cell is None else arena.layout.hex_at(cell)
    if place not in arena.sand or place in arena.fire:
        raise SetupError(f"position: {arena.plan.name} has no sand at {cell}")
    return place
