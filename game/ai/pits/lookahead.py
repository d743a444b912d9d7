"""The best way to spend the rest of a turn, by the judge's opinion of where it ends.

Attacks are followed by their exact odds. A look at an unseen card counts as searching done, and no
card is guessed for it, so nothing that the seat cannot see steers its choices.
"""

import functools
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from operator import itemgetter
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.pits.features import Encoder
from game.ai.pits.fighting import aim_at, blows_of
from game.ai.pits.goals import Goal
from game.ai.pits.judge import chances
from game.ai.pits.race import Race, races
from game.ai.pits.stops import Stop, Walk, likely_stops, walks_from
from game.rules.chance import ScriptedChance
from game.rules.contract import Action
from game.rules.pits.actions import Attack, EndTurn, Equip, Look, Move
from game.rules.pits.cards import Area, Card
from game.rules.pits.gladiator import ACTION_DIE
from game.rules.pits.situation import Phase
from game.rules.pits.state import State

_PILES_IN_MIND: Final = 2
_SIXES: Final = (ACTION_DIE,) * 24
"""Blue dice that pierce whatever can be pierced, and turns that are not passed over."""
_ENOUGH: Final = 99
"""Points with which a turn does not end by itself."""

Pickings = Callable[[Iterable[Card | None]], list[Card]]
"""Those of some cards that he would equip, the best first."""


class Depth(IntEnum):
    """What more he may plan to do. Each allows the ones before it too."""

    WITHDRAW = 0
    HUNT = 1
    FETCH = 2


class Line(NamedTuple):
    """A way to spend the rest of the turn."""

    chance: float
    goal: Goal
    target: int
    """A place, or in a hunt a seat."""
    steps: int


