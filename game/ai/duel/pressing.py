"""Strike, dare or buy the art: each weighed by every throw that could follow."""

import functools
from collections.abc import Callable

from game.ai.duel import spreads
from game.ai.duel.pace import Pace
from game.rules.contract import Action
from game.rules.duel import arts, missiles
from game.rules.duel.actions import Dare, Strike
from game.rules.duel.catalogue import Art
from game.rules.duel.daring import Daring, strike_odds
from game.rules.duel.state import View

Payoff = Callable[[int, Art | None], float]
"""The worth of dealing so much damage, with that art."""


def worths(view: View, payoff: Payoff) -> dict[Action, float]:
    """Of each legal action, when he is asked to strike or dare."""
    blow, payoff = view.blow, functools.cache(payoff)
    assert blow is not None
    weapon, _, block_dice, armour, _ = view.pool(view.seat, blow.weapon)
    art = arts.art_of(view, blow.weapon)
    if art and arts.why_useless(view.gladiators[1 - view.seat], art):
        art = None

    def strike(fives: int, sixes: int, bought: Art | None = None) -> float:
        results = strike_odds(weapon, fives, sixes, block_dice, armour)
        return sum([chance * payoff(damage, bought) for damage, chance in results])

    def best_strike(fives: int, sixes: int) -> float:
        left = arts.paid(art, fives, sixes) if art else None
        return max(strike(fives, sixes), strike(*left, art)) if left else strike(fives, sixes)

    def worth(action: Action) -> float:
        if isinstance(action, Dare):
            dice = blow.fives + blow.sixes + blow.rest
            return Daring(dice, best_strike, payoff(0, None)).throw(blow.fives, blow.sixes)
        struck = blow if action == Strike() else arts.with_art(view, blow)
        return strike(struck.fives, struck.sixes, struck.art)

    return {action: worth(action) for action in view.legal_actions()}


def art_swing(view: View, art: Art, pace: Pace, threat: Pace) -> float:
    """What it adds to his next attack, or takes from his rival's, in points of health."""
    victim = 1 - view.seat
    plain, changed = (arts.next_exchange(view, victim, each) for each in (None, art))
    actor, runner = (view.seat, pace) if art.sets_up else (victim, threat)
    luck = view.luck_allowed(actor)
    swing = abs(runner.best_attack(changed, luck) - runner.best_attack(plain, luck))
    if art.disarms:
        swing *= 1 - spreads.any_six(missiles.retrieve_dice(changed, victim))
    return swing
