"""The Champion as beastmaster: it plays each choice out, and takes the one that gains the most."""

import random
from collections.abc import Iterable, Iterator
from typing import Final

from game.ai.hunt.beastmaster import promises
from game.ai.hunt.lookout import furthest
from game.ai.hunt.veteran import SEASONED, decide
from game.ai.playouts import fittest
from game.rules.chance import Chance
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Figure
from game.rules.hunt.pursuit import prowling_ground
from game.rules.hunt.situation import Phase
from game.rules.hunt.state import State, View

_EFFORT: Final = {Phase.COMMITTING: 12, Phase.PROWLING: 4, Phase.TARGETING: 8}
"""The worlds to try against a lone champion. A party's rounds are longer, so it gets fewer."""
_INTENTS_TRIED: Final = 4
_ALIVE: Final = 8
"""What it is worth, in health, for a figure to be in the fight at all."""
_VICTORY: Final = 0.5
"""Beside the share of its strength that a side keeps."""


def rehearse(view: View, rng: random.Random) -> Action:
    party, pack = _strength(view.champions), _strength(view.beasts)
    standing = sum(champion.health > 0 for champion in view.champions)
    # Judged by this round alone, it does worse than the Veteran.
    last_round = view.round + (3 if standing == 1 else 1)

    def play_out(state: State, choice: Action, chance: Chance) -> float:
        state.apply(choice, chance)
        while state.outcome is None and state.round <= last_round:
            state.apply(decide(state, SEASONED), chance)
        lead = _strength(state.beasts) / pack - _strength(state.champions) / party
        return lead + _VICTORY * (2 * state.outcome.scores[-1] - 1 if state.outcome else 0)

    choices = [decide(view, SEASONED), *_candidates(view)]
    return fittest(view, rng, choices, play_out, worlds=_EFFORT[view.phase] // standing)


def _candidates(view: View) -> Iterable[Action]:
    if view.phase is Phase.COMMITTING:
        worth = promises(view)
        return sorted(worth, key=worth.__getitem__, reverse=True)[:_INTENTS_TRIED]
    return _stands(view) if view.phase is Phase.PROWLING else view.legal_actions()


def _strength(side: Iterable[Figure]) -> int:
    return sum([figure.health + _ALIVE for figure in side if figure.health])


def _stands(view: View) -> Iterator[Action]:
    """Within reach of each champion, as far from the rest as may be."""
    beast, ground = view.beasts[view.beast_up], view.arena.ground
    here, party = ground.bit[beast.at], view.held_by(view.champions)
    open_to_it, reach = prowling_ground(view, beast), min([blow.reach for blow in beast.blows])
    regions = [open_to_it & ground.within(each.at, reach) for each in view.champions if each.health]
    for region in [*filter(None, regions)] or [open_to_it]:
        spots = furthest(ground, region, party)
        yield actions.Hold() if spots & here else actions.Maneuver(ground.first(spots))
