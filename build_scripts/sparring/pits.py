"""The Pits' cheap habits, and its openings of every kind."""

import itertools
import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from build_scripts.sparring import Habit
from game.ai.pits.danger import chance_of_death
from game.ai.pits.fighting import aim_at, best_cover
from game.ai.pits.walking import Routes, attack, route_to_rival, routes_for, walk_then
from game.match.launch import prepare
from game.rules.booking import ARMATURAE, ATTRIBUTES, Fighter
from game.rules.contract import Action
from game.rules.info import Opening
from game.rules.pits.actions import Attack, EndTurn, Equip, Look, Move, PlaceShield
from game.rules.pits.arena import SPACES
from game.rules.pits.booking import Scenario, contracts, runners, stage
from game.rules.pits.cards import DECK, SHIELD, WEAPON, Card, Suit
from game.rules.pits.situation import Phase
from game.rules.pits.state import View

_CONTRACTS: Final = 0.4
"""Their share of the openings."""
_NEVER: Final = 99


@dataclass(frozen=True)
class Routine:
    """A simple policy. He takes any Ace and the cards of one suit, and otherwise searches."""

    prey: int = _NEVER
    """He hunts a rival who wears this many cards."""
    suit: Suit | None = None
    """By default, whichever he wears most of."""
    gear: bool = False
    """Whether he also takes any better Ace or King."""
    hoards: bool = False
    """Whether he takes a rival's suit before his own."""
    flees: bool = False
    """Whether he runs when an armed rival is near."""
    wounds: int = 2
    """With this many he tags out."""
    pounces: bool = False
    """Whether he strikes any rival with cards whom he can reach this turn, before all else."""

    def __call__(self, view: View, rng: random.Random) -> Action:
        me, numbers = view.gladiators[view.seat], view.terms.numbers
        if view.phase is Phase.PLACING:
            return PlaceShield(best_cover(view))
        if view.threatened is not None:
            aim = aim_at(me, view.gladiators[view.threatened], numbers)
            return Attack(view.threatened, aim.white_dice)
        if not view.points:
            return EndTurn()
        pile = view.piles[me.place] if me.has_looked else ()
        if card := next((card for card in pile if card and self._wants(view, card)), None):
            return Equip(card)
        routes = routes_for(view)
        return (
            (self._hunt(view, routes, 1, within=view.points) if self.pounces else None)
            or self._escape(view, routes)
            or self._hunt(view, routes, self.prey)
            or self._search(view, routes)
            or self._hunt(view, routes, 1)
            or rng.choice([a for a in view.legal_actions() if isinstance(a, Move | EndTurn)])
        )

    def _wants(self, view: View, card: Card) -> bool:
        me, terms = view.gladiators[view.seat], view.terms
        worn, own = me.worn(card.rank), terms.best_progress(me).suit
        own = own if self.suit is None or terms.deck != DECK else self.suit
        if terms.prize and terms.prize.card and terms.prize.card in (card, worn):
            return card == terms.prize.card
        if self.hoards:
            rival = terms.best_progress(view.gladiators[view.seat - 1])
            if rival.cards > 2 and rival.suit is not own and rival.suit is card.suit:
                return me.cards_of(card.suit) < 2
            if worn and rival.suit is worn.suit is not own and terms.goal > me.cards_of(own) + 2:
                return False
        if card.suit is own or not (me.equipment or self.suit):
            return True
        if not worn:
            return card.rank == WEAPON or (self.gear and card.rank == SHIELD)
        better = card.rank in (WEAPON, SHIELD) and card.suit > worn.suit
        return self.gear and better and worn.suit is not own

    def _escape(self, view: View, routes: Routes) -> Action | None:
        me = view.gladiators[view.seat]
        disarmed = me.worn(WEAPON) and not me.blue_dice(view.terms.numbers)
        if (disarmed or len(me.wounds) >= self.wounds) and me.gate in routes:
            return Move(routes[me.gate][0])
        if self.flees and not me.in_gate and chance_of_death(view, me.place) > 0.1:
            near = [place for place, route in routes.items() if len(route) <= view.points]
            return walk_then(routes[min(near, key=lambda p: chance_of_death(view, p))], EndTurn())
        return None

    def _hunt(self, view: View, routes: Routes, prey: int, within: int = _NEVER) -> Action | None:
        me, numbers = view.gladiators[view.seat], view.terms.numbers
        chases = [
            (len(route), seat, route)
            for seat, rival in enumerate(view.gladiators)
            if seat != view.seat and me.blue_dice(numbers) and len(rival.equipment) >= prey
            if (route := route_to_rival(view, routes, rival)) is not None and len(route) < within
        ]
        if not chases:
            return None
        _, seat, route = min(chases)
        aim = aim_at(me, view.gladiators[seat], numbers)
        return walk_then(route, attack(view, seat, aim.white_dice))

    def _search(self, view: View, routes: Routes) -> Action | None:
        """The nearest card that he wants, or else the nearest that he has not seen."""
        piles = [(route, view.piles[to]) for to, route in routes.items() if to in SPACES]
        wanted = (way for way, pile in piles if any(c and self._wants(view, c) for c in pile))
        unseen = (way for way, pile in piles if None in pile)
        route = next(itertools.chain(wanted, unseen), None)
        return None if route is None else walk_then(route, Look())


