"""Lays out a new bout, fresh or from a given position."""

from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct

from game.rules.chance import Chance
from game.rules.errors import SetupError
from game.rules.floorplan import Cell
from game.rules.hexes import Hex, direction_to
from game.rules.info import Opening
from game.rules.sands.arena import Arena, arena_from
from game.rules.sands.body import Area
from game.rules.sands.builds import Build, build_from, why_unplayable
from game.rules.sands.gladiator import Gladiator, Profile
from game.rules.sands.numbers import shipped_numbers
from game.rules.sands.state import State
from game.rules.sands.symbols import Symbol, in_order
from game.rules.sands.terms import Terms

SEAT_OPTIONS: Final = ("first", "second")

_Count = Annotated[int, Meta(ge=0, le=99)]


class GivenGladiator(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    build: Build | None = None
    """In place of the seat's option."""
    at: Cell | None = None
    facing: Annotated[int, Meta(ge=0, le=5)] | None = None
    dice: Annotated[tuple[Symbol, ...], Meta(max_length=12)] = ()
    wounds: dict[Area, _Count] = {}
    fatigue: _Count = 0
    bleeding: _Count = 0
    favour: Annotated[int, Meta(ge=-99, le=99)] | None = None
    prone: bool = False
    disarmed: bool = False
    entangled: bool = False


class GivenPosition(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Whatever it leaves out is as in a fresh bout."""

    gladiators: Annotated[tuple[GivenGladiator, ...], Meta(max_length=2)] = ()
    turn: Annotated[int, Meta(ge=1)] = 1
    advantage: Annotated[int, Meta(ge=0, le=1)] | None = None
    """With it, the turn is under way and the gladiators hold the dice given."""
    terms: Terms | None = None


def lay_out(opening: Opening, chance: Chance) -> State:
    arena, numbers = arena_from(opening.plan), shipped_numbers()
    try:
        position = msgspec.convert(opening.position or {}, GivenPosition)
    except msgspec.ValidationError as error:
        raise SetupError(f"position: {error}") from error
    given = (*position.gladiators, GivenGladiator(), GivenGladiator())
    places = [_place(arena, given[seat].at, seat) for seat in (0, 1)]
    if places[0] == places[1]:
        raise SetupError("position: both gladiators stand on one hex")
    profiles = [Profile.of(_build(opening, given[seat], seat), numbers) for seat in (0, 1)]
    pair = [
        _gladiator(profiles[seat], given[seat], places[seat], places[1 - seat]) for seat in (0, 1)
    ]
    for victim, caster in (pair, pair[::-1]):
        if victim.entangled:
            if not caster.holds_net:
                raise SetupError("position: a gladiator is entangled, but his rival has no net")
            caster.holds_net = False

    state = State(arena, numbers, pair, turn=position.turn, terms=position.terms)
    if position.terms and position.terms.mark:
        _place(arena, position.terms.mark, 0)
    if position.advantage is not None:
        state.advantage = state.to_act = position.advantage
        if not state.holder.dice:
            raise SetupError("position: the holder of the advantage has no dice")
    elif any(gladiator.dice for gladiator in pair):
        raise SetupError("position: with dice given, say who holds the advantage")
    return state


def _build(opening: Opening, given: GivenGladiator, seat: int) -> Build:
    if given.build is None:
        return build_from(opening.options[SEAT_OPTIONS[seat]])
    if fault := why_unplayable(given.build):
        raise SetupError(f"position: {fault}")
    return given.build


def _place(arena: Arena, cell: Cell | None, seat: int) -> Hex:
    place = arena.starts[seat] if cell is None else arena.layout.hex_at(cell)
    if place not in arena.sand:
        raise SetupError(f"position: {arena.plan.name} has no sand at {cell}")
    return place


def _gladiator(profile: Profile, given: GivenGladiator, place: Hex, rival: Hex) -> Gladiator:
    for area, wounds in given.wounds.items():
        if wounds >= profile.beaten_by(area):
            raise SetupError(f"position: with {wounds} wounds to the {area} he is already beaten")
    return Gladiator(
        profile,
        place,
        direction_to(place, rival) if given.facing is None else given.facing,
        dict.fromkeys(Area, 0) | given.wounds,
        dice=in_order(given.dice),
        fatigue=given.fatigue,
        bleeding=given.bleeding,
        favour=profile.perks.fame if given.favour is None else given.favour,
        hourglasses=profile.offhand.hourglasses,
        unlucky=profile.perks.unlucky,
        lucky=profile.perks.lucky,
        stubborn=profile.perks.stubborn,
        prone=given.prone,
        disarmed=given.disarmed,
        entangled=given.entangled,
        holds_net=profile.offhand.entangles,
    )
