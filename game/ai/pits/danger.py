"""How near a rival is to killing a gladiator who stops on a space."""

import functools

from game.ai.pits.fighting import aim_at
from game.ai.pits.walking import steps_from
from game.rules.pits.arena import Arena
from game.rules.pits.gladiator import ACTION_DIE, Gladiator
from game.rules.pits.state import View


def chance_of_death(view: View, place: int) -> float:
    """Before his next turn, if he ends this one on `place` and every rival comes for him."""
    me, terms = view.gladiators[view.seat], view.terms
    return sum(
        chance_to_kill(aim_at(rival, me, terms.numbers).harm, approach(terms.arena, rival, place))
        for rival in view.gladiators
        if rival is not me and place != me.gate and rival.blue_dice(terms.numbers)
    )


def approach(arena: Arena, rival: Gladiator, space: int) -> int:
    """How many pips of his die `rival` needs to stand beside `space`, if nobody is in his way."""
    return max(rival.in_gate, steps_from(arena, rival.place)[space] - 1) - rival.points_added()


@functools.lru_cache(maxsize=1024)
def chance_to_kill(harm: float, pips_needed: int) -> float:
    """In one turn that has yet to be rolled, with an attack for each pip that is left over."""
    rolls = range(max(1, pips_needed + 1), ACTION_DIE + 1)
    return sum([1 - (1 - harm) ** (roll - pips_needed) for roll in rolls]) / ACTION_DIE
