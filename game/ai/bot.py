"""What a bot is, and the one that plays every game."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.rules.contract import Action, View
from game.rules.errors import IllegalActionError

Policy = Callable[[Any, random.Random], Action]
"""Picks a legal action from the acting seat's view, drawing on the given generator alone."""


@dataclass(frozen=True)
class Bot:
    """It keeps nothing between decisions, so a choice depends only on the view and the seed."""

    policy: Policy
    seed: int

    def choose(self, view: View) -> Action:
        if view.to_act != view.seat:
            raise IllegalActionError(f"seat {view.seat} is not to act, so it has nothing to choose")
        return self.policy(view, random.Random((self.seed << 24) + view.decision))


def at_random(view: View, rng: random.Random) -> Action:
    return rng.choice(view.legal_actions())
