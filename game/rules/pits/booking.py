"""A school's gladiator as a runner in a small pit, by the numbers of `data/runners.toml`."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from msgspec import Struct, field
from msgspec.structs import astuple, replace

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
from game.rules.options import Value
from game.rules.pits.arena import Arena, small_pit
from game.rules.pits.cards import SHIELD, WEAPON, Card, Suit, card_named
from game.rules.pits.gladiator import VITAL, Gladiator, Runner
from game.rules.pits.numbers import numbers_with
from game.rules.pits.opening import GivenGladiator, GivenPosition, GivenPrize

_SUITS: Final = "HS"
"""The letter of each seat's own suit."""
_FALL: Final = 5
"""Wounds are measured against this many, so that only a fall is the worst harm."""


class Edge(Struct, frozen=True, forbid_unknown_fields=True):
    """What a score, a class, a trait or a contract does for a runner. Edges add up."""

    name: str = ""
    line: str = ""
    wears: tuple[str, ...] = ()
    """Cards, or ranks of his own suit. One that is already taken is passed over."""
    knows: tuple[str, ...] = ()
    rethrows: tuple[int, ...] = ()
    wounds: tuple[str, ...] = ()
    seen: int = 0
    """How many of the nearest cards he has seen."""
    initiative: int = 0
    pace: int = 0
    blue_dice: int = 0
    cover: int = 0
    fatal_wounds: int = 0
    padding: int = 0
    open_chest_dice: int = 0
    wounded_dice: int = 0

    def __add__(self, other: "Edge") -> "Edge":
        return Edge(*(own + more for own, more in zip(astuple(self), astuple(other), strict=True)))


class Scenario(Contract, frozen=True, kw_only=True):
    pit: tuple[str, ...]
    starts: tuple[str, str]
    buried: tuple[str, ...]
    """Cards, or ranks of both seats' suits. Clubs fill the spaces that are left."""
    both: Edge = Edge(wears=("A", "K"))
    own: Edge = Edge()
    rival: Edge = Edge()
    armour: int = 11
    """How many pieces of one suit win, with its weapon and shield."""
    cards: dict[str, str] = field(default_factory=dict)
    """Those that lie where both have seen them."""
    prize: GivenPrize | None = None
    rounds: int = 20

    @property
    def sides(self) -> tuple[Edge, Edge]:
        return self.both + self.own, self.both + self.rival


class Runners(Struct, frozen=True, forbid_unknown_fields=True):
    numbers: dict[str, Any]
    filler: tuple[str, ...]
    exhibition: str
    scores: dict[str, tuple[Edge, Edge, Edge, Edge, Edge]]
    hurt: tuple[Edge, Edge, Edge]
    classes: dict[str, Edge]
    traits: dict[str, Edge]


@cached_data
def runners() -> Runners:
    return load_data(__package__, "runners.toml", Runners)


@cached_data
def contracts() -> Mapping[str, Scenario]:
    return load_data(__package__, "contracts.toml", dict[str, Scenario])


def stage(scenario: Scenario, party: Sequence[Fighter], rival: Fighter) -> Staging:
    fighters, arena = (party[0], rival), small_pit(scenario.pit, 2)
    edges = [
        side + _edge_of(fighter) for side, fighter in zip(scenario.sides, fighters, strict=True)
    ]
    taken, gladiators = list(scenario.cards.values()), []
    for seat, (fighter, edge) in enumerate(zip(fighters, edges, strict=True)):
        worn = _outfit(edge, _SUITS[seat], taken)
        taken += worn
        gladiators.append(
            GivenGladiator(
                at=scenario.starts[seat],
                worn=worn,
                wounds=edge.wounds,
                seen=(*scenario.cards, *_nearest(scenario, arena, seat)[: max(0, edge.seen)]),
                knows=tuple(_sign(each, _SUITS[seat]) for each in edge.knows),
                runner=_runner(fighter, edge),
                pace=edge.pace,
                rethrows=edge.rethrows,
            )
        )
    position = GivenPosition(
        tuple(gladiators),
        scenario.cards,
        turn=int(edges[1].initiative > edges[0].initiative),
        pit=scenario.pit,
        deck=_deck(scenario, arena, taken),
        numbers=runners().numbers | {"short_game_armour": scenario.armour},
        prize=scenario.prize,
    )
    options: dict[str, Value] = {"short": True, "kills": 1, "round_limit": scenario.rounds}
    return Staging(options, position=as_position(position))