class Branch:
    """The match after what the mover has looked at, equipped and struck, wherever he walks."""

    def __init__(self, state: State, seat: int, pickings: Pickings, searched: float = 0) -> None:
        self.state, self._seat, self._pickings, self._searched = state, seat, pickings, searched
        self._branches: dict[Hashable, Branch] = {}
        self._chances: dict[Hashable, float] = {}

    def best(self, place: int, points: int, depth: Depth) -> float:
        if self.state.outcome:
            return self.state.outcome.scores[self._seat]
        if (key := (place, points, depth)) not in self._chances:
            self._chances[key] = max([line.chance for line in self.lines(place, points, depth)])
        return self._chances[key]

    def lines(self, place: int, points: int, depth: Depth) -> Iterator[Line]:
        state, me = self.state, self.state.gladiators[self._seat]
        walks, beside = walks_from(state, place, points, self._race), state.terms.arena.neighbours
        for stop in likely_stops(state, walks, points, self._race, few=depth < Depth.HUNT):
            yield Line(self.ending(stop), Goal.SHELTER, stop.place, walks[stop.place].steps)
        for door, steps in _nearest(walks, beside[me.gate] if me.wounds else (), points):
            yield Line(self.tagging_out(door), Goal.HEAL, me.gate, steps + 1)
        if depth < Depth.HUNT:
            return
        for seat, rival in enumerate(state.gladiators):
            if seat != self._seat and not rival.in_gate and me.blue_dice(state.terms.numbers):
                for post, steps in _nearest(walks, beside[rival.place], points):
                    yield Line(self.attacking(post, points - steps, seat), Goal.HUNT, seat, steps)
        for space in self._tempting(walks, points) if depth >= Depth.FETCH else ():
            steps = walks[space].steps
            looked = me.has_looked and space == place == me.place
            if (spare := points - steps - (not looked)) > 0:
                yield Line(self.looting(space, spare, Depth.HUNT), Goal.FETCH, space, steps)

    def ending(self, stop: Stop) -> float:
        """His chance if the turn ends there."""
        if isinstance(self._next_turn, float):
            return self._next_turn
        if stop not in self._chances:
            places = [each.place for each in self.state.gladiators]
            searched = [0.0] * len(places)
            places[self._seat], searched[self._seat] = stop.place, stop.searched + self._searched
            self._chances[stop] = chances(self._next_turn, places, searched)[self._seat]
        return self._chances[stop]

    def tagging_out(self, door: int) -> float:
        gate = self.state.gladiators[self._seat].gate
        return self._after("healed", door, [Move(gate)]).ending(Stop(gate, 0))

    def looking(self, place: int) -> "Branch":
        state, unseen = self.state.copy(), dict(self._race.unseen)
        state.gladiators[self._seat] = replace(state.gladiators[self._seat], has_looked=True)
        looked = Branch(state, self._seat, self._pickings, unseen.pop(place, 0))
        looked._race, looked._next_turn = self._race._replace(unseen=unseen), self._next_turn
        return looked

    def looting(self, space: int, points: int, depth: Depth, first: Card | None = None) -> float:
        """With `points` left after the look, he takes all that he can, or the best and runs."""
        cards = self._pickings(self.state.piles[space])
        if first:
            cards = [first, *(card for card in cards if card.rank != first.rank)]
        most, tried = min(points, len(cards)), [0.0]
        for taken in {most, min(most, 1 if first else 2)} - {0}:
            equipping = [Look(), *map(Equip, cards[:taken])]
            branch = self._after(frozenset(cards[:taken]), space, equipping)
            tried.append(branch.best(space, points - taken, depth))
        return max(tried)

    def attacking(
        self, post: int, points: int, target: int, dice: int | None = None, *, fresh: bool = True
    ) -> float:
        """From `post`, and on for as long as that pays. Once the target has been wounded, the
        likeliest wound stands for all."""
        if (key := (post, points, target, dice)) in self._chances:
            return self._chances[key]
        me, victim = self.state.gladiators[self._seat], self.state.gladiators[target]
        numbers = self.state.terms.numbers
        white_dice = dice or aim_at(me, victim, numbers).white_dice
        nothing, chance = 1.0, 0.0
        for area, odds, kills in blows_of(me, victim, white_dice, numbers, merged=not fresh):
            struck = self._after((target, kills or area), post, [Attack(target, 2)], area)
            if kills:
                chance += odds * struck._spoils(victim.place, points - 1)
            else:
                chance += odds * struck._fighting_on(post, points - 1, target, fresh=False)
            nothing -= odds
        chance += nothing * self._fighting_on(post, points - 1, target, fresh=fresh)
        self._chances[key] = chance
        return chance

    def _fighting_on(self, post: int, points: int, target: int, *, fresh: bool) -> float:
        withdrawing = self.best(post, points, Depth.WITHDRAW)
        if not points:
            return withdrawing
        return max(withdrawing, self.attacking(post, points, target, fresh=fresh))

    def _spoils(self, space: int, points: int) -> float:
        if self.state.outcome:
            return self.state.outcome.scores[self._seat]
        leaving = self.best(space, points, Depth.WITHDRAW)
        return max(leaving, self.looting(space, max(0, points - 1), Depth.WITHDRAW))

    def _tempting(self, walks: Mapping[int, Walk], points: int) -> list[int]:
        piles = self.state.piles
        near = (space for space, walk in walks.items() if walk.steps < points and any(piles[space]))
        return [space for space in near if self._pickings(piles[space])][:_PILES_IN_MIND]

    def _after(
        self, key: Hashable, place: int, actions: Sequence[Action], aim: Area | None = None
    ) -> "Branch":
        """What the rules make of `actions`, done on `place`. An attack strikes `aim`."""
        if key not in self._branches:
            state = self.state.copy()
            state.gladiators[self._seat] = replace(state.gladiators[self._seat], place=place)
            state.points, state.phase, state.threatened = _ENOUGH, Phase.ACTING, None
            dice = ScriptedChance((aim // 2, aim - aim // 2, *_SIXES) if aim else _SIXES)
            for action in actions:
                if not state.outcome:
                    state.apply(action, dice)
            self._branches[key] = Branch(state, self._seat, self._pickings, self._searched)
        return self._branches[key]

    @functools.cached_property
    def _race(self) -> Race:
        return races(self.state)[self._seat]

    @functools.cached_property
    def _next_turn(self) -> Encoder | float:
        """Or his score, if the match ends first."""
        state = self.state.copy()
        if not state.outcome and state.turn == self._seat:
            state.apply(EndTurn(), ScriptedChance(_SIXES))
        if state.outcome:
            return float(state.outcome.scores[self._seat])
        return Encoder(state, self._seat, rolled=False)


def _nearest(
    walks: Mapping[int, Walk], spaces: Iterable[int], points: int
) -> list[tuple[int, int]]:
    """The nearest of `spaces` with its steps, if he can get there with a point to spare."""
    near = [(space, walks[space].steps) for space in spaces if space in walks]
    return [each for each in sorted(near, key=itemgetter(1))[:1] if each[1] < points]
