"""Everything that one input can do in a turn, worked out once for a prompt."""

from collections.abc import Hashable

from msgspec.structs import replace

from game.rules.log_text import who
from game.rules.pits import needs, previews
from game.rules.pits.cards import SHIELD, WEAPON, Card
from game.rules.pits.gladiator import ACTION_DIE
from game.rules.pits.state import View
from game.ui.tables.pits.panels import knowledge
from game.ui.tables.pits.prompts.errands import Errand, errand_to

_NEEDED_WORTH, _ARMS_WORTH = 7, 3
"""How many actions more than the nearest unseen card a known one may cost, and be suggested."""


class Options:
    def __init__(self, view: View, *, walk_only: bool) -> None:
        self._view, self._me = view, view.gladiators[view.turn]
        me = self._me
        self.routes = previews.routes(view, me) if view.points else {}
        self.errands: dict[Hashable, Errand] = {}
        """By the id of their controls: a place on the sand, or a card of the tracker."""
        for place, route in self.routes.items():
            errand = Errand(route) if walk_only else errand_to(view, place, route)
            self.errands["place", place] = errand
        if view.points and knowledge.marked(view, me.place) and not me.has_looked:
            self.errands["place", me.place] = errand_to(view, me.place, ())._replace(looks=True)
        for card, space in knowledge.known_cards(view).items():
            if space in self.routes:
                self.errands["card", card] = Errand(self.routes[space], True, card)
            elif space == me.place and view.points:
                self.errands["card", card] = Errand((), not me.has_looked, card)
        self.approaches = self._approaches()
        """For each rival whom he can attack this turn, the walk that gets him there."""
        near = (place for place, route in self.routes.items() if len(route) <= view.points)
        self._threats = {place: previews.threats(view, view.turn, place) for place in near}
        self.dangers = {place: min(each.values()) for place, each in self._threats.items() if each}

    def offer(self, errand: Errand) -> str:
        """With a warning of the nearest rival who could attack where it leaves him this turn."""
        points = self._view.points
        rolls = self._threats[errand.route[:points][-1]] if errand.route else {}
        if not rolls:
            return errand.offer(points)
        seat = min(rolls, key=rolls.__getitem__)
        return f"{errand.offer(points)} {who(seat)} needs a {rolls[seat]} to reach you."

    def default_errand(self) -> Hashable:
        """The errand that fetches or finds most for its actions, if any does."""
        costs = {key: self._cost(each) for key, each in self.errands.items() if self._finds(key)}
        return min(costs, key=costs.__getitem__, default=None)

    def quarry(self, *, in_trial: bool) -> int | None:
        """The holder of the prize, if he could strike him. Or else a rival whom he could strike
        twice or more, for a card that he needs or for the match. One blow is enough if it takes
        no walk, but in a trial that is for the player to find."""
        view = self._view
        if self._holder in self.approaches:
            return self._holder
        for seat, route in self.approaches.items():
            best = needs.best_of(view.terms, self._me, view.gladiators[seat].equipment)
            worth_it = view.terms.kills_to_win or (best and best.is_needed)
            if worth_it and (view.points - len(route) > 1 or not (route or in_trial)):
                return seat
        return None

    def destination(self) -> int | None:
        """A place that matters more than any card: on account of the prize, or else his gate if
        wounds have disarmed him and no card that he needs is to be had this turn."""
        view, me, prize = self._view, self._me, self._view.terms.prize
        if not view.points:
            return None
        armed = me.blue_dice(view.terms.numbers)
        if prize and prize.space in (me.place, *self.routes):
            return prize.space
        if prize and prize.is_held_by(me):
            return self._hardest_to_reach()
        if armed and self._holder is not None:
            beside = view.terms.arena.neighbours[view.gladiators[self._holder].place]
            return next((place for place in self.routes if place in beside), None)
        if armed or not me.worn(WEAPON) or me.gate not in self.routes:
            return None
        in_reach = (each for each in self.errands.values() if each.cost <= view.points)
        return None if any(map(self._is_needed, in_reach)) else me.gate

    def is_worth_a_stop(self, gain: Card | None) -> bool:
        """Over a runner's padding, armour that he does not need adds too little."""
        if gain is None or gain.rank in (WEAPON, SHIELD) or not self._me.runner.padding:
            return gain is not None
        return needs.change(self._view.terms, self._me, gain).is_needed

    @property
    def _holder(self) -> int | None:
        prize, seats = self._view.terms.prize, enumerate(self._view.gladiators)
        return next((seat for seat, each in seats if prize and prize.is_held_by(each)), None)

    def _hardest_to_reach(self) -> int:
        """The nearest such place, of those that he can get to this turn."""
        view, here = self._view, self._me.place
        rolls = {here: previews.threats(view, view.turn, here), **self._threats}
        return max(rolls, key=lambda place: min(rolls[place].values(), default=ACTION_DIE + 1))

    def _is_needed(self, errand: Errand) -> bool:
        card = errand.takes
        return card is not None and needs.change(self._view.terms, self._me, card).is_needed

    def _finds(self, key: Hashable) -> bool:
        match key:
            case ("place", int(place)):
                errand = self.errands[key]
                unseen = None in knowledge.marked(self._view, place)
                return errand.looks and (unseen or self.is_worth_a_stop(errand.takes))
        return False

    def _cost(self, errand: Errand) -> tuple[int, int, int]:
        """Of equals, he prefers a safe space, and then a card that no rival has turned down."""
        place, cost = errand.route[-1] if errand.route else self._me.place, errand.cost
        if self._is_needed(errand):
            cost -= _NEEDED_WORTH
        elif errand.takes and errand.takes.rank in (WEAPON, SHIELD):
            cost -= _ARMS_WORTH
        return (
            cost,
            -self.dangers.get(place, ACTION_DIE + 1),
            len(knowledge.searchers(self._view, place)),
        )

    def _approaches(self) -> dict[int, tuple[int, ...]]:
        view, me = self._view, self._me
        walks = {me.place: (), **self.routes}
        approaches: dict[int, tuple[int, ...]] = {}
        for place, route in walks.items():
            if len(route) < view.points:
                for seat in view.targets(replace(me, place=place)):
                    if seat != view.turn:
                        approaches.setdefault(seat, route)
        return approaches
