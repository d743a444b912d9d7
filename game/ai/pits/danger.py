"""What it may cost to end a turn on each space."""

import functools
from typing import NamedTuple

from game.ai.pits.fighting import aim_at
from game.ai.pits.walking import Routes, steps_from
from game.ai.pits.weights import Cunning
from game.rules.pits.arena import Arena
from game.rules.pits.gladiator import ACTION_DIE, Gladiator
from game.rules.pits.state import View


class _Menace(NamedTuple):
    rival: Gladiator
    harm: float
    stake: float
    """What it would cost to be killed by him."""


class Danger:
    def __init__(self, view: View, routes: Routes, weights: Cunning) -> None:
        self._arena, self._routes, self._sidestep = view.terms.arena, routes, weights.sidestep
        me, numbers = view.gladiators[view.seat], view.terms.numbers
        self._gate, wariness = me.gate, _wariness(view, weights)
        self._menaces = [
            _Menace(
                rival, aim_at(rival, me, numbers).harm, wariness * _stake(view, me, rival, weights)
            )
            for rival in view.gladiators
            if rival is not me and rival.blue_dice(numbers)
        ]
        self.at = functools.cache(self._at)

    def near(self, place: int, spare: float) -> float:
        """The least, if he has `spare` points left at `place` with which to get clear."""
        if spare <= 0 or not self.at(place):
            return self.at(place)
        return min(
            self.at(space) + self._sidestep * steps
            for space, steps in steps_from(self._arena, place).items()
            if steps <= spare and space in self._routes
        )

    def _at(self, place: int) -> float:
        if place == self._gate:
            return 0
        return sum(
            stake * _chance_to_kill(harm, approach(self._arena, rival, place))
            for rival, harm, stake in self._menaces
        )


def chance_of_death(view: View, place: int) -> float:
    """Before his next turn, if he ends this one on `place` and every rival comes for him."""
    me, terms = view.gladiators[view.seat], view.terms
    return sum(
        _chance_to_kill(aim_at(rival, me, terms.numbers).harm, approach(terms.arena, rival, place))
        for rival in view.gladiators
        if rival is not me and place != me.gate and rival.blue_dice(terms.numbers)
    )


def approach(arena: Arena, rival: Gladiator, space: int) -> int:
    """How many pips of his die `rival` needs to stand beside `space`, if nobody is in his way."""
    return max(rival.in_gate, steps_from(arena, rival.place)[space] - 1) - rival.points_added()


def _wariness(view: View, weights: Cunning) -> float:
    """It wears off while nobody finds or drops a card, or two wary men would circle for ever."""
    news = max([*map(max, view.looked_at), *view.dropped_at.values()])
    idle = (view.decision - news) / len(view.gladiators)
    return weights.wariness * min(1, max(0, 2 - idle / weights.patience))


def _stake(view: View, me: Gladiator, killer: Gladiator, weights: Cunning) -> float:
    terms = view.terms
    stake = weights.any_death + weights.death_per_card * terms.best_progress(me).cards
    if terms.kills_to_win:
        stake += weights.win_by_kills / (terms.kills_to_win - killer.kills)
    cards, suit = terms.best_progress(killer)
    gifts = me.cards_of(suit) if cards > 2 else 0
    if not gifts:
        return stake if terms.kills_to_win else stake * weights.nothing_to_gain
    lacking = max(0, terms.goal - cards - gifts)
    return stake + weights.death_per_gift * gifts + weights.death_decides / (lacking + 1)


@functools.lru_cache(maxsize=1024)
def _chance_to_kill(harm: float, pips_needed: int) -> float:
    """In one turn, with an attack for each pip that is left over."""
    rolls = range(max(1, pips_needed + 1), ACTION_DIE + 1)
    return sum([1 - (1 - harm) ** (roll - pips_needed) for roll in rolls]) / ACTION_DIE
