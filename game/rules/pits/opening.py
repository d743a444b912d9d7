"""Lays out a new match, freshly dealt or from a given position."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.errors import SetupError
from game.rules.info import Opening
from game.rules.pits import shield
from game.rules.pits.arena import GATES, SPACES, arena_from, gates_for
from game.rules.pits.cards import DECK, Card, area_named, card_named
from game.rules.pits.gladiator import VITAL, Gladiator
from game.rules.pits.numbers import shipped_numbers
from game.rules.pits.situation import NEVER, Pile
from game.rules.pits.state import State
from game.rules.pits.terms import Terms


class GivenGladiator(Struct, forbid_unknown_fields=True):
    at: str | None = None
    worn: tuple[str, ...] = ()
    wounds: tuple[str, ...] = ()
    cover: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    """The spaces whose cards his seat remembers."""


class GivenPosition(Struct, forbid_unknown_fields=True):
    """Whatever it leaves out is as in a fresh deal."""

    gladiators: tuple[GivenGladiator, ...] = ()
    cards: dict[str, str] = {}
    turn: Annotated[int, Meta(ge=0)] = 0
    round: Annotated[int, Meta(ge=1)] = 1


def lay_out(opening: Opening, chance: Chance) -> State:
    options = opening.options
    terms = Terms(
        arena_from(opening.plan),
        shipped_numbers(),
        short=bool(options["short"]),
        kills_to_win=int(options["kills"]),
        round_limit=int(options["round_limit"]),
        ask_shield=bool(options["ask_shield"]),
        memory_aid=bool(options["memory_aid"]),
    )
    try:
        position = msgspec.convert(opening.position or {}, GivenPosition)
    except msgspec.ValidationError as error:
        raise SetupError(f"position: {error}") from error
    if len(position.gladiators) > opening.players or position.turn >= opening.players:
        raise SetupError(f"position: there are only {opening.players} seats")
    if position.round > terms.round_limit:
        raise SetupError(f"position: the match ends with round {terms.round_limit}")
    given = (*position.gladiators, *[GivenGladiator()] * opening.players)
    gates = gates_for(opening.players)
    gladiators = [_gladiator(given[seat], gate, terms) for seat, gate in enumerate(gates)]
    if len({gladiator.place for gladiator in gladiators}) < opening.players:
        raise SetupError("position: two gladiators stand on one space")

    placed = {terms.arena.place_named(at): card_named(sign) for at, sign in position.cards.items()}
    piles = _deal(placed, [card for each in gladiators for card in each.equipment], chance)
    looked_at = [_looks(given[seat], terms) for seat in range(opening.players)]
    first = position.turn
    return State(terms, gladiators, piles, looked_at, {}, first, first, position.round)


def _deal(placed: dict[int, Card], worn: list[Card], chance: Chance) -> list[Pile]:
    """A card to each space, in reading order, for as long as the deck lasts."""
    named = [*placed.values(), *worn]
    if twice := [str(card) for card in DECK if named.count(card) > 1]:
        raise SetupError(f"position: {twice[0]} is named twice")
    if any(place in GATES for place in placed):
        raise SetupError("position: gates hold no cards")
    deck = [card for card in DECK if card not in named]
    chance.shuffle(deck)
    dealt = placed | dict(zip((s for s in SPACES if s not in placed), deck, strict=False))
    return [(dealt[space],) if space in dealt else () for space in SPACES]


def _looks(given: GivenGladiator, terms: Terms) -> tuple[int, ...]:
    seen = set(map(terms.arena.place_named, given.seen))
    if not seen.isdisjoint(GATES):
        raise SetupError("position: gates hold no cards")
    return tuple(0 if space in seen else NEVER for space in SPACES)


def _gladiator(given: GivenGladiator, gate: int, terms: Terms) -> Gladiator:
    place = terms.arena.place_named(given.at) if given.at else gate
    wounds = frozenset(map(area_named, given.wounds))
    if place in GATES and (place != gate or wounds):
        raise SetupError("position: a gate holds only its owner, unwounded")
    if wounds & VITAL or len(wounds) >= terms.numbers.fatal_wounds:
        raise SetupError("position: a gladiator with those wounds is dead")
    gladiator = Gladiator(gate, place, wounds=wounds)
    for card in map(card_named, given.worn):
        if gladiator.worn(card.rank):
            raise SetupError(f"position: the slot for {card} is already filled")
        gladiator = replace(gladiator, slots=gladiator.slots_with(card))
    if terms.best_progress(gladiator).cards >= terms.goal:
        raise SetupError("position: a gladiator who wears those cards has already won")
    size = gladiator.cover_size(terms.numbers)
    cover = frozenset(map(area_named, given.cover))
    if cover and not size:
        raise SetupError("position: a gladiator with no shield that he can use covers nothing")
    if cover and cover not in shield.covers(size, terms.numbers):
        raise SetupError(f"position: his shield covers a connected group of exactly {size}")
    return replace(gladiator, cover=shield.resized(cover, size, terms.numbers))
