"""Lays out a new match, freshly dealt or from a given position."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.errors import SetupError
from game.rules.info import Opening
from game.rules.pits import shield
from game.rules.pits.arena import GATES, Arena, arena_from, gates_for, small_pit
from game.rules.pits.cards import DECK, Card, Suit, area_named, card_named
from game.rules.pits.gladiator import ANYONE, VITAL, Gladiator, Runner
from game.rules.pits.numbers import numbers_with
from game.rules.pits.situation import NEVER, Pile
from game.rules.pits.state import State
from game.rules.pits.terms import Prize, Terms, can_win


class GivenGladiator(Struct, forbid_unknown_fields=True):
    at: str | None = None
    worn: tuple[str, ...] = ()
    wounds: tuple[str, ...] = ()
    cover: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    """The spaces whose cards his seat remembers."""
    knows: tuple[str, ...] = ()
    """More of them, named by the card that is dealt there."""
    runner: Runner = ANYONE
    pace: int = 0
    rethrows: tuple[int, ...] = ()


class GivenPrize(Struct, forbid_unknown_fields=True):
    turns: Annotated[int, Meta(ge=1)]
    card: str | None = None
    space: str | None = None


class GivenPosition(Struct, forbid_unknown_fields=True):
    """Whatever it leaves out is as in a fresh deal."""

    gladiators: tuple[GivenGladiator, ...] = ()
    cards: dict[str, str] = {}
    turn: Annotated[int, Meta(ge=0)] = 0
    round: Annotated[int, Meta(ge=1)] = 1
    pit: tuple[str, ...] = ()
    """The rows of a small pit, which takes the arena's place."""
    deck: tuple[str, ...] | None = None
    """The only cards to be dealt, besides those that it places or that are worn."""
    numbers: dict[str, Any] = {}
    prize: GivenPrize | None = None


def lay_out(opening: Opening, chance: Chance) -> State:
    try:
        position = msgspec.convert(opening.position or {}, GivenPosition)
        terms = _terms(opening, position)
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
    worn = [card for each in gladiators for card in each.equipment]
    piles = _deal(placed, worn, terms, chance)
    looked_at = [_looks(given[seat], piles, terms) for seat in range(opening.players)]
    first = position.turn
    return State(terms, gladiators, piles, looked_at, {}, first, first, position.round)


def _terms(opening: Opening, position: GivenPosition) -> Terms:
    options = opening.options
    arena = small_pit(position.pit, opening.players) if position.pit else arena_from(opening.plan)
    terms = Terms(
        arena,
        numbers_with(position.numbers),
        short=bool(options["short"]),
        kills_to_win=int(options["kills"]),
        round_limit=int(options["round_limit"]),
        ask_shield=bool(options["ask_shield"]),
        memory_aid=bool(options["memory_aid"]),
    )
    if position.deck is not None:
        worn = [sign for each in position.gladiators for sign in each.worn]
        deck = set(map(card_named, (*position.deck, *position.cards.values(), *worn)))
        suits_win = any(can_win(deck, suit, terms.goal) for suit in Suit)
        terms = replace(terms, deck=tuple(filter(deck.__contains__, DECK)), suits_win=suits_win)
    return replace(terms, prize=position.prize and _prize(position.prize, arena, terms.deck))


def _prize(given: GivenPrize, arena: Arena, deck: Sequence[Card]) -> Prize:
    if given.card and not given.space and card_named(given.card) in deck:
        return Prize(given.turns, card=card_named(given.card))
    if given.space and not given.card and arena.place_named(given.space) not in GATES:
        return Prize(given.turns, space=arena.place_named(given.space))
    raise SetupError("position: a prize is either one card that is in play, or one space")


def _deal(placed: dict[int, Card], worn: list[Card], terms: Terms, chance: Chance) -> list[Pile]:
    """A card to each space but a prize, in reading order, for as long as the deck lasts."""
    named = [*placed.values(), *worn]
    if twice := [str(card) for card in DECK if named.count(card) > 1]:
        raise SetupError(f"position: {twice[0]} is named twice")
    if any(place in GATES for place in placed):
        raise SetupError("position: gates hold no cards")
    deck, spaces = [card for card in terms.deck if card not in named], terms.arena.spaces
    laurel = terms.prize and terms.prize.space
    free = [space for space in spaces if space not in placed and space != laurel]
    if len(deck) > len(free):
        raise SetupError(f"position: {len(deck)} cards are left to deal on {len(free)} spaces")
    chance.shuffle(deck)
    dealt = placed | dict(zip(free, deck, strict=False))
    return [(dealt[space],) if space in dealt else () for space in spaces]


def _looks(given: GivenGladiator, piles: list[Pile], terms: Terms) -> tuple[int, ...]:
    seen = set(map(terms.arena.place_named, given.seen))
    if not seen.isdisjoint(GATES):
        raise SetupError("position: gates hold no cards")
    known = set(map(card_named, given.knows))
    return tuple(
        0 if space in seen or known.intersection(pile) else NEVER
        for space, pile in enumerate(piles)
    )


def _gladiator(given: GivenGladiator, gate: int, terms: Terms) -> Gladiator:
    place = terms.arena.place_named(given.at) if given.at else gate
    wounds = frozenset(map(area_named, given.wounds))
    if place in GATES and (place != gate or wounds):
        raise SetupError("position: a gate holds only its owner, unwounded")
    gladiator = Gladiator(
        gate, place, wounds=wounds, runner=given.runner, pace=given.pace, rethrows=given.rethrows
    )
    if wounds & VITAL or len(wounds) >= gladiator.fatal_wounds(terms.numbers):
        raise SetupError("position: a gladiator with those wounds is dead")
    for card in map(card_named, given.worn):
        if gladiator.worn(card.rank):
            raise SetupError(f"position: the slot for {card} is already filled")
        gladiator = gladiator.wearing(card)
    if terms.best_progress(gladiator).cards >= terms.goal:
        raise SetupError("position: a gladiator who wears those cards has already won")
    size = gladiator.cover_size(terms.numbers)
    cover = frozenset(map(area_named, given.cover))
    if cover and not size:
        raise SetupError("position: a gladiator with no shield that he can use covers nothing")
    if cover and cover not in shield.covers(size, terms.numbers):
        raise SetupError(f"position: that shield covers a connected group of exactly {size}")
    return replace(gladiator, cover=shield.resized(cover, size, terms.numbers))
