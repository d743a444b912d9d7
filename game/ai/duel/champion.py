"""The Champion follows every result of a roll, and judges each by his chance to win from there.

So he gambles when he is behind and plays safe when he is ahead, where the Veteran goes by averages.
"""

import random
from typing import Final, NamedTuple, Self

from game.ai.duel import pressing, race, spreads
from game.ai.duel.candidates import sensible_actions
from game.ai.duel.pace import Pace
from game.ai.duel.race import Runner
from game.ai.duel.veteran import THROWS_OF_A_LUCK_DIE, Scales, veteran
from game.rules.contract import Action
from game.rules.duel import odds
from game.rules.duel.actions import Attack, Block, Heal, Retrieve, Signature
from game.rules.duel.catalogue import Art
from game.rules.duel.gladiator import Gladiator
from game.rules.duel.situation import Phase
from game.rules.duel.state import View

_HEAL_DIE_KEPT: Final = float(1 - odds.HEAL_DIE_LOST)
JUDGED: Final = (Phase.ACTING, Phase.DARING, Phase.BLOCKING)
"""Any other choice he makes as the Veteran does."""


def champion(view: View, rng: random.Random) -> Action:
    actions = sensible_actions(view)
    if len(actions) == 1 or view.phase not in JUDGED:
        return veteran(view, rng)
    scales = Scales(view)
    if scales.goes_the_distance or scales.own.goal or scales.rival.goal:
        return max(actions, key=scales.worth)
    prospects = Prospects(scales)
    # In a race that is all but over, chances differ only by rounding.
    chances = {action: round(prospects.after(action), 6) for action in actions}
    best = [action for action in actions if chances[action] == max(chances.values())]
    return max(best, key=scales.worth) if len(best) > 1 else best[0]


class _Side(NamedTuple):
    runner: Runner
    target: float
    """The health that he has to get through, with what his rival has yet to heal."""
    stretch: float
    """How much longer that takes him than it would the runner, who never lacks a weapon."""

    @classmethod
    def of(cls, scales: Scales, pace: Pace, own: Gladiator, rival: Gladiator) -> Self:
        numbers = scales.view.numbers
        luck = min(numbers.most_luck, own.luck * THROWS_OF_A_LUCK_DIE / max(1, scales.turns_left))
        blow = pace.blow(pace.favourite, round(luck))
        last_blows = pace.last_blows(pace.favourite, round(luck))
        runner = race.runner(blow, numbers.stun_at, round(pace.stun), last_blows)
        rate = pace.rate + luck * pace.luck_gain()
        return cls(runner, rival.health + _healing_to_come(rival, rate), runner.mean / rate)

    def left(self, dealt: float) -> tuple[Runner, float]:
        return self.runner, (self.target - dealt) * self.stretch


def _healing_to_come(victim: Gladiator, rate: float) -> float:
    """What his Heal rolls will gain on the attacks that they cost, if he lives to make them."""
    dice, gain = float(victim.heal_dice), 0.0
    while dice > rate:
        gain += dice - rate
        dice *= _HEAL_DIE_KEPT
    return gain * min(1.0, victim.health / (3 * rate))


class Prospects:
    def __init__(self, scales: Scales) -> None:
        self._scales = scales
        self._own = _Side.of(scales, scales.pace, scales.own, scales.rival)
        self._rival = _Side.of(scales, scales.threat, scales.rival, scales.own)
        self._pressing: dict[Action, float] = {}

    def at_the_start(self, first: float) -> float:
        """His chance to win the bout, given his chance to act first."""
        return first * self._own_next(0, 0) + (1 - first) * self._rival_next(0, 0)

    def after(self, action: Action) -> float:
        """His chance to win the bout."""
        if self._scales.view.phase is Phase.DARING:
            self._pressing = self._pressing or pressing.worths(self._scales.view, self._pressed)
            return self._pressing[action]
        scales, outlay = self._scales, self._scales.outlay(action)
        match action:
            case Attack() | Signature():
                results = scales.damage(action).chances
                return sum(chance * self._struck(damage, outlay) for damage, chance in results)
            case Block():
                results = scales.damage(action).chances
                return sum(chance * self._hit(damage, outlay) for damage, chance in results)
            case Heal():
                wounds, results = scales.own.wounds, scales.healing(action).chances
                return sum(p * self._rival_next(-outlay, -min(n, wounds)) for n, p in results)
        assert isinstance(action, Retrieve)
        return self._rival_next(scales.retrieval(action) - outlay, 0)

    def _pressed(self, damage: int, art: Art | None) -> float:
        if not art:
            return self._struck(damage, 0)
        swing = self._scales.swing(art, damage)
        return self._struck(damage, -swing) if art.sets_up else self._struck(damage, 0, swing)

    def _struck(self, damage: int, outlay: float, spared: float = 0) -> float:
        scales = self._scales
        if damage >= scales.rival.health:
            return 1.0
        stuns = scales.view.stuns(scales.rival, damage)
        if stuns and damage + scales.pace.stun >= scales.rival.health:
            # Counted as more damage, the stun would be wasted. It brings him the next blow.
            focus, dealt = spreads.any_six(scales.rival.profile.focus), damage - outlay
            return focus * self._rival_next(dealt, -spared) + (1 - focus) * self._own_next(
                dealt, -spared
            )
        return self._rival_next(damage + stuns * scales.pace.stun - outlay, -spared)

    def _hit(self, damage: int, outlay: float) -> float:
        scales = self._scales
        if damage >= scales.own.health:
            return 0.0
        stuns = scales.view.stuns(scales.own, damage)
        if stuns and damage + scales.threat.stun >= scales.own.health:
            focus = spreads.any_six(scales.own.profile.focus)
            return focus * self._own_next(-outlay, damage) + (1 - focus) * self._rival_next(
                -outlay, damage
            )
        return self._own_next(-outlay, damage + stuns * scales.threat.stun)

    def _own_next(self, dealt: float, taken: float) -> float:
        return race.chance_to_win(*self._own.left(dealt), *self._rival.left(taken))

    def _rival_next(self, dealt: float, taken: float) -> float:
        return 1 - race.chance_to_win(*self._rival.left(taken), *self._own.left(dealt))
