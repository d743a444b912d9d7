"""The Novice knows what each skill is for, but not when it pays."""

import random
from typing import Final

from game.ai.duel.candidates import sensible_actions
from game.rules.contract import Action
from game.rules.duel.actions import Attack, Dare, Heal, Retrieve, Signature, luck_in
from game.rules.duel.catalogue import FISTS
from game.rules.duel.situation import Phase
from game.rules.duel.state import View

_WHIM: Final = 0.2
"""How often he does the first thing that comes into his head."""
_SAFE_DARE: Final = 4
"""He dares with this many dice to throw, whatever he stands to lose."""


def novice(view: View, rng: random.Random) -> Action:
    own, actions = view.gladiators[view.seat], sensible_actions(view)
    if rng.random() < _WHIM:
        return rng.choice(actions)
    if view.phase is Phase.DARING and view.blow:
        if Dare() in actions and view.blow.rest >= _SAFE_DARE:
            return Dare()
        return rng.choice([action for action in actions if action != Dare()])
    frightened = own.health < own.profile.health / 3
    luck = min(1, view.luck_allowed(view.seat)) * frightened
    plain = [action for action in actions if luck_in(action) == luck]
    if view.phase is not Phase.ACTING:
        return plain[0]
    if Signature() in actions:
        return Signature()
    if frightened and own.heal_dice > 2:
        return Heal(luck)
    armed = [action for action in plain if isinstance(action, Attack) and action.weapon != FISTS]
    fetching = [action for action in plain if isinstance(action, Retrieve)]
    return rng.choice(armed or fetching or [Attack(FISTS, luck)])
