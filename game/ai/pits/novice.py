"""The Novice: he wants to win, but grabs whatever shines and forgets where things lie."""

import random
from typing import Final

from game.ai.pits.walking import Routes, attack, route_to_rival, routes_for, walk_then
from game.rules.contract import Action
from game.rules.pits.actions import Attack, EndTurn, Equip, Look, Move, PlaceShield
from game.rules.pits.cards import WEAPON, Card
from game.rules.pits.situation import Phase
from game.rules.pits.state import View

MEMORY: Final = 25
"""How long he remembers a card, in decisions for each seat at the table: about six rounds."""
NEVER_SEEN: Final = 1000
"""The age that he gives a card that he has not seen, so that he tries those first."""
FAVOURITE_DICE: Final = (2, 2, 3)
WORRYING_WOUNDS: Final = 2
IMPATIENT_WITHIN: Final = 3
"""This few cards from the goal, he goes after whoever wears one."""


def choose(view: View, rng: random.Random) -> Action:
    me = view.gladiators[view.seat]
    if view.phase is Phase.PLACING:
        return PlaceShield(me.cover)
    if view.threatened is not None:
        return Attack(view.threatened, rng.choice(FAVOURITE_DICE))
    if not view.points:
        return EndTurn()
    novice = _Novice(view, routes_for(view), rng)
    return (
        novice.grab()
        or novice.squat()
        or novice.flee()
        or novice.fetch()
        or novice.brawl(chase=novice.is_impatient())
        or novice.search()
        or novice.brawl(chase=True)
        or novice.loiter()
    )


class _Novice:
    """His urges. Each gives an action, or None if it does not move him just now."""

    def __init__(self, view: View, routes: Routes, rng: random.Random) -> None:
        self.view, self.routes, self.rng = view, routes, rng
        self.me = view.gladiators[view.seat]
        self.progress, self.suit = view.terms.best_progress(self.me)
        self.prize = view.terms.prize and view.terms.prize.card
        self.memory = MEMORY * len(view.gladiators)

    def is_impatient(self) -> bool:
        terms = self.view.terms
        return terms.kills_to_win > 0 or terms.goal - self.progress <= IMPATIENT_WITHIN

    def grab(self) -> Action | None:
        """Equip a card of his suit, or any card better than one that is not."""
        pile = self.view.piles[self.me.place] if self.me.has_looked else ()
        cards = [card for card in pile if card and self._tempts(card)]
        return Equip(max(cards, key=lambda c: (c.suit is self.suit, c.suit))) if cards else None

    def squat(self) -> Action | None:
        """Stand on the laurel, and hit whoever comes."""
        prize = self.view.terms.prize
        if not prize or prize.space is None or prize.space not in self.routes:
            return None
        return walk_then(self.routes[prize.space], self.brawl(chase=False) or EndTurn())

    def flee(self) -> Action | None:
        me = self.me
        disarmed = me.worn(WEAPON) and not me.blue_dice(self.view.terms.numbers)
        route = self.routes.get(me.gate)
        return Move(route[0]) if route and (disarmed or len(me.wounds) >= WORRYING_WOUNDS) else None

    def fetch(self) -> Action | None:
        """Go to the nearest card that he needs and still remembers."""
        for space, route in self.routes.items():
            if space != self.me.gate and any(
                card and self._needs(card) and self._age(space, card) <= self.memory
                for card in self.view.piles[space]
            ):
                return walk_then(route, Look())
        return None

    def brawl(self, *, chase: bool) -> Action | None:
        """Attack a rival who wears his suit and stands beside him, or else `chase` one."""
        view, terms = self.view, self.view.terms
        if not self.me.blue_dice(terms.numbers):
            return None
        chases = [
            (len(route), seat, route)
            for seat, rival in enumerate(view.gladiators)
            if seat != view.seat and (terms.kills_to_win or rival.cards_of(self.suit))
            if (route := route_to_rival(view, self.routes, rival)) is not None
            if chase or not route
        ]
        if not chases:
            return None
        _, seat, route = min(chases)
        return walk_then(route, attack(view, seat, self.rng.choice(FAVOURITE_DICE)))

    def search(self) -> Action | None:
        """Look at something near that he has never seen, or has long forgotten."""
        appeals = {
            space: age / (len(self.routes[space]) + 1)
            for space, pile in enumerate(self.view.piles)
            if pile and space in self.routes and (age := self._age(space, pile[0])) > self.memory
        }
        best = max(appeals.values(), default=0)
        spaces = [space for space, appeal in appeals.items() if appeal == best]
        return walk_then(self.routes[self.rng.choice(spaces)], Look()) if spaces else None

    def loiter(self) -> Action:
        """With nothing to do he shuffles about, in case he stands in somebody's way."""
        actions = self.view.legal_actions()
        return self.rng.choice([each for each in actions if isinstance(each, Move | EndTurn)])

    def _needs(self, card: Card) -> bool:
        return self._tempts(card) and (
            card.suit is self.suit
            or card == self.prize
            or (card.rank == WEAPON and not self.me.worn(WEAPON))
        )

    def _tempts(self, card: Card) -> bool:
        worn = self.me.worn(card.rank)
        if self.prize and self.prize in (card, worn):
            return card == self.prize
        if worn is None or card.suit is self.suit:
            return True
        return worn.suit is not self.suit and card.suit > worn.suit

    def _age(self, space: int, card: Card | None) -> int:
        """How many decisions ago he saw `card`."""
        if space == self.me.place and self.me.has_looked:
            return 0
        return self.view.decision - (self.view.seen_at(space, card) if card else -NEVER_SEEN)