HABITS: Final[Mapping[str, Habit]] = {
    "rush": Habit(Routine(prey=1, suit=Suit.DIAMONDS)),
    "race": Habit(Routine(suit=Suit.HEARTS, gear=True)),
    "flee": Habit(Routine(flees=True, wounds=1, suit=Suit.DIAMONDS, gear=True)),
    "hoard": Habit(Routine(hoards=True, gear=True)),
    "rob": Habit(Routine(prey=4, gear=True, suit=Suit.DIAMONDS)),
    # The best that `balance_pits routines --games 96 --seed 1` finds.
    "pounce": Habit(Routine(prey=2, gear=True, suit=Suit.DIAMONDS, pounces=True)),
}


def any_routine(rng: random.Random) -> Routine:
    gear, hoards, flees, pounces = (rng.random() < odds for odds in (0.8, 0.2, 0.3, 0.6))
    suit = rng.choice((Suit.DIAMONDS, Suit.DIAMONDS, Suit.DIAMONDS, Suit.HEARTS, None))
    prey = rng.choice((1, 2, 4, 6, 9, _NEVER))
    return Routine(prey, suit, gear, hoards, flees, rng.randint(1, 4), pounces)


def staged(scenario: Scenario, own: Fighter, rival: Fighter) -> Opening:
    options, arena, position, _ = stage(scenario, [own], rival)
    return prepare("pits", 2, options, arena, position)


def any_fighter(rng: random.Random) -> Fighter:
    might, skill, speed, grit = rng.choices(range(1, 6), (2, 4, 5, 4, 2), k=len(ATTRIBUTES))
    traits = tuple(rng.sample(list(runners().traits), rng.randint(0, 3)))
    hurt = rng.choice((0, 0, 0, 0, 0, 0, 0, 1, 2, 3))
    return Fighter("Tiro", rng.choice(ARMATURAE), might, skill, speed, grit, 0, traits, hurt)


def any_contract(rng: random.Random) -> Opening:
    return staged(rng.choice(list(contracts().values())), any_fighter(rng), any_fighter(rng))


def any_head_start(rng: random.Random) -> Opening:
    """Each gladiator is part of the way to some suit, which bots left alone seldom choose."""
    short, players = rng.random() < 0.7, rng.choice((2, 2, 2, 2, 2, 3))
    free, gladiators = rng.sample(DECK, len(DECK)), []
    for suit in rng.sample(list(Suit), players):
        own = [card for card in free if card.suit is suit][: rng.randint(1, 6 if short else 11)]
        arms = [card for card in free if card.rank in (WEAPON, SHIELD)][: rng.randint(0, 3)]
        worn = {card.rank: card for card in (*(c for c in arms if c.suit is not suit), *own)}
        free = [card for card in free if card not in worn.values()]
        gladiators.append({"worn": list(map(str, worn.values()))})
    return prepare("pits", players, {"short": short}, None, {"gladiators": gladiators})


def any_opening(rng: random.Random) -> Opening:
    if rng.random() < _CONTRACTS:
        return any_contract(rng)
    options = {
        "short": rng.random() < 0.55,
        "kills": rng.choice((0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 5)),
        "round_limit": rng.choice((20, 20, 40, 60, 100, 100, 100, 100, 100, 200)),
        "ask_shield": rng.random() < 0.15,
    }
    arena = rng.choice(("amphitheatre", "amphitheatre", "colonnade"))
    return prepare("pits", rng.choice((2, 2, 2, 2, 3, 4)), options, arena)