def exhibition(first: Fighter, second: Fighter) -> Staging:
    return stage(contracts()[runners().exhibition], [first], second)


def sheet(fighter: Fighter, contract: Scenario | None = None, *, is_rival: bool = False) -> Sheet:
    """As he stands with the weapon and shield of his own suit."""
    side = contract.sides[is_rival] if contract else Edge()
    edge, numbers = side + _edge_of(fighter), numbers_with(runners().numbers)
    armed = Gladiator(0, 0, runner=_runner(fighter, edge))
    for rank in (WEAPON, SHIELD):
        armed = armed.wearing(Card(rank, Suit.HEARTS))
    figures = (
        ("Blue dice", replace(armed, cover=VITAL).blue_dice(numbers)),
        ("Shield", armed.cover_size(numbers)),
        ("Seen", max(0, edge.seen)),
        ("Pace", edge.pace),
        ("Wounds", armed.fatal_wounds(numbers)),
    )
    return Sheet(figures, tuple((each.name, each.line) for each in _named_edges(fighter)))


def fates(outcome: Outcome) -> list[Fate]:
    """The crowd is for a winner or one who bled and stood, and against one who gave up unhurt."""

    def fate(score: float, figures: Mapping[str, int]) -> Fate:
        harm = 1.0 if figures["falls"] else min(1, figures["wounds"] / _FALL)
        return Fate(harm, 1 if score == 1 or 0 < harm < 1 else 0 if harm else -1)

    return list(map(fate, outcome.scores, outcome.carried))


def _named_edges(fighter: Fighter) -> list[Edge]:
    known = runners()
    traits = [known.traits[trait] for trait in fighter.traits if trait in known.traits]
    injury = [known.hurt[fighter.hurt - 1]] if fighter.hurt else []
    return [known.classes[fighter.armatura], *traits, *injury]


def _edge_of(fighter: Fighter) -> Edge:
    scores = [runners().scores[key][getattr(fighter, key) - 1] for key in ATTRIBUTES]
    return sum((*scores, *_named_edges(fighter)), Edge())


def _runner(fighter: Fighter, edge: Edge) -> Runner:
    """One who begins wounded is still at least two hits from falling."""
    usual = numbers_with(runners().numbers).fatal_wounds
    fatal_wounds = max(edge.fatal_wounds, len(edge.wounds) + 2 - usual)
    return Runner(
        fighter.armatura,
        edge.blue_dice,
        edge.cover,
        fatal_wounds,
        edge.padding,
        edge.open_chest_dice,
        edge.wounded_dice,
    )


def _sign(card_or_rank: str, suit: str) -> str:
    return card_or_rank if card_or_rank[-1] in "CSHD" else card_or_rank + suit


def _outfit(edge: Edge, suit: str, taken: Sequence[str]) -> tuple[str, ...]:
    """Of two cards for one slot, he wears the first."""
    slots: dict[int, str] = {}
    for sign in (_sign(each, suit) for each in edge.wears):
        if sign not in taken:
            slots.setdefault(card_named(sign).rank, sign)
    return tuple(slots.values())


def _nearest(scenario: Scenario, arena: Arena, seat: int) -> list[str]:
    """The spaces with a card that he has yet to see."""
    names = map(arena.name_of, arena.steps_from(arena.place_named(scenario.starts[seat])))
    laurel = scenario.prize and scenario.prize.space
    return [name for name in names if name not in scenario.cards and name != laurel]


def _deck(scenario: Scenario, arena: Arena, taken: Sequence[str]) -> tuple[str, ...]:
    buried = [_sign(each, suit) for each in scenario.buried for suit in _SUITS]
    signs = [sign for sign in dict.fromkeys((*buried, *runners().filler)) if sign not in taken]
    return tuple(signs[: len(_nearest(scenario, arena, 0))])


BOOKING: Final = Booking(contracts, stage, sheet, fates, exhibition)
